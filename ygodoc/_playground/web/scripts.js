// The editors of the card scripts, one shown at a time, with the checker's findings below.
import { button, element, prose, root } from "./dom.js";
import { Editor } from "./editor.js";

const { gettext } = window.ygodoc;

const TYPING_PAUSE = 350;
const MOST_FINDINGS = 50;

export class Scripts {
  #tabs = element("div", { className: "ygo-tabs", role: "group", "aria-label": gettext("Scripts") });
  #holder = element("div", { className: "ygo-editor" });
  #findings = element("ul", { className: "ygo-findings", "aria-label": gettext("What the checker found"), "aria-live": "polite" });
  #open = new Map();
  #current;
  #check;
  #timer;
  #checks = 0;
  dom = element("div", { className: "ygo-scripts", hidden: true }, this.#tabs, this.#holder, this.#findings);

  // `check` gets a script's key, and gives the worker's answer.
  constructor(check) {
    this.#check = check;
  }

  // Each script has a `key` that lasts, its file's `name`, a `title`, its `text`, and `onEdit`.
  list(scripts) {
    const before = this.#open;
    this.#open = new Map(scripts.map((script) => [script.key, { ...before.get(script.key), ...script }]));
    for (const script of this.#open.values()) {
      const edit = (text) => {
        this.#open.get(script.key).onEdit(text);
        this.checkSoon();
      };
      script.editor ??= new Editor(script.text, gettext("The card's script"), edit);
      script.editor.text = script.text;
      script.tab ??= button("", () => this.choose(script.key));
      script.tab.replaceChildren(script.title, " ", element("small", {}, script.name));
    }
    const tabs = [...this.#open.values()].map(({ tab }) => tab);
    if (tabs.length !== this.#tabs.children.length || tabs.some((tab, index) => tab !== this.#tabs.children[index])) {
      this.#tabs.replaceChildren(...tabs);
    }
    this.dom.hidden = !scripts.length;
    if (!this.#open.has(this.#current)) this.choose(scripts[0]?.key);
  }

  choose(key) {
    this.#current = key;
    for (const script of this.#open.values()) script.tab.setAttribute("aria-pressed", script.key === key);
    this.#holder.replaceChildren(this.#open.get(key)?.editor.dom ?? "");
    this.#findings.replaceChildren();
    this.checkSoon();
  }

  mark(marks) {
    for (const { name, editor } of this.#open.values()) editor.show({ marks: marks.filter(({ file }) => file === name) });
  }

  goTo(file, line) {
    const script = [...this.#open.values()].find(({ name }) => name === file);
    if (script && script.key !== this.#current) this.choose(script.key);
    script?.editor.goTo(line);
  }

  checkSoon() {
    const number = ++this.#checks;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(async () => {
      const script = this.#open.get(this.#current);
      if (!script) return;
      if (script.editor.isComposing) return this.checkSoon();
      const [answer, entries] = await Promise.all([this.#check(script.name), window.ygodoc.entries().catch(() => [])]);
      if (number === this.#checks) this.#showFindings(script.editor, answer, entries);
    }, TYPING_PAUSE);
  }

  #showFindings(editor, { findings = [], problem }, entries) {
    const items = findings.slice(0, MOST_FINDINGS).map(({ line, column, severity, message, rule, page }) => {
      // A project's site need not have the error pages.
      const hasPage = entries.some((entry) => entry.page === page);
      const name = hasPage ? element("a", { href: new URL(page, root), target: "_blank" }, rule) : `[${rule}]`;
      const place = button(gettext("Line {line}", { line }), () => editor.goTo(line, column), { className: "ygo-place" });
      return element("li", { className: `ygo-${severity}` }, place, " ", ...prose(message), " ", name);
    });
    const last = problem ? gettext("It could not be checked. {reason}", { reason: problem }) : findings.length > items.length ? gettext("There are more.") : "";
    if (last || !items.length) items.push(element("li", { className: problem ? "ygo-error" : "" }, last || gettext("The checker finds nothing.")));
    this.#findings.replaceChildren(...items);
    editor.show({ findings });
  }
}
