// Answers a brain request.

import { Lexicon } from "./lexicon.js";
import {
  choose,
  discourage,
  discourageRepeats,
  forcedEnding,
  raise,
  staleSteps,
  walk,
} from "./sampling.js";

/**
 * @typedef {object} BrainRequest
 * @property {number} id
 * @property {string} prompt
 * @property {string[]} [stale]
 * @property {string[]} [unsaid]
 * @property {boolean} [known_words]
 * @property {number} [recital_bonus]
 * @property {number} seed
 * @property {number} temperature
 * @property {number} [fork_temperature]
 * @property {string} [fork]
 * @property {number} min_p
 * @property {number} max_tokens
 * @property {import("./sampling.js").Grammar | null} grammar
 *
 * @typedef {object} Brain
 * @property {import("./tokenizer.js").Tokenizer} tokenizer
 * @property {import("./reader.js").Reader} reader
 * @property {Lexicon | null} lexicon
 * @property {import("./drafter.js").Drafter | null} drafter
 * @property {import("./recital.js").Recital} recital
 */

/** A shorter token, such as " s", starts too many other words to be barred. */
const TELLING_BYTES = 3;

/**
 * The first token of each unsaid word, unless the prompt's last whole line has it too.
 * @param {import("./tokenizer.js").Tokenizer} tokenizer
 * @param {BrainRequest} request
 */
function barredSpellings(tokenizer, { unsaid = [], prompt }) {
  const needed = unsaid.length ? tokenizer.encode(prompt.split("\n").at(-2) ?? "") : [];
  const firsts = unsaid.map((word) => tokenizer.encode(` ${word}`)[0]);
  const spellings = firsts.filter((it) => !needed.includes(it)).map((it) => tokenizer.spellings[it]);
  return new Set(spellings.filter((spelling) => spelling.length >= TELLING_BYTES));
}

/**
 * The reply, which ends in a line break only if it finished; or null once it is not wanted.
 * @param {Brain} brain
 * @param {BrainRequest} request
 * @param {(text: string) => void} onWords Shown the reply so far, before each further pass.
 * @param {() => Promise<boolean>} stillWanted
 */
export async function generate(brain, request, onWords, stillWanted) {
  const { tokenizer, reader, lexicon, drafter, recital } = brain;
  const maxTokens = Math.min(request.max_tokens, reader.positions / 2);
  const room = reader.positions - 1 - maxTokens;
  const tokens = tokenizer.encode(request.prompt || "\n").slice(-room);
  if (maxTokens === 0) return (await reader.readAhead(tokens, stillWanted)) ? "" : null;
  const { grammar } = request;
  const { spellings } = tokenizer;
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  const decode = (/** @type {number[]} */ bytes) =>
    decoder.decode(Uint8Array.from(bytes), { stream: true });
  const stale = (request.stale ?? []).map((sentence) => tokenizer.encode(` ${sentence}`));
  const start = tokens.length;
  /** Where the sentence at the fork begins, once the reply has got there. */
  let forked = Infinity;
  const known =
    lexicon && request.known_words && new Lexicon(new TextEncoder().encode(request.prompt), lexicon);
  /** @type {number[]} */
  const written = [];
  const barred = barredSpellings(tokenizer, request);
  const speltWell = (/** @type {number[]} */ more) =>
    !barred.has(more) && (!known || known.spells([...written, ...more]));
  let text = "";
  let state = 0;
  // Showing words takes the page as long as a token takes the brain, so a pass's tokens go together.
  const beforePass = () => {
    if (text) onWords(text);
    return stillWanted();
  };
  for (let step = 0; step < maxTokens; step++) {
    const draft = () =>
      drafter?.guess(tokens.slice(0, start), tokens.slice(start), grammar, state, maxTokens - step - 1) ?? [];
    const logits = await reader.read(tokens, beforePass, draft);
    if (!logits) return null;
    const atFork = Boolean(request.fork && text.match(request.fork));
    if (atFork) forked = tokens.length;
    const fork = atFork && request.fork_temperature;
    const steps = forked <= tokens.length ? staleSteps(tokens.slice(forked), stale) : [];
    const said = tokens.slice(start);
    const bonus = request.recital_bonus;
    const recited = bonus ? raise(logits, recital.next(request.prompt, said), bonus) : logits;
    const fresh = discourage(discourageRepeats(recited, said), steps);
    const dice = { ...request, temperature: fork || request.temperature, step };
    const token = choose(fresh, spellings, grammar, state, dice, speltWell);
    const after = token === null ? null : walk(grammar, state, spellings[token]);
    if (token === null || after === null) break;
    tokens.push(token);
    written.push(...spellings[token]);
    text += decode(spellings[token]);
    state = after;
    const ending = forcedEnding(grammar, state);
    if (ending) return (text + decode(ending)).replace(/\n.*/s, "\n");
  }
  return text;
}
