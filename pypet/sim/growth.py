"""Hatching, stages, the care score and the adult form it earns."""

from pypet.content import tuning
from pypet.content.creature import COLOURS, STAGE_HOURS, TRAITS
from pypet.sim import dice
from pypet.sim.state import Pet


def newborn(name: str, seed: int, *, mortal: bool = False) -> Pet:
    first = dice.pick(TRAITS, seed, "trait")
    second = dice.pick([trait for trait in TRAITS if trait != first], seed, "second trait")
    pet = Pet(name, seed, dice.pick(COLOURS, seed, "colour"), [first, second], mortal)
    pet.hatched_as = name
    pet.poop_in_ms = poop_gap_ms(pet)
    return pet


def poop_gap_ms(pet: Pet) -> int:
    return int(dice.between(tuning.POOP_EVERY_HOURS, pet.seed, "poop", pet.age_ms) * tuning.HOUR_MS)


def stage_at(age_ms: int) -> str:
    return [stage for stage, hours in STAGE_HOURS.items() if age_ms >= hours * tuning.HOUR_MS][-1]


def stage_progress(pet: Pet) -> float:
    """How far the pet is through its stage, from 0 to 1."""
    start = STAGE_HOURS[pet.stage]
    end = min((hours for hours in STAGE_HOURS.values() if hours > start), default=None)
    if end is None:
        return 1.0
    return min(1.0, max(0.0, (pet.age_ms / tuning.HOUR_MS - start) / (end - start)))


def grow(pet: Pet) -> bool:
    """Bring the stage up to the pet's age, and say whether it changed."""
    stage = stage_at(pet.age_ms)
    if STAGE_HOURS[stage] <= STAGE_HOURS[pet.stage]:
        return False
    pet.stage = stage
    if is_grown(pet) and not pet.form:
        pet.form = earned_form(pet)
    return True


def is_grown(pet: Pet) -> bool:
    return STAGE_HOURS[pet.stage] >= STAGE_HOURS["adult"]


def sample_care(pet: Pet) -> None:
    """Take the hourly sample that the care score averages."""
    pet.upbringing.needs_total += sum(pet.needs.levels()) / 4
    pet.upbringing.hours += 1
    pet.upbringing.sick_hours += pet.sick


def care_score(pet: Pet) -> float:
    record = pet.upbringing
    if not record.hours:
        return sum(pet.needs.levels()) / 4
    score = (
        record.needs_total / record.hours
        - tuning.CARE_PER_DAILY_LAPSE * record.lapses / max(1, record.hours / 24)
        - tuning.CARE_LOST_IF_ALWAYS_SICK * record.sick_hours / record.hours
        + tuning.CARE_PER_BOND * pet.bond
    )
    return min(100.0, max(0.0, score))


def care_grade(pet: Pet) -> str:
    score = care_score(pet)
    return next(grade for grade, least in tuning.GRADES.items() if score >= least)


def earned_form(pet: Pet) -> str:
    """The first rule that fits. Glimmer comes before dart so that perfect care can reach it."""
    care = care_score(pet)
    games_per_day = pet.upbringing.counts.get("game", 0) / max(1, pet.age_ms / tuning.DAY_MS)
    if care < tuning.THISTLE_CARE_BELOW:
        return "thistle"
    if pet.grams > tuning.BUN_GRAMS_ABOVE:
        return "bun"
    if care >= tuning.GLIMMER_CARE_FROM and pet.bond >= tuning.GLIMMER_BOND_FROM:
        return "glimmer"
    if games_per_day >= tuning.DART_GAMES_PER_DAY and pet.grams < tuning.DART_GRAMS_BELOW:
        return "dart"
    return "bun"


def lifespan_ms(pet: Pet) -> float:
    return (tuning.LIFESPAN_DAYS + tuning.LIFESPAN_DAYS_PER_CARE * care_score(pet)) * tuning.DAY_MS
