pictures:
  opening: Bilgisayarla üretilmiş 300 fasulyenin uzunluğu, genişliği ve sınıfı
  generated: üretilmiş veri
  length: uzunluk (mm)
  width: genişlik (mm)
  class: sınıf {{ kind }}
  role: {t: eğitim, e: test, b: ikisinde de, o: hiçbirinde}
  overlap: Bazı test kayıtları kendi eğitim kümelerinde de yer alıyor.
  hold_outs: 300 fasulyede yaptığın tek bölmeler{{ " ve her birinin doğruluğu" if scored }}.
  seed: "{{ 'Tohumsuz' if seed is none else 'Tohum ' ~ seed }}"
  rounds: "`THREE_PARTS` ile her turda sınıflandırıcıya giden fasulyeler."
  no_rounds: Kendisine verilen sınıflandırıcıyı hiç çağırmadı.
  round: "{{ round }}. tur"
  answer: "Senin {{ 'sonuçların' if scores | length > 1 else 'sonucun' }}: {% for score in scores %}{{ score | num(digits) }}{{ '; ' if not loop.last }}{% endfor %}"
  mean: "Skorların ortalaması: {{ mean | num(3) }}"
  turned: "`first=1` için döndürdüğü bölmeler."
  same: "`cv_score` sonucun iki sırada da {{ after | num(3) }}."
  not_same: "`cv_score` sonucun {{ before | num(3) }} iken bu bölmelerle {{ after | num(3) }} oluyor."
  grids: Tablodaki kayıtların {{ "durumu" if one else "her turdaki durumu" }}.
  ks: Senin `k_fold_splits` fonksiyonunla çıkan sonuç (çubuk){{ " ve katların skorları (noktalar)" if dots }}.
  one_out: "k = 300, yani birini dışarıda bırakma için dersteki değer: {{ figures.leave_one_out | num }}."
  unequal: Üç katın skorları. Her çubuk kendi katı kadar geniş; katın büyüklüğü altında yazıyor.
  pooled: "Düz ortalama: {{ mean | num(3) }}. Senin toplu skorun: {{ pooled | num(3) }}."
  guesses: On kata bölünmüş yüz fasulye için tahminleri. Nokta doğru, çarpı yanlış; tek nadir fasulye halka içinde.
  guessed: "Doğruluk: %{{ right }}. Nadir fasulyeyi {{ 'bulamıyor' if rare_missed else 'buluyor' }}."
