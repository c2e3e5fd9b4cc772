// Guesses how a reply goes on, so that the brain can check several tokens in one pass.
// A guess changes how soon the reply comes, never what it says.

import { forcedEnding, walk } from "./sampling.js";

/** How far to trust a phrase that matches the last one, two, three or four tokens. */
const TRUST = [0.4, 0.55, 0.7, 0.75];
/** The phrases have nearly every tag and opening that a brain writes, but few of its sentences. */
const TAG_TRUST = 0.98;
/** Added to how often a run was seen, so that a rare one is trusted less. */
const DOUBT = 6;
/** How far to trust the prompt's last lines to go on being repeated, after one, two or three tokens. */
const ECHO_TRUST = [0.3, 0.55, 0.8];
const ECHO_TOKENS = 64;
/** A drafted token costs about a quarter of a pass, so a less likely one is not worth it. */
const LEAST_CHANCE = 0.3;
const MOST_TOKENS = 14;
const [START, PAUSE] = [-1, -2];
const [OPEN, CLOSE, LINE_BREAK, ...PAUSE_BYTES] = [..."[]\n.!?"].map((mark) => mark.charCodeAt(0));

/** @typedef {{token: number, chance: number}} Guess */

export class Drafter {
  /** @type {Map<string, Map<number, number>>} How often each token follows each short run. */
  #followers = new Map();

  /**
   * @param {[number, number[]][]} phrases How often training said each, and its tokens. Those with
   * a line break end replies, and the others start them.
   * @param {number[][]} spellings
   */
  constructor(phrases, spellings) {
    this.spellings = spellings;
    for (const [count, tokens] of phrases) {
      const before = this.#bytes(tokens).includes(LINE_BREAK) ? PAUSE : START;
      tokens.forEach((token, at) => {
        for (const run of this.#runs([before, ...tokens.slice(0, at)])) {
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
    const afresh = [OPEN, CLOSE, ...PAUSE_BYTES].includes(this.#lastByte(tokens[last]));
    const echo = afresh ? -1 : tokens.lastIndexOf(tokens[last], -2);
    if (echo < 0 || !allowed(tokens[echo + 1])) return [];
    let more = 0;
    while (more + 1 < ECHO_TRUST.length && tokens[echo - more - 1] === tokens[last - more - 1]) more++;
    return [{ token: tokens[echo + 1], chance: ECHO_TRUST[more] }];
  }

  /**
   * What the phrases say after each of the last few runs of tokens.
   * @param {number[]} said
   * @param {(token: number) => boolean} allowed
   * @returns {Guess[]}
   */
  #sayings(said, allowed) {
    const bytes = this.#bytes(said);
    const atTag = bytes.length === 0 || bytes.lastIndexOf(OPEN) > bytes.lastIndexOf(CLOSE);
    return this.#runs(said).flatMap((run, index) => {
      const counts = [...(this.#followers.get(run) ?? [])].filter(([token]) => allowed(token));
      const total = counts.reduce((sum, [, count]) => sum + count, 0);
      const trust = atTag ? TAG_TRUST : TRUST[index];
      return counts.map(([token, count]) => ({ token, chance: (trust * count) / (total + DOUBT) }));
    });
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

  /** @param {number[]} tokens */
  #bytes(tokens) {
    return tokens.flatMap((token) => this.spellings[token] ?? []);
  }

  /** @param {number} token */
  #lastByte(token) {
    return this.spellings[token]?.at(-1) ?? 0;
  }
}
