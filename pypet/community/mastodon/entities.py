"""What a server sends, checked at the edge and reduced to what the pet needs."""

import re
from datetime import UTC, datetime
from typing import Any, NamedTuple
from urllib.parse import parse_qs

from pypet.community.mastodon.markup import LINK, plain_text

ID = re.compile(r"[\w-]{1,64}", re.ASCII)
HANDLE = re.compile(r"\w[\w.-]{0,99}(@[\w.:-]{1,253})?")
_LINK_QUERY = re.compile(r"<[^<>?]*\?([^<>]*)>\s*;\s*rel=\"?(next|prev)\b")


class Account(NamedTuple):
    id: str
    handle: str
    name: str
    bot: bool


class Mention(NamedTuple):
    status_id: str
    author: Account
    text: str
    visibility: str
    sent_at: int | None
    threaded: bool
    warned: bool
    plain: bool
    """Words only: no link, picture, poll or content warning."""

    @property
    def private(self) -> bool:
        return self.visibility not in ("public", "unlisted")


class Notification(NamedTuple):
    id: str
    mention: Mention | None
    """None for another kind of notification, or one whose status is gone or unreadable."""


class Batch(NamedTuple):
    """One answer's notifications, oldest first, and the ids at its two ends ("" if it has none)."""

    notifications: list[Notification]
    oldest_id: str
    newest_id: str
    linked: bool
    """Whether the server itself named the ends."""


class OwnPost(NamedTuple):
    id: str
    parent_id: str
    text: str


def id_of(entity: Any, name: str = "id") -> str:
    """An id is an opaque string, though a few servers send a number. "" if there is none."""
    value = entity.get(name) if isinstance(entity, dict) else None
    return str(value) if type(value) in (str, int) and ID.fullmatch(str(value)) else ""


def text_of(entity: Any, name: str) -> str:
    value = entity.get(name) if isinstance(entity, dict) else None
    return value if isinstance(value, str) else ""


def instant(text: str) -> int | None:
    """An ISO 8601 time as epoch milliseconds."""
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        return None
    return int(moment.replace(tzinfo=moment.tzinfo or UTC).timestamp() * 1000)


def account(entity: Any) -> Account | None:
    handle = text_of(entity, "acct")
    if not (id_of(entity) and HANDLE.fullmatch(handle)):
        return None
    automated = bool(entity.get("bot") or entity.get("group"))
    return Account(id_of(entity), handle, text_of(entity, "display_name"), automated)


def batch(page: Any, link_header: str) -> Batch | None:
    """None if this is not a page. GoToSocial's links reach past what it hides, even all of a page.

    Only the ids are taken from a link, so the token can never follow one elsewhere.
    """
    if not isinstance(page, list):
        return None
    found = [Notification(id_of(each), _mention(each)) for each in page[::-1] if id_of(each)]
    links = {
        relation: {name: values[0] for name, values in parse_qs(query).items()}
        for query, relation in _LINK_QUERY.findall(link_header)
    }
    oldest, newest = id_of(links.get("next"), "max_id"), id_of(links.get("prev"), "min_id")
    first, last = (found[0].id, found[-1].id) if found else ("", "")
    return Batch(found, oldest or first, newest or last, linked=bool(newest))


def repliers(context: Any) -> set[str] | None:
    """The id of each account that has replied in a thread, or None if this is not a thread."""
    replies = context.get("descendants") if isinstance(context, dict) else None
    if not isinstance(replies, list):
        return None
    return {id_of(reply.get("account")) for reply in replies if isinstance(reply, dict)}


def own_posts(page: Any) -> list[OwnPost] | None:
    """Newest first, or None if this is not a page."""
    if not isinstance(page, list):
        return None
    return [
        OwnPost(id_of(post), id_of(post, "in_reply_to_id"), plain_text(text_of(post, "content")))
        for post in page
        if id_of(post)
    ]


def _mention(entity: dict[str, Any]) -> Mention | None:
    status = entity.get("status")
    if entity.get("type") != "mention" or not isinstance(status, dict) or not id_of(status):
        return None
    author = account(status.get("account") or entity.get("account"))
    if author is None:
        return None
    text, warned = plain_text(text_of(status, "content")), bool(status.get("spoiler_text"))
    extras = any(status.get(name) for name in ("media_attachments", "poll", "quote", "sensitive"))
    return Mention(
        status_id=id_of(status),
        author=author,
        text=text,
        visibility=text_of(status, "visibility"),
        sent_at=instant(text_of(entity, "created_at")),
        threaded=bool(status.get("in_reply_to_id")),
        warned=warned,
        plain=not (warned or extras or LINK in text),
    )
