"""Zip files and wheels in memory, byte for byte the same whenever their content is."""

import base64
import hashlib
import io
import zipfile
from pathlib import Path

Files = dict[str, bytes]
"""Content by path, with forward slashes."""


def read_zip(source: Path | bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(source) if isinstance(source, bytes) else source) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def write_zip(files: Files) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3  # Unix, wherever the build runs
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, files[name], zipfile.ZIP_DEFLATED, compresslevel=9)
    return buffer.getvalue()


def write_wheel(files: Files) -> bytes:
    """Zips `files`, which include a dist-info folder, with a RECORD that matches them."""
    record = next(name for name in files if name.endswith(".dist-info/WHEEL"))[:-5] + "RECORD"
    rows = [
        f"{name},sha256={_record_hash(content)},{len(content)}\n"
        for name, content in sorted(files.items())
        if name != record
    ]
    return write_zip({**files, record: "".join([*rows, f"{record},,\n"]).encode()})


def _record_hash(content: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
