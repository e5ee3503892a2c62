progress: Fonksiyonun çalıştırılıyor
word: {clean: temiz, leak: sızma, undecided: belirsiz, note: iyimser}
page: {scores: Skorlar, code: Kodun, cell: "Hücre {{ cell }}"}
measure: {accuracy: doğruluk, r2: R², mse: MSE, rmse: RMSE, mae: MAE, auc: AUC, f1: F1}
cost:
  hidden: sınavın cevapları koddan gizlenince
  input_hidden: o girdi sınavda gizlenince
  undone: kayıtlar o kod satırından önceki hâllerinde bırakılınca
  others: eğitimde kopyası olmayan sınav kayıtlarında
  copies_apart: kopyalar aynı tarafta tutulunca
  groups_apart: her grup tek tarafta tutulunca
  forwards: model yalnızca geçmiş kayıtlarla eğitilince
two_scores: "Bedeli{% if where %} ({{ where }}){% endif %}: {{ measure }}, kodun bu hâliyle {{ written }}; {{ how }} {{ without }}.{% if written == without %} Fark bu tabloda pek belli olmuyor; başka bir tabloda ortaya çıkabilir.{% endif %}"
verdict:
  clean: "Temiz: hiçbir deney {{ function }} fonksiyonunda sızma bulmadı"
  leak: "Sızma: {{ function }} hedefe baktı"
  split_groups: "Sızma: kurduğun katlar bir grubu bölüyor"
  mixed_times: "Sızma: kurduğun katlar önceki ve sonraki kayıtları karıştırıyor"
  undecided: "Belirsiz: {{ function }} fonksiyonunda sızma olup olmadığını söyleyemiyoruz"
tried: |
  Denenenler: {{ rows }} kayıt ve {{ folds }} katla {{ runs }} çalıştırma; hedef {{ classes ~ " sınıf" if classes else "sayı" }} olarak alındı.
  {%- if tried.probes %} Bunların {{ tried.probes }} tanesinde bir sınavın hedefleri değiştirildi{% if clean %} ({{ tried.folds | length }} katta; bir ya da birçok kayıtta; {{ "sınıflar arasında" if classes else "yukarı ve aşağı, az ve çok" }}){% endif %}.{% endif %}
  {%- if tried.failed %} Kodun bu deneylerin {{ tried.failed }} tanesinde hata verdi; bu sızma değildir.{% endif %}
  {%- if tried.shifted and clean %} Turlar aynı rastgele sayı akışını paylaşıyor ve hedefler değişince akış kayıyor; bu sızma olmadığı için akışı sabit tuttuk.{% endif %}
  {%- if tried.cut_short %} Deneylerin hepsi yapılamadı: {{ "bütçe " ~ limit ~ " çalıştırmaydı; `runs` (--runs) ile artırabilirsin" if runs + 5 > limit else "çok sayıda çalıştırma sona ermedi" }}.{% endif %}
  {%- if clean %}
  Bu bir bulgudur, ispat değildir. Fonksiyona verilmeden önce tabloda yapılan işlemler hakkında hiçbir şey söylemez.{% endif %}
experiment: |
  {% if shuffled %}Sızma, tablodaki hedeflerle hemen görünmediği için karıştırılmış hedeflerle başladık. {% endif %}
  {%- if changed == 1 %}{{ changed_row }} numaralı kayıt, {{ fold }} numaralı katın sınavında. Yalnızca onun hedefini değiştirdik: {{ target[0] }} yerine {{ target[1] }}.
  {%- else %}{{ fold }} numaralı katın sınavındaki {{ changed }} kaydın hedefini değiştirdik (örneğin {{ changed_row }} numaralı kayıtta {{ target[0] }} yerine {{ target[1] }}); başka hiçbir şeye dokunmadık.{% endif %}
no_line: |
  {% if ran_out %}Kod satırını bulamadan bütçe bitti: `runs` (--runs) ile artır.
  {%- else %}Sızmayı, izleyebildiğimiz kod satırlarından tek birine bağlayamadık. Uzun ifadeleri bir `def` içinde birkaç kod satırına böl ve yeniden dene.{% endif %}
advice:
  escaped: |
    Bir kaydın sınava girip girmeyeceğine kendi hedefi karar vermemeli. Ayıklananlar zor kayıtlardır; bu yüzden hata, yeni kayıtlarda olacağından küçük görünür.
    Hedefe bakan bir kural hangi kayıtlara uygulanabilir? Hangi kayıtlar eksiksiz sınava girmeli?
  whole_table: |
    Bu kod satırı, katlara bakmadan bütün kayıtların hedefini kullanıyor; öğrendiği şey sınavın cevaplarını da taşıyor.
    Hedefini henüz kimsenin bilmediği yeni bir kayıt için bunu yapabilir miydin? Hedeflerden öğrenen her şey modelin parçasıdır: her turda hangi kayıtları görmeli?
  inputs: |
    Bu kod satırı hedeflerin kendisini aktarıyor ve hedefler tahminlere karışıyor.
    Modele tam olarak hangi sütunların ve kayıtların verildiğine bak. Hedefini henüz kimsenin bilmediği yeni bir kayıt için bunların hepsini verebilir miydin?
  any: |
    Bu kod satırı sınavın kendi hedeflerini (ya da onlardan hesaplanan bir şeyi) okuyor ve aynı sınavın tahminlerine aktarıyor.
    Her turda hangi kayıtların hedeflerine dayanıyor? Eğitim yapıyorsa yalnızca o turun eğitim kayıtlarını mı görüyor ve sıfırdan mı başlıyor? Skor hesaplıyor ya da seçim yapıyorsa (bir ayar, eğitim süresi, bir eşik), karar vermek için sınavınkilerden başka hangi kayıtları kullanabilir?
findings:
  saw_answer:
    title: Bir tahmin kendi cevabını gördü
    message: |
      {{ t("audit.experiment", shuffled=shuffled, changed=changed, changed_row=changed_row, fold=fold, target=target) }} O sınavdaki {{ row }} numaralı kaydın tahmini {{ prediction[0] }} iken {{ prediction[1] }} oldu{% if moved > 1 %}; onunla birlikte {{ moved - 1 }} tahmin daha değişti{% endif %}. Bir sınavın hedefleri kendi tahminlerini etkilememeli.
      {{ t("audit.advice." ~ advice) if line else t("audit.no_line", ran_out=ran_out) }}
  saw_future:
    title: Bir tahmin geleceği gördü
    message: |
      {{ t("audit.experiment", shuffled=shuffled, changed=changed, changed_row=changed_row, fold=fold, target=target) }} Daha önceki bir tarihe ait {{ row }} numaralı kaydın tahmini {{ prediction[0] }} iken {{ prediction[1] }} oldu.
      Gerçek bir tahminin yapıldığı gün, sonraki kayıtlar henüz yoktur. Her turda hangi katlarla eğitim yapılabilir?
  mixed_times:
    title: Katlar zaman sırasına uymuyor
    message: |
      Zaman sütununa göre, kurduğun katlar art arda gelen dönemler değil; bu yüzden model, eğitimde gördüğü günlerin arasında kalan günlerle sınanıyor. Bunun kaynağı fonksiyondaki bir kod satırı değil, katlardır.
      Katları en eskiden en yeniye doğru numarala ya da --folds seçeneğini çıkar; o zaman biz numaralarız.
  escaped:
    title: Bir kayıt sınavdan kaçtı
    message: |
      {{ t("audit.experiment", shuffled=shuffled, changed=changed, changed_row=changed_row, fold=fold, target=target) }} {{ row }} numaralı kayıt {{ "önceden sınava girmiyordu, bu kez girdi" if returned else "bu kez sınava girmedi: tahmini NaN oldu" }}.{% if moved > 1 %} O sınavda toplam {{ moved }} kaydın durumu değişti.{% endif %}
      {{ t("audit.advice.escaped") }}{% if not line %}
      {{ t("audit.no_line", ran_out=ran_out) }}{% endif %}
  escaped_count:
    title: Bir kayıt sınavdan kaçtı
    message: |
      {{ t("audit.experiment", shuffled=shuffled, changed=changed, changed_row=changed_row, fold=fold, target=target) }} Tahmin sayısı {{ counts[0] }} iken {{ counts[1] }} oldu.
      {{ t("audit.advice.escaped") }}{% if not line %}
      {{ t("audit.no_line", ran_out=ran_out) }}{% endif %}
  split_groups:
    title: Bir grup hem eğitimde hem sınavda
    message: |
      Kurduğun katlar {{ groups }} grubun {{ split }} tanesini bölüyor. Örneğin “{{ group }}” grubunun kayıtları şu katlara dağılmış: {{ folds | listed }}. Böylece model, eğitimde gördüğü bir grupla sınanıyor. Bunun kaynağı fonksiyondaki bir kod satırı değil, katlardır.
      Model hiç karşılaşmadığı gruplarda mı kullanılacak? Öyleyse katlara neyi dağıtmalı: kayıtları mı, grupları mı?
  inputs_seen:
    title: Sınavın girdileri görüldü (sızma değil, bir not)
    message: |
      {{ fold }} numaralı kattaki {{ changed }} kaydın girdilerini değiştirdik ve aynı katın öteki kayıtlarının tahminleri değişti. Sınav kayıtlarının girdilerinden bir şey hesaplanıyor; önce bütün tablo ölçeklenince böyle olur.
      İşin içinde hedef yok ve hata bundan genellikle pek etkilenmez. Titiz olmak istersen bu hesabı yalnızca eğitim kayıtlarıyla yap.
  unrepeatable:
    title: Aynı soruya farklı cevaplar
    message: |
      Python'un ve numpy'ın genel rastgele sayı üreteçlerini sabitleyip fonksiyonu aynı tabloyla birden çok kez çalıştırdık; tahminler farklı çıktı. Bu durumda tahminlerin değişmesi hiçbir şey göstermez.
      Her rastgelelik kaynağına sabit bir tohum ver (`default_rng(0)`, `random.Random(0)`, `random_state=0` gibi) ve sonucu saate bağlama.
  own_folds:
    title: Verilen katlar kullanılmıyor
    message: |
      Fonksiyona başka bir `folds` verdik, tahminleri aynı kaldı. Katlarını kendi oluşturuyor gibi; bu yüzden hangi kayıtların aynı sınava girdiğini bilemiyoruz.
      Her k için `folds == k` olan kayıtları sınava ayır. scikit-learn kullanıyorsan `cv=PredefinedSplit(folds)` ver.
  other_folds:
    title: Fonksiyonun katları verilen katlar değil
    message: |
      Bir kaydın hedefini değiştirince aynı kattaki öteki kayıtların tahminleri değişti, kendi tahmini ise hiç değişmedi. Demek ki fonksiyon kayıtları sınava `folds` ile söylenenden başka bir biçimde ayırıyor; bu pekâlâ dürüst olabilir.
      Tablo, `folds` yerinde kalırken karıştırılıyor ya da sıralanıyor olabilir mi? Yoksa yalnızca kaydın kendisi mi dışarıda tutuluyor? Her k için `folds == k` olan bütün kayıtları sınava ayır.
  wrong_order:
    title: Tahminler kayıtlarla aynı sırada değil gibi
    message: |
      Kayıtlar yer değiştirince tahminleri onlarla birlikte gitmiyor; bu yüzden hangi kaydın tahmininin değiştiğini bilemiyoruz. Bu sızma değil, bir yanlışlık; bu tahminlerle hesaplanan hata da yanlış çıkar.
      Her tahmini kendi kaydının yerine koy. Katların tahminlerini uç uca eklemek, tabloyu sıralamak ya da karıştırmak bu sırayı bozar.
  rounding:
    title: Yuvarlama farkı bile tahminleri değiştiriyor
    message: |
      Bir sınavın hedeflerini değiştirince tahminleri değişti; ama bir hedefin yalnızca son basamakları değişince de hemen hemen o kadar değişiyor. Bütün hedefler birlikte ölçeklenir, ardından bir karar ağacı eşit seçenekler arasında yuvarlama farkına göre seçim yaparsa böyle olur.
      Hedefleri kullanan her hesabı o turun eğitim kayıtlarıyla yap ve yeniden dene.
  shared_stream:
    title: Rastlantı olabilir
    message: |
      Bir sınavın tahminleri değişti; ama bunun tek nedeni turların aynı rastgele sayı akışını paylaşması olabilir. Akışı sabit tuttuğumuzda da fonksiyon hata verdi.
      Her tura sabit tohumlu, ayrı bir üreteç ver ve yeniden dene.
  ignores_targets:
    title: Verilen hedefler kullanılmıyor
    message: |
      Bütün hedefleri değiştirdik, hiçbir tahmin değişmedi. Fonksiyon hedefleri bir dosyadan ya da dışarıdaki bir değişkenden mi alıyor? Deneylerimiz yalnızca `y` değerlerini değiştirebilir; fonksiyon onlardan öğrenmeli.
  no_predictions:
    title: Tahmin gelmedi
    message: |
      {% if type == "NoneType" %}Fonksiyon hiçbir şey döndürmedi. `return` eksik olabilir mi?{% else %}Fonksiyon, tahmin listesi olmayan, `{{ type }}` türünde bir değer döndürdü.{% endif %} Bir skor değil, {{ rows }} kaydın her biri için yalnızca sınavdaki tahmini döndürmeli.
  wrong_length:
    title: Her kayda bir tahmin düşmüyor
    message: Fonksiyon {{ rows }} kayıt için {{ got }} değer döndürdü. Tablodaki sırayla her kayıt için bir sınav tahmini, sınava girmeyen kayıt için de NaN döndürmeli.
  all_absent:
    title: Hiçbir kayıt sınava girmedi
    message: Bütün tahminler NaN. Boş hücreler fonksiyona NaN olarak gelir ve girdikleri her toplama yayılır; katlar da 0, 1, 2 diye numaralanır.
  crash:
    title: Fonksiyon hata veriyor
    message: |
      Tablo değiştirilmemişken Python'un mesajı: {{ type }}{% if why %}: {{ why }}{% endif %}
      Fonksiyonu girdiler, hedefler ve her kaydın kat numarasıyla, `{{ function }}(X, y, folds)` biçiminde çağırıyoruz. Bu çağrıyı çalışır hâle getir ve yeniden dene.
  died:
    title: Fonksiyon programı bitiriyor
    message: Fonksiyon değiştirilmemiş tabloyla çalışırken Python kapandı. `{{ function }}(X, y, folds)` çağrısını çalışır hâle getir ve yeniden dene.
  too_slow:
    title: Fonksiyon bitmedi
    message: Süre dolduğunda değiştirilmemiş tabloyla hâlâ çalışıyordu. --timeout ile süreyi uzat ya da daha küçük bir tablo dene.
  fragile:
    title: Hedefler değişince fonksiyon hata veriyor
    message: |
      Sonuna kadar çalışan deneyler bir şey söylememize yetmedi. Bu sızma değildir.{% if type %} İlk hata: {{ type }}{% if why %}: {{ why }}{% endif %}{% endif %}
      Kod tam da bu hedefleri mi bekliyor? Hedefin türü yanlış anlaşıldıysa `task` (--task) için regression ya da classes seç.
  out_of_runs:
    title: Çalıştırma bütçesi bitti
    message: Gördüğümüzden emin olamadan bütçe bitti. `runs` (--runs) ile artır.
notes:
  left_out: "Sayı olmadığı ya da başlığı bulunmadığı için X dışında bırakılan sütunlar: {{ columns | listed }}."
  respelt: "Aynı ad sayılanlar: {% for typed, name in pairs %}“{{ typed }}” ile “{{ name }}”{{ '.' if loop.last else '; ' }}{% endfor %}"
  no_target: "Hedefi boş olduğu için dışarıda bırakılan satırlar: {{ rows | join(', ') }}{% if count > rows | length %} ve {{ count - rows | length }} satır daha{% endif %}."
  twin: "Dikkat: “{{ column }}” girdi sütunu hedefin bir kopyası. Tablonun içinde hazır duran bir sızmayı hiçbir deney göremez."
  looks_back: Önceki kayıtların hedefleri girdilerin arasında. Her hedef bir sonraki tahmin yapılırken biliniyorsa bunda sakınca yok.
  groups_whole: Kurduğun katlar hiçbir grubu bölmüyor.
  groups_dealt: Her grubu bütün olarak tek bir kata koyduk. Kendi katlarının bir grubu bölüp bölmediğini görmek için `folds` (--folds) da ver.
  numbered: Fonksiyon sınıf adlarını kullanamadı; bu yüzden sınıfları, adlarını sıralayıp 0, 1, 2 diye numaralayarak verdik.
  from_zero: Kayıtlar sıfırdan başlayarak sayılır.
  top_level: "Fonksiyonların dışında, {{ where }} çalışmadı ve atlandı: {{ why }}"
  stopped: programı bitirdi ya da süresi doldu
refused:
  address: "“{{ text }}” yerine bir dosya ve bir fonksiyon yaz: cv.py:predict ya da proje.ipynb:predict gibi. Tablosunu kendisi bulan bütün bir dosyayı denetlemek için --data, --task, --folds ve --decimal seçeneklerini çıkar."
  no_table: Bir fonksiyon için --data ve --target gerekir. Bütün dosyayı denetlemek için yalnızca adını yaz.
  not_code: "{{ file }} ne bir Python dosyası ne de bir not defteri."
  no_function: |
    {{ file }} içinde “{{ function }}” adlı bir fonksiyon yok.{% if names %} İçindeki fonksiyonlar: {{ names | join(", ") }}.{% endif %}
    {% for trouble in troubles %}{{ trouble }}
    {% endfor %}
  not_callable: "İlk argüman, adının ardında parantez olmadan fonksiyonun kendisi olmalı; verilenin türü ise {{ type }}."
  no_inputs: "{{ file }} içinde hedeften başka sayı sütunu yok; tahminin dayanacağı bir şey kalmıyor."
  target_twice: "“{{ name }}” hem hedef hem de kat, grup ya da zaman sütunu olamaz."
  lengths: "{{ name }} içinde {{ length }} değer var, X içinde ise {{ rows }} kayıt."
  not_a_column: "{{ name }} tek bir sütun olmalı: her kayıt için bir değer."
  gap: "{{ row }} numaralı satırın {{ name }} değeri boş."
  too_few_rows: "Denetim için hedefi dolu en az {{ fewest }} kayıt gerekir; burada {{ rows }} kayıt var."
  one_target: Bütün kayıtların hedefi aynı; tahmin edilecek bir şey yok.
  all_different: Her kaydın sınıfı ayrı. Hedef sütunu doğru mu?
  text_target: "Regresyon için hedef sayı olmalı; bu hedefte ise “{{ text }}” gibi metinler var."
  not_times: "“{{ name }}” sütununda sayılar ya da tarihler olmalı. Tarihlerin hepsini karışıklığa yol açmayan tek bir biçimde yaz: 2027-01-31 ya da 31.01.2027 gibi."
  few_times: "Zaman sütununda, her kata bir tane düşecek biçimde en az {{ fewest }} farklı değer olmalı."
  one_fold: Bütün kayıtlar tek katta. Çapraz doğrulama için en az iki kat gerekir.
  one_group: Bütün kayıtlar tek grupta; katlara dağıtılamazlar.
  task: "task için “{{ task }}” değil, “regression” ya da “classes” yaz."
  language: "lang için “{{ language }}” değil, “en” ya da “tr” yaz."
  runs: "Denetim için en az {{ fewest }} çalıştırmalık bütçe gerekir."
  interrupted: Bir karara varılmadan durduruldu.
  broke_off: "Denetim yarıda kesildi, bu yüzden karar yok: {{ why }}"
