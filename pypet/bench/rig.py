"""What every part of the benchmark works with: the site, its peers, their host, and browsers."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path

from playwright.sync_api import Playwright

from pypet.bench import peers
from pypet.bench.chromium import Chromium, launched
from pypet.bench.host import Host
from pypet.bench.pets import BRAIN, LIGHT_BRAIN
from pypet.bundle.site import build_site
from pypet.content.brains import SMALLEST


class Rig:
    """`host` serves `folder`."""

    def __init__(
        self, playwright: Playwright, folder: Path, host: Host, report: Callable[[str], None]
    ) -> None:
        self.playwright, self._folder, self._report = playwright, folder, report
        self.host, self.site, self.url = host, folder / "pypet", f"{host.url}pypet/"
        build_site(self.site, report, (BRAIN, LIGHT_BRAIN, SMALLEST))

    def browser(self) -> AbstractContextManager[Chromium]:
        return launched(self.playwright)

    def stock_pyscript(self) -> str:
        return self.beside("pyscript", peers.write_stock_pyscript)

    def engines(self) -> str:
        return self.beside("engines", peers.write_engines)

    def beside(self, name: str, write: Callable[[Path, Callable[[str], None]], None]) -> str:
        """The address of another site on the host, which is written when first needed."""
        if not (self._folder / name).exists():
            write(self._folder / name, self._report)
        return f"{self.host.url}{name}/"
