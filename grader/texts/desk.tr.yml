opened: |
  Öğretmen masası açıldı. Klasör: {{ folder }}
  Çalışırken bu pencereyi açık bırakın. Masa tarayıcınızda görünmezse şu adresi tarayıcıya kopyalayın:
save: Kaydet
undo: Geri al
previous: Önceki
next: Sonraki
date: tarih
time: saat
points: Puan
comment: Yorum (öğrenci görür)
workshop: Atölye
everyone: Herkes
name_or_number: Ad ya da okul numarası
partner: Varsa çalışma arkadaşı
no_work: Henüz ödev alınmadı.

frame:
  menu: Ekranlar
  skip: Menüyü atla
  other_language: English
  language_note: Öğrenci sayfalarının dili de değişeceği için ödevler yeniden değerlendirilir.
  close: Masayı kapat
  made_up: Bu sınıf kurgusaldır. Dilediğinizi deneyin; kendi sınıflarınızın notları etkilenmez.
  to_own: Kendi sınıflarıma dön
language:
  welcome: "Öğretmen masası: sınıf listesinden dönem notuna. Öğrenci sayfaları da Türkçe olacak."
  choose: Türkçe devam et
closed:
  title: Masa kapandı
  text: >-
    Bütün kararlarınız kayıtlı. Bu sekmeyi kapatabilirsiniz. Masanın penceresi, yedek alınınca kendiliğinden kapanır.
drop:
  files: Dosya seç
  folder: Klasör seç
  chosen: "Seçilen dosya:"
  sending: Gönderiliyor
  unreadable: Tarayıcı bıraktıklarınızın hepsini okuyamadı. Zip dosyası olarak bırakın ya da düğmeleri kullanın.

saved:
  nothing: Değişen bir şey olmadı.
  done: "Kaydedildi: {{ what }}."
  undone: "Geri alındı: {{ what }}."
  answer: "{% if count > 1 %}{{ count }} öğrenciye {% endif %}{% if d.points is none %}puan yok{% else %}{{ d.points | num }} / {{ d.out_of | num }}{% endif %}"
  many: "{{ count }} karar"
  many_marks: "{{ count }} not değişti."
  mark: >-
    {{ name }}, {{ workshop }}:
    {% for total in (m.before, m.after) %}{% if total and total.percent is not none %}{{ total.percent | num }}{{ '*' if not total.final }}{% else %}not yok{% endif %}{{ ' → ' if loop.first }}{% endfor %}.

start:
  title: Başlangıç
  heading: Döneminiz
  kept: "Her şey bu bilgisayarda, şu klasörde saklanır:"
  ahead: Sınıf listesinden dönem notuna
  lists: Sınıf listeleri
  state:
    lists: >-
      {% if count %}{{ count }} öğrenci var.{% else %}Ödevlerin öğrencilerle eşleşmesi için buradan başlayın.{% endif %}
    hand_out: Öğrenci sayfasını indirin, son tarihleri belirleyin.
    classroom: Ya da dosya toplamakla uğraşmayın; çalışmalar okul ağı üzerinden size gelsin.
    take_in: "{% if count %}Şimdiye dek {{ count }} dosya alındı.{% else %}Teslim edilen ödevleri yükleyin.{% endif %}"
    waiting: "{% if count %}{{ count }} iş kararınızı bekliyor.{% else %}Bekleyen bir şey yok.{% endif %}"
    answers: "{% if count %}{{ count }} cevap puanlanacak.{% else %}Puan bekleyen cevap yok.{% endif %}"
    marks: Dönem notunun ağırlıklarını belirleyin; e-Okul, Moodle ya da Canvas dosyalarını indirin.
  look_round: Kurgusal bir sınıfla deneyin
  look_round_note: Kendi sınıflarınızdan ayrı tutulur.
  drop: Sınıf listesini e-Okul, Excel, Moodle ya da Canvas'tan aldığınız hâliyle buraya sürükleyin.
  class: Sınıf (listede yazmıyorsa)
  add: Listeyi ekle
  added: "Liste kaydedildi: {{ count }} öğrenci."
  lost: >-
    Bu listeyle şu öğrencilerin dosyaları artık notlarına girmiyor: {{ names[:10] | listed }}{{ ' ve başkaları' if names | length > 10 }}.
    Dosyaları Sizi bekleyenler ekranından atayın. Liste yalnız bir sınıfınsa listeyi kaldırıp sınıfın adını yazarak yeniden de ekleyebilirsiniz.
  replaces: Bir sınıfın yeni listesi eskisinin yerini alır. Verilmiş notlar korunur.
  unlist: Kaldır

hand_out:
  title: Ödev ver
  course: Ders
  workshops: Hangi atölyeler olsun?
  page:
    make: Öğrenci sayfasını hazırla
    about: Dersler, kod düzenleyici ve denetimler tek dosyada. Tarayıcıdan başka bir şey gerekmez.
    next: Bu dosyayı USB bellekle ya da ortak bir sürücüden öğrencilere verin. Çift tıklayarak açarlar.
  handout:
    make: Öğrenci klasörünü hazırla
    about: Bilgisayarında Python olan ve ödevini pytest ile denetleyecek öğrenciler için zip dosyası.
    next: Öğrenciler bu zip dosyasını açıp README.txt ile başlar. İçinde çözüm yoktur.
  worksheet:
    make: Çalışma kâğıdını hazırla
    about: Elle çözülecek dokuz adım ve cevap anahtarı.
    next: Dosyaları açıp tarayıcıdan yazdırın. Cevap anahtarı yalnız sizin için.
    file: "calisma-kagidi{{ '-cevaplar' if is_key }}.html"
  poster:
    make: Posteri hazırla
    about: Bilim şenliği için; dersteki on saksının ya da kendi bitkilerinizin verileriyle.
    next: Dosyayı açıp tarayıcıdan yazdırın.
  paper:
    title: Kâğıt üzerinde
    own: Kendi bitkileriniz ve başlığınız
    table: Su ve boy tablosu
    fields:
      title: Posterin başlığı
      by: Hazırlayan
      water: Su sütununun başlığı
      height: Boy sütununun başlığı
    decimal: Ondalık ayırıcı
    found: otomatik
    limit: Kuralın sınırı (cm)
    water_limit: 9. adımın sınırı (ml)
  due:
    title: Son tarihler ve geç teslim
    about: >-
      Saat yazmazsanız süre o günün sonunda dolar. Tarih yazmazsanız ödev ancak siz işaretlerseniz geç sayılır. Geç
      teslim, zamanında kazanılan puanı düşürmez.
    once: Gecikme kesintisi (bir kez)
    per_day: Ayrıca her gün için
    unit: Birim
    points: puan
    amounts: "%10, 100 üzerinden 10 düşürür. Puan ise atölyenin kendi puanından düşülür: 26 puanın 2'si gibi."

classroom:
  title: Açık sınıf

take_in:
  title: Ödev topla
  about: >-
    Yaygın klasör düzenleri ve Moodle, Canvas, Google Classroom ya da Gradescope'tan indirdikleriniz tanınır. Aynı
    dosyaları yeniden yüklemenin sakıncası yok.
  no_list: Sınıf listesi olmayınca öğrenciler yalnız dosyalarındaki adlardan tanınır.
  drop: Öğrencilerin dosyalarını, klasörlerini ya da zip dosyalarını buraya sürükleyin.
  when: Ne zaman teslim edildi?
  on_time: Tarih yazmazsanız, indirdiğiniz dosyada geç geldiği yazmayan ödevler zamanında gelmiş sayılır.
  late: En az bir gün geç teslim edildi
  whose: Kimlerin ödevi?
  class: Sınıf (hepsi aynı sınıftansa)
  worksheet: Varsa Moodle'ın notlandırma çizelgesi
  mark: Değerlendir
  so_far: Şimdiye dek alınanlar
  batch: "{% if name %}{{ name }}: {% endif %}{{ count }} dosya"

job:
  kinds:
    take_in: Değerlendiriliyor
    class_work: Sınıfın teslim ettikleri değerlendiriliyor
    made_up: Kurgusal sınıf değerlendiriliyor
    report: Notlar ve dosyalar güncelleniyor
    page: Öğrenci sayfası hazırlanıyor
    handout: Öğrenci klasörü hazırlanıyor
    worksheet: Çalışma kâğıdı hazırlanıyor
    poster: Poster hazırlanıyor
  waiting: Sırasını bekliyor…
  preparing: Hazırlanıyor…
  marking: "Değerlendirilen dosya: {{ job.done }} / {{ job.total }}"
  finishing: Hepsi değerlendirildi. Öğrenci sayfaları hazırlanıyor…
  meanwhile: Bu arada öteki ekranları kullanabilirsiniz.
  stop: Durdur
  stopped: İşlemi durdurdunuz. Önceki notlar yerinde; yeniden başlatabilirsiniz.
  died: İşlem beklenmedik biçimde sona erdi. Önceki notlar yerinde. Yeniden deneyin.
  unfinished: Tamamlanmadı
  ready: Hazır
  taken_in: Değerlendirildi
  summary: "Dosya: {{ run.count }}. Sızma bulunan: {{ run.leaks }}. İlk kez verilen not: {{ run.first_marks }}."
  more: Başka ödev yükle
  save: "İndir: {{ name }}"

waiting:
  title: Sizi bekleyenler
  whose: "Bu dosya kimin? ({{ at }} / {{ count }})"
  facts: "{{ workshop }} · kod {{ result.score | num }} / {{ result.max_score | num }} · {{ time }}{% if batch %} · {{ batch }}{% endif %}"
  names: "Üzerindeki adlar:"
  code: Dosyadaki kod
  has_work: bu atölyeden zaten notu var
  always: "“{{ short }}” her zaman {{ name }} demek"
  pair: "İkisinin ortak çalışması: {{ names | listed }}"
  nobodys: Kimsenin değil, sayılmasın
  another: Başka bir öğrencinin
  give: Bu öğrenciye ata
  is_new: Listelerde olmayan yeni bir öğrenci
  unlisted: >-
    sınıf listesinde yok; bu yüzden e-Okul çizelgesine girmiyor. Kim olduğunu belirtin ya da güncel listeyi ekleyin.
  alike: başka bir adla kayıtlı bir öğrenciyle aynı kişi olabilir.
  same: "Aynı kişi: {{ name }}"
  apart: İki ayrı kişi
  marks: Bakılması gereken notlar
  changed: siz not verdikten sonra ödev değişti. Notu yeniden verin ya da geri alın.
  open: bazı bölümlerin puanı yok. Dosyayı yeniden isteyin ya da kendiniz puanlayın.
  open_without_file: bazı bölümlerin puanı henüz yok. Hepsini puanlayın ya da atölyenin tamamına not verin.
  none: Burada bekleyen bir şey yok. Her dosyanın sahibi belli.

answers:
  title: Yazılı cevaplar
  about: Cevapları soru soru puanlarsınız. Aynı cevaplar birlikte gelir; boş cevap kendiliğinden 0 alır.
  question: Soru
  marked: Puanlanan
  begin: Sıradaki cevabı puanla
  none: Yazılı soruları henüz kimse cevaplamadı.
  all_marked: Bütün cevaplar puanlandı.
  progress: "puanlanan: {{ done }} / {{ count }}"
  number: "{{ at }}. cevap"
  together: "{{ count }} öğrencinin cevabı aynı"
  has_mark: "puanı: {{ points | num }} / {{ most | num }}"
  marks_differ: puanları ya da yorumları farklı
  earlier_only: "Burada yalnız {{ 'zamanında' if not days else 'en çok ' ~ days ~ ' gün geç' }} gelen cevap var. Sonraki cevabın kesintisi onu düşürmesin diye ayrıca puanlanması gerekiyor."
  others: Aynı öğrencinin öteki cevapları. En iyisine göre tek puan verin.
  changed: "Cevap değişti. {{ points | num }} puan verdiğiniz önceki cevap:"
  old_comment: "O zamanki yorumunuz:"
  hide_names: Adları gizle
  nothing: Sıfır puan
  save: Kaydet
  keys: >-
    Bir maddenin numarasına basınca cevap puanlanır ve sıradaki gelir. Birkaç maddeyi toplamak için Shift ve numarayla
    işaretleyip Enter'a basın. Yorumu puandan önce seçin.
  done: Bu sorunun bütün cevapları puanlandı.
  review: Yeniden gözden geçir
  edit: Puanlama anahtarını değiştir
  edit_note: Bir maddenin puanını değiştirirseniz o maddeyle verilmiş bütün puanlar değişir. Eksi değerler puan kırar. Öğrenciler maddeleri görmez.
  item: Madde
  new_item: Yeni madde
  add: Ekle
  remove: Kaldır

student:
  no_mark: not yok
  page: Öğrencinin sayfası
  set: Kendiniz not verin
  whole: Atölyenin tamamı
  whole_note: "Dosya gerekmez: kâğıt üzerinde ödev, sözlü ya da sıfır. Bölüm puanlarının ve kesintinin yerine geçer."
  save_parts: Değişen satırları kaydet
  keep: Ödev değişti ama bu puan kalsın
  time: Ek süre
  days: Son tarihten sonra kaç gün?
  until: ya da yeni son tarih
  extend: Süre ver
  excuse: Şimdiye kadarki gecikmeyi mazur gör
  files: Dosyalar
  code: "kod {{ score | num }}"
  handed_in: "teslim: {{ time }}"
  change: Değiştir
  withdraw: Sayılmasın
  days_late: Kaç gün geç?
  late: Geç say
  original: Dosyayı geldiği hâliyle indir
  namesake: Öteki öğrencinin adı (farklıysa)
  part: Adaşının dosyası
  person: Bu öğrenci
  left: Ayrıldı olarak işaretle
  left_note: Ödevleri saklanır; e-Okul çizelgesinde, aktarım dosyalarında ve puanlanacak cevaplarda yer almaz.
  has_left: Bu öğrenci ayrıldı. Dönerse aşağıdaki Kararlar bölümünden bu kararı geri alın.
  other_name: Kayıtlı olduğu öteki ad
  same: Aynı öğrenci, birleştir
  no_decisions: Bu öğrenciyle ilgili henüz bir kararınız yok.

marks:
  title: Notlar
  none: Henüz öğrenci yok. Bir sınıf listesiyle başlayın.
  open: Aç
  key: >-
    Notlar 100 üzerindendir. * geçici, sizi bekliyor; ? puanlanamadı; – notu yok (sıfır demek değil). Dosyasız not
    vermek için öğrenciyi açın.
  waits_for: "{% for name in names %}{{ title_of(name) }}{{ ', ' if not loop.last }}{% endfor %} bekleniyor"
  weights: >-
    Her atölyeye bir ağırlık verin; nota katılmayacaklara 0 yazın. Dönem notu, öğrencinin nota katılan bütün
    atölyelerden kesin notu olunca hesaplanır.
  no_weights: Ağırlıklar kaydedilmeden dönem notu hesaplanmaz.
  for_all: Bütün sınıflar için kaydet
  for_one: "Yalnız {{ name }} için kaydet"
  files: İndirilecek dosyalar
  exports:
    e-okul: "e-Okul: her sınıfa bir çizelge"
    excel: "Excel: her adımın puanı"
    moodle: "Moodle: notlar ve geri bildirim"
    canvas: "Canvas: notlar ve geri bildirim"
    print: "Kâğıt: yazdırılacak öğrenci sayfaları"
  make: Dosyaları hazırla
  held: Henüz kimsenin notuna girmeyen dosyalar var.

report:
  title: Sınıf raporu

decisions:
  title: Kararlar
  about: Her karar saklanır ve geri alınabilir. En yenisi en üstte.
  with_answers: Yazılı cevapların puanlarını da göster
  without_answers: Yazılı cevapların puanlarını gizle
  none: Henüz bir karar verilmedi.
  undone: geri alındı
  newer: Daha yeni
  older: Daha eski

refused:
  title: Bu işlem yapılamadı
  no_key: Burası Beş Kat öğretmen masası. Açmak için masanın penceresinde yazan adresin tamamını kullanın ya da o pencereyi kapatıp masayı yeniden başlatın.
  port: "Masa {{ port }} numaralı bağlantı noktasını kullanamıyor: {{ why }}. Başka bir program kullanıyor olabilir. --port yazmazsanız boş olan biri seçilir."
  second_desk: "Şu klasör için zaten açık bir masa var: {{ folder }}. Adresi kendi penceresinde yazıyor. Yeniden başlatmak için önce o pencereyi kapatın; hiçbir şey kaybolmaz."
  unreachable: >-
    Masa cevap vermediği için kaydedilmedi. Penceresi kapandıysa masayı yeniden başlatın. Daha önce kaydedilenler
    yerinde.
  unsent: Dosyalar gönderilemedi; hiçbiri alınmadı. Dosyaları yeniden seçin ve masanın penceresinin açık olduğundan emin olun.
  too_large: >-
    {{ mb | num }} MB ya da {{ files }} dosya sınırı aşıldığı için hiçbir dosya alınmadı. Parça parça yükleyin ya da
    yalnız .py ve .ipynb dosyalarını seçin.
  no_files: Önce bir dosya seçin ya da sürükleyin.
  file_name: "“{{ name }}” dosya adı olarak kullanılamıyor; hiçbir dosya alınmadı."
  one_class: Birkaç listeye tek bir sınıf adı verilemez. Listeleri tek tek ekleyin ya da sınıfı boş bırakın.
  one_worksheet: Moodle'ın zip dosyalarını, her birini kendi notlandırma çizelgesiyle, tek tek yükleyin.
  made_up: Kurgusal sınıftasınız. Gerçek dosyaları eklemek için kendi sınıflarınıza dönün.
  no_workshop: En az bir atölye işaretleyin.
  no_export: En az bir dosya türü işaretleyin.
  no_points: Değiştirdiğiniz bir satırda puan yok. Bir puanı kaldırmak için Kararlar bölümünden geri alın.
  no_date: Tarihi de yazın.
  days: Gün sayısını 1 ile 1000 arasında bir tam sayı olarak yazın.
  no_mark: Bir maddenin numarasına basın, maddeleri işaretleyin ya da puanı yazın.
  answers_changed: Sayfa açıldıktan sonra bu cevap ya da puanı değiştiği için kaydedilmedi. Sayfayı yenileyin.
  out_of_date: Bu dosya hazırlandıktan sonra notlar değişti. Notlar ekranından dosyaları yeniden hazırlayın.
  gone: Böyle bir sayfa yok ya da gösterdiği şey değişti.
  form: Form eksik geldiği için kaydedilmedi. Sayfayı yenileyin.
  our_fault: "Beş Kat'ta bir hata oluştu; kayıtlı hiçbir not kaybolmadı. Geliştiriciler için: {{ why }}"

# These take the place of messages that would send the teacher to a command.
instead:
  teacher:
    disk_full: Disk dolu olduğu için kaydedilmedi. Önceki notlar yerinde. Biraz yer açıp yeniden deneyin.
    intake:
      nothing: |
        Yüklediklerinizde değerlendirilecek ödev yok. Atölyelere ait .py ya da .ipynb dosyaları gerekiyor.
        {%- for file in skipped %}
        {{ file.file }}: {{ file.message }}
        {%- endfor %}
      not_a_zip: "{{ source }} ne bir .py ya da .ipynb dosyası ne de okunabilen bir zip. Sınıf listeleri Başlangıç ekranından eklenir."
      zip_too_large: >-
        {{ source }} sıkıştırılmış ya da açılmış hâliyle {{ limits.zip_mb | num }} MB sınırını aşıyor ya da 300.000'den
        çok dosya içeriyor. Parça parça yükleyin.
    changes:
      title: "Değişen not: {{ count }} (* geçici; ! not düştü)"
    held:
      nameless: Dosyanın adından kime ait olduğu anlaşılmıyor.
      unknown: Üzerinde sınıf listesine uyan bir ad soyad ya da numara yok.
      several: >-
        Birden çok öğrenciye uyuyor.{{ ' Birlikte geldiği dosyalar tek bir sınıfınsa sınıfı yazıp hepsini yeniden
        yükleyebilirsiniz.' if in_classes }}
      conflict: Üzerindeki ad, numara ya da sınıf birbirini tutmuyor.
      folder: >-
        {{ folder }} tek bir öğrenci mi, yoksa içinde birkaç öğrenci mi var? Birkaç öğrenci varsa o klasörü ayrıca
        yükleyin.
      partner: Dosyada çalışma arkadaşı olarak kimin yazıldığı anlaşılmıyor.
    grade:
      none_late: >-
        Bu dosyaların hepsi daha önce yüklenmişti; gecikmeleri artırılmadı. Birini geç saymak için Notlar ekranından
        öğrenciyi açın.
      no_due_date: >-
        Bazı öğrenciler için bu atölyenin son tarihi yok; ödevleri teslim zamanına göre geç sayılmaz. Sınıflarını ve
        Ödev ver ekranındaki tarihleri kontrol edin.
      no_time: >-
        Teslim zamanı belli olmadığı için bu dosyalar zamanında gelmiş sayıldı. Birini geç saymak için Notlar ekranından
        öğrenciyi açın.
      no_penalty: Gecikmeler kaydedildi; Ödev ver ekranında bir kesinti belirlemediğiniz sürece puan kırılmaz.
    amend:
      no_student: "“{{ student }}” adında bir öğrenci yok. Önerilen adlardan birini seçin ya da okul numarasını yazın."
      nameless: "{{ file }} dosyasının üzerinde belirgin bir ad yok. Dosyayı doğrudan öğrenciye atayın."
      one_person: "İki ad da aynı öğrencinin: {{ student }}."
      days_or_until: Ya gün sayısını ya da tarihi yazın.
      no_file: Bu dosya artık burada değil. Sayfayı yenileyin.
      no_decision: Bu karar artık burada değil. Sayfayı yenileyin.
  report:
    absent:
      no_roster: Burada yalnız ödevi olan öğrenciler görünür. Teslim etmeyenlerin hepsini görmek için Başlangıç ekranından sınıf listelerini ekleyin.
    notice:
      waiting: >-
        {{ value }} yazılı cevap henüz puanlanmadı. İlgili öğrencilerin notları geçici; e-Okul çizelgesine ve aktarım
        dosyalarına girmedi.
      changed: "{{ value }} cevap siz puanladıktan sonra değişti. Yazılı cevaplar ekranında bekliyor."
      recheck: "Siz bir adımını puanladıktan sonra kodu değişenler: {{ value | listed }}."
      whole: "Siz atölyenin tamamına not verdikten sonra dosyaları değişenler: {{ value | listed }}."
      faulty: "{{ value }} dosyanın tamamı ya da bir bölümü puanlanamadı. Sizi bekleyenler ekranına bakın."
      no_id: >-
        {{ value }} öğrenci, kendine ait bir numarası olmadığı için Moodle dosyalarına alınmadı. Sınıf listesini ya da
        Moodle'ın notlandırma çizelgesini ekleyin.
      outdated: "{{ sheet }} başka bir programda açık olduğu için en yeni cevapları göstermiyor."
      earlier_only: "Zamanında gelip sonradan geç teslimle değişen cevap: {{ value }}. Her biri Yazılı cevaplar ekranında ikinci bir puan bekliyor."
      restored: "{{ sheet }} içinde şu öğrencilere en son verdiğiniz puan yoktu: {{ value[:10] | listed }}. Son puanınız geçerli."
      typed: "Not çizelgesine elle yazılanlar nota katılmaz; şurada saklandı: {{ copies | listed }}. Bir notu değiştirmek için öğrenciyi açın."
    refused:
      marks: |
        {{ file }} içinde kullanılamayan puanlar var. Orada düzeltip kaydedin:
        {%- for p in problems[:10] %}
        "{{ p.tab }}" sekmesi, satır {{ p.row }} ({{ p.student }}): {{ p.value }}{{ '; başka bir satırda başka bir puan var' if p.why == "twice" else '; 0 ile ' ~ p.most | num ~ ' arasında bir sayı olmalı' }}
        {%- endfor %}
      damaged: "{{ file }} Excel dosyası olarak açılamıyor. Ondan en son okunan puanlar geçerli; yenisi hazırlanacak."
      locked: "{{ folder }} içindeki şu dosyalar yenilenemedi; içlerindeki notlar eski: {{ names | listed }}. Excel'i kapatıp dosyaları yeniden hazırlayın."
  poster:
    refused:
      which_column: "{{ file }}: {{ 'su' if role == 'water' else 'boy' }} sütununun hangisi olduğu anlaşılmıyor. Başlığını “Kendi bitkileriniz ve başlığınız” bölümüne yazın. Başlıklar: {{ titles | join(', ') }}."
      one_column: "{{ file }}: “{{ title }}” hem su hem boy olamaz. İki ayrı sütunun başlığını yazın."
      no_slope: "{% if fold %}{{ fold }} katı sınavdayken{% else %}Son çizgi kurulurken{% endif %} geriye kalan {{ left }} saksıyla eğik çizgi kurulamıyor. Farklı miktarda su alan saksılar ekleyin ya da kuralın sınırını (şimdi {{ limit | num }} cm) yükseltin."
  tables:
    why:
      ambiguous: "{{ file }}, sütun {{ letter }} ({{ title }}): “{{ cells[0].text }}” içindeki işaret ondalık ayırıcı da olabilir, binlik ayırıcı da. Ondalık ayırıcıyı seçin."
