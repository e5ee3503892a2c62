library: bir kütüphane
notes:
  connection: "{{ address }} adresine bağlanılmasına izin vermedik ({{ where }}); hiçbir şey gönderilmedi.{% if not confined %} Kod verisini buradan alıyorsa --allow-network seçeneğini, audit() içinde ise allow_network=True kullan. O zaman kod, hedefleri değiştirdiklerimiz de dâhil, her çalıştırmada bağlanır.{% endif %}"
  download: "{{ address }} adresinden indirmeye izin vermedik ({{ where }}). {% if confined %}Başkalarının programları burada ağa çıkamaz; dosyayı projenin klasörüne koy.{% else %}Yalnızca ilk çalıştırmada istenenler indirilir, çünkü sonraki bir adres değiştirdiğimiz hedefleri taşıyabilir.{% endif %}"
  compiled: "“{{ address }}” hatasının nedeni, bir kütüphanenin kendi bağlantısını kurmasına izin vermememiz; hiçbir şey gönderilmedi. Kod verisini buradan alıyorsa --allow-network seçeneğini, audit() içinde ise allow_network=True kullan. O zaman kod, hedefleri değiştirdiklerimiz de dâhil, her çalıştırmada bağlanır."
  moved: "{{ address }} bu bilgisayarda yok ({{ where }}); onun yerine projedeki {{ found }} dosyasını okuduk."
not_copied: |
  Fonksiyon ayrı bir süreçte denetlenir, ama kullandığı {% if name %}“{{ name }}”{% else %}nesnelerden biri{% endif %} oraya kopyalanamıyor: {{ why }}
  Dosyaları ve bağlantıları fonksiyonun içinde aç ya da veriyi audit() çağrısından önce oku.
not_loaded: "“{{ function }}” ayrı bir süreçte yüklenemedi. {% if type %}{{ type }}: {{ why }}{% else %}Süreç sona erdi ya da süresi doldu.{% endif %}"
