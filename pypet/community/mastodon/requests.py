"""The talk with the server, one request at a time: what to ask next, and what each answer means.

A mention's effect, the cursor and the reply are saved together before the reply is sent. After a
start, or a send whose fate is unknown, the account's own posts say what has really gone out.
"""

from pypet.community.content import tuning
from pypet.community.mastodon import entities, outbox, pacing
from pypet.community.mastodon.api import BEFORE_ALL, Access, Request, Response
from pypet.community.mastodon.markup import plain_text
from pypet.community.pet import body, cooldowns, mentions, posting
from pypet.community.pet.suggestions import sanitised
from pypet.community.session import Errand, Review, Session
from pypet.community.state import Outgoing, State
from pypet.content.creature import SUGGESTED_NAMES
from pypet.content.tuning import MAX_NAME
from pypet.sim import dice

# These speak of the server or the token, so they are not held against the post that met them.
_NO_FAULT_OF_THE_POST = (0, 401, 429, 502, 503, 504)
_NOT_OFFERED = (403, 404, 405, 501)


def next_errand(session: Session, access: Access) -> tuple[str, Request, Outgoing | None] | None:
    state = session.state
    if state is None or not session.verified:
        return "verify", access.verify(), None
    if review := session.review:
        request = access.own_posts(state.account_id, state.place.last_post_id, review.before_id)
        return "review", request, None
    for item in [item for item in state.outbox if outbox.is_stale(state, item)]:
        _drop(session, state, item, "it had waited too long")
    if state.outbox:
        item = state.outbox[0]
        if item.kind == "favourite" or cooldowns.has_room(state, "posts", tuning.POSTS):
            return "deliver", access.deliver(item), item
        _wait_for_room(session, state, "posts")
    elif session.now >= session.read_at:
        return "read", access.mentions(state.place.cursor), None
    return None


def _wait_for_room(session: Session, state: State, cap: str) -> None:
    if not session.room_at:
        session.note("The hourly cap is reached. The rest are answered in turn as it makes room.")
    session.room_at = session.now + cooldowns.wait_ms(state, cap)


def finish(session: Session, access: Access, errand: Errand, response: Response) -> None:
    pacing.heed_limits(session, response)
    state, value = session.state, response.json() if response.status == 200 else None
    if state is None or errand.kind == "verify":
        understood = _verified(session, access, entities.account(value))
    elif errand.item:
        understood = _delivered(session, state, errand.item, response)
    elif session.review:
        understood = _reviewed(session, state, session.review, response)
    else:
        understood = _read(session, state, entities.notifications(value))
    if not understood:
        session.verified &= errand.kind == "read"  # start again, and so look at what went out
        pacing.fail(session, access.server, response)
    elif errand.kind in ("read", "deliver"):
        pacing.recover(session)


def _verified(session: Session, access: Access, me: entities.Account | None) -> bool:
    if me is None:
        return False
    if session.state is None:
        seed = dice.draw(access.server, me.id, session.now)
        names = (sanitised(name, MAX_NAME) for name in (me.name, me.handle))
        name = next(filter(None, names), dice.pick(SUGGESTED_NAMES, seed))
        session.state = State(
            access.server, me.id, me.handle, body.new_home(name, seed, session.now)
        )
        session.note(f"{name} has hatched as @{me.handle}. Earlier mentions are left alone.")
    elif me.id != session.state.account_id:
        cause = f"This token is for @{me.handle}, but the pet lives at @{session.state.handle}."
        pacing.halt(session, cause)
        return True
    session.state.handle = me.handle
    session.verified, session.marked_as_bot, session.review = True, me.bot, Review()
    return True


def _reviewed(session: Session, state: State, review: Review, response: Response) -> bool:
    posts = entities.own_posts(response.json()) if response.status == 200 else None
    if posts is None:
        return _review_blind(session, state, response)
    place = state.place
    ids = [post.id for post in posts]
    fresh = posts[: ids.index(place.last_post_id)] if place.last_post_id in ids else posts
    for item in [item for item in state.outbox if any(_is(item, post) for post in fresh)]:
        _sent(session, state, item, "")
    parents = [post.parent_id for post in fresh if post.parent_id]
    place.answered = [*place.answered, *parents][-tuning.PAGE * tuning.REVIEW_PAGES :]
    review.newest_id = review.newest_id or next(iter(ids), None)
    review.pages += 1
    if place.last_post_id and len(fresh) >= tuning.PAGE and review.pages < tuning.REVIEW_PAGES:
        review.before_id = ids[-1]
    else:
        place.last_post_id = review.newest_id or place.last_post_id or BEFORE_ALL
        session.review = None
    return True


def _review_blind(session: Session, state: State, response: Response) -> bool:
    """On a server that lists no posts only the idempotency key is left, and it lasts an hour.

    The token has just been verified, so a refusal here is not that of a server which is down.
    """
    if response.status not in _NOT_OFFERED:
        return False
    for item in state.outbox[:1]:
        if state.pet.age_ms - item.queued_age_ms > tuning.IDEMPOTENT_MS:
            _drop(session, state, item, "it may have been sent already")
    session.review = None
    return True


def _is(item: Outgoing, post: entities.OwnPost) -> bool:
    if item.kind == "reply":
        return post.parent_id == item.status_id
    return item.kind == "post" and not post.parent_id and post.text == plain_text(item.text)


def _delivered(session: Session, state: State, item: Outgoing, response: Response) -> bool:
    status, optional = response.status, item.kind in ("favourite", "boost")
    if 200 <= status < 300 and (status_id := entities.id_of(response.json())):
        _sent(session, state, item, status_id)
    elif pacing.is_refusal(response) or (optional and status == 403):
        cause = "the post it answers is gone" if status in (404, 410) else "the server refused it"
        _drop(session, state, item, f"{cause} ({status})")
    else:
        if status not in _NO_FAULT_OF_THE_POST:
            item.attempts, session.unsaved = item.attempts + 1, True
        waited_ms = state.pet.age_ms - item.queued_age_ms
        if item.attempts >= tuning.MAX_ATTEMPTS and waited_ms >= tuning.GIVE_UP_AFTER_MS:
            _drop(session, state, item, "the server failed on it every time")
        return False
    return True


def _sent(session: Session, state: State, item: Outgoing, status_id: str) -> None:
    _remove(session, state, item)
    if item.kind != "favourite":
        cooldowns.spend(state, "posts", tuning.POSTS)
    if item.kind == "post":
        session.record("post", "", item.text)
    if item.kind not in ("reply", "post"):
        return
    session.sent += 1
    if status_id:
        state.place.last_post_id = status_id
        if item.boostable:
            outbox.boost_own(state, status_id)


def _drop(session: Session, state: State, item: Outgoing, cause: str) -> None:
    _remove(session, state, item)
    whose = f" for @{item.handle}" if item.handle else ""
    session.note(f"A {item.kind}{whose} was dropped: {cause}.")


def _remove(session: Session, state: State, item: Outgoing) -> None:
    state.outbox = [kept for kept in state.outbox if kept is not item]
    session.unsaved = True


def _read(session: Session, state: State, page: list[entities.Notification] | None) -> bool:
    if page is None:
        return False
    place, ids = state.place, [notification.id for notification in page]
    if place.cursor is None:
        place.cursor, place.caught_up_at = ids[-1] if ids else BEFORE_ALL, session.now
        session.unsaved = True
        return True
    if state.rules.paused:
        return True
    fresh = page[ids.index(place.cursor) + 1 :] if place.cursor in ids else page
    for notification in fresh:
        if notification.mention and not mentions.take(session, state, notification.mention):
            _wait_for_room(session, state, "commands")
            _rest(session, state)
            break
        place.cursor, session.unsaved = notification.id, True
    if not fresh:
        if place.behind or abs(session.now - place.caught_up_at) > tuning.QUIET_SAVE_MS:
            place.caught_up_at, place.behind, session.unsaved = session.now, 0, True
        session.room_at = 0
        _rest(session, state)
    return True


def _rest(session: Session, state: State) -> None:
    session.read_at = session.now + tuning.POLL_MS
    session.unsaved |= posting.post_if_due(state)
