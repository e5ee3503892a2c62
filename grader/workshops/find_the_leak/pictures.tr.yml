pictures:
  opening: Sekiz çalışmanın iddia ettiği hatalar
  study: çalışma
  claim: iddia edilen hata
  errors: Çalışmanın senin dosyandaki hâli.
  claimed: iddia edilen, sahibinin tablosunda
  real: yeni bitkilerde, boylar örtülüyken
  first_claim: "Sana verildiği hâliyle iddiası: {{ claim | num }}."
  by_chance: Dürüst bir çalışmada iki hata arasındaki fark yalnızca şanstandır; çünkü ikisi farklı bitkilerde ölçülür.
  verdicts: Kurduğun deneyin, bazı fonksiyonlarımız için verdiği cevaplar. Nokta doğru, çarpı yanlış cevap demek.
  honest: "Dürüst olanlar: {{ count }} fonksiyondan {{ right }} tanesini akladın."
  leaking: "Sızdıranlar: {{ count }} fonksiyondan {{ right }} tanesini yakaladın."
