title: Sahada
summary: Yanlış bir sayıyı üç ayrı yoldan kusursuz göster; hiçbirine kanmamayı öğren.
story: |
  Çapraz doğrulama, yanlış olduğu hâlde kusursuz görünen bir sayı verebilir. Bunu üç ayrı yoldan kendin göreceksin; sonra da onu asıl işinde, seçim yapmakta kullanacaksın.

  Birincisi, aynı gruba ait kayıtlar. Aynur Hanım'ın on iki tasarımdan beşer tane, toplam altmış karton kutusu var; bir kutunun ne kadar yük taşıyacağını tahmin etmek istiyor. Müşterileri ise hiç üretmediği tasarımlarla gelecek. İkincisi, hiçbir kat kenara çekilmeden önce hedefe bakan bir adım. Üçüncüsü, değişen dünya: en sonda çalıştırıp okuyacağın iki gösterim var.

  Bundan sonra X girdi tablosudur, her satırı bir kayıttır; y ise her kaydın hedefini tutar. Model bir fonksiyondur: model(X_train, y_train, X_new) eğitim kayıtlarından öğrenir ve X_new tablosunun her kaydı için bir tahmin döndürür. X, y, folds ve groups birer numpy dizisidir.

  Buradaki bütün veriler bilgisayarla üretildi. Adımlarda adı geçen tablolar ve yardımcı fonksiyonlar hazır kodun içinde.
given:
  chance: -1 ile 1 arasında rastgele sayılardan bir tablo. Aynı tohum (seed) her bilgisayarda aynı sayıları verir; nasıl çalıştığını anlaman gerekmiyor.
  folds_by_lot: Her kaydın katı, grubuna bakılmadan kurayla belirlenir.
  nearest: Bir model. Her yeni kayıt için, ona en çok benzeyen `count` eğitim kaydının hedeflerinin ortalamasını tahmin olarak verir.
  MODELS: Aralarından seçim yapılacak dört model. Adları kaç komşuya baktıklarını söyler (bir, beş, on beş, elli).
  best_columns: Bir seçici. X tablosunda y ile korelasyonu en yüksek 100 sütunun konumlarını döndürür.
  make_boxes: "Her tasarımdan beş kutu: uzunlukları ve yükseklikleri (cm), taşıdıkları yük (kg) ve tasarım numaraları."
  BOX_X: Altmış kutu ve onlar için rastgele katlar.
  TEST_X: "Test kümesi: başka sekiz tasarımdan kırk kutu. 7. adıma kadar kilitli kalır."
  noise_errors: |
    `method` yönteminin (leaky_predict ya da honest_predict) salt gürültüden oluşan tablolardaki hatası.

    Her tabloda yarısının etiketi 0, yarısınınki 1 olan 50 kayıt ve etiketle hiç ilgisi olmayan 5000 sütun var. Etiketler 0 ve 1 olunca hata, yanlış cevapların oranıdır: 0,5 yazı tura atmak demektir.
  make_pots: "Fasulye saksıları: su (haftada ml) ve boy (cm). Haziranda sıcak balkonda aynı suyla fidelerin boyu farklı olur."
  june_demo: |
    1. gösterim: nisanda sınıfta eğitilen model haziranda balkonda kullanılıyor. 2. adımı yazmış olmalısın.

    Önce on beş ayrı kat düzeninin çapraz doğrulama hatalarını, sonra hazirandaki gerçek hatayı döndürür.
  average_demo: |
    2. gösterim: bu kimin hatası? 2. adımı yazmış olmalısın.

    Her sınıf otuz saksıda kendi fasulyelerini yetiştirir ve kendi modelini eğitir. Önce her sınıfın çapraz doğrulama hatasını, sonra her sınıfın 500 yeni saksıdaki gerçek hatasını döndürür.
play: |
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
farewell: |
  Atölye, birer sorusu olan iki gösterimle bitiyor. Adımlardan sonraki deneme kodu ikisinin de sonuçlarını yazdırır.
  Şimdi sıra kendi projende. Aynı deneyleri ona da uygulayabilirsin: denetim, sınav kayıtlarının hedeflerini değiştirir, kodunu yeniden çalıştırır ve bir tahmin değişirse buna yol açan kod satırını gösterir. Önce düşün: kodunun neresi, veri bölünmeden önce hedefe bakıyor? Sonra Beş Kat'ın kurulu olduğu bir bilgisayarda (öğretmenine sor) şu komutu kendi not defterinin ya da Python dosyanın adıyla çalıştır; dosyada bir şey değiştirmen gerekmez:
      beskat audit proje.ipynb --lang tr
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
      Kayıtları `k` kata öyle dağıt ki aynı grubun kayıtları hep aynı katta olsun.

      `groups` her kaydın grubunu tutar: kutunun tasarımı, kaydın geldiği kaza, hastanın ili. Gruplar sayı da olabilir metin de; büyüklükleri ve sıraları belli değil, ama en az `k` grup var. Her kayıt için 0 ile k - 1 arasında bir kat etiketi döndür. Hiçbir grup iki katta olamaz, hiçbir kat boş kalamaz. Bunu sağlayan her dağıtım doğrudur.

      Varacağın sonuç: Van, Kars, Van, Muş, Kars ve k = 2 için doğru cevaplardan biri 0, 1, 0, 0, 1.
    hints:
      - Kayıtları dağıtma. Onların yerine neyi dağıtmalısın?
      - Önce birbirinden farklı grupları listele ve her birine bir kat ver. Kayıtlara ondan sonra geç.
      - Her grubun katını bir sözlükte tutabilirsin. Gruplar katlardan çoksa, son kattan sonra dağıtmaya nereden devam edersin?
  cross_predict:
    task: |
      Herhangi bir model için çapraz doğrulama: her kaydı, kendi katının sınava girdiği turda tahmin et ve tahminleri kayıt sırasıyla döndür.

      Her turda model(X_train, y_train, X_new) çağrısını yap. Burada ayıklama kuralı yok. Turları `folds` içindeki etiketlerden al: sayıları değişebilir, sıfırdan başlamaları da gerekmez.

      Varacağın sonuç: BOX_X, BOX_Y, BOX_LOTS ve nearest ile ilk kutunun tahmini {{ figures.first_box | num }}.
    hints:
      - Model her turda üç şey ister. Her biri hangi kayıtlardan gelir?
      - Her kaydın tahmini için yer ayır, sonra `folds` içinde geçen etiketleri dolaş. Bir True/False maskesi sınav kayıtlarını işaretler; `~` maskeyi tersine çevirir.
      - Model yalnız bir katın kayıtları için cevap verir. Bu cevaplar o kayıtların kendi yerlerine nasıl döner?
  exam_error:
    task: |
      Bütün kayıtların kare hatalarının ortalamasını tek bir sayı olarak döndür.

      Varacağın sonuç: kutuların yukarıdaki tahminleri için hata {{ figures.boxes_by_lot | num }} çıkar. Buna bakılırsa model çok iyi.
    hints:
      - Her kaydın bir gerçek hedefi, bir de tahmini var. Aralarındaki farkla başla.
      - Önce her kayıtta farkın karesini al, ortalamayı sonra al.
      - numpy ile bir diziyi ötekinden çıkarıp sonucun karesini döngü kurmadan alabilirsin.
  predict_new_groups:
    task: |
      Her kaydı, müşterinin getirdiği yeni bir tasarımmış gibi tahmin et: eğitimde kendi grubundan hiçbir kayıt olmasın.

      Grupları bir arada tutan `k` kat kur ve 2. adımdaki gibi her kaydın tahminini döndür. Dikkat: 2. adımda yazdığın fonksiyon, katları dizi olarak bekliyor olabilir.

      Varacağın sonuç: BOX_DESIGN, k = 5 ve nearest ile hata yaklaşık {{ figures.boxes_by_design | num }} çıkar. Senin katların başka bir sayı verebilir; ama rastgele katların hatasından ({{ figures.boxes_by_lot | num }}) çok daha büyük çıkacak.
    hints:
      - Bu işin iki parçasını da yazdın bile.
      - Fonksiyonlarından biri gruplardan kat, öteki katlardan tahmin üretiyor.
      - İlkine `k` değerini de ver. İlki liste döndürüyor, ikincisi dizi istiyorsa `np.array` ile çevir.
  leaky_predict:
    task: |
      Bile bile yanlış yol. 5000 sütun varken umut verenleri en baştan seçmek cazip gelir.

      select(X, y) tutulacak sütunların konumlarını döndürür. Bu fonksiyonu bütün kayıtlarla bir kez çağır. Sonra yalnız o sütunları kullanarak 2. adımın tahminlerini döndür.

      Varacağın sonuç: noise_errors(leaky_predict) ortalaması {{ figures.noise_before | num }}. Öğrenilecek hiçbir şeyi olmayan veride neredeyse hatasız!
    hints:
      - Seçici, hiçbir kat kenara çekilmeden önce bütün tabloyu görür.
      - Sana sütun konumları verir. İleteceğin tabloda kayıtların hepsi, sütunların ise yalnız seçilenleri olacak.
      - Bir tablonun köşeli parantezinde tek başına iki nokta (`:`) "hepsi" demektir. Daralan tabloyu fonksiyonlarından hangisi devralabilir?
  honest_predict:
    task: |
      Aynı iş, aynı seçici, aynı model; ama sınavdaki hiçbir kaydın hedefi kendi sınavını etkilemeyecek. `select` nerede çalışsın, neyi görsün, sen karar ver.

      Her kaydın tahminini kayıt sırasıyla döndür.

      Varacağın sonuç: noise_errors(honest_predict) ortalaması {{ figures.noise_inside | num }}. Yazı tura atmaktan farksız; gerçek durum da bu.
    hints:
      - Sütun seçimi hedeflere bakar, demek ki eğitimin bir parçasıdır. Eğitim hangi kayıtları görebilir?
      - Eğitim kayıtları turdan tura değişir. Tek bir sütun seçimi bütün turlara yeter mi?
      - Sınavdaki bir kaydı seç ve kendi turu boyunca hedefinin izini sür. Onu gören bir fonksiyon var mı? Peki model, sütunları farklı olan kayıtları karşılaştırabilir mi?
  choose_model:
    task: |
      Çapraz doğrulamanın asıl işi: çapraz doğrulama hatası en küçük olan modelin adını döndür.

      `models`, MODELS gibi, anahtarları adlar, değerleri modeller olan bir sözlüktür. Hepsi için aynı katları kullan.

      Varacağın sonuç: katlar BOX_DESIGN olunca, yani her tasarım bir kat sayılınca, "fifteen" kazanır; hatası {{ figures.chosen_error | num }} çıkar. BOX_LOTS ile hangisi kazanıyor?
    hints:
      - 2. adım tek bir modelin hatasını verir. Sana her modelin hatası gerek.
      - Bir döngü, sözlüğün anahtarlarını ve değerlerini birlikte dolaşabilir.
      - Cevap bir hata değeri değil, bir addır. Bir modelden ötekine geçerken neleri aklında tutmalısın?
  final_exam:
    task: |
      Modeli çapraz doğrulamayla seç, kazananı X ve y verisinin tamamıyla yeniden eğit, test kümesini ancak ondan sonra aç.

      İki şey döndür: kazananın adı ve X_test ile y_test üzerindeki hatası. Test kümesi bir kez ölçmek içindir; ne seçime ne eğitime karışabilir.

      Varacağın sonuç: katlar BOX_DESIGN iken TEST_X ve TEST_Y ile kazanan "fifteen", hata {{ figures.test_error | num }}.
    hints:
      - Sırayla üç iş yapılıyor. `y_test` bunların hangisinde gerekli?
      - 6. adım yalnız bir ad verir. O adın modelini nerede bulabilirsin?
      - Turlar bitti; artık hiçbir katı kenara çekmen gerekmiyor. Kazanan hangi kayıtlardan öğrenecek, hangilerini tahmin edecek?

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
    question: Hazır koddaki june_demo fonksiyonunu oku, çalıştır ve grafiğine bak. Hiçbir kat düzeninde hata {{ figures.april_worst | num }} değerini geçmiyor; haziranda ise {{ figures.june_error | num }} çıkıyor. Daha akıllıca kurulmuş katlar bizi uyarabilir miydi? Uyaramazsa ne uyarırdı?
    model: Uyaramazdı. Bütün katlar nisan saksılarından oluşuyor; nasıl dizilirse dizilsin sınav da eğitim de aynı sınıftan geliyor. Balkondaki hatayı ancak haziranda balkonda ya da benzer koşullarda yetişmiş saksılar ölçebilir.
    rubric:
      - "Puanın yarısı: bütün katlar nisan koşullarından geldiği için hiçbirinin uyaramayacağını söylüyor."
      - "Puanın yarısı: modelin kullanılacağı koşullardan veri gerektiğini söylüyor."
  average_question:
    title: Bu kimin hatası?
    question: Hazır koddaki average_demo fonksiyonunu oku, çalıştır ve grafiğine bak. Bir sınıfın çapraz doğrulama hatası bir başkasınınkinin yarısı kadar. O sınıfın modeli daha mı iyi? Bu sayı neyi kestiriyor?
    model: Öyle olmayabilir. Kestirimi düşük çıkan sınıfların gerçek hatası ötekilerden düşük değil; sınav saksılarında şansları yaver gitmiş. Ama kestirimlerin ortalaması gerçek hataların ortalamasına yakın. Çapraz doğrulama tek bir sınıfın modelini değil, bu yöntemin bu kadar veriyle ortalamada ne kadar yanıldığını kestirir.
    rubric:
      - "Puanın yarısı: bir sınıfın kestiriminin kendi modelinin gerçek hatası hakkında pek az şey söylediğini belirtiyor."
      - "Puanın yarısı: kestirilenin, yöntemin bu büyüklükte verideki ortalama hatası olduğunu söylüyor."
