# The words in templates/my_project.txt.
about: |
  Kendi projen: tablondaki bir sütun, öteki sütunlardan ne kadar iyi tahmin edilebilir?

  Bu hâliyle scikit-learn ile gelen süsen (iris) çiçekleri üzerinde çalışır. Sonra büyük harfli adları değiştir.
audit: "Skora inanmadan önce sızma var mı diye bak. Bunun için Beş Kat kurulu olmalı; öğretmeninde var."
table: Tablonu, sütun adları en üstte olacak biçimde bu dosyanın yanına "CSV UTF-8" olarak kaydet; adını buraya yaz.
marks: '";", ","  # Tablonda bir buçuk 1.5 diye yazılıyorsa ",", "." kullan.'
target: Tahmin edilecek sütun, yani hedef. Bir miktar değil de bitki türü gibi bir sınıf mı?
inputs: Yalnızca hedefi öğrenmeden önce bilebileceğin sütunları yaz.
group: Bir bitkinin ya da kişinin birden çok kaydı varsa, kaydın kime ait olduğunu gösteren sütunu yaz.
folds: Geleceği tahmin edeceksen tabloyu zamana göre sırala; bunun yerine TimeSeriesSplit(5) kullan (import etmeyi unutma).
pipeline: Veriden öğrenen her şey pipeline içinde olmalı; böylece her turda yalnızca eğitim kayıtlarını görür.
accuracy: Doğruluk (büyük olan iyidir)
error: Ortalama kare hata (küçük olan iyidir)
rounds: "Turlar:"
mean: "Senin modelin:"
baseline: "Hiç girdi kullanmadan:"
