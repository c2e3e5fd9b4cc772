"""How each situation in `corpus/situations` is brought about in the real app.

A scene gets the recorder, the pet's line and, for talk, an owner's phrasing.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from pypet.app import messages as m
from pypet.brain import own_life, thread
from pypet.content import tuning
from pypet.content.items import DOODLES, FINDS, FOODS, GAMES, GIFTS, WEARABLE_PRICES
from pypet.content.world import HOLIDAYS, VISITORS, WEATHER_WEIGHTS
from pypet.sim import world
from pypet.sim.tastes import tastes_of
from pypet.sim.words import counted
from pypet.train.data.corpus_files import PetLine
from pypet.train.data.recorder import Recorder
from pypet.train.data.scripts import turn_of
from pypet.train.data.variety import retyped, some_name

Scene = Callable[[Recorder, PetLine, str], None]

_SNACKS = (*FOODS, *FOODS, "lollipop", "cupcake")


class Situation(NamedTuple):
    scene: Scene
    conditions: str = ""
    """What must hold. `a/b` is either, at random."""
    asked_by: str = ""
    """The block whose phrasings prompt it, if not its own."""
    rounds: float = 1
    """How many times its lines, or its phrasings if there are more, are taught in an epoch."""
    key: str = ""
    """A pattern for what its replies must get right."""
    drills: float = 0
    """Further rounds that teach only the decision."""


def _subject(room: Recorder, line: PetLine, options: Sequence[str]) -> str:
    named = [option for option in options if option in line.conditions]
    return room.rng.choice(named or options)


def _offer(options: Sequence[str], taste: str = "plain") -> Scene:
    """`taste` is "favourite", "disliked", "plain" (neither) or "any"."""

    def scene(room: Recorder, line: PetLine, _ask: str) -> None:
        def fits(item: str) -> bool:
            tastes = tastes_of(room.pet)
            felt = "disliked" if item == tastes.disliked_food else "favourite"
            return taste in ("any", felt if item in tastes else "plain")

        named = [option for option in options if option in line.conditions] or options
        while not any(map(fits, named)):
            room.pet.seed += 1
        item = room.rng.choice([option for option in named if fits(option)])
        room.session.home.pantry = {"lollipop": 1, "cupcake": 1, "tonic": 1}
        room.send(m.Offer(item), room.line(line.text, item=item))

    return scene


def _offer_declined_asleep(room: Recorder, line: PetLine, _ask: str) -> None:
    _offer((*FOODS, "bath", "bath", "medicine", "medicine", *GAMES), "any")(room, line, "")


def _action(message: m.Message) -> Scene:
    return lambda room, line, _ask: room.send(message, line.text)


def _lights(*, off: bool) -> Scene:
    def scene(room: Recorder, line: PetLine, _ask: str) -> None:
        room.session.home.lights_off = not off
        if "[sleep]" in line.text:
            room.pet.needs.energy = room.rng.uniform(10, tuning.RESTED_FROM)
        room.send(m.SwitchLights(), line.text)

    return scene


def _event(name: str, options: Sequence[str] = ("",), scores: range | None = None) -> Scene:
    def scene(room: Recorder, line: PetLine, _ask: str) -> None:
        if name.startswith("came_back") or name == "hatched":
            thread.restart(room.session.home)
        subject = room.pet.stage if name == "grew" else _subject(room, line, options)
        score = str(room.rng.choice(scores)) if scores else ""
        room.happen(name, room.line(line.text, item=subject, score=score), subject, score)

    return scene


def _idle(room: Recorder, line: PetLine, _ask: str) -> None:
    if "[sleep]" in line.text:
        room.idle(room.rng.choice(("alone", "alone", "silence")), line.text)
    else:
        room.idle("idle" if room.pet.asleep else "chatty", line.text)


def _talk(room: Recorder, line: PetLine, ask: str) -> None:
    guess = some_name(room.rng)
    room.say(room.line(ask, name=guess), room.line(line.text, name=guess))


def _asleep(event: str) -> Scene:
    """Skips the wake roll, which would make the pet's state a matter of luck."""
    return lambda room, line, ask: room.happen(event, line.text, ask)


def _set_owner_name(room: Recorder, line: PetLine, ask: str) -> None:
    name = some_name(room.rng)
    name = name.lower() if room.rng.random() < 0.5 else name

    def answer(prompt: str) -> str:
        typed = prompt.rpartition("owner: ")[2]
        as_typed = re.findall(rf"\b{re.escape(name)}\b", typed, re.IGNORECASE)[-1]
        return "\n".join(f"[owner: {as_typed}] {text}" for text in line.text.split("\n"))

    room.say(ask.replace("<name>", name), answer)


def _ask_age(room: Recorder, line: PetLine, ask: str) -> None:
    if room.rng.random() < 0.5:
        room.reroll_age()
    room.say(ask, room.line(line.text, age=counted(room.pet.age_days, "day")))


def _ask_age_newborn(room: Recorder, line: PetLine, ask: str) -> None:
    room.pet.age_ms = min(room.pet.age_ms, tuning.DAY_MS - tuning.HOUR_MS)
    room.say(ask, line.text)


def _ask_taste(taste: str) -> Scene:
    def scene(room: Recorder, line: PetLine, ask: str) -> None:
        room.say(ask, room.line(line.text, item=getattr(tastes_of(room.pet), taste)))

    return scene


def _lookup(tag: str, key: str) -> Scene:
    """A question whose lookup finds nothing."""

    def scene(room: Recorder, line: PetLine, ask: str) -> None:
        cues = ((">", retyped(ask, room.rng)), ("<", tag), (key, "nothing"))
        room.recite([replace(turn_of(ask, line.text.split("\n")[0]), cues=cues)], closed=True)

    return scene


def _saw(kind: str) -> Scene:
    def scene(room: Recorder, line: PetLine, ask: str) -> None:
        home, pet = room.session.home, room.pet
        room.move_clock(
            lambda moment: (
                bool(world.visitor_at(moment)) == (kind == "visitor")
                and (kind != "holiday" or (moment.month, moment.day) in HOLIDAYS)
            ),
            line.conditions,
        )
        home.shelf = [room.rng.choice((*GIFTS, *FINDS))]
        thing = own_life.sights(home, pet, room.session.moment)[kind]

        if room.rng.random() < 0.75:
            room.say(ask, "[look]", room.line(line.text, item=thing))
        else:
            room.idle("chatty", "[look]", room.line(line.text, item=thing))

    return scene


SITUATIONS: dict[str, Situation] = {
    "food_starving": Situation(_offer(_SNACKS), "starving", rounds=1.5),
    "food_hungry": Situation(_offer(_SNACKS), "hungry"),
    "food_peckish": Situation(_offer(_SNACKS), "peckish"),
    "food_full": Situation(_offer(_SNACKS, "any"), "full", rounds=2),
    "food_favourite": Situation(_offer(list(FOODS), "favourite"), "starving/hungry/peckish"),
    "food_disliked": Situation(_offer(list(FOODS), "disliked"), "peckish"),
    "food_disliked_hungry": Situation(
        _offer(list(FOODS), "disliked"), "starving/hungry", rounds=2.5
    ),
    "food_asleep_yes": Situation(_offer(list(FOODS), "any"), "asleep starving/hungry", rounds=2),
    "tonic_yes": Situation(_offer(["tonic"]), "sleepy"),
    "tonic_no": Situation(_offer(["tonic"]), "rested"),
    "offer_asleep_no": Situation(_offer_declined_asleep, "asleep well peckish/full", rounds=2.5),
    "bath_dirty": Situation(_offer(["bath"]), "dirty"),
    "bath_fine": Situation(_offer(["bath"]), "dusty"),
    "bath_clean": Situation(_offer(["bath"]), "spotless"),
    "medicine_sick": Situation(_offer(["medicine"]), "sick asleep/awake/awake/awake", rounds=2),
    "medicine_well": Situation(_offer(["medicine"]), "well", rounds=2),
    "play_yes": Situation(_offer(GAMES), "well rested"),
    "play_favourite": Situation(_offer(GAMES, "favourite"), "well rested", rounds=1.5),
    "play_tired": Situation(_offer(GAMES, "any"), "well sleepy"),
    "play_sick": Situation(_offer(GAMES, "any"), "sick"),
    "patted": Situation(_action(m.Pat())),
    "cleaned": Situation(_action(m.Sweep()), "poop"),
    "lights_off_sleepy": Situation(_lights(off=True), rounds=1.5),
    "lights_off_awake": Situation(_lights(off=True), "rested"),
    "lights_on": Situation(_lights(off=False)),
    "dressed": Situation(_event("dressed", list(WEARABLE_PRICES))),
    "undressed": Situation(_event("undressed", list(WEARABLE_PRICES))),
    "pooped": Situation(_event("pooped"), "poop"),
    "got_sick": Situation(_event("got_sick"), "sick"),
    "woke": Situation(_event("woke"), "rested"),
    "came_back": Situation(_event("came_back"), rounds=4),
    "came_back_find": Situation(_event("came_back_find", list(FINDS)), rounds=4),
    "came_back_visitor": Situation(_event("came_back_visitor", list(VISITORS)), rounds=4),
    "came_back_dream": Situation(_event("came_back_dream", DOODLES), rounds=4),
    "visitor": Situation(_event("visitor", list(VISITORS))),
    "played_well": Situation(_event("played", GAMES, range(5, 25))),
    "played_badly": Situation(_event("played", GAMES, range(5))),
    "leaving": Situation(_event("leaving"), "adult/elder"),
    **{
        name: Situation(_event(name), rounds=2)
        for name in (
            *("woken", "hatched", "grew", "charging", "battery_low", "sitter_left"),
            *("hovered", "stroked", "poked", "carried", "shaken", "dropped", "called"),
        )
    },
    "silence": Situation(_event("silence"), "rested"),
    "idle_mutter": Situation(_idle),
    "idle_hungry": Situation(_idle, "hungry/starving", rounds=1.5),
    "idle_bored": Situation(_idle, "bored"),
    "idle_dirty": Situation(_idle, "dirty"),
    "idle_poop": Situation(_idle, "poop"),
    "idle_sick": Situation(_idle, "sick"),
    "idle_sleepy": Situation(_idle, "sleepy", rounds=2),
    "idle_gift": Situation(_idle, "happy", rounds=0.5),
    "dream": Situation(_idle, "asleep", rounds=0.7),
    "asleep_patted": Situation(_asleep("patted"), "asleep"),
    "asleep_talked_to": Situation(_asleep("message"), "asleep", "ask_feeling", rounds=0.5),
    "set_owner_name": Situation(_set_owner_name, rounds=0.4, drills=2.6),
    "ask_pet_name": Situation(_talk, rounds=0.4, key="{me}", drills=1.6),
    "ask_owner_name": Situation(_talk, rounds=0.4, key="{you}", drills=1.8),
    "ask_age": Situation(_ask_age, rounds=0.4, key=r"\d+ day", drills=1.2),
    "ask_age_newborn": Situation(_ask_age_newborn, "baby/kid", "ask_age", rounds=0.1),
    "ask_feeling": Situation(_talk, "calm", rounds=1.3),
    "ask_weather": Situation(_talk, rounds=0.6, key="|".join(WEATHER_WEIGHTS), drills=2),
    "ask_favourite_food": Situation(_ask_taste("favourite_food")),
    "ask_favourite_game": Situation(_ask_taste("favourite_game")),
    "no_memories": Situation(_lookup("[recall:you]", "memory"), "", "ask_memories", drills=1),
    "today_nothing": Situation(_lookup("[look:today]", "sees"), "", "ask_today", drills=1),
    "saw_poop": Situation(_saw("poop"), "poop", "ask_look", rounds=0.2),
    **{
        f"saw_{kind}": Situation(_saw(kind), asked_by="ask_look", rounds=0.35)
        for kind in ("visitor", "shelf", "season", "holiday")
    },
    **{
        name: Situation(_talk)
        for name in (
            *("rename_pet", "guess_pet_name", "guess_owner_name"),
            *("ask_time", "ask_hungry", "ask_sleepy", "ask_traits", "ask_gift", "talk_food"),
            *("talk_play", "tell_sleep", "tell_dance", "tell_spin", "tell_wave", "tell_jump"),
            *("tell_left", "tell_right", "tell_come", "tell_window"),
        )
    },
}
