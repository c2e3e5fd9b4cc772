"""Setting a round of each talk game, and judging the owner's answer."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from pypet.content import game_words
from pypet.content.dilemmas import DILEMMAS
from pypet.content.riddles import RIDDLES
from pypet.content.spying import ALSO_CALLED
from pypet.content.talk_games import ROUNDS
from pypet.games.talk import quiz, sights
from pypet.games.talk.guesses import choice_in, guess_in, says
from pypet.games.talk.move import Move
from pypet.games.talk.spelling import ARTICLES, mentions, names
from pypet.sim import dice
from pypet.sim.state import Act, Event, Home, Pet, TalkGame

_GUESSING = ("spy", "riddle")


def begin(name: str, home: Home, pet: Pet, moment: datetime, seed: int) -> Move | None:
    """The first move of a round. A quiz has none while there is nothing to ask."""
    if name == "quiz":
        return quiz.begin(home, seed)
    if name == "rather":
        return _dilemma(home, seed)
    return _riddle(home, seed) if name == "riddle" else _spy(home, pet, moment, seed)


def judge(
    game: TalkGame, text: str, home: Home, pet: Pet, moment: datetime, seed: int
) -> Move | None:
    """What a message does in the game. Ordinary talk does nothing."""
    if game.memories:
        return quiz.judge(game, text, home)
    if game.name in _GUESSING and game.answers:
        return _guess(game, text)
    if says(text, game_words.AGAIN):
        return _again(game, begin(game.name, home, pet, moment, seed))
    return _choice(game, text, seed) if game.answers else None


def secret(game: TalkGame) -> str:
    """The answer that the owner is looking for, if there is one."""
    return game.answers[0] if game.name in _GUESSING and game.answers else ""


def gives_away(game: TalkGame, words: str, heard: str) -> bool:
    """Whether the pet's words name the answer. It may repeat a clue's word, or the owner's."""
    known = f"{heard} {game.clues[0] if game.clues else ''}"
    answers = game.answers if secret(game) else []
    return any(mentions(words, answer) and not mentions(known, answer) for answer in answers)


def _fresh(name: str, subjects: Sequence[str], home: Home, seed: int) -> str:
    """One that has never been set, or once all have, the one set longest ago."""
    unused = [subject for subject in subjects if f"{name}:{subject}" not in home.posed]
    if unused:
        return dice.pick(unused, seed)
    return min(subjects, key=lambda subject: home.posed.index(f"{name}:{subject}"))


def _listed(words: str) -> list[str]:
    return words.split(", ") if words else []


def _clued(game: TalkGame, posed: str = "") -> Move:
    return Move(game, (Event("game_clue", game.clues[0], game.name),), posed)


def _spy(home: Home, pet: Pet, moment: datetime, seed: int) -> Move:
    seen = {sight.name: sight for sight in sights.sights(home, pet, moment)}
    name = _fresh("spy", list(seen), home, seed)
    *openers, where = sights.clues(seen[name])
    openers.sort(key=lambda clue: dice.draw(seed, clue))
    parts = [word for word in name.split() if len(word) > 2 and word != name]
    answers = [f"the {name}", *parts, *_listed(ALSO_CALLED.get(name, ""))]
    return _clued(TalkGame("spy", answers, [*openers, where]), name)


def _riddle(home: Home, seed: int) -> Move:
    by_answer = {riddle.answer: riddle for riddle in RIDDLES}
    riddle = by_answer[_fresh("riddle", list(by_answer), home, seed)]
    noun = next(word for word in riddle.answer.split() if word not in ARTICLES)
    clues = [riddle.clue, f"{riddle.hint.capitalize()}.", f"It begins with {noun[0].upper()}."]
    return _clued(TalkGame("riddle", [riddle.answer, *_listed(riddle.also)], clues), riddle.answer)


def _dilemma(home: Home, seed: int) -> Move:
    by_side = {sides[0]: sides for sides in DILEMMAS}
    sides = by_side[_fresh("rather", list(by_side), home, seed)]
    game = TalkGame("rather", list(sides), [" or ".join(sides)])
    return Move(game, (Event("game_choice", game.clues[0]),), sides[0])


def _again(game: TalkGame, move: Move | None) -> Move | None:
    if move and game.name == "rather":
        move.game.score = game.score
    elif move:
        looked_up(move)
    return move


def looked_up(move: Move) -> None:
    """Have the thread show the move as the answer to the pet's own lookup."""
    move.lines[0].acts = [Act("game", move.game.name)]


def _guess(game: TalkGame, text: str) -> Move | None:
    over, answer = TalkGame(game.name), game.answers[0]
    if says(text, game_words.REPEAT):
        return _clued(game)
    if says(text, game_words.GIVING_UP):
        return Move(over, (Event("game_given_up", answer),))
    if says(text, game_words.HINT):
        return _clued(replace(game, clues=game.clues[1:] or game.clues))
    words = guess_in(text, game.answers)
    if names(words, game.answers):
        return Move(over, (Event("game_solved", answer),), finishes=True)
    return Move(game, (Event("game_missed"),)) if words else None


def _choice(game: TalkGame, text: str, seed: int) -> Move | None:
    one, other = game.answers
    if not (chosen := choice_in(text, (one, other))):
        return None
    after = TalkGame("rather", score=game.score + 1)
    line = Event("game_chosen", chosen, dice.pick(game.answers, seed))
    return Move(after, (line,), finishes=after.score % ROUNDS == 0)
