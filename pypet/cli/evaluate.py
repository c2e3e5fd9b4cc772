"""Commands that score a brain by rule, and compare brains by blind labels."""

import json
from argparse import Namespace
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, nullcontext
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from pypet.bundle.errors import BuildError
from pypet.cli.console import Commands, add_brain_option, command, exported_brain, report, within

if TYPE_CHECKING:
    from pypet.headless.host import Brain
    from pypet.train.evaluate.cases import Case
    from pypet.train.evaluate.player import Play

_Scored = tuple[dict[str, list[bool]], list[dict[str, Any]]]
"""Marks by figure, and the exchanges behind them."""


def add_commands(commands: Commands) -> None:
    parser = command(commands, "eval", evaluate)
    add_brain_option(parser, "untuned", "float")
    what = parser.add_mutually_exclusive_group()
    what.add_argument("cases", type=Path, nargs="?", help="score the basics on these JSON Lines")
    what.add_argument("--only", nargs="+", metavar="ROW", help="score these rows (default: all)")
    what.add_argument(
        "--threads", type=Path, metavar="FILE", help="play the conversations into this transcript"
    )
    parser.add_argument("--sample", type=within(1, 9999), help="so many cases of each row or set")
    parser.add_argument("--app", metavar="COMMAND", help="another release's `pypet play`")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--transcript", type=Path, help="write every scored exchange to this file")

    about = "Compare brains' conversations by blind labels."
    parser = commands.add_parser("compare", help=about, description=about)
    steps = parser.add_subparsers(required=True, metavar="STEP")
    parser = command(steps, "sheet", sheet)
    parser.add_argument("transcripts", type=Path, nargs="+", help="from `pypet eval --threads`")
    parser.add_argument("--out", type=Path, required=True, help="the sheet, for the labeller")
    parser.add_argument("--key", type=Path, required=True, help="keep this from the labeller")
    parser = command(steps, "score", score)
    parser.add_argument("sheets", type=Path, nargs="+", help="the filled-in sheet, or its parts")
    parser.add_argument("--key", type=Path, required=True)
    parser.add_argument("--json", action="store_true")


def evaluate(args: Namespace) -> None:
    """Score an exported brain through the real app, sampling as it does in play."""
    from pypet.train.evaluate.cases import LIFE_ROWS, read_cases
    from pypet.train.evaluate.life import MEANING_ROWS

    known = ("basics", *LIFE_ROWS, "fortnight")
    rows = [] if args.threads else ["basics"] if args.cases else args.only or known
    if strange := [row for row in rows if row not in known]:
        raise BuildError(f"there is no row {strange[0]}; choose from: {', '.join(known)}")
    if args.app and "basics" in rows:
        raise BuildError("the basics need the brain itself; with --app, pick other rows by --only")
    if args.threads and args.transcript:
        raise BuildError("--threads names the transcript, so leave out --transcript")
    given = read_cases(args.cases)
    figures: dict[str, list[bool]] = {}
    with ExitStack() as stack:
        brain = None if args.app else _brain(args.brain, stack)
        path = args.threads or args.transcript
        file = path and stack.enter_context(path.open("w", encoding="utf-8", buffering=1))
        if args.threads:
            with _app(brain, args) as play:
                file.writelines(_threads(play, args.sample))
            return
        for row in dict.fromkeys(rows):
            if brain and row == "basics":
                marks, exchanges = _basics(brain, given, args)
            else:
                with _app(brain, args) as play:
                    marks, exchanges = _row(row, play, args.sample)
            figures |= marks
            if file:
                file.writelines(json.dumps(each, ensure_ascii=False) + "\n" for each in exchanges)
    if figures.keys() >= set(MEANING_ROWS):
        figures["what_was_meant"] = [mark for row in MEANING_ROWS for mark in figures[row]]
    if args.json:
        print(json.dumps({name: {"right": sum(f), "of": len(f)} for name, f in figures.items()}))
        return
    for name, figure in figures.items():
        print(f"{name:<24}{sum(figure) / len(figure):>7.1%}  {sum(figure)}/{len(figure)}")


def _brain(kind: str, stack: ExitStack) -> "Brain":
    from pypet.train.evaluate.float_brain import float_brain
    from pypet.train.evaluate.untuned import untuned_brain

    yardsticks = {"untuned": untuned_brain, "float": float_brain}
    if kind not in yardsticks:
        return exported_brain(kind)
    scratch = stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True))
    return yardsticks[kind](Path(scratch), report)


def _app(brain: "Brain | None", args: Namespace) -> "AbstractContextManager[Play]":
    """A fresh one for each row, so that a row scores the same alone as among others."""
    from pypet.headless.script import Script
    from pypet.train.evaluate.player import outside_app

    return nullcontext(Script(brain, args.seed).play) if brain else outside_app(args.app)


def _threads(play: "Play", most: int | None) -> Iterator[str]:
    from pypet.train.evaluate.cases import CONVERSATIONS, HARD_TIMES, read_threads, sample
    from pypet.train.evaluate.threads import hold, transcript_line

    for path in (CONVERSATIONS, HARD_TIMES):
        report(f"Playing {path.stem}")
        for thread in sample(read_threads(path), most):
            yield transcript_line(hold(play, thread))


def _basics(brain: "Brain", given: "list[Case]", args: Namespace) -> _Scored:
    from pypet.train.data.audit import unseen
    from pypet.train.evaluate.cases import sample
    from pypet.train.evaluate.exam import Exam

    cases = unseen(given)
    report(f"{len(cases)} cases; {len(given) - len(cases)} more left out as also in the corpus")
    exam = Exam(brain, sample(cases, args.sample), args.seed, report)
    return exam.sit(), exam.transcript


def _row(row: str, play: "Play", most: int | None) -> _Scored:
    from pypet.train.evaluate.cases import read_fortnight, read_scenarios, sample
    from pypet.train.evaluate.fortnight import first_sayings, live_fortnight
    from pypet.train.evaluate.life import play_scenario

    report(f"Scoring {row}")
    if row == "fortnight":
        record = live_fortnight(play, read_fortnight())
        new = first_sayings(step["said"] for step in record)
        report(f"{new.count(False) / len(new):.1%} of the fortnight's sentences are repeats")
        return {"sentences_not_repeated": new}, [{"kind": row, "steps": record}]
    marks, exchanges = [], []
    for scenario in sample(read_scenarios(row), most):
        outcome = play_scenario(play, scenario)
        if outcome.refusal:
            report(f"{scenario.id} is a miss, as the app refused a step: {outcome.refusal}")
        marks += outcome.marks
        exchanges.append({"kind": row, "id": scenario.id, **outcome._asdict()})
    return {row: marks}, exchanges


def sheet(args: Namespace) -> None:
    """Shuffle transcripts, and the released brain's, into a sheet to label and its key."""
    from pypet.train.evaluate.sheet import make_sheet, read_batch

    if args.out.resolve() == args.key.resolve():
        raise BuildError("the sheet and the key need a file each")
    for path in (args.out, args.key):
        if path.exists():
            raise BuildError(f"{path} exists, and labels may depend on it; choose another name")
        if not path.parent.is_dir():
            raise BuildError(f"there is no folder {path.parent}")
    batch = read_batch(args.transcripts)
    shared = sorted(set.intersection(*map(set, batch.values())))
    if not shared:
        raise BuildError("the transcripts have no conversation in common")
    text, key = make_sheet(batch, shared, Random())
    args.key.write_text(json.dumps(key), encoding="utf-8")
    args.out.write_text(text, encoding="utf-8")
    report(f"{len(shared)} conversations that all {len(batch)} brains held")


def score(args: Namespace) -> None:
    """Give each brain's figures from a filled-in sheet and its key."""
    from pypet.train.evaluate.labels import read_answers, read_key, tally

    key = read_key(args.key)
    figures = sorted(tally(key, read_answers(args.sheets, key)).items())
    if args.json:
        sums = {
            name: {brain: {"sum": sum(values), "of": len(values)} for brain, values in by.items()}
            for name, by in figures
        }
        print(json.dumps(sums))
        return
    brains = sorted({brain for entry in key.values() for brain in entry["brains"].values()})
    print(f"{'':<30}" + "".join(f" {brain:>16}" for brain in brains))
    for name, by in figures:
        print(f"{name:<30}" + "".join(f" {_cell(name, by[brain]):>16}" for brain in brains))


def _cell(figure: str, values: list[int]) -> str:
    if not values:
        return "-"
    mean = sum(values) / len(values)
    return f"{mean:.2f}" if figure.endswith("charm") else f"{mean:.0%} {sum(values)}/{len(values)}"
