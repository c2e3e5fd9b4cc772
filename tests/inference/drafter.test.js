// Guessing how a reply goes on.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Drafter } from "../../site/brain/drafter.js";
import { FINISHED, walk } from "../../site/brain/sampling.js";

const TOKENS = " [|]|gl|ad|yes|no|wave| Oh| dear| my| old| red| kite| Bye|!|:|\n|\t| your".split("|");
const spellings = TOKENS.map((token) => [...new TextEncoder().encode(token)]);
const encode = (text) => (text ? text.split("|").map((token) => TOKENS.indexOf(token)) : []);
const phrases = [
  [900, " [|gl|ad|]"],
  [60, " [|yes|]"],
  [30, " [|no|]"],
  [1, " Oh| dear"],
  [5000, "!| [|wave|]|\n"],
  [50, "!| Bye"],
  [50, "\t| dear| dear|!|\n"],
];
const drafter = new Drafter(
  phrases.map(([count, text]) => [count, encode(text)]),
  spellings,
);

function guess(prompt, reply, grammar = null, room = 20) {
  const state = reply ? walk(grammar, 0, encode(reply).flatMap((token) => spellings[token])) : 0;
  const draft = drafter.guess(encode(prompt), encode(reply), grammar, state, room);
  return draft.map((token) => TOKENS[token]).join("");
}

/** Allows " [yes]" or " [no]", and then any line. */
const edge = (letter, next) => [letter.charCodeAt(0), letter.charCodeAt(0), next];
const ANSWER = [
  [edge(" ", 1)],
  [edge("[", 2)],
  [edge("y", 3), edge("n", 5)],
  [edge("e", 4)],
  [edge("s", 6)],
  [edge("o", 6)],
  [edge("]", 7)],
  [[32, 126, 7], edge("\n", FINISHED)],
];

test("a reply is taken to open as replies do, not as later sentences do", () => {
  assert.equal(guess(":", ""), " [glad]");
  assert.equal(guess(":", "", null, 2), " [gl");
});

test("only what the grammar allows is guessed", () => {
  assert.equal(guess(":", "", ANSWER), " [yes]");
});

test("the token that finishes a reply is not worth reading", () => {
  assert.equal(guess(":", " Bye|!| ["), "wave]");
});

test("a phrase that was seldom said is not guessed", () => {
  assert.equal(guess(":", " Oh"), "");
});

test("the longer the owner's words have been repeated, the further they are guessed to go", () => {
  const prompt = " my| old| red| kite| Oh| dear|!|:";
  assert.equal(guess(prompt, " red"), " kite");
  assert.equal(guess(prompt, " my| old| red"), " kite Oh dear");
});

test("the owner's words are still followed once they are turned round", () => {
  assert.equal(guess(" my| kite|:", " your"), " kite");
});

test("a phrase that mostly went on in rarer ways is not guessed further", () => {
  const phrasesWith = (stopped) => [[stopped, encode(" Oh")], [40, encode(" Oh| dear|!")]];
  const after = (stopped) => new Drafter(phrasesWith(stopped), spellings).guess([], encode(" Oh"), null, 0, 1);
  assert.deepEqual(after(4), encode(" dear"));
  assert.deepEqual(after(400), []);
});
