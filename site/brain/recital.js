// Helps a brain to finish a line that it has half learnt, where it would drift into another.

/** So many tokens must match. Fewer would join any line to any other. */
const RUN = 3;
const START = -1;

export class Recital {
  /** @type {Map<string, number[]>} */
  #followers = new Map();

  /**
   * @param {[string, boolean, number[]][]} lines The first word of the event that each answers,
   * whether it opens a reply, and its tokens. See pypet/train/fit/phrases.py.
   */
  constructor(lines) {
    for (const [cue, opens, tokens] of lines) {
      const said = opens ? [START, ...tokens] : tokens;
      for (let at = opens ? 1 : RUN; at < said.length; at++) {
        const run = `${cue} ${said.slice(Math.max(0, at - RUN), at)}`;
        this.#followers.set(run, [...(this.#followers.get(run) ?? []), said[at]]);
      }
    }
  }

  /**
   * The tokens that would go on with a line.
   * @param {string} prompt
   * @param {number[]} reply
   */
  next(prompt, reply) {
    const cue = prompt.split("\n").at(-2)?.match(/^\* ([a-z]+)/)?.[1];
    return this.#followers.get(`${cue} ${[START, ...reply].slice(-RUN)}`) ?? [];
  }
}
