screens:
  - title: Birinin tek tek ölçtüğü çiçekler
    show: petals
    text: |
      Şimdiye kadarki tablolarımız ders için hazırlanmıştı. Bu öyle değil. Botanikçi Edgar Anderson üç türden 150 süsen (iris) çiçeğini ölçtü; Ronald Fisher da tabloyu 1936'da yayımladı.

      Çiçeğin öteki üç ölçümünden taç yaprağının genişliğini tahmin edeceksin.

      Gerçek tabloların çoğunda **boşluk** olur: yırtık bir taç yaprak, lekeli bir sayfa. Bunda hiç yok; sen uğraşasın diye {{ plants.gaps }} değeri biz sildik.

  - title: Hazırlık da öğrenmektir
    text: |
      Modelimizi kullanmadan önce iki iş yapmalıyız. Her boşluk, sütununun ortalamasıyla **doldurulur**. Sonra, büyük sayılı bir sütun ötekileri bastırmasın diye her sütun **ölçeklenir**.

      İki adım da hedefe bakmaz. Ama ikisi de tablodan bir şey öğrenir: ortalamaları ve değerlerin ne kadar yayıldığını.
    guess:
      question: Sınavdaki bir çiçeğin bir ölçümü eksik. Boşluğu hangi ortalama doldurmalı?
      options: [Sınav kayıtlarınınki, Bütün kayıtlarınki, Eğitim kayıtlarınınki]
      answer: 3
      why: |
        Yarının çiçeği, model kurulduktan sonra ve tek başına gelir; sınav kayıtlarına da öyle davranmalıyız. Tablo, katlara ayırmadan önce okunabilir. Kayıtlardan öğrenen her iş ise katların içine girer.

        Her şeyi en başta hazırlamak küçük bir yanlıştır; hedefe bakmak değildir. Burada hata {{ plants.exam_best }} yerine {{ plants.exam_prepared_first }} çıkar.

  - title: Ne kadar esnek?
    show: curve
    text: |
      Model, benzer çiçeklere bakarak tahmin yapar. **Esnekliği** düşükken pek çok çiçeğe danışır. Yüksekken yalnızca en çok benzeyeni kopyalar.

      İki hata ölçüyoruz. **Eğitim hatası**, modelin öğrendiği çiçeklerdeki hatadır. **Sınav hatası** çapraz doğrulamadan gelir.
    guess:
      question: Esneklik arttıkça eğitim hatası hep düşüyor. Sınav hatasına ne olur?
      options: [O da hep düşer, "Önce düşer, sonra yükselir", Aynı kalır]
      answer: 2
      why: |
        Önce {{ plants.exam_best }} değerine iner; sonra, eğitim hatası {{ plants.training_wildest }} olurken o {{ plants.exam_wildest }} değerine tırmanır. Model her çiçeğin rastlantısal ayrıntılarını ezberliyor. Buna **aşırı uyum** (overfitting) denir.

        Nerede durulacağını yalnızca sınav hatası gösterir. Çapraz doğrulama en çok o yeri bulmak için kullanılır.
      explore: Sürgüyü geri çek. İki hata hangi düzeyde birbirine en yakın? O iyi bir model mi?

  - title: Nadir bir sınıf
    text: |
      Yüz çiçekten yalnızca beşinin *virginica* türünden olduğunu düşün. Bu türü hiç söylemeyen bir model yine de 95 çiçeği doğru bilebilir.

      Bu yüzden şunu da sorarız: gerçek virginica çiçeklerinin ne kadarını buldu? Buna **duyarlılık** (recall) denir; burada 0.
    guess:
      question: Yüz çiçeği kurayla beş kata dağıtıyoruz. Katlardan en az birine hiç virginica düşmemesi ne sıklıkta olur?
      options: [Neredeyse hiç, Aşağı yukarı iki dağıtımda bir, Neredeyse her zaman]
      answer: 3
      why: |
        100 dağıtımın yaklaşık 96'sında. Böyle bir kat, virginica için duyarlılığı hiç ölçemez.

        **Tabakalı** (stratified) katlarda her sınıf ayrı dağıtılır; böylece her kat payını alır. Sınıflara yalnızca paylaştırmak için bakılır; hiçbir modele bir sınav kaydının cevabı söylenmez.

  - title: Gelecek, eğitim kümesi olamaz
    show: months
    text: |
      Charles Keeling, Hawaii'deki Mauna Loa'da havadaki karbondioksiti 1958'de ölçmeye başladı. Karbondioksit her yaz, kuzeydeki bitkiler büyürken azalır; yıldan yıla ise artar.

      Modelimiz, bildiği en yakın ayı kopyalıyor. Aylar karıştırılıp katlara dağıtılınca hatası yalnızca {{ plants.forecast_shuffled }}. Hiçbir sınav ayının hedefi kendi tahminine ulaşmıyor.
    guess:
      question: Şimdi, yalnızca önceki aylardan öğrenerek her seferinde yirmi ayı tahmin etsin. Hatasına ne olur?
      options: [Hemen hemen aynı kalır, İki katına çıkar, Yaklaşık beş katına çıkar]
      answer: 3
      why: |
        Hata {{ plants.forecast_forward }} olur. Karıştırılmış katlarda model neredeyse her zaman bir önceki ya da bir sonraki ayı kopyalayabiliyordu. Bu öngörü ise aylarca ileriye bakar ve sonradan olacakları bilmez.

        Geleceği tahmin ediyorsan **geçmişle eğit, ardından gelenle test et**.

  - title: Üstünlük mü, şans mı?
    text: |
      Süsenlerde esneklik 5, esneklik 6'yı az farkla, 10'u ise açık farkla yeniyor. Ama bu, katların tek bir dağıtımıydı. Onun için yirmi kez dağıtıyor ve her seferinde aradaki **farkı** yazıyoruz.

      Pratik kuralımız, ortalaması standart sapmasının iki katından büyük olan farka güvenir.
    guess:
      question: Başka bir dağıtımda esneklik 6 kazanabilir mi?
      options: ["Hayır, çiçekler aynı", "Evet, tek başına dağıtım buna yeter"]
      answer: 2
      why: |
        Esneklik 5, yirmi dağıtımın hepsini değil, {{ plants.wins_close }} tanesini kazanır. Ortalama fark {{ plants.lead_close }}, standart sapma {{ plants.wobble_close }}: temkinli kuralımıza göre bu fark yeterli değil. Esneklik 10 karşısında ise fark {{ plants.lead_clear }}, standart sapma {{ plants.wobble_clear }}.

        Yeniden dağıtmak yalnızca dağıtımdaki şansın payını ölçer. Başka çiçekler yine de başka bir sonuç verebilir.

  - title: Bir kazanana inanmadan önce
    text: |
      Yedi adımda, bir tablonun metninden bir karara varacaksın. Bu soruları her çalışma için aklında tut.

      - **Kayıtlardan öğrenen her iş katların içinde mi yapıldı?**
      - **Bu sayı sınav hatası mı, eğitim hatası mı?**
      - **Model nadir sınıfta ne yapıyor?**
      - **Gelecekten öğrendi mi?**
      - **Fark, dağıtımdaki şansla açıklanamayacak kadar büyük mü?**

afterwards:
  screen: 3
  question: Elçin domates hasadını tahmin ediyor. Modelini daha esnek yapınca eğitim bitkilerindeki hatası 9'dan 1'e düşüyor. Yeni bitkilerdeki hatasına ne olur?
  options:
    - Aşağı yukarı aynı ölçüde düşer
    - Düşer, ama daha az
    - Düşebilir de yükselebilir de
  answer: 3
  why: |
    Model ister örüntüyü öğrensin ister bitkileri ezberlesin, eğitim hatası düşer. Hangisinin olduğunu ancak görmediği bitkilerle yapılan bir sınav söyler.

snippets:
  read_table:
    - title: Metni bölmek
      text: "`splitlines` metni satırlara, `split` ise verdiğin işaretten parçalara böler. Yan yana iki işaretin arasında boş bir parça kalır. `float` metni sayıya çevirir."
      code: |
        fis = "çay;;2.5\nayran;soğuk;4\n"
        print(fis.splitlines())
        print("çay;;2.5".split(";"))
        print(float("2.5") + 1)
  fill_gaps:
    - title: Sayı değil
      text: "`np.nan` bir boşluğu gösterir. Girdiği her toplamı bozar; `==` da onu bulamaz."
      code: |
        import numpy as np

        yagis = np.array([3.0, np.nan, 5.0])
        print(yagis.mean(), np.nanmean(yagis))
        print(yagis == np.nan)
        print(np.isnan(yagis))
    - title: Kopyayı değiştir
      text: "`copy`, değiştirebileceğin yeni bir tablo yapar. `=` işaretinin solundaki maske nerenin değişeceğini söyler."
      code: |
        import numpy as np

        fiyatlar = np.array([4.0, -1.0, 7.0])
        duzgun = fiyatlar.copy()
        duzgun[duzgun < 0] = 0
        print(fiyatlar, duzgun)
  scale:
    - title: Sütun sütun
      text: "`axis=0` yazarsan numpy her sütun için bir cevap verir. Bu cevaplarla yapılan işlem de her kayda uygulanır."
      code: |
        import numpy as np

        satis = np.array([[1, 200],
                          [4, 800]])
        en_buyuk = satis.max(axis=0)
        print(en_buyuk)
        print(satis / en_buyuk)
  pick_flexibility:
    - title: En küçüğü nerede?
      text: "`min` en küçük değeri, `np.argmin` onun konumunu verir."
      code: |
        import numpy as np

        dakikalar = [12, 7, 9]
        print(min(dakikalar), np.argmin(dakikalar))
  stratified_folds:
    - title: Nerede duruyorlar?
      text: "`np.unique` birbirinden farklı her değeri bir kez listeler. `np.flatnonzero`, maskenin True olduğu konumları verir."
      code: |
        import numpy as np

        siparisler = np.array(["çay", "ayran", "çay", "çay"])
        for icecek in np.unique(siparisler):
            print(icecek, np.flatnonzero(siparisler == icecek))
  forward_splits:
    - title: Tam sayı bölmesi ve aralıklar
      text: "`//` böler ve aşağı yuvarlar; `%` kalanı verir. `range`, bitiş değerinden önce durur."
      code: |
        print(14 // 4, 14 % 4)
        print(list(range(3, 7)))
