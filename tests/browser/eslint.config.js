import js from "@eslint/js";
import globals from "globals";

const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML", "setHTMLUnsafe"];
/** As web/site/constants.d.ts declares them. */
const FILLED_IN = ["WORKER_SCRIPT", "SOLVER_ADDRESS", "FILES", "RELEASE"];

export default [
  { ignores: ["web/dist", "**/target"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "max-lines": ["error", 400],
      "no-eval": "error",
      "no-restricted-properties": [
        "error",
        ...MARKUP.map((property) => ({ property, message: "Text must stay text." })),
      ],
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["tests/browser/**", "benches/**", "web/assemble.js"],
    languageOptions: { globals: globals.node },
  },
  {
    files: ["web/site/*.js"],
    languageOptions: { globals: Object.fromEntries(FILLED_IN.map((name) => [name, "readonly"])) },
  },
];
