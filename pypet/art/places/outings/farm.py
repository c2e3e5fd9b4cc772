"""Windmill Farm: a red barn, a windmill and striped fields."""

from pypet.art.creature.pose import CHEEKS, OUT, POSES, UP, Pose
from pypet.art.places.outings.canvas import Canvas, Scenery
from pypet.art.places.outings.colours import FAR
from pypet.art.places.outings.nature import fence, foliage, sward, tall_grass, whoosh


def _windmill(c: Canvas, x: int, y: int) -> None:
    with c.layer(edge="cocoa", snow=True):
        c.shape("cream", x - 4, y - 24, x + 4, y - 24, x + 8, y, x - 8, y)
        c.shape("sand", x + 2, y - 24, x + 4, y - 24, x + 8, y, x + 4, y)
        c.speckle("tan", "cream sand", 12, (x - 8, y - 22, 16, 22), (2, 1))
        c.ball("wine red red", x, y - 26, 13, 9)
        c.box("bark", x - 2, y - 5, 4, 6)
        c.box(c.pane, x - 1, y - 13, 2, 3)
    y -= 25
    with c.layer(edge="bark"):
        for dx, dy in ((1, 1), (-1, 1), (1, -1), (-1, -1)):
            root, tip = (x + 4 * dx, y + 4 * dy), (x + 13 * dx, y + 13 * dy)
            c.shape(
                "white",
                *root,
                *tip,
                tip[0] + 3 * dy,
                tip[1] - 3 * dx,
                root[0] + 2 * dy,
                root[1] - 2 * dx,
            )
            c.line("wood", x, y, *tip)
    c.oval("cocoa", x, y, 3, 3)


def _barn(c: Canvas) -> None:
    c.shadow(28, 70, 58, 7)
    with c.layer(edge="cocoa", snow=True):
        c.shape("red", 3, 69, 3, 46, 10, 34, 23, 28, 36, 34, 43, 46, 43, 69)
        with c.only("red"):
            for x in range(5, 44, 4):
                c.box("wine", x, 28, 1, 42)
            c.line("wine", 3, 48, 10, 36, 22, 30, 35, 36, 42, 48, width=2)
        c.line("slate", 0, 46, 8, 32, 22, 25, 36, 32, 44, 46, width=3)
    c.box("white", 12, 52, 23, 18)
    c.box("wine", 13, 53, 10, 17)
    c.box("cocoa", 24, 53, 10, 17)
    c.line("white", 13, 53, 22, 69)
    c.line("white", 22, 53, 13, 69)
    c.oval("gold", 29, 68, 9, 5)
    c.box("white", 19, 37, 9, 9)
    c.box(c.pane, 20, 38, 7, 7)
    c.box("white", 23, 38, 1, 7)
    c.box("white", 20, 41, 7, 1)
    c.line("ink", 23, 24, 23, 17)
    c.line("gold", 20, 18, 21, 20, 25, 20, 26, 18)


def _land(c: Canvas) -> None:
    with c.layer(FAR):
        c.hill("grass1", 0, 48, 58, 43, 100, 50, 130, 46, rim="fir1")
        c.hill("grass3", 30, 54, 70, 49, 130, 56, rim="fir1")
        for x in (52, 58, 76):
            c.ball("leaf0 leaf1 leaf2", x, 44, 6, 7)
    c.hill("grass2", 40, 62, 104, 50, 150, 56, rim="grass3")
    soil, crop = {
        "winter": ("grass1", "white"),
        "spring": ("wood", "lime"),
        "summer": ("gold", "yellow"),
        "autumn": ("bark", "oak"),
    }[c.season]
    c.hill(soil, 0, 58, 60, 56, 130, 58, rim="fir1")
    with c.only(soil):
        for i in range(-9, 9):
            c.line(crop, 84 + i * 6, 57, 84 + i * 13, 72, width=2)
    _windmill(c, 102, 54)
    c.hill("grass2", 0, 67, 50, 69, 130, 71, rim="grass3")
    fence(c, 48, 128, 73, "white")
    c.shape("grass1" if c.winter else "tan", 14, 70, 34, 70, 60, 78, 24, 84)
    for paint, less in (
        ("grass1" if c.winter else "tan", 0),
        ("grass3" if c.winter else "sand", 7),
    ):
        for x, y, width in ((36, 81, 40), (66, 85, 56), (46, 91, 44), (88, 92, 50)):
            c.oval(paint, x, y, width - 2 * less, 14 - less)
    c.speckle("oak", "tan sand", 60, (10, 70, 100, 26), (2, 1))
    c.speckle("yellow", "tan sand", 16, (10, 70, 100, 26), (3, 1))
    sward(c, (0, 72, 128, 24), 40)
    _barn(c)
    for x, y in ((112, 79), (117, 72)):
        with c.layer(edge="bark", snow=True):
            c.box("gold", x, y, 17, 7)
            c.box("yellow", x, y, 17, 2)
            c.speckle("yellow", "gold", 9, (x, y, 17, 7), (3, 1))
            c.box("rust", x + 4, y, 1, 7)
    foliage(c, 3, 90, 22, 16)
    tall_grass(c, 110, 18)


def chicks(c: Canvas) -> None:
    at = c.pet(Pose("curious", OUT, gaze=(-1, 1)), 62, 90)
    c.put("chick", 62, at.top + 3)
    c.stand("chick", 40, 90, 31, 86, 82, 92)
    c.stand("hen", 98, 88, flip=True)


def sheep(c: Canvas) -> None:
    c.stand("sheep", 72, 84, 92, 92)
    c.put("sheep", 88, 64)
    at = c.pet(Pose("asleep", sit=True, lean=-2), 44, 90)
    c.put("small z", at.right + 2, at.scalp)
    c.put("big z", at.right + 8, at.scalp - 7)


def carrot(c: Canvas) -> None:
    c.oval("cocoa", 82, 90, 20, 5)
    with c.thing():
        for x, y in ((56, 52), (63, 47), (71, 48)):
            c.line("green", 67, 62, x, y, width=3)
            c.line("lime", 67, 61, x, y)
        c.shape("orange", 62, 67, 75, 61, 83, 88, 80, 88)
        c.ball("orange orange yellow", 69, 65, 15, 9)
        for x, y in ((71, 70), (71, 76), (76, 80)):
            c.line("rust", x, y, x + 4, y - 2)
    c.pet(Pose("surprised", OUT, sit=True, lean=-3), 44, 90)
    c.stand("rabbit", 100, 91, flip=True)
    c.put("small heart", 98, 77)


def scarecrow(c: Canvas) -> None:
    c.stand("scarecrow", 86, 88)
    at = c.pet(Pose("blank", OUT), 52, 89)
    c.put("crow", 52, at.top + 3, 94, 75, flip=True)


def puddle(c: Canvas) -> None:
    c.oval("lit cocoa", 68, 89, 64, 11)
    c.oval("lit bark", 67, 88, 58, 8)
    c.box("lit wood", 58, 90, 12, 1)
    c.look = c.look._replace(dirty=True)
    c.pet(POSES["jump"], 54, 84, aloft=True)
    c.put("pig", 84, 90, flip=True)
    for x, y in ((36, 80), (33, 74), (39, 84), (71, 79), (74, 72), (98, 80)):
        c.oval("lit bark", x, y, 3, 3)


def pumpkin(c: Canvas) -> None:
    c.shadow(72, 91, 52)
    with c.thing():
        for x, width in ((57, 18), (85, 18), (64, 16), (78, 16), (71, 14)):
            c.ball("rust orange gold", x, 79, width, 27)
        c.line("pine", 84, 66, 87, 61, 91, 62, width=2)
    c.put("rosette", 83, 84)
    c.pet(POSES["cheer"], 69, 68, aloft=True)


def egg(c: Canvas) -> None:
    c.shadow(84, 90, 36)
    with c.thing():
        c.oval("yellow", 83, 69, 15, 18)
        c.ball("gold yellow white", 84, 75, 23, 26)
    with c.thing():
        c.oval("oak", 84, 87, 33, 8)
        c.speckle("cream", "oak", 16, (68, 83, 32, 8), (3, 1))
    c.put("hen", 84, 62, flip=True)
    c.put("glint", 68, 66, 101, 72, 98, 58)
    c.pet(Pose("starry", CHEEKS, gaze=(2, 0)), 46, 90)


def flying(c: Canvas) -> None:
    for x, y in ((48, 24), (70, 40), (78, 19), (92, 58)):
        c.put("pig", x, y)
        with c.thing():
            c.shape("white", x - 1, y - 8, x - 3, y - 14, x - 9, y - 16, x - 7, y - 10)
            c.line("ice", x - 3, y - 9, x - 6, y - 12)
        whoosh(c, x - 11, y - 5)
    c.pet(Pose("gape", UP, gaze=(1, -2)), 58, 90)
    c.stand("hen", 84, 90, flip=True)
    c.put("exclaim", 82, 76)


SCENERY = Scenery(
    _land,
    (chicks, sheep, carrot, scarecrow, puddle, pumpkin, egg, flying),
    horizon=50,
    sun=(70, 21),
)
