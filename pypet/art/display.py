"""From the session to the LCD: the scene, the room or the game, and how often to draw."""

from dataclasses import replace
from datetime import datetime

from pypet.app.effects import Cue
from pypet.app.life import FULL_WARMTH
from pypet.app.session import Brains, Session
from pypet.art.creature.pose import Look, look_of
from pypet.art.raster.frame import Picture
from pypet.art.renderer import CUES, Renderer
from pypet.art.scene import Guest, Scene
from pypet.content import tuning
from pypet.content.shelf import SHELVABLE
from pypet.sim import calls, friends, furnishing, growth, world
from pypet.sim.mood import mood_of
from pypet.sim.state import Home, Pet

ROOM_FPS, BUSY_FPS, GAME_FPS = 12, 30, 60
# A pet that is left alone is drawn less often, to spare the battery: (after ms, room, busy).
_PACES = ((120_000, 1, 8), (tuning.RESTING_AFTER_MS, 2, 8), (10_000, 6, 12))

CLEARING_CUES = ("reset", "egg", "died")
"""After these, nothing that was being acted out applies any more."""

_TALK_MS_PER_LETTER, _LONGEST_TALK_MS = 45, 2200
_USUAL_GRAMS_PER_DAY, _GROWING_DAYS, _PLUMP_GRAMS = 3, 5, 25


def room_of(home: Home, moment: datetime, *, reduced_motion: bool) -> Scene:
    guest = friends.guest(home)
    return Scene(
        lights=not home.lights_off,
        hour=moment.hour + moment.minute / 60,
        weather=world.weather_at(moment),
        season=world.season_at(moment, southern=home.settings.southern),
        holiday="party"
        if home.agenda.party_on == moment.date().isoformat()
        else world.holiday_at(moment),
        visitor=world.visitor_at(moment),
        # An imported shelf may hold things that have no picture here. They stay wrapped.
        shelf=tuple(thing if thing in SHELVABLE else "gift" for thing in home.shelf),
        layout=home.room.layout,
        caller="" if guest else calls.caller_at(home, moment),  # the rug has room for two
        guest=Guest(guest.stage, guest.form, guest.colour, guest.wearing) if guest else None,
        sitter=home.sitter,
        reduced_motion=reduced_motion,
    )


def with_body(room: Scene, pet: Pet, mood: str) -> Scene:
    days = min(_GROWING_DAYS, pet.age_ms / tuning.DAY_MS)
    spare_grams = pet.grams - tuning.HATCH_GRAMS - _USUAL_GRAMS_PER_DAY * days
    return replace(
        room,
        subject="pet",
        stage=pet.look,
        form=pet.form,
        colour=pet.colour,
        growth=growth.stage_progress(pet),
        plump=min(max(spare_grams / _PLUMP_GRAMS, -1), 1),
        mood=mood,
        asleep=mood == "asleep",
        sick=pet.sick,
        dirty=pet.needs.clean < tuning.DIRTY_BELOW,
        wearing=pet.wearing,
        poop=pet.poop,
    )


def scene_of(session: Session, *, talking: bool = False, reduced_motion: bool = False) -> Scene:
    home = session.home
    room = room_of(home, session.moment, reduced_motion=reduced_motion)
    if preview := session.preview:
        room = replace(room, highlight=preview.spot, lights=True)
        if preview.piece:
            tried = furnishing.arranged(home.room.layout, preview.piece, preview.spot)
            room = replace(room, layout=tried)
    if session.storage.bad:
        return replace(room, subject="bad egg")
    if home.egg:
        crack, warmth = _crack(session.brains), home.egg.warmth / FULL_WARMTH
        return replace(room, subject="egg", crack=crack, ready=session.brains.awake, warmth=warmth)
    if home.pet is None:
        return room
    if home.pet.fate:
        return replace(room, subject="note" if home.pet.fate == "journey" else "grave")
    if home.outing:
        return replace(with_body(room, home.pet, "happy"), subject="out")
    return _with_pet(room, session, home.pet, talking)


def _crack(brains: Brains) -> float:
    """The first brain to arrive is enough to hatch, so a second download does not mend the egg."""
    if brains.awake or brains.loading:
        return 1.0
    if brains.downloading:
        return min(1.0, brains.downloaded_bytes / max(1, brains.downloading.bytes))
    return 0.0


def _with_pet(room: Scene, session: Session, pet: Pet, talking: bool) -> Scene:
    dozing, turn, offer = not session.brains.awake, session.turns.running, session.offer
    prompted = not (turn.unprompted or turn.reply) if turn else bool(session.reply_is_due)
    speaking = bool(turn and turn.words and not turn.day)
    mood = "asleep" if dozing else mood_of(session.home, pet, session.moment)
    return replace(
        with_body(room, pet, mood),
        offered=offer.subject if offer else "",
        thinking=prompted and not speaking and not dozing,
        talking=talking or speaking,
        alone=session.resting,
    )


class Display:
    """What the LCD shows, moment by moment."""

    def __init__(self, seed: int = 0, *, reduced_motion: bool = False) -> None:
        self.renderer = Renderer(seed)
        self.reduced_motion = reduced_motion
        self.handled_at_ms = 0
        """When the LCD was last pointed at, typed at or tilted."""
        self._talk = range(0)
        self._player: Look | None = None

    def cue(self, cue: Cue, now_ms: int) -> None:
        if cue.name in CLEARING_CUES:
            self.renderer, self._talk = Renderer(now_ms), range(0)
        elif cue.name == "speak":
            length_ms = min(_LONGEST_TALK_MS, _TALK_MS_PER_LETTER * len(cue.arg))
            self._talk = range(now_ms, now_ms + length_ms)
        elif cue.name in CUES:
            self.renderer.cue(cue.name, cue.arg, now_ms)

    def draw(self, session: Session, now_ms: int) -> Picture:
        if session.game:
            from pypet.art.games import draw_game  # Not needed to boot.

            # Taken once, because a new look means drawing every pose afresh.
            self._player = self._player or look_of(scene_of(session))._replace(
                nightcap=False, small=True
            )
            return draw_game(session.game, self._player, self.reduced_motion)
        self._player = None
        talking = now_ms in self._talk
        scene = scene_of(session, talking=talking, reduced_motion=self.reduced_motion)
        return self.renderer.draw(scene, now_ms)

    def fps(self, session: Session, now_ms: int) -> int:
        if session.game:
            return GAME_FPS
        busy = self.renderer.busy(now_ms)
        for after_ms, room_fps, busy_fps in _PACES:
            if min(session.alone_ms, now_ms - self.handled_at_ms) >= after_ms:
                return busy_fps if busy else room_fps
        return BUSY_FPS if busy else ROOM_FPS
