title: Sahada
story: |
  Çapraz doğrulama, yanlış olduğu hâlde kusursuz görünen bir sayı verebilir. Bunu üç ayrı yoldan kendin göreceksin; sonra da onu asıl işinde, seçim yapmakta kullanacaksın.

  Birincisi, aynı gruba ait satırlar. Aynur Hanım'ın on iki tasarımdan beşer tane, toplam altmış karton kutusu var; bir kutunun ne kadar yük taşıyacağını tahmin etmek istiyor. Müşterileri ise hiç üretmediği tasarımlarla gelecek. İkincisi, katlar kurulmadan önce hedefe bakan bir adım. Üçüncüsü, değişen dünya: en sonda çalıştırıp okuyacağın iki gösterim var.

  Bundan sonra X girdi tablosudur, her satırı bir örnektir; y ise her satırın hedefini tutar. Model bir fonksiyondur: model(X_train, y_train, X_new) eğitim satırlarından öğrenir ve X_new tablosunun her satırı için bir tahmin döndürür. X, y, folds ve groups birer numpy dizisidir.

  Buradaki bütün veriler bilgisayarla üretildi. 1. adıma kadarki kod hazır: şimdi bir göz at, bir adımda adı geçince geri dön.
given:
  chance: -1 ile 1 arasında rastgele sayılardan bir tablo. Aynı tohum (seed) her bilgisayarda aynı sayıları verir; nasıl çalıştığını anlaman gerekmiyor.
  folds_by_lot: Her satırın katı, grubuna bakılmadan kurayla belirlenir.
  nearest: Bir model. Her yeni satır için, ona en çok benzeyen `count` eğitim satırının ortalama hedefini söyler.
  MODELS: Aralarından seçim yapılacak dört model. Adları kaç komşuya baktıklarını söyler (bir, beş, on beş, elli).
  best_columns: Bir seçici. X tablosunda y ile korelasyonu en yüksek 100 sütunun konumlarını döndürür.
  make_boxes: "Her tasarımdan beş kutu: uzunlukları ve yükseklikleri (cm), taşıdıkları yük (kg) ve tasarım numaraları."
  BOX_X: Altmış kutu ve onlar için rastgele katlar.
  TEST_X: "Test kümesi: başka sekiz tasarımdan kırk kutu. 7. adıma kadar kilitli kalır."
  noise_errors: |
    `method` yönteminin (leaky_predict ya da honest_predict) salt gürültüden oluşan tablolardaki hatası.

    Her tabloda yarısının etiketi 0, yarısınınki 1 olan 50 satır ve etiketle hiç ilgisi olmayan 5000 sütun var. Etiketler 0 ve 1 olunca hata, yanlış cevapların oranıdır: 0,5 yazı tura atmak demektir.
  make_pots: "Fasulye saksıları: su (haftada ml) ve boy (cm). Haziranda sıcak balkonda aynı su başka bir boy verir."
  june_demo: |
    1. gösterim: nisanda sınıfta eğitilen model haziranda balkonda kullanılıyor. 2. adımı yazmış olmalısın.

    Önce on beş ayrı kat düzeninin çapraz doğrulama hatalarını, sonra hazirandaki gerçek hatayı döndürür.
  average_demo: |
    2. gösterim: bu kimin hatası? 2. adımı yazmış olmalısın.

    Her sınıf kendi otuz saksısını yetiştirir ve kendi modelini eğitir. Önce her sınıfın çapraz doğrulama hatasını, sonra her sınıfın 500 yeni saksıdaki gerçek hatasını döndürür.
play: |
  # Denemelerini buraya yaz, sonra çalıştır: python exercises/in_the_field.py
  try:
      by_lot = cross_predict(BOX_X, BOX_Y, BOX_LOTS, nearest)
      print("Kutular, rastgele katlar:", round(exam_error(BOX_Y, by_lot), 1))
      april, june = june_demo()
      print("1. gösterim, nisan katları:", np.round(april, 1))
      print("             haziran:", round(june, 1))
      estimated, real = average_demo()
      print("2. gösterim, altı sınıfın kestirimi:", np.round(estimated[:6], 1))
      print("             gerçek hataları:       ", np.round(real[:6], 1))
      print("             genel ortalamalar:     ", np.mean([estimated, real], axis=1).round(1))
      by_design = predict_new_groups(BOX_X, BOX_Y, BOX_DESIGN, 5, nearest)
      print("Kutular, tasarıma göre katlar:", round(exam_error(BOX_Y, by_design), 1))
      print("Gürültü, seçim katlardan önce:", np.mean(noise_errors(leaky_predict)).round(3))
      print("Gürültü, seçim katların içinde:", np.mean(noise_errors(honest_predict)).round(3))
      winner, error = final_exam(BOX_X, BOX_Y, BOX_DESIGN, MODELS, TEST_X, TEST_Y)
      print("Kazanan ve test hatası:", winner, round(error, 1))
  except NotImplementedError:
      print("2. adımdan başlayarak, adımları yazdıkça burada yeni sonuçlar göreceksin.")

  # Ders bitince aynı deneylerle kendi projeni de denetleyebilirsin. Projende honest_predict gibi,
  # (X, y, folds) alıp her satır için bir tahmin döndüren bir fonksiyon olsun. Sonra beskat kurulu
  # bir bilgisayarda (öğretmenine sor):
  #     beskat audit FILE.py:FUNCTION --data TABLE --target COLUMN
farewell: |
  Geriye, birer sorusu olan iki gösterim kaldı: `python exercises/in_the_field.py` sayılarını yazdırır, `pytest --page` grafiklerini çizer.
  Bir sonraki sızma kendi projende olacak. Projende (X, y, folds) alıp her satır için bir tahmin döndüren bir fonksiyon yaz. Sonra beskat kurulu bir bilgisayarda (öğretmenine sor) aynı deneylerle onu da denetle; dosyanın, fonksiyonun, tablonun ve hedef sütunun adını yazman yeter:
      beskat audit FILE.py:FUNCTION --data TABLE --target COLUMN
steps:
  - Grupları bir arada tut
  - Model ve katlar ne olursa olsun
  - Yeni tasarımlarla sına
  - Bile bile önce seç
  - Katların içinde seç
  - Bir model seç
  - Test kümesini bir kez aç

functions:
  group_folds:
    task: |
      Satırları `k` kata öyle dağıt ki aynı grubun satırları hep aynı katta olsun.

      `groups` her satırın grubunu tutar: kutunun tasarımı, kaydın geldiği kaza, hastanın ili. Gruplar sayı da olabilir metin de; büyüklükleri ve sıraları belli değil, ama en az `k` grup var. Her satır için 0 ile k - 1 arasında bir kat etiketi döndür. Hiçbir grup iki katta olamaz, hiçbir kat boş kalamaz. Bunu sağlayan her dağıtım doğrudur.

      Varacağın sonuç: Van, Kars, Van, Muş, Kars ve k = 2 için doğru cevaplardan biri 0, 1, 0, 0, 1.
    hints:
      - Satırları dağıtma. Onların yerine neyi dağıtmalısın?
      - Önce birbirinden farklı grupları listele ve her birine bir kat ver. Satırlara ondan sonra geç.
      - "`np.unique` ya da `set` farklı grupları verir. Bunları sırayla dağıtıp her grubun katını bir sözlüğe yaz; sonra her satırın grubunu o sözlükte ara."
  cross_predict:
    task: |
      Herhangi bir model için çapraz doğrulama: her satırı, kendi katının sınava girdiği turda tahmin et ve tahminleri satır sırasıyla döndür.

      Her turda model(X_train, y_train, X_new) çağrısını yap. Burada ayıklama kuralı yok. Turları `folds` içindeki etiketlerden al: sayıları değişebilir, sıfırdan başlamaları da gerekmez.

      Varacağın sonuç: BOX_X, BOX_Y, BOX_LOTS ve nearest ile ilk kutunun tahmini {{ figures.first_box | num }}.
    hints:
      - Model her turda üç şey ister. Her biri hangi satırlardan gelir?
      - Her satıra bir tahminlik yer ayır, sonra `folds` içinde geçen etiketleri dolaş. Bir True/False maskesi sınav satırlarını işaretler; `~` maskeyi tersine çevirir.
      - "`X[mask]` satırları bütün olarak alır. Katın dışındaki satırlarla eğit, içindekileri tahmin et, tahminleri aynı maskeyle yerine koy."
  exam_error:
    task: |
      Bütün satırların kare hatalarının ortalaması; tek bir sayı.

      Varacağın sonuç: kutuların yukarıdaki tahminleri için {{ figures.boxes_by_lot | num }}. Model çok iyi görünüyor.
    hints:
      - Her satırın bir gerçek hedefi, bir de tahmini var. Aralarındaki farkla başla.
      - Önce her satırın farkının karesini al, ortalamayı sonra al.
      - numpy ile bir diziyi ötekinden çıkarıp sonucun karesini döngü kurmadan alabilirsin.
  predict_new_groups:
    task: |
      Her satırı, müşterinin getirdiği yeni bir tasarımmış gibi tahmin et: eğitimde kendi grubundan hiçbir satır olmasın.

      Grupları bir arada tutan `k` kat kur ve 2. adımdaki gibi her satırın tahminini döndür. Dikkat: 2. adımda yazdığın fonksiyon, katları dizi olarak bekliyor olabilir.

      Varacağın sonuç: BOX_DESIGN, k = 5 ve nearest ile yaklaşık {{ figures.boxes_by_design | num }} hata. Senin katların başka bir sayı verebilir; ama rastgele katların hatasından ({{ figures.boxes_by_lot | num }}) çok daha büyük çıkacak.
    hints:
      - Bu işin iki parçasını da yazdın bile.
      - Fonksiyonlarından biri gruplardan kat, öteki katlardan tahmin üretiyor.
      - İlkine `k` değerini de ver. O liste döndürüyor, ikincisi dizi istiyorsa `np.array` ile çevir.
  leaky_predict:
    task: |
      Bile bile yanlış yol. 5000 sütun varken umut verenleri en baştan seçmek cazip gelir.

      select(X, y) tutulacak sütunların konumlarını döndürür. Onu bütün satırlarla bir kez çağır. Sonra yalnız o sütunları kullanarak 2. adımın tahminlerini döndür.

      Varacağın sonuç: noise_errors(leaky_predict) ortalaması {{ figures.noise_before | num }}. Öğrenilecek hiçbir şeyi olmayan veride neredeyse hatasız!
    hints:
      - Seçici, hiçbir kat kenara çekilmeden önce bütün tabloyu görür.
      - Sana sütun konumları verir. İleteceğin tabloda satırların hepsi, sütunların ise yalnız seçilenleri olacak.
      - "`X[rows, columns]` yazımında tek başına iki nokta (`:`) \"hepsi\" demektir. Daralan tabloyu daha önce yazdığın bir fonksiyona ver."
  honest_predict:
    task: |
      Aynı iş, aynı seçici, aynı model; ama sınavdaki hiçbir satırın etiketi kendi sınavını etkilemeyecek. `select` nerede çalışsın, neyi görsün, sen karar ver.

      Her satırın tahminini satır sırasıyla döndür.

      Varacağın sonuç: noise_errors(honest_predict) ortalaması {{ figures.noise_inside | num }}. Yazı tura atmaktan farksız; gerçek durum da bu.
    hints:
      - Sütun seçimi etiketlere bakar, demek ki eğitimin bir parçasıdır. Eğitim hangi satırları görebilir?
      - Her tura kendi sütunları gerekir; 2. adımdaki döngüden yola çık.
      - Her turda `select` yalnız eğitim satırlarını görsün. Sonra hem eğitim hem sınav satırlarında aynı sütunları tut.
  choose_model:
    task: |
      Çapraz doğrulamanın asıl işi: çapraz doğrulama hatası en küçük olan modelin adını döndür.

      `models`, MODELS gibi, anahtarları adlar, değerleri modeller olan bir sözlüktür. Hepsi için aynı katları kullan.

      Varacağın sonuç: katlar BOX_DESIGN olunca, yani her tasarım bir kat sayılınca, {{ figures.chosen_error | num }} hatayla "fifteen" kazanır. BOX_LOTS ile hangisi kazanıyor?
    hints:
      - 2. adım bir model için bir hata verir. Sana her model için bir tane gerek.
      - "`models.items()` her adı modeliyle birlikte verir."
      - O ana kadarki en küçük hatayı ve o modelin adını sakla. Döngü bitince adı döndür.
  final_exam:
    task: |
      Modeli çapraz doğrulamayla seç, kazananı X ve y verisinin tamamıyla yeniden eğit, test kümesini ancak ondan sonra aç.

      İki şey döndür: kazananın adı ve X_test ile y_test üzerindeki hatası. Test kümesi bir kez ölçmek içindir; ne seçime ne eğitime karışabilir.

      Varacağın sonuç: katlar BOX_DESIGN iken TEST_X ve TEST_Y ile kazanan "fifteen", hata {{ figures.test_error | num }}.
    hints:
      - Sırayla üç iş yapılıyor. `y_test` bunların hangisinde gerekli?
      - 6. adım bir ad verir; `models[name]` de o modeldir.
      - Kazananı bir kez çağır; eğitim için X ve y verisinin tamamını, tahmin için X_test tablosunu ver. Tahminlerini y_test ile karşılaştır.

written:
  closing_question:
    title: Altmış kutu
    question: Altmış kutunun hatası rastgele katlarla {{ figures.boxes_by_lot | num }}, tasarıma göre kurulan katlarla yaklaşık {{ figures.boxes_by_design | num }} çıktı. Rastgele katlar modeli neden olduğundan iyi gösterdi? Aynur Hanım müşterisine hangi sayıyı söylemeli?
    model: Rastgele katlar her tasarımın beş kutusunu birbirinden ayırdı; sınavdaki hemen her kutunun eğitimde bir ikizi vardı ve modelin, zaten bildiği tasarımı tanıması yetti. Müşteri ise yeni bir tasarım getirir. Tasarıma göre kurulan katlar bu durumu taklit ettiği için Aynur Hanım büyük olan hatayı söylemeli.
    rubric:
      - "Puanın yarısı: sınavdaki kutuyla aynı tasarımdan kutuların eğitimde olduğunu söylüyor."
      - "Puanın yarısı: asıl soru yeni bir tasarımla ilgili olduğu için tasarıma göre kurulan katların hatasını seçiyor."
  june_question:
    title: Nisanda sınıf, haziranda balkon
    question: june_demo fonksiyonunu oku, çalıştır ve grafiğine bak. Hiçbir kat düzeninde hata {{ figures.april_worst | num }} değerini geçmiyor; haziranda ise {{ figures.june_error | num }} çıkıyor. Daha akıllıca kurulmuş katlar bizi uyarabilir miydi? Uyaramazsa ne uyarırdı?
    model: Uyaramazdı. Bütün katlar nisan saksılarından oluşuyor; nasıl dizilirse dizilsin sınav da eğitim de aynı sınıftan geliyor. Balkondaki hatayı ancak haziranda balkonda ya da benzer koşullarda yetişmiş saksılar ölçebilir.
    rubric:
      - "Puanın yarısı: bütün katlar nisan koşullarından geldiği için hiçbirinin uyaramayacağını söylüyor."
      - "Puanın yarısı: modelin kullanılacağı koşullardan veri gerektiğini söylüyor."
  average_question:
    title: Bu kimin hatası?
    question: average_demo fonksiyonunu oku, çalıştır ve grafiğine bak. Bir sınıfın çapraz doğrulama hatası bir başkasınınkinin yarısı kadar. O sınıfın modeli daha mı iyi? Bu sayı neyi kestiriyor?
    model: Daha iyi olması gerekmez. Kestirimi düşük çıkan sınıfların gerçek hatası ötekilerden düşük değil; sınav saksılarında şansları yaver gitmiş. Ama kestirimlerin ortalaması gerçek hataların ortalamasına yakın. Çapraz doğrulama tek bir sınıfın modelini değil, bu yöntemin bu kadar veriyle ortalamada ne kadar yanıldığını kestirir.
    rubric:
      - "Puanın yarısı: bir sınıfın kestiriminin kendi modelinin gerçek hatası hakkında pek az şey söylediğini belirtiyor."
      - "Puanın yarısı: kestirilenin, yöntemin bu büyüklükte verideki ortalama hatası olduğunu söylüyor."

pictures:
  opening: Her tasarımdan beşer tane, üretilmiş altmış kutu
  design: tasarım
  load: yük (kg)
  lots: Rastgele katlar
  own: Senin katların
  split: "birden çok kata dağılan tasarım: {{ count }}"
  folds: Her sütun bir tasarım, her kare bir kutu; içinde katı yazıyor. Turuncu tasarımlar bazı turlarda hem eğitimde hem sınavda.
  error: hata
  boxes: Aynı modelin aynı kutulardaki hatası. Yalnız katlar farklı.
  leaky_predict: Seçim katlardan önce
  honest_predict: Seçim katların içinde
  mean: ortalama
  percent: "%{{ share | num(0) }}"
  coin: yazı tura
  noise: Salt gürültüde yanlış cevapların oranı. Her nokta, 50 satırlı ve 5000 sütunlu üretilmiş bir tablo.
  test: test kümesi
  choice: Her tasarım bir kat sayılınca modellerin çapraz doğrulama hataları. Kazanan yeşil. Teste yalnız kazanan girer; kazanmasında şansın da payı olduğu için orada çoğu zaman daha çok yanılır.
  june_title: "1. gösterim: nisanda sınıf, haziranda balkon"
  april: Nisan
  june: Haziran
  water: su (ml)
  height: boy (cm)
  arrangements: "{{ count }} ayrı kat düzeni"
  balcony: Haziranda balkonda
  june_caption: Üretilmiş saksılar. Model yalnız nisan saksılarından öğreniyor; bütün katlar da onlardan oluşuyor.
  average_title: "2. gösterim: bu kimin hatası?"
  estimated: çapraz doğrulama hatası
  real: gerçek hata
  average_caption: "Her nokta üretilmiş bir sınıf. Bir sınıfın kestirimi kendi modelinin hatasını söyleseydi noktalar kesikli çizgiyi izlerdi. İzlemiyorlar; ama ortalamaları olan turuncu kare çizgiye yakın: kestirim {{ estimated | num(1) }}, gerçek {{ real | num(1) }}."

parts:
  group: '{{ group }} {{ {"design": "kodlu tasarım", "accident": "numaralı kaza", "province": "ili"}[noun] }}'
  both_sides: >-
    {{ t("workshop.parts.group", noun=noun, group=group) }} iki tarafta birden yer aldı: satırları 1'den sayarsak {{ rows[0] }}. satırın katı
    {{ labels[0] }}, {{ rows[1] }}. satırın katı {{ labels[1] }}. Biri sınavdayken öteki modeli eğitiyor.
  changed: >-
    Deneme tablolarımızdan birinde, başka hiçbir şeye dokunmadan, sınavdaki {{ rows | listed }} numaralı
    {% if by is none %}{{ "satırların etiketlerini" if rows | length > 1 else "satırın etiketini" }} tersine çevirdik
    {%- else %}{{ "satırların hedeflerini" if rows | length > 1 else "satırın hedefini" }} {{ by | abs | num }} {{ "artırdık" if by > 0 else "azalttık" }}{% endif %}
  inspector: (Aşağıdaki sayılar, yalnız hangi satırlarla eğitildiğini bildiren bir modelimizden geliyor.)
  cost: >-
    Salt gürültüde kodunun yanlış oranı %{{ (100 * cost) | num(0) }}; doğrusu yaklaşık %{{ figures.book_inside }}.

findings:
  leak_trained_on:
    title: Model kendi sınavıyla eğitiliyor
    message: |
      {{ t("workshop.parts.changed", **facts) }}; {{ row }}. satırın tahmini değişti. Bu satırı sınayan model onunla eğitilmiş, yani cevabı görmüş.
      {% if cost is not none %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Bu turun modeli hangi satırlardan öğrenebilir?
    board: Öğrenme başlamadan önce bir katın satırlarını başka bir sıraya taşıyın. Bu taşımayı kodun hangi satırının yaptığını sorun.
  leak_selection_once: &selection
    title: Sınav etiketleri sütun seçimini etkiliyor
    message: |
      {{ t("workshop.parts.changed", **facts) }}; {{ row }}. satırın sınavında kullanılan sütunlar {{ old | listed }} iken {{ new | listed }} oldu. Sınavdaki bir satırın etiketi, kendi sınavının sütunlarını seçmeye yardım etmemeli.
      {% if cost is not none %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Seçici hangi satırları görmeli, kaç kez çalışmalı?
    board: &coins Herkese altı kez yazı tura attırın; atışları gizli altı etikete en çok uyan öğrenciyi seçin. Sonra o öğrenciyi altı yeni etikette deneyin.
  leak_selection: *selection
  leak_prediction:
    title: Sınav hedefleri tahmini etkiliyor
    message: |
      {{ t("workshop.parts.changed", **facts) }}; aynı sınavdaki {{ row }}. satırın tahmini değişti. Tahmin, sınavın cevapları öğrenilmeden önce hazır olmalı.
      {% if cost is not none %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Sınavdaki hedefler örtülüyken bu kod satırını çalıştırabilir miydin?
    board: &cover Bir katın hedeflerini kâğıtla örtüp o turu baştan sona yapın. Kâğıdı kaldırmayı gerektiren her iş sızmadır.
  leak_escaped:
    title: Zor satır sınavdan kaçıyor
    message: |
      {{ t("workshop.parts.changed", **facts) }}; tahmin alan satırlar değişti. Bir satırın sınava girip girmeyeceğine hedefi karar vermemeli.
      Yeni bir satırı, hedefini bilmeden dışarıda bırakabilir miydin?
    board: *cover
  leak_chosen_on_training:
    title: Kazanan, eğitim satırlarında seçiliyor
    message: |
      Koduna, ancak kendisini eğiten bir satırda sınanırsa yanılan iyi bir model verdik. O satırın hedefini azıcık oynattık ve seçtiğin kazanan değişti. Demek ki modeller kendi eğitim satırlarında sınanıyor; orada hep ezberleyen kazanır.
      Hangi hata her satırı, onu görmemiş bir modelle sınar?
    board: Bir kutuyu, kendisi de tablodayken en yakın tek komşusundan tahmin edin. Hata kaç çıkıyor, bu neyi kanıtlar?
  leak_chosen_on_test:
    title: Kazananı test kümesi seçiyor
    message: |
      Başka hiçbir şeye dokunmadan `y_test` içindeki hedefleri {{ by | abs | num }} {{ "artırdık" if by > 0 else "azalttık" }}; seçtiğin kazanan "{{ old }}" iken "{{ new }}" oldu. Seçime karışan test kümesi artık ölçemez: o testte şansı en çok yaver giden modeli öne çıkarır.
      Test kümesi hâlâ kilitliyken kazananın adını söyleyebilir miydin?
    board: &envelope Test kümesinin hedeflerini bir zarfa koyup kapatın. Zarfı açmadan önce kazananın adını tahtaya yazın ve modeli eğitin.
  leak_trained_on_test:
    title: Kazanan, test kümesiyle eğitiliyor
    message: |
      Başka hiçbir şeye dokunmadan `y_test` içindeki bir hedefi azıcık oynattık; test kümesi için yapılan tahminler değişti. Teste giren model test kümesiyle eğitilmiş.
      "Bütün veri" X ile y demektir. Hangi satırlar dışarıda kalmalı?
    board: *envelope
  leak_best_test_error:
    title: Bildirilen hatayı test kümesi seçiyor
    message: |
      Kaybeden bir model testte iyi sonuç alsın diye `y_test` içindeki hedefleri {{ by | num }} artırdık. Yine aynı kazananı söyledin; ama döndürdüğün hata artık kaybeden modele bağlıydı.
      Teste kaç model girmeli?
    board: *envelope
  intended_leak:
    title: Bilerek yapılan sızma
    message: |
      Bu kod satırı sütunları, sınavdakiler dâhil bütün satırların etiketine bakarak seçiyor. 5000 gürültü sütunundan yüz tanesi bu 50 etikete tesadüfen uyar; üstelik eğitimde ne kadar uyuyorsa sınavda da o kadar uyar.
      Hata bu yüzden yaklaşık %{{ figures.book_before }} çıkıyor; oysa yeni satırlarda her modelin hatası yaklaşık %{{ figures.book_inside }} olur.
  flattered_boxes:
    title: Rastgele katlar neyi gizledi?
    message: |
      Katlarını yüklere değil, tasarımlara bakarak kuruyorsun. Bu katlarla altmış kutunun hatası {{ own | num(1) }}; rastgele katlarla {{ lots | num(1) }} çıkmıştı. Model aynı; ama artık aynı tasarımın başka bir kutusundan kopya çekemiyor.
      İki kat düzenini de, iki gösterimi de grafiklerde (`pytest --page`) görebilirsin.

  group_on_both_sides:
    title: Bir grup iki tarafta birden
    message: |
      {{ t("workshop.parts.both_sides", t=t, **facts) }}
      Bir satırın katını ne belirlemeli: tablodaki yeri mi, grubu mu?
    board: &bundles Kartları her tasarım bir deste olacak biçimde bağlayın; kartları değil, desteleri dağıtın.
  rows_dealt_in_turn:
    title: Grupları değil satırları dağıtıyor
    message: |
      {{ t("workshop.parts.both_sides", t=t, **facts) }}
      Satırlar, gruplarına bakılmadan sırayla dağıtılıyor. Onların yerine neyi dağıtmalısın?
    board: *bundles
  groups_not_adjacent:
    title: Grubun satırlarını yan yana sanıyor
    message: |
      {{ t("workshop.parts.both_sides", t=t, **facts) }}
      Bir grubun satırları ancak yan yanayken aynı katta kalıyor; bu tablo ise sıralı değil. Bir grup yeniden karşına çıkınca aynı katı nasıl alabilir?
    board: Hastaların illerini geliş sırasıyla okuyun; tahtada hangi ilin hangi katta olduğunun listesini tutun.
  empty_fold:
    title: Bir kat boş
    message: |
      {% if empty %}{{ empty | listed }} numaralı {{ "katlar" if empty | length > 1 else "kat" }}{% else %}Bir kat{% endif %} boş: {{ k }} kat istedik, dağıtılacak {{ groups }} grup var, ama satırlar {{ used }} katta toplanmış. Boş katın sınavı olmaz.
      Grupların adı ve büyüklüğü ne olursa olsun, `k` kaç olursa olsun, her kata bir grup düşüyor mu?
    board: 10, 20, 40 ve 70 numaralı kazaları iki kata önce numaralarının 2 ile bölümünden kalana, sonra listedeki sıralarına göre dağıtın.
  fold_for_each_group:
    title: Her gruba ayrı bir kat
    message: Her grup ayrı bir katta; böylece {{ used }} kat oluyor, oysa {{ k }} kat istedik. Birkaç grup aynı katı paylaşabilir.
    board: *bundles
  too_many_folds:
    title: Kat sayısı fazla
    message: "{{ k }} kat istedik, ama satırlar {{ used }} kata dağılmış. Kod `k` değerini kullanıyor mu? Gruplar eşit bölünmeyince artanlar nereye gidiyor?"
    board: *bundles
  label_for_each_group:
    title: Her gruba bir etiket
    message: Cevap, {{ rows }} satırın her biri için bir kat etiketi içeren bir liste olmalı; burada ise her grup için bir etiket var gibi. Her satırın katını, grubuna bakarak bul.
    board: &label_column Tahtadaki tabloya bir sütun ekleyin ve her satırın yanına katını yazın.
  lists_for_labels:
    title: Etiket yerine listeler
    message: Bu kod liste içinde listeler döndürüyor. Cevap, her satır için bir kat etiketi içeren düz bir liste olmalı.
    board: *label_column
  row_without_fold:
    title: Katı olmayan satır
    message: 1'den sayarsak {{ row }}. satırın kat etiketi yok; bu satır hiç sınava girmez. Her gruba bir kat düşüyor mu?
    board: *label_column

  siblings_in_training:
    title: Bir grup iki tarafta birden
    message: |
      {{ t("workshop.parts.group", noun=noun, group=group) }} iki tarafta birden yer aldı: {{ row }}. satırı tahmin eden model, aynı gruptan {{ siblings }} satırla eğitilmişti. {{ t("workshop.parts.inspector") }}
      Bu adımın katları nereden geliyor?
    board: *bundles
  not_k_rounds:
    title: Tur sayısı k değil
    message: |
      {{ k }} kat istedik; {% if rounds %}ama tahminler {{ rounds }} turdan geliyor{% else %}ama bazı turlarda model, sınav katının dışındaki satırların hepsiyle eğitilmiyor{% endif %}. {{ t("workshop.parts.inspector") }}
      Katlar kurulurken hem `groups` hem `k` kullanılıyor mu?
    board: &arguments Aynı fonksiyonu iki farklı argümanla çağırın ve cevapların neden farklı olması gerektiğini sorun.
  rows_unexamined:
    title: Bazı satırlar sınava girmiyor
    message: "Bazı satırların tahmini yok; örneğin: {{ rows | listed }}. Katlarındaki her etiket için bir tur yapılıyor mu?"
    board: &grid Turları ve satırları bir çizelgeye dökün. Her sütunda tam bir sınav olmalı; tahmini de o sütuna yazılır.
  targets_apart:
    title: Satırlarla hedefler birbirinden kopuyor
    message: Modele verilen eğitim satırlarının yanındaki hedefler onlara ait değil. `X` ile `y` aynı maskeden geçmeli ve aynı sırada kalmalı.
    board: Tahtadaki tablonun tek bir sütununu karıştırın, ötekilere dokunmayın. Şimdi hangi hedef kimin?
  not_the_models_predictions:
    title: Modelin tahminleri değil
    message: Bunlar `model` fonksiyonunun bu satırlar için verdiği tahminler değil. Sana verilen modeli, `X` tablosunu değiştirmeden çağır ve söylediğini döndür.
    board: *arguments

  wrong_value:
    title: Yanlış değer
    message: Aşağıdaki örnek için doğru cevap bu değil{{ "" if function == "exam_error" else " (kendi modelimizle denedik)" }}. Kodun "Varacağın sonuç" satırındaki sayıya ulaşıyor mu? Nerede saptığını görmek için her turda ilettiğin değerleri boyutlarıyla birlikte yazdır.
    board: Bir turu tahtada yapın; öğrenciler de aynı ara değerleri yazdırsın.
  labels_assumed: {title: Etiketleri sıfırdan başlıyor sanıyor, message: "Turlar sıfırdan sayılıyor; oysa bu katların etiketleri başka, bu yüzden bazı satırlar hiç sınava girmiyor. `folds` içinde geçen etiketleri dolaş.", board: *grid}
  five_rounds: {title: Hep beş tur, message: "Etiketler ne olursa olsun 0'dan 4'e kadar tur yapılıyor; bazı satırlar hiç sınava girmiyor. Turları `folds` dizisinden al.", board: *grid}
  round_missing: {title: Bir tur eksik, message: "Son kat hiç sınava girmiyor. `range` bitiş değerinden önce durur.", board: *grid}
  one_round_only: {title: Yalnız bir tur sayılıyor, message: "Cevaba yalnız bir tur yansıyor. `return` döngünün içinde mi kalmış, yoksa her tur bir öncekini mi siliyor?", board: *grid}
  predictions_out_of_order: {title: Tahminlerin sırası yanlış, message: "Tahminler satır sırasında değil; her biri başka bir satırın hedefiyle karşılaştırılır. Her tahmini kendi satırının konumuna koy.", board: *grid}
  ignores_folds: {title: Kendi katlarını kuruyor, message: "Bu kod `folds` yerine kendi kurduğu katları kullanıyor; böylece `folds` içinde bir arada tutulan gruplar parçalanır.", board: *arguments}
  ignores_model: {title: Verilen modeli kullanmıyor, message: "`model` olarak ne verilirse verilsin hep `nearest` kullanılıyor. Sana verilen fonksiyonu çağır.", board: *arguments}
  whole_numbers: {title: Tahminler tam sayıya kırpılıyor, message: "Tahminlerin ondalık kısmı kayboluyor. Tam sayılardan oluşan bir dizi, içine konan her şeyi kırpar: bu diziyi nasıl oluşturdun?", board: "Tam sayılardan oluşan bir diziye 12,8 koyup yazdırın."}

  sum_for_mean: {title: Ortalama yerine toplam, message: "Kareler toplanıyor, ama satır sayısına bölünmüyor.", board: &square "Üç satır için farkları, karelerini ve karelerin ortalamasını üç ayrı adımda yazın."}
  not_squared: {title: Hataların karesi alınmıyor, message: "Farkların karesi alınmıyor. İşaretler birbirini götürmesin, büyük hatalar ağır bassın diye her birinin karesini al. Python'da üs, iki yıldızla alınır.", board: *square}
  squares_the_mean: {title: Ortalamanın karesi alınıyor, message: "Önce farkların ortalaması, sonra karesi alınıyor; yüksek ve düşük tahminler birbirini götürüyor. Önce her farkın karesini al.", board: *square}
  root_of_error: {title: Karekök alıyor, message: "En sonda karekök alınıyor. O da işe yarar bir ölçüdür; ama burada hata, karelerin ortalaması demek.", board: *square}
  missing_brackets: {title: Parantezler yanlış yerde, message: "Kare, çıkarma işleminden önce alınıyor. Farkın tamamını paranteze al.", board: *square}
  divides_by_one_less: {title: Bir eksiğine bölüyor, message: "Toplam, satır sayısının bir eksiğine bölünüyor. Burada düz ortalama isteniyor.", board: *square}
  counts_wrong_answers: {title: Yanlış cevapları sayıyor, message: "Bu, tam tutmayan tahminlerin oranı. Etiketler 0 ve 1 iken ortalama kare hatayla aynı çıkar; yük ya da boy için çıkmaz.", board: *square}

  selection_inside: {title: Bu zaten dürüst yol, message: "Seçim her katın içinde yapılıyor; dürüst yol bu, onu 5. adıma sakla. Bu adım yanlış yolu istiyor: bütün satırlarla tek bir seçim.", board: *coins}
  columns_not_used: {title: Seçilen sütunlar kullanılmıyor, message: "Model hâlâ bütün sütunları alıyor. Sana verilen `select` fonksiyonunu çağırıyor musun? İlettiğin tablo, daralan tablo mu?", board: &columns "Bir tablonun üç sütununu, eğitim ve sınav satırları boyunca baştan sona çerçeveye alın."}
  exam_columns_differ: {title: Sınavda başka sütunlar var, message: "Model seçilen sütunlarla eğitiliyor, ama başka sütunlarla sınanıyor. İkisinde de aynı sütunlar, aynı sırayla olmalı.", board: *columns}

  not_a_models_name: {title: Bir modelin adını döndürmeli, message: "Kazanan, adıyla, yani `models` sözlüğünün anahtarlarından biriyle bildirilmeli: burada {{ names | join(' ya da ') }}. Bu kod başka bir şey döndürüyor.", board: &errors_table "Bir sütuna modellerin adlarını, ötekine hatalarını yazın. En küçük hatayı yuvarlak içine alıp yanındaki adı okuyun."}
  not_name_and_error: {title: Bir ad ve bir hata döndürmeli, message: "Cevap, virgülle ayrılmış iki şey olmalı: önce kazananın adı, sonra test kümesindeki hatası.", board: *envelope}
  largest_error_wins: {title: En büyük hata kazanıyor, message: "Hatası en büyük olan model seçiliyor. Hata yanılma demektir; küçüğü iyidir.", board: *errors_table}
  first_name_wins: {title: Hataları değil adları karşılaştırıyor, message: "Alfabede önce gelen ad seçiliyor. `min`, bir sözlüğün değerlerini değil anahtarlarını karşılaştırır.", board: *errors_table}
  last_model_wins: {title: Kararı hatalar vermiyor, message: "Hatalar ne olursa olsun hep ilk ya da hep son model kazanıyor. Her hata kendi modelinden mi geliyor? O ana kadarki en iyisi saklanıyor mu?", board: *errors_table}
  error_for_name: {title: Ad yerine hatayı döndürüyor, message: "En küçük hata döndürülüyor. İstenen, o modelin adı.", board: *errors_table}
  reports_cv_error: {title: Çapraz doğrulama hatasını bildiriyor, message: "Kazanan doğru; ama bu onun çapraz doğrulama hatası. Kazananı o sayı seçtiği için biraz iyimserdir. Test kümesindeki hatayı bildir.", board: *envelope}
  reports_training_error: {title: Eğitim hatasını bildiriyor, message: "Kazanan doğru; ama bu, kendisini eğiten satırlardaki hatası. Test kümesindeki hatayı bildir.", board: *envelope}
  not_refitted: {title: Kazanan yeniden eğitilmiyor, message: "Teste, her biri bir katı görmemiş olan tur modelleri giriyor. Katlar yalnız seçim içindi: kazananı X ve y verisinin tamamıyla bir kez daha eğit.", board: *envelope}
  ignores_the_winner: {title: Teste başka bir model giriyor, message: "Kazananın adı doğru; ama hata başka bir modelin. Bir döngüden kalan model olabilir mi? Kazananı adıyla sözlükten al.", board: *errors_table}
  predictions_for_error: {title: Hata yerine tahminler, message: "Cevabın ikinci parçası tahminlerin kendisi. Tek bir sayı elde etmek için onları `y_test` ile karşılaştır.", board: *envelope}
