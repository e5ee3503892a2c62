title: "{{ folder }} klasörünün denetimi"
start: |
  {{ count }} proje denetleniyor. Ctrl-C ile durdurursanız o ana kadarki sonuçlar korunur.
  Ok işaretinin solunda kodun bulduğu skor, sağında cevaplara bakılmadığında çıkan skor var.
column: {project: Proje, verdict: Karar, score: Skor, line: Yeri ve nedeni, written: Kodun bulduğu skor, without: Cevaplara bakmadan}
# Three digits serve an accuracy and a tiny error alike. A large error is written whole.
figure: "{{ value | num(0) if value | abs >= 99.5 else '%#.3g' | format(value) | num }}"
score: |
  {{ t("audit.measure." ~ score.measure) }} {{ t("audit_folder.figure", value=score.written) }}
  {%- if "without" in score %} → {{ t("audit_folder.figure", value=score.without) }}{% endif %}
counts: |
  {{ verdicts | length }} proje: {{ verdicts.count("leak") }} tanesinde sızma var, {{ verdicts.count("undecided") }} tanesi belirsiz, {{ verdicts.count("clean") }} tanesi temiz.
written: "Her projenin ayrıntılı sonucu ve kodu: {{ page }}"
caution: “Belirsiz” bir suçlama değildir; “temiz” ise bir bulgudur, ispat değildir. Birden çok dosyası olan bir projede, dosyalar için verilen kararların en kötüsü geçerlidir; skor hesaplamayan bir dosya ancak başka dosya yoksa hesaba katılır.
answers: Projelerin ayrıntılı sonuçları ve kodları
code: "{{ file }} dosyasının kodu"
unconfined: Bu projeler bu bilgisayarda yalıtılamıyor. Sizin yetkilerinizle çalışacaklar; kötü niyetle yazılmış bir proje dosyalarınızı okuyabilir, değiştirebilir ya da başkasına gönderebilir.
ask: Yine de çalıştırılsın mı? [e/H]
findings:
  no_script:
    title: Python dosyası ya da not defteri yok
    message: Bu projede .py ya da .ipynb dosyası bulamadık; bu yüzden hiçbir şey çalıştırılmadı.
  unopened:
    title: Arşiv açılamadı
    message: "{{ names | listed }} açılamadı. Yalnızca sağlam, parolasız ve çok büyük olmayan zip dosyalarını açabiliyoruz. Arşivi kendiniz açıp yeniden denetleyin."
  not_audited:
    title: Denetlenmedi
    message: Sonuçlar yazıldığında bu dosyanın denetimi bitmemişti.
  unusable:
    title: Dosya denetlenemedi
    message: "{{ why }}"
refused:
  no_script: |
    {{ folder }} klasöründe denetlenecek bir Python dosyası (.py) ya da not defteri (.ipynb) yok. Projelerin bulunduğu klasörü verin.
    {% if unopened %}{{ t("audit_folder.findings.unopened.message", names=unopened) }}{% endif %}
  for_function: --data, --task, --folds ve --decimal tek bir fonksiyon içindir. Klasördeki her proje tablosunu kendisi bulur; bu seçenekleri çıkarın.
  no_terminal: Onayınızı alabileceğimiz bir terminal olmadığı için hiçbir şey çalıştırılmadı. Bu projelere güveniyorsanız --yes ekleyin.
  declined: Hiçbir şey çalıştırılmadı.
