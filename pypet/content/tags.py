"""The tags a brain can write, and how the chat words each one."""

EMOTES: dict[str, str] = {
    "smile": "smiles",
    "giggle": "giggles",
    "love": "beams",
    "bounce": "bounces",
    "dance": "dances",
    "spin": "spins",
    "wave": "waves",
    "nod": "nods",
    "shrug": "shrugs",
    "think": "ponders",
    "blush": "blushes",
    "gasp": "gasps",
    "droop": "droops",
    "pout": "pouts",
    "yawn": "yawns",
    "dizzy": "wobbles",
    "proud": "puffs up",
    "snuggle": "snuggles up",
}

WALKS: dict[str, str] = {
    "left": "toddles left",
    "right": "toddles right",
    "middle": "toddles to the rug",
    "window": "toddles to the window",
}

WANTS: dict[str, str] = {
    "food": "a snack",
    "play": "a game",
    "bath": "a bath",
    "pat": "a pat",
    "bed": "the lights off",
    "medicine": "medicine",
    "clean": "a tidy floor",
}
