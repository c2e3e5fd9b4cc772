"""The care commands: what each does, and which group of lines answers it."""

from typing import NamedTuple

from pypet.community.content import tuning
from pypet.community.effects import Cue
from pypet.community.pet import body, cooldowns, voice
from pypet.community.state import State
from pypet.content import tuning as sim
from pypet.content.items import FOODS, GAMES
from pypet.sim import care, sleep

# For each command, the conditions that have their own lines. The first that fits is used.
TONES: dict[str, tuple[str, ...]] = {
    "feed": ("hungry", "full", "feral", "guarded"),
    "play": ("weary", "feral", "guarded", "lively"),
    "pet": ("asleep", "lonely", "feral", "guarded", "devoted"),
    "clean": ("filthy", "spotless", "feral", "guarded"),
    "sleep": ("weary", "feral", "lively"),
    "wake": ("weary", "feral"),
    "medicine": (),
}
_CHANCES = {"feral": tuning.FERAL_CHANCE, "devoted": tuning.DEVOTED_CHANCE}
_TIMELY = {"feed": "hungry", "pet": "lonely", "clean": "filthy", "medicine": "unwell"}


class Outcome(NamedTuple):
    text: str
    cues: tuple[Cue, ...] = ()
    kind: bool = False
    """It did the pet good, and so builds a bond."""
    timely: bool = False
    rescue: bool = False


def tend(state: State, name: str, person_id: str) -> Outcome:
    """The line and the flags come from the state before the care."""
    felt = body.conditions(state)
    if refusal := _pointless(name, felt) or cooldowns.claim_command(state, name, person_id):
        return Outcome(voice.reply(state, refusal))
    tone = _tone(state, name, felt)
    rescue = _is_rescue(state, name, felt)
    food, game = voice.pick(state, list(FOODS)), voice.pick(state, GAMES)
    text = voice.reply(state, f"{name} {tone}".strip(), food=food, game=game)
    cues = _apply(state, name, food, game)
    for change in (name, *(f"{name} when {word}" for word in sorted(felt))):
        if change in tuning.SHIFTS:
            body.shift(state, tuning.SHIFTS[change])
    state.count(name)
    kind = name in tuning.BOND_TRUST and not (name == "feed" and "full" in felt)
    return Outcome(text, cues, kind, rescue or _TIMELY.get(name) in felt, rescue)


def _pointless(name: str, felt: set[str]) -> str:
    """The group that declines care which cannot apply. That starts no cooldown."""
    if name == "wake":
        return "" if "asleep" in felt else "wake awake"
    if name == "medicine":
        return "" if "unwell" in felt else "medicine well"
    if "asleep" in felt and name != "pet":
        return "sleep asleep" if name == "sleep" else "asleep"
    return ""


def _tone(state: State, name: str, felt: set[str]) -> str:
    fitting = (word for word in TONES[name] if word in felt)
    return next((word for word in fitting if voice.roll(state) < _CHANCES.get(word, 1)), "")


def _is_rescue(state: State, name: str, felt: set[str]) -> bool:
    needs = state.pet.needs
    crises = {
        "feed": needs.tummy < sim.STARVING_BELOW,
        "clean": needs.clean < sim.STINKY_BELOW,
        "sleep": needs.energy < sim.TIRED_BELOW,
        "medicine": "unwell" in felt,
    }
    return crises.get(name, False)


def _apply(state: State, name: str, food: str, game: str) -> tuple[Cue, ...]:
    home, pet = state.home, state.pet
    match name:
        case "feed":
            care.feed(home, pet, food)
            return (Cue("eat", food),)
        case "play":
            care.finish_game(home, pet, game, tuning.GAME_SCORE)
            return (Cue("emote", "bounce"),)
        case "pet":
            care.pat(home, pet)
            return (Cue("pat"),)
        case "clean":
            swept = (Cue("sweep"),) if pet.poop else ()
            if swept:
                care.sweep(home, pet)
            care.bathe(home, pet)
            return (*swept, Cue("bath"))
        case "medicine":
            care.give_medicine(home, pet)
        case "sleep":
            sleep.fall_asleep(home, pet)
        case "wake":
            sleep.rouse(pet)
    return (Cue(name),)
