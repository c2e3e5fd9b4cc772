"""Cuts an exported brain into deflated parts, named after their content, for a static host."""

import hashlib
import json
import zlib
from pathlib import Path
from typing import Any

from pypet.bundle.brain.graph import WEIGHTS_FILE
from pypet.bundle.cache import fingerprint

# A large brain's weights deflate to about 8 MiB from this.
PART_BYTES = 14 * 2**20


def write_parts(model: Path, out_dir: Path, part_bytes: int = PART_BYTES) -> dict[str, Any]:
    """Writes the parts of the files in `model`, and returns the brain's manifest."""
    files: dict[str, Any] = {}
    for path in sorted(model.iterdir()):
        # Weights never repeat, so looking for matches only makes them larger.
        strategy = zlib.Z_HUFFMAN_ONLY if path.name == WEIGHTS_FILE else zlib.Z_DEFAULT_STRATEGY
        parts = []
        with path.open("rb") as file:
            while piece := file.read(part_bytes):
                deflater = zlib.compressobj(level=9, memLevel=9, strategy=strategy)
                content = deflater.compress(piece) + deflater.flush()
                sha256 = hashlib.sha256(content).hexdigest()
                name = f"{sha256[:20]}.part"
                (out_dir / name).write_bytes(content)
                parts.append({"name": name, "bytes": len(content), "sha256": sha256})
        files[path.name] = {"inflated_bytes": path.stat().st_size, "parts": parts}
    total = sum(part["bytes"] for file in files.values() for part in file["parts"])
    return {"id": fingerprint(json.dumps(files)), "bytes": total, "files": files}
