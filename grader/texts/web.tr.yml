written: |
  {{ file }} yazıldı ({{ mb | num(1) }} MB). Tarayıcıda açın ya da öğrencilerinize verin. İnternet gerekmez.
  Moodle bu büyüklükte bir dosyayı kabul etmezse dosyayı ortak bir sürücüye koyup öğrencilere bağlantısını verin.
not_bundled: |
  Beş Kat'ın, sayfadaki kod düzenleyiciyi bir kez indirip derlemesi gerekiyor; bu yapılamadı:
  {{ why }}
  İnternet bağlantısını denetleyip yeniden deneyin.
cannot_start: "Bu yazı gitmiyorsa burada betikler engellenmiş demektir. Dosyayı kaydedip güncel bir Chrome, Edge ya da Firefox ile aç."
aim: "Varacağın sonuç:"
box_line: "deneme kutusu, satır {{ line }}"
libraries: "Bu sayfada `numpy` ile Python'un `math`, `random`, `statistics` gibi kendi kütüphaneleri var."
waiting: "Bu adım {{ step }}. adımı kullanıyor. Önce onu tamamla."
judge: "{{ functions | map('ticked') | listed }} kodunu oku ve kararını içine yaz."
write: "Henüz yazılmadı: {% for name in functions %}`{{ name }}`{{ ', ' if not loop.last }}{% endfor %}. Her fonksiyonun bir `def` satırı olmalı; kodunu onun altına, içeriden yaz."
we_called: "`{{ function }}` fonksiyonunu şöyle çağırdık:"
nothing_printed: "Kod çalıştı ama bir şey yazdırmadı. Bir değeri görmek için onu `print(...)` içine koy."
unreadable: "{{ file }} bir Python dosyası ya da not defteri değil. İndirdiğin .py dosyasını seç. Buradaki çalışman değişmedi."
no_workshop: "{{ file }} dosyasında bu sayfadaki atölyelerin hiçbir fonksiyonu yok. Buradaki çalışman değişmedi."

drag:
  still: >-
    {% if by %}{{ pot }}. saksıdaki bitki {{ by | abs | num }} cm {{ "uzadı" if by > 0 else "kısaldı" }}, tahmini ise yerinde
    duruyor: {{ after | num }} cm.{% else %}{{ pot }}. saksı gerçek boyuyla sınava giriyor; kodunun tahmini
    {{ after | num }} cm.{% endif %}
  follows: "Tahmin saksının peşinden gidiyor: {{ before | num }} cm iken {{ after | num }} cm oldu. {{ pot }}. saksı, kendisini sınayan çizginin eğitimine katılmış."
  moved: "Tahmin {{ before | num }} cm iken {{ after | num }} cm oldu. Sınavdaki saksının boyu kendi sınavını etkiledi."
  steered: "Çizgiyi artık başka saksılar eğitiyor. Onları sınavdaki bir saksının boyu seçti."
  dropped: "{{ pot }}. saksı sınavdan çıktı. Oysa yalnızca boyu değişti."
  absent: "{{ pot }}. saksı bu boyla hiçbir sınava girmiyor."
  returned: "{{ pot }}. saksı şimdi sınava giriyor, gerçek boyuyla girmiyordu. Buna boyu karar veriyor."
  unreadable: "Bu boyda, kodunun cevabından {{ pot }}. saksı için ne tahmin ettiği anlaşılmıyor."

study:
  axes:
    water: su (haftada ml)
    packet: tohum paketi
    plant: bitki (üçer ölçüm)
    day: gün
    soil: toprak testinin ilk sayısı
  exams:
    folds:
      row: "{{ n }}. saksı"
      rule: Bu saksının kendi katındaki tahminler yerinde durmalı. Öteki turlarda bu saksı eğitime katılır; o tahminler oynayabilir.
      why: "Saksının boyu kendi katının sınavına sızmış.{% if more %} Bu katta {{ more }} tahmin daha oynadı.{% endif %}"
    plant:
      row: "{{ n }}. kayıt"
      rule: Bu bitkinin bütün ölçümleri için yapılan tahminler yerinde durmalı. Model öteki bitkiler için ondan öğrenebilir; o tahminler oynayabilir.
      why: "Bitkinin boyu kendi sınavına sızmış.{% if more %} Bu bitki için {{ more }} tahmin daha oynadı.{% endif %}"
    days:
      row: "{{ n }}. gün"
      rule: "Seçtiğin günün ve ondan önceki bütün günlerin tahminleri yerinde durmalı. Sonraki günlerde bu boy bilinir; o tahminler oynayabilir. İlk {{ first }} gün için tahmin yapılmaz."
      why: "Oysa değiştirdiğin boy o sabah henüz ölçülmemişti.{% if more %} Seçtiğin güne kadar {{ more }} tahmin daha oynadı.{% endif %}"
  followers:
    stake:
      rule: Sırık, büyümüş bitkiye göre kesilir; bu yüzden boyla birlikte sırık da uzayıp kısalır.
      moved: "Sırık da onunla birlikte {{ length | num }} cm oldu."
  height: >-
    {{ row }}: {% if by %}bitki {{ by | abs | num }} cm {{ "uzadı" if by > 0 else "kısaldı" }}.{%
    else %}bitki gerçek boyunda, {{ height | num }} cm.{% endif %}
  at_rest: Sürükle ve mavi işaretleri izle.
  still: >-
    Yerinde durması gereken tahminler oynamadı{% if others %}; ötekilerden {{ others }} tanesi oynadı, bunda sakınca
    yok{% else %}, ötekiler de oynamadı{% endif %}. Tek bir sürükleme kodun dürüst olduğunu göstermez: sızma başka bir boyda ya da başka bir kayıtta ortaya çıkabilir.
  no_exam: Seçtiğin güne kadar hiç tahmin yok, yani yerinde durması gereken bir şey de yok. Daha sonraki bir günü seç.
  leaked: "{{ row }} için yapılan tahmin yerinde durmalıydı ama {{ before | num }} cm iken {{ after | num }} cm oldu."
  came_or_went: "{{ row }} için iki boydan yalnızca birinde tahmin çıkıyor."
  unreadable: Bu boyda kodun her kayıt için bir tahmin döndürmüyor.
  unsteady: Kodun aynı tablo için farklı tahminler veriyor; bu yüzden onları neyin oynattığı sürüklemeyle anlaşılmaz.
  no_table: Kodun case_file tablosunda tahmin vermediği için sürüklenecek bir şey yok. Hazır verilen kodu değiştirdiysen eski hâline getir.

page:
  tagline: Çapraz doğrulamayı kodlayarak öğren
  pitch: Önce tahmin et, sonra kodunu yaz. Kodun cevaplara bakacak olursa bu sayfa hangi kod satırının baktığını gösterir, sen de kendi gözünle görürsün.
  close: Kapat

  your_name: Adın ve soyadın
  your_number: Okul numaran (isteğe bağlı)
  your_class: Sınıfın (isteğe bağlı)
  numbered: "no: {number}"
  first_name_only: Yalnızca adını yazarsan öğretmenin bu çalışmanın kimin olduğunu anlayamayabilir. Soyadını da ekle.
  name_help: Çalışman yalnızca bu tarayıcıya kaydedilir, hiçbir yere gönderilmez. Buraya yazdıkların indirdiğin dosyalara eklenir; öğretmenin dosyanın senin olduğunu böyle anlar.
  start: Başla
  name_needed: Adını yaz; içinde en az bir harf olsun.
  name_known: Seninkine benzeyen bir adla kaydedilmiş çalışma var. Senin mi?
  continue_as: "{name} olarak devam et"
  last_here: "son giriş: {time}"
  someone_else: Ben başkasıyım
  name_taken: Öyleyse okul numaran ya da soyadın gibi seni ayırt edecek bir şey ekle.
  other_number: "{number} numarasıyla yeni bir çalışma açıldı. Seninkine benzeyen adla kayıtlı çalışmanın numarası farklı. Numaranı yanlış yazdıysan çıkış yapıp yeniden dene."
  still_you: "{name}, hâlâ sen misin?"
  still_you_help: Sayfa bir süredir kullanılmadığı için çalışma gizlendi.

  workshops: Atölyeler
  workshop_number: "{number}. atölye"
  no_marks: İsteğe bağlı, puanlanmaz
  project: Kendi projen
  project_help: Bitirince öğrendiklerini kendi tablonda dene. Bu kısa scikit-learn programı bilgisayarındaki Python ile çalışır; nasıl başlayacağın içinde yazıyor. Puanlanmaz.
  open_workshop: Başla
  go_on: Devam et
  progress: "{done}/{steps} adım tamam"
  licences: Lisanslar
  licences_intro: Bu sayfada şu programlar var; her biri kendi lisansıyla dağıtılır.

  python_loading: Python açılıyor…
  python_ready: Python hazır
  python_failed: Python bu tarayıcıda açılamadı. Okuyabilir, yazabilir ve indirebilirsin ama kodu çalıştırıp denetleyemezsin. Güncel bir Chrome, Edge ya da Firefox dene.
  saving: Kaydediliyor…
  saved: Kaydedildi
  not_saved: Kaydedilmedi
  cannot_store: Bu tarayıcı çalışmanı kaydedemiyor. Sayfayı kapatmadan ya da yenilemeden önce çalışmanı indir.

  my_work: "{name}: çalışmalarım"
  download: İndir
  download_help: Teslim etmek ya da başka bir bilgisayarda sürdürmek için çalışmanı indir. Okul bilgisayarında ertesi gün silinmiş olabilir.
  downloaded: indirildi
  not_downloaded: indirilmedi
  download_reminder: "Çalışmanın son hâlini indirmedin: {titles}. Okul bilgisayarında ertesi gün silinmiş olabilir."
  signed_as: "Dosyanda şu ad yazacak:"
  change: Değiştir
  cancel: Vazgeç
  save: Kaydet
  change_help: Bilgilerini değiştirince çalışman kaybolmaz. Bu çalışma başkasınınsa bilgileri değiştirme, çıkış yap.
  details_taken: Bu bilgilerle, bu bilgisayardaki başka bir öğrenciyle karışırsın. Adını ve okul numaranı kontrol et.
  partner_help: Bu atölyeyi bir arkadaşınla birlikte mi yaptın? Tek başına yaptıysan burayı boş bırak.
  partner_name: Arkadaşının adı ve soyadı
  partner_number: Numarası (isteğe bağlı)
  with_partner: "{name} ile"
  others_file: "Bu dosyada başkasının adı yazıyor: {name}. Senin indirdiklerinde kendi adın yazacak. Birlikte çalıştıysanız Bitiş sayfasında arkadaşının adını ekle."
  partners_file: "Bu dosyayı {name} indirmiş ve birlikte çalıştığınızı yazmış. Senin indirdiklerinde de ikinizin adı olsun diye Bitiş sayfasında arkadaşının adını ekle."
  open_file: Dosya aç
  open_file_help: Bir atölyenin .py dosyası ya da not defteri. Hemen denetlenir; yerini aldığı çalışma önceki sürümler arasında saklanır.
  choose_file: Dosya seç…
  too_large: "{file} {mb} MB'tan büyük, yani bir atölye dosyası olamaz. Buradaki çalışman değişmedi."
  opened: "{file} açıldı. Burada eski bir çalışman vardıysa \"Önceki sürümler\" altında duruyor."
  earlier: Önceki sürümler
  no_earlier: Henüz yok. Her denetlediğinde, dosya açtığında ya da bir adıma baştan başladığında bir sürüm saklanır.
  restore: Geri getir
  restore_help: Geri getirirsen − işaretli satırlar gider, + işaretli satırlar gelir. Bunu geri alabilirsin.
  restored: "Geri getirildi: {parts}. Az önceki çalışman \"Önceki sürümler\" altında."
  undo: Geri al
  undone: Geri alındı. Çalışman az önceki hâline döndü.
  version_checked: denetlendi
  version_replaced: değiştirilmeden önce
  version_other_tab: başka bir sekmeden
  version_differs: "Şimdiki çalışmandan farklı olanlar: {parts}"
  version_new: "Bu sürümde yeni:"
  version_same: Şimdiki çalışmanla aynı
  answer_to: "“{title}” sorusuna cevabın"
  sign_out: Çıkış yap
  sign_out_anyway: İndirmeden çıkış yap
  sign_out_help: Kalkarken çıkış yap ki senden sonraki öğrenci çalışmanı görmesin.

  card_code: Kartındaki kod
  card_help: Çalışman öğretmeninin bilgisayarına kaydedilir; buradaki başka bir bilgisayarda da sürdürebilirsin. Öğretmenin hangi adımda olduğunu ve denetim sonuçlarını görür.
  wrong_code: Bu sınıfta böyle bir kart yok. Kodu kontrol et. Kartını kaybettiysen öğretmeninden yenisini iste.
  too_many_tries: Çok fazla yanlış kod denendi. Kodunu kontrol et, beş saniye bekleyip yeniden dene.
  card_not_valid: Kartın şu an geçerli değil. Başka bir sınıf açık olabilir. Yeni kart aldıysan çıkış yapıp yeni kodunu bu bilgisayarda yaz; yazdıkların o zaman gönderilir.
  still_you_card: Sayfa bir süredir kullanılmadığı için çalışma gizlendi. Devam etmek için kodunu yaz.
  fetching: Çalışman getiriliyor…
  no_teacher: Öğretmeninin bilgisayarına ulaşılamıyor. Ağ kesilmiş ya da sınıf kapanmış olabilir.
  not_stored: Öğretmeninin bilgisayarı bu işlemi yapamadı. Öğretmenine haber ver.
  too_fast: Art arda çok fazla istek gitti. Biraz bekleyip yeniden dene.
  too_much_text: Bu atölyedeki metin öğretmenine gönderilemeyecek kadar uzun. Yapıştırdığın uzun bir metin varsa sil.
  page_is_old: Öğretmenin daha yeni bir sayfa açtı; içinde başka atölyeler olabilir.
  load_new_page: Yeni sayfayı aç
  sent_later: Çalışmaya devam edebilirsin. Yazdıkların bu bilgisayarda kalır, bu sayfa ilk fırsatta gönderir.
  saved_with_teacher: Öğretmenine kaydedildi
  saved_here: Yalnızca bu bilgisayarda
  unsent_warning: Çalışmanın son hâli henüz öğretmenine ulaşmadı. Bu bilgisayarda kalacak ama yarına kadar silinebilir; bir kopyasını da indir.
  sign_out_unsent: Yine de çıkış yap
  clashed: "“{title}” başka bir bilgisayarda ya da sekmede de değiştirildi. İki metin de saklandı; öteki, adına tıklayınca açılan “Önceki sürümler” altında."
  version_other_computer: başka bir bilgisayardan ya da sekmeden
  version_other_seat: ikili çalışmaya başlamadan önce
  download_help_in_class: Teslim etmek için bir şey indirmen gerekmez. İndirdiğin dosya, eve götürebileceğin bir kopyadır.
  others_file_in_class: "Bu dosyada şu ad yazıyor: {name}. Buradan teslim ettiğin, senin çalışman sayılır."
  both: "{one} ve {other}"
  together: İkili çalış
  together_help: Arkadaşın kendi kodunu buraya yazsın. Bundan sonra yazdıklarınız ve teslim ettikleriniz ikiniz için de sayılır.
  together_now: Yazdıklarınız ve teslim ettikleriniz ikiniz için de sayılır. Tek başına çalışmak ya da kendi geri bildirimini görmek için çıkış yapıp kendi kartınla yeniden gir.
  partner_code: Arkadaşının kartındaki kod
  together_start: Birlikte çalış
  own_card: Bu senin kartın. Arkadaşın kendi kodunu yazmalı.
  paired: "{names}, artık birlikte çalışıyorsunuz. En son hanginiz yazdıysa onun metninden devam ediyorsunuz; ötekinin metni “Önceki sürümler” altında."
  parted: Biriniz başka bir yerde çalışmaya başladığı için ikili çalışma sona erdi. Çalışmanız duruyor. Devam etmek için kendi kodunu yaz.
  handed_in_for: "Kimin adına teslim edilecek:"
  due: "Son tarih: {time}"
  due_and_late: "Son tarih geçti ({time}). O tarihten sonra teslim ettiklerin geç sayılır."
  hand_in_help: Değişiklik yaparsan yeniden teslim edebilirsin. Unutursan, süre dolduğunda ya da sınıf kapandığında son kaydettiğin çalışma teslim edilir.
  hand_in_failed: Teslim edilemedi.
  nothing_to_hand_in: Bu atölyede henüz bir şey yazmadın.
  changed_elsewhere: Çalışman az önce burada ya da başka bir bilgisayarda değişti. Bir göz atıp yeniden teslim et.
  handed_in_too_often: Bunu bugün 20 kez teslim ettin. Süre dolduğunda ya da sınıf kapandığında son kaydettiğin çalışma yine de teslim edilir.
  handed_in: teslim edildi
  not_handed_in: teslim edilmedi
  changed_since: teslimden sonra değişti
  receipt: "Teslim kodu:"
  receipt_pressed: "Teslim edildi: {time}."
  receipt_closed: "Sınıf kapanınca son çalışman teslim edildi (kayıt zamanı: {time})."
  receipt_due: "Süre dolunca son çalışman teslim edildi (kayıt zamanı: {time})."
  receipt_partner: "İkili çalışma başlayınca ya da bitince o zamanki çalışman teslim edildi (kayıt zamanı: {time})."
  receipt_is_older: Ondan sonra çalışmanı değiştirdin.
  feedback: Öğretmeninden geri bildirim
  no_feedback: Bu geri bildirim şu an açık değil.
  projected: Bu sınıftan bir sızma
  no_leak_here: Bu bilgisayardaki denetimde, bu kodda sürükleyerek gösterilecek bir sızma çıkmadı.

  steps: Adımlar
  lesson: Ders
  step: Adım {step}
  finish: Bitiş
  unchecked: kod denetimden sonra değişti
  not_checked: henüz denetlenmedi
  story: Hikâye
  to_the_code: Koda geç
  new_python: Bu adım için Python
  task: Görevin
  hint: İpucu göster
  next_hint: Bir ipucu daha
  your_code: Kodun
  code_of: "Kod: {title}"
  rest: Dosyanın geri kalanı
  rest_help: Import satırları ve hazır verilen kod. Ekleme yapabilirsin.
  box: Deneme kutusu
  box_help: Çalıştır düğmesi, dosyandan sonra bu satırları da çalıştırır. Bunlar denetlenmez, teslim de edilmez.
  box_placeholder: print(...)
  task_folded: görev
  indent: İçeri al
  outdent: Dışarı al
  run: Çalıştır
  check: Denetle
  check_again: Yeniden denetle
  stop: Durdur
  keys: Shift+Enter çalıştırır, Ctrl+Enter denetler. Tab satırı içeri alır; düzenleyiciden çıkmak için önce Esc, sonra Tab.
  start_again: Bu adıma baştan başla
  started_again: Adım ilk hâline döndü. Kodun "Önceki sürümler" altında.
  result: Sonuç
  working: Çalışıyor…
  waiting_for_python: Python henüz açılıyor. Hazır olur olmaz kodun çalışacak.
  stale: Bu sonuçtan sonra kodu değiştirdin.
  leaks_in: "Sızma var, kodun hedefe bakıyor:"
  leaked_in: "Son değişikliğinden önce sızma vardı:"
  stopped: Durduruldu. Çalışman bıraktığın gibi duruyor.
  gave_up: Kodun bitmek bilmedi ya da Python'u çökertti, biz de durdurduk. Çalışman bıraktığın gibi duruyor.
  our_fault: Burada sayfanın kendisi hata verdi. Kusur sende değil, bizde. Çalışmanı indir ve öğretmenine haber ver.
  next: "Sıradaki: {title}"
  pictures: Grafiklerle sonuçların
  answer_help: Bunu öğretmenin okuyup puanlayacak.
  guess_word: tahmin
  guess_yes: evet
  guess_no: hayır
  guess_believe: Bu çalışmaya inanıyor musun?
  guess_believe_help: Kodunu oku, çalıştırmadan önce karar ver. Yanlış tahmin puan kaybettirmez.
  guess_believes: İnanıyorum
  guess_doubts: İnanmıyorum
  guess_which_line: Suçlu hangi kod satırı?
  guess_write: Kararımı koda yaz
  guess_given: "Kararın koda yazıldı: “{verdict}”. Şimdi Denetle düğmesine bas da gör."
  guess_afterwards: Yeni bir durum
  guess_right: Doğru bildin.
  guess_wrong: "Bu kez tutmadı. Doğrusu: {letter}."
  guess_no_marks: Tahminler puanı etkilemez. İlk tahminlerin dosyanla birlikte gider; öğretmenin sınıfın ne düşündüğünü böyle görür.
  hand_in: Teslim et
  all_done: Bütün adımlar doğru, bütün sorular cevaplanmış. Eline sağlık!
  still_open: "Kalanlar:"

  drag_title: Kendi kodunda dene
  drag_second_title: "İkinci bir deney: kendin dene"
  drag_second: Bu, yukarıda anlatılan test değil; o yüzden sayılar farklı çıkabilir. Burada boyu sen seçiyorsun, çizgi de eğik çizgi.
  drag_same: Karşılaştırabilesin diye tablo da saksı da sızmalı deneydekiyle aynı.
  drag_stale: Saksıyı yeni kodunla sürüklemek için yeniden denetle.
  drag_help: "{pot}. saksıyı aşağı yukarı sürükle ya da ok tuşlarını kullan. Her harekette kodun yeniden çalışır."
  drag_up: "{pot}. saksıyı yukarı sürükle ya da ok tuşlarını kullan. Her harekette kodun yeniden çalışır."
  drag_down: "{pot}. saksıyı aşağı sürükle ya da ok tuşlarını kullan. Her harekette kodun yeniden çalışır."
  drag_together: Aynı kattaki öteki saksılar da onunla birlikte hareket eder.
  drag_other_table: Bu tabloyu deney için biz ürettik.
  drag_hidden: Bu sızmayı gösteren bir sürükleme bulamadık. Yukarıda anlatılan test onu gösteriyor.
  drag_function: Fonksiyon
  drag_pot: Sınavdaki saksı
  drag_height: "{pot}. saksının boyu"
  drag_picture: Suyuna ve boyuna göre saksılar
  drag_line: satır {line}
  drag_answer: "{function} sonucu:"
  study_second: Bu, yukarıda anlatılan test değil. Burada çalışmanın kendi tablosu ve modeli kullanılıyor, boyu da sen seçiyorsun.
  study_same: Karşılaştırabilesin diye kayıt, sızmalı deneydekiyle aynı.
  study_help: Büyük kareyi aşağı yukarı sürükle ya da ok tuşlarını kullan. Her harekette kodun yeniden çalışır.
  study_up: Büyük kareyi yukarı sürükle ya da ok tuşlarını kullan. Her harekette kodun yeniden çalışır.
  study_down: Büyük kareyi aşağı sürükle ya da ok tuşlarını kullan. Her harekette kodun yeniden çalışır.
  study_pick: Sürüklenecek kayıt
  study_height: "Boy: {row}"
  study_picture: Çalışmadaki boylar ve senin tahminlerin
  key_held: yerinde durmalı
  key_free: oynayabilir
  key_leaked: durmalıydı, oynadı
  key_heights: "Boylar:"
  key_predictions: "Tahminler:"
  key_same_exam: izlenen kayıtlar
  key_other_rows: öteki kayıtlar
  water: su (haftada ml)
  height: boy (cm)
  key_trains: çizgiyi eğitiyor
  key_exam: sınavda
  key_unused: eğitime katılmıyor
  key_prediction: tahminin
  no_exam: sınav yok
