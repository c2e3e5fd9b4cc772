"""Fills in index.html and the web app manifest with one release's addresses."""

import base64
import hashlib
import html
import json
from dataclasses import dataclass
from string import Template

from pypet.bundle.runtimes import ORT_MJS, ORT_WASM

_UNUSED_PLUGINS = (
    "codemirror",
    "deprecations-manager",
    "donkey",
    "error",
    "py-editor",
    "py-game",
    "py-terminal",
)


@dataclass(frozen=True)
class Addresses:
    """All relative to the page. Those of folders end in a slash."""

    scripts: str
    style: str
    pictures: str
    preact: str
    pyscript: str
    pyodide: str
    inference: str
    wheel: str
    community: str | None
    brains: str


def render_page(template: str, at: Addresses, release: str, preloaded: list[str]) -> str:
    import_map = json.dumps({"imports": {"preact": f"./{at.preact}preact.mjs"}})
    page_config = {
        "release": release,
        "pyscriptUrl": f"{at.pyscript}core.js",
        "communityUrl": at.community,
        "brainsUrl": at.brains,
        "transformersUrl": f"{at.inference}transformers.min.js",
        "ortMjsUrl": at.inference + ORT_MJS,
        "ortWasmUrl": at.inference + ORT_WASM,
        "iconUrl": f"{at.pictures}icon-192.png",
    }
    no_plugins = {"plugins": [f"!{name}" for name in _UNUSED_PLUGINS]}
    pyscript_config = no_plugins | {
        "interpreter": f"./{at.pyodide}pyodide.mjs",
        "packages": [f"./{at.wheel}"],
        # A remembered package list would outlive the release it was made for.
        "packages_cache": "never",
        # Naming an index keeps micropip on this host, and spares PyScript's package graph.
        "index_urls": [f"./{at.pyodide}"],
    }
    return Template(template).substitute(
        scripts=at.scripts,
        style=at.style,
        pictures=at.pictures,
        import_map=import_map,
        import_map_sha256=base64.b64encode(hashlib.sha256(import_map.encode()).digest()).decode(),
        preloads="\n    ".join(f'<link rel="modulepreload" href="{url}">' for url in preloaded),
        page_config=json.dumps(page_config),
        no_plugins=html.escape(json.dumps(no_plugins)),
        pyscript_config=html.escape(json.dumps(pyscript_config)),
    )


def render_manifest(source: str, at: Addresses) -> str:
    manifest = json.loads(source)
    for icon in manifest["icons"]:
        icon["src"] = at.pictures + icon["src"]
    return json.dumps(manifest, indent=2)
