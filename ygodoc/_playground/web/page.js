// The playground's own page: a card's form, the bench, and the ways to open, keep and take away work.
import { Bench } from "./bench.js";
import { cardForm } from "./card-form.js";
import { button, element, labelled, loadStyles, select } from "./dom.js";
import { fetched } from "./downloads.js";
import { Play } from "./play.js";
import * as runtime from "./runtime.js";
import { canAddCard, checked, fromLink, linkTo, Saved } from "./work.js";

const { gettext, pgettext } = window.ygodoc;

const CARDS_APART = 10; // A Token takes the passcode after its maker's.

runtime.start();
const listed = fetched(new URL("starters.json", window.ygodoc.playgroundFiles)).then((file) => file.json());
const [{ blank, starters, names, choices }] = await Promise.all([listed, loadStyles()]);

const note = element("p", { className: "ygo-note", role: "status" });
const cards = element("div", { className: "ygo-own-cards" });
const savedList = select([], { name: "saved", onchange: () => openSaved(savedList.value) });
const bench = new Bench(checked(blank), "look");
const play = new Play(bench);
let saved = new Saved();

function say(...parts) {
  note.replaceChildren(...parts);
}

function save() {
  try {
    saved.save(bench.work);
    // From now on a reload must open the saved work, and not the link that it came from.
    if (location.hash) history.replaceState(null, "", location.pathname + location.search);
  } catch {
    say(gettext("This browser does not let the page save your work. Download it, or copy a link, before you leave."));
  }
  listSaved();
}

function listSaved() {
  const when = (time) => new Date(time).toLocaleString([], { dateStyle: "short", timeStyle: "short" });
  // Translators: one piece of saved work, by its first card's name and when it was last changed.
  const label = ({ title, time }) => gettext("{title}, {time}", { title, time: when(time) });
  const unsaved = saved.id ? [] : [new Option(gettext("Not changed yet"), "")];
  savedList.replaceChildren(...unsaved, ...Saved.list().map((each) => new Option(label(each), each.id)));
  savedList.value = saved.id ?? "";
}

// Whatever was open before stays saved.
function open(work, from = new Saved()) {
  saved = from;
  bench.load(work);
  showCards();
  listSaved();
}

function openSaved(id) {
  const from = new Saved(id);
  try {
    open(id ? from.read() : checked(blank), from);
  } catch {
    say(gettext("That work is no longer in this browser."));
    open(checked(blank));
  }
}

async function openAddress() {
  const [, key, value] = /^#(work|card)=(.*)/s.exec(location.hash) ?? [];
  if (!key) return false;
  try {
    const starter = key === "card" && starters.find(({ card }) => card === decodeURIComponent(value));
    if (key === "card" && !starter) throw new Error(gettext("It names no card of this site."));
    open(starter ? checked(starter.work) : await fromLink(value));
    say(gettext("Opened from a link. Your own work is still under “Saved work”."));
    return true;
  } catch (error) {
    say(gettext("This link cannot be opened. {reason}", { reason: error.message }));
    return false;
  }
}

function showCards() {
  const { work } = bench;
  const sections = work.cards.map((card, index) => {
    const summary = element("summary", {}, card.name);
    const form = cardForm(card, choices, (oldName) => {
      summary.textContent = card.name;
      if (oldName.trim() && card.name.trim()) bench.setDuel(renamed(work.duel, oldName, card.name));
      changeCards();
    });
    const remove = button(gettext("Remove this card"), () => {
      if (!confirm(gettext("Remove {card} and its script?", { card: card.name }))) return;
      work.cards.splice(index, 1);
      showCards();
      changeCards();
    });
    return element("details", { open: index === work.cards.length - 1 }, summary, form, work.cards.length > 1 && remove);
  });
  cards.replaceChildren(...sections, canAddCard(work) ? button(work.cards.length ? gettext("Add another card") : gettext("Add a card of your own"), addCard) : "");
  listNames();
}

function listNames() {
  play.cardNames = [...bench.work.cards.map(({ name }) => name), ...names];
}

function changeCards() {
  bench.listScripts();
  bench.scripts.checkSoon();
  bench.runSoon();
  listNames();
  save();
}

function addCard() {
  const own = bench.work.cards;
  const [card] = checked(blank).cards;
  if (own.length) {
    card.code = String(Math.max(...own.map(({ code }) => Number(code.normalize("NFKC")) || 0)) + CARDS_APART);
    card.name = `${card.name} ${own.length + 1}`;
  }
  own.push(card);
  showCards();
  changeCards();
  bench.scripts.choose(bench.keyOf(card));
}

// Where the duel places the card, and where it expects the card to be shown. A duel's output is never translated.
function renamed(duel, oldName, name) {
  const [was, now] = [oldName, name].map((text) => text.trim().replace(/\s+/g, " "));
  const literal = was.replace(/[^\p{L}\p{N} ]/gu, (character) => `\\u{${character.codePointAt(0).toString(16)}}`);
  const shown = new RegExp(`(?<=[<{]|, |effect of |attached to )${literal}(?=[>},"])`, "gu");
  return duel.replaceAll(JSON.stringify(was), () => JSON.stringify(now)).replace(shown, () => now);
}

async function download(kind) {
  const { name, base64, passes, problem, marks } = await runtime.ask(kind, bench.work);
  if (problem) return say([problem, ...marks.map(({ message }) => message)].join(" "));
  const href = URL.createObjectURL(new Blob([Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))]));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  if (kind === "pack") return say(gettext("Put {file} in the game's “expansions” folder as it is, and start the game again.", { file: name }));
  if (passes) return say(gettext("Unpack {file}, and run “ygodoc test” in its folder.", { file: name }));
  say(gettext("Unpack {file}, and run “ygodoc test” in its folder. Its duel does not pass yet.", { file: name }));
}

async function share() {
  try {
    const link = await linkTo(bench.work);
    const field = element("input", { readOnly: true, value: link, "aria-label": gettext("The link"), onfocus: () => field.select() });
    const isCopied = await navigator.clipboard?.writeText(link).then(() => true, () => false);
    if (isCopied) say(gettext("Copied. The link holds your cards and your duel as they are now."), " ", field);
    else say(gettext("Copy this. The link holds your cards and your duel as they are now."), " ", field);
  } catch (error) {
    say(error.message);
  }
}

function remove() {
  if (!saved.id || !confirm(gettext("Delete this work from the browser?"))) return;
  saved.delete();
  openSaved(Saved.current());
}

function startingList() {
  const list = select([["", gettext("Choose…")], ["blank", gettext("A blank card")]], { name: "starter" });
  const groups = new Map();
  starters.forEach(({ card, recipe }, index) => {
    const group = recipe ? pgettext("to start from", "Recipes") : pgettext("to start from", "Cards");
    if (!groups.has(group)) groups.set(group, element("optgroup", { label: group }));
    groups.get(group).append(new Option(recipe || card, index));
  });
  list.append(...groups.values());
  if (window.ygodoc.catalogue) {
    // They come in the order of their characters' codes, which is no help in Chinese.
    const { compare } = new Intl.Collator(window.ygodoc.catalogue.language);
    for (const group of groups.values()) group.append(...[...group.children].sort((first, second) => compare(first.text, second.text)));
  }
  const start = () => {
    if (!list.value) return list.focus();
    open(checked(starters[list.value]?.work ?? blank));
    say();
    save();
  };
  return [labelled(gettext("Start new work from"), list), button(pgettext("new work", "Start"), start)];
}

export async function fill(holder) {
  const opening = element("div", { className: "ygo-row" }, ...startingList(), labelled(gettext("Saved work"), savedList), button(gettext("Delete"), remove));
  bench.onChange = save;
  bench.code.prepend(cards);
  bench.bar.append(button(gettext("Download pack"), () => download("pack")), button(gettext("Download project"), () => download("project")), button(gettext("Copy link"), share), note);
  holder.replaceChildren(opening, bench.dom);
  addEventListener("hashchange", openAddress);
  // A name counts once its field is left.
  addEventListener("pagehide", () => document.activeElement?.dispatchEvent(new Event("change")));
  if (!(await openAddress())) openSaved(Saved.current());
}
