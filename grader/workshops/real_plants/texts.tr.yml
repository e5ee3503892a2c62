title: Gerçek bitkiler
summary: Boşluklarıyla birlikte gerçek ölçümleri al; hangi modelin kazanmayı hak ettiğini bul.
story: |
  Botanikçi Edgar Anderson üç türden 150 süsen (iris) çiçeğini ölçtü (1935); tabloyu Ronald Fisher yayımladı (1936). Sen, çiçeğin öteki üç ölçümünden taç yaprağının genişliğini tahmin edeceksin. Onların tablosu eksiksizdir: gerçek tabloların çoğunda boşluk olduğu için {{ figures.gaps }} değeri biz sildik.

  6. adımda, Hawaii'deki Mauna Loa'da havada ölçülen karbondioksiti kullanacaksın; bu gazın miktarı her yaz, bitkiler büyürken azalır (Keeling ve Whorf, 2004).

  X girdi tablosudur, her çiçek bir kayıttır; y ise her kaydın hedefini tutar. Model bir fonksiyondur: model(X_train, y_train, X_new) eğitim kayıtlarından öğrenir ve X_new tablosunun her kaydı için bir tahmin döndürür. Hata, farkların karelerinin ortalamasıdır. Adımda başka türlü söylenmedikçe, birden çok değer tutan argümanlar numpy dizisidir. Sen liste de dizi de döndürebilirsin.

  Adımlarda adı geçen tablolar ve yardımcı fonksiyonlar hazır kodun içinde.
given:
  IRIS: Her çiçeğin çanak yaprak uzunluğu, çanak yaprak genişliği, taç yaprak uzunluğu ve taç yaprak genişliği (mm). Anderson (1935) ölçtü, Fisher (1936) yayımladı; scikit-learn'den alındı.
  IRIS_X: Girdiler (bizim açtığımız boşluklarla) ve hedef, yani taç yaprağın genişliği.
  IRIS_TEXT: Girdilerin, bir hesap tablosu programının kaydedeceği hâli.
  RARE_Y: Türlerden biri nadir olacak biçimde seçilmiş yüz çiçeğin türleri ve o türü hiç söylemeyen tahminler.
  CO2: Mauna Loa'da karbondioksit (ppm, milyonda parça); 1992'den 2001'e her yıl bir satırda. Keeling ve Whorf'un (2004) haftalık ölçümlerinin aylık ortalamalarıdır; statsmodels'tan alındı.
  deal: Kayıtları karıştırıp k kata dağıtır. Her kaydın katını döndürür.
  IRIS_DEALS: Süsenlerin yirmi ayrı dağıtımı. Son adımdan önceki adımlarda yalnızca ilki kullanılır.
  smooth: |
    Bir model yapar; örneğin smooth(5). Model, eğitim hedeflerinin ortalamasını tahmin olarak verir; benzer kayıtların ağırlığı daha büyüktür.

    Esneklik 1 iken birçok kaydın sözü geçer; 10 iken neredeyse yalnızca en benzer olanın. Girdiler boşluksuz ve ölçeklenmiş olmalıdır.
  forecast_error: Bildiği en yakın ayı kopyalayan bir modelin, bu (eğitim, test) ikilileriyle CO2 verisindeki hatası.
play: |
  try:
      print("İlk üç çiçek:", read_table(IRIS_TEXT)[:3], sep="\n")
      for level in range(1, 11):
          errors = two_errors(IRIS_X, IRIS_Y, IRIS_FOLDS, smooth(level))
          print("Esneklik", level, "eğitim ve sınav hatası:", np.round(errors, 2))
      print("Beş virginica çiçeğinin katları:", stratified_folds(RARE_Y, 5)[95:])
      print("Virginica için duyarlılık:", recall(RARE_Y, RARE_GUESSES, "virginica"))
      print("Öngörü hatası:", round(forecast_error(forward_splits(120, 5)), 1))
      for rival in (6, 10):
          leads = np.array(lead_per_deal(IRIS_X, IRIS_Y, IRIS_DEALS, smooth(5), smooth(rival)))
          print("5 ile", rival, "arasındaki fark:", leads.mean().round(2), more_than_luck(leads))
  except NotImplementedError:
      print("Adımları yazdıkça burada daha çok şey görünecek.")
steps:
  - Boşluklu bir tabloyu oku
  - Doldur ve ölçekle
  - Hazırlığı katların içinde yap
  - Aşırı uyumu bul
  - Nadir bir sınıf
  - Zamanda ileriye
  - Şanstan fazlası mı?

functions:
  read_table:
    task: |
      Bir tablonun metnini sayılara çevir: her veri satırı için bir kaydı olan bir tablo döndür.

      `text` tek bir metindir. İlk satırında sütunların adları var: onu alma. Öteki her satırda, her sütun için bir hücre bulunur; hücreler virgülle ayrılır. Hücre ya boştur ya da bir sayıdır; sayı ondalıklı da olabilir (noktayla yazılır). Boş hücre bir boşluktur ve np.nan olur. Son satır, satır sonu karakteriyle bitebilir de bitmeyebilir de. En az iki kayıt ve iki sütun vardır.

      Varacağın sonuç: IRIS_TEXT, üçer sayılık 150 kayıt verir; içinde {{ figures.gaps }} boşluk vardır. İkinci kayıt [49, nan, 14] olur.
    hints:
      - İki kez böl. Satırları birbirinden ne ayırıyor, bir satırın hücrelerini ne ayırıyor?
      - Bölündükten sonra da hücre hâlâ metindir. `float` metni sayıya çevirir, ama boş metinde hata verip durur.
      - Böldüğün satırları yazdır. İlki veri mi? Ya sonuncusu?
  fill_gaps:
    task: |
      `X` tablosunun bir kopyasını döndür; her boşluğun (NaN) yerinde, `X_train` tablosunda aynı sütunun ortalaması olsun.

      `X_train` aynı sütunlardan oluşur; onda da boşluk olabilir: var olan değerlerin ortalamasını al. İki argüman da olduğu gibi kalsın.

      Varacağın sonuç: X_train tablosunun bir sütunu 2, nan, 6 ise X tablosunun o sütunundaki her boşluk 4 olur.
    hints:
      - Tablolardan biri öğretir, öteki doldurulur. Hangisi hangisi?
      - Her sütun için bir ortalama gerek. Sıradan ortalama ilk boşlukta NaN olur; `np.nanmean` ise boşlukları atlar.
      - NaN hiçbir şeye, kendisine bile eşit değildir; bu yüzden `==` onu bulamaz. `np.isnan` bulur.
  scale:
    task: |
      Sütunları aynı ölçeğe getir ki büyük sayılı bir sütun ötekileri bastırmasın.

      `X` tablosundaki her değerden, `X_train` tablosunda aynı sütunun ortalamasını çıkar. Sonra o sütunun `X_train` tablosundaki standart sapmasına (np.std ne veriyorsa) böl. Yeni bir tablo döndür; iki argüman da olduğu gibi kalsın. İkisinde de boşluk yoktur ve hiçbir standart sapma 0 değildir.

      Varacağın sonuç: X_train tablosunun bir sütunu 2, 6 ise ortalaması 4, standart sapması 2 olur. X tablosunun o sütunundaki 10 da 3 olur.
    hints:
      - Her sütun için iki sayı öğrenilir. İkisi de hangi tablodan gelir?
      - "`axis=0` yazarsan numpy her sütunu ayrı ayrı hesaplar."
      - Python önce bölme, sonra çıkarma işlemini yapar. İstediğin sıra bu mu?
  prepared_predict:
    task: |
      Hazırlığı katların içinde yaparak çapraz doğrulama yap. Her kaydın, kendi katının sınava girdiği turdaki tahminini kayıt sırasıyla döndür.

      `folds` her kaydın kat etiketini tutar. Etiket sayısı değişebilir; etiketler 0'dan başlamayabilir. Her turda önce hem eğitim hem sınav kayıtlarının boşluklarını o turun eğitim kayıtlarına göre doldur. Sonra ikisini de doldurulmuş eğitim kayıtlarına göre ölçekle. Ardından `model` fonksiyonunu çağır. Yalnızca girdiler hazırlanır; y olduğu gibi kalır.

      Varacağın sonuç: IRIS_X, IRIS_Y, IRIS_FOLDS ve smooth(5) ile ilk çiçeğin tahmini {{ figures.first_flower | num }} olur.
    hints:
      - Bildiğin döngüyle başla; `folds` içinde geçen her etiket için bir tur olsun. Hazırlık döngünün içine girer.
      - 2. adımda yazdığın iki fonksiyon da değiştirilecek bir tablo ile öğrenilecek bir tablo alır. Bir turda hangi kayıtlardan öğrenilebilir?
      - Doldurulmuş kayıtlarla ölçeklenmiş kayıtlara ayrı adlar ver. Sınav kayıtları, zaten ölçeklenmiş eğitim kayıtlarından ne öğrenirdi?
  two_errors:
    task: |
      `model` için iki ortalama kare hata döndür: önce eğitim hatası, sonra sınav hatası.

      Eğitim hatasında kat yoktur. Bütün tabloyu, tamamından öğrenerek önce doldur, sonra ölçekle. Modeli bütün kayıtlarla eğit ve aynı kayıtları tahmin ettir.

      Sınav hatası, 3. adımdaki tahminlerin hatasıdır; bütün kayıtlar üzerinden tek bir ortalamadır.

      Varacağın sonuç: IRIS_X, IRIS_Y ve IRIS_FOLDS ile smooth(5) için {{ figures.training_best | num }} ve {{ figures.exam_best | num }}; smooth(10) için {{ figures.training_wildest | num }} ve {{ figures.exam_wildest | num }}.
    hints:
      - İki ayrı tahmin dizisi gerek. Sonra ikisi de aynı hedeflerle karşılaştırılır.
      - Eğitim hatasında, öğreten tablo ile değiştirilen tablo aynı tablodur.
      - 3. adım hazırlığını her turda kendisi yapar. Ona hangi tablo verilmeli?
  pick_flexibility:
    task: |
      Yeni çiçeklerde kullanacağın esneklik düzeyini döndür.

      Üç argüman da aynı uzunlukta birer listedir: denenen düzeyler (sıralı olmayabilir), her düzeyin eğitim hatası ve sınav hatası. Eşitlik yoktur. Üçüne birden ihtiyacın olmayabilir.

      Varacağın sonuç: süsenlerde kullanılacak düzey 5 olur.
    hints:
      - İki hatadan hangisi, modelin görmediği çiçeklerde ölçüldü?
      - En iyi hatanın listede nerede durduğunu bul. `np.argmin` bir konum verir.
      - Konum ile düzey aynı şey değildir. Düzeyler 2, 4 ve 8 de olabilir.
  stratified_folds:
    task: |
      Kayıtları, her sınıf eşit paylaşılacak biçimde `k` kata ayır. Her kayıt için 0 ile k - 1 arasında bir kat etiketi döndür.

      `y` her kaydın sınıfını tutar; sınıflar sayı ya da metin olabilir ve herhangi bir sırada gelebilir. Her sınıfta, katlara düşen kayıt sayıları arasındaki fark en çok bir olabilir. Hiçbir kat boş kalamaz. En az `k` kayıt vardır, ama bir sınıfın, hatta bütün sınıfların kayıt sayısı `k` değerinden az olabilir. Bu koşullara uyan her cevap doğrudur.

      Varacağın sonuç: RARE_Y ve k = 5 ile her kata beş virginica çiçeğinden biri düşer. a, b, a, b ve k = 3 için doğru cevaplardan biri: 0, 2, 1, 0.
    hints:
      - Kupa, karo, maça, sinek diye sıralanmış bir iskambil destesini dağıttığını düşün.
      - Sınıfları birer birer ele al ve o sınıfın kayıtlarını sırayla katlara dağıt. Her etiket kendi kaydının yerine yazılmalı.
      - Her sınıf yeniden ilk kattan başlarsa küçük sınıflar son kata hiç ulaşamaz. Sıradaki sınıf nereden başlayabilir?
  recall:
    task: |
      Duyarlılık (recall): gerçek sınıfı `kind` olan kayıtların ne kadarı `kind` diye tahmin edilmiş? 0 ile 1 arasında bir sayı döndür.

      `y` gerçek sınıfları, `predicted` tahminleri tutar. Bu türden en az bir kayıt vardır.

      Varacağın sonuç: RARE_GUESSES, RARE_Y içindeki 100 çiçeğin 95'ini doğru bilir; yine de "virginica" için duyarlılığı 0 olur.
    hints:
      - Burada kayıtların çoğunun önemi yok. Hangilerinin var?
      - Gerçekten bu türden olan kayıtları say. Sonra bunların kaçının bulunduğunu say.
      - Başka sınıftan bir kayıtta verilen yanlış alarm, bu iki sayının hiçbirini değiştirmez.
  forward_splits:
    task: |
      Öngörü için katlar. `n` kayıt, kayıt 0'dan kayıt n - 1'e doğru zaman sırasındadır; n, k'den büyüktür.

      `k` tane (eğitim, test) ikilisinden oluşan bir liste döndür. Her parça kayıt konumlarını listeler; hiçbiri boş olamaz. Her test, art arda gelen kayıtlardan oluşan bir bloktur. Bloklar aralarında boşluk kalmadan ve üst üste binmeden birbirini izler; sonuncusu son kayıtta biter. Her ikilide, test bloğundan önceki bütün kayıtlar eğitime girer; başka hiçbir kayıt girmez. Blokların büyüklüğü sana kalmış.

      Varacağın sonuç: n = 6 ve k = 2 için doğru cevaplardan biri: [([0, 1], [2, 3]), ([0, 1, 2, 3], [4, 5])]. CO2 verisinde, yirmişer aylık bloklarla forecast_error(forward_splits(120, 5)) sonucu {{ figures.forecast_forward | num }} olur; karıştırılmış katlar ise hatayı {{ figures.forecast_shuffled | num }} gösterir.
    hints:
      - Kayıtları yan yana çiz. En baştaki kayıtlar hiç test edilebilir mi?
      - İlk kayıtlar yalnızca eğitime girer; yani parça sayısı test sayısından bir fazladır.
      - 11 kayıt ve 3 testle elle dene. Son testin son kayıtta bitmesi için artan kayıtları hangi parça alır?
  lead_per_deal:
    task: |
      İki modeli tekrar tekrar karşılaştır. `first` modelinin her dağıtımda ne kadar önde olduğunu, dağıtımların sırasıyla döndür.

      `deals` bir listedir; her elemanı bir `folds` dizisidir. Bir dağıtımda iki model de aynı katları kullanır. Fark, `second` modelinin sınav hatası eksi `first` modelinin sınav hatasıdır; hatalar 4. adımdaki gibidir. Yani `first` daha iyiyse fark sıfırdan büyüktür.

      Varacağın sonuç: IRIS_X, IRIS_Y ve IRIS_DEALS ile smooth(5), smooth(10) modelinden ortalama {{ figures.lead_clear | num }} öndedir; smooth(6) modelinden ise yalnızca {{ figures.lead_close | num }}.
    hints:
      - 4. adım, bir modeli bir dağıtımda zaten ölçüyor.
      - Sana iki hata veriyor. Bir yarışa hangisi hakemlik edebilir?
      - İşareti bir örnekle sına. Birinci modelin hatası 3, ikincininki 5 ise kim, ne kadar önde?
  more_than_luck:
    task: |
      Birinci modelin üstünlüğü, dağıtımdaki şansla açıklanamayacak kadar büyük mü? True ya da False döndür.

      `leads`, bu modelin her dağıtımda ne kadar önde olduğunu tutar. Pratik kuralımız: bunların ortalaması, standart sapmalarının (np.std ne veriyorsa) iki katından büyükse True. Geride kalan model False alır.

      Varacağın sonuç: smooth(5) için smooth(10) karşısında True, smooth(6) karşısında False.
    hints:
      - Bir sayı farkın genelde ne kadar olduğunu söyler. Bir başkası, dağıtımdan dağıtıma ne kadar değiştiğini.
      - "Bu ikisini `np.mean` ve `np.std` verir."
      - Bir karşılaştırma zaten True ya da False verir. İki sayıdan hangisi ikiyle çarpılır?

written:
  closing_question:
    title: Berk'in en iyi modeli
    question: Berk, "Esneklik 10 iken süsenlerdeki hata yalnızca {{ figures.training_wildest | num }}; demek ki en iyi model bu" diyor. Berk'in verdiği sayıda sorun ne? Bir modelin ötekini yendiğine inanmak için ne görmek isterdin?
    model: Berk'in verdiği sayı eğitim hatası. Model o çiçekleri neredeyse ezberlemiş; görmediği çiçeklerde hatası {{ figures.exam_wildest | num }}, yani esneklik 5 iken olduğundan kötü. İki modelin aynı katlardaki sınav hatalarını birçok dağıtımda görmek isterdim. Aradaki fark da dağıtımdan dağıtıma gösterdiği değişime göre büyük olmalı.
    rubric:
      - "Puanın yarısı: bu, modeli eğiten kayıtlardaki hatadır ve model aşırı uyum gösterir; önemli olan sınav hatasıdır."
      - "Puanın yarısı: tekrarlanan dağıtımlardaki sınav hatalarını ya da dağıtımdaki şansla açıklanamayacak kadar büyük bir farkı istiyor."
