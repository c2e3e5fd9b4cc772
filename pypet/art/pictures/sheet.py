"""Contact sheets: all the art on a few pages, for looking over."""

from collections.abc import Sequence
from dataclasses import replace

from pypet.art.animation.acts import STEPS
from pypet.art.animation.emotes import EMOTE_STEPS
from pypet.art.creature.drawing import draw_creature
from pypet.art.creature.pose import POSES, Look, Pose
from pypet.art.pictures import showroom
from pypet.art.pictures.outing_sheets import outing_sheets
from pypet.art.raster.frame import Frame
from pypet.art.raster.inks import INK
from pypet.art.raster.lettering import text_width
from pypet.art.raster.png import encode, encode_grid
from pypet.art.raster.sprite import sprite
from pypet.art.renderer import Renderer
from pypet.art.scene import Scene
from pypet.content.bodies import EXPRESSIONS
from pypet.content.creature import COLOURS, FORMS
from pypet.content.items import FINDS, GIFTS, WEARABLE_PRICES
from pypet.content.sprites import OUTLINED
from pypet.content.world import HOLIDAYS, SEASONS, VISITORS, WEATHER_WEIGHTS

SCALE = 3

EVERY_BODY: tuple[tuple[str, str], ...] = (
    *((stage, "") for stage in ("baby", "kid", "teen")),
    *((stage, form) for stage in ("adult", "elder") for form in FORMS),
)

_CELL = (54, 58)
_ITEMS = {"gift": "acorn", "find": "key", "eat": "apple"}


def _label(page: Frame, words: str, x: int, y: int) -> None:
    page.text(words, x - text_width(words) // 2, y, INK["bark"])


def _creatures(cells: Sequence[tuple[str, Look, Pose]], columns: int) -> bytes:
    wide, high = _CELL
    page = Frame(columns * wide, -(-len(cells) // columns) * high, INK["wallpaper"])
    for i, (label, look, pose) in enumerate(cells):
        x, y = i % columns * wide + wide // 2, (i // columns + 1) * high - 10
        page.shadow(x, y - 1, 28)
        draw_creature(page, look, pose, x, y)
        _label(page, label, x, y + 3)
    return encode(page.picture(), page.width, SCALE)


def _bodies() -> bytes:
    cells = []
    for row, wearing in enumerate(("", *WEARABLE_PRICES, "asleep")):
        for column, (stage, form) in enumerate(EVERY_BODY):
            look = Look(stage, form, COLOURS[(row + column) % len(COLOURS)])
            label = wearing or (f"old {form}" if stage == "elder" else form or stage)
            if wearing == "asleep":
                cells.append((label, look._replace(nightcap=True), Pose("asleep", sit=True)))
            else:
                cells.append((label, look._replace(wearing=wearing), Pose()))
    return _creatures(cells, len(EVERY_BODY))


def _expressions() -> bytes:
    teen, small = Look("teen", colour="peach"), Look("adult", "dart", "sky", small=True)
    cells = [(name, teen, Pose(name)) for name in EXPRESSIONS]
    cells.append(("sick", teen._replace(sick=True), Pose("queasy")))
    cells.append(("dirty", teen._replace(dirty=True), Pose()))
    cells += [(name, small, pose) for name, pose in POSES.items()]
    return _creatures(cells, 10)


def _cues() -> bytes:
    """Each cue at the middle of its run."""
    scene, (wide, high), columns = Scene("pet", stage="kid", colour="butter"), (62, 68), 8
    shots = [(name, "emote", name, steps) for name, steps in EMOTE_STEPS.items()]
    shots += [(name, name, _ITEMS.get(name, ""), steps) for name, steps in STEPS.items()]
    page = Frame(columns * wide, -(-len(shots) // columns) * high, INK["wallpaper"])
    for i, (label, name, arg, steps) in enumerate(shots):
        renderer, frame = Renderer(), Frame()
        renderer.cue(name, arg, 0)
        for now_ms in range(0, sum(step.ms for step in steps) // 2, 40):
            frame.pixels = renderer.draw(scene, now_ms).pixels
        x, y = i % columns * wide, i // columns * high
        page.blit(frame.sprite().cropped(34, 37, 94, 95), x + 1, y + 1)
        _label(page, label, x + wide // 2, y + high - 7)
    return encode(page.picture(), page.width, SCALE)


def room_scenes() -> list[Scene]:
    """Between them: every subject, weather, season and holiday, by day and by night."""
    pet, things = Scene("pet"), (*GIFTS, *FINDS)
    scenes = [
        Scene(season="spring", hour=6),
        Scene("egg", crack=1, warmth=1),
        Scene("bad egg", weather="stormy"),
        Scene("grave", season="autumn", hour=19),
        Scene("note", season="spring"),
        replace(pet, asleep=True, lights=False, hour=23, visitor="owl"),
        replace(pet, asleep=True, lights=False, stage="kid", sitter=True),
        replace(pet, sick=True, dirty=True, poop=4, stage="teen", offered="medicine"),
        replace(pet, hour=22, stage="kid", colour="rose", thinking=True),
    ]
    outside = [(weather, "") for weather in WEATHER_WEIGHTS]
    outside += [("clear", holiday) for holiday in HOLIDAYS.values()]
    for i, (weather, holiday) in enumerate(outside):
        stage, form = EVERY_BODY[i % len(EVERY_BODY)]
        scene = replace(pet, stage=stage, form=form, colour=COLOURS[i % len(COLOURS)])
        scene = replace(scene, weather=weather, holiday=holiday, season=SEASONS[(i + 2) % 4])
        scenes.append(replace(scene, visitor=list(VISITORS)[i], shelf=things[3 * i : 4 * i]))
    return scenes


def _sprites() -> bytes:
    names = [name for name in OUTLINED if max(sprite(name).width, sprite(name).height) <= 15]
    wide, high, columns = 48, 25, 12
    page = Frame(columns * wide, -(-len(names) // columns) * high, INK["wallpaper"])
    for i, name in enumerate(names):
        x, y = i % columns * wide + wide // 2, i // columns * high
        page.centre(sprite(name), x, y + 9)
        _label(page, name[:10], x, y + 18)
    return encode(page.picture(), page.width, SCALE)


def contact_sheets() -> dict[str, bytes]:
    """PNG files by name, without the extension."""
    return {
        "bodies": _bodies(),
        "expressions": _expressions(),
        "cues": _cues(),
        "rooms": encode_grid([Renderer().draw(s, 100) for s in room_scenes()], 4, SCALE),
        "sprites": _sprites(),
        **outing_sheets(),
        **showroom.sheets(SCALE),
    }
