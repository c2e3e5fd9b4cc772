"""The page without a browser: real views and actions over the headless host."""

from pypet.app import messages as m
from pypet.app import save
from pypet.app.effects import DownloadBrain
from pypet.content import tuning
from pypet.headless.host import Host, utc
from pypet.headless.prepared import prepared_home
from pypet.ui.commands import Focus
from pypet.ui.input.events import hear
from pypet.ui.input.navigation import settle
from pypet.ui.state import Device, Ui
from pypet.ui.views.screen import view
from pypet.ui.visit import Visit

NOW = 1_804_255_200_000  # a March afternoon
POCKET = m.BrainInfo("pocket", "p1", 4_000_000)
LIGHT = m.BrainInfo("light", "l1", 70_000_000)
FULL = m.BrainInfo("full", "f1", 190_000_000)


def text_of(node):
    if isinstance(node, list):
        return "".join(map(text_of, node[2]))
    return node or ""


def name_of(node):
    return node[1].get("aria-label") or text_of(node)


def walk(node):
    if isinstance(node, list):
        yield node
        for child in node[2]:
            yield from walk(child)


class _Host(Host):
    stalled = None

    def perform(self, effect):
        if self.stalled and effect == DownloadBrain(self.stalled.id):
            return []
        return super().perform(effect)


class Browser:
    """The brain answers `reply`, or with None stays silent. The `stalled` one never arrives."""

    def __init__(self, disk=(), *, metered=False, stalled=None, debug=False, **device):
        self.reply = "[yes] Hello.\n"
        self.host = _Host(lambda request: [self.reply] if self.reply else [], NOW)
        self.host.offered, self.host.cached, self.host.stalled = (POCKET, LIGHT, FULL), (), stalled
        self.host.disk = dict(disk)
        self.session, self.effects = self.host.session, []
        self.visit = Visit(Ui("Nori", Device(**device), debug), self.session, self._deliver)
        hardware = m.Hardware(ios=self.visit.ui.device.ios)
        self.send(m.Open(dict(disk), metered, hardware=hardware))

    def _deliver(self, message):
        effects = self.host.send(message)
        self.effects += effects
        return effects

    @property
    def home(self):
        return self.session.home

    @property
    def tree(self):
        return view(self.visit.ui, self.session)

    @property
    def text(self):
        return text_of(self.tree)

    @property
    def commands(self):
        """Those of the latest event."""
        return self.visit.commands

    @property
    def focus(self):
        return [it.selector for it in self.commands if isinstance(it, Focus)][-1]

    def nodes(self):
        return list(walk(self.tree))

    def all(self, **attrs):
        wanted = {name.replace("_", "-"): value for name, value in attrs.items()}
        return [node for node in self.nodes() if wanted.items() <= node[1].items()]

    def one(self, **attrs):
        (node,) = self.all(**attrs)
        return node

    def send(self, message):
        self.visit.send(message)
        settle(self.visit)

    def event(self, kind, **fields):
        self.visit.commands = []
        hear(self.visit, {"type": kind, **fields})
        settle(self.visit)

    def click(self, name, index=0):
        found = [it[1] for it in self.nodes() if it[0] == "button" and name_of(it) == name]
        assert found, f"no button {name!r} in: {self.text}"
        self.event("do", action=found[index]["data-do"], arg=found[index].get("data-arg"))

    def switch(self, name):
        self.event("do", action=self.one(role="switch", data_arg=name)[1]["data-do"], arg=name)

    def submit(self, form, **fields):
        boxes = {attrs.get("name") for _, attrs, _ in walk(self.one(data_do=form))}
        assert set(fields) <= boxes
        self.event("do", action=form, fields=fields)


def pet_save(name="Mochi"):
    home = prepared_home(name, "Sam", age_ms=6 * tuning.DAY_MS, seed=1, now=NOW, zone=utc)
    return save.write(home)


def with_pet(**options):
    return Browser({"save": pet_save()}, **options)
