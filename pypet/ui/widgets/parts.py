"""The small parts that every view is made of."""

from pypet.ui.state import Ui
from pypet.ui.widgets.pictures import icon
from pypet.ui.widgets.tree import Child, Node, el


def button(
    label: str,
    action: str,
    arg: str | None = None,
    *,
    look: str = "plain",
    picture: str = "",
    off: bool = False,
    **attrs: object,
) -> Node:
    """One that is `off` keeps its focus, and a tap on it is answered with the reason."""
    return el(
        f"button.button.{look}",
        icon(picture) if picture else None,
        el("span", label),
        type="button",
        data_do=action,
        data_arg=arg,
        aria_disabled=off or None,
        **attrs,
    )


def submit(label: str, look: str = "plain", *, off: bool = False, **attrs: object) -> Node:
    return el(f"button.button.{look}", label, type="submit", aria_disabled=off or None, **attrs)


def row(*children: Child) -> Node:
    return el("div.row", *children)


def note(*children: Child) -> Node:
    return el("p.note", *children)


def section(title: str, *children: Child) -> Node:
    return el("section.section", el("h2", title), *children, key=title)


def empty(picture: str, text: str) -> Node:
    return el("div.empty", icon(picture), el("p", text))


def text_field(label: str, name: str, value: str = "", **attrs: object) -> Node:
    """`value` is only where it starts: later renders leave what was typed alone."""
    box = el("input", type="text", name=name, defaultValue=value, autocomplete="off", dir="auto")
    box[1] |= el("input", **attrs)[1]
    return el("label.field", el("span", label), box)


def error(ui: Ui, form: str) -> Node:
    """Always there, so that a screen reader is already listening when it fills."""
    return el("p.error", ui.errors.get(form), id=f"{form}-error", role="alert")


def switch(label: str, about: str, name: str, *, on: bool, off: bool = False) -> Node:
    return el(
        "div.setting",
        el("div", el("b", label, id=f"{name}-label"), el("p.note", about, id=f"{name}-about")),
        el(
            "button.switch",
            type="button",
            role="switch",
            aria_checked=on,
            aria_disabled=off or None,
            aria_labelledby=f"{name}-label",
            aria_describedby=f"{name}-about",
            data_do="switch",
            data_arg=name,
        ),
    )


def tab(ui: Ui, name: str, picture: str) -> Node:
    chosen = name == ui.tab
    return el(
        "button.tab",
        icon(picture),
        el("span", name),
        type="button",
        id=f"tab-{name}",
        role="tab",
        aria_selected=chosen,
        aria_controls="sheet" if chosen else None,
        tabindex="0" if chosen else "-1",
        data_do="tab",
        data_arg=name,
    )


def confirmed(ui: Ui, action: str, label: str, question: str, yes: str) -> Node:
    """A button that asks, in its own place, before it does `action`."""
    if ui.confirming != action:
        return row(button(label, "confirm", action, id=f"ask-{action}"))
    return el(
        "div.confirm",
        el("p", question, id="question"),
        row(button(yes, action, look="danger"), button("cancel", "cancel", id="cancel")),
        role="group",
        aria_labelledby="question",
    )


def pager(action: str, at: int, spreads: int) -> Node | None:
    """Turns through `spreads` from the newest. `action` is given the one to show."""
    if spreads < 2:
        return None
    return el(
        "div.pager",
        button("newer", action, str(max(0, at - 1)), off=at == 0),
        el("span.note", f"{at + 1} of {spreads}"),
        button("older", action, str(min(spreads - 1, at + 1)), off=at == spreads - 1),
    )


def bar(share: float) -> Node:
    return el("span.bar", el("span.fill", style=f"width:{round(100 * share)}%"))


def megabytes(size_bytes: int) -> str:
    return f"{size_bytes / 1e6:.{1 if size_bytes < 10e6 else 0}f} MB"


def update_notice(ui: Ui) -> Node | None:
    if not ui.device.update_ready:
        return None
    return el(
        "div.notice",
        el("p", "An update is ready.", role="status"),
        button("update now", "update"),
        button("later", "later", look="link"),
    )
