parts:
  winner: >-
    On saksıda senin kodunla kazanan {{ "yine eğik çizgi; sızma bu tabloda kendini belli etmiyor" if cost.hides else "yatay çizgi; dürüst kazanan ise eğik çizgi" }}.
  changed: >-
    {{ "Saksı" if ten_pots else "Deneme tablolarımızdan birinde saksı" }} {{ pots | listed }}, {{ fold }} katının sınavında.
    Başka hiçbir şeye dokunmadan {{ "bu saksılardaki bitkileri" if pots | length > 1 else "bu saksıdaki bitkiyi" }} {{ cm | abs | num }} cm
    {{ "uzattık" if cm > 0 else "kısalttık" }}
  cost: >-
    {% set line = "eğik" if cost.line == "sloped" else "yatay" %}
    {%- if cost.function == "training_set" %}Senin eğitim kümelerinle {{ line }} çizgiler kurduk. On saksıda bu çizgilerin hatası
    {%- elif cost.function == "cross_predict" %}On saksıda {{ line }} çizgiyle yaptığın tahminlerin hatası
    {%- else %}On saksıda {{ line }} çizgi için bulduğun hata{% endif %}
    {% if cost.hides %}yine {{ cost.honest | num }} çıkıyor: sızma bu tabloda kendini belli etmiyor.
    {%- else %}{{ cost.value | num(1) }} çıkıyor; {{ "derste" if cost.function == "leaky_cv_error" else "dürüst hesapta" }} {{ cost.honest | num }}.{% endif %}

findings:
  leak_steered_training:
    title: Sınav boyları ayıklamayı etkiliyor
    message: |
      {{ t("workshop.parts.changed", **facts) }}; saksı {{ (left or joined) | listed }}, {{ fold }} katının eğitim {{ "kümesinden çıktı" if left else "kümesine girdi" }}. Sınavdaki bir saksının boyu kendi sınavını etkilememeli.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Kural hangi saksılara bakmalı, ortanca hangilerinden hesaplanmalı?
    board: &cover A katındaki iki saksının boyunu kâğıtla örtün; sınıf ortancayı bulup ayıklasın. Kâğıdı kaldırmayı gerektiren her iş sızmadır.
  leak_training_heights:
    title: Sınav boyları eğitim boylarını değiştiriyor
    message: |
      {{ t("workshop.parts.changed", **facts) }}; {{ fold }} katının eğitim kümesindeki boylar da değişti. Sınavdaki bir saksının boyu kendi sınavını etkilememeli.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Bu kod satırı hangi boylara bakıyor?
    board: *cover
  leak_exam_in_training:
    title: Sınav saksıları eğitim kümesinde
    message: |
      {{ t("workshop.parts.changed", **facts) }}; {{ fold }} katının eğitim kümesi değişti, çünkü saksı {{ exam_pots | listed }} eğitime de giriyor. Bu, sınava cevap anahtarından çalışmaktır.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Bu kod satırına hangi saksılar ulaşıyor? Sınav saksıları nerede kenara çekilmeliydi?
    board: &two_tables Çizgi kurulmadan önce A katının saksılarını başka bir sıraya taşıyın. Bu taşımayı kodun hangi satırının yaptığını sorun.
  leak_trained_on:
    title: Çizgi kendi sınavıyla eğitiliyor
    message: |
      {{ t("workshop.parts.changed", **facts) }}; {{ row }}. saksının tahmini{% if moved %} {{ moved | num }} cm{% endif %} değişti. Bu saksıyı sınayan çizgi onunla eğitilmiş, yani cevabı görmüş.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}{{ fold }} katının çizgisi hangi saksılardan öğrenebilir?
    board: *two_tables
  leak_wrong_round:
    title: Çizgi, kendisini eğiten saksılarda kullanılıyor
    message: |
      {{ t("workshop.parts.changed", **facts) }}; {{ row }}. saksının tahmini{% if moved %} {{ moved | num }} cm{% endif %} değişti. Her turda çizgi dürüstçe eğitiliyor; ama bu saksı, onun boyunu görmüş olan başka bir turun çizgisiyle tahmin ediliyor.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Bir turun çizgisi hangi saksıları tahmin edebilir? Bu kod satırı o turun içinde mi çalışıyor?
    board: &grid Satırları turlar, sütunları saksılar olan bir çizelge çizin. Her sütunda tam bir sınav olmalı; tahmin de o turdan gelir.
  leak_prediction:
    title: Sınav boyları tahmini etkiliyor
    message: |
      {{ t("workshop.parts.changed", **facts) }}; {{ row }}. saksının tahmini{% if moved %} {{ moved | num }} cm{% endif %} değişti. Tahmin, sınav saksıları ölçülmeden önce hazır olmalı.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Sınav saksılarının boyları örtülüyken bu kod satırını çalıştırabilir miydin?
    board: *cover
  leak_escaped:
    title: Zor saksı sınavdan kaçıyor
    message: |
      {{ t("workshop.parts.changed", **facts) }}; {{ row }}. saksı {{ "ancak o zaman sınava girdi" if returned else "sınavdan kaçtı: hatası artık tam olarak sayılmıyor" }}. Bir saksının sınava girip girmeyeceğine boyu karar vermemeli.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Gelecek ay bir saksıyı, daha ölçmeden dışarıda bırakabilir miydin?
    board: &ten_squares On kare hatayı tahtaya yazın; sonra 7. saksınınkini silip ortalamayı yeniden alın. Çizgi iyileşti mi?
  leak_prediction_count:
    title: Zor saksı sınavdan kaçıyor
    message: |
      {{ t("workshop.parts.changed", **facts) }}; {{ old }} yerine {{ new }} tahmin geldi. Bir saksının sınava girip girmeyeceğine boyu karar vermemeli.
      Gelecek ay bir saksıyı, daha ölçmeden dışarıda bırakabilir miydin?
    board: *ten_squares
  leak_winner_escaped:
    title: Kazanan, zor saksı olmadan seçiliyor
    message: |
      Kodunu iki deneme çizgisiyle çalıştırdık. 7. saksının boyu sıradanken kazananın belirlenmesinde o da sayılıyordu. İçindeki bitkiyi {{ cm | num }} cm uzatınca sayılmaz oldu: boyu yüzünden sınavdan kaçtı.
      {% if cost %}{{ t("workshop.parts.winner", cost=cost) }}
      {% endif %}Hangi hata hesabında bütün saksılar sınava giriyor?
    board: *ten_squares
  leak_winner_trained_on:
    title: Kazanan, eğitim saksılarında seçiliyor
    message: |
      7. saksıdaki bitkiyi {{ cm | num }} cm uzatıp bir deneme çizgisini izledik. Çizgi saksıların hepsiyle kuruldu ve kazananı o belirledi. Demek ki çizgiler kendilerini eğiten saksılarda sınanıyor; orada eğik çizgi hiç kaybetmez.
      {% if cost %}{{ t("workshop.parts.winner", cost=cost) }}
      {% endif %}Hangi hata hesabında her saksı, onu görmemiş bir çizgiyle sınanıyor?
    board: *two_tables
  intended_leak:
    title: Bilerek yapılan sızma
    message: |
      Bu kod satırı, tabloda kimin kalacağına sınavdakiler dâhil bütün saksıların boyuna bakarak karar veriyor. Dersteki kuralla, 7. saksıdaki bitki 16 cm olsa B katının sınavına giriyor; gerçek boyu olan 26 cm ile hiçbir sınava girmiyor.
      Derste hiçbir katın çizgisi değişmiyor; çünkü kural 7. saksıyı zaten her eğitim kümesinden çıkarıyor. Buna rağmen eğik çizginin dersteki hatası {{ figures.error_sloped | num }} iken {{ figures.leaked_sloped | num }} oluyor. Çizgi iyileşmedi; sınavın en zor sorusu iptal edildi.
  safe_water_rule:
    title: Su kuralı neden güvenli?
    message: |
      Sınır {{ limit | num }} ml iken on saksıdan {{ seats }} tanesi sınava giriyor. 1. saksıdaki bitkiyi {{ cm | num }} cm uzattık: sınavda kaldı, tahmini değişmedi, sınava girenlerin sayısı da aynı. Su, bitki ölçülmeden önce bilinir; bu kural yeni bir saksıya da uygulanabilir.
      Ancak bulduğun hata artık yalnız suyu sınırı aşmayan saksılar için geçerlidir.
