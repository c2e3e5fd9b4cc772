"""Words as sprites, in the pixel font."""

from functools import lru_cache
from unicodedata import combining, normalize

from pypet.art.raster.sprite import Sprite
from pypet.content.font import GLYPH_HEIGHT, GLYPHS


def _plain(words: str) -> str:
    return "".join(c for c in normalize("NFKD", words) if not combining(c)).upper()


def can_letter(words: str) -> bool:
    """Whether the font has every character, accents aside."""
    return all(c in GLYPHS for c in _plain(words))


@lru_cache(maxsize=128)
def lettered(words: str, ink: int, edge: int = 0) -> Sprite:
    """A character that the font lacks is shown as "?"."""
    glyphs = [GLYPHS.get(c, GLYPHS["?"]).split() for c in _plain(words) or " "]
    rows = [".".join(glyph[y] for glyph in glyphs) for y in range(GLYPH_HEIGHT)]
    pixels = "".join(rows).encode().translate(bytes.maketrans(b".#", bytes((0, ink))))
    letters = Sprite(len(rows[0]), GLYPH_HEIGHT, pixels)
    return letters.outlined(edge) if edge else letters


def text_width(words: str) -> int:
    return lettered(words, 1).width
