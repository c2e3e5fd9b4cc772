"""Connecting the bot account from the page, by OAuth or a pasted token."""

from dataclasses import replace

from pypet.community import messages as m
from pypet.community.errors import KeeperError
from pypet.community.mastodon import signin
from pypet.community.mastodon.api import Access, Response, checked_server, checked_token
from pypet.ui.commands import Ask, SetField
from pypet.ui.community.commands import Fetch, Go
from pypet.ui.community.visit import GRANT, REGISTER, REVOKE, CommunityVisit, Credentials


def arrive(visit: CommunityVisit) -> None:
    """Carry on with a stored token, or finish the sign-in that this visit is the return from."""
    credentials = visit.credentials
    if visit.damage:
        return
    if credentials.token:
        visit.tell(m.Connect(Access(credentials.server, credentials.token)))
        return
    visit.tell(m.Tick())
    if signin.is_return(visit.url):
        visit.commands.append(Fetch(GRANT, signin.returned(credentials.attempt, visit.url)))
        visit.signing_in = True


def begin(visit: CommunityVisit, address: str) -> None:
    if not visit.signing_in:
        # A parameter with no value may not survive the server's redirect.
        back = visit.url.partition("#")[0].partition("?")[0] + "?community=1"
        attempt, request = signin.begin(_server(visit, address), back, visit.random)
        visit.credentials, visit.signing_in = Credentials(attempt.server, "", attempt), True
        visit.commands.append(Fetch(REGISTER, request))


def paste(visit: CommunityVisit, address: str, token: str) -> None:
    _connect(visit, Access(_server(visit, address), checked_token(token)), None)
    visit.commands.append(SetField("token", ""))


def answered(visit: CommunityVisit, request_id: int, response: Response) -> None:
    attempt = visit.credentials.attempt
    if request_id == REVOKE or not (attempt and visit.signing_in):
        return
    visit.signing_in = False
    if request_id == GRANT:
        _connect(visit, signin.granted(attempt, response), attempt)
    else:
        attempt = signin.registered(attempt, response)
        visit.remember(replace(visit.credentials, attempt=attempt), "departure")
        visit.signing_in = True


def depart(visit: CommunityVisit, fault: str) -> None:
    """The attempt has been stored, or could not be."""
    visit.signing_in = False
    if fault:
        raise KeeperError("This browser would not store the sign-in. Free some space and retry.")
    if attempt := visit.credentials.attempt:
        visit.commands.append(Go(signin.consent_url(attempt)))


def _server(visit: CommunityVisit, address: str) -> str:
    state = visit.session.state
    return state.server if state else checked_server(address)


def _connect(visit: CommunityVisit, access: Access, attempt: signin.Attempt | None) -> None:
    visit.signing_in = False
    visit.remember(Credentials(access.server, access.token, attempt))
    visit.commands.append(Ask("persist"))
    visit.tell(m.Connect(access))
