"""Willow Pond: a red bridge and its reflection, under a willow."""

from pypet.art.creature.pose import CHEEKS, OUT, POSES, Pose
from pypet.art.places.outings.beasts import eye
from pypet.art.places.outings.canvas import Canvas, Scenery, scatter
from pypet.art.places.outings.colours import FAR
from pypet.art.places.outings.nature import boulder, foliage, ripple, sward, whoosh
from pypet.art.raster.inks import ROOM


def _bridge(c: Canvas, mirrored: bool) -> None:
    def row(y: int) -> int:
        return 118 - y if mirrored else y

    for x in range(22, 71):
        y = 56 - round(9 * (1 - ((x - 46) / 24) ** 2))
        for paint, dy in (("wine", 2), ("wine", 1), ("red", 0), ("red", -5), ("wine", -4)):
            c.dots("berry" if mirrored else paint, x, row(y + dy))
        if x % 6 == 4:
            c.line("berry" if mirrored else "red", x, row(y - 7), x, row(y))
            c.dots("berry" if mirrored else "gold", x, row(y - 8))


def _willow(c: Canvas) -> None:
    with c.layer(edge="cocoa"):
        c.shape("bark", 110, 70, 115, 58, 112, 16, 119, 16, 122, 56, 127, 70)
        c.line("bark", 113, 42, 104, 32, 98, 20, width=3)
        c.line("wood", 113, 68, 117, 57, 114, 30)
    foliage(c, 110, 13, 58, 32)
    for i, x in enumerate(range(82, 128, 2)):
        top, foot = 14 + i % 3 * 3, 36 + i * 7 % 17 + min(i, 6)
        if i % 6 != 5 and not 110 < x < 122:
            c.line("leaf1" if i % 2 else "leaf0", x + 1, top, x, foot)
            for y in range(top, foot, 3):
                c.box("leaf2" if (y + i) % 4 else "leaf3", x - (y > 30), y, 1, 2)


def _reeds(c: Canvas, left: int, width: int, y: int) -> None:
    for i, (x, high) in enumerate(scatter(width, (left, 8, width, 14))):
        c.line(("fir0", "fir1", "fir2")[i % 3], x, y, x + i % 3 - 1, y - high)
        if i % 3 == 1:
            c.box("bark", x, y - high - 3, 2, 5)
            c.dots("white" if c.winter else "wood", x, y - high - 3)


def _pad(c: Canvas, x: int, y: int, width: int) -> None:
    with c.layer(edge="water0"):
        c.ball("fir1 fir3 fir3", x, y, width, max(3, width // 3))


def _thaw(c: Canvas) -> None:
    """In winter, open water for whatever needs it."""
    if c.winter:
        with c.only("water0", "water1", "water2", "water3", "berry"), c.layer(edge="white"):
            c.oval("blue", 84, 80, 58, 17)
            c.oval("blue", 70, 76, 36, 10)
            c.oval("blue", 100, 75, 26, 10)
            c.speckle("azure", "blue", 12, (54, 70, 60, 18), (4, 1))


def _land(c: Canvas) -> None:
    with c.layer(FAR):
        c.hill("fir1", 0, 40, 40, 36, 90, 44, 130, 40)
        for x, y in ((4, 42), (28, 44), (52, 46), (76, 43), (100, 46), (122, 44)):
            foliage(c, x, y, 30, 22, "fir" if x % 48 == 4 else "leaf")
    c.box("grass1", 0, 53, 128, 43)
    c.box("water1", 0, 57, 128, 39)
    c.box("water2", 26, 53, 42, 5)
    c.box("water0", 0, 58, 128, 3)
    c.dither("water0", 0, 61, 128, 2)
    c.oval("water2", 58, 75, 84, 16)
    c.oval("water0", 112, 70, 50, 14)
    with c.only("water0", "water1", "water2"):
        _bridge(c, True)
    c.speckle("water1", "water2 berry water0", 50, (0, 58, 128, 30), (6, 1))
    c.speckle("water3", "water1 water2", 22, (0, 62, 128, 26), (4, 1))
    with c.layer(edge="grass0", rim="grass3"):
        c.oval("grass2", 2, 58, 50, 11)
        c.oval("grass2", 100, 57, 68, 8)
        c.oval("grass2", 124, 66, 44, 14)
    _bridge(c, False)
    foliage(c, 8, 49, 24, 16, "fir")
    boulder(c, 76, 61, 9, 5)
    _willow(c)
    if not c.winter:
        for x, y, width in ((14, 70, 11), (24, 74, 8), (112, 82, 13), (100, 88, 10), (88, 66, 7)):
            _pad(c, x, y, width)
        if c.season != "autumn":
            c.put("bud", 14, 71, 113, 83, bank=ROOM)
    c.hill("grass0", -4, 80, 40, 83, 96, 95, 130, 94)
    c.hill("grass2", -4, 81, 40, 84, 92, 95, 130, 95, rim="grass3")
    sward(c, (0, 52, 128, 44), 70)
    _reeds(c, 0, 13, 90)
    _reeds(c, 116, 12, 97)


def ducklings(c: Canvas) -> None:
    _thaw(c)
    c.pet(POSES["stride"]._replace(face="smug"), 62, 93)
    c.stand("chick", 42, 92, 32, 91, 22, 90)
    ripple(c, 94, 78, 18)
    c.put("duck", 94, 79, flip=True)


def chorus(c: Canvas) -> None:
    _thaw(c)
    c.pet(POSES["sing"], 38, 91)
    for x, y in ((66, 78), (84, 83), (98, 75)):
        _pad(c, x, y, 19)
        c.put("frog", x, y + 1)
        c.put("tune", x + 5, y - 13)
    c.put("tune", 55, 68)


def regatta(c: Canvas) -> None:
    _thaw(c)
    c.pet(Pose("happy", ("down", "wave"), gaze=(2, 0)), 36, 91)
    for x, y in ((64, 78), (82, 86), (98, 76)):
        ripple(c, x, y - 1, 18)
    c.put("snail", 83, 81)
    c.put("paper boat", 64, 78, 82, 87, 98, 76)


def boot(c: Canvas) -> None:
    _thaw(c)
    at = c.pet(Pose("blank", ("down", "out"), gaze=(2, 0), lean=-1), 40, 91)
    c.line("lit cocoa", at.right + 2, at.hands, 66, 56, 76, 48, 86, 48)
    c.line("lit white", 86, 49, 86, 64)
    ripple(c, 85, 82, 18)
    c.put("boot", 85, 74)
    c.put("drop", 80, 80)


def umbrella(c: Canvas) -> None:
    at = c.pet(Pose("glad", ("down", "out"), gaze=(1, 0)), 38, 91)
    with c.thing():
        c.line("green", at.right + 3, at.hands + 2, 58, 62)
        c.shape("green", 44, 62, 52, 55, 64, 53, 74, 58, 80, 67, 68, 63, 56, 62)
        c.line("lime", 47, 60, 56, 57, 66, 57, 77, 64)
    c.stand("frog", 66, 92)
    c.put("drop", 81, 75)


def skating(c: Canvas) -> None:
    c.line("lit white", 28, 70, 22, 73, 30, 77, 46, 79, 70, 79)
    c.line("lit white", 34, 74, 48, 76, 66, 76)
    at = c.pet(Pose("surprised", OUT, lean=3, step=-1, gaze=(2, 0)), 76, 81)
    whoosh(c, at.left - 6, 70)


def carp(c: Canvas) -> None:
    _thaw(c)
    ripple(c, 88, 79, 30)
    with c.thing():
        c.shape("orange", 93, 54, 107, 60, 101, 63, 98, 71)
        c.shape("orange", 76, 38, 88, 33, 92, 44)
        c.shape("gold", 84, 39, 94, 46, 98, 58, 93, 58, 82, 51)
        c.ball("gold yellow butter3", 78, 45, 29, 16)
        for x, y in ((79, 42), (84, 44), (79, 47), (89, 46), (84, 49), (92, 51)):
            c.dots("orange", x, y - 1, x + 1, y, x, y + 1)
        c.shape("orange", 74, 50, 79, 51, 79, 57)
        c.line("rust", 64, 47, 67, 48, 66, 53)
        eye(c, 69, 42)
    c.put("drop", 80, 72, 92, 74, 106, 76, 86, 66)
    c.put("glint", 60, 38, 98, 38, 70, 64)
    c.pet(Pose("starry", CHEEKS, gaze=(2, -1)), 36, 91)


def king(c: Canvas) -> None:
    _thaw(c)
    c.oval("water3", 86, 82, 58, 11)
    _pad(c, 86, 80, 48)
    with c.thing():
        for x in (70, 102):
            c.ball("pine green lime", x, 75, 13, 13)
        c.ball("pine green lime", 86, 67, 35, 27)
        c.oval("butter3", 86, 74, 20, 12)
        for x in (76, 96):
            c.ball("green green lime", x, 54, 11, 11)
            c.oval("white", x, 54, 7, 7)
            c.box("ink", x - 2, 54, 4, 2)
            c.box("pink", x - 2, 63, 4, 2)
            c.box("lime", x - 3, 79, 7, 2)
        c.line("ink", 79, 62, 82, 64, 90, 64, 93, 62)
    c.put("crown", 86, 54)
    c.put("glint", 66, 48, 104, 46)
    c.pet(Pose("surprised", gaze=(2, -1), lean=-2), 36, 91)


SCENERY = Scenery(
    _land,
    (ducklings, chorus, regatta, boot, umbrella, skating, carp, king),
    horizon=46,
    sun=(26, 10),
    water=(0x27687A, 0x3D8F9C, 0x68B8B8, 0xC4EEE2),
    freezes=True,
)
