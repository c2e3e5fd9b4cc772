"""Every sound, as notes. "E5:2" is the E above the treble C for two beats, and "-" is a rest."""

BEAT_MS = 55

JINGLES: dict[str, str] = {
    # A life.
    "egg": "G4:2 D5:2 B4:2 G5:4",
    "warm": "A4 D5:2",
    "hatch": "D5 - D5 - D5 - G5:2 A5:2 B5:2 D6:3 B5 E6:2 D6:6",
    "grow": "F5:2 A5:2 G5:2 A#5:2 A5:2 C6:2 D6 E6 F6:4 - C6 F6:6",
    "leave": "G5:4 E5:2 A5:4 G5:2 D5:4 E5:2 G5:4 - C6:8",
    "died": "E5:7 D5:4 B4:7 - A4:4 B4:4 G4:12",
    "sick": "A#4:3 A4:2 A#4:2 F#4:5",
    "poop": "D4 - G3:2",
    "sleep": "A5:4 F5:4 G5:4 C5:8",
    "wake": "C5:2 G5 A5 - F5 C6:3",
    # Care.
    "offer": "E5 A5:2",
    "eat": "-:10 E5 C5 -:10 F5 D5 -:10 G5 E5 -:3 A5:2 C6:3",
    "bath": "C5 G5 -:2 D5 A5 -:2 E5 B5 -:3 D5 A5 - G5 D6 -:2 E6:3",
    "medicine": "-:10 E4:2 D#4:2 E4:2 -:6 B4:2 E5:2 G#5:2 B5:4",
    "refuse": "F5:2 - D5:3",
    "pat": "G5 C6",
    "stroke": "E5 F5 E5 F5 G5:3",
    "poke": "D6 A5",
    "shake": "B5 F5 A5 D#5 G5 C#5 F5:3",
    "sweep": "D5 E5 F#5 - E5 F#5 A5 - D6:3",
    "lights": "A4 - E5",
    "send": "D5 A5",
    # Things.
    "gift": "F5:2 C6:2 A5:2 D6:2 C6:5",
    "find": "D5 F#5 A5 C#6 - B5:2 E6:5",
    "coin": "A5 C#6 A5 F#6:4",
    "buy": "E6 C6 E6 - G5 C6:4",
    "dress": "G5:2 B5 A5 - D6:2 G6:3",
    "charge": "C5 D5 F5 G5 A#5 D6:3",
    "diary": "E5:2 G5:2 D5:2 A5:5",
    # The room.
    "pick": "A5",
    "place": "G4 - D5:2",
    "caller": "E6:3 C6:5 -:2 G5 A5:2",
    "keepsake": "C6:2 G5 A5:2 E6:2 D6 - C6 G6:5",
    # Outings.
    "set off": "C5:2 E5 G5:2 E5 A5:2 G5:4",
    "come home": "E5:3 C5:3 - G5 A5 C6:4",
    # Friends. The last four are for the `play` cue.
    "knock": "G5:4 E5:7",
    "pat guest": "A5 D6",
    "goodbye": "C6:2 G5:2 - A5:2 E5:5",
    "greet": "-:8 C5 E5 G5 - E5 G5 C6:4",
    "chase": "-:8 C5 D5 E5 F5 G5 F5 E5 D5 E5 F5 G5 A5 B5 A5 G5 A5 B5 C6:3",
    "ball": "-:9 G5 -:10 D5 -:10 A5 -:10 E5",
    "dance": "-:8 C5:3 - G5:2 - E5:3 - G5:2 - D5:3 - A5:2 - F5:3 - A5:2 - G5:2 C6:4",
    # Games.
    "ready": "G4:2 -:7 G4:2 -:7 G4:2",
    "go": "D5 G5:4",
    "hurry": "B5",
    "star": "C5 G5:2",
    "ghost": "F#4 G4 F4 D4:3",
    "jump": "E4 A4 C#5",
    "bump": "C4 F#3:3",
    "slip": "D#4:3 - A#3:5",
    "phrase": "C6 E6",
    "finish": "A5:2 G5:2 E5:2 G5:2 D5:2 - C5:5",
    "best": "E5:2 G5 A5:2 C6 A5:2 C6 D6:2 - E6:2 D6 G6:7",
    "quit": "G5 D5:2",
}

# One for each of `games.ECHO_PADS`. Any order of them is a tune.
PAD_NOTES = ("C5:4", "D5:4", "F5:4", "A5:4")

# A run of stars climbs this scale, in semitones. The pet's voice wanders over its first steps.
SCALE = (0, 2, 4, 7, 9, 12, 14, 16)

VOICES: dict[str, str] = {"baby": "A5", "kid": "F5", "teen": "D5", "adult": "A#4", "elder": "F4"}
