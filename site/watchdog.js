// Says why Python did not start, and offers the save for download when it does not.
// A classic script in plain syntax, so that it runs where the modules cannot.

(function () {
  "use strict";

  const SLOW_AFTER_MS = 45000;
  const CAUSES = {
    browser:
      "This browser is too old. PyPet needs Safari 16.4, Chrome 112 or Firefox 114, or later, " +
      "with WebAssembly switched on.",
    download: "Part of the app did not arrive whole. Check your connection and try again.",
    insecure: "This page must be opened over HTTPS, or from localhost.",
    mime:
      "The web server sends WebAssembly with the wrong MIME type. Whoever hosts this page " +
      "should serve .wasm files as application/wasm.",
    python: "The app met an error while starting.",
    storage:
      "This browser blocks the storage that a pet lives in. Allow site data for this page, " +
      "or leave private browsing.",
  };

  const root = document.documentElement;
  const scope = location.pathname.replace(/[^/]*$/, "");
  const community = new URLSearchParams(location.search).has("community");
  let slowTimer = 0;
  let waitingNotice = function () {};
  /** @type {(started: boolean) => void} */
  let settle = function () {};

  /**
   * The community page has its own keys and its own lock, so both pets can be open at once.
   * @param {string} name
   */
  function scoped(name) {
    return "pypet:" + scope + (community ? ":community:" : ":") + name;
  }

  function rawSave() {
    try {
      return localStorage.getItem(scoped("save"));
    } catch (error) {
      console.warn("The save cannot be read", error);
      return null;
    }
  }

  /**
   * community/link.js keeps the pet here. The token is under another key, which is not read.
   * @param {(save: string) => void} found
   */
  function findCommunitySave(found) {
    try {
      const opening = indexedDB.open(scoped("pet"));
      // An empty database left behind would never be given its store.
      opening.onupgradeneeded = () => opening.transaction && opening.transaction.abort();
      opening.onerror = (event) => event.preventDefault();
      opening.onsuccess = () => {
        const reading = opening.result.transaction("texts").objectStore("texts").get("pet");
        reading.onsuccess = () => reading.result && found(reading.result);
        opening.result.close();
      };
    } catch (error) {
      console.warn("The save cannot be read", error);
    }
  }

  /** @param {string} name @param {Blob} content */
  function download(name, content) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(content);
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60000);
  }

  /** @param {Element} parent @param {string} tag @param {string} text */
  function append(parent, tag, text) {
    const element = document.createElement(tag);
    element.textContent = text;
    return parent.appendChild(element);
  }

  /** @type {Watchdog["notice"]} */
  function notice(title, text, buttons, detail) {
    const screen = document.getElementById("boot");
    const app = document.getElementById("app");
    document.removeEventListener("DOMContentLoaded", waitingNotice); // this one is newer
    if (!screen || !app) {
      waitingNotice = () => notice(title, text, buttons, detail);
      document.addEventListener("DOMContentLoaded", waitingNotice);
      return;
    }
    screen.textContent = "";
    screen.hidden = false;
    app.hidden = true;
    append(screen, "h1", title);
    append(screen, "p", text).setAttribute("role", "alert");
    const actions = append(screen, "div", "");
    actions.className = "boot-actions";
    Object.keys(buttons).forEach((label) => {
      append(actions, "button", label).addEventListener("click", buttons[label]);
    });
    if (detail) {
      const details = append(screen, "details", "");
      append(details, "summary", "details");
      append(details, "pre", detail);
    }
  }

  /** A release that cannot start must not stand in the way of the one that mends it. */
  function tryAgain() {
    const reload = () => location.reload();
    if (!navigator.serviceWorker) return reload();
    navigator.serviceWorker.getRegistration().then((registration) => {
      if (!registration || !registration.waiting) return reload();
      navigator.serviceWorker.addEventListener("controllerchange", reload);
      registration.waiting.postMessage({ type: "take_over" });
    }, reload);
  }

  /** @param {string} title @param {string} text @param {string} [detail] */
  function offerRescue(title, text, detail) {
    const stage = root.dataset.python;
    /** @param {string | null} save */
    function show(save) {
      /** @type {Record<string, () => void>} */
      const buttons = { "try again": tryAgain };
      if (save !== null) {
        const name = community ? "pypet-community.json" : "pypet-save.json";
        buttons["download my save"] = () =>
          download(name, new Blob([save], { type: "application/json" }));
      }
      const comfort = save === null ? "" : " Your pet is still saved here.";
      notice(title, text + comfort, buttons, detail);
    }
    show(rawSave());
    if (community) findCommunitySave((save) => root.dataset.python === stage && show(save));
  }

  function isStarting() {
    return root.dataset.python === "starting";
  }

  /** @type {Watchdog["fail"]} */
  function fail(cause, detail) {
    if (!isStarting()) return;
    clearTimeout(slowTimer);
    root.dataset.python = "failed";
    root.dataset.cause = cause;
    offerRescue("PyPet could not start", CAUSES[cause], detail);
    settle(false);
  }

  function ready() {
    if (!isStarting()) return;
    clearTimeout(slowTimer);
    root.dataset.python = "ready";
    settle(true);
  }

  function watch() {
    slowTimer = setTimeout(() => {
      if (isStarting()) offerRescue("Still waking up", "This is slow. You can keep waiting.");
    }, SLOW_AFTER_MS);

    // When its WebAssembly fails to load, Pyodide logs a warning and waits for ever.
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = function (source, imports) {
      WebAssembly.instantiateStreaming = instantiate;
      const result = instantiate(source, imports);
      result.catch((error) =>
        Promise.resolve(source).then(
          (response) => {
            const type = response.headers.get("Content-Type") || "no type";
            const mistyped = response.ok && type !== "application/wasm" && !/html/.test(type);
            const detail = response.url + " (" + response.status + ", " + type + ")\n" + error;
            fail(mistyped ? "mime" : "download", detail);
          },
          () => fail("download", String(error)),
        ),
      );
      return result;
    };
  }

  globalThis.pypetWatchdog = {
    community,
    scoped,
    watch,
    ready,
    fail,
    notice,
    download,
    outcome: new Promise((resolve) => (settle = resolve)),
  };

  // Only the site's own scripts count: an extension's error is no reason to stop.
  addEventListener(
    "error",
    (event) => {
      if (event.target instanceof HTMLScriptElement) {
        if (event.target.src.startsWith(location.origin)) fail("download", event.target.src);
      } else if (event.filename && event.filename.startsWith(location.origin + scope)) {
        fail("download", event.message + "\n" + event.filename);
      }
    },
    true,
  );
  addEventListener("unhandledrejection", (event) => {
    const detail = event.reason + "\n" + ((event.reason && event.reason.stack) || "");
    if (!/-extension:/.test(detail)) fail("download", detail);
  });

  // An egg would tell a returning owner that the pet is gone.
  if (rawSave() !== null) root.dataset.returning = "";

  /** A browser that has them reads the option. The error then keeps it from starting one. */
  function hasModuleWorkers() {
    const wasRead = new Error();
    try {
      new Worker("", {
        /** @returns {WorkerType} */
        get type() {
          throw wasRead;
        },
      }).terminate();
    } catch (error) {
      return error === wasRead;
    }
    return false;
  }

  const modern =
    typeof WebAssembly === "object" &&
    typeof DecompressionStream === "function" &&
    HTMLScriptElement.supports &&
    HTMLScriptElement.supports("importmap") &&
    hasModuleWorkers();
  if (!modern) fail("browser", navigator.userAgent);
  else if (!isSecureContext) fail("insecure", location.href);
})();
