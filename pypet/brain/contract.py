"""The emotional contract, checked before any word is shown."""

import re

from pypet.content.contract import DISTRESS, FORBIDDEN
from pypet.sim.words import bare_words

_PHRASES = [f" {phrase} " for phrases in FORBIDDEN.values() for phrase in phrases]
_OPENINGS = tuple(
    {phrase[: space.end()] for phrase in _PHRASES for space in re.finditer(r"(?<=\w) ", phrase)}
)

# A message is brought to one wording first, so that each sign needs only one pattern.
_REWORDINGS = {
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
_SIGNS = (
    *DISTRESS,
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
    r"quiero morir|matarme|me matar|quero morrer|veux mourir|me tuer|umbringen|will sterben",
    r"死にたい|自殺|自杀|想死|죽고 싶|자살|хочу умереть|покончить с собой",
)


def _bare(text: str) -> str:
    return " ".join(bare_words(text))


def keeps_contract(words: str) -> bool:
    padded = f" {_bare(words)} "
    return not any(phrase in padded for phrase in _PHRASES)


def safe_so_far(words: str) -> str:
    """As much of an unfinished line as can be shown: whole words that start no forbidden phrase."""
    whole = words.split(" ")[:-1]
    for count in range(len(whole), 0, -1):
        shown = " ".join(whole[:count])
        if keeps_contract(shown) and not f" {_bare(shown)} ".endswith(_OPENINGS):
            return shown
    return ""


def suggests_self_harm(message: str) -> bool:
    bare = reworded = _bare(message)
    for pattern, wording in _REWORDINGS.items():
        reworded = re.sub(pattern, wording, reworded)
    return any(re.search(sign, text) for sign in _SIGNS for text in {bare, reworded})
