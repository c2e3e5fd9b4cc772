"""The community pet's stored format."""

import json
from pathlib import Path

import pytest

from pypet.app import save
from pypet.community import store
from pypet.community.keeper import orders
from pypet.community.messages import Order
from pypet.saves.envelope import seal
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


@pytest.mark.parametrize("name", ["save-v1.json", "tokenling-v1.json"])
def test_a_private_pet_s_save_is_named_with_where_to_import_it(name):
    with pytest.raises(SaveError, match=r"is a private pet's save.*main page"):
        store.read((FIXTURES.parents[1] / "saves/fixtures" / name).read_bytes())


def test_the_private_importer_names_a_community_save_and_where_to_import_it():
    with pytest.raises(SaveError, match=r"is a community pet's save.*\?community"):
        save.read(V1)


def test_an_export_that_a_notes_app_has_curled_is_still_known_to_both_importers():
    state = store.read(V1)
    state.pet.name = "O'Crumb"
    curled = "Here it is: " + store.write(state).replace('"', "”").replace("'", "’")
    assert store.read(curled) == state
    with pytest.raises(SaveError, match="is a community pet's save"):
        save.read(curled)
    with pytest.raises(SaveError, match="is a private pet's save"):
        store.read(save.write(state.home).replace('"', "”"))


def test_version_1_s_blocks_counts_and_first_post_keep_their_meaning():
    old = json.loads(V1)["state"]
    old["rules"]["blocks"] += ["@eve", "@bo@far.example"]
    state = store.read(seal(store.FORMAT, 1, "state", old))
    assert state.rules.blocks == ["spam.example", "@eve@127.0.0.1", "@bo@far.example"]
    assert (state.counts["command"], state.progress.cursor) == (7, "118")
    assert state.outbox[0].maybe_sent


def test_version_2_opens_whole_and_its_changes_can_be_undone():
    state = store.read((FIXTURES / "community-v2.json").read_bytes())
    assert (state.lessons, state.ballot, state.outbox[0].maybe_sent) == ([], None, True)
    for _ in range(2):
        orders.obey(state, Order("undo"))
    released = store.read(V1)
    assert (state.people, state.lessons) == (released.people, released.lessons)
    assert (state.rules, state.ballot) == (released.rules, released.ballot)


def test_a_sealed_file_of_the_wrong_shape_is_refused():
    with pytest.raises(SaveError, match="damaged"):
        store.read(seal(store.FORMAT, 1, "state", {"place": 1}))
