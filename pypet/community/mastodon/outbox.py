"""Filling the outbox: replies, posts, favourites and boosts, each within its caps."""

from pypet.community.content import tuning
from pypet.community.mastodon.entities import Mention
from pypet.community.pet import cooldowns, voice
from pypet.community.state import Outgoing, State


def reply(state: State, mention: Mention, text: str) -> None:
    """A followers-only reply would reach the pet's followers, so a private one is "direct"."""
    theirs = "direct" if mention.private else mention.visibility
    item = _about(state, "reply", mention)
    item.text, item.warned = text, mention.warned
    item.visibility = max(theirs, state.rules.visibility, key=tuning.VISIBILITIES.index)
    if item.visibility == "private":
        item.visibility = "direct"
    if mention.status_id not in state.progress.answered:
        state.outbox.append(item)


def post(state: State, text: str, feature: str, *, boostable: bool = False) -> None:
    pet, visibility = state.pet, state.rules.visibility
    key = f"pypet-post-{pet.seed}-{pet.age_ms}"
    item = Outgoing("post", key, pet.age_ms, text=text, visibility=visibility, feature=feature)
    item.boostable = boostable and visibility == "public"
    state.outbox.append(item)
    state.posted_age_ms = pet.age_ms


def favourite(state: State, mention: Mention) -> None:
    caps = {
        "favourites": tuning.FAVOURITES,
        f"favourites {mention.author.id}": tuning.FAVOURITES_PER_PERSON,
    }
    if state.rules.allows("favourites") and not mention.private and cooldowns.claim(state, caps):
        state.outbox.append(_about(state, "favourite", mention, "favourites"))


def boost(state: State, mention: Mention) -> None:
    if mention.visibility == "public" and mention.plain and _may_boost(state):
        state.outbox.append(_about(state, "boost", mention, "boosts"))


def boost_own(state: State, status_id: str) -> None:
    if _may_boost(state):
        key = f"pypet-boost-{status_id}"
        state.outbox.append(Outgoing("boost", key, state.pet.age_ms, status_id, feature="boosts"))


def is_stale(state: State, item: Outgoing) -> bool:
    keeps_ms = tuning.STALE_POST_MS if item.feature == "posts" else tuning.STALE_MS
    return state.pet.age_ms - item.queued_age_ms > keeps_ms


def _may_boost(state: State) -> bool:
    wanted = state.rules.allows("boosts") and voice.roll(state) < tuning.BOOST_CHANCE
    return wanted and cooldowns.claim(
        state, {"boosts": tuning.BOOSTS, "boost gap": tuning.BOOST_GAP}
    )


def _about(state: State, kind: str, mention: Mention, feature: str = "") -> Outgoing:
    """The key depends only on the status, so two hosts that answer it send the same one."""
    key, author = f"pypet-{kind}-{mention.status_id}", mention.author
    return Outgoing(
        kind, key, state.pet.age_ms, mention.status_id, author.id, author.handle, feature=feature
    )
