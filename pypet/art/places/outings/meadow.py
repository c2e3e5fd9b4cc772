"""Buttercup Meadow: rolling hills, a winding path and one old oak."""

from pypet.art.creature.pose import HUG, OUT, POSES, UP, Pose
from pypet.art.places.outings import nature
from pypet.art.places.outings.canvas import SKY, Canvas, Scenery
from pypet.art.places.outings.colours import FAR
from pypet.art.places.outings.nature import fence, foliage, sward, tall_grass, tree, whoosh


def _land(c: Canvas) -> None:
    with c.layer(FAR):
        c.hill("fir1", -10, 50, 26, 42, 66, 52, 104, 40, 140, 50, rim="fir2")
        c.hill("grass2", -4, 52, 50, 56, 92, 49, 140, 56, rim="grass3")
        for x, y in ((56, 54), (62, 53), (112, 50), (118, 52), (123, 52)):
            c.ball("leaf0 leaf1 leaf2", x, y - 1, 7, 6)
        c.box("white", 88, 45, 9, 5)
        c.shape("red", 87, 45, 90, 41, 95, 41, 98, 45)
        c.box(c.pane, 90, 47, 2, 2)
        c.box("bark", 94, 47, 2, 3)
    c.hill("grass1", -4, 64, 60, 63, 108, 56, 150, 62, rim="grass2")
    with c.only("grass1"):
        c.line("sand", 96, 57, 104, 59, 98, 62, 84, 65, width=2)
    tree(c, 117, 63, 17)
    c.hill("grass2", -10, 66, 22, 62, 86, 70, 140, 66, rim="grass3")
    with c.only("grass2", "grass3"):
        c.shape("sand", 80, 68, 88, 68, 92, 73, 110, 80, 127, 84, 127, 95, 112, 92, 92, 80, 82, 73)
    c.speckle("tan", "sand", 40, (80, 68, 48, 28), (2, 1))
    with c.only("grass2"):
        c.oval("grass3", 52, 75, 50, 5)
        c.oval("grass3", 30, 86, 44, 4)
        c.hill("grass1", -4, 88, 50, 94, 130, 93)
    sward(c, (0, 62, 128, 34), 90)
    fence(c, 102, 126, 75)
    tree(c, 20, 70, 54)
    c.line("tan", 35, 49, 35, 63)
    c.line("tan", 41, 47, 41, 63)
    c.box("wine", 34, 63, 9, 2)
    foliage(c, 3, 71, 18, 12, "fir")
    tall_grass(c, 0, 26)
    tall_grass(c, 112, 16)


def snail(c: Canvas) -> None:
    for i in range(7):
        c.box("lit white" if i % 2 else "lit ink", 97 - i, 79 + 2 * i, 3, 2)
    c.stand("flag", 104, 81)
    at = c.pet(POSES["run"]._replace(face="wince"), 52, 88)
    whoosh(c, at.left - 5, 80)
    c.put("drop", at.right + 3, at.scalp + 3)
    c.stand("snail", 85, 89)


def picnic(c: Canvas) -> None:
    with c.thing():
        c.shape("white", 42, 79, 94, 79, 102, 92, 34, 92)
        with c.only("white"):
            for x in range(34, 102, 8):
                c.box("pink", x, 79, 4, 14)
        for y in (81, 87):
            with c.only("pink"):
                c.box("red", 30, y, 76, 3)
            with c.only("white"):
                c.box("pink", 30, y, 76, 3)
    c.pet(Pose("chew", HUG, sit=True), 54, 86)
    c.put("dumpling", 75, 86)
    c.put("strawberry", 72, 94)
    c.put("mouse", 90, 88, flip=True)


def nap(c: Canvas) -> None:
    at = c.pet(Pose("asleep", sit=True, squash=2, lean=2), 56, 87)
    c.stand("rabbit", 78, 87, flip=True)
    c.put("small z", at.right + 3, at.scalp)
    c.put("big z", at.right + 10, at.scalp - 7)


def butterflies(c: Canvas) -> None:
    at = c.pet(Pose("bashful", OUT), 66, 88)
    c.put("butterfly", 67, at.scalp + 1, 44, 80, 88, 72, 84, 52, 52, 50)


def kite(c: Canvas) -> None:
    pose = Pose("surprised", UP, lean=3, step=2, gaze=(2, -1))
    at = c.spot(pose, 58, 80)
    c.line("lit white", at.right + 2, at.hands - 4, 82, 50, 95, 26)
    c.line("lit ink", 94, 36, 100, 43, 108, 44, 114, 51)
    with c.thing():
        c.shape("red", 99, 10, 108, 22, 94, 35, 88, 19)
        c.shape("yellow", 99, 10, 97, 20, 88, 19)
        c.shape("yellow", 97, 21, 108, 22, 94, 35)
        for x, y in ((100, 43), (108, 44), (114, 51)):
            c.box("pink", x - 1, y - 1, 3, 2)
    c.shadow(58, 88, 18)
    c.pet(pose, 58, 80, aloft=True)


def snowman(c: Canvas) -> None:
    c.shadow(83, 87, 26)
    with c.thing():
        c.line("bark", 66, 70, 82, 78, 98, 69)
        c.ball("ice white white", 82, 79, 21, 18)
        c.ball("ice white white", 82, 65, 15, 14)
        c.box("red", 76, 70, 13, 2)
        c.box("red", 85, 72, 3, 5)
        c.dots("ink", 79, 63, 84, 63, 81, 76, 81, 80)
        c.box("orange", 78, 65, 4, 2)
    c.pet(Pose("joy", ("down", "wave"), gaze=(1, 0)), 52, 88)


def rainbow(c: Canvas) -> None:
    with c.only(*SKY):
        nature.rainbow(c, 38, 76, 68)
    with c.layer():
        nature.rainbow(c, 38, 76, 68)
        c.frame.rect(0, 0, 64, 96, 0)
    c.shadow(100, 87, 26)
    with c.thing():
        c.ball("gold yellow white", 100, 73, 17, 9)
        c.ball("ink slate grey", 100, 81, 21, 14)
        c.box("grey", 90, 75, 21, 2)
    c.put("glint", 87, 70, 114, 66, 112, 48)
    c.pet(Pose("starry", UP, gaze=(2, -1)), 68, 88)


def balloon(c: Canvas) -> None:
    c.shadow(78, 88, 22)
    for x in (66, 90):
        c.line("lit bark", x, 38, x, 66)
    with c.thing():
        c.shape("red", 60, 30, 96, 30, 86, 43, 70, 43)
        c.oval("red", 78, 21, 45, 38)
        for paint, width in (("cream", 33), ("red", 21), ("cream", 8)):
            c.oval(paint, 78, 23, width, 42)
        with c.only("red"):
            c.oval("wine", 101, 28, 14, 40)
        c.box("gold", 69, 42, 19, 2)
    c.pet(Pose("joy", ("down", "wave")), 78, 70, aloft=True)
    with c.thing():
        c.box("oak", 66, 68, 25, 9)
        c.dither("wood", 66, 69, 25, 8)
        c.box("tan", 64, 67, 29, 2)
    c.stand("rabbit", 50, 90)


SCENERY = Scenery(_land, (snail, picnic, nap, butterflies, kite, snowman, rainbow, balloon))
