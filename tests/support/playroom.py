"""A pet that always says yes, on the real app, behind the real LCD driver and a pretend page."""

from types import SimpleNamespace

from pypet.app import messages as m
from pypet.app import save
from pypet.app.effects import Cue
from pypet.app.save import autosave
from pypet.content import games, tuning
from pypet.headless.host import Host, utc
from pypet.headless.prepared import prepared_home
from pypet.web.lcd import Lcd

NOON = 20_880 * tuning.DAY_MS + 12 * tuning.HOUR_MS
FRAME_MS = 20


def agreeable(request):
    yield "[yes] Hello there!\n"


def host_with_pet(seed=1):
    host = Host(agreeable, NOON, seed=seed)
    home = prepared_home("Mochi", "Sam", age_ms=tuning.DAY_MS, seed=seed, now=NOON, zone=utc)
    home.pet.needs.fun = 10
    host.disk[autosave.SAVE] = save.write(home)
    host.open()
    return host


class Playroom:
    """Stands in for the shell, and records what passes each way."""

    def __init__(self, host=None):
        self.host = host or host_with_pet()
        self.session = self.host.session
        self.sent, self.effects, self.sounds, self.blits = [], [], [], 0
        self.fps = 0
        self.lcd = Lcd(self, self.host.app, self.send)
        self.wait(FRAME_MS)

    def facts(self):
        return SimpleNamespace(reduced_motion=False)

    def set_fps(self, fps):
        self.fps = fps

    def blit(self, pixels, palette):
        self.blits += 1

    def play(self, notes):
        self.sounds.append(notes)

    def send(self, message):
        self.sent.append(message)
        for effect in self.host.send(message):
            self.effects.append(effect)
            if isinstance(effect, Cue):
                self.lcd.cue(effect)

    def event(self, kind, **fields):
        return self.lcd.handle({"type": kind, "now": self.host.now, **fields})

    def wait(self, ms):
        for _ in range(ms // FRAME_MS):
            self.host.now += FRAME_MS
            self.event("frame", t=self.host.now - NOON)

    def key(self, key, down=True):
        return self.event("key", key=key, down=down)

    def pointer(self, phase, x, y, pressed=True, finger=1):
        pressed = pressed and phase in ("down", "move")
        self.event("pointer", phase=phase, x=x, y=y, pressed=pressed, finger=finger)

    def tap(self, x, y, ms=40):
        self.pointer("down", x, y)
        self.wait(ms)
        self.pointer("up", x, y)

    def start(self, name):
        """Ask for a game, and wait out its countdown."""
        self.send(m.Offer(name))
        self.wait(games.READY_MS + 2 * FRAME_MS)
        assert self.session.game.phase == "play"
        return self.session.game
