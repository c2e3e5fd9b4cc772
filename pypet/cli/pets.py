"""Commands that play, simulate, draw and prepare pets."""

import json
import sys
import time
from argparse import Namespace
from dataclasses import asdict
from pathlib import Path

from pypet.bundle.errors import BuildError
from pypet.cli.console import Commands, add_brain_option, command, exported_brain, report, within
from pypet.content import tuning
from pypet.content.creature import COLOURS, FORMS, STAGE_HOURS
from pypet.content.items import WEARABLE_PRICES


def add_commands(commands: Commands) -> None:
    parser = command(commands, "play", play)
    add_brain_option(parser)
    parser.add_argument("--seed", type=int, default=0)

    parser = command(commands, "life", life)
    parser.add_argument("--days", type=within(1, 400), default=16)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--json", action="store_true")

    parser = command(commands, "sheet", sheet)
    parser.add_argument("--out", type=Path, default=Path("sheets"), help="a folder")

    parser = command(commands, "mksave", mksave)
    parser.add_argument("--name", default="Mochi")
    parser.add_argument("--owner", default="friend")
    parser.add_argument("--stage", choices=STAGE_HOURS, default="adult")
    parser.add_argument("--form", choices=FORMS, help="for an adult or an elder")
    parser.add_argument("--colour", choices=COLOURS)
    parser.add_argument("--wear", choices=WEARABLE_PRICES)
    parser.add_argument("--coins", type=within(0, 99_999), default=0)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, help="a file (default: standard output)")


def play(args: Namespace) -> None:
    """Play JSON Lines from standard input to the real app and brain, without a browser."""
    from pypet.headless.script import Script

    script = Script(exported_brain(args.brain), args.seed)
    for raw in sys.stdin.buffer:
        try:
            line = raw.decode("utf-8-sig").strip()
        except UnicodeError:
            print(json.dumps({"error": "This line is not UTF-8 text."}), flush=True)
            continue
        if line:
            print(json.dumps(script.play_line(line)), flush=True)


def life(args: Namespace) -> None:
    """Live a whole life for each style of owner, and print where it ends."""
    from pypet.headless.lives import STYLES, live

    outcomes = [live(style, args.seed, args.days) for style in STYLES]
    if args.json:
        print(json.dumps([asdict(outcome) for outcome in outcomes]))
        return
    print(f"{'style':<11}{'form':<9}{'care':<8}{'grams':<7}{'bond':<6}{'health':<8}", end="")
    print(f"{'days sick':<11}{'days new':<10}owner")
    for end in outcomes:
        care = f"{end.care:.0f} {end.grade}"
        print(
            f"{end.style:<11}{end.form or '-':<9}{care:<8}{end.grams:<7.0f}"
            f"{end.bond:<6.0f}{'sick' if end.sick else 'well':<8}"
            f"{end.sick_days:<11}{end.new_days:<10}{STYLES[end.style].about}"
        )


def sheet(args: Namespace) -> None:
    """Draw contact sheets of every body, expression, room and sprite."""
    from pypet.art.pictures.sheet import contact_sheets

    args.out.mkdir(parents=True, exist_ok=True)
    for name, png in contact_sheets().items():
        path = (args.out / name).with_suffix(".png")
        path.write_bytes(png)
        print(path)


def mksave(args: Namespace) -> None:
    """Write a save, ready to import, with a pet at any stage and form."""
    from pypet.app import save
    from pypet.app.limits import RefusedError, checked_name
    from pypet.headless.prepared import prepared_home

    try:
        name, owner = checked_name(args.name, "--name"), checked_name(args.owner, "--owner")
    except RefusedError as refusal:
        raise BuildError(str(refusal)) from refusal
    home = prepared_home(
        name,
        owner,
        age_ms=STAGE_HOURS[args.stage] * tuning.HOUR_MS,
        seed=args.seed % 2**32,
        now=time.time_ns() // 1_000_000,
        zone=lambda at: time.localtime(at // 1000).tm_gmtoff // 60,
    )
    pet = home.pet
    if pet is None or (args.form and not pet.form):
        raise BuildError(f"a {args.stage} has no form yet; use --stage adult or elder")
    pet.form, pet.colour = args.form or pet.form, args.colour or pet.colour
    pet.wearing, home.wardrobe = args.wear or "", [args.wear] if args.wear else []
    home.coins = args.coins
    if args.out:
        args.out.write_text(save.write(home), encoding="ascii")
        report(f"Wrote {args.out}")
    else:
        print(save.write(home))
