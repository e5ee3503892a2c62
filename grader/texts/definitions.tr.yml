# A step's function that is written but cannot be found, and an import that fails.
misnamed:
  title: Fonksiyonun adı farklı
  message: |
    Bu adım `{{ function }}` çağrılarak denetleniyor, ama bu satırdaki fonksiyonun adı `{{ found }}`. Adımın cevabı bu fonksiyonsa adını harfi harfine `{{ function }}` yap.
  board: Bir fonksiyon tanımlayın, bir harfini değiştirerek çağırın ve hatayı birlikte okuyun.
indented:
  title: Fonksiyon girintili yazılmış
  message: |
    Bu `def` girintili; bu yüzden `{{ found }}` üstündeki kodun içinde kalıyor ve dışarıdan çağrılamıyor. `def` satırın en başına gelene kadar fonksiyonun tamamını sola kaydır.
    {%- if found != function %} Adı da harfi harfine `{{ function }}` olmalı.{% endif %}
  board: Bir fonksiyonun girintili satırlarını kutu içine alın; bu kutunun içindeki bir `def` kime ait olur, diye sorun.
no_module:
  title: Burada olmayan bir şeyi import ediyor
  message: |
    {% if module %}`{{ module }}` burada import edilemiyor.{% else %}Bu import çalışmıyor.{% endif %} Yalnız bu dosya denetlenir ve puanlanır; başka bir dosyan okunmaz. Gereken yardımcı fonksiyonları bu dosyaya kopyala.
    Bir kütüphaneyi kastettiysen adını doğru yazdığından emin ol. Görevler için numpy yeter.
  board: Tek bir dosyanın teslim edildiğini, yardımcı fonksiyonların da o dosyada olması gerektiğini gösterin.
twice: "`{{ function }}` iki kez yazılmış ({{ earlier }} ve {{ later }}). Python sonrakini kullanır; denetlenen de o. Yalnızca bir denemeyse onu sil."
