"""What a server sends, checked at the edge and reduced to what the pet needs."""

import re
from datetime import UTC, datetime
from typing import Any, NamedTuple

from pypet.community.mastodon.markup import LINK, plain_text

ID = re.compile(r"[\w-]{1,64}", re.ASCII)
HANDLE = re.compile(r"\w[\w.-]{0,99}(@[\w.:-]{1,253})?")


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


def notifications(page: Any) -> list[Notification] | None:
    """Oldest first, or None if this is not a page."""
    if not isinstance(page, list):
        return None
    return [Notification(id_of(entity), _mention(entity)) for entity in page[::-1] if id_of(entity)]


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
