"""What the pet says unasked: milestones, votes, and a thought every few hours."""

from pypet.community.content import tuning
from pypet.community.content.posts import MILESTONES, POSTS
from pypet.community.content.votes import QUESTIONS
from pypet.community.mastodon import outbox
from pypet.community.pet import body, suggestions, voice, votes
from pypet.community.state import State

_CATEGORY_OF = {
    "hungry": "hungry",
    "lonely": "lonely",
    "weary": "sleepy",
    "feral": "chaotic",
    "filthy": "dirty",
    "unwell": "unwell",
}


def reach_milestones(state: State) -> list[str]:
    """Record those newly reached. One reached while the switch is off is never announced."""
    counts = state.counts | {"days": state.pet.age_days}
    reached = [
        name
        for name, (what, least, _) in MILESTONES.items()
        if counts.get(what, 0) >= least and name not in state.milestones
    ]
    state.milestones += reached
    if state.rules.allows("milestones"):
        state.unannounced += reached
    return reached


def post_if_due(state: State) -> bool:
    """Queue one post at most, so that a long absence is never made up for."""
    reach_milestones(state)
    rules, ballot, age_ms = state.rules, state.ballot, state.pet.age_ms
    quiet_ms = age_ms - state.posted_age_ms
    if quiet_ms < tuning.NEWS_GAP_MS or rules.visibility == "direct":
        return False
    if ballot and age_ms >= ballot.closes_age_ms:
        outbox.post(state, votes.close_ballot(state, ballot), "votes", boostable=bool(ballot.votes))
    elif state.unannounced:
        outbox.post(state, MILESTONES[state.unannounced.pop(0)][2], "milestones")
    elif state.pet.asleep:
        return False
    elif rules.allows("votes") and not ballot and age_ms >= state.next_ballot_age_ms:
        outbox.post(state, votes.open_ballot(state), "votes")
    elif rules.allows("posts") and age_ms - state.mused_age_ms >= tuning.POST_GAP_MS:
        state.mused_age_ms = age_ms
        outbox.post(state, _thought(state), "posts")
    else:
        return False
    return True


def _thought(state: State) -> str:
    felt, ballot, lesson = body.conditions(state), state.ballot, suggestions.any_lesson(state)
    fits = {
        "existential": True,
        "happy": "happy" in felt,
        "appreciation": bool(state.people) and not felt & {"guarded", "lonely"},
        "lesson": bool(lesson),
        "vote": ballot is not None,
    }
    needs = [category for word, category in _CATEGORY_OF.items() if word in felt]
    pressing = [name for name in needs if name != state.last_category]
    idle = [name for name, holds in fits.items() if holds and name != state.last_category]
    if pressing and (not idle or voice.roll(state) < tuning.NEED_POST_CHANCE):
        category = voice.pick(state, pressing)
    else:
        category = voice.pick(state, idle or ["happy"])
    state.last_category = category
    slots = {"lesson": lesson}
    if ballot:
        slots |= {"subject": QUESTIONS[ballot.question].subject, "options": votes.options(ballot)}
    return voice.line(state, f"post {category}", POSTS[category], **slots)
