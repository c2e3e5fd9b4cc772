"""A status's HTML as plain text."""

import re
from html.parser import HTMLParser

from pypet.community.content import tuning
from pypet.sim.words import one_line

LINK = "\ufffc"
"""Stands where a link was, so that no word inside an address is read as a command."""

_BREAKS = frozenset(("p", "br", "div", "li", "pre", "blockquote"))
_UNREAD = frozenset(("blockquote", "script", "style"))
_BARE_LINK = re.compile(r"\b(?:https?://|www\.)\S+", re.IGNORECASE)
_BARE_HANDLE = re.compile(r"(?<![\w@])@[\w.-]*\w(?:@[\w.:-]*\w)?")


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self._skipped_tag = ""
        self._depth = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if self._depth:
            self._depth += tag == self._skipped_tag
            return
        classes = (dict(attrs).get("class") or "").split()
        if tag in _BREAKS:
            self.pieces.append("\n")
        if tag == "a" and "hashtag" not in classes:
            self.pieces.append(" " if "mention" in classes else f" {LINK} ")
            self._skipped_tag, self._depth = tag, 1
        elif tag in _UNREAD or "quote-inline" in classes:
            self._skipped_tag, self._depth = tag, 1

    def handle_endtag(self, tag: str) -> None:
        if self._depth:
            self._depth -= tag == self._skipped_tag
        elif tag in _BREAKS:
            self.pieces.append("\n")

    def handle_data(self, data: str) -> None:
        if not self._depth:
            self.pieces.append(data)


def plain_text(content: str) -> str:
    """The author's own lines, without mentions or quoted posts."""
    reader = _Reader()
    try:
        reader.feed(content[: tuning.MAX_CONTENT])
        reader.close()
    except AssertionError:  # how the parser reports a malformed declaration
        return ""
    text = _BARE_HANDLE.sub(" ", _BARE_LINK.sub(LINK, "".join(reader.pieces)))
    return "\n".join(filter(None, map(one_line, text.splitlines())))
