"""Scoring how well a pet knows its owner's life and its own, a scenario at a time."""

from typing import Any, NamedTuple

from pypet.train.evaluate.cases import FOLDER, Scenario
from pypet.train.evaluate.expectations import Visit, unmet
from pypet.train.evaluate.player import Play

MEANING_ROWS = (
    "denials", "jokes", "corrections", "additions",
    "changes", "losses", "forgetting", "other_scripts",
)  # fmt: skip
"""The rows that also count together, as `what_was_meant`."""


class Outcome(NamedTuple):
    marks: list[bool]
    """One for each `expect`."""
    steps: list[dict[str, Any]]
    """Each step with what came of it, for the transcript."""
    refusal: str = ""


def play_scenario(play: Play, scenario: Scenario) -> Outcome:
    """An unmet `require`, or a step that the app refuses, misses every `expect` after it."""
    marks: list[bool] = []
    steps: list[dict[str, Any]] = []
    visit: Visit = []
    refusal = ""
    for step in scenario.steps:
        ((name, value),) = step.items()
        if name in ("expect", "require"):
            missed = unmet(value, visit)
            steps.append(step | {"missed": missed} | _evidence(missed, visit))
            if name == "expect":
                marks.append(not missed)
            elif missed:
                break
            continue
        state = play({name: str(FOLDER / value)} if name == "load" else step)
        steps.append(
            step | {key: state[key] for key in ("said", "note", "error") if state.get(key)}
        )
        if "error" in state:
            refusal = state["error"]
            break
        visit = [state] if name in ("new", "away_minutes") else [*visit, state]
    expected = sum("expect" in step for step in scenario.steps)
    return Outcome(marks + [False] * (expected - len(marks)), steps, refusal)


def _evidence(missed: list[str], visit: Visit) -> dict[str, Any]:
    """The fields behind a miss that the replies do not show."""
    fields = {"owner": "owner", "kept": "memories", "not_kept": "memories", "page": "diary"}
    return {fields[rule]: visit[-1][fields[rule]] for rule in missed if rule in fields}
