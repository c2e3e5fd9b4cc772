"""Buying, finding and placing furniture, and the pet's use of it."""

import pytest

from pypet.app import messages as m
from pypet.app import save
from pypet.art.display import scene_of
from pypet.brain.truth import unfounded_claims
from pypet.content import tuning
from pypet.content.furniture import DEFAULT_LAYOUT, PIECES, completed
from pypet.content.items import FINDS
from pypet.content.outings import PLACES
from pypet.content.stock import BROUGHT_HOME, FOUND, LISTINGS, STARTERS
from pypet.headless.script import Script
from pypet.saves.errors import SaveError
from pypet.sim import furnishing, stock
from pypet.sim.history import day_log
from pypet.sim.state import Ancestor
from tests.support.playroom import Playroom
from tests.support.scripted import DAY, HOUR, SECOND, Owner, ScriptedBrain


def owner_of(*pieces, **device):
    sam = Owner.with_pet(**device)
    for piece in pieces:
        furnishing.gain(sam.home, piece)
        sam.do(m.Place(piece))
    return sam


def room(sam):
    return completed(scene_of(sam.session).layout)


def test_every_piece_has_exactly_one_source():
    assert sorted([*STARTERS, *LISTINGS, *FOUND, *BROUGHT_HOME]) == sorted(PIECES)
    assert set(BROUGHT_HOME.values()) == set(PLACES)
    assert max(FOUND.values()) <= len(FINDS)


def test_a_bought_piece_goes_in_the_room_and_is_there_next_time():
    sam = Owner.with_pet()
    piece = stock.in_stock(sam.home, sam.session.moment)[0]
    price = LISTINGS[piece].price
    sam.home.coins = price - 1
    assert "1 coin short" in sam.refused(m.Buy(piece))
    sam.home.coins = price + 3
    sam.do(m.Buy(piece))
    assert sam.cues("use") == [piece]
    assert sam.chat[-2] == f"Sam got the {piece} for the room"
    sam.reload()
    assert (sam.home.coins, room(sam)["left toy"]) == (3, piece)
    assert f"piece:{piece}" in sam.home.discovered
    assert "already have" in sam.refused(m.Buy(piece))


def test_the_shop_says_when_a_piece_is_back_and_keeps_its_word():
    sam = Owner.with_pet(now="2027-03-05 14:00")  # a Friday
    sam.home.coins = 500
    assert "turns up while you are away" in sam.refused(m.Buy("kite"))
    assert "from an outing" in sam.refused(m.Buy("cloud rug"))
    away = [it for it in LISTINGS if it not in stock.in_stock(sam.home, sam.session.moment)]
    causes = {piece: sam.refused(m.Buy(piece)) for piece in away}
    soon = next(piece for piece in away if "again on Monday" in causes[piece])
    later = next(piece for piece in away if "again 1 week from Monday" in causes[piece])
    sam.away(3 * DAY)
    sam.do(m.Buy(soon))
    sam.refused(m.Buy(later))
    sam.away(7 * DAY)
    sam.do(m.Buy(later))


def test_a_toy_moves_between_its_spots_and_a_replaced_piece_is_kept():
    sam = owner_of("teddy", "stove")
    sam.do(m.Place("teddy", "right toy"))
    assert (room(sam)["left toy"], room(sam)["right toy"]) == ("", "teddy")
    assert room(sam)["corner"] == "stove"
    sam.do(m.Place("plant"))
    sam.do(m.Place("", "rug"))
    sam.reload()
    assert (room(sam)["corner"], room(sam)["rug"]) == ("plant", "")


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        (m.Place("piano"), "You have no 'piano'"),
        (m.Place(""), "You have no ''"),
        (m.Place("teddy", "bed"), "left toy or right toy"),
        (m.Place("teddy", "attic"), "no spot 'attic'"),
        (m.Place("", "bed"), "cannot do without"),
        (m.Highlight("attic"), "no spot 'attic'"),
        (m.Highlight("bed", "teddy"), "no 'teddy' for that spot"),
        (m.UsePiece("piano"), "no 'piano' in the room"),
    ],
)
def test_what_cannot_be_done_is_refused_with_its_cause(message, cause):
    assert cause in owner_of("teddy").refused(message)


def test_a_piece_on_trial_is_seen_but_never_saved():
    sam = Owner.with_pet()
    sam.do(m.Highlight("bed", "moon bed"))
    assert (room(sam)["bed"], scene_of(sam.session).highlight) == ("moon bed", "bed")
    assert "moon bed" not in sam.export()
    sam.do(m.Highlight())
    assert room(sam) == DEFAULT_LAYOUT


def test_a_piece_turns_up_on_a_day_that_has_no_new_small_find():
    sam = Owner.with_pet(now="2027-03-05 14:00", age=12 * DAY)
    sam.home.discovered = [find for find, day in FINDS.items() if day < 12]
    sam.away(DAY)
    assert (sam.home.shelf, sam.home.room.pieces) == (["teacup"], [])
    sam.home.discovered.append("magnet")
    sam.away(DAY)
    assert room(sam)["left toy"] == "blocks"
    assert "found the blocks" in sam.log
    assert "Mochi found the blocks for the room" in [c.text for it in sam.lines for c in it.chips]
    shelved = len(sam.home.shelf)
    sam.away(4 * HOUR)
    assert (sam.home.room.pieces, len(sam.home.shelf)) == (["blocks"], shelved)


def test_a_line_of_short_lives_comes_by_every_find_and_the_last_piece():
    sam = Owner.with_pet(now="2027-03-05 14:00", age=20 * DAY)
    sam.home.lineage = [Ancestor("Fig", "mint", "elder", "bun", 25, "A", "journey", "", [])] * 3
    sam.home.discovered = [find for find, day in FINDS.items() if day <= 35]
    sam.home.room.pieces = [piece for piece in FOUND if piece != "music box"]
    for _ in range(5):
        sam.away(DAY)
    assert set(FINDS) <= set(sam.home.discovered)
    assert "music box" in sam.home.room.pieces


def test_each_place_gives_its_piece_once_and_moves_nothing_that_the_owner_chose():
    sam = owner_of("armchair")
    sam.do(m.Place("", "wall"))
    before = room(sam)
    brought = [furnishing.bring_home(sam.home, place) for place in ("woods", "meadow", "woods")]
    assert brought == ["stump seat", "hanging ivy", ""]
    assert room(sam) == before


def fidget(sam, line, times):
    sam.brain.usual_line = lambda _: line
    asked = len(sam.brain.requests)
    while len(sam.brain.requests) < asked + times:
        sam.home.history.openings.clear()  # a worn line would go unsaid
        sam.wait(5 * SECOND)


def test_some_of_the_brains_strolls_end_at_the_furniture():
    sam = owner_of("teddy")
    fidget(sam, "[walk:left]", 200)
    assert set(sam.cues("use")) == {"teddy"}
    assert len(sam.cues("walk")) + len(sam.cues("use")) == 200
    assert len(sam.cues("use")) / 200 == pytest.approx(tuning.USE_CHANCE_ON_WALK, abs=0.1)
    while sam.lines[-1].doing != ("cuddles the teddy",):
        fidget(sam, "[walk:left]", 1)
    assert len([line for line in sam.lines if line.doing]) == 1
    assert sam.log.count("was busy with the teddy") == 1
    sam.reload()
    assert "was busy with the teddy" in sam.log


@pytest.mark.parametrize("line", ["[walk:window]", "[droop]", "[want:food]"])
def test_a_choice_with_a_meaning_of_its_own_is_left_alone(line):
    sam = owner_of("teddy")
    fidget(sam, line, 40)
    assert sam.cues("use") == []


def test_a_stroll_with_words_is_left_alone():
    sam = owner_of("teddy")
    for thing in list(FINDS)[:12]:  # a line that it has worn out would go unsaid
        fidget(sam, f"A {thing}! [walk:left]", 1)
    assert (len(sam.cues("walk")), sam.cues("use")) == (12, [])


def test_a_tap_on_a_piece_sends_the_pet_to_it_and_one_on_the_floor_calls_it():
    play = Playroom()
    furnishing.gain(play.host.home, "armchair")
    play.tap(30, 52)
    play.tap(100, 90)
    play.host.home.pet.asleep = True
    play.tap(30, 52)
    assert play.sent == [m.UsePiece("armchair"), m.Gesture("called", 100), m.Gesture("called", 30)]


def test_while_furnishing_a_tap_chooses_a_spot_even_through_the_pet():
    play = Playroom()
    play.send(m.Highlight("bed"))
    play.tap(64, 80)
    assert play.sent[1:] == [m.Highlight("rug")]


def test_furniture_in_the_log_excuses_no_false_diary_page():
    sam = owner_of("blocks")
    sam.do(m.UsePiece("blocks"))
    entries = day_log.entries(sam.home.history, sam.home.today.date)
    assert unfounded_claims("I was busy with the blocks.", entries, "clear") == []
    assert "played" in unfounded_claims("We played a game.", entries, "clear")
    assert unfounded_claims("The blocks were in my dream.", entries, "clear")


@pytest.mark.parametrize(
    "room_fields",
    [
        {"pieces": ["throne"]},
        {"pieces": ["teddy", "teddy"]},
        {"layout": {"nook": "piano"}},
        {"layout": {"bed": ""}},
        {"caller": "Nobody"},
        {"calls": {"Truffle": -1}},
    ],
)
def test_a_save_with_an_impossible_room_is_refused(room_fields):
    home = Owner.with_pet().home
    vars(home.room).update(room_fields)
    with pytest.raises(SaveError, match="the room"):
        save.read(save.write(home))


def test_a_script_buys_and_places_in_any_case_and_spacing():
    script = Script(ScriptedBrain(), 0)
    toy = next(iter(script.play_line('{"set": {"coins": 99}}')["stock"]))
    assert script.play_line(f'{{"buy": " {toy.title()} "}}')["room"]["left toy"] == toy
    moved = script.play_line(f'{{"place": {{"piece": "{toy}", "spot": "Right  Toy"}}}}')
    assert (moved["room"]["right toy"], moved["pieces"][-1]) == (toy, toy)
    assert script.play_line('{"place": {"spot": "corner"}}')["room"]["corner"] == ""
    assert script.play_line('{"place": "plant"}')["room"]["corner"] == "plant"
    assert "was busy with the plant" in script.play_line('{"use": "plant"}')["today"]
    assert "place takes" in script.play_line('{"place": {"where": "rug"}}')["error"]
