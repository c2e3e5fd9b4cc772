"""The private pet in the browser: its app, its LCD and its views."""

from urllib.parse import parse_qs, urlsplit

from pypet.app import messages as m
from pypet.app.effects import Cue, Effect
from pypet.app.save import autosave
from pypet.content.creature import SUGGESTED_NAMES
from pypet.sim import dice
from pypet.ui import commands as c
from pypet.ui.input.events import hear, notice_owner
from pypet.ui.input.friends import open_link
from pypet.ui.input.navigation import settle
from pypet.ui.state import Device, Ui, screen_of
from pypet.ui.views.screen import view
from pypet.ui.visit import ShellEvent, Visit
from pypet.ui.widgets.tree import Node
from pypet.web.device_check import DeviceCheck
from pypet.web.host import Host
from pypet.web.lcd import Lcd
from pypet.web.loop import Loop
from pypet.web.motion import Motion
from pypet.web.shell import Facts, Shell


def _first_ui(facts: Facts, seed: int) -> Ui:
    device = Device(
        ios=facts.ios,
        handheld=facts.handheld,
        touch=facts.touch,
        standalone=facts.standalone,
        can_install=facts.can_install,
        can_share=facts.can_share,
        alerts_permission=facts.alerts_permission,
        periodic_sync=facts.periodic_sync,
        shares_files=facts.shares_files,
    )
    url = urlsplit(facts.url)
    debug = parse_qs(url.query).get("debug") == ["1"]
    site = f"{url.scheme}://{url.netloc.rpartition('@')[2]}{url.path.removesuffix('index.html')}"
    return Ui(dice.pick(SUGGESTED_NAMES, seed, "suggested name"), device, debug, site)


def _hardware(facts: Facts) -> m.Hardware:
    return m.Hardware(
        memory_gb=facts.memory_gb,
        cores=facts.cores,
        ios=facts.ios,
        handheld=facts.handheld,
        screen_px=facts.screen_px,
        tells_network=facts.tells_network,
    )


class PrivateLoop(Loop[Visit]):
    def __init__(self, shell: Shell) -> None:
        self._host = Host(shell, self._cue)
        session = self._host.app.session
        visit = Visit(_first_ui(shell.facts(), session.seed), session, self._deliver)
        super().__init__(shell, visit)
        self._lcd = Lcd(shell, self._host.app, self._visit.send)
        self._motion, self._check = Motion(shell, visit), DeviceCheck(shell, visit)

    def _open(self) -> None:
        facts = self._shell.facts()
        stored = {key: text for key in autosave.KEYS if (text := self._shell.read(key)) is not None}
        metered = facts.cellular or facts.save_data
        self._visit.send(m.Open(stored, metered, facts.brain_crashed, _hardware(facts)))
        if facts.hidden:
            self._visit.send(m.Visibility(visible=False))
        open_link(self._visit, facts.url)
        self._motion.resume()

    def _cue(self, cue: Cue) -> None:
        self._lcd.cue(cue)

    def _deliver(self, message: m.Message) -> list[Effect]:
        effects = self._host.deliver(message)
        self._stale |= bool(effects)
        return effects

    def _hear(self, event: ShellEvent) -> None:
        self._host.now = event["now"]
        try:
            notice_owner(self._visit, event)
            self._stale |= self._motion.hear(event)
            if self._check.hear(event):
                self._stale = True
            elif not self._lcd.handle(event):
                self._stale |= hear(self._visit, event)
        finally:
            self._stale |= screen_of(self._visit.session) != self._visit.ui.screen

    def _view(self) -> Node:
        settle(self._visit)
        return view(self._visit.ui, self._visit.session)

    def _run(self, command: c.Command) -> None:
        match command:
            case c.SavePostcard():
                self._save_postcard(command)
            case c.SendPicture(name, png, text, box, share):
                send = self._shell.share_lettered if share else self._shell.download_lettered
                send(name, png, text, box)
            case c.Ask("motion" | "stop motion" as what):
                self._motion.switch(on=what == "motion")
            case c.Share(url):
                self._shell.share(url)
            case c.Ask("clear link"):
                self._shell.clear_hash()
            case c.Ask("check device"):
                self._check.start()
            case c.Ask("copy report"):
                self._check.copy()
            case _:
                super()._run(command)

    def _save_postcard(self, card: c.SavePostcard) -> None:
        from pypet.art.pictures.postcard import postcard

        blank = postcard(card.picture or self._lcd.picture(), card.title, card.doodles)
        self._shell.download_lettered(card.file_name, blank.png, card.text, blank.text_box)
