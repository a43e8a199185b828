// `lint` runs ESLint from the top of the repository, so these patterns start there.
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build*/"] },
  js.configs.recommended,
  {
    rules: {
      curly: "error",
      eqeqeq: "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["src/**"],
    languageOptions: { globals: globals.browser },
    rules: {
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Use element(), which keeps text as text.",
        })),
      ],
    },
  },
  {
    // Tests run in Node, and pass functions to a browser.
    ignores: ["src/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
