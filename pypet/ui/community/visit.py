"""One visit to the community page: the pet, the sign-in, and the commands waiting for the host."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property

from pypet.community import effects as e
from pypet.community import messages as m
from pypet.community import store
from pypet.community.engine import Community
from pypet.community.mastodon import signin
from pypet.community.mastodon.api import Access
from pypet.community.mastodon.signin import Attempt
from pypet.community.set_aside import Label, label_of
from pypet.community.state import Change
from pypet.saves import codec
from pypet.saves.errors import SaveError
from pypet.sim.world import Zone
from pypet.ui.community.commands import Animate, Fetch, Keep
from pypet.ui.state import Ui
from pypet.ui.visit import BaseVisit

# The stored texts. The token has a key of its own, so no copy of the pet can hold it.
PET, SIGN_IN = "pet", "sign-in"
SET_ASIDE = "earlier"
"""How the key of each pet that is set aside begins."""

# The ids of the sign-in's requests. The engine numbers its own from 1.
REGISTER, GRANT, REVOKE = -1, -2, -3


@dataclass
class Credentials:
    server: str = ""
    token: str = field(default="", repr=False)
    attempt: Attempt | None = None


class CommunityVisit(BaseVisit):
    def __init__(self, stored: Mapping[str, str], url: str, zone: Zone, random: bytes) -> None:
        super().__init__(Ui("", tab="activity"))
        self.stored, self.url, self.random = dict(stored), url, random
        self.now = 0
        self.signing_in = False
        self.replacing = False
        self.undoable = 0
        """The number of the change that the keeper has just made."""
        self.damage = ""
        """Why the stored pet cannot be opened. It is then left exactly as it is."""
        self.credentials = Credentials()
        with suppress(SaveError, ValueError):
            self.credentials = codec.decode(Credentials, json.loads(stored.get(SIGN_IN, "")), "")
        try:
            state = store.read(stored[PET]) if stored.get(PET) else None
        except SaveError as error:
            state, self.damage = None, str(error)
        self.community = Community(zone, state)
        self.session = self.community.session

    @property
    def clock_ms(self) -> int:
        return self.now

    @property
    def offered_undo(self) -> Change | None:
        """The change just made, for as long as it is the latest."""
        changes = self.session.state.changes if self.session.state else []
        return changes[-1] if changes and changes[-1].number == self.undoable else None

    @cached_property
    def set_aside(self) -> dict[str, Label]:
        """By key, latest first. Whatever changes them reloads the page."""
        keys = sorted((key for key in self.stored if key.startswith(SET_ASIDE)), reverse=True)
        return {key: label_of(self.stored[key], self.session.zone) for key in keys}

    def tell(self, message: m.Message) -> None:
        """Raises `KeeperError` as the engine does."""
        if self.replacing:
            return
        for effect in self.community.handle(message, self.now):
            match effect:
                case e.Save(state):
                    self.commands.append(Keep("save", {PET: store.write(state)}))
                case e.Send(request_id, request):
                    self.commands.append(Fetch(request_id, request))
                case e.Cue():
                    self.commands.append(Animate(effect))
        if self.credentials.token and self.session.access is None:
            self._forget_token()

    def _forget_token(self) -> None:
        """One that this page was granted is revoked. A terminal may be using a pasted one too."""
        server, attempt = self.credentials.server, self.credentials.attempt
        if attempt:
            request = signin.revoke(attempt, Access(server, self.credentials.token))
            self.commands.append(Fetch(REVOKE, request))
        self.remember(Credentials(server))

    def remember(self, credentials: Credentials, purpose: str = "sign-in") -> None:
        self.credentials = credentials
        self.commands.append(Keep(purpose, {SIGN_IN: json.dumps(codec.encode(credentials))}))
