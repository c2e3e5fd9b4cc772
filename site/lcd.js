// Paints an indexed picture on canvas#lcd.

export const WIDTH = 128;
export const HEIGHT = 96;

const colours = new Uint32Array(256);
const image = new ImageData(WIDTH, HEIGHT);
const imageWords = new Uint32Array(image.data.buffer);
let hasPicture = false;
/** @type {HTMLCanvasElement | null} */
let painted = null;

export function lcdCanvas() {
  const canvas = document.getElementById("lcd");
  return canvas instanceof HTMLCanvasElement ? canvas : null;
}

/** @param {Uint8Array} indexes one for each pixel @param {Uint8Array} rgb three for each colour */
export function blit(indexes, rgb) {
  for (let ink = 0, at = 0; at < rgb.length; ink++, at += 3) {
    colours[ink] = 0xff000000 | (rgb[at + 2] << 16) | (rgb[at + 1] << 8) | rgb[at];
  }
  let [left, top, right, bottom] = [WIDTH, HEIGHT, -1, -1];
  for (let at = 0; at < indexes.length; at++) {
    if (imageWords[at] === colours[indexes[at]]) continue;
    imageWords[at] = colours[indexes[at]];
    bottom = Math.floor(at / WIDTH);
    top = Math.min(top, bottom);
    left = Math.min(left, at % WIDTH);
    right = Math.max(right, at % WIDTH);
  }
  hasPicture = true;
  if (lcdCanvas() !== painted) paint();
  // Only what changed, so that the browser composites no more than that.
  else if (right >= 0) {
    painted?.getContext("2d")?.putImageData(image, 0, 0, left, top, right - left + 1, bottom - top + 1);
  }
}

/** Takes over what last-screen.js painted, to show until the first frame. */
export function adoptPicture() {
  const shown = lcdCanvas()?.lastScreen;
  if (shown?.data.length !== image.data.length || hasPicture) return;
  image.data.set(shown.data);
  hasPicture = true;
}

/** A render may have made a new canvas, which would stay blank until the next frame. */
export function restorePicture() {
  if (hasPicture && lcdCanvas() !== painted) paint();
}

export function lastPicture() {
  return hasPicture ? image : null;
}

function paint() {
  painted = lcdCanvas();
  if (!painted) return;
  if (painted.width !== WIDTH) painted.width = WIDTH;
  if (painted.height !== HEIGHT) painted.height = HEIGHT;
  painted.getContext("2d")?.putImageData(image, 0, 0);
}
