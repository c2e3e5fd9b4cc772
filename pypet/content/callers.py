"""The animals who come indoors for a piece of furniture, and how each carries on."""

from typing import NamedTuple

from pypet.content.furniture import Layout, completed


class Move(NamedTuple):
    """Part of a caller's round. It ends `dx` and `dy` pixels from where the caller settles."""

    ms: int
    dx: int = 0
    dy: int = 0
    alternate: bool = False  # in its second picture
    hop: int = 0
    turned: bool = False  # facing away from the middle of the room
    sign: str = ""  # a sprite over its head


class Caller(NamedTuple):
    animal: str
    about: str
    hint: str  # for an owner who has not met it
    drawn_by: tuple[str, ...]  # any one of these pieces
    keepsake: str
    moves: tuple[Move, ...]  # repeated for as long as it stays
    flies: bool = False


def _steps(ms: int, *across: int, turned: bool = False, hop: int = 0) -> tuple[Move, ...]:
    return tuple(Move(ms, dx, 0, i % 2 == 0, hop, turned) for i, dx in enumerate(across))


def _flight(ms: int, *path: tuple[int, int]) -> tuple[Move, ...]:
    return tuple(
        Move(ms, dx, dy, i % 2 == 0, turned=dx < path[i - 1][0]) for i, (dx, dy) in enumerate(path)
    )


CALLERS: dict[str, Caller] = {
    "Truffle": Caller(
        "mole", "Reads with his nose on the page, and always skips to the end.",
        "Someone short-sighted is after a good read, or a slow, deep tick.",
        ("bookcase", "tall clock"), "bookmark",
        (Move(2200), Move(400, alternate=True), Move(1600), Move(1200, sign="question"),
         Move(400, alternate=True)),
    ),
    "Duchess": Caller(
        "cat", "Finds the warmest place in the room and sleeps in the way of it.",
        "Someone grand wants a soft seat, a warm fire or a ball of wool.",
        ("armchair", "stove", "yarn basket"), "silk tassel",
        (Move(1500, sign="small z"), Move(1500, sign="big z"), Move(1500, sign="small z"),
         Move(1500, sign="big z"), Move(1800, alternate=True)),
    ),
    "Bramble": Caller(
        "hedgehog", "Snuffles into every corner, and curls up if anyone says hello.",
        "Someone prickly misses the woods, and would happily camp.",
        ("toadstool lamp", "stump seat", "tent"), "conker",
        (Move(900, 4), Move(700, 4), Move(400, 4, sign="exclaim"), Move(1500, 4, alternate=True),
         Move(900, -3, alternate=True, hop=2), Move(900, -3, turned=True), Move(700)),
    ),
    "Humbug": Caller(
        "bumblebee", "Flies in figures of eight and hums the same four notes.",
        "Someone stripy is looking for flowers and blossom.",
        ("sunflower", "orange tree", "bluebell lamp"), "honeycomb",
        _flight(170, (4, -3), (8, -4), (11, 0), (8, 4), (4, 3), (0, 0),
                (-4, -3), (-8, -4), (-11, 0), (-8, 4), (-4, 3), (0, 0)),
        flies=True,
    ),
    "Admiral": Caller(
        "crab", "Inspects the floor sideways and salutes with both claws.",
        "Someone who walks sideways is homesick for the sea.",
        ("boat bed", "sea painting", "fish bowl"), "anchor",
        (*_steps(140, 2, 4, 6, 6), Move(900, 6, alternate=True),
         *_steps(140, 4, 2, 0, -2, -4, -4), Move(900, -4, alternate=True), *_steps(140, -2, 0)),
    ),
    "Puddle": Caller(
        "frog", "Sits very still for ages, then jumps for no reason.",
        "Someone damp would like a thing to bounce on.",
        ("lily pad rug", "trampoline"), "water lily",
        (Move(2400), Move(480, 6, alternate=True, hop=12), Move(1900, 6),
         Move(480, alternate=True, hop=8, turned=True)),
    ),
    "Velvet": Caller(
        "moth", "Circles the light slowly, and is sure that it is the moon.",
        "Someone dusty is drawn to lanterns, stars and planets.",
        ("paper lantern", "star lamp", "planet mobile"), "moon dust",
        _flight(330, (0, 9), (9, 7), (15, 3), (16, -1), (10, -3),
                (0, -3), (-10, -3), (-16, -1), (-15, 3), (-9, 7)),
        flies=True,
    ),
    "Crumpet": Caller(
        "mouse", "Arrives just in time for tea, whatever the time is.",
        "Someone small has heard that there may be tea, or a picnic.",
        ("tea table", "picnic blanket"), "jam tart",
        (*_steps(180, 0, 0, 0, 0, 0, 0), Move(900, sign="small heart"), Move(160, 7, hop=1),
         *_steps(180, 7, 7, 7, 7), Move(160, hop=1, turned=True), Move(700, turned=True)),
    ),
    "Tempo": Caller(
        "penguin", "Came dressed for a concert, and conducts whether or not there is one.",
        "Someone well dressed will come for any kind of music.",
        ("piano", "gramophone", "drum", "music box"), "snowflake",
        (*_steps(300, 1, 2, 3, 3, hop=1), Move(700, 3, alternate=True, sign="note"),
         *_steps(300, 2, 1, 0, 0, hop=1, turned=True), Move(700, alternate=True, sign="note")),
    ),
}  # fmt: skip

KEEPSAKES = tuple(caller.keepsake for caller in CALLERS.values())


def drawn_to(layout: Layout) -> list[str]:
    """The callers who would come to a room so furnished."""
    pieces = set(completed(layout).values())
    return [name for name, caller in CALLERS.items() if pieces.intersection(caller.drawn_by)]
