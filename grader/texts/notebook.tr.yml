given:
  title: Hazır kod ve veriler
  fetch: Aşağıdaki üç kod satırına dokunma. Dosyanın sonundaki hazır kodu kullanabilmeni sağlıyorlar.
  about: Adımlarda geçen adlar burada tanımlı; sen de kullanabilirsin. Buraya bir şey yazman gerekmiyor.
play:
  title: Kendin dene
  in_file: "Denemelerini buraya yaz. Bu satırlar denetlenmez; yalnız bu dosyayı kendin çalıştırınca çalışır."
line_of_function: "hücrenin {{ line }}. kod satırı"
line_of_cell: "“{{ start }}” diye başlayan hücrenin {{ line }}. kod satırı"
ready: "Hazır. 1. adıma geçebilirsin."
no_such_step: "Bu atölyede {{ steps }} adım var. Şöyle sorabilirsin: %run check 1"
write: "{{ step }}. adımın hücresinde yazman gerekenler: {{ functions | listed }}. Yazınca hücreyi çalıştır."
judge: "{{ step }}. adımın hücresindeki {{ functions | listed }} kodunu oku, kararını içine yaz ve hücreyi çalıştır."
waiting: "Bu adım {{ step }}. adımı kullanıyor. Önce o adımın hücresini çalıştır ve tamamla, sonra bu hücreyi yeniden çalıştır."
hint: "`{{ function }}` için ipucu"
next_hint: Bir ipucu daha
checked_code: Denetlenen kod (satır numaralarıyla)
stored: "{{ step }}. adımın son denetimi: aşağıdaki kod {{ 'doğruydu' if right else 'henüz tamam değildi' }}"
may_be_old: Bu sonuç yalnız o kod için geçerli. Hücrede şimdi başka bir kod varsa hücreyi yeniden çalıştır.
edited: Bu hücreyi değiştirdin. Denetlemek için yeniden çalıştır.
not_checked: henüz denetlenmedi
other_edited: Bu adımın kullandığı başka bir hücre değişti. Önce o hücreyi, sonra bunu çalıştır.
other_changed: Bu adımın kullandığı kod son denetimden sonra değişti. Bu hücreyi yeniden çalıştır.
other_code: "Başka hücrelerden, son çalıştırıldığı ya da kaydedildiği hâliyle alınan kod{% if names %}: {{ names | map('ticked') | listed }}{% endif %}. O hâlini görmek için tıkla"
deleted: "Bu adım, kesilen ya da silinen bir hücredeki şu adları kullanıyor: {{ names | listed }}. Hücreyi başka bir yere yapıştırdıysan orada çalıştır; yapıştırmadıysan yeniden yaz. Sonra bu hücreyi yeniden çalıştır."
mend_first: Python bu hücreyi okuyamadı. Gösterdiği hatayı düzelt ve hücreyi yeniden çalıştır.
in_its_own_cell: "{{ step }}. adım, kodunun bulunduğu hücreyi çalıştırdığında denetlenir. O hücre `%run check {{ step }}` satırıyla başlamalı."
unsaved: "Teslim etmeden önce kaydet (Ctrl+S): öğretmenine yalnız kaydettiklerin gider."
twice: "Bu adımın kodu başka bir hücrede de var; öğretmenin onu puanlayabilir. Kodu, bu adımın `%run check` satırıyla başlayan tek bir hücrede tut, ötekini sil."
draft: "Başka bir hücrede bu adımın kodunun bir sürümü daha var. Yalnız bu hücre denetlenir ve puanlanır."
pasted: "Atölyenin hücrelerinden biri not defterinde iki kez var. Kopyayı silmeden Validate çalışmaz."
not_answered: "Henüz cevaplanmayan soru: “{{ title }}”"
