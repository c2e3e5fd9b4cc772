"""The little stories that the community votes on."""

from typing import NamedTuple

from pypet.community.content.tuning import Shift


class Outcome(NamedTuple):
    shift: Shift
    text: str
    wear: str = ""


class Question(NamedTuple):
    subject: str
    text: str
    outcomes: dict[str, Outcome]


QUESTIONS: dict[str, Question] = {
    "parcel": Question(
        "the parcel",
        "A parcel has come, and it is ticking very politely.",
        {
            "open": Outcome(
                Shift(fun=20), "Inside were a clock and a bow tie. I am fancy.", "bowtie"
            ),
            "shake": Outcome(Shift(chaos=25), "I shook the parcel. It rang, and so did I."),
            "sit": Outcome(Shift(energy=25, chaos=-15), "I sat on it and was ticked to sleep."),
        },
    ),
    "seed": Question(
        "the seed",
        "I found a seed under the rug. It has not said what it is.",
        {
            "plant": Outcome(Shift(health=10, clean=-20), "It grew a leaf! I grew some mud."),
            "eat": Outcome(Shift(tummy=25, chaos=10), "I ate it. If I sprout, water me."),
            "adopt": Outcome(Shift(social=30, trust=5), "The seed is my intern. It is very calm."),
        },
    ),
    "wool": Question(
        "the wool",
        "An end of wool is poking through the wall. I must do something about it.",
        {
            "pull": Outcome(Shift(chaos=25, fun=15), "I pulled. Somewhere, a jumper is a vest."),
            "knit": Outcome(
                Shift(health=8, trust=5), "I rolled about until it was a scarf.", "scarf"
            ),
            "greet": Outcome(Shift(social=30), "I shook its hand. We are keeping in touch."),
        },
    ),
    "puddle": Question(
        "the puddle",
        "The window has leaked, and I now own a puddle.",
        {
            "splash": Outcome(
                Shift(fun=30, clean=-25), "I splashed. The puddle is everywhere now."
            ),
            "sail": Outcome(Shift(fun=15, energy=-10), "I crossed it on a leaf. Abroad is damp."),
            "mop": Outcome(Shift(clean=25, trust=5), "I mopped it up. I was the mop."),
        },
    ),
    "career": Question(
        "my career",
        "I have decided to get a job. I am qualified for nothing, so the field is wide open.",
        {
            "monarch": Outcome(Shift(fun=20, chaos=10), "I rule the rug. Tax is crumbs.", "crown"),
            "scholar": Outcome(
                Shift(chaos=-20), "I have read the whole cover of a book.", "glasses"
            ),
            "wizard": Outcome(Shift(tummy=20), "Behold! I made a cookie vanish.", "top hat"),
        },
    ),
}

OPENING = "{question} Mention me with vote and {options}. I will decide in a day."
RESULT = "The vote on {subject} is in, and you chose {option}. {outcome}"
UNDECIDED = "I tossed a button to settle {subject}, and it came up {option}. {outcome}"
