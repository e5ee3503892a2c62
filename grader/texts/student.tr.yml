step: "Adım {{ step }}"
line: "kodun {{ line }}. satırı"
cell_line: "hücre {{ cell }}, satır {{ line }}"
to_finish: "Son olarak: kendi sözlerinle"
code_here: "bu satırı silip kodunu yaz"
answer_here: "Cevabını buraya yaz."
teacher_marks_this: "Bunu öğretmenin okuyup puanlayacak. Aşağıdaki üçlü tırnakların arasına yaz."
how_to_work: |
  Terminalde nasıl çalışacaksın: fonksiyonları birer birer doldur, dosyayı kaydet ve bir üst klasörde `pytest` komutunu çalıştır. 3. adımda mı takıldın? `pytest -k {{ workshop }} --hint 3`. Cevap olarak liste de numpy dizisi de olur; ama maskeler ve `==` yalnız dizilerde öğe öğe çalışır: önceki bir adımın listesini `np.array(...)` ile diziye çevirebilirsin. Yardımcı fonksiyon ve import ekleyebilirsin. Sayıları yuvarlama, sana verilen dizileri de değiştirme: kodun başka tablolarla da denenecek.
readme: |
  Beş Kat: çapraz doğrulamayı kodlayarak öğren
  {%- if lessons %}

  Koda geçmeden önce atölyenin dersini oku. Çift tıkla; hiçbir şey kurmadan tarayıcıda açılır:
  {%- for lesson in lessons %}
      {{ lesson }}
  {%- endfor %}
  {%- endif %}

  Bir kez, Python 3.11 ya da daha yenisiyle, bu klasörde:
      python -m pip install -r requirements.txt

  Çalışacağın dosyalar:
  {%- for name in workshops %}
      exercises/{{ name }}.py{% if name not in with_marks %}    ({{ t("student.no_marks") }}){% endif %}
  {%- endfor %}

  Sonra, bu klasörde:
      pytest              çalışmanı denetler, ilk düzeltilecek yeri açıklar
      pytest --hint 3     3. adım için ipucu (3.2 ve 3.3 daha fazlasını söyler)
      pytest --watch      her kaydettiğinde yeniden denetler
      pytest --page       grafikli bir sayfa da hazırlar

  Tek bir atölye için `-k {{ workshops[0] }}` ekle. `pytest` bulunamazsa `python -m pytest` yaz.
  exercises/ içindeki dosyaları adlarını değiştirmeden teslim et.

  Sonra öğrendiklerini kendi tablonda dene: nasıl yapacağın {{ project }} dosyasında yazıyor.
options:
  hint: "bir adım için ipucu: önce 3, sonra 3.2, sonra 3.3"
  watch: "dosya her kaydedildiğinde yeniden denetle"
  page: "geri bildirimi grafikli bir sayfa olarak da yaz"
progress: "{{ done }}/{{ steps }} adım tamam"
no_marks: isteğe bağlı, puanlanmaz
state:
  done: tamam
  needs_work: düzeltilmeli
  waiting: "{{ step }}. adımı bekliyor"
  not_started: başlanmadı
  half_done: kısmen tamam
  unmarked: değerlendirilemedi
  by_teacher: öğretmenin puanladı
count:
  done: tamam
  needs_work: düzeltilmeli
  waiting: bekliyor
  not_started: başlanmadı
  half_done: kısmen tamam
  unmarked: değerlendirilemedi
  written: yazıldı
  to_write: yazılacak
heading:
  leak: "{{ step }}. adım hedefe baktı"
  intended_leak: "{{ step }}. adım hedefe bilerek bakıyor"
  inputs_seen: "{{ step }}. adım yalnız girdilere bakıyor"
  advice: "{{ step }}. adım için bir not"
  fault: "{{ step }}. adım düzeltilmeli"
  note: "Adımların dışında"
not_right: "Doğru cevap bu değil."
mends: "Burada{% if others %} ve aynı biçimde şurada ({{ others | listed }}){% endif %} küçük bir değişiklik{% if second %}, şurada da ({{ second }}) başka bir değişiklik{% endif %} deneyince bütün örneklerimiz doğru çıktı."
unread: "Fonksiyon {{ names | listed }} {{ 'argümanlarını' if names | length > 1 else 'argümanını' }} hiç kullanmıyor; oysa doğru cevap için {{ 'bunlar' if names | length > 1 else 'o da' }} gerekli."
twice: "`{{ function }}` iki kez yazılmış ({{ earlier }} ve {{ later }}). Python sonrakini kullanır; denetlenen de o. Yalnızca bir denemeyse onu sil."
seen:
  astray: "Ara değerlerinin bizim çözümümüzdekilerden ayrıldığını ilk kez bu kod satırında gördük. Bu satıra ve kullandığı değerlere bak."
  built: "Cevap bu kod satırında bir araya getiriliyor."
  reordered: "Cevapta doğru elemanlar var, ama sıraları farklı; onları yerlerine bu kod satırı koyuyor."
  counted: "Cevapta kaç eleman olacağını bu döngü belirliyor."
  drawn: "Rastgele seçim bu kod satırında yapılıyor."
  nothing: "Hangi kod satırının değişmesi gerektiğini bulamadık; bu yüzden hiçbirini işaretlemedik."
run:
  right_answer: "Doğru cevap:"
  values: "Kod durduğunda:"
  variables: "Değişkenlerinin adım adım aldığı değerler:"
  rounds: "Turların (konumlar 0'dan başlar):"
  train: "eğitim:"
  exam: "sınav:"
  ours: değerlendirici bu denetim için hazırladı
scikit_learn:
  title: Aynısı scikit-learn ile
  of_step: "{{ step }}. adımın scikit-learn karşılığı (okuman yeterli)"
  about: "Bu işi meslek olarak yapanlar scikit-learn kütüphanesini kullanır. Kurman gerekmiyor. Bu kodu denemek istersen: `python -m pip install scikit-learn`."
  not_here: Bu işi meslek olarak yapanlar scikit-learn kütüphanesini kullanır. Bu kodu okuman yeterli; bu sayfada çalışmaz.
we_tried: "Şunu denedik:"
you_printed: "Kodun şunları yazdırdı:"
ask_for_hint: "İpucu için: pytest -k {{ workshop }} --hint {{ step }}"
next_hint: "Sonraki ipucu için: pytest -k {{ workshop }} --hint {{ step }}.{{ level }}"
no_such_step: "{{ workshop }} atölyesinde {{ steps }} adım var. Şöyle sorabilirsin: pytest --hint 1"
welcome: |
  Hoş geldin! exercises/{{ workshop }}.py dosyasını aç, {% if study %}hikâyeyi ve `{{ function }}` fonksiyonunu oku, kararını içine yaz{% else %}hikâyeyi oku ve `{{ function }}` fonksiyonunu yaz{% endif %}. Sonra `pytest` komutunu yeniden çalıştır.
  Takılırsan: pytest -k {{ workshop }} --hint {{ step }}
next: |
  Sırada {{ step }}. adım var. exercises/{{ workshop }}.py dosyasında `{{ function }}` fonksiyonunu {{ 'oku ve kararını içine yaz' if study else 'yaz' }}.
  Takılırsan: pytest -k {{ workshop }} --hint {{ step }}
all_done: "Bütün adımlar doğru. Eline sağlık!{{ ' Sonuçlarını grafiklerle görmek için: pytest --page' if has_pictures }}"
code_done: "Kodun bütün adımlarda doğru."
still_to_write: "Kendi sözlerinle cevaplaman gerekenler: {{ questions | listed }}."
our_fault: "Değerlendirici bu çalışmanın bir bölümünü denetleyemedi. O bölüm sıfır almadı, değerlendirilmeden kaldı. Lütfen öğretmenine haber ver."
pick_workshop: "Başka bir atölyenin ayrıntıları için: pytest -k {{ workshop }}"
page_written: "Bu sayfayı tarayıcında aç: {{ file }}"
watching: "Dosyan izleniyor. Sen kaydettikçe yeniden denetlenir; durdurmak için Ctrl-C."
file_missing: "exercises/{{ workshop }}.py bulunamadı. Adını ya da yerini değiştirdiysen eski hâline getir."
page:
  code: Kod
  written: Yazılı cevaplar
  late: Gecikme
  total: Toplam
  total_so_far: Şimdilik toplam
  followed_through: "Aynı yanlıştan iki kez puan kaybetmemen için bu adımda şu fonksiyonların doğru çözümü kullanıldı: {{ functions | listed }}."
  pictures: Grafiklerle sonuçların
  no_answer: Cevap yok.
  unmarked: Öğretmenin bunu henüz puanlamadı.
  comment: Öğretmenin yorumu
  changed: Bu cevap puanlandıktan sonra değişti.
  overruled: değerlendiricinin bulgusu; puanı öğretmenin verdi
  teacher_mark: Öğretmeninin verdiği not
  teacher_mark_waits: Bu not verildikten sonra dosyaların değişti; öğretmenin yeniden bakacak.
  parts_do_not_count: Aşağıdaki puanların yerine bu not geçerli.
  no_file: Öğretmenin bu notu bir dosya teslimi olmadan verdi.
  none_counts: Nota katılan bir cevap yok.
  others: "Şu {{ 'cevabı' if count == 1 else 'cevapları' }} da teslim ettin."
  others_late: "{{ 'Geç geldi;' if count == 1 else 'Geç gelenler' }} ancak notunu gecikme kesintisinden çok yükseltirse sayılır."
  unread:
    not_marked: "Puanlanmadı: dosyan okunamadı"
    partly: Dosyan okunamadı; öğretmenin yalnız bir bölümünü puanladı
    by_hand: Dosyan okunamadığı için ödevini öğretmenin elle puanladı
    again: Puanlanmayan bölümler sıfır sayılmaz. Dosyanın açıldığından ve çalışmanın içinde olduğundan emin ol, sonra yeniden gönder.
    answer: Bu cevap dosyandan okunamadı.
  your_code: Kodun
