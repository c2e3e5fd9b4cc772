"""What can happen to a pet, as its brain reads it and as the chat shows it.

`<it>` is the event's subject, `<a>` the subject with its article and `<detail>` anything further.
An event with no chat wording is told to the brain alone.
"""

from typing import NamedTuple


class Wording(NamedTuple):
    brain: str
    chat: str = ""


EVENTS: dict[str, Wording] = {
    "offer": Wording("offered <a>; <detail>", "{you} offered {me} <a>"),
    "invite": Wording("asked to play <it>; <detail>", "{you} asked {me} to play <it>"),
    "patted": Wording("patted", "{you} patted {me}"),
    "cleaned": Wording("poop cleaned up", "{you} cleaned up the poop"),
    "lights_off": Wording("lights off", "{you} turned off the lights"),
    "lights_on": Wording("lights on", "{you} turned on the lights"),
    "played": Wording(
        "played <it>; score <detail>", "{you} played <it> with {me} (score <detail>)"
    ),
    "dressed": Wording("dressed in <a>", "{me} put on <a>"),
    "undressed": Wording("undressed", "{me} took off the <it>"),
    "hatched": Wording("hatched", "{me} hatched!"),
    "grew": Wording("grew into <a>", "{me} grew into <a>!"),
    "pooped": Wording("pooped", "{me} pooped"),
    "got_sick": Wording("got sick", "{me} got sick"),
    "woke": Wording("woke up rested", "{me} woke up"),
    "woken": Wording("woken up", "{me} woke up"),
    "leaving": Wording("leaving on a journey", "{me} is packing for a journey"),
    "came_back": Wording("owner came back", "{you} came back after <detail>"),
    "came_back_find": Wording("owner came back; found <a>", "{you} came back after <detail>"),
    "came_back_visitor": Wording("owner came back; saw <a>", "{you} came back after <detail>"),
    "came_back_dream": Wording(
        "owner came back; dreamed of <it>", "{you} came back after <detail>"
    ),
    "sitter_left": Wording("the sitter left", "the sitter went home"),
    "visitor": Wording("<a> at the window", "<a> stopped by the window"),
    "charging": Wording("charger plugged in", "the charger is plugged in"),
    "battery_low": Wording("battery low", "the battery is running low"),
    "hovered": Wording("hand near head"),
    "stroked": Wording("stroked", "{you} stroked {me}"),
    "poked": Wording("poked", "{you} poked {me}"),
    "carried": Wording("carried gently", "{you} carried {me} around"),
    "shaken": Wording("shaken fast", "{you} shook {me}"),
    "dropped": Wording("dropped", "{you} dropped {me}"),
    "called": Wording("called over", "{you} called {me} over"),
    "silence": Wording("long silence"),
    "idle": Wording("idle"),
    "alone": Wording("idle, alone"),
    "chatty": Wording("idle, chatty"),
    "musing": Wording("thinking about <detail>"),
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

UNCOUNTED = ("medicine", "glasses")
