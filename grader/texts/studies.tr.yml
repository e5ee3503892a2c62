ask: "İnanıyor musun? Alt satırın sonuna evet yaz, ya da hayır ve suçlu satırın harfini."
guess: "tahmin {{ function }}:"
missing: "Çözümdeki tahmine göre `{{ function }}` sızdırıyor. Öğrencilere verilecek hâli şu dosyada olmalı: {{ file }}"
