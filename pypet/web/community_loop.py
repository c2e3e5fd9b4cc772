"""The browser's host for a community pet. The private pet and its brain are not started here."""

import json
import os
import time
from dataclasses import asdict

import js

from pypet.art.display import BUSY_FPS, ROOM_FPS
from pypet.art.raster.frame import Picture
from pypet.art.renderer import Renderer
from pypet.community.content.tuning import REQUEST_TIMEOUT_MS
from pypet.community.effects import Cue
from pypet.community.mastodon.signin import RANDOM_BYTES
from pypet.ui.commands import Command
from pypet.ui.community import commands as c
from pypet.ui.community.events import hear
from pypet.ui.community.screen import view
from pypet.ui.community.toy import scene_of
from pypet.ui.community.visit import CommunityVisit
from pypet.ui.visit import ShellEvent
from pypet.ui.widgets.tree import Node
from pypet.web.host import local_zone
from pypet.web.loop import Loop
from pypet.web.shell import Shell


def start() -> None:
    CommunityLoop(Shell()).start()


class CommunityLoop(Loop[CommunityVisit]):
    def __init__(self, shell: Shell) -> None:
        self._link = js.pypetCommunity
        opening = json.loads(self._link.opening())
        random = os.urandom(RANDOM_BYTES)
        super().__init__(
            shell, CommunityVisit(opening["stored"], opening["url"], local_zone, random)
        )
        self._renderer = Renderer()
        self._reduced_motion = shell.facts().reduced_motion
        self._picture: Picture | None = None
        self._fps = 0

    def _open(self) -> None:
        now = time.time_ns() // 1_000_000
        self._hear({"type": "open", "now": now})
        self._draw(now)

    def _hear(self, event: ShellEvent) -> None:
        match event["type"]:
            case "frame":
                self._draw(event["now"])
            case "pointer":
                self._renderer.look_at(event["x"], event["y"], event["now"])
            case "reduced_motion":
                self._reduced_motion = event["reduced"]
            case _:
                self._stale = True
                hear(self._visit, event)

    def _draw(self, now: int) -> None:
        scene = scene_of(self._visit, reduced_motion=self._reduced_motion)
        picture = self._renderer.draw(scene, now)
        if picture != self._picture:
            self._picture = picture
            self._shell.blit(*picture)
        fps = BUSY_FPS if self._renderer.busy(now) else ROOM_FPS
        if fps != self._fps:
            self._fps = fps
            self._shell.set_fps(fps)

    def _view(self) -> Node:
        return view(self._visit)

    def _run(self, command: Command) -> None:
        match command:
            case c.Fetch(request_id, request):
                self._link.send(request_id, json.dumps(asdict(request)), REQUEST_TIMEOUT_MS)
            case c.Animate(Cue(name, arg)):
                self._renderer.cue(name, arg, self._visit.now)
            case c.Keep(purpose, texts):
                self._link.keep(purpose, json.dumps(texts))
            case c.Go(url):
                self._link.go(url)
            case c.Reload():
                self._shell.reload()
            case c.Download(name, text):
                self._shell.download(name, text)
            case _:
                super()._run(command)
