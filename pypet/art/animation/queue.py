"""Which animation is running: the queue of acts, and the reflex that interrupts it."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from math import dist

from pypet.art.animation import acts
from pypet.art.animation.emotes import EMOTE_STEPS
from pypet.art.animation.motion import FLOOR, Motion, within_walls
from pypet.art.animation.steps import Step, Steps, arc
from pypet.art.raster.sprite import has_sprite
from pypet.content.room import ANCHORS

Position = tuple[float, float]

MAX_QUEUED = 5
_PACES_PIXELS = 11  # covered by one `acts.toddle`
_STALE_BURST_MS = 400
_STROLL = 30
_ITEMS = {"medicine": "medicine", "set off": "packed lunch"}
_ENDS_AT = {"sleep": "bed", "leave": "outside", "set off": "outside"}
_FACES = {"sleep": "drowsy", "come": "happy", "set off": "happy", "come home": "happy"}
_SPARE = ("emote", "walk", "come", "use")  # the first to go from a full queue
_PATIENT = ("emote", "walk", "hover")  # these wait for a pastime to end


@dataclass(slots=True)
class Act:
    """With a `goal` it travels there; without `steps` too, it is a walk."""

    name: str
    steps: Steps = ()
    item: str = ""
    goal: Position | None = None
    spot: str = ""  # of the piece in use
    then: "Act | None" = None  # takes its place in the queue when it ends
    origin: Position | None = None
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


def chained(*links: Act) -> Act:
    """Acts that run in turn, and are queued or dropped as one."""
    for act, following in pairwise(links):
        act.then = following
    return links[0]


def _links(act: Act | None) -> Iterator[Act]:
    while act:
        yield act
        act = act.then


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

    def playing(self, *names: str) -> bool:
        return any(act.name in names for act in self._queue)

    def nudge(self, spot: str) -> int:
        """How far the toy in `spot` is off the floor."""
        if self.act and self.act.spot == spot:
            step, share = self.act.now()
            return arc(step.nudge, share)
        return 0

    def cue(self, name: str, arg: str) -> None:
        if name in acts.REFLEXES:
            if not self.playing("hatch", *acts.DEPARTURES):
                self._reflex = Act(name, acts.STEPS[name])
            return
        if name == "come home" and not self.playing("set off"):
            self._motion.put(ANCHORS["outside"])
        if name in ("sleep", "hatch", "come home", *acts.DEPARTURES):
            self.keep()
            self._reflex = None
        elif name == "wake":
            self.drop("sleep")
        elif name == "hover" and self.act:
            return
        if name not in _PATIENT:
            self.cut_short(*acts.PASTIMES)
        self.add(*self._plan(name, arg))

    def add(self, *plan: Act) -> None:
        self._queue.extend(plan)
        while len(self._queue) > MAX_QUEUED:
            waiting = range(1, len(self._queue))
            del self._queue[next((i for i in waiting if self._queue[i].name in _SPARE), 1)]

    def _plan(self, name: str, arg: str) -> list[Act]:
        goals = [link.goal for act in self._queue for link in _links(act) if link.goal]
        x, y = goals[-1] if goals else (self._motion.x, self._motion.ground)
        home, reach = self._motion.home, self._motion.reach
        if name == "emote":
            return [Act(name, EMOTE_STEPS[arg])] if arg in EMOTE_STEPS else []
        if name == "come":
            return [Act(name, goal=(min(_number(arg, x), reach), FLOOR))]
        if name == "walk" and arg == "window":
            return [Act(name, goal=ANCHORS["window"]), Act(name, acts.GAZE_OUTSIDE)]
        if name == "walk":
            to = {"left": x - _STROLL, "right": x + _STROLL, "middle": home[0]}.get(arg)
            return [] if to is None else [Act(name, goal=(min(within_walls(to), reach), FLOOR))]
        if name == "come home":
            shown = [Act(name, acts.STEPS["find"], arg)] if has_sprite(arg) else []
            return [chained(Act(name, goal=home), Act(name, acts.STEPS[name]), *shown)]
        item = _ITEMS.get(name) or (arg if has_sprite(arg) else "gift")
        plan = [Act(name, acts.STEPS[name], item)]
        if name in _ENDS_AT:
            plan.append(Act(name, goal=ANCHORS[_ENDS_AT[name]]))
        elif name == "wake" and y < FLOOR:
            plan.append(Act(name, goal=home))
        return plan

    def keep(self, *names: str) -> None:
        """Drop every queued act but these."""
        self._queue = deque(act for act in self._queue if act.name in names)

    def drop(self, name: str) -> None:
        self._queue = deque(act for act in self._queue if act.name != name)

    def cut_short(self, *names: str) -> None:
        """Drop these, and step back to the floor if one of them had begun."""
        begun = bool(self._queue) and self._queue[0].name in names
        self._queue = deque(act for act in self._queue if act.name not in names)
        if begun:
            self._queue.appendleft(Act("walk", goal=(within_walls(self._motion.x), FLOOR)))

    def stop_walking(self) -> None:
        self._queue = deque(
            act for act in self._queue if not any(link.goal for link in _links(act))
        )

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
            elif act.then:
                self._queue[0] = act.then
            else:
                self._queue.popleft()

    def _run(self, act: Act, elapsed_ms: int) -> int:
        """Returns the time left over, which is negative while the act goes on."""
        motion = self._motion
        if act.goal and not act.origin:
            act.origin = (motion.x, motion.ground)
            face, prop = _FACES.get(act.name, "calm"), acts.LUGGAGE.get(act.name, "")
            paces = acts.toddle(1 if act.goal[0] > motion.x else -1, face, prop)
            count = max(1, round(dist(act.origin, act.goal) / _PACES_PIXELS))
            act.steps = act.steps or paces * count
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
