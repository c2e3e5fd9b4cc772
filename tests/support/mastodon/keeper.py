"""A host for tests: the real community pet on a fake clock and disk, beside the test server."""

import re
from collections import deque

from pypet.community import effects as e
from pypet.community import messages as m
from pypet.community import store
from pypet.community.content.replies import REPLIES
from pypet.community.engine import Community
from pypet.community.mastodon.api import Access, Response
from tests.support.mastodon.api import TOKEN, Mastodon
from tests.support.mastodon.records import words

SECOND, MINUTE, HOUR, DAY = 1000, 60_000, 3_600_000, 86_400_000
NOON = 1_804_248_000_000  # 5 March 2027, UTC


class Keeper:
    def __init__(self, *features, start=True, now=NOON, server=Mastodon):
        self.now = now
        self.server = server(clock=lambda: self.now)
        self.disk, self.disk_fault = None, ""
        self.effects = []
        self.steps_to_crash = None
        if start:
            self.start()
        for feature in features:
            self.order("on", feature)

    @property
    def session(self):
        return self.community.session

    @property
    def state(self):
        return self.session.state

    def start(self, token=TOKEN):
        """A new process, with only the disk left from before."""
        self.community = Community(lambda at: 0, self.disk and store.read(self.disk))
        self.send(m.Connect(Access(self.server.url, token)))

    def order(self, verb, subject=""):
        self.send(m.Order(verb, str(subject)))

    def wait(self, ms, step=None):
        for _ in range(ms // (step or ms)):
            self.now += step or ms
            self.send(m.Tick())

    def ask(self, who, text, *args, **options):
        """Mention the pet, and return the words of its reply, or None."""
        status = self.server.mention(who, text, *args, **options)
        self.wait(30 * SECOND)
        replies = self.server.replies_to(status)
        assert len(replies) <= 1
        return words(replies[0]).partition(" ")[2] if replies else None

    def own_posts(self):
        return [words(post) for post in self.server.posts if not post["in_reply_to_id"]]

    def write(self, state):
        self.disk = store.write(state)

    def send(self, message):
        """A crash comes just before or just after a save or a request, and nothing follows it."""
        inbox = deque([message])
        while inbox:
            for effect in self.community.handle(inbox.popleft(), self.now):
                self.effects.append(effect)
                if isinstance(effect, e.Save | e.Send):
                    if self._crashes():
                        return
                    inbox.append(self._perform(effect))
                    if self._crashes():
                        return

    def _crashes(self):
        if self.steps_to_crash is None:
            return False
        self.steps_to_crash = self.steps_to_crash - 1 if self.steps_to_crash else None
        return self.steps_to_crash is None

    def _perform(self, effect):
        if isinstance(effect, e.Save):
            if not self.disk_fault:
                self.write(effect.state)
            return m.Saved(self.disk_fault)
        return m.Answered(effect.id, ask(self.server, effect.request))


def ask(server, request):
    assert request.url.startswith(f"{server.url}/")
    answer = server.answer(request.method, request.url, request.headers, request.body)
    status, headers, text = answer or (0, {}, "")
    return Response(status, {name.lower(): value for name, value in headers.items()}, text)


def is_from(group, reply):
    """Whether the reply opens with a line of this group."""
    patterns = (re.sub(r"\\\{\w+\\\}", ".+", re.escape(line)) for line in REPLIES[group])
    return any(re.match(pattern, reply) for pattern in patterns)
