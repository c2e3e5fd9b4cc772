"""The pets that the benchmark visits, and what it says to them."""

import time
from datetime import timedelta
from itertools import cycle, islice

from pypet.bench.chromium import hours_from_utc
from pypet.content import tuning
from pypet.content.events import MESSAGE, REPLY
from pypet.content.outings import PLACES
from pypet.content.questions import QUESTIONS
from pypet.headless.prepared import prepared_home
from pypet.sim.history.recording import add
from pypet.sim.outings.album import Postcard, packed
from pypet.sim.state import DiaryPage, Event, Home, Memory
from pypet.sim.world import wall_time

BRAIN = "full"
"""The brain that is timed, unless a figure's key says "light". The peers are of its size."""
LIGHT_BRAIN = "light"
OPENING_TURNS = 4
"""So many messages make a conversation before any is timed."""
MESSAGES = (
    "hello, I'm back from the shops",
    "it took ages because the bus was late",
    "do you like the sound of rain",
    "I might bake some bread later on",
    "the last loaf came out completely flat",
    "would you like to ride a bicycle",
    "we saw a heron by the canal today",
    "what do you think of lighthouses",
    "I finally fixed the wobbly table",
    "tomorrow I have to clean the garage",
    "are you any good at dancing",
    "the neighbours are painting their fence",
    "have you ever tried pancakes",
)
_PAGE = "I ate a dumpling and saw a snail. The snail was busy, so I had a nap for the two of us."
_LINES_A_DAY = 8
_YEAR = 365


def pet_of(days: int, *, brain: str = BRAIN, lively: bool = False) -> Home:
    """A well pet with a page, a postcard, a memory and some chat a day. At a year, it is full up.

    Its brain is the owner's own choice, which the app never steps down from for being slow. It has
    no question, memory or party to bring up today.
    """
    now, minutes = time.time_ns() // 1_000_000, 60 * hours_from_utc()
    home = prepared_home(
        "Mochi", "Sam", age_ms=days * tuning.DAY_MS, seed=5, now=now, zone=lambda _: minutes
    )
    assert home.pet is not None
    home.pet.needs.energy = 100
    home.settings.brain, home.settings.lively = brain, lively
    agenda = home.agenda
    agenda.asked = list(QUESTIONS)
    agenda.asked_on = agenda.mused_on = agenda.hatched_on = home.today.date
    first_day = wall_time(now, lambda _: minutes).date() - timedelta(days=days)
    happenings = [(place, it) for place in PLACES for it in PLACES[place].happenings]
    for day, (place, happening) in zip(range(days), cycle(happenings)):
        date = (first_day + timedelta(days=day)).isoformat()
        home.diary.append(DiaryPage(date, day + 1, "clear", home.pet.stage, _PAGE, ["heart"]))
        home.history.last_id += 1
        looks = ("clear", "summer", "afternoon", home.pet.stage, "", "")
        souvenir = next(iter(PLACES[place].souvenirs))
        card = Postcard(home.history.last_id, 0, date, place, happening, *looks, souvenir)
        home.album.append(packed(card))
    for day, text in zip(range(tuning.MAX_MEMORIES if days >= _YEAR else days), cycle(MESSAGES)):
        home.history.last_id += 1
        home.memories.append(Memory(f"topic {day}", text, home.history.last_id, now))
    for at, text in enumerate(islice(cycle(MESSAGES), min(days * _LINES_A_DAY, tuning.MAX_CHAT))):
        add(home, Event(REPLY if at % 2 else MESSAGE, text, told=True))
    return home
