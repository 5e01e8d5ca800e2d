// Completes the API's names in an editor, and shows an entry on hover. The entries are those of the site's index.
import { element } from "./dom.js";
import { autocompletion } from "./vendor/codemirror-autocomplete.js";
import { syntaxTree } from "./vendor/codemirror-language.js";
import { hoverTooltip } from "./vendor/codemirror-view.js";

const { gettext } = window.ygodoc;

const CLASSES = ["Card", "Effect", "Group"];
const KINDS = ["function", "constant", "variable"];
// The variable or namespace, the `.` or `:`, and the name.
const QUALIFIED = /(?:([A-Za-z_]\w*|\))([.:]))?([A-Za-z_]\w*)?$/;
let byName;

async function names() {
  const entries = await window.ygodoc.entries().catch(() => null);
  // A site without the reference lists the API's names apart.
  if (entries) byName ??= new Map((window.ygodoc.unlisted ?? entries).filter(({ kind }) => KINDS.includes(kind)).map((entry) => [entry.title, entry]));
  return byName ?? new Map();
}

// Scripts name their variables by a strong habit: e1 and re are effects, and g and sg are groups.
function prefixesFor(owner, separator) {
  if (!separator) return [""];
  if (separator === ".") return [`${owner === "Auxiliary" ? "aux" : owner}.`];
  const likely = /^[a-z]?e\d*$/.test(owner) ? "Effect" : /^[a-z]{0,2}g\d*$/.test(owner) ? "Group" : "Card";
  return [...new Set([likely, ...CLASSES])].map((name) => `${name}.`);
}

function entryCard({ title, signature, summary, url }) {
  const link = url ? element("a", { href: url, target: "_blank" }, gettext("Open the entry")) : "";
  return element("div", { className: "ygo-entry" }, element("code", {}, signature || title), element("p", {}, summary, " ", link));
}

function isInText(state, position) {
  return /comment|string/i.test(syntaxTree(state).resolveInner(position, -1).name);
}

async function complete({ state, pos, explicit }) {
  const line = state.doc.lineAt(pos);
  const [, owner, separator, typed = ""] = QUALIFIED.exec(line.text.slice(Math.max(0, pos - line.from - 200), pos - line.from));
  // Unasked, only the API's own names complete, so that Enter after a variable's name stays a new line.
  if (isInText(state, pos) || !(explicit || separator || /^[A-Z]/.test(typed))) return null;
  const options = new Map();
  const prefixes = prefixesFor(owner, separator);
  for (const [rank, prefix] of prefixes.entries()) {
    for (const [name, entry] of await names()) {
      if (!name.startsWith(prefix)) continue;
      const [label, inner] = name.slice(prefix.length).split(".");
      const about = inner ? { type: "namespace" } : { type: entry.kind, info: () => entryCard(entry) };
      if (!options.has(label)) options.set(label, { label, boost: rank ? -20 : 0, ...about });
    }
  }
  return { from: pos - typed.length, options: [...options.values()], validFor: /^\w*$/ };
}

async function hover({ state }, position) {
  const word = state.wordAt(position);
  if (!word || isInText(state, word.to)) return null;
  const [, owner, separator, name] = QUALIFIED.exec(state.sliceDoc(Math.max(0, word.to - 200), word.to));
  const known = await names();
  const entry = prefixesFor(owner, separator).map((prefix) => known.get(prefix + name)).find(Boolean);
  return entry ? { pos: word.from, end: word.to, above: true, create: () => ({ dom: entryCard(entry) }) } : null;
}

export const apiNames = [autocompletion({ override: [complete], icons: false }), hoverTooltip(hover)];
