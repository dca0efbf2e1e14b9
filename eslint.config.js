import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target", "dist"] },
  js.configs.recommended,
  { files: ["web/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  // Tests run in Node, and hand functions to the page.
  { files: ["tests/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
