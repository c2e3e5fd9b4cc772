// <qr-code text="…">: the text as a QR code, as wide as the element. view.js loads this at need.

import { renderSVG } from "./uqr.js";

// Scanners need dark on light and a margin of four modules, whatever the page's colours.
const OPTIONS = { ecc: "M", border: 4, pixelSize: 1 };

class QrCode extends HTMLElement {
  static observedAttributes = ["text"];

  #picture = this.attachShadow({ mode: "open" }).appendChild(new Image());

  /** @param {string} _name @param {string | null} _was @param {string | null} text */
  attributeChangedCallback(_name, _was, text) {
    const svg = renderSVG(text ?? "", OPTIONS).replace("<svg", '<svg shape-rendering="crispEdges"');
    this.#picture.alt = "";
    this.#picture.style.cssText = "display: block; width: 100%; aspect-ratio: 1";
    this.#picture.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  }
}

customElements.define("qr-code", QrCode);
