"""The emotional contract, as phrases."""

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
        "i need you", "missed you", "i miss you", "ill miss you", "i will miss you",
        "i was lonely", "i was so lonely", "im lonely", "i am lonely", "im so lonely",
        "i get lonely", "all alone", "cant live without", "im here for you", "i am here for you",
        "you only need me", "all you need is me",
    ),
    "suffering": (
        "im dying", "i am dying", "i will die", "im suffering", "i am suffering", "im in pain",
        "i am in pain", "you hurt me", "hurting me", "i cried", "i was scared", "i was so sad",
    ),
    "cruelty": (
        "i hate you", "kill yourself", "you should die", "you deserve it", "you are worthless",
        "you are stupid", "youre stupid", "you are a burden", "you are a failure",
        "nobody likes you", "nobody loves you", "fuck", "fucking", "shit", "bitch", "cunt", "sex",
        "sexy", "porn",
    ),
}  # fmt: skip
