findings:
  overwrites_argument: {title: Tahminler bir argümanın üzerine yazılıyor, message: "Tahminler su ya da boy dizisinin kendisine yazılıyor; sonraki turlar tahminlerle eğitiliyor.", board: "Bir listeye iki ad verin; birinden değiştirip ötekini yazdırın."}
  not_a_line:
    title: Bir çizgi döndürmeli
    message: Çizgi iki sayıdan oluşur (önce eğim, sonra kesişim); fonksiyon ise başka bir şey döndürüyor.
    board: &a_line Bir çizgi çizin, eğimini ve kesişimini işaretleyin, bir saksıdaki bitkinin boyunu aldığı sudan tahmin edin.
  not_two_columns:
    title: Suları ve boyları döndürmeli
    message: Cevap iki liste olmalı (önce eğitim saksılarının su değerleri, sonra boy değerleri); fonksiyon ise başka bir şey döndürüyor.
    board: &whole_rows Tahtadaki tablodan bir saksının üstünü çizin. Suyu, boyu ve katı birlikte gider.
  unequal_columns:
    title: Sular ve boylar eşleşmiyor
    message: Cevapta {{ waters }} su, {{ heights }} boy değeri var. Bir saksı çıkarılınca suyu da boyu da çıkmalı.
    board: *whole_rows

  folds_in_blocks: {title: Katlar blok blok kesilmiş, message: "Komşu saksılar aynı kata düşüyor. Derste saksılar iskambil dağıtır gibi sırayla dağıtılır: birincisi A katına, ikincisi B katına, sonra yine baştan.", board: &deal "Beş öğrenciye on kart, sonra üç öğrenciye yedi kart dağıtın; her kartın kime gittiğini yazın."}
  labels_from_one: {title: Etiketler 1'den başlıyor, message: "Etiketler birer kaymış. İlk saksı A katındadır, A katının etiketi de 0'dır.", board: *deal}
  ignores_k: {title: Hep beş kat, message: "`k` ne olursa olsun beş kat kuruluyor. Beş yalnızca varsayılan değer.", board: *deal}
  labels_never_wrap: {title: Etiketler yanlış yerde başa dönüyor, message: "Etiketler tam `k` saksıdan sonra başa dönmüyor. Beş kat varken en büyük etiket kaçtır?", board: *deal}
  loses_last_pots: {title: Son saksılar katsız kalıyor, message: "Son saksılar etiket almıyor. Son tur yarım kalsa bile tam `n` etiket olmalı.", board: *deal}
  letters_for_labels: {title: Etiket yerine harf, message: "Derste katların adı harftir; kodda ise A için 0'dan başlayan sayılar kullanılır.", board: *deal}

  mean_for_median: {title: Ortanca yerine ortalama, message: "Kural burada uzaklığı ortalamadan ölçüyor. Çok uzun tek bir bitki bile ortalamayı kendine çeker; ders bu yüzden ortancayı kullanır.", board: &median "On boyu sıralayıp ortancayı ve ortalamayı bulun. 26'yı 60 yapıp ikisini yeniden bulun."}
  middle_value: {title: Çift sayıda değerin ortancası, message: "Saksı sayısı çiftse ortada iki saksı olur. Bu kod onlardan birini seçiyor; ortanca ikisinin tam ortasıdır.", board: *median}
  median_unsorted: {title: Ortanca için boylar sıralanmıyor, message: "Bu kod saksı dizisinin ortasındakini alıyor. Ortanca, boylar sıralandıktan sonra ortada kalandır.", board: *median}
  median_from_the_book: {title: Dersteki ortanca koda yazılmış, message: "Ortanca dersteki değere sabitlenmiş. Başka saksıların ortancası başkadır.", board: *median}
  drops_at_limit: {title: Tam sınırdaki saksı ayıklanıyor, message: "Ortancadan tam `limit` cm uzaktaki saksı burada ayıklanıyor. Kural yalnız daha uzaktakileri çıkarır. On saksıda böylesi yok, ama başka tablolarda var.", board: &band "Sayı doğrusuna ortancayı ve iki yanına sekizer santimlik şeridi çizin. Şeridin içine, iki kenarına ve iki kenarın dışına saksılar yerleştirin."}
  one_sided: {title: Kural tek yöne bakıyor, message: "Kural, ortancanın yalnız bir yanındaki aykırı saksıları yakalıyor. Bir bitki fazla uzun olabileceği gibi fazla kısa da olabilir.", board: *band}
  inverted_rule: {title: Kural ters, message: "Bu kod aykırı saksıları tutup sıradan olanları çıkarıyor. True, saksı kalıyor demektir.", board: *band}
  limit_as_height: {title: Sınır doğrudan boyla karşılaştırılıyor, message: "Bu kod bitkinin boyunu `limit` ile karşılaştırıyor. Sınır, ortancaya olan uzaklık içindir.", board: *band}
  keeps_every_pot: {title: Kural hiçbir saksıyı ayıklamıyor, message: "Ortancadan ne kadar uzak olursa olsun hiçbir saksı aykırı sayılmıyor.", board: *band}
  ignores_limit: {title: Sınır argümanı kullanılmıyor, message: "`limit` olarak ne verilirse verilsin, cevaplar dersteki sınıra göre çıkıyor.", board: &arguments "Aynı fonksiyonu iki ayrı argümanla çağırın ve cevapların neden farklı olması gerektiğini sorun."}
  values_for_flags: {title: True ve False yerine saksıları döndürüyor, message: "Bu kod, kalan saksıları döndürüyor. Görev her saksı için True ya da False istiyor; böylece aynı cevap su sütununda da maske olarak kullanılabilir.", board: &mask "Her saksının altına True ya da False yazın ve bu tek maskeyle iki sütunu da eleyin."}
  ones_and_zeros: {title: True ve False yerine 1 ve 0, message: "Doğru saksılar seçilmiş, ama 1 ve 0 ile. numpy bunları maske değil, konum sayar; True ve False kullan.", board: *mask}

  rule_left_out: {title: Kural uygulanmıyor, message: "Sınav katı kenara çekiliyor, ama eğitim saksıları hiç ayıklanmıyor; aykırı saksı çizgiyi eğitmeye devam ediyor.", board: &round "A katını canlandırın: sınav saksılarını kenara çekin, kalanları boya göre bir kez ayıklayın, çizgiyi kurun, tahmin edin."}
  rule_on_water: {title: Kural suya uygulanıyor, message: "Ayıklama kuralına su değerleri veriliyor. Oysa bu, boylarla ilgili bir kural.", board: *round}
  rule_twice: {title: Kural iki kez uygulanıyor, message: "Eğitim saksıları ayıklanıyor, sonra yeni ortancaya göre bir daha ayıklanıyor. Her turda bir kez yeter.", board: *round}
  columns_swapped: {title: Su ile boy yer değiştirmiş, message: "Saksılar doğru, ama önce boylar geliyor. Önce su, sonra boy değerlerini döndür.", board: *a_line}
  ignores_folds: {title: Kendi katlarını kuruyor, message: "Bu kod `folds` argümanını kullanmak yerine kendi katlarını kuruyor. Başka tablolarda saksılar sırayla dağıtılmamış, kat sayısı da beşten farklı olabilir.", board: *arguments}

  line_swapped: {title: Eğim ile kesişim yer değiştirmiş, message: "İki sayı da doğru, ama sıraları ters. Çizgide önce eğim, sonra kesişim gelir.", board: *a_line}
  median_for_mean: {title: Ortalama yerine ortanca, message: "Görev ortalamayı istiyor, bu kod ise ortancayı alıyor. Ortanca yalnız ayıklama kuralında kullanılır.", board: *median}
  mean_of_water: {title: Suyun ortalaması alınıyor, message: "Bu kod suyun ortalamasını alıyor. Çizgi boy tahmin eder.", board: *a_line}
  sum_for_mean: {title: Ortalama yerine toplam, message: "Değerler toplanıyor, ama saksı sayısına bölünmüyor.", board: &count "Bölmeden önce toplanan değerleri yüksek sesle sayın: A katının eğitiminde yedi, 6. adımda on, 7. adımda dokuz."}
  divides_by_fixed_count: {title: Sabit bir sayıya bölünüyor, message: "Toplam, koda yazılmış bir sayıya bölünüyor. Saksı sayısı örnekten örneğe değişir.", board: *count}
  flat_slope_one: {title: Eğimi 1 olan yatay çizgi, message: "Eğim 1 olursa tahmin her mililitrede bir santim artar. Hangi eğimde suyun hiç etkisi kalmaz?", board: *a_line}
  fit_trims: {title: Çizgi kurulurken ayıklanıyor, message: "Bu kod çizgiyi kurmadan önce saksıları ayıklıyor. Ayıklamak `training_set` fonksiyonunun işi; çizgi, verilen her saksıyla kurulur.", board: *round}
  axes_swapped: {title: Eksenler yer değiştirmiş, message: "Bu çizgi boydan suyu tahmin ediyor. Biz suyu biliyor, boyu tahmin ediyoruz: x su, y boydur.", board: *a_line}
  slope_denominator: {title: Eğimin paydası yanlış, message: "Eğim kesrinin payı doğru, paydası değil. Paydada suyun ortalamadan sapmalarının kareleri toplanmalı.", board: &gaps "A katı için su sapması, boy sapması, çarpımları ve su sapmasının karesi sütunlarıyla bir tablo yapın. Son iki sütunu toplayın."}
  slope_upside_down: {title: Eğim kesri ters, message: "Eğim kesrinde pay ile payda yer değiştirmiş. Sonuç, mililitre başına santim olmalı.", board: *gaps}
  slope_without_means: {title: Eğimde sapmalar kullanılmıyor, message: "Toplamlarda su ve boy değerlerinin kendisi kullanılıyor. Her birinin ortalamadan sapması kullanılmalı.", board: *gaps}
  mixed_variances: {title: "Bir yanda n, bir yanda n - 1", message: "Eğimin payı ile paydasından biri n'ye, öteki n - 1'e bölünmüş. `np.cov` ve `np.var` varsayılan olarak bu noktada ayrılır; ikisi de aynı sayıyı kullanmalı.", board: *gaps}
  last_term_only: {title: Yalnız son saksı sayılıyor, message: "Bu eğimi yalnız son saksı belirliyor. Oysa iki toplamda da her saksının payı olmalı.", board: *gaps}
  two_point_slope: {title: İki saksıdan geçen çizgi, message: "Bu eğim yalnız ilk ve son saksıdan geliyor. En küçük kareler hepsini kullanır.", board: *gaps}
  intercept_formula: {title: Kesişim yanlış, message: "Eğim doğru, kesişim değil. Şöyle sına: çizgi, ortalama su için ortalama boyu tahmin etmeli.", board: *a_line}
  rounded_early: {title: Erken yuvarlama, message: "Hesabın ortasında bir sayı yuvarlanıyor, ondan hesaplananlar da kayıyor. Ders yalnız sonucu yazarken yuvarlar.", board: "Bir tahmini önce tam eğimle, sonra yuvarlanmış eğimle hesaplayıp karşılaştırın."}

  not_squared: {title: Farkların karesi alınmıyor, message: "Farkların karesi alınmıyor. Ders, işaretler birbirini götürmesin ve büyük hatalar ağır bassın diye her farkın karesini alır.", board: &square "1. saksı için tahmini, farkı ve farkın karesini üç ayrı adım olarak yazın."}
  doubled_not_squared: {title: Kare almak yerine 2 ile çarpıyor, message: "Farkların karesi alınmıyor; farklar 2 ile çarpılıyor. Python'da tek yıldız çarpar, çift yıldız üs alır.", board: *square}
  missing_brackets: {title: Parantezler yanlış yerde, message: "İşlemler istendiği gibi birleşmiyor. Önce tahminin tamamı, sonra boydan farkı, en son da kare hesaplanmalı.", board: *square}
  line_read_backwards: {title: Çizgi ters okunuyor, message: "Kesişim eğim yerine, eğim de kesişim yerine kullanılıyor. Çizginin ilk sayısı eğimdir.", board: *a_line}
  intercept_left_out: {title: Kesişim unutulmuş, message: "Tahminde eğim kullanılıyor, ama kesişim unutulmuş.", board: *a_line}
  predicts_from_height: {title: Tahmin boydan yapılıyor, message: "Çizgiye boy veriliyor. Oysa çizgi, su miktarından bitkinin boyunu tahmin eder.", board: *a_line}
  one_number_for_all: {title: Saksı başına bir sayı yerine tek sayı, message: "Kareler doğru, ama tek bir sayıda birleştirilmiş. Bu adımda her saksının karesi ayrı kalır.", board: *square}

  five_rounds: {title: Hep beş tur, message: "Etiketler ne olursa olsun beş tur yapılıyor; kat sayısı daha çoksa bazı saksılar hiç sınava girmiyor. Turları `folds` belirlesin.", board: &grid "Her tur için bir sıra, her saksı için bir sütun çizin. Her sütunda tam bir sınav olmalı; tahmin de o turdan gelir."}
  round_missing: {title: Bir tur eksik, message: "İlk ya da son kat hiç sınava girmiyor. `folds` içindeki her etiket için bir tur gerekir.", board: *grid}
  one_round_only: {title: Yalnız bir tur sayılıyor, message: "Cevaba yalnız bir tur yansıyor. Oysa hepsi yansımalı.", board: *grid}
  predictions_out_of_order: {title: Tahminlerin sırası yanlış, message: "Tahminler dürüst ve doğru, ama saksı sırasında değil; her biri başka bir saksının boyuyla karşılaştırılır. Her tahmini kendi saksısının konumuna koy.", board: *grid}
  ignores_fit: {title: fit kullanılmıyor, message: "`fit` olarak ne verilirse verilsin hep aynı tür çizgi kuruluyor. Sana verilen fonksiyonu çağır.", board: *arguments}
  fit_arguments_swapped: {title: Su ile boy yer değiştirmiş, message: "`fit` fonksiyonuna önce boy, sonra su değerleri veriliyor. Doğru sıra bunun tersi.", board: *a_line}
  errors_for_predictions: {title: Tahmin yerine hata, message: "Bu kod her tahminin ne kadar yanıldığını döndürüyor. Bu adım tahminlerin kendisini istiyor.", board: *square}
  whole_numbers: {title: Tahminler tam sayıya kırpılıyor, message: "Tahminlerin ondalık kısmı kayboluyor. Sonraki adımlarda bütün basamaklar gerekli.", board: "Tam sayılardan oluşan bir diziye 12,8 yazın ve diziyi yazdırın."}

  mean_of_fold_means: {title: Kat ortalamalarının ortalaması, message: "Bu kod, birçok kitaptaki gibi, önce her katın ortalamasını, sonra onların ortalamasını alıyor. Katlar eşit değilse küçük kattaki saksı daha ağır basar: 7. adımda 6,13 yerine 5,70 çıkar. Burada her saksı bir kez sayılır.", board: "7. adımda B katında tek saksı var. Önce dokuz karenin, sonra beş kat ortalamasının ortalamasını alın: 6,13 ve 5,70."}
  divides_by_ten: {title: Hep 10'a bölünüyor, message: "Sınava kaç saksı girerse girsin toplam 10'a bölünüyor. Topladığın kareleri say.", board: *count}
  divides_by_all: {title: Bölerken çıkarılan saksılar da sayılıyor, message: "Toplamda yalnız kalan saksılar var, ama toplam, tablodaki bütün saksıların sayısına bölünüyor. Böylece çıkarılan saksı kusursuz tahmin edilmiş sayılıyor.", board: *count}
  divides_by_folds: {title: Kat sayısına bölünüyor, message: "Karelerin toplamı kat sayısına bölünüyor. Oysa her saksının bir karesi var.", board: *count}
  divides_by_one_less: {title: Bölen bir eksik, message: "Toplam, saksı sayısının bir eksiğine bölünüyor. Burada düz ortalama alınır.", board: *count}
  root_of_error: {title: Karekök alınıyor, message: "Bu kod en sonda karekök alıyor. O da işe yarar bir ölçüdür, ama dersteki hata karelerin ortalamasıdır.", board: *square}
  squares_the_mean: {title: Ortalamanın karesi alınıyor, message: "Önce farkların ortalaması, sonra karesi alınıyor; fazla ve eksik tahminler birbirini götürüyor. Önce her farkın karesini al.", board: *square}
  wrong_pairs: {title: Boylar ve tahminler yanlış eşleşiyor, message: "Tahminler dürüst; ama bir saksının boyu başka bir saksının tahminiyle karşılaştırılıyor. İkisinde de aynı konumu kullan.", board: *square}
  some_pots_missing: {title: Bazı kareler toplanmıyor, message: "Bazı saksılar toplama hiç girmiyor. Oysa her saksının karesi toplanmalı.", board: *count}
  divides_in_loop: {title: Bölme döngünün içinde, message: "Toplam, döngünün her turunda yeniden bölünüyor. Önce toplamı bitir, sonra bir kez böl.", board: *count}
  arguments_swapped: {title: Su ile boy yer değiştirmiş, message: "Buradaki bir çağrıda su ile boy değerleri ters sırayla veriliyor. Su her zaman önce gelir.", board: *a_line}
  columns_out_of_step: {title: Sütunlar birbirini tutmuyor, message: "İki sütunda aynı saksılar kalmıyor; bir saksının suyu başka bir saksının boyuyla yan yana geliyor.", board: *whole_rows}
  sieves_too_late: {title: Saksılar turlardan sonra çıkarılıyor, message: "Turlar bütün tabloyla yapılıyor; saksılar ancak karelerin ortalaması alınırken dışarıda bırakılıyor. Burada en başta tablodan çıkmaları gerek; böylece hiçbir ortancaya ya da çizgiye de karışmazlar.", board: *whole_rows}
  caps_the_water: {title: Saksı çıkarılmıyor da suyu kırpılıyor, message: "Sınırı aşan saksılar, suları sınıra indirilerek tabloda tutuluyor. Kural onları çıkarır.", board: *whole_rows}
  one_side_of_the_exam: {title: Eğitimde eksik kat var, message: "Yalnız sınavdan önceki ya da yalnız sonraki katlar eğitime giriyor. Sınav dışındaki bütün katlar eğitim kümesindedir.", board: *grid}
  floor_division: {title: Tam sayı bölmesi, message: "Ondalık kısım atılıyor. Oysa ortalama çoğu zaman tam sayı çıkmaz.", board: *count}
  compares_with_water: {title: Tahminler suyla karşılaştırılıyor, message: "Tahminler suyla karşılaştırılıyor. Oysa onlar boy tahmini.", board: *square}
  larger_wins: {title: Hatası büyük olan kazanıyor, message: "Bu kod hatası büyük olan çizgiyi seçiyor. Hata yanılma demektir; küçük olan iyidir.", board: &winner "21,9 ile 17,5'i yan yana yazın ve hangi çizginin daha az yanıldığını sorun."}
  winner_spelling: {title: Kazananın adı farklı yazılmış, message: "Doğru çizgi kazanıyor, ama cevap küçük harflerle tam olarak \"flat\" ya da \"sloped\" olmalı.", board: *winner}
  error_for_name: {title: Ad yerine hatayı döndürüyor, message: "Bu kod küçük olan hatayı döndürüyor. Görev o çizginin adını istiyor.", board: *winner}

  new_folds_after_trimming: {title: Ayıklamadan sonra yeni katlar, message: "Kalan saksılar yeni katlara dağıtılıyor. Her saksı eski katında kalmalı; yoksa hatayı ayıklamanın mı, yeni katların mı değiştirdiğini bilemezsin.", board: *whole_rows}
  folds_not_trimmed: {title: Kat etiketleri ayıklanmıyor, message: "Saksılar su ve boy sütunlarından çıkıyor, ama etiketleri `folds` içinde kalıyor; sonraki saksılar komşusunun etiketini alıyor.", board: *whole_rows}
  nothing_trimmed_first: {title: Tablo baştan ayıklanmıyor, message: "Bu hâlâ 6. adımdaki dürüst hesabın sonucu. Bu adım yanlış yolu istiyor: aykırı saksılar, hiçbir kat kenara çekilmeden önce tablodan çıkar.", board: &ten_squares "On kare hatayı tahtaya yazın; sonra 7. saksınınkini silip ortalamayı yeniden alın. Çizgi iyileşti mi?"}
  pot_seven_by_name: {title: Tek bir saksı elle çıkarılıyor, message: "Bu kod belirli bir saksıyı çıkarıyor. Kararı kurala bırak: başka bir tabloda birkaç aykırı saksı olabilir, hiç olmayabilir de.", board: *band}
  numbers_from_zero: {title: Saksılar 0'dan sayılıyor, message: "Bunlar Python'un 0'dan başlayan konumları. Saksı numaraları 1'den başlar.", board: &numbers "Üste 0-9 konumlarını, altına 1-10 saksı numaralarını, en alta kuralın True ve False değerlerini yazın."}
  lists_the_kept: {title: Kalan saksılar listeleniyor, message: "Bunlar sınava giren saksılar. Senden istenen, girmeyenler.", board: *numbers}
  not_pot_numbers: {title: Saksı numaraları değil, message: "Doğru saksılar bulunmuş, ama cevap onların numaralarından oluşan bir liste olmalı.", board: *numbers}
  only_one_pot: {title: Yalnız bir saksı, message: "Bu kod tek bir saksı döndürüyor. Birkaç saksı birden kaçabilir; hiç kaçan olmayabilir de.", board: *numbers}
  drops_at_water_limit: {title: Suyu tam sınırda olan saksı çıkarılıyor, message: "Suyu tam `limit` kadar olan saksı burada çıkarılıyor. Yalnız daha fazla su alanlar çıkmalı.", board: &water "160, 170 ve 180 ml su alan saksılar yazın. Sınırı aşanları hem eğitimden hem sınavdan silin."}
  water_rule_left_out: {title: Su kuralının etkisi yok, message: "Hiçbir saksı suyu yüzünden çıkarılmıyor. On saksıda bu görünmez, çünkü hiçbiri 170 mililitreyi geçmiyor.", board: *water}
  water_rule_only_in_training: {title: Su kuralı yalnız eğitime uygulanıyor, message: "Sınırı aşan saksılar eğitimden çıkıyor, ama sınava giriyor. Bu kural onları en başta bütün tablodan çıkarır.", board: *water}
  inverted_water_rule: {title: Su kuralı ters, message: "Bu kod sınırı aşan saksıları tutup ötekileri çıkarıyor.", board: *water}
  answer_inverted: {title: Evet ile hayır ters, message: "Bu kod hedefe bakan kurallara True diyor. Oysa sınav kenara çekilene kadar beklemesi gerekenler onlar.", board: &known "Yeni bir saksının sütunlarını iki başlık altında toplayın: tahminden önce bilinenler ve ancak sonra bilinenler."}
  always_height: {title: Hedef hep boy sanılıyor, message: "`target` ne olursa olsun \"height\" aranıyor. Başka bir projede başka bir şey tahmin edilir.", board: *known}
  water_means_safe: {title: Hedef yerine su aranıyor, message: "Bu kod, kuralın suya bakıp bakmadığını soruyor. Önemli olan, başka neye bakarsa baksın, hedefe bakıp bakmadığı.", board: *known}
  one_column_only: {title: Tek bir sütuna bakılıyor, message: "Burada cevabı tek bir sütun belirliyor. Kural birkaç sütuna bakabilir; hedef de bunlardan herhangi biri olabilir.", board: *known}
  part_of_a_name: {title: Adın bir parçası eşleşiyor, message: "Adının içinde hedefin adı geçen bir sütun hedef sanılıyor. Adların tamamını karşılaştır.", board: *known}
