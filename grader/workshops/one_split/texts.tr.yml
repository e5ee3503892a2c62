title: Tek bölme
summary: İki çizgi, on saksı fasulye ve tek bir sınav. Sınav değişince kazanan da değişir mi?
story: |
  Bir sınıf on saksıda fasulye yetiştirdi; her saksıya verilen su (haftada ml) ve fidesinin boyu (cm) belli. Fidenin boyuna kısaca saksının boyu diyeceğiz. Berk suyun boyu etkilemediğini düşündüğü için boyları yatay bir çizgiyle tahmin ediyor, Elçin ise eğik bir çizgiyle. Kimin haklı olduğunu anlamak için sınıf arkadaşları Mert saksıları ikiye bölüyor: iki çizgi de çift numaralılarla eğitiliyor, tek numaralılar ise sınava giriyor. Elçin kazanıyor. Doruk yarıların yerini değiştirince bu kez Berk kazanıyor.

  Kazanan, bölmeye ne kadar bağlı? Bunu görmek için olabilecek bütün bölmeleri deneyeceksin. Çizgiler önceden hesaplandı; sana sınavlar kalıyor.

      saksı      1    2    3    4    5    6    7    8    9   10
      konum      0    1    2    3    4    5    6    7    8    9
      su       100  140   90  120  150  110  130   80  160  120
      boy       14   17    8   14   15   16   26   14   17   16
given:
  POT_WATER: On saksının suyu (water) ve boyu (height), deneme yapman için. Fonksiyonlarının içinde bunları değil, argümanları kullan.
  STORED_LINES: "Bunları okuman gerekmiyor. Beş eğitim saksısının her seçimi için: yatay çizginin yüksekliği, sonra eğik çizginin eğimi ve kesişimi. Eğitim saksılarının hepsi kullanıldı, hiçbiri ayıklanmadı."
  STORED_PAIRS: "İki sınav saksısının her seçimi için (öteki sekiz saksı eğitimdeyken) yatay ve eğik çizginin sınav hatası: önce 6. adımdaki ayıklama kuralı olmadan, sonra kuralla."
  look_up: Bu konumlar için saklanan sayılar.
  lines_for: Bu konumlardaki beş saksıyla eğitilmiş yatay ve eğik çizgi. Her biri (eğim, kesişim) ikilisidir.
  all_pairings: Bütün kat düzenleri, yani saksıları ikişer ikişer beş kata dağıtmanın her yolu; ayıklama kuralıyla (True) ya da kuralsız (False). Her düzen beş turluk bir listedir, her tur da (yatay çizginin hatası, eğik çizginin hatası) ikilisi.
play: |
  try:
      odd, even = odd_and_even(10)
      print("sınavda tekler: ", np.round(try_split(POT_WATER, POT_HEIGHT, odd, lines_for), 1))
      print("sınavda çiftler:", np.round(try_split(POT_WATER, POT_HEIGHT, even, lines_for), 1))
      exams = [list(exam) for exam in all_exams(10, 5)]
      results = try_splits(POT_WATER, POT_HEIGHT, exams, lines_for)
      print("bölme:", len(results), "galibiyet:", np.array(count_wins(results)))
      print("    en iyi ve en kötü:", np.round(best_and_worst(results), 1))
      for rule in (True, False):
          results = try_pairings(all_pairings(rule))
          print("düzen:", len(results), "kural:", rule, "galibiyet:", np.array(count_wins(results)))
          print("    en iyi ve en kötü:", np.round(best_and_worst(results), 1))
  except NotImplementedError:
      print("Her yeni adımla burada yeni sonuçlar görünecek.")
steps:
  - Tek ve çift saksılar
  - Bir çizgi sınava giriyor
  - Bölme ve tersi
  - Olabilecek bütün bölmeler
  - Kim kazanıyor, yelpaze ne kadar geniş?
  - Bir yerine beş sınav

functions:
  odd_and_even:
    task: |
      `n` saksıyı Mert gibi böl. İki konum listesi döndür: önce tek numaralı saksılarınki, sonra çift numaralılarınki.

      Saksı numaraları 1'den, konumlar 0'dan başlar; yani 1. saksının konumu 0'dır.

      Varacağın sonuç: odd_and_even(10) şunları verir: [0, 2, 4, 6, 8] ve [1, 3, 5, 7, 9].
    hints:
      - On saksının tablosuna bak. 1., 3. ve 5. saksı hangi konumlarda?
      - İki liste de ikişer ikişer ilerler. Her biri nereden başlıyor?
      - "`range` fonksiyonuna üçüncü sayı olarak artış miktarını verebilirsin. `n` tek sayıyken de dene: son saksı hangi listeye girer?"
  exam_error:
    task: |
      `line` çizgisi, konumları `exam` içinde verilen saksılarda ne kadar yanılıyor? Bu saksıların ortalama kare hatasını döndür.

      Çizgi bir (eğim, kesişim) ikilisidir; tahmini eğim * su + kesişim olur. Fark, gerçek boy eksi tahmindir. Her sınav saksısında farkın karesini bul, sonra karelerin ortalamasını al.

      Varacağın sonuç: (0, 15.4) yatay çizgisinin tek numaralı saksılardaki hatası {{ figures.odd_flat | num }} çıkar.
    hints:
      - Önce bir saksıyı elle hesapla. 1. saksıdaki fide 14 cm, çizgi ise 15,4 diyor. Farkın karesi kaç?
      - "`exam` içindeki konumları dolaş. Her konum hem `water` hem `height` içinde nereye bakacağını söyler."
      - Kareleri topla, sonra sınav saksılarının sayısına böl. Python'da `x` sayısının karesi `x ** 2` diye yazılır.
  try_split:
    task: |
      Konumları `exam` içinde verilen saksılar sınava girer, kalanların hepsi eğitime. (Yatay çizginin hatası, eğik çizginin hatası) ikilisini döndür.

      lines_for(train) eğitim konumlarını alır, yatay ve eğik çizgiyi verir.

      Varacağın sonuç: sınavda tek numaralılar varken {{ figures.odd_flat | num }} ve {{ figures.odd_sloped | num }}: Elçin kazanır. Çift numaralılar varken {{ figures.even_flat | num }} ve {{ figures.even_sloped | num }}: Berk kazanır.
    hints:
      - Sınava kimlerin girdiği belli. Eğitime kimler kalıyor?
      - "`not in`, bir şeyin listede olmadığını söyler. Saksı sayısının her zaman on olmadığını unutma."
      - Eline iki çizgi geçiyor; bir çizgiyi sınava sokan fonksiyonun da var. Bu sınav hangi saksılarla adil olur?
  all_exams:
    task: |
      `n` saksıdan `size` tanesini sınava seçmenin bütün yollarını bir listede döndür. Her yol, konumlardan oluşan bir liste ya da demettir (tuple); sıra önemli değil.

      Bu işin aracı, Python'un `itertools` modülündeki `combinations` fonksiyonudur.

      Varacağın sonuç: all_exams(3, 2) şunları verir: (0, 1), (0, 2) ve (1, 2). all_exams(10, 5) listesinde {{ figures.splits }} sınav olur.
    hints:
      - Sınava 1. ve 2. saksıyı seçmekle 2. ve 1. saksıyı seçmek aynı şeydir; bu sınav listeye bir kez yazılır.
      - "`list(itertools.combinations(\"abc\", 2))` sonucunu yazdır."
      - O örnek harfler arasından seçiyordu. Sen neyin arasından seçeceksin? Peki orada `list` neden gerekti?
  try_splits:
    task: |
      `exams` içindeki her sınavı dene. Her sınavın (yatay çizginin hatası, eğik çizginin hatası) ikilisini aynı sırayla bir listeye koy ve listeyi döndür.

      Biz her sınavı liste olarak veriyoruz. Kendi demetlerinle denersen numpy'da kayıt seçmek için `list(exam)` gerekir.

      Varacağın sonuç: all_exams(10, 5) ile {{ figures.splits }} sonuç.
    hints:
      - Fonksiyonlarından hangisi tek bir sınavı hallediyor?
      - Boş bir listeyle başla, döngünün içinde ona ekle.
      - "`lines_for` argümanını `try_split` fonksiyonuna parantezsiz aktar; sonucu döngü bittikten sonra döndür."
  count_wins:
    task: |
      `results`, (yatay çizginin hatası, eğik çizginin hatası) ikililerinden oluşan bir listedir. Önce yatay, sonra eğik çizginin kaç kez kazandığını döndür.

      Hatası küçük olan kazanır. Beraberlikte kimse kazanmış sayılmaz.

      Varacağın sonuç: {{ figures.splits }} bölmede yatay çizgi {{ figures.split_wins_flat }}, eğik çizgi {{ figures.split_wins_sloped }} kez kazanır.
    hints:
      - 0'dan başlayan iki sayaç gerekiyor.
      - "`for` sözcüğünden sonra iki ad yazarsan her ikili, parçalarına ayrılır."
      - Beraberlikte sayaçlarına ne olmalı? `else` yazmadan önce bunu düşün.
  best_and_worst:
    task: |
      `results` içinde eğik çizginin en küçük ve en büyük hatasını döndür.

      Varacağın sonuç: {{ figures.splits }} bölmede yaklaşık {{ figures.split_best }} ve {{ figures.split_worst }}. Mert'in bulduğu {{ figures.odd_sloped | num }}, bunca sonuçtan yalnız biriydi.
    hints:
      - Burada her sonuçtaki iki sayıdan yalnız biri önemli.
      - Önce yalnız eğik çizginin hatalarından bir liste yap.
      - Python'da bir sayı listesinin iki ucunu bulan hazır fonksiyonlar var. En iyi hata küçük olan mı, büyük olan mı?
  try_pairings:
    task: |
      Şimdi her saksı sınava giriyor. Saksılar ikişer ikişer beş parçaya ayrılır; bu parçalara kat denir. Her turda bir kat sınava, öteki sekiz saksı eğitime girer. Böyle {{ figures.pairings }} kat düzeni var.

      `pairings` içindeki her düzen bir tur listesidir; her tur da (yatay çizginin hatası, eğik çizginin hatası) ikilisi. Turlar eşit büyüklüktedir. Her düzen için (yatay çizginin ortalama hatası, eğik çizginin ortalama hatası) ikilisini döndür.

      Varacağın sonuç: all_pairings(True) ile eğik çizgi {{ figures.pairing_wins }} kez kazanır; hatası {{ figures.pairing_best | num }} ile {{ figures.pairing_worst | num }} arasında kalır.

      Dikkat: iki şey birden değişti. True, ayıklama kuralını da açar: boyu ortancadan 8 cm'den fazla uzak olan saksı eğitime alınmaz. Denediğin {{ figures.splits }} bölmede bu kural yoktu. Onlarla adil bir karşılaştırma için all_pairings(False) kullan: {{ figures.pairing_wins_no_rule }} galibiyet.
    hints:
      - Tek bir düzenle başla. Beş turunda yatay çizginin de eğik çizginin de beşer hata değeri var.
      - Dıştaki döngü düzenleri, içteki döngü o düzenin turlarını dolaşır.
      - Her düzende iki toplamı da yeniden 0'dan başlat ve tur sayısına böl; tur sayısı her zaman beş değildir.

written:
  closing_question:
    title: İki bölme, iki kazanan
    question: Bir bölme Elçin'i, tersi Berk'i haklı çıkardı. Sınıf, suyun boyu etkileyip etkilemediğine neden bu sonuçlarla karar veremez?
    model: Beş saksı bir sınav için çok az; fidesi çok uzun olan 7. saksı taraf değiştirince kazanan da değişebiliyor. Aynı saksıların başka bölmelerinde hata yaklaşık {{ figures.split_best }} ile {{ figures.split_worst }} arasında değişiyor; yani tek bir sonuç büyük ölçüde şans işi. Her saksı sınava girince hata, saksıların nasıl dağıtıldığına çok daha az bağlı oluyor.
    rubric:
      - "Puanın yarısı: küçük bir sınavın, içine hangi saksıların (en başta 7. saksının) düştüğüne bağlı olduğunu söylüyor."
      - "Puanın yarısı: bütün bölmelerdeki geniş yelpazeye ya da beş sınavın çok daha kararlı olduğuna değiniyor."
