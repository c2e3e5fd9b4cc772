"""Wording that leaves no doubt what a line means. Patterns read lower case with no apostrophes."""

ONLY_ASKS = (
    r"\W*((what|who|where|when|which|why|how( old| many)?)( \w+)?? (is|are|was|were|do|did|am)"
    r" (i|my|we|our)\b|(what|who|where|when)s my\b|(am|do) i\b|is my\b)[^.!?,]*\W*$"
)

ASKS_TO_FORGET = (
    r"^\W*((please|pls|plz|actually|oh|ok|okay|no|wait|just|(can|could) (you|u))\W+)*"
    r"((forget|erase|delete) (that\W*(please|pls)?\W*$|(that )?i (said|told)\b|what i (just )?"
    r"(said|told)\b|(all |everything )?about (?!it\b|that\b))"
    r"|(never|dont ever) (mention|bring up|talk about) )"
)
NOT_FORGETTING = (
    r"\b(dont|not|never|wont|always|often|keep|i|(did|do) (you|u)) (you |ever )?forget"
    r"|\b(i|ive|we|he|she|they|have (you|u)) (\w+ )?forgot|^(you|u) forgot"
)

ONLY_JOKING = (
    r"\W*((lol|haha\w*|no|nah|i was|im|just|only)\W+)*(jk|joking|kidding|in my dreams|as if)"
    r"(\W+lol)?\W*$"
)
OPENS_IN_JEST = (
    r"\W*((lol|haha\w*|no|nah|ok|i was|im|i|just|only)\W+)*(jk|joking|kidding|april fools?"
    r"|(tricked|fooled) (you|u)|gotcha|made (that|it) up|pulling your leg)\b"
)
ENDS_IN_JEST = (
    r"([,.!(]|\b(haha\w*|lol) )\W*((lol|haha\w*|im|just|only|thats|that was)\W+)*"
    r"(jk|joking|kidding|sarcas\w+)(\W+lol)?\W*$|\b(haha\w*|lol)\W+not rea?ll?y\W*$| (/s|jk)\W*$"
)
NOT_JOKING = (
    r"\b(tell|know|got|another|hear|want)\b.{0,20}\bjokes?\b|\b(good|funny|best|your) jokes?\b"
    r"|\b(not|wasnt|isnt|you|u|youre|ur) (a |even |be )?(jok|kidding)|\bno (joke|kidding)\b"
)

DIED = (
    r"\b(died|dide|dyed(?! (it|my|his|her|the)\b)|passed (away|on\W*$|on,)|is dead|found \w+ dead"
    r"|(was|been|got|have \w+) put (down|to sleep)|didnt (survive|make it\W*$)"
    r"|couldnt save (him|her)|(went|gone) to hea?ven|rainbow bridge|never woke up"
    r"|no longer with us|s funeral was|lost (his|her|their) (fight|battle))(?!\w)"
)
WE_LOST = r"\bwe(?:ve)? (?:have |just )*lost (?:my |our )?(\w+)"
NOT_DEAD = (
    r"\b(nearly|almost|might|may|could|going to|gonna|will|not|isnt|didnt|hasnt|doesnt|wont)"
    r" (have )?(die|died|dead)\b|\b(is|hes|shes|are) dying\b|\bdied (of )?laugh"
    r"|\bif (\w+ ){1,3}die|\bdream\w* (\w+ ){1,4}died"
)
ONLY_TROUBLE = (
    r"\b(is|are|hes|shes) (very |really |so |still )?(ill|sick|poorly|unwell|missing"
    r"|in (the )?hospital|at the vets?)\W*$|\b(went missing|ran away|moved away)\W*$"
)

MEANT = r"\W*(\w+\W+){0,2}i mea?nt\b(?! (to|it|that|what)\b)"
NO_LONGER = r"\b(any ?more|no longer|gone off)\b"
SUPPOSES = (
    r"^\W*(i wish|what if|if (i|we) (had|was|were|could|ever|won)|(lets )?pretend|imagine)\b"
    r"|\b(i (\w+ )?dream(t|ed) (?!of\b)|in my (dreams?|story|novel|comic)\b|in another life"
    r"|had an? (\w+ ){0,2}(dream|nightmare) (that|where|about)\b)"
)
ON_TOP = (
    r"\b(too|as ?well|besides)(\W+(tbh|lol|actually|now))?\W*$|\bon top\b(?! of (?!that))"
    r"|^\W*((i|we) also|(oh )?(and|plus))\b|\b(my other|the other (one )?is)\b"
)
"""It adds to something, and so replaces nothing."""
REPLACES = r"\b(no|not|\w+nt|now|instead|mea?nt|moved|quit|left|changed|switched)\b"
BARE_ADDITION = (
    r"(?!.*\b(i|im|me|my|we|you|u|it|its|that|thats|s?hes?|they|then|now|so)\b)(\S+ ){1,7}\S+"
)

NAMES_SELF = r"\b(my name|call(s|ed)? me|(im|i am) called)\b"
NOT_NAMING = (
    r"\b((dont|do not|never|stop) call(ing)? me|(is|am|im|names) not|isnt|name (means|was|starts)"
    r"|(his|her|their|its) names?|(is|are|hes|shes|its) (called|named))\W+(\w+ )?{name}"
    r"|\bmy \w+s na\w+ is {name}"
    r"|\b(is|im|am) {name} (at|in|on|with|for|of|a?round|about|when|today|tonight|right now)\b"
)
"""With the name in its place, wording that does not give it to the owner."""
ORIGINS = (
    r"(engl|scott|ir|brit|corn|pol|span|swed|dan|finn|turk|jew|kurd)ish|welsh|french|dutch|greek"
    r"|swiss|thai|czech|german|\w{4,}ese|(americ|mexic|afric|kore|europe|morocc|jamaic|keny)an"
    r"|(canad|austral|ital|ind|russ|brazil|niger|ukrain|norweg|as|belg|austr|egypt|hungar|roman)ian"
    r"|pakistani|muslim|hindu|catholic|team .*"
)
"""What follows "I'm" with a capital, and is still no name."""
STATES = (
    r"(so|not|very|really|just|a|an|at|in|on|off|up) .*|\w{3,}ing|\w{3,}(?<!m)(?<![fd]r)(?<!jar)ed"
    r"|ba[ck]+|home|here|done|fine|good|great|ok|okay|alright|well|ill|sick|sad|happy|angry|cross"
    r"|hungry|thirsty|sleepy|lonely|busy|ready|sorry|late|early|cold|hot|full|free|lost|stuck|broke"
    r"|drunk|awake|upset|nervous|anxious|pregnant|single|vegan|vegetarian"
)
"""What follows "I'm" without being a name."""

OCCASIONS = (
    r"\b(exam|test|interview|audition|operation|surgery|bypass|biopsy|scan|funeral|wedding"
    r"|appointment|dentist|presentation|recital|concert|tournament|marathon|graduation|sleepover"
    r"|deadline|flight)s?\b"
)
CALLED_OFF = r"\b(no|not|dont|isnt|havent|cancel+ed|called off|wish|if|was|were|had|you|your)\b"

WHO_DIED = r"\b(?:my|our) (\w+) (?:has |just |sadly )*(?:died|passed)\b"
