file_problem: "{{ file }} kullanılamıyor: {{ why }}. Adını kontrol edin; dosya başka bir programda açıksa kapatın."
disk_full: "Disk dolu{% if file %}; {{ file }} yazılamadı{% endif %}. Kayıtlı hiçbir not kaybolmadı. Biraz yer açıp komutu yeniden çalıştırın."
no_file: Dosya teslim edilmedi.
rubric:
  full: Tam puan
  item: "{{ number }}. {{ points | num }}  {{ text }}"
course:
  invalid: |
    {{ file }} dosyasında bir yanlışlık var:
    {%- for p in problems %}
      {{ p.key }}: {% if p.type == "extra_forbidden" %}böyle bir anahtar yok{% elif p.type == "missing" %}bu anahtar eksik{% elif p.key.startswith("late_penalty") %}2 gibi bir puan ya da 10% gibi bir oran yazın{% else %}değer geçersiz ({{ p.why }}){% endif %}
    {%- endfor %}
  not_yaml: "{{ file }}{% if line %}, satır {{ line }}{% endif %}: geçerli bir YAML değil ({{ why }}).{{ ' Girintiyi sekmeyle değil boşlukla yapın; yüzde işaretini 10% gibi sona yazın.' if 'any token' in why }}"
  not_keys: "{{ file }} dosyasında `language: tr` gibi anahtarlar ve değerler bulunmalı."
  unknown_workshop: "course.yml, workshops.{{ workshop }}: {{ missing }} bulunamadı."
  unknown_function: "course.yml, workshops.{{ workshop }}.{{ key }}: atölyede böyle bir fonksiyon yok."
  repeated_function: "course.yml, workshops.{{ workshop }}.{{ key }}: bu fonksiyon iki kez yazılmış."
  missing_function: "course.yml, workshops.{{ workshop }}.steps: `{{ key }}` eksik. Nota katmak istemiyorsanız 0 puan verin."
  step_count: "course.yml, workshops.{{ workshop }}.steps: atölyenin metinlerinde {{ key }} adım var; bu listede de o kadar olmalı."
  unknown_step: "course.yml, workshops.{{ workshop }}.written.{{ key }}.step: böyle bir adım yok."
  missing_figure: "course.yml, workshops.{{ workshop }}.figures.{{ key }}: bu anahtar eksik."
  due_workshop: "{{ file }}, due.{{ workshop }}: derste böyle bir atölye yok. Atölyeler: {{ known | listed }}."
  due_date: "{{ file }}, due.{{ workshop }}: `{{ text }}` tarihi kesin olarak anlaşılamadı. 15.04.2027 13:00 ya da 2027-04-15 13:00 biçiminde yazın."
  no_marks: "`{{ workshop }}` atölyesinin puanı yok; bu yüzden notu, ağırlığı ya da son teslim tarihi de olmaz."
  not_in_course: "Derste `{{ workshop }}` adında bir atölye yok. Atölyeler: {{ known | listed }}."
results:
  missing: "{{ folder }} içinde kayıtlı not yok: ne marks.sqlite ne de results.json var. Önce --out olarak bu klasörü verip `beskat grade` komutunu çalıştırın."
  newer: "{{ file }} daha yeni bir Beş Kat sürümüyle yazılmış. Açmak için Beş Kat'ı güncelleyin."
  damaged: "{{ file }} bozulmuş; onu yeniden üretmek için gereken marks.sqlite de yok. Hiçbir şey değiştirilmedi. Sağlam bir kopyasını geri koyun ya da dosyayı başka yere taşıyıp bütün teslimler için `beskat grade` komutunu yeniden çalıştırın; written.xlsx içindeki puanlar yine sayılır."
store:
  damaged: "{{ file }} bozulmuş ya da yerinde yok. Hiçbir şey değiştirilmedi, silinmedi. {% if backup %}Son yedeğe dönmek için onu başka yere taşıyın ve {{ backup }} dosyasını aynı adla onun yerine kopyalayın.{% else %}Yanında yedeği yok: kendi kopyanızı geri koyun.{% endif %}"
  brought_back: "Başka bir kopyada ({{ copies | listed }}) bulunan {{ count }} kayıt (teslim, liste ya da karar) marks.sqlite içinde yoktu; geri eklendi."
  unrelated_copies: "Bu klasörle ortak bir çalışması olmadığı için alınmadı: {{ copies | listed }}. Başka bir döneme aitse başka yere taşıyın."
  unreadable_copies: "Şu kopyalar bozuk olduğu için içlerindeki notlar alınamadı: {{ copies | listed }}."
changes:
  title: "Değişen notlar (100 üzerinden; * geçici, ! düştü demek):"
  none: Hiçbir not değişmedi.
  first: "İlk kez verilen not: {{ count }}{% if waiting %}; geçici olan: {{ waiting }}{% endif %}."
  typed: "Girdiğiniz puanlarla {{ count }} geçici not güncellendi."
  more: "ve raporda listelenen {{ count }} tane daha."
  stuck: "Güncel değil, ama açık olduğu ya da siz değiştirdiğiniz için silinmedi: {{ names | listed }}. `beskat report` komutunu çalıştırmadan içe aktarmayın."
  line: "{{ change.student }}, {{ change.workshop }}: {% if change.before and before != after %}{{ before }} → {% endif %}{{ after }}; {{ why }}"
  figures: "{% if f and f.mark is not none %}{{ f.mark | num }}{{ '*' if not f.is_final }} (kod {{ f.code | num }}/{{ f.code_out_of | num }}){% else %}not yok{% endif %}"
  why:
    file: "{% if change.path %}{{ change.path }} sayılıyor{% else %}artık sayılan bir dosya yok{% endif %}"
    answers: yazılı cevaplar değişti
    marking: ders ya da Beş Kat değiştiği için yeniden değerlendirildi
    penalty: gecikme kesintisi değişti
    decisions: verdiğiniz puanlar değişti
    looks: yeniden hesaplandı
    moved: "bu çalışma daha önce şu adla duruyordu: {{ change.other }}"
    gone: "{% if change.path %}{{ change.path }} geri çekildi ya da sahipsiz kaldı{% else %}verdiğiniz not artık geçerli değil{% endif %}"
    passed: "{{ change.path }} artık şu adla duruyor: {{ change.other }}"
held:
  all: "Sahibi belli olmadığı için kimsenin notuna girmeyenler ({{ count }}):"
  line: "{{ why }} Kodunun {{ workshop }} puanı: {{ score | num }}. Sahibini belirtmek için: `{{ command }}`"
  student: ÖĞRENCİ
  nameless: "Adından kime ait olduğu anlaşılmıyor.{% if names %} En olası: {{ names | listed }}.{% endif %}"
  unknown: "Üzerinde sınıf listesinden bir tam ad ya da numara yok.{% if names %} En olası: {{ names | listed }}.{% endif %}"
  several: "Birden çok öğrenciye uyuyor{% if names %}: {{ names | listed }}{% else %}: bu adı taşıyan iki ayrı çalışma var{% endif %}.{{ ' Birlikte geldiği dosyalar tek bir sınıfınsa onları --class ile yeniden değerlendirin.' if in_classes }}"
  namesake: "{{ names | listed }} listede bir kez geçiyor, ama bu adla iki ayrı sınıftan ya da hesaptan çalışma geldi."
  conflict: "Üzerindeki ad, numara ya da sınıf birbirini tutmuyor.{% if names %} En olası: {{ names | listed }}.{% endif %} İkili çalışmaysa iki öğrenciyi de yazın."
  folder: "{{ folder }} tek bir öğrenci mi, yoksa içinde birkaç öğrenci mi var? Birkaç öğrenci varsa onu `beskat grade` ile ayrıca değerlendirin."
  partner: "Damgasında çalışma arkadaşı olarak kimin yazdığı belli değil.{% if names %} En olası: {{ names | listed }}.{% endif %} İkili çalışmaysa iki öğrenciyi de yazın."
  pair: "{{ names | listed }} birlikte mi yaptı?"
doubt:
  all: "Kontrol edilecek adlar ({{ count }}):"
  line: "{{ student }}: {{ 'sınıf listesinde yok; listeye göre hazırlanan dosyalara girmedi' if unlisted else 'ayrı bir kişi sayıldı' }}.{% if names %} Benzer adlar: {{ names | listed }}.{% endif %}{% if folder %} Kim olduğunu biliyorsanız: `beskat amend {{ folder }} same {{ pair }}`{% if names and not unlisted %} İki ayrı kişiyse `same` yerine `apart` yazın.{% endif %}{% endif %}"
sheet:
  heading: "{{ 'başka bir cevabı' if is_other else 'cevabı' }}{{ ', geç geldi' if is_late }}"
  earlier_only: "yalnızca {{ 'zamanında gelen' if not days else 'en çok ' ~ days ~ ' gün geç gelen' }}: buna ayrı bir puan verin"
  from_copy: "{{ copy }} dosyasından alınan puan ve yorum: {{ count }}. Bu kopyayı artık silebilirsiniz."
amend:
  undo: "Geri almak için: beskat amend {{ folder }} undo {{ number }}"
  new_student: "`{{ student }}` adında bir öğrenci yoktu; yeni bir öğrenci olarak eklendi. Adı yanlış yazdıysanız `assign` komutunu doğru adla yineleyin."
  nbgrader: "{{ folder }} bir nbgrader dersi. Notlarını Formgrader ekranından değiştirin."
  no_student: "`{{ student }}` adında bir öğrenci yok. Adı raporda göründüğü gibi yazın ya da okul numarasını verin."
  several_students: "`{{ student }}` birden çok öğrenciye uyuyor. Şunlardan birini yazın: {{ names | join('; ') }}"
  no_work: "{{ student }} adlı öğrencinin `{{ workshop }}` çalışması yok.{% if known %} Çalışması olan atölyeler: {{ known | listed }}.{% endif %}"
  no_step: "{{ workshop }} için adım numarası 1 ile {{ most }} arasında olmalı."
  points: "{{ step }}. adımın puanı 0 ile {{ most | num }} arasında olmalı."
  no_file: "Burada `{{ file }}` adlı bir dosya değerlendirilmedi. `history ÖĞRENCİ` bir öğrencinin dosyalarını listeler."
  several_files: |
    `{{ file }}` birden çok dosyaya uyuyor. Kastettiğiniz dosyanın önündeki kimliği yazın:
    {%- for line in lines %}
      {{ line }}
    {%- endfor %}
  nameless: "{{ file }} dosyasının kime ait olduğu belli değil. Sahibini `assign` ile belirtin."
  one_person: "İki ad da aynı öğrencinin: {{ student }}. Bir dosyayı ondan almak için `assign` ya da `part` kullanın."
  days_or_until: "--days ya da --until seçeneklerinden yalnızca birini verin."
  out_of: "0 ile {{ most | num }} arasında bir puan verin."
  number: "`{{ text }}` bir sayı değil. 1,5 gibi bir sayı yazın."
  no_question: "{{ workshop }} atölyesinde `{{ question }}` adlı puanlı bir soru yok.{% if known %} Sorular: {{ known | listed }}.{% endif %}"
  not_asked: "{{ student }} adlı öğrencinin puanlanacak böyle bir cevabı yok."
  points_or_items: "--points ya da --item seçeneklerinden yalnızca birini verin."
  no_item: "Puanlama anahtarında böyle bir madde yok. Madde sayısı: {{ most }}."
  item: "Maddeye bir açıklama ve −{{ most | num }} ile {{ most | num }} arasında bir puan yazın."
  twins: "{{ student }}, aynı adı taşıyan başka bir öğrenciden ayırt edilemiyor. Okul numaralarını içeren bir sınıf listesi verin."
  no_class: "{{ class_name }} adlı bir sınıf yok.{% if known %} Sınıflar: {{ known | listed }}.{% endif %}"
  no_list: "Böyle bir sınıf listesi yok. Klasördeki liste sayısı: {{ most }}."
  penalty: "`{{ text }}` geçerli bir kesinti değil. 2 gibi bir puan ya da %10 gibi bir oran yazın."
  weight: "Ağırlık, 0 ile {{ most }} arasında bir sayı olmalı."
  no_decision: "Geri alınacak {{ number }} numaralı bir karar yok. Kararları `history` listeler."
history:
  empty: Henüz bir şey yok.
  attempt: "{{ file.id }}  {{ where }}  {{ file.workshop }}, kod {{ score | num }}{% if notes %} ({{ notes | join(', ') }}){% endif %}"
  counts: sayılıyor
  again: aynı dosya yeniden geldi
  late: "{{ value }} gün geç"
  withdrawn: geri çekildi
  untouched: hiç değiştirilmemiş
  decision: "Karar {{ number }}, {{ time }}: {{ what }}{{ ' (geri alındı)' if undone }}"
  list: >-
    {{ 'Moodle çizelgesi' if is_worksheet else classes | listed or 'Sınıfı belirtilmemiş' }}: {{ count }} öğrenci,
    {{ time }} tarihinde eklendi
  kinds:
    step: "{% if paths %}{{ paths | listed }}, {% endif %}{{ d.workshop }}, {{ d.step }}. adım: {{ d.points | num }}/{{ d.out_of | num }} {{ d.comment }}"
    answer: "{% if paths %}{{ paths | listed }}, {% endif %}{{ d.workshop }}, {{ d.question }}: {{ 'puan yok' if d.points is none else d.points | num ~ '/' ~ d.out_of | num }} {{ d.comment }}"
    whole: "{{ d.workshop }}, atölye notu: {{ d.points | num }}/100 {{ d.comment }}"
    left: "{{ names | listed }} ayrıldı"
    unlist: "sınıf listesi{% if d.comment %} ({{ d.comment }}){% endif %} kaldırıldı"
    item: "{{ d.workshop }}, {{ d.question }}: “{{ d.comment }}” maddesi {{ 'kaldırıldı' if d.points is none else d.points | num ~ ' puan' }}"
    due: "{% if d.class_name %}{{ d.class_name }}, {% endif %}{{ d.workshop }} için son tarih{{ ': ' ~ until if until else ' yok' }}"
    penalty: "gecikme kesintisi: bir kez {{ d.penalties.late_penalty }}, her gün için {{ d.penalties.late_penalty_per_day }}"
    weights: "{% if d.class_name %}{{ d.class_name }} için {% endif %}dönem notunun ağırlıkları: {% for name, weight in d.weights.items() %}{{ name }} × {{ weight | num }}{{ '; ' if not loop.last }}{% else %}yok{% endfor %}"
    exports: "hazırlanacak dosyalar: {{ d.exports | listed or 'yalnız grades.csv' }}"
    assign: "{{ paths | listed }} dosyasının sahibi: {{ names | listed }}"
    part: "{{ paths | listed }} başka bir öğrencinin: {{ names | listed }}"
    same: "{{ names | listed }} aynı kişi"
    withdraw: "{{ paths | listed }} geri çekildi"
    late: "{{ paths | listed }} {{ d.days }} gün geç geldi"
    excuse: "{{ paths | listed }} için gecikme mazur görüldü"
    apart: "{{ names | listed }} iki ayrı kişi"
    extend: "{{ d.workshop }} için {% if until %}yeni son tarih: {{ until }}{% else %}{{ d.days }} gün ek süre{% endif %}"
    undo: "{{ undoes }} numaralı karar geri alındı"
handout:
  written: "Öğrenci klasörü hazır: {{ folder }}. Öğrenciler içindeki README.txt ile başlayabilir."
  zipped: "Zip dosyası: {{ file }}"
  kept: "Üzerinde çalışıldığı için olduğu gibi bırakıldı: {{ file }}"
  occupied: "{{ folder }} içinde, öğrenci klasörüne ait olmayan bir {{ file }} var. Boş bir klasör seçin."
  zip_occupied: "{{ file }} zaten var ve Beş Kat'ın hazırladığı bir dosya değil. Onu taşıyın ya da başka bir klasör adı seçin."
intake:
  missing: "{{ source }} bulunamadı."
  not_a_zip: "{{ source }} ne bir klasör ne de okunabilir bir zip dosyası. Öğrenci çalışmalarının bulunduğu klasörü ya da zip dosyasını verin."
  zip_too_large: "{{ source }}, sıkıştırılmış ya da açılmış hâliyle {{ limits.zip_mb | num }} MB sınırını veya 300.000 dosya sınırını aşıyor. Dosyayı bölün ya da course.yml içinde limits.zip_mb değerini artırın."
  same_folder: "--out, teslimlerin bulunduğu klasörün kendisi olamaz. Başka bir klasör seçin."
  busy: "Başka bir `beskat` komutu şu anda {{ folder }} klasörüne yazıyor. Bitmesini bekleyin."
  course_among_submissions: "Teslimlerin arasında bir course.yml var; onu bir öğrenci koymuş olabilir. Sizinse --course course.yml ekleyin, değilse dosyayı kaldırın."
  no_marks: "{{ source }} içinde yalnızca alıştırmalar ya da öğrencilerin kendi projeleri var. Bunlar puanlanmadığı için hiçbir şey eklenmedi."
  nothing: |
    {{ source }} içinde değerlendirilecek çalışma bulunamadı. Burada her öğrenci için içinde five_folds.py gibi bir dosya olan bir klasör ya da öğrencilerin adını taşıyan dosyalar bulunmalı.
    {%- for file in skipped %}
      {{ file.file }}: {{ file.message }}
    {%- endfor %}
skipped:
  not_code: "Bir .py ya da .ipynb dosyası değil."
  no_workshop: "Ne adı ne de fonksiyonları bir atölyeyle eşleşiyor."
  no_metadata: "Gradescope'un teslim listesi olarak okunamadı. Teslimleri yeniden dışa aktarın."
  too_many: "Bu öğrenci bu atölye için izin verilenden ({{ most }}) fazla dosya teslim etmiş; öteki dosyaları değerlendirildi."
  other_candidate: "Kodu {{ score | num }} puan alıyor ama sayılmıyor; {{ best_score | num }} puan alan {{ best_file }} sayılıyor."
  link: "Başka bir dosyaya giden bir bağlantı; bağlantılar izlenmez."
  outside: "Reddedildi: bu yol zip dosyasının dışını gösteriyor."
  unreadable: "Okunamadı. Bozuk, parolalı ya da başka bir programda açık olabilir."
  too_large: "{{ limits.submission_mb | num }} MB sınırından büyük."
  zip_too_large: "Sıkıştırılmış ya da açılmış hâliyle {{ (limits.zip_mb / 10) | num }} MB sınırını aşan bir zip dosyası."
  too_long: "Kodu {{ longest }} karakter sınırından uzun."
  empty: "Dosya boş."
  not_text: "Bir metin dosyası değil. Uzantısı değiştirilmiş bir Word belgesi ya da resim olabilir."
  not_a_notebook: "Okunabilir bir not defteri değil. Yarım kalmış ya da başka biçimde kaydedilmiş olabilir."
grade:
  marking: Değerlendiriliyor
  interrupted: "Durduruldu. Bitirmek için aynı komutu yeniden çalıştırın; değerlendirilenler saklandı."
  our_fault: "{{ file }}: Bazı adımlar puanlanmadı; bu sıfır demek değil, yeniden denenecek. {{ why }}"
  not_marked: "Lütfen şu dosyalara bakın ({{ count }}):"
  missing_libraries: "Bazı öğrenciler burada olmayan bir şeyi import ediyor: {{ modules | listed }}. Bu, teslim etmedikleri bir dosya olabilir. Tanıdığınız ve izin verdiğiniz bir kütüphaneyse kurup komutu yeniden çalıştırın."
  own_modules: "Bazı öğrenciler kendi yazdıkları bir dosyayı import ediyor: {{ files | listed }}. Yalnız atölyenin dosyası puanlanır; başka bir dosyaya dayanan adım, öğrencinin kendi denetiminde olduğu gibi burada da geçmez. Geri bildirim sayfası öğrenciye, o kodu atölyenin dosyasına kopyalamasını söyler."
  not_counting: "Kodu sayılmayan teslimler ({{ count }}); içlerindeki cevaplar yine gösterilir:"
  none_late: "Bu dosyaların hepsi daha önce görülmüştü; hiçbiri daha geç sayılmadı. Birini geç saymak için: beskat amend {{ out }} late DOSYA"
  no_due_date: "Bu öğrencilerden bazıları için course.yml içinde bu atölyenin son tarihi (`due`) yok; teslim zamanları onları geç saydırmaz. Sınıflarını kontrol edin."
  no_time: "Bu dosyaların ne zaman geldiği belli olmadığı için zamanında sayıldılar. Geç teslimler için --at TARİH ya da --late ekleyin."
  no_penalty: "Geç teslimler geç olarak kaydedildi; course.yml içine `late_penalty` yazmadıkça puanları kesilmez."
  done: "Teslim: {{ count }}. Bu çalıştırmada değerlendirilen dosya: {{ fresh }}. Sızma bulunan: {{ leaks }}. Sonuçlar ve öğrenci sayfaları: {{ out }}"
  next: 'Sınıf raporu ve not çizelgeleri için: beskat report {{ out }}'
demo:
  occupied: "{{ folder }} içinde gerçek bir sınıfın sonuçları var. Tanıtım için başka bir klasör seçin."
  done: |
    Bu sınıf kurgusaldır. Sızmaya rağmen doğru sayıyı bulan bir öğrencinin sayfası:
      {{ student }}
    Sınıf raporunu açın:
      {{ report }}
