// A brain's byte-level tokenizer.

export const START_TOKEN = 0;

/** The byte that each printable letter in a byte-level tokenizer.json stands for. */
function bytesByLetter() {
  /** @type {Record<string, number>} */
  const bytes = {};
  let standIn = 256;
  for (let byte = 0; byte < 256; byte++) {
    const printable = (byte >= 33 && byte <= 126) || (byte >= 161 && byte !== 173);
    bytes[String.fromCharCode(printable ? byte : standIn++)] = byte;
  }
  return bytes;
}

export class Tokenizer {
  /**
   * @param {any} transformers
   * @param {{model: {vocab: Record<string, number>}}} json
   */
  constructor(transformers, json) {
    this.encoder = new transformers.PreTrainedTokenizer(json, {});
    const byteOf = bytesByLetter();
    /** @type {number[][]} The bytes that each token spells. */
    this.spellings = [];
    for (const [letters, token] of Object.entries(json.model.vocab)) {
      this.spellings[token] = token === START_TOKEN ? [] : Array.from(letters, (l) => byteOf[l]);
    }
  }

  /**
   * @param {string} text
   * @returns {number[]}
   */
  encode(text) {
    return this.encoder.encode(text, { add_special_tokens: false });
  }
}
