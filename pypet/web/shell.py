"""The page as Python sees it: a typed wrapper over site/shell.js. See docs/platform.md."""

import importlib
import json
import site
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NotRequired, TypedDict

import js
from pyodide.ffi import create_proxy

from pypet.ui.visit import ShellEvent

WriteFault = Literal["full", "blocked", "not_owner"]
Permission = Literal["default", "granted", "denied", "unsupported"]


class Alert(TypedDict):
    key: str
    at: int
    """Epoch milliseconds."""
    title: str
    body: NotRequired[str]
    quiet: Sequence[int]


@dataclass(frozen=True)
class Facts:
    release: str
    url: str
    community_url: str | None
    hidden: bool
    isolated: bool
    """Whether the brain may use threads: from the second visit on."""
    ios: bool
    handheld: bool
    """Whether a finger is the main pointer, as on a phone or a tablet."""
    touch: bool
    """Whether the latest input was a touch."""
    memory_gb: float | None
    cores: int | None
    screen_px: int
    """The screen's shorter side."""
    language: str
    time_zone: str
    online: bool
    tells_network: bool
    """Whether `cellular` can be believed when it is false."""
    cellular: bool
    save_data: bool
    reduced_motion: bool
    can_install: bool
    can_share: bool
    standalone: bool
    alerts_permission: Permission
    periodic_sync: bool
    shares_files: bool
    brain_crashed: str
    """The id of the brain that was loading or thinking when the last visit died, or ""."""


class Shell:
    """No method waits. Those that learn something later answer with an event."""

    def __init__(self) -> None:
        self._page = js.pypetShell

    def listen(self, on_event: Callable[[ShellEvent], None]) -> None:
        """Starts the events, ticks included. Call it once; events never overlap."""
        self._page.listen(create_proxy(lambda text: on_event(json.loads(text))))

    def facts(self) -> Facts:
        """How things stand now."""
        return Facts(**json.loads(self._page.facts()))

    def render(self, tree: Sequence[Any]) -> None:
        """Shows a `[tag, attrs, children]` tree. The page has changed when this returns."""
        self._page.render(_to_json(tree))

    def set_field(self, name: str, value: str) -> None:
        """Sets the text of the field with this `name` or `data-input`."""
        self._page.setField(name, value)

    def focus(self, selector: str) -> None:
        self._page.focus(selector)

    def set_fps(self, fps: float) -> None:
        """The rate of "frame" events; 0, as at first, for none."""
        self._page.setFps(fps)

    def blit(self, pixels: bytes | bytearray, palette: bytes | bytearray) -> None:
        """Paints 128 × 96 palette indexes. `palette` is red, green, blue for up to 256 colours."""
        self._page.blit(pixels, palette)

    def play(self, notes: Sequence[Sequence[float]]) -> None:
        """Plays (hertz or 0, milliseconds) pairs in place of whatever was playing."""
        self._page.play(_to_json(notes))

    def brain(self, command: Mapping[str, Any]) -> None:
        """Sends a command to the brain client, whose events come to the listener."""
        self._page.brain(_to_json(command))

    def read(self, key: str) -> str | None:
        """The watchdog offers the key "save" for download, so the pet belongs there."""
        value: str | None = self._page.storageGet(key)
        return value

    def write(self, key: str, value: str) -> WriteFault | None:
        """Returns why the write failed, or None."""
        fault: WriteFault | None = self._page.storageSet(key, value)
        return fault

    def remove(self, key: str) -> WriteFault | None:
        fault: WriteFault | None = self._page.storageRemove(key)
        return fault

    def estimate_storage(self) -> None:
        """Answers with "storage"."""
        self._page.estimate()

    def persist_storage(self) -> None:
        """Asks the browser not to evict the pet, and answers with "storage"."""
        self._page.persist()

    def download(self, name: str, content: str | bytes, kind: str = "application/json") -> None:
        """Offers a file of MIME type `kind`. Text is written as UTF-8."""
        data = content.encode(errors="backslashreplace") if isinstance(content, str) else content
        self._page.download(name, data, kind)

    def download_lettered(self, name: str, png: bytes, text: str, box: Sequence[int]) -> None:
        """Offers a picture with `text` written within left, top, right and bottom."""
        self._page.downloadLettered(name, png, text, _to_json(box))

    def share_lettered(self, name: str, png: bytes, text: str, box: Sequence[int]) -> None:
        """The same, to the share sheet. Call it from a tap. May answer with "share_failed"."""
        self._page.shareLettered(name, png, text, _to_json(box))

    def copy(self, text: str) -> None:
        """Call it while handling a tap. Answers with "copied"."""
        self._page.copy(text)

    def share(self, url: str) -> None:
        """Opens the device's share sheet. Call it from a tap. May answer with "share_failed"."""
        self._page.share(url)

    def clear_hash(self) -> None:
        """Takes the part from `#` on out of the page's address, and out of its history."""
        self._page.clearHash()

    def watch_motion(self, hertz: float) -> None:
        """Starts "motion" and "tilt" events and answers with "motion_permission". 0 stops them."""
        self._page.watchMotion(hertz)

    def check_device(self) -> None:
        """Answers with "device_checked", after listening to the sensors for a second."""
        self._page.checkDevice()

    def install(self) -> None:
        """Shows the browser's prompt. Call it from a tap. Answers with "install_answer"."""
        self._page.install()

    def ask_alerts(self) -> None:
        """Asks to show notifications. Call it from a tap. Answers with "alerts_permission"."""
        self._page.askAlerts()

    def plan_alerts(self, plan: Sequence[Alert] | None) -> None:
        """Replaces the plan; None deletes it. Each (key, at) is shown at most once."""
        self._page.planAlerts(_to_json(plan))

    def reload(self) -> None:
        """Starts the page afresh without the last screen. A "pagehide" event still comes."""
        self._page.reload()

    def apply_update(self) -> None:
        """After "update_ready": reloads into the new release. A "pagehide" event still comes."""
        self._page.applyUpdate()

    async def load_community(self) -> None:
        """Makes `pypet.community` importable. Raises OSError if it cannot be fetched."""
        from pyodide.http import pyfetch

        url = self.facts().community_url
        if url is None:
            raise OSError("this build has no community code")
        response = await pyfetch(url)
        response.raise_for_status()
        await response.unpack_archive(extract_dir=site.getsitepackages()[0], format="zip")
        importlib.invalidate_caches()


def _to_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), allow_nan=False)
