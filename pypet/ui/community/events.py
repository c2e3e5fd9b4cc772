"""Turns the page's events into messages for the community pet, and changes to the page."""

from pypet.community import messages as m
from pypet.community import store
from pypet.community.errors import KeeperError
from pypet.community.keeper import orders
from pypet.community.mastodon.api import Response
from pypet.saves.errors import SaveError
from pypet.ui.commands import Focus, SetField
from pypet.ui.community import connecting
from pypet.ui.community.commands import Download, Keep, Reload
from pypet.ui.community.visit import PET, SET_ASIDE, CommunityVisit
from pypet.ui.input import shared
from pypet.ui.visit import Action, ShellEvent

_FORMS = {"import_file": "import", "import_text": "import", "start_over": "import"}
_FORMS |= {"bring_back": "import"}
_FORMS |= {"block": "block", "name": "name"}
_ROW_VERBS = ("approve", "reject", "block", "unblock", "unname", "undo")
_FILE_NAME = "pypet-community.json"
_FAULTS = {"QuotaExceededError": "this browser’s storage is full"}


def hear(visit: CommunityVisit, event: ShellEvent) -> None:
    """A refusal is shown beside the form that it is about, or else as a toast."""
    visit.now = event["now"]
    try:
        _hear(visit, event)
    except (KeeperError, SaveError) as refusal:
        action = event.get("action", "")
        if action in orders.VERBS and not (action in _FORMS and event.get("fields")):
            visit.toast(str(refusal))
        else:
            visit.ui.errors[_FORMS.get(action, "connect")] = str(refusal)


def _hear(visit: CommunityVisit, event: ShellEvent) -> None:
    match event["type"]:
        case "open":
            connecting.arrive(visit)
        case "tick" | "visibility":
            visit.tell(m.Tick())
        case "online" if event["online"]:
            visit.tell(m.Look())
        case "answered":
            response = Response(event["status"], event["headers"], event["body"])
            if event["id"] < 0:
                connecting.answered(visit, event["id"], response)
            else:
                visit.tell(m.Answered(event["id"], response))
        case "kept":
            fault = event["fault"] and _FAULTS.get(event["fault"], "this browser refuses to store")
            _kept(visit, event["purpose"], fault)
        case "do" if not visit.replacing:
            _act(visit, event["action"], Action.of(event))
        case _:
            shared.device_changed(visit, event)


def _act(visit: CommunityVisit, name: str, action: Action) -> None:
    visit.ui.errors.clear()
    if name == "cancel":
        shared.withdraw_question(visit)
        return
    visit.ui.confirming = ""
    if name in shared.HANDLERS:
        shared.HANDLERS[name](visit, action)
    elif not _order(visit, name, action) and not _move(visit, name, action):
        _do(visit, name, action)


def _kept(visit: CommunityVisit, purpose: str, fault: str) -> None:
    if purpose == "save":
        visit.tell(m.Saved(fault))
    elif purpose == "departure":
        connecting.depart(visit, fault)
    elif purpose == "replace" and fault:
        visit.replacing, visit.ui.errors["import"] = False, f"Nothing was changed: {fault}."
    elif purpose == "replace":
        visit.commands.append(Reload())


def _do(visit: CommunityVisit, name: str, action: Action) -> None:
    fields = action.fields
    match name:
        case "tab":
            visit.ui.tab = action.arg
        case "look":
            visit.tell(m.Look())
        case "connect" if fields.get("token") or fields.get("by") == "token":
            connecting.paste(visit, fields.get("server", ""), fields["token"])
        case "connect":
            connecting.begin(visit, fields.get("server", ""))
        case "disconnect":
            visit.tell(m.Disconnect())


def _order(visit: CommunityVisit, verb: str, action: Action) -> bool:
    state, subject = visit.session.state, action.fields.get(verb) or action.arg
    if verb == "switch" and state:
        verb = "off" if state.rules.allows(subject) else "on"
    if state is None or verb not in orders.VERBS:
        return False
    made = state.counts.get("change", 0)
    visit.tell(m.Order(verb, subject))
    if state.counts.get("change", 0) > made:
        visit.undoable = state.changes[-1].number
    if verb in _ROW_VERBS and not action.fields:
        visit.commands.append(Focus("#sheet"))  # the button has gone with its row
    if verb == "block":
        visit.commands.append(SetField("block", ""))
    return True


def _move(visit: CommunityVisit, name: str, action: Action) -> bool:
    match name:
        case "export":
            visit.commands.append(Download(_FILE_NAME, _present(visit)))
            visit.toast("Run the pet in only one place at a time.")
        case "import_file" if action.file_fault:
            raise KeeperError(action.file_fault)
        case "import_file":
            _replace(visit, store.write(store.read(action.file)))
        case "import_text":
            _replace(visit, store.write(store.read(action.fields["save"])))
        case "start_over":
            _replace(visit, "")
        case "bring_back" if action.arg in visit.set_aside:
            _replace(visit, visit.stored[action.arg], from_key=action.arg)
        case "export_set_aside" if action.arg in visit.set_aside:
            visit.commands.append(Download(_FILE_NAME, visit.stored[action.arg]))
        case _:
            return False
    return True


def _present(visit: CommunityVisit) -> str:
    state = visit.session.state
    return store.write(state) if state else visit.stored.get(PET, "")


def _replace(visit: CommunityVisit, text: str, from_key: str = "") -> None:
    """Offered only while disconnected, so no token is ever paired with another pet's server."""
    if visit.session.access or visit.session.saving:
        raise KeeperError("Disconnect the pet that is here first.")
    texts: dict[str, str | None] = {PET: text}
    if from_key:
        texts[from_key] = None
    if present := _present(visit):
        latest = max(visit.set_aside, default="").removeprefix(SET_ASIDE)
        texts[f"{SET_ASIDE} {int(latest or 0) + 1:06}"] = present
    visit.replacing = True
    visit.commands.append(Keep("replace", texts))
