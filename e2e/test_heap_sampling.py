"""Chromium samples its heap in a random share of its launches, which must not crash the tab."""

from e2e.owner import Owner, pet_home
from pypet.bench.chromium import afternoon_zone, find_chromium

# Always, and far more often than Chromium would, so that a single boot is a fair trial.
SAMPLING = (
    "--enable-features=HeapProfilerReporting:stable-probability/1.0/nonstable-probability/1.0/"
    "renderer-prob-pct/100/renderer-sampling-rate-bytes/100000"
)


def test_the_pet_boots_and_talks_while_the_heap_is_sampled(playwright, host, watch):
    path = find_chromium(playwright)
    with playwright.chromium.launch(executable_path=path, args=[SAMPLING]) as chromium:
        page = chromium.new_page(timezone_id=afternoon_zone())
        watch.follow(page.context)
        assert Owner(page).arrive(host.url, pet_home()).say("hello")
