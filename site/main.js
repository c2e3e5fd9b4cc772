// The life of the page: own the pet, start Python, and hand over or leave.

import { play } from "./audio.js";
import { stopBrain } from "./brain-link.js";
import { stopClock } from "./clock.js";
import { absolute, config } from "./config.js";
import { closeEvents, emit } from "./events.js";
import { releaseHolds } from "./holds.js";
import { releaseKeys } from "./keys.js";
import * as lock from "./lock.js";
import { keepOffline } from "./offline.js";
import { shell } from "./shell.js";
import { keepSnapshot } from "./snapshot.js";
import { probeStorage } from "./storage.js";

const watchdog = pypetWatchdog;
const status = document.documentElement.dataset;

async function start() {
  try {
    await probeStorage();
  } catch (error) {
    return watchdog.fail("storage", String(error));
  }
  if (!(await lock.acquire())) return showElsewhere();
  globalThis.pypetShell = shell;
  if (watchdog.community) await import("./community/link.js");
  watchdog.watch();
  // Where this exists, Pyodide runs on stacks of its own, which can crash a tab (docs/browsers.md).
  Reflect.deleteProperty(WebAssembly, "Suspending");
  await import(absolute(config.pyscriptUrl));
}

function stop() {
  closeEvents();
  stopClock();
  stopBrain();
  play([]);
  lock.release();
}

function showElsewhere() {
  status.python = "elsewhere";
  stop();
  let asked = false;
  const card = location.hash.includes("pypet") ? " Use it here to open your friend’s card." : "";
  const why = `It can be in only one place at a time.${card}`;
  watchdog.notice("Your pet is open in another tab", why, {
    // Python here is stopped or out of date, so the page starts afresh once the other has saved.
    "use it here": async () => {
      if (asked) return;
      asked = true;
      await lock.takeOver();
      location.reload();
    },
  });
}

function letGoOfInputs() {
  releaseHolds();
  releaseKeys();
}

lock.onContest({
  onAsked() {
    emit({ type: "yield" });
    keepSnapshot();
    showElsewhere();
  },
  onLost: showElsewhere,
});

addEventListener("hashchange", () => emit({ type: "link", url: location.href }));

addEventListener("blur", () => {
  letGoOfInputs();
  emit({ type: "blur" });
});

document.addEventListener("visibilitychange", () => {
  if (document.hidden) letGoOfInputs();
  emit({ type: "visibility", hidden: document.hidden });
  if (document.hidden) keepSnapshot();
});

addEventListener("pagehide", () => {
  emit({ type: "pagehide" });
  keepSnapshot();
  stop();
});

// Back from the back/forward cache, the page has given up its lock and its pet may be stale.
window.addEventListener("pageshow", ({ persisted }) => {
  if (persisted) location.reload();
});

// After a failure too: the worker mends a wrong MIME type, and fetches a mended release.
watchdog.outcome.then(keepOffline);
if (status.python === "starting") start();
