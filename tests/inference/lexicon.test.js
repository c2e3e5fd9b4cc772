// Holding a small brain to the words that it knows.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Lexicon } from "../../site/brain/lexicon.js";

const bytes = (text) => new TextEncoder().encode(text);
const known = new Lexicon(bytes("owner: Zoë"), new Lexicon(bytes("cookie\nit\ns\n{you}")));

test("known words, their starts and tags are allowed", () => {
  const texts = [" It's", " coo", " Cookie!", " zoë, {you}", " [remember:qzx] it [gi", " 12 ", " COOKIE", " CooKie", ""];
  for (const text of texts) assert.ok(known.spells(bytes(text)), text);
});

test("anything else is not", () => {
  const texts = [" coo ", " cookiez", " coo[", " zoé", " qz it", " {you}it", " it_it", " it00", " cookiE"];
  for (const text of texts) assert.ok(!known.spells(bytes(text)), text);
});
