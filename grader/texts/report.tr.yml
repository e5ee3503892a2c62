done: |
  Sınıf raporu ({{ report.students }} öğrenci): {{ report.page }}
  Not çizelgeleri ({{ folder }}): {{ report.gradebooks | join(", ") }}
  {% if report.sheet %}Yazılı cevaplar: {{ report.sheet }}{% endif %}

title: Sınıf raporu
handed_in: "Ödevini teslim eden öğrenci: {{ count }} / {{ all }}."
no_work: Puanlanabilecek bir ödev teslim eden yok.
students: "{{ count }} öğrenci"
step: "{{ step }}. adım"
more: "ve {{ count }} öğrenci daha"
all_classes: bütün sınıflar
no_class: sınıfı belli olmayanlar
held: "Sahibi belli olmayan, kimsenin notuna girmeyen dosyalar:"
files: "Bu sayfanın yanındaki dosyalar:"
for_teacher: Bu sayfada bütün sınıfın adı geçer. Her öğrenciye yalnız kendi sayfasını verin.

reteach:
  title: Yeniden anlatılacaklar
  none: Kimsede sızma ya da yanlış çıkmadı.
  who: Kimler
  board: Tahtada
  rest: "{{ count }} yanlış türü daha"
  not_started: "Sınıfın en az yarısının başlamadığı adım{{ 'lar' if steps | length > 1 }}: {{ steps | listed }}."
beliefs:
  title: Sınıf ne düşünüyordu?
  note: Bu tahminler ödevlerle birlikte geldi. Puanı etkilemezler.
  before: Önce, derste
  afterwards: Sonra, yeni bir durumda
  others: "Dersteki öteki sorular ({{ count }})"
  right: doğru
  right_of: "{{ all }} öğrenciden {{ right }} tanesi doğru bildi."
  nobody: Sayılacak tahmin yok.
  unclear: "{{ count }} cevap anlaşılamadı."
  honest: Bu çalışma dürüst.
  leaks: "Bu çalışmada sızma var.{% if lines %} Suçlu kod satırı: {{ lines | listed }}.{% endif %}"
  believed: İnananlar
  doubted: İnanmayanlar
  blamed: "{{ letter }} satırını suçlayanlar:"
kind:
  leak: sızma
  mistake: yanlış
  wrong_value: yanlış sonuç
  error: kod hatası
  timeout: süre aşımı
pipeline:
  title: Sınıf hedefe nerede baktı?
  none: Hiçbir adım, bakmaması gereken yerde hedefe bakmadı.
  note: Her adımda sızması olan öğrenci sayısı. Yanlış yolun bilerek istendiği adımlardaki sızma sayılmaz.
rates:
  title: Adımlara göre başarı
  of: "{{ passed }} / {{ marked }}"
  percent: "%{{ value }}"
  by_teacher: "{{ count }} tanesi elle"
  teacher_note: Puanını sizin verdiğiniz bir adım, tam puan aldıysa geçmiş sayılır.
spread:
  title: Notların dağılımı
  summary: "100 üzerinden: en düşük {{ s.lowest | num }}; ortanca {{ s.median | num }}; en yüksek {{ s.highest | num }}."
  provisional: "Henüz geçici olan not sayısı: {{ count }}."
grid:
  title: Öğrenciler ve adımlar
  search: Ad ya da numara
  show: Göster
  everyone: herkes
  any_step: herhangi bir adım
  attention: açıklaması olanlar
  shown: gösteriliyor
  filtered: "Yalnız şunlar gösteriliyor:"
  nobody: Bu filtreye uyan öğrenci yok.
  written: Yazılı
  late: Gecikme
  percent: Not
  provisional: "* Geçici not: şimdiye dek puanlanan bölümlere göre, 100 üzerinden."
  hint: Sıralamak için bir başlığa, öğrencinin sayfasını açmak için adına tıklayın.
status:
  passed: geçti
  leak: sızma
  failed: düzeltilmeli
  todo: başlanmadı
  unmarked: puanlanmadı
  teacher: siz puanladınız
  no_answer: cevap yok
absent:
  title: Eksik ödevler
  none: Sınıf listesindeki herkes, sınıfının yaptığı bütün atölyeleri teslim etti.
  idle: Puanlanmış hiç ödevi olmayan sınıflar
  few: "{{ all }} öğrenciden yalnız {{ count }} kişi teslim etti; bu ödev henüz verilmemiş olabilir. Diğerleri:"
  cause:
    nothing: Teslim etmeyenler
    untouched: Dosyayı hiç değiştirmeden teslim edenler
    skipped: Puanlanabilecek dosyası olmayanlar
    may_be: Ödevi, sahibi belli olmayan dosyalar arasında olabilecekler
  left: "Ayrılanlar (aktarım dosyalarına girmezler):"
  no_roster: Burada yalnız klasörü ya da başka bir ödevi olan öğrenciler görünür. Teslim etmeyen herkesi görmek için sınıf listesini `--roster` ile verin.
problems:
  title: Nota girmeyen dosyalar
  none: Bütün dosyalar puanlandı.
  details: Teknik ayrıntılar
  ours: "Puanlanamayan adım{{ 'lar' if steps | length > 1 }}: {{ steps | listed }}. Bu sıfır demek değil; öğrencinin notunu düşürmez."
doubt:
  title: Kontrol edilecek adlar
written:
  title: Yazılı cevaplar
  how: "{% if sheet %}Puanları ve yorumları `{{ sheet }}` dosyasına yazıp kaydedin{% else %}Puanları ve yorumları nbgrader'ın Formgrader ekranına girin{% endif %}, sonra `beskat report` komutunu yeniden çalıştırın."
  rubric: Puanlama ölçütleri
  model: Örnek cevap
  count: "{{ count }} cevap; puanlanmayan: {{ waiting }}"
  changed: puanlandıktan sonra değişti
  blank: "Cevap yazmadığı için 0 alanlar:"
  comment: "Yorumunuz:"
  none_counts: nota katılan cevap yok
  unread: dosya okunamadı
  others: "{{ 'Öğrencinin bir cevabı daha var.' if count == 1 else 'Öğrencinin diğer cevapları; en son yazılmış görünen en üstte.' }}"
  late: "{{ 'Geç geldi;' if count == 1 else 'Geç gelenler' }} ancak notu gecikme kesintisinden çok yükseltirse sayılır."
printing:
  both_sides: "Çift taraflı yazdır: her öğrenci yeni bir kâğıtta başlar, gerekirse bir yüz boş kalır."
  how: Chrome ya da Edge kullanın ve kenar boşluklarını varsayılan ayarda bırakın.

notice:
  title: Sizi bekleyenler
  all_classes: Bütün sınıflarda.
  waiting: "{{ value }} yazılı cevap henüz puanlanmadı. Siz bunları {{ sheet or 'Formgrader' }} içinde puanlayana dek bu öğrencilerin notları geçicidir ve aktarım dosyalarına girmez."
  changed: "{{ value }} cevap siz puanladıktan sonra değişti; bu öğrenciler şimdilik aktarım dosyalarına girmiyor. {% if sheet %}{{ sheet }} içinde yeni bir puan verin; eski puan kalsın istiyorsanız önceki cevabı silin.{% else %}Formgrader ekranında yeniden bakın.{% endif %}"
  recheck: "Kodu siz puanladıktan sonra değiştiği için yeniden bakılacak adımlar var: {{ value | listed }}. {% if sheet %}Puanı `beskat amend {{ folder }} mark` ile yeniden verin ya da kararınızı geri alın.{% else %}Formgrader ekranına bakın.{% endif %}"
  whole: >-
    Siz atölyenin tamamına not verdikten sonra dosyaları değişenler: {{ value | listed }}. Notu `beskat amend
    {{ folder }} mark` ile yeniden verin ya da kararınızı geri alın.
  newer: "{{ value }} teslim son değerlendirmeden sonra toplandı. `nbgrader autograde` çalıştırılana dek notları aktarım dosyalarına girmez."
  faulty: "{{ value }} dosyanın tamamı ya da bir bölümü puanlanamadı. Bunlar aktarım dosyalarına girmedi.{% if sheet %} Dosyaları yeniden isteyin ya da eksik adımların hepsini `beskat amend {{ folder }} mark` ile, cevapları da {{ sheet }} içinde kendiniz puanlayın.{% endif %}"
  open: "Dosyasız verilen şu notlar, bütün bölümleri puanlanana dek aktarım dosyalarına girmez: {{ value | listed }}."
  term: "Bir atölye notu eksik ya da geçici olduğu için dönem notu çıkmayanlar: {{ value[:10] | listed }}{{ ' ve başkaları' if value | length > 10 }}. Gelmeyecek bir ödev için atölyenin tamamına 0 verin."
  no_id: "{{ value }} öğrenci, kendine ait bir numarası bilinmediği için Moodle'ın not defteri dosyalarına alınmadı. Sınıf listesini ya da Moodle'ın notlandırma çizelgesini --roster ile verin."
  no_maximum: "Moodle çizelgesinde ödevin tam puanı yazmıyor; bu yüzden notlar 100 üzerinden yazıldı."
  outdated: "{{ sheet }} kullanımda olduğu için yeni ve değişen cevaplar eklenemedi. Kaydettiğiniz puanlar okundu. Dosyayı kapatıp komutu yeniden çalıştırın."
  worksheet: "Moodle'a önce not çizelgesini, sonra geri bildirim zip dosyasını yükleyin. Moodle'da daha yeni olan kayıtların güncellenmesine izin veren kutuyu işaretleyin; yoksa satırlar atlanabilir."
  earlier_only: "Zamanında gelip sonradan geç teslimle değişen cevap: {{ value }}. Her biri için {{ sheet }} içinde, sekmesinin sonunda ikinci bir satır var. Geç teslim, zamanında kazanılan puanı düşürmesin diye onu da puanlayın."
  restored: "{{ sheet }} dosyasının bu kopyasında şu öğrencilere en son verdiğiniz puan yok: {{ value[:10] | listed }}{{ ' ve başkaları' if value | length > 10 }}. Son puanınız geçerli; çizelge kapalıyken `beskat report` onu geri yazar. Puanı değiştirmek ya da silmek istediyseniz ondan sonra yeniden yapın."
  other_form: "{{ names | listed }} dosyasından puan okunmaz. Oraya puan yazdıysanız dosyayı {{ sheet }} olarak kaydedin."
  strays: "{{ sheet }} içinde bu sonuçlardaki hiçbir cevaba uymayan satırlar var: {{ value | listed }}. Bunlar saklanıyor ama nota katılmıyor."
  damaged: "{{ sheet }} açılamadı ve şuraya taşındı: {{ copy }}. Yenisinde en son okunan puanlar var."
  typed: "Not çizelgesine elle yazılanlar nota katılmaz; şurada saklandı: {{ copies | listed }}. Bir notu değiştirmek için {% if sheet %}{{ sheet }} dosyasını ya da `beskat amend {{ folder }} mark` komutunu{% else %}Formgrader ekranını{% endif %} kullanın."
  unsearched: "Benzer çalışmalar, Beş Kat'ın bir hatası yüzünden şurada aranamadı: {{ value | listed }}. Notlar bundan etkilenmez, ama orada kopya varsa gösterilmez. Bir sonraki komutta yeniden denenecek."
  similar: "Çalışmaları birbirine benzeyen {{ value }} grup var. Hiçbir not değiştirilmedi."
note:
  nothing: teslim etmedi
  untouched: dosyayı hiç değiştirmeden teslim etti
  skipped: puanlanabilecek dosyası yok
  may_be: eşleşen ödev yok; bekleyenlerden biri onun olabilir
  unlisted: sınıf listesiyle eşleşmedi
  left: ayrıldı
  no_file: dosyasız not verildi
  whole: "{{ 'geçici: öğretmen notu verdikten sonra dosyalar değişti' if waits else 'atölye notunu öğretmen verdi' }}"
  open: "geçici: {{ value | length }} adım puanlanmadı"
  unreadable: dosya puanlanamadı
  by_teacher: "puanını öğretmenin verdiği adım{{ 'lar' if value | length > 1 }}: {{ value | listed }}"
  unread: "geçici: dosya okunamadı, {{ value | length }} adım puanlanmadı"
  faulty: "geçici: değerlendirici bazı adımları puanlayamadı"
  waiting: "geçici: {{ value }} yazılı cevap puanlanmadı"
  changed: "geçici: {{ value }} cevap puanlandıktan sonra değişti"
  recheck: "geçici: kodu puanlandıktan sonra değişen adım: {{ value | listed }}"
  outdated: "geçici: yeni teslimi henüz değerlendirilmedi"
  pair: "{{ value | listed }} ile birlikte"

column:
  tab: Notlar
  class: Sınıf
  number: Öğrenci No
  student: Öğrenci
  step: "{{ step }}. adım ({{ most | num }})"
  question: "{{ title }} ({{ most | num }})"
  late: Gecikme kesintisi
  points: Puan
  term: Dönem notu
  term_waits: Dönem notu için beklenen
  out_of: Tam puan
  percent: Not (100)
  note: Açıklama

# Teachers' sheets are read back by these titles, up to the bracket. Do not reword that part.
sheet:
  student: Öğrenci
  answer: Cevap
  mark: "Puan{% if most is defined %} (0–{{ most | num }}){% endif %}"
  comment: Yorum (öğrenci görür)
  earlier: Önceki cevap (puanlandıktan sonra değiştiyse; yeni puan verin ya da eski puan kalacaksa bunu silin)
  earlier_mark: Önceki puan
  question: Soru (değiştirmeyin)
  no_answer: (cevap yok)
  range: "0 ile {{ most | num }} arasında bir puan verin ya da hücreyi boş bırakın."

refused:
  marks: |
    {{ file }} dosyasında kullanılamayan puanlar var:
    {%- for p in problems[:30] %}
      "{{ p.tab }}" sayfası, satır {{ p.row }} ({{ p.student }}): {% if p.why == "range" %}puan 0 ile {{ p.most | num }} arasında olmalı; yazılan: {{ p.value | num }}{% elif p.why == "date" %}Excel puanı tarihe çevirmiş; hücrenin biçimini Genel yapıp puanı virgülle yazın{% elif p.why == "twice" %}burada {{ p.value | num }} yazıyor, başka bir satırda aynı cevaba başka bir puan verilmiş{% else %}"{{ p.value }}" bir sayı değil{% endif %}
    {%- endfor %}
    {%- if problems | length > 30 %}
      ve {{ problems | length - 30 }} satır daha
    {%- endif %}
    Düzeltip kaydedin, sonra `beskat report` komutunu çalıştırın. Dosyanıza dokunulmadı.
  damaged: "{{ file }} Excel çalışma kitabı olarak açılamıyor. En son okunan puanlar geçerli. Dosyayı parolasız bir .xlsx olarak yeniden kaydedin; yoksa `beskat report` onu bir kenara koyup yenisini yazar."
  no_column: "{{ file }}, \"{{ tab }}\" sayfası: şu sütun başlıkları eksik: {{ titles | listed }}. Bunları geri koyun. Dosyanıza dokunulmadı."
  no_header: "{{ file }}: öğrenci numarası ya da adı sütunu bulunamadı. Listenin üstüne `Öğrenci No`, `Adı` ve `Soyadı` gibi başlıklar yazın."
  no_students: "{{ file }}: {{ row }}. satırdaki başlıkların altında öğrenci yok."
  number_twice: "{{ file }}, satır {{ rows | listed }}: iki öğrencinin numarası aynı ({{ number }})."
  rounded: "{{ file }}, satır {{ row }}: Excel öğrenci numarasını kısaltmış ({{ number }}). Listenin aslını XLSX olarak kaydedin."
  no_maximum: "{{ file }}, satır {{ row }}: `{{ title }}` sütununda bir puan yazmıyor. Çizelgeyi Moodle'dan yeniden indirin."
  roster_is_ours: "Rapor, sınıf listesinin ({{ file }}) üzerine yazacaktı. Sınıf listesine başka bir ad verin ya da onu başka bir klasöre taşıyın."
  locked: "{{ folder }} içindeki şu dosyalar yenilenemedi, içlerindeki notlar güncel değil: {{ names | listed }}. Excel'i kapatıp komutu yeniden çalıştırın."
