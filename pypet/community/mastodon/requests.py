"""The talk with the server, one request at a time: what to ask next, and who reads the answer."""

from pypet.community.mastodon import entities, pacing, reading, sending
from pypet.community.mastodon.api import Access, Response, host_of
from pypet.community.pet import body
from pypet.community.pet.suggestions import sanitised
from pypet.community.session import Pending, Review, Session, Wanted
from pypet.community.state import State
from pypet.content.creature import SUGGESTED_NAMES
from pypet.content.tuning import MAX_NAME
from pypet.sim import dice

_NOT_SIGNED_IN = (401, 422)  # snac's answer is 422


def next_request(session: Session, access: Access) -> Wanted | None:
    """A paused pet has its token checked, and asks nothing else."""
    state = session.state
    if state is None or not session.verified:
        return Wanted("verify", access.verify())
    if state.rules.paused:
        return None
    sending.drop_stale(session, state)
    if session.review or state.outbox:
        return sending.next_request(session, state, access)
    return reading.next_request(session, state, access)


def finish(session: Session, access: Access, pending: Pending, response: Response) -> None:
    pacing.heed_limits(session, response)
    state, kind, item = session.state, pending.kind, pending.item
    if state is None or kind == "verify":
        understood = _verified(session, access, response)
    elif kind == "thread" and item:
        understood = sending.thread_read(session, state, item, response)
    elif item:
        understood = sending.delivered(session, state, item, response)
    elif session.review:
        understood = sending.reviewed(session, state, session.review, response)
    else:
        understood = reading.read(session, state, response)
    if not understood:
        session.verified &= kind == "read"  # start again, and so look at what went out
        pacing.fail(session, access.server, response)
    elif kind in ("read", "deliver") or (session.verified and state and state.rules.paused):
        pacing.recover(session)


def _verified(session: Session, access: Access, response: Response) -> bool:
    if response.status in _NOT_SIGNED_IN:
        pacing.refuse_token(session, access.server)
        return True
    me = entities.account(response.value)
    if me is None:
        return False
    if objection := _objection(session.state, access, me):
        pacing.halt(session, objection)
        return True
    state = session.state or _hatch(session, access, me)
    state.handle = me.handle
    session.verified, session.marked_as_bot = True, me.bot
    session.review, session.cleared, session.backlog = Review(), None, None
    return True


def _objection(state: State | None, access: Access, me: entities.Account) -> str:
    """A consent page grants whichever account is signed in, and that may be the keeper's own."""
    if state and me.id != state.account_id:
        return f"This token is for @{me.handle}, but the pet lives at @{state.handle}."
    if state is None and not me.bot:
        return (
            f"@{me.handle} is not marked as a bot, so no pet has hatched there. If that is your own"
            f" account, sign out of {host_of(access.server)} and sign in as the pet. If it is the"
            " pet's, mark it as automated in its profile."
        )
    return ""


def _hatch(session: Session, access: Access, me: entities.Account) -> State:
    seed = dice.draw(access.server, me.id, session.now)
    names = (sanitised(name, MAX_NAME) for name in (me.name, me.handle))
    name = next(filter(None, names), dice.pick(SUGGESTED_NAMES, seed))
    session.state = State(access.server, me.id, me.handle, body.new_home(name, seed, session.now))
    session.note(f"{name} has hatched as @{me.handle}. Earlier mentions are left alone.")
    return session.state
