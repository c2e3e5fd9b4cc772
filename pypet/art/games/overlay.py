"""What every game shows over its field: score, hearts, countdown, flourishes and the result."""

from functools import lru_cache
from math import cos, sin, tau

from pypet.art.creature.pose import POSES, Pose
from pypet.art.games.scenery import scatter
from pypet.art.raster.frame import HEIGHT, WIDTH, Frame
from pypet.art.raster.inks import INK, into_ink
from pypet.art.raster.lettering import lettered
from pypet.art.raster.sprite import Sprite, sprite
from pypet.content import games
from pypet.games import Game

_MIDDLE = WIDTH // 2
_GO_MS, _POP_MS, _FLOURISH_MS, _JOLT_MS = 450, 160, 480, 200
_RESULT_TOPS = {"echo": 64}  # over its pads, since the pet stands where the others have sky
_GLINTS = ("glint", "small glint", "twinkle")
_CONFETTI = scatter("confetti", 22, 0, HEIGHT)
_CONFETTI_INKS = tuple(INK[name] for name in ("yellow", "pink", "azure", "lime", "white"))


@lru_cache(maxsize=48)
def headline(words: str, colour: str, scale: int = 2) -> Sprite:
    small = lettered(words, INK[colour])
    rows = (bytes(ink for ink in row for _ in range(scale)) * scale for row in small.rows())
    return Sprite(small.width * scale, small.height * scale, b"".join(rows)).outlined(INK["ink"])


def label(frame: Frame, words: str, x: int, y: int, colour: str = "white") -> None:
    frame.centre(lettered(words, INK[colour], INK["ink"]), x, y)


def draw_score(frame: Frame, game: Game, still: bool) -> None:
    fresh = game.since_ms("star", "phrase") < _POP_MS
    frame.blit(sprite("music" if game.name == "echo" else "star"), 2, 2)
    digits = headline(str(game.score), "yellow" if fresh else "white")
    frame.blit(digits, 15, 1 if fresh and not still else 2)


@lru_cache(maxsize=4)
def _hearts(left: int, most: int) -> Sprite:
    row, heart = Frame(8 * most, 6), sprite("small heart")
    for i in range(most):
        row.blit(heart if i < left else heart.mapped(into_ink(INK["slate"])), 8 * i, 0)
    return row.sprite().outlined(INK["white"])


def draw_hearts(frame: Frame, left: int, most: int) -> None:
    frame.blit(_hearts(left, most), WIDTH - 8 * most - 3, 4)


def draw_meter(frame: Frame, x: int, width: int, share: float, colour: str) -> None:
    frame.panel(x, 5, width, 6, INK["slate"], INK["ink"])
    filled = round((width - 2) * share)
    frame.rect(x + 1, 6, filled, 4, INK[colour])
    frame.rect(x + 1, 6, filled, 1, INK["white"])


def draw_flourishes(frame: Frame, game: Game, still: bool, shift: float = 0) -> None:
    """`shift` is how far the field has scrolled."""
    for moment in game.recent:
        share = (game.clock_ms - moment.at_ms) / _FLOURISH_MS
        if share >= 1:
            continue
        x, y = round(moment.x - shift), round(moment.y)
        out = 0.6 if still else 1 - (1 - share) ** 2
        if moment.name == "star":
            ring(frame, sprite(_GLINTS[int(share * 3)]), x, y, 4 + 12 * out)
            label(frame, "+1", x, y - 10 - round(10 * out), "yellow")
        elif moment.name in ("ghost", "bump"):
            ring(frame, sprite("puff" if share < 0.6 else "small puff"), x, y, 5 + 10 * out)
            label(frame, "-1" if moment.name == "ghost" else "oof", x, y - 14, "pink")
        elif moment.name == "landed" and share < 0.6 and not still:
            for side in (-1, 1):
                frame.centre(
                    sprite("small puff"), x + side * round(3 + 7 * out), y - round(3 * out)
                )


def ring(frame: Frame, spark: Sprite, x: int, y: int, radius: float) -> None:
    for i in range(5):
        turn = tau * i / 5
        frame.centre(spark, x + round(radius * sin(turn)), y + round(radius * cos(turn)))


def jolt(frame: Frame, since_ms: float, still: bool) -> None:
    """Shake the field for a moment after a knock."""
    if since_ms < _JOLT_MS and not still:
        shift = WIDTH * (2 if since_ms // 40 % 2 else 1)
        frame.pixels[shift:] = frame.pixels[:-shift]


def closing_pose(game: Game, still: bool) -> tuple[Pose, int]:
    """How the pet takes the result, and how high it is off the floor. It is never a sore loser."""
    if not game.won and game.phase_ms < 700:
        return POSES["tumble"], 0
    if not game.score:
        return POSES["stand"], 0
    return POSES["cheer"], 0 if still else round(5 * abs(sin(game.phase_ms / 130)))


def draw_banner(frame: Frame, game: Game, still: bool) -> None:
    drop = 0 if still else round(14 * max(0, 1 - game.phase_ms / 180) ** 2)
    if game.phase == "ready":
        frame.centre(headline("ready?", "white"), _MIDDLE, 20 - drop)
        if game.player.best:
            label(frame, f"best {game.player.best}", _MIDDLE, 30, "yellow")
    elif game.ended:
        _draw_result(frame, game, _RESULT_TOPS.get(game.name, 4) - drop, still)
    elif game.phase_ms < _GO_MS:
        frame.centre(headline("go!", "yellow", 3), _MIDDLE, 23 - drop // 2)


def _draw_result(frame: Frame, game: Game, top: int, still: bool) -> None:
    if game.is_best and not still:
        for i, (x, y) in enumerate(_CONFETTI):
            fallen = y - HEIGHT + game.phase_ms * (5 + i % 3) // 90
            sway = sin(game.phase_ms / 140 + i)
            frame.rect(x + round(2 * sway), fallen, 2, 1 + (sway > 0), _CONFETTI_INKS[i % 5])
    frame.panel(_MIDDLE - 30, top + 1, 60, 30, INK["tan"], INK["ink"])
    frame.panel(_MIDDLE - 30, top - 1, 60, 30, INK["cream"], INK["ink"])
    counting = min(1, 2 * game.phase_ms / games.RESULT_UNSKIPPABLE_MS)
    score = game.score if still else round(game.score * counting)
    frame.centre(headline(str(score), "yellow", 3), _MIDDLE, top + 10)
    record = f"best {game.player.best}" if game.player.best else "good try"
    words = "new best!" if game.is_best else record
    frame.centre(lettered(words, INK["wine" if game.is_best else "bark"]), _MIDDLE, top + 23)
