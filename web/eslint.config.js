// Covers all of the project's JavaScript, so paths start at the project's root.
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/target/", "**/.venv/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  {
    files: ["examples/**", "web/*.js", "web/src/test/**"],
    languageOptions: { globals: globals.node },
  },
  // Tests too, for the functions that they hand to the browser.
  { files: ["web/src/**"], languageOptions: { globals: globals.browser } },
  {
    files: ["web/src/main/**"],
    rules: {
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Text must stay text. Build nodes with dom.js.",
        })),
      ],
    },
  },
];
