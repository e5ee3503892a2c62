to_fix: Düzeltilecekler
to_do: Yapılacaklar
steps: Adımların
next: "Sırada {{ step }}. adım var: `{{ function }}` fonksiyonunu {{ 'oku ve kararını içine yaz' if study else 'yaz' }}."
followed_through: "* Aynı yanlıştan iki kez puan kaybetmemen için bu adımlarda şu fonksiyonların doğru çözümü kullanıldı: {{ functions | listed }}."
with_lessons: "dersteki {{ functions | listed }} ile"
all_yours: Grafiklerin hepsi senin kodun çalıştırılarak çizildi; yanlışların da grafiklere yansır.
heading: "{{ step }}. adım: `{{ function }}` fonksiyonun"
at_fault: "{{ 'hedefe baktı' if leak else 'düzeltilmeli' }}"
through: "Bu hesapta, {{ 'hedefe bakan' if leak else 'düzeltilmesi gereken' }} `{{ other }}` fonksiyonun kullanılıyor."
not_drawn: "{{ functions | map('ticked') | listed }} için çizilemeyen grafik var: {{ why }}"
undrawable: Bu sonuçlardan grafik çizemedik; bu, puanını etkilemez. Sonuçlar eski bir sürümle kaydedildiyse çalışma yeniden puanlanınca grafikler de çizilir.
missing:
  write_first: "önce {{ step_of[other] }}. adımdaki `{{ other }}` fonksiyonunu yaz."
  mend_first: "önce {{ step_of[other] }}. adımdaki `{{ other }}` fonksiyonunu düzelt."
  demonstration: "gösterimler için `{{ other }}` fonksiyonunun doğru çalışması gerekiyor."
  error: kod, grafiğin verisiyle çalıştırılınca hata verdi.
  limit: kod, grafiğin verisiyle çalıştırılınca çok fazla zaman ya da bellek harcıyor veya programı durduruyor.
  unrepeatable: aynı çağrı farklı sonuçlar veriyor; tek bir grafik yanıltıcı olurdu.
  shape: sonuç, görevde istenen biçimde değil.
  not_finite: sonuçta eksik (NaN), sonsuz ya da aşırı büyük bir değer var.
  negative: "sonuçta {{ value | num }} değeri var; oysa kare hata 0'dan küçük olamaz."
  range: "sonuçta {{ value | num }} değeri var; oysa bir oran {{ low }} ile {{ high }} arasında olur."
  positions: sonuçta, tabloda bulunmayan konumlar var.
  not_rows: kodun aktardığı değerler tablodaki değerler değil.
  not_labels: cevapların bazıları tablodaki etiketlerden biri değil.
  no_lines: her tahminin hangi turun çizgisinden geldiğini bulamadık.
  no_squares: sonucu saksıların tek tek kare hatalarına ayıramadık.
  given: dosyayla birlikte gelen veri değiştirilmiş ya da silinmiş.
