"""The terminal's host for a community pet: a real clock, a folder and HTTP."""

from collections import deque
from collections.abc import Callable
from time import localtime, sleep, strftime, time_ns

from pypet.community import effects as e
from pypet.community import messages as m
from pypet.community.engine import Community
from pypet.community.errors import KeeperError
from pypet.community.mastodon.api import Access, Request, Response
from pypet.community.state import State
from pypet.sim.words import counted
from pypet.terminal.folder import Folder
from pypet.terminal.transport import perform

_TICK_S = 0.5
_PATIENCE_MS = 8000


def now_ms() -> int:
    return time_ns() // 1_000_000


def local_zone(at: int) -> int:
    return localtime(at // 1000).tm_gmtoff // 60


def _stamp(at: int) -> str:
    return strftime("%Y-%m-%d %H:%M:%S", localtime(at // 1000))


class Terminal:
    """The caller holds the folder's lock."""

    def __init__(self, folder: Folder, log: Callable[[str], None]) -> None:
        self._folder, self._log = folder, log
        self._community = Community(local_zone, folder.load())
        self._session = self._community.session
        self._inbox: deque[m.Message] = deque()
        self._warned = False
        self._lost_ms = 0
        """Time spent on requests that got no answer, and on waiting to try again."""

    @property
    def save_fault(self) -> str:
        return self._session.save_fault

    def keep(self, access: Access) -> None:
        """Until interrupted, or until the server refuses the token."""
        self._settle(m.Connect(access))
        self._log("Running. Ctrl-C stops it.")
        told = ""
        while True:
            if self.save_fault not in ("", told):
                self._log(self.save_fault)
            told = self.save_fault
            sleep(_TICK_S)
            self._settle(m.Tick())

    def keep_once(self, access: Access) -> None:
        """Handle what is waiting. A few seconds of trouble are waited out, and more is an error."""
        session = self._session
        self._settle(m.Connect(access))
        while True:
            if session.save_fault:
                raise KeeperError(session.save_fault)
            if session.verified and session.state and session.state.rules.paused:
                return self._log("The pet is paused, so nothing was read or sent.")
            wait_ms = session.retry_at - session.now
            done = session.read_at > session.now and session.state and not session.state.outbox
            if done or wait_ms <= 0:
                return self._log(self._summary())
            self._lost_ms += wait_ms
            if self._lost_ms > _PATIENCE_MS:
                cause = session.trouble or "The server's rate limit is used up. Nothing is lost."
                raise KeeperError(f"{cause} Try again in {wait_ms // 1000 + 1} s.")
            sleep(wait_ms / 1000)
            self._settle(m.Tick())

    def obey_orders(self) -> None:
        for path, order in self._folder.orders():
            try:
                self._deliver(order)
            except KeeperError as refusal:
                self._log(str(refusal))
            path.unlink()

    def _summary(self) -> str:
        sent, room_at = counted(self._session.sent, "post"), self._session.room_at
        parts = [f"Sent {sent}."]
        if self._session.gap_after is not None:
            parts.append("Some mentions may be lost, because the server no longer lists them.")
        elif not room_at:
            parts.append("Nothing is waiting.")
        if room_at:
            parts.append(f"More wait for the hourly cap: run again after {_stamp(room_at)}.")
        return " ".join(parts)

    def _settle(self, message: m.Message) -> None:
        """Orders are looked for between requests, so a pause cuts into a long backlog."""
        session = self._session
        self._inbox.append(message)
        while self._inbox:
            self.obey_orders()
            self._deliver(self._inbox.popleft())
        if session.access is None:
            raise KeeperError(session.trouble)
        if not (session.marked_as_bot or self._warned):
            self._warned = True
            self._log("This account is not marked as automated. Tick that box in its profile.")

    def _deliver(self, message: m.Message) -> None:
        for effect in self._community.handle(message, now_ms()):
            match effect:
                case e.Send(request_id, request):
                    self._inbox.append(m.Answered(request_id, self._perform(request)))
                case e.Save(state):
                    self._deliver(m.Saved(self._save(state)))
                case e.Log(entry):
                    about = f"@{entry.handle} {entry.kind}" if entry.handle else entry.kind
                    self._log(f"{_stamp(entry.at)} {about}: {entry.text}")

    def _perform(self, request: Request) -> Response:
        asked_at, response = now_ms(), perform(request)
        if response.status == 0:
            self._lost_ms += now_ms() - asked_at
        return response

    def _save(self, state: State) -> str:
        try:
            self._folder.save(state)
        except OSError as error:
            return error.strerror or "a disk error"
        return ""
