screens: Dersin ekranları
place: "Ders · {{ number }} / {{ count }}"
back: Geri
next: İleri
start: Kodlamaya başla
guess_first: Önce tahmin et
locked: Önce tahmin et, sonra dene
find_out: Şimdi dene de gör.
show_answer: Cevabı göster
moved_on: Cevaptan sonra grafik değişti.
back_to_answer: Cevabı yeniden göster
right: Doğru bildin.
wrong: Bu kez tutmadı.
answer: "Doğrusu:"
afterwards: Yeni bir durum
type_your_guess: Cevabı açmadan önce seçtiğin harfi iki noktadan sonra yaz. Tahminler puanı etkilemez.
handout:
  your_guesses: Tahminlerin
  copy_guesses: >-
    Derste yaptığın tahminler burada birikir. Bu kod satırlarını dosyanın en sonuna kopyala. Doğru da olsalar yanlış da
    olsalar puanını etkilemezler; öğretmenin, sınıfın başta ne düşündüğünü bunlardan görür.
  after_last_step: Son adımdan sonra
  copy_afterwards: Cevabı açmadan önce bu kod satırını dosyanın en sonuna ekle, seçtiğin harfi de iki noktadan sonra yaz.
  lesson: Ders
  python: Adım adım Python
  how: >-
    Çalışacağın dosya `exercises/{{ name }}.py`. Her adımdan önce buradaki örneklerini oku; o adımda gereken Python'u
    başka verilerle gösteriyorlar. Denemek istediğini yeni bir dosyaya kopyalayıp çalıştır.
  prints: Çıktısı
unusable:
  file: "{{ file }} ders dosyası kullanılamıyor. {{ why }}"
  function: "{{ file }} içinde {{ function }} için örnekler var, ama atölyede bu adla bir fonksiyon yok."
  snippet: "Dersteki “{{ title }}” örneği çalışmıyor: {{ why }}"

words:
  all:
    water: su (haftada ml)
    height: boy (cm)
    training: eğitim
    exam: sınav
    test: test
    trimmed: ayıklanan
    flat: Berk'in yatay çizgisi
    sloped: Elçin'in eğik çizgisi
    flat_error: Yatay çizginin hatası
    sloped_error: Eğik çizginin hatası
    flat_name: Berk
    sloped_name: Elçin
    flat_won: kez Berk kazandı
    sloped_won: kez Elçin kazandı
    exam_fold: Sınavdaki kat
    design: tasarım
    generated: Veriler bilgisayarla üretildi.
    class-0: sınıf 0
    class-1: sınıf 1
    plants: Saksılarında on fasulye fidesi. 7. saksıdaki ötekilerden çok uzun; en kısası 3. saksıda.
    pot_chart: Suyuna ve boyuna göre on saksı. 7. saksı ötekilerin çok üstünde.
    squares: Eğik çizginin her saksıdaki kare hatası (ölçekli çizim). Altında saksının numarası ve katı var.
    sheet: Her hücre 300 fasulyeden biri.
    ruler: doğruluk
    pile_axis: eğik çizginin hatası
    pile_chart: Hangi hata değerinin kaç kez çıktığı ve kimin kazandığı. Sayılar aşağıda.
    tried: deneme
    try_one: Birini dene
    try_all: Hepsini dene
    spread: Hepsi bu kadar. Hata {best} ile {worst} arasında değişiyor.
  misses:
    dotted: Noktalı çizgiler, tahminle gerçek boy arasındaki farklar.
  swap:
    how: Bastığın saksı öteki rafa geçer. Kimin kazandığını izle.
    pot: "{pot}. saksı, {height} cm: sınavda"
    swap: Rafları değiştir
    flat_wins: "Berk kazandı: {flat} < {sloped}"
    sloped_wins: "Elçin kazandı: {sloped} < {flat}"
    tie: "Berabere: ikisi de {flat}"
    empty: Sınavda kimse yok. Bir saksı indir.
    too_few: Çizgileri eğitmek için en az üç saksı bırak.
  splits:
    flat: Berk kazanıyor
    sloped: Elçin kazanıyor
    pile_title: "{count} tek bölme"
    how: Her bölme, hatasının hizasında yığına eklenir. Birkaçını dene, sonra hepsini.
    joiner: ", "
    one: "Sınavdakiler: {pots}. Hata {error}; {winner} kazandı."
  turns:
    grid: Beş tur. Her turda iki saksı sınavda, sekizi eğitimde. Her saksı bir kez sınava giriyor.
    fold: Kat
    round: "{round}. tur"
  pairings:
    flat: Berk kazanıyor
    sloped: Elçin kazanıyor
    earlier: "{count} tek bölme"
    pile_title: "{count} beş katlı düzen"
    how: İki yığının ölçeği aynı. Birkaç düzen dene, sonra hepsini.
    joiner: +
    one: "Katlar: {pots}. Hata {error}; {winner} kazandı."
    rule: Aykırı saksıları eğitime alma
  band:
    band: ortanca {median} ± {limit} cm
  rounds:
    flat: yatay çizgi
    sloped: eğik çizgi
    how: Henüz hiçbir saksı sınava girmedi. Beş turu da oynat.
    first: İlk tur
    next: Sonraki tur
    round: "{fold} katı: {one}. ve {other}. saksı sınavda. Ötekilerin ortancası {median};"
    trims: "{pot}. saksı ayıklanıyor."
    trims_none: ayıklanan yok.
    mean: On karenin ortalaması {error}.
  rule:
    deal: Saksıları katlara dağıt
    aside: Bir katı kenara çek
    trim_others: Öteki saksıları ayıkla
    trim_all: Bütün tabloyu bir kez ayıkla
    train: Çizgiyi eğit
    sit: Sınavı yap, sonraki kata geç
    move_up: Kuralı turlardan önceye al
    move_back: Kuralı yerine koy
    examined: saksı sınava giriyor
    error: çapraz doğrulama hatası
    inside: Kural yalnız eğitim saksılarını görüyor. Hata {error}.
    before: 7. saksı daha sınavlar başlamadan gitti; ötekiler kendi katlarında. Hata {error}.
  nudge:
    how: Sınavdaki 1. ve 6. saksının fidelerini uzat.
    honest: dürüst kod
    leaky: sızmalı kod
    trimmed: sızmalı kodun ayıkladığı
    honest_says: 1. saksı için dürüst tahmin
    leaky_says: 1. saksı için sızmalı tahmin
    still: Şimdilik iki çizgi üst üste.
    moved: Sızmalı kod 3. saksıyı ayıkladı, çizgisi de kaydı.
  beans:
    cloud: Uzunluğuna ve genişliğine göre 300 fasulye. Sınıf 1 çoğunlukla daha iri, ama iki sınıf iç içe.
    length: uzunluk (mm)
    width: genişlik (mm)
  hold_out:
    first: sırayla
    again: Test kümesini kurayla seç
    in_order: Son 100 kayıt test kümesi olunca doğruluk {score}.
    drawn: Bu kurada doğruluk {score}. Bir daha çek.
  parts:
    about: Yüzer fasulyelik üç parçayla üç tur. Her parça bir kez test kümesi oluyor.
  change_k:
    how: Sürgüyü sonuna kadar götür. Her hücre bir fasulye; turuncular ilk test katı.
    ruler: her katın doğruluğu
    rounds: eğitim turu
    trained_on: fasulye eğitimde
    mean: ortalama
    spread: Her katta {size} fasulye var. Skorlar {worst} ile {best} arasında.
    one_row: Her katta tek fasulye var; skor ya 0 ya 1.
  rare:
    about: Bilgisayarla üretilmiş yüz fasulye. Yalnız birinin sınıfı 1.
  boxes:
    load: yük (kg)
    about: Her kutunun taşıdığı yük. Tasarımı aynı olanlar birbirine çok yakın.
  deal:
    grid: Altmış kutu. Her sütun bir tasarım; her kutunun üstünde katı yazıyor.
    by_lot: Kurayla dağıt
    by_design: Tasarıma göre dağıt
    first_error: Hata (ilk kura)
    lot_error: Hata (senin kuran)
    design_error: Hata (tasarıma göre)
    sibling: eğitimdeki kardeş
    siblings: "{fold} katında {seated} kutu var. Kardeşi eğitimde olan: {helped}."
  noise:
    before: Seçim katlardan önce
    inside: Seçim her katın içinde
    coin: yazı tura
    wrong: yanlış cevaplar
    about: Her nokta, bilgisayarla üretilmiş, salt gürültüden oluşan bir tablo.
  sets:
    plenty: Veri bolsa
    little: Veri azsa
    learn: Eğitim
    learn_job: Modeller burada öğrenir.
    validate: Doğrulama
    validate_job: Kazanan burada seçilir.
    safe: Test
    safe_job: Kasada durur, bir kez açılır.
    folds: Çapraz doğrulama
    folds_job: Aynı kayıtlar iki işi de sırayla yapar.
  choice:
    by_folds: Her tasarım bir kat sayılınca çapraz doğrulama hatası
    by_test: Kazananın test kümesindeki hatası
    one: 1 komşu
    five: 5 komşu
    fifteen: 15 komşu
    fifty: 50 komşu
  june:
    about: Suyuna ve boyuna göre nisan ve haziran saksıları.
    april: nisan, sınıf
    june: haziran, balkon
  classes:
    estimated: çapraz doğrulama hatası
    real: yeni saksılardaki gerçek hata
    one_class: bir sınıf
    all_classes: hepsinin ortalaması
    about: Kestirimi tam tutan sınıf, kesikli çizgiye denk gelir.
  petals:
    across: taç yaprak uzunluğu (mm)
    up: taç yaprak genişliği (mm)
    about: Her nokta bir süsen. Anderson (1935) ölçtü, Fisher (1936) yayımladı.
  curve:
    how: Esnekliği sonuna kadar artır ve iki hatayı da izle.
    about: Şimdiye kadarki her düzeyde eğitim hatası ve sınav hatası. Sayılar aşağıda.
    setting: esneklik
    error: hata
    training_error: eğitim hatası
    exam_error: sınav hatası
    best: "Şimdiye kadar en düşük sınav hatası {level}. düzeyde: {error}."
  months:
    across: yıl
    up: CO₂ (milyonda parça)
    about: Her nokta Mauna Loa'da bir ay. Veri, Keeling ve Whorf'tan (2004).

tables:
  curve: |
    | Esneklik | Eğitim hatası | Sınav hatası |
    |--:|--:|--:|
    {% for level in numbers.levels -%}
    | {{ level }} | {{ numbers.training[loop.index0] | num(2) }} | {{ numbers.exam[loop.index0] | num(2) }} |
    {% endfor %}
  misses: |
    | Sınavda tek numaralılar | Hata |
    |:--|--:|
    | Yatay çizgi | {{ splits.odd_flat }} |
    | Eğik çizgi | {{ splits.odd_sloped }} |
  swap: |
    | Sınavdakiler | Yatay çizginin hatası | Eğik çizginin hatası |
    |:--|--:|--:|
    | Tek numaralılar | {{ splits.odd_flat }} | {{ splits.odd_sloped }} |
    | Çift numaralılar | {{ splits.even_flat }} | {{ splits.even_sloped }} |
  pairings: |
    | Düzenler | Elçin'in kazandığı | En küçük hatası | En büyük hatası |
    |:--|--:|--:|--:|
    | {{ splits.splits }} tek bölme | {{ splits.split_wins_sloped }} | {{ splits.split_best }} | {{ splits.split_worst }} |
    | {{ splits.pairings }} beş katlı düzen | {{ splits.pairing_wins_no_rule }} | {{ splits.pairing_best_no_rule }} | {{ splits.pairing_worst_no_rule }} |
    | Aynıları, kuralla | {{ splits.pairing_wins }} | {{ splits.pairing_best }} | {{ splits.pairing_worst }} |
  rounds: |
    | Sınavdaki kat | Ötekilerin ortancası | Ayıklanan | Eğik çizginin kare hataları |
    |:--|--:|:--|:--|
    {% for round in numbers.rounds -%}
    | {{ "ABCDE"[loop.index0] }} | {{ round.median | num(1) }} | {% for pot in round.trimmed %}{{ pot + 1 }}. saksı{% else %}yok{% endfor %} | {{ loop.index }}. saksı: {{ numbers.squares[loop.index0] | num(1) }}; {{ loop.index + 5 }}. saksı: {{ numbers.squares[loop.index0 + 5] | num(1) }} |
    {% endfor %}
  rule: |
    | Kuralın yeri | Yatay çizginin hatası | Eğik çizginin hatası |
    |:--|--:|--:|
    | Her turun içinde | {{ pots.error_flat }} | {{ pots.error_sloped }} |
    | Bir kez, turlardan önce | {{ pots.leaked_flat }} | {{ pots.leaked_sloped }} |
  nudge: |
    | 1. ve 6. saksı | 1. saksı için dürüst tahmin | Sızmalı tahmin |
    |:--|--:|--:|
    | Olduğu gibi | {{ pots.prediction_1 }} | {{ pots.prediction_1 }} |
    | Fideler uzatılınca | {{ pots.prediction_1 }} | {{ pots.prediction_1_nudged }} |
  parts: |
    | S1 | S2 | S3 |
    |--:|--:|--:|
    | {{ beans.s1 }} | {{ beans.s2 }} | {{ beans.s3 }} |
  classes: |
    | Sınıf | Çapraz doğrulama hatası | Gerçek hata |
    |:--|--:|--:|
    {% set ranked = numbers.classes | sort -%}
    | Kestirimi en düşük olan | {{ ranked[0][0] | num(1) }} | {{ ranked[0][1] | num(1) }} |
    | Kestirimi en yüksek olan | {{ ranked[-1][0] | num(1) }} | {{ ranked[-1][1] | num(1) }} |
  change_k: |
    | k | Bir kattaki fasulye | En düşük skor | En yüksek skor | Ortalama |
    |--:|--:|--:|--:|--:|
    {% for row in numbers.choices -%}
    | {{ row.k }} | {{ row.size }} | {{ row.scores | min | num(2) }} | {{ row.scores | max | num(2) }} | {{ row.mean | num(3) }} |
    {% endfor %}
  deal: |
    | Katlar | Hata |
    |:--|--:|
    {% for lot in numbers.lots[:3] -%}
    | Kurayla, {{ loop.index }}. çekiliş | {{ lot.error | num(1) }} |
    {% endfor -%}
    | Tasarıma göre | {{ numbers.design.error | num(1) }} |
