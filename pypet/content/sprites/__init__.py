"""The everyday pictures, as rows of the letters in `palette.INKS`. "." is transparent."""

from pypet.content.sprites.anatomy import ANATOMY
from pypet.content.sprites.care import CARE
from pypet.content.sprites.doodles import DOODLES
from pypet.content.sprites.effects import EFFECTS
from pypet.content.sprites.faces import FACES
from pypet.content.sprites.finds import FINDS
from pypet.content.sprites.fittings import FITTINGS
from pypet.content.sprites.food import FOOD
from pypet.content.sprites.gifts import GIFTS
from pypet.content.sprites.holidays import HOLIDAYS
from pypet.content.sprites.interface import INTERFACE
from pypet.content.sprites.keepsakes import KEEPSAKES
from pypet.content.sprites.outing import OUTING
from pypet.content.sprites.props import PROPS
from pypet.content.sprites.souvenirs import SOUVENIRS
from pypet.content.sprites.starter import STARTER
from pypet.content.sprites.visitors import VISITORS
from pypet.content.sprites.wearables import WEARABLES
from pypet.content.sprites.weather import WEATHER

# These get a dark outline when they are loaded, so the rows hold only the fill.
OUTLINED: dict[str, str] = {
    **FOOD,
    **GIFTS,
    **FINDS,
    **SOUVENIRS,
    **DOODLES,
    **INTERFACE,
    **VISITORS,
    **WEARABLES,
    **ANATOMY,
    **PROPS,
    **KEEPSAKES,
    **OUTING,
    **HOLIDAYS,
    **WEATHER,
    **CARE,
    "clear": DOODLES["sun"],
    "rainy": DOODLES["rain"],
}

PLAIN: dict[str, str] = FACES | EFFECTS | FITTINGS | STARTER
