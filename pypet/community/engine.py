"""The engine: `Community.handle(message, now)` returns the effects for a host to perform."""

from pypet.community import messages as m
from pypet.community.content import tuning
from pypet.community.effects import Cue, Effect, Save, Send
from pypet.community.errors import KeeperError
from pypet.community.keeper import orders
from pypet.community.mastodon import requests
from pypet.community.mastodon.api import Access, Response
from pypet.community.pet import body
from pypet.community.session import Pending, Session
from pypet.community.state import State
from pypet.content.tuning import SAVE_RETRY_MS, STEP_MS
from pypet.sim.world import Zone

_CUES = {"pooped": "poop", "collapsed": "sleep", "woke": "wake", "grew": "grow"}


class Community:
    """Without a state, a pet hatches on the first connection."""

    def __init__(self, zone: Zone, state: State | None = None) -> None:
        self.session = Session(zone, state)

    def handle(self, message: m.Message, now: int) -> list[Effect]:
        """Raises `KeeperError` for an `Order` or a `Connect` that cannot be taken."""
        session = self.session
        self._pass_time(now)
        match message:
            case m.Look():
                self._hurry()
            case m.Connect(access):
                self._connect(access)
            case m.Disconnect():
                session.access, session.pending, session.verified = None, None, False
                session.trouble = ""
            case m.Answered(request_id, response) if session.pending:
                if session.pending.id == request_id:
                    self._finish(response)
            case m.Saved(fault):
                self._saved(fault)
            case m.Order():
                if session.state is None:
                    raise KeeperError("There is no pet yet. Connect an account first.")
                session.note(orders.obey(session.state, message))
        if session.pending and now >= session.pending.deadline:
            self._finish(Response(0))
        self._go_on()
        effects, session.effects = session.effects, []
        return effects

    def _pass_time(self, now: int) -> None:
        session = self.session
        session.set_clock(now)
        if session.state:
            session.effects += [
                Cue(_CUES[event.kind])
                for event in body.live(session.state, now, session.zone)
                if event.kind in _CUES and now - event.at < STEP_MS
            ]

    def _connect(self, access: Access) -> None:
        session, state = self.session, self.session.state
        if state and state.server != access.server:
            raise KeeperError(f"This pet lives on {state.server}, not {access.server}.")
        session.access, session.pending, session.verified = access, None, False
        session.trouble, session.failures = "", 0
        self._hurry()

    def _hurry(self) -> None:
        session = self.session
        hold_until = session.state.progress.hold_until if session.state else 0
        session.read_at = 0
        session.retry_at = min(hold_until, session.now + tuning.LONGEST_HOLD_MS)

    def _finish(self, response: Response) -> None:
        session = self.session
        pending, session.pending = session.pending, None
        if pending and session.access:
            requests.finish(session, session.access, pending, response)

    def _saved(self, fault: str) -> None:
        session = self.session
        session.saving = False
        session.save_fault = fault and f"The pet cannot be saved ({fault}), so it sends nothing."
        if fault:
            session.unsaved, session.save_at = True, session.now + SAVE_RETRY_MS

    def _go_on(self) -> None:
        """Nothing is sent while anything is unsaved."""
        session, state = self.session, self.session.state
        busy = session.pending or session.unsaved or session.saving
        if session.access and not busy and session.now >= session.retry_at:
            self._send_next(session.access)
        if state and session.unsaved and not session.saving and session.now >= session.save_at:
            session.unsaved, session.saving = False, True
            session.effects.append(Save(state))

    def _send_next(self, access: Access) -> None:
        session = self.session
        wanted = requests.next_request(session, access)
        if wanted and not session.unsaved:
            kind, request, item = wanted
            session.request_count += 1
            deadline = session.now + tuning.REQUEST_DEADLINE_MS
            session.pending = Pending(session.request_count, kind, deadline, item)
            session.effects.append(Send(session.request_count, request))
