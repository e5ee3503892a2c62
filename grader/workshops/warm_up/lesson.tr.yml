screens:
  - title: Koduna bir ad ver
    text: |
      **Fonksiyon**, adı olan birkaç kod satırıdır. `def` ile tanımlanır; girintili (içeriden başlayan) satırları ancak onu **çağırdığında** çalışır.

          def iki_kati(sayi):
              return sayi * 2

      `iki_kati(5)` bir çağrıdır. Buradaki 5 bir **argümandır**; fonksiyonun içinde adı `sayi` olur. `return` cevabı geri verir ve fonksiyonu bitirir.

      Bu derste fonksiyonları sen yazarsın, değerlendirici de onları kendi argümanlarıyla çağırır.
    guess:
      question: "`return sayi * 2` yerine `print(sayi * 2)` yazalım. `cevap = iki_kati(5)` çalışınca `cevap` içinde ne olur?"
      options: ["10", "5", Hiçbir şey]
      answer: 3
      why: |
        `print` ekrana 10 yazar ama geriye bir şey vermez. Python bu "hiçbir şeye" `None` der. Değerlendirici, **döndürdüğün** değere bakar.

  - title: Birçok sayıyla tek işlem
    text: |
      numpy **dizisi** bir sayı listesine benzer; ama yaptığın işlem, döngüye gerek kalmadan her öğeye uygulanır.

          heights = np.array([9, 15, 12, 20, 14])

      `heights + 1` sonucu 10, 16, 13, 21, 15 olur.
    guess:
      question: "`heights > 12` ne verir?"
      options: [Tek bir True ya da False, Beş tane True ya da False, "15, 20, 14"]
      answer: 2
      why: |
        Her öğe ayrı karşılaştırılır: False, True, False, True, True. Buna **maske** denir. Köşeli parantez içine yazılan maske, True olan yerlerdeki öğeleri seçer: `heights[heights > 12]` sonucu 15, 20, 14 olur.

        İleride hangi saksıların sınava gireceğini maskelerle seçeceksin.

  - title: Fonksiyon da argüman olabilir
    text: |
      Parantezle `max(heights)` yazarsan fonksiyonu çağırmış olursun. Parantezsiz `max` ise fonksiyonun kendisidir; onu bir sayı gibi başka bir fonksiyona verebilirsin.

          def bildir(olcu):
              print(olcu([9, 15, 12]))

      `bildir(max)` ekrana 15, `bildir(min)` ise 9 yazar. İleride farklı modelleri aynı sınava böyle sokacaksın.

snippets:
  after_a_week:
    - title: Tanımla, sonra çağır
      text: Girintili kod satırı her çağrıda bir kez çalışır. Sayıları değiştirip yeniden çalıştır.
      code: |
        def iki_kati(sayi):
            return sayi * 2

        cevap = iki_kati(5)
        print(cevap)
        print(iki_kati(cevap))
  after_weeks:
    - title: Argümanlar sırayla gider
      text: İlk değer ilk adı, ikinci değer ikinci adı alır.
      code: |
        def para_ustu(odenen, fiyat):
            return odenen - fiyat

        print(para_ustu(50, 35))
        print(para_ustu(35, 50))
  count_tall:
    - title: Döngüden sonra döndür
      text: "`return` fonksiyonu bitirir. Onu döngünün içine al ve ne olduğuna bak."
      code: |
        def harf_sayisi(sozcukler):
            toplam = 0
            for sozcuk in sozcukler:
                toplam += len(sozcuk)
            return toplam

        print(harf_sayisi(["fasulye", "bezelye", "nohut"]))
  in_millimetres:
    - title: Liste başka, dizi başka
      text: "`*` listeyi tekrarlar; dizide ise her öğeyi çarpar."
      code: |
        import numpy as np

        print([1, 2, 3] * 2)
        print(np.array([1, 2, 3]) * 2)
  water_of_tall:
    - title: Bir maske, iki dizi
      text: Bir diziden üretilen maskeyle, aynı uzunluktaki başka bir diziden seçim yapabilirsin.
      code: |
        import numpy as np

        gunler = np.array(["Pzt", "Sal", "Çar"])
        yagmur = np.array([0, 7, 0])
        kuru = yagmur == 0
        print(kuru)
        print(gunler[kuru])
  change_in:
    - title: Fonksiyona fonksiyon ver
      text: Adını parantezsiz yaz. Çağırma işini, onu alan fonksiyon yapar.
      code: |
        def bildir(olcu):
            print(olcu([9, 15, 12]))

        bildir(max)
        bildir(min)
        bildir(len)
