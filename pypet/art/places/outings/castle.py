"""Ivy Castle: towers, a gate and a broken wall above a lawn."""

from math import cos, pi, sin

from pypet.art.creature.pose import CHEEKS, HUG, UP, Pose
from pypet.art.places.outings import beasts
from pypet.art.places.outings.beasts import eye, hoofed
from pypet.art.places.outings.canvas import Canvas, Scenery, scatter
from pypet.art.places.outings.colours import FAR
from pypet.art.places.outings.nature import (
    boulder,
    foliage,
    sward,
    tree,
)
from pypet.art.raster.inks import GLOW


def _masonry(c: Canvas, x: int, y: int, width: int, height: int) -> None:
    c.box("rock2", x, y, width, height)
    with c.only("rock2"):
        for row in range(y + 3, y + height, 4):
            for column in range(x - row // 4 % 2 * 3, x + width, 7):
                if (column * 3 + row) % 5:
                    c.line("rock1", column, row, column + 4, row, column + 4, row - 1)
                else:
                    c.box("rock3", column, row - 2, 5, 2)


def _battlements(c: Canvas, x: int, y: int, width: int) -> None:
    c.box("rock3", x, y, width, 3)
    c.box("rock1", x, y + 3, width, 1)
    for dx in range(0, width - 2, 5):
        c.box("rock3", x + dx, y - 3, 3, 3)


def _tower(c: Canvas, x: int, top: int, width: int, roof: str) -> None:
    middle = x + width // 2
    with c.layer(edge="rock0", snow=True):
        _masonry(c, x, top, width, 70 - top)
        c.box("rock3", x, top, 2, 70 - top)
        c.box("rock1", x + width - 3, top, 3, 70 - top)
        if roof:
            c.shape("denim", x - 2, top, middle, top - width, x + width + 1, top)
            c.shape(roof, x - 2, top - 1, middle, top - width, middle + 1, top - 1)
            c.box("rock0", x, top + 1, width, 1)
        else:
            _battlements(c, x - 1, top, width + 2)
    for y in range(top + 7, 54, 15):
        c.oval("rock0", middle, y + 3, 5, 9)
        c.oval(c.pane, middle, y + 3, 3, 7)
    if roof:
        tip = top - width
        c.line("ink", middle, tip, middle, tip - 6)
        c.shape("red", middle + 1, tip - 6, middle + 7, tip - 4, middle + 1, tip - 3)


def _ivy(c: Canvas, x: int, height: int) -> None:
    ramp = "leaf" if c.season == "autumn" else "fir"
    for i, (dx, rise) in enumerate(scatter(height * 3, (-6, 0, 13, height), x)):
        left, y = x + dx * (height - rise + 6) // height + rise // 7 % 2 * 2, 68 - rise
        c.box(f"{ramp}0", left, y + 1, 2, 2)
        c.box("white" if c.winter and i % 3 == 0 else f"{ramp}{1 + i % 3}", left, y, 2, 2)


def _land(c: Canvas) -> None:
    with c.layer(FAR):
        c.hill("plum", 0, 48, 14, 44, 70, 56, 116, 42, 140, 50)
        c.hill("fir1", 0, 56, 100, 58, 130, 53)
    with c.layer(FAR):
        _tower(c, 52, 22, 13, "blue")
    with c.layer(edge="rock0", snow=True):
        _masonry(c, 24, 42, 58, 28)
        _battlements(c, 26, 40, 56)
        for x, top in ((94, 48), (101, 54), (108, 61)):
            _masonry(c, x, top, 7, 70 - top)
    c.oval("rock3", 54, 56, 21, 20)
    c.box("rock3", 44, 56, 21, 14)
    c.oval("cocoa", 54, 57, 17, 18)
    c.box("cocoa", 46, 57, 17, 13)
    with c.only("cocoa"):
        for x in (47, 50, 53):
            c.box("wood", x, 50, 2, 20)
    for x in (36, 68):
        c.shape("wine", x, 45, x + 4, 45, x + 4, 57, x + 2, 55, x, 57)
        c.box("yellow", x + 1, 48, 3, 3)
    _tower(c, 13, 26, 17, "blue")
    _tower(c, 78, 27, 16, "")
    for x, height in ((15, 34), (32, 16), (89, 36), (99, 14)):
        _ivy(c, x, height)
    c.hill("grass2", 0, 70, 54, 69, 130, 71, rim="grass1")
    with c.only("grass2"):
        for y in (73, 80, 89):
            c.box("grass1", 0, y, 128, (y - 64) // 7)
    for x, y, width in ((54, 72, 15), (53, 76, 15), (56, 81, 17), (53, 87, 19), (56, 94, 22)):
        with c.layer(edge="grass0"):
            c.oval("rock3", x, y, width, 2 + (y - 70) // 8)
    sward(c, (0, 71, 128, 25), 36)
    tree(c, 120, 74, 30)
    foliage(c, 4, 68, 20, 14, "fir")
    boulder(c, 106, 76, 7, 5)
    foliage(c, 4, 93, 26, 16, "fir")
    foliage(c, 125, 94, 24, 14, "fir")


def knight(c: Canvas) -> None:
    at = c.pet(Pose("smug", HUG, sit=True, lean=2), 52, 90)
    with c.thing():
        c.box("silver", 72, 78, 15, 12)
        c.box("grey", 83, 78, 4, 12)
        c.box("wine", 71, 76, 17, 3)
    c.put("mouse", 80, 77, flip=True)
    c.put("crest star", 78, 68)
    c.put("spoon", at.right + 6, at.scalp + 9, flip=True)
    c.stand("little shield", 97, 91)


def story(c: Canvas) -> None:
    c.pet(Pose("happy", HUG, sit=True, gaze=(1, 1)), 54, 88)
    c.put("book", 64, 94)
    c.stand("books", 86, 91)
    c.put("owl", 86, 81)


def key(c: Canvas) -> None:
    c.pet(Pose("glad", ("down", "out"), gaze=(2, -1)), 54, 90)
    c.stand("crow", 89, 90, flip=True)
    c.put("key", 77, 87)
    c.put("glint", 77, 76)


def sword(c: Canvas) -> None:
    c.shadow(80, 90, 32)
    c.put("sword", 76, 82)
    with c.thing():
        c.ball("slate grey silver", 80, 85, 27, 12)
    c.put("glint", 87, 70)
    c.pet(Pose("wince", ("out", "up"), lean=-3, step=-1), 58, 89)


def ghost(c: Canvas) -> None:
    with c.thing():
        c.oval("white", 88, 62, 19, 19)
        c.box("white", 79, 62, 19, 13)
        for x in (81, 88, 95):
            c.oval("ice", x, 75, 6, 6)
        c.oval("white", 77, 67, 5, 4)
        eye(c, 82, 61)
        eye(c, 89, 61)
        c.dots("pink", 80, 65, 81, 65, 92, 65, 93, 65)
        c.box("ink", 86, 66, 2, 2)
    c.put("twinkle", 102, 56, 76, 52)
    c.shadow(52, 89, 18)
    c.pet(Pose("surprised", UP, squash=-2, step=2), 52, 79, aloft=True)


def roses(c: Canvas) -> None:
    arch = [
        (round(72 - 23 * cos(i * pi / 12)), round(72 - 22 * sin(i * pi / 12))) for i in range(13)
    ]
    arch += [(x, y) for x in (49, 95) for y in (78, 83, 88)]
    with c.thing():
        for x, y in arch:
            c.ball("pine green lime", x, y, 9, 8)
    for x, y in arch[::2]:
        c.put("rose", x, y + 3)
    c.pet(Pose("love", CHEEKS, sit=True), 72, 90)


def dragon(c: Canvas) -> None:
    c.shadow(98, 90, 50, 7)
    beasts.dragon(c, 95, 90, "wine red pink")
    pose = Pose("joy", ("down", "out"), gaze=(2, -1))
    at = c.spot(pose, 32, 91)
    with c.layer(GLOW, "red"):
        c.shape("orange", 68, 61, 60, 58, 56, 61, 52, 60, 55, 65, 53, 68, 61, 67)
        c.shape("yellow", 67, 61, 60, 61, 57, 65, 61, 65)
    c.line("lit tan", at.right + 2, at.hands, 54, 70)
    with c.thing():
        c.box("white", 52, 67, 5, 5)
        c.box("tan", 55, 67, 2, 5)
    c.pet(pose, 32, 91)


def unicorn(c: Canvas) -> None:
    c.shadow(90, 89, 34)
    with c.thing():
        for i, paint in enumerate(("pink", "yellow", "azure", "violet")):
            c.line(
                paint, 102, 69 + i, 108 - i, 68 + i, 112 - 2 * i, 76, 113 - 2 * i, 84 - i, width=2
            )
        hoofed(c, 88, 90)
        for i, paint in enumerate(("pink", "yellow", "lime", "azure", "violet")):
            c.oval(paint, 80 + 3 * i // 2, 55 + 3 * i, 6, 5)
        c.shape("yellow", 73, 54, 70, 43, 76, 54)
        c.dots("gold", 72, 49, 73, 52, 74, 52)
        c.line("green", 65, 63, 63, 67)
    c.put("glint", 62, 44, 100, 58, 86, 46)
    c.pet(Pose("starry", CHEEKS, gaze=(2, -1)), 42, 90)


SCENERY = Scenery(_land, (knight, story, key, sword, ghost, roses, dragon, unicorn), sun=(110, 14))
