"""Fixtures for browser tests: the built site, a host for it, and a watched Chromium."""

import json
import os
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from e2e.brain_page import QUICK_BRAINS
from e2e.hosts import Host
from e2e.owner import Owner
from pypet.bench.chromium import afternoon_zone, find_chromium
from pypet.bundle.packages import development_modules
from pypet.content.brains import BRAINS

TIMEOUT_MS = 30_000
# Every test boots Python in a fresh profile. These save about a sixth of that: Chromium draws no
# toolbar of its own, and does not optimise WebAssembly that is about to be thrown away.
TOOLBAR_FEATURES = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,PreloadTopChromeWebUI,WebUIReloadButton"
)
# The last --disable-features wins, so those of Playwright's that bear on a page are repeated.
PLAYWRIGHT_FEATURES = (
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,"
    "HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter,PaintHolding,"
    "ThirdPartyStoragePartitioning,AvoidCorsURLLoaderRestartOnRedirect,OptimizationHints,"
    "NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch"
)
# The update test boots the released site, which the sampler crashes. See test_heap_sampling.py.
HEAP_SAMPLER = "HeapProfilerReporting"
LEAN_CHROMIUM = [
    f"--disable-features={PLAYWRIGHT_FEATURES},{TOOLBAR_FEATURES},{HEAP_SAMPLER}",
    "--js-flags=--wasm-tiering-budget=2000000000",
]


class Watch:
    """What no test may cause: a request to another origin, a page error, or a CSP violation.

    A test that means to cause one adds to `origins`, or clears `errors` after reading it.
    """

    def __init__(self):
        self.origins = set()
        self.requests = []
        self.errors = []

    def follow(self, context):
        context.on("request", lambda request: self.requests.append(request.url))
        context.on("weberror", lambda fault: self.errors.append(fault.error.stack or fault.error))
        context.on("console", self._read_console)

    def _read_console(self, message):
        if message.type == "error" and any(
            sign in message.text for sign in ("Content Security Policy", "Traceback")
        ):
            self.errors.append(message.text)

    def foreign_requests(self):
        return [
            url
            for url in self.requests
            if (parts := urlsplit(url)).scheme in ("http", "https")
            and f"{parts.scheme}://{parts.netloc}" not in self.origins
        ]


@pytest.fixture(scope="session")
def dist(tmp_path_factory):
    """The site without the full brain: the folder named in PYPET_DIST, or a fresh build."""
    if ready := os.environ.get("PYPET_DIST"):
        listing = json.loads((Path(ready) / "brains" / "brains.json").read_text())
        assert set(listing) == set(QUICK_BRAINS), "build PYPET_DIST with --brains light,pocket"
        return Path(ready).resolve()
    return _built(tmp_path_factory.mktemp("dist"), QUICK_BRAINS)


@pytest.fixture(scope="session")
def whole_dist(tmp_path_factory):
    """The site with every brain, for tests in which the full one is offered and never fetched."""
    return _built(tmp_path_factory.mktemp("whole-dist"), BRAINS)


def _built(folder, kinds):
    from pypet.bundle.site import build_site

    build_site(folder, print, kinds)
    return folder


@pytest.fixture(scope="session")
def playwright():
    expect.set_options(timeout=TIMEOUT_MS)
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    path = find_chromium(playwright)
    with playwright.chromium.launch(executable_path=path, args=LEAN_CHROMIUM) as chromium:
        yield chromium


@pytest.fixture
def watch():
    watching = Watch()
    yield watching
    assert watching.foreign_requests() == []
    assert watching.errors == []


@pytest.fixture
def new_host(dist, watch):
    """Starts a host with the options of `Host`; of the built site, unless given a folder."""
    hosts = []

    def start(folder=dist, *args, **options):
        hosts.append(Host(folder, *args, **options))
        watch.origins.add(hosts[-1].origin)
        return hosts[-1]

    yield start
    for started in hosts:
        started.stop()


@pytest.fixture
def host(new_host):
    return new_host()


@pytest.fixture
def new_context(browser, watch):
    """Opens a watched browser profile with Playwright's options, in the early afternoon."""
    contexts = []

    def open_context(**options):
        contexts.append(browser.new_context(**{"timezone_id": afternoon_zone(), **options}))
        contexts[-1].set_default_timeout(TIMEOUT_MS)
        watch.follow(contexts[-1])
        return contexts[-1]

    yield open_context
    for opened in contexts:
        opened.close()


@pytest.fixture
def context(new_context):
    return new_context()


@pytest.fixture
def page(context):
    return context.new_page()


@pytest.fixture
def sam(page):
    return Owner(page)


@pytest.fixture(scope="session")
def weights_of(dist):
    """A glob for the address of the first part of a brain's weights, by the brain's kind."""
    listing = json.loads((dist / "brains" / "brains.json").read_text())
    return lambda kind: "*/" + listing[kind]["files"]["model.onnx_data"]["parts"][0]["name"]


@pytest.fixture(scope="session")
def accessibility_faults():
    """Lists the serious and critical faults that axe-core finds on a page."""
    axe = (development_modules(print) / "axe-core" / "axe.min.js").read_text(encoding="utf-8")

    def find(page):
        page.evaluate(f"() => {{ {axe}\n}}")
        return [
            f"{fault['id']}: {node['html']}\n{node.get('failureSummary')}"
            for fault in page.evaluate("async () => (await axe.run()).violations")
            if fault["impact"] in ("serious", "critical")
            for node in fault["nodes"]
        ]

    return find
