"""Bonds, nicknames, lessons, votes, milestones, favourites, boosts and the pet's own posts."""

from itertools import pairwise

import pytest

from pypet.community.content import tuning
from pypet.community.content.posts import MILESTONES, POSTS
from pypet.community.content.replies import REPLIES
from pypet.community.content.votes import QUESTIONS
from pypet.community.errors import KeeperError
from pypet.community.pet import bonds
from tests.support.mastodon.keeper import DAY, HOUR, MINUTE, Keeper, is_from
from tests.support.mastodon.records import words


def pats(keeper, who, times):
    replies = []
    for _ in range(times):
        keeper.wait(10 * MINUTE)
        keeper.state.pet.needs.energy = 60
        replies.append(keeper.ask(who, "pat"))
    return replies


def person(keeper, who):
    return keeper.state.people[keeper.server.account(who)["id"]]


def starve(keeper):
    keeper.state.pet.needs.tummy, keeper.state.pet.asleep = 5, False
    keeper.state.pet.needs.energy = 60


def test_the_heavier_features_start_off():
    keeper = Keeper()
    starve(keeper)
    keeper.ask("ada", "feed")
    assert is_from("off", keeper.ask("ada", "teach the moon is a lamp"))
    assert is_from("off", keeper.ask("ada", "vote open"))
    keeper.wait(DAY, HOUR)
    assert (keeper.server.favourites, keeper.server.boosts, keeper.state.ballot) == ([], [], None)


def test_kind_care_climbs_every_bond_and_each_is_announced_once():
    keeper = Keeper()
    replies = pats(keeper, "ada", 52)
    for level in list(tuning.BONDS)[1:]:
        assert sum(reply.endswith(REPLIES[f"bond {level}"]) for reply in replies) == 1
    assert bonds.level(person(keeper, "ada")) == "beloved menace"


def test_help_in_a_crisis_counts_for_more():
    keeper = Keeper()
    starve(keeper)
    keeper.ask("ada", "feed")
    keeper.ask("bo", "feed")
    assert (person(keeper, "ada").trust, person(keeper, "bo").trust) == (7, 2)


def test_a_nickname_is_unspoken_until_approved_and_can_be_cleared():
    keeper = Keeper()
    assert is_from("nickname waiting", keeper.ask("ada", "please call me Captain Crumb, thanks"))
    pats(keeper, "ada", 12)
    assert not any("Crumb" in words(post) for post in keeper.server.posts)
    keeper.order("approve", keeper.state.waiting[0].number)
    assert 0 < sum(reply.startswith("Captain Crumb! ") for reply in pats(keeper, "ada", 20)) < 20
    keeper.ask("ada", "nickname clear")
    assert not any("Crumb" in reply for reply in pats(keeper, "ada", 12))


@pytest.mark.parametrize(
    "name",
    [
        "",
        "x" * 33,
        "@bo",
        "a@far.example",
        "https://far.example",
        "far.example",
        "far\u200b.example",
        "#tag",
        "＃tag",
        "<b>Bo</b>",
        ":blob:",
        "e" + "\u0301" * 80,
    ],
)
def test_an_unsafe_nickname_is_refused(name):
    keeper = Keeper("open-nicknames")
    assert is_from("nickname refused", keeper.ask("ada", f"call me {name}"))
    assert person(keeper, "ada").nickname == ""


@pytest.mark.parametrize("name", ["Zoë", "もち", "O'Neil 🐸", "{me}", "feed"])
def test_a_plain_nickname_in_any_script_is_kept_and_rationed(name):
    keeper = Keeper("open-nicknames")
    assert name in keeper.ask("ada", f"Name me {name}\nsecond line")
    assert is_from("cooldown", keeper.ask("ada", "call me Other"))
    assert person(keeper, "ada").nickname == name


def test_a_lesson_is_spoken_only_while_approved():
    keeper = Keeper("teaching")
    keeper.ask("ada", "teach you that moths are night butterflies")
    keeper.ask("bo", "teach: something rude")
    assert is_from("teach private", keeper.ask("cy", "teach my secret", "direct"))
    assert is_from("teach refused", keeper.ask("cy", "teach visit https://far.example"))
    moths, rude = keeper.state.waiting

    def spoken(days):
        start = len(keeper.server.posts)
        keeper.wait(days * DAY, HOUR)
        return " ".join(words(post) for post in keeper.server.posts[start:])

    assert "moths" not in spoken(10)
    keeper.order("approve", moths.number)
    later = spoken(20)
    assert "“moths are night butterflies”" in later
    assert "rude" not in later
    keeper.order("reject", moths.number)
    keeper.order("reject", rude.number)
    assert "moths" not in spoken(10)
    with pytest.raises(KeeperError, match="that number"):
        keeper.order("approve", rude.number)


def test_a_vote_counts_each_person_once_and_changes_the_pet():
    keeper = Keeper("votes")
    assert is_from("vote closed", keeper.ask("ada", "vote crown"))
    keeper.wait(HOUR)
    keeper.state.ballot.question = "career"
    assert is_from("vote unclear", keeper.ask("ada", "vote sabotage"))
    for who, option in (("ada", "wizard"), ("bo", "for MONARCH!"), ("cy", "monarch")):
        assert is_from("vote", keeper.ask(who, f"I vote {option}"))
    for _ in range(2):
        assert is_from("vote again", keeper.ask("ada", "vote wizard"))
    keeper.wait(2 * DAY, HOUR)
    assert keeper.state.pet.wearing == "crown"
    result = QUESTIONS["career"].outcomes["monarch"].text
    assert sum(post.endswith(result) for post in keeper.own_posts()) == 1


def test_milestones_are_announced_once_across_restarts():
    keeper = Keeper()
    for _ in range(8):
        starve(keeper)
        keeper.ask("ada", "feed")
        keeper.wait(DAY, HOUR)
        keeper.start()
    for name in ("first meal", "first rescue", "one week"):
        assert keeper.own_posts().count(MILESTONES[name][2]) == 1
    assert {post["visibility"] for post in keeper.server.posts} == {"unlisted"}


def test_its_own_posts_never_repeat_a_category_or_come_early():
    keeper = Keeper()
    keeper.order("off", "milestones")
    keeper.wait(10 * DAY, 20 * MINUTE)
    category_of = {line: name for name, lines in POSTS.items() for line in lines}
    categories = [category_of[post] for post in keeper.own_posts()]
    assert 40 <= len(categories) <= 60
    assert {"hungry", "lonely", "dirty", "existential"} <= set(categories)
    assert all(one != other for one, other in pairwise(categories))
    times = [at for at, method, _ in keeper.server.log if method == "POST"]
    assert min(later - earlier for earlier, later in pairwise(times)) >= 4 * HOUR


def test_posts_missed_while_closed_are_not_made_up():
    keeper = Keeper()
    keeper.now += 5 * DAY
    keeper.start()
    keeper.wait(3 * HOUR, MINUTE)
    assert len(keeper.own_posts()) == 1


def test_timely_care_is_favourited_within_a_daily_cap_and_never_in_private():
    keeper = Keeper("favourites")
    keeper.ask("bo", "feed", "direct")
    keeper.ask("cy", "feed")
    assert keeper.server.favourites == []
    for _ in range(5):
        keeper.wait(HOUR)
        starve(keeper)
        keeper.ask("ada", "feed")
    assert [status["account"]["acct"] for _, status in keeper.server.favourites] == ["ada"] * 3


def test_boosts_are_rare_and_only_of_plain_public_posts():
    keeper = Keeper("boosts")
    kinds = (("feed", "unlisted"), ("feed https://far.example", "public"), ("feed", "public"))
    for number in range(6 * 24):
        keeper.wait(30 * MINUTE)
        starve(keeper)
        keeper.ask(f"p{number}", *kinds[number % 3])
    boosted = {(words(status), status["visibility"]) for _, status in keeper.server.boosts}
    assert boosted == {("@pet feed", "public")}
    times = [at for at, _ in keeper.server.boosts]
    assert all(later - earlier >= 6 * HOUR for earlier, later in pairwise(times))
    assert all(later - earlier >= DAY for earlier, later in zip(times, times[2:], strict=False))
