"""Seeded lives in which everything goes wrong. A failure prints the seed that replays it."""

from collections import Counter
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from pypet.app import effects as e
from pypet.app import messages as m
from pypet.app import save
from pypet.app.save import autosave
from pypet.app.shop import PRICES
from pypet.brain.contract import keeps_contract
from pypet.content.creature import STAGE_HOURS
from pypet.content.events import GESTURE_CUES
from pypet.content.items import OFFERABLE
from pypet.sim import furnishing
from tests.app.test_owner_text import TRICKS
from tests.support.scripted import DAY, HOUR, MINUTE, SECOND, YEAR, Owner

ODD_LINES = (
    "[yes] Yes! [sleep]\n",
    "[no] No. [dream:fish]\n",
    "Night. [sleep]\n",
    "[remember:dog] Oh! [gift:leaf] [diary:a note]\n",
    "[correct:dog] Oh!\n",
    "[owner:dog] Hi {you}!\n",
    "[recall:everything]\n",
    "[look:today]\n",
    "[look:outing]\n",
    "[look]\n",
    "You left me!\n",
    "Cut off in the mid",
    "[[yes]] \x00\ufffd {me\n",
    "",
)
GAPS = (SECOND, 10 * MINUTE, HOUR, 9 * HOUR, DAY, 2 * DAY, -MINUTE, -3 * HOUR, -2 * DAY)


class Life:
    """A random owner on a device that misbehaves, checked after every step."""

    def __init__(self, seed):
        self.rng = rng = Random(seed)
        self.offset = 0
        age, mortal = rng.choice((0, DAY, 6 * DAY)), rng.random() < 0.3
        self.sam = Owner.with_pet(age=age, mortal=mortal, seed=seed, zone=lambda _at: self.offset)
        self.sam.intercept = {e.Think: self.think, e.LoadBrain: self.load}
        for piece in ("bookcase", "stove"):
            furnishing.gain(self.sam.home, piece)
        self.late = []
        self.pages = {}
        self.offers = Counter()

    def think(self, effect):
        request, luck = effect.request, self.rng.random()
        if luck < 0.2:
            self.late.append(m.Replied(request["id"], " [yes] Sorry I'm late!\n"))
            return []
        if luck < 0.22:
            return [m.BrainFailed("crashed")]
        if luck < 0.5:
            line = f" {self.rng.choice(ODD_LINES)}"
            return [m.Words(request["id"], line[:-3]), m.Replied(request["id"], line)]
        return None

    def load(self, _effect):
        return [m.BrainFailed("no memory")] if self.rng.random() < 0.2 else None

    def act(self):
        pick = self.rng.choice
        message = pick(
            [
                *[m.Offer(pick(OFFERABLE)), m.Say(f"my dog is {pick(TRICKS)}")] * 3,
                *[m.Pat(), m.Sweep(), m.SwitchLights(), m.Gesture(pick(list(GESTURE_CUES)))],
                *[m.GameFrame(100), m.LeaveGame(), m.Buy(pick(list(PRICES))), m.Wear("bowtie")],
                *[m.Typing("so i was"), m.ForgetMemory(0), m.Battery(pick((True, False)), 0.1)],
                pick([m.ForgetRelated(), m.UndoForgetting()]),
                pick([m.Place(pick(("stove", "plant"))), m.UsePiece(), m.RenamePet("Fig")]),
                pick([m.GoOut("", pick(("hour", "day"))), m.CallHome()]),
                *[m.RetryBrain(), m.GetEgg(), m.Hatch("Nori"), m.Visibility(True)],
                pick([m.Visibility(False), m.SendOff(), m.Switch("sitter", pick((True, False)))]),
            ]
        )
        self.sam.send(message)
        if isinstance(message, m.Offer):
            self.offers["game" if message.item in ("catch", "echo", "hop") else "care"] += 1

    def mishap(self):
        sam, pick = self.sam, self.rng.choice
        match self.rng.randrange(8):
            case 0 | 1 if self.late:
                sam.send(self.late.pop(self.rng.randrange(len(self.late))))
            case 2:
                sam.room = pick((None, None, 0, 3000))
            case 3:
                self.offset = pick((-11, 0, 13)) * 60
            case 4:
                sam.jump(pick(GAPS))
            case 5:
                sam.away(pick(GAPS) if self.rng.random() < 0.95 else pick((YEAR, -YEAR)))
            case 6:
                sam.open()
                return "killed"
            case _:
                sam.wait(pick((5, 35, 70)) * SECOND, tick_ms=5 * SECOND)
        return None

    def step(self):
        sam = self.sam
        pet, visits, unsaved = sam.pet, sam.visits, sam.session.storage.failure or sam.room
        before = pet and (pet.seed, pet.age_ms, STAGE_HOURS[pet.stage])
        seen_at, leapt = sam.home.clock.seen_at, bool(sam.home.clock.leaps)
        could_undo = bool(sam.session.forgotten)
        killed = self.act() if self.rng.random() < 0.6 else self.mishap()
        rolled_back = killed or (visits != sam.visits and (unsaved or sam.room == 0))
        same_pet = before and sam.pet and sam.pet.seed == before[0]
        corrected = leapt and sam.home.clock.seen_at <= seen_at - DAY
        if same_pet and not (rolled_back or corrected):
            assert sam.pet.age_ms >= before[1]
            assert STAGE_HOURS[sam.pet.stage] >= before[2]
            now = {page.date: page.text for page in sam.home.diary}
            forgot = could_undo or sam.session.forgotten
            assert self.pages.keys() <= now.keys() if forgot else self.pages.items() <= now.items()
        self.pages = {page.date: page.text for page in sam.home.diary}
        self.check()

    def check(self):
        sam, home = self.sam, self.sam.home
        assert sam.session.storage.bad is None
        assert home.pet or home.egg
        assert save.read(save.write(home)) == home
        dates = [each.date for each in (*home.diary, *home.unwritten)]
        assert len(dates) == len(set(dates))
        assert home.today.date not in [day.date for day in home.unwritten]
        assert len(sam.log) <= 14
        assert len(home.unwritten) <= 7
        assert len(home.history.events) < 1200
        assert max(home.today.rewards.values(), default=0) <= 3
        assert all(keeps_contract(line.text) for line in sam.lines if line.speaker == "pet")
        if home.pet:
            counts = home.pet.upbringing.counts
            assert (
                sum(counts.get(kind, 0) for kind in ("meal", "bath", "medicine"))
                <= self.offers["care"]
            )
            assert counts.get("game", 0) <= self.offers["game"]
            assert home.pet.mortal or home.pet.fate in ("", "journey")

    def recover(self):
        """With the faults gone, the same open page must come back to a well pet, and save it."""
        sam = self.sam
        sam.intercept, sam.room = {}, None
        for message in (m.Visibility(True), m.LeaveGame(), m.CallHome(), m.Switch("sitter", False)):
            sam.send(message)
        sam.wait(70 * SECOND, tick_ms=5 * SECOND)
        for message in (m.RetryBrain(), m.LeaveGame(), m.GetEgg(), m.Hatch("Nori"), m.Sweep()):
            sam.send(message)
        for item in ("medicine", "bath", "apple", "apple", "apple"):
            sam.offer(item)
        assert (sam.pet.sick, sam.pet.poop, sam.needs[3]) == (False, 0, 100)
        assert sam.needs[0] >= 84
        age_ms = sam.pet.age_ms
        sam.wait(40 * SECOND)
        assert sam.pet.age_ms == age_ms + 40 * SECOND
        assert all(day.date > sam.home.today.date for day in sam.home.unwritten)
        assert (sam.home.history.waiting, sam.session.storage.failure) == ([], "")
        sam.send(m.Visibility(False))
        assert save.read(sam.disk[autosave.SAVE]) == sam.home


@settings(max_examples=25)
@given(seed=st.integers(0, 2**32 - 1))
def test_a_life_full_of_faults_stays_sound_and_recovers(seed):
    life = Life(seed)
    for _ in range(120):
        life.step()
    life.recover()
