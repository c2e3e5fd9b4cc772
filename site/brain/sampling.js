// Chooses the next token under a grammar.

/**
 * A byte-level automaton: for each state, its edges as [low byte, high byte, next state].
 * @typedef {[number, number, number][][]} Grammar
 */

export const FINISHED = -1;
const GOLDEN = 0x9e3779b9;
const REPEAT_PENALTY = 2.5;
const STEERED_TOKENS = 3;
const LATEST_SENTENCES = 10;
const LINE_BREAK = 10;

/**
 * The state after `spelling`, or null if it is not allowed. No grammar allows any one line.
 * @param {Grammar | null} grammar
 * @param {number} state
 * @param {number[]} spelling
 */
export function walk(grammar, state, spelling) {
  if (spelling.length === 0) return null;
  if (!grammar) return spelling.includes(LINE_BREAK) ? FINISHED : state;
  for (const byte of spelling) {
    const edge = grammar[state]?.find(([low, high]) => low <= byte && byte <= high);
    if (!edge) return null;
    state = edge[2];
  }
  return state;
}

/**
 * The rest of the reply, if the grammar leaves only one way to finish it.
 * @param {Grammar | null} grammar
 * @param {number} state
 */
export function forcedEnding(grammar, state) {
  const ending = [];
  while (state !== FINISHED) {
    if (!grammar || grammar[state].length !== 1 || ending.length > grammar.length) return null;
    const [low, high, next] = grammar[state][0];
    if (low !== high) return null;
    ending.push(low);
    state = next;
  }
  return ending;
}

/**
 * Lowers each token that would repeat a run of three. A sure one, such as a fact, survives.
 * @param {Float32Array} logits
 * @param {number[]} said
 */
export function discourageRepeats(logits, said) {
  const [first, second] = said.slice(-2);
  const repeats = said.filter((_, at) => at >= 2 && said[at - 2] === first && said[at - 1] === second);
  return discourage(logits, repeats);
}

/**
 * @param {Float32Array} logits
 * @param {number[]} tokens
 */
export function discourage(logits, tokens) {
  return raise(logits, tokens, -REPEAT_PENALTY);
}

/**
 * @param {Float32Array} logits
 * @param {number[]} tokens
 * @param {number} by
 */
export function raise(logits, tokens, by) {
  const raised = tokens.length ? logits.slice() : logits;
  for (const token of new Set(tokens)) raised[token] += by;
  return raised;
}

/**
 * The tokens that would take a sentence further along a stale one. Past its first few tokens it
 * is left to finish, and only the latest stale ones bar its very first.
 * @param {number[]} sentence
 * @param {number[][]} stale
 */
export function staleSteps(sentence, stale) {
  if (sentence.length > STEERED_TOKENS) return [];
  return (sentence.length ? stale : stale.slice(-LATEST_SENTENCES))
    .filter((old) => old.length > sentence.length && sentence.every((token, at) => old[at] === token))
    .map((old) => old[sentence.length]);
}

/**
 * A number strictly between 0 and 1 that depends on nothing but its arguments.
 * @param {number} seed
 * @param {number} step
 * @param {number} token
 */
export function uniform(seed, step, token) {
  const stream = mix(mix(seed) + Math.imul(step, GOLDEN));
  return (mix(stream + Math.imul(token, GOLDEN)) + 0.5) / 2 ** 32;
}

/**
 * MurmurHash3's 32-bit finaliser.
 * @param {number} bits
 */
function mix(bits) {
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/**
 * An allowed token, or null in a state with no way on. The grammar is asked only about a token
 * that would otherwise take the lead, so nothing needs sorting.
 * @param {Float32Array} logits
 * @param {number[][]} spellings
 * @param {Grammar | null} grammar
 * @param {number} state
 * @param {{temperature: number, min_p: number, seed: number, step: number}} dice
 * @param {(spelling: number[]) => boolean} speltWell
 */
export function choose(logits, spellings, grammar, state, dice, speltWell) {
  const { temperature, min_p, seed, step } = dice;
  const allowed = (/** @type {number} */ token) =>
    walk(grammar, state, spellings[token]) !== null && speltWell(spellings[token]);
  let chosen = null;
  let best = -Infinity;
  for (let token = 0; token < logits.length; token++) {
    if (logits[token] > best && allowed(token)) [chosen, best] = [token, logits[token]];
  }
  if (temperature <= 0) return chosen;
  const floor = min_p > 0 ? best + temperature * Math.log(Math.min(min_p, 1)) : -Infinity;
  let bestScore = -Infinity;
  for (let token = 0; token < logits.length; token++) {
    if (logits[token] < floor) continue;
    const score = logits[token] / temperature - Math.log(-Math.log(uniform(seed, step, token)));
    if (score > bestScore && allowed(token)) [chosen, bestScore] = [token, score];
  }
  return chosen;
}
