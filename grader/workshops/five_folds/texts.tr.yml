title: Beş kat
summary: Her saksı bir kez sınava girsin. Sonra da cevaplara gizlice bakan kuralı yakala.
story: |
  Bir sınıf on saksıda fasulye yetiştirdi; her saksıya verilen su (haftada ml) ve fidesinin boyu (cm) belli. Fidenin boyuna kısaca saksının boyu diyeceğiz. Berk'e göre su fark etmiyor, en iyi tahmin ortalama boy: yatay bir çizgi. Elçin'e göre su arttıkça boy da artıyor: eğik bir çizgi. Saksıları ikiye böldüler, Elçin kazandı; yarıların yerini değiştirdiler, Berk kazandı.

  Bu yüzden her saksı bir kez sınava girecek. Saksıları beş kata dağıtacaksın; her turda bir kat sınava girecek, çizgiler öteki dört katla eğitilecek. Hedef, yani tahmin edilecek sayı, boydur. Şuna hep dikkat et: sınavdaki bir saksının boyu kendi sınavını etkilememeli. Kodunda böyle bir sızma olursa değerlendirici hangi kod satırının hedefe baktığını gösterecek.

      saksı     1    2    3    4    5    6    7    8    9   10
      kat       A    B    C    D    E    A    B    C    D    E
      su      100  140   90  120  150  110  130   80  160  120
      boy      14   17    8   14   15   16   26   14   17   16
given:
  POT_WATER: On saksının suyu (water) ve boyu (height), deneme yapman için. Fonksiyonlarının içinde bunları değil, argümanları kullan.
play: |
  print("su: ", POT_WATER)
  print("boy:", POT_HEIGHT)
steps:
  - Katları dağıt
  - Ayıklama kuralı
  - Eğitim kümesi ve yatay çizgi
  - Eğik çizgi ve hataları
  - Her kat sınava girer
  - Çapraz doğrulama hatası
  - Bile bile yanlış yol
  - Sınavdan kim kaçtı?
  - Suya bakan bir kural

functions:
  make_folds:
    task: |
      `n` saksıyı, iskambil kâğıdı dağıtır gibi sırayla `k` kata dağıt.

      Her saksı için bir kat etiketi döndür: A katı için 0, B katı için 1 vb.

      Varacağın sonuç: make_folds(10) şunu verir: 0, 1, 2, 3, 4, 0, 1, 2, 3, 4. Yani A katında 1. ve 6. saksı var.
    hints:
      - 0'dan 9'a kadar konumları yan yana yaz; her birinin altına alması gereken etiketi koy. Etiketler ne zaman başa dönüyor?
      - Etiketler her `k` saksıda bir başa döner; tıpkı bir bölme işleminin kalanı gibi.
      - "`%` bölümden kalanı verir. Konum 5'in yine 0 etiketini alması için kaça bölmelisin? Bu sayı her zaman beş değildir."
  keep_for_training:
    task: |
      Sınıfın kuralı: boyu aykırı olan saksı eğitimde kullanılmaz.

      Her saksı için True ya da False döndür: boyu, bu boyların ortancasından en çok `limit` cm uzaktaysa (üstünde ya da altında) True.

      Varacağın sonuç: on saksının ortancası {{ figures.median_all | num }} çıkar ve yalnız 7. saksı (26 cm) False alır.
    hints:
      - Önce tek bir sayıyı, yani ortancayı bul. Sonra her saksıya aynı soruyu sor.
      - Bir fide fazla uzun olabileceği gibi fazla kısa da olabilir. Farkı uzaklığa hangi fonksiyon çevirir?
      - Ortancayı `np.median` bulur. Kuralını, ortancanın tam `limit` cm üstündeki bir saksıda ve çok altındaki bir saksıda dene. Hangisi kalmalı?
  training_set:
    task: |
      `fold` katını sınav için kenara çek, sonra kuralı kalan saksılara uygula.

      `folds` her saksının kat etiketini tutar. İki şey döndür: çizgiyi eğitecek saksıların suları ve boyları. Kural yalnız eğitim saksılarını görebilir; çünkü tahmin yaparken yeni fidenin boyu henüz ölçülmemiştir.

      Varacağın sonuç: A katı (0) kenardayken öteki sekizinin ortancası {{ figures.median_a | num }} çıkar, 7. saksı ayıklanır, yedi saksı kalır.
    hints:
      - İki elek var ve sıraları önemli. Hangisi önce gelir?
      - A katının turunda ortanca sekiz boydan hesaplanır. Hangi sekizinden? Fonksiyonlarından biri yalnız onları görmeli.
      - Bir maske yalnız kendi uzunluğundaki diziye uyar. İlk elekten sonra iki sütununun uzunluğu kaç?
  fit_flat:
    task: |
      Berk'in çizgisi: su ne olursa olsun, bu saksıların ortalama boyunu tahmin et.

      Çizgi bir ikilidir: (eğim, kesişim). Tahmini eğim * su + kesişim olur. Sana gelen saksılar zaten ayıklanmıştır.

      Varacağın sonuç: A katının yedi eğitim saksısıyla eğim 0, kesişim {{ figures.flat_a | num }} çıkar.
    hints:
      - Ne yükselen ne alçalan bir çizginin eğimi kaçtır?
      - Bu eğimle tahminin tamamı kesişimdir. `water` sana hiç gerekmiyor.
      - Çizgi yatay da olsa bir ikilidir. İki sayısından hangisi önce gelir?
  fit_sloped:
    task: |
      Elçin'in çizgisi: bu saksıların en küçük kareler çizgisi, (eğim, kesişim) biçiminde.

      Sapma, saksının değerinden o sütunun ortalaması çıkarılarak bulunur.
          eğim    = (su sapması * boy sapması) toplamı / (su sapmasının karesi) toplamı
          kesişim = ortalama boy - eğim * ortalama su

      Varacağın sonuç: A katının yedi eğitim saksısıyla eğim {{ figures.slope_a | num }}, kesişim {{ figures.intercept_a | num }} çıkar.
    hints:
      - Önce iki ortalamayı, sonra her saksının iki sapmasını bul.
      - Eğim, bir toplamın başka bir toplama bölümüdür. Bölmeden önce iki toplamı da bitir.
      - numpy'da bir diziden çıkardığın sayı her öğeden ayrı ayrı çıkarılır; `np.sum` da hepsini toplar. Kesişimde eğimi yuvarlamadan kullan.
  squared_errors:
    task: |
      Sınav: `line` çizgisi bu saksıların her birinde ne kadar yanılıyor?

      Her saksı için bir sayı döndür: gerçek boy ile çizginin tahmini arasındaki farkın karesi.

      Varacağın sonuç: A katının eğik çizgisinin tahmini 1. saksı için {{ figures.prediction_1 | num }}, 6. saksı için {{ figures.prediction_6 | num }}; kare hatalar yaklaşık 1,4 ve 6,2 olur.
    hints:
      - "`line` içinde iki sayı var. İkisine de birer ad ver."
      - Önce sudan tahmini hesapla, boyla ondan sonra karşılaştır.
      - Python'da `x` sayısının karesi `x ** 2` diye yazılır. Farkın tamamını paranteze al; kareleri şimdilik toplama.
  cross_predict:
    task: |
      Her kat için bir tur: o kat olmadan bir çizgi eğit, sonra o kattaki saksıların boyunu tahmin et.

      `fit`, fit_flat ya da fit_sloped gibi bir fonksiyondur: fit(water, height) bir çizgi verir. Değerlendirici `fit` olarak kendi fonksiyonunu da dener; mesajlarda onu test_line adıyla görürsün. Her saksının tahminini saksı sırasıyla döndür. Ayıklama sınavdaki saksılara uygulanmaz. Kat sayısı beşten farklı da olabilir.

      Varacağın sonuç: fit_sloped ile tahminler 1. saksı için {{ figures.prediction_1 | num }}, 6. saksı için {{ figures.prediction_6 | num }}, 7. saksı için {{ figures.prediction_7 | num }} çıkar.
    hints:
      - Parçaları yazdın bile. Bir turun eğitim saksılarını hangi fonksiyon veriyor, onları çizgiye hangisi çeviriyor?
      - Döngüden önce her saksının tahmini için yer aç. Sonra `folds` içinde geçen etiketleri dolaş.
      - A katının turu 1. ve 6. saksıyı tahmin eder. Her turun tahminlerini bir listenin sonuna eklersen 6. saksınınki nereye düşer? Nereye düşmeliydi?
  cv_error:
    task: |
      Çapraz doğrulama hatası: bütün saksıların kare hatalarının ortalaması.

      Her saksı bir kez sayılır; bütün kareleri topla ve saksı sayısına böl.

      Varacağın sonuç: fit_flat ile {{ figures.error_flat | num }}, fit_sloped ile {{ figures.error_sloped | num }}.
    hints:
      - 5. adım her saksının tahminini zaten veriyor.
      - Her tahmini o saksının gerçek boyuyla karşılaştır ve farkın karesini al.
      - Zor olanlar da dâhil, bütün saksıların tek bir ortalamasını al. Kat kat ortalama alma.
  better_line:
    task: |
      Kim haklıydı? Çapraz doğrulama hatası küçük olan çizginin adını döndür: yatay için "flat", eğik için "sloped".

      Varacağın sonuç: on saksıda "sloped". Başka bir tabloda Berk de kazanabilir.
    hints:
      - "`cv_error` fonksiyonundan iki sayı alman gerekiyor."
      - Bir fonksiyon da argüman olabilir. Adını parantezsiz yaz.
      - Berk'in hatası da Elçin'inki de aynı tablodan ve aynı katlardan çıkar. Öyleyse iki çağrıda hangi argüman farklı olmalı?
  leaky_cv_error:
    task: |
      Berk'in bir fikri var: "7. saksı her şeyi bozuyor. Önce bütün tabloyu ayıklayalım." Dene bakalım.

      Kuralı bütün saksılara uygula, sonra kalanların hatasını 6. adımdaki gibi hesapla. Her saksı eski katında kalır; bu yüzden katlar eşit olmayabilir.

      Varacağın sonuç: fit_flat ile {{ figures.leaked_flat | num }}, fit_sloped ile {{ figures.leaked_sloped | num }}. Sence de fazla iyi değil mi?
    hints:
      - Bu kez kural, hiçbir kat kenara çekilmeden önce bütün boyları görüyor.
      - Çıkan saksı suyunu, boyunu ve kat etiketini de yanında götürür.
      - Katları yeniden dağıtma. 7. saksı gidince 8. saksı yine C katında olmalı. Küçülen tabloyu fonksiyonlarından hangisi devralabilir?
  escaped_pots:
    task: |
      7. adımda hangi saksılar hiç sınava girmiyor? Saksı numaralarını döndür; numaralar 1'den başlar.

      Varacağın sonuç: on saksıda [7]. Başka tablolarda birkaç tane olabilir, hiç olmayabilir de.
    hints:
      - Bunlar, kuralın bütün tabloyu görünce çıkardığı saksılardır.
      - "`keep_for_training` sonucunda False olan yerleri ara."
      - Python konumları 0'dan, sınıf ise saksıları 1'den sayar. Tek saksı için de liste döndür.
  water_rule_cv_error:
    task: |
      Katlardan önce çalışan başka bir kural: suyu `limit` mililitreden fazla olan saksıları çıkar.

      Sonra kalanlar için 6. adımın hatasını hesapla. Her saksı eski katında kalır.

      Varacağın sonuç: on saksının hiçbiri 170 mililitreyi geçmiyor; yine {{ figures.error_flat | num }} ve {{ figures.error_sloped | num }} çıkar. limit=145 ile de dene.
    hints:
      - Yapısı 7. adımla aynı. Kural bu kez neye bakıyor?
      - Suyu tam `limit` kadar olan saksı kalır.
      - limit=145 olunca iki saksı gider. Ötekilerin kendi katlarında kalması için onlarla birlikte başka ne gitmeli?
  may_precede_folds:
    task: |
      Tablodan kayıt silen bir kuralı katlardan önce çalıştırmak güvenli mi? True ya da False döndür.

      `columns_read` kuralın baktığı sütunların adlarını listeler; `target` ise tahmin edilecek sütunun adıdır.

      Varacağın sonuç: hedef "height" iken ["water"] sütununa bakan kural için True, ["height"] sütununa bakan için False.
    hints:
      - Yeni bir saksı için tahmin yaparken sütunlarından hangisini henüz bilmiyorsun?
      - Bir kural birçok sütuna bakabilir. Yasak sütuna da bakıyorsa ötekilerin önemi kalmaz.
      - Diyelim ki bir sınıf, boya bakıp saksının suyunu tahmin ediyor. O zaman hangi kurallar önceden çalışabilir? Fonksiyonun bunu bilir mi?

written:
  gap_explanation:
    title: Fark nereden geliyor?
    question: 6. adımda {{ figures.error_sloped | num }}, 7. adımda {{ figures.leaked_sloped | num }} buldun. Aradaki fark nereden geliyor? İki cümleyle anlat.
    model: 7. adım boylara katlardan önce bakıp 7. saksıyı siliyor; böylece en zor saksı hiç sınava girmiyor. Çizgiler eskisiyle aynı; hata yalnızca en büyük karesi kaybolduğu için düştü.
    rubric:
      - "Puanın yarısı: en zor saksı olan 7. saksının 7. adımda sınava girmediğini söylüyor."
      - "Puanın yarısı: çizgilerin iyileşmediğini ya da kuralın hedefe baktığını söylüyor."
  closing_question:
    title: Çizgiler aynı, hata üçte biri
    question: 7. adımda hiçbir katın çizgisi değişmedi. Neden? Gelecek ayın saksılarında bu iki hata değerinden hangisini beklersin?
    model: Kural 7. saksıyı zaten her eğitim kümesinden çıkarıyordu; daha erken silmek hiçbir çizgiyi değiştiremezdi. O saksı yalnızca sınavdan çıkmış oldu, hatanın üçte ikisi de onunla gitti. Hatanın yaklaşık {{ figures.error_sloped | num }} olmasını beklerim; çünkü yeni fidelerden biri de çok uzayabilir, bunu da ancak ölçünce öğreniriz.
    rubric:
      - "Puanın yarısı: 7. saksı zaten hiçbir eğitim kümesinde yoktu; değişen yalnız sınav."
      - "Puanın yarısı: yeni bir saksı henüz bilinmeyen boyuna göre ayıklanamayacağı için dürüst hesabın hatasını bekliyor."
  journal_note:
    title: "Defter: Beş kat"
    question: Defter sayfandaki dört hata değerini kendi kodun hesaplayacak. Altına, yaptığın ya da duyduğun bir veri çalışmasını anlat. Hedef neydi, hangi adımda kullanıldı? Bu adım her katın içinde yeniden mi yapıldı, yoksa en başta bir kez mi?
    model: Çalışma saatinden sınav notunu tahmin ederken önce çok düşük notları silmiştik. Bu adım hedefe bakıyordu ve katların dışındaydı; bu yüzden hata değeri olduğundan küçük çıktı.
    rubric:
      - "Puanın yarısı: bir veri çalışmasını, hedefini ve hedefe bakan bir adımını belirtiyor."
      - "Puanın yarısı: o adımın nerede (katların içinde ya da dışında) yapıldığını ve bunun neye yol açtığını söylüyor."
