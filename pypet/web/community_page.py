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
from pypet.community.effects import Cue, Send
from pypet.community.mastodon.signin import RANDOM_BYTES
from pypet.ui.commands import Ask, Focus, SetField
from pypet.ui.community import commands as c
from pypet.ui.community.events import hear
from pypet.ui.community.screen import view
from pypet.ui.community.toy import scene_of
from pypet.ui.community.visit import Visit
from pypet.ui.widgets.tree import Node
from pypet.web.host import local_zone
from pypet.web.shell import Event, Shell


def start() -> None:
    Page(Shell()).open()


class Page:
    def __init__(self, shell: Shell) -> None:
        self._shell, self._link = shell, js.pypetCommunity
        opening = json.loads(self._link.opening())
        self._visit = Visit(opening["stored"], opening["url"], local_zone, os.urandom(RANDOM_BYTES))
        self._renderer = Renderer()
        self._reduced_motion = shell.facts().reduced_motion
        self._tree: Node | None = None
        self._picture: Picture | None = None
        self._fps = 0

    def open(self) -> None:
        now = time.time_ns() // 1_000_000
        self._on_event({"type": "open", "now": now})
        self._draw(now)
        self._shell.listen(self._on_event)

    def _on_event(self, event: Event) -> None:
        match event["type"]:
            case "frame":
                self._draw(event["now"])
            case "pointer":
                self._renderer.look_at(event["x"], event["y"], event["now"])
            case "reduced_motion":
                self._reduced_motion = event["reduced"]
            case _:
                hear(self._visit, event)
                self._refresh()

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

    def _refresh(self) -> None:
        """The commands run even if the view fails, because a save may be among them."""
        commands, self._visit.commands = self._visit.commands, []
        try:
            tree = view(self._visit)
            if tree != self._tree:
                self._shell.render(tree)
                self._tree = tree
        finally:
            for command in commands:
                self._run(command)

    def _run(self, command: c.Command) -> None:
        match command:
            case Send(request_id, request):
                self._link.send(request_id, json.dumps(asdict(request)), REQUEST_TIMEOUT_MS)
            case Cue(name, arg):
                self._renderer.cue(name, arg, self._visit.now)
            case c.Keep(purpose, texts):
                self._link.keep(purpose, json.dumps(texts))
            case c.Go(url):
                self._link.go(url)
            case c.Reload():
                self._shell.reload()
            case c.Download(name, text):
                self._shell.download(name, text)
            case SetField(name, value):
                self._shell.set_field(name, value)
            case Focus(selector):
                self._shell.focus(selector)
            case Ask("persist"):
                self._shell.persist_storage()
            case Ask("update"):
                self._shell.apply_update()
