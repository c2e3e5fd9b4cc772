"""The app's few suggestions, shown in the chat one at a time until they are answered."""

from pypet.app.preferences import backup_is_due
from pypet.app.session import Session
from pypet.app.teaching import hint_is_due
from pypet.sim.history.chat import chat_lines
from pypet.ui.state import Ui
from pypet.ui.widgets.parts import button, row
from pypet.ui.widgets.pictures import icon
from pypet.ui.widgets.tree import Node, el

IOS_INSTALL = "tap Share, then Add to Home Screen"

# A suggestion would crowd out the pet's first words.
_QUIET_FIRST_LINES = 6


def place_suggestion(ui: Ui, session: Session) -> None:
    """It goes above the pet's latest words and scrolls away with them, so it never hides one."""
    if ui.suggest_above is None and suggestion(ui, session):
        chat = chat_lines(session.home, ui.chat_lines)
        spoken = (line.id for line in reversed(chat) if line.speaker == "pet" and line.text)
        ui.suggest_above = next(spoken, None)


def suggestion(ui: Ui, session: Session) -> Node | None:
    home, device, settings = session.home, ui.device, session.home.settings
    if home.living is None or not session.brains.awake or _is_new(session):
        return None
    name = home.living.name
    if not (settings.install_asked or device.standalone):
        if device.can_install:
            words = f"Install PyPet, and {name} gets its own icon and a safer home."
            return _card("install", "house", words, button("install", "install"))
        if device.ios:
            words = (
                f"To keep {name} on your Home Screen, copy it, then {IOS_INSTALL}. "
                "The app starts empty: paste your pet under “I already have a pet”."
            )
            return _card("install", "house", words, button("copy my pet", "copy"))
    askable = device.alerts_permission in ("default", "granted")
    if device.standalone and askable and not settings.alerts_asked:
        words = f"Would you like an alert when {name} needs you? {alerts_reach(ui)}"
        return _card("alerts", "bell", words, button("turn on alerts", "switch", "alerts"))
    if backup_is_due(home):
        words = f"{name} lives only in this browser. A backup file keeps it safe."
        return _card("backup", "gift", words, button("save a backup", "export"))
    if hint_is_due(home):
        words = f"{name} can be taught: a new word, a catchphrase, a nickname or a trick."
        return _card("teaching", "star", words, button("try a trick", "try_teaching"))
    return None


def _is_new(session: Session) -> bool:
    return len(chat_lines(session.home, _QUIET_FIRST_LINES)) < _QUIET_FIRST_LINES


def alerts_reach(ui: Ui) -> str:
    """When alerts can arrive in this browser. There is no server to push them."""
    device = ui.device
    if device.alerts_permission == "unsupported":
        if device.ios and not device.standalone:
            return "On iPhone and iPad, only the installed app can show alerts."
        return "This browser cannot show alerts."
    if device.alerts_permission == "denied":
        return "This browser blocks alerts from PyPet. Its site settings can allow them."
    if device.ios:
        return "iPhone and iPad pause the app soon after you leave it, so few will arrive."
    if device.periodic_sync and device.standalone:
        return "They come while PyPet is in the background. Once it is closed, twice a day at most."
    return "They come only while PyPet stays open in the background."


def _card(name: str, picture: str, words: str, yes: Node) -> Node:
    answers = row(yes, button("no thanks", "dismiss", name, look="link"))
    return el("div.suggestion", icon(picture), el("p", words), answers, key=name)
