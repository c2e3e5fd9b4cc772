"""What a pet and its guest get up to, a beat at a time: a greeting, then a chat and a romp in turn.

They talk to each other in blips, pictures and emotes. The brain remarks on each first romp.
"""

from pypet.app.session import Playdate, Session
from pypet.content import tuning
from pypet.content.friends import MANNERS, ROMPS, TOPICS
from pypet.content.items import FOODS
from pypet.sim import dice, friends
from pypet.sim.state import Friend, Pet

_ROUND = ("guest talks", "host answers", "host talks", "guest answers", "romp")
_WALK_IN_MS, _GREETING_MS, _TALK_MS, _ROMP_MS = 2500, 4500, 1900, 7000
# Each round ends in a longer rest, so that a visit starts lively and settles down.
_REST_MS = 4000
_ALONE_MS = 6000


def go_on(session: Session, guest: Friend) -> None:
    """Play the next beat, if it is due and the pet is not busy with its owner."""
    date, pet = session.attention.playdate, session.home.living
    if date.guest != guest.id:
        just_came = pet is None or friends.stayed_ms(session.home) < _WALK_IN_MS
        first_beat = 0 if just_came else 1 + len(ROMPS) * len(_ROUND)
        session.attention.playdate = Playdate(guest.id, first_beat, session.uptime_ms + _WALK_IN_MS)
    elif session.uptime_ms >= date.due_at_ms and not _is_busy(session):
        wait_ms = _beat(session, pet, guest, date.beat) if pet else _wait(session, guest, date.beat)
        date.beat, date.due_at_ms = date.beat + 1, session.uptime_ms + wait_ms


def _is_busy(session: Session) -> bool:
    dozing = session.home.living is not None and not session.brains.awake
    return dozing or session.game is not None or session.reply_is_due


def _wait(session: Session, guest: Friend, beat: int) -> int:
    """With no pet here yet, the guest waves to the owner and amuses itself."""
    session.cue("guest", _manner(guest, beat) if beat else "wave")
    return _ALONE_MS


def _beat(session: Session, pet: Pet, guest: Friend, beat: int) -> int:
    """Returns the time until the next."""
    if beat == 0:
        session.cue("play", "greet")
        return _GREETING_MS
    lap, step = divmod(beat - 1, len(_ROUND))
    key = dice.draw(pet.seed, guest.id, guest.visits, beat)
    topic = dice.pick((*TOPICS, *FOODS), key)
    match _ROUND[step]:
        case "guest talks":
            session.cue("guest", f"talk {topic}")
            session.cue("chirp", f"{guest.stage} {int(guest.id, 16)} {key}")
        case "host answers":
            session.cue("emote", _manner(pet, key))
        case "host talks":
            session.cue("chatter", topic)
            session.cue("chirp", f"{pet.stage} {pet.seed} {key}")
        case "guest answers":
            session.cue("guest", _manner(guest, key))
        case _:
            _romp(session, pet, guest, lap)
            return _ROMP_MS + lap * _REST_MS
    return _TALK_MS


def _manner(who: Pet | Friend, key: int) -> str:
    return dice.pick([emote for trait in who.traits for emote in MANNERS[trait]], key)


def _romp(session: Session, pet: Pet, guest: Friend, lap: int) -> None:
    """Each in turn. The chat tells of each once, and a pet that is not up to it gets a cuddle."""
    if pet.sick or pet.needs.energy < tuning.TIRED_BELOW:
        session.cue("guest", "snuggle")
        return
    romp = list(ROMPS)[(dice.draw(guest.id, guest.visits) + lap) % len(ROMPS)]
    session.cue("play", romp)
    if lap < len(ROMPS):
        session.announce(friends.mention(session.home, f"guest_{romp}", guest))
