"""The real app with the corpus in the brain's seat, recording each prompt and its reply.

A written conversation supplies the app's own lines, and follows on from the app's prompt so far.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass
from datetime import datetime
from random import Random

from pypet.app import messages as m
from pypet.app import thinking
from pypet.app.session import Attention
from pypet.app.tweaks import set_age
from pypet.brain import prompt, thread
from pypet.brain.distress import concern
from pypet.brain.grammar import Grammar, accepts, grammar_for
from pypet.brain.quotes import quotable
from pypet.brain.slots import Slots
from pypet.brain.thread import Thread
from pypet.brain.turns import Request, Turn
from pypet.content import tuning
from pypet.content.creature import STAGE_HOURS, SUGGESTED_NAMES, TRAITS
from pypet.content.events import MESSAGE
from pypet.content.turn_kinds import TURN_KINDS
from pypet.content.world import DAY_PARTS, WEATHER_WEIGHTS
from pypet.headless.host import Host, utc
from pypet.headless.prepared import prepared_home
from pypet.sim import world
from pypet.sim.history import recording
from pypet.sim.state import Event, Home, Needs, Pet
from pypet.train.data.audit import locked_messages, message_key
from pypet.train.data.conversations import Turn as Written
from pypet.train.data.conversations import app_line
from pypet.train.data.corpus_files import CorpusError
from pypet.train.data.loss_weights import stressed
from pypet.train.data.stock import stock_turn
from pypet.train.data.variety import filled, retyped, slot_texts, some_name
from pypet.train.fit.packing import Episode

Answer = str | Callable[[str], str]
"""A pet's line, or a way to choose one from the prompt. Of several lines, all are taught and the
first is played."""


_UNTONED = re.compile(r"^(\[[^\]]*\] )?(?!\[)")
_YEAR_2027 = 1_798_761_600_000
_LONGEST_CHAIN_BYTES = 1000
_NEW_CHAIN_CHANCE = 0.3
_SCRIPT_GOES_ON_CHANCE = 0.45

# The need and range that bring each condition about.
FEELINGS: dict[str, tuple[str, float, float]] = {
    "starving": ("tummy", 0, tuning.STARVING_BELOW),
    "hungry": ("tummy", tuning.STARVING_BELOW, tuning.HUNGRY_BELOW),
    "peckish": ("tummy", tuning.HUNGRY_BELOW, tuning.FULL_FROM),
    "full": ("tummy", tuning.FULL_FROM, 100),
    "bored": ("fun", 0, tuning.GLUM_BELOW),
    "glum": ("fun", 0, tuning.GLUM_BELOW),
    "happy": ("fun", tuning.HAPPY_ABOVE, 100),
    "ecstatic": ("fun", tuning.HAPPY_ABOVE, 100),
    "sleepy": ("energy", tuning.COLLAPSE_BELOW, tuning.TIRED_BELOW),
    "rested": ("energy", tuning.RESTED_FROM, 100),
    "dirty": ("clean", 0, tuning.DIRTY_BELOW),
    "dusty": ("clean", tuning.DIRTY_BELOW, tuning.SPOTLESS_FROM),
    "spotless": ("clean", tuning.SPOTLESS_FROM, 100),
}
_COMMON_FEELINGS = (*FEELINGS, "happy", "happy", "happy", "full", "sick", "poop")


@dataclass(frozen=True)
class Lesson:
    """Something to play out once its conditions have been arranged.

    Besides the corpus's conditions there are "asleep", "poop", "well" (not sick), and "calm" (no
    feeling but those named).
    """

    place: str
    conditions: frozenset[str]
    play: Callable[["Recorder"], None]
    key: str = ""
    """A pattern for what the reply must get right."""
    drill: bool = False
    """Teach the decision alone, which is far cheaper, and leave no trace in the conversation."""


class Recorder:
    """One pet. Lessons chain into conversations that branch from one start, to share its tokens."""

    def __init__(self, rng: Random, stage: str, trait: str, *, stock_replies: bool = False) -> None:
        self.rng, self.stock_replies = rng, stock_replies
        self._script: list[str] = []
        """The prompt as the last written conversation left it."""
        self.episode: Episode = []
        self._lines_taught: set[str] = set()
        self._answers: list[Answer] = []
        self._lesson = Lesson("", frozenset(), lambda _room: None)
        self.host = Host(self._answer, _YEAR_2027, seed=rng.getrandbits(32))
        self.host.open()
        self.session = self.host.session
        name = rng.choice(SUGGESTED_NAMES) if rng.random() < 0.3 else some_name(rng)
        owner = "friend" if rng.random() < 0.08 else some_name(rng)
        seed = rng.getrandbits(32)
        self.session.home = prepared_home(name, owner, age_ms=0, seed=seed, now=0, zone=utc)
        self.pet.traits = [trait, rng.choice([other for other in TRAITS if other != trait])]
        rng.shuffle(self.pet.traits)
        self.pet.stage = stage
        self.reroll_age()
        self.move_clock(lambda _moment: True)
        self._feel(rng.sample(_COMMON_FEELINGS, rng.choice((0, 1, 1, 2))))
        self.host.send(m.Tick())
        self._start = self._moment()

    @property
    def pet(self) -> Pet:
        return self.session.pet()

    @property
    def taught_bytes(self) -> int:
        """Roughly how long the episode is once its shared starts are merged."""
        return sum(map(len, self._lines_taught))

    def take(self, lesson: Lesson) -> None:
        session = self.session
        so_far = session.attention.thread
        chain_bytes = sum(map(len, thread.lines_so_far(session.home, so_far, so_far.opening, utc)))
        gone = session.home.living is None
        if gone or chain_bytes > _LONGEST_CHAIN_BYTES or self.rng.random() < _NEW_CHAIN_CHANCE:
            self._return_to(*deepcopy(self._start))
        session.attention = Attention(
            thread=session.attention.thread, touched_at_ms=session.uptime_ms
        )
        for event in session.history.waiting:
            event.waiting = False
        session.game = None
        self._lesson = lesson
        before = self._moment() if lesson.drill else None
        self._arrange(lesson.conditions)
        lesson.play(self)
        if before:
            self._return_to(*before)

    def _moment(self) -> tuple[Home, Thread, int]:
        return deepcopy((self.session.home, self.session.attention.thread, self.host.now))

    def _return_to(self, home: Home, so_far: Thread, now: int) -> None:
        self.session.home, self.session.attention.thread = home, so_far
        self.host.now = self.session.now = now

    def _arrange(self, conditions: frozenset[str]) -> None:
        if not _is_outside(conditions, self.session.moment):
            self.move_clock(lambda _moment: True, conditions)
        felt = [word for word in sorted(conditions) if word in _COMMON_FEELINGS]
        if "calm" in conditions or {"happy", "ecstatic"} & conditions:
            self._feel(felt)
        else:
            self._also_feel(felt)
        self.pet.sick &= "well" not in conditions
        self.pet.asleep = "asleep" in conditions

    def _feel(self, feelings: Iterable[str]) -> None:
        pet, home = self.pet, self.session.home
        pet.needs, pet.sick, pet.poop = Needs(60, 50, 92, 70), False, 0
        home.lights_off = False
        for event in home.history.events:
            event.at = 0  # long ago, so that earlier pats cheer nobody
        self._also_feel(feelings)

    def _also_feel(self, feelings: Iterable[str]) -> None:
        pet = self.pet
        for feeling in feelings:
            if feeling in FEELINGS:
                need, low, high = FEELINGS[feeling]
                setattr(pet.needs, need, self.rng.uniform(low + 0.1, high - 0.1))
            pet.sick |= feeling == "sick"
            pet.poop += feeling == "poop" and not pet.poop
            if feeling == "ecstatic":
                for kind in ("patted", "played") * tuning.REWARDED_PER_DAY:
                    recording.record(self.session.home, kind).date = ""

    def reroll_age(self) -> None:
        """Another age within the stage. Elders may be any age, and are mostly young."""
        starts = list(STAGE_HOURS.values())
        start = STAGE_HOURS[self.pet.stage]
        end = next((hours for hours in starts if hours > start), None)
        hours = self.rng.uniform(start, end) if end else start * 30 ** (self.rng.random() ** 1.7)
        set_age(self.pet, int(hours * tuning.HOUR_MS))

    def move_clock(self, fits: Callable[[datetime], bool], conditions: Iterable[str] = ()) -> None:
        """Jump to a moment that fits, with no time passing for the pet."""
        while True:
            now = _YEAR_2027 + self.rng.randrange(3 * 365 * 24) * tuning.HOUR_MS
            moment = world.wall_time(now, utc)
            if fits(moment) and _is_outside(conditions, moment):
                break
        self.host.now = self.session.now = self.session.home.clock.seen_at = now
        self.session.home.today.date = self.session.moment.date().isoformat()

    def line(self, text: str, **slots: str) -> str:
        return filled(text, slots, capitals=self.pet.stage != "baby")

    def send(self, message: m.Message, *answers: Answer) -> None:
        """Deliver a message. The turns that follow must take exactly these answers."""
        self._answers = list(answers)
        self.session.history.openings.clear()  # a lesson is played however often it has been
        self.host.send(message)
        if self._answers:
            raise CorpusError(f"{self._lesson.place}: the app never asked for {self._answers[0]!r}")

    def say(self, message: str, *answers: Answer) -> None:
        typed = retyped(message.replace("{me}", self.pet.name), self.rng)
        if message_key(typed) in locked_messages():  # a filled-in slot may match by chance
            return
        for event in self.session.history.events:
            event.at = 0 if event.kind == MESSAGE else event.at  # lessons do not add up to a worry
        if not concern(typed):
            self.send(m.Say(typed), *answers)

    def happen(self, event: str, answer: str, subject: str = "", detail: str = "") -> None:
        self.session.tell(event, subject, detail)
        self.send(m.Tick(), answer)

    def recite(self, turns: Sequence[Written], *, closed: bool = False, untaught: int = 0) -> None:
        """Teaches written turns, but for the first `untaught`. Any brain learns `closed` ones."""
        home, stage = self.session.home, self.pet.stage
        texts = slot_texts(self.rng)
        names = {"{me}": self.pet.name, "{you}": home.owner, "{guest}": some_name(self.rng)}
        lines, owner = self._script_so_far(), home.owner
        for at, turn in enumerate(turns):
            stock = self.stock_replies and not closed
            turn = stock_turn(turn, stage, self.rng) if stock else turn  # noqa: PLW2901
            lines += thread.changed(lines, self._state())
            kind, said = "report", _replaced(turn.message, texts | names)
            if message_key(said) in locked_messages():  # a filled-in slot may match by chance
                break
            for key, written in (*turn.cues, ("reply", turn.line)):
                text = _replaced(written, texts)
                if key == ">":
                    kind = "talk"
                    lines.append(prompt.owner_line(said))
                elif key in ("<", "reply"):
                    kind = "answer" if turn.meaning in ("yes", "no") else kind
                    if at >= untaught:
                        ending = "" if key == "reply" and turn.unfinished else "\n"
                        self.teach(kind, prompt.chat_prompt(stage, lines), text, said, ending)
                    if key == "reply":
                        self._teach_wordings(turn, prompt.chat_prompt(stage, lines), texts)
                    lines.append(prompt.pet_line(stage, _replaced(text, quotable(lines[-1])[1])))
                    if self._lesson.drill:
                        return
                else:
                    lines.append(app_line(key, text))
            if turn.meaning.startswith("owner: "):
                home.owner = _replaced(turn.meaning, texts).removeprefix("owner: ").title()
        home.owner, self._script = owner, [] if turns[-1].unfinished else lines

    def _teach_wordings(self, turn: Written, asked: str, texts: dict[str, str]) -> None:
        so_far = "".join(turn.line.partition(f"| {turn.move}")[:2])
        for wording in turn.other_wordings:
            slots = Slots()
            start = slots.hide(f"{asked} {_replaced(so_far, texts)}")
            ending = slots.hide(f" {_replaced(wording, texts)}\n")
            self._lines_taught.add(ending)
            self.episode.append((start, ending))

    def _state(self) -> list[str]:
        return prompt.state_lines(self.session.home, self.pet, self.session.moment)

    def _script_so_far(self) -> list[str]:
        short = 0 < sum(map(len, self._script)) < _LONGEST_CHAIN_BYTES
        if short and self.rng.random() < _SCRIPT_GOES_ON_CHANCE:
            return list(self._script)
        session = self.session
        return thread.lines_so_far(session.home, session.attention.thread, self._state(), utc)

    def teach(self, kind: str, asked: str, line: str, said: str = "", ending: str = "\n") -> None:
        """A line for a prompt, as a turn of this kind would have them both."""
        slots = Slots()
        asked, reply = slots.hide(asked), slots.hide(f" {line}")
        copied_from = slots.hide(prompt.plain(said)) if "[owner:" in line else ""
        self._keep(grammar_for(kind, copied_from), asked, reply, ending, first=True)

    def _keep(self, grammar: Grammar, asked: str, reply: str, ending: str, *, first: bool) -> None:
        if not accepts(grammar, f"{reply}\n"):
            raise CorpusError(f"{self._lesson.place}: the grammar refuses {reply!r}")
        taught = stressed(f"{reply}\n", self._lesson.key) if first else []
        taught += [] if self._lesson.drill and taught else [reply + ending]
        self._lines_taught.update((asked + taught[-1]).splitlines())
        self.episode += [(asked, text) for text in taught]

    def idle(self, event: str, *answers: Answer) -> None:
        turn = Turn("dream" if self.pet.asleep else "idle", [Event(event)], unprompted=True)
        thinking.start(self.session, self.pet, turn)
        self.send(m.Tick(), *answers)

    def _answer(self, request: Request) -> Iterator[str]:
        if not self._answers:
            if self.session.turns.running and self.session.turns.running.redrafts:
                raise CorpusError(f"{self._lesson.place}: the app refuses {self.episode[-1][1]!r}")
            return
        answer, turn = self._answers.pop(0), self.session.turns.running
        assert turn is not None
        asked = request["prompt"]
        lines = (answer if isinstance(answer, str) else answer(turn.slots.restore(asked))).split(
            "\n"
        )
        if TURN_KINDS[turn.kind].must_have_tone:
            lines = [_UNTONED.sub(r"\g<0>[chat] ", line) for line in lines]
        replies = [
            turn.slots.hide(f" {line}") for line in lines[: 1 if self._lesson.drill else None]
        ]
        for reply in reversed(replies):
            self._keep(request["grammar"] or [], asked, reply, "\n", first=reply == replies[0])
        yield f"{replies[0]}\n"


def _replaced(text: str, slots: dict[str, str]) -> str:
    return re.sub(r"\{\w+\}", lambda slot: slots.get(slot[0], slot[0]), text)


def _is_outside(conditions: Iterable[str], moment: datetime) -> bool:
    """Whether the weather and the part of the day are as the conditions ask."""
    asked = {*WEATHER_WEIGHTS, *DAY_PARTS}.intersection(conditions)
    return asked <= {world.weather_at(moment), world.day_part(moment)}
