// Tokens are drawn in proportion, and only where the grammar allows.

import assert from "node:assert/strict";
import { test } from "node:test";

import { choose, discourageRepeats, FINISHED, forcedEnding, walk } from "../../site/brain/sampling.js";

const bytes = (text) => [...new TextEncoder().encode(text)];
const edge = (letter, next) => [letter.charCodeAt(0), letter.charCodeAt(0), next];
const SPELLINGS = ["", "a", "b", "c", "ax\n", "\nb"].map(bytes);
/** It allows the lines "ax", "b" and "bb". */
const GRAMMAR = [
  [edge("a", 1), edge("b", 3)],
  [edge("x", 2)],
  [edge("\n", FINISHED)],
  [edge("\n", FINISHED), edge("b", 2)],
];
const DRAWS = 4000;

function assertShares(chances, { grammar = null, temperature = 1, min_p = 0 }, wanted) {
  const logits = Float32Array.from(chances, Math.log);
  const drawn = {};
  for (let n = 0; n < DRAWS; n++) {
    const dice = { temperature, min_p, seed: Math.floor(n / 10), step: n % 10 };
    const token = choose(logits, SPELLINGS, grammar, 0, dice, () => true);
    drawn[token] = (drawn[token] ?? 0) + 1 / DRAWS;
  }
  assert.deepEqual(Object.keys(drawn), Object.keys(wanted));
  for (const token in wanted) assert.ok(Math.abs(drawn[token] - wanted[token]) < 0.03, token);
}

test("draws follow the softmax at the given temperature", () => {
  const chances = [1e-9, 0.6, 0.3, 0.1];
  assertShares(chances, {}, { 1: 0.6, 2: 0.3, 3: 0.1 });
  assertShares(chances, { temperature: 0.5 }, { 1: 0.78, 2: 0.2, 3: 0.02 });
  assertShares(chances, { temperature: 0 }, { 1: 1 });
});

test("min_p is measured from the best allowed token", () => {
  const chances = [1e-9, 0.002, 0.001, 0.99, 0.0001];
  assertShares(chances, { grammar: GRAMMAR, min_p: 0.1 }, { 1: 2 / 3, 2: 1 / 3 });
});

test("the start token is never drawn", () => assertShares([0.999, 0.001], {}, { 1: 1 }));

test("a state with no way on gives no token", () => {
  assertShares([0.5, 0.5], { grammar: [[]] }, { null: 1 });
});

test("a token must fit whole, and may not run past the end", () => {
  assert.equal(walk(GRAMMAR, 0, bytes("ax\n")), FINISHED);
  assert.equal(walk(GRAMMAR, 0, bytes("ab")), null);
  assert.equal(walk(GRAMMAR, 0, bytes("b\nb")), null);
});

test("an ending is forced only when there is no choice left", () => {
  assert.deepEqual(forcedEnding(GRAMMAR, walk(GRAMMAR, 0, bytes("a"))), bytes("x\n"));
  assert.equal(forcedEnding(GRAMMAR, walk(GRAMMAR, 0, bytes("b"))), null);
  assert.equal(forcedEnding([[edge("a", 0)]], 0), null);
});

test("only a token that would repeat a run of three is lowered", () => {
  const logits = new Float32Array(6);
  assert.deepEqual([...discourageRepeats(logits, [1, 2, 3, 2, 4, 1, 2])], [0, 0, 0, -2.5, 0, 0]);
  assert.deepEqual([...discourageRepeats(logits, [])], [0, 0, 0, 0, 0, 0]);
  assert.deepEqual([...logits], [0, 0, 0, 0, 0, 0]);
});
