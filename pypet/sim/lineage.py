"""One generation making way for the next."""

from pypet.content.creature import EPITAPHS
from pypet.sim.days import close_diary
from pypet.sim.growth import care_grade
from pypet.sim.state import Ancestor, Day, Egg, History, Home, Pet


def epitaph(pet: Pet) -> str:
    return EPITAPHS[pet.traits[0]]


def pass_on(home: Home, pet: Pet, seed: int) -> None:
    """File the departed pet with its diary and lay the next egg. Memories and things stay."""
    close_diary(home)
    home.lineage.append(
        Ancestor(
            name=pet.name,
            colour=pet.colour,
            stage=pet.stage,
            form=pet.form,
            days=pet.age_days,
            grade=care_grade(pet),
            fate=pet.fate,
            epitaph=epitaph(pet),
            diary=home.diary,
            looks_adult=pet.looks_adult,
        )
    )
    home.pet, home.egg = None, Egg(seed, traits=pet.traits)
    home.today, home.talk_game = Day(), None
    home.diary, home.clock.leaps = [], []
    home.history = History(last_id=home.history.last_id)
    home.lights_off = home.sitter = False
    home.settings.backup_asked_at_age_ms = 0
