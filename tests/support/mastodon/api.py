"""A Mastodon server's behaviour, from its API documentation, with no socket and any clock."""

import json
import re
import time
from collections import deque
from urllib.parse import parse_qs, urlencode, urlsplit

from tests.support.mastodon.oauth import OAuth
from tests.support.mastodon.records import ApiError, iso

TOKEN = "bot-token-8f3a61c2d97e"
MINUTE_MS = 60_000
# Calls and window: for any request, for one that pages, and for new statuses and boosts.
LIMITS = {"any": (300, 5 * MINUTE_MS), "paging": (300, 15 * MINUTE_MS), "posts": (300, 10_800_000)}
ROUTES = (
    ("GET", r"/api/v[12]/instance/?", "instance", None),
    ("POST", r"/api/v1/apps", "register", None),
    ("GET", r"/\.well-known/oauth-authorization-server", "oauth_metadata", None),
    ("GET", r"/oauth/authorize", "authorize", None),
    ("POST", r"/oauth/token", "grant", None),
    ("POST", r"/oauth/revoke", "revoke", None),
    ("GET", r"/api/v1/accounts/verify_credentials", "verify", "read:accounts"),
    ("GET", r"/api/v1/accounts/(\w+)/statuses", "account_statuses", "read:statuses"),
    ("GET", r"/api/v1/notifications", "list_notifications", "read:notifications"),
    ("GET", r"/api/v1/statuses/(\w+)/context", "context", "read:statuses"),
    ("POST", r"/api/v1/statuses", "create_status", "write:statuses"),
    ("POST", r"/api/v1/statuses/(\w+)/favourite", "favourite", "write:favourites"),
    ("POST", r"/api/v1/statuses/(\w+)/reblog", "reblog", "write:statuses"),
)


class Mastodon(OAuth):
    """`answer` returns (status, headers, text), or None for a connection that is cut."""

    def __init__(self, url="http://127.0.0.1:1", clock=lambda: time.time_ns() // 1_000_000):
        super().__init__(url, clock)
        self.tokens[TOKEN] = self.bot, {"read", "write"}
        self.limits = dict(LIMITS)
        self.honours_idempotency = True
        self.log = []
        self.throttled = 0
        self._faults, self._calls, self._keys = [], {}, {}

    def spoil(self, request, status, *, times=1, skip=0, processed=False, headers=None):
        """Fail requests that match, as in "POST /api/v1/statuses". A status of 0 cuts the line."""
        fault = {"status": status, "processed": processed, "headers": headers or {}}
        self._faults.append(fault | {"request": request, "times": times, "skip": skip})

    def mend(self):
        self._faults.clear()

    def answer(self, method, url, headers, body):
        self.log.append((self.clock(), method, url))
        headers = {name.lower(): value for name, value in headers.items()}
        fault = self._fault_for(f"{method} {urlsplit(url).path}")
        if fault is None or fault["processed"]:
            status, more, value = self._route(method, url, headers, body)
        if fault:
            if not fault["status"]:
                return None
            status, more, value = fault["status"], fault["headers"], "<h1>Something is wrong</h1>"
        if isinstance(value, str):
            return status, more | {"Content-Type": "text/html; charset=utf-8"}, value
        return status, more | {"Content-Type": "application/json; charset=utf-8"}, json.dumps(value)

    def _fault_for(self, request):
        for fault in self._faults:
            if fault["times"] and re.match(fault["request"], request):
                fault["skip"] -= 1
                if fault["skip"] < 0:
                    fault["times"] -= 1
                    return fault
        return None

    def _route(self, method, url, headers, body):
        parts = urlsplit(url)
        if "json" in headers.get("content-type", ""):
            params = json.loads(body or "{}")
        else:
            params = {
                name.removesuffix("[]"): values if name.endswith("[]") else values[0]
                for name, values in parse_qs(f"{parts.query}&{body or ''}").items()
            }
        for verb, pattern, name, scope in ROUTES:
            if verb == method and (found := re.fullmatch(pattern, parts.path)):
                params |= {"path": parts.path, "key": headers.get("idempotency-key")}
                limit = {}
                try:
                    if scope:
                        params["me"] = self._authorised(headers, scope)
                        self._count(name, params, limit)
                    status, more, value = getattr(self, name)(params, *found.groups())
                except ApiError as error:
                    status, more, value = error.answer
                return status, limit | more, value
        return 404, {}, {"error": "Not Found"}

    def _authorised(self, headers, scope):
        token = headers.get("authorization", "").removeprefix("Bearer ")
        if token not in self.tokens:
            raise ApiError(401, "The access token is invalid")
        account, scopes = self.tokens[token]
        if not scopes & {scope, scope.split(":")[0]}:
            raise ApiError(403, "This action is outside the authorized scopes")
        return account

    def _count(self, route, params, headers):
        """The headers tell of whichever limit is nearest."""
        now, names = self.clock(), ["any"]
        names += ["paging"] if params.keys() & {"min_id", "max_id", "since_id"} else []
        names += ["posts"] if route in ("create_status", "reblog") else []
        standings = []
        for name in names:
            (most, window_ms), calls = self.limits[name], self._calls.setdefault(name, deque())
            while calls and calls[0] <= now - window_ms:
                calls.popleft()
            standings.append((most - len(calls) - 1, most, (calls or [now])[0] + window_ms))
        left, most, reset = min(standings)
        headers["X-RateLimit-Limit"], headers["X-RateLimit-Reset"] = str(most), iso(reset)
        headers["X-RateLimit-Remaining"] = str(max(0, left))
        if left < 0:
            self.throttled += 1
            raise ApiError(429, "Too many requests")
        for name in names:
            self._calls[name].append(now)

    def _page(self, oldest_first, params, usual, most, wanted):
        limit = min(int(params.get("limit", usual)), most)
        above = int(params.get("min_id") or params.get("since_id") or 0)
        page = []
        for entity in reversed(oldest_first):
            if int(entity["id"]) <= above or (len(page) == limit and "min_id" not in params):
                break
            if int(entity["id"]) < int(params.get("max_id", 2**63)) and wanted(entity):
                page.append(entity)
        page = page[-limit:]
        if not page:
            return 200, {}, []
        kept = {"limit": limit, "types[]": params.get("types", [])}
        base = f"{self.url}{params['path']}?{urlencode(kept, doseq=True)}"
        older, newer = f"{base}&max_id={page[-1]['id']}", f"{base}&min_id={page[0]['id']}"
        return 200, {"Link": f'<{older}>; rel="next", <{newer}>; rel="prev"'}, page

    def instance(self, params):
        return 200, {}, {"domain": "127.0.0.1", "version": "4.3.0", "api_versions": {"mastodon": 2}}

    def verify(self, params):
        return 200, {}, params["me"]

    def account_statuses(self, params, account_id):
        return self._page(
            self.posts, params, 20, 40, lambda post: post["account"]["id"] == account_id
        )

    def list_notifications(self, params):
        types = params.get("types")
        return self._page(
            self.notifications, params, 40, 80, lambda n: not types or n["type"] in types
        )

    def context(self, params, status_id):
        return 200, {}, {"ancestors": [], "descendants": self.replies_to(self._found(status_id))}

    def create_status(self, params):
        known_at, known = self._keys.get(params["key"], (0, None))
        if known and self.honours_idempotency and self.clock() - known_at < 60 * MINUTE_MS:
            return 200, {}, known
        text, parent = params.get("status", ""), params.get("in_reply_to_id")
        if parent:
            self._found(parent)
        if not text.strip() or len(text) > 500:
            raise ApiError(422, "Validation failed: Text is blank or too long")
        allowed = params.get("allowed_mentions")
        if allowed is not None and any(who["id"] not in allowed for who in self.mentioned(text)):
            raise ApiError(422, "Post would be sent to unexpected accounts")
        visibility, warning = params.get("visibility", "public"), params.get("spoiler_text", "")
        status = self.status(params["me"], text, visibility, parent, warning)
        self.posts.append(status)
        if params["key"]:
            self._keys[params["key"]] = self.clock(), status
        return 200, {}, status

    def favourite(self, params, status_id):
        status = self._found(status_id)
        self.favourites.append((self.clock(), status))
        return 200, {}, status | {"favourited": True}

    def reblog(self, params, status_id):
        status = self._found(status_id)
        if status["visibility"] in ("private", "direct"):
            raise ApiError(404, "Record not found")
        self.boosts.append((self.clock(), status))
        return 200, {}, self.status(params["me"], "", "public") | {"reblog": status}

    def _found(self, status_id):
        if str(status_id) not in self.statuses:
            raise ApiError(404, "Record not found")
        return self.statuses[str(status_id)]
