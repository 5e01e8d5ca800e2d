// ESLint's recommended rules. `make lint-js` installs it in .venv/eslint.
import { createRequire } from "node:module";

const require = createRequire(new URL("../.venv/eslint/", import.meta.url));
const globals = require("globals");

export default [
  // These are older than the linter, and have not been brought under it.
  {
    ignores: [
      "ygodoc/_site/commands/reloader.js",
      "ygodoc/_site/static/ygodoc-calculator.js",
      "ygodoc/_site/static/ygodoc-duel.js",
      "ygodoc/_site/static/ygodoc-load.js",
      "ygodoc/_site/static/ygodoc-query.js",
      "ygodoc/_site/static/ygodoc-rank.js",
      "ygodoc/_site/static/ygodoc-tip.js",
      "ygodoc/_site/theme/static/search.js",
      "ygodoc/_site/theme/static/theme.js",
    ],
  },
  require("@eslint/js").configs.recommended,
  { languageOptions: { globals: globals.browser } },
  // The site's scripts are not modules, because browsers refuse those on file: pages. They share one object.
  { files: ["ygodoc/_site/**"], languageOptions: { globals: { ygodoc: "readonly" } } },
  { files: ["**/*.mjs", "tests/**"], languageOptions: { globals: globals.node } },
];
