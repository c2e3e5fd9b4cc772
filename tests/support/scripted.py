"""A brain that says what a test tells it to, and the app as its owner meets it."""

from collections import deque
from datetime import datetime

from pypet.app import effects as e
from pypet.app import messages as m
from pypet.app import save
from pypet.app.save import autosave
from pypet.brain.grammar import accepts
from pypet.content.questions import QUESTIONS
from pypet.headless.host import Host, utc
from pypet.headless.prepared import prepared_home
from pypet.sim.history.chat import chat_lines
from pypet.sim.history.day_log import log_of
from pypet.sim.state import Needs

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR
YEAR = 365 * DAY


def at(text):
    """Epoch milliseconds of a UTC time such as "2027-03-05 14:00"."""
    return int(datetime.fromisoformat(f"{text}+00:00").timestamp()) * SECOND


def kind_of(request):
    """What a request asks for, told from its prompt and grammar as a real brain would."""
    if request["prompt"].endswith("diary:"):
        return "diary"
    samples = {"answer": "[yes] ok", "dream": "[dream:moon]", "idle": "[smile]"}
    fitting = (kind for kind, line in samples.items() if accepts(request["grammar"], f" {line}\n"))
    return next(fitting, "react")


class ScriptedBrain:
    """Says its queued lines, then something agreeable. While `silent`, it only listens."""

    def __init__(self):
        self.lines = deque()
        self.requests = []
        self.silent = False

    def will_say(self, *lines):
        self.lines.extend(lines)

    @property
    def prompt(self):
        return self.requests[-1]["prompt"]

    def usual_line(self, request):
        if request["prompt"].splitlines()[-2].startswith(("ask:", "after:")):
            return "Will you tell me?"
        return {
            "answer": "[yes] Ooh!",
            "diary": f"Dear diary, page {len(self.requests)}. [doodle:sun]",
            "dream": "[dream:moon]",
            "idle": "[smile]",
            "react": "Hello!",
        }[kind_of(request)]

    def __call__(self, request):
        self.requests.append(request)
        if not self.silent:
            yield f" {self.lines.popleft() if self.lines else self.usual_line(request)}\n"


class Owner(Host):
    """Someone with a device, whose storage can fill up and whose host can stall or fail."""

    def __init__(self, now="2027-03-05 14:00", zone=utc, seed=0):
        super().__init__(ScriptedBrain(), at(now), zone, seed)
        self.effects = []
        self.room = None
        """How many characters the storage holds, or None for plenty."""
        self.intercept = {}
        """By effect type, a function to answer in the host's place. With None it passes."""

    @classmethod
    def with_pet(cls, name="Mochi", owner="Sam", *, age=DAY, mortal=False, asks=False, **device):
        """Unless it `asks`, the pet has no questions left."""
        self = cls(**device)
        home = prepared_home(name, owner, age_ms=age, seed=self.seed, now=self.now, zone=self.zone)
        home.pet.mortal = mortal
        home.agenda.asked = [] if asks else list(QUESTIONS)
        self.disk[autosave.SAVE] = save.write(home)
        self.open()
        return self

    def perform(self, effect):
        self.effects.append(effect)
        answer = self.intercept.get(type(effect), lambda _: None)(effect)
        if answer is not None:
            return answer
        if isinstance(effect, e.Store) and effect.text and self.room is not None:
            after = self.disk | {effect.key: effect.text}
            if sum(map(len, after.values())) > self.room:
                return [m.Stored(effect.key, "full")]
        return super().perform(effect)

    @property
    def pet(self):
        return self.home.pet

    @property
    def needs(self):
        return tuple(round(level, 6) for level in self.pet.needs.levels())

    @property
    def chat(self):
        return [line.text for line in self.lines]

    @property
    def lines(self):
        return chat_lines(self.home)

    @property
    def chips(self):
        return [chip.text for chip in self.lines[-1].chips]

    @property
    def log(self):
        return log_of(self.home, self.home.today.date)

    def seen(self, kind):
        return [effect for effect in self.effects if isinstance(effect, kind)]

    def cues(self, name):
        return [cue.arg for cue in self.seen(e.Cue) if cue.name == name]

    def set(self, tummy=None, fun=None, energy=None, clean=None, **body):
        given = (tummy, fun, energy, clean)
        pairs = zip(given, self.pet.needs.levels(), strict=True)
        self.pet.needs = Needs(*(float(old if new is None else new) for new, old in pairs))
        for name, value in body.items():
            assert hasattr(self.pet, name)
            setattr(self.pet, name, value)

    def do(self, message, *replies):
        """Send a message that must be taken. The brain answers with `replies`."""
        self.brain.will_say(*replies)
        effects = self.send(message)
        assert not [effect for effect in effects if isinstance(effect, e.Refusal)]
        assert not self.brain.lines
        return effects

    def refused(self, message):
        """Send a message that must be refused and change nothing. Returns the cause."""
        before = save.write(self.home)
        (cause,) = [each.cause for each in self.send(message) if isinstance(each, e.Refusal)]
        assert save.write(self.home) == before
        return cause

    def say(self, text, *replies):
        return self.do(m.Say(text), *replies)

    def offer(self, item, *replies):
        return self.do(m.Offer(item), *replies)

    def answer(self, request, line):
        """The brain answers a request that it had left waiting."""
        return self.send(m.Replied(request["id"], f" {line}\n"))

    def watch(self, ms):
        """Keep the page open, with a tick each minute."""
        return self.wait(ms, tick_ms=MINUTE)

    def jump(self, ms):
        """Move the clock between two ticks of an open page."""
        self.now += ms
        return self.send(m.Tick())

    def reload(self):
        return self.away(0)

    def hatch(self, name="Mochi", owner="Sam", **choices):
        self.do(m.GetEgg())
        return self.do(m.Hatch(name, owner, **choices))

    def export(self):
        self.do(m.Export())
        return self.seen(e.SaveFile)[-1].text
