"""Mount Marmalade: an orange peak under snow, a cable car and a high ledge."""

from pypet.art.creature.pose import CHEEKS, UP, Pose
from pypet.art.places.outings.beasts import eye
from pypet.art.places.outings.canvas import Canvas, Scenery, scatter
from pypet.art.places.outings.colours import FAR
from pypet.art.places.outings.nature import boulder, fir, sward, whoosh
from pypet.art.places.outings.sky import cloud


def _peak(c: Canvas, x: int, y: int, half: int) -> None:
    foot = 76
    snowline = y + (34 if c.winter else 15)
    with c.layer(edge="slate"):
        c.shape(
            "rock2",
            x,
            y,
            x + half // 3,
            y + 15,
            x + half // 2,
            y + 19,
            x + half,
            foot,
            x - half,
            foot,
            x - half // 2,
            y + 24,
            x - half // 3,
            y + 19,
            x - half // 6,
            y + 7,
        )
        with c.only("rock2"):
            c.shape(
                "rock1",
                x,
                y,
                x - 2,
                y + 12,
                x + 4,
                y + 20,
                x - 1,
                y + 31,
                x + 9,
                foot,
                x + half,
                foot,
                x + half,
                y,
            )
            for dx, dy in ((-12, 22), (-20, 36), (-6, 34)):
                c.shape("rock3", x + dx, y + dy, x + dx - 9, y + dy + 13, x + dx - 4, y + dy + 10)
        with c.only("rock1"):
            for dx, dy in ((11, 22), (19, 33), (8, 36)):
                c.shape("rock0", x + dx, y + dy, x + dx + 9, y + dy + 15, x + dx + 3, y + dy + 11)
        jagged = [
            n for i in range(-8, 9) for n in (x + 4 * i, snowline + (0, 6, 2, 8)[i % 4] - abs(i))
        ]
        for paint, over in (("white", ("rock2", "rock3")), ("silver", ("rock0", "rock1"))):
            with c.only(*over):
                c.shape(paint, x - 32, y, *jagged, x + 32, y)


def _land(c: Canvas) -> None:
    with c.layer(FAR):
        _peak(c, 10, 24, 38)
        _peak(c, 108, 20, 44)
    _peak(c, 56, 6, 52)
    for x, y, width in ((14, 58, 32), (104, 58, 36), (60, 65, 28)):
        cloud(c, x, y, width)
    with c.layer(FAR):
        c.hill("fir1", 0, 62, 60, 72, 130, 62)
        for x, y in scatter(34, (0, 70, 128, 5)):
            fir(c, x, y - abs(x - 62) // 8, 9)
    c.line("slate", 76, 32, 96, 38, 127, 43)
    with c.layer(edge="rock0"):
        c.shape("rock1", 0, 76, 100, 78, 112, 83, 108, 90, 111, 95, 0, 95)
        c.speckle("rock0", "rock1", 20, (90, 82, 24, 14), (1, 4))
        c.shape("grass2", 0, 70, 20, 71, 44, 76, 90, 76, 104, 78, 111, 82, 102, 85, 96, 95, 0, 95)
    with c.only("grass2"):
        c.oval("grass3", 62, 80, 60, 4)
        c.oval("grass1", 10, 94, 80, 14)
    sward(c, (0, 72, 110, 24), 40)
    c.shadow(24, 76, 30)
    with c.layer(edge="cocoa", snow=True):
        c.box("grey", 28, 55, 3, 7)
        c.shape("wood", 14, 75, 14, 65, 23, 59, 32, 65, 32, 75)
        with c.only("wood"):
            for y in range(62, 76, 3):
                c.box("bark", 14, y, 19, 1)
        c.line("wine", 11, 65, 22, 57, 34, 65, width=2)
        c.box("cocoa", 17, 69, 4, 7)
        c.box(c.pane, 25, 68, 4, 4)
    fir(c, 5, 82, 42)
    fir(c, 122, 100, 36)
    boulder(c, 14, 93, 15, 9)
    boulder(c, 24, 95, 8, 5)


def goat(c: Canvas) -> None:
    c.shadow(86, 88, 34)
    with c.layer(edge="rock0", snow=True):
        c.shape("rock1", 72, 87, 78, 76, 80, 66, 92, 65, 98, 78, 100, 87)
        c.shape("rock2", 72, 87, 78, 76, 80, 66, 88, 66, 85, 78, 87, 87)
        c.speckle("rock3", "rock2", 12, (74, 66, 14, 20), (2, 1))
    c.put("goat", 86, 66, flip=True)
    at = c.pet(Pose("wince", UP, lean=3, step=1, gaze=(2, -1)), 58, 88)
    c.put("drop", at.left - 2, at.scalp + 3)


def echo(c: Canvas) -> None:
    c.pet(Pose("gape", CHEEKS, gaze=(2, -1), lean=1), 52, 89)
    with c.thing():
        for x, y, half in ((69, 73, 2), (75, 71, 4), (82, 69, 6)):
            c.line(
                "white", x, y - half - 2, x + 2, y - half, x + 2, y + half, x, y + half + 2, width=2
            )
    with c.layer(edge="lit denim"):
        for x, y, half in ((74, 36, 1), (67, 40, 3), (59, 45, 5)):
            c.line(
                "lit ice",
                x,
                y - half - 2,
                x - 2,
                y - half,
                x - 2,
                y + half,
                x,
                y + half + 2,
                width=2,
            )
    c.stand("goat", 98, 86, flip=True)


def cairn(c: Canvas) -> None:
    c.shadow(82, 88, 24)
    for x, y, width in ((82, 85, 21), (83, 78, 17), (81, 72, 13), (83, 66, 11), (81, 61, 6)):
        with c.thing():
            c.ball("grey silver white", x, y, width, 3 + width // 4)
    c.pet(Pose("surprised", ("out", "up"), gaze=(2, -1), squash=-1), 56, 89)


def cable(c: Canvas) -> None:
    with c.thing():
        c.box("slate", 95, 38, 2, 8)
        c.box("silver", 91, 37, 10, 2)
        c.box("ice", 79, 47, 35, 30)
        c.oval("red", 96, 47, 39, 6)
    c.pet(Pose("joy", ("wave", "down")), 96, 82, aloft=True)
    with c.thing():
        for x in (78, 113):
            c.box("red", x, 49, 2, 32)
        c.box("red", 78, 80, 37, 7)
        c.box("cream", 78, 82, 37, 2)
    c.stand("goat", 52, 88)


def sledge(c: Canvas) -> None:
    c.line("lit azure", 22, 80, 48, 89)
    c.line("lit azure", 28, 79, 48, 85)
    with c.thing():
        c.line("gold", 52, 90, 84, 90, 88, 87, 87, 83)
        c.box("red", 53, 84, 30, 3)
        for x in (57, 77):
            c.box("wine", x, 87, 2, 3)
    at = c.pet(Pose("laugh", UP, sit=True, lean=-3), 67, 85, aloft=True)
    whoosh(c, at.left - 7, 74)
    c.put("small puff", 47, 90, 41, 85)


def flag(c: Canvas) -> None:
    pose = Pose("wince", ("up", "out"), lean=4, step=2)
    at = c.spot(pose, 74, 82)
    x = at.left - 2
    with c.thing():
        c.box("oak", x, 38, 2, 50)
        for dx in range(22):
            c.box(
                "red" if dx // 4 % 2 else "yellow",
                x + 2 + dx,
                39 + dx // 4 + dx // 3 % 2,
                1,
                12 - dx // 2,
            )
    c.shadow(74, 89, 18)
    c.pet(pose, 74, 82, aloft=True)


def yeti(c: Canvas) -> None:
    c.shadow(86, 90, 44)
    with c.thing():
        c.line("ice", 98, 62, 106, 54, 106, 45, width=6)
        c.line("ice", 70, 62, 62, 75, width=6)
        c.oval("azure", 109, 44, 8, 8)
        c.ball("ice white white", 86, 70, 37, 38)
        c.ball("ice white white", 86, 52, 29, 26)
        for x, y in ((80, 38), (85, 36), (90, 38)):
            c.shape("white", x - 2, y + 5, x + 1, y, x + 3, y + 5)
        for x, y in scatter(14, (73, 64, 24, 18)):
            c.dots("azure", x, y, x + 1, y + 1, x + 2, y)
        for x in (77, 95):
            c.ball("blue azure ice", x, 88, 13, 6)
        c.oval("azure", 84, 53, 19, 14)
        eye(c, 79, 50)
        eye(c, 87, 50)
        c.oval("wine", 84, 56, 6, 4)
        c.dots("white", 82, 54, 85, 54)
        c.dots("pink", 77, 54, 78, 54, 90, 54, 91, 54)
    c.put("small heart", 62, 56)
    c.pet(Pose("joy", ("down", "wave"), gaze=(2, -1)), 44, 90)


def eagle(c: Canvas) -> None:
    with c.thing():
        for side in (-1, 1):
            for i in range(6):
                c.line(
                    "cocoa" if i % 2 else "bark",
                    78 + 8 * side,
                    50,
                    78 + (42 - 3 * i) * side,
                    33 + 4 * i,
                    width=3,
                )
            c.shape(
                "wood", 79, 48, 79 + 16 * side, 38, 79 + 38 * side, 33, 79 + 20 * side, 47, 79, 55
            )
    c.pet(Pose("starry", UP, sit=True), 79, 47, aloft=True)
    with c.thing():
        c.shape("white", 79, 58, 87, 69, 71, 69)
        c.ball("cocoa bark wood", 79, 56, 21, 16)
        c.ball("silver white white", 79, 52, 15, 13)
        eye(c, 74, 50)
        eye(c, 82, 50)
        c.shape("gold", 77, 53, 81, 53, 79, 58)
    c.stand("goat", 52, 90)
    c.put("exclaim", 62, 77)


SCENERY = Scenery(
    _land,
    (goat, echo, cairn, cable, sledge, flag, yeti, eagle),
    sun=(100, 9),
    rock=(0x6B4258, 0xA6605C, 0xE29458, 0xF8C480),
)
