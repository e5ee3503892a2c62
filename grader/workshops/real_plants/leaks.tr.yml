parts:
  rows: >-
    kayıt {% if count > rows | length %}{{ rows | join(", ") }} ve {{ count - rows | length }} kayıt daha{% else %}{{ rows | listed }}{% endif %}
  cost: >-
    {% if cost.name == "forecast" %}CO2 verisinde `forward_splits(120, 5)` ile öngörü hatası {{ cost.value | num(1) }}; {% if cost.mended is none %}dersteki ileriye giden bölmelerle {{ figures.forecast_forward | num }}{% else %}model yalnızca önceki aylarla eğitilince aynı testlerin hatası {{ cost.mended | num(1) }}{% endif %}.
    {%- else %}Süsenlerde {{ "`smooth(5)` ile `smooth(10)` arasında bulduğun ortalama fark" if cost.name == "lead_clear" else "`smooth(5)` ile sınav hatan" }}
    {% if cost.hides %}yine {{ cost.honest | num }}: bu sızma orada gizleniyor.
    {%- else %}{{ cost.value | num(2) }}; dürüst olanı {{ cost.honest | num }}.{% endif %}{% endif %}

findings:
  leak_exam_on_training:
    title: Sınav, modeli eğiten kayıtlarla yapılıyor
    message: |
      Koduna, yalnızca kendisini eğiten bir kayıt sorulunca yanılan bir model verdik. Eğitim hatan, olması gerektiği gibi fırladı. Ama sınav hatan da fırladı; demek ki cevabını modelin önceden gördüğü kayıtlar da bu hataya katılıyor.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Hangi tahminler, o kaydı görmemiş bir modelden geliyor?
    board: &by_heart Bir öğrenci on çiçeği ezberlesin. Önce o on çiçeği, sonra on birinciyi sorun.
  leak_lead_on_training:
    title: Yarış eğitim kayıtlarında yapılıyor
    message: |
      Koduna, yalnızca kendisini eğiten bir kayıt sorulunca yanılan bir model verdik ve bulduğun fark fırladı. Demek ki modeller cevabını gördükleri kayıtlarda karşılaştırılıyor; orada kazanan hep ezberci model olur.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Hangi hata, her kaydı onu görmemiş bir modelle sınar?
    board: *by_heart
  exam_in_training:
    title: Test kayıtları eğitim kümesinde
    message: |
      `{{ call }}` çağrısını denedik. {{ fold }}. ikilide hem eğitime hem teste girenler: {{ t("workshop.parts.rows", **facts) }}. Model bu cevapları önceden görmüş olur.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Eğitim kayıtları nerede bitmeli?
    board: &calendar Bir takvim asın ve testten itibaren bütün ayları kapatın. Yalnızca açıkta kalanlar eğitime girebilir.
  future_in_training:
    title: Model gelecekle eğitiliyor
    message: |
      `{{ call }}` çağrısını denedik. {{ fold }}. ikilinin testi kayıt {{ first }} ile başlıyor, ama eğitiminde daha sonraki kayıtlar var: {{ t("workshop.parts.rows", **facts) }}. Gerçek bir öngörü, sonradan olacakları bilemez.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Testin başladığı gün hangi kayıtlar biliniyor?
    board: *calendar
