ask: "İnanıyor musun? Alt satırın sonuna evet ya da hayır yaz; hayırsa suçlu kod satırının harfini ekle."
guess: "tahmin {{ function }}:"
missing: "Çözümdeki tahmine göre `{{ function }}` sızdırıyor. Öğrencilere verilecek hâli şu dosyada olmalı: {{ file }}"
