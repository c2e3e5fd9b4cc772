"""The save format: one reader for stored saves and imports alike, and one writer."""

from pypet.app.save.envelope import VERSION, read, write
from pypet.sim.saving.errors import SaveError

__all__ = ["VERSION", "SaveError", "read", "write"]
