"""How each brain is trained. `pypet train` follows this, and the weights record it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Recipe:
    """Each amount is how many times an epoch goes through that part of the corpus."""

    epochs: float
    peak_rate: float
    conversations: float
    skills: float
    """Once more, the conversations with lookups, meanings, lines from the app or grave news."""
    decisions: float
    """The tags and lookups of conversations once more, without their words."""
    talk: float
    openings: float
    facts: float
    recitals: int
    """The everyday lines, which must be known by heart."""
    drills: float
    """Offers, names, age and weather, as far as the token that decides."""
    pages: float
    endings: bool = False
    """Whether an opening goes on to a stock ending, for a brain that cannot make up its own."""
    stock_replies: bool = False
    """Whether talk is answered from `corpus/stock`, for a brain too small to follow it."""
    few_lines: bool = False
    """Whether it learns a third of the everyday lines, as a brain with stock replies does."""
    plain_layers: int = 0
    """The lowest layers get no adapter, which spares them the backward pass."""


RECIPES = {
    "full": Recipe(
        epochs=1,
        peak_rate=9e-4,
        conversations=1,
        skills=0.3,
        decisions=0.6,
        talk=0.3,
        openings=0.04,
        facts=0.3,
        recitals=8,
        drills=0.5,
        pages=0.9,
        few_lines=True,
        plain_layers=12,
    ),
    "light": Recipe(
        epochs=1,
        peak_rate=1.2e-3,
        conversations=0.8,
        skills=0.7,
        decisions=0.8,
        talk=0.4,
        openings=0.3,
        facts=0.6,
        recitals=6,
        drills=0.6,
        pages=1,
        endings=True,
        plain_layers=4,
    ),
    "pocket": Recipe(
        epochs=4,
        peak_rate=2e-3,
        conversations=0.06,
        skills=0.35,
        decisions=0.9,
        talk=0,
        openings=0.1,
        facts=0.35,
        recitals=12,
        drills=1.5,
        pages=0.7,
        stock_replies=True,
    ),
}
