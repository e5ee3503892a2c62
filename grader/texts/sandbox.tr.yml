unknown: "BESKAT_SANDBOX değeri `{{ chosen }}`. `kernel`, `wasm` ya da `hooks` olabilir; boş bırakırsanız bu bilgisayardaki en güvenlisi seçilir."
no_kernel: "BESKAT_SANDBOX değeri `kernel`; bunun için Landlock ve libseccomp bulunan bir Linux gerekir. WebAssembly korumalı alanını kullanmak için değişkeni kaldırın."
hooks: "BESKAT_SANDBOX değeri `hooks`; bu, korumayı aşmaya kararlı bir öğrenciyi durdurmaz. Yalnızca okuduğunuz ödevler için kullanın."
first_time: "Korumalı alan kuruluyor. Bu bir kez yapılır; yaklaşık 12 MB indirilebilir."
unavailable: |
  Hiçbir ödev puanlanmadı, çünkü öğrencilerin kodunu dosyalarınızdan uzak tutan korumalı alan başlatılamadı.

  {{ why }}

  {% if means != "hooks" %}Okuduğunuz ve güvendiğiniz ödevler için BESKAT_SANDBOX=hooks ayarıyla daha zayıf bir koruma da seçebilirsiniz.{% endif %}
no_process: "Puanlamayı yapan işlem, başlar başlamaz kapandı."
lacked: >-
  Bu ödev {{ libraries | listed }} kullanıyor; korumalı alanda ise yalnızca numpy ile standart kütüphanenin çoğu var.
  Dosyayı okuyun; sonra elle puanlayın ya da kütüphaneyi kurup BESKAT_SANDBOX=hooks ayarıyla yeniden çalıştırın.
full_disk: "Geçici dosyaların tutulduğu disk dolu. Yer açıp yeniden çalıştırın."
saved: "{{ file }} yazıldı. Öteki bilgisayarda şunu çalıştırın: beskat runtime --load {{ file.name }}"
ready: "Korumalı alan hazır ({{ means }})."
