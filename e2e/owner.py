"""An owner at the real page: the pet they bring, and the things they do."""

import json
import time

from playwright.sync_api import expect

from e2e.visits import run_python, stored, visit, wait_until_settled
from pypet.app import save
from pypet.bench.chromium import hours_from_utc
from pypet.content.questions import QUESTIONS
from pypet.content.tuning import DAY_MS
from pypet.headless.prepared import prepared_home
from pypet.sim.history.recording import add
from pypet.sim.memory import filing
from pypet.sim.state import Act, DiaryPage, Event, Memory

BRAIN_TIMEOUT_MS = 120_000
PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
ROOMY_DEVICE = """for (const name of ["deviceMemory", "hardwareConcurrency"]) {
  Object.defineProperty(navigator, name, { value: name === "deviceMemory" ? 8 : 2 });
}"""
"""An init script that gives the least that the full brain needs, whatever runs the tests."""
PATIENCE = 5
"""How often an owner repeats an offer that the pet is all but sure to take."""


def pet_home(name="Mochi", *, days=6, ago_ms=0):
    """A well pet on the pocket brain. It is too rested to nap, and speaks only when spoken to."""
    now, minutes = time.time_ns() // 1_000_000 - ago_ms, 60 * hours_from_utc()
    home = prepared_home(name, "Sam", age_ms=days * DAY_MS, seed=5, now=now, zone=lambda _: minutes)
    home.pet.needs.energy = 100
    home.settings.brain, home.settings.lively = "pocket", False
    home.agenda.asked, home.agenda.mused_on = list(QUESTIONS), home.today.date
    return home


def lived_in_home():
    home = pet_home()
    home.coins = 40
    home.diary = [DiaryPage("2020-03-05", 1, "rainy", "baby", "Rain all day.", ["rain", "heart"])]
    for topic, text in [("dog", "my dog is called Rex"), ("job", "I am a baker")] * 3:
        add(home, Event("patted", told=True))
        said = add(home, Event("message", text, told=True))
        reply = Event("reply", "Ooh! Tell me more.", told=True, acts=[Act("emote", "gasp")])
        filing.file(home, Memory(topic, text, said.id, said.at), cause=add(home, reply).id)
    return home


class Owner:
    def __init__(self, page):
        self.page = page
        self.log = page.get_by_role("log")
        self.message = self.box("message")

    def arrive(self, url, home=None, query=""):
        """Opens the site, with `home` (or a raw text) already saved there."""
        if home is not None:
            self.put_save(url, home if isinstance(home, str) else save.write(home))
        visit(self.page, url + query)
        return self

    def put_save(self, url, text):
        """Leaves the app first, because it saves as it closes."""
        self.page.goto(url + "404.html")
        self.page.evaluate(
            """(text) => localStorage.setItem(
              `pypet:${new URL(".", location).pathname}:save`, text)""",
            text,
        )

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def box(self, name):
        return self.page.get_by_role("textbox", name=name, exact=True)

    def switch(self, name):
        return self.page.get_by_role("switch", name=name, exact=True)

    def tab(self, name):
        self.page.get_by_role("tab", name=name, exact=True).click()
        wait_until_settled(self.page)

    def unfold(self, summary):
        self.page.get_by_text(summary, exact=True).click()

    def sees(self, words):
        expect(self.page.get_by_text(words).first).to_be_visible(timeout=BRAIN_TIMEOUT_MS)

    def is_on(self, screen):
        expect(self.page.locator("main.app")).to_have_attribute("data-screen", screen)

    def has_pet(self, name):
        expect(self.page.get_by_role("heading", level=1)).to_have_text(name)

    def need(self, name):
        return int(self.page.get_by_role("meter", name=name).get_attribute("aria-valuenow"))

    def saved(self):
        return save.read(stored(self.page))

    def download(self, button):
        with self.page.expect_download() as download:
            self.button(button).click()
        return download.value.path().read_bytes()

    def wait_for_egg(self):
        expect(self.button("hatch")).to_be_enabled(timeout=BRAIN_TIMEOUT_MS)

    def wait_for_brain(self):
        expect(self.message).to_be_enabled(timeout=BRAIN_TIMEOUT_MS)

    def wait_for_quiet(self):
        expect(self.page.locator(".line.live")).to_have_count(0, timeout=BRAIN_TIMEOUT_MS)

    def send(self, text):
        self.wait_for_brain()
        self.message.fill(text)
        self.message.press("Enter")
        expect(self.log.locator("[data-speaker=owner]").last).to_have_text(text)

    def reply(self):
        """Waits for the pet's words after the owner's last."""
        after = (
            "div[contains(@class, 'owner')][last()]/following-sibling::*//*[@data-speaker='pet']"
        )
        words = self.log.locator(f"xpath=./{after}").first.text_content(timeout=BRAIN_TIMEOUT_MS)
        assert words.strip()
        return words

    def say(self, text):
        self.send(text)
        return self.reply()

    def offer(self, tray, item):
        """Offers it until the pet says yes."""
        self.wait_for_brain()
        for _ in range(PATIENCE):
            self.button(tray).click()
            self.page.locator(f".choice[data-arg={item}]").click()
            after = "div[contains(., 'offered') or contains(., 'asked')][contains(@class, 'event')]"
            chips = self.log.locator(f"xpath=./{after}[last()]/following-sibling::*").locator(
                ".chip"
            )
            answer = chips.filter(has_text="said ").first.text_content(timeout=BRAIN_TIMEOUT_MS)
            if answer == "said yes":
                return
        raise AssertionError(f"{PATIENCE} refusals of {item}:\n{self.log.inner_text()}")

    def start_game(self, name):
        """Starts a game without asking, and without changing the input in use."""
        self.wait_for_brain()
        self.peek(f"play.begin(session, session.pet(), {name!r})")
        self.is_on("game")

    def peek(self, expression):
        """What only the LCD's pixels show: a Python expression on `session` and `display`."""
        self._open_peephole()
        return json.loads(self.page.evaluate("(code) => peek(code)", expression))

    def wait_until(self, expression):
        self._open_peephole()
        holds = "(code) => peek(`bool(${code})`) === 'true'"
        self.page.wait_for_function(holds, arg=expression, polling=20, timeout=60_000)

    def _open_peephole(self):
        if not self.page.evaluate("'peek' in globalThis"):
            run_python(
                self.page,
                """
                import gc
                from pyodide.ffi import create_proxy
                from pypet.app import play
                from pypet.art.display import scene_of
                from pypet.web.private_loop import PrivateLoop
                [live] = [each for each in gc.get_objects() if type(each) is PrivateLoop]
                session, display = live._visit.session, live._lcd._display
                js.peek = create_proxy(lambda code: json.dumps(eval(code)))
                """,
            )
