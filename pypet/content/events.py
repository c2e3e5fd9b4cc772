"""Every kind of event, and how each view of the history words it.

`<it>` is the event's subject, `<a>` the subject with its article and `<detail>` anything further.
A view leaves out the kinds that it has no wording for, so an event with none for the brain plays
without words.
"""

from typing import NamedTuple

from pypet.content.friends import ROMPS
from pypet.content.furniture import PIECES
from pypet.content.help_notes import HELP_NOTES
from pypet.content.items import GAMES

MESSAGE = "message"
"""The owner's words are its subject. Its detail is what they were taken as: one of those below."""
REMARK, NEWS, FILED, PRIVATE = "remark", "news", "filed", "private"

REPLY = "reply"
"""The pet's words are its subject. Its detail is the same with name slots, if they had any."""

USED = "used"
"""Its subject is a piece of furniture. In the chat it is a fidget, worded by the piece's use."""

MOVE = "move"
"""What a message is taken as when a talk game has judged it."""

GAME_LABEL, TAUGHT_LABEL = "game:", "taught:"

OFFERS = ("offer", "invite")

QUESTIONS = ("asked", "asked_after")

EVERYDAY = (*OFFERS, "patted", "cleaned", "played", "lights_off", "lights_on", "pooped", "chatty")
"""Like a gesture, each of these gets no words sooner than worn ones."""

HOMECOMING = ("came_home", "postcard", "no_postcard", "souvenir", "brought_piece", "pocket_money")
"""The end of an outing."""

MINOR, ORDINARY, MILESTONE = range(3)


class Wording(NamedTuple):
    brain: str = ""
    chat: str = ""
    log: str = ""
    speaker: str = "event"
    """Whose line it is in the chat: "event", "owner", "pet", "app" or "postcard"."""
    chip: tuple[str, str] | None = None
    """An icon and a few words, under the chat line that caused it."""
    deed: tuple[str, str] | None = None
    """An icon and a few words, in the record of care."""
    weight: int = ORDINARY
    """A crowded day log lets its lightest entries go first."""
    label: str = "*"
    """What its line in the prompt starts with."""


_BACK = Wording("", "{you} came back after <detail>", "{you} was away for a while", weight=MINOR)

NO_QUIZ = "{me} doesn't know enough about you for a quiz yet. Tell it a thing or two first."


def _move(brain: str, chip: tuple[str, str] | None = None) -> Wording:
    return Wording(brain, chip=chip, label=GAME_LABEL)


GUEST_EVENTS: dict[str, Wording] = {
    "guest_came": Wording("{guest} came to visit", "<it> came to visit"),
    "guest_dropped_by": Wording("{guest} came to visit", "<it> dropped by"),
    **{
        f"guest_{name}": Wording(f"{romp.done} with {{guest}}", f"{{me}} and <it> {romp.doing}")
        for name, romp in ROMPS.items()
    },
    "guest_left": Wording("{guest} went home", "<it> went home"),
}
NAME_A_FRIEND = {**GUEST_EVENTS, "takes_after": Wording(chat="{me} takes after <it>")}
"""The subject of these is a stranger's text, so only their wording for the chat has it."""

SLEPT_THROUGH = ("bought", "caller", "keepsake", *GUEST_EVENTS)
"""A sleeping pet has nothing to say of these."""

EVENTS: dict[str, Wording] = {
    # Talk.
    MESSAGE: Wording("<it>", "<it>", "{you} said: <it>", "owner"),
    REPLY: Wording(chat="<it>", speaker="pet"),
    "learned": Wording(log="learned about <it>", chip=("memory", "saved a memory: <it>")),
    "corrected": Wording(log="learned about <it>", chip=("memory", "corrected a memory: <it>")),
    "withdrew": Wording(chip=("memory", "took that as a joke: <it>")),
    "forgot": Wording(chip=("memory", "forgot it")),
    "nothing_to_forget": Wording(chip=("memory", "found no such memory, so deleted nothing")),
    "dated": Wording(chip=("diary", "on the calendar: <it>")),
    "which_day": Wording(),
    "renamed_owner": Wording(chip=("memory", "will call you <it>")),
    "recalled": Wording(chip=("memory", "searched its memories: <it>")),
    "recalled_today": Wording(chip=("diary", "thought back over today")),
    "recalled_yesterday": Wording(chip=("diary", "thought back over yesterday")),
    "recalled_visitors": Wording(chip=("diary", "thought back over its visitors")),
    "looked": Wording(chip=("eye", "looked around")),
    "looked_at_shelf": Wording(chip=("eye", "looked at its shelf")),
    "answered_late": Wording(chip=("chat", "answering what you said earlier")),
    "noted": Wording(log="note: <it>", chip=("diary", "made a note: <it>")),
    "gave": Wording(log="gave {you} <a>", chip=("<it>", "gave you <a>")),
    # Care.
    "offer": Wording("offered <a>; <detail>", "{you} offered {me} <a>"),
    "invite": Wording("asked to play <it>; <detail>", "{you} asked {me} to play <it>"),
    "accepted": Wording(chip=("<it>", "said yes")),
    "declined": Wording(log="said no to <a>", chip=("<it>", "said no")),
    "ate": Wording(log="ate <a>", deed=("<it>", "ate <a>")),
    "bathed": Wording(log="had a bath", deed=("bath", "had a bath")),
    "took_medicine": Wording(log="took medicine", deed=("medicine", "took medicine")),
    "patted": Wording("patted", "{you} patted {me}", "got pats", deed=("pat", "got a pat")),
    "cleaned": Wording(
        "poop cleaned up", "{you} cleaned up the poop", deed=("clean", "had the floor cleaned")
    ),
    "played": Wording(
        "played <it>; score <detail>",
        "{you} played <it> with {me} (score <detail>)",
        "played <it>",
        deed=("<it>", "played <it>"),
    ),
    "earned": Wording(chip=("coin", "earned <it>")),
    "lights_off": Wording("lights off", "{you} turned off the lights"),
    "lights_on": Wording("lights on", "{you} turned on the lights"),
    "dressed": Wording("dressed in <a>", "{me} put on <a>", "wore <a>"),
    "undressed": Wording("undressed", "{me} took off the <it>"),
    # The room. A caller's title is the subject, and its bare name the detail.
    "bought": Wording(
        "given <a> for the room", "{you} got the <it> for the room", "got the <it> for the room"
    ),
    "found_piece": Wording(log="found the <it>", chip=("<it>", "{me} found the <it> for the room")),
    USED: Wording("used the <it>", log="was busy with the <it>", speaker="pet", weight=MINOR),
    "caller": Wording("a visitor, <it>, came in", "<it> came in", "<it> came to call"),
    "caller_here": Wording(chip=("<detail>", "<it> is here")),
    "caller_missed": Wording(chip=("<detail>", "<it> called")),
    "keepsake": Wording(
        "<detail> left a keepsake: the <it>",
        "<detail> left a keepsake: the <it>",
        "got a keepsake: the <it>",
        weight=MILESTONE,
    ),
    "keepsake_left": Wording(chip=("<it>", "<detail> left a keepsake: the <it>")),
    # A life.
    "renamed": Wording(chat="<detail> is now called <it>", log="got a new name"),
    "hatched": Wording("hatched", "{me} hatched!", "hatched", weight=MILESTONE),
    "grew": Wording("grew into <a>", "{me} grew into <a>!", "grew into <a>", weight=MILESTONE),
    "leaving": Wording("leaving on a journey", "{me} is packing for a journey"),
    "left": Wording(log="set off on a journey", weight=MILESTONE),
    "died": Wording(log="went to sleep for the last time", weight=MILESTONE),
    # The body.
    "hungry": Wording(),
    "starving": Wording(log="was very hungry", weight=MINOR),
    "stinky": Wording(log="was stinky", weight=MINOR),
    "pooped": Wording("pooped", "{me} pooped", "pooped", weight=MINOR),
    "got_sick": Wording("got sick", "{me} got sick", "got sick"),
    "napped": Wording(log="napped", weight=MINOR),
    "went_to_bed": Wording(),
    "dreamed": Wording(log="dreamed of <it>", weight=MINOR),
    "woke": Wording("woke up rested", "{me} woke up"),
    "woken": Wording("woken up", "{me} woke up"),
    # The world.
    "came_back": _BACK._replace(brain="owner came back"),
    "came_back_find": _BACK._replace(brain="owner came back; found <a>"),
    "came_back_visitor": _BACK._replace(brain="owner came back; saw <a>"),
    "came_back_dream": _BACK._replace(brain="owner came back; dreamed of <it>"),
    "found": Wording(log="found <a>", chip=("gift", "{me} found <a>")),
    "sitter_left": Wording("the sitter left", "the sitter went home"),
    "visitor": Wording("<a> at the window", "<a> stopped by the window", "saw <a>"),
    "charging": Wording("charger plugged in", "the charger is plugged in"),
    "battery_low": Wording("battery low", "the battery is running low"),
    # Outings. The subject of the first three is the place's phrase. A homecoming's detail is its
    # story, with "; " before each part.
    "set_off": Wording("setting off for <it>", "{me} set off for <it> with a packed lunch"),
    "turned_back": Wording("called home from <it>", "{me} came straight home from <it>"),
    "came_home": Wording(
        "back from <it><detail>", "{me} is back from <it>", "went to <it>", weight=MILESTONE
    ),
    "postcard": Wording(chat="{me} <it>", log="<it>", speaker="postcard", weight=MILESTONE),
    "no_postcard": Wording(chip=("stamp", "no postcards left until tomorrow")),
    "souvenir": Wording(log="brought home <a>", chip=("<it>", "brought home <a>")),
    "brought_piece": Wording(
        log="brought home the <it>", chip=("<it>", "brought home the <it> for the room")
    ),
    "recalled_outing": Wording(chip=("stamp", "looked through its postcards")),
    "pocket_money": Wording(chip=("coin", "found <it>")),
    # Friends.
    "hosted": Wording(log="had <a> over"),
    **NAME_A_FRIEND,
    # Talk games.
    "game_asked": Wording(chat="{you} asked {me} to play <it>"),
    "game_clue": _move("<detail>; clue: <it>", ("eye", "clue: <it>")),
    "game_choice": _move("rather; <it>", ("rather", "<it>?")),
    "game_question": _move("quiz; <it>"),
    "game_missed": _move("wrong guess"),
    "game_solved": _move("right; it was <it>", ("star", "right: it was <it>")),
    "game_given_up": _move("gave up; it was <it>", ("eye", "it was <it>")),
    "game_chosen": _move("chose <it>; you pick <detail>"),
    "game_scored": _move("right; score <it><detail>", ("star", "score <it><detail>")),
    "game_mistaken": _move("wrong; <it>"),
    "game_over": Wording(chip=("star", "game over<it>")),
    "game_dropped": Wording(chat="the game is over<it>"),
    "no_quiz": Wording(chat=NO_QUIZ, speaker="app"),
    "played_talking": Wording(log="played <it>", deed=("chat", "played <it>")),
    "taught": Wording("<it>", label=TAUGHT_LABEL),
    # Touch.
    "hovered": Wording("hand near head"),
    "stroked": Wording("stroked", "{you} stroked {me}"),
    "poked": Wording("poked", "{you} poked {me}"),
    "carried": Wording("carried gently", "{you} carried {me} around"),
    "shaken": Wording("shaken fast", "{you} shook {me}"),
    "dropped": Wording("dropped", "{you} dropped {me}"),
    "called": Wording("called over", "{you} called {me} over"),
    # Being left to itself.
    "silence": Wording("long silence"),
    "idle": Wording("idle"),
    "alone": Wording("idle, alone"),
    "chatty": Wording("idle, chatty"),
    # What the pet brings up. The detail of one that is about a memory is that memory, as it reads.
    "musing": Wording("<detail>", label="muse:"),
    "asked": Wording("<it> = <detail>", label="ask:"),
    "wished_luck": Wording("<detail>", label="luck:"),
    "asked_after": Wording("<detail>", label="after:"),
    "party": Wording("<it>", label="party:"),
    "partied": Wording(
        log="had a party for <it>", chip=("gift", "a party for <it>"), weight=MILESTONE
    ),
    "dreamed_fondly": Wording(
        log="dreamed of <it>", chip=("moon", "dreamed of <it>"), weight=MINOR
    ),
    "drew": Wording(chip=("drawing", "it is a picture of <it>")),
    "gave_fondly": Wording(chip=("heart", "chose it while thinking of <it>")),
    # What the app says itself.
    **{concern: Wording(chat=note, speaker="app") for concern, note in HELP_NOTES.items()},
    "brain_stopped": Wording(chat="{me}'s brain stopped before it answered.", speaker="app"),
    "lost_thread": Wording(
        chat="{me}'s brain lost its thread. Please try that again.", speaker="app"
    ),
    "memory_full": Wording(
        chat="{me}'s memory is full, so that is not saved yet. Let another memory go on the "
        "memories page, and this one takes its place.",
        speaker="app",
    ),
    # What came in a save that held only its wording.
    "old_line": Wording(chat="<it>"),
    "old_notice": Wording(chat="<it>", speaker="app"),
    "old_chip": Wording(chip=("<detail>", "<it>")),
    "old_entry": Wording(log="<it>"),
}

# Each gesture, with the reflex that plays before the brain has a word to say.
GESTURE_CUES: dict[str, str] = {
    "hovered": "hover",
    "stroked": "stroke",
    "poked": "poke",
    "carried": "",
    "shaken": "shake",
    "dropped": "",
    "called": "come",
}

UNCOUNTED = (
    "medicine",
    "glasses",
    "sea glass",
    "stardust",
    "moon dust",
    "blocks",
    "hanging ivy",
    *GAMES,
    *(name for name, piece in PIECES.items() if piece.kind == "wallpaper"),
)
