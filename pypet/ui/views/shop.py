"""The shop tab: furniture, treats for the pantry, and things to wear."""

from pypet.app.session import Session
from pypet.app.shop import PRICES
from pypet.content import tuning
from pypet.content.items import TREATS, WEARABLE_PRICES, Food
from pypet.sim.state import Home, Pet
from pypet.sim.words import counted
from pypet.ui.state import Ui
from pypet.ui.widgets.parts import button, note, section
from pypet.ui.widgets.pictures import icon, portrait
from pypet.ui.widgets.tree import Node, el


def shop(_ui: Ui, session: Session) -> list[Node | None]:
    home, pet = session.home, session.home.pet
    assert pet is not None
    from pypet.ui.views import furniture

    if session.preview and not session.preview.piece:
        return furniture.furnishing_page(home, session.preview)
    purse = el("b", f"You have {counted(home.coins, 'coin')}.")
    earning = note(f"A day’s first {tuning.REWARDED_PER_DAY} games pay.")
    return [
        el(
            "div.purse",
            icon("coin"),
            el("div", purse, earning),
            button("furnish", "furnish", picture="house", id="furnish"),
        ),
        furniture.stock_section(session),
        section(
            "Treats",
            el("ul.wares", *(_treat(home, name, food) for name, food in TREATS.items())),
            note("What you buy waits in the feed tray."),
        ),
        section("To wear", el("ul.wares", *(_wearable(home, pet, it) for it in WEARABLE_PRICES))),
    ]


def _buy(home: Home, item: str) -> Node:
    price = PRICES[item]
    label = f"buy {item} for {price} coins"
    return button(str(price), "buy", item, picture="coin", off=home.coins < price, aria_label=label)


def _treat(home: Home, name: str, food: Food) -> Node:
    gain, need = max((food.fun, "fun"), (food.energy, "energy"))
    owned = home.pantry.get(name, 0)
    return el(
        "li.ware",
        el("span.picture", icon(name), el("span.count", f"×{owned}") if owned else None),
        el("b", name),
        note(f"+{gain} {need}"),
        _buy(home, name),
    )


def _wearable(home: Home, pet: Pet, item: str) -> Node:
    if item not in home.wardrobe:
        action = _buy(home, item)
    elif pet.wearing == item:
        action = button("take off", "wear", "", aria_label=f"take off {item}")
    else:
        action = button("wear", "wear", item, look="main", aria_label=f"wear {item}")
    model = el("span.picture", portrait(pet.look, pet.form, pet.colour, item))
    return el("li.ware", model, el("b", item), action, data_worn=pet.wearing == item)
