"""Bytes into text."""

import charset_normalizer


def decode(content: bytes, *others: str) -> str | None:
    """As UTF-8 if that is possible, however unlikely the text looks; else as one of `others`."""
    readings = charset_normalizer.from_bytes(content, cp_isolation=["utf_8", *others], threshold=1000)
    reading = min(readings, key=lambda found: "utf_8" not in found.could_be_from_charset, default=None)
    return None if reading is None else str(reading)
