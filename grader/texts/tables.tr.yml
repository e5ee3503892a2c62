empty: "{{ file }} boş."
not_a_table: "{{ file }} Beş Kat'ın okuyabileceği bir tablo değil. Dosyayı hesap tablosu programınızda açıp XLSX ya da CSV olarak kaydedin."
damaged: "{{ file }} çalışma kitabı olarak açılamıyor: bozuk, parolalı ya da başka türden bir dosya. Parolasız olarak XLSX ya da CSV biçiminde yeniden kaydedin."
open_quote: "{{ file }}, satır {{ row }}: açılan bir tırnak (\") kapanmıyor ya da bir hücre 131.072 karakterden uzun."
too_big: "{{ file }} çok büyük: sınır {{ limit }} MB."
too_big_unpacked: "{{ file }} açılınca {{ limit }} MB sınırını aşıyor. Gereken sayfayı CSV olarak kaydedin."
too_many_rows: "{{ file }} çok uzun: sınır {{ limit }} satır."
too_many_cells: "{{ file }} çok büyük: sınır {{ limit }} hücre."
no_header: "{{ file }} dosyasında başlık satırı yok. Sayıların üstüne sütun başlıklarını yazın."
no_rows: "{{ file }}, satır {{ row }}: başlıkların altında veri yok."
no_column: "{{ file }} dosyasında “{{ name }}” başlıklı bir sütun yok. Dosyadaki sütunlar: {{ titles | join(', ') }}."
same_title: "{{ file }}: {{ letters | listed }} sütunları “{{ name }}” adına uyuyor. Başlığı tam yazın ya da birinin adını değiştirin."
extra_cell: "{{ file }}, satır {{ row }}, sütun {{ letter }}: “{{ text }}” hiçbir başlığın altında değil. Ondalık virgül bir sayıyı ikiye böldüyse sayıyı noktayla yazın ya da dosyayı noktalı virgülle veya XLSX olarak kaydedin. Değilse sütuna bir başlık verin."
skipped: "Toplam, not ya da yinelenen başlık olduğu için alınmadı: satır {{ rows | listed }}."
why:
  empty: |
    {% for cell in cells %}{{ file }}, satır {{ cell.row }}, sütun {{ letter }} ({{ title }}): hücre boş.
    {% endfor %}{% if more %}Böyle {{ more }} hücre daha var. {% endif %}Hücreyi doldurun ya da satırı silin.
  not_a_number: |
    {% for cell in cells %}{{ file }}, satır {{ cell.row }}, sütun {{ letter }} ({{ title }}): {% if cell.text %}“{{ cell.text }}” bir sayı değil{% else %}hücre boş{% endif %}.
    {% endfor %}{% if more %}Böyle {{ more }} hücre daha var. {% endif %}Bir sayı yazın ya da satırı silin.
  ambiguous: |
    {% for cell in cells %}{{ file }}, satır {{ cell.row }}, sütun {{ letter }} ({{ title }}): “{{ cell.text }}” içindeki işaret ondalık ayırıcı da olabilir, binlik ayırıcı da.
    {% endfor %}{% if more %}Böyle {{ more }} hücre daha var. {% endif %}Ondalık ayırıcıyı belirtin: virgül için --decimal comma, nokta için --decimal point.
  out_of_range: |
    {% for cell in cells %}{{ file }}, satır {{ cell.row }}, sütun {{ letter }} ({{ title }}): “{{ cell.text }}” sıfırdan küçük ya da ölçüm olamayacak kadar büyük.
    {% endfor %}{% if more %}Böyle {{ more }} hücre daha var. {% endif %}Değeri düzeltin ya da satırı silin.
  total: |
    {% for cell in cells %}{{ file }}, satır {{ cell.row }}, sütun {{ letter }} ({{ title }}): “{{ cell.text }}” verilerin arasında kalmış bir toplam ya da ortalama gibi görünüyor.
    {% endfor %}{% if more %}Böyle {{ more }} satır daha var. {% endif %}Satırı silin; bir ölçümse adını değiştirin.
