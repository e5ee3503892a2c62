"""One folder per workshop: its checks, public tables, texts and pictures."""
