"""What the page can ask of the browser, as the app's effects ask of a host."""

from typing import Literal

from pypet.app.values import value
from pypet.art.raster.frame import Box, Picture

Request = Literal[
    "alerts",
    "check device",
    "clear link",
    "copy report",
    "estimate",
    "install",
    "motion",
    "persist",
    "stop motion",
    "update",
]


class Command:
    """Carried out after the next render, while the tap that caused it still counts."""


@value
class Focus(Command):
    selector: str


@value
class SetField(Command):
    name: str
    value: str


@value
class Copy(Command):
    text: str


@value
class Share(Command):
    url: str


@value
class SavePostcard(Command):
    """Without a `picture`, it shows the LCD as it is now."""

    file_name: str
    title: str
    text: str
    doodles: tuple[str, ...] = ()
    picture: Picture | None = None


@value
class SendPicture(Command):
    """Save or share a PNG, with `text` written within `box`."""

    file_name: str
    png: bytes
    text: str
    box: Box
    share: bool = False


@value
class Ask(Command):
    """A request that needs no detail: a permission, the storage figures or the update."""

    what: Request
