parts:
  changed: Küçük tablolarımızdan birinde test kümesindeki {{ facts.rows | listed }} numaralı {{ "kayıtların" if facts.count > 1 else "kaydın" }} sınıfını değiştirdik, başka hiçbir şeye dokunmadık
  cost: >-
    {% if cost.name == "splits" %}`{{ cost.call }}` çağrısının sonucuyla fasulye tablosunda `nearest` sınıflandırıcısını çalıştırdık. Skor {{ cost.value | num(3) }} çıkıyor; yalnız öteki kayıtlarla eğitilince {{ cost.mended | num(3) }}.
    {%- else %}Fasulye tablosunda `THREE_PARTS` ile {{ cost.part ~ ". turdaki skorun" if "part" in cost else "ortalama skorun" }}
    {% if cost.hides %}yine {{ cost.honest | num }}; sızma bu bölmelerde kendini belli etmiyor.
    {%- else %}{{ cost.value | num(2 if "part" in cost else 3) }}; dürüst skor ise {{ cost.honest | num }}.{% endif %}{% endif %}

findings:
  leak_trained_on:
    title: Sınıflandırıcı kendi testiyle eğitiliyor
    message: |
      {{ t("workshop.parts.changed", facts=facts) }}; sınıflandırıcı bunu gördü, çünkü {{ row }} numaralı kayıt, eğitim kayıtlarının arasında. `nearest` o fasulyenin kendisini bulup sınıfını kopyalayabilir; bu da hiçbir şeyi kanıtlamaz.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Sınıflandırıcı hangi kayıtlardan öğrenebilir?
    board: &cover Bütün tahminler yazılana kadar test kayıtlarının sınıflarını kâğıtla örtün. Kâğıdı kaldırmayı gerektiren her iş sızmadır.
  leak_scored_on_training:
    title: Sınıflandırıcı eğitim kayıtlarında test ediliyor
    message: |
      Küçük tablolarımızdan birinde {{ row }} numaralı kayda, başka hiçbir kayıtta olmayan bir sınıf verdik. Sınıflandırıcı bu kayıtla eğitildi, sonra kendisine aynı kayıt soruldu. Bu tek cevabı bozunca skorun değişti; yani sınıflandırıcı, skora katılan bir kaydın sınıfını önceden görmüş.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Skor hangi kayıtlarda ölçülmeli?
    board: *cover
  leak_steered:
    title: Test sınıfları sınıflandırıcıya ulaşıyor
    message: |
      {{ t("workshop.parts.changed", facts=facts) }}; {{ row }} numaralı kayıt tahmin edilirken sınıflandırıcıya verilenler de değişti. Bir test kaydının sınıfı kendi testini etkilememeli.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Bu kod satırı hangi kayıtların sınıfına bakıyor?
    board: *cover
  leak_escaped:
    title: Bir kaydın test edilmesine sınıfı karar veriyor
    message: |
      {{ t("workshop.parts.changed", facts=facts) }}; {{ row }} numaralı kaydın test edilip edilmeyeceği de değişti. Yeni bir fasulye, henüz kimsenin bilmediği sınıfı yüzünden dışarıda bırakılamaz.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Hangi kayıtlar test edilmeli?
    board: *cover
  leak_guesses_mended:
    title: Tahminler cevaplara bakılarak değiştiriliyor
    message: |
      Koduna hep 0 diyen bir sınıflandırıcı verdik. Test kayıtlarının hepsi 0 sınıfındayken skor 1 çıktı. Başka hiçbir şeye dokunmadan hepsini 1 sınıfına aldık; skor yine 1 çıktı. Demek ki test kayıtlarının sınıfları tahminleri etkiliyor.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Test kayıtlarının sınıflarını örtsen bu kod satırı yine çalışır mıydı?
    board: *cover
  exam_in_training:
    title: Test kayıtları eğitim kümesinde
    message: |
      `{{ call }}` çağrısını denedik. {{ fold ~ ". katta hem" if fold else "Hem" }} eğitime hem teste girenler: {{ t("workshop.parts.rows", **facts) }}. Sınıflandırıcı bu cevapları önceden görmüş olur.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Test kümesinden geriye eğitim için hangi kayıtlar kalır?
    board: Her tur için bir sıra, her kayıt için bir sütun çizin. Her sütun tam bir kez test, öteki bütün turlarda eğitim olmalı.
