"""What Python can make the browser do: paint, tick, sound, store, and hand over files."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from e2e.probe import Probe
from e2e.visits import set_hidden, stored, until
from pypet.bundle.archives import write_zip

CORNERS = """() => {
  const lcd = document.getElementById("lcd").getContext("2d");
  return [[0, 0], [127, 95]].map(([x, y]) => [...lcd.getImageData(x, y, 1, 1).data]);
}"""


def test_before_python_starts_the_page_shows_an_egg_and_later_the_last_screen(page, host):
    page.route("**/*.asm.wasm", lambda route: None)
    page.goto(host.url)
    expect(page.get_by_role("img", name="An egg")).to_be_visible()
    page.unroute_all(behavior="ignoreErrors")

    page.add_init_script("navigator.serviceWorker.register = () => Promise.reject()")
    probe = Probe(page, host.url)
    probe.run("shell.blit(bytes(128 * 96 - 1) + b'\\x01', bytes([1, 2, 3, 250, 128, 0]))")
    probe.render(["main", {}, [["canvas", {"id": "lcd"}, []], ["button", {}, ["pat Mochi"]]]])
    painted = [[1, 2, 3, 255], [250, 128, 0, 255]]
    assert page.evaluate(CORNERS) == painted

    page.route("**/*.asm.wasm", lambda route: None)
    page.reload()
    expect(page.locator("#app[inert]").get_by_text("pat Mochi")).to_be_visible()
    expect(page.get_by_role("img", name="An egg")).to_be_hidden()
    assert page.evaluate(CORNERS) == painted
    assert page.get_attribute("html", "data-python") == "starting"
    page.unroute_all(behavior="ignoreErrors")


@pytest.mark.parametrize("fps", [5, 2])
def test_frames_keep_to_their_rate_stop_when_hidden_and_outlive_an_error(page, host, watch, fps):
    page.clock.install()
    probe = Probe(page, host.url)
    probe.run(f"on['frame'] = lambda event: on.clear() or 1 / 0; shell.set_fps({fps})")
    until(page, lambda: probe.run("sum(event['type'] == 'frame' for event in heard) >= 4"))
    times = [t for (t,) in probe.take("frame", "t")]
    assert min(later - sooner for sooner, later in pairwise(times)) > 800 / fps
    assert probe.next("tick")
    assert ["ZeroDivisionError" in error for error in watch.errors] == [True]
    watch.errors.clear()

    set_hidden(page, True)
    assert probe.take("visibility", "hidden") == [(True,)]
    probe.take("frame"), probe.take("tick")
    page.clock.run_for(5000)
    assert (probe.take("frame"), probe.take("tick")) == ([], [])
    set_hidden(page, False)
    assert probe.next("frame")


def test_pythons_calls_reach_the_browser(page, host):
    """One boot serves them all. Sound needs an untouched page, and storage ends in a reload."""
    probe = Probe(page, host.url)
    check_sound_waits_for_a_touch_and_a_new_jingle_cuts_the_last(probe, page)
    check_the_device_reports_its_changes(probe, page)
    check_the_trimmed_library_keeps_what_the_app_needs_and_more_code_can_load(probe, host)
    check_storage_says_why_a_write_failed_and_files_come_out_whole(probe, page)


def check_storage_says_why_a_write_failed_and_files_come_out_whole(probe, page):
    assert probe.run("[shell.read('note'), shell.write('note', 'é🐣')]") == [None, None]
    assert probe.run("shell.write('note', 'x' * 6_000_000)") == "full"
    assert probe.run("shell.read('note')") == "é🐣"
    probe.run("shell.write('snapshot', 'x' * 3_000_000)")
    assert probe.run("shell.write('note', 'x' * 3_000_000)") is None
    assert stored(page, "snapshot") is None
    assert probe.run("[shell.remove('note'), shell.read('note')]") == [None, None]
    probe.run("shell.persist_storage()")
    assert probe.next("storage")["quota"] > 0

    for content, expected in (("é🐣", "é🐣".encode()), (b"\x89PNG\0", b"\x89PNG\0")):
        with page.expect_download() as download:
            probe.run(f"shell.download('pet.bin', {content!r})")
        assert download.value.suggested_filename == "pet.bin"
        assert download.value.path().read_bytes() == expected

    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    probe.run("shell.copy('my pet')")
    assert probe.next("copied", "ok") == (True,)
    assert page.evaluate("navigator.clipboard.readText()") == "my pet"

    set_hidden(page, True)
    assert stored(page, "snapshot") is not None
    page.add_init_script("globalThis.keysAtLoad = Object.keys(localStorage).join()")
    with page.expect_navigation():
        page.evaluate("pypetShell.reload()")
    assert ":snapshot" not in page.evaluate("keysAtLoad")


def check_sound_waits_for_a_touch_and_a_new_jingle_cuts_the_last(probe, page):
    page.evaluate("""() => {
      globalThis.stops = [];
      const stop = OscillatorNode.prototype.stop;
      OscillatorNode.prototype.stop = function (when) {
        stops.push(Math.round(when - this.context.currentTime));
        stop.call(this, when);
      };
    }""")
    probe.render(["p", {}, ["quiet"]])
    probe.run("shell.play([(440, 5000)])")
    assert page.evaluate("stops") == []
    page.get_by_text("quiet").click()
    probe.run("shell.play([(440, 2000), (0, 1000), (660, 2000)]); shell.play([(880, 1000)])")
    assert page.evaluate("stops") == [5, 0, 1]


def check_the_device_reports_its_changes(probe, page):
    page.emulate_media(reduced_motion="reduce")
    assert probe.next("reduced_motion", "reduced") == (True,)
    page.context.set_offline(True)
    assert probe.next("online", "online") == (False,)
    assert probe.run("facts = shell.facts(); [facts.reduced_motion, facts.online]") == [True, False]
    page.context.set_offline(False)

    page.evaluate("() => { DeviceMotionEvent.requestPermission = async () => 'granted'; }")
    probe.run("shell.watch_motion(1)")
    assert probe.next("motion_permission", "answer") == ("granted",)
    page.evaluate("""() => {
      for (const gamma of [20, 30]) {
        dispatchEvent(new DeviceOrientationEvent("deviceorientation", { beta: 5, gamma }));
      }
      const accelerationIncludingGravity = { x: 1, y: 2, z: 9 };
      dispatchEvent(new DeviceMotionEvent("devicemotion", { accelerationIncludingGravity }));
    }""")
    assert probe.take("tilt", "x", "y") == [(20, 5)]
    assert probe.take("motion", "x", "y", "z") == [(1, 2, 9)]

    page.evaluate("""() => {
      const prompt = async () => ({ outcome: "accepted" });
      dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
    }""")
    assert probe.run("shell.facts().can_install")
    probe.run("shell.install()")
    assert probe.next("install_answer", "accepted") == (True,)
    assert not probe.run("shell.facts().can_install")


def check_the_trimmed_library_keeps_what_the_app_needs_and_more_code_can_load(probe, host):
    assert (
        probe.run("""
        import base64, dataclasses, datetime, hashlib, html.parser, random, re, unicodedata, zlib
        import urllib.parse
        codecs = "utf-8 utf-8-sig utf-16 utf-16-be utf-16-le utf-32 utf-32-le cp1252".split()
        [
            {"é".encode(codec).decode(codec) for codec in codecs} == {"é"},
            datetime.datetime.strptime("2027-03-05", "%Y-%m-%d").strftime("%A") == "Friday",
            unicodedata.normalize("NFC", "e\\u0301") == html.unescape("&eacute;"),
            hashlib.sha256(zlib.decompress(zlib.compress(b""))).hexdigest().startswith("e3b0c4"),
        ]
    """)
        == [True] * 4
    )

    host.spoil("*/404.html", write_zip({"pypet/afterthought.py": b"ANSWER = 42"}))
    assert (
        probe.run(f"""
        facts = dataclasses.replace(shell.facts(), community_url="{host.url}404.html")
        shell.facts = lambda: facts
        await shell.load_community()
        from pypet.afterthought import ANSWER
        ANSWER
    """)
        == 42
    )
