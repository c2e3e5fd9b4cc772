"""The words by which a message in mid-game is told to be a move, or ordinary talk.

The patterns are for lower-case words without apostrophes or punctuation.
"""

FILLER = (
    "u+m+|e+r+m*|h+m+|o+h+|a+h+|ugh|o+k(ay)?|well|so|then|now|please|pls|plz|lol|ha(ha)+|maybe"
    "|perhaps|probably|obviously|definitely|easy|just|fine|wait|actually|sorry|and|or|right|duh"
)

BEFORE_A_GUESS = (
    "(is|iz|was|could|might|would) (it|that|the answer)( be)?|are they|got it"
    "|i (think|guess|bet|reckon|say|know|spy)|(it|that|they) (is|are|(must|could|might|has to) be)"
    "|its|itz|thats|theyre|(my|the) (guess|answer) is|(what|how) about|ill (say|guess|go with)"
)

BEFORE_A_CHOICE = (
    "(i|id|ill|i would|i will)( rather)?( (have|be|take|pick|choose|want|like|prefer|go|say))?"
    "|for|with|i think|give me|it has to be|gotta be"
)

SIDES = ("(the )?(first|1st|former)( one)?|1", "(the )?(second|2nd|latter|last)( one)?|2")

GIVING_UP = (
    "(i |we )?((give|giv|gave) (up|in)|surrender)|(i )?(really )?(dont|do not) (know|no)( it)?"
    "|(i )?dunno|idk|(ive |i have )?no (idea|clue)|pass|skip( it| this one)?|you got me|you win"
    "|(tell|show) me( the answer| what it (is|was))?|go on what is it"
    "|what (is|was) (it|the answer)|whats the answer"
)

REPEAT = "what (was|is) the (clue|riddle|question)( again)?|(say|ask) (it|that) again|repeat( it)?"

HINT = (
    "((can|could|may) (i|we|you|u) )?(i (need|want) )?(have |get |give me |give us |gimme )?"
    "(a |an |another |any |one more |more |next )?(little |small |bigger )?(hint|clue|cloo)s?"
    "|(this is |thats |its )?(too|so) hard|im stuck|whats the first letter"
)

AGAIN = (
    "(yes |yeah )?(next|again|agen|another|more|one more|go on|keep going|carry on|continue)"
    "( one| round| question| riddle| go)?|(lets )?(play|go|do it) again"
    "|(do|ask me|give me) another( one)?"
)

YES = (
    "yes|yea+h*|yep|yup|ya|yh|y|(thats |youre |its )?(right|correct|true)|corect|rite|exactly"
    "|spot on|bingo|well done|(you )?got it|good job|thats (it|him|her)|indeed|of course|sure"
)

AGREEING = "i (am|do)|(it|he|she) is|(we|they) (are|do)"

NO = (
    "no|nope|nah|n|rong|(thats |youre |its )?(wrong|false|incorrect)"
    "|(thats |its )?not (right|true|quite|it|really|any ?more|since \\w+)"
)

# A message with one of these is never a move, however short.
TROUBLE = """
feel feeling feels felt sad lonely alone scared afraid worried anxious upset angry stressed
depressed unhappy miserable awful terrible horrible hopeless worthless useless stupid sick ill
poorly pain headache hurt hurts hit hits crying cry panic help hate die died dies dead dying death
passed kill killed suicide suicidal cancer tumour dementia stroke hospital operation surgery
funeral bullied bully bullies bleeding divorce divorced dumped fired sacked miscarriage abuse
"""

LEAVING = """
stop quit enough enuf finish finished end exit cancel cancelled bored boring game games play
playing riddles quiz bye goodbye goodnight nite later brb gtg
"""

# A short message with one of these is no guess: it has a speaker, a verb or a courtesy.
TALK = """
i im ive id me we us you youre u he hes she shes him her they them it its this that there here
am is are was were be been has have had do does did dont cant wont isnt not no never will can
what whats why how who when where hi hello hey night morning back thanks thank ty yes yeah yep
nope nah cool nice wow yay omg oops ouch ow argh good bad great done riddle spy rather next again
another more hang hold one sec tired sleepy hungry cold hot busy late rough hard happy love miss
want need today tomorrow yesterday tonight got went gone left lost broke time fair funny
mum mom mummy mommy dad daddy gran granny grandma grandad grandpa nan
"""

# Real words that are a letter or a sound away from an answer, and so are no misspelling of it.
LOOK_ALIKES = """
cloak click block flock plane planet plank plate flour flower flood widow willow mate bead
bell bowl boot brook sleep sheet steep shell nail sail cattle settle poster roaster handle cradle
pillar cider slider combo kit kitten bridge clown crowd crow drain trail brain tower
towel store stone stamp chain hearth heat grove globe clove dread cream scar grass wand son
"""
