"""When the server may next be asked, and what to tell the keeper when it fails."""

from email.utils import mktime_tz, parsedate_tz

from pypet.community.content import tuning
from pypet.community.mastodon.api import SCOPES, Response, host_of
from pypet.community.mastodon.entities import instant, text_of
from pypet.community.pet import cooldowns
from pypet.community.session import Session
from pypet.community.state import State
from pypet.content.tuning import SECOND_MS

_KEPT = "Nothing is lost."


def heed_limits(session: Session, response: Response) -> None:
    """Stop a little before the allowance runs out. The hold is saved, so a restart keeps it."""
    remaining = _number(response.headers.get("x-ratelimit-remaining", ""))
    low = remaining is not None and remaining <= tuning.SPARE_REQUESTS
    wait_ms = _retry_after_ms(response, session.now) if response.status in (429, 503) else 0
    if not wait_ms and (low or response.status == 429):
        wait_ms = _until_ms(
            instant(response.headers.get("x-ratelimit-reset", "")), response, session.now
        )
    if wait_ms > 0:
        session.retry_at = max(session.retry_at, session.now + wait_ms)
        if session.state:
            session.state.progress.hold_until, session.unsaved = session.retry_at, True


def wait_for_room(session: Session, state: State, cap: str) -> None:
    if not session.room_at:
        session.note("The hourly cap is reached. The rest are answered in turn as it makes room.")
    session.room_at = session.now + cooldowns.wait_ms(state, cap)


def is_refusal(response: Response) -> bool:
    """The API itself said no to this one request, as against a proxy's error page."""
    return response.status in (400, 404, 410, 422) and bool(text_of(response.json(), "error"))


def fail(session: Session, server: str, response: Response) -> None:
    """Give up a token that is refused. For anything else, wait twice as long each time."""
    host, status = host_of(server), response.status
    if status == 401:
        refuse_token(session, server)
    elif status == 403 and text_of(response.json(), "error"):
        cause = f"the account is limited, or the token lacks one of these scopes: {SCOPES}"
        halt(session, f"{host} refused the request (403): {cause}. {_KEPT}")
    else:
        shortest_ms, longest_ms = tuning.BACKOFF_MS
        wait_ms = min(longest_ms, shortest_ms << min(session.failures, 20))
        session.failures += 1
        session.retry_at = max(session.retry_at, session.now + wait_ms)
        _tell(session, f"{host} {_symptom(status)}. {_KEPT}")


def refuse_token(session: Session, server: str) -> None:
    cause = "it is wrong, expired or revoked"
    halt(session, f"{host_of(server)} refused the token: {cause}. {_KEPT}")


def halt(session: Session, trouble: str) -> None:
    session.access, session.verified = None, False
    _tell(session, trouble)


def recover(session: Session) -> None:
    if session.trouble:
        session.note("The server is answering again.")
    session.trouble, session.failures = "", 0


def _tell(session: Session, trouble: str) -> None:
    if trouble != session.trouble:
        session.trouble = trouble
        session.note(trouble)


def _symptom(status: int) -> str:
    """Never the server's own words, which might repeat the token."""
    if status == 0:
        return "cannot be reached, or did not answer"
    if status == 429:
        return "asks for fewer requests (429, its rate limit)"
    if status >= 500:
        return f"is down or overloaded ({status})"
    if 300 <= status < 400:
        return f"redirects to another address ({status}), where the token is not sent"
    return f"does not answer as a Mastodon server does ({status})"


def _retry_after_ms(response: Response, now: int) -> int:
    header = response.headers.get("retry-after", "")
    seconds = _number(header)
    if seconds is None:
        return _until_ms(_http_date(header), response, now)
    return min(seconds * SECOND_MS, tuning.LONGEST_HOLD_MS)


def _until_ms(at: int | None, response: Response, now: int) -> int:
    """By the server's clock where a host can see it; browsers hide `Date`, and may be wrong."""
    if at is None:
        return 0
    server_now = _http_date(response.headers.get("date", ""))
    if server_now is None:
        return min(at - now, tuning.LONGEST_UNDATED_HOLD_MS)
    return min(at - server_now, tuning.LONGEST_HOLD_MS)


def _http_date(text: str) -> int | None:
    parts = parsedate_tz(text)
    return mktime_tz(parts) * SECOND_MS if parts and parts[0] < 9999 else None


def _number(text: str) -> int | None:
    return int(text) if text.isascii() and text.isdigit() and len(text) < 10 else None
