"""One version of the site: its files, their addresses, and the list that sw.js keeps offline."""

import hashlib
import json
from pathlib import Path

from pypet.bundle.archives import Files
from pypet.bundle.cache import fingerprint


class Release:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._sha256_by_url: dict[str, str] = {}
        self.starter: dict[str, object] | None = None
        """The brain that sw.js fetches with an update that can run none of the stored ones."""

    def add_assets(self, name: str, files: Files) -> str:
        """Publishes files that refer to each other, in a folder named after their content."""
        content = (piece for item in sorted(files.items()) for piece in item)
        url = f"assets/{name}-{fingerprint(*content)}/"
        for path, data in files.items():
            self.add(url + path, data)
        return url

    def add(self, path: str, content: bytes, url: str | None = None) -> None:
        self.write(path, content)
        self.keep_offline(url or path, content)

    def write(self, path: str, content: bytes) -> None:
        """Publishes a file that is not kept offline."""
        target = self.folder / path
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(content)

    def keep_offline(self, url: str, content: bytes) -> None:
        self._sha256_by_url[url] = hashlib.sha256(content).hexdigest()

    def fingerprint(self, *also: bytes) -> str:
        return fingerprint(json.dumps(self._sha256_by_url, sort_keys=True), *also)

    def service_worker(self, source: bytes) -> bytes:
        """sw.js, headed by this release's list. Any changed file therefore changes sw.js."""
        listing = {
            "id": self.fingerprint(source),
            "files": self._sha256_by_url,
            "starter": self.starter,
        }
        return f"const RELEASE = {json.dumps(listing, sort_keys=True)};\n".encode() + source
