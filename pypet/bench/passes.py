"""What a pass of the brain costs: beside the least it could, the stock runtime, and two threads."""

import shutil
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from playwright.sync_api import JSHandle

from pypet.bench.chromium import Chromium
from pypet.bench.figures import Figures, medians
from pypet.bench.pets import BRAIN, MESSAGES, pet_of
from pypet.bench.rig import Rig
from pypet.brain import prompt
from pypet.brain.grammar import grammar_for
from pypet.bundle import runtimes
from pypet.bundle.brain import publish_brains
from pypet.bundle.errors import BuildError
from pypet.bundle.kernel.wasm import assemble
from pypet.bundle.packages import runtime_modules
from pypet.bundle.paths import sources_dir
from pypet.content.turn_kinds import TURN_KINDS

_PAGES = Path(__file__).with_name("pages")
_STOCK_WASM = "stock.wasm"
_WARMING, _TIMED = 2, 7
_DRAFTED_SIZES = (3, 13)
_LOAD = "async (choice) => (await import('./passes.js')).load(choice)"


def passes(rig: Rig) -> Figures:
    url = rig.beside("passes", _write_page)
    with rig.browser() as browser:
        one = _load(browser, url, runtimes.ORT_WASM, 1)
        two = _load(browser, url, runtimes.ORT_WASM, 2)
        stock = _load(browser, url, _STOCK_WASM, 1)
        replies, last_prompt = _replies(one, two, stock)
        trials = [_pass_trial(one, stock, last_prompt) for _ in range(_WARMING + _TIMED)]
    return medians(replies[_WARMING:]) | medians(trials[_WARMING:])


def _write_page(folder: Path, report: Callable[[str], None]) -> None:
    modules = runtime_modules(report)
    shutil.copytree(sources_dir() / "site" / "brain", folder / "brain")
    publish_brains(folder, report, [BRAIN])
    files = runtimes.inference_files(modules, report) | {
        _STOCK_WASM: runtimes.stock_inference_files(modules)[runtimes.ORT_WASM],
        "floor.wasm": assemble((_PAGES / "floor.wat").read_text(encoding="utf-8"), report),
        "passes.js": (_PAGES / "passes.js").read_bytes(),
        "index.html": b"<!doctype html><title>Passes</title>",
    }
    for name, content in files.items():
        (folder / name).write_bytes(content)


def _load(browser: Chromium, url: str, wasm: str, threads: int) -> JSHandle:
    choice = {"kind": BRAIN, "wasm": wasm, "threads": threads}
    return browser.tab(url).evaluate_handle(_LOAD, choice)


def _call(engine: JSHandle, method: str, *arguments: Any) -> Any:
    return engine.evaluate(f"(engine, all) => engine.{method}(...all)", list(arguments))


def _replies(*engines: JSHandle) -> tuple[list[Figures], str]:
    """Each engine has the same conversation. Its last prompt comes back with the times."""
    home, talk = pet_of(7), TURN_KINDS["talk"]
    assert home.pet is not None
    lines = prompt.state_lines(home, home.pet, datetime(2030, 6, 1, 14, tzinfo=UTC))
    trials = []
    for seed, message in enumerate(MESSAGES[: _WARMING + _TIMED]):
        lines.append(prompt.owner_line(message))
        asked = prompt.chat_prompt(home.pet.stage, lines)
        request = {
            "prompt": asked,
            "seed": seed,
            "temperature": talk.temperature,
            "min_p": talk.min_p,
            "max_tokens": talk.max_tokens,
            "grammar": grammar_for("talk", message),
        }
        one, two, stock = (_call(engine, "reply", request) for engine in engines)
        if not one["text"] == two["text"] == stock["text"]:
            raise BuildError(f"the kernel or a second thread changed the reply to {message!r}")
        lines.append(prompt.pet_line(home.pet.stage, one["text"].strip()))
        trials.append(
            {
                "two_threads_vs_one": two["ms"] / one["ms"],
                "reply_vs_stock_runtime": one["ms"] / stock["ms"],
                "one_thread_reply_ms": one["ms"],
            }
        )
    return trials, asked


def _pass_trial(ours: JSHandle, stock: JSHandle, after: str) -> Figures:
    pass_ms, floor_ms = _call(ours, "pass", after, 1), _call(ours, "floor")
    return {
        "pass_vs_floor": pass_ms / floor_ms,
        "pass_vs_stock_runtime": pass_ms / _call(stock, "pass", after, 1),
        "pass_ms": pass_ms,
        "floor_ms": floor_ms,
        **{f"pass_of_{size}_ms": _call(ours, "pass", after, size) for size in _DRAFTED_SIZES},
    }
