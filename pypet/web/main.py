"""Where the page starts Python."""

import sys

from pypet.web.shell import Event, Shell


def start() -> None:
    shell = Shell()

    def on_event(event: Event) -> None:
        if event["type"] == "do":
            shell.reload()

    shell.listen(on_event)
    version = sys.version.split()[0]
    heading = ["h1", {}, [f"Python {version} is running"]]
    shell.render(["main", {}, [heading, ["button", {"data-do": "reload"}, ["reload"]]]])
