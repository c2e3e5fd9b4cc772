"""Pictures to a PNG file's bytes."""

import struct
import zlib
from collections.abc import Sequence

from pypet.art.raster.frame import HEIGHT, WIDTH, Picture


def _chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def _file(planes: Sequence[bytearray], width: int, scale: int, extra: bytes) -> bytes:
    """One plane is indexed colour; three are red, green and blue."""
    step = scale * len(planes)
    wide = bytearray(len(planes[0]) * step)
    for offset in range(step):
        wide[offset::step] = planes[offset % len(planes)]
    stride = width * step
    lines = b"".join((b"\0" + wide[i : i + stride]) * scale for i in range(0, len(wide), stride))
    size = (width * scale, len(planes[0]) // width * scale)
    header = struct.pack(">IIBBBBB", *size, 8, 3 if len(planes) == 1 else 2, 0, 0, 0)
    body = _chunk(b"IHDR", header) + extra + _chunk(b"IDAT", zlib.compress(lines))
    return b"\x89PNG\r\n\x1a\n" + body + _chunk(b"IEND", b"")


def encode(
    picture: Picture, width: int = WIDTH, scale: int = 1, transparent: bool = False
) -> bytes:
    """Each pixel becomes a `scale` square. With `transparent`, index 0 is see-through."""
    colours = _chunk(b"PLTE", picture.palette[: 3 * max(picture.pixels) + 3])
    clear = _chunk(b"tRNS", b"\0") if transparent else b""
    return _file([picture.pixels], width, scale, colours + clear)


def encode_grid(pictures: Sequence[Picture], columns: int, scale: int = 1) -> bytes:
    """Whole LCDs side by side, each in its own palette."""
    rows = -(-len(pictures) // columns)
    width, planes = columns * (WIDTH + 1) - 1, []
    for channel in range(3):
        plane = bytearray(width * (rows * (HEIGHT + 1) - 1))
        for i, (pixels, palette) in enumerate(pictures):
            levels = pixels.translate(palette[channel::3])
            corner = i // columns * (HEIGHT + 1) * width + i % columns * (WIDTH + 1)
            for y in range(HEIGHT):
                at = corner + y * width
                plane[at : at + WIDTH] = levels[y * WIDTH : (y + 1) * WIDTH]
        planes.append(plane)
    return _file(planes, width, scale, b"")
