"""The quiz: the pet says what it remembers of its owner, and the owner marks it."""

import re

from pypet.content import game_words
from pypet.content.talk_games import ROUNDS
from pypet.games.talk.guesses import TROUBLE, correction_in, marking_in, says
from pypet.games.talk.move import Move
from pypet.games.talk.spelling import words_of
from pypet.sim import dice
from pypet.sim.memory import filing
from pypet.sim.memory.meanings import HOW_IT_WENT
from pypet.sim.memory.terms import VAGUE, terms
from pypet.sim.state import Event, Home, Memory, TalkGame

_LONGEST_FACT = 90
_BARE = terms("yes yeah yep no nope never sometimes maybe dunno not")
_PASSING = frozenset(("today", "tonight", "tomorrow", "yesterday"))
_GIVES_THE_ANSWER = re.compile(r"(its|it is|hes|shes|theyre) (?!not\b)\w")


def facts(home: Home) -> list[Memory]:
    """The latest plain fact under each topic, if it is short and fit for a game."""
    standing = filing.standing(home)
    painful = {it.topic for it in standing if it.tone or TROUBLE.intersection(words_of(it.text))}
    latest = {memory.topic: memory for memory in standing if memory.topic not in painful}
    return list(filter(_can_be_asked, latest.values()))


def _can_be_asked(memory: Memory) -> bool:
    lasting = memory.kind in ("", "change") and not memory.days and memory.asked != HOW_IT_WENT
    telling = terms(memory.text) - _BARE and not _PASSING.intersection(words_of(memory.text))
    return bool(lasting and telling and memory.topic) and len(memory.text) <= _LONGEST_FACT


def begin(home: Home, seed: int) -> Move | None:
    asked = sorted(facts(home), key=lambda memory: dice.draw(seed, memory.id))[:ROUNDS]
    game = TalkGame("quiz", memories=[memory.id for memory in asked])
    return Move(game, (_question(asked[0]),)) if asked else None


def judge(game: TalkGame, text: str, home: Home) -> Move | None:
    """The verdict and the next question. A fact that has since been deleted is not asked."""
    known = {memory.id: memory for memory in facts(home)}
    asked, rest = known.get(game.memories[0]), [it for it in game.memories[1:] if it in known]
    after = TalkGame("quiz", memories=rest, score=game.score)
    following = tuple(_question(known[each]) for each in rest[:1])
    right = marking_in(text)
    if right is None or says(text, game_words.AGAIN):
        skips = says(text, f"{game_words.AGAIN}|skip|pass")
        return Move(after, following) if skips and following else None
    if right:
        after.score += 1
        verdict = Event("game_scored", str(after.score), "" if rest else "; the end")
        return Move(after, (verdict, *following), finishes=not rest)
    truth = correction_in(text)
    verdict = Event("game_mistaken", truth or text)
    corrects = asked.id if asked and _puts_right(truth, asked) else 0
    return Move(after, (verdict, *following), finishes=not rest, corrects=corrects)


def _question(memory: Memory) -> Event:
    return Event("game_question", f"{memory.topic} = {memory.text}", about=[memory.id])


def _puts_right(truth: str, memory: Memory) -> bool:
    """Whether the words give the true answer, as "its pandas" and "i live in Oslo" do."""
    held = terms(memory.topic) | terms(memory.text)
    restates = terms(truth) & held - VAGUE or _GIVES_THE_ANSWER.match(" ".join(words_of(truth)))
    return bool(restates and terms(truth) - held - VAGUE)
