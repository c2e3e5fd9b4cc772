"""Frames match the pictures in tests/art/golden. PYPET_REGOLD=1 writes them afresh."""

import io
import os
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from pypet.art.pictures import showroom
from pypet.art.pictures.outing_sheets import every_happening
from pypet.art.pictures.sheet import EVERY_BODY, SCALE, contact_sheets, room_scenes
from pypet.art.places.outings.picture import outing_picture
from pypet.art.raster.png import encode_grid
from pypet.art.renderer import Renderer
from pypet.art.scene import Scene
from pypet.content.creature import COLOURS, FORMS, STAGE_HOURS
from pypet.content.items import WEARABLE_PRICES

GOLDEN = Path(__file__).parent / "golden"
DOCS_SHEET = Path(__file__).parents[2] / "docs" / "images" / "sheet.png"


def assert_matches(png, path):
    if os.environ.get("PYPET_REGOLD") == "1":
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(png)
        pytest.skip(f"rewrote {path.name}")
    drawn, kept = (Image.open(source).convert("RGB") for source in (io.BytesIO(png), path))
    assert drawn.size == kept.size
    assert ImageChops.difference(drawn, kept).getbbox() is None


def test_the_golden_bodies_are_every_stage_and_form():
    assert {stage for stage, _ in EVERY_BODY} == set(STAGE_HOURS)
    assert {(s, f) for s in ("adult", "elder") for f in FORMS} <= set(EVERY_BODY)


@pytest.mark.parametrize(("stage", "form"), EVERY_BODY)
def test_a_body_looks_the_same_bare_and_in_each_wearable(stage, form):
    scenes = [
        Scene("pet", stage=stage, form=form, colour=COLOURS[i % len(COLOURS)], wearing=wearing)
        for i, wearing in enumerate(("", *WEARABLE_PRICES))
    ]
    png = encode_grid([Renderer().draw(scene, 100) for scene in scenes], 3)
    assert_matches(png, GOLDEN / f"{stage}-{form}.png".replace("-.", "."))


def test_the_rooms_look_the_same():
    png = encode_grid([Renderer().draw(scene, 100) for scene in room_scenes()], 4)
    assert_matches(png, GOLDEN / "rooms.png")


def test_the_furnished_rooms_look_the_same_as_in_the_docs():
    assert_matches(showroom.sheets(SCALE)["furnished"], DOCS_SHEET.with_name("furnished.png"))


def test_the_docs_show_todays_contact_sheet():
    assert_matches(contact_sheets()["bodies"], DOCS_SHEET)


def test_the_docs_show_todays_outings():
    shown = {
        "meadow": "picnic", "pond": "king", "woods": "tea", "beach": "whale", "farm": "pumpkin",
        "market": "balloons", "mountain": "yeti", "grotto": "chimes", "castle": "dragon",
        "islands": "slide",
    }  # fmt: skip
    shots = [shot for shot in every_happening() if shown.get(shot.place) == shot.happening]
    sheet = encode_grid([outing_picture(shot) for shot in shots], 5, 2)
    assert_matches(sheet, DOCS_SHEET.with_name("outings.png"))
