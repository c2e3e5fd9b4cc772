"""Checks that a saved outing and the album name only what can be drawn and worded."""

from datetime import date

from pypet.content import tuning
from pypet.content.creature import FORMS, STAGE_HOURS
from pypet.content.items import WEARABLE_PRICES
from pypet.content.outings import PLACES
from pypet.content.world import DAY_PARTS, SEASONS, WEATHER_WEIGHTS
from pypet.sim.outings.album import Postcard, packed, unpacked
from pypet.sim.state import Home, Outing


def outing_is_sound(outing: Outing) -> bool:
    planned = outing.place in PLACES and outing.length_ms in tuning.OUTING_MS.values()
    return planned and outing.spent_ms in range(0, outing.length_ms, tuning.STEP_MS)


def album_is_sound(home: Home) -> bool:
    generations, last_id = len(home.lineage) + (home.pet is not None), 0
    for line in home.album:
        try:
            card = unpacked(line)
            dated = date.fromisoformat(card.date).isoformat() == card.date
        except (TypeError, ValueError):
            return False
        in_order = last_id < card.id <= home.history.last_id and 0 <= card.generation < generations
        if not (dated and in_order and packed(card) == line and _has_a_picture(card)):
            return False
        last_id = card.id
    return True


def _has_a_picture(card: Postcard) -> bool:
    place = PLACES.get(card.place)
    return (
        place is not None
        and card.happening in place.happenings
        and card.souvenir in place.souvenirs
        and card.weather in WEATHER_WEIGHTS
        and card.season in SEASONS
        and card.part in DAY_PARTS
        and card.stage in STAGE_HOURS
        and (not card.form or card.form in FORMS)
        and (not card.wearing or card.wearing in WEARABLE_PRICES)
    )
