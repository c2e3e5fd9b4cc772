// Guesses how a reply goes on, so that the brain can check several tokens in one pass.
// A guess changes how soon the reply comes, never what it says.

import { forcedEnding, walk } from "./sampling.js";

/** How far to trust a phrase that matches the last one, two, three or four tokens. */
const TRUST = [0.6, 0.85, 0.95, 0.98];
/** Added to how often a run was seen, so that a rare one is trusted less. */
const DOUBT = 2;
/** How far to trust the prompt's last lines to go on being repeated, after one, two or three tokens. */
const ECHO_TRUST = [0.4, 0.55, 0.7];
const ECHO_TOKENS = 64;
/** The pet says the owner's words back to them. */
const TURNED = { " your": [" my", " My", " our"], " you": [" i", " I", " we", " me"] };
/** A drafted token costs about a quarter of a pass, so a less likely one is not worth it. */
const LEAST_CHANCE = 0.3;
const MOST_TOKENS = 14;
const [START, PAUSE, UNKNOWN] = [-1, -2, -3];
const [OPEN, CLOSE, BAR, TAB, ...PAUSE_BYTES] = [..."[]|\t.!?"].map((mark) => mark.charCodeAt(0));

/** @typedef {{token: number, chance: number}} Guess */

export class Drafter {
  /** @type {Map<string, Map<number, number>>} How often each token follows each short run. */
  #followers = new Map();
  /** @type {Map<string, string>} The pet's word for each of the owner's. */
  #turned = new Map(Object.entries(TURNED).flatMap(([ours, theirs]) => theirs.map((it) => [it, ours])));

  /**
   * @param {[number, number[]][]} phrases How often training said each, and its tokens. See
   * pypet/train/fit/phrases.py.
   * @param {number[][]} spellings
   */
  constructor(phrases, spellings) {
    this.spellings = spellings;
    for (const [count, tokens] of phrases) {
      const first = this.#lastByte(tokens[0]);
      const before = PAUSE_BYTES.includes(first) ? PAUSE : first === TAB ? UNKNOWN : START;
      const said = [...tokens.slice(before === START ? 0 : 1)];
      // A phrase that stops short of a sentence's end went on in ways that are too rare to list.
      if (![BAR, ...PAUSE_BYTES].includes(this.#lastByte(tokens[tokens.length - 1]))) said.push(UNKNOWN);
      said.forEach((token, at) => {
        for (const run of this.#runs([before, ...said.slice(0, at)])) {
          const counts = this.#followers.get(run) ?? new Map();
          this.#followers.set(run, counts.set(token, (counts.get(token) ?? 0) + count));
        }
      });
    }
  }

  /**
   * Only tokens that the grammar allows, and none that finishes the reply: nothing is asked after it.
   * @param {number[]} prompt
   * @param {number[]} reply As far as it has come.
   * @param {import("./sampling.js").Grammar | null} grammar
   * @param {number} state Where the reply has got to in the grammar.
   * @param {number} room
   */
  guess(prompt, reply, grammar, state, room) {
    /** @type {number[]} */
    const draft = [];
    const after = (/** @type {number} */ token) => walk(grammar, state, this.spellings[token]);
    const allowed = (/** @type {number} */ token) => after(token) !== null;
    for (let chance = 1; draft.length < Math.min(room, MOST_TOKENS); ) {
      const echoes = this.#echoes([...prompt, ...reply, ...draft].slice(-ECHO_TOKENS), allowed);
      const guesses = [...echoes, ...this.#sayings([START, ...reply, ...draft], allowed)];
      const [best] = guesses.sort((one, other) => other.chance - one.chance);
      chance *= best?.chance ?? 0;
      if (chance < LEAST_CHANCE) break;
      state = /** @type {number} */ (after(best.token));
      if (forcedEnding(grammar, state)) break;
      draft.push(best.token);
    }
    return draft;
  }

  /**
   * What came next when the last token was last used. A new tag or sentence repeats nothing.
   * @param {number[]} tokens
   * @param {(token: number) => boolean} allowed
   * @returns {Guess[]}
   */
  #echoes(tokens, allowed) {
    const last = tokens.length - 1;
    const afresh = [OPEN, CLOSE, BAR, ...PAUSE_BYTES].includes(this.#lastByte(tokens[last]));
    const words = tokens.map((token) => String.fromCharCode(...this.spellings[token]));
    const turned = words.map((word) => (this.#turned.get(word) ?? word).toLowerCase());
    const echo = afresh ? -1 : turned.lastIndexOf(turned[last], -2);
    if (echo < 0 || !allowed(tokens[echo + 1])) return [];
    let more = 0;
    while (more + 1 < ECHO_TRUST.length && turned[echo - more - 1] === turned[last - more - 1]) more++;
    if (this.#turned.has(words[echo + 1])) return [];
    return [{ token: tokens[echo + 1], chance: ECHO_TRUST[more] }];
  }

  /**
   * What the phrases say after the longest run of the last tokens that they have.
   * @param {number[]} said
   * @param {(token: number) => boolean} allowed
   * @returns {Guess[]}
   */
  #sayings(said, allowed) {
    const runs = this.#runs(said);
    const longest = runs.findLastIndex((run) => this.#followers.has(run));
    const followers = [...(this.#followers.get(runs[longest]) ?? [])];
    const counts = followers.filter(([token]) => token === UNKNOWN || allowed(token));
    const total = counts.reduce((sum, [, count]) => sum + count, 0);
    return counts
      .filter(([token]) => token !== UNKNOWN)
      .map(([token, count]) => ({ token, chance: (TRUST[longest] * count) / (total + DOUBT) }));
  }

  /**
   * The last few tokens as keys, shortest first. All ends of sentences count as one token.
   * @param {number[]} tokens
   */
  #runs(tokens) {
    const isPause = (/** @type {number} */ token) => PAUSE_BYTES.includes(this.#lastByte(token));
    const last = tokens.slice(-TRUST.length).map((token) => (isPause(token) ? PAUSE : token));
    return last.map((_, index) => last.slice(-index - 1).join());
  }

  /** @param {number} token */
  #lastByte(token) {
    return this.spellings[token]?.at(-1) ?? 0;
  }
}
