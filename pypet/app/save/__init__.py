"""The save format: one reader for stored saves and imports alike, and one writer."""

from pypet.saves.errors import SaveError
from pypet.saves.pet_save import VERSION, read, write

__all__ = ["VERSION", "SaveError", "read", "write"]
