// Answers each request on standard input with one line of JSON.

import { createInterface } from "node:readline";

import { loadBrain } from "./load.mjs";

const places = JSON.parse(process.argv[2]);
try {
  const brain = await loadBrain(places);
  const { generate } = await import(`${places.workerUrl}/runner.js`);
  for await (const line of createInterface({ input: process.stdin })) {
    const texts = [];
    const reply = await generate(brain, JSON.parse(line), (text) => texts.push(text), async () => true);
    console.log(JSON.stringify({ texts: [...texts, reply] }));
  }
} catch (error) {
  console.log(JSON.stringify({ failure: String(error).split("\n")[0] }));
  process.exitCode = 1;
  process.stdin.destroy();
}
