"""Signing in by OAuth with PKCE, as data. The host supplies the randomness and keeps `Attempt`."""

import base64
import hashlib
from dataclasses import dataclass, field, replace
from urllib.parse import parse_qs, urlencode, urlsplit

from pypet.community.errors import KeeperError
from pypet.community.mastodon.api import SCOPES, Access, Request, Response, checked_token, host_of
from pypet.community.mastodon.entities import text_of

RANDOM_BYTES = 64


@dataclass(frozen=True)
class Attempt:
    """What must outlast the trip to the server's own page."""

    server: str
    redirect_uri: str
    state: str = field(repr=False)
    verifier: str = field(repr=False)
    client_id: str = ""
    client_secret: str = field(default="", repr=False)


def begin(server: str, redirect_uri: str, random: bytes) -> tuple[Attempt, Request]:
    fields = {"client_name": "PyPet", "redirect_uris": redirect_uri, "scopes": SCOPES}
    attempt = Attempt(server, redirect_uri, _url_safe(random[:16]), _url_safe(random[16:]))
    return attempt, _form(f"{server}/api/v1/apps", fields)


def registered(attempt: Attempt, response: Response) -> Attempt:
    client_id, secret = (_field(attempt, response, name) for name in ("client_id", "client_secret"))
    return replace(attempt, client_id=client_id, client_secret=secret)


def consent_url(attempt: Attempt) -> str:
    query = {
        "response_type": "code",
        "client_id": attempt.client_id,
        "redirect_uri": attempt.redirect_uri,
        "scope": SCOPES,
        "state": attempt.state,
        "code_challenge": _url_safe(hashlib.sha256(attempt.verifier.encode()).digest()),
        "code_challenge_method": "S256",
        "force_login": "true",  # shows the consent page, which names the account
    }
    return f"{attempt.server}/oauth/authorize?{urlencode(query)}"


def is_return(url: str) -> bool:
    return bool(parse_qs(urlsplit(url).query).keys() & {"code", "error"})


def returned(attempt: Attempt | None, url: str) -> Request:
    """The request that trades the code in `url` for a token."""
    query = parse_qs(urlsplit(url).query)
    if attempt is None or query.get("state") != [attempt.state]:
        raise KeeperError("That sign-in was not started here, so it was ignored. Try again.")
    if "code" not in query:
        raise KeeperError(f"Access was not granted on {host_of(attempt.server)}.")
    fields = {
        "grant_type": "authorization_code",
        "code": query["code"][0],
        "code_verifier": attempt.verifier,
        "redirect_uri": attempt.redirect_uri,
    }
    return _form(f"{attempt.server}/oauth/token", fields | _client(attempt))


def granted(attempt: Attempt, response: Response) -> Access:
    return Access(attempt.server, checked_token(_field(attempt, response, "access_token")))


def revoke(attempt: Attempt, access: Access) -> Request:
    return _form(f"{access.server}/oauth/revoke", {"token": access.token} | _client(attempt))


def _client(attempt: Attempt) -> dict[str, str]:
    return {"client_id": attempt.client_id, "client_secret": attempt.client_secret}


def _field(attempt: Attempt, response: Response, name: str) -> str:
    if response.status == 200 and (value := text_of(response.json(), name)):
        return value
    host = host_of(attempt.server)
    if response.status == 0:
        raise KeeperError(f"{host} cannot be reached, or is not a Mastodon server.")
    raise KeeperError(f"{host} refused the sign-in ({response.status}). Try pasting a token.")


def _form(url: str, fields: dict[str, str]) -> Request:
    headers = {"Content-Type": "application/x-www-form-urlencoded", "Accept": "application/json"}
    return Request("POST", url, headers, urlencode(fields))


def _url_safe(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")
