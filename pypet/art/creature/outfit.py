"""What is on the creature: crest, eggshell, clothes, nightcap, cane and grime."""

from pypet.art.creature.anatomy import SIDES, canvas, hand, lay, limb
from pypet.art.creature.face import eye_gap, face_centre
from pypet.art.creature.figure import GROUND, Figure
from pypet.art.creature.pose import Look, Pose
from pypet.art.raster.frame import Frame
from pypet.art.raster.inks import INK, OUTLINE
from pypet.art.raster.sprite import sprite

HATS = ("top hat", "crown")
_ZIGZAG = (2, 1, 0, -1, 0, 1)


def draw_crest(frame: Frame, figure: Figure, look: Look) -> None:
    body, x, top = figure.body, figure.middle(figure.top), figure.top
    hat = look.wearing in HATS
    if body.crest == "sprout":
        frame.stand(sprite("sprout"), x, top + 1 - (sprite(look.wearing).height - 4 if hat else 0))
    if body.crest == "star":
        rise = sprite(look.wearing).height - 4 if hat else 2
        frame.rect(x, top - rise - 3, 1, rise + 3, OUTLINE)
        frame.stand(sprite("crest star"), x + figure.lean // 3, top - rise + 1)
    if body.flower == "thistle flower" and not hat:
        frame.stand(sprite(body.flower), x, top - 1)
    elif body.flower:
        dx = round(max(figure.halves) * (0.75 if hat or body.ears != "round" else 0.25))
        frame.centre(sprite("bud" if look.small else body.flower), x + dx, figure.scalp(dx) - 1)


def draw_eggshell(frame: Frame, figure: Figure) -> None:
    layer = canvas()
    rim = figure.bottom - max(4, round(figure.height * 0.25))
    for y in range(rim, figure.bottom + 1):
        x, half = figure.middle(y), figure.half(y - 1) + (y < figure.bottom - 2)
        layer.rect(x - half, y, 2 * half + 1, 1, INK["sand"])
        if y < figure.bottom:
            layer.rect(x - half, y, half + min(half, figure.half(y) - 1), 1, INK["white"])
    x, half = figure.middle(rim), figure.half(rim) + 1
    for dx in range(-half, half + 1):
        layer.dot(x + dx, rim - 1, INK["white"])
        layer.rect(x + dx, rim - 1, 1, 1 + _ZIGZAG[dx % len(_ZIGZAG)], 0)
    for dx, ink in ((-4, "pink"), (2, "azure")):
        layer.rect(x + dx, figure.bottom - 2, 2, 1, INK[ink])
    lay(frame, layer)


def draw_nightcap(frame: Frame, figure: Figure) -> None:
    layer = canvas()
    brim = face_centre(figure, Pose())[1] - max(6, figure.height // 3 - 1)
    x, half = figure.middle(brim), figure.half(brim)
    blue, stripe = INK["blue"], INK["azure"]
    rise = brim - figure.top + 5
    for i in range(rise):
        share = i / rise
        left = x - half + round(half * 0.95 * share**1.7)
        layer.rect(left, brim - 1 - i, x + half - round(share * 3) - left, 1, blue)
    tip = (x + half + 4, brim)
    limb(layer, (x + half - 4, brim - rise + 3), tip, 7, 3, blue)
    stripes = bytes.maketrans(bytes((blue,)), bytes((stripe,)))
    for y in range(brim - 4, brim - rise - 2, -4):
        layer.remap(0, y, layer.width, 2, stripes)
    lay(frame, layer, INK["ink"])
    layer = canvas()
    layer.panel(x - half - 1, brim - 1, 2 * half + 3, 3, INK["white"], INK["white"])
    layer.rect(x - half + 1, brim + 1, 2 * half, 1, INK["ice"])
    layer.ellipse(tip[0] - 1, tip[1] + 1, 4, 4, INK["white"])
    lay(frame, layer, INK["ink"])


def _scarf(frame: Frame, figure: Figure, y: int) -> None:
    layer = canvas()
    x, half = figure.middle(y), figure.half(y)
    red, wine = INK["red"], INK["wine"]
    for dx in range(-half, half + 1):
        sag = 0 if abs(dx) > half * 0.62 else 1
        striped = dx % 5 == 0
        layer.rect(x + dx, y - 1 + sag, 1, 2, INK["white"] if striped else red)
        layer.dot(x + dx, y + 1 + sag, INK["silver"] if striped else wine)
    end = x + half // 2
    drop = min(6, GROUND - y - 1)
    layer.rect(end, y + 1, 4, drop, red)
    layer.rect(end, y + drop - 1, 4, 1, INK["white"])
    lay(frame, layer, INK["ink"])


def draw_wearable(frame: Frame, figure: Figure, look: Look, pose: Pose) -> None:
    x, y = face_centre(figure, pose)
    neck = min(face_centre(figure, Pose())[1] + 8, figure.bottom - 2)
    if look.wearing in HATS and not look.nightcap:
        frame.stand(sprite(look.wearing), figure.middle(figure.top), figure.top + 3)
    elif look.wearing == "scarf":
        _scarf(frame, figure, neck)
    elif look.wearing == "bowtie" and not pose.back:
        frame.centre(sprite("bowtie"), figure.middle(neck) + pose.gaze[0] // 2, neck + 1)
    elif look.wearing == "glasses" and not pose.back and not look.nightcap:
        gap = eye_gap(figure, pose)
        frame.rect(x - gap + 4, y - 1, 2 * gap - 7, 1, INK["rust"])
        for side in SIDES:
            frame.centre(sprite("lens"), x + side * gap, y)


def draw_grime(frame: Frame, figure: Figure) -> None:
    for across, down in ((-0.55, 0.8), (0.35, 0.16), (0.62, 0.76)):
        y = figure.row(down)
        frame.centre(sprite("smudge"), figure.middle(y) + round(across * figure.half(y)), y)


def draw_cane(frame: Frame, figure: Figure) -> None:
    x, y = hand(figure, 1, "down")[1]
    frame.blit(sprite("cane"), round(x) + 1, round(y) - 5, clip=(0, 0, frame.width, GROUND - 1))
    frame.rect(round(x) + 2, GROUND - 1, 1, 1, INK["ink"])
