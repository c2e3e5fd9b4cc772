"""The tab that `?debug=1` adds: the brain's last exchange, and levers on the simulation."""

from dataclasses import asdict

from pypet.app.session import Session
from pypet.content import tuning
from pypet.ui.state import Ui
from pypet.ui.widgets.parts import button, error, note, row, section, submit, switch, text_field
from pypet.ui.widgets.tree import Node, el

_SPEEDS = (1, 60, 600, 3600)
_SKIP_HOURS = (1, 6, 24)


def debug(ui: Ui, session: Session) -> list[Node | None]:
    pet = session.home.pet
    assert pet is not None
    numbers = asdict(pet.needs) | {
        "age_days": pet.age_ms / tuning.DAY_MS,
        "poop": pet.poop,
        "coins": session.home.coins,
    }
    fields = (
        text_field(name.replace("_", " in "), name, placeholder=f"{now:.1f}", inputmode="decimal")
        for name, now in numbers.items()
    )
    prompt, reply = session.last_exchange
    speeds = (button(f"×{it}", "speed", str(it), aria_pressed=it == ui.speed) for it in _SPEEDS)
    return [
        section(
            "Body",
            el(
                "form.levers",
                el("div.grid", *fields),
                error(ui, "tweak"),
                row(submit("set"), note("An empty box is left as it is.")),
                data_do="tweak",
            ),
            switch("sick", "", "sick", on=pet.sick),
            switch("asleep", "", "asleep", on=pet.asleep),
        ),
        section(
            "Time",
            el("div.row", *speeds, role="group", aria_label="speed"),
            row(*(button(f"skip {hours} h", "skip", str(hours)) for hours in _SKIP_HOURS)),
            row(button("write today’s diary page", "write_diary")),
        ),
        section("Last prompt", el("pre", prompt, id="last-prompt")),
        section("Raw reply", el("pre", reply, id="raw-reply")),
    ]
