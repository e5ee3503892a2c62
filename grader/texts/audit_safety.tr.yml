library: bir kütüphane
notes:
  connection: "{{ address }} adresine bağlanılmasına izin vermedik ({{ where }}); hiçbir şey gönderilmedi.{% if not confined %} Kodun veri almak için bu bağlantıya ihtiyacı varsa --allow-network seçeneğini kullan ya da audit() çağrısına allow_network=True ekle. O zaman kod her çalıştırmada, hedefleri değiştirdiğimizde bile bağlanır.{% endif %}"
  download: "{{ address }} adresinden indirmeye izin vermedik ({{ where }}). {% if confined %}Başkalarının programları burada ağa çıkamaz; dosyayı projenin klasörüne koy.{% else %}Yalnızca ilk çalıştırmada istenenler indirilir; çünkü sonradan istenen bir adres, değiştirdiğimiz hedefleri taşıyabilir.{% endif %}"
  compiled: "“{{ address }}” hatası, bir kütüphanenin kendi bağlantısını kurmasını engellediğimiz anlamına geliyor; hiçbir şey gönderilmedi. Kodun veri almak için bu bağlantıya ihtiyacı varsa --allow-network seçeneğini kullan ya da audit() çağrısına allow_network=True ekle. O zaman kod her çalıştırmada, hedefleri değiştirdiğimizde bile bağlanır."
  moved: "{{ address }} bu bilgisayarda yok ({{ where }}); onun yerine projedeki {{ found }} dosyasını okuduk."
not_copied: |
  Fonksiyon ayrı bir süreçte denetlenir, ama kullandığı {% if name %}“{{ name }}”{% else %}nesnelerden biri{% endif %} oraya kopyalanamıyor: {{ why }}
  Dosyaları ve bağlantıları fonksiyonun içinde aç ya da veriyi audit() çağrısından önce oku.
not_loaded: "“{{ function }}” ayrı bir süreçte yüklenemedi. {% if type %}{{ type }}: {{ why }}{% else %}Süreç sona erdi ya da süresi doldu.{% endif %}"
