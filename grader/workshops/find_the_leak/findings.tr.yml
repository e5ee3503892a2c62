parts:
  missed: Bu `predict` sızdırıyor, ama fonksiyonun False dedi.

findings:
  packet_numbers:
    title: Ortalama yerine paket numarası
    message: Sızma gitmiş, ama Berk'in yöntemi de gitmiş. Model artık paket numaralarını alıyor; oysa paketlerin ortalama boylarını almalı. Bu ortalamalar kimlerin boyundan hesaplanabilir?
    board: &keep Çalışmanın yöntemini tek cümleyle yazın. Yalnız sınavın cevaplarını gerektiren kısmın üstünü çizin.
  honest_step_removed:
    title: Dürüst bir adım çıkarılmış
    message: Bu kod dürüst, ama artık çalışmanın yöntemi değil. Çıkardığın adım sızma mıydı? Sınavdaki bir saksının boyunu elle değiştir; o saksının tahmini değişir miydi, bak.
    board: &by_hand Üç saksıyla bir turu elle yapın. Sınavdaki saksının boyunu değiştirip turu yeniden yapın.
  divides_by_every_row:
    title: Yanlış saksı sayısına bölüyor
    message: Eğitim saksılarının toplam boyu, bütün saksıların sayısına bölünüyor. Ortalamada kaç değer topladıysan o sayıya bölersin.
    board: *by_hand
  roots_not_undone:
    title: Boy yerine kök tahmin ediyor
    message: Bu tahminler boyların karekökleri. Çalışma cevabını santimetre olarak vermeli.
    board: *by_hand
  no_copies:
    title: Kopyalar gitmiş
    message: Sızma gitmiş, ama Mert'in yöntemi de gitmiş. Kopya kullanmak serbest; model her turda onlarla da eğitilmeli. Kimlerin kopyalarını görebilir?
    board: *keep
  copies_examined:
    title: Kopyaların tahminlerini döndürüyor
    message: Bunlar kopyaların tahminleri. Çalışma gerçek saksıların tahminlerini döndürmeli.
    board: *keep
  siblings_in_training:
    title: Aynı bitki iki tarafta
    message: |
      0'dan sayarsak {{ row }} numaralı kaydı tahmin eden model, {{ group }} numaralı bitkinin başka bir ölçümüyle eğitilmiş. (Aşağıdaki sayılar, yalnızca hangi kayıtlarla eğitildiğini bildiren bir modelimizden geliyor.)
      Bir kaydın katını ne belirlemeli?
    board: Her bitkinin üç kartını bir deste yapın ve desteleri dağıtın.
  last_days_only:
    title: Yalnız son günlerle eğitiyor
    message: Gelecek dışarıda kalmış, ama geçmişin çoğu da öyle. Her sabahın modeli, önceki bütün günlerle eğitilmeli.
    board: &diary Bir günlüğü bugünün sayfasından açın. Hangi sayfalarda yazı var?
  yesterday_left_out:
    title: Dün dışarıda kalıyor
    message: Gelecek dışarıda kalmış, ama dün de öyle. Elçin dünkü boyu ölçtü; bu sabahın modeli onu görebilir.
    board: *diary
  first_days_only:
    title: Yalnız ilk beş günle eğitiyor
    message: Bütün tahminler ilk beş günden geliyor. Her sabahın modeli, önceki bütün günlerle eğitilmeli.
    board: *diary
  input_dropped:
    title: Dürüst bir girdi atılmış
    message: Sırık çıkmış, ama onunla birlikte bir girdi daha çıkmış. Mert ekim gününde suyu da ışığı da biliyor.
    board: Ekimden hasada bir çizgi çizin ve her sütunun ne zaman yazıldığını üstünde işaretleyin.
  no_choice:
    title: Model artık seçilmiyor
    message: Hatalar ne olursa olsun her turda listenin aynı sırasındaki model kazanıyor. Doruk'un yönteminde seçim yine `best_model` ile yapılmalı. Hangi kayıtlara bakarak seçebilir?
    board: *keep

  accuses_honest:
    title: Dürüst bir fonksiyonu suçluyor
    message: |
      Bu `predict` dürüst, ama fonksiyonun True dedi. Bir katın hedefleri nasıl değişirse değişsin o katın tahminleri değişmiyor. Öteki katların tahminleri ise değişir, çünkü değişen kayıtlar onların modelini eğitiyor.
      Her deneyde hedeflerin ilk hâlinden başlıyor, tek bir katı değiştiriyor ve yalnız o katı karşılaştırıyor musun?
    board: &grid Turları ve kayıtları bir çizelgeye dökün. Bir katın hedeflerini değiştirin ve değişebilecek bütün tahminleri boyayın.
  misses_plain_leak:
    title: Bir sızmayı kaçırıyor
    message: |
      {{ t("workshop.parts.missed") }} Herhangi bir katın hedeflerini 1000 artırınca da azaltınca da o katın bütün tahminleri 3 artıyor.
      Fonksiyonun neyi değiştiriyor, neyi karşılaştırıyor?
    board: *grid
  misses_one_fold:
    title: Tek kattaki sızmayı kaçırıyor
    message: |
      {{ t("workshop.parts.missed") }} Sızma yalnız {{ fold }} etiketli katta görünüyor.
      False demeden önce `folds` içindeki her etiket için deney yapıyor musun?
    board: *grid
  misses_fall:
    title: Azalan tahmini kaçırıyor
    message: |
      {{ t("workshop.parts.missed") }} Bir katın hedefleri değişince o katın tahminleri 3 azalıyor.
      Azalmayı da değişim sayıyor musun?
    board: *grid
  misses_lowering:
    title: Hedefler azalınca çıkan sızmayı kaçırıyor
    message: |
      {{ t("workshop.parts.missed") }} Kısa bitkilere farklı davranan bir kural gibi, yalnız hedefler çok azaltılınca ortaya çıkıyor.
      Hedefleri hangi yönlere, ne kadar değiştiriyorsun?
    board: &rule 5 cm'den kısa bitkiler için bir kural yazın. 20 cm'lik bir bitkide hangi değişikliğin bu kuralı devreye sokacağını sorun.
  misses_raising:
    title: Hedefler artınca çıkan sızmayı kaçırıyor
    message: |
      {{ t("workshop.parts.missed") }} Uzun bitkilere farklı davranan bir kural gibi, yalnız hedefler çok artırılınca ortaya çıkıyor.
      Hedefleri hangi yönlere, ne kadar değiştiriyorsun?
    board: *rule
  misses_one_row:
    title: Tek kayıttaki sızmayı kaçırıyor
    message: |
      {{ t("workshop.parts.missed") }} Her katın yalnız son kaydının hedefini okuyor ve yalnız o kaydın tahmini değişiyor.
      Katın bütün kayıtlarını değiştiriyor musun? Sızmayı kanıtlamak için kaç tahminin değişmesi gerekir?
    board: *grid
  misses_fold_mates:
    title: Aynı kattaki kayıtlar arasındaki sızmayı kaçırıyor
    message: |
      {{ t("workshop.parts.missed") }} Bir kaydın hedefi kendi tahminini değil, aynı kattaki öteki kayıtların tahminlerini değiştiriyor.
      Hangi tahminleri karşılaştırıyorsun?
    board: *grid
  misses_moves_that_cancel:
    title: Birbirini götüren değişimleri kaçırıyor
    message: |
      {{ t("workshop.parts.missed") }} Bir katın hedefleri değişince o katın bir tahmini 3 artıyor, bir başkası 3 azalıyor.
      Tahminleri tek tek karşılaştırıyor musun?
    board: *grid
  misses_nan:
    title: Kaybolan tahmini kaçırıyor
    message: |
      {{ t("workshop.parts.missed") }} Bir katın hedefleri değişince o katın tahminleri NaN oluyor: bu kayıtlar sınavdan kaçıyor.
      Bir taraf NaN olunca karşılaştırman ne veriyor?
    board: "`np.nan > 0`, `np.nan == np.nan` ve `np.nan != np.nan` sonuçlarını önce tahmin edin, sonra yazdırın."
  misses_small_move:
    title: Küçük bir değişimi kaçırıyor
    message: |
      {{ t("workshop.parts.missed") }} Bir katın hedefleri değişince o katın tahminleri yalnız 0,25 cm değişiyor.
      Dürüst bir tahmin ne kadar değişebilir?
    board: *grid
