"""The test server's app registration and OAuth, with PKCE."""

import base64
import hashlib
import html
import secrets
from datetime import UTC, datetime
from urllib.parse import parse_qsl, urlencode, urlsplit

from tests.support.mastodon.records import ApiError, Records


class OAuth(Records):
    def __init__(self, url, clock):
        super().__init__(url, clock)
        self.tokens, self._apps, self._codes = {}, {}, {}

    def oauth_metadata(self, params):
        endpoints = {"authorization": "authorize", "token": "token", "revocation": "revoke"}
        found = {f"{name}_endpoint": f"{self.url}/oauth/{path}" for name, path in endpoints.items()}
        return 200, {}, found | {"grant_types_supported": ["authorization_code"]}

    def register(self, params):
        if not (params.get("client_name") and params.get("redirect_uris")):
            raise ApiError(422, "Validation failed")
        ids = {"client_id": secrets.token_urlsafe(), "client_secret": secrets.token_urlsafe()}
        self._apps[ids["client_id"]] = params | ids
        return 200, {}, ids | {"id": self.new_id(), "name": params["client_name"]}

    def authorize(self, params):
        """The consent page. Its two links stand for the form's buttons."""
        app, scopes = self._apps.get(params.get("client_id")), params.get("scope", "read").split()
        if not app or params.get("redirect_uri") != app["redirect_uris"]:
            raise ApiError(400, "invalid_redirect_uri")
        if not set(scopes) <= set(app.get("scopes", "read").split()):
            raise ApiError(400, "invalid_scope")
        code = secrets.token_urlsafe()
        self._codes[code] = params
        back, links = urlsplit(params["redirect_uri"]), []
        for label, result in (("Authorize", ("code", code)), ("Deny", ("error", "access_denied"))):
            # Parameters with no value do not survive the trip.
            query = urlencode([*parse_qsl(back.query), result, ("state", params.get("state", ""))])
            links.append(
                f'<a href="{html.escape(back._replace(query=query).geturl())}">{label}</a>'
            )
        return 200, {}, "<!doctype html><title>Authorize</title>" + " ".join(links)

    def grant(self, params):
        self._client(params)
        asked = self._codes.pop(params.get("code"), None)
        if not asked or any(
            asked[name] != params.get(name) for name in ("client_id", "redirect_uri")
        ):
            raise ApiError(400, "invalid_grant")
        if "code_challenge" in asked:
            digest = hashlib.sha256(params.get("code_verifier", "").encode()).digest()
            proof = base64.urlsafe_b64encode(digest).decode().rstrip("=")
            if (proof, "S256") != (asked["code_challenge"], asked["code_challenge_method"]):
                raise ApiError(400, "invalid_grant")
        token, scope = secrets.token_urlsafe(), asked.get("scope", "read")
        self.tokens[token] = self.bot, set(scope.split())
        created = int(datetime.now(UTC).timestamp())
        granted = {"access_token": token, "token_type": "Bearer", "scope": scope}
        return 200, {}, granted | {"created_at": created}

    def revoke(self, params):
        self._client(params)
        self.tokens.pop(params.get("token"), None)
        return 200, {}, {}

    def _client(self, params):
        app = self._apps.get(params.get("client_id"))
        if not app or app["client_secret"] != params.get("client_secret"):
            raise ApiError(401, "invalid_client")
