"""Builds the static site."""

import json
from collections.abc import Callable, Collection
from pathlib import Path

from pypet.art.pictures.icon import egg_png, icon_png
from pypet.bundle import runtimes
from pypet.bundle.archives import Files
from pypet.bundle.brain import publish_brains
from pypet.bundle.cache import fingerprint
from pypet.bundle.destination import staging
from pypet.bundle.errors import BuildError
from pypet.bundle.licences import licence_text
from pypet.bundle.packages import runtime_modules
from pypet.bundle.page import Addresses, render_manifest, render_page
from pypet.bundle.paths import sources_dir
from pypet.bundle.release import Release
from pypet.bundle.wheel import WHEEL_NAME, browser_sources, pack
from pypet.content.brains import SMALLEST

MAX_FILE_BYTES = 25 * 2**20  # Cloudflare Pages' limit, the lowest among common hosts
MAX_SITE_BYTES = 10**9  # GitHub Pages' limit


def build_site(out: Path, report: Callable[[str], None], kinds: Collection[str] = ()) -> None:
    """Writes the whole site into `out`. After a failure, `out` still holds the last build.

    `kinds` are the brains to ship. With none named, it ships those that can be had.
    """
    try:
        with staging(out) as stage:
            _assemble(Release(stage), kinds, report)
            total_bytes = check_sizes(stage)
    except OSError as error:
        raise BuildError(f"could not build the site in {out}: {error}") from error
    report(f"Built {out} ({total_bytes / 1e6:.0f} MB)")


def check_sizes(folder: Path) -> int:
    """The folder's size in bytes, if it and each of its files fit on a static host."""
    sizes = {path: path.stat().st_size for path in folder.rglob("*") if path.is_file()}
    for path, size in sizes.items():
        if size > MAX_FILE_BYTES:
            raise BuildError(
                f"{path.relative_to(folder)} is {size:,} bytes, over the 25 MiB that hosts accept"
            )
    total = sum(sizes.values())
    if total > MAX_SITE_BYTES:
        raise BuildError(f"the site is {total:,} bytes, over the 1 GB that GitHub Pages accepts")
    return total


def _assemble(release: Release, kinds: Collection[str], report: Callable[[str], None]) -> None:
    sources = sources_dir()
    site = sources / "site"
    modules = runtime_modules(report)
    pyodide = runtimes.pyodide_files(modules, report)
    pyscript = runtimes.pyscript_files(modules)
    python = pack(modules, browser_sources())
    scripts = {path.relative_to(site).as_posix(): path.read_bytes() for path in site.rglob("*.js")}
    scripts["qr/uqr.js"] = (modules / "uqr" / "dist" / "index.mjs").read_bytes()
    css = b"\n".join(path.read_bytes() for path in sorted(site.glob("style/*.css")))
    shipped = publish_brains(release.folder, report, kinds)

    at = Addresses(
        scripts=release.add_assets("scripts", scripts),
        style=release.add_assets("style", {"style.css": css} | runtimes.font_files(modules)),
        pictures=release.add_assets("pictures", _pictures()),
        preact=release.add_assets("preact", runtimes.preact_files(modules)),
        pyscript=release.add_assets("pyscript", pyscript),
        pyodide=release.add_assets("pyodide", pyodide),
        inference=release.add_assets("inference", runtimes.inference_files(modules, report)),
        wheel=release.add_assets("wheel", {WHEEL_NAME: python.wheel}) + WHEEL_NAME,
        community=_add_community(release, python.community),
        brains=_add_brains(release),
    )
    preloaded = [
        f"{at.preact}preact.mjs",
        *(at.scripts + name for name in sorted(scripts) if _is_page_module(name)),
        *(at.pyscript + name for name in pyscript),
        *(at.pyodide + name for name in pyodide if name.endswith(".mjs")),
    ]

    template, worker = (site / "index.html").read_bytes(), (sources / "sw.js").read_bytes()
    manifest = render_manifest((sources / "manifest.json").read_text(encoding="utf-8"), at)
    release.add("manifest.json", manifest.encode())
    page = render_page(template.decode(), at, release.fingerprint(template, worker), preloaded)
    # Listed as "./" because some hosts redirect index.html, and a redirect cannot be replayed.
    release.add("index.html", page.encode(), url="./")
    release.write("sw.js", release.service_worker(worker))
    release.write("404.html", (site / "404.html").read_bytes())
    release.write("licences.txt", licence_text(modules, shipped, report).encode())
    release.write(".nojekyll", b"")


def _is_page_module(name: str) -> bool:
    return "/" not in name and name not in ("watchdog.js", "last-screen.js")


def _pictures() -> Files:
    return {
        "egg.png": egg_png(),
        "icon-192.png": icon_png(192),
        "icon-512.png": icon_png(512),
        "maskable-180.png": icon_png(180, maskable=True),
        "maskable-512.png": icon_png(512, maskable=True),
    }


def _add_community(release: Release, archive: bytes | None) -> str | None:
    if archive is None:
        return None
    return release.add_assets("community", {"community.zip": archive}) + "community.zip"


def _add_brains(release: Release) -> str:
    """The list of brains belongs to the release. Their parts are the brain client's to keep."""
    listing = (release.folder / "brains" / "brains.json").read_bytes()
    url = f"brains/brains.json?v={fingerprint(listing)}"
    release.keep_offline(url, listing)
    if smallest := json.loads(listing).get(SMALLEST):
        parts = (part for file in smallest["files"].values() for part in file["parts"])
        release.starter = {
            "prompt_version": smallest["prompt_version"],
            "parts": {f"brains/{part['name']}": part["sha256"] for part in parts},
        }
    return url
