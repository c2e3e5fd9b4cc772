"""Passes brain requests to site/brain/, running under Node."""

import json
import subprocess
import weakref
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from pypet.bundle.errors import BuildError
from pypet.bundle.packages import locked_modules, runtime_modules
from pypet.bundle.paths import sources_dir
from pypet.bundle.tools import NODE

NATIVE = Path(__file__).with_name("native")


def places(folder: Path, report: Callable[[str], None]) -> str:
    """Where native/load.mjs finds the exported brain in `folder`, and the code to run it."""
    transformers = runtime_modules(report) / "@huggingface" / "transformers" / "dist"
    native = locked_modules(NATIVE, "ONNX Runtime for Node (97 MB)", report)
    return json.dumps(
        {
            "folder": str(folder),
            "workerUrl": (sources_dir() / "site" / "brain").as_uri(),
            "transformersUrl": (transformers / "transformers.min.js").as_uri(),
            "onnxruntime": str(native / "onnxruntime-node"),
        }
    )


class Runner:
    """An exported brain, with the KV cache of its last request. Its process ends with it."""

    def __init__(self, folder: Path, report: Callable[[str], None]) -> None:
        command = (NODE, str(NATIVE / "answer.mjs"), places(folder, report))
        self._node = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        weakref.finalize(self, _end, self._node)

    def generate(self, request: Mapping[str, Any]) -> list[str]:
        """The reply at each stage of its growth. The last ends in a line break if it finished."""
        assert self._node.stdin
        assert self._node.stdout
        with suppress(OSError):  # If Node has stopped, what it last wrote says why.
            self._node.stdin.write(json.dumps(request).encode() + b"\n")
            self._node.stdin.flush()
        line = self._node.stdout.readline()
        answer = json.loads(line) if line else {"failure": f"exit status {self._node.wait()}"}
        if "failure" in answer:
            raise BuildError(f"the brain stopped: {answer['failure']}")
        return list(answer["texts"])


def _end(node: "subprocess.Popen[bytes]") -> None:
    node.kill()
    with suppress(OSError), node:  # Closes the pipes, and waits.
        pass
