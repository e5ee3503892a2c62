screens:
  - title: On saksı, bir tartışma
    show: shelf
    text: |
      Aylardan nisan. Bir sınıf dört haftadır fasulye yetiştiriyor. Elçin hangi saksıya ne kadar su verildiğini not etmiş; bu sabah da fideler ölçüldü.

      Yalnız suyuna bakarak bir fidenin boyunu bilebilir misin? Önceden bildiğin şeye, yani suya **girdi** denir. Tahmin etmek istediğin şeye, yani boya da **hedef**.

      Berk'e sorarsan boyun suyla hiç ilgisi yok. Elçin ise ilgisi olduğundan emin.

  - title: İki görüş, iki çizgi
    show: lines
    text: |
      Saksıları grafiğe yerleştirince her görüş bir çizgiye dönüşür.

      Su fark etmiyorsa yapabileceğin en iyi şey, hangi saksı sorulursa sorulsun ortalamayı söylemektir. Berk'in **yatay çizgisi** budur. Elçin'in **eğik çizgisi** ise fazladan her mililitre için boya biraz daha ekler.

      Bunlar gibi tahmin üreten her tarife **model** denir. Modeli eldeki saksılara uydurmanın adı da **eğitim**.
    guess:
      question: İki çizgi de bu on saksıyla eğitildi. Onları yine bu on saksıda yarıştırmak adil olur mu?
      options: ["Olur, ikisi de aynı saksıları gördü", "Olmaz, eğik çizgi kayırılır", "Olmaz, yatay çizgi kayırılır"]
      answer: 2
      why: |
        Eğik çizgi saksılara doğru dilediği gibi yatabilir. Bu yüzden, suyun hiç etkisi olmasa bile, o saksılarda asla geride kalmaz. Cevaplarını önceden gördüğün bir sınava girmek gibi.

        Adil bir sınav için çizgilerin hiç görmediği saksılar gerekir.

  - title: Yarısı eğitime, yarısı sınava
    show: misses
    text: |
      Öğretmenleri Zeynep Hanım, saksıların bir kısmını saklamalarını istiyor. **Bölmeyi** Mert yapıyor: çift numaralılar çizgileri eğitecek, tek numaralılar **sınava** girecek.

      Sınavdaki her saksıda gerçek boydan tahmini çıkar, farkın karesini al. 2 santim yanılmanın cezası 4, 10 santim yanılmanınki 100 olur. Bu karelerin ortalaması çizginin **ortalama kare hatasıdır**; kısaca hata diyeceğiz.

      Hatası küçük olan kazanır. Berk {{ splits.odd_flat }}, Elçin {{ splits.odd_sloped }}: kazanan Elçin.

  - title: Doruk ikna olmadı
    show: swap
    text: |
      Doruk'a göre tek numaralı saksıların hiçbir ayrıcalığı yok. Pekâlâ onlar eğitime, çift numaralılar sınava girebilirdi.

      Sınav gerçekten hangi çizginin daha iyi olduğunu ölçüyorsa bunun bir önemi olmamalı.
    guess:
      question: İki yarının yerini değiştir. Şimdi kim kazanır?
      options: [Berk, "Elçin, aşağı yukarı aynı farkla", "Elçin, çok daha büyük farkla"]
      answer: 1
      why: |
        Çift numaralılar sınava girince Berk öne geçiyor: onun hatası {{ splits.even_flat }}, Elçin'inki {{ splits.even_sloped }}. Üstelik iki hata da eskisinin onda birinden küçük.

        Bu arada hiçbir fide uzamadı. Yalnız bölme değişti.
      explore: Saksıları teker teker taşımaya devam et. Hataları en çok hangisi oynatıyor?

  - title: Pencerenin önündeki fide
    show: window
    text: |
      7. saksının suyu sıradan: haftada {{ pots.water_7 }} ml. Fidesi ise {{ pots.height_7 }} santim; ötekilerin en uzunu {{ pots.next_tallest }} santimde kalmış. Nedeni tabloda yazmıyor: bu saksının yeri pencerenin önü.

      İki çizginin de pencereden haberi yok. 7. saksı sınava girince ikisinin de kare hatası öyle büyük çıkıyor ki öteki dört saksının etkisi kalmıyor. Çift numaralılar ise birbirine çok benziyor; bu kolay sınavda ortalamayı yenmek zor.
    guess:
      question: Öyleyse sınıf 7. saksıyı tablodan silmeli mi?
      options: ["Evet, yanlış ölçülmüş", "Evet, ötekilere benzemiyor", "Hayır, aynısı yine olabilir"]
      answer: 3
      why: |
        Cetvel yanılmadı, pencere de bir yere gitmiyor. Yeni fidelerden bazıları yine orada duracak. Böyle bir saksıyı dışarıda bırakan sınav, çizgilerin tutamayacağı bir söz vermiş olur.

  - title: Kazananı kim seçti?
    show: splits
    text: |
      İki bölme, iki ayrı kazanan çıkardı. Peki sonucu ne belirledi: fideler mi, yoksa Mert'in onları nasıl ayırdığı mı?

      Bilgisayarla bunu öğrenebiliriz. On saksıdan beşi sınava {{ splits.splits }} farklı biçimde seçilebilir; bu sınavların hepsini yapalım.
    guess:
      question: Mert'in bölmesinde eğik çizginin hatası {{ splits.odd_sloped }} çıkmıştı. Bütün bölmelerde hangi aralıkta değişir?
      options: [Kabaca 20 ile 40 arasında, Kabaca 10 ile 60 arasında, 1 dolayından 150'nin üstüne kadar]
      answer: 3
      why: |
        Yaklaşık {{ splits.split_best }} ile {{ splits.split_worst }} arasında. Elçin {{ splits.split_wins_sloped }} sınavı, Berk {{ splits.split_wins_flat }} sınavı kazanıyor.

        Mert'in sonucu bu piyangonun biletlerinden yalnızca biriydi. Saksı bu kadar azken tek bir sınav bölme hakkında çok, su hakkında az şey söyler.

  - title: Her saksı sınava girsin
    show: turns
    text: |
      Sorun, sınava girecekleri seçmekten çıktı. Öyleyse seçmeyelim.

      Saksıları ikişer ikişer ayır; bu beş grubun her birine **kat** denir. Beş tur yap. Her turda bir kat sınava girsin, öteki sekiz saksı iki çizgiyi yeniden eğitsin. Sonunda on karenin ortalamasını al.

      İşte **çapraz doğrulama** budur. Artık 7. saksı da herkes gibi tam bir kez sayılıyor. Üstelik tek bir fasulye daha ekmeden, her çizgi beş yerine sekiz saksıdan öğreniyor.

  - title: Bu daha mı kararlı?
    show: pairings
    text: |
      Hangi saksının hangisiyle eşleşeceğini yine birinin seçmesi gerekiyor; bunun da {{ splits.pairings }} yolu var. Belki şans yalnızca yer değiştirdi.

      O hâlde yine hepsini deneyelim.
    guess:
      question: Tek bölmelerle kıyaslayınca hataların aralığı ne kadar geniş olur?
      options: [Onda birinden de dar, Yarısı kadar, Aynı genişlikte]
      answer: 1
      why: |
        Hiçbir saksı eğitimden çıkarılmazsa hata {{ splits.pairing_best_no_rule }} ile {{ splits.pairing_worst_no_rule }} arasında kalıyor; Elçin {{ splits.pairing_wins_no_rule }} kez kazanıyor.

        Sonraki atölyede, aykırı saksıları sınavdan değil ama eğitimden çıkaran bir kural ekleyeceğiz. O kuralla hata {{ splits.pairing_best }} ile {{ splits.pairing_worst }} arasına sıkışıyor, Elçin de {{ splits.pairing_wins }} kez kazanıyor. Bu ek kazanç kuralın eseri.
      explore: Kuralı açmak için yığının altındaki kutuyu işaretle.

  - title: Şimdi kendin doğrula
    text: |
      Bu sayılara körü körüne inanman gerekmiyor. Altı adımda, o sınavların hepsini kendi kodunla yapacaksın. Çizgiler sana eğitilmiş olarak gelecek.

      - **Modeli, görmediği kayıtlarla sına.** Burada her saksı bir kayıttır.
      - **Veri azsa tek bölme piyangodur.** Başka bir bölme başka bir kazanan çıkarabilir.
      - **Her kaydı sırayla sınava sok**; sonuç şansa çok daha az bağlı olur.

afterwards:
  screen: 4
  question: Başka bir sınıfın on iki domates fidesi var. Altısı iki modeli eğitiyor, altısı sınava giriyor. Birinci modelin hatası 14, ikincininki 19 çıkıyor. Sınıf ne öğrenmiş oldu?
  options:
    - Birinci modelin daha iyi olduğunu
    - "Pek bir şey değil: başka bir bölmede öteki kazanabilir"
    - Birinci modelin her bölmede 5 kadar farkla kazanacağını
  answer: 2
  why: |
    Altı fidelik sınav küçüktür; sonucu tek bir aykırı fide belirleyebilir. Kazananı ilan etmeden önce her fideyi sırayla sınava sok.

snippets:
  odd_and_even:
    - title: range ile saymak
      text: "`range(başlangıç, bitiş, adım)` bitişe kadar sayar, ama bitişi almaz. Python bir listedeki yerleri sıfırdan başlayarak numaralar. Sayıları değiştirip yeniden çalıştır."
      code: |
        print(list(range(4)))
        print(list(range(10, 30, 5)))

        aylar = ["Ocak", "Şubat", "Mart"]
        print(aylar[0], aylar[2])
    - title: İki şey döndürmek
      text: "`return` sonucu fonksiyonu çağırana verir; `print` ise yalnızca gösterir. Araya virgül koyarsan bir ikili döner."
      code: |
        def iki_yan(n):
            return n - 1, n + 1

        sol, sag = iki_yan(10)
        print(sol, sag)
  exam_error:
    - title: Konumla seç
      text: Bir numpy dizisine konum listesi verirsen o konumlardaki öğeleri alırsın. Diziyle yaptığın işlem her öğeye uygulanır. Kare `** 2` ile alınır.
      code: |
        import numpy as np

        kenarlar = np.array([3, 10, 5, 2])
        ikisi = kenarlar[[0, 3]]
        print(ikisi)
        print(ikisi + 1)
        print(ikisi ** 2)
        print(np.mean(ikisi))
  try_split:
    - title: Yalnız bazılarını tut
      text: Boş bir listeyle başla, adayları tek tek gez, koşulunu sağlayanları `append` ile ekle.
      code: |
        bitenler = ["çorba", "pilav"]
        kalanlar = []
        for yemek in ["çorba", "fasulye", "pilav", "salata"]:
            if yemek not in bitenler:
                kalanlar.append(yemek)
        print(kalanlar)
    - title: Argüman olarak fonksiyon
      text: Parantezsiz yazılan fonksiyon adı, başka bir fonksiyona verebileceğin bir değerdir. Alan fonksiyon onu herhangi bir fonksiyon gibi çağırır.
      code: |
        def duyur(notlar, hesapla):
            print("Sonuç:", hesapla(notlar))

        duyur([60, 95, 70], max)  # max() değil, max
        duyur([60, 95, 70], min)
  all_exams:
    - title: Hazır araç kullan
      text: "`import`, hazır araçlarla dolu bir modülü getirir. `itertools` araçları sonuçlarını teker teker üretir; hepsini görmek için `list` içine al. Bu örnekteki araç, sana gerekenin bir benzeri."
      code: |
        import itertools

        ikililer = itertools.permutations("abc", 2)
        print(list(ikililer))
        print(list(ikililer))  # artık tükendi
  count_wins:
    - title: İkililer üzerinde döngü
      text: "`for` sözcüğünden sonra iki ad yazarsan her ikili parçalarına ayrılır. Sayaç döngüden önce başlar; `+= 1` onu bir artırır."
      code: |
        yollar = [("otobüs", 40), ("metro", 15), ("vapur", 55)]
        uzunlar = 0
        for yol, dakika in yollar:
            print(yol, dakika, "dakika")
            if dakika > 30:
                uzunlar += 1
        print("uzun yolculuk:", uzunlar)
  try_pairings:
    - title: Döngü içinde döngü
      text: Bir kod satırının hangi döngüye ait olduğunu girintisi belirler. `dize = ""` satırını ilk `for` satırının üstüne taşı, neyin bozulduğuna bak.
      code: |
        dizeler = [["yağmur", "yağar"], ["fasulye", "boy", "atar"]]
        for kelimeler in dizeler:
            dize = ""
            for kelime in kelimeler:
                dize += kelime + " "
            print(len(kelimeler), "kelime:", dize)
