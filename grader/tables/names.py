"""Compares titles and names however they were typed."""

import unicodedata

# "IŞIL" lowers to "ışıl" in Turkish and "WEIGHT" to "weight" in English, so the four i's must count as one letter.
_ONE_I = str.maketrans("İIı", "iii", "\u00ad\u200b\u200e\u200f\ufeff")


def fold(text: str) -> str:
    """The same for any letter case, spacing and Unicode form. Other Turkish letters stay distinct: Gül is not Gul."""
    lowered = unicodedata.normalize("NFKC", text).translate(_ONE_I).casefold()
    return " ".join(lowered.replace("i\u0307", "i").split())  # other programs lower İ to i and a second dot


def plain(text: str) -> str:
    """`fold`, without accents too: for text typed on a keyboard that has no Turkish letters."""
    if text.isascii():  # the quick way, for tables thousands of columns wide
        return " ".join(text.lower().split())
    return "".join(letter for letter in unicodedata.normalize("NFD", fold(text)) if not unicodedata.combining(letter))
