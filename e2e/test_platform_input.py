"""Python's views on the page, and the page's input in Python."""

import base64

import pytest
from playwright.sync_api import expect

from e2e.probe import Probe


def test_input_reaches_python(page, host):
    """One boot serves them all, because a boot costs more than the checks."""
    probe = Probe(page, host.url)
    check_keys_holds_tabs_and_the_pointer(probe, page)
    check_forms_fields_and_buttons_report_and_text_stays_text(probe, page)
    check_a_log_follows_its_last_line_unless_the_reader_scrolled_up(probe, page)


def check_forms_fields_and_buttons_report_and_text_stays_text(probe, page):
    def view(words):
        box = ["input", {"name": "say", "data-input": "say", "defaultValue": "hi"}, []]
        options = [["option", {"value": name}, [name]] for name in ("fig", "plum")]
        controls = [
            ["p", {"id": "words"}, [words]],
            ["button", {"data-do": "offer", "data-arg": "fig"}, [["b", {}, ["feed"]]]],
            ["form", {"data-do": "send"}, [box, ["button", {}, ["send"]]]],
            ["input", {"type": "checkbox", "data-do": "sound", "checked": False}, []],
            ["select", {"data-do": "pick"}, options],
            ["input", {"type": "file", "data-do": "import", "data-max-bytes": 4}, []],
        ]
        return ["main", {}, controls]

    probe.render(view(""))
    page.get_by_text("feed").click()
    assert probe.take("do", "action", "arg") == [("offer", "fig")]

    box = page.get_by_role("textbox")
    box.fill("héllo 🐣")
    probe.render(view("<img src=x>"))
    expect(page.locator("#words")).to_have_text("<img src=x>")
    expect(box).to_have_value("héllo 🐣")
    assert probe.take("input", "name", "value") == [("say", "héllo 🐣")]
    page.get_by_role("button", name="send").click()
    assert probe.take("do", "action", "fields") == [("send", {"say": "héllo 🐣"})]
    probe.run("shell.set_field('say', ''); shell.focus('[name=say]')")
    expect(box).to_have_value("")
    expect(box).to_be_focused()

    page.get_by_role("checkbox").click()
    page.get_by_role("combobox").select_option("plum")
    assert probe.take("do", "action", "value") == [("sound", True), ("pick", "plum")]
    probe.render(view(""))
    expect(page.get_by_role("checkbox")).not_to_be_checked()

    for content, data in (
        (b"\xff\xfe{\0", base64.b64encode(b"\xff\xfe{\0").decode()),
        (b"12345", None),
    ):
        file = {"name": "pet.json", "mimeType": "application/json", "buffer": content}
        page.locator("[type=file]").set_input_files(file)
        assert probe.next("do", "size", "data") == (len(content), data)

    with pytest.raises(AssertionError, match="may not set"):
        probe.render(["p", {"innerHTML": "<b>x</b>"}, []])


def check_keys_holds_tabs_and_the_pointer(probe, page):
    tabs = [["button", {"role": "tab", "data-do": "tab", "data-arg": n}, [n]] for n in "abc"]
    controls = [
        ["canvas", {"id": "lcd", "style": "display: block; width: 256px; height: 192px"}, []],
        ["button", {"data-hold": "left"}, ["left"]],
        ["input", {}, []],
        ["div", {"role": "tablist"}, tabs],
    ]
    probe.render(["main", {"data-keys": "ArrowLeft"}, controls])
    page.evaluate("""() => {
      globalThis.prevented = [];
      addEventListener("keydown", (event) => event.defaultPrevented && prevented.push(event.key));
    }""")
    page.keyboard.press("ArrowLeft")
    page.keyboard.down("A")
    page.keyboard.down("A")
    assert page.evaluate("prevented") == ["ArrowLeft"]
    page.evaluate("dispatchEvent(new Event('blur'))")
    page.keyboard.up("A")
    keys = [("ArrowLeft", True), ("ArrowLeft", False), ("a", True), ("a", False)]
    assert probe.take("key", "key", "down") == keys
    assert len(probe.take("blur")) == 1

    page.get_by_role("textbox").press("d")
    page.get_by_role("tab", name="a").press("ArrowLeft")
    assert probe.take("key", "key", "down") == keys[:2]
    probe.render(["main", {}, controls])
    for key in ("ArrowLeft", "ArrowRight", "End", "Home", "ArrowRight"):
        page.keyboard.press(key)
    assert "".join(arg for (arg,) in probe.take("do", "arg")) == "cacab"
    expect(page.get_by_role("tab", name="b")).to_be_focused()

    pad = page.get_by_role("button", name="left")
    pad.focus()
    page.keyboard.down("Space")
    pad.hover()
    page.mouse.down()
    page.mouse.move(600, 500)
    assert probe.take("hold", "source", "down") == [("key:Space", True), ("pointer:1", True)]
    page.mouse.up()
    page.keyboard.up("Space")
    assert probe.take("hold", "source", "down") == [("pointer:1", False), ("key:Space", False)]
    assert probe.take("key") == []

    box = page.locator("#lcd").bounding_box()
    page.mouse.move(box["x"] + 64, box["y"] + 48)
    probe.take("pointer")
    page.mouse.down()
    page.mouse.move(box["x"] + 512, box["y"] + 48)
    page.mouse.up()
    stroke = [("down", 32, 24), ("move", 256, 24), ("up", 256, 24)]
    samples = probe.take("pointer", "phase", "x", "y")
    assert [(phase, round(x), round(y)) for phase, x, y in samples] == stroke


def check_a_log_follows_its_last_line_unless_the_reader_scrolled_up(probe, page):
    def show(count):
        lines = [["p", {}, [f"line {n}"]] for n in range(count)]
        probe.render(["div", {"data-stick": "", "style": "height: 90px; overflow: auto"}, lines])

    log = page.locator("[data-stick]")
    scroll = """(log, top) => new Promise((resolve) => {
      log.scrollTop = top;
      requestAnimationFrame(() => requestAnimationFrame(resolve));
    })"""
    below = "log => log.scrollHeight - log.scrollTop - log.clientHeight"
    show(20)
    assert log.evaluate(below) <= 1
    log.evaluate(scroll, 10)
    show(30)
    assert log.evaluate("log => log.scrollTop") == 10
    log.evaluate(scroll, 100_000)
    show(40)
    assert log.evaluate(below) <= 1
