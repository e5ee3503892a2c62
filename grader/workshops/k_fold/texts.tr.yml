title: K katlı çapraz doğrulama
story: |
  Elinde bilgisayarla üretilmiş 300 fasulye kaydı var. X her fasulyenin uzunluğunu ve genişliğini, y ise sınıfını (0 ya da 1) tutuyor. Tablonun sonuna doğru sınıf 1 sıklaşıyor. Bir sınıflandırıcı bazı satırlardan (eğitim kümesi) öğrenir, başka satırların (test kümesi) sınıfını tahmin eder. Peki ne kadar başarılı?

  Bunu Şadi Evren Şeker'in makalesindeki gibi ölçeceksin: önce tek bir bölmeyle, sonra sırayla test kümesi olan k parçayla. Hedef, fasulyenin sınıfıdır; bu yüzden sınıflandırıcı bir test satırının sınıfını asla görmemeli. Satırları 0'dan başlayan konumlarıyla anıyoruz.
given:
  chance: Üretilmiş fasulyeler, deneme yapman için. Fonksiyonlarının içinde bunları değil, argümanları kullan.
  THREE_PARTS: "Makaledeki üç (eğitim, test) bölmesi. np.r_[0:100], 0'dan 99'a kadar olan konumlardır."
  UNEQUAL_PARTS: 7. adım için 200, 80 ve 20 satırlık test kümeleri.
  RARE_X: 8. adım için yüz fasulye; yalnız birinin sınıfı 1.
  nearest: Basit bir sınıflandırıcı. Her test satırına, ona en çok benzeyen eğitim satırının sınıfını verir.
play: |
  # Sayılarını görmek için bu dosyayı çalıştır: python exercises/k_fold.py
  try:
      for seed in (None, 1, 2):
          train, test = hold_out(300, seed)
          print("tek bölme, tohum", seed, split_score(BEAN_X, BEAN_Y, train, test, nearest))
      print("S1, S2, S3:", np.round(fold_scores(BEAN_X, BEAN_Y, THREE_PARTS, nearest), 3))
      for first in range(3):
          turned = start_from(THREE_PARTS, first)
          print("ortalama, first =", first, np.round(cv_score(BEAN_X, BEAN_Y, turned, nearest), 3))
      scores = score_each_k(BEAN_X, BEAN_Y, [3, 10, 300], k_fold_splits, nearest)
      print("k = 3, 10, 300:", np.round(scores, 3))
      scores = fold_scores(BEAN_X, BEAN_Y, UNEQUAL_PARTS, nearest)
      print("ortalama ve toplu:", np.round([np.mean(scores), pooled_score(scores, [200, 80, 20])], 3))
      score = cv_score(RARE_X, RARE_Y, k_fold_splits(100, 10), always_majority)
      print("hep çoğunluk:", np.round(score, 3))
  except NotImplementedError:
      print("Her yeni adımla burada yeni sonuçlar görünecek.")
steps:
  - Üçte birini ayır
  - Tek bölmenin skoru
  - n ve k ne olursa olsun
  - S1, S2, S3 ve ortalamaları
  - Hangi parçadan başlamalı?
  - On kat ve tek satırlık katlar
  - Eşit olmayan katlar
  - Yüksek doğruluk yanıltabilir

functions:
  hold_out:
    task: |
      `n` satırı 66/33 oranında böl: üçte ikisi eğitim, kalanı test kümesi olsun. İki konum listesinden oluşan (eğitim, test) ikilisini döndür. Aşağı da yuvarlayabilirsin, yukarı da.

      Tohum (`seed`) yoksa ilk satırlar eğitime girer; varsa satırları rastgele seç. Tohum, rastgeleliği sabitleyen bir sayıdır: aynı tohum aynı bölmeyi vermeli. 0 da bir tohumdur.

      Varacağın sonuç: hold_out(300), 0'dan 199'a ve 200'den 299'a kadar olan konumları verir.
    hints:
      - Bütün konumları bir listeye koy ve listeyi ikiye kes. Nereden kesmelisin?
      - Rastgele bölmek için listeyi kesmeden önce karıştır. `seed is not None` diye sor.
      - "`random.Random(seed).shuffle(rows)` bir listeyi karıştırır. `rows[:cut]` ve `rows[cut:]` iki parçasıdır; `//` tam sayı bölmesi yapar."
  shuffle_together:
    task: |
      Rastgele bölmenin bir yolu da tablonun kendisini karıştırmaktır. Karıştırılmış (X, y) ikilisini döndür; her fasulye kendi sınıfını korusun.

      Aynı tohum aynı sırayı vermeli. Sana verilen dizileri değiştirme.

      Varacağın sonuç: aynı fasulyeler, başka bir sırada.
    hints:
      - Önce ölçüleri, sonra sınıfları karıştırırsan her fasulyeye kimin sınıfı düşer?
      - Tek bir konum listesini karıştır ve ikisi için de onu kullan.
      - numpy'da `X[order]`, satırları o sırayla dizilmiş yeni bir dizidir.
  accuracy:
    task: |
      Doğruluk: doğru tahminlerin oranı, 0 ile 1 arasında bir sayı. İkiden fazla sınıf olabilir.

      Varacağın sonuç: tahminler [0, 1, 1, 0], gerçekler [0, 1, 0, 0] iken 0,75.
    hints:
      - İki listeyi konum konum karşılaştır.
      - Eşit oldukları yerleri say.
      - Bulduğun sayıyı `/` ile tahmin sayısına böl.
  split_score:
    task: |
      Konumları `train` içinde yazan satırlarla eğit, `test` içindeki satırlarda ölçtüğün doğruluğu döndür.

      `classify`, nearest gibi bir fonksiyondur: classify(X_train, y_train, X_test) her test satırı için bir sınıf verir.

      Varacağın sonuç: fasulyelerde hold_out(300) ile {{ figures.s3 | num }}. Birkaç tohum da dene: bölme değişince skor da değişir.
    hints:
      - X ve y içinden satır seçince dört parça çıkar. Sınıflandırıcı hangisini asla görmemeli?
      - numpy'da `X[train]`, o konumlardaki satırlardır.
      - "`classify` fonksiyonuna üç parçasını ver. Sonra cevabını `accuracy` ile dördüncü parçayla karşılaştır."
  k_fold_splits:
    task: |
      `n` satırı `k` parçaya ayır; her parça bir kez test kümesi olsun. Konumlardan oluşan k tane (eğitim, test) ikilisi döndür. Eğitim, testin dışındaki bütün satırlardır.

      Her satır tam bir kez test edilir; parçaların büyüklükleri arasındaki fark en çok 1 olur. Tohum yoksa sırayı bozma: bloklar hâlinde kes ya da sırayla dağıt. Tohum varsa (0 da olsa) önce karıştır. Bunlara uyan her bölme doğrudur.

      Varacağın sonuç: k_fold_splits(300, 3) yüzer satırlık üç test kümesi verir. k_fold_splits(10, 3) için büyüklükler, herhangi bir sırayla 4, 3 ve 3 olur.
    hints:
      - Kâğıt üstünde on satırı üç parçaya paylaştır. Artan satır nereye gidiyor?
      - Önce tek bir konum listesinden k test kümesini çıkar; tohum varsa listeyi baştan karıştır. Her eğitim kümesi, kendi test kümesinden geriye kalanlardır.
      - "`np.array_split` bir listeyi neredeyse eşit k bloğa keser. Her blok için, içinde olmayan (`not in`) konumları eğitim kümesi yap."
  fold_scores:
    task: |
      `splits` içindeki her (eğitim, test) ikilisinin skorunu, aynı sırada bir liste olarak döndür.

      Varacağın sonuç: THREE_PARTS ile S1 = {{ figures.s1 | num }}; S2 = {{ figures.s2 | num }}; S3 = {{ figures.s3 | num }}.
    hints:
      - Fonksiyonlarından hangisi tek bir ikilinin skorunu buluyor?
      - "`for train, test in splits:` ikilileri birer birer verir."
      - "`classify` argümanını parantezsiz aktar, skorları bir listede topla ve listeyi döngüden sonra döndür."
  cv_score:
    task: |
      Makaledeki yöntem: kat skorlarının ortalaması. Büyüklüğü ne olursa olsun her kat bir kez sayılır.

      Varacağın sonuç: THREE_PARTS ile {{ figures.mean_3 | num }}.
    hints:
      - İşin çoğunu `fold_scores` yaptı.
      - Üç kat için bu, (S1 + S2 + S3) / 3 demektir.
      - Kat sayısı her zaman üç değildir. Listenin uzunluğuna böl.
  start_from:
    task: |
      Makaleye göre hangi parçadan başladığın fark etmiyor. Bunu sına.

      Aynı bölmeleri yeni bir listede döndür: liste `first` konumundan başlasın, sona kadar gitsin, ardından atladıklarını alsın.

      Varacağın sonuç: first=1 iken A, B, C bölmeleri B, C, A olur. Skorlar yer değiştirir, cv_score yine {{ figures.mean_3 | num }} çıkar.
    hints:
      - Bir iskambil destesini kesmeye benziyor.
      - Listenin iki dilimi gerekiyor; biri `first` konumundan başlar, öteki orada biter.
      - "`+` iki listeyi birleştirip yeni bir liste yapar."
  leave_one_out:
    task: |
      Birini dışarıda bırakma: `n` satır için, her test kümesi tek bir satır olan (eğitim, test) ikililerini döndür.

      Varacağın sonuç: leave_one_out(3) için test kümeleri [0], [1] ve [2] olur. Fasulyelerin skoru {{ figures.leave_one_out | num }} çıkar; hiçbir karıştırma bunu değiştiremez.
    hints:
      - Her satırı tek başına test etmek kaç tur sürer?
      - Bu, özel bir k ile yapılan k katlı bölmedir.
      - "`k_fold_splits` fonksiyonunu bir kez çağırman yeter."
  score_each_k:
    task: |
      `ks` içindeki her k için çapraz doğrulama skorunu bul ve bir listede döndür.

      `make_splits`, senin k_fold_splits fonksiyonun gibi bir fonksiyondur: make_splits(n, k), n satırın bölmelerini verir.

      Varacağın sonuç: parçaları blok blok kestiysen k = 3 için {{ figures.mean_3 | num }}, en yaygın seçim olan k = 10 için {{ figures.mean_10 | num }}. Sırayla dağıtılmış parçalar başka skorlar verir. k = 300 için herkes {{ figures.leave_one_out | num }} bulur; ama bu 300 tur eğitim ister.
    hints:
      - Her k için ayrı bölmeler gerekir.
      - Satır sayısını `len(y)` verir. Sana verilen `make_splits` fonksiyonunu çağır.
      - "`ks` üzerinde bir döngü kur; bölmeleri `cv_score` fonksiyonuna ver, dönenleri biriktir."
  pooled_score:
    task: |
      Ortalama almanın ikinci bir yolu var: bütün katların test satırlarını bir araya topla, her satır bir kez sayılsın. Buna toplu skor diyoruz.

      Her katın skorundan ve test satırı sayısından, bütün satırların ne kadarının doğru bilindiğini hesapla.

      Varacağın sonuç: UNEQUAL_PARTS için büyüklükler 200, 80 ve 20. Skorların ortalaması {{ figures.unequal_mean | num }}, toplu skor ise {{ figures.unequal_pooled | num }} çıkar. Katlar eşitse ikisi aynıdır.
    hints:
      - 20 satırlık bir katın skoru 0,75. Kaç satırı doğru bilmiş?
      - Bu sayıyı her kat için bul ve hepsini topla.
      - Bütün katlardaki toplam satır sayısına böl.
  always_majority:
    task: |
      Fasulyeler hakkında hiçbir şey öğrenmeyen bir sınıflandırıcı: `X_test` içindeki her satıra, `y_train` içinde en sık görülen sınıfı söyle. Eşitlik varsa herhangi birini seçebilirsin.

      Varacağın sonuç: 100 satırının 99'u aynı sınıfta olan RARE_X ve RARE_Y tablosunda, on katla {{ figures.useless | num }}.
    hints:
      - "`X_train` hiç gerekmiyor; `X_test` dizisinin de yalnız uzunluğu gerekiyor."
      - Her sınıfın kaç kez geçtiğini say. Sınıflar her zaman 0 ve 1 değildir.
      - "`list(y_train).count(c)`, `c` sınıfını sayar. Sayısı en yüksek sınıfı bul ve her test satırı için bir kez yinele."

written:
  accuracy_question:
    title: "%99 doğru, ama işe yaramaz"
    question: always_majority 100 fasulyenin 99'unu doğru biliyor. Neden yine de işe yaramıyor? Doğruluğun yanında başka neyi sorardın?
    model: Fasulyeye hiç bakmadan sınıf 0 diyor; bu yüzden sınıfı 1 olan tek fasulyeyi kaçırıyor. %99 yalnızca sınıf 0'ın ne kadar yaygın olduğunu gösteriyor. Nadir fasulyelerin kaçını bulduğunu sorardım.
    rubric:
      - "Puanın yarısı: nadir sınıfı hiç bulamadığını ya da skorun yalnızca yaygın sınıfın oranı olduğunu söylüyor."
      - "Puanın yarısı: nadir sınıftaki başarıyı soruyor ya da bir modeli bu taban skorla karşılaştırmayı öneriyor."

pictures:
  opening: Üretilmiş 300 fasulyenin uzunluğu, genişliği ve sınıfı
  generated: üretilmiş veri
  length: uzunluk (mm)
  width: genişlik (mm)
  class: sınıf {{ kind }}
  role: {trains: eğitim, exam: test, both: ikisinde de, unused: hiçbirinde}
  seed: "{{ 'Sırayla' if seed is none else 'Karıştırılmış, tohum ' ~ seed }}"
  hold_outs: 300 fasulyede yaptığın tek bölmeler ve her birinin doğruluğu.
  grids: "Senin `k_fold_splits(10, 3)` sonucun: her tur için bir sıra, her satır için bir sütun."
  first_part: Önce {{ part }}. parça
  mean: Skorların ortalaması
  orders: Her parça bir kez test kümesi olur. Toplam, sıra değişince değişmez.
  ks: Katlarının skorları (noktalar) ve ortalamaları (çubuk). k = 300, yani birini dışarıda bırakma durumunda bir katın skoru ya 0 olur ya 1.
  pooled: Toplu skor
  unequal: Aynı üç kat; büyüklükleri altlarında yazıyor. Çubuk ne kadar genişse sonuçtaki payı o kadar büyük.
  useless: "Doğruluk: %{{ percent | num }}"
  rare: Noktalar yaygın sınıf. Çarpı ise always_majority fonksiyonunun asla bulamayacağı tek nadir fasulye.

parts:
  rows: >-
    satır {% if count > rows | length %}{{ rows | join(", ") }} ve {{ count - rows | length }} satır daha{% else %}{{ rows | listed }}{% endif %}
  call: "{% if facts.get('call') %}`{{ facts.call }}` çağrısını denedik. {% endif %}"
  changed: Küçük tablolarımızdan birinde test kümesindeki {{ facts.rows | listed }} numaralı {{ "satırların" if facts.count > 1 else "satırın" }} sınıfını değiştirdik, başka hiçbir şeye dokunmadık

findings:
  leak_trained_on:
    title: Sınıflandırıcı kendi testiyle eğitiliyor
    message: |
      {{ t("workshop.parts.changed", facts=facts) }}; sınıflandırıcı bunu gördü, çünkü satır {{ row }} öğrendiği satırların arasında. `nearest` o fasulyenin kendisini bulup sınıfını kopyalar; skorun bir anlamı kalmaz.
      Sınıflandırıcı hangi satırlardan öğrenebilir?
    board: &cover Bütün tahminler yazılana kadar test satırlarının sınıflarını kâğıtla örtün. Kâğıdı kaldırmayı gerektiren her iş sızmadır.
  leak_steered:
    title: Test sınıfları sınıflandırıcıya ulaşıyor
    message: |
      {{ t("workshop.parts.changed", facts=facts) }}; satır {{ row }} tahmin edilirken sınıflandırıcıya verilenler de değişti. Bir test satırının sınıfı kendi testini etkilememeli; yoksa skor olduğundan iyi görünür.
      Bu kod satırı hangi kayıtların sınıfına bakıyor?
    board: *cover
  leak_escaped:
    title: Bir satırın test edilmesine sınıfı karar veriyor
    message: |
      {{ t("workshop.parts.changed", facts=facts) }}; {{ row }} numaralı satırın test edilip edilmeyeceği de değişti. Yeni bir fasulye, henüz kimsenin bilmediği sınıfı yüzünden dışarıda bırakılamaz.
      Hangi satırlar test edilmeli?
    board: *cover

  not_splits: {title: "(Eğitim, test) ikilileri döndürmeli", message: "{{ t('workshop.parts.call', facts=facts) }}Cevap {{ k }} ikiliden oluşan bir liste olmalı. Her ikili iki konum listesidir: önce eğitim satırları, sonra test satırları.", board: &shape "Altı satırın üç kata bölünüşünü bütün parantezleriyle tahtaya yazın."}
  one_split_only: {title: k ikili yerine iki liste, message: "{{ t('workshop.parts.call', facts=facts) }}Tek bir ikili dönüyor; oysa {{ k }} ikiliden oluşan bir liste dönmeli. `return` döngünün içinde mi kalmış?", board: *shape}
  not_a_split: {title: Eğitim ve test kümelerini döndürmeli, message: "Cevap iki konum listesi olmalı: önce eğitim satırları, sonra test satırları.", board: *shape}
  masks_for_positions: {title: Konum yerine True ve False, message: "Bu listelerde True ve False var. Görev, satırların konumlarını istiyor.", board: *shape}
  not_positions: {title: Satır konumu değil, message: "Konum bir tam sayıdır; bu listelerde başka şeyler de var.", board: *shape}
  rows_from_one: {title: Satırlar 1'den sayılıyor, message: "{{ t('workshop.parts.call', facts=facts) }}Satır {{ n }} kullanılıyor, satır 0 ise hiç kullanılmıyor. İlk konum 0, son konum {{ n - 1 }} olmalı.", board: *shape}
  no_such_rows: {title: Olmayan satırlar, message: "{{ t('workshop.parts.call', facts=facts) }}Tabloda olmayan konumlar kullanılıyor: {{ t('workshop.parts.rows', **facts) }}. İlk konum 0, son konum {{ n - 1 }}. Bir parça tablonun sonundan taşıyor mu?", board: &share "On kartı üç desteye paylaştırın. Onuncunun nereye gideceğini sorun; sonra dokuz kartı dört desteye dağıtın."}
  pair_swapped: {title: Eğitim ve test yer değiştirmiş, message: "{{ t('workshop.parts.call', facts=facts) }}Büyük küme ikinci sırada; bu durumda test kümesi şu olur: {{ t('workshop.parts.rows', **facts) }}. İkilide önce eğitim, sonra test satırları gelir.", board: *shape}
  too_many_folds: {title: Kat sayısı fazla, message: "{{ t('workshop.parts.call', facts=facts) }}{{ k }} yerine {{ got }} kat var; test büyüklükleri {{ sizes | listed }}.{% if rows %} Son katta {{ t('workshop.parts.rows', **facts) }} var.{% endif %} Artan satırlar {{ k }} kata paylaştırılmalı.", board: *share}
  too_few_folds: {title: Kat sayısı eksik, message: "{{ t('workshop.parts.call', facts=facts) }}{{ k }} kat olmalı, ama listede {{ got }} kat var{% if sizes %} (test büyüklükleri: {{ sizes | listed }}){% endif %}.{% if rows %} Hiç test edilmeyenler: {{ t('workshop.parts.rows', **facts) }}.{% endif %} Döngün tam `k` parça üretiyor mu?", board: *share}
  examined_twice: {title: Satırlar iki kez test ediliyor, message: "{{ t('workshop.parts.call', facts=facts) }}Birden çok kez test edilenler: {{ t('workshop.parts.rows', **facts) }}. Örneğin satır {{ first }}, {{ folds | listed }} numaralı {{ 'katların test kümelerinde' if folds | length > 1 else 'katın test kümesinde yineleniyor' }}.{% if missed.rows %} Hiç test edilmeyenler: {{ t('workshop.parts.rows', **missed) }}. Satırlar turlar başlamadan, tek seferde paylaştırılıyor mu?{% else %} Her parça, öncekinin bittiği yerden başlıyor mu?{% endif %}", board: &grid "Her tur için bir sıra, her satır için bir sütun çizin. Her sütun tam bir kez test, öteki bütün turlarda eğitim olmalı."}
  remainder_left_out: {title: Artan satırlar hiç test edilmiyor, message: "{{ t('workshop.parts.call', facts=facts) }}Hiçbir katta test edilmeyenler: {{ t('workshop.parts.rows', **facts) }}. Toplam {{ n }} satır {{ k }} kata bölününce {{ count }} satır artar. Hangi katlar birer satır daha alabilir?", board: *share}
  never_examined: {title: Bazı satırlar hiç test edilmiyor, message: "{{ t('workshop.parts.call', facts=facts) }}Hiçbir katta test edilmeyenler: {{ t('workshop.parts.rows', **facts) }}. Test büyüklükleri {{ sizes | listed }}; toplamları {{ n }} olmalıydı. Her parça nerede başlıyor, nerede bitiyor?", board: *grid}
  empty_fold: {title: Boş kat, message: "{{ t('workshop.parts.call', facts=facts) }}{{ fold }}. katta hiç test satırı yok: büyüklükler {{ sizes | listed }}. Öteki katlar bütün satırları tüketmiş. Kaç katın fazladan bir satır alması gerekiyor?", board: *share}
  short_fold: {title: Kısa kalan kat, message: "{{ t('workshop.parts.call', facts=facts) }}{{ fold }}. katta yalnız {{ t('workshop.parts.rows', **facts) }} test ediliyor. Büyüklükler {{ sizes | listed }}; oysa aralarındaki fark en çok 1 olabilir. Kaç katın fazladan bir satır alması gerekiyor?", board: *share}
  long_fold: {title: Fazla uzun kat, message: "{{ t('workshop.parts.call', facts=facts) }}{{ fold }}. katta {{ t('workshop.parts.rows', **facts) }} test ediliyor. Büyüklükler {{ sizes | listed }}; oysa aralarındaki fark en çok 1 olabilir. Artan satırları katlara birer birer dağıt.", board: *share}
  exam_in_training: {title: Test satırları eğitim kümesinde, message: "{{ t('workshop.parts.call', facts=facts) }}{{ fold ~ '. katta hem' if fold else 'Hem' }} eğitime hem teste girenler: {{ t('workshop.parts.rows', **facts) }}. Sınıflandırıcı bu cevapları önceden görmüş olur. Eğitim kümesi yalnızca testten geriye kalanlardır.", board: *grid}
  training_incomplete: {title: Eğitimde eksik satırlar var, message: "{{ t('workshop.parts.call', facts=facts) }}{{ fold }}. katta ne teste ne eğitime girenler: {{ t('workshop.parts.rows', **facts) }}. Test kümesinin dışındaki her satır, ondan önce de gelse sonra da gelse eğitime girer.", board: *grid}
  listed_twice: {title: Satırlar iki kez yazılmış, message: "{{ t('workshop.parts.call', facts=facts) }}{{ fold ~ '. katta aynı' if fold else 'Aynı' }} listede birden çok kez geçenler: {{ t('workshop.parts.rows', **facts) }}. Bir satır bir listede en çok bir kez bulunur.", board: *grid}
  rows_unused: {title: İki kümede de olmayan satırlar, message: "{{ t('workshop.parts.call', facts=facts) }}İki kümede de olmayanlar: {{ t('workshop.parts.rows', **facts) }}. Eğitime girmeyen her satır test kümesindedir.", board: &cut "Dokuz kartı yan yana dizip altıncıdan sonra ayırın. Karıştırın ve aynı yerden yeniden ayırın."}
  not_two_thirds: {title: Üçte iki değil, message: "{{ t('workshop.parts.call', facts=facts) }}{{ n }} satırdan {{ train }} tanesi eğitime, {{ test }} tanesi teste giriyor. Eğitime üçte ikisi girmeli.", board: *cut}
  hold_out_out_of_order: {title: Tohum yokken sıra bozuluyor, message: "`{{ call }}` için test kümesi: {{ t('workshop.parts.rows', **facts) }}. Tohum yokken hiçbir şey karıştırılmaz: ilk satırlar eğitime, son satırlar teste girer.", board: *cut}
  k_fold_splits_out_of_order: {title: Tohum yokken karıştırıyor, message: "`{{ call }}` için katlardan birinde {{ t('workshop.parts.rows', **facts) }} test ediliyor; demek ki satırlar karıştırılmış. Tohum yokken sıra bozulmaz: ya bloklar kesilir ya sırayla dağıtılır. `seed` None olunca kodun ne yapıyor?", board: &seed "İki öğrenci önce aynı, sonra farklı tohumlarla karıştırsın; ilk beş satırlarını karşılaştırın."}
  seed_ignored: {title: Tohum hiçbir şeyi karıştırmıyor, message: "{{ n }} satır ve seed={{ seed }} ile test satırları hâlâ düzenli: test kümelerinden birinde {{ t('workshop.parts.rows', **facts) }} var. Tohum, hangi satırların birlikte test edildiğini değiştirmeli. Kesmeden önce karıştırıyor musun? Kestiğin liste, karıştırdığın liste mi?", board: *seed}
  not_shuffled: {title: Tablo karıştırılmıyor, message: "seed={{ seed }} ile satırlar eski sırasıyla dönüyor. Karıştırılmış tabloyu mu döndürüyorsun?", board: *seed}
  seed_not_repeatable: {title: Aynı tohum başka sonuç veriyor, message: "{{ n }} satır ve seed={{ seed }} ile iki kez sorduk, iki ayrı cevap aldık. İlkinde {{ t('workshop.parts.rows', **facts) }} bir aradaydı. `seed`, karıştırmayı yapan üretece her çağrıda ulaşıyor mu?", board: *seed}
  seed_fixed: {title: Her tohum aynı sonucu veriyor, message: "{{ n }} satırda seed={{ other }} ve seed={{ seed }} aynı cevabı veriyor: ikisinde de {{ t('workshop.parts.rows', **facts) }} bir arada. `seed` yerine başka bir sayı mı kullanılıyor?", board: *seed}
  seed_zero: {title: 0 tohum sayılmıyor, message: "Öteki tohumlar çalışıyor, ama seed=0 yinelenebilir bir karıştırma vermiyor. `if` için 0 da tıpkı None gibi False sayılır. Yalnızca None olup olmadığını nasıl sorarsın?", board: "bool(0), bool(None) ve 0 is None sonuçlarını yazdırın."}
  not_a_table: {title: X ve y döndürmeli, message: "Cevap iki şey olmalı: önce karıştırılmış `X`, sonra karıştırılmış `y`. Verilen dizinin kendisini karıştıran fonksiyonlar None döndürür.", board: &cards "Her fasulyenin ölçülerini ve sınıfını aynı karta yazın. Kartları bütün olarak karıştırın; sonra ikiye kesip yarıları ayrı ayrı karıştırın."}
  records_broken: {title: Kayıtlar değişmiş, message: "Dönen tablo, aynı kayıtların başka bir sırası değil. Önce `X`, sonra `y` dönmeli; satırları da yalnız bütün olarak taşı.", board: *cards}
  records_lost: {title: Kayıtlar kayboluyor, message: "Karıştırılmış tabloda {{ t('workshop.parts.rows', **facts) }} yok; başka satırlar ise iki kez var. Karıştırma her satırı bir kez kullanır.", board: *cards}
  shuffled_apart: {title: X ve y ayrı ayrı karıştırılıyor, message: "Karıştırmadan sonra başka bir fasulyenin sınıfını alanlar (eski konumlarıyla): {{ t('workshop.parts.rows', **facts) }}. Örneğin {{ record }} fasulyesinin sınıfı {{ kind_was }} idi, artık değil. İkisini de aynı yeni sıraya nasıl sokarsın?", board: *cards}

  percent: {title: Oran yerine yüzde, message: "Bu bir yüzde. Görev, 0 ile 1 arasında bir oran istiyor.", board: &ticks "Dört tahmini dört gerçek sınıfın üstüne yazın. Tutanları işaretleyip dörde bölün."}
  count_for_share: {title: Oran yerine sayı, message: "Doğru tahminler sayılıyor, ama tahmin sayısına bölünmüyor.", board: *ticks}
  error_rate: {title: Yanlışların oranı, message: "Bu, yanlış tahminlerin oranı. Doğruluk, doğru olanları sayar.", board: *ticks}
  whole_lists_compared: {title: Ya hep ya hiç, message: "Tek bir tahmin yanlış olunca sonuç 0 çıkıyor. Konum konum karşılaştır ve `//` ile değil, `/` ile böl.", board: *ticks}
  classes_as_amounts: {title: Sınıflarla işlem yapıyor, message: "Sınıflar toplanıyor ya da çıkarılıyor. Oysa onlar yalnızca birer ad; tahminle gerçeğin eşit olup olmadığını sor.", board: *ticks}
  roles_swapped: {title: Eğitim ve test yer değiştirmiş, message: "Sınıflandırıcı burada test satırlarından öğreniyor, eğitim satırlarında ölçülüyor.", board: &pieces "Tabloyu dörde kesin: eğitim X, eğitim y, test X, test y. Üçünü verin, sonuncusunu puanlamak için saklayın."}
  training_rows_examined: {title: Skor hep kusursuz, message: "Skor hep 1 çıkıyor; bu kadar iyisi şüpheli. Sınıflandırıcıya öğrendiği satırlar mı soruluyor? Yoksa bir liste kendisiyle mi karşılaştırılıyor?", board: *pieces}
  every_row_examined: {title: Bütün satırlarda ölçülüyor, message: "Skor, sınıflandırıcının zaten bildiği eğitim satırlarını da kapsıyor. Yalnız test satırları sayılır.", board: *pieces}
  wrong_classes_compared: {title: Başka satırların sınıflarıyla karşılaştırılıyor, message: "Tahminler test satırları için, ama başka satırların sınıflarıyla karşılaştırılıyor.", board: *pieces}
  predictions_for_score: {title: Skor yerine tahminler, message: "Bunlar tahminler. Görev, tahminlerin doğruluğunu istiyor.", board: *ticks}
  one_round_only: {title: Yalnız bir kat sayılıyor, message: "Cevaba yalnız bir kat yansıyor. `return` döngünün içinde mi kalmış, yoksa her tur bir öncekini mi siliyor?", board: &scores "S1, S2 ve S3 değerlerini tahtaya yazın; ortalamalarını iki ayrı sırayla alın."}
  round_missing: {title: Bir kat eksik, message: "İlk ya da son katın skoru yok. Döngün nerede başlıyor, nerede bitiyor?", board: *scores}
  always_three: {title: Hep üç kat, message: "Bu kod hep üç kat olduğunu varsayıyor. `splits` içinde başka sayıda kat da olabilir.", board: *scores}
  mean_too_soon: {title: Her kata bir skor yerine tek sayı, message: "Bu, skorların ortalaması. Bu fonksiyon her kat için ayrı bir skor döndürmeli.", board: *scores}
  pooled_for_mean: {title: Skorların ortalaması yerine toplu skor, message: "Bu kod, saksı dersindeki gibi her satırı bir kez sayıyor. Makalede ise katların ağırlığı eşittir; bu adımda da öyle. Katlar eşit değilse ikisi ayrışır: 7. adımın konusu bu.", board: &weights "Bir kat 1 satırda 1, öteki 9 satırda 3 doğru yapsın. Önce iki skorun ortalamasını, sonra 10 satırda 4 doğrunun oranını hesaplayın."}
  not_the_mean: {title: Skorların ortalaması değil, message: "Katların skorları doğru, ama bu onların ortalaması değil. Toplamlarını kat sayısına böl.", board: *scores}
  earlier_parts_lost: {title: Atlanan bölmeler kayboluyor, message: "`first` konumundan önceki bölmeler eksik. Onlar da sona eklenmeli.", board: &pack "Harflerle işaretli dört kartlık bir desteyi kesin ve kartları üstten başlayarak okuyun."}
  first_from_one: {title: first 1'den sayılıyor, message: "Liste bir bölme erken başlıyor. `first` bir konumdur; 0, ilk bölme demektir.", board: *pack}
  not_in_turn: {title: Bölmeler başka bir sırada, message: "Bütün bölmeler burada, ama istenen sırada değil: önce `first` konumundan sona kadar olanlar, sonra ondan öncekiler.", board: *pack}
  own_splits: {title: make_splits kullanılmıyor, message: "Bu kod kendi bölmelerini yapıyor. Sana verilen `make_splits` fonksiyonunu çağır ki her bölme yöntemi denenebilsin.", board: &ks "Aynı tabloyu k = 3 ve k = 10 ile ölçün; eğitim turlarını sayın."}
  one_k_only: {title: Yalnız bir k deneniyor, message: "Cevaba yalnız bir k yansıyor. `return` döngünün içinde mi kalmış?", board: *ks}
  mean_for_pooled: {title: Toplu skor yerine skorların ortalaması, message: "Bu, makaledeki ortalama: küçük bir katın ağırlığı büyük bir katınkiyle aynı. Burada her satır bir kez sayılmalı.", board: *weights}
  pooled_divisor: {title: Satır sayısına bölünmüyor, message: "Doğru bilinen satırların sayısı tamam. Onu bu katlardaki toplam satır sayısına böl.", board: *weights}
  sizes_not_used: {title: Satırlar yerine skorlar toplanıyor, message: "Skor bir orandır. Toplamadan önce her skoru, o katta doğru bilinen satırların sayısına çevir.", board: *weights}
  class_typed_in: {title: Hep aynı sınıf, message: "Cevap, koda yazılmış bir sınıf. `y_train` içinde en sık görüleni bul.", board: &tally "Eğitim sınıflarının çetelesini tutun, en sık görüleni işaretleyin ve her test satırının yanına yazın."}
  not_the_commonest: {title: En sık görülen sınıf değil, message: "Seçilen sınıf her zaman en sık görülen olmuyor. Her sınıfı say: ikiden fazla sınıf olabilir, adları da herhangi bir sayı olabilir.", board: *tally}
  count_for_class: {title: Sınıf yerine sayısı ya da konumu, message: "Cevap, en sık görülen sınıfın kendisi değil; kaç kez geçtiği ya da bir listedeki yeri.", board: *tally}
  one_per_test_row: {title: Her test satırına bir cevap düşmüyor, message: "Sınıf doğru; ama sınıflandırıcı onu `X_test` içindeki her satır için bir kez vermeli.", board: *tally}
