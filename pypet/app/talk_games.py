"""Running a talk game through the pet's turns: its start, each verdict, its end and its reward.

The rules are imported late, as booting needs none of them.
"""

from dataclasses import replace
from typing import TYPE_CHECKING

from pypet.app.limits import RefusedError
from pypet.app.messages import StartTalkGame
from pypet.app.session import Session
from pypet.brain.gentleness import is_gentle
from pypet.brain.reply import Reply
from pypet.brain.turns import Turn
from pypet.content import tuning
from pypet.content.events import EVENTS, GAME_LABEL, MOVE, NO_QUIZ, PRIVATE
from pypet.content.talk_games import IGNORED_AFTER_MESSAGES, IGNORED_AFTER_MS, TALK_GAMES
from pypet.sim import care
from pypet.sim.history import recording
from pypet.sim.state import Act, Event, Pet, TalkGame

if TYPE_CHECKING:
    from pypet.games.talk.move import Move

_DOUBTFUL_VERDICTS = ("game_missed", "game_mistaken")


def is_on(session: Session) -> bool:
    """Whether the pet waits for an answer, and so brings up nothing else."""
    return session.home.talk_game is not None and session.home.talk_game.is_open


def start(session: Session, message: StartTalkGame) -> None:
    """From the play tray."""
    from pypet.games.talk import rules

    if message.name not in TALK_GAMES:
        raise RefusedError(f"The talk games are: {', '.join(TALK_GAMES)}.")
    pet = session.attentive_pet()
    if pet.asleep:
        raise RefusedError(f"{pet.name} is asleep.")
    move = rules.begin(message.name, session.home, pet, session.moment, session.draw())
    if move is None:
        raise RefusedError(session.named(NO_QUIZ))
    _withdraw_moves(session)
    asked = session.tell("game_asked", TALK_GAMES[message.name].phrase)
    for line in move.lines:
        line.cause = asked.id
        session.announce(recording.add(session.home, line))
    _make(session, move).since_id = asked.id
    session.turns.running = None


def look_up(session: Session, pet: Pet, name: str) -> Event:
    """From the chat: the first move, as the answer to the brain's lookup."""
    from pypet.games.talk import rules

    move = rules.begin(name, session.home, pet, session.moment, session.draw())
    session.attention.move = move
    if move is None:
        return Event("recalled", "you", acts=[Act("game", name)])
    rules.looked_up(move)
    return move.lines[0]


def prepare(session: Session, pet: Pet, turn: Turn) -> None:
    """Judge the turn's message. The brain then only voices the verdict, and can file nothing."""
    game, message = session.home.talk_game, turn.message
    session.attention.move = None
    if turn.kind == "react" and any(map(_is_move, turn.events)):
        turn.kind = "report"
    if game and message and turn.kind == "talk" and message.id > game.since_id:
        from pypet.games.talk import rules

        move = rules.judge(game, turn.said, session.home, pet, session.moment, session.draw())
        if move:
            session.attention.move, turn.kind = move, "report"
            turn.lookups = list(move.lines)


def reconsider(session: Session, turn: Turn, reply: Reply) -> bool:
    """If the brain hears trouble in what passed for a wrong answer, take it as talk after all."""
    move = session.attention.move
    doubtful = move and move.lines[0].kind in _DOUBTFUL_VERDICTS
    if not (doubtful and is_gentle(reply.acts)):
        return False
    session.attention.move, turn.kind, turn.lookups = None, "talk", []
    return True


def spoils(session: Session, turn: Turn, words: str) -> bool:
    """Whether the words give the answer away. No game is worth losing a reply to real talk."""
    move = session.attention.move
    game = move.game if move else session.home.talk_game
    if game is None or not game.is_open:
        return False
    from pypet.games.talk import rules

    in_game = move is not None or any(map(_is_move, turn.events))
    in_talk = turn.message and turn.kind != "comfort" and turn.redrafts < tuning.MAX_REDRAFTS
    return bool(in_game or in_talk) and rules.gives_away(game, words, turn.said)


def unspoilt(session: Session, turn: Turn, words: str) -> str:
    """As much of an unfinished reply as can be shown. Half a word might be half the answer."""
    if not (session.attention.move or is_on(session)):
        return words
    return "" if spoils(session, turn, words) else words.rpartition(" ")[0]


def settle(session: Session, pet: Pet, turn: Turn, reply: Event) -> None:
    """Once a reply is kept, its move is made."""
    home, move, message = session.home, session.attention.move, turn.message
    session.attention.move = None
    if move:
        _make(session, move)
        _finish(session, pet, move, turn, reply)
        if message and message.detail == PRIVATE:
            home.talk_game = None
    elif any(Act("game", "quiz") in lookup.acts for lookup in turn.lookups):
        session.tell("no_quiz")
    elif message and (game := home.talk_game):
        game.asides += 1
        if message.detail == PRIVATE or Act("tone", "grave") in reply.acts:
            home.talk_game = None
        elif Act("stop_game") in reply.acts or game.asides >= IGNORED_AFTER_MESSAGES:
            home.talk_game = None
            if game.is_open:
                recording.add(home, Event("game_over", _outcome(game), cause=reply.id))


def supervise(session: Session) -> None:
    """End a game that is left unanswered, or that the pet is no longer there for."""
    game, pet = session.home.talk_game, session.home.living
    if game is None:
        return
    quiet_ms = abs(session.now - game.moved_at)
    ignored = quiet_ms >= IGNORED_AFTER_MS and not session.turns.running
    if pet is None or pet.asleep or pet.outing or ignored:
        session.home.talk_game, session.storage.dirty = None, True
        _withdraw_moves(session)
        if pet and game.is_open and quiet_ms < tuning.AWAY_MS:
            session.tell("game_dropped", _outcome(game))


def _is_move(event: Event) -> bool:
    return EVENTS[event.kind].label == GAME_LABEL


def _withdraw_moves(session: Session) -> None:
    for event in filter(_is_move, session.history.waiting):
        event.waiting = False


def _make(session: Session, move: "Move") -> TalkGame:
    home = session.home
    game = home.talk_game = replace(move.game, moved_at=session.now, asides=0)
    if move.posed:
        posed = f"{game.name}:{move.posed}"
        home.posed = [*(each for each in home.posed if each != posed), posed]
    return game


def _finish(session: Session, pet: Pet, move: "Move", turn: Turn, reply: Event) -> None:
    home = session.home
    mistaken = next((memory for memory in home.memories if memory.id == move.corrects), None)
    said = turn.message if turn.message and turn.message.detail != PRIVATE else None
    if mistaken and said:
        from pypet.app import memories  # Not needed to boot.

        memories.file(session, said, "correct", mistaken.topic, tone="", cause=reply.id)
    elif said:
        said.detail = MOVE
    if move.finishes and move.lines[0].kind == "game_mistaken":
        recording.add(home, Event("game_over", _outcome(move.game), cause=reply.id))
    if move.finishes and care.finish_talk_game(home, pet, move.game.name, reply.id):
        session.cue("coin")


def _outcome(game: TalkGame) -> str:
    from pypet.games.talk import rules

    if game.name == "quiz":
        return f": score {game.score}"
    return f": it was {secret}" if (secret := rules.secret(game)) else ""
