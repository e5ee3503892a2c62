screens:
  - title: Altmış karton kutu
    show: boxes
    text: |
      Aynur Hanım kutu üretiyor. On iki tasarımdan beşer tane, toplam altmış kutuyu denemiş; her birinin ne kadar yük taşıdığını biliyor.

      Müşterileri, onun hiç üretmediği tasarımlarla gelip “Bu ne kadar taşır?” diye soruyor. Bu yüzden kutunun uzunluğuna ve yüksekliğine bakıp yükü tahmin eden bir model istiyor.

      Modeli, bildiği kutulardan en benzerini, yani en yakın **komşuyu** bulup onun yükünü söylüyor. Aynur Hanım modele güvenmeden önce çapraz doğrulama yapıyor.

  - title: Kurayla mı, tasarıma göre mi?
    show: deal
    text: |
      Kutuları kurayla beş kata dağıtınca hata {{ field.boxes_by_lot }} çıkıyor. Hiçbir adım, sınavdaki bir kutunun yüküne bakmış değil.

      Dağıtmanın bir yolu daha var: bir tasarımdan çıkan beş kutuyu, yani **kardeşleri**, hep aynı kata koymak.
    guess:
      question: Kutular aynı, model aynı. Tasarıma göre dağıtınca hata ne olur?
      options: [Pek değişmez, İki misline çıkar, Yedi misline çıkar]
      answer: 3
      why: |
        Yaklaşık {{ field.boxes_by_design }} olur. Kurada, sınavdaki hemen her kutunun eğitimde bir kardeşi var; model de ondan kopya çekiyor.

        Bu iki sınav ayrı sorular soruyor. Müşterilerin sorduğu hangisi?
      explore: Birkaç kez daha kurayla dağıt. Hata, tasarıma göre dağıtınca çıkan değere hiç yaklaşıyor mu?

  - title: Kayıtların da ailesi var
    text: |
      Birbirine benzeyen kayıtlar yalnız kutularda çıkmaz. Aynı kazanın kayıtları da öyledir, bir ilden gelen hastalar da. Böyle kayıtlar bir **grup** oluşturur. Grubun bir kısmı eğitimde, bir kısmı sınavdaysa sınavın cevapları eğitime sızar.

      > Katları öyle kur ki sınav, modelin gerçekten kullanılacağı günün provası olsun.
    guess:
      question: On ilin hastalarıyla eğitilen bir model, on birinci bir ilde kullanılacak. Katlar nasıl kurulmalı?
      options:
        - Her il, bölünmeden tek bir kata girmeli
        - Her katta her ilden hasta olmalı
        - Hastalar tek tek kurayla dağıtılmalı
      answer: 1
      why: |
        İller bölünmezse her turda, tıpkı gerçekte olacağı gibi, modelin hiç görmediği iller sınava girer. Model aynı on ilin yeni hastalarında kullanılacak olsaydı kura da iyi bir prova olurdu. Belirleyici olan, modelin nerede kullanılacağıdır.

  - title: Salt gürültüden öğrenmek
    show: noise
    text: |
      Bu tuzağı Trevor Hastie, Robert Tibshirani ve Jerome Friedman, *The Elements of Statistical Learning* adlı ders kitabında kurar.

      Yarısı bir sınıftan, yarısı ötekinden 50 kayıt ve rastgele sayılarla dolu 5000 sütun al. Ortada öğrenilecek hiçbir şey yok. Sınıflarla en çok uyuşan 100 sütunu tut. Sonra bu sütunlarla bir sınıflandırıcıya çapraz doğrulama yap.
    guess:
      question: Cevaplarının ne kadarı yanlış çıkar?
      options: ["Yaklaşık %{{ field.book_before }}", "Yaklaşık %25", "Yazı tura gibi, yaklaşık %{{ field.book_inside }}"]
      answer: 1
      why: |
        Yalnızca %{{ field.book_before }} kadarı. Bunca sütunun bazıları sırf şans eseri sınıflara uyar. Seçim yapılırken sınav kayıtlarının sınıfları da görüldüğü için, seçilenler onlara da uyar. Bu yine Berk'in kestirmesi; yalnız bu kez saksılar değil, sütunlar ayıklanıyor.

        Sütunları her turun içinde, yalnız o turun eğitim kayıtlarına bakarak seçersen gerçek ortaya çıkar: yaklaşık %{{ field.book_inside }} yanlış.

  - title: Verinin üç görevi
    show: sets
    text: |
      Çoğu zaman elinde birkaç model olur, birini seçmen gerekir. Modeller **eğitim kümesinde** öğrenir, **doğrulama kümesinde** yarışır. **Test kümesi** ise kazananı ölçmek için el değmeden bekler.

      Küçük bir tablo üçüne birden yetmez. Çapraz doğrulama seni doğrulama kümesinden kurtarır, çünkü o görevi eğitim kayıtları sırayla üstlenir. Test kümesinin yerini ise tutmaz: verin yetiyorsa onu ayır ve kilitle.

      Bu fikir ev bilgisayarlarından daha eski. Kayıtları sırayla dışarıda bırakmanın hem model seçmeye hem de seçileni ölçmeye yaradığını, Mervyn Stone adlı istatistikçi daha 1974'te göstermişti.

  - title: Seç, yeniden eğit, bir kez aç
    show: choice
    text: |
      Aynur Hanım, farklı sayıda komşunun ortalamasını alan dört model deniyor. Dördü de aynı katlarla sınanıyor ve hatası en küçük olan kazanıyor: {{ field.chosen_error }}.

      Turlarda eğitilen modellerin işi bitti; onlar atılıyor. Kazanan, altmış kutunun hepsiyle baştan eğitiliyor. Test kümesi ancak bundan sonra açılıyor: başka sekiz tasarımdan kırk kutu.
    guess:
      question: Diyelim ki test hatasını beğenmedi. Öteki üç modeli de testte deneyip en iyisini bildirebilir mi?
      options: ["Evet, çok deneme daha güvenilir sonuç verir", "Hayır, seçimi test kümesi yapmış olur"]
      answer: 2
      why: |
        Birkaç skorun en iyisinde şansın da payı vardır. Kazananın hatasını bu yüzden yeniden ölçeriz: katlarda {{ field.chosen_error }} olan hata, testte {{ field.test_error }} çıkıyor.

        Seçime karışan test kümesi artık bir doğrulama kümesidir; elde test kalmaz.

  - title: Dünya değişince
    show: june
    text: |
      Fasulyelere dönelim. Nisanda bir sınıfta otuz saksıda fasulye yetişiyor. Denediğimiz bütün kat düzenlerinde hata en çok {{ field.april_worst }} çıkıyor; hiçbir yerde sızma da yok.

      Haziranda öğrenciler bu kez sıcak, aydınlık bir balkona fasulye ekiyor ve nisandaki modeli kullanıyor.
    guess:
      question: Nisandaki çapraz doğrulama, hazirandaki hata için neyi garanti eder?
      options: ["En çok {{ field.april_worst }} olacağını", Biraz daha büyük olacağını, Hiçbir şeyi]
      answer: 3
      why: |
        Haziranda hata {{ field.june_error }}. Balkonda fideler aynı suyla başka bir boya ulaşıyor. Verinin toplandığı yerle modelin kullanıldığı yer arasındaki bu değişime **dağılım kayması** denir.

        Bu yüzden bir hata değeri bildirirken kayıtların nerede ve ne zaman toplandığını da yaz.

  - title: Bu kimin hatası?
    show: classes
    text: |
      {{ field.classes }} ayrı sınıf düşün. Her biri otuz saksıda kendi fasulyelerini yetiştiriyor, aynı yöntemle kendi modelini eğitiyor ve çapraz doğrulama yapıyor.

      Bu saksıları bilgisayar ürettiği için hiçbir gerçek sınıfın yapamayacağı bir şeyi yapabiliriz: her modeli yüzlerce yeni saksıda deneyip gerçek hatasını öğrenmek.
    guess:
      question: Kestirimi en düşük çıkan sınıfların gerçek hatası da en düşük mü olur?
      options: ["Evet, hemen her zaman", Arada pek bir bağ olmaz, Tam tersi olur]
      answer: 2
      why: |
        Kestirimi düşük çıkan sınıfın, çoğunlukla sınavlarda şansı yaver gitmiştir. Ama bütün sınıfların ortalamaları birbirine yakın: kestirim {{ field.mean_estimated }}, gerçek {{ field.mean_real }}.

        Hastie ile meslektaşları da bu konuda uyarır. Çapraz doğrulama, bu kadar veriyle çalışan **yönteme** not verir. Elindeki o tek model hakkında daha az şey söyler.

  - title: Her sonuca dört soru
    text: |
      Yedi adımda çapraz doğrulamaya yalan söyletecek, sonra onu düzeltip model seçmekte kullanacaksın. Bundan böyle karşına çıkan her hata değeri için, en başta da kendi buldukların için şunları sor.

      - **Bir grup hem eğitimde hem sınavda yer aldı mı?**
      - **Sınav kayıtları kenara çekilmeden önce hedefi okuyan bir adım var mı?**
      - **Aynı skor hem seçmek hem bildirmek için mi kullanıldı?**
      - **Model, verisinin geldiği dünyada mı kullanılacak?**

      Cevapları da sayının yanına yaz. Sen anlatmazsan okuyan denetleyemez.

afterwards:
  screen: 3
  question: Bir uygulama, öksürük sesinden gribi tanıyacak. Otuz gönüllünün her birinden yirmi öksürük kaydedilmiş; uygulamayı ise başkaları kullanacak. Katlar nasıl kurulmalı?
  options:
    - 600 kaydın hepsi karıştırılıp dağıtılmalı
    - Her kata her gönüllüden birkaç kayıt düşmeli
    - Bir gönüllünün bütün kayıtları aynı katta kalmalı
  answer: 3
  why: |
    Uygulama hiç duymadığı seslerle karşılaşacak; sınavında da böyle sesler olmalı. Aynı kişi hem eğitimde hem sınavda olursa model gribi değil, sesi tanıyarak geçebilir.

snippets:
  group_folds:
    - title: Sözlük
      text: "**Sözlük** (dict) bir değeri bir anahtarla saklar, sonra o anahtarla bulur. Anahtar sayı da olabilir, metin de."
      code: |
        plaka = {"Van": 65, "Kars": 36}
        plaka["Muş"] = 49
        print(plaka)
        for il in ["Kars", "Van", "Kars"]:
            print(il, plaka[il])
    - title: Farklı değerleri numarala
      text: "`np.unique` her farklı değeri bir kez listeler. `enumerate` döngü dönerken sıfırdan başlayarak sayar."
      code: |
        import numpy as np

        istekler = ["salep", "ayran", "salep", "kahve", "salep"]
        for numara, istek in enumerate(np.unique(istekler)):
            print(numara, istek)
  cross_predict:
    - title: Tabloda maske
      text: True ve False'lardan oluşan maske, tablonun kayıtlarını bütün olarak seçer; `~` onu tersine çevirir. `=` işaretinin solunda ise yeni değerlerin nereye yazılacağını söyler.
      code: |
        import numpy as np

        hava = np.array([[4, 11], [15, 27], [2, 9]])
        bulutlu = np.array([True, False, True])
        print(hava[bulutlu])
        print(hava[~bulutlu])

        kar = np.zeros(3)
        kar[bulutlu] = [2.5, 8.0]
        print(kar)
  predict_new_groups:
    - title: Liste başka, dizi başka
      text: Yalnız diziler öğe öğe karşılaştırılır. `np.array` listeden dizi yapar.
      code: |
        import numpy as np

        odalar = [2, 1, 2]
        print(odalar == 2)
        print(np.array(odalar) == 2)
  leaky_predict:
    - title: Önce satır, sonra sütun
      text: "`tablo[satırlar, sütunlar]` yazımında tek başına duran iki nokta “hepsi” demektir. `shape` kaç satır (kayıt) ve kaç sütun olduğunu söyler."
      code: |
        import numpy as np

        salon = np.array([[11, 12, 13, 14],
                          [21, 22, 23, 24]])
        print(salon.shape)
        print(salon[0, :])
        print(salon[:, [0, 3]])
  honest_predict:
    - title: Art arda iki kesim
      text: Hem satır hem sütun seçeceksen bunu iki adımda yap. Aynı köşeli paranteze yazılan iki liste birbiriyle eşleştirilir; bu da çoğu zaman istediğin şey değildir.
      code: |
        import numpy as np

        salon = np.array([[11, 12, 13],
                          [21, 22, 23],
                          [31, 32, 33]])
        arka = salon[[1, 2]]
        print(arka[:, [0, 2]])
        print(salon[[1, 2], [0, 2]])  # yalnız iki koltuk
  choose_model:
    - title: Fonksiyon sözlüğü
      text: Sözlükte fonksiyon da saklanabilir. `.items()` her anahtarı değeriyle birlikte verir; o değeri herhangi bir fonksiyon gibi çağırırsın.
      code: |
        hesaplar = {"adet": len, "toplam": sum}
        for ad, hesap in hesaplar.items():
            print(ad, hesap([4, 7, 1]))

        print(hesaplar["toplam"]([10, 20]))
