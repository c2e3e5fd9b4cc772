// Shows the screen that snapshot.js kept, so that a returning owner sees the pet before Python starts.
// A classic script with no imports: the page's modules take twice as long to arrive.

(function () {
  "use strict";

  /**
   * @param {import("./view.js").Tree} tree
   * @returns {Node | string}
   */
  function build(tree) {
    if (!Array.isArray(tree)) return tree ?? "";
    const [tag, attrs, children = []] = tree;
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries(attrs ?? {})) {
      const absent = value === null || (value === false && !name.includes("-"));
      // The page's policy allows a style only through the object model.
      if (name === "style") element.style.cssText = String(value ?? "");
      else if (!absent) element.setAttribute(name === "defaultValue" ? "value" : name, `${value}`);
    }
    element.append(...children.map(build));
    return element;
  }

  /** @param {HTMLCanvasElement} canvas @param {{width: number, pixels: string}} lcd */
  function paint(canvas, { width, pixels }) {
    const bytes = atob(pixels);
    const image = new ImageData(width, bytes.length / 4 / width);
    for (let at = 0; at < bytes.length; at++) image.data[at] = bytes.charCodeAt(at);
    Object.assign(canvas, { width, height: image.height, lastScreen: image });
    canvas.getContext("2d")?.putImageData(image, 0, 0);
  }

  const app = /** @type {HTMLElement} */ (document.getElementById("app"));
  try {
    const stored = localStorage.getItem(pypetWatchdog.scoped("snapshot"));
    if (!stored || document.documentElement.dataset.python !== "starting") return;
    const { tree, lcd } = JSON.parse(stored);
    app.append(build(JSON.parse(tree)));
    app.inert = true;
    app.setAttribute("aria-hidden", "true");
    /** @type {HTMLElement} */ (document.getElementById("boot")).hidden = true;
    const canvas = document.getElementById("lcd");
    if (lcd && canvas instanceof HTMLCanvasElement) paint(canvas, lcd);
    for (const log of app.querySelectorAll("[data-stick]")) log.scrollTop = log.scrollHeight;
  } catch (error) {
    console.warn("The last screen cannot be shown", error);
  }
})();
