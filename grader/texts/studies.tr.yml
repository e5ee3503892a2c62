ask: "İnanıyor musun? Alt satıra evet ya da hayır yaz; hayırsa suçlu satırın harfini ekle."
guess: "tahmin {{ function }}:"
missing: "Çözümdeki tahmine göre `{{ function }}` sızdırıyor. Öğrencilere verilecek hâli şu dosyada olmalı: {{ file }}"
