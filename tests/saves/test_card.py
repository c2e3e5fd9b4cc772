"""A pet's card, written as the end of a link and read as people paste it."""

import random
import re
import textwrap
import zlib
from dataclasses import replace
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pypet.content.creature import COLOURS, FORMS, STAGE_HOURS, TRAITS
from pypet.content.items import WEARABLE_PRICES
from pypet.saves import card as cards
from pypet.saves.card import Card, CardError, card_of, read, write
from pypet.sim.growth import newborn
from pypet.sim.words import is_blank, length, one_line

SITE = "https://someone-with-a-long-name.example.org/projects/toys/pypet/v2/index.html"
MOCHI = Card("0a1b2c", "Mochi", "adult", "bun", "mint", "top hat", ("shy", "bold"))
LINK = SITE + write(MOCHI)

names = st.text(min_size=1, max_size=24).map(one_line).filter(lambda name: not is_blank(name))
any_card = st.builds(
    Card,
    id=st.binary(min_size=3, max_size=3).map(bytes.hex),
    name=names,
    stage=st.sampled_from(list(STAGE_HOURS)),
    form=st.sampled_from(["", *FORMS]),
    colour=st.sampled_from(COLOURS),
    wearing=st.sampled_from(["", *WEARABLE_PRICES]),
    traits=st.lists(st.sampled_from(TRAITS), min_size=1, max_size=3, unique=True).map(tuple),
)


def cause(text):
    with pytest.raises(CardError) as refusal:
        read(text)
    return str(refusal.value)


def with_name_bytes(name):
    """A card with a good checksum, as only another program would write it."""
    head = cards._unframed(LINK)[:17]
    return cards._framed(head + zlib.compress(name, 9, -15))


@given(any_card)
def test_a_card_comes_back_from_a_short_plain_link(card):
    written = write(card)
    assert re.fullmatch("#pypet=[a-z0-9]+", written)
    assert len(SITE + written) <= 400
    assert read(written) == read(SITE + written) == card


def test_a_card_that_was_already_sent_still_opens():
    assert read("#pypet=0455yfzxnybbinsyaq2fzgfaayyjbbs2c3qo7z42t6ozacaa") == MOCHI


TONES = "🏻🏼🏽🏾🏿"
KISSES = [f"👩{one}\u200d❤️\u200d💋\u200d👨{other}" for one in TONES for other in TONES]


@pytest.mark.parametrize(
    "name",
    [
        "".join(KISSES[:24]),
        "👨\u200d👩\u200d👧\u200d👦" * 24,
        "".join(chr(0x20000 + 1777 * n) for n in range(24)),
        "".join(f"{chr(0x915 + n)}्{chr(0x939 - n)}{chr(0x93E + n % 7)}ं" for n in range(24)),
    ],
)
def test_the_heaviest_real_names_fit_whole(name):
    assert length(name) == 24
    link = SITE + write(replace(MOCHI, name=name))
    assert len(link) <= 400
    assert read(link).name == name


def test_a_name_buried_in_accents_loses_its_end_and_still_fits():
    marks = random.Random(0).choices(range(0x300, 0x370), k=24 * 15)
    name = "".join("z" + "".join(map(chr, marks[n::24])) for n in range(24))
    link = SITE + write(replace(MOCHI, name=name))
    assert len(link) <= 400
    assert name.startswith(read(link).name)


@pytest.mark.parametrize(
    "pasted",
    [
        f"meet my pet! {LINK} isnt she sweet",
        f"{LINK}.",
        f"({LINK})",
        f"<{LINK}>",
        f"“{LINK}”…",
        f"[Mochi]({LINK})",
        f"\ufeff {LINK}\r\nSent from my phone",
        LINK.upper(),
        LINK.partition("#")[2],
        quote(LINK, safe=""),
        "https://redirect.example/?u=" + quote(quote(LINK, safe=""), safe="") + "&h=1",
        LINK + "?utm_source=chat",
        LINK[:100] + " " + LINK[100:],
        LINK[:100] + "\u200b" + LINK[100:],
    ],
)
def test_it_is_read_as_people_paste_it(pasted):
    assert read(pasted) == MOCHI


@given(st.integers(10, 120), st.sampled_from(["\n", "\r\n", "\n> ", "\n  ", " "]))
def test_it_is_read_wherever_the_lines_break(width, joint):
    assert read(joint.join(textwrap.wrap(LINK, width, break_on_hyphens=False))) == MOCHI


@given(any_card, st.data(), st.sampled_from(["", "…", ", see you at the park later on"]))
def test_a_cut_card_is_called_cut(card, data, after):
    written = write(card)
    kept = data.draw(st.integers(len("#pypet=000"), len(written) - 2))
    assert "cut off" in cause(written[:kept] + after)


@given(any_card, st.data(), st.sampled_from("abcxyz0123789"))
def test_a_changed_letter_never_gives_another_pet(card, data, letter):
    written = write(card)
    at = data.draw(st.integers(len("#pypet=000"), len(written) - 2))
    if written[at] != letter:
        assert "damaged" in cause(written[:at] + letter + written[at + 1 :])


@pytest.mark.parametrize("text", ["", "hello", SITE, SITE + "#top", '{"format": "pypet"}'])
def test_other_text_is_not_a_card(text):
    assert "not a PyPet card" in cause(text)


def test_a_later_version_or_an_unknown_hat_asks_for_an_update():
    assert "newer" in cause(cards._framed(bytes([cards.VERSION + 1]) + b"anything"))
    assert "newer" in cause(write(replace(MOCHI, wearing="hat of the future")))


def test_the_limits_are_kept():
    assert "400 characters" in cause(LINK + "a" * 400)
    assert "400 characters" in cause("x" * 1_000_000)
    assert "2 kB" in cause(with_name_bytes(b"a" * 100_000))


@pytest.mark.parametrize(
    "name", ["", " ", "a" * 25, "Mochi\nSam: hi", "a\u202eb", "z" + "\u0301" * 900]
)
def test_a_name_that_no_pet_could_have_is_refused(name):
    assert "name" in cause(with_name_bytes(name.encode()))


@given(st.binary(max_size=30), st.integers(0, 24))
def test_any_bytes_under_a_good_checksum_are_a_card_or_a_cause(noise, kept):
    try:
        card = read(cards._framed(cards._unframed(LINK)[:kept] + noise))
    except CardError:
        return
    assert read(write(card)) == card


@pytest.mark.parametrize("table", [*cards._LOOKS, TRAITS])
def test_each_look_has_a_code_of_its_own(table):
    assert len(set(map(cards._code, table))) == len(table)


def test_the_id_follows_the_pet_and_not_its_name_or_clothes():
    pet = newborn("Mochi", 1234, mortal=False)
    grown = replace(pet, name="Bean", stage="adult", form="dart", wearing="crown")
    assert card_of(pet).id == card_of(grown).id != card_of(replace(pet, seed=1235)).id
    assert read(write(card_of(grown))) == card_of(grown)
