parts:
  cost: Çalışma bu hâliyle hatayı {{ cost.value | num(1) }} gösteriyor. Boyları örtülmüş yeni bitkilerde ise hatası {{ cost.real | num(1) }}.

findings:
  leak_copy:
    title: Model, sınavının kopyasıyla eğitiliyor
    message: |
      {{ t("leaks.changed", **facts) }}; {{ row }} numaralı kaydın tahmini değişti. Bu saksıyı tahmin eden model, onun aynı boydaki kopyasıyla eğitilmiş.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Saksısı sınavdayken kopya nerede olmalı?
    board: Sınav kâğıdının cevaplarıyla birlikte fotokopisini çekin ve alıştırma kâğıtlarının arasına koyun.
  leak_same_plant:
    title: Aynı bitki iki tarafta
    message: |
      {{ t("leaks.changed", **facts) }}; {{ row }} numaralı kaydın tahmini değişti. İki kayıt da aynı bitkinin ölçümü; yani model, tanıdığı bir bitkiyle sınava giriyor.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Model yeni bitkilerde kullanılacaksa bir kaydın katını ne belirlemeli?
    board: Her bitkinin üç kartını bir deste yapın ve desteleri dağıtın.
  leak_future:
    title: Tahmin geleceği biliyor
    message: |
      Başka hiçbir şeye dokunmadan {{ rows[0] }}. gündeki boyu {{ by | abs | num }} {{ "artırdık" if by > 0 else "azalttık" }}; {{ row }}. günün tahmini değişti. Oysa {{ row }}. günün sabahında o boy henüz ölçülmemişti.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}O sabah hangi günler biliniyor?
    board: Bir günlüğü bugünün sayfasından açın. Hangi sayfalarda yazı var?
  leak_stake:
    title: Sonuçtan sonra gelen bir girdi
    message: |
      Uzun bitkiye uzun sırık kesilir. Biz de sınavdaki (1'den sayarak) {{ rows[0] }} numaralı kaydın sırığını {{ by | num }} cm uzattık; {{ row }} numaralı kaydın tahmini değişti. Sırık, boyu içeri taşıyor.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Ekim gününde hangi sütunlar biliniyor?
    board: Ekimden hasada bir çizgi çizin ve her sütunun ne zaman yazıldığını üstünde işaretleyin.
  leak_choice:
    title: Modeli sınav seçiyor
    message: |
      {{ t("leaks.changed", **facts) }}; aynı sınavdaki {{ row }} numaralı kaydın tahmini değişti. Bu denemede verdiğimiz adaylar hiçbir şey öğrenmez; demek ki sınavın boylarını okuyan, aralarında yapılan seçim.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Bir turun modelini hangi kayıtlar seçebilir?
    board: On kez yazı tura atın; sekiz öğrenci sonuçları tahmin etsin. En iyisini şampiyon ilan edin, sonra on kez daha atın.
