pictures:
  opening: On saksının suyu ve bitkilerin boyu
  water: su (haftada ml)
  height: boy (cm)
  odd: tek numaralılar
  even: çift numaralılar
  role: {t: eğitimde, e: sınavda, o: dışarıda, b: hem eğitimde hem sınavda, x: hesaba katılmadı}
  halves: İlk listen sınava girip ikincisi eğitimde kalınca, konumlarına göre on saksının durumu.
  overlap: Bu yarılarla eğik çizginin hatası {{ error | num(1) }} çıkıyor.
  exam_odd: Sınav için 1, 3, 5, 7 ve 9 numaralı saksıları verdik{{ "; çizgileri kodunun istediği saksılarla kurduk" if fitted }}.
  exam_even: Sınav için 2, 4, 6, 8 ve 10 numaralı saksıları verdik{{ "; çizgileri kodunun istediği saksılarla kurduk" if fitted }}.
  error: "Dersteki eğik çizgi için bulduğun hata değeri: {{ sloped | num(1) }}."
  errors: "Bulduğun hata değerleri: yatay {{ flat | num(1) }}; eğik {{ sloped | num(1) }}."
  dashes: Kesikli olan, yatay çizgi.
  no_flat_line: Yalnız eğik çizgiyi çizdik. Yatay çizgi için bulduğun değer, koduna verdiğimiz yatay çizginin bu saksılardaki hatası değil.
  no_lines: Sınav için verdiğimiz saksıları kareyle gösterdik. Bu değer, koduna verdiğimiz eğik çizginin ortalama kare hatası olmadığı için çizgileri çizmedik.
  splits: "Tek sınavda hangi hata değeri ne sıklıkta çıkıyor? {{ count }} bölme, ayıklama kuralı yok."
  pairings: "Beş sınavda: {{ count }} kat düzeni, ayıklama kuralı yok."
  pairings_with_rule: "Beş sınavda: {{ count }} kat düzeni, ayıklama kuralıyla."
  axis: eğik çizginin ortalama kare hatası
  count_wins: "`count_wins` sonucun: yatay {{ pair[0] | num }}; eğik {{ pair[1] | num }}"
  best_and_worst: "`best_and_worst` sonucun: {{ pair[0] | num(1) }} ile {{ pair[1] | num(1) }}"
  like_for_like: Ders, bölmeleri kurallı kat düzenleriyle karşılaştırır; yani iki şey birden değişir. Adil bir karşılaştırma için kuralsız iki grafiğe bak. Beş sınav yelpazeyi tek başına daraltıyor; eğik çizginin neredeyse her zaman kazanması için ise kural da gerekiyor.
