"""PNG files for the page around the LCD. The drawing is still to come; the interface is settled."""

from pypet.art.frame import Frame
from pypet.art.inks import INK
from pypet.art.png import encode


def sprite_png(name: str) -> bytes:
    return encode(Frame(12, 12, INK["pink"]).picture(), 12)


def portrait_png(
    stage: str, form: str, colour: str, wearing: str = "", silhouette: bool = False
) -> bytes:
    return encode(Frame(48, 48, INK["pink"]).picture(), 48)


def icon_png(size: int, maskable: bool = False) -> bytes:
    return encode(Frame(size, size, INK["pink"]).picture(), size)


def egg_png() -> bytes:
    return encode(Frame(ink=INK["wallpaper"]).picture())
