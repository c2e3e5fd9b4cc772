"""The big creatures that turn up in more than one place. Each faces left."""

from pypet.art.places.outings.canvas import Canvas


def eye(c: Canvas, x: int, y: int) -> None:
    c.box("ink", x, y, 2, 3)
    c.dots("white", x, y)


def whale(c: Canvas, x: int, y: int, coat: str) -> None:
    """Centred on its body. `coat` is one of the pets' colours."""
    shade, body, light = (f"{coat}{tone}" for tone in (1, 2, 3))
    dark = {"sky": "blue", "lilac": "violet"}[coat]
    with c.thing():
        c.shape(dark, x + 14, y - 6, x + 28, y - 3, x + 33, y - 12, x + 36, y - 11, x + 34, y + 3,
                x + 14, y + 11)  # fmt: skip
        c.oval(dark, x + 29, y - 15, 11, 6)
        c.oval(dark, x + 39, y - 15, 11, 6)
        c.ball(f"{dark} {shade} {body}", x, y, 52, 27)
        with c.only(shade, dark):
            c.oval(light, x - 9, y + 11, 46, 14)
        with c.only(light):
            for dx in range(-22, 12, 4):
                c.line(body, x + dx, y + 6, x + dx + 4, y + 13)
        c.shape(dark, x + 1, y + 4, x + 8, y + 3, x + 13, y + 14, x + 5, y + 11)
        c.line("ink", x - 25, y + 3, x - 20, y + 5, x - 14, y + 4, x - 12, y + 2)
        eye(c, x - 9, y - 2)
        c.box("pink", x - 7, y + 2, 4, 2)
        c.dots(light, x + 10, y - 7, x + 14, y - 4, x + 16, y - 7, x + 19, y - 2)


def hoofed(c: Canvas, x: int, y: int) -> None:
    """A white body for a stag or a unicorn, standing on `y`. Its brow is at (x - 13, y - 35)."""
    for dx, paint in ((-5, "silver"), (7, "silver"), (-9, "white"), (11, "white")):
        c.box(paint, x + dx, y - 14, 3, 12)
        c.box("gold", x + dx, y - 2, 3, 2)
    c.ball("silver white white", x + 2, y - 17, 27, 13)
    c.shape("white", x - 11, y - 17, x - 14, y - 30, x - 8, y - 32, x - 2, y - 20)
    c.oval("white", x - 13, y - 31, 12, 10)
    c.oval("white", x - 19, y - 29, 9, 6)
    c.shape("white", x - 9, y - 34, x - 5, y - 38, x - 6, y - 33)
    c.line("silver", x - 18, y - 26, x - 11, y - 26)
    c.dots("pink", x - 7, y - 35, x - 12, y - 29, x - 13, y - 29)
    c.dots("slate", x - 22, y - 30)
    eye(c, x - 15, y - 33)


def dragon(c: Canvas, x: int, y: int, tones: str, asleep: bool = False) -> None:
    """Sitting or lying on `y`. Awake, its mouth is at (x - 27, y - 29)."""
    shade, body, _ = tones.split()
    hx, hy = (x - 20, y - 8) if asleep else (x - 11, y - 33)
    with c.thing():
        c.line(shade, x + 12, y - 5, x + 23, y - 5, x + 27, y - 12, width=4)
        c.shape("gold", x + 25, y - 12, x + 30, y - 19, x + 33, y - 11)
        for dx, dy in ((-4, 23), (3, 24), (10, 21), (15, 15)):
            c.shape("gold", x + dx - 2, y - dy + 2, x + dx + 2, y - dy - 4, x + dx + 3, y - dy + 4)
        c.ball(tones, x, y - 12, 36, 24)
        c.speckle(shade, body, 18, (x - 12, y - 22, 26, 18), (2, 1))
        if not asleep:
            c.line(body, x - 13, y - 32, x - 12, y - 18, width=9)
            c.oval("butter2", x - 11, y - 13, 11, 21)
            for dy in range(6, 22, 3):
                c.box("butter1", x - 14, y - dy, 7, 1)
        c.ball(tones, x + 7, y - 3, 13, 6)
    with c.thing():
        lift = 0 if asleep else 12
        c.shape("orange", x - 1, y - 16, x + 6, y - 26 - lift, x + 22, y - 17 - lift, x + 14,
                y - 15 - lift // 2, x + 10, y - 11)  # fmt: skip
        c.line("rust", x + 10, y - 12, x + 6, y - 26 - lift, x + 14, y - 15 - lift // 2)
    with c.thing():
        for dx in (-1, 5):
            c.shape("cream", hx + dx - 2, hy - 6, hx + dx + 3, hy - 13, hx + dx + 2, hy - 5)
        c.ball(tones, hx, hy, 19, 15)
        c.ball(tones, hx - 9, hy + 3, 15, 9)
        c.dots("ink", hx - 13, hy + 1, hx - 10, hy + 1)
        c.line("ink", hx - 12, hy + 5, hx - 4, hy + 5, hx - 3, hy + 4)
        c.box("pink", hx + 2, hy + 2, 3, 2)
        if asleep:
            c.line("ink", hx - 2, hy - 2, hx - 1, hy - 1, hx + 1, hy - 1, hx + 2, hy - 2)
        else:
            eye(c, hx - 1, hy - 3)
