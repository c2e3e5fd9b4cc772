"""Contact sheets of the furniture, its callers, furnished rooms and what goes on in them."""

from collections.abc import Sequence
from dataclasses import replace

from pypet.art.animation.playdates import PLAYS
from pypet.art.pictures.icon import thumbnail
from pypet.art.raster.frame import Frame, Picture
from pypet.art.raster.inks import INK
from pypet.art.raster.lettering import text_width
from pypet.art.raster.png import encode, encode_grid
from pypet.art.raster.sprite import Sprite, sprite
from pypet.art.renderer import Renderer
from pypet.art.scene import Guest, Scene
from pypet.content.callers import CALLERS
from pypet.content.creature import COLOURS
from pypet.content.furniture import PIECES, Layout
from pypet.content.room import SPOTS

_STILL_MS = 2300  # into a cue, by when the pet has got where it was going

# Each with the caller that it draws. Between them they have every piece.
_ROOMS = {
    "Duchess": ("armchair", "cuckoo clock", "teddy", "yarn basket"),
    "Crumpet": ("candy wallpaper", "chequered floor", "cloud rug", "berry bed", "chandelier",
                "mirror", "gramophone", "tea table", "humming top"),
    "Velvet": ("starry wallpaper", "parquet floor", "cloud rug", "moon bed", "star lamp",
               "planet mobile", "tall clock", "beanbag", "robot"),
    "Bramble": ("forest wallpaper", "meadow floor", "picnic blanket", "bluebell lamp",
                "hanging ivy", "toadstool lamp", "stump seat", "dinosaur"),
    "Admiral": ("seaside wallpaper", "sandy floor", "rainbow rug", "boat bed", "paper lantern",
                "sea painting", "fish bowl", "tent"),
    "Truffle": ("cabin wallpaper", "heart sampler", "stove", "bookcase", "music box"),
    "Humbug": ("lemon wallpaper", "flagstone floor", "rainbow rug", "orange tree", "kite",
               "blocks"),
    "Puddle": ("forest wallpaper", "lily pad rug", "sunflower", "trampoline", "toy train"),
    "Tempo": ("lemon wallpaper", "parquet floor", "chandelier", "tall cactus", "piano", "drum"),
}  # fmt: skip


def layout_of(*pieces: str) -> Layout:
    """Each piece in the first free spot of its kind."""
    layout: dict[str, str] = {}
    for piece in pieces:
        free = (name for name in SPOTS if name not in layout)
        layout[next(name for name in free if SPOTS[name].kind == PIECES[piece].kind)] = piece
    return layout


def furnished_scenes() -> list[Scene]:
    """Each room by day, then one by lamplight, one in the dark and one being furnished."""
    pet = Scene("pet", stage="kid", mood="happy")
    rooms = [
        replace(pet, colour=COLOURS[i % len(COLOURS)], caller=caller, layout=layout_of(*pieces))
        for i, (caller, pieces) in enumerate(_ROOMS.items())
    ]
    return [
        *rooms,
        replace(rooms[5], hour=21, season="winter", stage="adult", form="bun"),
        replace(rooms[3], hour=23, lights=False, asleep=True, caller=""),
        replace(rooms[4], subject="out", caller="", highlight="left toy"),
    ]


def _still(scene: Scene, cue: str, arg: str, at_ms: int = _STILL_MS) -> Picture:
    renderer = Renderer()
    renderer.draw(replace(scene, subject="pet"), 0)
    renderer.cue(cue, arg, 0)
    for now_ms in range(0, at_ms, 100):
        renderer.draw(scene, now_ms)
    return renderer.draw(scene, at_ms)


def _pastimes() -> list[Picture]:
    """Each use of furniture, each game with a guest, and an outing's two ends."""
    pet = Scene("pet", stage="teen", colour="peach")
    example = {piece.use: name for name, piece in PIECES.items()}
    together = replace(pet, guest=Guest("adult", "dart", "sky", "scarf"))
    return [
        *(_still(replace(pet, layout=layout_of(n)), "use", n) for n in example.values()),
        *(_still(together, "play", name, 2600) for name in PLAYS),
        *(_still(replace(pet, subject="out"), "set off", "", ms) for ms in (700, 3000, 9000)),
        _still(pet, "come home", "shell"),
        _still(replace(pet, asleep=True, layout=layout_of("boat bed")), "sleep", "", 4000),
    ]


def _labelled(cells: Sequence[tuple[str, Sprite]], columns: int, high: int) -> Frame:
    wide = 62
    page = Frame(columns * wide, -(-len(cells) // columns) * high, INK["wallpaper"])
    for i, (label, picture) in enumerate(cells):
        x, y = i % columns * wide + wide // 2, (i // columns + 1) * high - 8
        page.stand(picture.cropped(*picture.bounds()), x, y - 1)
        words = label.removesuffix(" wallpaper").removesuffix(" floor")
        page.text(words, x - text_width(words) // 2, y + 1, INK["bark"])
    return page


def sheets(scale: int) -> dict[str, bytes]:
    pieces = _labelled([(name, thumbnail(name)) for name in PIECES], 8, 56)
    rows = (CALLERS, [f"{n} 2" for n in CALLERS], [caller.keepsake for caller in CALLERS.values()])
    callers = _labelled([(name, sprite(name)) for row in rows for name in row], len(CALLERS), 28)
    return {
        "furniture": encode(pieces.picture(), pieces.width, scale),
        "callers": encode(callers.picture(), callers.width, scale),
        "furnished": encode_grid([Renderer().draw(s, 100) for s in furnished_scenes()], 4, scale),
        "pastimes": encode_grid(_pastimes(), 4, scale),
    }
