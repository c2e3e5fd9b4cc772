"""Where snac and GoToSocial differ from Mastodon, in what the pet asks of them."""

from tests.support.mastodon.api import Mastodon
from tests.support.mastodon.records import ApiError


class Snac(Mastodon):
    """As snac 2.94 answers. It sends no `Link` and no rate limit, and takes no idempotency key."""

    LISTED = 64

    def __init__(self, *args, **options):
        super().__init__(*args, **options)
        self.honours_idempotency = False

    def mention(self, acct, *args, **options):
        """Even its own accounts are named with their server."""
        return super().mention(acct if "@" in acct else f"{acct}@127.0.0.1", *args, **options)

    def answer(self, method, url, headers, body):
        answer = super().answer(method, url, headers, body)
        if answer and answer[0] == 401:
            return 422 if "verify_credentials" in url else 401, {}, "<h1>Error</h1>"
        return answer

    def _count(self, route, params, headers):
        pass

    def list_notifications(self, params):
        """The newest, even after `min_id`. The list is cut before any kind is left out."""
        types, above = params.get("types"), int(params.get("min_id", 0))
        listed = _before(self.notifications[::-1][: self.LISTED], params.get("max_id"))
        page = [n for n in listed if int(n["id"]) > above and (not types or n["type"] in types)]
        return 200, {}, page[: int(params.get("limit", 1))]

    def account_statuses(self, params, account_id):
        """Public and unlisted posts only, whatever `since_id` says."""
        shown = [post for post in self.posts[::-1] if post["visibility"] in ("public", "unlisted")]
        return 200, {}, _before(shown, params.get("max_id"))[: int(params.get("limit", 20))]

    def create_status(self, params):
        """A reply to a status that is gone is posted on its own."""
        try:
            return super().create_status(params)
        except ApiError:
            return super().create_status(params | {"in_reply_to_id": None})


class GoToSocial(Mastodon):
    """From its source: a page is cut and linked first, and loses the `muted` accounts after."""

    def __init__(self, *args, **options):
        super().__init__(*args, **options)
        self.honours_idempotency, self.muted = False, set()

    def list_notifications(self, params):
        status, headers, page = super().list_notifications(params)
        return status, headers, [n for n in page if n["account"]["acct"] not in self.muted]


def _before(newest_first, max_id):
    """snac skips until it meets that very id, so one that it does not list leaves nothing."""
    ids = [entity["id"] for entity in newest_first]
    if max_id is None:
        return newest_first
    return newest_first[ids.index(max_id) + 1 :] if max_id in ids else []
