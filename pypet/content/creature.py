"""What a pet can be: its stages, forms, colours, traits and moods."""

STAGE_HOURS: dict[str, int] = {"baby": 0, "kid": 12, "teen": 48, "adult": 120, "elder": 384}

FORMS: dict[str, str] = {
    "thistle": "Spiky and self-reliant. It got by on its own.",
    "bun": "Round, cosy and never late for a meal.",
    "glimmer": "Star-crested. It shines because it was looked after.",
    "dart": "All ears and legs. It would like one more game.",
}

COLOURS = ("mint", "peach", "sky", "lilac", "butter", "rose")

TRAITS = ("shy", "bold", "greedy", "curious", "dreamy", "tidy", "silly", "dramatic")

MOODS = ("asleep", "sick", "sleepy", "hungry", "tired", "glum", "calm", "happy", "ecstatic")

SUGGESTED_NAMES = (
    "Mochi", "Biscuit", "Nori", "Fig", "Tofu", "Sprout", "Waffle", "Juniper",
    "Noodle", "Kiwi", "Bean", "Miso", "Olive", "Pickle", "Sesame", "Maple",
)  # fmt: skip

# How a pet is remembered, by its first trait.
EPITAPHS: dict[str, str] = {
    "shy": "Said little, and meant all of it.",
    "bold": "Never met a rug too wide to cross.",
    "greedy": "Left no crumb behind.",
    "curious": "Had just one more question.",
    "dreamy": "Knew every cloud by name.",
    "tidy": "Left the room nicer than it found it.",
    "silly": "Fell over on purpose, mostly.",
    "dramatic": "Took a very long bow.",
}
