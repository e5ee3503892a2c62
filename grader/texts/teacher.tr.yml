file_problem: "{{ file }} kullanılamıyor: {{ why }}. Adını denetleyin; dosya başka bir programda açıksa kapatın."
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
