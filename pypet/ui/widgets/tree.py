"""The `[tag, attrs, children]` trees that views return."""

from typing import Any

Node = list[Any]
Child = Node | str | None
"""None keeps an absent child's place, so that its siblings keep their elements."""


def el(selector: str, *children: Child, **attrs: object) -> Node:
    """`el("p.note", "hi", aria_label="x")`. An attribute that is None is left out."""
    tag, _, classes = selector.partition(".")
    named: dict[str, object] = {"class": classes.replace(".", " ")} if classes else {}
    for name, value in attrs.items():
        if isinstance(value, bool) and name.startswith(("aria_", "data_")):
            named[name.replace("_", "-")] = "true" if value else "false"
        elif value is not None:
            named[name.replace("_", "-")] = value
    return [tag, named, list(children)]
