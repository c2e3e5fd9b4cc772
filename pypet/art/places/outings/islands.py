"""The Drifting Isles: floating islands over a sea of cloud."""

from pypet.art.creature.pose import OUT, UP, Pose
from pypet.art.places.outings import beasts, nature
from pypet.art.places.outings.canvas import Canvas, Scenery, scatter
from pypet.art.places.outings.colours import FAR
from pypet.art.places.outings.nature import fir, foliage, sward, tree, whoosh
from pypet.art.places.outings.sky import cloud


def _island(c: Canvas, x: int, y: int, width: int) -> None:
    half, deep = width // 2, width * 2 // 5
    with c.layer(edge="rock0"):
        c.shape(
            "rock2",
            x - half,
            y,
            x + half,
            y,
            x + half * 3 // 4,
            y + deep // 2,
            x + half // 2,
            y + deep * 2 // 5,
            x + half // 4,
            y + deep * 5 // 6,
            x,
            y + deep,
            x - half // 3,
            y + deep * 3 // 5,
            x - half // 2,
            y + deep * 3 // 4,
            x - half * 3 // 4,
            y + deep // 3,
        )
        with c.only("rock2"):
            c.shape("rock1", x + half // 4, y, x + half, y, x + half, y + deep, x, y + deep)
        area = (x - half, y, width, deep)
        c.speckle("rock3", "rock2", width // 2, area, (3, 1))
        c.speckle("rock0", "rock1", width // 2, area, (1, 3))
        c.oval("grass0", x, y + 1, width + 2, width // 6 + 2)
        for dx, long in scatter(width // 5, (2 - half, 2, width - 4, 3 + width // 8)):
            c.box("grass0", x + dx, y, 1, long + width // 12)
        c.oval("grass2", x, y - 1, width + 2, width // 6 + 1)
        c.oval("grass3", x - half // 4, y - 2, half, width // 16 + 1)


def _land(c: Canvas) -> None:
    with c.layer(FAR):
        _island(c, 66, 32, 22)
        fir(c, 63, 31, 13)
        fir(c, 70, 32, 9)
        _island(c, 44, 48, 15)
    for x, y, width in (
        (6, 80, 44),
        (50, 84, 50),
        (96, 80, 40),
        (126, 76, 36),
        (20, 93, 56),
        (74, 96, 56),
        (118, 93, 50),
    ):
        cloud(c, x, y, width)
    _island(c, 16, 38, 32)
    tree(c, 13, 37, 24)
    c.box("water2", 25, 37, 4, 42)
    c.box("water2", 21, 36, 7, 2)
    c.speckle("water3", "water2", 22, (25, 37, 4, 42), (1, 4))
    cloud(c, 26, 80, 18)
    _island(c, 110, 44, 34)
    with c.layer(edge="slate", snow=True):
        c.box("white", 105, 30, 15, 13)
        c.box("silver", 117, 30, 3, 13)
        c.ball("moss sage ice", 112, 27, 17, 13)
        c.box("gold", 103, 30, 19, 2)
        c.line("gold", 106, 24, 100, 19, width=2)
        c.box("bark", 108, 36, 4, 7)
        c.box(c.pane, 114, 35, 2, 3)
    _island(c, 62, 75, 66)
    sward(c, (30, 69, 66, 11), 22)
    for step in range(8):
        x, y = 90 + step * 3 // 2 + step * step // 16, 71 - step * 3 - step * step // 12
        c.line("oak", x - 2, y, x + 2, y)
        c.line("bark", x - 2, y + 1, x + 2, y + 1)
    c.line("cocoa", 87, 72, 94, 56, 101, 43)
    c.line("cocoa", 93, 73, 100, 58, 106, 44)
    foliage(c, 35, 70, 12, 9)


def bouncing(c: Canvas) -> None:
    with c.thing():
        cloud(c, 66, 71, 34, "azure ice white")
    for x in (58, 66, 74):
        c.box("lit white", x, 53, 1, 6)
    c.pet(Pose("laugh", UP, squash=-2, step=2), 66, 50, aloft=True)


def planes(c: Canvas) -> None:
    c.pet(Pose("happy", ("down", "up"), lean=2, gaze=(2, -1)), 56, 77)
    for x, y in ((82, 58), (86, 34), (112, 70), (66, 22)):
        c.put("plane", x, y)
        c.dots("lit white", x - 9, y - 2, x - 12, y - 1, x - 15, y + 1)


def flock(c: Canvas) -> None:
    c.pet(Pose("joy", OUT, gaze=(2, -1)), 54, 77)
    c.put("sheep", 80, 77, 76, 50, 90, 28, 112, 72)
    c.put("sheep", 44, 40, flip=True)


def fishing(c: Canvas) -> None:
    at = c.pet(Pose("starry", ("down", "out"), sit=True, gaze=(2, 0)), 54, 77, flip=True)
    with c.thing():
        c.line("tan", at.left - 2, at.hands, 26, 54, 13, 54)
    c.line("lit white", 13, 56, 13, 68)
    c.put("star", 13, 78)
    c.put("small glint", 4, 68, 22, 80)


def dandelion(c: Canvas) -> None:
    pose = Pose("glad", ("out", "up"), step=2, lean=1)
    at = c.spot(pose, 58, 62)
    x = at.right + 3
    with c.layer(edge="lit grey"):
        c.line("lit cream", x, at.hands, x + 3, 24)
        for dx, dy in ((-14, 2), (-12, 7), (-7, 11), (0, 13), (7, 11), (12, 7), (14, 2)):
            c.line("lit white", x + 3, 24, x + 3 + dx, 24 - dy)
            c.oval("lit white", x + 3 + dx, 24 - dy, 4, 3)
        c.oval("lit wood", x, at.hands + 2, 3, 7)
    c.shadow(60, 75, 14, 3)
    c.pet(pose, 58, 62, aloft=True)


def lightning(c: Canvas) -> None:
    with c.thing():
        c.oval("ice", 81, 69, 17, 17)
        c.oval("denim", 81, 69, 15, 15)
        c.box("ice", 77, 60, 9, 3)
        c.box("wood", 78, 57, 7, 3)
        c.line("yellow", 81, 64, 78, 69, 82, 69, 79, 74, width=2)
    c.put("twinkle", 91, 60, 72, 58, 40, 58, 44, 50)
    c.pet(Pose("dizzy", UP, squash=-2), 56, 77)


def whale(c: Canvas) -> None:
    beasts.whale(c, 60, 52, "lilac")
    c.pet(Pose("starry", UP, sit=True), 58, 41, aloft=True)
    c.put("tune", 28, 52, 20, 60)
    c.put("glint", 80, 26, 36, 30, 104, 56)


def slide(c: Canvas) -> None:
    with c.layer():
        nature.rainbow(c, 12, 96, 80)
        c.frame.rect(0, 76, 128, 20, 0)
    with c.thing():
        cloud(c, 84, 76, 24, "azure ice white")
    at = c.pet(Pose("laugh", UP, sit=True, lean=-3), 66, 42, aloft=True)
    whoosh(c, at.left - 6, 22)
    c.put("glint", 88, 40, 34, 14, 96, 62)


SCENERY = Scenery(
    _land,
    (bouncing, planes, flock, fishing, dandelion, lightning, whale, slide),
    horizon=84,
    sun=(88, 11),
    rock=(0x5E4468, 0x94688A, 0xC4949C, 0xE8C0B0),
)
