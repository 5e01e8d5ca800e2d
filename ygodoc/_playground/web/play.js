// Places cards, and plays by clicking. The worker says what each click does, and writes the duel.
import { button, element, labelled, prose, select } from "./dom.js";
import { WhyNot } from "./why-not.js";

const { gettext, pgettext } = window.ygodoc;

const PLACES = [
  ["hand", pgettext("placing a card", "Hand")],
  ["monster", pgettext("placing a card", "Monster Zone")],
  ["faceup", pgettext("placing a card", "Spell & Trap Zone, face-up")],
  ["facedown", pgettext("placing a card", "Spell & Trap Zone, Set")],
  ["grave", pgettext("placing a card", "GY")],
  ["banished", pgettext("placing a card", "Banished")],
  ["deck", pgettext("placing a card", "Deck")],
  ["extra", pgettext("placing a card", "Extra Deck")],
];

export class Play {
  #bench;
  #names = element("datalist", { id: "ygo-card-names" });
  #problem = element("p", { className: "ygo-error", role: "alert" });
  #choices = element("div", { className: "ygo-choices", role: "group", "aria-label": gettext("Moves and answers"), tabIndex: -1 });
  #undo = button(gettext("Undo"), () => this.#takeBack());
  #accept = button(gettext("Expect what it shows now"), () => this.#ask("accept"), { hidden: true });
  #whyNot;
  #choice = null;
  // The duel's text before and after each click, and the questions of the move that is being made.
  #history = [];
  #questions = [];
  #isWaiting = false;

  constructor(bench) {
    this.#bench = bench;
    const below = element("div", { className: "ygo-row" }, this.#undo, this.#accept);
    this.#whyNot = new WhyNot(bench, (card) => this.#explain(card));
    bench.result.belowBoard.append(this.#problem, this.#choices, this.#whyNot.answer, below, this.#whyNot.form, this.#placingForm());
    bench.result.dom.addEventListener("click", ({ target }) => this.#clickBoard(target));
    bench.onAnswer = (answer) => {
      this.#questions = [];
      this.#accept.hidden = !answer.view?.statements.some(({ state }) => state === "differs");
      this.#offer(answer.choice);
    };
  }

  set cardNames(names) {
    this.#names.replaceChildren(...names.map((name) => new Option("", name)));
  }

  #placingForm() {
    const name = element("input", { name: "card", list: this.#names.id, required: true, autocomplete: "off", placeholder: "Cinder Fox" });
    const side = select([["you", pgettext("placing a card", "Your")], ["opp", pgettext("placing a card", "The opponent's")]], { name: "side" });
    const place = select(PLACES, { name: "place" });
    const onsubmit = async (event) => {
      event.preventDefault();
      if (await this.#ask("place", { name: name.value, side: side.value, place: place.value })) name.value = "";
    };
    const fields = [labelled(gettext("Place a card"), name), labelled(pgettext("placing a card", "Whose"), side), labelled(pgettext("placing a card", "Where"), place)];
    return element("form", { className: "ygo-placing", onsubmit }, ...fields, element("button", {}, pgettext("placing a card", "Place")), this.#names);
  }

  // Gives whether it was done. A second click while the first is under way would be for an old board.
  async #ask(kind, more) {
    if (this.#isWaiting) return false;
    const [bench, before] = [this.#bench, this.#bench.work.duel];
    this.#isWaiting = true;
    const answer = await bench.ask(kind, more);
    this.#isWaiting = false;
    if (!answer) return false;
    this.#problem.replaceChildren(...prose([answer.problem, ...(answer.marks ?? []).map(({ message }) => message)].join(" ").trim()));
    if (answer.problem) return false;
    if (answer.view) {
      if (kind !== "undo") this.#history.push([before, answer.duel]);
      bench.show(answer);
    } else {
      this.#questions.push({ ...answer, asked: more });
      this.#showQuestion(answer);
    }
    return true;
  }

  // During a question, it is about the card as an answer. A move that is made meanwhile drops it.
  async #explain(card) {
    if (this.#isWaiting) return;
    const answer = await this.#bench.ask("why_not", { card, ...this.#questions.at(-1)?.asked });
    if (answer) await this.#whyNot.show(answer);
  }

  #showQuestion({ figure, choice }) {
    this.#bench.result.draw(figure);
    this.#offer(choice);
  }

  #takeBack() {
    const bench = this.#bench;
    if (this.#questions.pop()) return this.#questions.length ? this.#showQuestion(this.#questions.at(-1)) : bench.run();
    const [before, after] = this.#history.pop() ?? [];
    if (after !== bench.work.duel) return this.#ask("undo");
    bench.setDuel(before);
    return bench.run();
  }

  // `only` narrows the buttons to those of one card.
  #offer(choice, only) {
    const hadFocus = this.#choices.contains(document.activeElement);
    this.#choice = choice;
    this.#whyNot.reset(choice?.cards ?? []);
    this.#problem.replaceChildren();
    const buttons = (only ?? choice?.buttons ?? []).map(({ label, move, isPicked, card, zone }) => {
      const pressed = card && choice.isQuestion ? { "aria-pressed": isPicked } : {};
      return button(label, () => this.#ask("move", { move }), { className: card || zone ? "" : "ygo-plain", ...pressed });
    });
    if (only) buttons.push(button(gettext("All moves"), () => this.#offer(choice), { className: "ygo-plain" }));
    const title = element("p", { role: "status" }, ...prose(choice?.title ?? gettext("To play on, make the duel run to its end, or undo.")));
    this.#choices.replaceChildren(title, choice?.named ? this.#namingForm(choice.named) : "", ...buttons);
    if (hadFocus || only) this.#choices.focus({ preventScroll: !only });
    for (const piece of this.#bench.result.figure?.querySelectorAll("[data-card], [data-zone]") ?? []) {
      const own = this.#buttonsOf(piece);
      piece.classList.toggle("ygo-clickable", own.length > 0);
      piece.classList.toggle("ygo-picked", own.some(({ isPicked }) => isPicked));
    }
  }

  #namingForm(move) {
    const name = element("input", { list: this.#names.id, required: true, autocomplete: "off" });
    const onsubmit = (event) => {
      event.preventDefault();
      this.#ask("move", { move, name: name.value });
    };
    return element("form", { className: "ygo-placing", onsubmit }, labelled(gettext("The card's name"), name), element("button", {}, gettext("Declare")));
  }

  #buttonsOf({ dataset }) {
    // The board draws each Extra Monster Zone once, as player 0's.
    const shared = { "1-4-5": "0-4-6", "1-4-6": "0-4-5" };
    const isOf = ({ card, zone }) => (dataset.card ? String(card) === dataset.card : (shared[zone] ?? zone) === dataset.zone);
    return this.#choice?.buttons.filter(isOf) ?? [];
  }

  #clickBoard(target) {
    const piece = target.closest(".ygo-clickable");
    const own = piece ? this.#buttonsOf(piece) : [];
    const isPlayed = own.length === 1 && !own[0].needsItsButton;
    if (isPlayed) this.#ask("move", { move: own[0].move });
    else if (own.length) this.#offer(this.#choice, own);
    const card = target.closest("[data-card]");
    const choosesCards = !this.#choice?.isQuestion || this.#choice.buttons.some((each) => each.card);
    if (card && !isPlayed && this.#choice && choosesCards) this.#explain(Number(card.dataset.card));
  }
}
