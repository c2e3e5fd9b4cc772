"""Performs the community pet's requests from CPython."""

import http.client
import ssl
import urllib.request
from functools import cache

import truststore

from pypet.community.content import tuning
from pypet.community.mastodon.api import Request, Response

_MAX_BODY_BYTES = 16_000_000


@cache
def _opener(*, secure: bool) -> urllib.request.OpenerDirector:
    """It has no handler for redirects or errors, so every answer comes back as it is."""
    opener = urllib.request.OpenerDirector()
    opener.addheaders = [("User-Agent", "PyPet community pet")]
    if secure:
        context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        opener.add_handler(urllib.request.ProxyHandler())
        opener.add_handler(urllib.request.HTTPSHandler(context=context))
    else:
        opener.add_handler(urllib.request.HTTPHandler())
    return opener


def perform(request: Request) -> Response:
    body = None if request.body is None else request.body.encode()
    outgoing = urllib.request.Request(
        request.url, body, dict(request.headers), method=request.method
    )
    opener = _opener(secure=request.url.startswith("https:"))
    try:
        with opener.open(outgoing, timeout=tuning.REQUEST_TIMEOUT_MS / 1000) as answer:
            headers = {name.lower(): value for name, value in answer.headers.items()}
            text = answer.read(_MAX_BODY_BYTES).decode(errors="replace")
            return Response(answer.status, headers, text)
    except (OSError, http.client.HTTPException):
        return Response(0)
