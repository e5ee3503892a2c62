"""Compares titles and names however they were typed."""

import re
import unicodedata
from functools import lru_cache

# "IŞIL" lowers to "ışıl" in Turkish and "WEIGHT" to "weight" in English, so the four i's must count as one letter.
_ONE_I = str.maketrans("İIı", "iii", "\u00ad\u200b\u200e\u200f\ufeff")
ALPHABET = {letter: 1000 + place for place, letter in enumerate("abcçdefgğhıijklmnoöpqrsştuüvwxyz")}


def normalise(text: str) -> str:
    """The same for any letter case, spacing and Unicode form. Other Turkish letters stay distinct: Gül is not Gul."""
    lowered = unicodedata.normalize("NFKC", text).translate(_ONE_I).casefold()
    return " ".join(lowered.replace("i\u0307", "i").split())  # other programs lower İ to i and a second dot


@lru_cache(maxsize=10_000)
def plain(text: str) -> str:
    """`normalise`, without accents too: for text typed on a keyboard that has no Turkish letters."""
    if text.isascii():  # the quick way, for tables thousands of columns wide
        return " ".join(text.lower().split())
    letters = unicodedata.normalize("NFD", normalise(text))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def turkish_lower(text: str) -> str:
    return unicodedata.normalize("NFKC", text).replace("I", "ı").replace("İ", "i").lower().replace("i\u0307", "i")


def alphabetical(name: str) -> tuple[list[int], str]:
    """Turkish order, with numbers by their value."""
    lowered = re.sub(r"\d+", lambda digits: digits[0].zfill(12), turkish_lower(name))
    return [ALPHABET.get(letter, ord(letter)) for letter in lowered], name


@lru_cache(maxsize=10_000)
def spelling(name: str) -> str:
    """The same for `Ayşe Işık` and `AYŞE_IŞIK`, and different for Ilgın and İlgin."""
    return " ".join(re.findall(r"[^\W_]+", turkish_lower(name))) or name
