"""Everything the game can name has art, and no two things look alike."""

from collections import Counter
from dataclasses import replace
from importlib import import_module
from itertools import combinations
from pkgutil import walk_packages

import pytest

from pypet.art.animation import acts
from pypet.art.animation.emotes import EMOTE_STEPS
from pypet.art.animation.particles import BURSTS
from pypet.art.animation.playdates import PLAYS
from pypet.art.animation.uses import USES
from pypet.art.creature.drawing import PORTRAIT_SIZE, portrait, posed
from pypet.art.creature.figure import CANVAS_WIDTH, GROUND, MIDDLE
from pypet.art.creature.pose import POSES, Look, Pose
from pypet.art.pictures.icon import ICON_SIZE
from pypet.art.pictures.sheet import EVERY_BODY
from pypet.art.places import props
from pypet.art.raster.inks import INK, LETTERS, palette
from pypet.art.raster.sprite import has_sprite, mask_of, sprite
from pypet.art.renderer import Renderer
from pypet.art.scene import Scene
from pypet.content import creature, items, sprites, tags, world
from pypet.content.bodies import EXPRESSIONS, MOOD_EXPRESSIONS
from pypet.content.callers import CALLERS, KEEPSAKES
from pypet.content.font import GLYPH_HEIGHT, GLYPHS
from pypet.content.palette import LIGHTINGS
from pypet.content.room import SPOTS
from pypet.content.sprites import OUTLINED, PLAIN, catalogue

INTERFACE = (
    "food", "bath", "medicine", "pat", "clean", "light", "dark", "play", "shop", "coin", "tummy",
    "fun", "energy", "sparkle", "chat", "diary", "memory", "record", "settings", "sound", "mute",
    "send", "ghost", "gift", "eye", "egg",
)  # fmt: skip
PLAYED = [steps for parts in PLAYS.values() for part in parts for steps, _ in part]
ALL_STEPS = [
    step
    for steps in (*EMOTE_STEPS.values(), *acts.STEPS.values(), *USES.values(), *PLAYED)
    for step in steps
]


def test_every_name_has_a_sprite_that_fits_an_icon():
    names = {*items.EDIBLES, *items.WEARABLE_PRICES, *items.GIFTS, *items.FINDS, *items.DOODLES}
    names |= {*items.GAMES, *world.VISITORS, *world.WEATHER_WEIGHTS, *tags.WANTS, *INTERFACE}
    names |= set(KEEPSAKES)
    assert [name for name in names if not has_sprite(name)] == []
    assert [n for n in names if max(sprite(n).width, sprite(n).height) > ICON_SIZE] == []


def test_sprites_are_rectangles_of_known_letters():
    for name, text in (OUTLINED | PLAIN | catalogue.OUTLINED | catalogue.PLAIN).items():
        assert len({len(row) for row in text.split()}) == 1, name
        assert set("".join(text.split())) <= set(LETTERS), name


def test_no_sprite_hides_another_of_the_same_name():
    modules = walk_packages(sprites.__path__, f"{sprites.__name__}.")
    files = [import_module(module.name) for module in modules if not module.ispkg]
    names = Counter(
        name
        for file in files
        for key, table in vars(file).items()
        if key.isupper()
        for name in table
    )
    assert len(names) > 300
    assert [name for name, count in names.items() if count > 1] == []


def test_glyphs_are_rectangles_and_all_differ():
    for character, glyph in GLYPHS.items():
        rows = glyph.split()
        assert (len(rows), len({len(row) for row in rows})) == (GLYPH_HEIGHT, 1), character
    assert len(set(GLYPHS.values())) == len(GLYPHS)


def test_the_colours_fill_no_more_than_a_bank():
    assert {len(palette(lighting)) for lighting in LIGHTINGS} == {768}
    assert palette()[3 * (128 + INK["ink"]) :][:3] == bytes.fromhex("3b2a3f")


def test_every_emote_and_mood_has_art():
    assert set(EMOTE_STEPS) == set(tags.EMOTES)
    assert set(MOOD_EXPRESSIONS) == set(creature.MOODS)


def test_steps_name_only_bursts_and_props_that_exist():
    assert {step.emit for step in ALL_STEPS} - {""} <= set(BURSTS)
    assert {step.prop for step in ALL_STEPS} - {""} == set(props.PROPS)


def test_silhouettes_differ_by_more_than_an_outline():
    masks = {body: mask_of(portrait(*body, "mint", silhouette=True).pixels) for body in EVERY_BODY}
    for a, b in combinations(masks, 2):
        assert (masks[a] ^ masks[b]).bit_count() > 100, (a, b)


def test_expressions_differ():
    faces = {posed(Look("kid"), Pose(face)).sprite.pixels for face in EXPRESSIONS}
    assert len(faces) == len(EXPRESSIONS) >= 10


@pytest.mark.parametrize(("stage", "form"), EVERY_BODY)
def test_the_largest_body_fits_its_canvas_in_every_pose(stage, form):
    look = Look(stage, form, wearing="top hat", growth=1, plump=1)
    for pose in {*POSES.values(), *(step.pose for step in ALL_STEPS)}:
        left, top, right, _ = posed(look, pose).box(MIDDLE, GROUND)
        assert min(left, top, CANVAS_WIDTH - right) > 0, pose


@pytest.mark.parametrize(("stage", "form"), EVERY_BODY)
def test_each_wearable_shows_and_stays_inside_the_portrait(stage, form):
    portraits = [portrait(stage, form, "sky", w) for w in ("", *items.WEARABLE_PRICES)]
    assert len({picture.pixels for picture in portraits}) == len(portraits)
    for picture in portraits:
        left, top, right, bottom = picture.bounds()
        assert min(left, top, PORTRAIT_SIZE - right, PORTRAIT_SIZE - bottom) > 0


def test_a_pet_grows_within_a_stage_and_fills_out_with_weight():
    def size(**changes):
        return posed(Look("teen", **changes), Pose()).sprite

    assert size(growth=0).height < size(growth=1).height
    assert size(plump=-1).width < size().width < size(plump=1).width
    assert size(small=True).height < size(growth=0).height


@pytest.mark.parametrize(
    ("fact", "values"),
    [
        ("subject", ("nothing", "egg", "bad egg", "pet", "out", "grave", "note")),
        ("colour", creature.COLOURS),
        ("mood", creature.MOODS[1:]),
        ("weather", tuple(world.WEATHER_WEIGHTS)),
        ("season", world.SEASONS),
        ("holiday", ("", *world.HOLIDAYS.values())),
        ("visitor", ("", *world.VISITORS)),
        ("caller", ("", *CALLERS)),
        ("highlight", ("", *SPOTS)),
        ("hour", (6, 12, 18, 23)),
        ("poop", range(5)),
        ("offered", ("", *items.EDIBLES, *items.GAMES, "bath", "medicine")),
        *(
            (flag, (False, True))
            for flag in ("asleep", "sick", "dirty", "lights", "thinking", "talking", "sitter")
        ),
    ],
)
def test_each_fact_changes_the_picture(fact, values):
    pictures = [Renderer().draw(replace(Scene("pet"), **{fact: v}), 100) for v in values]
    assert len({bytes(pixels) + colours for pixels, colours in pictures}) == len(values)


def test_a_full_shelf_shows_the_newest():
    def shelf(names):
        return Renderer().draw(Scene(shelf=names), 0).pixels

    finds = tuple(items.FINDS)
    assert shelf(finds) == shelf(finds[-8:]) != shelf(finds[:8])
