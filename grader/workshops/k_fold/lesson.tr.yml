screens:
  - title: Bu hangi tür fasulye?
    show: beans
    text: |
      Şimdiye kadar hedefimiz bir sayıydı. Bu kez bir **sınıf**: buradaki 300 fasulyenin her biri ya 0 ya 1 türünden. Hangisi olduğunu uzunluğuna ve genişliğine bakarak bilmek istiyoruz.

      Böyle bir işi yapan modele **sınıflandırıcı** denir. Bizimki, eğitimde gördükleri içinden en benzer fasulyeyi bulup onun sınıfını söylüyor.

      Skoru **doğruluk**, yani doğru cevapların oranı. Bu kez büyük olan iyi. Şadi Evren Şeker'in bir makalesini izleyeceğiz; onun gibi biz de sınava **test kümesi** diyeceğiz.

  - title: Üçte birini sakla
    show: hold_out
    text: |
      En basit yol, verinin bir kısmını **ayırmaktır**: kayıtların üçte ikisiyle eğitir, kalanların hepsiyle test edersin. Makalede bunun adı 66/33 bölmesi. Tabloyu olduğu gibi kesebilir ya da test kayıtlarını kurayla seçebilirsin.

      Yüz test fasulyesi, kulağa beş saksıdan çok daha güvenilir geliyor.
    guess:
      question: Birkaç kez kura çek. En iyi ve en kötü doğruluk arasında ne kadar fark olur?
      options: [Hiç fark olmaz, "Yaklaşık 0,01", "Yaklaşık 0,10"]
      answer: 3
      why: |
        Sınıflandırıcı hep aynı, ama bizim kuralarda doğruluk {{ beans.drawn_worst }} ile {{ beans.drawn_best }} arasında değişiyor. Veri çoğalınca şansın payı azalır, yine de sıfırlanmaz.

        Sırayı bozmadan kesince yalnızca {{ beans.in_order }} çıktı. Bu tabloda aşağı indikçe sınıf 1 sıklaşıyor; son kayıtlar ilk kayıtlara benzemiyor. Bir tablonun sırası çoğu zaman rastlantı değildir.

  - title: Üç parça, sırayla
    show: parts
    text: |
      Bir **k** sayısı belirle ve bütün tabloyu, olabildiğince eşit k parçaya kes. k = 3 olursa her parçaya 100 fasulye düşer.

      Her parça bir kez test kümesi olur; o sırada ötekiler yepyeni bir sınıflandırıcı eğitir. Böylece üç skor çıkar: S1, S2 ve S3. **K katlı çapraz doğrulamanın** sonucu bunların ortalamasıdır:

      > (S1 + S2 + S3) / 3 = {{ beans.mean_3 }}
    guess:
      question: İşe son parçadan başlarsak ne olur?
      options: [Sonuç yükselir, Sonuç değişmez, Sonuç düşer]
      answer: 2
      why: |
        Sonuç aynı kalır. Hiçbir tur öncekini hatırlamaz; aynı üç skoru başka bir sırayla bulursun. Toplarken de sıra fark etmez.

  - title: k'yi değiştir
    show: change_k
    text: |
      Saksılarda beş kat vardı, fasulyelerde üç. k'yi sen seçersin: en az 2, en çok kayıt sayısı kadar.

      k büyüdükçe her turda eğitime daha çok fasulye kalır. Öte yandan tur sayısı artar, test kümeleri de küçülür.
    guess:
      question: k büyüdükçe tek tek katların skorlarına ne olur?
      options: [Birbirine yaklaşırlar, Birbirinden uzaklaşırlar, Hepsi yükselir]
      answer: 2
      why: |
        Küçük bir test kümesinde şansın payı büyüktür; skorlar bu yüzden dağılır. Ortalamaları ise pek oynamaz: k = 3 için {{ beans.mean_3 }}; k = 10 için {{ beans.mean_10 }}; k = 300 için {{ beans.leave_one_out }}.

        Her kata tek bir kayıt koymanın adı **birini dışarıda bırakma**. Burada k = 10'a göre otuz misli tur yapıp hemen hemen aynı sonuca varıyor. Genellikle k = 10 seçilir.

  - title: Ortalama almanın iki yolu
    text: |
      Kayıtlar her zaman eşit bölünmez. İşte aynı fasulyelerle uç bir örnek.

      | Kat | Test kaydı | Doğruluk |
      |:--|--:|--:|
      | 1 | {{ beans.unequal_size_1 }} | {{ beans.unequal_score_1 }} |
      | 2 | {{ beans.unequal_size_2 }} | {{ beans.unequal_score_2 }} |
      | 3 | {{ beans.unequal_size_3 }} | {{ beans.unequal_score_3 }} |

      Üç skorun ortalaması {{ beans.unequal_mean }}.
    guess:
      question: Peki 300 fasulyenin içinde doğru bilinenlerin oranı?
      options: [Bundan küçük, Tam bu kadar, Bundan büyük]
      answer: 1
      why: |
        Oran {{ beans.unequal_pooled }}. Skorların ortalamasında her katın bir oyu vardır. **Toplu skorda** ise her kaydın bir oyu olur; büyük ve zayıf olan kat ağır basar. Saksılarda böyle yapmıştık.

        Katlar eşitse iki yol aynı sonucu verir. Değilse hangisini kullandığını yaz.

  - title: Skor göz boyayabilir
    show: rare
    text: |
      Çapraz doğrulama bir skoru kararlı kılar. Ama o skorun, bakman gereken skor olduğunu garanti edemez.

      Bu çuvaldaki yüz fasulyeden yalnız birinin sınıfı 1 ve aradığımız tam da o. Tembel bir sınıflandırıcı düşün: fasulyeye hiç bakmıyor, eğitimde en sık gördüğü sınıf neyse hep onu söylüyor.
    guess:
      question: On katlı çapraz doğrulamada doğruluğu kaç çıkar?
      options: ["0,01", "0,50", "{{ beans.useless }}"]
      answer: 3
      why: |
        Doğruluğu {{ beans.useless }} çıkar; üstelik sızma yok, katlar da adil. Bir skora hayran olmadan önce, hiçbir şey öğrenmemiş bir modelin kaç alacağına bak.

  - title: Şimdi her n ve her k için
    text: |
      Sekiz adımda, her tabloyla ve her sınıflandırıcıyla çalışan bir çapraz doğrulama yazacaksın.

      - **Her kayıt tam bir kez test edilir** ve test edildiği turda eğitimde bulunmaz.
      - **k bir denge işidir.** Kat sayısı arttıkça eğitime daha çok kayıt kalır, ama iş de artar.
      - **Nasıl bulduğunu da yaz**: hangi skor, kaç kat, karıştırdın mı, ortalamayı nasıl aldın.

afterwards:
  screen: 6
  question: Bir fabrikada her 100 ampulden 2'si bozuk çıkıyor. Ampulleri ayıran bir modelin beş katlı çapraz doğrulamadaki doğruluğu 0,98. Bu model bozuk ampullerin ne kadarını yakalıyor?
  options:
    - Belki hiçbirini
    - En az yarısını
    - Yaklaşık yüzde 98'ini
  answer: 1
  why: |
    Her ampule “sağlam” diyen bir model de 100 ampulün 98'ini doğru bilir. Sınıflardan biri nadirse skoru, hep yaygın sınıfı söyleyen modelin skoruyla karşılaştır.

snippets:
  hold_out:
    - title: Dilimler ve tam sayılar
      text: "`[a:b]` dilimi `a` konumundan başlar, `b` konumundan hemen önce biter. Birini yazmazsan o yönde sonuna kadar gider. Konumlar tam sayı olmalıdır; bu yüzden `//` ile böl. `//` kalanı atar; onun için önce çarp, en son böl."
      code: |
        harfler = ["a", "b", "c", "d", "e", "f", "g"]
        print(harfler[1:4])
        print(harfler[:2], harfler[5:])
        print(7 / 2, 7 // 2)
        print(7 * 5 // 2, "başka,", 7 // 2 * 5, "başka")
    - title: Tekrarlanabilen şans
      text: Aynı **tohumla** kurulan üreteç her seferinde aynı biçimde karıştırır. Tohum `None` olursa sonuç her çalıştırmada değişir. Tohumun 0 olmasıyla hiç verilmemesini ayırt etmek için `is None` diye sor.
      code: |
        import numpy as np

        kartlar = ["A", "K", "Q", "J"]
        for tohum in [0, 0, 5]:
            kura = np.random.default_rng(tohum)
            print(tohum, kura.permutation(kartlar))

        tohum = 0
        print(not tohum, tohum is None)
  shuffle_together:
    - title: Tablonun kayıtları
      text: Tablo, her satırı bir kayıt olan bir dizidir. Ona bir konum listesi verirsen o kayıtlardan, o sırayla yeni bir tablo alırsın.
      code: |
        import numpy as np

        goller = np.array([[1, 0], [2, 2], [0, 3]])
        print(len(goller), "kayıt")
        print(goller[[2, 0]])
  accuracy:
    - title: True, 1 sayılır
      text: Bir diziyi karşılaştırınca her öğe için True ya da False çıkar; bunları toplayabilirsin. Düz listeler ise bütün olarak karşılaştırılır; bu yüzden listeyi önce `np.array` ile diziye çevir.
      code: |
        import numpy as np

        zarlar = np.array([6, 2, 6, 3])
        print(zarlar == 6)
        print(np.sum(zarlar == 6))
        print([6, 2] == [6, 5])
  split_score:
    - title: Argüman olarak fonksiyon
      text: Parantezsiz yazılan fonksiyon adı, başka bir fonksiyona verebileceğin bir değerdir. Alan fonksiyonun, onun nasıl çalıştığını bilmesi gerekmez; ne vereceğini bilmesi yeter.
      code: |
        def selamla(ad, yaz):
            return "Merhaba " + yaz(ad)

        print(selamla("doruk", str.upper))
        print(selamla("doruk", str.title))
  k_fold_splits:
    - title: Neredeyse eşit paylar
      text: "`np.array_split` elindekileri olabildiğince eşit paylaştırır. Pay sayısını değiştirip dene."
      code: |
        import numpy as np

        lokumlar = ["a", "b", "c", "d", "e", "f", "g"]
        for pay in np.array_split(lokumlar, 3):
            print(len(pay), pay)
    - title: Tek satırda liste
      text: "**Liste kurma ifadesi** (list comprehension), liste dolduran bir döngüyü yazmanın kısa yoludur. `if` kısmı olmasa da olur."
      code: |
        gerekenler = ["su", "güneş", "toprak", "hava"]
        print([ad for ad in gerekenler if len(ad) > 4])
        print([(ad, len(ad)) for ad in gerekenler])
  start_from:
    - title: Listeleri birleştir
      text: "`+` iki listeden yeni bir liste yapar; eskilere dokunmaz."
      code: |
        sabah = ["matematik", "resim"]
        sonra = ["müzik"]
        print(sabah + sonra)
        print(sabah)
  pooled_score:
    - title: İki liste yan yana
      text: "`zip` iki listeyi birlikte gezer; her seferinde bir ikili verir."
      code: |
        meyveler = ["incir", "erik"]
        kilolar = [2, 5]
        for meyve, kilo in zip(meyveler, kilolar):
            print(kilo, "kilo", meyve)
  always_majority:
    - title: Say, bul, tekrarla
      text: "Üç küçük araç. Dikkat: `np.argmax` en büyük değerin kendisini değil, konumunu verir."
      code: |
        import numpy as np

        print(np.unique(list("ananas"), return_counts=True))
        print(np.argmax([18, 31, 24]))
        print(["ha"] * 3)
