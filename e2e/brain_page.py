"""A bare page with only the brain client on it, and a driver that sends it commands."""

import json
import shutil

from pypet.bundle import runtimes
from pypet.bundle.brain import publish_brains
from pypet.bundle.packages import runtime_modules
from pypet.bundle.paths import sources_dir

QUICK_BRAINS = ("light", "pocket")
"""Those that the tests run. The full brain is slow to load, so one test alone loads it."""
CACHE_NAME = "brains-under-test"
PAGE = f"""<!doctype html><title>Brain</title><script type="module">
import {{ createBrain }} from "./brain/client.js";
const at = (path) => new URL(path, location).href;
window.events = [];
window.runtime = {{
  transformersUrl: at("transformers.min.js"),
  ortMjsUrl: at("{runtimes.ORT_MJS}"),
  ortWasmUrl: at("{runtimes.ORT_WASM}"),
}};
const settings = {{ ...runtime, cacheName: "{CACHE_NAME}", brainsUrl: at("brains/brains.json") }};
window.brain = createBrain(settings, (event) => events.push(event));
</script>"""
ENDINGS = {
    "survey": ["brains"],
    "delete": ["brains"],
    "download": ["brain_stored", "download_failed"],
    "load": ["brain_ready", "brain_failed"],
    "think": ["reply", "brain_failed"],
}


def write_brain_site(folder, kinds=QUICK_BRAINS):
    """Returns the list of brains."""
    shutil.copytree(sources_dir() / "site" / "brain", folder / "brain")
    for name, content in runtimes.inference_files(runtime_modules(print), print).items():
        (folder / name).write_bytes(content)
    (folder / "index.html").write_text(PAGE)
    publish_brains(folder, print, kinds)
    return json.loads((folder / "brains" / "brains.json").read_text())


class BrainPage:
    def __init__(self, page, url):
        self.page = page
        page.goto(url)

    @property
    def events(self):
        return self.page.evaluate("events")

    def send(self, command, **fields):
        self.page.evaluate(
            "(c) => brain.send(JSON.parse(c))", json.dumps({"type": command, **fields})
        )

    def wait(self, types):
        found = "(types) => events.find((event) => types.includes(event.type))"
        return self.page.wait_for_function(found, arg=types, timeout=180_000).json_value()

    def ask(self, command, **fields):
        """Forgets earlier events, sends a command, and returns the event that ends it."""
        self.page.evaluate("events.length = 0")
        self.send(command, **fields)
        return self.wait(ENDINGS[command])

    def wake(self, brain_id):
        assert self.ask("download", id=brain_id) == {"type": "brain_stored", "id": brain_id}
        assert self.ask("load", id=brain_id) == {"type": "brain_ready", "id": brain_id}

    def reply(self, request):
        event = self.ask("think", request=request)
        assert event["type"] == "reply", event
        return event["text"]

    def stored(self):
        return [brain["kind"] for brain in self.ask("survey")["stored"]]
