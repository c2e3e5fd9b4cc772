"""The test server's accounts, statuses and notifications, and how a test adds to them."""

import html
import itertools
import re
from collections import Counter
from datetime import UTC, datetime

_ENTITY = re.compile(
    r"(?<![\w/])@(?P<who>\w+(?:@[\w.-]*\w)?)|(?P<url>https?://\S+)|\B#(?P<tag>\w+)"
)


def iso(at):
    return datetime.fromtimestamp(at / 1000, UTC).isoformat(timespec="milliseconds")[:-6] + "Z"


class ApiError(Exception):
    def __init__(self, status, error):
        self.answer = status, {}, {"error": error}


class Records:
    def __init__(self, url, clock):
        self.url, self.clock = url, clock
        self._ids = itertools.count(95)  # so that ids soon differ in length
        self.accounts, self.statuses = {}, {}
        self.notifications, self.posts, self.favourites, self.boosts = [], [], [], []
        self.bot = self.account("pet", bot=True, display_name="Dumpling")

    def new_id(self):
        return str(next(self._ids))

    def account(self, acct, **fields):
        if acct not in self.accounts:
            name, _, domain = acct.partition("@")
            self.accounts[acct] = {
                "id": self.new_id(),
                "username": name,
                "acct": acct,
                "display_name": name.title(),
                "bot": False,
                "url": f"https://{domain}/@{name}" if domain else f"{self.url}/@{name}",
                "created_at": iso(self.clock()),
            }
        self.accounts[acct].update(fields)
        return self.accounts[acct]

    def mentioned(self, text):
        return [self.account(found["who"]) for found in _ENTITY.finditer(text) if found["who"]]

    def status(self, author, text, visibility, parent=None, warning=""):
        status = {
            "id": self.new_id(),
            "created_at": iso(self.clock()),
            "in_reply_to_id": parent and str(parent),
            "visibility": visibility,
            "spoiler_text": warning,
            "sensitive": bool(warning),
            "content": self._markup(text),
            "account": author,
            "mentions": [
                {name: who[name] for name in ("id", "username", "acct", "url")}
                for who in self.mentioned(text)
            ],
            "media_attachments": [],
            "reblog": None,
        }
        self.statuses[status["id"]] = status
        return status

    def mention(self, acct, text, visibility="public", *, parent=None, warning="", **overrides):
        """Someone posts `@pet text`. Returns the status."""
        status = self.status(self.account(acct), f"@pet {text}", visibility, parent, warning)
        status.update(overrides)
        self.notify("mention", status["account"], status)
        return status

    def notify(self, kind, account, status=None):
        notification = {"id": self.new_id(), "type": kind, "created_at": iso(self.clock())}
        self.notifications.append(notification | {"account": account, "status": status})

    def replies_to(self, status):
        return [post for post in self.posts if post["in_reply_to_id"] == status["id"]]

    def reply_counts(self, statuses):
        counts = Counter(post["in_reply_to_id"] for post in self.posts)
        return [counts[status["id"]] for status in statuses]

    def _markup(self, text):
        paragraphs = _ENTITY.sub(self._link, html.escape(text, quote=False)).split("\n\n")
        return "".join(f"<p>{part}</p>".replace("\n", "<br />") for part in paragraphs)

    def _link(self, found):
        if found["who"]:
            who = self.account(found["who"])
            link = (
                f'<a href="{who["url"]}" class="u-url mention">@<span>{who["username"]}</span></a>'
            )
            return f'<span class="h-card" translate="no">{link}</span>'
        if tag := found["tag"]:
            return (
                f'<a href="{self.url}/tags/{tag}" class="mention hashtag">#<span>{tag}</span></a>'
            )
        scheme, _, rest = found["url"].partition("//")
        shown = f'<span class="invisible">{scheme}//</span><span class="">{rest}</span>'
        return f'<a href="{html.escape(found["url"])}" rel="nofollow noopener">{shown}</a>'


def words(status):
    """A status's text without its markup."""
    return html.unescape(re.sub(r"<[^>]+>", "", status["content"]))
