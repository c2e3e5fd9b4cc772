"""The community page's rules, with the browser played by a few lines."""

import json
import re
from html import unescape

from pypet.community import store
from pypet.community.mastodon.api import Request
from pypet.ui.commands import Ask
from pypet.ui.community import commands as c
from pypet.ui.community.events import hear
from pypet.ui.community.screen import view
from pypet.ui.community.toy import scene_of
from pypet.ui.community.visit import PET, SET_ASIDE, SIGN_IN, CommunityVisit
from tests.support.browsing import name_of, walk
from tests.support.mastodon.api import TOKEN, Mastodon
from tests.support.mastodon.keeper import NOON, ask

ADDRESS = "http://127.0.0.1:2/?community"


class Tab:
    def __init__(self, stored=None, url=ADDRESS):
        self.server = Mastodon(clock=lambda: NOON)
        self.stored, self.fault, self.asked = stored or {}, "", []
        self.open(url)

    def open(self, url=ADDRESS):
        self.visit = CommunityVisit(self.stored, url, lambda at: 0, bytes(range(64)))
        self.event("open")

    def do(self, action, arg=None, **fields):
        self.event("do", action=action, arg=arg, fields=fields)

    def connect(self, token=TOKEN):
        self.do("connect", server=self.server.url, token=token, by="token")

    def event(self, kind, **fields):
        hear(self.visit, {"type": kind, "now": NOON, **fields})
        commands, self.visit.commands = self.visit.commands, []
        for command in commands:
            self.asked.append(command)
            match command:
                case c.Fetch(request_id, request):
                    self.event("answered", id=request_id, **vars(ask(self.server, request)))
                case c.Keep(purpose, texts):
                    merged = self.stored | ({} if self.fault else texts)
                    self.stored = {key: text for key, text in merged.items() if text is not None}
                    self.event("kept", purpose=purpose, fault=self.fault)
                case c.Reload():
                    self.open()

    def buttons(self, name):
        """What each button of that name does, as it is shown now."""
        nodes = (node for node in walk(view(self.visit)) if node[0] == "button")
        return [(it[1]["data-do"], it[1].get("data-arg")) for it in nodes if name_of(it) == name]

    def press(self, name):
        self.do(*self.buttons(name)[0])

    def hear_from(self, who, text):
        self.server.mention(who, text)
        self.do("look")

    @property
    def state(self):
        return store.read(self.stored[PET])

    @property
    def shown(self):
        return json.dumps(view(self.visit), ensure_ascii=False)


def test_the_token_is_kept_apart_from_the_pet_and_forgotten_on_disconnect():
    tab = Tab()
    tab.connect()
    tab.open()
    assert "Listening for mentions" in tab.shown
    assert [key for key, text in tab.stored.items() if TOKEN in text] == [SIGN_IN]
    tab.do("disconnect")
    assert TOKEN not in repr(tab.stored) + tab.shown
    assert TOKEN in tab.server.tokens


def test_an_update_is_offered_and_can_be_taken_or_put_off():
    tab = Tab()
    tab.connect()
    assert "An update is ready" not in tab.shown
    tab.event("update_ready")
    assert "An update is ready" in tab.shown
    tab.do("update")
    assert tab.asked[-1] == Ask("update")
    tab.do("later")
    assert "An update is ready" not in tab.shown


def test_a_bad_address_or_token_says_why_and_hatches_nothing():
    tab = Tab()
    tab.do("connect", server="http://social.example", token="")
    assert ("must begin with https://" in tab.shown, tab.server.log) == (True, [])
    tab.connect("mistyped")
    assert "refused the token" in tab.shown
    assert (PET in tab.stored, "mistyped" in repr(tab.stored)) == (False, False)


def test_a_return_that_was_not_started_here_sends_nothing():
    tab = Tab(url=f"{ADDRESS}=1&code=abc&state=xyz")
    assert ("not started here" in tab.shown, tab.asked) == (True, [])


def test_the_keeper_does_not_leave_unless_the_sign_in_is_stored():
    tab = Tab()
    tab.fault = "QuotaExceededError"
    tab.do("connect", server=tab.server.url, token="")
    assert "would not store the sign-in" in tab.shown
    assert not any(isinstance(command, c.Go) for command in tab.asked)


def test_a_damaged_pet_is_shown_kept_and_can_be_set_aside():
    tab = Tab()
    tab.connect()
    broken = tab.stored[PET] = tab.stored[PET][:-5]
    asked = len(tab.server.log)
    tab.open()
    tab.event("tick")
    assert "cut off" in tab.shown
    assert scene_of(tab.visit, reduced_motion=False).subject == "bad egg"
    assert (tab.stored[PET], len(tab.server.log)) == (broken, asked)
    tab.do("export")
    assert tab.asked[-1].text == broken
    tab.do("start_over")
    assert "Raise a pet together" in tab.shown
    tab.press("export A pet that cannot be opened")
    assert tab.asked[-1].text == broken


def test_an_import_waits_for_a_disconnect_and_can_be_undone():
    tab = Tab()
    tab.connect()
    other = tab.stored[PET]
    tab.do("name", name="Mochi")
    tab.do("import_text", save=other)
    assert store.read(tab.stored[PET]).pet.name == "Mochi"
    tab.do("disconnect")
    tab.fault = "QuotaExceededError"
    tab.do("import_text", save=other)
    assert "Nothing was changed" in tab.shown
    tab.fault = ""
    tab.do("import_text", save=other)
    assert "Connect Dumpling" in tab.shown
    tab.press("bring back Mochi")
    assert "Connect Mochi" in tab.shown


def test_a_refused_order_is_explained_beside_its_form():
    tab = Tab()
    tab.connect()
    tab.do("tab", "keeper")
    tab.do("block", block="two words")
    assert "Name an account as" in tab.shown
    tab.do("personality", "calm")
    assert store.read(tab.stored[PET]).rules.personality == "calm"


def test_an_account_not_marked_as_a_bot_is_pointed_out():
    tab = Tab()
    tab.connect()
    assert "as automated" not in tab.shown
    tab.server.account("pet", bot=False)
    tab.open()
    assert "as automated" in tab.shown


def test_no_import_or_fresh_start_destroys_an_earlier_pet():
    tab = Tab()
    tab.connect()
    saves = {}
    for name in ("Bean", "Nori", "Mochi"):
        tab.do("name", name=name)
        saves[name] = tab.stored[PET]
    tab.do("disconnect")
    tab.do("import_text", save=saves["Nori"])
    tab.do("import_text", save=saves["Bean"])
    tab.do("start_over")
    assert [name for name, _ in tab.visit.set_aside.values()] == ["Bean", "Nori", "Mochi"]
    for name in ("Mochi", "Bean", "Nori", "Mochi"):
        (tap,) = tab.buttons(f"bring back {name}")
        tab.do(*tap)
        tab.do(*tap)
        assert (tab.stored[PET], len(tab.visit.set_aside)) == (saves[name], 2)


def test_the_one_pet_that_an_earlier_release_set_aside_is_listed_and_kept():
    first = Tab()
    first.connect()
    save = first.stored[PET]
    tab = Tab({PET: save, SET_ASIDE: save})
    tab.do("start_over")
    assert len(tab.buttons("bring back Dumpling")) == 2


def test_a_row_s_button_acts_on_that_row_only_and_can_be_undone():
    tab = Tab()
    tab.connect()
    tab.do("switch", "teaching")
    for who in ("eve", "eve@far.example", "bo"):
        tab.hear_from(who, "teach moths are shy")
    tab.do("tab", "queue")
    for name in ("approve", "reject", "block"):
        tap = tab.buttons(name)[0]
        tab.do(*tap)
        tab.do(*tap)
        assert [each.handle for each in tab.state.waiting] == ["eve@far.example", "bo"]
        tab.press("undo")
        assert (len(tab.state.waiting), tab.state.lessons, tab.state.rules.blocks) == (3, [], [])
        assert tab.buttons("undo") == []


def test_the_last_change_can_still_be_undone_after_a_reload():
    tab = Tab()
    tab.connect()
    tab.do("block", block="@mal")
    tab.open()
    tab.do("tab", "keeper")
    assert "@mal on every server" in tab.shown
    tab.press("undo")
    assert tab.state.rules.blocks == []


def test_a_paused_pet_does_not_show_a_wrong_token_as_connected():
    tab = Tab()
    tab.connect()
    tab.do("pause")
    tab.do("disconnect")
    tab.connect("mistyped")
    assert ("refused the token" in tab.shown, "Connect Dumpling" in tab.shown) == (True, True)
    tab.server.spoil("GET", 503)
    tab.connect()
    assert "Paused, and not yet connected" in tab.shown
    tab.do("look")
    assert ("not yet" in tab.shown, "try again" in tab.shown) == (False, False)


def test_signing_in_with_one_s_own_account_hatches_nothing_and_gives_the_token_back():
    tab = Tab()
    tab.server.account("pet", bot=False)
    tab.do("connect", server=tab.server.url, token="")
    consent = ask(tab.server, Request("GET", tab.asked[-1].url)).body
    tab.open(unescape(re.search(r'href="([^"]+)">Authorize', consent)[1]))
    assert "@pet is not marked as a bot" in tab.shown
    assert (PET in tab.stored, set(tab.server.tokens)) == (False, {TOKEN})
