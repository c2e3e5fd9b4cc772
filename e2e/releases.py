"""Makes a later release out of a built one, by changing files in its wheel."""

import hashlib
import json
import shutil

from pypet.bundle.archives import read_zip, write_wheel


def wheel_with(dist, modules):
    """The site's wheel with more modules, or others in their place: source by path."""
    files = read_zip(next(dist.glob("assets/wheel-*/*.whl")))
    for path, source in modules.items():
        files.pop(f"{path}c", None)
        files[path] = source.encode()
    return write_wheel(files)


def later_release(dist, folder, modules):
    shutil.copytree(dist, folder)
    old = next(folder.glob("assets/wheel-*"))
    new = old.rename(old.with_name("wheel-later"))
    next(new.iterdir()).write_bytes(wheel_with(dist, modules))
    page = folder / "index.html"
    page.write_bytes(page.read_bytes().replace(old.name.encode(), new.name.encode()))

    head, source = (folder / "sw.js").read_bytes().split(b"\n", 1)
    urls = json.loads(head[head.index(b"{") : -1].replace(old.name.encode(), new.name.encode()))
    files = {
        url: hashlib.sha256(
            (page if url == "./" else folder / url.partition("?")[0]).read_bytes()
        ).hexdigest()
        for url in urls["files"]
    }
    listing = json.dumps({"id": "later", "files": files})
    (folder / "sw.js").write_bytes(f"const RELEASE = {listing};\n".encode() + source)
    return folder
