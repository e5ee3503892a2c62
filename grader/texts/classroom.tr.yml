opened: "Sınıf açık. Öğrencilerin gireceği adres: {{ addresses | join(' ya da ') }}"
batch: Açık sınıf
no_class: Sınıf
badge: açık
back: Masaya dön
about: >-
  Öğrenciler okul ağındaki bir adresi açıp kartlarındaki kodu yazar. Çalışmaları bu bilgisayara kaydedilir;
  teslim ettikleri kendiliğinden değerlendirilir.
needs_list: Kartlar sınıf listesinden hazırlanır; önce bir liste ekleyin.
classes: Sınıflar
state: "{{ name or 'Sınıf' }} {{ 'açık' if is_open else 'kapalı' }}"
open: Sınıfı aç
open_about: >-
  Birkaç saniye sürer. Bilgisayarınız Python'un bağlantı kabul etmesi için izin isterse izin verin. Ders boyunca bilgisayar uykuya geçmemeli.
technician: Okulun bilişim sorumlusu için
port: Port
close: Sınıfı kapat
closed: Sınıf kapandı. Her öğrencinin son taslağı teslim alındı; birazdan değerlendirilecek.
address: "Öğrencilerin gireceği adres:"
show_address: Tahtaya yansıt
not_marked: "Teslim edilenler güvende, ancak henüz değerlendirilemedi. Kendiliğinden yeniden denenecek."

unknown: >-
  Sınıf listelerinde “{{ name }}” diye bir sınıf yok.
  {% if classes | select | list %}Listelerdeki sınıflar: {{ classes | select | listed }}.{% else %}Listesini Başlangıç ekranından, sınıfın adını yazarak ekleyin.{% endif %}
not_a_port: Port, 8555 gibi bir tam sayı olmalı.
no_port: >-
  Sınıf bu adreste açılamıyor ({{ host }}, port {{ port }}): {{ why }}. Bu portu başka bir program kullanıyor olabilir.
  “Okulun bilişim sorumlusu için” bölümünden ya da --class-port ile başka bir port seçin.
died: Sınıf beklenmedik biçimde kapandı. Kaydedilen her şey güvende. Sınıfı yeniden açın; öğrencilerin sayfaları kaldığı yerden sürer.
made_up: Kurgusal sınıf açılamaz. Kendi sınıflarınıza dönün.
is_closed: Açık bir sınıf yok.
leak_is_gone: Bu sızma artık kimsenin son denetiminde görünmüyor.

cards:
  title: Kartlar
  about: Her öğrenci dönem boyunca aynı kartı kullanır. Bir bilgisayarda iki kartla giriş yapanlar ikili çalışır.
  print: Kartları yazdır
  how: Bu sayfayı Ctrl+P ile yazdırıp çizgilerden kesin. Tahtaya yansıtmayın.
  keep: Bu kod senin çalışmanı açar. Kimseye verme.
  lost: Kimin kartı kayboldu?
  replace: Yeni kart ver
  replace_about: Eski kart hemen geçersiz olur. Öğrencinin bütün çalışması yerinde kalır.
  columns: [Numara, Ad soyad, Kod]

feedback:
  title: Geri bildirim ver
  about: >-
    Notu olan atölyeler burada listelenir. Bir atölyeyi yayımladığınızda her öğrenci, sınıf açıkken kendi kartıyla yalnızca
    kendi sayfasını, notunu ve yorumlarınızı görür.
  count: "Notu olan: {{ count }}{% if provisional %}; notu geçici olan: {{ provisional }}{% endif %}"
  release: Yayımla
  released: yayımlandı
  take_back: Yeniden gizle

board:
  about: Pano, öğrencilerin tarayıcılarının bildirdiğini gösterir. Notlar yalnızca bu bilgisayardaki değerlendirmeden gelir.
  gone: Sınıf yanıt vermiyor; öğrenciler kayıt yapamıyor. Bu sayfayı yenileyin ya da penceresi kapandıysa masayı yeniden başlatın, sonra sınıfı açın.
  here: "Şu an burada: {{ count }} / {{ all }}"
  student: Öğrenci
  where: Nerede
  steps: Son denetim
  handed_in: Teslim
  with: "{{ name }} ile"
  away: burada değil
  home: atölye seçiyor
  no_card: Listede adaşı olduğu için kartı yok. Listeye okul numaralarını ekleyin.
  stuck: "{{ minutes }} dakikadır ilerleyemiyor"
  draft: yalnızca taslak
  newer_draft: sonra değişti
  states: {done: doğru, needs_work: düzeltilmeli, half_done: yarım, waiting: önceki adımı bekliyor, not_started: başlanmadı}
  faults: Kim nerede takıldı?
  no_faults: Denetimlerde hata görünmüyor.
  project_leak: Tahtada sürükleyerek göster
  polls: Tahminler
  project_poll: Tahtaya yansıt

projector:
  title: Tahta
  go_to: Bu adresi aç, kartındaki kodu yaz
  qr: Aynı adresin karekodu
  other: Öğrenciler ulaşamıyorsa başka bir adres deneyin
  own: Okulun vekil sunucusunun adresi
  show: Göster
  reveal: Cevabı göster
