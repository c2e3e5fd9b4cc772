"""The minigames. Each is a fixed-step rule set: input in, score out."""

from pypet.games.catch import Catch
from pypet.games.echo import Echo
from pypet.games.game import Game, Player
from pypet.games.hop import Hop

__all__ = ["RULES", "Game", "Player"]

RULES: dict[str, type[Game]] = {rules.name: rules for rules in (Catch, Echo, Hop)}
