"""Where the page starts Python."""

from pypet.web.private_loop import PrivateLoop
from pypet.web.shell import Shell


def start() -> None:
    PrivateLoop(Shell()).start()
