"""Word lists and patterns for keeping the book of the owner's world. Patterns read lower case."""

PEOPLE = """
mum mam dad parents stepmum stepdad stepmom stepmother stepfather sister brother sibling twin bro
sis stepsister stepbrother son daughter stepson stepdaughter children baby grandma grandpa nana
nanna granddad gramps grandparents grandson granddaughter grandchild grandchildren grandkids aunt
auntie aunty uncle cousin niece nephew godmother godfather godson goddaughter family wife husband
hubby partner boyfriend girlfriend bf gf fiance fiancee ex crush friend frend bestie bff mate pal
neighbour neighbor flatmate roommate housemate lodger landlord landlady boss manager colleague
coworker teacher tutor professor coach carer classmate
"""
ANIMALS = """
pet dog puppy pup cat kitten rabbit bunny hamster gerbil guinea ferret rat mouse mice parrot
budgie cockatiel canary bird fish goldfish tortoise turtle lizard gecko snake frog axolotl horse
pony donkey goat sheep cow pig chicken hen duck goose geese labrador spaniel terrier beagle poodle
collie greyhound lurcher pug
"""
ANYONE = "pet family parents sibling children grandparents partner"
"""Each of these may stand for another word of the two lists."""

BROAD_TOPICS = """
like dislike food drink snack hobby sport game music band film book show allergy fear health fact
dream wish plan family pet friend animal
"""
"""Topics under which unrelated things stand side by side."""

MENDING_WORDS = """
sorry oops actually meant ment mean typo wrong wait no not nope isnt arent doesnt didnt anymore
longer now off gone used new still jk joke joking kidding lied lying only forget forgot delete
erase please pls plz never mention bring up talk stop want wanna think ever everything all him them
died dead passed away completely these days oh ok okay haha lmao well um hey anything stuff bit
last earlier from out memory take clear wipe drop made believe wanted see youd
 should cant wont will
"""
"""They tell that something is being taken back, and not what."""

MENDS = r"\b(meant?|ment|typo|should (say|be|have said)|rather|correction)\b|\*"
SAYS_MORE = r"\b(i(?! mea?nt)|s?he|they|we|my|our|in|at|from|with)s?\b"
"""A correction with one of these is more than the mended word."""
DENIES = r"\b(not|no|never|cannot|(do|does|ca|is|are|have|has)n\W?t)\b"
JESTS = (
    r"\b(jk|jok\w+|kidding|lied|lying|not really|teasing|pulling your|made (it |that )?up"
    r"|april fools?|(tricked|fooled) (you|u)|in my dreams|as if)\b"
)
OWN_SUBJECT = r"\b(i|im|i'm|ive|i've|my|we|our)\b"
STATES_A_FACT = rf"{OWN_SUBJECT}|^(?!it |that )\w+ (is|has|likes|loves|hates) "
POINTS_BACK = r"\b(it|that|them|this|those)\b"
TASTE = r"\b(likes?|loves?|enjoy|adore|fan|hates?|dislikes?|stand|fav\w*|obsessed|gone off)\b"
PARTING = (
    r"\b(split|broke|broken up|dumped|divorc\w+|left|moved out|new|rehomed|sold|gave|ran away"
    r"|renamed|called|name|ex|fell out|fallen out|(not|\w+n'?t|no longer) (my|together|friends"
    r"|have|with|seeing))\b"
)
"""A change with one of these ends who somebody is to the owner. Any other is only news of them."""

ADDS = r"\b(have|got|is|theres|there's) (an ?other|a second|one more)\b"
GOES_ON = r"^\W*(oh\W+)?(and|plus)\b\W*"
ANOTHER = r"\b(an?other|other|second|one more|also an?)\b"
AS_WELL = rf"{GOES_ON}|{ANOTHER}|\b(also|too|as ?well|either|besides|on top)\b"
ONLY_ONE = r"\b(fav\w*|home|address|town|city|age|name|birthday|school|partner|wife|husband)\b"
"""Topics under which a second fact is more likely a change than an addition."""
ASKS_A_TASTE = (
    rf"{TASTE}|\b(best|most|prefer\w*|top|should|usual\w*|eat|dinner|lunch|tea)\b|\bf[ae]v"
)
OF_WISHES = r"\b(wish|dream|nightmare|would|wud|want|like|love|pretend|imagin|story|novel|who|will)"
OPEN_QUESTION = r"\W*(wh?at|who|where|when|which|how (old|many|much))\W?s?\b[^.,!?]*\W*"
OF_THE_OWNER_ALONE = r"(?!.*\b(you|u|ur|your|we|us)\b)\W*(what|wh?ere|who) (did|have|was) i\b.*"
MOVED = (
    r"\b(moved|postponed|rescheduled|changed|instead|now|actually|sorry|meant"
    r"|(put|pushed) (back|off)|brought forward)\b"
)
NO_PLAN = (
    r"\b(see (you|u|ya)|(talk|speak|chat) (to (you|u) )?(later|soon|tom\w+)|bye|good ?night"
    r"|night night|(feed|pat|bath|visit|with|tell) (you|u))\b"
)
APPOINTMENT = (
    r"(?:(?:i|we)(?:'?ve got| have got| have| got) (?:an?|my|our)|my|our)"
    r" ((?!(?:is|are|was)\b)[a-z']+(?: (?!(?:is|are|was)\b)[a-z']+){0,2})(?: is| are)? $"
)
"""All that comes before the day in a line that can only be a plan. Its group is the topic."""
INTO_THE_PAST = {
    r"\b(?:i'?m|i am)\b": "i was",
    r" is\b|'s(?= (?:having|going|getting|coming|doing|taking|off)\b)": " was",
    r"(?:'re| are)\b": " were",
    r"(?:'ve got|(?<=\bi)ve got| have got| has got|(?<!to) have| has)\b": " had",
}
"""What puts the words of a plan that is over into the past tense."""
HELLO = r"\W*(hello|hi|hiya|hey)\b(?!.*\b(bye|goodbye|night|go|going|off|later)\b)"
BIRTHDAY = r"\b(b[iue]rth ?day|brithday|b-?day|turns? \d\d?)s?\b"
BIRTHDAY_OUTING = (
    rf"{BIRTHDAY} (party|dinner|lunch|tea|meal|drinks|treat|trip|do|cake|present|gift|card)s?\b"
    rf"|\bto \w+('s)? {BIRTHDAY}|^party,"
)
"""This happens once, and need not be on the day."""
GRAVE = (
    r"\b(operat(ion|ing)|surgery|bypass|biopsy|chemo\w*|funeral|memorial|cremation|hospice|ashes"
    r"|oncolog\w+|cancer|tumou?r|transplant|put (down|to sleep)|custody|inquest)\b"
)
SORROW = (
    r"\b(funeral|cemete?ry|graveside|(his|her|their|s) (grave|ashes)|scatter\w* the ashes|cremat\w+"
    r"|hospice|palliative|terminally|chemo\w*|(has|have|got|with|of|the) cancer|tumou?r|dementia"
    r"|alzheimer\w*|a coma|intensive care|life support|miscarri\w+|stillb\w+|passed away"
    r"|griev\w+|rainbow bridge|cry|cried|crying|in tears|(went|gone) to hea?ven|eulogy"
    r"|headstone|gravestone|dialysis|didn'?t (make it through|survive))\b"
)
"""No reply to this may be cheerful, whatever the brain makes of it."""
RELIEF = r"\b(all clear|remission|benign|cancer.free|went well|laugh\w*|funny|lol|haha\w*|joy)\b"
OUTCOME = (
    r"^\W*(\w+ )?(it|that|they|he|she)('?s)? (went|was|were|did|is)\b|\b(passed|failed|won|lost"
    r"|aced|nailed|went (so |really |very )?(well|badly|fine|ok\w*|great))\b|^\W*(\w+ )?(good"
    r"|great|fine|ok|okay|alright|well|bad|badly|awful|terrible|amazing|brilliant|fun)\W*$"
)
"""How an account of something that has happened sounds."""
OF_THE_PAST = r"\b(did|was|were|used|before|old|last|first|previous\w*|ex|ever)\b"
OVER = r"\b(went|was|were|passed|failed|won|aced|nailed)\b"
STILL_TO_COME = r"\b(hope\w*|if|will|won'?t|gonna|going to|later|tonight|last (time|year)|mock)\b"

ONLY_WHEN = "first second later moved postponed rescheduled changed instead then yes yeah says"
FIRST_OF_TWO = r"\b(first|earlier|sooner|nearer|former|this (one|week)|coming)\b"
SECOND_OF_TWO = r"\b(second|later|latter|last|other|after|following|next)\b"
