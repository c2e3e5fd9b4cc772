"""Every outing has its story and its picture, and the picture is of that day and that pet."""

import struct
import subprocess
import sys
from itertools import combinations, product

import pytest

from pypet.art.pictures.icon import ICON_SIZE
from pypet.art.pictures.outing_cards import outing_postcard, place_png, thumbnail_png
from pypet.art.pictures.outing_sheets import every_happening
from pypet.art.pictures.sheet import EVERY_BODY
from pypet.art.places.outings.canvas import Canvas
from pypet.art.places.outings.picture import SCENERIES, Snapshot, outing_picture, place_picture
from pypet.art.raster.inks import COAT, GLOW, LETTERS, into_coat
from pypet.art.raster.lettering import can_letter
from pypet.art.raster.sprite import sprite
from pypet.content import items, world
from pypet.content.creature import COLOURS
from pypet.content.outings import PLACES
from pypet.content.sprites import OUTLINED
from pypet.content.sprites.outings import SIGHTS
from pypet.content.sprites.souvenirs import SOUVENIRS

SHOT = Snapshot("meadow", "snail", "clear", "summer", "afternoon", "adult", "bun", "mint")
DAYS = list(product(world.SEASONS, world.WEATHER_WEIGHTS))
HAPPENINGS = [happening for place in PLACES.values() for happening in place.happenings.values()]
every_place = pytest.mark.parametrize("place", PLACES)


def shots_at(place):
    return [shot for shot in every_happening() if shot.place == place]


def colours(picture):
    return [picture.palette[3 * i : 3 * i + 3] for i in picture.pixels]


def differing(a, b):
    return sum(x != y for x, y in zip(a, b, strict=True))


def test_the_meadow_is_open_at_once_and_the_rest_open_over_two_months():
    days = [place.opens_on_day for place in PLACES.values()]
    assert PLACES["meadow"].opens_on_day == 0
    assert days == sorted(set(days))
    assert len(days) >= 10
    assert 50 <= days[-1] <= 60


@every_place
def test_any_day_offers_three_common_happenings_and_a_rare_one(place):
    happenings = PLACES[place].happenings.values()
    assert len(happenings) >= 8
    assert {h.rarity for h in happenings} == {"common", "uncommon", "rare"}
    for day in DAYS:
        rarities = [h.rarity for h in happenings if h.fits(*day)]
        assert rarities.count("common") >= 3, day
        assert "rare" in rarities, day


def test_every_happening_has_days_that_come_round():
    for happening in HAPPENINGS:
        fitting = [day for day in DAYS if happening.fits(*day)]
        assert len(fitting) == len(happening.seasons) * len(happening.weathers) > 0, happening


def test_stories_are_narration_and_no_two_are_alike():
    for happening in HAPPENINGS:
        told = happening.caption.format(me="Mochi")
        assert "Mochi" in told
        assert len(told) <= 120, told
        assert not {"I", "my", "me", "we"} & set(told.replace(".", " ").split()), told
        assert '"' not in told
        assert happening.fact.islower()
        assert len(happening.fact) <= 40
    assert len({h.fact for h in HAPPENINGS}) == len(HAPPENINGS)


def test_each_place_has_souvenirs_of_its_own_that_fit_an_icon():
    names = [name for place in PLACES.values() for name in place.souvenirs]
    assert min(len(place.souvenirs) for place in PLACES.values()) >= 4
    assert sorted(names) == sorted(SOUVENIRS)
    assert not set(names) & {*items.FINDS, *items.GIFTS, *items.EDIBLES, *items.DOODLES}
    assert [name for name in names if OUTLINED[name] != SOUVENIRS[name]] == []
    assert max(max(sprite(name).width, sprite(name).height) for name in names) <= ICON_SIZE


def test_sights_are_rectangles_of_known_letters():
    for name, text in SIGHTS.items():
        assert len({len(row) for row in text.split()}) == 1, name
        assert set("".join(text.split())) <= set(LETTERS), name


@every_place
def test_the_drawings_are_those_of_the_table(place):
    drawn = [draw.__name__ for draw in SCENERIES[place].happenings]
    assert drawn == list(PLACES[place].happenings)


@every_place
def test_each_happening_draws_something_besides_the_pet(place, monkeypatch):
    monkeypatch.setattr(Canvas, "pet", lambda c, pose, x, y, **_: c.spot(pose, x, y))
    for shot in shots_at(place):
        empty = place_picture(place, shot.weather, shot.season, shot.part)
        picture = outing_picture(shot)
        assert differing(picture.pixels, empty.pixels) > (900 if shot.rare else 100), shot
        assert 0 not in picture.pixels


@every_place
def test_every_body_is_in_plain_view_in_every_happening(place):
    coat = GLOW + into_coat("rose")[COAT]
    for day, (stage, form) in product(shots_at(place), EVERY_BODY):
        shot = day._replace(stage=stage, form=form, colour="rose", wearing="")
        assert outing_picture(shot).pixels.count(coat) >= 25, shot


@every_place
def test_season_and_weather_are_drawn_and_not_only_tinted(place):
    by_weather = [place_picture(place, w, "summer", "morning") for w in world.WEATHER_WEIGHTS]
    for a, b in combinations(by_weather, 2):
        assert differing(a.pixels, b.pixels) > 30
    by_season = [place_picture(place, "clear", season, "morning") for season in world.SEASONS]
    for a, b in combinations(by_season, 2):
        assert differing(colours(a), colours(b)) > 300


@pytest.mark.parametrize(
    ("fact", "values"),
    [
        ("part", tuple(world.DAY_PARTS)),
        ("stage", ("baby", "kid", "teen", "adult", "elder")),
        ("form", ("thistle", "bun", "glimmer", "dart")),
        ("colour", COLOURS),
        ("wearing", ("", *items.WEARABLE_PRICES)),
    ],
)
def test_each_fact_changes_the_picture(fact, values):
    assert len({thumbnail_png(SHOT._replace(**{fact: v})) for v in values}) == len(values)


def test_a_picture_does_not_depend_on_what_was_drawn_before():
    first = bytes(outing_picture(SHOT).pixels)
    outing_picture(SHOT._replace(happening="balloon"))
    assert outing_picture(SHOT).pixels == first


def test_postcards_and_thumbnails_are_pngs_of_their_sizes():
    def size(png):
        return struct.unpack(">II", png[16:24])

    assert size(outing_postcard(SHOT, "honey pot").png) == (1104, 624)
    assert outing_postcard(SHOT, "honey pot").png != outing_postcard(SHOT).png
    assert size(thumbnail_png(SHOT)) == size(place_png("pond", "foggy", "winter", "night"))
    assert size(thumbnail_png(SHOT)) == (128, 96)
    assert all(can_letter(place.title) for place in PLACES.values())


def test_the_room_is_drawn_without_loading_any_outing():
    code = (
        "import sys, pypet.art.pictures.icon, pypet.art.pictures.postcard;"
        "print([name for name in sys.modules if 'places.outings' in name])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"
