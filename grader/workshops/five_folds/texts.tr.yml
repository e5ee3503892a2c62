title: Beş kat
story: |
  Bir sınıf on saksıda fasulye yetiştirdi; her saksının suyu (haftada ml) ve boyu (cm) belli. Berk'e göre su fark etmiyor, en iyi tahmin ortalama boy: yatay bir çizgi. Elçin'e göre su arttıkça boy da artıyor: eğik bir çizgi. Saksıları ikiye böldüler, Elçin kazandı; yarıların yerini değiştirdiler, Berk kazandı.

  Bu yüzden her saksı bir kez sınava girecek. Saksıları beş kata dağıtacaksın; her turda bir kat sınava girecek, çizgiler öteki dört katla eğitilecek. Hedef, yani tahmin edilecek sayı, boydur. Şuna hep dikkat et: sınavdaki bir saksının boyu kendi sınavını etkilememeli. Kodunda böyle bir sızma olursa değerlendirici hangi kod satırının hedefe baktığını gösterecek.

      saksı     1    2    3    4    5    6    7    8    9   10
      kat       A    B    C    D    E    A    B    C    D    E
      su      100  140   90  120  150  110  130   80  160  120
      boy      14   17    8   14   15   16   26   14   17   16
given:
  POT_WATER: On saksının suyu (water) ve boyu (height), deneme yapman için. Fonksiyonlarının içinde bunları değil, argümanları kullan.
play: |
  # Denemelerini buraya yaz, sonra çalıştır: python exercises/five_folds.py
  print("su: ", POT_WATER)
  print("boy:", POT_HEIGHT)
steps:
  - Katları dağıt
  - Ayıklama kuralı
  - Eğitim kümesi ve yatay çizgi
  - Eğik çizgi ve hataları
  - Her kat sınava girer
  - Çapraz doğrulama hatası
  - Bile bile yanlış yol
  - Sınavdan kim kaçtı?
  - Suya bakan bir kural

functions:
  make_folds:
    task: |
      `n` saksıyı, iskambil kâğıdı dağıtır gibi sırayla `k` kata dağıt.

      Her saksı için bir kat etiketi döndür: A katı için 0, B katı için 1 ve böyle devam et.

      Varacağın sonuç: make_folds(10) şunu verir: 0, 1, 2, 3, 4, 0, 1, 2, 3, 4. Yani A katı 1. ve 6. saksıdır.
    hints:
      - 0'dan 9'a kadar konumları yan yana yaz; her birinin altına alması gereken etiketi koy. Etiketler ne zaman başa dönüyor?
      - Etiketler her `k` saksıda bir başa döner; tıpkı bir bölme işleminin kalanı gibi.
      - 0'dan başlayarak `n` konumu dolaş ve her birinin `k` ile bölümünden kalanı (`%`) sakla.
  keep_for_training:
    task: |
      Berk'in kuralı: boyu aykırı olan saksı eğitimde kullanılmaz.

      Her saksı için True ya da False döndür: boyu, bu boyların ortancasından en çok `limit` cm uzaktaysa (üstünde ya da altında) True.

      Varacağın sonuç: on saksının ortancası {{ figures.median_all | num }} çıkar ve yalnız 7. saksı (26 cm) False alır.
    hints:
      - Önce tek bir sayı bul, ortancayı. Sonra her saksıya aynı soruyu sor.
      - Bir saksı fazla uzun olabileceği gibi fazla kısa da olabilir. Farkı uzaklığa hangi fonksiyon çevirir?
      - "`np.median` ortancayı, `abs` uzaklığı verir. Uzaklığı `limit` ile karşılaştır; tam sınırdaki saksı kalır."
  training_set:
    task: |
      `fold` katını sınav için kenara çek, sonra kuralı kalan saksılara uygula.

      `folds` her saksının kat etiketini tutar. İki şey döndür: çizgiyi eğitecek saksıların suları ve boyları. Kural yalnız eğitim saksılarını görebilir; çünkü tahmin yaparken yeni fidenin boyu henüz ölçülmemiştir.

      Varacağın sonuç: A katı (0) kenardayken öteki sekizinin ortancası {{ figures.median_a | num }} çıkar, 7. saksı ayıklanır, yedi saksı kalır.
    hints:
      - İki elek var ve sıraları önemli. Hangisi önce gelir?
      - Önce etiketi `fold` olmayan saksıları al. `keep_for_training` yalnız onların boylarını görsün.
      - numpy'da `water[maske]`, maskenin True olduğu yerleri seçer. İki sütunu da önce ilk maskeden, sonra kuralın maskesinden geçir.
  fit_flat:
    task: |
      Berk'in çizgisi: su ne olursa olsun, bu saksıların ortalama boyunu tahmin et.

      Çizgi bir ikilidir: (eğim, kesişim). Tahmini eğim * su + kesişim olur. Sana gelen saksılar zaten ayıklanmıştır.

      Varacağın sonuç: A katının yedi eğitim saksısıyla eğim 0, kesişim {{ figures.flat_a | num }} çıkar.
    hints:
      - Ne yükselen ne alçalan bir çizginin eğimi kaçtır?
      - Bu eğimle tahminin tamamı kesişimdir. `water` sana hiç gerekmiyor.
      - Aralarına virgül koyarak iki şey döndür; önce eğimi, sonra ortalama boyu.
  fit_sloped:
    task: |
      Elçin'in çizgisi: bu saksıların en küçük kareler çizgisi, (eğim, kesişim) biçiminde.

      Sapma, saksının değerinden o sütunun ortalaması çıkarılarak bulunur.
          eğim    = (su sapması * boy sapması) toplamı / (su sapmasının karesi) toplamı
          kesişim = ortalama boy - eğim * ortalama su

      Varacağın sonuç: A katının yedi eğitim saksısıyla eğim {{ figures.slope_a | num }}, kesişim {{ figures.intercept_a | num }} çıkar.
    hints:
      - Önce iki ortalamayı, sonra her saksının iki sapmasını bul.
      - Eğim, bir toplamın başka bir toplama bölümüdür. Bölmeden önce iki toplamı da bitir.
      - numpy'da bir diziden çıkardığın sayı her öğeden ayrı ayrı çıkarılır; `np.sum` da hepsini toplar. Kesişimde eğimi yuvarlamadan kullan.
  squared_errors:
    task: |
      Sınav: `line` çizgisi bu saksıların her birinde ne kadar yanılıyor?

      Her saksı için bir sayı döndür: gerçek boy ile çizginin tahmini arasındaki farkın karesi.

      Varacağın sonuç: A katının eğik çizgisi 1. saksıya {{ figures.prediction_1 | num }}, 6. saksıya {{ figures.prediction_6 | num }} der; kare hatalar yaklaşık 1,4 ve 6,2 olur.
    hints:
      - "`line` içinde iki sayı var. İkisine de birer ad ver."
      - Önce sudan tahmini hesapla, boyla ondan sonra karşılaştır.
      - Python'da `x` sayısının karesi `x ** 2` diye yazılır. Farkın tamamını paranteze al; kareleri şimdilik toplama.
  cross_predict:
    task: |
      Her kat için bir tur: o kat olmadan bir çizgi eğit, sonra o katın saksılarını tahmin et.

      `fit`, fit_flat ya da fit_sloped gibi bir fonksiyondur: fit(water, height) bir çizgi verir. Değerlendirici `fit` olarak kendi fonksiyonunu da dener; iletilerde onu test_line adıyla görürsün. Her saksının tahminini saksı sırasıyla döndür. Ayıklama sınavdaki saksılara uygulanmaz. Kat sayısı beşten farklı da olabilir.

      Varacağın sonuç: fit_sloped ile 1. saksıya {{ figures.prediction_1 | num }}, 6. saksıya {{ figures.prediction_6 | num }}, 7. saksıya {{ figures.prediction_7 | num }} denir.
    hints:
      - Parçaları yazdın bile. Bir turun eğitim saksılarını hangi fonksiyon veriyor, onları çizgiye hangisi çeviriyor?
      - Döngüden önce her saksının tahmini için yer aç. Sonra `folds` içinde geçen etiketleri dolaş.
      - Her turda `training_set` sonucunu `fit` fonksiyonuna ver. Sınav saksılarını sularından tahmin et ve her tahmini o saksının kendi konumuna yaz.
  cv_error:
    task: |
      Çapraz doğrulama hatası: bütün saksıların kare hatalarının ortalaması.

      Her saksı bir kez sayılır; bütün kareleri topla ve saksı sayısına böl.

      Varacağın sonuç: fit_flat ile {{ figures.error_flat | num }}, fit_sloped ile {{ figures.error_sloped | num }}.
    hints:
      - 5. adım her saksının tahminini zaten veriyor.
      - Her tahmini o saksının gerçek boyuyla karşılaştır ve farkın karesini al.
      - Zor olanlar da dâhil, bütün saksıların tek bir ortalamasını al. Kat kat ortalama alma.
  better_line:
    task: |
      Kim haklıydı? Çapraz doğrulama hatası küçük olan çizginin adını döndür: yatay için "flat", eğik için "sloped".

      Varacağın sonuç: on saksıda "sloped". Başka bir tabloda Berk de kazanabilir.
    hints:
      - "`cv_error` fonksiyonundan iki sayı alman gerekiyor."
      - Bir fonksiyon da argüman olabilir. Adını parantezsiz yaz.
      - Hatayı bir `fit_flat` ile, bir de `fit_sloped` ile hesapla; hatası küçük olanın adını döndür.
  leaky_cv_error:
    task: |
      Berk'in bir fikri var: "7. saksı her şeyi bozuyor. Önce bütün tabloyu ayıklayalım." Dene bakalım.

      Kuralı bütün saksılara uygula, sonra kalanların hatasını 6. adımdaki gibi hesapla. Her saksı eski katında kalır; bu yüzden katlar eşit olmayabilir.

      Varacağın sonuç: fit_flat ile {{ figures.leaked_flat | num }}, fit_sloped ile {{ figures.leaked_sloped | num }}. Sence de fazla iyi değil mi?
    hints:
      - Bu kez kural, hiçbir kat kenara çekilmeden önce bütün boyları görüyor.
      - Çıkan saksı suyunu, boyunu ve kat etiketini de yanında götürür.
      - Üç sütunu da aynı maskeden geçir ve küçülen tabloyu daha önce yazdığın bir fonksiyona ver.
  escaped_pots:
    task: |
      7. adımda hangi saksılar hiç sınava girmiyor? Saksı numaralarını döndür; numaralar 1'den başlar.

      Varacağın sonuç: on saksıda [7]. Başka tablolarda birkaç tane olabilir, hiç olmayabilir de.
    hints:
      - Bunlar, kuralın bütün tabloyu görünce çıkardığı saksılardır.
      - "`keep_for_training` sonucunda False olan yerleri ara."
      - Python konumları 0'dan, sınıf ise saksıları 1'den sayar. Tek saksı için de liste döndür.
  water_rule_cv_error:
    task: |
      Katlardan önce çalışan başka bir kural: suyu `limit` mililitreden fazla olan saksıları çıkar.

      Sonra kalanlar için 6. adımın hatasını hesapla. Her saksı eski katında kalır.

      Varacağın sonuç: on saksının hiçbiri 170 mililitreyi geçmiyor; yine {{ figures.error_flat | num }} ve {{ figures.error_sloped | num }} çıkar. limit=145 ile de dene.
    hints:
      - Yapısı 7. adımla aynı. Kural bu kez neye bakıyor?
      - Suyu tam `limit` kadar olan saksı kalır.
      - Üç sütunu da sudan yaptığın bir maskeden geçir, sonra hatayı 6. adımdaki dürüst yolla hesapla.
  may_precede_folds:
    task: |
      Tablodan satır silen bir kuralı, katları kurmadan önce çalıştırmak güvenli mi? True ya da False döndür.

      `columns_read` kuralın baktığı sütunların adlarını listeler; `target` ise tahmin edilecek sütunun adıdır.

      Varacağın sonuç: hedef "height" iken ["water"] sütununa bakan kural için True, ["height"] sütununa bakan için False.
    hints:
      - Yeni bir saksı için tahmin yaparken sütunlarından hangisini henüz bilmiyorsun?
      - Bir kural birçok sütuna bakabilir. Yasak olan tek bir sütun onu bozmaya yeter.
      - "`in`, bir adın listede olup olmadığını söyler. `target` argümanını kullan; hedef her zaman boy değildir."

written:
  gap_explanation:
    title: Fark nereden geliyor?
    question: 6. adımda {{ figures.error_sloped | num }}, 7. adımda {{ figures.leaked_sloped | num }} buldun. Aradaki fark nereden geliyor? İki cümleyle anlat.
    model: 7. adım boylara katlardan önce bakıp 7. saksıyı siliyor; böylece en zor saksı hiç sınava girmiyor. Çizgiler eskisiyle aynı; hata yalnızca en büyük karesi kaybolduğu için düştü.
    rubric:
      - "Puanın yarısı: en zor saksı olan 7. saksının 7. adımda sınava girmediğini söylüyor."
      - "Puanın yarısı: çizgilerin iyileşmediğini ya da kuralın hedefe baktığını söylüyor."
  closing_question:
    title: Çizgiler aynı, hata üçte biri
    question: 7. adımda hiçbir katın çizgisi değişmedi. Neden? Gelecek ayın saksılarında iki hatadan hangisini beklersin?
    model: Kural 7. saksıyı zaten her eğitim kümesinden çıkarıyordu; daha erken silmek hiçbir çizgiyi değiştiremezdi. Yalnızca saksı sınavdan kalktı, hatanın üçte ikisi de onunla gitti. Yaklaşık {{ figures.error_sloped | num }} beklerim; çünkü yeni fidelerden biri de çok uzayabilir, bunu da ancak ölçünce öğreniriz.
    rubric:
      - "Puanın yarısı: 7. saksı zaten hiçbir eğitim kümesinde yoktu; değişen yalnız sınav."
      - "Puanın yarısı: yeni bir saksı henüz bilinmeyen boyuna göre ayıklanamayacağı için dürüst hesabın hatasını bekliyor."
  journal_note:
    title: "Defter: Beş kat"
    question: Defter sayfandaki dört hata değerini kendi kodun hesaplayacak. Altına, yaptığın ya da duyduğun bir veri çalışmasını anlat. Hedef neydi, hangi adımda kullanıldı? Bu adım her katın içinde yeniden mi yapıldı, yoksa en başta bir kez mi?
    model: Çalışma saatinden sınav notunu tahmin ederken önce çok düşük notları silmiştik. Bu adım hedefe bakıyordu ve katların dışındaydı; hatamız bu yüzden olduğundan iyi göründü.
    rubric:
      - "Puanın yarısı: bir veri çalışmasını, hedefini ve hedefe bakan bir adımını belirtiyor."
      - "Puanın yarısı: o adımın nerede (katların içinde ya da dışında) yapıldığını ve bunun neye yol açtığını söylüyor."

pictures:
  inside: Kural her katın içinde
  before: Kural katlardan önce
  grid: Her satır bir tur, her sütun bir saksı.
  role: {trains: eğitimde, exam: sınavda, trimmed: ayıklandı, escaped: sınavdan kaçtı, both: hem eğitimde hem sınavda}
  fold: "{{ fold }} katı"
  lines: Saksıların suyu ve boyu üzerinde her turun yatay (kesikli) ve eğik (kesiksiz) çizgisi.
  every_pot: Bütün saksılar
  leaked: Kaçanlar olmadan
  shares: Eğik çizgiyle her saksının kare hatası. Kesikli çubuk, 7. adımın hiç saymadığı karedir.
  journal: "Defter: Beş kat"
  flat: Yatay çizgi
  sloped: Eğik çizgi
  journal_numbers: Defterine yazacağın dört hata değeri; hepsini senin kodun hesapladı.

parts:
  changed: >-
    {{ "Saksı" if ten_pots else "Deneme tablolarımızdan birinde saksı" }} {{ pots | listed }}, {{ fold }} katının sınavında.
    Başka hiçbir şeye dokunmadan {{ "boylarını" if pots | length > 1 else "boyunu" }} {{ cm | abs | num }} cm
    {{ "uzattık" if cm > 0 else "kısalttık" }}
  cost: >-
    {% if cost %}{% set honest = figures["error_" ~ cost.line] | num %}On saksıda {{ "eğik" if cost.line == "sloped" else "yatay" }} çizginin hatası
    {% if cost.error | num(1) == honest %}yine {{ honest }} çıkıyor: sızma bu tabloda kendini belli etmiyor.
    {%- else %}sende {{ cost.error | num(1) }} çıkıyor; dürüst hesapta {{ honest }}.{% endif %}
    {% endif %}

findings:
  leak_steered_training:
    title: Sınav boyları ayıklamayı etkiliyor
    message: |
      {{ t("workshop.parts.changed", **facts) }}; saksı {{ (left or joined) | listed }}, {{ fold }} katının eğitim {{ "kümesinden çıktı" if left else "kümesine girdi" }}. Sınavdaki bir saksının boyu kendi sınavını etkilememeli.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Kural hangi saksılara bakmalı, ortanca hangilerinden hesaplanmalı?
    board: &cover A katındaki iki saksının boyunu kâğıtla örtün; sınıf ortancayı bulup ayıklasın. Kâğıdı kaldırmayı gerektiren her iş sızmadır.
  leak_training_heights:
    title: Sınav boyları eğitim boylarını değiştiriyor
    message: |
      {{ t("workshop.parts.changed", **facts) }}; {{ fold }} katının eğitim kümesindeki boylar da değişti. Sınavdaki bir saksının boyu kendi sınavını etkilememeli.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Bu satır hangi boylara bakıyor?
    board: *cover
  leak_exam_in_training:
    title: Sınav saksıları eğitim kümesinde
    message: |
      {{ t("workshop.parts.changed", **facts) }}; {{ fold }} katının eğitim kümesi değişti, çünkü saksı {{ exam_pots | listed }} eğitime de giriyor. Bu, sınava cevap anahtarından çalışmaktır.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Bu satıra hangi saksılar ulaşıyor? Sınav saksıları nerede kenara çekilmeliydi?
    board: &two_tables Çizgi kurulmadan önce A katının saksılarını başka bir sıraya taşıyın. Bu taşımayı kodun hangi satırının yaptığını sorun.
  leak_trained_on:
    title: Çizgi kendi sınavıyla eğitiliyor
    message: |
      {{ t("workshop.parts.changed", **facts) }}; {{ pot }}. saksının tahmini{% if by %} {{ by | num }} cm{% endif %} değişti. Bu saksıyı sınayan çizgi onunla eğitilmiş, yani cevabı görmüş.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}{{ fold }} katının çizgisi hangi saksılardan öğrenebilir?
    board: *two_tables
  leak_wrong_round:
    title: Çizgi, kendisini eğiten saksılarda kullanılıyor
    message: |
      {{ t("workshop.parts.changed", **facts) }}; {{ pot }}. saksının tahmini{% if by %} {{ by | num }} cm{% endif %} değişti. Her tur çizgisini dürüstçe eğitiyor; ama bu saksı, onun boyunu görmüş olan başka bir turun çizgisiyle tahmin ediliyor.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Bir turun çizgisi hangi saksıları tahmin edebilir? Bu satır o turun içinde mi çalışıyor?
    board: &grid Satırları turlar, sütunları saksılar olan bir çizelge çizin. Her sütunda tam bir sınav olmalı; tahmin de o turdan gelir.
  leak_prediction:
    title: Sınav boyları tahmini etkiliyor
    message: |
      {{ t("workshop.parts.changed", **facts) }}; {{ pot }}. saksının tahmini{% if by %} {{ by | num }} cm{% endif %} değişti. Tahmin, sınav saksıları ölçülmeden önce hazır olmalı.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Sınav saksılarının boyları örtülüyken bu satırı çalıştırabilir miydin?
    board: *cover
  leak_escaped:
    title: Zor saksı sınavdan kaçıyor
    message: |
      {{ t("workshop.parts.changed", **facts) }}; {{ pot }}. saksı {{ "ancak o zaman sınava girdi" if returned else "sınavdan kaçtı: hatası artık tam olarak sayılmıyor" }}. Bir saksının sınava girip girmeyeceğine boyu karar vermemeli.
      {% if cost %}{{ t("workshop.parts.cost", cost=cost) }}
      {% endif %}Gelecek ay bir saksıyı, daha ölçmeden dışarıda bırakabilir miydin?
    board: &ten_squares On kare hatayı tahtaya yazın; sonra 7. saksınınkini silip ortalamayı yeniden alın. Çizgi iyileşti mi?
  leak_prediction_count:
    title: Zor saksı sınavdan kaçıyor
    message: |
      {{ t("workshop.parts.changed", **facts) }}; {{ old }} yerine {{ new }} tahmin geldi. Bir saksının sınava girip girmeyeceğine boyu karar vermemeli.
      Gelecek ay bir saksıyı, daha ölçmeden dışarıda bırakabilir miydin?
    board: *ten_squares
  leak_winner_escaped:
    title: Kazanan, zor saksı olmadan seçiliyor
    message: |
      Kodunu iki deneme çizgisiyle çalıştırdık. 7. saksının boyu sıradanken kazananın belirlenmesinde o da sayılıyordu. Onu {{ cm | num }} cm uzatınca sayılmaz oldu: boyu yüzünden sınavdan kaçtı.
      Hesapladığın hatalardan hangisi her saksıyı sınava sokuyor?
    board: *ten_squares
  leak_winner_trained_on:
    title: Kazanan, eğitim saksılarında seçiliyor
    message: |
      7. saksıyı {{ cm | num }} cm uzatıp bir deneme çizgisini izledik. Çizgi saksıların hepsiyle kuruldu ve kazananı o belirledi. Demek ki çizgiler kendilerini eğiten saksılarda sınanıyor; orada eğik çizgi hiç kaybetmez.
      Hesapladığın hatalardan hangisi her saksıyı, onu görmemiş bir çizgiyle sınıyor?
    board: *two_tables
  intended_leak:
    title: Bilerek yapılan sızma
    message: |
      Bu satır, tabloda kimin kalacağına sınavdakiler dâhil bütün saksıların boyuna bakarak karar veriyor. 7. saksı 16 cm olsa B katının sınavına giriyor; gerçek boyu olan 26 cm ile hiçbir sınava girmiyor.
      Hiçbir katın çizgisi değişmedi; çünkü kural 7. saksıyı zaten her eğitim kümesinden çıkarıyordu. Buna rağmen eğik çizginin hatası {{ figures.error_sloped | num }} iken {{ figures.leaked_sloped | num }} oldu. Çizgi iyileşmedi; sınavın en zor sorusu iptal edildi.
  safe_water_rule:
    title: Su kuralı neden güvenli?
    message: |
      Sınır {{ limit | num }} ml iken on saksıdan {{ seats }} tanesi sınava giriyor. 1. saksıyı {{ cm | num }} cm uzattık: sınavda kaldı, tahmini değişmedi, sınava girenlerin sayısı da aynı. Su, fide ölçülmeden önce bilinir; bu kural yeni bir saksıya da uygulanabilir.
      Ancak bulduğun hata artık yalnız suyu sınırı aşmayan saksılar için geçerlidir.

  overwrites_argument: {title: Tahminler bir argümanın üzerine yazılıyor, message: "Tahminler su ya da boy dizisinin kendisine yazılıyor; sonraki turlar tahminlerle eğitiliyor. `a = b` kopya çıkarmaz, aynı diziye ikinci bir ad verir. Yeni bir diziyle başla.", board: "Bir listeye iki ad verin; birinden değiştirip ötekini yazdırın."}
  not_a_line:
    title: Bir çizgi döndürmeli
    message: Çizgi iki sayıdır, önce eğim, sonra kesişim; bu satır ise başka bir şey döndürüyor.
    board: &a_line Bir çizgi çizin, eğimini ve kesişimini işaretleyin, bir saksının boyunu suyundan tahmin edin.
  not_two_columns:
    title: Suları ve boyları döndürmeli
    message: Cevap iki liste olmalı, önce eğitim saksılarının suları, sonra boyları; bu satır ise başka bir şey döndürüyor.
    board: &whole_rows Tahtadaki tablodan bir saksının üstünü çizin. Suyu, boyu ve katı birlikte gider.
  unequal_columns:
    title: Sular ve boylar eşleşmiyor
    message: Bu satır {{ waters }} su, {{ heights }} boy döndürüyor. Çıkan saksı ikisini de yanında götürür.
    board: *whole_rows

  folds_in_blocks: {title: Katlar blok blok kesilmiş, message: "Komşu saksılar aynı kata düşüyor. Derste saksılar kâğıt dağıtır gibi sırayla dağıtılır: birincisi A katına, ikincisi B katına, sonra yine baştan.", board: &deal "Beş öğrenciye on kart, sonra üç öğrenciye yedi kart dağıtın; her kartın kime gittiğini yazın."}
  labels_from_one: {title: Etiketler 1'den başlıyor, message: "Etiketler birer kaymış. İlk saksı A katındadır, A katının etiketi de 0'dır.", board: *deal}
  ignores_k: {title: Hep beş kat, message: "`k` ne olursa olsun beş kat kuruluyor. Beş yalnızca varsayılan değer.", board: *deal}
  labels_never_wrap: {title: Etiketler yanlış yerde başa dönüyor, message: "Etiketler tam `k` saksıdan sonra başa dönmüyor. Beş kat varken en büyük etiket kaçtır?", board: *deal}
  loses_last_pots: {title: Son saksılar katsız kalıyor, message: "Son saksılar etiket almıyor. Son tur yarım kalsa bile tam `n` etiket olmalı.", board: *deal}
  letters_for_labels: {title: Etiket yerine harf, message: "Derste katların adı harftir; kodda ise A için 0'dan başlayan sayılar kullanılır.", board: *deal}

  mean_for_median: {title: Ortanca yerine ortalama, message: "Kural burada uzaklığı ortalamadan ölçüyor. Çok uzun tek bir saksı ortalamayı kendine çeker; ders bu yüzden ortancayı kullanır.", board: &median "On boyu sıralayıp ortancayı ve ortalamayı bulun. 26'yı 60 yapıp ikisini yeniden bulun."}
  middle_value: {title: Çift sayıda değerin ortancası, message: "Saksı sayısı çiftse ortada iki saksı olur. Bu kod onlardan birini seçiyor; ortanca ikisinin tam ortasıdır.", board: *median}
  median_unsorted: {title: Ortanca için boylar sıralanmıyor, message: "Bu kod saksı dizisinin ortasındakini alıyor. Ortanca, boylar sıralandıktan sonra ortada kalandır.", board: *median}
  median_from_the_book: {title: Dersteki ortanca koda yazılmış, message: "Ortanca dersteki değere sabitlenmiş. Başka saksıların ortancası başkadır.", board: *median}
  drops_at_limit: {title: Tam sınırdaki saksı ayıklanıyor, message: "Ortancadan tam `limit` cm uzaktaki saksı burada ayıklanıyor. Kural yalnız daha uzaktakileri çıkarır. On saksıda böylesi yok, ama başka tablolarda var.", board: &band "Sayı doğrusuna ortancayı ve iki yanına sekizer santimlik şeridi çizin. Şeridin içine, iki kenarına ve iki kenarın dışına saksılar yerleştirin."}
  one_sided: {title: Kural tek yöne bakıyor, message: "Kural, ortancanın yalnız bir yanındaki aykırı saksıları yakalıyor. Bir saksı fazla uzun olabileceği gibi fazla kısa da olabilir.", board: *band}
  inverted_rule: {title: Kural ters, message: "Bu kod aykırı saksıları tutup sıradan olanları çıkarıyor. True, saksı kalıyor demektir.", board: *band}
  limit_as_height: {title: Sınırla boyun kendisi karşılaştırılıyor, message: "Bu kod saksının boyunu `limit` ile karşılaştırıyor. Sınır, ortancaya olan uzaklık içindir.", board: *band}
  keeps_every_pot: {title: Kural kimseyi ayıklamıyor, message: "Ne kadar aykırı olursa olsun her saksı True alıyor. Saksı iki yönden birden yeterince yakın olmalı: iki koşulunu nasıl bağladığına bak.", board: *band}
  ignores_limit: {title: Sınır argümanı kullanılmıyor, message: "Sınır dersteki değere sabitlenmiş; `limit` argümanının hiçbir etkisi yok.", board: &arguments "Aynı fonksiyonu iki ayrı argümanla çağırın ve cevapların neden farklı olması gerektiğini sorun."}
  values_for_flags: {title: True ve False yerine saksıları döndürüyor, message: "Bu kod, kalan saksıları döndürüyor. Görev her saksı için True ya da False istiyor; böylece aynı cevap su sütununda da maske olarak kullanılabilir.", board: &mask "Her saksının altına True ya da False yazın ve bu tek satırla iki sütunu da eleyin."}
  ones_and_zeros: {title: True ve False yerine 1 ve 0, message: "Doğru saksılar seçilmiş, ama 1 ve 0 ile. numpy bunları maske değil, konum sayar; True ve False kullan.", board: *mask}

  rule_left_out: {title: Kural uygulanmıyor, message: "Sınav katı kenara çekiliyor, ama eğitim saksıları hiç ayıklanmıyor; aykırı saksı çizgiyi eğitmeye devam ediyor.", board: &round "A katını canlandırın: sınav saksılarını kenara çekin, kalanları boya göre bir kez ayıklayın, çizgiyi kurun, tahmin edin."}
  rule_on_water: {title: Kural suya uygulanıyor, message: "Ayıklama kuralına sular veriliyor. Oysa bu, boylarla ilgili bir kural.", board: *round}
  rule_twice: {title: Kural iki kez uygulanıyor, message: "Eğitim saksıları ayıklanıyor, sonra yeni ortancaya göre bir daha ayıklanıyor. Her turda bir kez yeter.", board: *round}
  columns_swapped: {title: Su ile boy yer değiştirmiş, message: "Saksılar doğru, ama önce boylar geliyor. Önce suları, sonra boyları döndür.", board: *a_line}
  ignores_folds: {title: Kendi katlarını kuruyor, message: "Bu kod `folds` argümanını kullanmak yerine kendi katlarını kuruyor. Başka tablolarda saksılar sırayla dağıtılmamış, kat sayısı da beşten farklı olabilir.", board: *arguments}

  line_swapped: {title: Eğim ile kesişim yer değiştirmiş, message: "İki sayı da doğru, ama sıraları ters. Çizgide önce eğim, sonra kesişim gelir.", board: *a_line}
  median_for_mean: {title: Ortalama yerine ortanca, message: "Görev ortalamayı istiyor, bu kod ise ortancayı alıyor. Ortanca yalnız ayıklama kuralında kullanılır.", board: *median}
  mean_of_water: {title: Suyun ortalaması alınıyor, message: "Bu kod suyun ortalamasını alıyor. Çizgi boy tahmin eder.", board: *a_line}
  sum_for_mean: {title: Ortalama yerine toplam, message: "Değerler toplanıyor, ama saksı sayısına bölünmüyor.", board: &count "Bölmeden önce toplanan değerleri yüksek sesle sayın: A katının eğitiminde yedi, 6. adımda on, 7. adımda dokuz."}
  divides_by_fixed_count: {title: Sabit bir sayıya bölünüyor, message: "Toplam, koda yazılmış bir sayıya bölünüyor. Saksı sayısı örnekten örneğe değişir.", board: *count}
  flat_slope_one: {title: Eğimi 1 olan yatay çizgi, message: "Eğim 1 olursa tahmin her mililitrede bir santim artar. Hangi eğimde suyun hiç etkisi kalmaz?", board: *a_line}
  fit_trims: {title: Çizgi kurulurken ayıklanıyor, message: "Bu kod çizgiyi kurmadan önce saksıları ayıklıyor. Ayıklamak `training_set` fonksiyonunun işi; çizgi, verilen her saksıyla kurulur.", board: *round}
  axes_swapped: {title: Eksenler yer değiştirmiş, message: "Bu çizgi boydan suyu tahmin ediyor. Biz suyu biliyor, boyu tahmin ediyoruz: x su, y boydur.", board: *a_line}
  slope_denominator: {title: Eğimin paydası yanlış, message: "Eğim kesrinin payı doğru, paydası değil. Paydada suyun ortalamadan sapmalarının kareleri toplanmalı.", board: &gaps "A katı için su sapması, boy sapması, çarpımları ve su sapmasının karesi sütunlarıyla bir tablo yapın. Son iki sütunu toplayın."}
  slope_upside_down: {title: Eğim kesri ters, message: "Eğim kesrinde pay ile payda yer değiştirmiş. Sonuç, mililitre başına santim olmalı.", board: *gaps}
  slope_without_means: {title: Eğimde sapmalar kullanılmıyor, message: "Toplamlarda suların ve boyların kendisi kullanılıyor. Her birinin ortalamadan sapması kullanılmalı.", board: *gaps}
  mixed_variances: {title: "Bir yanda n, bir yanda n - 1", message: "Eğimin payı n - 1 ile, paydası n ile bölünmüş. `np.cov` ve `np.var` varsayılan olarak bu noktada ayrılır; ikisi de aynı sayıyı kullanmalı.", board: *gaps}
  last_term_only: {title: Yalnız son saksı sayılıyor, message: "Bu eğimi yalnız son saksı belirliyor. Döngünün her turu toplamlara ekleme mi yapıyor, yoksa eski değerin üzerine mi yazıyor?", board: *gaps}
  two_point_slope: {title: İki saksıdan geçen çizgi, message: "Bu eğim yalnız ilk ve son saksıdan geliyor. En küçük kareler hepsini kullanır.", board: *gaps}
  intercept_formula: {title: Kesişim yanlış, message: "Eğim doğru, kesişim değil. Şöyle sına: çizgi, ortalama su için ortalama boyu tahmin etmeli.", board: *a_line}
  rounded_early: {title: Erken yuvarlama, message: "Hesabın ortasında bir sayı yuvarlanıyor, ondan hesaplananlar da kayıyor. Ders yalnız sonucu yazarken yuvarlar.", board: "Bir tahmini önce tam eğimle, sonra yuvarlanmış eğimle hesaplayıp karşılaştırın."}

  not_squared: {title: Hataların karesi alınmıyor, message: "Farkların karesi alınmıyor. Ders, işaretler birbirini götürmesin ve büyük hatalar ağır bassın diye her farkın karesini alır.", board: &square "1. saksı için tahmini, farkı ve farkın karesini üç ayrı adım olarak yazın."}
  doubled_not_squared: {title: Kare almak yerine 2 ile çarpıyor, message: "Farkların karesi alınmıyor; farklar 2 ile çarpılıyor. Python'da tek yıldız çarpar, çift yıldız üs alır.", board: *square}
  missing_brackets: {title: Parantezler yanlış yerde, message: "İşlemler yanlış sırayla yapılıyor. Önce tahminin tamamı, sonra boydan farkı, en son kare: parantezlerine bak.", board: *square}
  line_read_backwards: {title: Çizgi ters okunuyor, message: "Kesişim eğim yerine, eğim de kesişim yerine kullanılıyor. Çizginin ilk sayısı eğimdir.", board: *a_line}
  intercept_left_out: {title: Kesişim unutulmuş, message: "Tahminde eğim kullanılıyor, ama kesişim unutulmuş.", board: *a_line}
  predicts_from_height: {title: Tahmin boydan yapılıyor, message: "Çizgiye boy veriliyor. Çizgi, saksının suyunu alır ve boyunu tahmin eder.", board: *a_line}
  one_number_for_all: {title: Saksı başına bir sayı yerine tek sayı, message: "Kareler doğru, ama tek bir sayıda birleştirilmiş. Bu adımda her saksının karesi ayrı kalır.", board: *square}

  five_rounds: {title: Hep beş tur, message: "Etiketler ne olursa olsun beş tur yapılıyor; kat sayısı daha çoksa bazı saksılar hiç sınava girmiyor. Turları `folds` belirlesin.", board: *grid}
  round_missing: {title: Bir tur eksik, message: "İlk ya da son kat hiç sınava girmiyor. Döngün nerede başlayıp nerede bitiyor? Etiketler 0'dan başlar; `range` ise son sayıya varmadan durur.", board: *grid}
  one_round_only: {title: Yalnız bir tur sayılıyor, message: "Cevaba yalnız bir tur yansıyor. `return` döngünün içinde mi kalmış, yoksa her tur bir öncekini mi siliyor?", board: *grid}
  predictions_out_of_order: {title: Tahminlerin sırası yanlış, message: "Tahminler dürüst ve doğru, ama saksı sırasında değil; her biri başka bir saksının boyuyla karşılaştırılır. Her tahmini kendi saksısının konumuna koy.", board: *grid}
  ignores_fit: {title: fit kullanılmıyor, message: "`fit` olarak ne verilirse verilsin hep aynı tür çizgi kuruluyor. Sana verilen fonksiyonu çağır.", board: *arguments}
  fit_arguments_swapped: {title: Su ile boy yer değiştirmiş, message: "`fit` fonksiyonuna önce boylar, sonra sular veriliyor. O ise tersini bekler.", board: *a_line}
  errors_for_predictions: {title: Tahmin yerine hata, message: "Bu kod her tahminin ne kadar yanıldığını döndürüyor. Bu adım tahminlerin kendisini istiyor.", board: *square}
  whole_numbers: {title: Tahminler tam sayıya kırpılıyor, message: "Tahminlerin ondalık kısmı kayboluyor. Tam sayılardan oluşan bir dizi, içine yazılan her sayıyı kırpar: bu diziyi nasıl oluşturdun?", board: "Tam sayılardan oluşan bir diziye 12,8 yazın ve diziyi yazdırın."}

  mean_of_fold_means: {title: Kat ortalamalarının ortalaması, message: "Bu kod, birçok kitaptaki gibi, önce her katın ortalamasını, sonra onların ortalamasını alıyor. Katlar eşit değilse küçük kattaki saksı daha ağır basar: 7. adımda 6,13 yerine 5,70 çıkar. Burada her saksı bir kez sayılır.", board: "7. adımda B katında tek saksı var. Önce dokuz karenin, sonra beş kat ortalamasının ortalamasını alın: 6,13 ve 5,70."}
  divides_by_ten: {title: Hep 10'a bölünüyor, message: "Sınava kaç saksı girerse girsin toplam 10'a bölünüyor. Topladığın kareleri say.", board: *count}
  divides_by_all: {title: Bölerken çıkarılan saksılar da sayılıyor, message: "Toplamda yalnız kalan saksılar var, ama toplam, tablodaki bütün saksıların sayısına bölünüyor. Böylece çıkarılan saksı kusursuz tahmin edilmiş sayılıyor.", board: *count}
  divides_by_folds: {title: Kat sayısına bölünüyor, message: "Karelerin toplamı kat sayısına bölünüyor. Oysa her saksının bir karesi var.", board: *count}
  divides_by_one_less: {title: Bölen bir eksik, message: "Toplam, saksı sayısının bir eksiğine bölünüyor. Burada düz ortalama alınır.", board: *count}
  root_of_error: {title: Karekök alınıyor, message: "Bu kod en sonda karekök alıyor. O da işe yarar bir ölçüdür, ama dersteki hata karelerin ortalamasıdır.", board: *square}
  squares_the_mean: {title: Ortalamanın karesi alınıyor, message: "Önce farkların ortalaması, sonra karesi alınıyor; fazla ve eksik tahminler birbirini götürüyor. Önce her farkın karesini al.", board: *square}
  wrong_pairs: {title: Boylar ve tahminler yanlış eşleşiyor, message: "Tahminler dürüst; ama bir saksının boyu başka bir saksının tahminiyle karşılaştırılıyor. İkisinde de aynı konumu kullan.", board: *square}
  some_pots_missing: {title: Bazı kareler toplanmıyor, message: "Bazı saksılar toplama hiç girmiyor. Döngün nereden başlıyor? `return` döngüden sonra mı geliyor?", board: *count}
  divides_in_loop: {title: Bölme döngünün içinde, message: "Toplam, döngünün her turunda yeniden bölünüyor. Önce toplamı bitir, sonra bir kez böl.", board: *count}
  arguments_swapped: {title: Su ile boy yer değiştirmiş, message: "Buradaki bir çağrıda suların yerine boylar, boyların yerine sular veriliyor. Su her zaman önce gelir.", board: *a_line}
  columns_out_of_step: {title: Yalnız bir sütun eleniyor, message: "Saksılar bir sütundan çıkıyor, ötekinde kalıyor; bir saksının suyu başka bir saksının boyuyla yan yana geliyor.", board: *whole_rows}
  sieves_too_late: {title: Saksılar turlardan sonra çıkarılıyor, message: "Turlar bütün tabloyla yapılıyor; saksılar ancak karelerin ortalaması alınırken dışarıda bırakılıyor. Burada en başta tablodan çıkmaları gerek; böylece hiçbir ortancaya ya da çizgiye de karışmazlar.", board: *whole_rows}
  caps_the_water: {title: Saksı çıkarılmıyor da suyu kırpılıyor, message: "Sınırı aşan saksılar, suları sınıra indirilerek tabloda tutuluyor. Kural onları çıkarır.", board: *whole_rows}
  one_side_of_the_exam: {title: Eğitimde eksik kat var, message: "Yalnız sınavdan önceki ya da yalnız sonraki katlar eğitime giriyor. Sınav dışındaki bütün katlar eğitim kümesindedir.", board: *grid}
  floor_division: {title: Tam sayı bölmesi, message: "Ondalık kısım atılıyor. Python'da `//` aşağı yuvarlar, `/` yuvarlamaz.", board: *count}
  compares_with_water: {title: Tahminler suyla karşılaştırılıyor, message: "Tahminler suyla karşılaştırılıyor. Oysa onlar boy tahmini.", board: *square}
  larger_wins: {title: Hatası büyük olan kazanıyor, message: "Bu kod hatası büyük olan çizgiyi seçiyor. Hata yanılma demektir; küçük olan iyidir.", board: &winner "21,9 ile 17,5'i yan yana yazın ve hangi çizginin daha az yanıldığını sorun."}
  winner_spelling: {title: Kazananın adı farklı yazılmış, message: "Doğru çizgi kazanıyor, ama cevap küçük harflerle tam olarak \"flat\" ya da \"sloped\" olmalı.", board: *winner}
  error_for_name: {title: Ad yerine hatayı döndürüyor, message: "Bu kod küçük olan hatayı döndürüyor. Görev o çizginin adını istiyor.", board: *winner}

  new_folds_after_trimming: {title: Ayıklamadan sonra yeni katlar, message: "Kalan saksılar yeni katlara dağıtılıyor. Her saksı eski katında kalmalı; yoksa hatayı ayıklamanın mı, yeni katların mı değiştirdiğini bilemezsin.", board: *whole_rows}
  folds_not_trimmed: {title: Kat etiketleri ayıklanmıyor, message: "Saksılar su ve boy sütunlarından çıkıyor, ama etiketleri `folds` içinde kalıyor; sonraki saksılar komşusunun etiketini alıyor.", board: *whole_rows}
  nothing_trimmed_first: {title: Tablo baştan ayıklanmıyor, message: "Bu hâlâ 6. adımdaki dürüst hesabın sonucu. Bu adım yanlış yolu istiyor: aykırı saksılar, hiçbir kat kenara çekilmeden önce tablodan çıkar.", board: *ten_squares}
  pot_seven_by_name: {title: Tek bir saksı elle çıkarılıyor, message: "Bu kod belirli bir saksıyı çıkarıyor. Kararı kurala bırak: başka bir tabloda birkaç aykırı saksı olabilir, hiç olmayabilir de.", board: *band}
  numbers_from_zero: {title: Saksılar 0'dan sayılıyor, message: "Bunlar Python'un 0'dan başlayan konumları. Saksı numaraları 1'den başlar.", board: &numbers "Üste 0-9 konumlarını, altına 1-10 saksı numaralarını, en alta kuralın True ve False değerlerini yazın."}
  lists_the_kept: {title: Kalan saksılar listeleniyor, message: "Bunlar sınava giren saksılar. Senden istenen, girmeyenler.", board: *numbers}
  not_pot_numbers: {title: Saksı numaraları değil, message: "Doğru saksılar bulunmuş, ama cevap onların numaralarından oluşan bir liste olmalı.", board: *numbers}
  only_one_pot: {title: Yalnız bir saksı, message: "Bu kod tek bir saksı döndürüyor. Birkaç saksı birden kaçabilir; hiç kaçan olmayabilir de.", board: *numbers}
  drops_at_water_limit: {title: Suyu tam sınırda olan saksı çıkarılıyor, message: "Suyu tam `limit` kadar olan saksı burada çıkarılıyor. Yalnız daha fazla su alanlar çıkmalı.", board: &water "160, 170 ve 180 ml su alan saksılar yazın. Sınırı aşanları hem eğitimden hem sınavdan silin."}
  water_rule_left_out: {title: Su kuralının etkisi yok, message: "Hiçbir saksı suyu yüzünden çıkarılmıyor. On saksıda bu görünmez, çünkü hiçbiri 170 mililitreyi geçmiyor. Hesaba verdiğin tablo, elediğin tablo mu?", board: *water}
  water_rule_only_in_training: {title: Su kuralı yalnız eğitime uygulanıyor, message: "Sınırı aşan saksılar eğitimden çıkıyor, ama sınava giriyor. Bu kural onları en başta bütün tablodan çıkarır.", board: *water}
  inverted_water_rule: {title: Su kuralı ters, message: "Bu kod sınırı aşan saksıları tutup ötekileri çıkarıyor.", board: *water}
  answer_inverted: {title: Evet ile hayır ters, message: "Bu kod hedefe bakan kurallara True diyor. Oysa sınav kenara çekilene kadar beklemesi gerekenler onlar.", board: &known "Yeni bir saksının sütunlarını iki başlık altında toplayın: tahminden önce bilinenler ve ancak sonra bilinenler."}
  always_height: {title: Hedef hep boy sanılıyor, message: "`target` ne olursa olsun \"height\" aranıyor. Başka bir projede başka bir şey tahmin edilir.", board: *known}
  water_means_safe: {title: Hedef yerine su aranıyor, message: "Bu kod, kuralın suya bakıp bakmadığını soruyor. Önemli olan, başka neye bakarsa baksın, hedefe bakıp bakmadığı.", board: *known}
  one_column_only: {title: Tek bir sütuna bakılıyor, message: "Burada cevabı tek bir sütun belirliyor. Kural birkaç sütuna bakabilir; hedef de bunlardan herhangi biri olabilir.", board: *known}
  part_of_a_name: {title: Adın bir parçası eşleşiyor, message: "Adının içinde hedefin adı geçen bir sütun hedef sanılıyor. Adların tamamını karşılaştır.", board: *known}
