title: K katlı çapraz doğrulama
summary: On saksıdan 300 fasulyeye. Karıştır, böl ve bir sınıflandırıcının gerçekte ne kadar iyi olduğunu bul.
story: |
  Elinde bilgisayarla üretilmiş 300 fasulye kaydı var. X her fasulyenin uzunluğunu ve genişliğini, y ise sınıfını (0 ya da 1) tutuyor. Tablonun sonuna doğru sınıf 1 sıklaşıyor. Bir sınıflandırıcı bazı kayıtlardan (eğitim kümesi) öğrenir, başka kayıtların (test kümesi) sınıfını tahmin eder. Peki ne kadar başarılı?

  Bunu Şadi Evren Şeker'in makalesindeki gibi ölçeceksin: önce tek bir bölmeyle, sonra sırayla test kümesi olan k parçayla. Hedef, fasulyenin sınıfıdır; bu yüzden sınıflandırıcı bir test kaydının sınıfını asla görmemeli. Kayıtları 0'dan başlayan konumlarıyla anıyoruz.
given:
  chance: Bilgisayarla üretilmiş fasulye kayıtları, deneme yapman için. Fonksiyonlarının içinde bunları değil, argümanları kullan.
  THREE_PARTS: "Makaledeki üç (eğitim, test) bölmesi. np.r_[0:100], 0'dan 99'a kadar olan konumlardır."
  UNEQUAL_PARTS: 7. adım için 200, 80 ve 20 kayıtlık test kümeleri.
  RARE_X: 8. adım için yüz fasulye; yalnız birinin sınıfı 1.
  nearest: Basit bir sınıflandırıcı. Her test kaydına, ona en çok benzeyen eğitim kaydının sınıfını verir.
play: |
  try:
      for seed in (None, 1, 2):
          train, test = hold_out(300, seed)
          print("tek bölme, tohum", seed, split_score(BEAN_X, BEAN_Y, train, test, nearest))
      print("S1, S2, S3:", np.round(fold_scores(BEAN_X, BEAN_Y, THREE_PARTS, nearest), 3))
      for first in range(3):
          turned = start_from(THREE_PARTS, first)
          print("ortalama, first =", first, np.round(cv_score(BEAN_X, BEAN_Y, turned, nearest), 3))
      scores = score_each_k(BEAN_X, BEAN_Y, [3, 10, 300], k_fold_splits, nearest)
      print("k = 3, 10, 300:", np.round(scores, 3))
      scores = fold_scores(BEAN_X, BEAN_Y, UNEQUAL_PARTS, nearest)
      print("ortalama ve toplu:", np.round([np.mean(scores), pooled_score(scores, [200, 80, 20])], 3))
      score = cv_score(RARE_X, RARE_Y, k_fold_splits(100, 10), always_majority)
      print("hep çoğunluk:", np.round(score, 3))
  except NotImplementedError:
      print("Her yeni adımla burada yeni sonuçlar görünecek.")
steps:
  - Üçte birini ayır
  - Tek bölmenin skoru
  - n ve k ne olursa olsun
  - S1, S2, S3 ve ortalamaları
  - Hangi parçadan başlamalı?
  - On kat ve tek kayıtlık katlar
  - Eşit olmayan katlar
  - Yüksek doğruluk yanıltabilir

functions:
  hold_out:
    task: |
      `n` kaydı 66/33 oranında böl: üçte ikisi eğitim, kalanı test kümesi olsun. İki konum listesinden oluşan (eğitim, test) ikilisini döndür. Aşağı da yuvarlayabilirsin, yukarı da.

      Tohum (`seed`) yoksa ilk kayıtlar eğitime girer; varsa kayıtları rastgele seç. Tohum, rastgeleliği sabitleyen bir sayıdır: aynı tohum aynı bölmeyi vermeli. 0 da bir tohumdur.

      Varacağın sonuç: hold_out(300), 0'dan 199'a ve 200'den 299'a kadar olan konumları verir.
    hints:
      - Bütün konumları bir listeye koy ve listeyi ikiye kes. Nereden kesmelisin?
      - "Rastgele bölmek için, kesmeden önce listeye ne yapmalısın? Dikkat: `if` için 0, False demektir; oysa 0 da bir tohumdur."
      - "`np.random.default_rng` ile bir tohumdan kurulan üreteç hep aynı biçimde karıştırır. Keseceğin yeri bulurken önce çarp, sonra `//` ile böl."
  shuffle_together:
    task: |
      Rastgele bölmenin bir yolu da tablonun kendisini karıştırmaktır. Karıştırılmış (X, y) ikilisini döndür; her fasulye kendi sınıfını korusun.

      Aynı tohum aynı sırayı vermeli. Sana verilen dizileri değiştirme.

      Varacağın sonuç: aynı fasulyeler, başka bir sırada.
    hints:
      - Önce ölçüleri, sonra sınıfları karıştırırsan her fasulyeye kimin sınıfı düşer?
      - Tek bir konum listesini karıştır ve ikisi için de onu kullan.
      - Bir numpy dizisine konum listesi verirsen kayıtları o sırayla dizilmiş yeni bir dizi alırsın.
  accuracy:
    task: |
      Doğruluk: doğru tahminlerin oranı, 0 ile 1 arasında bir sayı. İkiden fazla sınıf olabilir.

      Varacağın sonuç: tahminler [0, 1, 1, 0], gerçekler [0, 1, 0, 0] iken 0,75.
    hints:
      - İki listeyi konum konum karşılaştır.
      - Eşit oldukları yerleri say.
      - Örnekteki 0,75 nereden geliyor? Hangi sayı hangisine bölünüyor?
  split_score:
    task: |
      Konumları `train` içinde verilen kayıtlarla eğit, `test` içindeki kayıtlarda ölçtüğün doğruluğu döndür.

      `classify`, nearest gibi bir fonksiyondur: classify(X_train, y_train, X_test) her test kaydı için bir sınıf verir.

      Varacağın sonuç: fasulyelerde hold_out(300) ile {{ figures.s3 | num }}. Birkaç tohum da dene: bölme değişince skor da değişir.
    hints:
      - X ve y içinden kayıt seçince dört parça çıkar. Sınıflandırıcı hangisini asla görmemeli?
      - Bir numpy dizisine konum listesi verirsen o konumlardaki kayıtları alırsın.
      - Sınıflandırıcının hiç görmediği parça cevap anahtarıdır. Fonksiyonlarından hangisi cevapları anahtarla karşılaştırıyor?
  k_fold_splits:
    task: |
      `n` kaydı `k` parçaya ayır; her parça bir kez test kümesi olsun. Konumlardan oluşan k tane (eğitim, test) ikilisi döndür. Eğitim, testin dışındaki bütün kayıtlardır.

      Her kayıt tam olarak bir kez test edilir; parçaların büyüklükleri arasındaki fark en çok 1 olur. Tohum yoksa sırayı bozma: bloklar hâlinde kes ya da sırayla dağıt. Tohum varsa (0 da olsa) önce karıştır. Bu koşullara uyan her bölme doğrudur.

      Varacağın sonuç: k_fold_splits(300, 3) yüzer kayıtlık üç test kümesi verir. k_fold_splits(10, 3) için büyüklükler, herhangi bir sırayla 4, 3 ve 3 olur.
    hints:
      - Kâğıt üstünde on kaydı üç parçaya paylaştır. Artan kayıt nereye gidiyor?
      - Önce tek bir konum listesinden k test kümesini çıkar; tohum varsa listeyi baştan karıştır. Her eğitim kümesi, kendi test kümesinden geriye kalanlardır.
      - "`np.array_split` neredeyse eşit paylar yapar. Elinde bir test kümesi varken, bir kaydın onun eğitim kümesine girip girmediğini nasıl anlarsın?"
  fold_scores:
    task: |
      `splits` içindeki her (eğitim, test) ikilisinin skorunu, aynı sırada bir liste olarak döndür.

      Varacağın sonuç: THREE_PARTS ile S1 = {{ figures.s1 | num }}; S2 = {{ figures.s2 | num }}; S3 = {{ figures.s3 | num }}.
    hints:
      - Fonksiyonlarından hangisi tek bir ikilinin skorunu buluyor?
      - "`for` sözcüğünden sonra iki ad yazarsan her ikili, parçalarına ayrılır."
      - "`classify` argümanını parantezsiz aktar, skorları bir listede topla ve listeyi döngüden sonra döndür."
  cv_score:
    task: |
      Makaledeki yöntem: kat skorlarının ortalaması. Büyüklüğü ne olursa olsun her kat bir kez sayılır.

      Varacağın sonuç: THREE_PARTS ile {{ figures.mean_3 | num }}.
    hints:
      - İşin çoğunu `fold_scores` yaptı.
      - Üç kat için bu, (S1 + S2 + S3) / 3 demektir.
      - Kat sayısı her zaman üç değildir. Listenin uzunluğuna böl.
  start_from:
    task: |
      Makaleye göre hangi parçadan başladığın fark etmiyor. Bunu sına.

      Aynı bölmeleri yeni bir listede döndür: liste `first` konumundan başlasın, sona kadar gitsin, ardından atladıklarını alsın.

      Varacağın sonuç: first=1 iken A, B, C bölmeleri B, C, A olur. Skorlar yer değiştirir, cv_score yine {{ figures.mean_3 | num }} çıkar.
    hints:
      - Bir iskambil destesini kesmeye benziyor.
      - first=1 iken hangi bölmeler kestiğin yerin üstünde, hangileri altında kalır? Dilim, listenin bir parçasını verir.
      - "`+` iki listeyi birleştirip yeni bir liste yapar."
  leave_one_out:
    task: |
      Birini dışarıda bırakma: `n` kayıt için, her test kümesi tek bir kayıt olan (eğitim, test) ikililerini döndür.

      Varacağın sonuç: leave_one_out(3) için test kümeleri [0], [1] ve [2] olur. Fasulyelerin skoru {{ figures.leave_one_out | num }} çıkar; hiçbir karıştırma bunu değiştiremez.
    hints:
      - Her kaydı tek başına test etmek kaç tur sürer?
      - Bu, özel bir k ile yapılan k katlı bölmedir.
      - "`k_fold_splits` fonksiyonunu bir kez çağırman yeter."
  score_each_k:
    task: |
      `ks` içindeki her k için çapraz doğrulama skorunu bul ve bir listede döndür.

      `make_splits`, senin k_fold_splits fonksiyonun gibi bir fonksiyondur: make_splits(n, k), n kaydın bölmelerini verir.

      Varacağın sonuç: parçaları blok blok kestiysen k = 3 için {{ figures.mean_3 | num }}, en yaygın seçim olan k = 10 için {{ figures.mean_10 | num }}. Sırayla dağıtılmış parçalar başka skorlar verir. k = 300 için herkes {{ figures.leave_one_out | num }} bulur; ama bunun için 300 tur eğitim gerekir.
    hints:
      - Her k için ayrı bölmeler gerekir.
      - Sana verilen `make_splits` fonksiyonunu çağır. Ona kayıt sayısı gerek; bunu hangi argümandan öğrenebilirsin?
      - Fonksiyonlarından hangisi bir k'nin bölmelerini tek bir skora çeviriyor?
  pooled_score:
    task: |
      Ortalama almanın ikinci bir yolu var: bütün katların test kayıtlarını bir araya topla, her kayıt bir kez sayılsın. Buna toplu skor diyoruz.

      Her katın skorundan ve test kaydı sayısından, bütün kayıtların ne kadarının doğru bilindiğini hesapla.

      Varacağın sonuç: UNEQUAL_PARTS için büyüklükler 200, 80 ve 20. Skorların ortalaması {{ figures.unequal_mean | num }}, toplu skor ise {{ figures.unequal_pooled | num }} çıkar. Katlar eşitse ikisi aynıdır.
    hints:
      - 20 kayıtlık bir katın skoru 0,75. Kaç kaydı doğru bilmiş?
      - Bu sayıyı her kat için bul ve hepsini topla.
      - Oran, parçanın bütüne bölümüdür. Burada bütün, kat sayısı mı?
  always_majority:
    task: |
      Fasulyeler hakkında hiçbir şey öğrenmeyen bir sınıflandırıcı: `X_test` içindeki her kayda, `y_train` içinde en sık görülen sınıfı ver. Eşitlik varsa herhangi birini seçebilirsin.

      Varacağın sonuç: 100 kaydının 99'u aynı sınıfta olan RARE_X ve RARE_Y tablosunda, on katla {{ figures.useless | num }}.
    hints:
      - "`X_train` hiç gerekmiyor; `X_test` dizisinin de yalnız uzunluğu gerekiyor."
      - Her sınıfın kaç kez geçtiğini say. Sınıflar her zaman 0 ve 1 değildir.
      - Cevap bir sınıftır; o sınıfın sayısı ya da sayılar arasındaki konumu değil. Bu cevabı kaç kez vermelisin?

written:
  accuracy_question:
    title: "%99 doğru, ama işe yaramaz"
    question: always_majority 100 fasulyenin 99'unu doğru biliyor. Neden yine de işe yaramıyor? Doğruluğun yanında başka neyi sorardın?
    model: Fasulyeye hiç bakmadan sınıf 0 diyor; bu yüzden sınıfı 1 olan tek fasulyeyi kaçırıyor. %99 yalnızca sınıf 0'ın ne kadar yaygın olduğunu gösteriyor. Nadir fasulyelerin kaçını bulduğunu sorardım.
    rubric:
      - "Puanın yarısı: nadir sınıfı hiç bulamadığını ya da skorun yalnızca yaygın sınıfın oranı olduğunu söylüyor."
      - "Puanın yarısı: nadir sınıftaki başarıyı soruyor ya da bir modeli bu taban skorla karşılaştırmayı öneriyor."
