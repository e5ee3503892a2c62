pictures:
  opening: Bilgisayarla üretilmiş altmış kutu, her tasarımdan beşer tane
  design: tasarım
  load: yük (kg)
  folds: Her sütun bir tasarım, her kare bir kutu; içinde katı yazıyor. Birden çok kata dağılan tasarımlar turuncu.
  dealt:
    lots: "Dersteki rastgele katlar 12 tasarımın {{ count }} tanesini bölüyor:"
    own: "Senin katların {{ count ~ ' tanesini bölüyor' if count else 'hiçbirini bölmüyor' }}:"
  way:
    lots: Altmış kutu, dersteki rastgele katlar verilince.
    designs: Altmış kutu, her tasarımı bir arada tutan katlar verilince.
    own: Altmış kutu, tasarımları verilince.
  seen: "{{ '60 kutunun ' ~ count ~ ' tanesi (turuncu)' if count else 'Hiçbir kutu' }}, tasarımını eğitimde görmüş bir modelle {{ 'sınanıyor' if count else 'sınanmıyor' }}."
  error: "Bulduğun hata değeri: {{ error | num(1) }}"
  noise: Salt gürültüden oluşan ilk tablonun 50 kaydı için cevapları. Her çarpı bir yanlış cevap.
  wrong: "Kodunun yanlış oranı %{{ (100 * share) | num(0) }}."
  too_good: Bu, gürültü için fazla iyi; yazı tura atan biri cevapların yarısında yanılır.
  lesson_noise: "Seçim {{ 'katlardan önce' if before else 'katların içinde' }} yapılınca dersteki on tablonun ortalaması: %{{ (100 * (figures.noise_before if before else figures.noise_inside) | float) | num(0) }}. Tek bir tablo şans eseri bunun altında ya da üstünde çıkabilir."
  choice: Her tasarım bir kat sayılınca modellerin çapraz doğrulama hataları.
  winner: "{{ name }}: senin seçtiğin"
  not_smallest: Seçtiğin model, hatası en küçük olan model değil.
  final: Seçtiği model "{{ name }}".
  estimated: çapraz doğrulama hatası
  tested: döndürdüğün test hatası
  lesson_test: "Dersteki test hatası: {{ figures.test_error | num }}."
  june_title: "1. gösterim: nisanda sınıf, haziranda balkon"
  june_caption: Saksılar bilgisayarla üretildi; hesaplar 2. adımdaki kodunla yapıldı. Model yalnız nisan saksılarından öğreniyor.
  april: Nisan
  june: Haziran
  water: su (ml)
  height: boy (cm)
  june_errors: nisandaki ve hazirandaki hata değerleri
  arrangements: "Nisan: {{ count }} kat düzeninin en kötüsü"
  balcony: "Haziran: balkondaki gerçek hata"
  average_title: "2. gösterim: bu kimin hatası?"
  average_caption: Her nokta, bilgisayarla üretilmiş bir sınıf; hesaplar 2. adımdaki kodunla yapıldı.
  real: gerçek hata
  average: "Kesikli çizginin üzerinde kestirim gerçek hataya eşittir. Kare, bütün sınıfların ortalaması: kestirim {{ estimated | num(1) }}; gerçek {{ real | num(1) }}."
