// "Edit and run": one duel of a page, in a dialog. Edits last as long as the tab.
import { Bench } from "./bench.js";
import { button, element, loadStyles } from "./dom.js";
import { attempt, checked, linkTo } from "./work.js";

const { gettext } = window.ygodoc;

await loadStyles();

const dialogs = new Map();

// `script` is the file to show first, if that is not the first card's.
export function open(duel, title, script) {
  if (!dialogs.has(duel)) dialogs.set(duel, make(duel, title, script));
  dialogs.get(duel).showModal();
}

function make(duel, title, script) {
  const key = `ygodoc-edit:${duel}`;
  const original = () => ({ cards: [], scripts: {}, duel });
  const bench = new Bench(attempt(() => checked(JSON.parse(sessionStorage[key]))) ?? original(), "run");
  bench.onChange = () => attempt(() => (sessionStorage[key] = JSON.stringify(bench.work)));
  const note = element("span", { role: "status", className: "ygo-note" });

  function reset() {
    attempt(() => sessionStorage.removeItem(key));
    bench.load(original());
  }

  async function move() {
    try {
      location.assign(await linkTo(bench.work));
    } catch (error) {
      note.textContent = error.message;
    }
  }

  const dialog = element("dialog", { className: "ygo-dialog", "aria-label": gettext("Edit and run: {title}", { title }) }, bench.dom);
  const close = button(gettext("Close"), () => dialog.close());
  bench.bar.append(button(gettext("Reset"), reset), button(gettext("Open in the playground"), move), note, element("b", {}, title), close);
  document.body.append(dialog);
  bench.run().then(() => script && bench.scripts.goTo(script, 1));
  return dialog;
}
