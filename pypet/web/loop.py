"""The loop that runs either pet in the browser: hear an event, render, and run the commands."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from pypet.ui import commands as c
from pypet.ui.visit import BaseVisit, ShellEvent
from pypet.ui.widgets.tree import Node
from pypet.web.shell import Shell

V = TypeVar("V", bound=BaseVisit)


class Loop(ABC, Generic[V]):
    def __init__(self, shell: Shell, visit: V) -> None:
        self._shell, self._visit = shell, visit
        self._shown: Node | None = None
        self._stale = True
        """Whether the view may have changed since it was last rendered."""

    def start(self) -> None:
        self._open()
        self._refresh()
        self._shell.listen(self._on_event)

    @abstractmethod
    def _open(self) -> None:
        """Bring the stored pet up to now, before the first render."""

    @abstractmethod
    def _hear(self, event: ShellEvent) -> None:
        """Take one event, and set `_stale` if it may have changed the view."""

    @abstractmethod
    def _view(self) -> Node: ...

    def _on_event(self, event: ShellEvent) -> None:
        """The shell reports an exception and carries on; the page shows what did happen."""
        try:
            self._hear(event)
        finally:
            if self._stale:
                self._refresh()

    def _refresh(self) -> None:
        """The commands run even if the view fails, because a save may be among them."""
        self._stale = False
        try:
            tree = self._view()
            if tree != self._shown:
                self._shell.render(tree)
                self._shown = tree
        finally:
            commands, self._visit.commands = self._visit.commands, []
            for command in commands:
                self._run(command)

    def _run(self, command: c.Command) -> None:
        """The commands that either pet may give. Each loop adds its own."""
        shell = self._shell
        match command:
            case c.Focus(selector):
                shell.focus(selector)
            case c.SetField(name, value):
                shell.set_field(name, value)
            case c.Copy(text):
                shell.copy(text)
            case c.Ask(what):
                {
                    "alerts": shell.ask_alerts,
                    "estimate": shell.estimate_storage,
                    "install": shell.install,
                    "persist": shell.persist_storage,
                    "update": shell.apply_update,
                }[what]()
