// Visits PyPet in a frame and talks to it, with no debugger attached. It reports by asking for files.

/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @type {{site: string, save: string, brain: string, messages: string[]}} */
const { site, save, brain, messages } = await (await fetch("plan.json")).json();
await pause(2000);
await fetch("said-empty");
await pause(500);

localStorage.setItem(`pypet:${new URL(site).pathname}:save`, save);
const frame = Object.assign(document.createElement("iframe"), { src: site, width: 1280, height: 720 });
document.body.append(frame);

/**
 * @param {string} selector
 * @param {string} words
 * @returns {Promise<any>}
 */
async function found(selector, words = "") {
  for (; ; await pause(100)) {
    const element = frame.contentDocument?.querySelector(selector);
    if (element?.textContent?.includes(words)) return element;
  }
}

(await found("#app:not([inert]) #tab-settings")).click();
await found("#sheet", `The ${brain} brain is in use.`);
(await found("#tab-chat")).click();
for (const message of messages) {
  const box = await found("#message:enabled");
  box.value = message;
  box.form.requestSubmit();
  await found(".scroller:not(:has(.live))");
}
await fetch("said-done");
