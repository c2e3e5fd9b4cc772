"""The community page's rules, with the browser played by a few lines."""

import json

from pypet.community import store
from pypet.ui.commands import Ask
from pypet.ui.community import commands as c
from pypet.ui.community.events import hear
from pypet.ui.community.screen import view
from pypet.ui.community.toy import scene_of
from pypet.ui.community.visit import EARLIER, PET, SIGN_IN, CommunityVisit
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
                    self.stored |= {} if self.fault else texts
                    self.event("kept", purpose=purpose, fault=self.fault)
                case c.Reload():
                    self.open()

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
    assert ("Raise a pet together" in tab.shown, tab.stored[EARLIER]) == (True, broken)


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
    tab.do("undo")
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
