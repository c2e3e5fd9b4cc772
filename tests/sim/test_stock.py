"""The shop's stock over the years, and what an ordinary owner can afford of it."""

from datetime import datetime, timedelta
from itertools import pairwise
from random import Random

import pytest

from pypet.content.items import WEARABLE_PRICES
from pypet.content.stock import LISTINGS
from pypet.sim import stock
from pypet.sim.state import Home

MONDAY = datetime.fromisoformat("2027-01-04 19:00")
DAYS = [MONDAY + timedelta(days=day) for day in range(800)]
OUTING_COINS = 5
GAME_COINS = (9, 12, 16)
"""What the stand-in players earn from a game on average, at skills of 0.3, 0.5 and 0.8."""


def test_whenever_one_looks_every_piece_is_on_sale_within_five_weeks():
    on_sale = [set(stock.in_stock(Home(), day)) for day in DAYS]
    for first in range(len(DAYS) - 35):
        assert set().union(*on_sale[first : first + 35]) == set(LISTINGS)
    assert max(map(len, on_sale)) <= 12


def test_the_stock_turns_on_mondays_and_with_the_season_and_at_no_other_time():
    for before, day in pairwise(DAYS):
        turned = stock.in_stock(Home(), before) != stock.in_stock(Home(), day)
        assert turned == (day.weekday() == 0 or (day.day == 1 and day.month % 3 == 0))


def test_a_seasons_pieces_stay_all_through_it_in_either_hemisphere():
    south = Home()
    south.settings.southern = True
    assert all("stove" in stock.in_stock(Home(), day) for day in DAYS[:55])
    assert all("orange tree" in stock.in_stock(south, day) for day in DAYS[:55])
    assert not all("stove" in stock.in_stock(south, day) for day in DAYS[:55])


def shopping_days(first, game_coins):
    """The days on which one or two games and an outing a day buy the cheapest thing not yet had."""
    home, dice, days = Home(), Random(first), []
    for day in range(1, 91):
        home.coins += OUTING_COINS + game_coins * dice.choice((1, 2))
        prices = {it: LISTINGS[it].price for it in stock.in_stock(home, DAYS[first + day])}
        prices |= {it: price for it, price in WEARABLE_PRICES.items() if it not in home.wardrobe}
        item = min(prices, key=prices.get, default="")
        if item and prices[item] <= home.coins:
            days.append(day)
            if item in LISTINGS:
                stock.buy(home, item)
            else:
                home.coins -= prices[item]
                home.wardrobe.append(item)
    return days, home


@pytest.mark.parametrize("game_coins", GAME_COINS)
def test_an_ordinary_owner_buys_every_few_days_and_is_still_saving_on_day_90(game_coins):
    for first in range(0, 365, 18):
        days, home = shopping_days(first, game_coins)
        assert days[0] <= 2
        assert 2 <= 90 / len(days) <= 4
        left = [LISTINGS[piece].price for piece in LISTINGS if piece not in home.room.pieces]
        assert sum(left) > home.coins + 200
