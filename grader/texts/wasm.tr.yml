no_deno: |
  Bunun için Deno gerekiyor, ama kurulu değil. Beş Kat'ı çalıştıran Python'a ({{ python }}) şu komutla kurun:
    python -m pip install "deno>=2.9,<3"
no_deno_wheel: >-
  Bunun için Deno gerekiyor, ama bu Python türü ({{ platform }}) için Deno paketi yok. Windows kullanıyorsanız Python'un
  "64-bit" sürümünü kurun (ARM işlemcili Windows 11'de de çalışır), sonra Beş Kat'ı onunla kurun.
cache_on_a_share: >-
  {{ folder }} bir ağ sürücüsünde; Deno oradan güvenle çalışamaz. BESKAT_CACHE ortam değişkenine bu bilgisayardaki bir
  klasörün yolunu yazın.
not_fetched: |
  Beş Kat'ın, Python'u WebAssembly olarak çalıştıran dosyaları bir kez indirmesi gerekiyor, ama indiremedi:
  {{ why }}
  İnternet bağlantısını denetleyip yeniden deneyin.
  Burada internet yoksa, interneti olan bir bilgisayarda `beskat runtime --save runtime.zip` komutunu çalıştırın,
  dosyayı buraya getirin ve `beskat runtime --load runtime.zip` yazın.
wrong_hash: "{{ file }}, Beş Kat'ın bu sürümünün beklediği dosya değil; bu yüzden kullanılmadı. Yeniden indirin."
deno_failed: |
  Deno bir hatayla durdu:
  {{ why }}
not_saved_runtime: "{{ file }} bozuk ya da Beş Kat'ın bu sürümündeki `beskat runtime --save` ile yazılmamış."
