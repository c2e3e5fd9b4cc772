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
    r"\W*((lol|haha\w*|no\W|nah|ok|i was|im|i|just|only)\W+)*"
    r"((jk|joking|kidding|april fools?)([,.!]|$)|(tricked|fooled) (you|u)\b|made (that|it) up\b"
    r"|pulling your leg)"
)
ENDS_IN_JEST = (
    r"(([,.!(]|\b(haha\w*|lol) )\W*((lol|haha\w*|im|just|only)\W+)*(jk|joking|kidding)(\W+lol)?"
    r"|\b(thats|that was) sarcasm|\b(haha\w*|lol)\W+not rea?ll?y| /s| jk)\W*$"
)
NOT_JOKING = (
    r"\b(tell|know|got|another|hear|want)\b.{0,20}\bjokes?\b|\b(good|funny|best|your) jokes?\b"
    r"|\b(not|wasnt|isnt|you|u|youre|ur) (a |even |be )?(jok|kidding)|\bno (joke|kidding)\b"
)

DIED = (
    r"\b(died|dide|passed away|(was|been|got|had to have \w+) put (down|to sleep)|is dead"
    r"|didnt survive|(went|gone) to hea?ven|rainbow bridge|s funeral was"
    r"|lost (his|her|their) (fight|battle) (with|against) (cancer|\w+ia))\b"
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
    r"|\b(has|hes|shes) lost (an?|his|her|some|weight)\b(?! (life|fight|battle))"
)

MEANT = r"\W*(\w+\W+){0,2}i mea?nt\b(?! (to|it|that|what)\b)"
NO_LONGER = r"\b(any ?more|no longer|gone off)\b"
SUPPOSES = (
    r"^\W*((last night|sometimes|so)\W+)?(i wish|what if|if (i|we) (had|was|were|could|ever|won)"
    r"|i dream(t|ed)|(lets )?pretend|(i )?imagine (i|we|if|that|you)|in another life"
    r"|in my (dreams?(?! (job|house|home))|story|novel|comic)"
    r"|(i )?had an? (\w+ ){0,2}(dream|nightmare) (that|where))\b"
)
ON_TOP = r"\b(as ?well|besides)(\W+(tbh|actually))?\W*$|\bon top (of that|this)\b|\bthe other is\b"
"""It adds to something, and so replaces nothing."""
BARE_ADDITION = (
    r"(?!.*\b(i|im|me|my|we|you\w*|u|ur|ya|it|its|that|thats|s?hes?|they|then|now|so|thanks?|bye"
    r"|\w*night|hello|hi|wh?ats?|whos?|why|how|where|when|which|these days)\b)"
    r"(?=(oh )?(and|plus) |.* (too|as ?well)( tbh| lol| actually)?\W*$)(\S+ ){1,7}\S+"
)

NAMES_SELF = r"\b(my name|call(s|ed)? me|(im|i am) called)\b"
NOT_NAMING = (
    r"\b((dont|do not|never|stop) call(ing)? me|(is|am|im|names) not|isnt|name (means|starts with)"
    r"|(his|her|their|its) name( is|s)|(is|are|hes|shes|its) (called|named)|my \w+s na\w+ is)"
    r" {name}\b|\b(is|im|am) {name} (at|in|a?round|when|today|tonight|right now)\b"
)
"""With the name in its place, wording that does not give it to the owner."""
ORIGINS = (
    r"(engl|scott|ir|brit|corn|pol|span|swed|dan|finn|turk|jew|kurd)ish|welsh|french|dutch|greek"
    r"|swiss|thai|czech|german|(chin|japan|portugu|vietnam|leban)ese"
    r"|(americ|mexic|afric|kore|europe|morocc|jamaic|keny)an"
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
    r"|deadline|flight|(?<=blind )date|(?<=first )date)s?\b"
)
CALLED_OFF = r"\b(no|not|dont|isnt|havent|cancel+ed|called off|wish|if|was|were|had|you|your)\b"

WHO_DIED = r"\b(?:my|our) (\w+) (?:has |just |sadly )*(?:died|passed)\b"
