"""Mastodon's client API as data: the requests the pet makes, and a response."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import quote, urlencode, urlsplit

from pypet.community.content import tuning
from pypet.community.content.replies import WARNING
from pypet.community.errors import KeeperError
from pypet.community.state import Outgoing

SCOPES = "read:accounts read:notifications read:statuses write:statuses write:favourites"
BEFORE_ALL = "0"
"""An id that sorts before any other."""

_LOOPBACK = ("127.0.0.1", "localhost")
_HOST = re.compile(r"[a-z0-9]([a-z0-9.-]*[a-z0-9])?")


@dataclass(frozen=True)
class Request:
    """A host sends it as it is, with no cookies, and follows no redirect."""

    method: str
    url: str
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)
    body: str | None = field(default=None, repr=False)


@dataclass(frozen=True)
class Response:
    """`status` is 0 if no answer came. Header names are in lower case."""

    status: int
    headers: Mapping[str, str] = field(default_factory=dict)
    body: str = field(default="", repr=False)

    def json(self) -> Any:
        """The body's value, or None if it is not JSON."""
        try:
            return json.loads(self.body)
        except (ValueError, RecursionError):
            return None

    @property
    def value(self) -> Any:
        """What was asked for, or None if the request failed."""
        return self.json() if self.status == 200 else None


def checked_server(text: str) -> str:
    """The origin of a server that it is safe to send a token to."""
    address = text.strip()
    try:
        parts = urlsplit(address if "://" in address else f"https://{address}")
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        raise KeeperError("That is not a server's address.") from None
    extras = "@" in parts.netloc or parts.path.strip("/") or parts.query or parts.fragment
    if extras or not _HOST.fullmatch(host):
        raise KeeperError("Give only the server's address, such as https://social.example.")
    if parts.scheme != "https" and not (parts.scheme == "http" and host in _LOOPBACK):
        raise KeeperError("The server's address must begin with https://, to protect the token.")
    usual = port in (None, 443 if parts.scheme == "https" else 80)
    return f"{parts.scheme}://{host}" if usual else f"{parts.scheme}://{host}:{port}"


def checked_token(text: str) -> str:
    if not re.fullmatch(r"[!-~]{1,4096}", text.strip()):
        raise KeeperError("That is not an access token: a token is one word, with no spaces.")
    return text.strip()


def host_of(server: str) -> str:
    return urlsplit(server).hostname or ""


@dataclass(frozen=True)
class Access:
    """A token, which is only ever sent to its own server and only in a header."""

    server: str
    token: str = field(repr=False)

    def verify(self) -> Request:
        return self._get("accounts/verify_credentials")

    def notifications(self, after: str | None, before: str | None = None) -> Request:
        """`min_id` walks forward through a backlog, where `since_id` would skip its middle."""
        return self._get("notifications", {"limit": tuning.PAGE, "min_id": after, "max_id": before})

    def thread(self, status_id: str) -> Request:
        return self._get(f"statuses/{quote(status_id, safe='')}/context")

    def own_posts(self, account_id: str, after: str | None, before: str | None) -> Request:
        query = {"limit": tuning.PAGE, "since_id": after, "max_id": before}
        return self._get(f"accounts/{quote(account_id, safe='')}/statuses", query)

    def deliver(self, item: Outgoing) -> Request:
        if item.kind in ("favourite", "boost"):
            verb = "reblog" if item.kind == "boost" else "favourite"
            return self._post(f"statuses/{quote(item.status_id, safe='')}/{verb}", {}, {})
        fields: dict[str, Any] = {"status": item.text, "visibility": item.visibility}
        fields |= {"language": "en", "allowed_mentions": [item.person_id] if item.person_id else []}
        if item.kind == "reply":
            fields |= {"status": f"@{item.handle} {item.text}", "in_reply_to_id": item.status_id}
        if item.warned:
            fields["spoiler_text"] = WARNING
        return self._post("statuses", fields, {"Idempotency-Key": item.key})

    def _get(self, path: str, query: Mapping[str, object] | None = None) -> Request:
        given = urlencode({name: value for name, value in (query or {}).items() if value})
        url = f"{self.server}/api/v1/{path}"
        return Request("GET", f"{url}?{given}" if given else url, self._headers())

    def _post(self, path: str, fields: dict[str, Any], more: dict[str, str]) -> Request:
        headers = self._headers() | {"Content-Type": "application/json"} | more
        return Request("POST", f"{self.server}/api/v1/{path}", headers, json.dumps(fields))

    def _headers(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.token}", "Accept": "application/json"}
