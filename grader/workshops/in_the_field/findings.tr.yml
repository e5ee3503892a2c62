parts:
  group: '{{ group }} {{ {"design": "kodlu tasarım", "accident": "numaralı kaza", "province": "ili"}[noun] }}'
  both_sides: >-
    {{ t("workshop.parts.group", noun=noun, group=group) }} iki tarafta birden yer aldı: kayıtları 0'dan sayarsak {{ rows[0] }} numaralı kaydın katı
    {{ labels[0] }}, {{ rows[1] }} numaralı kaydın katı {{ labels[1] }}. Biri sınavdayken öteki modeli eğitiyor.
  inspector: (Aşağıdaki sayılar, yalnız hangi kayıtlarla eğitildiğini bildiren bir modelimizden geliyor.)

findings:
  group_on_both_sides:
    title: Bir grup iki tarafta birden
    message: |
      {{ t("workshop.parts.both_sides", t=t, **facts) }}
      Bir kaydın katını ne belirlemeli: tablodaki yeri mi, grubu mu?
    board: &bundles Kartları her tasarım bir deste olacak biçimde bağlayın; kartları değil, desteleri dağıtın.
  rows_dealt_in_turn:
    title: Grupları değil kayıtları dağıtıyor
    message: |
      {{ t("workshop.parts.both_sides", t=t, **facts) }}
      Kayıtlar, gruplarına bakılmadan sırayla dağıtılıyor. Onların yerine neyi dağıtmalısın?
    board: *bundles
  groups_not_adjacent:
    title: Grubun kayıtlarının yan yana olduğunu varsayıyor
    message: |
      {{ t("workshop.parts.both_sides", t=t, **facts) }}
      Bir grubun kayıtları ancak yan yanayken aynı katta kalıyor; bu tablo ise sıralı değil. Bir grup yeniden karşına çıkınca aynı katı nasıl alabilir?
    board: Hastaların illerini geliş sırasıyla okuyun; tahtada hangi ilin hangi katta olduğunun listesini tutun.
  empty_fold:
    title: Bir kat boş
    message: |
      {% if empty %}{{ empty | listed }} numaralı {{ "katlar" if empty | length > 1 else "kat" }}{% else %}Bir kat{% endif %} boş: {{ k }} kat istedik, dağıtılacak {{ groups }} grup var, ama kayıtlar {{ used }} katta toplanmış. Boş katın sınavı olmaz.
      Grupların adı ve büyüklüğü ne olursa olsun, `k` kaç olursa olsun, her kata bir grup düşüyor mu?
    board: 10, 20, 40 ve 70 numaralı kazaları iki kata önce numaralarının 2 ile bölümünden kalana, sonra listedeki sıralarına göre dağıtın.
  fold_for_each_group:
    title: Her gruba ayrı bir kat
    message: Her grup ayrı bir katta; böylece {{ used }} kat oluyor, oysa {{ k }} kat istedik. Birkaç grup aynı katı paylaşabilir.
    board: *bundles
  too_many_folds:
    title: Kat sayısı fazla
    message: "{{ k }} kat istedik, ama kayıtlar {{ used }} kata dağılmış."
    board: *bundles
  label_for_each_group:
    title: Her gruba bir etiket
    message: Cevap, {{ rows }} kaydın her biri için bir kat etiketi içeren bir liste olmalı; burada ise her grup için bir etiket var gibi. Her kaydın katını, grubuna bakarak bul.
    board: &label_column Tahtadaki tabloya bir sütun ekleyin ve her kaydın yanına katını yazın.

  siblings_in_training:
    title: Kardeşler arasında sızma
    message: |
      {{ t("workshop.parts.group", noun=noun, group=group) }} iki tarafta birden yer aldı: 0'dan sayarsak {{ row }} numaralı kaydı tahmin eden model, aynı gruptan {{ siblings }} kayıtla eğitilmişti. Bu, kardeşler arasında bir sızmadır: model, kardeşin cevabından kopya çekebilir. {{ t("workshop.parts.inspector") }}
      Bu adımın katları nereden geliyor?
    board: *bundles
  not_k_rounds:
    title: Tur sayısı k değil
    message: |
      {{ k }} kat istedik; {% if rounds %}ama tahminler {{ rounds }} turdan geliyor{% else %}ama bazı turlarda model, sınav katının dışındaki kayıtların hepsiyle eğitilmiyor{% endif %}. {{ t("workshop.parts.inspector") }}
      Katlar kurulurken hem `groups` hem `k` kullanılıyor mu?
    board: &arguments Aynı fonksiyonu iki farklı argümanla çağırın ve cevapların neden farklı olması gerektiğini sorun.

  ignores_model: {title: Verilen modeli kullanmıyor, message: "`model` olarak ne verilirse verilsin hep `nearest` kullanılıyor. Sana verilen fonksiyonu çağır.", board: *arguments}

  sum_for_mean: {title: Ortalama yerine toplam, message: "Kareler toplanıyor, ama kayıt sayısına bölünmüyor.", board: &square "Üç kayıt için farkları, karelerini ve karelerin ortalamasını üç ayrı adımda yazın."}
  not_squared: {title: Farkların karesi alınmıyor, message: "Farkların karesi alınmıyor. İşaretler birbirini götürmesin, büyük hatalar ağır bassın diye her birinin karesini al.", board: *square}
  squares_the_mean: {title: Ortalamanın karesi alınıyor, message: "Önce farkların ortalaması, sonra karesi alınıyor; yüksek ve düşük tahminler birbirini götürüyor. Önce her farkın karesini al.", board: *square}
  root_of_error: {title: Karekök alıyor, message: "En sonda karekök alınıyor. O da işe yarar bir ölçüdür; ama burada hata, karelerin ortalaması demek.", board: *square}
  missing_brackets: {title: Parantezler yanlış yerde, message: "Kare, çıkarma işleminden önce alınıyor. Farkın tamamını paranteze al.", board: *square}
  divides_by_one_less: {title: Bir eksiğine bölüyor, message: "Toplam, kayıt sayısının bir eksiğine bölünüyor. Burada düz ortalama isteniyor.", board: *square}
  counts_wrong_answers: {title: Yanlış cevapları sayıyor, message: "Bu, tam tutmayan tahminlerin oranı. Etiketler 0 ve 1 iken ortalama kare hatayla aynı çıkar; yük ya da boy için çıkmaz.", board: *square}

  selection_inside: {title: Bu zaten dürüst yol, message: "Seçim her katın içinde yapılıyor; dürüst yol bu, onu 5. adıma sakla. Bu adım yanlış yolu istiyor: bütün kayıtlarla tek bir seçim.", board: &coins "Herkese altı kez yazı tura attırın; atışları gizli altı etikete en çok uyan öğrenciyi seçin. Sonra o öğrenciyi altı yeni etikette deneyin."}
  columns_not_used: {title: Seçilen sütunlar kullanılmıyor, message: "Model hâlâ bütün sütunları alıyor. Oysa yalnız `select` fonksiyonunun seçtiklerini almalı.", board: &columns "Bir tablonun üç sütununu, eğitim ve sınav kayıtları boyunca baştan sona çerçeveye alın."}
  exam_columns_differ: {title: Sınavda başka sütunlar var, message: "Model seçilen sütunlarla eğitiliyor, ama başka sütunlarla sınanıyor. İkisinde de aynı sütunlar, aynı sırayla olmalı.", board: *columns}

  not_a_models_name: {title: Bir modelin adını döndürmeli, message: "Kazanan, adıyla, yani `models` sözlüğünün anahtarlarından biriyle bildirilmeli: burada {{ names | join(' ya da ') }}. Bu kod başka bir şey döndürüyor.", board: &errors_table "Bir sütuna modellerin adlarını, ötekine hatalarını yazın. En küçük hatayı yuvarlak içine alıp yanındaki adı okuyun."}
  not_name_and_error: {title: Bir ad ve bir hata değeri döndürmeli, message: "Cevap, virgülle ayrılmış iki şey olmalı: önce kazananın adı, sonra test kümesindeki hatası.", board: &envelope "Test kümesinin hedeflerini bir zarfa koyup kapatın. Zarfı açmadan önce kazananın adını tahtaya yazın ve modeli eğitin."}
  largest_error_wins: {title: En büyük hata kazanıyor, message: "Hatası en büyük olan model seçiliyor. Hata yanılma demektir; küçüğü iyidir.", board: *errors_table}
  first_name_wins: {title: Hataları değil adları karşılaştırıyor, message: "Hata değerleri ne olursa olsun, alfabede önce gelen ad seçiliyor.", board: *errors_table}
  last_model_wins: {title: Seçimde hata değerlerine bakılmıyor, message: "Hata değerleri ne olursa olsun hep ilk ya da hep son model kazanıyor.", board: *errors_table}
  error_for_name: {title: Ad yerine hatayı döndürüyor, message: "En küçük hata döndürülüyor. İstenen, o modelin adı.", board: *errors_table}
  reports_cv_error: {title: Çapraz doğrulama hatasını bildiriyor, message: "Kazanan doğru; ama bu onun çapraz doğrulama hatası. Kazanan o sayıya bakılarak seçildiği için sayı biraz iyimserdir. Test kümesindeki hatayı bildir.", board: *envelope}
  not_refitted: {title: Kazanan yeniden eğitilmiyor, message: "Teste giren modelin eğitiminde bir kat eksik. Katlar yalnız seçim içindi: kazananı X ve y verisinin tamamıyla bir kez daha eğit.", board: *envelope}
  ignores_the_winner: {title: Teste başka bir model giriyor, message: "Kazananın adı doğru; ama hata başka bir modelin.", board: *errors_table}
  predictions_for_error: {title: Hata değeri yerine tahminler, message: "Cevabın ikinci parçası tahminlerin kendisi. Tek bir sayı elde etmek için onları `y_test` ile karşılaştır.", board: *envelope}
