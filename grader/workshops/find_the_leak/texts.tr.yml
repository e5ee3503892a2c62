title: Sızmayı bul
summary: Sekiz çalışma, sekiz iddia. Hangisine inanırsın? Sonra doğruyu ortaya çıkaran deneyi kendin kur.
story: |
  Zeynep Hanım'ın sınıfı projelerini bitirdi. İlk sekiz adımın her biri bir çalışma: bitmiş bir kod ve sahibinin iddia ettiği hata. Bazıları dürüst. Ötekiler, modelin kullanılacağı gün henüz bilinemeyecek bir şeye bakıyor.

  Her biriyle üç iş yapacaksın. Karar ver: iddiaya inanıyorsan `# tahmin` satırına evet, inanmıyorsan hayır yaz ve hayırın yanına suçlu kod satırının harfini ekle. Yanılırsan puan kaybetmezsin; kontroller sen kararını yazınca başlar. Çalıştır: `try_study(seed_packets)` önce iddia edilen hatayı, sonra boyları örtülmüş yeni bitkilerdeki hatayı verir. Onar: sızma varsa onu ortadan kaldır, ama yöntemin geri kalanını ve def satırını koru. Çalışma dürüstse olduğu gibi bırak.

  X girdi tablosudur; y her kaydın boyunu (cm), folds ise katını tutar. Hepsi birer numpy dizisidir. Model bir fonksiyondur: model(X_train, y_train, X_new), X_new tablosunun her kaydı için bir tahmin döndürür. Her çalışma, her kayıt için bir tahmin döndürür; hatası, farkların karelerinin ortalamasıdır.

  Öğrenciler de verileri de uydurmadır. Çalışmaların çağırdığı yardımcı fonksiyonlar hazır kodun içinde; onlara dokunma.
given:
  rounds: Her kat için, o turun eğitim kayıtlarının ve sınav kayıtlarının konumları.
  run_rounds: Çapraz doğrulama. Her kaydı, öteki katların kayıtlarıyla eğitilen model tahmin eder.
  packet_means: |
    `packet` ile `y` dizilerinden her paketin ortalama boyunu öğrenir ve `wanted` içindeki her paketin ortalamasını bulur.

    Tek sütunlu bir tablo döndürür; `wanted` içindeki her değer için bir kayıt vardır. Hiç görmediği pakete `y` dizisinin ortalamasını verir.
  best_model: "`models` içindeki her modeli bu kayıtlarda çapraz doğrular ve hatası en küçük olanı döndürür."
  straight: Bir model. Verilere en uygun doğruyu bulur; her sütunun ayrı bir eğimi vardır.
  nearest: Bir model. En çok benzeyen `count` tane eğitim kaydının ortalama boyunu tahmin olarak verir.
  two_nearest: İki komşuya soran bir model.
  one_column: Yalnız bir sütuna bakan bir `nearest` modeli yapar.
  chance: -1 ile 1 arasında rastgele sayılardan bir tablo. Aynı tohum (seed) her bilgisayarda aynı sayıları verir; nasıl çalıştığını anlaman gerekmiyor.
  case_file: Bu addaki çalışmanın argümanları. Tohum (seed) 0 ise çalışma sahibinin tablosunu, başka bir sayıysa yeni bitkiler verir.
  covered_misses: Sınav kayıtlarının boyları ve sırıkları ötekilerin ortalamasıyla örtülünce, çalışmanın bu kayıtlarda ne kadar yanıldığı.
  try_study: Önce çalışmanın iddia ettiği hatayı, sonra her sınavın boyları örtülüyken yeni bitkilerdeki hatasını döndürür.
play: |
  for study in (seed_packets, halfway):  # Kararını yazdığın çalışmaları buraya ekle.
      claimed, real = try_study(study)
      print(study.__name__, "iddia:", claimed, "yeni bitkilerde:", real)


  def mert_predicts(X, y, folds):
      return more_pots(X, y, folds, nearest)


  try:
      pots = case_file("more_pots")
      print("9. adımdaki deneyin 3. adım için sonucu:", looks_at_target(mert_predicts, pots["X"], pots["y"], pots["folds"]))
  except NotImplementedError:
      print("9. adımı yazınca burada 3. adım üzerinde denenecek.")
farewell: |
  Baştan beri senin kodunu kontrol eden deneyi kendin kurdun. Bu deney, sınavın hedeflerine bakıldığını yakalar. Öteki sızmaları bulmak için her girdide ve her eğitim kaydında şunu sor: modelin kullanılacağı gün bu elimde olur muydu?
steps:
  - Berk'in tohum paketleri
  - Elçin orta yolu buluyor
  - Mert'in fazladan saksıları
  - Doruk'un üç ölçümü
  - Elçin'in günlüğü
  - Berk'in karekökleri
  - Mert'in sırıkları
  - Doruk sekiz modelden seçiyor
  - Deneyi kur

functions:
  seed_packets:
    task: |
      Berk, yalnız tohum paketine bakarak hatayı {{ figures.seed_packets | num }} bulduğunu söylüyor.

      `packet` her saksının paket numarasını tutar. Numara bitki hakkında bir şey söylemez; bu yüzden Berk onun yerine o paketin saksılarının ortalama boyunu koyuyor. Modele bu ortalamaları veriyor. Bir turda, aynı paketin bütün saksıları aynı ortalamayı alıyor.
    hints:
      - Hangi kod satırları `y` dizisini okuyor? Her biri kimlerin boyunu okuyor?
      - Bir pakette yalnız iki saksı var. Ortalamanın ne kadarı sınavdaki saksının kendi boyu?
      - Boylardan öğrenilen her şey her turda yeniden öğrenilmeli. Hangi kayıtlardan?
  halfway:
    task: |
      Elçin hatayı {{ figures.halfway | num }} bulduğunu söylüyor.

      Modeline pek güvenmiyor; bu yüzden her tahmini, modelin tahmini ile eğitim saksılarının ortalama boyunun tam ortası. Zaman kazanmak için boyları yalnız bir kez topluyor.
    hints:
      - Bütün boyları okuyan bir kod satırı, yakından bakmak için bir nedendir. Ama henüz sızma demek değildir.
      - Boyları 10, 20 ve 30 olan üç saksı al. Sonuncunun sınava girdiği tur için ortalamayı hesapla.
      - Şimdi son saksıyı 100 cm uzat ve yeniden hesapla. Bu saksı için yapılan tahmin değişti mi?
  more_pots:
    task: |
      Mert hatayı {{ figures.more_pots | num }} bulduğunu söylüyor.

      Otuz saksı az geldiği için her birinin bir kopyasını çıkarıyor: girdileri biraz daha büyük, boyu aynı. Yöntemi, modeli her turda hem saksılarla hem kopyalarla eğitmek. Yalnız gerçek saksıların tahminleri döndürülüyor.
    hints:
      - Bir saksıyı ve kopyasını izle. Hangi katlara düşüyorlar?
      - Bir saksı sınavdayken kopyası modele ne söyler?
      - Kopyalar kalabilir. Saksısı sınavdayken kopya nerede olmalı?
  three_visits:
    task: |
      Doruk, modelinin hiç görmediği bitkiler için hatayı {{ figures.three_visits | num }} bulduğunu söylüyor.

      Büyümesini tamamlamış on bitkinin yapraklarını ve boyunu üçer kez ölçtü. `plant` her kaydın bitki numarasını tutar (numaralar 1'den başlar); başka tablolarda ölçüm sayısı ve sırası farklı olabilir. Katları kendisi kuruyor; kaç kat olursa olsun, adil bir sınav veren her düzen doğrudur.
    hints:
      - Büyümesi bitmiş bir bitki iki ölçüm arasında ne kadar değişir?
      - İlk bitkinin üç kaydının katlarını yaz. Bunlardan biri sınavdayken model neyi görmüş oluyor?
      - Argümanlardan biri hiç kullanılmıyor. Hangi kayıtlar bir arada durmalı?
  diary:
    task: |
      Elçin, fasulyesinin boyunu her sabah ölçmeden önce tahmin ediyor ve hatayı {{ figures.diary | num }} bulduğunu söylüyor.

      Günlüğünde her gün için sırayla bir kayıt var; X günün numarasını tutar. İlk beş gün için tahmin yapılmaz. Sonraki her günün kendi modeli vardır; bu model, Elçin'in o sabaha kadar bilebileceği her şeyle eğitilir.
    hints:
      - Hiçbir günü, o günü görmüş bir model tahmin etmiyor. İleriye dönük bir tahmin için bu yeter mi?
      - 10. günün sabahında günlüğün hangi sayfaları yazılmış olur?
      - Eğitim günlerini tek bir karşılaştırma seçiyor. Hangi günleri içeri alıyor?
  square_roots:
    task: |
      Berk hatayı {{ figures.square_roots | num }} bulduğunu söylüyor.

      Bir doğrunun, boyların kareköklerine daha iyi uyabileceğini okumuş. Bu yüzden katlara ayırmadan önce bütün karekökleri alıyor, çapraz doğrulamayı köklerle yapıyor, sonra santimetreye dönmek için tahminlerin karesini alıyor.
    hints:
      - Bir kod satırı, daha katlar ayrılmadan bütün boyları okuyor. Onlardan bir şey öğreniyor mu?
      - Bir saksının boyu değişince kimlerin karekökü değişir?
      - O saksının kökünü turlarda izle. Saksının sınava girdiği turda model bu kökü alıyor mu?
  stakes:
    task: |
      Mert, bir fasulyenin ne kadar uzayacağını ekim gününde tahmin ediyor ve hatayı {{ figures.stakes | num }} bulduğunu söylüyor.

      Sınıf defterindeki bütün sütunları kullanıyor: planlanan su, saksının durduğu yerin kaç saat ışık aldığı ve büyümüş bitkiyi tutsun diye kesilen sırığın uzunluğu.
    hints:
      - Sınavdaki saksıların boyları hiç okunmuyor. Onları içeri başka bir şey taşıyor olabilir mi?
      - Sütunları deftere yazıldıkları sıraya diz. Ekim günü bu sıranın neresinde?
      - Mert'in o gün elinde olan bütün girdileri tut, başkasını alma.
  best_of_eight:
    task: |
      Doruk, bir toprak testine bakarak hatayı {{ figures.best_of_eight | num }} bulduğunu söylüyor.

      Test her saksı için sekiz sayı veriyor; `models` listesinde her sayı için bir model var. Yöntemi, seçimi `best_model` fonksiyonuna yaptırmak ve kazananla tahmin etmek. Kendisi kat kurmuyor: her kayıt `folds` içindeki etiketini koruyor.
    hints:
      - Kazanan hangi boylara bakılarak seçiliyor, hangi boylarla sınava giriyor?
      - Seçmek de bir tür öğrenmedir. Öğrenmenin yeri neresi?
      - Her turun kazananı başka olabilir. Eğitim kayıtlarının da katları var; seçim için onlar kullanılabilir.
  looks_at_target:
    task: |
      `predict` kendi sınavının hedeflerine bakıyorsa True, dürüstse False döndür.

      predict(X, y, folds), her kayıt için bir tahmin içeren bir dizi döndürür; aynı argümanlara hep aynı cevabı verir. Kodunu okuyamazsın, deney yapmalısın. Her sızma, bir katın hedefleri yukarı ya da aşağı doğru çok (örneğin 1000 kadar) değiştirilince ortaya çıkar: aynı kattaki bir tahmin en az 0,1 değişir ya da NaN (eksik) olur. Dürüst bir tahmin hiç değişmez ve hiç NaN olmaz. Sızma yalnız bir katta ya da yalnız bir yönde görünebilir.

      Sana verilen `y` dizisini değiştirme.
    hints:
      - Dürüst bir sınav, kendi hedeflerinin ne olduğunu fark edemez. Bu sınavın fark edip etmediğini anlamak için neleri karşılaştırırsın?
      - Değiştirdiğin kat öteki turlarda modeli eğitir; her şey dürüst olsa da onların tahminleri değişir. Hangi kayıtları karşılaştırabilirsin?
      - Bir şey bulamayan tek bir deney pek bir şey kanıtlamaz. Kaç kat, kaç yön var?
      - NaN ile yapılan her karşılaştırma False verir; tek istisna "eşit değil" sorusudur. Senin testin hangisini soruyor?

written:
  closing_question:
    title: Deneyin göremediği
    question: Kurduğun deney bir katın hedeflerini değiştiriyor, başka hiçbir şeye dokunmuyor. Bu deney Mert'in sırıklı çalışmasına dürüst derdi. Neden? Bu tür bir sızmayı bulmak için hangi soruyu sorarsın?
    model: Sırıklı çalışma sınavdaki saksının boyunu hiç okumuyor; boy içeri sırıkla giriyor, deney ise sırıklara dokunmuyor. Her girdi için, tahmin yapılacağı anda bilinip bilinmediğini sorarım.
    rubric:
      - "Puanın yarısı: cevap, deneyin değiştirmediği bir girdiyle içeri giriyor."
      - "Puanın yarısı: her girdinin ne zaman ölçüldüğünü ya da tahmin anında bilinip bilinmediğini soruyor."
