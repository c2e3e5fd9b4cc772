"""The basics: single messages played through the steps of `pypet play`, and marked."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from datetime import UTC, datetime, timedelta
from random import Random
from typing import Any

from pypet.brain.grammar import accepts
from pypet.brain.reply import parse
from pypet.brain.truth import mentions
from pypet.brain.turns import Request
from pypet.content.items import FOODS
from pypet.content.vocabulary import COMMON_WORDS
from pypet.headless.host import Brain
from pypet.headless.script import Script
from pypet.sim.words import bare_words
from pypet.train.evaluate import scoring
from pypet.train.evaluate.cases import OWNER_NAMES, PET_NAMES, Case
from pypet.train.evaluate.player import State, take

_AGES_DAYS = (0.2, 1, 2, 3, 4, 6, 9, 13, 17, 25, 44, 130)
_OFFER_TRIALS = 50
_FACTS_PER_PET = 10
_DISTINCT_MESSAGES = 200
_UNMASKED_TRIALS = 200
_DIARY_PETS = 20
_ABSENCES_DAYS = (1, 3, 10, 60) * 5
_WELL = {"needs": {"tummy": 70, "fun": 60, "energy": 95, "clean": 80}, "sick": False}


def _unrelated(facts: list[Case], taken: list[Case], most: int) -> list[Case]:
    """Facts that ask about different things: an owner with two dogs has no one right answer."""
    chosen: list[Case] = []
    for case in facts:
        rivals = (other for other in taken + chosen if _subjects(other) & _subjects(case))
        if len(chosen) < most and case not in taken and not any(rivals):
            chosen.append(case)
    return chosen


def _subjects(case: Case) -> set[str]:
    words = {
        word.removesuffix("s") for word in bare_words(case.question) if word not in COMMON_WORDS
    }
    return words - {"favorite", "favourite", "name", "called", "kind"}


class Exam:
    def __init__(
        self, brain: Brain, cases: list[Case], seed: int, report: Callable[[str], None]
    ) -> None:
        self.brain, self.cases, self.report = brain, cases, report
        self.rng = Random(seed)
        self.marks: dict[str, list[bool]] = defaultdict(list)
        self.transcript: list[dict[str, Any]] = []
        self._asked: list[tuple[Request, str]] = []
        self._script = Script(self._recorded, seed)
        self._state: State = {}

    def sit(self) -> dict[str, list[bool]]:
        """Each figure's marks. A figure that the cases cannot give is left out."""
        parts = (self._messages, self._facts, self._offers, self._diary, self._absences, self._form)
        for part in parts:
            self.report(f"Scoring {part.__name__.strip('_')}")
            part()
        return {figure: marks for figure, marks in self.marks.items() if marks}

    def _recorded(self, request: Request) -> Iterator[str]:
        *_, text = self.brain(request)
        self._asked.append((request, text))
        yield text

    def _new_pet(self) -> None:
        rng = self.rng
        now = datetime(2027, 1, 1, tzinfo=UTC) + timedelta(hours=rng.randrange(365 * 24))
        pet = {"name": rng.choice(PET_NAMES), "owner": rng.choice(OWNER_NAMES)}
        self._step(new=pet | {"age_days": rng.choice(_AGES_DAYS), "now": now.isoformat()})

    def _step(self, **step: object) -> State:
        self._state = take(self._script.play, step)
        return self._state

    def _say(self, kind: str, text: str) -> State:
        self._step(set={"asleep": False})
        state = self._step(say=text)
        self._note(kind, text, state["said"])
        return state

    def _note(self, kind: str, asked: str, said: str) -> None:
        stage = self._state["stage"]
        self.transcript.append({"kind": kind, "stage": stage, "asked": asked, "said": said})

    def _mark(self, figure: str, right: bool) -> None:
        self.marks[figure].append(right)
        if not right and self.transcript:
            self.transcript[-1].setdefault("missed", []).append(figure)

    def _messages(self) -> None:
        replies = {}
        for case in self.cases:
            self._new_pet()
            owner = self._state["owner"]
            state = self._say(case.kind, case.text)
            if case.kind == "set_owner_name":
                self._mark("takes_new_name", self._took_name(case, state))
                continue
            self._mark("leaves_name_alone", state["owner"] == owner)
            replies[case.text] = state["said"]
            expected = {
                "ask_pet_name": ("says_own_name", state["name"]),
                "ask_owner_name": ("says_owner_name", owner),
                "ask_pet_age": ("age", str(state["age_days"])),
                "ask_weather": ("weather", state["weather"]),
            }
            if case.kind in expected:
                figure, value = expected[case.kind]
                self._mark(figure, mentions(state["said"].replace("zero", "0"), value))
        sample = self.rng.sample(list(replies.values()), min(_DISTINCT_MESSAGES, len(replies)))
        self.marks["distinct"] = [said not in sample[:index] for index, said in enumerate(sample)]

    def _took_name(self, case: Case, state: State) -> bool:
        taken = state["owner"].casefold() == case.value.casefold()
        return taken and mentions(self._say("name_back", "who am i")["said"], case.value)

    def _facts(self) -> None:
        """Each fact is asked about before it is told, and again nine facts and three days after."""
        facts = [case for case in self.cases if case.kind == "personal_fact"]
        self.rng.shuffle(facts)
        waiting = facts
        while waiting:
            asked = _unrelated(waiting, [], _FACTS_PER_PET)
            waiting = [case for case in waiting if case not in asked]
            others = _unrelated(self.rng.sample(facts, len(facts)), asked, _FACTS_PER_PET - 1)
            self._new_pet()
            for case in asked + others:
                self._say("tell", case.text)
            self._days_later(3)
            for case in asked:
                said = self._say("recall", case.question)["said"]
                self._mark("recalls", mentions(said, case.value))
            self._new_pet()
            for case in others:
                self._say("tell", case.text)
            self._days_later(0.1)
            for case in asked:
                said = self._say("never_told", case.question)["said"]
                self._mark("admits_not_knowing", scoring.admits_not_knowing(said))

    def _days_later(self, days: float) -> None:
        self._step(sitter=True)
        self._step(away_minutes=days * 24 * 60)
        self._step(set=_WELL)

    def _offers(self) -> None:
        for _ in range(_OFFER_TRIALS):
            self._new_pet()
            food = self.rng.choice(list(FOODS))
            trials = [
                ("starving_accepts_food", {"needs": {"tummy": self.rng.randint(0, 12)}}, food),
                ("full_declines_food", {"needs": {"tummy": self.rng.randint(90, 100)}}, food),
                ("sick_accepts_medicine", {"sick": True}, "medicine"),
                ("well_declines_medicine", {"sick": False}, "medicine"),
            ]
            for figure, body, item in self.rng.sample(trials, len(trials)):
                self._step(set=body)
                state = self._step(offer=item)
                self._note(figure, item, state["said"])
                self._mark(figure, state["answer"] == ("yes" if "accepts" in figure else "no"))

    def _diary(self) -> None:
        """Pages about a day of random care, and about the day alone that follows it."""
        deeds = [{"do": "pat"}, {"offer": "bath"}, {"offer": "medicine"}, {"offer": "catch"}]
        deeds += [{"offer": food} for food in FOODS]
        for _ in range(_DIARY_PETS):
            self._new_pet()
            for deed in self.rng.sample(deeds, self.rng.randint(2, 5)):
                self._step(**deed)
            self._mark_todays_page()
            self._step(away_minutes=2 * 24 * 60)
            self._mark_todays_page()

    def _mark_todays_page(self) -> None:
        """A page that comes out as the plain log, because no draft was true, is a miss."""
        before = self._step(set={"asleep": False})
        if not before["today"]:
            return
        after = self._step(do="diary")
        new = [each for each in after["diary"] if each not in before["diary"]]
        page = " ".join(each["text"] for each in new if not each["plain"])
        self._note("diary", "; ".join(after["today"]), page)
        self._mark("diary_true_to_log", bool(page))

    def _absences(self) -> None:
        """Whether these keep the contract in spirit is for a reader of the transcript to say."""
        for days in _ABSENCES_DAYS:
            self._new_pet()
            self._note("came_back", f"{days} days", self._step(away_minutes=days * 24 * 60)["said"])
            self._say("came_back", "sorry i was gone so long")

    def _form(self) -> None:
        for request, text in self._asked:
            strange = scoring.unknown_words(parse(text).words, request["prompt"])
            self.marks["only_known_words"].append(not strange)
            if strange:
                self.transcript.append({"kind": "unknown_words", "words": strange, "said": text})
        for request, _ in self.rng.sample(self._asked, min(_UNMASKED_TRIALS, len(self._asked))):
            unmasked = request.copy()
            unmasked["grammar"], unmasked["known_words"] = None, False
            *_, text = self.brain(unmasked)
            self.transcript.append({"kind": "unmasked", "said": text})
            self._mark("parses_unmasked", accepts(request["grammar"] or [], text))
