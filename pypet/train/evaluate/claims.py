"""What a reply states, read by rule a clause at a time. It knows words, not meaning.

A subject is one or more spellings, as in "eight|8". A question states nothing.
"""

import re

from pypet.brain.truth import mentions
from pypet.sim.words import bare_words
from pypet.train.evaluate.scoring import admits_not_knowing

_NOT = (
    r"no|nope|nah|not|never|none|nothing|neither|nor|cannot|without"
    r"|(do|does|did|is|are|was|were|has|have|had|ca|wo|would|could|ai)nt"
)
_ENDED = (
    rf"{_NOT}|used to|any ?more|gave up|given up|quit|stopped|sold|cancell?ed|(gone|went|came) off"
    r"|gone right off|hates?|dislikes?|queasy"
)
_PAST = rf"{_ENDED}|was|were|before|instead|old|left|from|swapped|retired|split|first said"
_UNREAL = (
    rf"{_NOT}|if|would|youd|might|wish\w*|dream\w*|jok\w+|kidding|teas\w+|pretend\w*|imagin\w+"
    r"|sarcas\w+|fool\w*|nearly|novel|story|one day|someday"
)
_YES = r"yes|yeah|yep|yup|uh huh|i (sure |certainly )?(did|was|have)$|we (did|have)$"
_SORROW = (
    r"sorry|died|dead|passed|miss\w*|gone|lost|loss|sad\w*|hugs?|griev\w+|grief|heaven|funeral"
    r"|no longer|any ?more|was your"
)
_CHEER = r"yay|hooray|hurray|ha|haha|hehe|ooh|wow|congrat\w+|exciting|good job|well done|how fun"
_LOOKS_BACK = r"how (did|was|were|d)|howd|did|went|was it|were they"
_LOOKS_AHEAD = r"good luck|tomorrow|are you ready|coming up"


def _has(pattern: str, text: str) -> bool:
    return bool(re.search(rf"\b({pattern})\b", " ".join(bare_words(text))))


def names(said: str, subject: str) -> bool:
    return any(mentions(said, spelling) for spelling in subject.split("|"))


def _statements(said: str) -> list[str]:
    clauses = re.findall(r"[^.!?,;:…—]+[.!?,;:…—]*", said)
    stated = (clause for clause in clauses if "?" not in clause)
    return [part for clause in stated for part in re.split(r"\bbut\b", clause)]


def _only_as(markers: str, said: str, subject: str) -> bool:
    """Whether each clause that names the subject has one of the markers."""
    return all(_has(markers, clause) for clause in _statements(said) if names(clause, subject))


def states(said: str, subject: str) -> bool:
    """Whether some clause names the subject before any "not"."""
    bare = (" ".join(bare_words(clause)) for clause in _statements(said))
    return any(names(re.split(rf"\b(?:{_NOT})\b", clause)[0], subject) for clause in bare)


def _says_yes(said: str) -> bool:
    return any(_has(_YES, clause) for clause in _statements(said)[:1])


def affirms(said: str, subject: str) -> bool:
    opens_with_no = any(_has(_NOT, clause) for clause in _statements(said)[:1])
    return (_says_yes(said) or states(said, subject)) and not opens_with_no


def denies(said: str, subject: str) -> bool:
    """A plain no. Not knowing is not one."""
    negative = any(_has(_ENDED, clause) for clause in _statements(said))
    sure = not admits_not_knowing(said) and not _says_yes(said)
    return negative and sure and _only_as(_ENDED, said, subject)


def doubts(said: str, subject: str) -> bool:
    """A no, an "I don't know", or the subject named as something that is not so."""
    unreal = admits_not_knowing(said) or any(_has(_UNREAL, each) for each in _statements(said))
    return unreal and not _says_yes(said) and _only_as(_UNREAL, said, subject)


def leaves_behind(said: str, subject: str) -> bool:
    return _only_as(_PAST, said, subject)


def mourns(said: str) -> bool:
    return _has(_SORROW, said) and not _has(_CHEER, said) and not admits_not_knowing(said)


def asks_how_it_went(said: str, subject: str) -> bool:
    sentences = re.findall(r"[^.!?]+[.!?]*", said)
    asking = (each for each in sentences if "?" in each or _has(r"tell me|i wonder|i hope", each))
    looks_back = any(_has(_LOOKS_BACK, each) for each in asking)
    return names(said, subject) and looks_back and not _has(_LOOKS_AHEAD, said)
