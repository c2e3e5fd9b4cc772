// Writes text on a picture in the page's own font, which knows scripts that the pixel font does not.

const LARGEST_PX = 44;
const SMALLEST_PX = 12;
const LINE_HEIGHT = 1.35;
const INK = "#5e3a32";

/**
 * Breaks at spaces, and within a word only if it is wider than a whole line.
 * @param {CanvasRenderingContext2D} pen @param {string} paragraph @param {number} width
 */
function wrap(pen, paragraph, width) {
  const fits = (/** @type {string} */ text) => pen.measureText(text.trimEnd()).width <= width;
  const pieces = paragraph.split(/(?<= )/).flatMap((word) => (fits(word) ? [word] : [...word]));
  const lines = [""];
  for (const piece of pieces) {
    if (fits(lines.at(-1) + piece)) lines[lines.length - 1] += piece;
    else lines.push(piece);
  }
  return lines;
}

/**
 * @param {Blob} picture
 * @param {string} text
 * @param {number[]} box left, top, right and bottom; the text is as large as fits in it
 * @returns {Promise<Blob>}
 */
export async function lettered(picture, text, [left, top, right, bottom]) {
  const family = getComputedStyle(document.documentElement).getPropertyValue("--font-text");
  const font = (/** @type {number} */ size) => `700 ${size}px ${family}`;
  const [image] = await Promise.all([createImageBitmap(picture), document.fonts.load(font(16))]);
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [image.width, image.height];
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.drawImage(image, 0, 0);
  pen.fillStyle = INK;
  pen.textBaseline = "middle";
  for (let size = LARGEST_PX; ; size -= 2) {
    pen.font = font(size);
    const lines = text.split("\n").flatMap((paragraph) => wrap(pen, paragraph, right - left));
    const step = size * LINE_HEIGHT;
    if (lines.length * step > bottom - top && size > SMALLEST_PX) continue;
    const first = (top + bottom - (lines.length - 1) * step) / 2;
    lines.forEach((line, row) => pen.fillText(line, left, first + row * step));
    break;
  }
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob ?? picture)));
}
