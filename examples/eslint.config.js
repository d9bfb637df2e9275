import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/gen/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { ignores: ["web/public/**"], languageOptions: { globals: globals.node } },
  { files: ["web/public/**"], languageOptions: { globals: globals.browser } },
];
