// Guesses how a reply goes on, so that the brain can check several tokens in one pass.
// A guess changes how soon the reply comes, never what it says.

/** How far to trust a phrase that matches the last one, two, three or four tokens. */
const TRUST = [0.3, 0.8, 0.95, 0.98];
/** A reply that has begun to repeat the prompt's last lines often goes on. */
const ECHO_TRUST = 0.5;
const ECHO_TOKENS = 64;
/** A drafted token costs about this share of a pass, so a less likely one is not worth it. */
const LEAST_CHANCE = 0.17;
const MOST_TOKENS = 14;
const PAUSE = -1;
const PAUSE_BYTES = [...".!?:"].map((mark) => mark.charCodeAt(0));

export class Drafter {
  /** @type {Map<string, Map<number, number>>} How often each token follows each short run. */
  #followers = new Map();

  /**
   * @param {[number, number[]][]} phrases How often training said each, and its tokens.
   * @param {number[][]} spellings
   */
  constructor(phrases, spellings) {
    this.spellings = spellings;
    for (const [count, tokens] of phrases) {
      tokens.forEach((token, at) => {
        for (const run of this.#runs([PAUSE, ...tokens.slice(0, at)])) {
          const counts = this.#followers.get(run) ?? new Map();
          this.#followers.set(run, counts.set(token, (counts.get(token) ?? 0) + count));
        }
      });
    }
  }

  /**
   * @param {number[]} tokens The prompt and the reply so far.
   * @param {number} room
   */
  guess(tokens, room) {
    const recent = tokens.slice(-ECHO_TOKENS);
    const known = recent.length;
    for (let chance = 1; recent.length - known < Math.min(room, MOST_TOKENS); ) {
      const next = this.#next(recent);
      chance *= next.chance;
      if (chance < LEAST_CHANCE) break;
      recent.push(next.token);
    }
    return recent.slice(known);
  }

  /** @param {number[]} tokens */
  #next(tokens) {
    const last = tokens[tokens.length - 1];
    const echo = this.#isPause(last) ? -1 : tokens.lastIndexOf(last, -2);
    let best = { token: tokens[echo + 1], chance: echo < 0 ? 0 : ECHO_TRUST };
    this.#runs(tokens).forEach((run, index) => {
      const counts = this.#followers.get(run) ?? new Map();
      const total = [...counts.values()].reduce((sum, count) => sum + count, 0);
      for (const [token, count] of counts) {
        const chance = (TRUST[index] * count) / total;
        if (chance > best.chance) best = { token, chance };
      }
    });
    return best;
  }

  /**
   * The last few tokens as keys, shortest first. All ends of sentences count as one token.
   * @param {number[]} tokens
   */
  #runs(tokens) {
    const last = tokens.slice(-TRUST.length).map((token) => (this.#isPause(token) ? PAUSE : token));
    return last.map((_, index) => last.slice(-index - 1).join());
  }

  /** @param {number} token */
  #isPause(token) {
    return PAUSE_BYTES.includes(this.spellings[token]?.at(-1) ?? 0);
  }
}
