screens:
  - title: İnanır mıydın?
    text: |
      Şimdiye kadar kendi sayılarını kontrol ettin. Oysa karşına çıkacak sayıların çoğu başkasının olacak: bir projede, bir reklamda, bir gazetede.

      Zeynep Hanım'ın sınıfı sekiz çalışma teslim etti. Kimse hile yapmadı, bütün kodlar çalışıyor. Yine de bazı iddialar yeni bitkilerde çökecek. Hakem sensin.
    guess:
      question: Bir program hasta yaprakları sağlamlardan ayırıyor ve çapraz doğrulamada %99 doğru çıkıyor. Girdileri yaprağın rengi, büyüklüğü ve bahçıvanın bitkiye verdiği ilaç miktarı. Hiçbir adım sınavdaki yaprağın etiketini okumuyor. Bu programın bahçıvanı uyarabileceğine inanır mısın?
      options:
        - Evet, çünkü hiçbir adım sınavın etiketlerini okumuyor
        - Evet, yeterince kat varsa
        - Hayır, girdilerden biri cevabı ele veriyor
      answer: 3
      why: |
        Bahçıvan ilacı, bitkinin hasta olduğunu gördükten sonra verir. Uyarının işe yarayacağı gün o sütun henüz boştur. Cevap tablonun içinde saklı olduğu için katlar bunu fark edemez.

  - title: Her kod satırı için aynı soru
    text: |
      "Hedefi okuyor mu?" sorusunu biliyorsun. Bu, daha geniş bir sorunun parçası:

      > Modelin bu tahmini yapacağı gün bunu bilebilir miydim?

      Bunu her **girdi**, her **eğitim kaydı** ve **öğrenilen ya da seçilen** her şey için sor. Bir sınav, modeli o günkü kadar zorluyorsa adildir.
    guess:
      question: Bir çalışma, katlara ayırmadan önce bütün boyları santimetreden inçe çeviriyor. Bu kod satırı bütün hedefleri okuyor. Bu bir sızma mı?
      options: ["Evet, sınavın hedeflerini okuyor", "Hayır"]
      answer: 2
      why: |
        Her boy kendi başına çevriliyor; bir kayıttan ötekine hiçbir şey geçmiyor. Hedefi okuyan kod satırına yakından bakmak gerekir; ama sızma, ancak bir sınavın cevabı o sınavın tahminlerine ulaşabiliyorsa vardır. Dürüst bir çalışma suçlanmamalı.

  - title: Birçok modelin en iyisi
    show: best_of_many
    text: |
      Hiçbir şey bilmeyen birkaç model al: her biri saksının boyunu rastgele sayılardan oluşan bir sütuna bakarak tahmin etsin. Hepsini dürüstçe çapraz doğrula ve en iyisini bildir.

      Resim, bunu yapan {{ studies.classes }} uydurma sınıfın ortalamasını gösteriyor. Tek modelle iddia edilen hata {{ studies.claimed_alone }}.
    guess:
      question: Sekiz model yarışınca kazanana ne olur?
      options:
        - Hem iddia ettiği hata hem yeni saksılardaki hatası düşer
        - Yalnız iddia ettiği hata düşer
        - Her model dürüstçe sınandığı için ikisi de düşmez
      answer: 2
      why: |
        İddiası {{ studies.claimed_best }}, yeni saksılardaki hatası ise {{ studies.real_best }}. Tam da bu sınavlarda şansı yaver gittiği için kazandı; şans yeni saksılara taşınmaz.

  - title: Son sözü deney söyler
    text: |
      Kodu okuyunca şüphelenirsin. Son sözü ise deney söyler: bir sınavın cevaplarını değiştir, çalışmayı yeniden çalıştır ve karşılaştır.

      Önce sekiz çalışmayı değerlendir. Son adımda bu deneyi kendin kuracaksın.
    guess:
      question: A katındaki bütün saksıların boyuna birer metre ekleyip dürüst bir çalışmayı yeniden çalıştırıyorsun. Modelin hangi tahminleri değişir?
      options: [Hiçbiri, "Yalnız A katındakiler", "Yalnız öteki katlardakiler", Hepsi]
      answer: 3
      why: |
        A katının saksıları öteki turlarda modeli eğitir; o tahminlerin değişmesi doğaldır. A katının kendi tahminleri ise bu boyları hiç görmemiş bir modelden gelir. Bunlardan biri değişirse çalışma hedefe bakmış demektir.

afterwards:
  screen: 1
  question: Bir okul, kimlerin sınıfta kalacağını eylülde tahmin ediyor ve çapraz doğrulama hatası çok küçük. Girdiler geçen yılın notları, evin okula uzaklığı ve bu yıl girilen bütünleme sınavı sayısı. Hiçbir adım sınavdaki kaydın hedefini okumuyor. İnanır mısın?
  options:
    - Hayır, girdilerden biri eylülde bilinmiyor
    - Evet, çünkü hiçbir adım sınavın hedeflerini okumuyor
    - Evet, her şube tek bir katta tutulduysa
  answer: 1
  why: |
    Bütünlemeye dersten kaldıktan sonra girilir. Eylülde o sütun herkes için boştur; model, iddia ettiğinden çok daha kötü çıkar.

snippets:
  seed_packets:
    - title: Bu sayı neye bağlı?
      text: Bir değerin sonuca ulaşıp ulaşmadığını anlamak için onu değiştir ve sonucu yeniden hesapla.
      code: |
        import numpy as np

        for fiyatlar in ([4, 6, 11], [4, 6, 500]):
            fiyatlar = np.array(fiyatlar)
            print(fiyatlar.mean(), fiyatlar[:2].mean())
  looks_at_target:
    - title: Kopyayı değiştir
      text: "`copy` ikinci bir dizi yapar; böylece ilki olduğu gibi kalır."
      code: |
        import numpy as np

        fiyatlar = np.array([4.0, 6.0, 11.0])
        indirimli = fiyatlar.copy()
        indirimli[fiyatlar > 5] -= 2
        print(fiyatlar, indirimli)
    - title: Değişen bir şey var mı?
      text: "`any` en az bir değerin True olup olmadığını, `all` ise hepsinin True olup olmadığını sorar."
      code: |
        import numpy as np

        pazartesi = np.array([4.0, 6.0, 11.0])
        cuma = np.array([4.0, 7.0, np.nan])
        ayni = pazartesi == cuma
        print(ayni, ayni.any(), ayni.all())
