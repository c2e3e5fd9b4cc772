"""Whispering Woods: a clearing between great trunks, with light coming through."""

from pypet.art.creature.pose import CHEEKS, HUG, POSES, UP, Pose
from pypet.art.places.outings.beasts import hoofed
from pypet.art.places.outings.canvas import Canvas, Scenery, scatter
from pypet.art.places.outings.colours import FAR
from pypet.art.places.outings.nature import fir, foliage, sward
from pypet.art.raster.inks import ROOM


def _trunk(c: Canvas, x: int, y: int, width: int) -> None:
    c.shadow(x + width // 2 + 3, y, width * 3, 6)
    with c.layer(edge="ink"):
        c.box("bark", x, 0, width, y - 2)
        c.shape("bark", x - 5, y, x, y - 9, x + width - 1, y - 9, x + width + 4, y)
        c.box("wood", x + 1, 0, width // 4, y - 5)
        c.box("cocoa", x + width * 3 // 4, 0, width // 4, y - 3)
        c.speckle("cocoa", "bark wood", width * 2, (x, 0, width, y), (1, 6))
        c.speckle("grass1", "bark wood cocoa", width * 3, (x - 4, y - 9, width, 10), (2, 2))


def _fern(c: Canvas, x: int, y: int) -> None:
    for dx, dy in ((-10, 6), (-6, 12), (0, 14), (6, 11), (10, 5)):
        c.line("fir0", x, y, x + dx // 2, y - dy * 2 // 3, x + dx, y - dy)
        for step in range(2, 7):
            px, py = x + dx * step // 6, y - dy * step // 6
            c.box("white" if c.winter else f"fir{2 + step % 2}", px - 1, py - 1, 3, 1)


def _land(c: Canvas) -> None:
    with c.layer(FAR):
        for x, height in ((8, 44), (26, 36), (42, 30), (56, 20), (78, 24), (92, 36), (112, 46)):
            fir(c, x, 62, height)
        c.hill("grass1", 0, 58, 64, 61, 130, 57)
        for x in (20, 36, 49, 84, 101):
            c.box("cocoa", x, 0, 3, 62 + x % 3)
            c.box("bark", x, 0, 1, 62 + x % 3)
    for x, y in ((32, 13), (98, 14)):
        foliage(c, x, y, 40, 22, "fir")
    for x, height in ((17, 40), (38, 27), (89, 29), (108, 42)):
        fir(c, x, 66, height)
    c.hill("grass0", 0, 63, 66, 65, 130, 62, rim="grass1")
    c.oval("grass1", 64, 84, 132, 34)
    c.oval("grass2", 66, 84, 88, 20)
    c.speckle("grass1", "grass0 grass2", 150, (0, 64, 128, 32), (3, 1))
    c.shape("tan", 64, 65, 68, 65, 66, 68, 74, 73, 60, 73, 60, 68)
    c.dither("tan", 58, 74, 18, 2)
    foliage(c, 42, 63, 20, 11, "fir")
    foliage(c, 86, 63, 16, 10, "fir")
    _trunk(c, 25, 70, 7)
    _trunk(c, 97, 71, 6)
    if c.weather in ("clear", "windy") and c.part != "night":
        with c.only("grass0", "grass1", "grass2"):
            for x, y, width in ((58, 78, 16), (80, 82, 12), (44, 87, 10), (70, 91, 18)):
                c.oval("grass3", x, y, width, 2)
    sward(c, (0, 68, 128, 28), 30)
    _trunk(c, 1, 84, 14)
    with c.layer(edge="ink", snow=True):
        c.line("bark", 116, 50, 104, 52, 86, 50, width=3)
    _trunk(c, 113, 82, 15)
    c.oval("wood", 8, 46, 9, 13)
    c.oval("ink", 8, 47, 7, 10)
    c.dots("lit yellow", 6, 46, 9, 46)
    for x, y, width, height in ((40, 0, 44, 18), (92, 1, 44, 20), (6, 8, 50, 34), (122, 9, 44, 34)):
        foliage(c, x, y, width, height)
    c.put("mushroom", 110, 88, bank=ROOM)
    _fern(c, 9, 97)
    _fern(c, 122, 98)


def acorns(c: Canvas) -> None:
    c.pet(Pose("curious", ("down", "out"), gaze=(2, 1)), 42, 88)
    c.stand("acorn", 66, 90, 76, 91, 71, 83)
    c.stand("squirrel", 91, 89, flip=True)
    c.put("query", 90, 75)


def owl(c: Canvas) -> None:
    c.put("owl", 92, 51)
    at = c.pet(Pose("wince", gaze=(2, -1), lean=1), 60, 88)
    c.put("drop", at.left - 1, at.scalp + 4)
    for step in range(3):
        c.put("twinkle", 74 + 5 * step, 66 - 6 * step)


def hiding(c: Canvas) -> None:
    c.pet(Pose("wink", CHEEKS), 44, 83)
    foliage(c, 44, 84, 36, 16, "fir")
    c.stand("fox", 86, 88)
    c.put("query", 92, 74)


def ring(c: Canvas) -> None:
    c.stand("mushroom", 50, 77, 78, 77, 37, 83, 91, 83)
    c.pet(Pose("joy", ("up", "out"), lean=-2, step=1), 64, 86)
    c.stand("mushroom", 41, 94, 87, 94, 56, 98, 72, 98)
    c.put("tune", 80, 60, 48, 57)


def leaves(c: Canvas) -> None:
    c.pet(Pose("laugh", UP), 58, 82)
    foliage(c, 60, 86, 46, 15)
    c.stand("hedgehog", 90, 90, flip=True)
    c.put("exclaim", 90, 77)
    for x, y in scatter(12, (36, 50, 48, 14)):
        c.dots("lit orange", x, y, x + 1, y, x + 1, y - 1)
        c.dots("lit red", x + 2, y - 1)


def fireflies(c: Canvas) -> None:
    for x, y in ((66, 44), (72, 48), (65, 54), (74, 58), (84, 62), (92, 68)):
        c.oval("lit lime", x, y, 5, 5)
        c.oval("lit yellow", x, y, 3, 3)
        c.dots("lit white", x, y)
    c.put("firefly", 86, 82, 70, 76)
    c.pet(POSES["stride"], 44, 89)


def stag(c: Canvas) -> None:
    c.shadow(88, 85, 34)
    with c.thing():
        for side in (-1, 1):
            x = 74 + 2 * side
            c.line("yellow", x, 50, x + 5 * side, 43, x + 10 * side, 39, x + 11 * side, 32)
            c.line("yellow", x + 4 * side, 44, x + 2 * side, 37)
            c.line("yellow", x + 7 * side, 41, x + 6 * side, 33)
            c.line("yellow", x + 10 * side, 39, x + 15 * side, 37)
        hoofed(c, 86, 86)
        c.oval("white", 102, 64, 5, 5)
        c.dots("ice", 86, 66, 90, 65, 94, 67, 90, 69)
    c.put("glint", 54, 42, 98, 48, 104, 60)
    c.pet(Pose("starry", HUG, gaze=(2, -1)), 40, 89)


def tea(c: Canvas) -> None:
    c.shadow(92, 85, 38)
    with c.thing():
        c.box("grey", 100, 38, 4, 10)
        c.oval("sand", 92, 73, 27, 26)
        c.box("cream", 81, 60, 19, 25)
        c.oval("bark", 88, 75, 9, 10)
        c.box("bark", 84, 75, 9, 10)
        c.dots("yellow", 91, 79)
        c.oval("orange", 99, 70, 7, 7)
        c.oval("yellow", 99, 70, 5, 5)
        c.oval("tan", 92, 60, 38, 7)
        c.ball("wine red pink", 92, 52, 44, 20)
        for x, y, width in ((78, 53, 6), (94, 47, 7), (104, 53, 6), (90, 56, 5)):
            c.oval("white", x, y, width, 4)
    c.put("small puff", 103, 36, 107, 30)
    c.pet(Pose("glad", ("down", "out"), sit=True), 38, 90)
    with c.thing():
        c.box("bark", 58, 86, 9, 5)
        c.oval("tan", 62, 85, 17, 4)
    c.put("teacup", 62, 86)
    c.stand("mouse", 78, 92, 98, 94, flip=True)


SCENERY = Scenery(_land, (acorns, owl, hiding, ring, leaves, fireflies, stag, tea), sun=(66, 22))
