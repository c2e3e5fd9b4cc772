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
    news: float
    """Pages that open with the owner's news."""
    stock_replies: bool = False
    """Whether talk is answered from `corpus/stock`, for a brain too small to follow it."""
    few_lines: bool = False
    """Whether it learns a third of the everyday lines."""
    plain_layers: int = 0
    """The lowest layers get no adapter, which spares them the backward pass."""


RECIPES = {
    "full": Recipe(
        epochs=1,
        peak_rate=1.1e-3,
        conversations=1,
        skills=0.3,
        decisions=0.6,
        talk=0.3,
        openings=0.04,
        facts=0.35,
        recitals=9,
        drills=0.5,
        pages=0.5,
        news=0.4,
        few_lines=True,
        plain_layers=4,
    ),
    "light": Recipe(
        epochs=1,
        peak_rate=1.5e-3,
        conversations=1,
        skills=0.2,
        decisions=0.5,
        talk=0.2,
        openings=0.04,
        facts=0.35,
        recitals=10,
        drills=0.6,
        pages=0.45,
        news=0.35,
        few_lines=True,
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
        pages=1.4,
        news=0.3,
        stock_replies=True,
        few_lines=True,
    ),
}
