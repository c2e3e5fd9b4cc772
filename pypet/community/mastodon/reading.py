"""Reading notifications in order, with none skipped in silence.

Mastodon answers `min_id` with the oldest notifications after it. snac answers with the newest, and
lists only its last 64 of any kind. So after a batch that may not begin at the cursor, the pet asks
for what lies between, and then whether the server still lists anything older. Every kind is read,
because favourites too can push a mention off that list. Ids are never compared, only handed back.
"""

from pypet.community.content import tuning
from pypet.community.mastodon import entities, pacing
from pypet.community.mastodon.api import BEFORE_ALL, Access, Response, host_of
from pypet.community.mastodon.entities import Batch
from pypet.community.pet import mentions, posting
from pypet.community.session import Backlog, Session, Wanted
from pypet.community.state import State


def next_request(session: Session, state: State, access: Access) -> Wanted | None:
    cursor = state.progress.cursor
    if backlog := session.backlog:
        after = None if backlog.whole else cursor
        return Wanted("read", access.notifications(after, backlog.oldest_id))
    return Wanted("read", access.notifications(cursor)) if session.now >= session.read_at else None


def read(session: Session, state: State, response: Response) -> bool:
    """Whether the answer was a list of notifications."""
    batch = entities.batch(response.value, response.headers.get("link", ""))
    progress = state.progress
    if batch is None:
        return False
    if progress.cursor is None:
        progress.cursor, progress.caught_up_at = batch.newest_id or BEFORE_ALL, session.now
        session.unsaved = True
    elif state.rules.paused:
        session.backlog = None
    elif session.backlog:
        _look_back(session, state, session.backlog, batch)
    elif batch.newest_id in ("", progress.cursor):
        _caught_up(session, state)
    else:
        backlog = Backlog(batch.notifications, batch.oldest_id, batch.newest_id)
        if batch.linked and len(batch.notifications) < tuning.PAGE:
            _take(session, state, backlog)
        else:
            session.backlog = backlog
            _take_if_joined(session, state, backlog)
    return True


def _look_back(session: Session, state: State, backlog: Backlog, batch: Batch) -> None:
    """A server that ignores `max_id` repeats itself, which counts as having nothing older."""
    has_older = batch.oldest_id not in ("", backlog.oldest_id)
    if backlog.whole:
        # A new account has nothing older either, and its list is not yet full.
        is_new = state.progress.cursor == BEFORE_ALL
        if not (has_older or (is_new and len(backlog.notifications) < tuning.SHORTEST_LIST)):
            _tell_of_gap(session, state)
        _take(session, state, backlog)
    elif not has_older:
        backlog.whole = True
    elif len(backlog.notifications) >= tuning.MAX_BACKLOG:
        _tell_of_gap(session, state)
        _take(session, state, backlog)
    else:
        backlog.notifications[:0], backlog.oldest_id = batch.notifications, batch.oldest_id
        _take_if_joined(session, state, backlog)


def _take_if_joined(session: Session, state: State, backlog: Backlog) -> None:
    """A server that ignores `min_id` lists the cursor itself."""
    if any(each.id == state.progress.cursor for each in backlog.notifications):
        _take(session, state, backlog)


def _tell_of_gap(session: Session, state: State) -> None:
    if session.gap_after != state.progress.cursor:
        session.gap_after = state.progress.cursor
        session.note(
            f"Some mentions may be lost: {host_of(state.server)} does not list notifications"
            " as far back as the last one that the pet read."
        )


def _take(session: Session, state: State, backlog: Backlog) -> None:
    progress, ids = state.progress, [each.id for each in backlog.notifications]
    first = ids.index(progress.cursor) + 1 if progress.cursor in ids else 0
    session.backlog = None
    for notification in backlog.notifications[first:]:
        if notification.mention and not mentions.take(session, state, notification.mention):
            pacing.wait_for_room(session, state, "commands")
            _rest(session, state)
            return
        progress.cursor, session.unsaved = notification.id, True
    progress.cursor, session.unsaved = backlog.newest_id, True


def _caught_up(session: Session, state: State) -> None:
    progress = state.progress
    if progress.behind or abs(session.now - progress.caught_up_at) > tuning.QUIET_SAVE_MS:
        progress.caught_up_at, progress.behind, session.unsaved = session.now, 0, True
    session.room_at = 0
    _rest(session, state)


def _rest(session: Session, state: State) -> None:
    session.read_at = session.now + tuning.POLL_MS
    session.unsaved |= posting.post_if_due(state)
