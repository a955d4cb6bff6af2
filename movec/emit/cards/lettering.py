"""Get text ready for a narrow column, without changing what it reads."""

import re
import unicodedata
from functools import lru_cache

BREAK = "\u200b"
"""Where the template may end a line. It prints nothing for it."""

_NARROW, _BROAD = frozenset(" !'(),-./:;I[]fijlrt|"), frozenset("%&@MWmw")
_LONGEST_WORD = 10
# Lines break freely beside these, so they end a word. Small kana and ー are left out: no line starts with them.
FREE = "\u3400-\u9fffあいうえおか-ぢつ-もやゆよ-ろわ-んアイウエオカ-ヂツ-モヤユヨ-ロワ-ヴ"
# Typst cannot break inside a word, nor between spaced punctuation such as `! ! !`.
_UNBREAKABLE = re.compile(rf"(?:[^\w\s]+ +){{6,}}|[^ {FREE}]{{{_LONGEST_WORD},}}")
_ZERO_WIDTH = ("Mn", "Me", "Cf")


@lru_cache(maxsize=4096)
def ems(text: str) -> float:
    """About how wide it prints, erring on the wide side."""
    return sum(
        1 if character > "\u052f" or character in _BROAD else 0.4 if character in _NARROW else 0.62
        for character in text
    )


def shortened(text: str, most: float) -> str:
    if ems(text) <= most:
        return text
    kept = text[: int(most / 0.4)]
    while ems(kept) > most - 1:
        kept = kept[:-1]
    return kept + "…"


def breakable(text: str) -> str:
    """Let a word that is wider than a column, such as an address, break anywhere."""
    return _UNBREAKABLE.sub(_loosen, text)


def _loosen(word: re.Match[str]) -> str:
    if ems(word[0]) <= _LONGEST_WORD:
        return word[0]
    return "".join(one if unicodedata.category(one) in _ZERO_WIDTH else BREAK + one for one in word[0])


def is_invisible(character: str) -> bool:
    is_selector = "VARIATION SELECTOR" in unicodedata.name(character, "")
    return is_selector or character in "\n\t" or unicodedata.category(character) == "Cf"
