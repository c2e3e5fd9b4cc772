"""The frame buffer draws what it is asked to, and the PNG files open."""

import io

import pytest
from PIL import Image

from pypet.art.creature.drawing import draw_creature
from pypet.art.creature.pose import POSES, Look
from pypet.art.pictures.icon import egg_png, icon_png, portrait_png, sprite_png
from pypet.art.pictures.postcard import postcard
from pypet.art.raster.frame import Frame
from pypet.art.raster.inks import INK
from pypet.art.raster.lettering import can_letter, lettered
from pypet.art.raster.png import encode
from pypet.art.raster.sprite import Sprite
from pypet.art.renderer import Renderer
from pypet.art.scene import Scene

CORNER = Sprite(2, 2, bytes((1, 2, 3, 0)))


def opened(png):
    return Image.open(io.BytesIO(png)).convert("RGBA")


@pytest.mark.parametrize(
    ("where", "expected"),
    [
        ({"x": 0, "y": 0}, "129 399"),
        ({"x": 0, "y": 0, "flip": True}, "219 939"),
        ({"x": 2, "y": 0}, "991 993"),
        ({"x": -1, "y": 1}, "999 299"),
        ({"x": 0, "y": 0, "clip": (1, 0, 3, 2)}, "929 999"),
        ({"x": 50, "y": -50}, "999 999"),
    ],
)
def test_a_blit_flips_clips_and_leaves_gaps_alone(where, expected):
    frame = Frame(3, 2, 9)
    frame.blit(CORNER, **where)
    assert list(frame.pixels) == [int(digit) for digit in expected.replace(" ", "")]


def test_shapes_over_the_edge_neither_wrap_nor_grow_the_buffer():
    frame = Frame(3, 3)
    frame.rect(2, -4, 9, 6, 1)
    frame.ellipse(-8, 2, 8, 8, 2)
    assert list(frame.pixels) == [0, 0, 1, 0, 0, 1, 0, 0, 0]


def test_a_flipped_creature_is_its_mirror_image():
    plain, flipped = Frame(61, 50), Frame(61, 50)
    draw_creature(plain, Look("teen"), POSES["run"], 30, 48)
    draw_creature(flipped, Look("teen"), POSES["run"], 30, 48, flip=True)
    assert [row[::-1] for row in plain.sprite().rows()] == flipped.sprite().rows()


def test_lettering_drops_accents_and_knows_what_it_cannot_spell():
    assert lettered("Zoë", 1).pixels == lettered("ZOE", 1).pixels
    assert can_letter("Zoë, day 3!")
    assert not can_letter("もち")


def test_a_scaled_png_has_the_frames_colours():
    frame = Frame(2, 1, INK["white"])
    frame.dot(1, 0, INK["ink"])
    image = opened(encode(frame.picture(), 2, scale=3))
    assert image.size == (6, 3)
    assert image.getpixel((2, 2)) == (0xFF, 0xFD, 0xF6, 255)
    assert image.getpixel((3, 0)) == (0x3B, 0x2A, 0x3F, 255)


@pytest.mark.parametrize("png", [sprite_png("apple"), portrait_png("adult", "bun", "rose")])
def test_icons_are_transparent_around_the_picture(png):
    image = opened(png)
    assert image.getpixel((0, 0))[3] == 0
    assert image.getpixel((image.width // 2, image.height * 2 // 3))[3] == 255


@pytest.mark.parametrize("size", [32, 180, 192, 512])
def test_the_app_icon_is_the_size_asked_for(size):
    assert opened(icon_png(size)).size == opened(icon_png(size, True)).size == (size, size)


def test_a_maskable_icon_keeps_clear_of_its_edges():
    image = opened(icon_png(512, maskable=True))
    image.paste(image.getpixel((0, 0)), (51, 51, 461, 461))
    assert len(image.getcolors()) == 1


def test_the_first_picture_is_the_whole_lcd():
    assert opened(egg_png()).size == (128, 96)


@pytest.mark.parametrize("title", ["Mochi, day 3", "W" * 500, "もちの日記", ""])
def test_a_postcard_leaves_light_blank_paper_even_for_a_night_scene(title):
    night = Renderer().draw(Scene("pet", lights=False, hour=23), 0)
    png, box = postcard(night, title, ["star", "no such doodle", "fish", "moon", "sun"])
    ((area, colour),) = opened(png).crop(box).getcolors()
    assert area > 300 * 300
    assert min(colour) > 200
