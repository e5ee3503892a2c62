lesson:
  how_to_work: |
    ## Nasıl çalışacaksın

    Önce aşağıdaki hücreyi çalıştır (Shift+Enter). Sonra her adımda:

    1. `raise NotImplementedError` satırının yerine kodunu yaz; hücrenin ilk satırına dokunma.
    2. **O hücreyi çalıştır.** Sonuç hücrenin altında çıkar ve neyi düzeltmen gerektiğini açıklar. İpuçları bir sonraki hücrede.

    Not defterini yeniden açtığında ya da çekirdeği (kernel) yeniden başlattığında *Run → Run All Cells* komutunu seç.

    Cevap olarak liste de numpy dizisi de olur. Sayıları yuvarlama, sana verilen dizileri de değiştirme: kodun başka tablolarla da denenecek.

    **Neler puanlanır:** bütün hücrelerin yukarıdan aşağıya çalıştırılır, sonra adımların kendi hücrelerindeki fonksiyonlar puanlanır. Yardımcı fonksiyon, import ve hücre ekleyebilirsin. Ders hücreleri ile deneme hücresi, bir adım yalnız orada tanımlanan bir şeyi kullanmıyorsa hesaba katılmaz.
  hints: "{{ step }}. adımda takıldın mı? İpuçları için bu hücreyi çalıştır."
  set_up: Bu hücre hazır kodu da yükler. O kodu not defterinin sonunda okuyabilirsin.
  play: Kendi sonuçlarını görmek için bu hücreyi çalıştır; dilediğin gibi değiştirebilirsin. Bir adım yalnız burada tanımlanan bir şeyi kullanmıyorsa bu hücre puanlanmaz.
  given: “Nasıl çalışacaksın” bölümündeki hücre bunların hepsini yükler; buradaki adları her yerde kullanabilirsin. Burada bir şey yazman ya da çalıştırman gerekmiyor.
  question: |
    ### {{ title }}

    {{ question }}

    *Yazmak için aşağıdaki satıra çift tıkla. Bunu öğretmenin okuyup puanlayacak.*
  hand_in: |
    ---

    **Teslim etmek için:** kaydet (Ctrl+S), *Nbgrader → Assignment List* sayfasını aç ve *Submit* düğmesine bas. *Validate* düğmesi neyin eksik kaldığını gösterir.
rubric: |
  **Örnek cevap.** {{ model }}

  **Puanlama ölçütleri** (öğrenciler görmez)
  {% for point in points %}
  - {{ point }}
  {%- endfor %}
config:
  block: "`beskat nbgrader init` bu satırları yeniden yazar. Kendi ayarlarınızı altına ekleyin."
  own: |
    # Kendi ayarlarınızı buraya yazın; bunlar korunur. Örneğin geç teslime puan vermemek için:
    # c.LateSubmissionPlugin.penalty_method = "zero"
  everyone: "Sunucudaki bütün hesaplar için: bu dosyayı /etc/jupyter/nbgrader_config.py olarak kopyalayın."
  teacher: "Öğretmenin Formgrader sayfası için: bu dosyayı ~/.jupyter/nbgrader_config.py olarak kopyalayın."
init:
  assignment: "{{ name }}: {% if due %}son teslim {{ due.strftime('%d.%m.%Y %H:%M') }} ({{ zone }}){% else %}son teslim tarihi yok{% endif %}"
  backed_up: "Kaynak not defteri elle değiştirilmişti. O hâli şurada saklandı: {{ file }}"
  regenerated: |
    {{ name }} değişti ve yeniden üretildi. Değişikliği yansıtmak için:
      nbgrader release_assignment {{ name }} --force
      nbgrader autograde {{ name }} --force
  done: |
    "{{ course_id }}" dersi şu klasörde: {{ folder }}. O klasörde:
      nbgrader generate_assignment {{ first }}
      nbgrader release_assignment {{ first }}
    JupyterHub kullanıyorsanız, bir kez:
      sudo install -D -m 644 "{{ everyone }}" /etc/jupyter/nbgrader_config.py
      install -D "{{ teacher }}" ~/.jupyter/nbgrader_config.py
    Sonra sunucunuzu yeniden başlatın ve hub'daki /hub/user-redirect/formgrader adresini ayrı bir tarayıcı sekmesinde açın.
  private_exchange: "Teslim klasörüne ({{ exchange }}) yalnız siz erişebilirsiniz. Sınıfla kullanmak için bu komutu --exchange ile ortak bir klasör vererek yeniden çalıştırın."
  open_solutions: "Uyarı: bu makinedeki her hesap şu klasörü okuyabiliyor: {{ folder }}. Beş Kat'ı kendi ev klasörünüze kurun, o klasörü başkalarına kapatın (chmod 700 ~) ve bu kopyayı silin."
mended:
  duplicated: "Onarıldı: şu hücrelerin birden çok kopyası vardı: {{ cells | listed }}."
  unlabelled: "Onarıldı: etiketi kaybolan şu hücreler içeriğinden bulundu: {{ cells | listed }}."
  retyped: "Onarıldı: şu hücrelerin türü değişmişti: {{ cells | listed }}."
  edited: "Onarıldı: öğrenci şu hücrelere yazmış: {{ cells | listed }}. Yazdıkları ayrı bir hücre olarak korundu."
  deleted: "Onarıldı: şu hücreler geri kondu: {{ cells | listed }}."
  lost: "Lütfen bakın: şu hücreler silinmiş, içlerindeki çalışma başka yerde de bulunamadı: {{ cells | listed }}."
  renamed: "Çalışma şu dosyada bulundu: {{ file }}"
  unreadable: "Lütfen bakın: hiçbir adım değerlendirilemedi. {{ why }}"
  our_fault: "Lütfen elle puanlayın: Beş Kat şu adımları değerlendiremedi: {{ steps | listed }}. Öğrenci bunlardan sıfır almadı; henüz puanı yok."
skipped:
  not_autograded: "Toplanmış ama değerlendirilmemiş. `nbgrader autograde {{ workshop }} --force` komutunu çalıştırın."
  no_notebook: "Bu teslimde not defteri yok."
  newer: "Daha yeni bir teslim toplanmış; puanlar öncekine ait. `nbgrader autograde {{ workshop }}` komutunu çalıştırın."
refused:
  not_installed: 'Bunun için nbgrader gerekiyor. Beş Kat klasöründe şunu çalıştırın: python -m pip install ".[nbgrader]"'
  not_ours: "{{ folder }} klasöründe Beş Kat ayarları yok. Önce bu klasör için `beskat nbgrader init` komutunu çalıştırın."
  nothing_marked: "{{ folder }} klasöründe henüz teslim yok. Önce `nbgrader collect` ve `nbgrader autograde` komutlarını çalıştırın."
  occupied: "{{ folder }} bir nbgrader dersi değil ve içinde başka şeyler var ({{ file }}). Yeni ya da boş bir klasör seçin."
  config: "{{ file }} çalıştırılamıyor: {{ why }}"
  course_id: "`{{ name }}` ders kimliği olamaz. Harf, rakam, `-` ve `_` kullanın."
  timezone: "`{{ name }}` adında bir saat dilimi yok. Europe/Istanbul biçiminde yazın."
  no_timezone: "{{ text }} hangi saat dilimine göre? Şöyle ekleyin: --timezone Europe/Istanbul"
  date: "`{{ text }}` tarihi kesin olarak anlaşılamadı. 15.04.2027 13:00 ya da 2027-04-15 13:00 biçiminde yazın."
  cells_changed: "{{ name }} için puan verilmiş; nbgrader bundan sonra hücre ekleyip çıkaramaz ({{ cells | listed }}). Hiçbir şey değiştirilmedi. Adımları ve soruları eski hâlinde bırakın ya da yeni bir klasörde ders açın."
  generate: "nbgrader şu ödevi yeniden üretemedi: {{ name }}\n{{ log }}"
