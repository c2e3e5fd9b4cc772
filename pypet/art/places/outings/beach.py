"""Periwinkle Bay: beach huts, surf, and a lighthouse on its headland."""

from pypet.art.creature.pose import HUG, OUT, UP, Pose
from pypet.art.places.outings import beasts
from pypet.art.places.outings.beasts import eye
from pypet.art.places.outings.canvas import Canvas, Scenery
from pypet.art.places.outings.colours import FAR
from pypet.art.places.outings.nature import boulder, ripple, sward, tall_grass, whoosh


def _hut(c: Canvas, x: int, y: int, paint: str) -> None:
    c.shadow(x + 10, y, 22, 4)
    with c.layer(edge="cocoa", snow=True):
        c.shape("white", x, y - 1, x, y - 15, x + 7, y - 21, x + 14, y - 15, x + 14, y - 1)
        with c.only("white"):
            for dx in range(0, 15, 4):
                c.box(paint, x + dx, y - 22, 2, 22)
        c.line("slate", x - 2, y - 15, x + 6, y - 23, x + 15, y - 15, width=2)
        c.box("cocoa", x + 4, y - 12, 7, 12)
        c.box("oak", x + 5, y - 11, 5, 11)
        c.box(c.pane, x + 6, y - 10, 3, 3)


def _lighthouse(c: Canvas) -> None:
    if c.part in ("evening", "night") or c.weather == "foggy":
        for reach in range(4, 44):
            c.dither("lit yellow", 110 - reach, 15 - reach // 7, 1, 1 + reach // 7 * 2)
    with c.layer(edge="rock0"):
        c.shape("rock1", 88, 54, 94, 49, 97, 41, 127, 38, 127, 56, 104, 56)
        c.shape("rock2", 92, 53, 98, 42, 110, 41, 106, 48, 101, 47, 99, 54)
        c.speckle("rock0", "rock1", 16, (96, 42, 32, 14), (3, 1))
        c.speckle("rock3", "rock2", 12, (92, 42, 20, 12), (2, 1))
        c.oval("grass1", 116, 40, 40, 7)
        c.oval("grass2", 114, 39, 34, 4)
    with c.layer(edge="slate"):
        c.shape("white", 108, 19, 114, 19, 116, 39, 106, 39)
        with c.only("white"):
            c.box("silver", 113, 19, 4, 21)
        for y in (22, 31):
            with c.only("white"):
                c.box("red", 104, y, 14, 4)
            with c.only("silver"):
                c.box("wine", 104, y, 14, 4)
        c.box("slate", 106, 18, 11, 1)
        c.box("lit yellow", 109, 13, 5, 5)
        c.shape("red", 108, 12, 111, 9, 114, 12)
        c.box("cocoa", 110, 36, 2, 4)


def _land(c: Canvas) -> None:
    with c.layer(FAR):
        c.hill("fir1", 0, 40, 10, 38, 36, 46)
    for paint, y in (("water0", 45), ("water1", 51), ("water2", 62)):
        c.box(paint, 0, y, 128, 40)
        c.dither(paint, 0, y - 2 * (y > 45), 128, 2)
    c.speckle("water1", "water0", 24, (0, 45, 128, 6), (4, 1))
    c.speckle("water2", "water1", 30, (0, 51, 128, 10), (5, 1))
    c.speckle("water3", "water1 water2", 26, (0, 52, 128, 22), (4, 1))
    c.shape("white", 56, 45, 56, 37, 61, 45)
    c.shape("pink", 54, 45, 54, 40, 51, 45)
    c.box("wine", 51, 46, 11, 2)
    c.oval("water3", 108, 56, 48, 4)
    _lighthouse(c)
    c.hill("white", 0, 59, 30, 62, 52, 68, 70, 68, 96, 74, 112, 73, 130, 77)
    c.speckle("water3", "white", 70, (0, 58, 128, 22), (2, 1))
    c.hill("tan", 0, 61, 28, 64, 52, 71, 68, 70, 96, 77, 114, 76, 130, 79)
    c.hill("sand", 0, 62, 26, 65, 54, 74, 98, 80, 130, 83)
    c.oval("wallpaper", 44, 88, 96, 14)
    c.speckle("tan", "sand wallpaper", 70, (0, 66, 128, 30))
    c.speckle("sand", "wallpaper", 30, (0, 78, 100, 18), (4, 1))
    _hut(c, 20, 68, "blue")
    _hut(c, 1, 72, "red")
    with c.layer(edge="grass0", rim="grass3"):
        c.oval("grass2", 2, 95, 54, 20)
        c.oval("grass2", 126, 98, 30, 12)
    sward(c, (0, 86, 30, 10), 10)
    tall_grass(c, 0, 16, 88)
    boulder(c, 120, 86, 13, 8)
    boulder(c, 111, 87, 6, 4)
    if c.season == "summer":
        c.line("bark", 14, 86, 11, 72)
        with c.layer(edge="cocoa"):
            c.shape("yellow", 0, 77, 3, 71, 10, 68, 18, 69, 24, 73)
            c.shape("orange", 8, 75, 10, 68, 15, 74)


def sandcastle(c: Canvas) -> None:
    c.shadow(82, 90, 38)
    c.put("flag", 85, 70)
    with c.thing():
        c.box("oak", 68, 80, 28, 10)
        for x, top in ((66, 75), (78, 68), (90, 75)):
            c.box("tan", x, top, 8, 90 - top)
            c.box("sand", x, top, 3, 90 - top)
            c.box("bark", x + 3, top + 3, 2, 3)
            for dx in (0, 3, 6):
                c.box("sand", x + dx, top - 2, 2, 2)
    c.put("crab", 82, 94)
    c.pet(Pose("joy", OUT), 46, 90)
    c.put("tin spade", 104, 94)


def crabs(c: Canvas) -> None:
    c.pet(Pose("wink", UP, squash=2, lean=2, step=1), 66, 90)
    c.stand("crab", 40, 90, 92, 91, 106, 95)


def gull(c: Canvas) -> None:
    c.pet(Pose("gape", ("down", "up"), gaze=(2, -1)), 54, 90)
    c.put("cookie", 88, 60)
    c.put("gull", 80, 53)
    whoosh(c, 69, 50)
    c.put("crumb", 78, 66, 73, 71, 83, 69)


def bottle(c: Canvas) -> None:
    ripple(c, 84, 75, 18)
    c.put("bottle", 84, 76)
    c.put("glint", 93, 66)
    c.pet(Pose("happy", ("down", "wave"), gaze=(2, 0)), 56, 88)


def floating(c: Canvas) -> None:
    ripple(c, 72, 65, 42)
    with c.thing():
        c.oval("red", 72, 60, 35, 10)
    c.pet(Pose("smug", OUT, sit=True), 72, 61, aloft=True)
    with c.thing():
        c.oval("red", 72, 62, 35, 7)
        with c.only("red"):
            for x in (59, 70, 81):
                c.box("white", x, 58, 5, 9)


def surfing(c: Canvas) -> None:
    with c.layer(edge="water0"):
        c.shape("water1", 38, 64, 42, 44, 50, 32, 62, 30, 56, 40, 60, 54, 78, 62, 100, 68, 60, 67)
        c.line("water2", 46, 60, 48, 44, 53, 37, width=2)
        c.line("water2", 54, 48, 58, 60, 72, 64)
        for x, y in (
            (46, 36),
            (51, 31),
            (58, 28),
            (65, 30),
            (68, 34),
            (42, 64),
            (52, 67),
            (94, 68),
        ):
            c.ball("ice white white", x, y, 9, 6)
    with c.thing():
        c.oval("yellow", 80, 64, 33, 5)
        c.box("red", 67, 64, 27, 1)
    c.pet(Pose("surprised", OUT, lean=2, gaze=(2, 0)), 80, 64, aloft=True)


def whale(c: Canvas) -> None:
    with c.layer():
        beasts.whale(c, 72, 51, "sky")
        c.frame.rect(0, 61, 128, 10, 0)
    c.oval("lit white", 75, 61, 62, 3)
    with c.layer(edge="lit blue"):
        c.box("lit ice", 63, 24, 3, 13)
        for x, y in ((58, 23), (64, 20), (70, 23)):
            c.oval("lit white", x, y, 9, 6)
    c.put("drop", 51, 32, 77, 32)
    c.pet(Pose("joy", UP, gaze=(1, -1)), 46, 92)


def octopus(c: Canvas) -> None:
    c.shadow(86, 88, 48)
    with c.thing():
        for side in (-1, 1):
            for reach, y, tip in ((19, 72, 60), (22, 82, 75), (14, 86, 84), (5, 87, 87)):
                x = 85 + reach * side
                c.line("violet", 85 + 4 * side, 76, x - 3 * side, y, x, y - 2, x, tip, width=3)
                c.dots("pink", x - 3 * side + 1, y + 2, x + 1, tip + 1)
        c.ball("plum violet lilac2", 86, 67, 27, 25)
        for x in (80, 90):
            eye(c, x, 67)
        c.box("pink", 76, 71, 3, 2)
        c.box("pink", 93, 71, 3, 2)
        c.line("ink", 83, 72, 85, 73, 86, 73, 88, 72)
    c.put("shell", 67, 54)
    c.put("starfish", 79, 42)
    c.put("ball", 94, 44)
    c.put("conch", 105, 57)
    c.pet(Pose("starry", HUG, sit=True, gaze=(2, -1)), 42, 91)


SCENERY = Scenery(
    _land,
    (sandcastle, crabs, gull, bottle, floating, surfing, whale, octopus),
    horizon=46,
    sun=(26, 10),
    water=(0x2468B0, 0x2F9AC8, 0x5CD0CE, 0xC8F4EE),
)
