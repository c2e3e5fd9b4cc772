"""The save format: fixtures of each version, what editors do to files, and what is refused."""

import json
import unicodedata
from pathlib import Path

import pytest

from pypet.app import messages as m
from pypet.app import save
from pypet.saves import pet_save
from pypet.saves.envelope import seal
from pypet.saves.paste_code import as_code
from pypet.sim import state
from tests.support.scripted import DAY, HOUR, SECOND, Owner

FIXTURES = Path(__file__).parent / "fixtures"
EXPORT = save.write(save.read((FIXTURES / "save-v1.json").read_bytes()))
READABLE = json.dumps(json.loads(EXPORT), indent=2, ensure_ascii=False)
TOKENLING = (FIXTURES / "tokenling-v1.json").read_text(encoding="utf-8")


def fixtures_of(version):
    return [FIXTURES / f"save-v{version}.json", *FIXTURES.glob(f"save-v{version}-*.json")]


@pytest.mark.parametrize("version", range(1, save.VERSION + 1))
def test_each_version_has_a_fixture_that_opens_whole(version):
    home = save.read(fixtures_of(version)[0].read_bytes())
    pet = home.pet
    assert (home.owner, pet.name, pet.age_days, pet.form) == ("Zoë 🌱", "もち", 8, "glimmer")
    assert (pet.needs.levels(), home.coins) == ((41.5, 80, 33.25, 12), 37)
    assert home.memories[0].text == "my dog is called Рекс 🐕"
    assert (home.diary[0].date, home.lineage[0].diary[0].date) == ("2027-03-03", "2027-02-10")


def test_a_field_that_this_version_does_not_know_is_refused_and_not_stripped():
    home = json.loads(EXPORT)["home"] | {"garden": ["roses"]}
    with pytest.raises(save.SaveError, match="does not know"):
        save.read(seal("pypet", save.VERSION, "home", home))


def test_an_older_save_is_migrated_one_step_at_a_time(monkeypatch):
    steps = [
        lambda home: home | {"purse": home["coins"] + 1},
        lambda home: {"coins": home["purse"]},
    ]
    monkeypatch.setattr(pet_save, "MIGRATIONS", steps)
    monkeypatch.setattr(pet_save, "VERSION", 3)
    assert save.read((FIXTURES / "save-v1.json").read_bytes()) == state.Home(coins=38)


CODE = as_code(EXPORT)
CARRIED = {
    "as written": EXPORT.encode(),
    "with a byte-order mark": READABLE.encode("utf-8-sig"),
    "with CRLF": (READABLE + "\n").replace("\n", "\r\n").encode(),
    "with tabs and other key order": json.dumps(json.loads(EXPORT), indent="\t", sort_keys=True),
    "as UTF-16": READABLE.encode("utf-16"),
    "as UTF-16 with no mark": READABLE.encode("utf-16-be"),
    "as a code": CODE,
    "as a code in a file": CODE.encode("utf-16"),
    "as a code, retyped by a phone": f"Here’s my pet: “{CODE.capitalize()}”.",
    "as a code in a quoted mail": "\n> ".join(CODE[at : at + 60] for at in range(0, 9999, 60)),
    "pasted with curly apostrophes": EXPORT.replace("'", "\u2019").replace('"', "\u201d"),
    "with 80.0 for 80": EXPORT.replace('"fun":80', '"fun":80.0'),
    "with accents split off": unicodedata.normalize("NFD", READABLE).encode(),
    "pasted with words around it": f"[14:02] Zoë: here she is {EXPORT} look after her",
    "pasted": f"\ufeff\n  {EXPORT} \n",
    "pasted from a code block": f"```json\n{READABLE}\n```",
    "pasted with no-break spaces": READABLE.replace("  ", "\u00a0\u00a0"),
    "pasted with curly quotes": EXPORT.replace('"', "\u201d").replace("{\u201d", "{\u201c"),
    "pasted with long lines broken": "\r\n".join(EXPORT[at : at + 76] for at in range(0, 9999, 76)),
}


@pytest.mark.parametrize("data", CARRIED.values(), ids=CARRIED)
def test_an_export_comes_back_whole(sam, data):
    sam.do(m.Import(data))
    assert sam.pet.name == "もち"
    assert save.write(save.read(data)) == EXPORT


def test_a_pet_moves_to_another_device_with_all_it_has():
    sam, elsewhere = Owner.with_pet("🐣 Мочи", "さくら"), Owner()
    sam.say("मेरा कुत्ता 👨‍👩‍👧 שלום", "[remember:dog] Oh!")
    sam.offer("apple")
    sam.do(m.WriteDiary())
    elsewhere.open()
    elsewhere.do(m.Import(sam.export().encode()))
    elsewhere.reload()
    assert save.write(elsewhere.home) == sam.export()


def changed(text, **values):
    return json.dumps(json.loads(text) | values)


REFUSED = {
    "empty": (b"", "empty"),
    "cut off": (EXPORT[:-40], "cut off"),
    "cut off in a character": (READABLE.encode("utf-16")[:901], "not whole"),
    "in a Windows code page": (EXPORT.replace("\\u00eb", "ë").encode("cp1252"), "UTF-8"),
    "a code cut off": (CODE[:-30], "cut off"),
    "a code with a hole": (CODE[:200] + CODE[208:], "missing or was changed"),
    "a code that unpacks too far": (as_code(" " * 6_000_000), "missing or was changed"),
    "newer": (changed(EXPORT, version=save.VERSION + 1), "newer PyPet"),
    "no version": (changed(EXPORT, version="1"), "no version"),
    "edited": (EXPORT.replace('"coins":37', '"coins":9999'), "checksum"),
    "oversized": (EXPORT + " " * 5_000_000, "over 5 MB"),
    "too deep": ('{"a":' + "[" * 20 + "]" * 20 + "}", "nested over 20"),
    "far too deep": ('{"a":' * 900_000, "nested over 20"),
    "other JSON": ('{"name": "a package", "version": 1}', "not a PyPet save"),
    "a list": ("[1, 2]", "not a PyPet save"),
    "a picture": (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "not a PyPet save"),
    "a web page": ("<!doctype html><p>Sign in</p>", "not a PyPet save"),
    "broken JSON": (READABLE.replace('"coins": 37', '"coins" 37'), "not valid JSON at line"),
    "a huge number": ('{"v": ' + "9" * 5000 + "}", "out of range"),
    "newer tokenling": (changed(TOKENLING, v=2), "newer tokenling"),
    "tokenling with no integer version": (changed(TOKENLING, v=1.5), "no version"),
    "tokenling with no chat": (changed(TOKENLING, chat=None), "chat is missing"),
    "tokenling with no diary": (changed(TOKENLING, diary=None), "diary is missing"),
    "tokenling with no stats": (changed(TOKENLING, stats=None), "stats is missing"),
    "tokenling with half its stats": (changed(TOKENLING, stats={"fun": 1}), "tummy is missing"),
    "tokenling with NaN": (TOKENLING.replace("44.25", "NaN"), "out of range"),
    "tokenling overfed": (TOKENLING.replace("44.25", "900"), "a need is not valid"),
}


@pytest.mark.parametrize(("data", "cause"), REFUSED.values(), ids=REFUSED)
def test_a_file_that_cannot_be_used_is_refused_with_its_cause(sam, data, cause):
    assert cause in sam.refused(m.Import(data))
    sam.reload()
    assert (sam.pet.name, sam.session.storage.aside) == ("Mochi", [])


def test_a_tokenling_pet_moves_in_with_its_life_so_far(sam):
    sam.do(m.Import(TOKENLING.encode()))
    sam.reload()
    home, pet = sam.home, sam.pet
    assert (pet.name, home.owner, pet.stage, pet.age_ms) == ("Pixel 🐣", "Inés", "teen", 3 * DAY)
    assert (sam.needs, pet.sick, pet.poop, home.lights_off) == (
        (44.25, 61, 72.5, 38),
        True,
        2,
        True,
    )
    assert (pet.traits[0], pet.upbringing.counts["meal"]) == ("curious", 9)
    assert (home.shelf, sam.session.offer) == (["pebble", "tin robot"], None)
    assert [(line.speaker, line.text) for line in sam.lines] == [
        ("owner", "good morning: sleep well?"),
        ("pet", "like a log!"),
        ("event", "Inés patted Pixel 🐣"),
    ]
    assert sam.log == ["Inés said: it snowed", "ate a cookie"]
    sam.say("what is my cat called?", "[recall:cat]", "Tomás!")
    assert "memory: cat = {word1} has a cat called {word2} (last month)\n" in sam.brain.prompt
    sam.wait(30 * SECOND)
    assert [(page.date, page.day) for page in home.diary] == [("2027-03-03", 2), ("2027-03-04", 3)]


def test_no_time_passes_for_a_tokenling_pet_while_it_is_a_file(sam):
    sam.away(2 * HOUR)
    sam.do(m.Import(TOKENLING))
    assert (sam.pet.age_ms, sam.needs[0]) == (3 * DAY, 44.25)


def test_a_tokenling_save_needs_only_its_chat_diary_and_stats(sam):
    stats = {"tummy": 1, "fun": 2, "energy": 3, "clean": 4}
    least = {"v": 1, "chat": [], "diary": [], "stats": stats, "egg": {"laid": 5}}
    sam.do(m.Import(json.dumps(least)))
    sam.do(m.Hatch("Nori"))
    assert (sam.pet.name, sam.home.settings.lively) == ("Nori", False)


def test_a_tokenling_day_with_no_date_does_not_spoil_the_next_save(sam):
    sam.do(m.Import(changed(TOKENLING, today={"log": ["napped", "pooped"]})))
    sam.wait(40 * SECOND)
    sam.reload()
    assert sam.pet.name == "Pixel 🐣"
