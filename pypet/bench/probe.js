// Added to every page of the benchmark. It times things from inside, and changes none of them.

(() => {
  /** @param {string} selector */
  const find = (selector) => /** @type {HTMLElement | null} */ (document.querySelector(selector));

  /** @returns {Promise<number>} */
  const nextFrame = () => new Promise(requestAnimationFrame);

  /**
   * Resolves with the time of the first change to the page after which `test` holds.
   * @param {() => unknown} test
   * @returns {Promise<number>}
   */
  function when(test) {
    return new Promise((resolve) => {
      const observer = new MutationObserver(look);
      function look() {
        if (!test()) return;
        observer.disconnect();
        resolve(performance.now());
      }
      observer.observe(document, { subtree: true, childList: true, attributes: true });
      look();
    });
  }

  const started = () => when(() => find("html[data-python=ready], html[data-python=failed]"));

  /** @type {Promise<number>} The end of the first frame with a picture on the LCD. */
  const visible = new Promise((resolve) => {
    const canvas = CanvasRenderingContext2D.prototype;
    const paint = canvas.putImageData;
    canvas.putImageData = function (/** @type {any[]} */ ...args) {
      canvas.putImageData = paint;
      Reflect.apply(paint, this, args);
      nextFrame().then(() => setTimeout(() => resolve(performance.now())));
    };
  });

  /** With `?tap`, taps as soon as Python is up. Resolves when the page shows the answer. */
  const answered =
    location.search === "?tap" &&
    started().then(() => {
      const tab = /** @type {HTMLElement} */ (find("[role=tab]:nth-child(2)"));
      tab.click();
      return when(() => tab.ariaSelected === "true");
    });

  const brain = { kind: "", threads: 0, prompts: /** @type {string[]} */ ([]), done: "", writing: "" };
  /** @type {number | null} The id of the latest request, until it is answered. */
  let awaited = null;
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (/** @type {any[]} */ ...args) {
    const { type, runtime, manifest, request } = args[0] ?? {};
    if (type === "think") awaited = request.id;
    if (type === "think" && request.max_tokens) {
      brain.prompts.push(request.prompt);
      brain.done += brain.writing;
      brain.writing = "";
    } else if (type === "load" && runtime) {
      Object.assign(brain, { kind: manifest.kind, threads: runtime.threads });
      const hear = /** @type {(event: MessageEvent) => void} */ (this.onmessage);
      this.onmessage = (event) => {
        brain.writing = event.data.text || brain.writing;
        if (event.data.type === "reply" && event.data.id === awaited) awaited = null;
        hear(event);
      };
    }
    Reflect.apply(post, this, args);
  };

  /** Times the reply to the next message sent, by the words that the chat shows. */
  async function reply() {
    await new Promise((resolve) => addEventListener("submit", resolve, { capture: true, once: true }));
    const sentAt = performance.now();
    Object.assign(brain, { prompts: [], done: "", writing: "" });
    const timed = { first_ms: 0, last_ms: 0, written: "" };
    let shown = "";
    await when(() => find(".line.live"));
    const endedAt = await when(() => {
      const live = find(".line.live");
      const words = (live ?? find(".log .line.pet:last-child"))?.querySelector("p")?.textContent;
      if (words && words !== shown) {
        shown = words;
        timed.last_ms = performance.now() - sentAt;
        timed.first_ms ||= timed.last_ms;
        timed.written = brain.done + brain.writing;
      }
      return !live;
    });
    const { kind, threads, prompts } = brain;
    return { ...timed, whole_ms: endedAt - sentAt, prompt: prompts[0], brain: kind, threads };
  }

  /** Resolves once the brain has nothing left to read. */
  async function caughtUp() {
    while (awaited !== null) await new Promise((resolve) => setTimeout(resolve, 50));
  }

  /** From the next tap to the frame after the pet's yes, which starts the meal. Null for a no. */
  async function meal() {
    await new Promise((resolve) => addEventListener("click", resolve, { capture: true, once: true }));
    const tappedAt = performance.now();
    const answer = () => (find(".line.live") ?? find(".log .line:last-child"))?.querySelector(".chip");
    await when(() => find(".line.live"));
    await when(() => answer() || !find(".line.live"));
    const eats = answer()?.textContent?.includes("said yes");
    await nextFrame();
    const ms = performance.now() - tappedAt;
    await when(() => !find(".line.live"));
    return eats ? ms : null;
  }

  /**
   * The times between frames, for as long as `goesOn` says.
   * @param {(frames: number) => unknown} goesOn
   */
  async function frameGaps(goesOn) {
    const gaps = [];
    for (let before = await nextFrame(); goesOn(gaps.length); ) {
      const now = await nextFrame();
      gaps.push(now - before);
      before = now;
    }
    return gaps;
  }

  /**
   * Says the messages in turn, each as soon as the last is answered.
   * @param {string[]} messages
   */
  async function chatter(messages) {
    const box = /** @type {HTMLInputElement} */ (find("#message"));
    for (const message of messages) {
      const answer = reply();
      box.value = message;
      box.form?.requestSubmit();
      await answer;
    }
  }

  /**
   * A driven browser never hides a tab, so the page is told so. Returns how long it took to react.
   * @param {boolean} hidden
   * @param {number} skippedMs How far the clock jumps first.
   */
  function setHidden(hidden, skippedMs = 0) {
    const now = Date.now;
    Date.now = () => now() + skippedMs;
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    // A tab that is really hidden blinks no caret.
    if (hidden) find(":focus")?.blur();
    const began = performance.now();
    document.dispatchEvent(new Event("visibilitychange"));
    return performance.now() - began;
  }

  const probe = { brain, started, visible, answered, reply, caughtUp, meal, frameGaps, chatter, setHidden };
  Object.assign(globalThis, { probe });
})();
