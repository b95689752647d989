"""What search sees of a text: its telling words, folded, and their character n-grams."""

import re

from bot.tutor.index.fillers import FILLERS
from bot.tutor.naming import fold

_WORD = re.compile(r"[^\W_]+")
# An apostrophe starts a Turkish suffix (PCA'yı) or an English contraction (it's, doesn't).
_ENDING = re.compile(r"(?<=\w)['’]\w+")
_SIZES = (2, 3, 4)
_STEM_SIZES = (3, 4, 5, 6)


def words_of(text: str) -> list[str]:
    return _WORD.findall(fold(_ENDING.sub("", text)))


def telling_words(text: str) -> list[str]:
    words = words_of(text)
    if words[-1:] == ["mean"] and {"do", "does"} & set(words):  # "what does ... mean" is no average
        del words[-1]
    return [word for word in words if word not in FILLERS]


def grams_of(word: str) -> list[str]:
    """Its beginnings count too: in both languages, that is where the stem is."""
    padded = f" {word} "
    inner = (padded[at : at + size] for size in _SIZES for at in range(len(padded) - size + 1))
    stems = (f"^{word[:size]}" for size in _STEM_SIZES if size <= len(word))
    return sorted({*inner, *stems})
