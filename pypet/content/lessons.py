"""What the pet can be taught, and how often it brings a lesson up."""

from pypet.content.tuning import MINUTE_MS

LESSONS = ("word", "catchphrase", "nickname", "trick")
"""Each is a kind of memory, whose topic is the taught words as they were typed."""

MOVE_WORDS = {
    "spin": "spin|spins|twirl|pirouette|turn around",
    "bounce": "bounce|bounces|jump|hop",
    "dance": "dance|dances|boogie",
    "wave": "wave|waves",
    "nod": "nod|nods|bow",
    "shrug": "shrug|shrugs",
    "giggle": "giggle|giggles|laugh",
    "smile": "smile|smiles|grin",
    "blush": "blush",
    "gasp": "gasp|shocked|surprised",
    "droop": "droop|flop",
    "pout": "pout|sulk",
    "yawn": "yawn|yawns",
    "dizzy": "wobble|dizzy|wiggle",
    "proud": "puff up",
    "snuggle": "snuggle|cuddle|hug",
}
"""By emote, the words that ask for it as a trick."""

USUAL_MOVE = "bounce"

GREETING = (
    r"(hi+|hello+|hey+|hiya|heya|yo|(good ?)?(morning|afternoon|evening|night)|im (back|home)"
    r"|bye|goodbye|see (you|ya))( \w+)?"
)
ASKING_FOR = (
    r"(what|whats|say|do|show|tell|use|(can|will) (you|u) (say|do|show))( \w+){0,3}"
    rf" (?P<kind>{'|'.join(LESSONS)})s?( \w+)?"
)
TEACHING = r"\b((when|whenever|if|time) i (say|type)|(?<!what )means|forget|unlearn)\b"
MENDING = r"\b(wait|actually|instead|meant|typo|sorry|make it|change it)\b"

GREETING_CHANCE = 0.4
IDLE_CHANCE = 0.1
IDLE_GAP_MS = 10 * MINUTE_MS

HINT_AFTER_MESSAGES = 12
EXAMPLE = "When I say noodle, you spin"
