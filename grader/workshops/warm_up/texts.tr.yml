title: Isınma
summary: Döngüleri biliyor ama fonksiyonları ya da numpy'ı bilmiyor musun? Derste gerekenler altı küçük adımda.
story: |
  Bir rafta beş bitki var. Onlarla ilgili altı küçük fonksiyon yazacaksın. Böylece değişkenler, listeler, `if` ve `for` dışında derste gereken Python konularını görmüş olacaksın.

  Isınma puanlanmaz; teslim etmen de gerekmez. Fonksiyonları ve numpy dizilerini zaten biliyorsan atlayabilirsin.
given:
  SHELF_WATER: Beş bitkinin suyu (ml) ve boyu (cm), deneme yapman için. Fonksiyonlarının içinde bunları değil, argümanları kullan.
play: |
  try:
      print(after_a_week(9))
      print(after_weeks(9, 2, 4))
      print(count_tall(SHELF_HEIGHTS, 12))
      print(in_millimetres(SHELF_HEIGHTS))
      print(water_of_tall(SHELF_WATER, SHELF_HEIGHTS, 12))
      print(change_in(SHELF_HEIGHTS, np.array([13, 16, 19, 22, 20]), max))
  except NotImplementedError:
      print("Her yeni adımla burada yeni bir sonuç görünecek.")
farewell: Bu kadar Python sana yeter. İlk atölyeye geçebilirsin.
steps:
  - Cevabı geri ver
  - Birden çok argüman
  - Fonksiyonun içinde döngü
  - Bütün diziyle tek işlem
  - Maskeyle seç
  - Fonksiyona fonksiyon ver

functions:
  after_a_week:
    task: |
      Bir bitki haftada 3 cm uzuyor. Bugünkü boyu `height` cm. Bir hafta sonraki boyunu döndür.

      Varacağın sonuç: after_a_week(9), 12 verir.
    hints:
      - Kodun başladığında `height` içinde zaten bir sayı vardır. Onu sormana ya da atamana gerek yok.
      - "`print` değeri yalnızca gösterir. Değeri geri veren sözcük hangisi?"
      - Girintili tek bir kod satırı yeter. `return` ile başlar, ardından toplama gelir.
  after_weeks:
    task: |
      Bir bitkinin boyu `height` cm ve her hafta `growth` cm uzuyor. `weeks` hafta sonraki boyunu döndür.

      Varacağın sonuç: after_weeks(9, 2, 4), 17 verir.
    hints:
      - Üç değer, üç adla aynı sırada gelir. Örnekte hangisi hangisi?
      - Bitki bütün haftalarda toplam ne kadar uzar?
      - Önce bu toplamı bul, sonra bugünkü boya ekle.
  count_tall:
    task: |
      `heights` içindeki boylardan kaçının `limit` değerinden büyük olduğunu döndür. Tam sınırdaki bitki sayılmaz.

      Varacağın sonuç: boylar 9, 15, 12, 20, 14 ve sınır 12 iken 3.
    hints:
      - Döngüyü her zamanki gibi yaz; ama fonksiyonun içinde kalması için girintili olsun.
      - Döngüden önce bir sayacı 0 yap, her uzun bitki için 1 artır.
      - "`return` fonksiyonu hemen bitirir. Bu yüzden döngüden sonra, `for` ile aynı hizada durmalı."
  in_millimetres:
    task: |
      `heights`, boyları santimetre olarak tutan bir numpy dizisi. Aynı boyları milimetre olarak döndür. Döngü kullanmadan dene; sana verilen diziyi değiştirme.

      Varacağın sonuç: boylar 9, 15, 12 iken 90, 150, 120.
    hints:
      - Bir santimetre kaç milimetredir?
      - Diziyle yapılan işlem, dizinin her öğesine uygulanır.
      - Bütün diziyi tek bir sayıymış gibi çarp. `*` yeni bir dizi üretir; `*=` ise eskisini değiştirir.
  water_of_tall:
    task: |
      `water` ve `heights` dizilerinde aynı bitkiler aynı sırayla duruyor. Boyu `limit` değerinden büyük olan bitkilerin suyunu, sırayı bozmadan döndür. Maskeyle yapmayı dene.

      Varacağın sonuç: raftaki bitkilerde sınır 12 iken 110, 140, 100.
    hints:
      - Bir diziyi bir sayıyla karşılaştırırsan her öğe için True ya da False alırsın. Buna maske denir.
      - Kimin uzun olduğunu hangi dizi söylüyor? Değerleri hangi diziden almak istiyorsun?
      - Maskeyi bir diziden üret, ötekinin hemen ardına köşeli parantez içinde yaz.
  change_in:
    task: |
      `before` ve `after`, bitkilerin iki ayrı gündeki boylarını tutuyor. `measure` ise `max` gibi bir fonksiyon: bir dizi alır, tek bir sayı döndürür. İkinci günün ölçüsünden ilk günün ölçüsünü çıkar ve sonucu döndür.

      Varacağın sonuç: `max` verildiğinde, en uzun boy önce 20 cm, sonra 22 cm ise 2.
    hints:
      - "`measure` ile hangi fonksiyonun geldiğini bilmen gerekmez. Onu öteki fonksiyonlar gibi çağır."
      - Her gün için bir kez, toplam iki kez çağır.
      - İki cevabı birer değişkende tut; sonrakinden öncekini çıkar.

findings:
  height_unchanged:
    title: Bugünkü boyu döndürüyor
    message: Boy, geldiği gibi geri dönüyor. Tek başına yazılan bir toplamanın sonucu unutulur; sonucu döndür ya da bir değişkende tut.
    board: Bir toplamayı tek başına yazın ve sonucun nereye gittiğini sorun.
  only_one_week:
    title: Yalnız bir hafta uzuyor
    message: "`weeks` kaç olursa olsun, cevap bir hafta sonraki boy çıkıyor."
    board: Fonksiyonu farklı hafta sayılarıyla çağırın ve neyin değişmesi gerektiğini sorun.
  always_three_cm:
    title: Hep haftada 3 cm uzuyor
    message: Bu bitki haftada `growth` cm uzuyor; bu sayı her zaman 3 değil.
    board: Argüman, her çağrıda yeniden doldurulan bir boşluktur.
  height_multiplied:
    title: Bugünkü boyu da çarpıyor
    message: Bugünkü boy her hafta yeniden sayılıyor. Oysa yalnız uzama tekrarlanır.
    board: Dört haftayı elle, birer birer hesaplayın.
  limit_counts_as_tall:
    title: Sınırdaki bitkiyi uzun sayıyor
    message: Tam sınırdaki bir bitki, sınırdan uzun değildir.
    board: 12, 12'den büyük müdür? `>` ile `>=` işaretlerini karşılaştırın.
  first_plant_only:
    title: Yalnız ilk bitkiye bakıyor
    message: Yalnız ilk bitki sayılıyor. `return` döngünün içindeyse fonksiyon daha ilk bitkide biter.
    board: "`return` satırını bir döngünün içine, bir dışına koyun ve ikisini de adım adım izleyin."
  heights_added:
    title: Boyları topluyor
    message: Bu, uzun bitkilerin toplam boyu. Senden kaç tane oldukları isteniyor.
    board: Her uzun bitki, boyu ne olursa olsun sayacı bir artırır.
  wrong_unit:
    title: Başka bir birime çeviriyor
    message: Bütün boylar çevrilmiş, ama milimetreye değil. Bir santimetre 10 mm eder.
    board: Bir cetvel gösterin.
  heights_for_water:
    title: Boyları döndürüyor
    message: Bitkiler doğru, ama bunlar onların boyları. Senden suları isteniyor.
    board: İki diziyi alt alta yazın ve aynı maskeyi ikisine de uygulayın.
  water_compared:
    title: Sınırla suyu karşılaştırıyor
    message: Bitkiler sularına göre seçilmiş. Oysa sınır bir boy değeri.
    board: Seçimi hangi sütun yapıyor, değerler hangi sütundan alınıyor?
  mask_returned:
    title: Maskeyi döndürüyor
    message: Bu, kimin uzun olduğunu söyleyen maske. Şimdi onunla o bitkilerin suyunu seç.
    board: Su değerlerinin altına True ve False yazın; False olanların üstünü çizin.
  own_measure:
    title: Hep aynı ölçüyü kullanıyor
    message: Hangi fonksiyon verilirse verilsin cevap aynı çıkıyor. `measure` fonksiyonunu çağır; böylece hangi ölçünün kullanılacağına senin fonksiyonunu çağıran karar verir.
    board: Aynı fonksiyona önce `max`, sonra `min` verin.
  subtracted_first:
    title: Ölçmeden önce çıkarıyor
    message: Bu kod bitkilerin uzamasını ölçüyor. Önce her günü ayrı ölç, sonra çıkar. En uzun bitki, en çok uzayan bitki olmayabilir.
    board: İki bitki düşünün; kısa olan daha çok uzasın.
  before_minus_after:
    title: Ters çıkarıyor
    message: İşaret ters. Bitkiler uzadıysa değişim pozitif olmalı.
    board: Boy 20 cm'den 22 cm'ye çıktıysa değişim 2 mi, −2 mi?

pictures:
  opening: Beş bitki. Boyu 12 cm'yi geçen üçünün üstünde True yazıyor.
  position: konum
  height: boy (cm)
