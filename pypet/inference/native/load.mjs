// Loads an exported brain from a folder: the worker's own code, over a native ONNX Runtime.

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const ERRORS_ONLY = 3;

/** @param {{folder: string, workerUrl: string, transformersUrl: string, onnxruntime: string}} places */
export async function loadBrain({ folder, workerUrl, transformersUrl, onnxruntime }) {
  const { InferenceSession, Tensor } = createRequire(import.meta.url)(onnxruntime);
  const { assemble } = await import(`${workerUrl}/load.js`);
  const session = await InferenceSession.create(join(folder, "model.onnx"), {
    intraOpNumThreads: 1,
    logSeverityLevel: ERRORS_ONLY,
  });
  const engine = {
    tensor: (type, data, sizes) => new Tensor(type, data, sizes),
    // Asked for only some outputs, this version gives them in order but under the wrong names.
    async run(feeds, wanted) {
      const outputs = Object.values(await session.run(feeds, wanted));
      return Object.fromEntries(wanted.map((name, at) => [name, outputs[at]]));
    },
  };
  const read = async (name) => new Uint8Array(readFileSync(join(folder, name)));
  return assemble(await import(transformersUrl), engine, readdirSync(folder), read);
}
