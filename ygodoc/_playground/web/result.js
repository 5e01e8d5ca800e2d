// What came of a run: the verdict, the errors, the stepped board, and each statement beside what it should show.
import { button, element, prose } from "./dom.js";

const { gettext, ngettext } = window.ygodoc;

const STATES = { differs: gettext("differs"), stopped: gettext("stopped here"), unplayed: gettext("not played") };

export class Result {
  #verdict = element("div", { className: "ygo-status", role: "status" });
  #board = element("div", { className: "ygo-played" });
  #table = element("div");
  #goTo;
  // For what goes straight below the board.
  belowBoard = element("div");
  dom = element("div", { className: "ygo-result" }, this.#verdict, this.#board, this.belowBoard, this.#table);

  // `goTo` gets a file and a line.
  constructor(goTo) {
    this.#goTo = goTo;
  }

  get figure() {
    return this.#board.firstElementChild;
  }

  show({ verdict, message, details, statements, marks, figure }) {
    const count = statements.filter(({ state }) => state === "differs").length;
    const headline = {
      passed: gettext("Passed: every statement showed what it expects."),
      open: gettext("It ran. Nothing is expected of it yet."),
      failed: message ? gettext("Failed.") : ngettext("Failed: {count} statement shows something else.", "Failed: {count} statements show something else.", count),
    }[verdict];
    this.#say(verdict, headline, [message, details].join("\n").trim(), marks);
    this.draw(figure);
    this.#table.replaceChildren(statements.length ? this.#compare(statements) : "");
  }

  // The old board goes, so that nobody takes it for the result.
  showProblem({ problem, marks }) {
    this.#say("failed", gettext("It did not run to its end."), problem, marks);
    this.draw("");
    this.#table.replaceChildren();
  }

  // The worker's own HTML, in which all that a reader wrote is escaped.
  draw(html) {
    this.#board.innerHTML = html;
    if (this.figure) window.ygodocDuel.enhance(this.figure);
  }

  #say(verdict, headline, message, marks) {
    const places = marks.map(({ file, line, message: text }) => {
      const label = file === "duel" ? gettext("The duel, line {line}", { line }) : gettext("{file}, line {line}", { file, line });
      const place = button(label, () => this.#goTo(file, line), { className: "ygo-place" });
      return element("li", {}, place, " ", ...(message.startsWith(text) ? [] : prose(text)));
    });
    this.#verdict.dataset.verdict = verdict;
    this.#verdict.replaceChildren(element("b", {}, headline), element("p", {}, ...prose(message)), element("ul", {}, ...places));
  }

  #compare(statements) {
    const cell = (label, lines) => element("td", { "data-label": label }, lines.length > 0 && element("code", {}, lines.join("\n")));
    const rows = statements.map(({ source, expected, shown, state }, index) => {
      const step = () => this.figure?.querySelector(`.ygo-step[data-step="${index + 1}"]`)?.click();
      const name = element("th", { scope: "row", onclick: step }, element("code", {}, source), state !== "same" && element("small", {}, STATES[state]));
      return element("tr", { "data-state": state }, name, cell(gettext("Showed"), shown), cell(gettext("Expected"), expected));
    });
    const head = element("tr", {}, ...[gettext("Statement"), gettext("Showed"), gettext("Expected")].map((text) => element("th", { scope: "col" }, text)));
    return element("table", { className: "ygo-statements" }, element("thead", {}, head), element("tbody", {}, ...rows));
  }
}
