import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  { files: ["**/page/*.js", "executor-wasm/page/workarounds/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["executor-wasm/page/workers/*.js"], languageOptions: { sourceType: "script", globals: globals.worker } },
  // A test runs in Node, and hands some of its functions to the page.
  { files: ["tests/browser/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["tests/browser/**"],
    rules: {
      "no-restricted-syntax": [
        "error",
        { selector: "CallExpression[callee.property.name='after']", message: "Use atEnd, from support/ending.js." },
      ],
    },
  },
];
