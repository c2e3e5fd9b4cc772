"""The community pet's stored format."""

import json
from pathlib import Path

import pytest

from pypet.app import save
from pypet.community import store
from pypet.saves.errors import SaveError
from tests.support.mastodon.keeper import Keeper

FIXTURES = Path(__file__).parent / "fixtures"
V1 = (FIXTURES / "community-v1.json").read_text(encoding="ascii")


def test_version_1_still_opens_and_sends_what_it_had_waiting():
    state = store.read(V1)
    assert (state.pet.name, state.rules.blocks) == ("Dumpling", ["spam.example"])
    assert {person.nickname for person in state.people.values()} == {"Captain Crumb", ""}
    assert [lesson.text for lesson in state.lessons] == ["moths are shy"]
    assert store.read(store.write(state)) == state

    keeper = Keeper(start=False, now=state.home.clock.seen_at)
    (waiting,) = state.outbox
    keeper.server.accounts["bo"] = keeper.server.account("bo") | {"id": waiting.person_id}
    keeper.server.statuses[waiting.status_id] = {}
    keeper.disk = V1
    keeper.start()
    assert [post["in_reply_to_id"] for post in keeper.server.posts] == [waiting.status_id]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (V1.replace("Dumpling", "Dumplinq"), "checksum"),
        (V1[:-40], "cut off"),
        (json.dumps(json.loads(V1) | {"version": store.VERSION + 1}), "newer"),
        ("", "empty"),
    ],
    ids=["changed", "cut off", "newer", "empty"],
)
def test_a_bad_file_is_refused_with_its_cause(text, cause):
    with pytest.raises(SaveError, match=cause):
        store.read(text)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda state: setattr(state, "server", "http://social.example"), "the server"),
        (lambda state: setattr(state.home, "pet", None), "the pet"),
        (lambda state: setattr(state.pet, "colour", "plaid"), "body"),
        (lambda state: setattr(state.rules, "personality", "odd"), "personality"),
        (lambda state: setattr(state.outbox[0], "visibility", ""), "outbox"),
    ],
)
def test_a_sealed_file_with_senseless_values_is_refused(spoil, cause):
    state = store.read(V1)
    spoil(state)
    with pytest.raises(SaveError, match=cause):
        store.read(store.write(state))


def test_neither_pet_opens_the_other_s_save():
    with pytest.raises(SaveError, match="not a community pet"):
        store.read((FIXTURES.parents[1] / "saves/fixtures/save-v1.json").read_bytes())
    with pytest.raises(SaveError):
        save.read(V1)
