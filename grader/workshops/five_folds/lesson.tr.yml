screens:
  - title: Her saksının sırası gelecek
    show: turns
    text: |
      Berk fasulye fidesinin boyunu yatay bir çizgiyle tahmin ediyor, Elçin ise su arttıkça yükselen eğik bir çizgiyle. Tek sınav bu tartışmayı bitiremedi: sınava giren saksılar değişince kazanan da değişti.

      O hâlde on saksıyı iskambil dağıtır gibi A'dan E'ye beş **kata** dağıtalım. Her turda bir kat sınava girer, iki çizgi de geri kalanlarla sıfırdan eğitilir. Böylece hiçbir saksıyı, onu önceden görmüş bir çizgi tahmin etmez.

      Sonunda elimizde saksı başına bir tane, toplam on kare hata değeri olur. Bunların ortalamasına **çapraz doğrulama hatası** diyoruz.

  - title: Aykırı saksılar için bir kural
    show: band
    text: |
      Pencerenin önündeki 7. saksının fidesi {{ pots.height_7 }} santime fırlamış. Ondan öğrenen çizgi yukarı kayar. Bu yüzden sınıf, işe başlamadan bir kuralda anlaşıyor:

      > Boyu, eğitim saksılarının ortancasına {{ pots.limit }} santimden daha uzak olan eğitim saksısı eğitimden çıkarılır.

      **Ortanca**, fideler boy sırasına dizilince ortaya düşen boydur; tek bir dev onu pek oynatamaz. A katı kenardayken ortanca {{ pots.median_a }} olur ve 7. saksı **ayıklanır**.
    guess:
      question: Sonraki turda 7. saksı sınavda. Kural ona ne yapar?
      options: [Yine ayıklar, Hiçbir şey yapmaz, Boyunu sınıra indirir]
      answer: 2
      why: |
        Sınavdaki saksı, daha büyümemiş bir fidenin yerini tutar. Suyunu biliriz; boyu ise zaten tahmin etmeye çalıştığımız şeydir. Boya bakan bir kuralın burada bakacağı bir şey yoktur.

  - title: Beş tur, on kare
    show: rounds
    text: |
      Her tur aynı sırayla ilerler. Bir katı kenara çek, ötekileri ayıkla, kalanlarla iki çizgiyi eğit. Sonra sınavdaki iki saksıyı tahmin et ve her farkın karesini al.

      Yatay çizgi, eğitim saksılarının ortalama boyundan geçer. Eğik çizgi ise **en küçük kareler** çizgisidir: bütün doğrular içinde, eğitim saksılarındaki kare hataların toplamı en küçük olanı.
    guess:
      question: Eğik çizginin toplam hatasının ne kadarı tek başına 7. saksıdan gelir?
      options: [Onda biri kadarı, Üçte biri kadarı, Üçte ikisi kadarı]
      answer: 3
      why: |
        B katının turunda çizgi, {{ pots.height_7 }} santimlik fidenin boyunu {{ pots.prediction_7 }} cm tahmin ediyor. On karenin toplamı {{ pots.all_squares }}; yalnız bu kare {{ pots.square_7 }} tutuyor.

        Çapraz doğrulama hatası eğik çizgide **{{ pots.error_sloped }}**, yatay çizgide {{ pots.error_flat }}. Elçin kazanıyor, üstelik bu kez sonuçta her saksının payı var.

  - title: Berk'in kestirmesi
    show: rule
    text: |
      Berk her turda aynı saksıyı ayıklamaktan sıkıldı. Katlar zaten dağıtıldı. Kuralı, hiçbir kat kenara çekilmeden önce, bütün tabloya bir kez uygulasak olmaz mı?

      Kalan her saksı eski katında durur, turlar da eskisi gibi yapılır. Değişen tek şey adımların sırası.
    guess:
      question: Eğik çizginin {{ pots.error_sloped }} olan hatasına ne olur?
      options: [Aynı kalır, Biraz düşer, Yaklaşık üçte birine düşer, Yükselir]
      answer: 3
      why: |
        Eğik çizginin hatası **{{ pots.leaked_sloped }}**, yatay çizgininki {{ pots.leaked_flat }} oluyor. Oysa öteki dokuz saksının karelerinden biri bile kıpırdamadı.

        Hiçbir tahmin düzelmedi. Yalnızca en zor soru sınav kâğıdından çıkarıldı.

  - title: Bunun adı sızma
    show: window
    text: |
      Boy bizim **hedefimiz**, yani tahmin edeceğimiz sayı. Berk'in kestirmesi bütün saksıların hedefini okudu, kimin sınava gireceğine de buna göre karar verdi. Sınavdaki bir kaydın hedefi kendi sınavını etkiliyorsa buna **sızma** denir.

      Sızma olunca program çökmez, uyarı da vermez. Hata küçülür; senin umduğun da zaten budur.

      Oysa pencere yerinde duruyor. Sınıf yeniden fasulye ektiğinde orada bir fide daha boy atabilir; hangisi olduğu da ancak büyüyünce anlaşılır. Dürüst bir sınavda böyle sürprizlere de yer olmalı.

  - title: Sızma doğru sayıyı da verebilir
    show: nudge
    text: |
      Diyelim ki kodun, olması gerektiği gibi yalnız eğitim saksılarını ayıklıyor, ama ortancayı **on boyun hepsinden** alıyor. Sınırın belirlenmesine sınavdaki saksılar da karışmış oldu.

      Bu tabloda o sızmalı kod yine {{ pots.error_sloped }} verir; yani sonuca bakarak yakalayamayız. Bir deney gerek: A katındaki iki sınav saksısının fidelerini uzatalım, başka hiçbir şeye dokunmayalım.
    guess:
      question: Bu saksılar için hangi kodun tahmini değişir?
      options: [Yalnız sızmalı kodun, Yalnız dürüst kodun, İkisinin de, Hiçbirinin]
      answer: 1
      why: |
        Dürüst kodun, sınavdaki fidenin uzadığından haberi bile olmaz. Sızmalı kodda ise ortanca yükselir, fidesi kısacık olan 3. saksı sınırın dışında kalır ve 1. saksının tahmini {{ pots.prediction_1 }} iken {{ pots.prediction_1_nudged }} olur.

        Değerlendirici senin kodunda da böyle deneyler yapar ve hedefe bakan kod satırını gösterir.

  - title: Katlardan önce ne yapılabilir?
    text: |
      Berk'in kestirmesi **katlardan önce** çalıştı: hiçbir kat kenara çekilmeden, bütün tabloda bir kez. Böyle yapılan her iş sızma değildir. Sorman gereken tek soru şu: **bu adım hedefi okuyor mu?** Okuyorsa eğitimin bir parçasıdır; her turda, o turun eğitim kayıtlarıyla tekrarlanması gerekir.
    guess:
      question: Bunlardan hangisi katlardan önce yapılamaz?
      options:
        - Suyu 170 mililitreyi aşan saksıları çıkarmak
        - Çizgiye en uzak düşen saksıları çıkarmak
        - Mililitreyi litreye çevirmek
      answer: 2
      why: |
        Bir saksının çizgiye uzaklığını bulmak için boyunu bilmen gerekir.

        Yeni bir saksıya ne kadar su verileceği ise baştan bellidir; suya bakan kural sızma sayılmaz. Ama iddianı daraltır: bulduğun hata artık yalnız en çok 170 ml su alan saksılar için geçerlidir.

  - title: Sayıyı nasıl bulduğunu söyle
    text: |
      Sınıf, bilim şenliği için poster hazırlıyor. Eğik çizgi için üç ayrı hata değeri buldular: tek bölmeden {{ splits.even_sloped }}; kestirmeden {{ pots.leaked_sloped }}; beş dürüst turdan {{ pots.error_sloped }}. Üçünün de hesabı doğru.
    guess:
      question: Postere ne yazmalılar?
      options:
        - "{{ splits.even_sloped }}; çünkü en iyi sonuç o"
        - "{{ pots.error_sloped }}; yanına da katları, kuralı ve kuralın nerede uygulandığını"
        - "Yalnızca {{ pots.error_sloped }}; ayrıntılar okuyanın kafasını karıştırır"
      answer: 2
      why: |
        Postere bakan biri, dürüst sayıyı sızmalı sayıdan ayıramaz. Arkasındaki adımları yalnız hesabı yapan bilir; anlatmak da ona düşer.

        Ayıklamayı Mert yapıyor, Doruk da her şeyi baştan hesaplayıp sağlamasını yapıyor. Kestirmenin sonucunu da asıyorlar, ama üstüne “tuzak” yazarak.

  - title: Şimdi sıra sende
    text: |
      Yöntemin tamamını dokuz küçük adımda yazacak, bu arada Berk'in kestirmesini de bile bile deneyeceksin. Üç şeyi aklında tut.

      - **Her saksı bir kez sınava girer**, ne kadar zor olursa olsun.
      - **Hedefi okuyan her iş eğitimdir.** Her turun içinde yapılır ve yalnız o turun eğitim saksılarını görür.
      - **Sayı, nasıl bulunduğuyla birlikte verilir.** Hata birdenbire çok küçülürse sınava kimlerin girdiğine bak.

afterwards:
  screen: 7
  question: Bir kafe, günlük satışını hava sıcaklığından tahmin ediyor. Bunlardan hangisi katlardan önce yapılamaz?
  options:
    - Fahrenhaytı santigrada çevirmek
    - Termometrenin bozuk olduğu günleri çıkarmak
    - Satışı ortancadan çok uzak olan günleri çıkarmak
  answer: 3
  why: |
    Burada hedef satıştır. Hedefi okuyan kural eğitimin parçasıdır; yeri her turun içidir. Katlardan önce uygulanırsa en zor günler hiçbir sınava girmez.

snippets:
  make_folds:
    - title: Bölümden kalan
      text: "`%` bölme işleminin kalanını verir. Sayılar büyürken ne yaptığını izle. Sonra başka bir sayıya bölmeyi dene."
      code: |
        for yumurta in [5, 6, 7, 8, 12, 13]:
            print(yumurta, "yumurta, altılı kutudan artan:", yumurta % 6)
  keep_for_training:
    - title: Bütün diziye bir kerede sor
      text: Bir numpy dizisiyle yaptığın işlem her öğeye uygulanır. Karşılaştırma da öyle; sonuçta çıkan True ve False dizisine **maske** denir.
      code: |
        import numpy as np

        derece = np.array([-7, 2, 0, -1, 12])
        print(derece + 10)
        print(derece > 0)
        print(derece >= 0)
        print(np.abs(derece))  # eksi işaretleri olmadan
    - title: Ortanca ve ortalama
      text: Son fiyatı yüz katına çıkar. İki sayıdan hangisi bunu fark ediyor?
      code: |
        import numpy as np

        fiyatlar = np.array([4, 5, 6, 7, 90])
        print("ortanca:", np.median(fiyatlar))
        print("ortalama:", np.mean(fiyatlar))
  training_set:
    - title: Maskeyle seç
      text: Köşeli paranteze yazılan maske, True olan yerleri tutar. İki sütunu aynı maskeden geçirirsen aynı kaydın değerleri birbirinden kopmaz. Sonuç yeni ve daha kısa bir dizidir. Düz listeyle bu olmaz; onu önce `np.array` ile diziye çevir.
      code: |
        import numpy as np

        adlar = np.array(["Ada", "Can", "Ece", "Efe"])
        boylar = np.array([165, 177, 160, 165])

        maske = boylar != 165  # != "eşit değil" demek
        print(maske)
        print(adlar[maske], boylar[maske])
        print(adlar)  # değişmedi
  fit_sloped:
    - title: İki dizi, öğe öğe
      text: Aynı uzunluktaki dizilerde işlem, karşılıklı öğeler arasında yapılır. `np.sum` diziyi toplayıp tek sayı verir. Kare `** 2` ile alınır; `^` başka bir işlemdir.
      code: |
        import numpy as np

        kilo = np.array([2, 1, 3])
        fiyat = np.array([30, 80, 20])
        print(kilo * fiyat)
        print(np.sum(kilo * fiyat))
        print(np.sum(kilo ** 2), "başka,", np.sum(kilo) ** 2, "başka")
  squared_errors:
    - title: İkiliyi aç
      text: "`=` işaretinin soluna iki ad yazarsan ikili parçalarına ayrılır."
      code: |
        yemek = (12, 45)
        saat, dakika = yemek
        print("saat", saat, "dakika", dakika)
  cross_predict:
    - title: Argüman olarak fonksiyon
      text: Parantezsiz yazılan fonksiyon adı, başka bir fonksiyona verebileceğin bir değerdir. Alan fonksiyon onu kendi koyduğu adla çağırır.
      code: |
        def duyur(notlar, hesapla):
            print("Sonuç:", hesapla(notlar))

        duyur([60, 95, 70], max)  # max() değil, max
        duyur([60, 95, 70], min)
    - title: Maskeyle yaz
      text: "`=` işaretinin solundaki maske, yeni değerlerin nereye yazılacağını söyler. `np.unique` her farklı değeri bir kez listeler."
      code: |
        import numpy as np

        renk = np.array(["mor", "mavi", "mor", "mavi"])
        print(np.unique(renk))

        puan = np.zeros(4)  # dört ondalıklı sayılık yer
        puan[renk == "mor"] = [7.5, 9.0]
        print(puan)
  escaped_pots:
    - title: Maskeden konumlara
      text: "`~` maskeyi tersine çevirir, `np.flatnonzero` ise True olan konumları verir. Konumlar sıfırdan başlar. `~` dizi ister; düz listeyi önce `np.array` ile diziye çevir."
      code: |
        import numpy as np

        geldi = np.array([True, False, True, False])
        print(~geldi)
        print(np.flatnonzero(geldi))
  may_precede_folds:
    - title: Listede var mı?
      text: "`in` True ya da False verir. Listede öğenin tamamını arar; metinde ise bir parçasını bulması yeter."
      code: |
        sepet = ["karadut", "incir"]
        print("incir" in sepet)
        print("dut" in sepet)
        print("dut" in "karadut")
