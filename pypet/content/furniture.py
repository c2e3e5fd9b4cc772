"""Everything that the room can be furnished with. Each name has a sprite."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from pypet.content.room import SPOTS, Kind

Use = Literal[
    "admire", "bask", "bounce", "cuddle", "dance", "drum", "lounge",
    "play", "read", "roll", "sip", "sit", "sniff", "twirl", "watch",
]  # fmt: skip

# How the chat tells of each use, before "the" and the piece's name.
DOING: dict[Use, str] = {
    "admire": "admires", "bask": "basks by", "bounce": "bounces on", "cuddle": "cuddles",
    "dance": "has a dance with", "drum": "bangs away on", "lounge": "sprawls on",
    "play": "plays with", "read": "settles down to read by", "roll": "rolls about on",
    "sip": "takes tea at", "sit": "sits on", "sniff": "sniffs", "twirl": "does a twirl for",
    "watch": "watches",
}  # fmt: skip

Layout = Mapping[str, str]
"""From a spot to its piece, or to "" if it is empty. A spot left out has its default."""


class Piece(NamedTuple):
    kind: Kind
    use: Use
    about: str
    seat: int = 0  # how far up it the pet climbs to use it; with 0 it stands beside it
    glows: bool = False  # it stays lit when the lights are off


PIECES: dict[str, Piece] = {
    "cottage wallpaper": Piece("wallpaper", "admire", "Cream above and sage below."),
    "candy wallpaper": Piece("wallpaper", "sniff", "Pink stripes. It only looks like a sweet."),
    "starry wallpaper": Piece("wallpaper", "admire", "A clear night, whatever the weather."),
    "forest wallpaper": Piece("wallpaper", "admire", "Small firs behind a garden fence."),
    "seaside wallpaper": Piece("wallpaper", "watch", "Gulls overhead, and the tide always in."),
    "cabin wallpaper": Piece("wallpaper", "sniff", "Logs on stone. It smells of pine."),
    "lemon wallpaper": Piece("wallpaper", "sniff", "Lemons over blue kitchen tiles."),
    "oak floor": Piece("floor", "twirl", "Warm boards. The third one creaks."),
    "chequered floor": Piece("floor", "dance", "Good for hopscotch and slow games of chess."),
    "parquet floor": Piece("floor", "twirl", "Polished for sliding on."),
    "meadow floor": Piece("floor", "roll", "Daisies, and it never needs mowing."),
    "flagstone floor": Piece("floor", "dance", "Cool in summer, with moss in the cracks."),
    "sandy floor": Piece("floor", "roll", "A beach without the journey."),
    "berry rug": Piece("rug", "roll", "Round, red and in the middle of everything."),
    "rainbow rug": Piece("rug", "twirl", "Plaited from six old jumpers."),
    "lily pad rug": Piece("rug", "bounce", "It floats on the floor."),
    "picnic blanket": Piece("rug", "sip", "Every meal on it counts as a day out."),
    "cloud rug": Piece("rug", "lounge", "So soft that feet go missing in it."),
    "wooden bed": Piece("bed", "bounce", "A blue quilt and a cool pillow.", seat=8),
    "boat bed": Piece("bed", "lounge", "Sails at bedtime, back by breakfast.", seat=8),
    "berry bed": Piece("bed", "lounge", "A strawberry to lean on, and cream sheets.", seat=8),
    "moon bed": Piece("bed", "bounce", "A crescent with a cloud for a mattress.", seat=8),
    "orange lamp": Piece("lamp", "bask", "It makes every evening look like toast."),
    "paper lantern": Piece("lamp", "admire", "Red paper and a gold tassel."),
    "bluebell lamp": Piece("lamp", "bask", "A flower that opens downwards."),
    "star lamp": Piece("lamp", "admire", "Near enough to wish on.", glows=True),
    "chandelier": Piece("lamp", "twirl", "Turns any room into a ballroom."),
    "cuckoo clock": Piece("wall", "watch", "The bird keeps its own hours."),
    "sea painting": Piece("wall", "admire", "One small boat, nearly home."),
    "mirror": Piece("wall", "twirl", "Someone very good-looking lives in it."),
    "kite": Piece("wall", "admire", "Resting between windy days."),
    "hanging ivy": Piece("wall", "sniff", "On its way down to see the floor."),
    "planet mobile": Piece("wall", "watch", "Three worlds on strings.", glows=True),
    "heart sampler": Piece("wall", "admire", "Stitched with care, and one mistake."),
    "plant": Piece("corner", "sniff", "Leafy, patient and a good listener."),
    "sunflower": Piece("corner", "sniff", "It has mistaken the lamp for the sun."),
    "tall cactus": Piece("corner", "watch", "Always waving. Not for hugging."),
    "orange tree": Piece("corner", "sniff", "Five oranges, counted daily."),
    "toadstool lamp": Piece("corner", "bask", "A spotted night light.", glows=True),
    "stove": Piece("corner", "bask", "It ticks, glows and warms cold feet.", glows=True),
    "tall clock": Piece("corner", "watch", "Slow, deep and sure of itself."),
    "fish bowl": Piece("corner", "watch", "Home to a fish who has seen it all."),
    "gramophone": Piece("corner", "dance", "It knows one waltz very well."),
    "armchair": Piece("nook", "sit", "Deep enough to lose a biscuit in.", seat=9),
    "beanbag": Piece("nook", "lounge", "It remembers whoever sat there last.", seat=9),
    "stump seat": Piece("nook", "sit", "Forty rings, and a cushion of moss.", seat=12),
    "trampoline": Piece("nook", "bounce", "The quickest way to see the top shelf.", seat=8),
    "piano": Piece("nook", "drum", "Every key is the right one."),
    "bookcase": Piece("nook", "read", "Mostly stories about snacks."),
    "tea table": Piece("nook", "sip", "Laid for two, just in case."),
    "tent": Piece("nook", "read", "For camping within sight of bed."),
    "teddy": Piece("toy", "cuddle", "Worn soft in all the right places."),
    "toy train": Piece("toy", "play", "Calls at the rug, the bed and the rug."),
    "blocks": Piece("toy", "play", "A tower, until further notice."),
    "drum": Piece("toy", "drum", "It seemed a good idea in the shop."),
    "humming top": Piece("toy", "twirl", "It never gets dizzy first."),
    "yarn basket": Piece("toy", "play", "A scarf that has not happened yet."),
    "robot": Piece("toy", "dance", "Wind it up and it does its best."),
    "dinosaur": Piece("toy", "cuddle", "Fierce, and stuffed with wool."),
    "music box": Piece("toy", "watch", "A tiny dancer who lives for the lid to open."),
}

DEFAULT_LAYOUT: Layout = {
    **dict.fromkeys(SPOTS, ""),
    "wallpaper": "cottage wallpaper",
    "floor": "oak floor",
    "rug": "berry rug",
    "bed": "wooden bed",
    "lamp": "orange lamp",
    "corner": "plant",
}

# The curtains that come with each wallpaper: the inks of their shade, cloth and light.
CURTAINS: dict[str, tuple[str, str, str]] = {
    "cottage wallpaper": ("berry", "blossom", "pink"),
    "candy wallpaper": ("plum", "violet", "pink"),
    "starry wallpaper": ("rust", "gold", "yellow"),
    "forest wallpaper": ("pine", "green", "lime"),
    "seaside wallpaper": ("wine", "red", "white"),
    "cabin wallpaper": ("cocoa", "wine", "red"),
    "lemon wallpaper": ("denim", "blue", "azure"),
}


def doing(name: str) -> str:
    """What the pet is seen to do with a piece."""
    piece = PIECES[name]
    underfoot = piece.kind in ("floor", "rug") and piece.use in ("dance", "sip", "twirl")
    return f"{piece.use}s on the {name}" if underfoot else f"{DOING[piece.use]} the {name}"


def fits(piece: str, spot: str) -> bool:
    """Whether `piece` may go in `spot`. A piece of "" empties it. Unknown names fit nothing."""
    if spot not in SPOTS:
        return False
    if not piece:
        return not SPOTS[spot].required
    return piece in PIECES and PIECES[piece].kind == SPOTS[spot].kind


def completed(layout: Layout) -> dict[str, str]:
    """Every spot, with its default wherever `layout` has nothing that fits."""
    return {**DEFAULT_LAYOUT, **{s: piece for s, piece in layout.items() if fits(piece, s)}}


def spot_of(piece: str, layout: Layout) -> str:
    """Where `piece` is, or "" if it is not in the room."""
    return next((s for s, there in completed(layout).items() if piece and there == piece), "")
