// Lint rules for all of the project's JavaScript.

import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", "build/", "dist/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Text is always a text node.",
        })),
      ],
    },
  },
  {
    files: ["site/**", "e2e/**", "pypet/bench/**"],
    languageOptions: {
      globals: { ...globals.browser, ...globals.worker, pypetWatchdog: "readonly" },
    },
  },
  {
    files: ["sw.js"],
    languageOptions: {
      sourceType: "script",
      globals: { ...globals.serviceworker, RELEASE: "readonly" },
    },
  },
  // The oldest browsers that PyPet supports know no later syntax.
  { files: ["site/**", "sw.js"], languageOptions: { ecmaVersion: 2022 } },
  { files: ["pypet/**", "tests/**"], languageOptions: { globals: globals.node } },
];
