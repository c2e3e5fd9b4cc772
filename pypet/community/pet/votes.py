"""Community votes: opening one, counting it, and living with the result."""

from collections import Counter

from pypet.community.content import tuning
from pypet.community.content.votes import OPENING, QUESTIONS, RESULT, UNDECIDED
from pypet.community.pet import body, voice
from pypet.community.state import Ballot, State
from pypet.sim.words import bare_words


def options(ballot: Ballot) -> str:
    return voice.listed(QUESTIONS[ballot.question].outcomes)


def open_ballot(state: State) -> str:
    """The questions come round in turn. Returns the announcement."""
    name = list(QUESTIONS)[(state.pet.seed + state.count("ballot")) % len(QUESTIONS)]
    state.ballot = Ballot(name, state.pet.age_ms + tuning.VOTE_OPEN_MS)
    return OPENING.format(question=QUESTIONS[name].text, options=options(state.ballot))


def cast(state: State, person_id: str, words: str) -> str:
    ballot = state.ballot
    if ballot is None:
        return voice.reply(state, "vote closed")
    if person_id in ballot.votes:
        return voice.reply(state, "vote again")
    outcomes = QUESTIONS[ballot.question].outcomes
    option = next((word for word in bare_words(words) if word in outcomes), None)
    if option is None:
        return voice.reply(state, "vote unclear", options=options(ballot))
    if len(ballot.votes) >= tuning.MAX_PEOPLE:
        return voice.reply(state, "crowded")
    ballot.votes[person_id] = option
    return voice.reply(state, "vote", option=option)


def close_ballot(state: State, ballot: Ballot) -> str:
    """Dice settle a tie. Returns the announcement."""
    question, tally = QUESTIONS[ballot.question], Counter(ballot.votes.values())
    most = max(tally.values(), default=0)
    leaders = [option for option in question.outcomes if tally[option] == most]
    option = voice.pick(state, leaders)
    outcome = question.outcomes[option]
    body.shift(state, outcome.shift)
    state.pet.wearing = outcome.wear or state.pet.wearing
    state.ballot, state.next_ballot_age_ms = None, state.pet.age_ms + tuning.VOTE_GAP_MS
    wording = RESULT if len(leaders) == 1 else UNDECIDED
    return wording.format(subject=question.subject, option=option, outcome=outcome.text)
