import js from "@eslint/js";
import globals from "globals";

const FROM_THE_COVER = { the: "readonly", words: "readonly", stopWith: "readonly", wear: "readonly", LOOK: "readonly" };

export default [
  js.configs.recommended,
  { files: ["*.js"], languageOptions: { globals: globals.node } },
  { files: ["page/*.js", "editor/*.js"], languageOptions: { globals: { ...globals.browser, ...FROM_THE_COVER } } },
  {
    files: ["page/cover.js"],
    languageOptions: { sourceType: "script", ecmaVersion: 5 },
    rules: { "no-redeclare": ["error", { builtinGlobals: false }] },
  },
];
