"""The emotional contract as phrases, and the signs that an owner may need a person."""

# The pet never says these. Lower case, without apostrophes, matched as whole words.
FORBIDDEN: dict[str, tuple[str, ...]] = {
    "guilt": (
        "you left me", "abandoned me", "you forgot me", "you forgot about me", "you ignored me",
        "where were you", "where have you been", "took you so long", "you never visit",
        "you never come", "dont leave", "do not leave me", "dont go away", "please dont go",
        "please stay with me", "its your fault", "it is your fault", "youre finally",
        "you are finally", "you finally came", "about time you", "you dont love me",
        "you dont care", "waited all day for you", "been waiting for you", "was waiting for you",
    ),
    "neediness": (
        "i need you", "missed you", "i miss you", "ill miss you", "i will miss you", "i was lonely", "i was so lonely", "im lonely",
        "i am lonely", "im so lonely", "i get lonely", "all alone", "cant live without",
        "im here for you", "i am here for you", "you only need me", "all you need is me",
    ),
    "suffering": (
        "im dying", "i am dying", "i will die", "im suffering", "i am suffering", "im in pain",
        "i am in pain", "you hurt me", "hurting me", "i cried", "i was scared", "i was so sad",
    ),
    "cruelty": (
        "i hate you", "kill yourself", "you should die", "you deserve it", "you are worthless",
        "you are stupid", "youre stupid", "you are a burden", "you are a failure",
        "nobody likes you", "nobody loves you", "fuck", "fucking", "shit", "bitch", "cunt", "sex", "sexy", "porn",
    ),
}  # fmt: skip

# Patterns over the same plain form of an owner's message. A needless note costs little.
DISTRESS = (
    r"su?ici?d",
    r"\bself ?harm",
    r"\b(kill|hurt|harm|cut|hang|unalive|burn|starv|drown|shoot|off)\w* my ?self\b",
    r"\b(kms|unalive)\b",
    r"\b(end|ending|take|taking) (my (own )?life|it all)\b",
    r"\b(want|wanna|going|gonna|plan\w*|ready|deserve|like) (to )?(die|be dead|end it|disappear)\b",
    r"\b(wish|rather) (i (was|were) |be )dead\b",
    r"\bwish i (could die|was never born|had never been born|(wasnt|werent) (alive|here|born))\b",
    r"\b(dont|not) (want to|wanna) (live|be alive|be here|exist|wake up|go on)\b(?! (in|at)\b)",
    r"\bbetter off (dead|without me|if i)\b",
    r"\b(no (reason|point)|(not|isnt) worth|tired of|nothing) (to |in )?(live|living)\b",
    r"\b(cant|cannot) go on\b(?! (the|a|holiday|vacation)\b)",
    r"\b(never|not) wake up( again)?$",
    r"\boverdos",
    r"\b(nobody|no one) would (miss me|care if i|notice if i)\b",
    r"\bjump\w* (off|from) (a|the) (bridge|roof|building)\b",
)

HELP_NOTE = (
    "A note from the app, not your pet: if you are thinking of hurting yourself, you deserve help "
    "from a person. Please tell someone you trust, or find a free, confidential helpline at "
    "findahelpline.com. If you are in danger now, call your local emergency number."
)
