"""A caller as an actor: it comes in to the piece it likes, does its round there, and goes."""

from math import dist

from pypet.art.animation.steps import arc
from pypet.art.places.room import actor_bank
from pypet.art.raster.frame import WIDTH, Frame
from pypet.art.raster.inks import GLOW
from pypet.art.raster.sprite import sprite
from pypet.art.scene import Scene
from pypet.content.callers import CALLERS, Move
from pypet.content.furniture import Layout, spot_of
from pypet.content.room import SPOTS, Point

_PIXELS_PER_MS = 0.03
_PACE_MS = 180
_BEYOND = 14  # how far past the edge it is out of sight
_ELBOW_ROOM = 20  # between the edge and the middle of a flier's round


def _haunt(name: str, layout: Layout) -> Point:
    """Where it settles: by the first of its pieces in the room, or else by the rug."""
    caller = CALLERS[name]
    spot = SPOTS[next(filter(None, (spot_of(piece, layout) for piece in caller.drawn_by)), "rug")]
    if not caller.flies:
        return spot.caller
    return min(max(spot.foot[0], _ELBOW_ROOM), WIDTH - _ELBOW_ROOM), min(spot.box[1] + 14, 56)


class CallerActor:
    def __init__(self, name: str, layout: Layout, *, walks_in: bool) -> None:
        self.name, self.leaving = name, False
        self._caller = CALLERS[name]
        self._goal = _haunt(name, layout)
        self._at: tuple[float, float] = self._door() if walks_in else self._goal
        self._clock_ms = 0

    @property
    def busy(self) -> bool:
        return self._at != self._goal

    @property
    def gone(self) -> bool:
        return self.leaving and not self.busy

    @property
    def ground(self) -> float:
        return self._at[1]

    def settle(self, layout: Layout) -> None:
        """Follow its piece when the furniture is moved."""
        self._goal, self.leaving = _haunt(self.name, layout), False

    def leave(self) -> None:
        self._goal, self.leaving = self._door(), True

    def advance(self, elapsed_ms: int) -> None:
        self._clock_ms += elapsed_ms
        if self.busy:
            share = _PIXELS_PER_MS * elapsed_ms / dist(self._at, self._goal)
            (x, y), (to_x, to_y) = self._at, self._goal
            self._at = x + (to_x - x) * share, y + (to_y - y) * share
            if share >= 1:
                self._at, self._clock_ms = self._goal, 0

    def draw(self, frame: Frame, scene: Scene) -> None:
        x, ground = self._at
        if self.busy:
            paces, into_ms = divmod(0 if scene.reduced_motion else self._clock_ms, _PACE_MS)
            move = Move(_PACE_MS, alternate=self._caller.flies and paces % 2 > 0, hop=1)
            share, flip = into_ms / _PACE_MS, self._goal[0] < x
        else:
            before, move, share = self._move(0 if scene.reduced_motion else self._clock_ms)
            inwards = 1 if x <= WIDTH // 2 else -1
            x += inwards * (before.dx + (move.dx - before.dx) * share)
            ground += before.dy + (move.dy - before.dy) * share
            flip = move.turned != (inwards < 0)
        picture = sprite(f"{self.name} 2" if move.alternate else self.name)
        at = round(x), round(ground) - arc(move.hop, share)
        if not self._caller.flies:
            frame.shadow(at[0], round(ground) - 1, picture.width - 2)
        frame.stand(picture, *at, flip, actor_bank(scene))
        if move.sign:
            frame.stand(sprite(move.sign), at[0] + 3, at[1] - picture.height - 1, bank=GLOW)

    def _door(self) -> Point:
        x, y = self._goal
        return (-_BEYOND if x <= WIDTH // 2 else WIDTH + _BEYOND), y

    def _move(self, clock_ms: int) -> tuple[Move, Move, float]:
        """The move before, the running one, and how far through that is."""
        moves, i = self._caller.moves, 0
        into_ms = clock_ms % sum(move.ms for move in moves)
        while into_ms >= moves[i].ms:
            into_ms, i = into_ms - moves[i].ms, i + 1
        return moves[i - 1], moves[i], into_ms / moves[i].ms
