parts:
  changed: >-
    Deneme tablolarımızdan birinde sınavdaki {{ pots | listed }} numaralı {{ "saksılardaki bitkileri" if pots | length > 1 else "saksıdaki bitkiyi" }}
    {{ cm | abs | num }} cm {{ "uzattık" if cm > 0 else "kısalttık" }}, başka hiçbir şeye dokunmadık
  cost: >-
    {% set half, line = cost.name.split("_") %}
    {%- if cost.way == "halves" %}On saksıda, döndürdüğün ikinci yarıyla eğik bir çizgi kurup ilk yarıyla sınadık. Çizginin hatası
    {%- else %}On saksıdan {{ "tek" if half == "odd" else "çift" }} numaralılar sınava girince, {{ "dersteki çizgilerle" if cost.way == "given" else "kodunun istediği saksılarla kurduğumuz çizgilerle" }} bulduğun {{ "eğik" if line == "sloped" else "yatay" }} çizgi hatası{% endif %}
    {% if cost.hides %}yine {{ cost.honest | num }}; sızma bu tabloda kendini belli etmiyor.
    {%- else %}{{ cost.value | num(1) }}; dürüst hata ise {{ cost.honest | num }}.{% endif %}

findings:
  halves_overlap:
    title: Bir saksı iki yarıda da var
    message: |
      `{{ call }}` çağrısını denedik; {{ positions | listed }} {{ "konumları" if positions | length > 1 else "konumu" }} iki yarıda da çıktı. Yarılardan biri çizgiyi eğitir, öteki sınava girer; yani çizgi {{ "bu cevapları" if positions | length > 1 else "bu cevabı" }} önceden görmüş olur.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Her yarı nereden başlıyor, kaçar kaçar ilerliyor?
    board: &desks Eğitim saksılarını bir sıraya, sınav saksılarını başka bir sıraya koyun. Çizgiyi ilk sırada çizin; ikinci sıradakileri ancak ondan sonra ölçün.
  leak_trained_on:
    title: Çizgiler kendi sınavlarıyla eğitiliyor
    message: |
      {{ t("workshop.parts.changed", **facts) }}; {{ pot }}. saksının tahmini de değişti. Çizgileri kuran eğitim kümesinde sınavdaki {{ exam_pots | listed }} numaralı {{ "saksılar da" if exam_pots | length > 1 else "saksı da" }} var; yani çizgiler cevapları görmüş.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Bu kod satırı eğitim kümesine hangi konumları alıyor?
    board: *desks
  leak_prediction:
    title: Sınav boyları tahmini etkiliyor
    message: |
      {{ t("workshop.parts.changed", **facts) }}; {{ pot }}. saksının tahmini de değişti. Tahmin, sınav saksıları ölçülmeden önce hazır olmalı.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Sınav saksılarının boyları örtülüyken bu kod satırını çalıştırabilir miydin?
    board: *desks
  leak_scored_on_training:
    title: Çizgiler eğitim saksılarında sınanıyor
    message: |
      Deneme tablolarımızdan birinde {{ pot }}. saksı sınavda değil. Başka hiçbir şeye dokunmadan içindeki bitkiyi {{ cm | num }} cm uzattık. Saksının tahmini de değişti; üstelik bu saksı hata hesabına katılıyor. Yani çizgi, cevabını gördüğü bir saksıyla sınanıyor.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Hata hangi saksılarda ölçülmeli?
    board: *desks
  leak_escaped:
    title: Zor saksı sınavdan kaçıyor
    message: |
      {{ t("workshop.parts.changed", **facts) }}; {{ pot }}. saksı bu kez hata hesabına katılmadı. Yanlış tahmin edilen saksılar sayılmazsa sınavın sonucu hep iyi görünür.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Bir saksının sınava girip girmeyeceğine boyu karar verebilir mi?
    board: Tek numaralıların hatasını 7. saksıyla ve onsuz hesaplayın. Yeni bir saksının ölçülmeden dışarıda bırakılıp bırakılamayacağını sorun.
