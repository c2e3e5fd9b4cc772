"""Indexed pixels to a PNG file's bytes."""

import struct
import zlib

from pypet.art.frame import WIDTH, Picture


def _chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def encode(
    picture: Picture, width: int = WIDTH, scale: int = 1, transparent: bool = False
) -> bytes:
    """Each pixel becomes a `scale` square. With `transparent`, index 0 is see-through."""
    pixels = picture.pixels
    wide = bytearray(len(pixels) * scale)
    for column in range(scale):
        wide[column::scale] = pixels
    stride = width * scale
    lines = b"".join((b"\0" + wide[i : i + stride]) * scale for i in range(0, len(wide), stride))
    header = struct.pack(">IIBBBBB", stride, len(pixels) // width * scale, 8, 3, 0, 0, 0)
    return b"".join(
        (
            b"\x89PNG\r\n\x1a\n",
            _chunk(b"IHDR", header),
            _chunk(b"PLTE", picture.palette[: 3 * max(pixels) + 3]),
            _chunk(b"tRNS", b"\0") if transparent else b"",
            _chunk(b"IDAT", zlib.compress(lines)),
            _chunk(b"IEND", b""),
        )
    )
