// The editors of some work, and the result of its last run. "Edit and run" and the playground's page each hold one.
import { button, element } from "./dom.js";
import { Editor } from "./editor.js";
import { Result } from "./result.js";
import * as runtime from "./runtime.js";
import { Scripts } from "./scripts.js";

const { gettext } = window.ygodoc;

// A quick run would only make the Stop button flicker.
const SLOW = 400;

export class Bench {
  // Called after each change to `work`, and with each answer that describes a run.
  onChange = () => {};
  onAnswer = () => {};
  #kind;
  #duel;
  #loaded = [];
  #keys = new WeakMap();
  #keysMade = 0;
  #requests = 0;
  #soon;
  #progress = element("progress", { max: 1, "aria-label": gettext("Loading the engine") });
  #loading = element("p", { className: "ygo-loading", hidden: true }, element("span"), this.#progress);
  #stop = button(gettext("Stop"), runtime.stop, { hidden: true });

  // `kind` is the request that Run makes.
  constructor(work, kind) {
    this.work = work;
    this.#kind = kind;
    this.scripts = new Scripts((file) => runtime.ask("check", this.work, { file }));
    this.result = new Result((file, line) => (file === "duel" ? this.#duel.goTo(line) : this.scripts.goTo(file, line)));
    this.#duel = new Editor(work.duel, gettext("The duel"), (text) => {
      this.work.duel = text;
      this.onChange();
    });
    const run = button(gettext("Run"), () => this.#runAndShow(), { className: "ygo-primary", "aria-keyshortcuts": "Control+Enter", title: "Ctrl+Enter" });
    this.bar = element("div", { className: "ygo-bar" }, run, this.#stop);
    const duel = [element("p", { className: "ygo-label" }, gettext("The duel")), element("div", { className: "ygo-editor ygo-duel-editor" }, this.#duel.dom)];
    this.code = element("div", { className: "ygo-bench-code" }, this.scripts.dom, ...duel);
    this.outcome = element("div", { className: "ygo-bench-outcome" }, this.#loading, this.result.dom);
    this.dom = element("div", { className: "ygo-bench" }, this.bar, this.code, this.outcome);
    this.dom.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || event.isComposing) return;
      event.preventDefault();
      this.#runAndShow();
    });
    runtime.watchProgress((share) => this.#showProgress(share));
    this.listScripts();
  }

  // Puts other work in the editors, and runs it.
  load(work) {
    this.work = work;
    this.#duel.text = work.duel;
    this.#loaded = [];
    this.listScripts();
    this.scripts.checkSoon();
    return this.run();
  }

  setDuel(text) {
    if (text === this.work.duel) return;
    this.work.duel = this.#duel.text = text;
    this.onChange();
  }

  // Any request that comes first takes its place.
  runSoon() {
    clearTimeout(this.#soon);
    this.#soon = setTimeout(() => this.run(), SLOW);
  }

  async run() {
    const answer = await this.ask(this.#kind);
    if (answer) this.show(answer);
  }

  // Gives null if a later request has been made since, or if the answer would write over what was typed meanwhile.
  async ask(kind, more) {
    const [number, duel] = [++this.#requests, this.work.duel];
    clearTimeout(this.#soon);
    const timer = setTimeout(() => (this.#stop.hidden = false), SLOW);
    this.outcome.setAttribute("aria-busy", true);
    const answer = await runtime.ask(kind, this.work, more);
    clearTimeout(timer);
    if (number !== this.#requests) return null;
    if (document.activeElement === this.#stop) this.bar.firstChild.focus();
    this.#stop.hidden = true;
    this.outcome.setAttribute("aria-busy", false);
    return "duel" in answer && duel !== this.work.duel ? null : answer;
  }

  show(answer) {
    const { view } = answer;
    if ("duel" in answer) this.setDuel(answer.duel);
    if (view) {
      this.#loaded = view.scripts;
      this.listScripts();
      this.result.show(view);
    } else this.result.showProblem(answer);
    const { marks } = view ?? answer;
    this.scripts.mark(marks);
    this.#duel.show({ marks: marks.filter(({ file }) => file === "duel") });
    this.onAnswer(answer);
  }

  // The reader's own cards, then the scripts that the last run loaded, then any other that was edited.
  listScripts() {
    const { cards, scripts: edited } = this.work;
    const own = cards.map((card) => {
      const onEdit = (script) => {
        card.script = script;
        this.onChange();
      };
      return { key: this.keyOf(card), name: `c${Number(card.code.normalize("NFKC"))}.lua`, title: card.name, text: card.script, onEdit };
    });
    const unloaded = Object.keys(edited).filter((name) => !this.#loaded.some((script) => script.name === name));
    const borrowed = [...this.#loaded.filter(({ isOwn }) => !isOwn), ...unloaded.map((name) => ({ name, title: "" }))].map(({ name, title, text }) => {
      const onEdit = (script) => {
        this.work.scripts[name] = script;
        this.onChange();
      };
      return { key: name, name, title, text: edited[name] ?? text, onEdit };
    });
    this.scripts.list([...own, ...borrowed]);
  }

  // A card's passcode may change while its editor stays.
  keyOf(card) {
    if (!this.#keys.has(card)) this.#keys.set(card, ++this.#keysMade);
    return this.#keys.get(card);
  }

  async #runAndShow() {
    await this.run();
    const { top } = this.result.dom.getBoundingClientRect();
    if (top < 0 || top > innerHeight - 200) this.result.dom.scrollIntoView({ block: "start" });
  }

  #showProgress(share) {
    this.#loading.hidden = share === null;
    this.#loading.firstChild.textContent = share < 1 ? gettext("Downloading the engine, once…") : gettext("Starting the engine…");
    if (share < 1) this.#progress.value = share;
    else this.#progress.removeAttribute("value");
  }
}
