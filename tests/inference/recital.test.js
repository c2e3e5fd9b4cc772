// Finishing a line that was learnt by heart.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Recital } from "../../site/brain/recital.js";

const recital = new Recital([
  ["patted", true, [1, 2, 3, 4, 5]],
  ["patted", false, [6, 7, 8, 9]],
  ["offered", true, [10, 11]],
]);
const PATTED = "* offered a pie\nkid: [yes]\n* patted\nkid:";

test("a reply is led along the lines of its own kind of event", () => {
  assert.deepEqual(recital.next(PATTED, []), [1]);
  assert.deepEqual(recital.next(PATTED, [1, 2, 3, 4]), [5]);
  assert.deepEqual(recital.next("* offered a pie\nkid:", []), [10]);
  assert.deepEqual(recital.next("owner: patted\nkid:", []), []);
});

test("it joins a line anywhere, but only after three tokens of it", () => {
  assert.deepEqual(recital.next(PATTED, [99, 6, 7, 8]), [9]);
  assert.deepEqual(recital.next(PATTED, [99, 7, 8]), []);
});
