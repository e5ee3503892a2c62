file_problem: "{{ file }} kullanılamıyor: {{ why }}. Adını kontrol edin; dosya başka bir programda açıksa kapatın."
course:
  invalid: |
    {{ file }} dosyasında bir yanlışlık var:
    {%- for p in problems %}
      {{ p.key }}: {% if p.type == "extra_forbidden" %}böyle bir anahtar yok{% elif p.type == "missing" %}bu anahtar eksik{% else %}değer geçersiz ({{ p.why }}){% endif %}
    {%- endfor %}
  not_yaml: "{{ file }}{% if line %}, satır {{ line }}{% endif %}: geçerli bir YAML değil ({{ why }})"
  not_keys: "{{ file }} dosyasında `language: tr` gibi anahtarlar ve değerler bulunmalı."
  unknown_workshop: "course.yml, workshops.{{ workshop }}: {{ missing }} bulunamadı."
  unknown_function: "course.yml, workshops.{{ workshop }}.{{ key }}: atölyede böyle bir fonksiyon yok."
  repeated_function: "course.yml, workshops.{{ workshop }}.{{ key }}: bu fonksiyon iki kez yazılmış."
  missing_function: "course.yml, workshops.{{ workshop }}.steps: `{{ key }}` eksik. Nota katmak istemiyorsanız 0 puan verin."
  step_count: "course.yml, workshops.{{ workshop }}.steps: atölyenin metinlerinde {{ key }} adım var; bu listede de o kadar olmalı."
  unknown_step: "course.yml, workshops.{{ workshop }}.written.{{ key }}.step: böyle bir adım yok."
  missing_figure: "course.yml, workshops.{{ workshop }}.figures.{{ key }}: bu anahtar eksik."
  not_in_course: "Derste `{{ workshop }}` adında bir atölye yok. Atölyeler: {{ known | listed }}."
results:
  missing: "{{ folder }} içinde results.json yok. Önce --out olarak bu klasörü verip `beskat grade` komutunu çalıştırın."
  newer: "{{ file }} daha yeni bir Beş Kat sürümüyle yazılmış. Açmak için Beş Kat'ı güncelleyin."
  damaged: "{{ file }} bozulmuş. Yeniden yazılması için `beskat grade` komutunu bir daha çalıştırın."
handout:
  written: "Öğrenci klasörü hazır: {{ folder }}. Öğrenciler içindeki README.txt ile başlayabilir."
  zipped: "Zip dosyası: {{ file }}"
  kept: "Üzerinde çalışıldığı için olduğu gibi bırakıldı: {{ file }}"
  occupied: "{{ folder }} içinde, öğrenci klasörüne ait olmayan bir {{ file }} var. Boş bir klasör seçin."
  zip_occupied: "{{ file }} zaten var ve Beş Kat'ın hazırladığı bir dosya değil. Onu taşıyın ya da başka bir klasör adı seçin."
intake:
  missing: "{{ source }} bulunamadı."
  not_a_zip: "{{ source }} ne bir klasör ne de okunabilir bir zip dosyası. Öğrenci çalışmalarının bulunduğu klasörü ya da zip dosyasını verin."
  zip_too_large: "{{ source }}, sıkıştırılmış ya da açılmış hâliyle {{ limits.zip_mb | num }} MB sınırını veya 300.000 dosya sınırını aşıyor. Dosyayı bölün ya da course.yml içinde limits.zip_mb değerini artırın."
  same_folder: "--out, teslimlerin bulunduğu klasörün kendisi olamaz. Başka bir klasör seçin."
  busy: "Başka bir `beskat` komutu şu anda {{ folder }} klasörüne yazıyor. Bitmesini bekleyin."
  course_among_submissions: "Teslimlerin arasında bir course.yml var; onu bir öğrenci koymuş olabilir. Sizinse --course course.yml ekleyin, değilse dosyayı kaldırın."
  nothing: |
    {{ source }} içinde değerlendirilecek çalışma bulunamadı. Burada her öğrenci için içinde five_folds.py gibi bir dosya olan bir klasör ya da öğrencilerin adını taşıyan dosyalar bulunmalı.
    {%- for file in skipped %}
      {{ file.file }}: {{ file.message }}
    {%- endfor %}
skipped:
  not_code: "Bir .py ya da .ipynb dosyası değil."
  no_workshop: "Ne adı ne de fonksiyonları bir atölyeyle eşleşiyor."
  no_student: "Adından kime ait olduğu anlaşılmıyor. Öğrencinin adını taşıyan bir klasöre koyun."
  too_many: "Bu öğrenci bu atölye için izin verilenden ({{ most }}) fazla dosya teslim etmiş; öteki dosyaları değerlendirildi."
  other_candidate: "Bu atölye için verilen birkaç dosyadan biri. {{ other.score | num }} puan alırdı; {{ best.score | num }} puan alan {{ best.file }} sayıldı. Seçmek için birini kaldırın; dosyalar ayrı öğrencilerinse bir üst klasöre taşıyın."
  link: "Başka bir dosyaya giden bir bağlantı; bağlantılar izlenmez."
  outside: "Reddedildi: bu yol zip dosyasının dışını gösteriyor."
  unreadable: "Okunamadı. Bozuk, parolalı ya da başka bir programda açık olabilir."
  too_large: "{{ limits.submission_mb | num }} MB sınırından büyük."
  zip_too_large: "Sıkıştırılmış ya da açılmış hâliyle {{ (limits.zip_mb / 10) | num }} MB sınırını aşan bir zip dosyası."
  too_long: "Kodu {{ longest }} karakter sınırından uzun."
  empty: "Dosya boş."
  not_text: "Bir metin dosyası değil. Uzantısı değiştirilmiş bir Word belgesi ya da resim olabilir."
  not_a_notebook: "Okunabilir bir not defteri değil. Yarım kalmış ya da başka biçimde kaydedilmiş olabilir."
grade:
  marking: Değerlendiriliyor
  no_kernel: "Burada Landlock ve libseccomp kullanılmıyor; öğrencilerin kodu yalnız Python'un denetim kancalarıyla sınırlanıyor."
  interrupted: "Durduruldu. Bitirmek için aynı komutu yeniden çalıştırın; değerlendirilenler saklandı."
  our_fault: "Burada Beş Kat'ın kendisi hata verdi. İlgili adımlar sıfır almadı, değerlendirilmeden kaldı; yeniden denemek için komutu tekrar çalıştırın."
  not_marked: |
    Lütfen şu dosyalara bakın:
    {%- for line in lines %}
      {{ line }}
    {%- endfor %}
    {% if more > 0 %}  ve raporda listelenen {{ more }} dosya daha.{% endif %}
  missing_libraries: "Bazı öğrenciler burada kurulu olmayan bir şeyi içe aktarıyor ({{ messages | join('; ') }}). İzin veriyorsanız kurup komutu yeniden çalıştırın."
  kept: "Sonuçlarda şunlarla gelen çalışmalar da duruyor: {{ batches | listed }}. Sıfırdan başlamak için başka bir --out kullanın."
  gone: "Önceki sonuçlarda olup bu teslimlerde olmayanlar: {{ students | join(', ') }}{{ ', …' if more }}"
  done: "Teslim: {{ count }}. Bu çalıştırmada değerlendirilen dosya: {{ fresh }}. Sızma bulunan: {{ leaks }}. Sonuçlar ve öğrenci sayfaları: {{ out }}"
  next: 'Sınıf raporu ve not çizelgeleri için: beskat report "{{ out }}"'
demo:
  occupied: "{{ folder }} içinde gerçek bir sınıfın sonuçları var. Tanıtım için başka bir klasör seçin."
  done: |
    Bu sınıf kurgusaldır. Sızmaya rağmen doğru sayıyı bulan bir öğrencinin sayfası:
      {{ student }}
    Sınıf raporunu açın:
      {{ report }}
