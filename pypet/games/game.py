"""What the games share: the countdown, the fixed step, held buttons and the result."""

from abc import ABC, abstractmethod
from collections import deque
from typing import ClassVar, Literal, NamedTuple

from pypet.content import games

STEP_SECONDS = games.STEP_MS / 1000

Phase = Literal["ready", "play", "result", "done"]


class Player(NamedTuple):
    """What a game knows of the pet."""

    seed: int = 0
    grams: float = 25.0
    best: int = 0


class Moment(NamedTuple):
    """Something worth a sound and a flourish. `at_ms` is on the game's clock."""

    name: str
    at_ms: int
    x: float = 0
    y: float = 0
    number: int = 0
    """Which pad, or how many stars in a row."""


def ramp(bounds: tuple[float, float], share: float) -> float:
    return bounds[0] + (bounds[1] - bounds[0]) * min(max(share, 0), 1)


class Game(ABC):
    """The same seed and the same input at the same times always give the same game."""

    name: ClassVar[str]
    buttons: ClassVar[tuple[str, ...]]

    def __init__(self, player: Player, seed: int) -> None:
        self.player, self.seed = player, seed
        self.score = 0
        self.won = False
        self.coins: int | None = None
        """What it earned, from the moment that it is paid."""
        self.phase: Phase = "ready"
        self.phase_ms = 0
        self.clock_ms = 0
        self.played_ms = 0
        self.held: dict[str, str] = {}
        """Each held button by what is holding it, newest last."""
        self.recent: deque[Moment] = deque(maxlen=8)
        self._news: list[Moment] = []
        self._spare_ms = 0.0

    @property
    def newest(self) -> str:
        return next(reversed(self.held.values()), "")

    @property
    def ended(self) -> bool:
        return self.phase in ("result", "done")

    @property
    def is_best(self) -> bool:
        return self.score > self.player.best

    def press(self, button: str, source: str) -> None:
        if button not in self.buttons:
            return
        self.release(source)
        self.held[source] = button
        if self.phase == "play":
            self._pressed(button)
        elif self.phase == "result" and self.phase_ms >= games.RESULT_UNSKIPPABLE_MS:
            self._enter("done")

    def release(self, source: str) -> None:
        self.held.pop(source, None)

    def pause(self) -> None:
        """Let go of everything, and count down again when time next passes."""
        self.held.clear()
        if not self.ended:
            self._enter("ready")

    def advance(self, elapsed_ms: float) -> None:
        self._spare_ms += elapsed_ms
        while self._spare_ms >= games.STEP_MS and self.phase != "done":
            self._spare_ms -= games.STEP_MS
            self._tick()

    def take_news(self) -> list[Moment]:
        news, self._news = self._news, []
        return news

    def since_ms(self, *names: str) -> float:
        """How long ago the latest of these moments was; infinite if none was lately."""
        for moment in reversed(self.recent):
            if moment.name in names:
                return self.clock_ms - moment.at_ms
        return float("inf")

    def _tick(self) -> None:
        if self.phase == "ready" and not self.phase_ms:
            self._mark("ready")
        self.clock_ms += games.STEP_MS
        self.phase_ms += games.STEP_MS
        if self.phase == "play":
            self.played_ms += games.STEP_MS
            self._step()
        elif self.phase == "ready" and self.phase_ms >= games.READY_MS:
            self._enter("play")
            self._mark("go")
        elif self.phase == "result" and self.phase_ms >= games.RESULT_MS:
            self._enter("done")

    def _enter(self, phase: Phase) -> None:
        self.phase, self.phase_ms = phase, 0

    def _mark(self, name: str, x: float = 0, y: float = 0, number: int = 0) -> None:
        moment = Moment(name, self.clock_ms, x, y, number)
        self.recent.append(moment)
        self._news.append(moment)

    def _end(self, *, won: bool) -> None:
        self.won = won
        self._enter("result")
        self._mark("best" if self.is_best else "finish")

    def _pressed(self, button: str) -> None:  # noqa: B027 - a game may care only for what is held
        """A button went down during play."""

    @abstractmethod
    def _step(self) -> None:
        """Play for `games.STEP_MS`."""
