"""What people can say to the pet."""

ALIASES: dict[str, tuple[str, ...]] = {
    "status": ("status", "stats", "mood", "how are you", "how are things"),
    "feed": ("feed", "food", "snack", "snacks", "eat", "treat", "breakfast", "lunch", "dinner"),
    "play": ("play", "playtime", "game", "fetch"),
    "pet": ("pet", "pets", "pat", "pats", "cuddle", "cuddles", "hug", "hugs", "stroke", "boop"),
    "clean": ("clean", "wash", "bath", "bathe", "bathtime", "scrub", "sweep"),
    "sleep": ("sleep", "nap", "bed", "bedtime", "goodnight", "good night"),
    "wake": ("wake", "wakeup", "wakey", "get up", "rise and shine"),
    "medicine": ("medicine", "meds", "heal", "cure"),
    "help": ("help", "commands"),
    "nickname": ("nickname", "call me", "name me"),
    "teach": ("teach",),
    "vote": ("vote",),
}

# Just as often small talk ("how are you? help me feed it"), so another command beside one wins.
ORDINARY = frozenset(
    (
        *("help", "mood", "treat", "game", "bed", "breakfast", "lunch", "dinner"),
        *("how are you", "how are things", "goodnight", "good night"),
    )
)
# "pet" is a noun, and the last resort, unless it comes first or one of these follows it.
PETTED = frozenset(("you", "it", "him", "her", "them", "the", "your"))
NEGATIONS = frozenset(("dont", "not", "never", "no", "stop"))
CLEARING = frozenset(("clear", "reset", "remove"))

FEATURE_OF = {"nickname": "nicknames", "teach": "teaching", "vote": "votes"}
