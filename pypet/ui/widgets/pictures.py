"""Pixel icons and portraits as images."""

from base64 import b64encode
from functools import lru_cache

from pypet.art.pictures.icon import portrait_png, sprite_png, thumbnail_png
from pypet.art.raster.sprite import has_sprite
from pypet.content.callers import CALLERS
from pypet.content.furniture import PIECES
from pypet.ui.widgets.tree import Node, el


def _url(png: bytes) -> str:
    return "data:image/png;base64," + b64encode(png).decode()


@lru_cache(maxsize=256)
def icon(name: str, alt: str = "") -> Node:
    """A name with no sprite, as an imported save may hold, gets a sparkle."""
    if name in PIECES or name in CALLERS:
        return el("img.icon", src=_url(thumbnail_png(name)), alt=alt)
    return el("img.icon", src=_url(sprite_png(name if has_sprite(name) else "sparkle")), alt=alt)


@lru_cache(maxsize=64)
def portrait(stage: str, form: str, colour: str, wearing: str = "") -> Node:
    return el("img.portrait", src=_url(portrait_png(stage, form, colour, wearing)), alt="")


@lru_cache(maxsize=128)
def thumbnail(name: str) -> Node:
    """A piece of furniture, or a caller."""
    return el("img.thumbnail", src=_url(thumbnail_png(name)), alt="")


def photo(png: bytes, alt: str = "") -> Node:
    """A picture of the LCD's shape, as wide as there is room for."""
    return el("img.photo", src=_url(png), alt=alt)


def qr_code(link: str, label: str) -> Node:
    """Drawn by `site/qr/element.js`."""
    return el("qr-code", text=link, role="img", aria_label=label)
