parts:
  changed: >-
    Deneme tablolarımızdan birinde (kayıtları 0'dan sayıyoruz), başka hiçbir şeye dokunmadan, sınavdaki {{ positions | listed }} numaralı
    {% if by is none %}{{ "kayıtların etiketlerini" if rows | length > 1 else "kaydın etiketini" }} tersine çevirdik
    {%- else %}{{ "kayıtların hedeflerini" if rows | length > 1 else "kaydın hedefini" }} {{ by | abs | num }} {{ "artırdık" if by > 0 else "azalttık" }}{% endif %}
  cost: >-
    {% if cost.name == "noise" %}Salt gürültüden oluşan ilk tabloda kodunun yanlış oranı %{{ (100 * cost.value) | num(0) }}; dürüst bir modelde bu oran yaklaşık %{{ figures.book_inside }}.
    {%- elif cost.name == "boxes" %}Aynı tasarımın kutuları beş katta bir arada tutulunca `nearest` ile yaptığın tahminlerin hatası {{ cost.value | num(1) }}; dürüst hata ise {{ figures.boxes_by_design | num }} dolayında.
    {%- else %}Kutular tablosunda, katlar `BOX_DESIGN` iken {{ "seçtiğin kazanan" if cost.name == "winner" else "bulduğun test hatası" }}
    {% if cost.hides %}yine {{ '"' ~ cost.honest ~ '"' if cost.name == "winner" else cost.honest | num }}; sızma bu tabloda kendini belli etmiyor.
    {%- elif cost.name == "winner" %}"{{ cost.value }}"; dürüst kazanan ise "{{ cost.honest }}".
    {%- else %}{{ cost.value | num(1) }}; dürüst hata ise {{ cost.honest | num }}.{% endif %}{% endif %}
  columns: >-
    {{ t("workshop.parts.changed", **facts) }}; {{ facts.row - 1 }} numaralı kaydın sınavında kullanılan
    {{ "sütunlar" if facts.new | length > 1 else "sütun" }} {{ facts.old | listed }} iken {{ facts.new | listed }} oldu

findings:
  leak_trained_on:
    title: Model kendi sınavıyla eğitiliyor
    message: |
      {{ t("workshop.parts.changed", **facts) }}; {{ row - 1 }} numaralı kaydın tahmini değişti. Bu kaydı sınayan model onunla eğitilmiş, yani cevabı görmüş.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Bu turun modeli hangi kayıtlardan öğrenebilir?
    board: Öğrenme başlamadan önce bir katın kayıtlarını başka bir sıraya taşıyın. Bu taşımayı kodun hangi satırının yaptığını sorun.
  leak_wrong_round:
    title: Model, kendisini eğiten kayıtlarda kullanılıyor
    message: |
      {{ t("workshop.parts.changed", **facts) }}; {{ row - 1 }} numaralı kaydın tahmini değişti. Her turda model, olması gerektiği gibi bir kat dışarıda bırakılarak eğitiliyor; ama bu kaydı, onunla eğitilmiş bir model tahmin ediyor.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Bir turun modeli hangi kayıtları tahmin edebilir?
    board: Satırları turlar, sütunları kayıtlar olan bir çizelge çizin. Her sütunda tam bir sınav olmalı; tahmin de o turdan gelir.
  leak_selection_once: &selection
    title: Sınav etiketleri sütun seçimini etkiliyor
    message: |
      {{ t("workshop.parts.columns", t=t, facts=facts) }}. Sınavdaki bir kaydın etiketi, kendi sınavında hangi sütunların kullanılacağını etkilememeli.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Bu kod satırı hangi kayıtların etiketine bakıyor? Sonucu hangi sınavlarda kullanılıyor?
    board: &coins Herkese altı kez yazı tura attırın; atışları gizli altı etikete en çok uyan öğrenciyi seçin. Sonra o öğrenciyi altı yeni etikette deneyin.
  leak_selection: *selection
  leak_selection_shared:
    title: Bir turun sütunları başka bir turun sınavına karışıyor
    message: |
      {{ t("workshop.parts.columns", t=t, facts=facts) }}. Her `select` çağrısı, olması gerektiği gibi bir katı dışarıda bırakıyor. Ama bu kaydın sütunları, onun etiketini görmüş olan başka bir turun seçimine bağlı.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Bir katın sınavında hangi turun sütunları kullanılabilir?
    board: *coins
  leak_prediction:
    title: Sınav hedefleri tahmini etkiliyor
    message: |
      {{ t("workshop.parts.changed", **facts) }}; aynı sınavdaki {{ row - 1 }} numaralı kaydın tahmini değişti. Tahmin, sınavın cevapları öğrenilmeden önce hazır olmalı.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Sınavdaki hedefler örtülüyken bu kod satırını çalıştırabilir miydin?
    board: &cover Bir katın hedeflerini kâğıtla örtüp o turu baştan sona yapın. Kâğıdı kaldırmayı gerektiren her iş sızmadır.
  leak_escaped: &escaped
    title: Zor kayıt sınavdan kaçıyor
    message: |
      {{ t("workshop.parts.changed", **facts) }}; bu kez tahmini yapılan kayıtlar aynı değildi. Bir kaydın sınava girip girmeyeceğine hedefi karar vermemeli.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Yeni bir kaydı, hedefini bilmeden dışarıda bırakabilir miydin?
    board: *cover
  leak_prediction_count: *escaped
  leak_chosen_on_training:
    title: Kazanan, eğitim kayıtlarında seçiliyor
    message: |
      Koduna, yalnızca kendisini eğiten bir kayıtta sınanırsa yanılan iyi bir model verdik. O kaydın hedefini azıcık oynattık ve seçtiğin kazanan değişti. Demek ki modeller kendi eğitim kayıtlarında sınanıyor; orada hep ezberleyen kazanır.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Hangi hata hesabında her kayıt, onu görmemiş bir modelle sınanır?
    board: Bir kutuyu, kendisi de tablodayken en yakın tek komşusundan tahmin edin. Hata kaç çıkıyor, bu neyi kanıtlar?
  leak_chosen_on_test:
    title: Kazananı test kümesi seçiyor
    message: |
      Başka hiçbir şeye dokunmadan `y_test` içindeki hedefleri {{ by | abs | num }} {{ "artırdık" if by > 0 else "azalttık" }}; seçtiğin kazanan "{{ old }}" iken "{{ new }}" oldu. Seçime karışan test kümesi artık dürüst bir ölçüm veremez: o testte şansı en çok yaver giden modeli öne çıkarır.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Test kümesi hâlâ kilitliyken kazananın adını söyleyebilir miydin?
    board: &envelope Test kümesinin hedeflerini bir zarfa koyup kapatın. Zarfı açmadan önce kazananın adını tahtaya yazın ve modeli eğitin.
  leak_trained_on_test:
    title: Kazanan, test kümesiyle eğitiliyor
    message: |
      Koduna, yalnızca test kümesindeki bir kayıtla eğitilirse yanılan iyi bir model verdik. Model yanıldı ve bulduğun test hatası değişti. Demek ki teste giren model testin cevaplarını görmüş.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Kazanan hangi kayıtlarla eğitilebilir?
    board: *envelope
  leak_scored_on_training:
    title: Kazanan, eğitim kayıtlarında sınanıyor
    message: |
      Koduna, ancak kendisini eğiten bir kayıtta sınanırsa yanılan iyi bir model verdik. Model yanıldı ve döndürdüğün hata değişti. Demek ki kazanan, bu hataya katılan bazı kayıtların cevabını önceden görmüş.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Kazananın hatası hangi kayıtlarda ölçülmeli?
    board: *envelope
  leak_best_test_error:
    title: Bildirilen hatayı test kümesi seçiyor
    message: |
      Kaybeden bir model testte iyi sonuç alsın diye `y_test` içindeki hedefleri {{ by | num }} artırdık. Yine aynı kazananı söyledin; ama döndürdüğün hata artık kaybeden modele bağlıydı.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Teste kaç model girmeli?
    board: *envelope
  intended_leak:
    title: Bilerek yapılan sızma
    message: |
      Bu kod satırı sütunları, sınavdakiler dâhil bütün kayıtların etiketine bakarak seçiyor. 5000 gürültü sütunundan yüz tanesi bu 50 etikete tesadüfen uyar; üstelik eğitimde ne kadar uyuyorsa sınavda da o kadar uyar.
      Ders kitabında hata bu yüzden yaklaşık %{{ figures.book_before }} çıkıyor; oysa yeni kayıtlarda her modelin hatası yaklaşık %{{ figures.book_inside }} olur.
  flattered_boxes:
    title: Rastgele katlar neyi gizledi?
    message: |
      Katlarını yüklere değil, tasarımlara bakarak kuruyorsun. Bu katlarla altmış kutunun hatası {{ own | num(1) }}; rastgele katlarla {{ lots | num(1) }} çıkmıştı. Model aynı; ama artık aynı tasarımın başka bir kutusundan kopya çekemiyor.
