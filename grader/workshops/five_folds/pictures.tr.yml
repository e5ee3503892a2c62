pictures:
  role: {t: eğitimde, e: sınavda, o: dışarıda, b: hem eğitimde hem sınavda, x: hesaba katılmadı}
  experiment: '{{ "" if ten_pots else "Deneme tablolarımızdan birinde, " }}{{ fold }} katının turunda yaptığımız deney.'
  as_measured: "Ölçülen boylarla:"
  changed: '{{ pots | listed }} numaralı {{ "saksılardaki bitkiler" if pots | length > 1 else "saksıdaki bitki" }} {{ cm | abs | num }} cm daha {{ "uzun" if cm > 0 else "kısa" }} olunca:'
  prediction: "Deneme çizgimizle kodunun {{ pot }}. saksı için tahmini {{ cm | num }} cm."
  ringed: Yalnız sınavdaki boylar değişti; yine de kodun, çerçeveli saksılara farklı davranıyor.
  grid: Her turda on saksının durumu.
  grid_with_test_line: "`fit` olarak deneme çizgimizi verince her turda on saksının durumu."
  trains_on_exam: Çizgi, kendi sınavındaki saksılarla eğitiliyor.
  escaped: '{{ pots | listed }} numaralı {{ "saksılar" if pots | length > 1 else "saksı" }} hiçbir sınavda hesaba katılmıyor.'
  other_folds: Bu turlar A'dan E'ye kadar olan katlara uymuyor.
  bars: Eğik çizgiyle her saksının kare hatası.
  mean: "Ortalama: {{ total | num(1) }} / {{ count }} = {{ error | num(1) }}"
  no_mean: "Bulduğun değer ({{ error | num(1) }}) bu karelerin ortalaması değil."
  lines: Su-boy grafiğinde, her turda kurduğun yatay (kesikli) ve eğik (kesiksiz) çizgiler.
  fold: "{{ fold }} katı"
  round: "{{ round }}. tur"
  outside: Göremediğin çizgiler çerçevenin dışında kalıyor.
  journal: "Defter: Beş kat"
  journal_numbers: Defterine yazacağın hata değerlerini senin kodun hesapladı.
  function: Fonksiyon
  flat: Yatay
  sloped: Eğik
  cv_error: kural her katın içinde
  leaky_cv_error: kural katlardan önce
  lesson: "derste {{ figure | num }}"
  not_yet: Bunları defterine geçirmeden önce `{{ other }}` fonksiyonunun doğru çalışmasını sağla.
