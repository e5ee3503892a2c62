pictures:
  opening: Sekiz çalışmanın iddia ettiği hatalar
  study: çalışma
  claim: iddia edilen hata
  errors: Çalışmanın senin dosyandaki hâli.
  claimed: iddia edilen, sahibinin tablosunda
  real: yeni bitkilerde, boylar örtülüyken
  first_claim: "Sana verildiği hâliyle iddiası: {{ claim | num }}."
  by_chance: Dürüst bir çalışmanın iki hatası, başka bitkilerden geldikleri için yalnız şans eseri farklıdır.
  verdicts: Deneyin, fonksiyonlarımızdan bazılarında. Nokta doğru, çarpı yanlış cevap demek.
  honest: "Dürüst olanlar: {{ count }} fonksiyondan {{ right }} tanesini akladın."
  leaking: "Sızdıranlar: {{ count }} fonksiyondan {{ right }} tanesini yakaladın."
