"""The pictures of furniture and callers, which are imported when one is first drawn."""

from pypet.content.sprites.catalogue.beds import BEDS
from pypet.content.sprites.catalogue.callers import CALLERS
from pypet.content.sprites.catalogue.corner import CORNER
from pypet.content.sprites.catalogue.floors import FLOORS
from pypet.content.sprites.catalogue.hangings import HANGINGS
from pypet.content.sprites.catalogue.lamps import LAMPS
from pypet.content.sprites.catalogue.nook import NOOK
from pypet.content.sprites.catalogue.quilts import QUILTS
from pypet.content.sprites.catalogue.rugs import RUGS
from pypet.content.sprites.catalogue.toys import TOYS
from pypet.content.sprites.catalogue.wallpapers import WALLPAPERS

OUTLINED: dict[str, str] = BEDS | CALLERS | CORNER | HANGINGS | LAMPS | NOOK | TOYS
PLAIN: dict[str, str] = FLOORS | QUILTS | RUGS | WALLPAPERS
