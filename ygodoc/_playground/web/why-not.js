// Says why a card is not on offer, with the lines of its script and the pages that explain it.
import { button, element, labelled, prose, root } from "./dom.js";

const { gettext, pgettext } = window.ygodoc;

export class WhyNot {
  #bench;
  // Counts the boards and answers, so that one that comes late is not shown.
  #turns = 0;
  #cards = element("select", { name: "asked" });
  answer = element("div", { className: "ygo-why-not", role: "status" });
  // For the keyboard, for a card in a pile, and for one that a click would play.
  form;

  // `ask` gets a card's id.
  constructor(bench, ask) {
    this.#bench = bench;
    const onsubmit = (event) => {
      event.preventDefault();
      ask(Number(this.#cards.value));
    };
    const fields = [labelled(gettext("Ask about a card, or click it"), this.#cards), element("button", {}, gettext("Why not?"))];
    this.form = element("form", { className: "ygo-placing", hidden: true, onsubmit }, ...fields);
  }

  // Each card is its id and its label.
  reset(cards) {
    this.#turns++;
    const chosen = this.#cards.value;
    this.answer.replaceChildren();
    this.#cards.replaceChildren(...cards.map(([id, label]) => new Option(label, id, false, String(id) === chosen)));
    this.form.hidden = cards.length === 0;
  }

  async show({ title, reasons = [], problem }) {
    const turn = ++this.#turns;
    // A project's site need not have ygodoc's guides.
    const pages = new Set((await window.ygodoc.entries().catch(() => [])).map(({ page }) => page));
    if (turn !== this.#turns) return;
    const items = reasons.map(({ subject, sentence, kind, page, lines }) => {
      const places = lines.map(({ file, number: line }) => {
        return button(gettext("{file}, line {line}", { file, line }), () => this.#bench.scripts.goTo(file, line), { className: "ygo-place" });
      });
      const link = pages.has(page.split("#")[0]) && element("a", { href: new URL(page, root), target: "_blank" }, gettext("Read about this"));
      const more = element("span", { className: "ygo-why-not-more" }, ...places, link);
      return element("li", { "data-kind": kind }, element("b", {}, subject), pgettext("between an effect and its reason", ": "), ...prose(sentence), " ", more);
    });
    this.answer.replaceChildren(element("p", {}, ...prose(problem ?? title)), element("ul", {}, ...items));
    this.answer.scrollIntoView({ block: "nearest" });
  }
}
