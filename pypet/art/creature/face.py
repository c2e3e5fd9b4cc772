"""Eyes, mouth and cheeks, and an elder's brows and whiskers."""

from pypet.art.creature.anatomy import SIDES
from pypet.art.creature.figure import Figure
from pypet.art.creature.pose import Look, Pose
from pypet.art.raster.frame import Frame
from pypet.art.raster.inks import OUTLINE
from pypet.art.raster.sprite import sprite
from pypet.content.bodies import EXPRESSIONS

_MIRRORED = frozenset(("squeezed", "spiral"))
_SHUT = frozenset(("shut", "glad", "squeezed"))


def face_centre(figure: Figure, pose: Pose) -> tuple[int, int]:
    """The point between the eyes."""
    y = figure.row(0.43 if figure.body.crest == "curl" else 0.5)
    return figure.middle(y) + pose.gaze[0], y + pose.gaze[1]


def eye_gap(figure: Figure, pose: Pose) -> int:
    return max(5, round(figure.body.eye_gap * figure.scale)) + (pose.squash > 2)


def _eye(frame: Frame, kind: str, x: int, y: int, side: int) -> None:
    """Glints stay on the same side in both eyes; lids slope opposite ways."""
    name = f"eye {kind}"
    if kind in ("wary", "sad") and side > 0:
        name += " right"
    frame.blit(sprite(name), x - 2, y - 3, flip=side > 0 and kind in _MIRRORED)


def draw_face(frame: Frame, figure: Figure, look: Look, pose: Pose) -> None:
    expression = EXPRESSIONS[pose.face]
    x, y = face_centre(figure, pose)
    gap = eye_gap(figure, pose)
    centre, half = figure.middle(y + 3), figure.half(y + 3)
    cheeks = (centre - half, 0, centre + half + 1, frame.height)
    for side in SIDES:
        if expression.blush and not look.sick:
            blush = sprite("flush" if expression.blush > 1 else "blush")
            frame.blit(blush, x + side * (gap + 3) - 2, y + 2, flip=side > 0, clip=cheeks)
        kind = (side > 0 and expression.other_eye) or expression.eyes or figure.body.eyes
        _eye(frame, "blink" if pose.blink and kind not in _SHUT else kind, x + side * gap, y, side)
    mouth = pose.mouth or expression.mouth
    if mouth == "cat":
        mouth = figure.body.mouth
    lips = sprite(f"mouth {mouth}")
    frame.blit(lips, x - lips.width // 2, y + 2)
    if look.stage == "elder":
        _age(frame, figure, x, y, gap)


def _age(frame: Frame, figure: Figure, x: int, y: int, gap: int) -> None:
    for side in SIDES:
        frame.centre(sprite("brow"), x + side * (gap + 1), y - 5, flip=side > 0)
        edge = figure.middle(y) + side * figure.half(y + 2)
        for rise in (-1, 1):
            root = y + 2 + rise
            frame.line(edge - side, root, edge + side * 4, root + rise, OUTLINE)
    frame.blit(sprite("moustache"), x - 6, y + 1)
