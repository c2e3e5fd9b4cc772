"""Glimmer Grotto: crystals and a pool, with the day outside seen through the cave's mouth."""

from pypet.art.creature.pose import CHEEKS, OUT, UP, Pose
from pypet.art.places.outings import beasts
from pypet.art.places.outings.canvas import Canvas, Scenery, scatter
from pypet.art.places.outings.colours import FAR
from pypet.art.places.outings.nature import fir, tree, whoosh

_ICY, _ROSY, _MINTY = "blue azure white", "violet pink white", "moss lime white"


def _crystal(c: Canvas, x: int, y: int, high: int, lean: int, tones: str) -> None:
    shade, body, light = (f"lit {tone}" for tone in tones.split())
    half, tip, neck = 2 + high // 12, x + lean, y - high + 4
    with c.layer(edge="lit twilight"):
        c.shape(shade, x - half, y, tip - half, neck, tip, y - high, tip + half, neck, x + half, y)
        c.shape(body, x - half, y, tip - half, neck, tip, y - high, x, y)
        c.line(light, tip, y - high + 1, tip - 1, neck, (x + tip) // 2 - 1, y - high // 2)


def _cluster(c: Canvas, x: int, y: int, high: int, tones: str) -> None:
    with c.only("rock1"):
        c.oval("rock2", x, y - high // 3, high * 3 // 2, high * 3 // 2)
    with c.only("rock0"):
        c.oval("rock1", x, y - high // 3, high * 2, high * 2)
    _crystal(c, x, y, high, 1, tones)
    _crystal(c, x - 4, y + 1, high * 2 // 3, -high // 4, tones)
    _crystal(c, x + 4, y + 1, high // 2, high // 4, tones)


def _land(c: Canvas) -> None:
    with c.layer(FAR):
        c.hill("fir1", 30, 44, 52, 38, 80, 46, 110, 40)
    c.hill("grass2", 30, 50, 60, 49, 86, 46, 110, 50, rim="grass3")
    tree(c, 84, 48, 20)
    fir(c, 46, 51, 15)


def _walls(c: Canvas) -> None:
    with c.layer(edge="rock3"):
        c.shape(
            "rock1",
            0,
            0,
            60,
            0,
            58,
            6,
            48,
            10,
            40,
            20,
            38,
            32,
            34,
            42,
            40,
            53,
            60,
            55,
            60,
            95,
            0,
            95,
        )
        c.shape(
            "rock1",
            127,
            0,
            60,
            0,
            60,
            5,
            78,
            6,
            90,
            13,
            94,
            26,
            101,
            38,
            96,
            52,
            78,
            54,
            60,
            55,
            60,
            95,
            127,
            95,
        )
        for x, y, long in ((52, 7, 10), (60, 4, 7), (73, 5, 12), (84, 9, 7)):
            c.shape("rock1", x - 2, y, x + 2, y, x, y + long)
    with c.only("rock1"):
        c.shape("rock0", 0, 0, 44, 0, 32, 12, 27, 28, 22, 42, 28, 58, 0, 66)
        c.shape("rock0", 127, 0, 92, 0, 102, 12, 106, 26, 112, 40, 106, 58, 127, 66)
    c.speckle("rock2", "rock1", 70, (0, 0, 128, 64), (3, 1))
    c.speckle("rock1", "rock0", 90, (0, 0, 128, 64), (4, 1))
    for i, x in enumerate((42, 45, 49, 88, 91, 94)):
        top = 8 + abs(x - 67) // 4
        for y in range(top, top + 10 + i * 5 % 9, 2):
            c.box(
                "ice" if c.winter else f"leaf{1 + y // 2 % 3}", x + y // 2 % 2, y, 2 - c.winter, 2
            )
    c.hill("rock2", 0, 68, 30, 64, 96, 64, 130, 68, rim="rock3")
    with c.layer(edge="rock0"):
        c.oval("lit blue", 68, 68, 66, 11)
        c.oval("lit azure", 68, 67, 40, 6)
    for x, y in ((46, 68), (60, 70), (78, 69), (88, 67)):
        c.box("lit ice", x, y, 5, 1)
    c.box("lit azure", 64, 55, 7, 11)
    for x, y in ((64, 55), (66, 58), (68, 55), (70, 59)):
        c.box("lit ice", x, y, 1, 6)
    c.oval("lit white", 67, 66, 13, 3)
    with c.only("rock2"):
        c.hill("rock1", 0, 78, 30, 92, 96, 93, 130, 78)
        c.oval("rock3", 66, 83, 56, 7)
    c.speckle("rock1", "rock2", 60, (0, 66, 128, 30), (3, 1))
    c.speckle("rock2", "rock3 rock1", 60, (0, 74, 128, 22), (3, 1))
    _cluster(c, 24, 66, 16, _ROSY)
    _cluster(c, 108, 66, 18, _ICY)
    _cluster(c, 8, 88, 32, _ICY)
    _cluster(c, 120, 90, 26, _ROSY)
    _crystal(c, 20, 93, 9, 2, _MINTY)
    with c.layer(edge="midnight"):
        for x, long in ((3, 30), (12, 18), (21, 24), (30, 10), (104, 12), (114, 26), (124, 19)):
            c.shape("rock1", x - 5, 0, x + 5, 0, x + 2, long // 2, x, long, x - 2, long // 2)
            c.shape("rock2", x - 5, 0, x - 1, 0, x, long, x - 2, long // 2)
    for i, (x, y) in enumerate(scatter(22, (0, 14, 128, 44))):
        if not 32 < x < 102:
            c.dots("lit lime" if i % 2 else "lit azure", x, y)
    c.put("small glint", 14, 56, 114, 46)


def bats(c: Canvas) -> None:
    c.put("roosting bat", 52, 30, 73, 30, 21, 37, 114, 39)
    c.pet(Pose("curious", ("down", "wave"), lean=4, gaze=(1, -2)), 58, 89)


def chimes(c: Canvas) -> None:
    for i, tones in enumerate((_ROSY, "rust yellow white", _MINTY, _ICY)):
        _crystal(c, 72 + 9 * i, 90, 11 + 4 * i, 0, tones)
    at = c.pet(Pose("sing", ("down", "out"), gaze=(1, 0)), 46, 90)
    c.put("spoon", at.right + 7, at.hands + 1)
    c.put("tune", 74, 74, 82, 62, 94, 58)


def mole(c: Canvas) -> None:
    c.oval("rock3", 84, 87, 28, 8)
    c.put("mole", 84, 89)
    c.put("query", 92, 75)
    c.pet(Pose("happy", ("out", "down"), gaze=(2, 1)), 54, 89)


def painting(c: Canvas) -> None:
    with c.layer(edge="lit cocoa"):
        c.shape("lit tan", 72, 88, 70, 62, 76, 52, 98, 50, 106, 60, 106, 88)
        c.shape("lit sand", 74, 85, 72, 62, 77, 54, 97, 52, 102, 61, 102, 85)
    c.oval("lit rust", 87, 72, 17, 15)
    c.oval("lit sand", 87, 72, 13, 11)
    c.line("lit rust", 82, 66, 81, 61, 85, 65, 89, 65, 93, 61, 92, 66)
    c.line("lit rust", 79, 72, 76, 68)
    c.line("lit rust", 95, 72, 98, 68)
    c.line("lit rust", 85, 74, 87, 75, 89, 74)
    for x in (84, 89):
        c.box("lit cocoa", x, 70, 2, 2)
        c.box("lit rust", x, 79, 2, 4)
    c.oval("lit red", 98, 58, 4, 4)
    c.pet(Pose("surprised", CHEEKS, gaze=(2, -1)), 44, 90)
    c.stand("tiny lantern", 65, 92)


def cart(c: Canvas) -> None:
    for x in range(0, 128, 7):
        c.box("lit bark", x, 92, 4, 3)
    c.box("lit silver", 0, 91, 128, 1)
    c.pet(Pose("laugh", UP, lean=-3), 68, 79, aloft=True)
    with c.thing():
        c.shape("grey", 52, 77, 84, 77, 81, 86, 55, 86)
        c.box("silver", 51, 76, 35, 2)
        c.dither("slate", 55, 80, 27, 1)
        for x in (59, 77):
            c.oval("slate", x, 87, 7, 7)
            c.dots("yellow", x, 87)
    whoosh(c, 47, 78)
    c.put("twinkle", 52, 91, 46, 89)


def drips(c: Canvas) -> None:
    c.pet(Pose("glad", OUT), 62, 88)
    c.stand("teacup", 36, 90, 86, 88, 100, 93)
    c.put("drop", 35, 76, 35, 56, 85, 70, 85, 38, 99, 78, 99, 56)


def treasure(c: Canvas) -> None:
    with c.only("rock0", "rock1", "rock2", "rock3"):
        for x in range(-96, 240, 30):
            c.shape("lit gold", 84, 76, x - 3, 0, x + 3, 0)
        c.oval("lit gold", 84, 86, 64, 14)
    with c.thing():
        c.oval("bark", 84, 62, 31, 10)
        c.box("bark", 69, 62, 31, 14)
        c.box("wine", 72, 62, 25, 12)
        c.ball("gold yellow white", 84, 75, 29, 13)
        c.box("wood", 68, 77, 33, 12)
        c.box("bark", 68, 82, 33, 1)
        for x in (71, 95):
            c.box("yellow", x, 77, 3, 12)
        c.box("yellow", 82, 77, 5, 6)
        c.dots("ink", 84, 79, 84, 80)
    c.put("crown", 84, 73)
    c.put("coin", 104, 94)
    c.put("goblet", 64, 93)
    c.put("glint", 66, 60, 104, 66, 90, 54)
    c.pet(Pose("starry", UP, gaze=(2, 0)), 42, 90)


def dragon(c: Canvas) -> None:
    c.shadow(86, 87, 70, 7)
    beasts.dragon(c, 90, 87, "pine green lime", asleep=True)
    c.put("small z", 62, 66)
    c.put("big z", 58, 57, 64, 46)
    c.pet(Pose("surprised", CHEEKS, step=1, squash=-2, gaze=(2, 0), lean=-1), 34, 92)


SCENERY = Scenery(
    _land,
    (bats, chimes, mole, painting, cart, drips, treasure, dragon),
    horizon=46,
    sun=(56, 22),
    rock=(0x2B2650, 0x463C78, 0x66579C, 0x9484C4),
    shelter=_walls,
)
