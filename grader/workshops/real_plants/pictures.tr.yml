pictures:
  opening: Taç yaprağının uzunluğuna ve genişliğine göre Anderson'ın 150 süseni
  petal_length: taç yaprak uzunluğu (mm)
  petal_width: taç yaprak genişliği (mm)
  sepal_length: çanak yaprak uzunluğu (mm)
  columns: [çanak yaprak uzunluğu, çanak yaprak genişliği, taç yaprak uzunluğu]
  gaps: "Fonksiyonunun `IRIS_TEXT` metninden okudukları. Her şerit, ilk çiçekten sonuncuya bir sütundur. Boşluklar turuncu."
  counted: "Kayıt: {{ rows }}. Boşluk: {{ gaps }}."
  filled: Kendi tablosuna göre doldurulmuş süsenler. Bu iki değerinden biri artık Anderson'ın ölçtüğü değer olmayan çiçekler turuncu kare.
  scaled: Açtığımız boşluklar olmadan, kendi tablosuna göre ölçeklenmiş üç sütun. Her nokta bir çiçek.
  scaled_value: ölçeklenmiş değer
  predictions: Her çiçeğin `smooth(5)` ile tahmin edilen taç yaprak genişliği. Kusursuz tahmin kesikli çizginin üstüne düşer.
  real: ölçülen (mm)
  predicted: tahmin (mm)
  error: "Bu tahminlerin hatası: {{ error | num(2) }}"
  curve: Model esnekleştikçe süsenlerde bulduğun iki hata.
  flexibility: esneklik
  errors: hata
  training: eğitim
  exam: sınav
  picked: "Seçtiğin düzey: {{ level | num }}."
  rare: Yüz çiçeğin içindeki beş virginica. Her kutu bir kat.
  dealt:
    lots: "Kurayla dağıtınca. Hiç virginica düşmeyen kat sayısı: {{ count }}."
    own: "Senin katların. Hiç virginica düşmeyen kat sayısı: {{ count }}."
  recalls: 100 çiçeğin 95'ini doğru bilen tahminlerde her türün duyarlılığı (yüzde).
  forward: 120 ayı nasıl böldüğünü gösteriyor. Her şerit bir tur; zaman sağa doğru akıyor.
  role: {t: eğitim, e: test, b: ikisinde de, o: hiçbirinde}
  forecast: "Öngörü hatası:"
  own_splits: senin bölmelerinle
  shuffled: dersteki karıştırılmış katlarla
  leads: "`smooth(5)` modelinin ne kadar önde olduğu. Her nokta bir dağıtım; kesikli çizginin solunda kaybediyor."
  contest: "`smooth({{ rival }})` karşısında: ortalama {{ mean | num(2) }}."
  verdict: "Senin kararın: {{ 'şanstan fazlası' if verdict else 'şans olabilir' }}."
