# What the standard probe can find, for a workshop that has no words of its own for it.
changed: >-
  Başka hiçbir şeye dokunmadan, sınavdaki (1'den sayarak) {{ rows | listed }} numaralı
  {{ "kayıtların hedeflerini" if rows | length > 1 else "kaydın hedefini" }}
  {% if by is number %}{{ by | abs | num }} {{ "artırdık" if by > 0 else "azalttık" }}{% else %}değiştirdik{% endif %}
leak_prediction:
  title: Sınav hedefleri tahmini etkiliyor
  message: |
    {{ t("leaks.changed", **facts) }}; aynı sınavdaki {{ row }} numaralı kaydın tahmini değişti. Tahmin, sınavın cevapları bilinmeden önce hazır olmalı.
    {% if facts.get("cost") %}{{ t("workshop.parts.cost", cost=facts.cost) }}
    {% endif %}Sınavdaki kayıtların hedeflerini örtsen bu kod satırı yine çalışır mıydı?
  board: &cover Bir katın hedeflerini kâğıtla örtüp o katın turunu yapın. Kâğıdı kaldırmayı gerektiren her iş sızmadır.
leak_trained_on:
  title: Model kendi sınavıyla eğitiliyor
  message: |
    {{ t("leaks.changed", **facts) }}; {{ row }} numaralı kaydın tahmini değişti. Bu kaydı tahmin eden model aynı kayıtla eğitilmiş, yani cevabı görmüş.
    {% if facts.get("cost") %}{{ t("workshop.parts.cost", cost=facts.cost) }}
    {% endif %}Bu turun modeli hangi kayıtlardan öğrenebilir?
  board: Hiçbir şey öğrenilmeden önce bir katın kayıtlarını başka bir sıraya taşıyın. Bu taşımayı hangi kod satırının yaptığını sorun.
leak_escaped: &escaped
  title: Zor kayıt sınavdan kaçıyor
  message: |
    {{ t("leaks.changed", **facts) }}; bu kez tahmini yapılan kayıtlar aynı değildi. Bir kaydın sınava girip girmeyeceğine hedefi karar vermemeli.
    Yeni bir kaydı, hedefini bilmeden dışarıda bırakabilir miydin?
  board: *cover
leak_prediction_count: *escaped
