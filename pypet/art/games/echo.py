"""Echo, drawn: the pet on a little stage, behind four pads."""

from functools import cache

from pypet.art.creature.drawing import draw_creature
from pypet.art.creature.pose import POSES, Look, Pose
from pypet.art.games import overlay
from pypet.art.raster.frame import HEIGHT, WIDTH, Frame
from pypet.art.raster.inks import BEAM, INK, into_bank, into_ink
from pypet.art.raster.sprite import Sprite, parse, sprite
from pypet.content import games
from pypet.games.echo import Echo

_PAD_WIDTH = WIDTH // len(games.ECHO_PADS)
_STAGE_Y, _PADS_Y = 60, 69
_SLIP_MS, _PRAISE_MS, _NOTE_MS = 1000, 650, 600

# For each pad: its side, its top, and its top when lit.
_COLOURS = (
    ("wine", "red", "pink"),
    ("rust", "gold", "yellow"),
    ("pine", "green", "lime"),
    ("denim", "blue", "azure"),
)
_UP = "...w... ..www.. .wwwww. wwwwwww ..www.. ..www.. ..www.."
_LEFT = "...w... ..ww... .wwwwww wwwwwww .wwwwww ..ww... ...w..."
_ARROWS = (_LEFT, _UP[::-1], _UP, _LEFT[::-1])


def _middle(pad: int) -> int:
    return pad * _PAD_WIDTH + _PAD_WIDTH // 2


@cache
def _pad(pad: int, lit: bool) -> Sprite:
    side, top, bright = (INK[name] for name in _COLOURS[pad])
    frame, sunk = Frame(28, 23), 3 * lit
    frame.panel(0, sunk, 28, 23 - sunk, side, INK["white" if lit else "ink"])
    frame.rect(1, sunk + 1, 26, 16, bright if lit else top)
    frame.rect(3, sunk + 2, 22, 1, INK["white"] if lit else bright)
    frame.centre(parse(_ARROWS[pad]).outlined(side), 14, sunk + 9)
    return frame.sprite()


@cache
def _stage(lit: int | None) -> Frame:
    frame = Frame(ink=INK["twilight"])
    for x in range(4, WIDTH, 12):
        frame.rect(x, 0, 2, _STAGE_Y, INK["midnight"])
    frame.ellipse(37, 15, 55, 55, INK[_COLOURS[lit][0] if lit is not None else "plum"])
    frame.ellipse(41, 19, 47, 47, INK[_COLOURS[lit][1] if lit is not None else "violet"])
    frame.rect(0, _STAGE_Y - 5, WIDTH, 10, INK["oak"])
    for y, colour in ((-5, "bark"), (-1, "wood"), (5, "tan"), (6, "bark")):
        frame.rect(0, _STAGE_Y + y, WIDTH, 1, INK[colour])
    frame.remap_ellipse(40, _STAGE_Y - 4, 49, 9, into_bank(BEAM))
    frame.rect(0, _STAGE_Y + 7, WIDTH, HEIGHT, INK["cocoa"])
    _curtains(frame)
    for pad in range(len(_COLOURS)):
        frame.blit(_pad(pad, pad == lit), _middle(pad) - 14, _PADS_Y + 1)
    return frame


def _curtains(frame: Frame) -> None:
    for y in range(_STAGE_Y):
        width = round(7 + 15 * (1 - y / 42) ** 0.6) if y < 42 else 7 + (y - 42) // 4
        for x in range(width + 1):
            fold = "red" if x * 7 // width % 2 else "wine"
            colour = "ink" if x == width else "gold" if y in (41, 42) else fold
            frame.dot(x, y, INK[colour])
            frame.dot(WIDTH - 1 - x, y, INK[colour])
    for colour, drop in (("ink", 2), ("gold", 1), ("wine", 0)):
        for x in range(0, WIDTH, 16):
            frame.ellipse(x - 1, drop - 2, 18, 15, INK[colour])


@cache
def _note(pad: int) -> Sprite:
    return sprite("note").mapped(into_ink(INK[_COLOURS[pad][2]])).outlined(INK["ink"])


def _pose(game: Echo, still: bool) -> tuple[Pose, int]:
    if game.ended:
        return overlay.closing_pose(game, still)
    if game.since_ms("slip") < _SLIP_MS:
        return Pose("wince", ("cheek", "cheek"), squash=2), 0
    if (praised_ms := game.since_ms("phrase")) < _PRAISE_MS:
        share = min(1, praised_ms / 360)
        return POSES["cheer"], 0 if still else round(24 * share * (1 - share))
    if game.lit is None:
        return POSES["stand" if game.singing else "listen"], 0
    lean = (-3, -1, 1, 3)[game.lit]
    arms = ("up", "down") if lean < 0 else ("down", "up")
    return POSES["sing"]._replace(lean=lean, arms=arms), 0 if still else 1


def _draw_phrase(frame: Frame, game: Echo) -> None:
    """A bead for each note, filled as it is sung or played back."""
    left = (WIDTH - 4 * game.length) // 2
    frame.panel(left - 2, 4, 4 * game.length + 3, 7, INK["midnight"], INK["ink"])
    for i in range(game.length):
        colour = "grey" if i >= game.place else "white" if game.singing else "yellow"
        frame.rect(left + 4 * i, 6, 3, 3, INK[colour])


def draw(game: Echo, look: Look, still: bool) -> Frame:
    slipped = game.since_ms("slip") < _SLIP_MS
    # After a slip, the pad that was wanted lights up.
    wanted = [moment.number for moment in game.recent if moment.name == "slip"]
    frame = _stage(wanted[-1] if slipped else game.lit).copy()
    pose, lift = _pose(game, still)
    frame.shadow(WIDTH // 2, _STAGE_Y, 24)
    draw_creature(frame, look._replace(small=False), pose, WIDTH // 2, _STAGE_Y + 1 - lift)
    for moment in game.recent:
        share = (game.clock_ms - moment.at_ms) / _NOTE_MS
        if moment.name == "pad" and share < 1:
            rise = 6 if still else round(4 + 20 * share)
            frame.centre(_note(moment.number), _middle(moment.number), _PADS_Y - rise)
        elif moment.name == "phrase" and share < 1:
            radius = 24 if still else 18 + 12 * share
            overlay.ring(frame, sprite("small glint"), WIDTH // 2, _STAGE_Y - 16, radius)
    overlay.jolt(frame, game.since_ms("slip"), still)
    if game.phase == "play":
        _draw_phrase(frame, game)
        if game.since_ms("go") > _PRAISE_MS:
            overlay.label(frame, _caption(game, slipped), WIDTH // 2, 18, "cream")
    overlay.draw_hearts(frame, game.hearts, games.ECHO_HEARTS)
    return frame


def _caption(game: Echo, slipped: bool) -> str:
    if slipped:
        return "oops! once more"
    if game.since_ms("phrase") < _PRAISE_MS:
        return "lovely!"
    return "listen" if game.singing else "your turn"
