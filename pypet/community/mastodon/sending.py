"""Emptying the outbox so that nothing goes out twice, whether or not idempotency keys are honoured.

A post is saved as `maybe_sent` before it leaves. After a start or a failure it is sent again only
if the server shows that it is not there: a public post by the account's own list, and any reply by
its thread. When the server shows neither, the post is dropped.
"""

from pypet.community.content import tuning
from pypet.community.mastodon import entities, outbox, pacing
from pypet.community.mastodon.api import BEFORE_ALL, Access, Response
from pypet.community.mastodon.markup import plain_text
from pypet.community.pet import cooldowns
from pypet.community.session import Review, Session, Wanted
from pypet.community.state import Outgoing, State

# These speak of the server or the token, so they are not held against the post that met them.
_NO_FAULT_OF_THE_POST = (0, 401, 429, 502, 503, 504)
_TURNED_AWAY = (401, 403, 429, 503)
_NOT_OFFERED = (403, 404, 405, 501)
_IN_DOUBT = "it may have been sent already"


def drop_stale(session: Session, state: State) -> None:
    if not session.review:
        for item in [item for item in state.outbox if outbox.is_stale(state, item)]:
            _drop(session, state, item, "it had waited too long")


def next_request(session: Session, state: State, access: Access) -> Wanted | None:
    """snac lists no direct post, so a direct reply's thread is read even before its first try."""
    if review := session.review:
        after = state.progress.last_post_id
        return Wanted("review", access.own_posts(state.account_id, after, review.before_id))
    item = state.outbox[0]
    if item.kind != "favourite" and not cooldowns.has_room(state, "posts", tuning.POSTS):
        pacing.wait_for_room(session, state, "posts")
        return None
    if item.kind in ("reply", "post") and session.cleared is not item:
        if item.kind == "reply" and (item.maybe_sent or not item.public):
            return Wanted("thread", access.thread(item.status_id), item)
        _clear(session, item)
        return None
    return Wanted("deliver", access.deliver(item), item)


def reviewed(session: Session, state: State, review: Review, response: Response) -> bool:
    """The token has just been verified, so a refusal here is not that of a server that is down."""
    posts, progress = entities.own_posts(response.value), state.progress
    if posts is None:
        if response.status in _NOT_OFFERED:
            _end_review(session, state, conclusive=False)
        return response.status in _NOT_OFFERED
    ids = [post.id for post in posts]
    fresh = posts[: ids.index(progress.last_post_id)] if progress.last_post_id in ids else posts
    for item in [item for item in state.outbox if any(_is(item, post) for post in fresh)]:
        _sent(session, state, item, "")
    parents = [post.parent_id for post in fresh if post.parent_id]
    progress.answered = [*progress.answered, *parents][-tuning.PAGE * tuning.REVIEW_PAGES :]
    review.strays |= any(post.text and not post.parent_id for post in fresh)
    review.newest_id = review.newest_id or next(iter(ids), None)
    review.pages += 1
    if progress.last_post_id and len(fresh) >= tuning.PAGE and review.pages < tuning.REVIEW_PAGES:
        review.before_id = ids[-1]
    else:
        progress.last_post_id = review.newest_id or progress.last_post_id or BEFORE_ALL
        _end_review(session, state, conclusive=not review.strays)
    return True


def thread_read(session: Session, state: State, item: Outgoing, response: Response) -> bool:
    if response.status in _NO_FAULT_OF_THE_POST:
        return False
    repliers = entities.repliers(response.value)
    if repliers and state.account_id in repliers:
        _sent(session, state, item, "")
    elif repliers is None and item.maybe_sent:
        _drop(session, state, item, _IN_DOUBT)
    else:
        _clear(session, item)
    return True


def delivered(session: Session, state: State, item: Outgoing, response: Response) -> bool:
    status, optional = response.status, item.kind in ("favourite", "boost")
    if 200 <= status < 300 and (status_id := entities.id_of(response.json())):
        _sent(session, state, item, status_id)
    elif pacing.is_refusal(response) or (optional and status == 403):
        cause = "the post it answers is gone" if status in (404, 410) else "the server refused it"
        _drop(session, state, item, f"{cause} ({status})")
    else:
        item.maybe_sent &= status not in _TURNED_AWAY
        item.attempts += status not in _NO_FAULT_OF_THE_POST
        session.unsaved = True
        waited_ms = state.pet.age_ms - item.queued_age_ms
        if item.attempts >= tuning.MAX_ATTEMPTS and waited_ms >= tuning.GIVE_UP_AFTER_MS:
            _drop(session, state, item, "the server failed on it every time")
        return False
    return True


def _end_review(session: Session, state: State, *, conclusive: bool) -> None:
    """If `conclusive`, a public post that was not found has not been sent."""
    session.review = None
    for item in [item for item in state.outbox if item.maybe_sent]:
        if conclusive and item.public:
            item.maybe_sent = False
        elif item.kind == "post":
            _drop(session, state, item, _IN_DOUBT)


def _is(item: Outgoing, post: entities.OwnPost) -> bool:
    if item.kind == "reply":
        return post.parent_id == item.status_id
    return item.kind == "post" and not post.parent_id and post.text == plain_text(item.text)


def _clear(session: Session, item: Outgoing) -> None:
    session.cleared, item.maybe_sent, session.unsaved = item, True, True


def _sent(session: Session, state: State, item: Outgoing, status_id: str) -> None:
    _remove(session, state, item)
    if item.kind != "favourite":
        cooldowns.spend(state, "posts", tuning.POSTS)
    if item.kind == "post":
        session.record("post", "", item.text)
    if item.kind not in ("reply", "post"):
        return
    session.sent += 1
    if status_id and item.public:  # a review can only stop at a post that is listed
        state.progress.last_post_id = status_id
        if item.boostable:
            outbox.boost_own(state, status_id)


def _drop(session: Session, state: State, item: Outgoing, cause: str) -> None:
    _remove(session, state, item)
    whose = f" for @{item.handle}" if item.handle else ""
    session.note(f"A {item.kind}{whose} was dropped: {cause}.")


def _remove(session: Session, state: State, item: Outgoing) -> None:
    state.outbox = [kept for kept in state.outbox if kept is not item]
    session.unsaved = True
