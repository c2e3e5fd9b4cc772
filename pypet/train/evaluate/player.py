"""Playing the steps of `pypet play` to an app, in this process or in another release's."""

import json
import shlex
import subprocess
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from pypet.bundle.errors import BuildError

Step = Mapping[str, Any]
State = dict[str, Any]
Play = Callable[[Step], State]


def take(play: Play, step: Step) -> State:
    """Play a step that the app must accept: a score would mean nothing after a refusal."""
    state = play(step)
    if "error" in state:
        raise BuildError(f"the step {json.dumps(step)} was refused: {state['error']}")
    return state


@contextmanager
def outside_app(command: str) -> Iterator[Play]:
    """Steps go to a command that reads and answers them as `pypet play` does."""
    pipe = subprocess.PIPE
    with subprocess.Popen(shlex.split(command), stdin=pipe, stdout=pipe, text=True) as process:

        def play(step: Step) -> State:
            assert process.stdin
            assert process.stdout
            print(json.dumps(step), file=process.stdin, flush=True)
            try:
                return dict(json.loads(process.stdout.readline()))
            except ValueError:
                raise BuildError(f"`{command}` did not answer as `pypet play` does") from None

        yield play
