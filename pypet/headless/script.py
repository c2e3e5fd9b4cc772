"""The steps of `pypet play`: one JSON object in, the pet's state out."""

import json
from collections.abc import Callable, Mapping
from dataclasses import asdict
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from pypet.app import messages as m
from pypet.app import save
from pypet.app.effects import Cue, Effect, Refusal
from pypet.app.friends import own_card
from pypet.app.limits import RefusedError, checked_name
from pypet.app.save import autosave
from pypet.app.shop import PRICES
from pypet.content import tuning
from pypet.content.events import GESTURE_CUES
from pypet.content.furniture import completed
from pypet.headless.host import Brain, Host
from pypet.headless.players import play_out
from pypet.headless.prepared import prepared_home
from pypet.sim import calls, dice, friends, furnishing, stock
from pypet.sim.history.chat import chat_lines
from pypet.sim.history.day_log import log_of
from pypet.sim.memory import filing
from pypet.sim.memory.meanings import HOW_IT_WENT
from pypet.sim.memory.plans import plans
from pypet.sim.outings import album
from pypet.sim.state import DiaryPage, Home, Memory, TalkGame
from pypet.sim.world import weather_at

_FIRST_NOW = "2027-03-05T14:00:00+00:00"
_YEARS = range(1971, 3000)
_GAME_SKILL = 0.7
_ANSWERS = {"accepted": "yes", "declined": "no"}
_DEEDS: dict[str, m.Message] = {
    "pat": m.Pat(),
    "clean": m.Sweep(),
    "lights": m.SwitchLights(),
    "see off": m.SeeOff(),
    "diary": m.WriteDiary(),
    "call home": m.CallHome(),
    **{name: m.Gesture(name) for name in GESTURE_CUES},
}


class Script:
    """A pet that steps are played to. Until a `new` step, it is a kid called Mochi."""

    def __init__(self, brain: Brain, seed: int) -> None:
        self._brain, self._seed, self._pets = brain, seed, 0
        self._last_id = 0
        self._steps: dict[str, Callable[[Any], list[Effect]]] = {
            "new": self._new,
            "set": lambda values: self._send(m.Tweak(_object("set", values))),
            "say": lambda text: self._send(m.Say(_text("say", text))),
            "offer": lambda item: self._send(m.Offer(_text("offer", item))),
            "game": lambda name: self._send(m.StartTalkGame(_name("game", name))),
            "do": self._do,
            "forget": self._forget,
            "buy": lambda item: self._send(m.Buy(_name("buy", item))),
            "place": self._place,
            "use": lambda piece: self._send(m.UsePiece(_name("use", piece))),
            "rename": lambda name: self._send(m.RenamePet(_text("rename", name))),
            "wear": lambda item: self._send(m.Wear(_text("wear", item))),
            "bedtime": lambda hour: self._send(m.SetBedtime(hour)),
            "outing": self._outing,
            "sitter": self._sitter,
            "card": self._card,
            "meet": lambda card: self._send(m.Meet(_text("meet", card))),
            "away_minutes": self._away,
            "wait_seconds": self._wait,
            "load": self._load,
            "export": self._export,
        }
        self._new({"age_days": 1})

    def play_line(self, line: str) -> dict[str, Any]:
        try:
            step = json.loads(line)
        except (ValueError, RecursionError) as error:
            return {"error": f"This line is not JSON: {error}"}
        return self.play(step)

    def play(self, step: object) -> dict[str, Any]:
        if not isinstance(step, dict) or len(step) != 1 or not set(step) <= set(self._steps):
            return {"error": f"A step is an object with one key of: {', '.join(self._steps)}."}
        ((name, value),) = step.items()
        self._last_id = self.host.home.history.last_id
        try:
            effects = self._steps[name](value)
        except RefusedError as refusal:
            return {"error": str(refusal)}
        answer = self._answer() if name == "offer" else None
        if self.host.session.game:
            play_out(self.host, _GAME_SKILL)
        spoken = [cue.arg for cue in effects if isinstance(cue, Cue) and cue.name == "speak"]
        card = {"card": own_card(self.host.session)} if name == "card" else {}
        return {"said": " ".join(spoken), "answer": answer, **self._state(name), **card}

    def _answer(self) -> str | None:
        since = (event for event in self.host.home.history.events if event.id > self._last_id)
        return next((_ANSWERS[event.kind] for event in since if event.kind in _ANSWERS), None)

    def _state(self, step: str) -> dict[str, Any]:
        home, pet = self.host.home, self.host.home.pet
        lines = [] if step in ("new", "load") else chat_lines(home)
        notes = [line.text for line in lines if line.speaker == "app" and line.id > self._last_id]
        return {
            "name": pet and pet.name,
            "owner": home.owner,
            "age_days": pet and pet.age_days,
            "stage": pet.stage if pet else "egg",
            "form": pet and pet.form,
            "needs": pet and {need: round(level, 1) for need, level in asdict(pet.needs).items()},
            "fate": pet.fate if pet else "",
            "sick": bool(pet and pet.sick),
            "asleep": bool(pet and pet.asleep),
            "weather": weather_at(self.host.session.moment),
            "coins": home.coins,
            "room": completed(home.room.layout),
            "pieces": list(furnishing.owned(home)),
            "stock": {it: PRICES[it] for it in stock.in_stock(home, self.host.session.moment)},
            "caller": calls.caller_at(home, self.host.session.moment) or None,
            "memories": [_alone(memory) for memory in filing.standing(home)],
            "replaced": [memory.text for memory in home.memories if memory.replaced_by],
            "remarks": [remark.text for remark in filing.remarks(home)],
            "plans": [
                {"date": day, "text": plan.text, "topic": plan.topic}
                for day, plan in plans(home, self.host.zone)
            ],
            "game": _talk_game(home.talk_game),
            "friends": [friend.name for friend in home.friends.book],
            "guest": guest.name if (guest := friends.guest(home)) else None,
            "today": log_of(home, home.today.date),
            "diary": [_page(home, page) for page in home.diary],
            "out": home.outing and home.outing.place,
            "postcards": [_postcard(home, album.unpacked(line)) for line in home.album],
            "note": " ".join(notes),
        }

    def _send(self, message: m.Message) -> list[Effect]:
        effects = self.host.send(message)
        for effect in effects:
            if isinstance(effect, Refusal):
                raise RefusedError(effect.cause)
        return effects

    def _new(self, value: object) -> list[Effect]:
        defaults = {"name": "Mochi", "owner": "friend", "age_days": 0, "now": _FIRST_NOW}
        given = defaults | dict(_object("new", value))
        if len(given) > len(defaults):
            raise RefusedError(f"new takes any of: {', '.join(defaults)}.")
        name = checked_name(_text("name", given["name"]), "The pet's name")
        owner = checked_name(_text("owner", given["owner"]), "The owner's name")
        age_ms = int(_number("age_days", given["age_days"], 0, 36_500) * tuning.DAY_MS)
        now, offset_minutes = _instant(_text("now", given["now"]))
        self._pets += 1
        seed = dice.draw(self._seed, self._pets)
        host = self.host = Host(self._brain, now, lambda _at: offset_minutes, seed)
        home = prepared_home(name, owner, age_ms=age_ms, seed=seed, now=now, zone=host.zone)
        host.disk[autosave.SAVE] = save.write(home)
        return host.open()

    def _do(self, value: object) -> list[Effect]:
        if _text("do", value) not in _DEEDS:
            raise RefusedError(f"do takes one of: {', '.join(_DEEDS)}.")
        return self._send(_DEEDS[str(value)])

    def _forget(self, value: object) -> list[Effect]:
        words = _text("forget", value).strip().casefold()
        if not words:
            raise RefusedError("forget needs some words to look for.")
        effects: list[Effect] = []
        while True:
            held = [words in memory.text.casefold() for memory in filing.listed(self.host.home)]
            if not any(held):
                return effects
            effects += self._send(m.ForgetMemory(held.index(True))) + self._send(m.ForgetRelated())

    def _place(self, value: object) -> list[Effect]:
        given = {"piece": value} if isinstance(value, str) else value
        if not (isinstance(given, dict) and given and set(given) <= {"piece", "spot"}):
            raise RefusedError("place takes a piece's name, or an object with piece and spot.")
        return self._send(m.Place(*(_name(it, given.get(it, "")) for it in ("piece", "spot"))))

    def _outing(self, value: object) -> list[Effect]:
        given = value if isinstance(value, dict) else {"place": _text("outing", value)}
        if not set(given) <= {"place", "length"}:
            raise RefusedError("outing takes a place, or any of: place, length.")
        return self._send(m.GoOut(**{name: _text(name, given[name]) for name in given}))

    def _card(self, value: object) -> list[Effect]:
        if value is not True:
            raise RefusedError("card must be true.")
        self.host.session.pet()
        return []

    def _sitter(self, value: object) -> list[Effect]:
        if not isinstance(value, bool):
            raise RefusedError("sitter must be true or false.")
        return self._send(m.Switch("sitter", value))

    def _away(self, value: object) -> list[Effect]:
        ms = int(_number("away_minutes", value, -(10**9), 10**9) * tuning.MINUTE_MS)
        if not 0 < self.host.now + ms < (_YEARS.stop - 1970) * 365 * tuning.DAY_MS:
            raise RefusedError(f"The clock must stay between 1970 and {_YEARS.stop - 1}.")
        return self.host.away(ms) + self._write_missed_pages()

    def _write_missed_pages(self) -> list[Effect]:
        """Skip the half minute of quiet that the pet waits for before it catches up its diary."""
        self.host.session.attention.touched_at_ms -= tuning.DIARY_QUIET_MS
        return self.host.send(m.Tick())

    def _wait(self, value: object) -> list[Effect]:
        return self.host.wait(int(_number("wait_seconds", value, 0, 3600) * tuning.SECOND_MS))

    def _load(self, value: object) -> list[Effect]:
        try:
            with Path(_text("load", value)).open("rb") as file:
                data = file.read(tuning.MAX_SAVE_BYTES + 1)
        except (OSError, ValueError) as error:
            raise RefusedError(f"Cannot read {value}: {_cause(error)}.") from error
        return self._send(m.Import(data))

    def _export(self, value: object) -> list[Effect]:
        try:
            Path(_text("export", value)).write_text(save.write(self.host.home), encoding="ascii")
        except (OSError, ValueError) as error:
            raise RefusedError(f"Cannot write {value}: {_cause(error)}.") from error
        return []


def _talk_game(game: TalkGame | None) -> dict[str, object] | None:
    if game is None or not game.is_open:
        return None
    return {"name": game.name, "clue": game.clues[0] if game.clues else "", "score": game.score}


def _alone(memory: Memory) -> str:
    """An answer follows its question, as in the book."""
    if memory.asked == HOW_IT_WENT:
        return f"{memory.topic}: {memory.asked} {memory.text}"
    return f"{memory.asked} {memory.text}".strip()


def _page(home: Home, page: DiaryPage) -> dict[str, object]:
    cards = album.of_day(home, len(home.lineage), page.date)
    return asdict(page) | {"postcards": [album.caption(home, card) for card in cards]}


def _postcard(home: Home, card: album.Postcard) -> dict[str, object]:
    shown = ("date", "place", "happening", "weather", "season", "wearing", "souvenir")
    worded = {"text": album.in_full(home, card), "rarity": card.story.rarity}
    return {name: getattr(card, name) for name in shown} | worded


def _cause(error: Exception) -> object:
    return getattr(error, "strerror", None) or error


def _text(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise RefusedError(f"{name} must be a string.")
    return value


def _name(name: str, value: object) -> str:
    """The name of a thing, in any case and with any spacing."""
    return " ".join(_text(name, value).lower().split())


def _object(name: str, value: object) -> Mapping[str, object]:
    if not isinstance(value, dict):
        raise RefusedError(f"{name} must be an object.")
    return value


def _number(name: str, value: object, least: int, most: int) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not least <= value <= most:
        raise RefusedError(f"{name} must be a number from {least} to {most}.")
    return value


def _instant(text: str) -> tuple[int, int]:
    """Epoch milliseconds and the offset in minutes. A time without an offset is UTC."""
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        raise RefusedError(f"now must be a date and time such as {_FIRST_NOW}.") from None
    if moment.year not in _YEARS:
        raise RefusedError(f"now must fall between {_YEARS.start} and {_YEARS.stop - 1}.")
    moment = moment if moment.tzinfo else moment.replace(tzinfo=UTC)
    offset = moment.utcoffset() or timedelta()
    return int(moment.timestamp() * tuning.SECOND_MS), offset // timedelta(minutes=1)
