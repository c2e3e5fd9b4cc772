"""How people write days and times, as patterns over lower-case text."""

from collections.abc import Iterable


def _any(forms: Iterable[str]) -> str:
    return f"(?:{'|'.join(sorted(forms, key=len, reverse=True))})"


def _spaced(pattern: str) -> str:
    """Whole words, with any white space between them."""
    return r"(?<![\w/])" + pattern.replace(" ?", r"\s*").replace(" ", r"\s+") + r"(?![\w/])"


TYPOGRAPHY = {"’": "'", "‘": "'", "\u2011": "-", "／": "/"} | {
    chr(0xFF10 + digit): str(digit) for digit in range(10)
}

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
MONTHS = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip
WEEKDAY_SPELLINGS = (
    "m[ou]nday|mon",
    "t(?:ue|eu|u|use|ues)s?day|tues?",
    "we(?:dnes|dns|dens|nds|ndes|ns|nes)day|weds?",
    "th(?:ur|ru|ir|er)sday|thur?s?(?<!thus)",
    "fr[iy]day|firday|fri",
    "sat[uei]?rday|sat",
    "sunday|sun",
)
NEAR_DAYS = {
    r"(?:the\s+)?day\s+before\s+yesterday": -2,
    "yest[eu]r?day|yday": -1,
    "(?:to|2)day|tdy": 0,
    "t[ou]m+[oa]r+ow?|tmrw?|tmw|tomoz|tomo|2mor+ow?|2moz|2mrw": 1,
    r"(?:the\s+)?day\s+after\s+(?:tom+or+ow?|tmrw?)": 2,
    r"a\s+week\s+(?:from\s+)?today": 7,
    r"a\s+week\s+(?:from\s+)?tom+or+ow": 8,
}
FEASTS = {
    r"(?:christmas|xmas)\s+eve": (12, 24),
    r"(?:christmas|xmas)\s+day": (12, 25),
    r"boxing\s+day": (12, 26),
    r"new\s+year'?s\s+eve": (12, 31),
    r"new\s+year'?s\s+day": (1, 1),
    r"valentine'?s\s+day": (2, 14),
}
PARTS = {name: name for name in ("morning", "afternoon", "evening", "night")} | {
    "nite": "night", "arvo": "afternoon", "eve": "evening",
}  # fmt: skip
PERIODS = {"weekend": "weekend", "wknd": "weekend", "week": "week", "wk": "week", "month": "month"}
STEPS = {"last": -1, "this": 0, "next": 1}
YEAR_STEPS = {f"{word} year": step for word, step in STEPS.items()}
UNIT_DAYS = {"day": 1, "sleep": 1, "night": 1, "week": 7, "wk": 7, "fortnight": 14}
FRACTIONS = {"half past": 30, "half": 30, "quarter past": 15, "quarter to": -15}

_COUNTS = """one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen twenty"""
_PLACES = """first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth
    thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"""
NUMBERS = {word: at for at, word in enumerate(_COUNTS.split(), 1)}
_HOUR_WORD = _any(list(NUMBERS)[:12])
NUMBERS |= {"a": 1, "thirty": 30, "a couple of": 2, "a couple": 2}
ORDINALS = {word: at for at, word in enumerate(_PLACES.split(), 1)}
ORDINALS |= {f"twenty {word}": 20 + at for word, at in ORDINALS.items() if at < 10}
ORDINALS |= {"thirtieth": 30, "thirty first": 31}

MONTH = _any([*(name.lower() for name in MONTHS), *(name[:3].lower() for name in MONTHS), "sept"])
_WEEKDAY = _any(WEEKDAY_SPELLINGS)
_PART = f"(?: (?:in the |at )?(?P<part>{_any(PARTS)}))?"
_ORDINAL = rf"(?:\d\d?(?:st|nd|rd|th)|{_any(ORDINALS)})".replace(" ", r"[-\s]")
_YEAR = r"(?:,? (?P<year>(?:19|20)\d\d|(?:last|this|next)\syear))?"
_LEAD = f"(?:on )?(?:(?P<weekday>{_WEEKDAY}),? )?"
_COUNT = rf"(?P<count>\d{{1,3}}|{_any(NUMBERS)})".replace(" ", r"\s")
_UNIT = f"(?:more )?(?P<unit>{_any([*UNIT_DAYS, 'month'])})s?"
# What may follow a date. Any other word makes "the 2nd" an adjective, and "3/4" a fraction.
_THEN = (
    r"(?=\s*(?:$|[^\w\s%'-]|-\s)|\s+(?:at|i|i'?m|i'?ll|i'?ve|we|he|she|they|it|it'?s|is|was|will"
    r"|and|but|so|or|for|to|in|with|my|the|there|because|when|then|if|from|after|before|lol|btw"
    r"|though|too|now|already|apparently|wish|ugh|yay|omg|please|not|which|around|\d\S*)\b)"
)

NEAR_DAY = _spaced(f"(?P<day>{_any(NEAR_DAYS)}){_PART}")
PART_OF_TODAY = _spaced(
    f"(?P<which>this|to|2|last(?= ?ni))(?:(?<=this) |(?<=last) ?|(?=ni))(?P<part>{_any(PARTS)})"
)
ON_WEEKDAY = _spaced(
    "(?:on )?(?:(?P<week_first>last|this|next) week,? (?:on )?"
    "|(?P<later_first>a week (?:on|from) )"
    r"|(?P<which>this\scoming|this\spast|this|next|last|coming) )?"
    # "sat", "sun" and "wed" are words too, unless something marks them as days.
    r"(?:(?<=\bon\s)|(?<=this\s)|(?<=next\s)|(?<=last\s)|(?<=\btill\s)|(?<=until\s)"
    rf"|(?!(?:sat|sun|wed|weds|mon)\b(?! (?:{_any(PARTS)}|at \d|\d\d?(?::|\s?[ap]m)))))"
    rf"(?P<weekday>{_WEEKDAY})(?! (?:roast|school|league|cream|loungers?|beds?|nav|best)\b)"
    f"(?: (?P<week>last|this|next) week| (?P<later>week|after next))?{_PART}"
)
PERIOD = _spaced(
    f"(?P<which>last|this|next|(?:at|on|over) the(?= (?:weekend|wknd))) (?P<period>{_any(PERIODS)})"
)
COUNTED = (
    _spaced(f"in {_COUNT} ?{_UNIT}(?:'?s?'? (?P<way>time|from now))?"),
    _spaced(f"{_COUNT} ?{_UNIT} (?P<way>ago|back|from now|from today)"),
)
DAY_OF_MONTH = _spaced(
    f"{_LEAD}(?(weekday)(?:the )?|the )(?P<day>{_ORDINAL})"
    f"(?: (?:of )?(?P<month_step>last|this|next) month|{_THEN})"
)
WITH_MONTH = (
    _spaced(
        rf"{_LEAD}(?:the )?(?P<day>{_ORDINAL}|\d\d?) ?(?:of )?(?P<month>{MONTH})"
        rf"(?! (?:be|have|not|go|come|need|get|want|seem|well)\b){_YEAR}"
    ),
    _spaced(
        rf"{_LEAD}(?<!\bi\s)(?<!\bwe\s)(?<!\byou\s)(?P<month>{MONTH})\.? ?(?:the )?"
        rf"(?P<day>{_ORDINAL}|\d\d?)"
        r"(?! (?:miles|km|times|people|minutes|hours|guess|friends|more)\b)"
        f"{_YEAR}"
    ),
)
IN_FIGURES = (
    _spaced(rf"{_LEAD}(?P<one>\d\d?)(?P<by>[/.-])(?P<other>\d\d?)(?P=by)(?P<year>\d\d(?:\d\d)?)"),
    _spaced(rf"{_LEAD}(?!24/7)(?P<one>\d\d?)/(?P<other>\d\d?)(?P<year>){_THEN}"),
)
YEAR_FIRST = _spaced(r"(?:on )?(?P<year>(?:19|20)\d\d)[/-](?P<month>\d\d?)[/-](?P<day>\d\d?)")
FEAST = _spaced(f"(?:on )?(?P<feast>{_any(FEASTS)})")

TIME = (
    r"\b(?P<named>noon|midday|midnight)\b"
    rf"|(?:(?P<at>\bat\s+|@\s*)|\b)(?:(?P<fraction>{_any(FRACTIONS)})\s+)?"
    rf"(?<![\d.:£$])(?P<hour>\d\d?|{_HOUR_WORD})(?:(?:(?P<colon>:)|\.)?(?P<minute>[0-5]\d))?"
    r"(?:\s*(?P<half>[ap])\.?m\b|\s*o'?\s?clock\b"
    rf"|\b(?(colon)|(?(at)(?:ish)?{_THEN}|(?(fraction)|(?!)))))"
)

# After these, the words name a habit or a kind of day.
NOT_ONE_DAY_BEFORE = (
    r"\b(?:every|each|most|any|black|every\s+other|(?:every|each)\s+\w+day(?:,|\s+and|\s+or)"
    r"|the|my|our|an?)\s+$"
)
SCORE_BEFORE = r"\b(?:got|scored?|rated?|won|lost|solid|size|about|came|ate|it|like|easy|only)\s+$"
FEAT_BEFORE = r"\b(?:read|built|beat|wrote|done|learnt)\s+(?:it\s+)?$"
RANK_BEFORE = (
    r"\b(?:henry|george|edward|louis|charles|elizabeth|came|finished|liked?|loved?|prefer|read)\s+$"
)
TIMELESS = rf"(?<![a-z]){MONTH}(?![a-z])|\d[/.-]\d|{_any(FEASTS)}"
PREPOSITION_BEFORE = r"\b(?:by|until|till|til|since|from|for|before|after|of|to|about)\s+$"
CLAUSE_BREAK = r"[;!?]|[.,]\s|\b(?:but|and|so|because|then)\b"
FUTURE = (
    r"\b(?:will|won'?t|shall|gonna|going\s+to|due|can'?t\s+wait|looking\s+forward|\w+'ll"
    r"|(?:booked|moved|planned|scheduled|postponed|invited|changed|rescheduled|supposed|meant)"
    r"|(?:is|are|am|'s|'m|im|'re|get|getting|be|being|having\s+\w+\s+\w+)\s+(?:\w+\s+)?\w+ed"
    r"|(?:have|has|ve)\s+got|(?:said|says|told\s+me|found\s+out|heard|realised|remembered)\b"
    r".*\b(?:is|its|it's|are))\b"
)
PAST = (
    r"\b(?:was|were|wasn'?t|had|did|didn'?t|went|saw|met|got(?!\s+(?:an?|my|to)\b)|came|took|ate"
    r"|made|ran|won|lost|left|bought|broke|fell|found|gave|flew|swam|sang|slept|told|began|(?:i|we)\s+sat"
    r"|since|born|(?!\w*eed\b|wed\b|bed\b|red\b|excited|scared|worried|tired|stressed)\w\w+ed)\b"
)
STILL_SO = r"\b(?:is|its|it's|are)\b"
PRESENT = r"\b(?:is|are|am|have|has|it'?s|i'?m)\b"
