"""Things that the pet holds, sits in, is offered or leaves behind."""

from functools import lru_cache
from math import cos, sin

from pypet.art.animation.steps import Step, arc
from pypet.art.creature.drawing import Posed
from pypet.art.raster.frame import WIDTH, Frame
from pypet.art.raster.inks import GLOW, INK
from pypet.art.raster.sprite import Sprite, sprite
from pypet.content.furniture import Layout
from pypet.content.room import ANCHORS

# The last three stand in for the pet itself, so its actor draws them.
PROPS = ("held", "raised", "tub", "stars", "bindle", "satchel", "egg", "former", "aglow")

SWEEP_MS = 1300
_HOOK = (58, 49)
# Where each poop lies, the toy's spot that this is in, and where it lies if a toy is there.
_POOP_POINTS = (
    ((24, 93), "left toy", (32, 95)),
    ((104, 94), "right toy", (97, 95)),
    ((10, 88), "left toy", (44, 96)),
    ((118, 91), "right toy", (85, 96)),
)


@lru_cache(maxsize=16)
def _bitten(item: str, bites: int) -> Sprite:
    whole = sprite(item)
    if not bites:
        return whole
    # Bite the fill and outline it again, so that the bitten edge has a line too.
    fill = whole.mapped(bytes.maketrans(bytes((INK["ink"],)), b"\0"))
    frame = Frame(whole.width, whole.height)
    frame.blit(fill, 0, 0)
    depth = 1 + whole.height * bites // 4
    frame.rect(0, 0, whole.width, depth - 1, 0)
    frame.ellipse(whole.width // 2 - 3, depth - 4, 6, 5, 0)
    return frame.sprite().cropped(1, 1, whole.width - 1, whole.height - 1).outlined(INK["ink"])


def draw_prop(
    frame: Frame, step: Step, item: str, body: Posed, at: tuple[int, int], bank: int, now_ms: int
) -> None:
    x, y = at
    if step.prop == "held":
        thing = _bitten(item, step.bites)
        top = y + body.mouth + 1 - step.bites * 2
        frame.blit(thing, x - thing.width // 2, top, bank=bank)
    elif step.prop == "raised":
        frame.stand(sprite(item), x, y + body.top, bank=GLOW)
        for side in (-1, 1):
            glint = sprite("twinkle" if (now_ms // 250 + (side > 0)) % 2 else "small glint")
            frame.centre(glint, x + side * 11, y + body.top - 7 + side * 2, bank=GLOW)
    elif step.prop == "tub":
        for i, dx in enumerate((-15, 15, -6, 6)):
            frame.stand(sprite("foam"), x + dx, y - 2 - 2 * (i < 2), flip=i % 2 > 0, bank=bank)
        frame.stand(sprite("tub"), x, y + 7, bank=bank)
        frame.stand(sprite("foam"), x + step.pose.lean - 3, y + body.scalp + 3, bank=bank)
    elif step.prop == "stars":
        for i in range(3):
            turn = now_ms / 170 + i * 2.1
            across, down = round(13 * cos(turn)), round(3 * sin(turn))
            frame.centre(sprite("small star"), x + across, y + body.scalp - 3 + down, bank=GLOW)
    elif step.prop == "bindle":
        frame.blit(sprite("bindle"), x - body.radius - 11, y + body.mouth - 9, bank=bank)
    elif step.prop == "satchel":
        left, top = x - body.radius, y + body.mouth
        frame.line(left + 4, y - 7, x + body.radius - 2, top + 2, INK["bark"] + bank)
        frame.stand(sprite("satchel"), left + 1, y - 1, bank=bank)


def draw_ball(frame: Frame, direction: int, share: float, bank: int) -> None:
    """On its way from over one playmate's head to over the other's."""
    (start, ground), (end, _) = (ANCHORS["host"], ANCHORS["guest"])[::direction]
    x = round(start + (end - start) * share)
    frame.stand(sprite("ball"), x, ground - 27 - arc(20, share), share > 0.5, bank)


def offer_side(x: int) -> int:
    return 1 if x < WIDTH - 40 else -1


def draw_offer(frame: Frame, item: str, x: int, ground: int, radius: int, now_ms: int) -> None:
    x += offer_side(x) * (radius + 13)
    frame.shadow(x, ground - 1, 8)
    frame.stand(sprite(item), x, ground - 7 + round(2 * sin(now_ms / 220)), bank=GLOW)


def draw_poop(
    frame: Frame, count: int, layout: Layout, bank: int, now_ms: int, swept_to: int = 0
) -> None:
    for i, (usual, spot, aside) in enumerate(_POOP_POINTS[: max(count, 0)]):
        x, y = aside if layout.get(spot) else usual
        if x >= swept_to:
            frame.stand(sprite("poop"), x, y, bank=bank)
            beat = now_ms // 350 + i
            frame.stand(sprite("whiff"), x + 4, y - 10 - beat % 3, beat % 2 > 0, bank)


def draw_sweep(frame: Frame, count: int, layout: Layout, bank: int, age_ms: int) -> None:
    x = (WIDTH + 24) * age_ms // SWEEP_MS - 8
    draw_poop(frame, count, layout, bank, 0, x + 6)
    swish = age_ms // 110 % 2
    frame.stand(sprite("broom"), x + swish * 2, 94 - swish, flip=True, bank=bank)
    frame.stand(sprite("puff" if swish else "small puff"), x + 12, 92 - swish, bank=bank)
    for i, back in enumerate((14, 26, 38)):
        glint = sprite("twinkle" if i else "small glint")
        frame.centre(glint, (x - back) // 12 * 12, 90 - i % 2 * 5, bank=GLOW)


def draw_grave(frame: Frame, x: int, y: int, bank: int) -> None:
    frame.shadow(x, y - 1, 30)
    frame.stand(sprite("gravestone"), x, y, bank=bank)
    frame.stand(sprite("flower"), x - 14, y + 2, bank=bank)
    frame.stand(sprite("candle"), x + 16, y + 2, bank=GLOW)


def draw_back_soon(frame: Frame, x: int, y: int, bank: int) -> None:
    """A card propped on the rug, and the hook that the satchel is gone from."""
    frame.blit(sprite("empty hook"), *_HOOK)
    frame.shadow(x, y, 32)
    frame.stand(sprite("folded card"), x, y + 1, bank=bank)
    for row, word in enumerate(("back", "soon")):
        frame.text(word, x - 13, y - 15 + 7 * row, INK["bark"] + bank)


def draw_note(frame: Frame, x: int, y: int, bank: int) -> None:
    frame.shadow(x, y - 1, 22)
    frame.stand(sprite("letter"), x, y, bank=bank)
    frame.stand(sprite("clover"), x + 12, y + 2, bank=bank)
