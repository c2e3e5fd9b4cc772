"""An outing from the door to the door. Its time is counted in the steps of `advance`."""

from datetime import datetime, timedelta
from typing import TYPE_CHECKING

from pypet.content import tuning
from pypet.content.events import EVENTS
from pypet.content.outings import PLACES
from pypet.sim import dice, furnishing, growth
from pypet.sim.history.recording import add
from pypet.sim.history.wording import worded
from pypet.sim.memory import fondness
from pypet.sim.outings import album
from pypet.sim.outings.places import happening_key, place_key
from pypet.sim.state import Event, Home, Outing, Pet
from pypet.sim.words import counted

if TYPE_CHECKING:
    from pypet.sim.outings.luck import Setting

_STEP_HOURS = tuning.STEP_MS / tuning.HOUR_MS


def set_off(home: Home, pet: Pet, place: str, length: str = "day") -> Event:
    """`place` is open, and `length` is a key of `tuning.OUTING_MS`."""
    pet.outing = Outing(place, tuning.OUTING_MS[length])
    pet.asleep = False
    return add(home, Event("set_off", PLACES[place].phrase, told=True))


def due_in_ms(pet: Pet, outing: Outing) -> int:
    return outing.length_ms - outing.spent_ms - pet.age_ms % tuning.STEP_MS


def step(home: Home, pet: Pet, outing: Outing, moment: datetime) -> list[Event]:
    """One step away from home. No need falls, and a low one is seen to."""
    for need, (per_hour, enough) in tuning.OUTING_CARE.items():
        level = getattr(pet.needs, need)
        setattr(pet.needs, need, max(level, min(enough, level + per_hour * _STEP_HOURS)))
    if pet.age_ms % tuning.HOUR_MS == 0:
        growth.sample_care(pet)
    outing.spent_ms += tuning.STEP_MS
    return come_home(home, pet, outing, moment) if outing.spent_ms >= outing.length_ms else []


def come_home(home: Home, pet: Pet, outing: Outing, moment: datetime) -> list[Event]:
    """What it brings goes by how long it really stayed. Called back early, it brings nothing."""
    pet.outing = None
    phrase, rewards = PLACES[outing.place].phrase, home.today.rewards
    if outing.spent_ms < tuning.OUTING_MS["hour"]:
        return [add(home, Event("turned_back", phrase, told=True))]
    pet.grime_ms = 0
    back = add(home, Event("came_home", phrase, told=True))
    if rewards.get("outing", 0) >= tuning.REWARDED_PER_DAY:
        return [back, add(home, Event("no_postcard", cause=back.id))]
    rewards["outing"] = rewards.get("outing", 0) + 1
    start = moment - timedelta(milliseconds=outing.spent_ms)
    from pypet.sim.outings import luck  # Not needed to boot.

    brought = _unpack(home, pet, outing, luck.settings_of(home, start, outing.spent_ms))
    told = (worded(EVENTS[event.kind].log, event.subject) for event in brought)
    back.detail = "".join(f"; {part}" for part in told if part)
    return [back, *brought]


def _unpack(home: Home, pet: Pet, outing: Outing, settings: list["Setting"]) -> list[Event]:
    from pypet.sim.outings import luck

    place, rewards, known = outing.place, home.today.rewards, len(home.discovered)
    far, exploring = outing.spent_ms >= tuning.FAR_OUTING_MS, luck.EXPLORED not in rewards
    met = luck.luck_of(home, pet, place, settings, far=far, exploring=exploring)
    story = add(home, Event("postcard", PLACES[place].happenings[met.happening].fact, told=True))
    card = album.Postcard(
        story.id,
        len(home.lineage),
        home.today.date,
        place,
        met.happening,
        *met.setting,
        pet.look,
        pet.form,
        pet.wearing,
        met.souvenir,
    )
    home.album.append(album.packed(card))
    if dice.roll(pet.seed, "postscript", pet.age_ms) < tuning.FOND_CHANCE:
        fondness.add_postscript(home, card.id, pet.seed, pet.age_ms)
    home.discover(place_key(place))
    home.discover(happening_key(place, met.happening))
    home.shelve(met.souvenir)
    if far or len(home.discovered) > known:
        rewards[luck.EXPLORED] = 1
    coins = dice.pick(tuning.OUTING_COINS["day" if far else "hour"], pet.seed, "coins", pet.age_ms)
    home.coins += coins
    brought = [("souvenir", met.souvenir), ("pocket_money", counted(coins, "coin"))]
    if met.furniture:
        brought.append(("brought_piece", furnishing.bring_home(home, place)))
    return [story, *(add(home, Event(kind, it, cause=story.id)) for kind, it in brought)]
