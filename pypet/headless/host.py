"""A host with no browser: the real app on a fake clock and a fake disk."""

from collections import deque
from collections.abc import Callable, Iterable

from pypet.app import effects as e
from pypet.app import messages as m
from pypet.app.door import App
from pypet.app.session import Session
from pypet.brain.turns import Request
from pypet.content import tuning
from pypet.sim import dice
from pypet.sim.state import Home
from pypet.sim.world import Zone

Brain = Callable[[Request], Iterable[str]]
"""Yields a reply as it grows. One that yields nothing has not answered."""


def utc(_at: int) -> int:
    return 0


class Host:
    """Performs effects at once, so each `send` returns with its turns finished."""

    def __init__(self, brain: Brain, now: int, zone: Zone = utc, seed: int = 0) -> None:
        self.brain = brain
        self.now = now
        self.zone = zone
        self.seed = seed
        self.offered: tuple[m.BrainInfo, ...] = (m.BrainInfo("light", "light", 0),)
        self.cached: tuple[m.BrainInfo, ...] = self.offered
        self.hardware = m.Hardware()
        self.disk: dict[str, str] = {}
        self.visits = 0
        self.app = App(zone, seed)

    @property
    def session(self) -> Session:
        return self.app.session

    @property
    def home(self) -> Home:
        return self.app.session.home

    def open(self) -> list[e.Effect]:
        """Load the page, with only the disk left from before."""
        self.visits += 1
        self.app = App(self.zone, dice.draw(self.seed, self.visits))
        return self.send(m.Open(dict(self.disk), hardware=self.hardware))

    def away(self, ms: int) -> list[e.Effect]:
        """Close the page, and open it again when the clock has moved this far."""
        self.send(m.Visibility(visible=False))
        self.now += ms
        return self.open()

    def wait(self, ms: int, tick_ms: int = tuning.SECOND_MS) -> list[e.Effect]:
        """Leave the page open for a while."""
        effects = []
        for _ in range(ms // tick_ms):
            self.now += tick_ms
            effects += self.send(m.Tick())
        return effects

    def send(self, message: m.Message) -> list[e.Effect]:
        """Deliver a message and everything that follows from it. Returns all the effects."""
        inbox, effects = deque([message]), []
        while inbox:
            for effect in self.app.handle(inbox.popleft(), self.now):
                effects.append(effect)
                inbox.extend(self.perform(effect))
        return effects

    def perform(self, effect: e.Effect) -> list[m.Message]:
        match effect:
            case e.Think(request):
                texts = list(self.brain(request)) if request["max_tokens"] else []
                words = [m.Words(request["id"], text) for text in texts[:-1]]
                return [*words, *(m.Replied(request["id"], text) for text in texts[-1:])]
            case e.Store(key, None):
                self.disk.pop(key, None)
                return [m.Stored(key)]
            case e.Store(key, str(text)):
                self.disk[key] = text
                return [m.Stored(key)]
            case e.LoadBrain(brain_id):
                return [m.BrainReady(brain_id)]
            case e.DownloadBrain(brain_id):
                self.cached += tuple(brain for brain in self.offered if brain.id == brain_id)
                return [m.Downloaded(brain_id)]
            case e.DeleteBrain(brain_id):
                self.cached = tuple(brain for brain in self.cached if brain.id != brain_id)
                return [m.BrainsSurveyed(self.offered, self.cached)]
            case e.SurveyBrains():
                return [m.BrainsSurveyed(self.offered, self.cached)]
        return []
