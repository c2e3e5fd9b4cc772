"""The shop's furniture, the furnishing page, the callers' list, and the pet's name and looks."""

from pypet.app import messages as m
from pypet.art.display import scene_of
from pypet.content.callers import CALLERS
from pypet.content.creature import COLOURS
from pypet.content.furniture import DEFAULT_LAYOUT, completed
from pypet.content.stock import LISTINGS
from pypet.sim import furnishing, stock
from pypet.sim.state import DiaryPage
from pypet.ui.views import postcards
from pypet.ui.widgets.pictures import portrait
from tests.support.browsing import Browser, with_pet
from tests.support.scripted import DAY, Owner


def shown(page):
    return completed(scene_of(page.session).layout)


def test_an_owner_tries_a_piece_in_the_room_and_buys_it():
    page = with_pet()
    piece = stock.in_stock(page.home, page.session.moment)[-1]
    price = page.home.coins = LISTINGS[piece].price
    page.click("shop")
    assert "every piece is back within 5 weeks" in page.text
    page.click(f"{piece}, {price} coins")
    assert piece in shown(page).values()
    page.click("chat")
    assert (shown(page), scene_of(page.session).highlight) == (DEFAULT_LAYOUT, "")
    page.click("shop")
    page.click(f"{piece}, {price} coins")
    page.click(f"buy {piece} for {price} coins")
    assert (page.home.coins, page.focus) == (0, "#furnish")
    assert piece in page.home.room.layout.values()
    assert not page.all(data_do="try", data_arg=piece)


def test_furnishing_is_undone_in_one_tap_and_left_with_escape():
    page = with_pet()
    for piece in ("stove", "teddy"):
        furnishing.gain(page.home, piece)
    before = shown(page)
    page.click("shop")
    page.click("furnish")
    page.click("nothing")
    page.click("corner: plant")
    page.click("stove")
    assert shown(page) == before | {"corner": "stove", "left toy": ""}
    page.click("undo the changes")
    assert shown(page) == before
    page.event("key", key="Escape", down=True)
    assert (page.session.preview, page.focus) == (None, "#furnish")


def test_the_record_names_the_callers_met_and_hints_at_the_rest():
    page = with_pet()
    page.home.room.calls["Duchess"] = 2
    page.click("record")
    assert "Duchess the cat" in page.text
    assert "A keepsake after 4 more" in page.text
    assert CALLERS["Truffle"].hint in page.text
    assert "Truffle" not in page.text


def test_a_diary_postcard_shows_the_furniture():
    page, day = with_pet(), DiaryPage("2027-03-01", 2, "clear", "kid", "Hello.")
    bare = postcards.of_page(page.session, page.home.pet, day).picture
    furnishing.gain(page.home, "piano")
    assert postcards.of_page(page.session, page.home.pet, day).picture != bare


def test_the_colour_is_chosen_at_the_egg_or_left_to_it():
    hatched = []
    for colour in ("", *COLOURS):
        page = Browser()
        page.click("get an egg")
        page.submit("hatch", pet_name="Nori", owner_name="Sam", colour=colour)
        hatched.append(page.home.pet.colour)
    assert hatched[0] in COLOURS
    assert tuple(hatched[1:]) == COLOURS
    sam = Owner()
    sam.open()
    sam.do(m.GetEgg())
    assert "mint, peach" in sam.refused(m.Hatch("Nori", colour="tartan"))


def test_a_renamed_pet_has_its_new_name_and_what_it_said_keeps_the_old():
    sam = Owner.with_pet()
    sam.say("who are you, Mochi?", "I'm {me}!")
    assert "at least one character" in sam.refused(m.RenamePet("  "))
    sam.do(m.RenamePet("  {you}  [yes] "))
    sam.do(m.RenamePet("Fig"))
    sam.reload()
    sam.say("and now?", "I'm {me}!")
    assert sam.chat[1:] == [
        "I'm Mochi!",
        "Mochi is now called {you} [yes]",
        "{you} [yes] is now called Fig",
        "and now?",
        "I'm Fig!",
    ]
    assert "me: Fig," in sam.brain.prompt
    assert "Mochi" not in sam.brain.prompt


def test_an_elder_wears_its_adult_look_wherever_it_is_drawn():
    assert "not an elder" in Owner.with_pet(age=6 * DAY).refused(m.Switch("looks_adult", on=True))
    page = with_pet()
    page.send(m.Tweak({"age_days": 20}))
    pet = page.home.pet
    as_adult, as_elder = (DiaryPage("2027-03-01", 2, "clear", it, "") for it in ("adult", "elder"))
    elder, adult = (portrait(stage, pet.form, pet.colour) for stage in ("elder", "adult"))
    page.click("record")
    assert elder in page.nodes()
    page.click("settings")
    page.switch("looks_adult")
    assert (pet.stage, scene_of(page.session).stage) == ("elder", "adult")
    assert postcards.of_page(page.session, pet, as_elder) == postcards.of_page(
        page.session, pet, as_adult
    )
    page.click("shop")
    assert portrait("adult", pet.form, pet.colour, "crown") in page.nodes()
    page.click("record")
    assert adult in page.nodes()
    assert elder not in page.nodes()
    page.send(m.SendOff())
    page.send(m.GetEgg())
    page.submit("hatch", pet_name="Nori", owner_name="Sam")
    page.click("record")
    assert "Lineage" in page.text
    assert elder not in page.nodes()
