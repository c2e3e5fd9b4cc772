"""Which animation is running: the queue of acts, and the reflex that interrupts it."""

from collections import deque
from dataclasses import dataclass
from math import dist

from pypet.art.animation import acts
from pypet.art.animation.emotes import EMOTE_STEPS
from pypet.art.animation.motion import Motion, within_walls
from pypet.art.animation.steps import Step, Steps
from pypet.art.places.room import BED, RUG
from pypet.art.raster.frame import WIDTH
from pypet.art.raster.sprite import has_sprite

Place = tuple[float, float]

MAX_QUEUED = 5
_PACES_PIXELS = 11  # covered by one `acts.toddle`
_STALE_BURST_MS = 400
_STROLL = 30
_SPARE = ("emote", "walk", "come")  # the first to go from a full queue
_WINDOW: Place = (32, 78)
_OUTSIDE: Place = (WIDTH + 30, RUG[1])


@dataclass(slots=True)
class Act:
    """With a `goal` it is a walk, whose steps are made once its start is known."""

    name: str
    steps: Steps = ()
    item: str = ""
    goal: Place | None = None
    origin: Place | None = None
    elapsed_ms: int = 0
    begun: int = 0  # how many steps have let off their bursts

    @property
    def length_ms(self) -> int:
        return sum(step.ms for step in self.steps)

    def now(self) -> tuple[Step, float]:
        """The running step, and how far through it is."""
        into = self.elapsed_ms
        for step in self.steps:
            if into < step.ms:
                return step, into / step.ms
            into -= step.ms
        return self.steps[-1], 1.0


def _number(text: str, otherwise: float) -> float:
    try:
        return within_walls(int(float(text)))
    except (ValueError, OverflowError):
        return otherwise


class ActQueue:
    def __init__(self, motion: Motion) -> None:
        self._motion = motion
        self._queue: deque[Act] = deque()
        self._reflex: Act | None = None
        self.bursts: list[str] = []

    @property
    def act(self) -> Act | None:
        return self._reflex or (self._queue[0] if self._queue else None)

    def playing(self, name: str) -> bool:
        return any(act.name == name for act in self._queue)

    def cue(self, name: str, arg: str) -> None:
        if name in acts.REFLEXES:
            if not (self.playing("hatch") or self.playing("leave")):
                self._reflex = Act(name, acts.STEPS[name])
            return
        if name in ("sleep", "hatch", "leave"):
            self.keep()
            self._reflex = None
        elif name == "wake":
            self.drop("sleep")
        elif name == "hover" and self.act:
            return
        self._queue.extend(self._plan(name, arg))
        while len(self._queue) > MAX_QUEUED:
            waiting = range(1, len(self._queue))
            del self._queue[next((i for i in waiting if self._queue[i].name in _SPARE), 1)]

    def _plan(self, name: str, arg: str) -> list[Act]:
        goals = [act.goal for act in self._queue if act.goal]
        x, y = goals[-1] if goals else (self._motion.x, self._motion.ground)
        if name == "emote":
            return [Act(name, EMOTE_STEPS[arg])] if arg in EMOTE_STEPS else []
        if name == "come":
            return [Act(name, goal=(_number(arg, x), RUG[1]))]
        if name == "walk" and arg == "window":
            return [Act(name, goal=_WINDOW), Act(name, acts.GAZE_OUTSIDE)]
        if name == "walk":
            to = {"left": x - _STROLL, "right": x + _STROLL, "middle": RUG[0]}.get(arg)
            return [] if to is None else [Act(name, goal=(within_walls(to), RUG[1]))]
        item = "medicine" if name == "medicine" else arg if has_sprite(arg) else "gift"
        plan = [Act(name, acts.STEPS[name], item)]
        after: dict[str, Place] = {"sleep": BED, "leave": _OUTSIDE}
        if name in after:
            plan.append(Act(name, goal=after[name]))
        elif name == "wake" and y < RUG[1]:
            plan.append(Act(name, goal=RUG))
        return plan

    def keep(self, *names: str) -> None:
        """Drop every queued act but these."""
        self._queue = deque(act for act in self._queue if act.name in names)

    def drop(self, name: str) -> None:
        self._queue = deque(act for act in self._queue if act.name != name)

    def stop_walking(self) -> None:
        self._queue = deque(act for act in self._queue if not act.goal)

    def swap_reflex(self, name: str, steps: Steps) -> None:
        """Let a sleeper or an egg answer a touch in its own way."""
        if self._reflex and self._reflex.name != name:
            self._reflex = Act(name, steps)
            self.bursts.clear()
            self._run(self._reflex, 0)

    def advance(self, elapsed_ms: int) -> None:
        """A reflex, or being off the floor, holds the queue where it is."""
        while (act := self.act) and (act is self._reflex or not self._motion.airborne):
            elapsed_ms = self._run(act, elapsed_ms)
            if elapsed_ms < 0:
                return
            if act is self._reflex:
                self._reflex = None
            else:
                self._queue.popleft()

    def _run(self, act: Act, elapsed_ms: int) -> int:
        """Returns the time left over, which is negative while the act goes on."""
        motion = self._motion
        if act.goal and not act.origin:
            act.origin = (motion.x, motion.ground)
            face = {"sleep": "drowsy", "come": "happy"}.get(act.name, "calm")
            prop = "bindle" if act.name == "leave" else ""
            paces = acts.toddle(1 if act.goal[0] > motion.x else -1, face, prop)
            act.steps = paces * max(1, round(dist(act.origin, act.goal) / _PACES_PIXELS))
        act.elapsed_ms += elapsed_ms
        start_ms = sum(step.ms for step in act.steps[: act.begun])
        while act.begun < len(act.steps) and start_ms <= act.elapsed_ms:
            step = act.steps[act.begun]
            if step.emit and act.elapsed_ms - start_ms < _STALE_BURST_MS:
                self.bursts = [*self.bursts[-3:], step.emit]
            start_ms, act.begun = start_ms + step.ms, act.begun + 1
        if act.goal and act.origin:
            share = min(1, act.elapsed_ms / act.length_ms)
            motion.x, motion.ground = (
                a + (b - a) * share for a, b in zip(act.origin, act.goal, strict=True)
            )
        return act.elapsed_ms - act.length_ms
