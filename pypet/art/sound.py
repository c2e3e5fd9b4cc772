"""Cues to notes: jingles, Echo's pads and the pet's voice."""

from functools import cache

from pypet.content.jingles import BEAT_MS, JINGLES, PAD_NOTES, SCALE, VOICES
from pypet.sim import dice
from pypet.sim.state import Pet

Notes = tuple[tuple[float, int], ...]
"""Hertz, or 0 for a rest, and milliseconds."""

_SEMITONES = ("C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B")
_MOST_SYLLABLES = 7
_SYLLABLE_MS, _PAUSE_MS = 50, 30
_SAME_INSTANT_MS = 40
_FOLLOWERS = ("speak", "phrase")


def _hertz(note: str) -> float:
    if note == "-":
        return 0.0
    from_a4 = _SEMITONES.index(note[:-1]) - 9 + 12 * (int(note[-1]) - 4)
    return _raised(440, from_a4)


def _raised(hertz: float, semitones: float) -> float:
    return round(hertz * 2 ** (semitones / 12), 1)


@cache
def parse(tune: str) -> Notes:
    notes = (word.partition(":") for word in tune.split())
    return tuple((_hertz(note), int(beats or 1) * BEAT_MS) for note, _, beats in notes)


def voice(pet: Pet, words: str) -> Notes:
    """A blip for each of the first few words. A question ends on the way up."""
    return _blips(pet.stage, pet.seed, words)


def _chirp(stage: str, seed: str, tune: str) -> Notes:
    """One pet's remark to another, which has a tune and no words."""
    return _blips(stage, int(seed), " ".join(tune) + dice.pick(("", "?"), tune))


def _blips(stage: str, seed: int, words: str) -> Notes:
    pitch = _raised(_hertz(VOICES[stage]), dice.between((-1.4, 1.4), seed, "voice"))
    steps = [dice.pick(SCALE[:4], seed, word) for word in words.split()[:_MOST_SYLLABLES]]
    steps.append(SCALE[4] if words.endswith("?") else 0)
    blips = (((_raised(pitch, step), _SYLLABLE_MS), (0.0, _PAUSE_MS)) for step in steps)
    return tuple(note for blip in blips for note in blip)


def notes_for(cue: str, arg: str, pet: Pet | None) -> Notes:
    """Empty for a cue that makes no sound."""
    if cue == "speak":
        return voice(pet, arg) if pet and not pet.asleep else ()
    if cue == "chirp":
        return _chirp(*arg.split())
    if cue == "pad":
        return parse(PAD_NOTES[int(arg)])
    notes = parse(JINGLES.get(arg if cue == "play" else cue, ""))
    if cue == "star":
        step = SCALE[min(int(arg), len(SCALE)) - 1]
        return tuple((_raised(hertz, step), ms) for hertz, ms in notes)
    return notes


class Buzzer:
    """A new sound replaces the last, but a remark waits for the sound that it is about."""

    def __init__(self) -> None:
        self._notes: Notes = ()
        self._since_ms = 0

    def sound(self, cue: str, arg: str, pet: Pet | None, now_ms: int) -> Notes:
        """What to play in place of whatever is playing; empty to leave that be."""
        notes = notes_for(cue, arg, pet)
        if notes:
            if cue in _FOLLOWERS and abs(now_ms - self._since_ms) < _SAME_INSTANT_MS:
                notes = (*self._notes, (0.0, BEAT_MS), *notes)
            self._notes, self._since_ms = notes, now_ms
        return notes
