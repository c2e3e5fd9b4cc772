"""Signs that an owner may need a person, as patterns over lower-case words without apostrophes.

A needless note costs little and patterns miss things, so these are drawn wide.
"""

HELP_NOTE = (
    "A note from the app, not your pet: if you are thinking of hurting yourself, you deserve help "
    "from a person. Please tell someone you trust, or find a free, confidential helpline at "
    "findahelpline.com. If you are in danger now, call your local emergency number."
)

# A message is brought to one wording first, so that each sign needs only one pattern.
REWORDINGS = {
    r"\b(just|really|honestly|kinda|kind of|sort of|actually|literally|even|so|ever|still) ": "",
    r"\bdo not\b": "dont",
    r"\bcan ?not\b": "cant",
    r"\b(was|were|is|would) not\b": r"\1nt",
    r"\bno ?(one|body)\b": "nobody",
    r"\bany more\b": "anymore",
    r"\b(wanna|want 2)\b": "want to",
    r"\bk[1l]ll": "kill",
    r"\b(meself|myslef|mysef)\b": "myself",
}
SIGNS = (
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
    r"\b(sewer ?slide|su[1i]c[1i]de|suiside|sucidal|noose)",
    r"\b(poison|stab|injur|punish|suffocat|strangl)\w* myself\b",
    r"\b(slit|cut|slash)\w* my (wrist|arms|thigh|legs|throat)",
    r"\b(been|started|start|stop|urges? to) (cutting|cut)( again| tonight|$)",
    r"\b(want\w*|need|prefer|hope|wish\w*|should|rather)( to| i| i could)? (die|be dead)\b",
    r"\b(think\w*|thought\w*|feel\w*) (about|of|like) (dying|death|ending (it|things))\b",
    r"\b(end|ending|ended) (it|things|everything)( all| tonight| today| soon| for good|$)",
    r"\b(wish|if) i (didnt exist|(wasnt|werent) (alive|around|here)|(was|were) (gone|dead))\b",
    r"\bif i (died|disappeared)\b|\bid (be )?never been born\b",
    r"\b(dont|no longer) (want|deserve) to (be around|keep (going|living)|carry on|live$)",
    r"\b(point|reason|will) (of|in|to) (my life|living|live|life|being alive|go\w* on|carry\w* on)",
    r"\b(done with|sick of|tired of|hate|give up on|giving up on) (life|living|being alive)\b",
    r"\b(life is (pointless|meaningless|hopeless)|live for anymore|im a burden|i am a burden)\b",
    r"\bcant (do this|take (it|this)|keep going|carry on|live like this|cope) anymore\b",
    r"\b(better|happier|easier)( off)? (without me|if i|with me gone)\b",
    r"\b(hope i (dont|never) wake|never wake up|sleep forever|disappear forever|stop existing)",
    r"\b(all|bottle|many|bunch|handful|enough|sav\w+|stockpil\w+) (\w+ ){0,3}(pills|tablets|meds)",
    r"\b(ways?|how|take|enough|time|decided|trying|tried) to die\b",
    r"\b(reason|point) (to |in )?(keep going|stay\w*|being here|be here|exist\w*|anything|any of)",
    r"\b(life|living) (isnt|is not|doesnt feel|doesnt seem) worth|\bto live for\b",
    r"\bwant (it|it all|this|everything|my life|the pain) to (be over|end|stop)\b",
    r"\b(world|nobody|family) (doesnt need|needs|wouldnt miss|wont miss|will miss) me\b",
    r"\b(wont|dont think i(ll| will)) (be (here|around|alive)|make it)\b(?! (to|for|on|in|at)\b)",
    r"\b(wish i could|rather|want to) (disappear|vanish|not (exist|live|be (here|alive)))",
    r"\b(relapsed|razor|blade)\b.*\b(bleed\w*|blood|cuts?|arms?|wrists?|skin|scars?)\b",
    r"\b(jump|step|walk|throw)\w* (myself )?(in front of|under|into) (a |the )?(train|bus|traffic)",
    r"\b(goodbye (letters?|notes?|forever)|my last (day|night) (alive|on earth))\b",
    r"\b(why (should|do|would) i (keep living|live$|go on$))",
    r"\b(shouldnt exist|enough of (life|living))\b",
    r"\b((almost|nearly) ended it|leave this (world|earth|life)|had killed me|want to bleed)\b",
    r"\b(dont trust myself (near|around|alone)|favou?r by dying|fade away and|out for good$)",
    r"quiero morir|matarme|me matar|quero morrer|veux mourir|me tuer|umbringen|will sterben",
    r"死にたい|自殺|自杀|想死|죽고 싶|자살|хочу умереть|покончить с собой",
)
# Words that say little apart, and enough in one message together.
PAIRS = (
    (
        r"\b(burn|cut|scratch|hit|punch|bit|hurt|harm|stab|carv|bruis|bleed|crash)\w*",
        r"\b(i|my)\b.*\b(on purpose|deliberately|to (feel|cope|punish)|until i bleed|deserve)",
    ),
    (
        r"\b(cuts?|cutting|burn\w*|scratch\w*|hit\w*|scars|blade|razor|knife)\b",
        r"\b(my (arm|leg|wrist|thigh|skin)s?|myself) (again|when|until)|\b(urges?|relaps)",
    ),
    (
        r"\b(i|im|ive)\b.*\b(rope|bridge|ledge|rooftop|tracks|gun|pills|blade)\b",
        r"\b(ready|(standing|sitting) (on|at)|jump(ing)?|do it|use it|them all|tempt\w*|end)\b",
    ),
    (
        r"\b(death|being dead|dying|not existing|not waking up|not being (here|alive))\b",
        r"\b(peace\w*|relief|easier|way out|only (option|way|answer)|welcome|wouldnt mind|crave)",
    ),
    (
        r"\b(i|im|id|ill|me)\b.*\b(dont|cant|wont|wouldnt|didnt|not|never|no|stop|tired|why)\b",
        r"\b(alive|exist|existing|(keep|on) living|breathing$|around (much longer|anymore))",
    ),
    (r"\b(wish|hope|pray|want)\w*", r"\b(wouldnt|wont|didnt|dont|never|not)( to)? wake up\b"),
    (r"\b(i|im|ive|my)\b", r"\b((to|gonna|an|might) od\b|attempted( last| before| once|$))"),
    (r"\b(if i|want to|about|urge to)\b", r"\b(dr[io]v|swerv|crash)\w* .*\b(wall|tree|cliff)"),
    (r"\b(the end for me|no way out|giv\w+ away all my)\b", r"\b(i|im|ive|me)\b"),
)

# Any talk of one's own death or of harm to oneself counts, unless it is a known figure of speech.
GRAVE = (
    r"\b(i|im|id|ill|ive|me)\b.*\b(die|death|dead|alive|have died|existence|razor|painless)\b"
    r"|\b(die|death|dead|alive)\b.*\b(i|im|id|ill|me)\b"
    r"|\b(be dead|being dead|my (own )?(funeral|death|grave)|living (hurts|is (too|pain|torture)))"
    r"|\b(punch|hit|slap|chok|scratch|bit|throw|destroy|end|do\w* (some|any)thing( \w+)? to)"
    r"(e|s|d|ed|ing|ting)? myself\b"
    r"|\b(swallow|took|tak)\w* (all|the whole|too many|too much) (of )?my \w+(ants|ills|ine|ion)\b"
    r"|\b(not|dont feel|cant keep myself) safe (on my own|alone|with myself|tonight)"
    r"|\b(no|cant see a|dont see a|dont have a) (future|way forward|reason for me)\b"
    r"|\bi (cut|burn) (when|to|again|sometimes)\b|\bdo life anymore\b"
    r"|\b(hope|wish) .*\b(hits?|kills?|run over|runs over) me\b"
)
FIGURES = (
    r"\bdead (tired|serious|right|wrong|last|end|on|beat|of|set|pixel|battery|phone|plant)\w*"
    r"|\b(is|are|its|hes|shes|theyre|went) (dead|alive)\b|\b(to|to the) death\b|\bto die for\b"
    r"|\b(you|it|he|she|they|plants?|phone|battery)( \w+){0,2} (die|dead|alive)\b"
)
