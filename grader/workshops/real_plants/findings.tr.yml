findings:
  not_a_table: {title: Bir tablo döndürmeli, message: "Cevap bir tablo olmalı: satırları ve sütunları olan bir dizi ya da her kayıt için bir liste içeren bir liste.", board: &cells "Tahtaya, bir hücresi boş olan üç satırlık bir tablo yazın. Önce satırlara, sonra hücrelere ayırın."}
  cells_not_numbers: {title: Bir hücre sayı değil, message: "{{ 'Bazı hücreler hâlâ metin.' if text else 'Bazı hücreler sayı değil.' }} Her hücre bir sayı olmalı; boşluk ise `np.nan` ile gösterilir.", board: *cells}
  gap_as_zero: {title: Boşluk 0 oluyor, message: "Burada boş hücre 0 oluyor. Oysa 0 mm bir ölçümdür; boşluk ise değeri bilmediğimizi söyler.", board: &unknown "10, 12 ve ölçülmemiş bir boyun ortalamasını alın: önce boşluğu 0 sayarak, sonra hiç saymadan."}
  rows_with_gaps_dropped: {title: Boşluklu kayıtlar kayboluyor, message: "Boşluğu olan her kayıt atılıyor. Öteki hücreleri sağlam ölçümlerdir; kaydı tut.", board: *cells}
  gaps_skipped: {title: Boş hücreler atlanıyor, message: "Boşluğu olan kayıt kısalıyor; bu yüzden sonraki değerleri yanlış sütunlara kayıyor.", board: *cells}
  zero_as_gap: {title: 0 boşluk oluyor, message: "İçinde 0 yazan hücre burada boşluğa dönüşüyor. Yalnızca boş hücre boşluktur.", board: *unknown}
  names_kept: {title: Sütun adları kayıt oluyor, message: "İlk satırda sütunların adları var; burada o satır boşluklardan oluşan bir kayda dönüşüyor.", board: *cells}
  first_row_lost: {title: İlk kayıt kayboluyor, message: "Baştan iki satır atlanıyor; oysa adlar yalnızca ilk satırda.", board: *cells}
  last_row_lost: {title: Son kayıt kayboluyor, message: "Son satır her zaman atılıyor. Metin satır sonu karakteriyle bitmiyorsa o satırda veri vardır.", board: *cells}
  empty_line_read: {title: Boş satır kayıt oluyor, message: "Metin satır sonu karakteriyle bitince, ardından gelen boş satır da bir kayıt diye okunuyor.", board: *cells}

  learns_from_itself: {title: Yanlış tablodan öğreniyor, message: "Bu kod, değiştirilen tablo olan `X` tablosundan öğreniyor. Öğrenilen her şey `X_train` tablosundan gelmeli.", board: &one_flower "Bir ölçümü eksik tek bir yeni çiçek getirin. Kendi sütununun ortalamasının ve yayılımının ne olabileceğini sorun."}
  learns_from_both: {title: İki tablodan birden öğreniyor, message: "Ortalamalar `X` ile `X_train` birleştirilerek bulunuyor. Yalnızca `X_train` tablosundan gelmeliler.", board: *one_flower}
  one_for_all_columns: {title: Bütün sütunlara tek sayı, message: "Bütün tablodan tek bir sayı hesaplanıyor. Her sütunun kendi sayısı olmalı.", board: &columns "Santimetreyle bir boy sütununun yanına gramla bir ağırlık sütunu yazın ve her birini ayrı ayrı hesaplayın."}
  mean_of_gaps: {title: Ortalama da boş çıkıyor, message: "`X_train` tablosunun bir sütununda boşluk varsa ortalaması NaN çıkıyor ve hiçbir şey dolmuyor. Var olan değerlerin ortalamasını al.", board: *unknown}
  gaps_counted: {title: Boşluklar ortalamada 0 sayılıyor, message: "`X_train` tablosundaki boşluklar sıfır sayılıyor; bu da ortalamayı sıfıra doğru çekiyor. Var olan değerlerin sayısına böl.", board: *unknown}
  gaps_not_found: {title: Hiçbir boşluk dolmuyor, message: "Tablo bütün boşluklarıyla geri dönüyor. Unutma: NaN kendisine bile eşit olmadığı için `==` onu hiçbir zaman bulamaz.", board: "Önce np.nan == np.nan, sonra np.isnan(np.nan) sonucunu yazdırın."}
  median_for_mean: {title: Ortalama yerine ortanca, message: "Boşluklara sütunun ortancası yazılıyor. Bu da geçerli bir yöntem, ama bu adım ortalamayı istiyor.", board: *columns}
  sample_spread: {title: Başka bir standart sapma, message: "Bu standart sapma hesaplanırken değer sayısının bir eksiğine bölünüyor. Bu tanım da yaygındır, ama görev `np.std` fonksiyonunun verdiğini istiyor.", board: &spread "2 ve 6 için sırayla ortalamayı, ortalamaya uzaklıkları, bunların karelerini, karelerin ortalamasını ve onun karekökünü yazın."}
  variance_for_spread: {title: Standart sapma yerine varyans, message: "Burada varyans kullanılıyor. Standart sapma onun kareköküdür.", board: *spread}
  divides_first: {title: Çıkarmadan önce bölüyor, message: "Yalnızca ortalama, standart sapmaya bölünüyor. Önce çıkarma yapılmalı.", board: *columns}
  half_scaled: {title: Ölçeklemenin yarısı, message: "Ölçekleme iki işten oluşur: ortalamayı çıkarmak ve standart sapmaya bölmek. Burada yalnızca biri yapılıyor.", board: *columns}

  only_nan: {title: Bütün tahminler NaN, message: "Bütün tahminler NaN. Ölçeklemeye ya da modele ulaşan tek bir boşluk bile buna yeter. Önce boşluklar dolduruluyor mu, modelin cevapları saklanıyor mu?", board: &round "Bir turu dört satırla yazın: sınavı ayır, doldur, ölçekle, eğit. Her satırın hangi kayıtlardan öğrendiğini sorun."}
  prepared_before_folds: {title: Sınav kayıtları hazırlığa karışıyor, message: "Doldurma ya da ölçekleme, sınav kayıtları dâhil bütün kayıtlardan öğreniyor. Bu, hedefe bakmak değildir ve hatayı çoğu zaman az değiştirir. Ama yarının çiçeği bugünün ortalamalarına katılamaz; sınav kayıtları da katılmamalı.", board: *round}
  exam_prepared_alone: {title: Sınav kayıtları kendi başına hazırlanıyor, message: "Sınav kayıtları kendi değerlerine göre dolduruluyor ya da ölçekleniyor. Böylece aynı çiçek sınavda başka, eğitimde başka sayılar alıyor. İkisi de eğitim kayıtlarından öğrenmeli.", board: *one_flower}
  exam_not_scaled: {title: Sınav kayıtları ölçeklenmiyor, message: "Model ölçeklenmiş kayıtlardan öğreniyor, ama ona hâlâ eski birimindeki kayıtlar soruluyor. İki taraf da ölçeğini, eğitim kayıtlarının ölçeklenmeden önceki hâlinden mi öğreniyor?", board: *round}
  not_scaled: {title: Girdiler ölçeklenmiyor, message: "Boşluklar dolduruluyor, ama modele giden sütunlar ölçeklenmemiş.", board: *round}
  scaled_before_filled: {title: Doldurmadan önce ölçekliyor, message: "Standart sapmalar, eğitim kayıtlarının boşlukları dolmadan hesaplanıyor. Görev önce doldurmanı, sonra dolu kayıtlara göre ölçeklemeni istiyor.", board: *round}
  table_overwritten: {title: Bir turun doldurduğu kalıyor, message: "Boşluklar yalnızca ilk turda dolduruluyor; sonraki turlar o değerleri devralıyor. Her tur boşluklu tablodan başlamalı.", board: *round}

  errors_swapped: {title: İki hata yer değiştirmiş, message: "İki hata da doğru, ama önce eğitim hatası, sonra sınav hatası gelmeli.", board: &two "İki eğriyi de tahtaya çizin. Her birinin hangi çiçeklerde ölçüldüğünü sorun."}
  exam_error_twice: {title: İki kez sınav hatası, message: "İki sayı da sınav hatası. Eğitim hatasında model, kendisini eğiten kayıtları tahmin eder.", board: *two}
  prepared_twice: {title: 3. adıma hazırlanmış tablo gidiyor, message: "Sınav hatası, boşlukları bütün kayıtlara göre önceden doldurulmuş bir tabloda ölçülüyor. 3. adım hazırlığı her turun içinde yapar; ona boşluklu tablo gerekir.", board: *round}
  mean_of_fold_errors: {title: Kat hatalarının ortalaması, message: "Buradaki sınav hatası, katların kendi hatalarının ortalaması; küçük bir katın ağırlığı büyük bir katınkiyle aynı oluyor. Bütün kayıtlar üzerinden tek bir ortalama al.", board: &square "Üç kayıt için farkları, karelerini ve karelerin ortalamasını üç ayrı adımda yazın."}
  misses_not_squared: {title: Farkların karesi alınmıyor, message: "Bunlar farkların mutlak değerlerinin ortalaması. Bizim kullandığımız hata ölçüsünde önce her farkın karesi alınır.", board: *square}
  squares_summed: {title: Ortalama yerine toplam, message: "Kareler toplanıyor, ama kayıt sayısına bölünmüyor.", board: *square}
  picks_by_training: {title: Eğitim hatasına göre seçiyor, message: "Eğitim hatası en küçük olan düzey seçiliyor. Bu, ezberi ödüllendirir ve yeni çiçekler hakkında pek bir şey söylemez.", board: *two}
  largest_error_wins: {title: En büyük hata kazanıyor, message: "Sınav hatası en büyük olan düzey seçiliyor. Hata ıskalamak demektir; küçük olanı daha iyidir.", board: *two}
  position_for_level: {title: Düzey yerine konum, message: "Listede doğru yer bulunuyor, ama o yerin sırası döndürülüyor. Orada hangi düzey duruyor?", board: &levels "2, 4 ve 8 düzeylerini hatalarının üstüne yazın. En küçük hatayı yuvarlak içine alıp üstündeki düzeyi okuyun."}
  error_for_level: {title: Düzey yerine hata, message: "En küçük sınav hatası döndürülüyor. Görev, o hatayı veren düzeyi istiyor.", board: *levels}
  picks_by_both: {title: Hataların en yakın olduğu yeri seçiyor, message: "İki hatası birbirine en yakın olan düzey seçiliyor. Esnek olmayan bir model ikisinde de aynı ölçüde kötü olabilir. Yeni çiçeklerde ne yapar?", board: *two}

  class_uneven: {title: Bir sınıf eşit dağılmıyor, message: "{{ name }} sınıfından bir katta {{ most }} kayıt var, bir başkasında {{ fewest ~ ' kayıt var' if fewest else 'hiç yok' }}. {{ k }} kat varken bir sınıftan katlara düşen kayıt sayıları arasındaki fark en çok bir olabilir. Her sınıf bütün katlara sırayla dağıtılıyor mu, her etiket kendi kaydının yerine yazılıyor mu?", board: &suits "Bir iskambil destesini kupa, karo, maça, sinek diye sıralayın ve öbeklere dağıtın; tür değişince ilk öbeğe dönmeyin."}
  empty_fold: {title: Bir kat boş, message: "{{ k }} kat istedik; kayıtlar {{ used }} katta duruyor. Burada her sınıfın kayıt sayısı kat sayısından az. Her yeni sınıfta dağıtmaya nereden başlanıyor?", board: *suits}
  too_many_folds: {title: Fazla kat var, message: "{{ k }} kat istedik; kayıtlar {{ used }} katta duruyor.", board: *suits}
  precision_for_recall: {title: Tahminlerden yola çıkıyor, message: "Bu kod, bu türden olduğu tahmin edilen kayıtlardan yola çıkıyor; böylece kesinlik (precision) denen başka bir ölçü bulunur. Duyarlılık, gerçekten bu türden olan kayıtlardan yola çıkar.", board: &found "On gerçek sınıfı ve altlarına tahminleri yazın. Gerçekte nadir türden olmayan her sütunu kapatın."}
  accuracy_for_recall: {title: Duyarlılık yerine doğruluk, message: "Bu, bütün kayıtlar içinde doğru bilinenlerin oranı. Duyarlılık yalnızca tek bir türün kayıtlarına bakar.", board: *found}
  divides_by_all_rows: {title: Bütün kayıtların sayısına bölüyor, message: "Bulunan kayıtlar doğru sayılıyor, ama bütün kayıtların sayısına bölünüyor. Bulunması gereken kaç kayıt vardı?", board: *found}
  false_alarms_count: {title: Yanlış alarmlar da bulunmuş sayılıyor, message: "Kayıt başka sınıftan olsa bile, bu türü söyleyen her tahmin sayılıyor.", board: *found}
  not_a_share: {title: 0 ile 1 arasında bir oran değil, message: "Bu bir adet ya da yüzde. Görev 0 ile 1 arasında bir oran istiyor.", board: *found}

  not_splits: {title: "(Eğitim, test) ikilileri döndürmeli", message: "Cevap {{ k }} ikiliden oluşan bir liste olmalı. Her ikili iki konum listesidir: önce eğitim kayıtları, sonra test kayıtları.", board: &months "On iki ayı yan yana çizin. Her turda testin altını çizin, ondan önceki bütün ayları tarayın."}
  ends_for_positions: {title: Konumlar yerine uçlar, message: "Her parça bir başlangıç ile bir bitişten oluşuyor gibi. Parçadaki kayıtların hepsi tek tek yazılmalı.", board: *months}
  rows_from_one: {title: Kayıtlar 1'den sayılıyor, message: "Kayıt {{ n }} kullanılıyor, kayıt 0 ise hiç kullanılmıyor. Konumlar 0 ile {{ n - 1 }} arasındadır.", board: *months}
  no_such_rows: {title: Olmayan kayıtlar, message: "Şunlar kullanılıyor: {{ t('workshop.parts.rows', **facts) }}. Oysa konumlar 0 ile {{ n - 1 }} arasındadır.", board: *months}
  pair_swapped: {title: Eğitim ile test yer değiştirmiş, message: "Her ikilide eski kayıtlar ikinci sırada. İkilide önce eğitim kayıtları, sonra test kayıtları gelir.", board: *months}
  not_k_pairs: {title: k tane ikili yok, message: "{{ k }} ikili istedik; listede {{ got }} tane var. İlk kayıtlar yalnızca eğitime girdiğine göre kayıtlar kaç parçaya bölünmeli?", board: *months}
  empty_training: {title: Öğrenilecek kayıt yok, message: "{{ fold }}. ikilide eğitim kaydı yok. İlk testten önce de birkaç kayıt olmalı.", board: *months}
  empty_test: {title: Boş bir test, message: "{{ fold }}. ikilide test kaydı yok. Kayıt sayısı test sayısından büyük; her teste en az bir kayıt düşebilir.", board: *months}
  not_a_block: {title: Test tek bir blok değil, message: "{{ fold }}. ikilinin testi kayıt atlıyor ya da tekrarlıyor. Test, art arda gelen kayıtlardan oluşan bir blok olmalı.", board: *months}
  past_left_out: {title: Geçmişin bir kısmı dışarıda kalıyor, message: "{{ fold }}. ikilinin eğitiminde şunlar yok: {{ t('workshop.parts.rows', **facts) }}. Testten önceki her kayıt eğitime girmeli.", board: *months}
  listed_twice: {title: Kayıtlar iki kez yazılmış, message: "{{ fold }}. ikilide bir eğitim kaydı birden çok kez geçiyor.", board: *months}
  examined_twice: {title: Testler üst üste biniyor, message: "Birden çok ikilide test edilenler: {{ t('workshop.parts.rows', **facts) }}. Her blok, sonrakinin başladığı yerde bitmeli.", board: *months}
  gap_between_tests: {title: Testlerin arasında boşluk var, message: "Hiçbir ikilide test edilmeyenler: {{ t('workshop.parts.rows', **facts) }}. Her blok, öncekinin bittiği yerde başlamalı.", board: *months}
  newest_untested: {title: En yeni kayıtlar hiç test edilmiyor, message: "Hiçbir ikilide test edilmeyenler: {{ t('workshop.parts.rows', **facts) }}. Oysa yarına en çok benzeyenler en yeni kayıtlardır. Artan kayıtları hangi parça alabilir?", board: *months}

  lead_reversed: {title: Farkın işareti ters, message: "Bunlar ikinci modelin ne kadar önde olduğunu gösteriyor. Birinci model, hatası daha küçükse öndedir.", board: &race "İki modelin üç dağıtımdaki hatalarını yazın. Her dağıtımın altına kimin ne kadar önde olduğunu işaretiyle yazın."}
  lead_without_sign: {title: Farkın işareti yok, message: "Bu farklar hiç sıfırın altına inmiyor; bu yüzden hangi modelin kazandığını söylemiyorlar.", board: *race}
  one_deal_only: {title: Hep aynı dağıtım, message: "Bütün farklar aynı dağıtımdan geliyor. Her biri kendi katlarını kullanmalı.", board: *race}
  behind_counts_too: {title: Geride olmak da önde sayılıyor, message: "Birinci model çok gerideyken de True dönüyor.", board: &dots "Her dağıtımın farkını sayı doğrusunda işaretleyin. Sıfırı, ortalamayı ve iki yanında ikişer standart sapmayı gösterin."}
  any_lead_counts: {title: Her fark yeterli sayılıyor, message: "Ortalama fark sıfırdan büyükse hep True dönüyor. Oysa bu, sırf şansla bile iki denemeden birinde olur.", board: *dots}
  spread_not_doubled: {title: Çıta fazla alçak, message: "Ortalama, standart sapmanın iki katından küçükken de True dönüyor.", board: *dots}
