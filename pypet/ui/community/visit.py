"""One visit to the community page: the pet, the sign-in, and the commands waiting for the host."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from pypet.community import effects as e
from pypet.community import messages as m
from pypet.community import store
from pypet.community.door import Community
from pypet.community.mastodon.signin import Attempt
from pypet.saves import codec
from pypet.saves.errors import SaveError
from pypet.sim.world import Zone
from pypet.ui.community.commands import Animate, Fetch, Keep
from pypet.ui.state import Ui
from pypet.ui.visit import BaseVisit

# The stored texts. The token has a key of its own, so no copy of the pet can hold it.
PET, EARLIER, SIGN_IN = "pet", "earlier", "sign-in"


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

    def tell(self, message: m.Message) -> None:
        """Raises `KeeperError` as the door does."""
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
            self.remember(Credentials(self.credentials.server))

    def remember(self, credentials: Credentials, purpose: str = "sign-in") -> None:
        self.credentials = credentials
        self.commands.append(Keep(purpose, {SIGN_IN: json.dumps(codec.encode(credentials))}))
