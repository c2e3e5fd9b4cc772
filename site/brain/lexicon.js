// Holds a brain to words that it knows.

// A name slot is a word too. A number is not, unless it is stuck to one.
const WORD = /[a-z_{}\x80-\xff][a-z0-9_{}\x80-\xff]*/g;
// Barred from the word that it wants, a brain may spell another with whatever letter fits: "nudgE".
const STRAY_CAPITAL = /\b[a-z]{2,}[A-Z]/;

/**
 * One character for each byte, in lower case, and less the tags.
 * @param {Iterable<number>} bytes
 */
function plain(bytes) {
  const lower = (/** @type {number} */ byte) => (byte >= 65 && byte <= 90 ? byte + 32 : byte);
  const text = Array.from(bytes, (byte) => String.fromCharCode(lower(byte))).join("");
  return text.replace(/\[[^\]]*\]?/g, " ");
}

/** The words of a text, and of the lexicon that it adds to. */
export class Lexicon {
  /** @type {Set<string>} A whole word is kept with a space after it. */
  #starts = new Set();
  #base;

  /** @param {Uint8Array} text @param {Lexicon} [base] */
  constructor(text, base) {
    this.#base = base;
    for (const word of plain(text).match(WORD) ?? []) {
      for (let end = 0; end <= word.length; end++) this.#starts.add(`${word} `.slice(0, end + 1));
    }
  }

  /**
   * @param {string} start
   * @returns {boolean}
   */
  #has(start) {
    return this.#starts.has(start) || (this.#base !== undefined && this.#base.#has(start));
  }

  /**
   * Whether every word is known. The last may be the start of one, if it is not finished.
   * @param {number[]} bytes
   */
  spells(bytes) {
    if (STRAY_CAPITAL.test(String.fromCharCode(...bytes))) return false;
    const text = plain(bytes);
    return [...text.matchAll(WORD)].every(({ 0: word, index }) =>
      this.#has(index + word.length === text.length ? word : `${word} `),
    );
  }
}
