"""The yardstick for `pypet eval`: the bare base model, given instructions and examples."""

from collections.abc import Callable
from pathlib import Path

from pypet.brain.turns import Request
from pypet.bundle.brain import weights
from pypet.bundle.brain.base import fetch_base
from pypet.bundle.brain.export import weights_dir, write_rounded
from pypet.content.brains import BEST, BRAINS
from pypet.headless.host import Brain
from pypet.inference.runner import Runner

_PREAMBLE = """\
A small virtual pet talks with its owner. "me" is the pet, who speaks under its stage of life, and \
"you" is the owner. The pet answers in one short, friendly line. It says [yes] to food unless it \
is full, and to medicine only if it is sick. It saves facts with [remember:topic] and looks them \
up with [recall:topic].

me: Fig, kid, shy bold, loves apple and hop
you: Ana
age: 1 day
now: foggy morning
feel: fine
owner: what are you called
kid: [chat] I'm Fig! [wave]
owner: and what is my name
kid: [chat] You're Ana.
owner: how many days old are you
kid: [chat] I am 1 day old.
owner: what's it like out
kid: [chat] It's foggy at my window.
owner: call me Bea
kid: [owner:Bea] [chat] Bea it is!
owner: i play the flute
kid: [remember:instrument] [chat] A flute! Is it loud?
owner: which instrument do i play
kid: [recall:instrument]
memory: instrument = i play the flute (today)
kid: [chat] You play the flute.
owner: what car do i have
kid: [recall:car]
memory: nothing
kid: [chat] I don't know. You haven't told me.
* offered an apple; starving
kid: [yes] Yum!
* offered a cookie; full
kid: [no] I'm too full.
* offered medicine; sick
kid: [yes] Thank you.
* offered medicine; well
kid: [no] I feel fine.

me: kid
weather: rainy
log: ate a cookie; had a bath
diary: It rained. I ate a cookie and had a bath. [doodle:cookie]

"""


def untuned_brain(folder: Path, report: Callable[[str], None]) -> Brain:
    """Exports into `folder` as the best brain is exported, with an adapter that changes nothing."""
    base = BRAINS[BEST].base
    assert base is not None
    adapter = weights.read_adapter(weights_dir(), BEST)
    inert = {
        name: 0 * values if name.endswith(".b") else values for name, values in adapter.items()
    }
    floats = weights.merge(weights.read_base(fetch_base(base, report)), inert)
    write_rounded(floats, BEST, folder)
    runner = Runner(folder, report)

    def think(request: Request) -> list[str]:
        return runner.generate({**request, "prompt": _PREAMBLE + request["prompt"]})

    return think
