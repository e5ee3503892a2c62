"""Beş Kat: learn cross-validation by coding it."""
