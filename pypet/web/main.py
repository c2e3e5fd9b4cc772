"""Where the page starts Python."""

from pypet.web.page import Page
from pypet.web.shell import Shell


def start() -> None:
    Page(Shell()).open()
