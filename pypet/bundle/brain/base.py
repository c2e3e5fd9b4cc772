"""Fetches the base model that a brain's adapter was trained on, and checks it."""

import hashlib
import os
import ssl
import urllib.error
import urllib.request
from collections.abc import Callable
from http.client import HTTPException
from pathlib import Path

import truststore

from pypet.bundle.cache import lock
from pypet.bundle.errors import BuildError
from pypet.bundle.paths import cache_dir
from pypet.content.brains import BaseModel

HUB = "https://huggingface.co"
ATTEMPTS = 3
TIMEOUT_S = 30
REPORT_EVERY_BYTES = 25_000_000


class HubUnreachableError(BuildError):
    """The hub did not hand over the base model. A site can still ship the other brains."""


def fetch_base(model: BaseModel, report: Callable[[str], None]) -> Path:
    """The folder with the base model: one that PYPET_BASE_MODEL names, or the cache's copy."""
    if named := os.environ.get("PYPET_BASE_MODEL"):
        folders = [Path(folder).expanduser() for folder in named.split(os.pathsep) if folder]
        faults = []
        for folder in folders:
            if (fault := _fault(model, folder)) is None:
                return folder
            faults.append(fault)
        raise BuildError(f"PYPET_BASE_MODEL must hold {model.name}, but {' and '.join(faults)}")
    folder = cache_dir() / f"base-model-{model.revision[:12]}"
    with lock(folder.name):
        folder.mkdir(exist_ok=True)
        for name, sha256 in model.sha256.items():
            if not (folder / name).is_file() or _sha256(folder / name) != sha256:
                _fetch(model, folder / name, report)
    return folder


def _fault(model: BaseModel, folder: Path) -> str | None:
    for name, sha256 in model.sha256.items():
        if not (folder / name).is_file():
            return f"{folder} has no {name}"
        if _sha256(folder / name) != sha256:
            return f"{folder / name} has the wrong checksum"
    return None


def _fetch(model: BaseModel, target: Path, report: Callable[[str], None]) -> None:
    hub = (os.environ.get("HF_ENDPOINT") or HUB).rstrip("/")
    partial = target.with_name(f"{target.name}.partial")
    report(f"Fetching {target.name} of {model.name}")
    for attempt in range(1, ATTEMPTS + 1):
        try:
            _resume(f"{hub}/{model.name}/resolve/{model.revision}/{target.name}", partial, report)
            break
        except (OSError, HTTPException, ValueError) as error:
            if attempt == ATTEMPTS:
                raise HubUnreachableError(
                    f"cannot fetch {model.name} from {hub} ({error}); "
                    "try again, or name a folder that holds it in PYPET_BASE_MODEL"
                ) from error
    if _sha256(partial) != model.sha256[target.name]:
        partial.unlink()
        raise BuildError(
            f"{target.name} from {hub} has the wrong checksum and was discarded; "
            "try again, or name a folder that holds the model in PYPET_BASE_MODEL"
        )
    partial.replace(target)


def _resume(url: str, partial: Path, report: Callable[[str], None]) -> None:
    done = partial.stat().st_size if partial.exists() else 0
    request = urllib.request.Request(url, headers={"Range": f"bytes={done}-"} if done else {})
    # The system's own certificates: Python on macOS comes with none.
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    try:
        response = urllib.request.urlopen(request, timeout=TIMEOUT_S, context=context)
    except urllib.error.HTTPError as error:
        if error.code == 416:  # Nothing is left to fetch.
            return
        raise
    done = done if response.status == 206 else 0
    total = done + int(response.headers.get("Content-Length", 0))
    with response, partial.open("ab" if done else "wb") as file:
        while chunk := response.read(1 << 20):
            done += file.write(chunk)
            if done % REPORT_EVERY_BYTES < len(chunk):
                report(f"  {done / 1e6:.0f} of {max(done, total) / 1e6:.0f} MB")
    if done < total:
        raise ConnectionError(f"cut off after {done:,} of {total:,} bytes")


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
