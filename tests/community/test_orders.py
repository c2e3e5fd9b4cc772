"""Whom a block reaches, what goes with it, and undoing the keeper's orders."""

from copy import deepcopy

import pytest

from pypet.community.content import tuning
from pypet.community.errors import KeeperError
from tests.support.mastodon.dialects import Snac
from tests.support.mastodon.keeper import HOUR, MINUTE, Keeper

EVE = "eve@far.example"


@pytest.fixture
def keeper():
    """Eve has a nickname (1), a lesson (2), a vote, and one of each waiting (3, 4)."""
    started = Keeper("teaching", "votes")
    started.wait(HOUR)
    started.ask(EVE, "call me Crumb")
    started.ask(EVE, "teach moths are shy")
    started.order("approve", 1)
    started.order("approve", 2)
    started.wait(HOUR)
    started.ask(EVE, "call me Toast")
    started.ask(EVE, "teach socks migrate")
    started.ask(EVE, "vote open plant pull splash wizard")
    started.order("block", "spam.example")
    return started


def holdings(state):
    return deepcopy((state.rules, state.waiting, state.lessons, state.people, state.ballot))


@pytest.mark.parametrize("typed", ["@eve", "eve", " @Eve "])
def test_a_bare_name_blocks_the_one_person_who_has_it(keeper, typed):
    keeper.order("block", typed)
    assert keeper.state.rules.blocks[-1] == f"@{EVE}"
    assert keeper.ask(EVE, "feed") is None
    assert keeper.ask("eve", "feed")
    keeper.order("unblock", typed)
    assert keeper.ask(EVE, "feed")


def test_a_name_that_two_people_have_is_asked_about(keeper):
    keeper.ask("eve", "hello")
    with pytest.raises(KeeperError, match=r"Say @eve@127\.0\.0\.1 or @eve@far\.example"):
        keeper.order("block", "@eve")
    assert keeper.state.rules.blocks == ["spam.example"]


def test_a_name_that_nobody_has_yet_is_blocked_everywhere_and_says_so(keeper):
    keeper.order("block", "@mal")
    assert keeper.state.activity[-1].text == "Blocked @mal on every server."
    assert [keeper.ask(who, "feed") for who in ("mal", "mal@far.example")] == [None, None]


@pytest.mark.parametrize("typed", ["@eve", "@eve@127.0.0.1"])
def test_snac_s_own_accounts_can_be_blocked(typed):
    keeper = Keeper(server=Snac)
    assert keeper.ask("eve", "status")
    keeper.order("block", typed)
    assert keeper.ask("eve", "feed") is None


@pytest.mark.parametrize("block", [f"@{EVE}", "far.example"])
def test_a_block_leaves_none_of_their_words(keeper, block):
    state = keeper.state
    keeper.server.spoil("POST", 503, times=99)
    keeper.ask("ada", "pat")
    state.outbox[0].text += " “moths are shy”"
    assert state.ballot.votes
    keeper.order("block", block)
    assert (state.waiting, state.lessons, state.outbox, state.ballot.votes) == ([], [], [], {})
    assert {person.nickname for person in state.people.values()} == {""}


def test_a_cleared_nickname_leaves_an_unsent_reply(keeper):
    keeper.server.spoil("POST", 503)
    keeper.ask(EVE, "status")
    keeper.state.outbox[0].text = "Crumb! Hello."
    keeper.order("unname", "eve")
    keeper.wait(MINUTE)
    assert keeper.server.posts[-1]["content"].endswith("</span> Hello.</p>")


ORDERS = [
    ("block", EVE),
    ("block", "far.example"),
    ("block", "@stranger"),
    ("unblock", "spam.example"),
    ("reject", 2),
    ("reject", 3),
    ("approve", 3),
    ("approve", 4),
    ("unname", EVE),
    ("off", "votes"),
]


@pytest.mark.parametrize("order", ORDERS, ids=str)
def test_whatever_deletes_or_blocks_is_undone_even_after_a_restart(keeper, order):
    before = holdings(keeper.state)
    keeper.order(*order)
    assert holdings(keeper.state) != before
    keeper.start()
    keeper.order("undo")
    assert holdings(keeper.state) == before


def test_changes_are_undone_latest_first_and_each_only_once(keeper):
    before = holdings(keeper.state)
    keeper.order("reject", 4)
    keeper.order("block", EVE)
    rejection, block = (change.number for change in keeper.state.changes[-2:])
    with pytest.raises(KeeperError, match="latest"):
        keeper.order("undo", rejection)
    keeper.order("undo", block)
    with pytest.raises(KeeperError, match="latest"):
        keeper.order("undo", block)
    keeper.order("undo", rejection)
    assert holdings(keeper.state) == before


def test_an_order_that_takes_nothing_away_is_not_what_undo_undoes():
    keeper = Keeper("teaching")
    keeper.order("personality", "calm")
    with pytest.raises(KeeperError, match="nothing to undo"):
        keeper.order("undo")


def test_undo_keeps_a_person_s_own_later_choice(keeper):
    keeper.order("approve", 3)
    keeper.ask(EVE, "nickname clear")
    keeper.order("undo")
    assert {person.nickname for person in keeper.state.people.values()} == {""}


def test_approving_never_pushes_out_an_older_lesson(keeper, monkeypatch):
    monkeypatch.setattr(tuning, "MAX_LESSONS", 1)
    before = holdings(keeper.state)
    with pytest.raises(KeeperError, match="Remove one first"):
        keeper.order("approve", 4)
    assert holdings(keeper.state) == before
