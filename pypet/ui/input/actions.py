"""What each button and form does: the message it sends, and what changes on the page."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import fields

from pypet.app import messages as m
from pypet.app import save
from pypet.content import lessons, tuning
from pypet.saves.paste_code import as_code
from pypet.sim.state import Needs
from pypet.ui.commands import Ask, Copy, Focus, Request, SetField
from pypet.ui.input import friends, memories, navigation, outings, room, shared
from pypet.ui.views.suggestions import alerts_reach
from pypet.ui.visit import Action, ShellEvent, Visit

_PLAIN: dict[str, Callable[[str], m.Message]] = {
    "warm": lambda _: m.WarmEgg(),
    "pat": lambda _: m.Pat(),
    "sweep": lambda _: m.Sweep(),
    "lights": lambda _: m.SwitchLights(),
    "leave_game": lambda _: m.LeaveGame(),
    "buy": m.Buy,
    "wear": m.Wear,
    "bedtime": lambda hour: m.SetBedtime(int(hour)),
    "dismiss": m.Dismiss,
    "retry": lambda _: m.RetryBrain(),
    "get_brain": m.GetBrain,
    "allow_download": m.AllowDownload,
    "delete_brains": lambda _: m.DeleteBrains(),
    "export": lambda _: m.Export(),
    "start_over": lambda _: m.StartOver(),
    "bring_back": m.BringBack,
    "export_set_aside": m.ExportSetAside,
    "use_spare": lambda _: m.UseSpare(),
    "skip": lambda hours: m.FastForward(int(hours) * tuning.HOUR_MS),
    "write_diary": lambda _: m.WriteDiary(),
}
"""The actions that only send a message, made from their argument."""


def act(visit: Visit, event: ShellEvent) -> None:
    """Take the shell's "do" event."""
    name, action, ui = event["action"], Action.of(event), visit.ui
    if name not in ("tray", "offer", "talk_game", "cancel"):
        ui.tray = ""
    if name == ui.confirming:
        ui.confirming = ""
    if name in _PLAIN:
        visit.send(_PLAIN[name](action.arg))
    else:
        HANDLERS[name](visit, action)


def _get_egg(visit: Visit, _action: Action) -> None:
    if visit.send(m.GetEgg()):
        visit.commands.append(Ask("persist"))


def _hatch(visit: Visit, action: Action) -> None:
    form = action.fields
    choices = form.get("colour", ""), form.get("takes_after", "")
    hatch = m.Hatch(form["pet_name"], form["owner_name"], "whole_life" in form, *choices)
    # "Not ready yet" must pass by itself, so it is a toast.
    visit.ui.errors.pop("hatch", None)
    if visit.send(hatch, form="hatch" if visit.session.brains.awake else ""):
        visit.ui.toast = ""


def _say(visit: Visit, action: Action) -> None:
    text = action.fields.get("message", "")
    if friends.holds_card(text):
        friends.meet_from(visit, text, field="message", form="message")
    elif visit.send(m.Say(text), form="message"):
        visit.commands += [SetField("message", ""), Focus("#message")]


def _offer(visit: Visit, action: Action) -> None:
    navigation.close_tray(visit)
    visit.send(m.Offer(action.arg))


def _talk_game(visit: Visit, action: Action) -> None:
    navigation.close_tray(visit)
    if visit.send(m.StartTalkGame(action.arg)):
        visit.ui.tab = "chat"


def _try_teaching(visit: Visit, _action: Action) -> None:
    visit.send(m.Dismiss("teaching"))
    example = [] if visit.session.draft else [SetField("message", lessons.EXAMPLE)]
    visit.commands += [*example, Focus("#message")]


def _send_off(visit: Visit, _action: Action) -> None:
    if visit.send(m.SendOff()):
        visit.ui.tab = "chat"
        visit.commands.append(Focus("#tab-chat"))


def _rename(visit: Visit, action: Action) -> None:
    if visit.send(m.RenameOwner(action.fields["owner_name"]), form="rename"):
        visit.toast(visit.session.named("{me} will call you {you}."))


def _rename_pet(visit: Visit, action: Action) -> None:
    if visit.send(m.RenamePet(action.fields["pet_name"]), form="rename_pet"):
        visit.toast(visit.session.named("Your pet is called {me}."))


def _switch(visit: Visit, action: Action) -> None:
    name, home, device = action.arg, visit.session.home, visit.ui.device
    if name == "motion":
        visit.commands.append(Ask("stop motion" if device.motion_on else "motion"))
        device.motion_on = False
    elif name == "alerts" and device.alerts_permission == "default":
        visit.commands.append(Ask("alerts"))
    elif name == "alerts" and device.alerts_permission != "granted":
        visit.toast(alerts_reach(visit.ui))
    elif name == "looks_adult":
        visit.send(m.Switch(name, not (home.pet and home.pet.looks_adult)))
    elif name in ("sick", "asleep"):
        visit.send(m.Tweak({name: not getattr(home.pet, name)}))
    else:
        visit.send(m.Switch(name, not getattr(home if name == "sitter" else home.settings, name)))


def _import_file(visit: Visit, action: Action) -> None:
    if action.file_fault:
        visit.ui.errors["import"] = action.file_fault
    else:
        visit.send(m.Import(action.file), form="import")


def _import_text(visit: Visit, action: Action) -> None:
    text = action.fields["save"]
    if friends.holds_card(text) and "{" not in text:  # a save may quote a card
        friends.meet_from(visit, text, field="save", form="import")
    else:
        visit.send(m.Import(text), form="import")


def _copy(visit: Visit, _action: Action) -> None:
    visit.commands.append(Copy(as_code(save.write(visit.session.home))))


def _postcard(visit: Visit, action: Action) -> None:
    from pypet.ui.views import postcards  # Not needed to boot.
    from pypet.ui.views.diary import pages_of

    ui, session, pet = visit.ui, visit.session, visit.session.home.pet
    assert pet is not None
    author = pet if ui.diary_of is None else session.home.lineage[ui.diary_of]
    page = next((page for page in pages_of(ui, session) if page.date == action.arg), None)
    card = postcards.of_page(session, author, page) if page else postcards.of_moment(session, pet)
    visit.commands.append(card)


def _tweak(visit: Visit, action: Action) -> None:
    values: dict[str, object] = {name: text for name, text in action.fields.items() if text.strip()}
    for name in values:
        with suppress(ValueError):  # the app names what is not a number
            values[name] = float(action.fields[name])
    needs = {need.name: values.pop(need.name) for need in fields(Needs) if need.name in values}
    if visit.send(m.Tweak(values | {"needs": needs}), form="tweak"):
        visit.commands += [SetField(name, "") for name in action.fields]


def _check_device(visit: Visit, _action: Action) -> None:
    if not visit.ui.device.checking:
        visit.ui.device.checking = True
        visit.commands.append(Ask("check device"))


def _asking(what: Request) -> Callable[[Visit, Action], None]:
    return lambda visit, _action: visit.commands.append(Ask(what))


HANDLERS: dict[str, Callable[[Visit, Action], None]] = {
    "get_egg": _get_egg,
    "hatch": _hatch,
    "say": _say,
    "offer": _offer,
    "talk_game": _talk_game,
    "try_teaching": _try_teaching,
    "send_off": _send_off,
    "rename": _rename,
    "rename_pet": _rename_pet,
    "switch": _switch,
    "import_file": _import_file,
    "import_text": _import_text,
    "copy": _copy,
    "postcard": _postcard,
    "tweak": _tweak,
    "check_device": _check_device,
    "copy_report": _asking("copy report"),
    "install": _asking("install"),
    "persist": _asking("persist"),
    **shared.HANDLERS,
    **navigation.HANDLERS,
    **memories.HANDLERS,
    **room.HANDLERS,
    **outings.HANDLERS,
    **friends.HANDLERS,
}

ACTIONS = frozenset({*_PLAIN, *HANDLERS})
