title: Tek bölme
story: |
  Bir sınıf on saksıda fasulye yetiştirdi; her saksının suyu (haftada ml) ve boyu (cm) belli. Berk suyun boyu etkilemediğini düşündüğü için boyları yatay bir çizgiyle tahmin ediyor, Elçin ise eğik bir çizgiyle. Karar vermek için saksıların yarısı iki çizgiyi de eğitiyor, öteki yarısı sınava giriyor. Elçin kazanıyor. Doruk yarıların yerini değiştirince bu kez Berk kazanıyor.

  Kazanan, bölmeye ne kadar bağlı? Bunu görmek için olabilecek bütün bölmeleri deneyeceksin. Çizgiler önceden kuruldu, aşağıda hazır duruyor; sana sınavlar kalıyor. Hazır sayıların altındaki 1. adımdan başla.

      saksı      1    2    3    4    5    6    7    8    9   10
      konum      0    1    2    3    4    5    6    7    8    9
      su       100  140   90  120  150  110  130   80  160  120
      boy       14   17    8   14   15   16   26   14   17   16
given:
  POT_WATER: On saksının suyu (water) ve boyu (height), deneme yapman için. Fonksiyonlarının içinde bunları değil, argümanları kullan.
  STORED_LINES: "Bunları okuman gerekmiyor. Beş eğitim saksısının her seçimi için: yatay çizginin boyu, sonra eğik çizginin eğimi ve kesişimi. Eğitim saksılarının hepsi kullanıldı, hiçbiri ayıklanmadı."
  STORED_PAIRS: "İki sınav saksısının her seçimi için (öteki sekiz saksı eğitimdeyken) yatay ve eğik çizginin sınav hatası: önce 6. adımdaki ayıklama kuralı olmadan, sonra kuralla."
  look_up: Bu konumlar için saklanan sayılar.
  lines_for: Bu konumlardaki beş saksıyla eğitilmiş yatay ve eğik çizgi. Her biri (eğim, kesişim) ikilisidir.
  all_pairings: Bütün kat düzenleri, yani saksıları ikişer ikişer beş kata dağıtmanın her yolu; ayıklama kuralıyla (True) ya da kuralsız (False). Her düzen beş turluk bir listedir, her tur da (yatay hata, eğik hata) ikilisi.
play: |
  # Sayılarını görmek için bu dosyayı çalıştır: python exercises/one_split.py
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
      - Baştaki tabloya bak. 1., 3. ve 5. saksı hangi konumlarda?
      - İki liste de ikişer ikişer ilerler. Her biri nereden başlıyor?
      - "`range` bir başlangıç, bir bitiş, bir de adım alır. Bitiş `n` olsun; iki listeyi aralarına virgül koyarak döndür."
  exam_error:
    task: |
      `line`, konumları `exam` içinde yazan saksılarda ne kadar yanılıyor? Bu saksıların ortalama kare hatasını döndür.

      Çizgi bir (eğim, kesişim) ikilisidir; tahmini eğim * su + kesişim olur. Fark, gerçek boy eksi tahmindir. Her sınav saksısında farkın karesini bul, sonra karelerin ortalamasını al.

      Varacağın sonuç: (0, 15.4) yatay çizgisinin tek numaralı saksılardaki hatası {{ figures.odd_flat | num }} çıkar.
    hints:
      - Önce bir saksıyı elle hesapla. 1. saksı 14 cm, çizgi ise 15,4 diyor. Farkın karesi kaç?
      - "`exam` içindeki konumları dolaş. Her konum hem `water` hem `height` içinde nereye bakacağını söyler."
      - Kareleri topla, sonra sınav saksılarının sayısına böl. Python'da `x` sayısının karesi `x ** 2` diye yazılır.
  try_split:
    task: |
      Konumları `exam` içinde yazan saksılar sınava girer, kalanların hepsi eğitime. (Yatay çizginin hatası, eğik çizginin hatası) ikilisini döndür.

      lines_for(train) eğitim konumlarını alır, yatay ve eğik çizgiyi verir.

      Varacağın sonuç: sınavda tek numaralılar varken {{ figures.odd_flat | num }} ve {{ figures.odd_sloped | num }}: Elçin kazanır. Çift numaralılar varken {{ figures.even_flat | num }} ve {{ figures.even_sloped | num }}: Berk kazanır.
    hints:
      - Sınava kimlerin girdiği belli. Eğitime kimler kalıyor?
      - Sınavda olmayan (`not in`) konumları topla ve `lines_for` fonksiyonuna ver. Saksı sayısı her zaman on değildir.
      - "`lines_for` iki çizgi verir. Her birini sınav konumlarıyla birlikte `exam_error` fonksiyonuna gönder."
  all_exams:
    task: |
      `n` saksıdan `size` tanesini sınava seçmenin bütün yollarını bir listede döndür. Her yol, konumlardan oluşan bir liste ya da demettir (tuple); sıra önemli değil.

      Bu işin aracı, Python'un `itertools` modülündeki `combinations` fonksiyonudur.

      Varacağın sonuç: all_exams(3, 2) şunları verir: (0, 1), (0, 2) ve (1, 2). all_exams(10, 5) listesinde {{ figures.splits }} sınav olur.
    hints:
      - 1. ve 2. saksının sınavı, 2. ve 1. saksının sınavıyla aynıdır; bir kez yazılır.
      - "`list(itertools.combinations(\"abc\", 2))` sonucunu yazdır."
      - Seçimi konumlardan, yani `range(n)` içinden yap; çıkanı listeye çevir.
  try_splits:
    task: |
      `exams` içindeki her sınavı dene. Her biri için bir (yatay hata, eğik hata) ikilisi tutan, aynı sırada bir liste döndür.

      Biz her sınavı liste olarak veriyoruz. Kendi demetlerinle denersen numpy'da satır seçmek için `list(exam)` gerekir.

      Varacağın sonuç: all_exams(10, 5) ile {{ figures.splits }} sonuç. Görmek için bu dosyayı ya da `pytest --page` komutunu çalıştır.
    hints:
      - Fonksiyonlarından hangisi tek bir sınavı hallediyor?
      - Boş bir listeyle başla, döngünün içinde ona ekle.
      - "`lines_for` argümanını `try_split` fonksiyonuna parantezsiz aktar; sonucu döngü bittikten sonra döndür."
  count_wins:
    task: |
      `results`, (yatay hata, eğik hata) ikililerinden oluşan bir listedir. Önce yatay, sonra eğik çizginin kaç kez kazandığını döndür.

      Hatası küçük olan kazanır. Beraberlikte kimse kazanmış sayılmaz.

      Varacağın sonuç: {{ figures.splits }} bölmede yatay çizgi {{ figures.split_wins_flat }}, eğik çizgi {{ figures.split_wins_sloped }} kez kazanır.
    hints:
      - 0'dan başlayan iki sayaç gerekiyor.
      - "`for flat, sloped in results:` her sonucun iki hatasını da verir."
      - "`<` ile iki ayrı soru sor. `else` kullanırsan beraberlikler bir tarafa yazılır."
  best_and_worst:
    task: |
      `results` içinde eğik çizginin en küçük ve en büyük hatasını döndür.

      Varacağın sonuç: {{ figures.splits }} bölmede yaklaşık {{ figures.split_best }} ve {{ figures.split_worst }}. Mert'in bulduğu {{ figures.odd_sloped | num }}, bunca olasılıktan yalnız biriydi.
    hints:
      - Burada her sonuçtaki iki sayıdan yalnız biri önemli.
      - Önce yalnız eğik çizginin hatalarından bir liste yap.
      - Gerisini `min` ve `max` halleder. Küçük olan önce gelir.
  try_pairings:
    task: |
      Şimdi her saksı sınava giriyor. Saksılar ikişer ikişer beş parçaya ayrılır; bu parçalara kat denir. Her turda bir kat sınava, öteki sekiz saksı eğitime girer. Böyle {{ figures.pairings }} kat düzeni var.

      `pairings` içindeki her düzen bir tur listesidir; her tur da (yatay hata, eğik hata) ikilisi. Turlar eşit büyüklüktedir. Her düzen için (ortalama yatay hata, ortalama eğik hata) ikilisini döndür.

      Varacağın sonuç: all_pairings(True) ile eğik çizgi {{ figures.pairing_wins }} kez kazanır; hatası {{ figures.pairing_best | num }} ile {{ figures.pairing_worst | num }} arasında kalır.

      Dikkat: iki şey birden değişti. True, ayıklama kuralını da açar: boyu ortancadan 8 cm'den fazla uzak olan saksı eğitime alınmaz. Denediğin {{ figures.splits }} bölmede bu kural yoktu. Onlarla adil bir karşılaştırma için all_pairings(False) kullan: {{ figures.pairing_wins_no_rule }} galibiyet.
    hints:
      - Tek bir düzenle başla. Beş turunda beş yatay, beş de eğik hata var.
      - Dıştaki döngü düzenleri, içteki döngü o düzenin turlarını dolaşır.
      - Her düzende iki toplamı da yeniden 0'dan başlat ve tur sayısına böl; tur sayısı her zaman beş değildir.

written:
  closing_question:
    title: İki bölme, iki kazanan
    question: Bir bölme Elçin'i, tersi Berk'i haklı çıkardı. Sınıf, suyun boyu etkileyip etkilemediğine neden bu sonuçlarla karar veremez?
    model: Beş saksı bir sınav için çok az; çok uzun olan 7. saksı taraf değiştirince kazanan da değişebiliyor. Aynı saksıların başka bölmelerinde hata yaklaşık {{ figures.split_best }} ile {{ figures.split_worst }} arasında değişiyor; yani tek bir sonuç büyük ölçüde şans işi. Her saksı sınava girince hata, saksıların nasıl dağıtıldığına çok daha az bağlı oluyor.
    rubric:
      - "Puanın yarısı: küçük bir sınavın, içine hangi saksıların (en başta 7. saksının) düştüğüne bağlı olduğunu söylüyor."
      - "Puanın yarısı: bütün bölmelerdeki geniş yelpazeye ya da beş sınavın çok daha kararlı olduğuna değiniyor."

pictures:
  opening: On saksının suyu ve boyu
  water: su (haftada ml)
  height: boy (cm)
  odd: tek numaralılar
  even: çift numaralılar
  exam_odd: Sınavda tek numaralılar
  exam_even: Sınavda çift numaralılar
  errors: "Yatay çizginin hatası {{ flat | num(1) }}; eğik çizgininki {{ sloped | num(1) }}."
  halves: Daireler yatay (kesikli) ve eğik (kesiksiz) çizgiyi eğitiyor, kareler sınava giriyor. 7. saksıya dikkat et.
  splits: "Tek sınav: {{ count }} bölme, ayıklama kuralı yok"
  pairings: "Beş sınav: {{ count }} kat düzeni, ayıklama kuralı yok"
  pairings_with_rule: "Beş sınav: {{ count }} kat düzeni, ayıklama kuralıyla"
  wins: "Galibiyet: eğik {{ sloped | num }}, yatay {{ flat | num }}."
  ends: Hata {{ best | num(1) }} ile {{ worst | num(1) }} arasında.
  axis: Eğik çizginin ortalama kare hatası
  spreads: Çubuk ne kadar uzunsa o hata kendi satırında o kadar sık çıkıyor.
  like_for_like: Ders en üstteki satırı en alttakiyle karşılaştırır; oysa kural birinde kapalı, ötekinde açık. Koşulları eşit olanlar üstteki iki satır. Beş sınav yelpazeyi tek başına daraltıyor; eğik çizginin neredeyse her zaman kazanması için ise kural da gerekiyor.

parts:
  changed: >-
    Deneme tablolarımızdan birinde sınavdaki {{ pots | listed }} numaralı {{ "saksıları" if pots | length > 1 else "saksıyı" }}
    {{ cm | abs | num }} cm {{ "uzattık" if cm > 0 else "kısalttık" }}, başka hiçbir şeye dokunmadık

findings:
  leak_prediction:
    title: Sınav boyları tahmini etkiliyor
    message: |
      {{ t("workshop.parts.changed", **facts) }}; {{ pot }}. saksının tahmini de değişti. Sınavın boylarını gören çizgi cevapları görmüştür; hatası olduğundan küçük çıkar.
      Bir çizgi hangi saksılarla kurulabilir?
    board: &desks Eğitim saksılarını bir sıraya, sınav saksılarını başka bir sıraya koyun. Çizgiyi ilk sırada çizin; ikinci sıradakileri ancak ondan sonra ölçün.
  leak_escaped:
    title: Zor saksı sınavdan kaçıyor
    message: |
      {{ t("workshop.parts.changed", **facts) }}; {{ pot }}. saksı artık hataya katılmadı. Yanıldığı saksıları saymayan bir sınav hep iyi görünür.
      Bir saksının sınava girip girmeyeceğine boyu karar verebilir mi?
    board: Tek numaralıların hatasını 7. saksıyla ve onsuz hesaplayın. Yeni bir saksının ölçülmeden dışarıda bırakılıp bırakılamayacağını sorun.
  not_exams: {title: Sınavların listesini döndürmeli, message: "Cevabın her öğesi bir sınav olmalı: konumlardan oluşan bir liste ya da demet.", board: &choose "Dört saksıdan ikisini seçmenin altı yolunu konumlarıyla yazın."}
  not_results: {title: Her biri için iki hata döndürmeli, message: "Cevabın her öğesi iki sayı olmalı: yatay çizginin hatası ve eğik çizginin hatası. `return` döngünün içinde mi kalmış?", board: &results "Yatay ve eğik başlıklarının altına üç sonuç yazın. Her satırın kazananını, sonra eğik sütununun en küçüğünü ve en büyüğünü işaretleyin."}
  halves_swapped: {title: Tekler ve çiftler yer değiştirmiş, message: "Burada önce çift numaralı saksılar geliyor. 1. saksının konumu 0, yani çift; ama numarası tek.", board: &positions "1'den 10'a saksı numaralarının altına 0'dan 9'a konumları yazın; tek numaralı saksıları işaretleyin."}
  numbers_for_positions: {title: Konum yerine saksı numarası, message: "Bunlar 1'den başlayan saksı numaraları. Görev, 0'dan başlayan konumları istiyor.", board: *positions}
  always_ten_pots: {title: Hep on saksı, message: "Bu kod hep on saksı olduğunu varsayıyor. Başka tablolarda daha çok ya da daha az saksı var.", board: &arguments "Aynı fonksiyonu başka büyüklükte bir tabloyla çağırın ve neyin değişmesi gerektiğini sorun."}
  last_pot_lost: {title: Son saksı kayboluyor, message: "Son saksı dışarıda kalıyor. `range` bitiş değerinden önce durur; saksı sayısı da tek olabilir.", board: *positions}
  first_and_second_half: {title: İlk yarı ve ikinci yarı, message: "Bu kod saksı sırasını ortadan ikiye kesiyor. Mert ise saksıları birer atlayarak alıyor.", board: *positions}
  every_pot_examined: {title: Bütün saksılar sınava giriyor, message: "Hata, eğitim saksılarıyla birlikte bütün tabloyu kapsıyor. Sınava yalnız `exam` içindeki konumlar girer.", board: *desks}
  training_pots_examined: {title: Eğitim saksıları sınava giriyor, message: "Hata, çizgiyi eğiten saksılarda ölçülüyor. `exam` içindeki saksılarda ölçülmeli.", board: *desks}
  positions_shifted: {title: Yanlış saksılar sınava giriyor, message: "Sınava `exam` içindekilerden başka saksılar giriyor. Oradaki sayılar zaten konum; her birini olduğu gibi kullan.", board: *positions}
  not_squared: {title: Farkların karesi alınmıyor, message: "Farkların karesi alınmıyor. Python'da tek yıldız çarpar, iki yıldız üs alır.", board: &square "Tek numaralı her saksı için tahmini, farkı ve farkın karesini yazın. Kareleri toplayıp beşe bölün."}
  squares_the_mean: {title: Ortalamanın karesi alınıyor, message: "Önce farkların ortalaması, sonra karesi alınıyor; fazla ve eksik tahminler birbirini götürüyor. Önce her farkın karesini al.", board: *square}
  variance_for_error: {title: Farkların varyansı, message: "Bu, farkların varyansı; hep aynı miktarda yanılan bir çizgiyi hatasız sayar. Doğrudan farkların karesini al.", board: *square}
  predicts_from_height: {title: Boydan tahmin ediyor, message: "Çizgiye boy veriliyor. Oysa çizgi saksının suyunu alır, boyunu tahmin eder.", board: *square}
  root_of_error: {title: Karekök alınıyor, message: "En sonda karekök alınıyor. Bu derste hata, karelerin ortalaması demektir.", board: *square}
  wrong_count: {title: Karelerin ortalaması değil, message: "Kareler doğru, ama bu onların ortalaması değil. Toplamı sınav saksılarının sayısına böl; bu sayı her zaman beş değildir.", board: *square}
  one_pot_only: {title: Yalnız bir saksı sayılıyor, message: "Cevaba yalnız bir sınav saksısı yansıyor. `return` döngünün içinde mi, yoksa her saksı toplama eklenmek yerine onun üstüne mi yazılıyor?", board: *square}
  wrong_prediction: {title: Tahmin yanlış kuruluyor, message: "Farkı bulmak için tahminin tamamını boydan çıkarmalısın. Çizginin ilk sayısı eğim, ikincisi kesişimdir; parantezlerine de bak.", board: *square}
  lines_swapped: {title: Yatay ve eğik yer değiştirmiş, message: "İki hata da doğru, ama sıraları ters. Önce yatay çizgininki gelir.", board: *results}
  halves_change_places: {title: Eğitim ve sınav yer değiştirmiş, message: "Burada `exam` içindeki saksılar çizgileri eğitiyor, ötekiler sınava giriyor. Bu, bölmenin tersi.", board: *desks}
  order_counted: {title: Aynı sınav farklı sıralarla, message: "Aynı saksılar başka bir sırayla yeniden yazılıyor. Sıra değişince yeni bir sınav olmaz.", board: *choose}
  always_half: {title: size kullanılmıyor, message: "Sınav saksılarının sayısı burada `size` argümanından gelmiyor.", board: *arguments}
  one_exam_only: {title: Yalnız bir sınav deneniyor, message: "Cevaba yalnız bir sınav yansıyor. `return` döngünün içinde mi, yoksa liste her turda baştan mı başlıyor?", board: *results}
  larger_wins: {title: Galibiyetler yer değiştirmiş, message: "İki sayı yer değiştirmiş. Hatası küçük olan kazanır ve önce yatay çizginin sayısı gelir.", board: *results}
  ties_counted: {title: Beraberlik galibiyet sayılıyor, message: "İki hata eşitken galibiyet bir çizgiye yazılıyor. Beraberlikte kimse kazanmış sayılmaz.", board: *results}
  ends_swapped: {title: En iyi ve en kötü yer değiştirmiş, message: "Burada önce en büyük hata geliyor. En iyi hata, en küçük olandır.", board: *results}
  wrong_errors_compared: {title: Yatay çizginin hatalarına bakıyor, message: "Bu cevabı yatay çizginin hataları etkiliyor. Her sonucun yalnız ikinci sayısına bak.", board: *results}
  starting_value_wins: {title: Başlangıç değeri hiç değişmiyor, message: "Buradaki en küçük hata `results` içinden değil, senin başlangıç değerinden geliyor. Gerçek bir hatayla başla.", board: *results}
  rounds_not_averaged: {title: Turların ortalaması alınmıyor, message: "Bu, her düzendeki turların ortalaması değil. Turları topla ve tur sayısına böl.", board: &rounds "Bir düzenin beş turunu iki sütuna yazıp her sütunun ortalamasını alın. Sonraki düzene geçmeden toplamları silin."}
  always_five_rounds: {title: Hep beşe bölüyor, message: "Düzende kaç tur olursa olsun beşe bölünüyor.", board: *rounds}
  total_carried_over: {title: Toplamlar sıfırlanmıyor, message: "Her düzenin toplamında önceki düzenler de duruyor. Toplamları nerede sıfırlıyorsun?", board: *rounds}
