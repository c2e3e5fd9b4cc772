"""Whatever the save reader is given, it returns a home that runs or says why not."""

import json
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from pypet.app import effects as e
from pypet.app import messages as m
from pypet.app import save
from pypet.saves import codec
from pypet.saves.envelope import seal
from tests.saves.test_format import EXPORT, FIXTURES, TOKENLING
from tests.support.scripted import HOUR, SECOND, Owner

WORDS = ["", "baby", "elder", "journey", "crown", "2027-03-05", "0001-01-01", "{you}", "\ud83d"]
LEAVES = (
    st.sampled_from([None, True, False, -1, 0, 1, 5, 101, 10**12, -(10**12), 10**30, [], {}])
    | st.sampled_from(WORDS)
    | st.floats(-1e9, 1e9)
    | st.text(max_size=5)
)


def places(value):
    keys = value if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


@st.composite
def mutated(draw, text):
    value = json.loads(text)
    for _ in range(draw(st.integers(1, 2))):
        spots = list(places(value))
        holder, key = spots[draw(st.integers(0, 999)) % len(spots)]
        if draw(st.integers(0, 4)):
            holder[key] = json.loads(json.dumps(draw(LEAVES)))
        else:
            del holder[key]
    return value


def sealed(home):
    """A save whose checksum is right, so that only its values can be at fault."""
    return seal("pypet", save.VERSION, "home", codec.encode(home))


def imports_and_runs(data):
    sam = Owner.with_pet()
    refusals = [each for each in sam.send(m.Import(data)) if isinstance(each, e.Refusal)]
    if refusals:
        assert sam.pet.name == "Mochi"
        return False
    sam.brain.will_say("[recall:everything]", "Oh!", "[look]", "Oh!")
    actions = (m.Say("a"), m.Say("b"), m.Offer("tonic"), m.Pat(), m.WriteDiary(), m.Wear(""))
    for action in (m.Switch("sitter", False), m.Switch("alerts", True), *actions):
        sam.send(action)
    sam.away(HOUR)
    sam.wait(35 * SECOND, tick_ms=5 * SECOND)
    for action in (m.SendOff(), m.GetEgg(), m.Hatch("Next")):
        sam.send(action)
    sam.reload()
    assert sam.session.storage.bad is None
    return True


def test_the_saves_that_the_mutations_start_from_do_run():
    assert imports_and_runs(sealed(json.loads(EXPORT)["home"]))
    assert imports_and_runs(TOKENLING)


@settings(max_examples=150)
@given(mutated(json.dumps(json.loads(EXPORT)["home"])))
def test_a_save_with_odd_values_is_refused_or_runs(home):
    imports_and_runs(sealed(home))


@settings(max_examples=100)
@given(mutated(json.dumps(json.loads((FIXTURES / "save-v1.json").read_bytes())["home"])))
def test_a_version_1_save_with_odd_values_is_refused_or_runs(home):
    imports_and_runs(seal("pypet", 1, "home", codec.encode(home)))


@settings(max_examples=100)
@given(mutated(TOKENLING))
def test_a_tokenling_save_with_odd_values_is_refused_or_runs(value):
    imports_and_runs(json.dumps(value))


@given(st.binary() | st.text() | st.text('{}[]":,\\ve1.-\n').map("{".__add__))
def test_any_bytes_or_text_are_refused_with_a_cause(data):
    sam = Owner()
    sam.open()
    assert sam.refused(m.Import(data)).startswith("This ")


@settings(max_examples=300)
@given(st.integers(0, len(EXPORT)), st.integers(0, 3), st.binary(max_size=3))
def test_a_damaged_export_is_never_read_as_a_different_pet(start, removed, inserted):
    data = EXPORT.encode()
    with suppress(save.SaveError):
        assert save.write(save.read(data[:start] + inserted + data[start + removed :])) == EXPORT


def test_an_export_cut_at_any_length_is_called_cut_off():
    causes = set()
    for length in range(1, len(EXPORT)):
        try:
            causes.add(save.read(EXPORT[:length]).owner)
        except save.SaveError as error:
            causes.add(str(error))
    assert causes == {"This save is cut off: its end is missing."}
