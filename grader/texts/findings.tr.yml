syntax:
  title: Söz dizimi hatası
  message: |
    {% set signs = {
      "lost_indent": "`" ~ function ~ "` fonksiyonunun gövdesi buradan başlayarak girintisini kaybetmiş; Python bu kodu fonksiyonun dışında sayıyor. Gövdedeki her kod satırı, `def` sözcüğünden dört boşluk içeride başlamalı.",
      "decimal_comma": "Bir sayının içinde virgül var. Kodda ondalık sayılar noktayla yazılır.",
      "non-printable": "İçinde boşluğa benzeyen görünmez bir karakter var; web sayfasından ya da mesajdan yapıştırılan metinlerde sık olur. Burada ve yapıştırdığın öteki yerlerde boşlukları silip klavyeden yeniden yaz.",
      "invalid character": "İçinde kıvrık tırnak ya da uzun çizgi gibi, Python'un tanımadığı bir işaret var. Onu silip klavyeden yeniden yaz.",
      "expected ':'": "İki nokta (`:`) eksik.",
      "never closed": "Burada açılan bir parantez kapanmamış.",
      "unterminated": "Burada açılan bir tırnak kapanmamış.",
      "unmatched": "Burada, hiç açılmamış bir parantez kapanıyor.",
      "expected an indented block": "İki noktayla biten bir kod satırından sonra içeriden başlayan bir kod satırı gelmeli.",
      "indent": "Girintisi, çevresindeki kodla uyuşmuyor.",
      "outside function": "Girintisine göre hiçbir fonksiyonun içinde değil.",
      "instead of '='": "Tek `=` bir ada değer verir; burada ise değer verilemez.",
    } -%}
    Python bu kod satırını okuyamıyor. {% for known, advice in signs.items() if known in facts.get("sign", "") ~ why %}{{ advice if loop.first }}{% else %}Yanlışlık bir önceki kod satırının sonunda da olabilir.{% endfor %}
    Python'un mesajı: {{ why }}
  board: &read_errors Bir hata mesajını tahtaya yazın ve son satırından başlayarak birlikte okuyun.
misnamed:
  title: Fonksiyonun adı farklı
  message: |
    Bu adım `{{ function }}` çağrılarak denetleniyor, ama bu satırdaki fonksiyonun adı `{{ found }}`. Adımın cevabı bu fonksiyonsa adını harfi harfine `{{ function }}` yap.
  board: Bir fonksiyon tanımlayın, bir harfini değiştirerek çağırın ve hatayı birlikte okuyun.
indented:
  title: Fonksiyon girintili yazılmış
  message: |
    Bu `def` girintili; bu yüzden `{{ found }}` fonksiyonu, üstündeki kodun içinde kalıyor ve dışarıdan çağrılamıyor. `def` satırın en başına gelene kadar fonksiyonun tamamını sola kaydır.
    {%- if found != function %} Adı da harfi harfine `{{ function }}` olmalı.{% endif %}
  board: Bir fonksiyonun girintili satırlarını kutu içine alın; bu kutunun içindeki bir `def` kime ait olur, diye sorun.
unindented:
  title: Kod, fonksiyonun dışında kalmış
  message: Bu satır girintisiz; bu yüzden `{{ function }}` fonksiyonunun dışında kalıyor ve fonksiyonun içi hâlâ boş. Bir fonksiyonun her satırı, `def` satırından dört boşluk içeriden başlar.
  board: Bir fonksiyonun girintili satırlarını kutu içine alın; fonksiyon çağrılınca hangi satırlar çalışır, diye sorun.
no_module:
  title: Burada olmayan bir şeyi import ediyor
  message: |
    {% if module %}`{{ module }}` burada import edilemiyor.{% else %}Bu import çalışmıyor.{% endif %} Yalnız bu dosya denetlenir ve puanlanır; başka bir dosyan okunmaz. Gereken yardımcı fonksiyonları bu dosyaya kopyala.
    Bir kütüphaneyi kastettiysen adını doğru yazdığından emin ol. Görevler için numpy yeter.
  board: Tek bir dosyanın teslim edildiğini, yardımcı fonksiyonların da o dosyada olması gerektiğini gösterin.
exception:
  title: Kod hata veriyor
  message: |
    {% set signs = {
      "truth value of an array": "`if`, `and`, `or` ve `not` tek bir True ya da False ister; burada ise bütün bir dizi verilmiş.",
      "bitwise_xor": "Python'da `^` üs almaz.",
      "for ^": "Python'da `^` üs almaz.",
      "NoneType": "Bir değer gereken yerde None var.",
      "is not callable": "Fonksiyon olmayan bir şey çağrılıyor. O adı, `sum = 0` örneğindeki gibi, bir değişken almış olabilir.",
      "is not iterable": "Öğeleri olmayan bir değer, listeymiş gibi dolaşılıyor.",
      "is not subscriptable": "Öğeleri olmayan bir değerin ardından köşeli parantez geliyor.",
      "index to scalar": "Tek bir sayının ardından köşeli parantez geliyor.",
      "list indices": "Listede konum olarak tek bir tam sayı kullanılır; burada başka bir şey verilmiş.",
      "boolean index": "Maske ile dizi aynı uzunlukta değil.",
      "broadcast": "Boyutları uyuşmayan dizilerle işlem yapılıyor.",
      "values to unpack": "Adların sayısı, değerlerin sayısını tutmuyor.",
      "positional argument": "Bir fonksiyon eksik ya da fazla argümanla çağrılıyor.",
      "out of range": "Var olmayan bir konum isteniyor. Konumlar 0'dan başlar.",
      "out of bounds": "Var olmayan bir konum isteniyor. Konumlar 0'dan başlar.",
      "NameError": "Python buradaki bir adı tanımıyor: ya farklı yazılmış ya da henüz tanımlanmamış veya import edilmemiş.",
      "UnboundLocalError": "Bir değişken, henüz değer almadan kullanılıyor.",
      "IndexError": "Köşeli parantezin içindeki değer bu diziye uymuyor.",
      "KeyError": "Sözlükte bulunmayan bir anahtar isteniyor.",
      "ZeroDivisionError": "Bir sayı sıfıra bölünüyor.",
      "TypeError": "Değerlerden biri beklenen türde değil.",
      "AttributeError": "Noktadan sonra yazılan metot ya da özellik bu türdeki değerlerde yok.",
      "ValueError": "Değerlerden birinin boyutu ya da içeriği bu işleme uymuyor.",
    } -%}
    {% if stopped_at is defined %}Kod başka bir yerde ({{ at(stopped_at) }}) hata verip duruyor.{% else %}Kod burada hata verip duruyor.{% endif %}
    {%- if inside is not defined and (cause is not defined or cause.mends) %} {% for known, advice in signs.items() if known in type ~ why %}{{ advice if loop.first }}{% endfor %}{% endif %}
    {% if inside is defined %}Hata, kendisine verilen değerlerle çalışan `{{ inside.function }}` fonksiyonunun içinde ({{ at(inside.line) }}) çıkıyor.
    {% endif -%}
    Python'un mesajı: {{ type }}{% if why %}: {{ why }}{% endif %}
  board: *read_errors
hidden_exception:
  title: Öğretmenin tablolarında hata
  message: Bu kod satırı öğretmenin tablolarından birinde hata veriyor ({{ type }}). O tabloların boyutu, katları ve değerleri seninkilerden farklı. Bu satırı yazarken neyin hiç değişmeyeceğini varsaydın?
  board: &other_tables Başka boyutta bir tablo için kodda neyin değişmesi gerektiğini sorun. Cevap "hiçbir şey" olmalı.
hidden_value:
  title: Öğretmenin tablolarında yanlış
  message: Sendeki bütün tablolarda doğru, ama öğretmenin bazı tablolarında yanlış. Onların boyutu, katları ve değerleri farklı. Kodun her şeyi kendi argümanlarından mı hesaplıyor?
  board: *other_tables
not_implemented:
  title: Taslağın son satırı silinmemiş
  message: "`raise NotImplementedError`, \"henüz yazılmadı\" demektir. Kendi kodunu yazınca onu sil."
  board: Bir taslağı, `raise` satırını silmek de dâhil, baştan sona doldurarak gösterin.
input:
  title: Klavyeden giriş bekliyor
  message: Bu kod birinin bir şey yazmasını bekliyor; oysa denetim sırasında klavyenin başında kimse yok. Fonksiyon, gereken her şeyi argüman olarak alır.
  board: &function_box Fonksiyonu, içine argümanların girdiği ve içinden `return` değerinin çıktığı bir kutu olarak çizin. `input` bu kutunun girişi, `print` de çıkışı değildir.
exit:
  title: Programı bitiriyor
  message: Bu kod bütün programı bitiriyor. Fonksiyondan çıkmak için `return` kullan.
  board: *function_box
crash:
  title: Programı bitiriyor
  message: Bu kod çalışırken Python kapandı, bu yüzden cevap gelmedi. Kodunda programı sonlandıran bir komut olabilir mi?
  board: *function_box
blocked:
  title: Korumalı alanın dışına çıkmaya çalışıyor
  message: Bu kod bir dosyaya, başka bir programa ya da ağa ulaşmaya çalışıyor. Değerlendirmede buna izin yok; görev için gerekmiyor da.
  board: *function_box
recursion:
  title: Durmadan kendini çağırıyor
  message: Bir fonksiyon durmadan kendini çağırıyor. Başka bir fonksiyonu çağırmak istemiş olabilir misin?
  board: &endless Döngünün üç turunu tahtada izleyin ve döngünün bitmesi için neyin değişmesi gerektiğini sorun.
timeout:
  title: Hiç bitmiyor
  message: Bu kod {{ limits.seconds | num }} saniye sonra hâlâ çalışıyordu. Bir döngüyse, bitmesi için ne değişmeli? O şey her turda gerçekten değişiyor mu?
  board: *endless
memory:
  title: Çok fazla bellek
  message: Bu kod {{ limits.memory_mb | num }} MB bellek sınırını aşıyor. Durmadan büyüyen bir liste ya da tablodan çok daha büyük bir dizi var mı?
  board: *endless
output:
  title: Çok fazla çıktı
  message: Bu kodun çıktısı {{ limits.output_mb | num }} MB sınırını aştı. Bitmeyen bir döngünün içinde `print` olabilir mi?
  board: *endless
file_size:
  title: Çok fazla dosya yazıyor
  message: Bu kod çok fazla dosya oluşturuyor ya da yazdıkları {{ limits.file_mb | num }} MB sınırını aşıyor. Görev için dosya gerekmiyor.
  board: *function_box
unreadable:
  title: Dosya okunamıyor
  message: Bu dosya düz metin olarak kaydedilmiş bir Python kodu değil. Word gibi bir programdan mı kaydettin? Bir kod düzenleyicide açıp UTF-8 olarak kaydet.
  board: Dosyanın bir kod düzenleyicide nasıl açılıp kaydedildiğini gösterin.
disk_full:
  title: Disk dolu
  message: Bilgisayarın diski dolu olduğu için kod dosyaya yazamadı. Bu, senin kodundaki bir hata değil.
  board: Geçici dosyaların tutulduğu diskte yer açıp yeniden puanlayın.
threads:
  title: Çok fazla iş parçacığı
  message: Bu kod, izin verilenden ({{ limits.threads }}) fazla iş parçacığı başlatıyor. Görev için iş parçacığı gerekmiyor.
  board: *function_box
too_big:
  title: Cevap çok büyük
  message: Cevap {{ limits.value_mb | num }} MB sınırını aşıyor. Tablodan büyük olmaması gerekirdi.
  board: &shapes Koda geçmeden önce, fonksiyonun dersteki tablo için ne döndüreceğini parantezleriyle birlikte tahtaya yazın.
no_return:
  title: return eksik
  message: |
    {% if facts.get("returned") %}`{{ function }}` cevap yerine None döndürüyor.
    {%- else %}`{{ function }}`, değer döndüren bir `return` çalışmadan bitiyor; bu yüzden cevap gelmiyor.{% endif %}
    {%- if source.startswith("print") %} `print` değeri ekranda gösterir, ama fonksiyonun cevabı yapmaz.{% endif %}
  board: *function_box
not_a_number:
  title: Tek bir sayı döndürmeli
  message: Cevap tek bir sayı olmalı; fonksiyon ise başka bir şey döndürüyor.
  board: *shapes
gives_list:
  title: Sonraki adımlarda liste yerine dizi gerekebilir
  message: |
    `{{ function }}` doğru çalışıyor, ama liste döndürüyor. Bu cevap ileride {{ users | map("ticked") | listed }} içinde gerekebilir; `==`, `~`, dört işlem ve maskeler ise listelerde öğe öğe çalışmaz.
    Burada döndürdüğün her listeyi `np.array(...)` içine alırsan hepsi çalışır.
not_a_list:
  title: Liste döndürmeli
  message: Cevap bir liste ya da dizi olmalı; fonksiyon ise başka bir şey döndürüyor.
  board: *shapes
wrong_length:
  title: Cevabın uzunluğu yanlış
  message: Cevapta {{ wanted }} öğe olmalı, ama {{ got }} öğe var.
  board: *shapes
nested_list:
  title: İç içe liste
  message: Cevap tek, düz bir liste olmalı; fonksiyon ise liste içinde listeler döndürüyor.
  board: *shapes
not_numbers:
  title: Sayılar döndürmeli
  message: Cevabın her öğesi bir sayı olmalı, ama bazıları değil.
  board: *shapes
not_flags:
  title: Her kayıt için True ya da False döndürmeli
  message: Cevabın her öğesi `True` ya da `False` olmalı, ama bazıları değil.
  board: *shapes
not_a_pair:
  title: İki şey döndürmeli
  message: Cevap, aralarında virgül olan iki şey olmalı; fonksiyon ise başka bir şey döndürüyor.
  board: *shapes
not_yes_or_no:
  title: True ya da False döndürmeli
  message: Cevap tırnaksız `True` ya da `False` olmalı; fonksiyon ise başka bir şey döndürüyor.
  board: *shapes
not_a_choice:
  title: İstenen sözcüklerden biri değil
  message: Cevap tam olarak {{ options | join(" ya da ") }} olmalı; fonksiyon ise başka bir şey döndürüyor.
  board: *shapes
unrepeatable:
  title: Aynı soruya farklı cevaplar
  message: Aynı şeyi iki kez sorduk, iki ayrı cevap aldık. Cevap şansa ya da önceki çağrılara değil, yalnızca argümanlara bağlı olmalı.
  board: Dışarıdaki bir listeye ekleme yapan bir fonksiyonu iki kez çağırın ve cevapları karşılaştırın.
changed_argument:
  title: Argümanını değiştiriyor
  message: |
    Bu kod, kendisine verilen `{{ argument }}` {{ "değerlerinin sırasını değiştiriyor; bu değerler artık öteki sütunlarla eşleşmiyor" if reordered else "değerlerini değiştiriyor" }}. Sonraki her adım bozulmuş tabloyu alır. Bir kopya üzerinde çalış.
  board: Tahtadaki tablonun bir sütununu sıralayın, ötekilere dokunmayın. Şimdi hangi değer kimin?
same_answer:
  title: Her tabloya aynı cevap
  message: Doğru cevapları farklı olan örnekler denedik, ama aynı cevabı aldık.
  board: *other_tables
rounded:
  title: Cevabı yuvarlıyor
  message: Yöntemin doğru, ama cevap yuvarlanmış. Sonraki adımlar bu sayının üzerine kurulur; bütün basamakları koru, yalnız ekrana yazdırırken yuvarla.
  board: &rounding Bir tahmini önce tam eğimle, sonra yuvarlanmış eğimle hesaplayıp karşılaştırın.
wrong_value:
  title: Yanlış değer
  message: |
    {% if figure %}Sonuç derstekini tutmuyor; derste {{ figures[figure] | num }} çıkıyor.
    {%- elif lesson_right %}Dersteki örnekte doğru, ama aşağıdaki örnekte yanlış çıkıyor.
    {%- else %}Aşağıdaki örnekte cevap yanlış çıkıyor.{% endif %} Ara değerleri yazdır ve ilk birkaçını elle kontrol et.
  board: Adımı dersin tablosunda elle çözün; öğrenciler de aynı ara değerleri yazdırsın.

cause:
  decimal_comma: {title: Kodda ondalık virgül, message: "Python `{{ part }}` yazımını iki ayrı değer olarak okur. Kodda ondalık sayılar noktayla yazılır.", board: "`0,5` ile `0.5` değerlerini yazdırıp karşılaştırın."}
  return_in_loop: {title: return döngünün içinde, message: "Bu `return` döngünün içinde kalmış; fonksiyon, döngü bütün öğeleri dolaşmadan bitebiliyor.", board: &depth "Döngünün girintili kod satırlarını kutu içine alın. Üç turu yüksek sesle izleyin ve her satırın kaç kez çalıştığını sayın."}
  second_return: {title: Art arda iki return, message: "Fonksiyon bu `return` ile bitiyor; ardından gelen `return` hiç çalışmıyor, değeri de kayboluyor.", board: *function_box}
  is_for_equals: {title: "Değerler arasında `is`", message: "`{{ part }}` ifadesindeki `is`, iki tarafın eşit olup olmadığını değil, aynı nesne olup olmadığını sorar. numpy'ın True, False ve sayı değerleri Python'unkilerle aynı nesneler değildir.", board: "`np.False_ is False` ile `np.False_ == False` sonuçlarını yazdırın."}
  kept_between_calls: {title: Değer önceki çağrıdan kalıyor, message: "`{{ part }}` fonksiyonun dışında başlatılmış; her çağrı, öncekinin bıraktığı yerden devam ediyor.", board: "Dışarıdaki bir listeye ekleme yapan bir fonksiyonu iki kez çağırın ve cevapları karşılaştırın."}
  outside_name: {title: Argüman yerine dışarıdaki bir ad, message: "`{{ part }}` fonksiyonun dışından geliyor; fonksiyona ne verilirse verilsin aynı kalıyor. Oysa fonksiyonunu başka argümanlarla da çağırıyoruz.", board: *other_tables}
  typed_in: {title: Değişmesi gereken değer sabit yazılmış, message: "`{{ part }}` koda sabit olarak yazılmış; oysa orada gereken değer örnekten örneğe değişiyor.", board: *other_tables}
  unused_value: {title: Kullanılmayan argüman ya da değişken, message: "Burada gereken değer fonksiyonun elinde var, ama hiç kullanılmıyor.", board: *other_tables}
  result_dropped: {title: Sonuç saklanmıyor, message: "Burada bir şey hesaplanıyor, ama sonuç hiçbir yere yazılmıyor; kodun devamı eski değeri görüyor.", board: "Tek başına `x + 1` çalıştırın, sonra `x` değerini yazdırın."}
  replaces: {title: Eklemek yerine üzerine yazıyor, message: "Döngünün her turu `{{ part }}` değişkeninin üzerine yazıyor; geriye yalnız son turun değeri kalıyor.", board: &trace "Her değişkene bir sütun ayırın ve döngünün her turunda değerlerini tabloya yazın."}
  never_updated: {title: O ana kadarki en iyi değer güncellenmiyor, message: "Karşılaştırma `{{ part }}` ile yapılıyor, ama daha iyisi bulununca bu değer değişmiyor. Sonraki öğeler o ana kadarki en iyisiyle karşılaştırılmamış oluyor.", board: *trace}
  never_reset: {title: Her turda baştan başlamıyor, message: "`{{ part }}` döngüden önce yalnız bir kez başlatılıyor; her tur, önceki turlardan kalanın üstüne devam ediyor.", board: *trace}
  reset_in_loop: {title: Her turda baştan başlıyor, message: "`{{ part }}` döngünün her turunda yeniden başlatılıyor; önceki turlarda birikenler siliniyor.", board: *trace}
  too_deep: {title: Girinti fazla, message: "Bu kod satırı, girintisi yüzünden üstündeki döngünün ya da `if` bloğunun içinde kalıyor; yanlış zamanda çalışıyor.", board: *depth}
  too_shallow: {title: Girinti eksik, message: "Bu kod satırı, girintisi yüzünden üstündeki döngünün ya da `if` bloğunun dışında kalıyor; yanlış zamanda çalışıyor.", board: *depth}
  comparison: {title: Yanlış karşılaştırma, message: "`{{ part }}` sorulması gereken soruyu sormuyor. Aşağıdaki örnekte elle dene; iki tarafın eşit olduğu durumu da düşün.", board: &truth "Tahtaya bir koşul yazın; sınıf, biri tam sınırda olan beş değer için True ya da False desin."}
  else_takes_too_much: {title: "Beraberlik de `else` bloğuna düşüyor", message: "Bu `else`, üstündeki karşılaştırmanın iki tarafı eşitken de çalışıyor.", board: *truth}
  instead_of_argument: {title: Argüman dururken yenisi üretiliyor, message: "Burada yeni bir değer üretiliyor; oysa gereken şey zaten fonksiyonun elinde ve hiç kullanılmıyor.", board: *other_tables}
  elif_skips: {title: "`elif` atlanıyor", message: "Üstündeki koşul sağlanınca bu `elif` atlanıyor; oysa aynı öğe iki koşulu birden sağlayabilir.", board: *truth}
  zero_is_false: {title: 0 da False sayılıyor, message: "Bu koşul, `{{ part }}` değerinin 0 olmasıyla None olmasını ayırt etmiyor.", board: *truth}
  condition: {title: Yanlış karar, message: "Burada bazı durumlarda yanlış karar veriliyor. Aşağıdaki örnekte kodu elle izle.", board: *truth}
  function: {title: Yanlış fonksiyon, message: "`{{ part }}` burada gereken işi yapmıyor.", board: &say_it "Bir öğrenci adımı kendi sözleriyle anlatsın, bir başkası kodu yüksek sesle okusun. İkisi nerede ayrılıyor?"}
  operator: {title: Yanlış işlem, message: "`{{ part }}` görevin istediği hesabı yapmıyor. İşaretlerine ve parantezlerine bak.", board: *say_it}
  off_by_one: {title: Bir eksik ya da bir fazla, message: "`{{ part }}` olması gerekenden bir eksik ya da bir fazla. Konumlar 0'dan başlar; `range` ise bitiş değerine varmadan durur.", board: &positions "Beş öğelik bir listenin altına konumlarını yazın; `range(5)` ile `range(1, 5)` hangi sayıları veriyorsa onları da yazın."}
  brackets: {title: Parantezler yanlış yerde, message: "Python, `{{ part }}` içindeki işlemleri görevin istediğinden farklı bir sırayla yapıyor.", board: *say_it}
  whole_numbers: {title: Tam sayı dizisi, message: "`{{ part }}` bir tam sayı dizisi; içine yazılan her sayının ondalık kısmını atıyor.", board: "Tam sayılardan oluşan bir diziye 12,8 yazın ve diziyi yazdırın."}
  rounds: {title: Erken yuvarlama, message: "`{{ part }}`, bütün basamakları gereken bir değeri yuvarlıyor.", board: *rounding}
  seed: {title: Yanlış karıştırma, message: "Buradaki karıştırma her zaman gereken sırayı vermiyor.", board: "İki öğrenci aynı tohumla karıştırsın; ilk beş kayıtlarını karşılaştırın."}
  assigned_not_called: {title: Fonksiyona değer atanıyor, message: "Burada fonksiyon bir değerle çağrılmıyor; o değer fonksiyonun yerine yazılıyor.", board: *function_box}
  same_object: {title: Kopya yerine ikinci bir ad, message: "Bu atama kopya çıkarmaz, aynı şeye ikinci bir ad verir. Birinden yapılan değişiklik ötekinde de görünür.", board: "Bir listeye iki ad verin; birinden değiştirip ötekini yazdırın."}
  list_for_array: {title: Liste dizi gibi kullanılıyor, message: "`{{ part }}` burada bir liste, ama numpy dizisiymiş gibi kullanılıyor. Liste bir adımın cevabı olabilir; ancak `==`, `~`, dört işlem ve maskeler listelerde öğe öğe çalışmaz. `np.array(...)` listeyi diziye çevirir.", board: &lists "`== 1`, `* 2` ve bir maskeyi hem listede hem dizide deneyip yan yana yazın."}
  whole_array: {title: Tek değer yerine bütün bir dizi, message: "`{{ part }}` tek tek True ya da False değerleriyle çalışır; burada ise bütün bir dizi verilmiş.", board: *lists}
  swapped: {title: İki şey yer değiştirmiş, message: "Bu kod satırında iki şey yer değiştirmiş.", board: *say_it}
  index: {title: Yanlış öğeler seçiliyor, message: "`{{ part }}` burada gereken öğeleri seçmiyor. Değerini yazdırıp aşağıdaki örnekle karşılaştır.", board: *positions}
  loop_over: {title: Yanlış öğeler dolaşılıyor, message: "`{{ part }}` burada gereken öğeleri vermiyor. Ne verdiğini yazdırıp bak.", board: *trace}
  extra_step: {title: Fazladan bir işlem, message: "`{{ part }}` içinde görevin istemediği bir işlem var.", board: *say_it}
  called_too_soon: {title: Fonksiyonun kendisi yerine sonucu veriliyor, message: "`{{ part }}` fonksiyonu çağırıp sonucunu veriyor; oysa burada fonksiyonun kendisi gerekli. Bir fonksiyon, adı parantezsiz yazılarak verilir.", board: *function_box}
  value: {title: Yanlış değer ya da ad, message: "Bu kod satırındaki `{{ part }}` ifadesine bak: orada gereken gerçekten bu mu?", board: *say_it}
  missing_step: {title: Bir işlem eksik, message: "`{{ part }}` bu hâliyle gereken değeri vermiyor; bir işlem daha gerekli.", board: *say_it}
  order: {title: Kodun sırası yanlış, message: "Bu kod satırı erken çalışıyor: hemen ardından gelen kodun önce çalışması gerekiyor.", board: *trace}
  needless: {title: Cevabı bozan bir kod satırı, message: "{% if part %}`{{ part }}` koşulu{% else %}Burada yapılan iş{% endif %} görevin parçası değil ve sonucu bozuyor.", board: *trace}
  not_whole: {title: Tam sayı yerine ondalık sayı, message: "Bu kod satırı ondalık bir sayı veriyor; oysa ileride tam sayı gerekiyor. Python için `6.0` bile ondalık sayıdır.", board: "`12 / 2` ve `12 // 2` sonuçlarını yazdırın; ikisini de konum olarak deneyin."}
  compares_pairs: {title: İkilileri bütün olarak karşılaştırıyor, message: "`{{ part }}` ikilileri bütün olarak karşılaştırıyor; ikililer ise ilk elemanlarına göre sıralanır.", board: "`min([(1, 9), (2, 0)])` sonucunu yazdırıp nedenini sorun."}
  shared_list: {title: Tek listenin birkaç adı, message: "`{{ part }}` ayrı ayrı listeler oluşturmaz. İçinde aynı liste birkaç kez yer alır; birine eklenen, hepsinde görünür.", board: "`desteler = [[]] * 3` ve `desteler[0].append(1)` satırlarını çalıştırıp `desteler` listesini yazdırın."}
  shuffles_table: {title: Tabloda Python'un shuffle'ı, message: "Python'un `random` modülündeki `shuffle` listeler için yapılmıştır. Bir numpy tablosunda bazı kayıtları ötekilerin üzerine kopyalar; böylece kayıtlar kaybolur.", board: "Dört kayıtlık bir numpy tablosunu `random.shuffle` ile karıştırıp yazdırın."}
  positions_for_values: {title: Sütunlar yerine konumları, message: "`{{ part }}` sütunların konumlarını tutuyor; burada ise sütunların kendisini tutuyormuş gibi kullanılıyor.", board: *positions}
  hides_function: {title: Değişken bir fonksiyonu gizliyor, message: "Burada `{{ part }}` bir değişken oluyor; aynı addaki fonksiyon artık çağrılamıyor.", board: "Önce `sum = 0`, sonra `sum([1, 2])` çalıştırın ve hata mesajını birlikte okuyun."}
  not_a_function: {title: Fonksiyon olmayan bir şey çağrılıyor, message: "`{{ part }}` burada çağrılıyor, ama içindeki değer bir fonksiyon değil. Ne olduğunu görmek için yazdır.", board: *function_box}
  holds_none: {title: Değişkenin değeri None, message: "`{{ part }}` burada None değerini alıyor.{% if '(' in source %} `return` içermeyen fonksiyonlar ile `shuffle`, `sort`, `append` gibi listenin kendisini değiştirenler None döndürür.{% endif %}", board: "`sorted(sayılar)` ile `sayılar.sort()` ne döndürüyor, yazdırın."}

# What the readers in workshops/shared find, and the usual slips in a loop over the folds.
lists_for_labels:
  title: Etiket yerine listeler
  message: Bu kod liste içinde listeler döndürüyor. Cevap, her kayıt için bir kat etiketi içeren düz bir liste olmalı.
  board: &label_column "Tahtadaki tabloya bir sütun ekleyin ve her kaydın yanına katını yazın."
row_without_fold:
  title: Katı olmayan kayıt
  message: 0'dan sayarsak {{ row }} numaralı kaydın kat etiketi yok; bu kayıt hiç sınava girmez.
  board: *label_column
rows_unexamined:
  title: Bazı kayıtlar sınava girmiyor
  message: "Bazı kayıtların tahmini yok; örneğin, 0'dan sayarsak: {{ rows | listed }}."
  board: &grid Turları ve kayıtları bir çizelgeye dökün. Her sütunda tam bir sınav olmalı; tahmini de o sütuna yazılır.
targets_apart:
  title: Kayıtlarla hedefler birbirinden kopuyor
  message: Modele verilen eğitim kayıtlarının yanındaki hedefler onlara ait değil. `X` ile `y` aynı maskeden geçmeli ve aynı sırada kalmalı.
  board: Tahtadaki tablonun tek bir sütununu karıştırın, ötekilere dokunmayın. Şimdi hangi hedef kimin?
not_the_models_predictions:
  title: Modelin tahminleri değil
  message: Bunlar `model` fonksiyonunun bu kayıtlar için verdiği tahminler değil. Sana verilen modeli, `X` tablosunu değiştirmeden çağır ve verdiği tahminleri döndür.
  board: &arguments "Aynı fonksiyonu iki farklı argümanla çağırın ve cevapların neden farklı olması gerektiğini sorun."
labels_assumed: {title: Etiketlerin sıfırdan başladığını varsayıyor, message: "Turlar sıfırdan sayılıyor; oysa bu katların etiketleri başka, bu yüzden bazı kayıtlar hiç sınava girmiyor. `folds` içinde geçen etiketleri dolaş.", board: *grid}
five_rounds: {title: Hep beş tur, message: "Etiketler ne olursa olsun 0'dan 4'e kadar tur yapılıyor; bazı kayıtlar hiç sınava girmiyor. Turları `folds` dizisinden al.", board: *grid}
round_missing: {title: Bir tur eksik, message: "Son kat hiç sınava girmiyor. `folds` içindeki her etiket için bir tur gerekir.", board: *grid}
one_round_only: {title: Yalnız bir tur sayılıyor, message: "Cevaba yalnız bir tur yansıyor. Oysa hepsi yansımalı.", board: *grid}
predictions_out_of_order: {title: Tahminlerin sırası yanlış, message: "Tahminler kayıt sırasında değil; her biri başka bir kaydın hedefiyle karşılaştırılır. Her tahmini kendi kaydının konumuna koy.", board: *grid}
ignores_folds: {title: Kendi katlarını kuruyor, message: "Bu kod `folds` yerine kendi kurduğu katları kullanıyor; böylece `folds` içinde bir arada tutulan gruplar parçalanır.", board: *arguments}
whole_numbers: {title: Tahminler tam sayıya kırpılıyor, message: "Tahminlerin ondalık kısmı kayboluyor. Sonraki adımlarda bütün basamaklar gerekli.", board: "Tam sayılardan oluşan bir diziye 12,8 koyup yazdırın."}
masks_for_positions: {title: Konum yerine True ve False, message: "Bu listelerde True ve False var. Görev, kayıtların konumlarını istiyor.", board: &shape "Altı kaydın üç kata bölünüşünü bütün parantezleriyle tahtaya yazın."}
not_positions: {title: Kayıt konumu değil, message: "Konum bir tam sayıdır; bu listelerde başka şeyler de var.", board: *shape}
