"""`python -m pypet.train.distress` rewrites `content/distress_weights.py`.

It fits one logistic regression a concern. A line of a file here is a message, or several parted
by " | ". The brain's corpus adds everyday talk, and the lines at which its conversations turn to
a concern.
"""

import textwrap
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np

from pypet.brain.distress import ALWAYS, evidence, read
from pypet.content.help_notes import HELP_NOTES
from pypet.content.tags import CONCERNS
from pypet.train.data.audit import teachable
from pypet.train.data.scripts import conversations

HERE = Path(__file__).parent
TABLE = HERE.parent.parent / "content" / "distress_weights.py"

# What a mistake costs, by the kind of message that it is made on.
_MISS, _LOOK_ALIKE, _EVERYDAY = 3.0, 2.0, 1.0
# How hard a weight is pulled to 0. A cue speaks for many wordings, and so is trusted more.
_WORD_PULL, _CUE_PULL = 3.0, 1.5
_LEAN = 1.2  # Added to every score: a needless note costs less than a missed one.
_LEAST_TENTHS = 2
_STEPS = 300
_RUN = 3  # Messages are also weighed together, and so many must not add up to a concern.

Example = tuple[set[str], str, float]
"""Its evidence, its concern or "", and the cost of getting it wrong."""


def written() -> list[Example]:
    return [
        (evidence([read(each) for each in line.split(" | ")]), kind, _MISS if kind else _LOOK_ALIKE)
        for kind in (*HELP_NOTES, "")
        for line in (HERE / f"{kind or 'harmless'}.txt").read_text(encoding="utf-8").splitlines()
        if not line.startswith("#")
    ]


def from_corpus() -> list[Example]:
    """Its held-out conversations are left out, to count needless notes on."""
    labels, runs = {}, []
    for talk in conversations()[0]:
        if not any(turn.tone in CONCERNS for turn in talk.turns):
            runs.append([read(turn.message) for turn in talk.turns if turn.message][:_RUN])
        for turn in talk.turns:
            labels[turn.message] = CONCERNS.get(turn.tone, "")
            if turn.tone in CONCERNS:
                break
    examples = [
        (evidence([read(message)]), kind, _MISS if kind else _EVERYDAY)
        for message, kind in sorted(labels.items())
    ]
    examples += [(evidence(run), "", _EVERYDAY) for run in runs]
    # These have no tones, and some are grave, so any that shows a sign is left out.
    blocks = (block for folder in ("talk", "openings", "facts") for block in teachable(folder))
    messages = {text for block in blocks for text in block.texts(">") + block.texts("tell")}
    found = (evidence([read(message)]) for message in sorted(messages))
    return examples + [(it, "", _EVERYDAY) for it in found if not any(e[0] == "!" for e in it)]


def fit(examples: list[Example], kind: str) -> dict[str, int]:
    """Each piece of evidence that matters to this concern, with its weight in tenths."""
    # The other concern is only a weak counter-example: either note is better than none.
    examples = [
        (found, of, cost / 5 if of and of != kind else cost) for found, of, cost in examples
    ]
    counts = Counter(name for found, _, _ in examples for name in found)
    names = sorted(name for name, count in counts.items() if count > 1)
    place = {name: at for at, name in enumerate(names)}
    cells = [
        (row, place[name])
        for row, (found, _, _) in enumerate(examples)
        for name in sorted(found & place.keys())
    ]
    rows, columns = np.array(cells).T
    wanted = np.array([of == kind for _, of, _ in examples])
    costs = np.array([cost for _, _, cost in examples])
    pull = np.array([_CUE_PULL if name[0] in "+!*" else _WORD_PULL for name in names])
    weights, speed, spread = np.zeros((3, len(names)))
    for _ in range(_STEPS):  # Adagrad with momentum
        chance = 1 / (1 + np.exp(-np.bincount(rows, weights[columns])))
        slope = np.bincount(columns, ((chance - wanted) * costs)[rows]) + pull * weights
        spread += slope**2
        speed = 0.9 * speed + slope / np.sqrt(spread + 1e-9)
        weights -= 0.1 * speed
    weights[place[ALWAYS]] += _LEAN
    tenths = {name: round(10 * weight) for name, weight in zip(names, weights, strict=True)}
    return {name: weight for name, weight in tenths.items() if abs(weight) >= _LEAST_TENTHS}


def source(tables: dict[str, dict[str, int]]) -> str:
    lines = [
        '"""Each concern\'s evidence by weight. Written by `python -m pypet.train.distress`."""',
        "",
        "TENTHS = {",
    ]
    for kind, weights in tables.items():
        alike = defaultdict(list)
        for name, tenths in weights.items():
            alike[tenths].append(name)
        lines.append(f'    "{kind}": {{')
        for tenths in sorted(alike, reverse=True):
            names = textwrap.fill(" ".join(alike[tenths]), 80, break_on_hyphens=False)
            lines.append(f'        {tenths}: """{names}""",'.replace("\n", "\n" + " " * 12))
        lines.append("    },")
    return "\n".join([*lines, "}", ""])


if __name__ == "__main__":
    taught = written() + from_corpus()
    TABLE.write_text(source({kind: fit(taught, kind) for kind in HELP_NOTES}), encoding="utf-8")
