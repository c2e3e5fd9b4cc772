"""Bunting Market: a cobbled square with a clock tower, gabled houses and two stalls."""

from pypet.art.creature.pose import HUG, OUT, POSES, Pose
from pypet.art.places.outings.beasts import eye
from pypet.art.places.outings.canvas import Canvas, Scenery, scatter
from pypet.art.places.outings.colours import FAR
from pypet.art.places.outings.nature import foliage
from pypet.content.landscapes import GROWTH

_FLAGS = ("red", "yellow", "blue", "white", "green")


def _window(c: Canvas, x: int, y: int) -> None:
    c.box("white", x - 1, y - 1, 6, 8)
    c.box(c.pane, x, y, 4, 6)
    c.box("white", x, y + 2, 4, 1)
    c.box("bark", x - 1, y + 7, 6, 1)
    c.box("white" if c.winter else "leaf2", x - 1, y + 6, 6, 1)


def _house(c: Canvas, x: int, eaves: int, width: int, wall: str, roof: str) -> None:
    middle, right, peak = x + width // 2, x + width - 1, eaves - width // 2
    with c.layer(edge="cocoa", snow=True):
        c.box("rust", right - 5, peak + 1, 3, 9)
        c.shape(wall, x, 66, x, eaves, middle, peak, right, eaves, right, 66)
        c.line("bark", x, eaves + 1, right, eaves + 1)
        c.line("bark", x, eaves + 15, right, eaves + 15)
        c.line(roof, x - 2, eaves, middle - 1, peak - 2, right, eaves, width=3)
    c.shade(right - 1, eaves + 3, 2, 64 - eaves)
    c.shade(x, eaves + 16, width - 2, 1)
    c.oval("white", middle, eaves - 3, 5, 5)
    c.oval(c.pane, middle, eaves - 3, 3, 3)
    for dx in (4, width - 9):
        _window(c, x + dx, eaves + 5)
    c.oval("cocoa", middle, 59, 7, 7)
    c.box("cocoa", middle - 3, 59, 7, 8)
    c.box(roof, middle - 2, 58, 5, 9)


def _stall(c: Canvas, x: int, paint: str, goods: str) -> None:
    c.shadow(x + 15, 78, 38, 6)
    c.shade(x, 57, 28, 12)
    with c.layer(edge="cocoa"):
        for dx in (0, 27):
            c.box("oak", x + dx, 56, 1, 22)
        c.box("wood", x, 70, 28, 8)
        c.box("tan", x - 1, 70, 30, 1)
        c.box("bark", x, 74, 28, 1)
        for i, tones in enumerate(goods.split(",")):
            for dx, y in ((3, 68), (7, 68), (5, 65)):
                c.ball(tones, x + 1 + 8 * i + dx, y, 4, 4)
    with c.layer(edge="cocoa", snow=True):
        for i in range(8):
            stripe, top, foot = "white" if i % 2 else paint, x + 2 + 3 * i, x - 2 + 4 * i
            c.shape(stripe, top, 49, top + 2, 49, foot + 3, 55, foot, 55)
            c.oval(stripe, foot + 2, 57, 4, 4)
    c.shade(x - 2, 56, 32, 3)


def _land(c: Canvas) -> None:
    with c.layer(FAR):
        for x, y in ((44, 44), (68, 44)):
            c.box("tan", x, y, 16, 22)
            c.box(c.pane, x + 6, y + 8, 3, 4)
            c.shape("wine", x - 1, y, x + 3, y - 6, x + 16, y - 6, x + 16, y)
    with c.layer(edge="rock0", snow=True):
        c.box("rock3", 57, 23, 15, 43)
        c.box("rock2", 69, 23, 3, 43)
        c.speckle("rock2", "rock3", 22, (57, 23, 14, 43), (3, 1))
        c.shape("moss", 55, 23, 64, 7, 73, 23)
        c.shape("sage", 56, 22, 64, 7, 63, 22)
        c.box("rock1", 56, 38, 17, 1)
    c.line("gold", 64, 3, 64, 6)
    c.oval("bark", 64, 30, 11, 11)
    c.oval("lit cream", 64, 30, 9, 9)
    dx, dy = {"morning": (-2, 0), "afternoon": (2, 0), "evening": (-1, 2), "night": (-2, -1)}[
        c.part
    ]
    c.line("ink", 64, 27, 64, 30, 64 + dx, 30 + dy)
    c.oval("rock0", 64, 56, 9, 10)
    c.box("rock0", 60, 56, 9, 10)
    _house(c, 24, 33, 24, "pink", "plum")
    _house(c, -1, 24, 25, "cream", "rust")
    _house(c, 81, 31, 23, "azure", "denim")
    _house(c, 104, 22, 26, "yellow", "wine")
    c.box("rock1", 0, 66, 128, 30)
    for row, y in enumerate((67, 69, 72, 75, 79, 83, 88, 93)):
        wide, high = 4 + row * 3 // 4, 1 + (row + 1) // 2
        for i, x in enumerate(range(-(row % 2) * wide // 2, 128, wide + 1)):
            c.oval(
                "rock3" if (i * 7 + row * 3) % 5 == 0 else "rock2",
                x + wide // 2,
                y + high // 2,
                wide,
                high,
            )
    if c.winter:
        for x, y, width in ((10, 90, 60), (116, 88, 56), (46, 70, 26)):
            c.oval("grass2", x, y, width, 9)
            c.oval("white", x, y - 1, width - 6, 6)
    for petal in GROWTH[c.season].petals:
        c.speckle(petal, "rock1", 26, (0, 68, 128, 28), (2, 1))
    for x in range(128):
        y = 46 - round(7 * ((x % 64 - 32) / 32) ** 2)
        c.dots("ink", x, y)
        if x % 6 == 2:
            c.shape(_FLAGS[x // 6 % 5], x - 1, y + 1, x + 2, y + 1, x, y + 4)
    _stall(c, 1, "red", "wine red pink,pine green lime,rust orange yellow")
    _stall(c, 99, "pine", "bark oak sand,gold yellow white,plum violet pink")
    for x in (4, 124):
        with c.layer(edge="cocoa"):
            c.box("rust", x - 5, 90, 11, 6)
        foliage(c, x, 85, 17, 13)


def apples(c: Canvas) -> None:
    at = c.pet(Pose("curious", OUT, gaze=(0, -2), step=1), 58, 90)
    for i, dx in enumerate((0, 2, -1)):
        c.put("apple", 58 + dx, at.top + 4 - 8 * i)
    c.stand("hedgehog", 84, 90, flip=True)


def cat(c: Canvas) -> None:
    at = c.pet(Pose("blank", ("down", "out"), gaze=(2, 0)), 46, 90)
    c.put("button", at.right + 7, at.hands + 2)
    with c.thing():
        c.box("oak", 74, 81, 26, 10)
        c.box("bark", 74, 84, 26, 1)
        c.box("bark", 74, 88, 26, 1)
    c.put("fish", 80, 82)
    c.put("cat", 94, 82, flip=True)


def busking(c: Canvas) -> None:
    c.pet(POSES["sing"], 56, 88)
    c.put("tune", 38, 66, 74, 64, 80, 56)
    c.put("coin", 74, 89, 80, 87)
    c.hang("top hat", 77, 85)
    c.stand("mouse", 96, 92, flip=True)
    c.stand("sparrow", 30, 92)


def balloons(c: Canvas) -> None:
    pose = Pose("surprised", ("out", "up"), step=2, gaze=(0, 1))
    at = c.spot(pose, 58, 72)
    bunch = (
        (62, 20, "wine red pink"),
        (84, 22, "denim blue ice"),
        (73, 13, "pine green lime"),
        (74, 28, "gold yellow white"),
    )
    for x, y, _ in bunch:
        c.line("lit white", at.right + 2, at.hands - 4, x, y)
    for x, y, tones in bunch:
        with c.thing():
            c.ball(tones, x, y, 12, 15)
    c.shadow(58, 89, 18)
    c.pet(pose, 58, 72, aloft=True)


def flowers(c: Canvas) -> None:
    c.pet(Pose("love", HUG), 64, 88)
    c.stand("roses", 42, 88, 86, 88)
    c.stand("flower", 31, 94, 52, 97, 76, 97, 97, 94)
    c.put("bee", 84, 66, flip=True)


def cocoa(c: Canvas) -> None:
    c.pet(Pose("chew", HUG, sit=True), 50, 90)
    c.shadow(78, 91, 24)
    with c.thing():
        c.oval("wine", 87, 83, 9, 9)
        c.box("red", 69, 76, 17, 15)
        c.box("white", 69, 83, 17, 2)
        c.oval("cocoa", 77, 76, 17, 5)
        c.ball("sand cream white", 75, 74, 9, 5)
    c.put("robin", 85, 77, flip=True)
    c.put("small puff", 73, 68, 76, 61)


def parade(c: Canvas) -> None:
    humps = ((120, 62), (112, 57), (104, 57), (97, 63), (89, 66), (81, 62))
    for x, y in humps[::2]:
        c.line("lit cocoa", x, y, x, 84)
        c.stand("mouse", x + 2, 90, flip=True)
    for i, (x, y) in enumerate(humps):
        with c.thing():
            c.shape("lime", x - 3, y - 5, x + 1, y - 11, x + 3, y - 5)
            c.ball("gold yellow white" if i % 2 else "wine red pink", x, y, 13, 14)
    with c.thing():
        for dx in (0, 6):
            c.line("yellow", 69 + dx, 48, 72 + dx, 40, 75 + dx, 39, width=2)
        c.ball("wine red pink", 71, 55, 21, 18)
        c.ball("wine red pink", 60, 56, 16, 9)
        c.box("wine", 55, 63, 14, 3)
        c.dither("white", 55, 61, 12, 2)
        c.oval("white", 69, 52, 7, 7)
        eye(c, 67, 51)
        c.line("yellow", 54, 55, 49, 53, 47, 56)
    for i, (x, y) in enumerate(scatter(40, (4, 6, 120, 44))):
        c.box(f"lit {_FLAGS[i % 5]}", x, y, 2, 1 + i % 2)
    c.pet(POSES["stride"]._replace(face="joy"), 36, 91, flip=True)


def cake(c: Canvas) -> None:
    c.shadow(82, 91, 52)
    with c.thing():
        c.oval("silver", 82, 89, 49, 5)
        for width, y, paint in (
            (41, 77, "bark"),
            (33, 66, "pink"),
            (25, 55, "yellow"),
            (17, 45, "pink"),
        ):
            left = 82 - width // 2
            c.box(paint, left, y, width, 12)
            c.box("berry", left, y + 7, width, 1)
            c.box("white", left, y, width, 2)
            for x in range(left + 2, left + width, 4):
                c.oval("white", x, y + 2, 3, 4 + x % 3)
                c.dots("red", x, y + 9)
    c.put("strawberry", 82, 46)
    c.put("glint", 64, 46, 102, 56)
    at = c.pet(Pose("starry", ("down", "out"), gaze=(2, -2)), 38, 91)
    c.put("spoon", at.right + 6, at.hands + 1)


SCENERY = Scenery(
    _land,
    (apples, cat, busking, balloons, flowers, cocoa, parade, cake),
    horizon=48,
    sun=(82, 7),
    rock=(0x66505A, 0xA38A84, 0xC4AC9C, 0xE4D2BA),
)
