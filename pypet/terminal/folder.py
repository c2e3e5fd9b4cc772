"""The folder in which a terminal keeps a community pet: its state, its lock and waiting orders."""

import json
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from pypet.community import store
from pypet.community.errors import KeeperError
from pypet.community.messages import Order
from pypet.community.state import State
from pypet.saves.errors import SaveError


class InUseError(KeeperError):
    """Another process holds the folder."""


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.state_file = path / "community.json"
        self._orders = path / "orders"

    @contextmanager
    def held(self) -> Iterator[None]:
        """The system frees the lock if its holder dies, so a crash leaves nothing to clear."""
        self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = FileLock(self.path / "lock")
        try:
            lock.acquire(blocking=False)
        except Timeout:
            raise InUseError(f"Another copy is already keeping the pet in {self.path}.") from None
        try:
            yield
        finally:
            lock.release()

    def load(self) -> State | None:
        try:
            return store.read(self.state_file.read_bytes())
        except FileNotFoundError:
            return None
        except SaveError as error:
            raise KeeperError(f"{self.state_file} was left as it is. {error}") from None

    def save(self, state: State) -> None:
        write_atomically(self.state_file, store.write(state).encode())

    def replace(self, save: bytes | None) -> Path | None:
        """None leaves no pet. Returns where the one that was here is kept, readable or not."""
        kept = None
        if self.state_file.exists():
            kept = self.path / f"community-replaced-{time.time_ns()}.json"
            write_atomically(kept, self.state_file.read_bytes())
        if save is None:
            self.state_file.unlink(missing_ok=True)
        else:
            write_atomically(self.state_file, save)
        return kept

    def set_aside(self) -> list[Path]:
        """The pets that `replace` has kept, latest first."""
        return sorted(self.path.glob("community-replaced-*.json"), reverse=True)

    def leave_order(self, order: Order) -> Path:
        """For the process that holds the folder, which deletes the file once it has obeyed."""
        self._orders.mkdir(exist_ok=True)
        path = self._orders / f"{time.time_ns()}-{os.getpid()}.json"
        write_atomically(path, json.dumps([order.verb, order.subject]).encode())
        return path

    def orders(self) -> Iterator[tuple[Path, Order]]:
        for path in sorted(self._orders.glob("*.json")):
            try:
                verb, subject = json.loads(path.read_bytes())
            except (ValueError, TypeError):
                path.unlink()
            else:
                yield path, Order(str(verb), str(subject))


def write_atomically(path: Path, content: bytes) -> None:
    """After a power cut the file is whole: the old content, or the new."""
    draft = path.with_name(f".{path.name}.draft")
    with draft.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
    if os.name == "posix":
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
