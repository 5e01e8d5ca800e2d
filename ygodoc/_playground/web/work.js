// A reader's work: `cards` of their own, edited `scripts` by file name, and a `duel`. Here is how it is stored and shared.
import { root } from "./dom.js";

const { gettext } = window.ygodoc;

const FORMAT = 1;
const MOST_LINK_CHARACTERS = 32_000;
const MOST_LINK_BYTES = 200_000;
const MOST_CARDS = 20;
const TEXT_FIELDS = ["code", "name", "level", "attack", "defense", "scale", "archetypes", "alias", "text", "strings", "script"];
const FLAG_FIELDS = ["type", "attribute", "race", "markers"];
const SCRIPT_NAME = /^(c\d{1,10}|special)\.lua$/;
// Several sites may share one host, as on GitHub Pages. The languages of one site share this module, and so their work.
const PREFIX = `ygodoc-playground:${new URL("..", import.meta.url).pathname}:`;

export const canAddCard = (work) => work.cards.length < MOST_CARDS;

// Takes only what work is made of from a value that anybody may have written. Throws if it is not work.
export function checked(value) {
  if (value?.format > FORMAT) throw new Error(gettext("It was made by a newer version of this site."));
  const isText = (text) => typeof text === "string";
  const isCard = (card) => TEXT_FIELDS.every((key) => isText(card?.[key])) && FLAG_FIELDS.every((key) => card[key] === card[key] >>> 0);
  const scripts = Object.entries(value?.scripts ?? {});
  const hasCards = Array.isArray(value?.cards) && value.cards.length <= MOST_CARDS && value.cards.every(isCard);
  const hasScripts = scripts.length <= 5 * MOST_CARDS && scripts.every(([name, text]) => SCRIPT_NAME.test(name) && isText(text));
  if (!(hasCards && hasScripts && isText(value.duel))) throw new Error(gettext("It does not hold a card and a duel."));
  const cards = value.cards.map((card) => Object.fromEntries([...TEXT_FIELDS, ...FLAG_FIELDS].map((key) => [key, card[key]])));
  return { format: FORMAT, cards, scripts: Object.fromEntries(scripts), duel: value.duel };
}

export async function linkTo(work) {
  const json = new Blob([JSON.stringify(checked(work))]);
  const packed = new Uint8Array(await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer());
  const text = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""));
  if (json.size > MOST_LINK_BYTES || text.length > MOST_LINK_CHARACTERS) {
    throw new Error(gettext("This is too large for a link. Download it as a project instead."));
  }
  return new URL(`${window.ygodoc.playgroundPage}#work=${text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`, root).href;
}

// `text` is what follows `#work=`.
export async function fromLink(text) {
  const tooLarge = new Error(gettext("It holds more than a link may."));
  if (text.length > MOST_LINK_CHARACTERS) throw tooLarge;
  let value;
  try {
    const packed = Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (character) => character.charCodeAt(0));
    let size = 0;
    const limit = new TransformStream({
      transform: (part, stream) => ((size += part.length) > MOST_LINK_BYTES ? stream.error(tooLarge) : stream.enqueue(part)),
    });
    const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit);
    value = await new Response(unpacked).json().catch((error) => Promise.reject(size > MOST_LINK_BYTES ? tooLarge : error));
  } catch (error) {
    throw error === tooLarge ? error : new Error(gettext("It is cut short or damaged. Ask for it again."));
  }
  return checked(value);
}

// One piece of work in the browser's storage. Nothing is written until `save`.
export class Saved {
  #lastKnown = null;

  constructor(id = null) {
    this.id = id;
  }

  // The latest first. What cannot be read is left as it is.
  static list() {
    const found = [];
    for (const key of attempt(() => Object.keys(localStorage)) ?? []) {
      const stored = key.startsWith(PREFIX) && attempt(() => JSON.parse(localStorage[key]));
      const work = stored && attempt(() => checked(stored));
      if (work) found.push({ id: key.slice(PREFIX.length), title: work.cards[0]?.name || gettext("A duel"), time: Number(stored.time) || 0 });
    }
    return found.sort((first, second) => second.time - first.time);
  }

  // What this tab had open before a reload, or else the latest.
  static current() {
    const [all, id] = [Saved.list(), attempt(() => sessionStorage[PREFIX])];
    return (all.find((each) => each.id === id) ?? all[0])?.id;
  }

  read() {
    this.#lastKnown = localStorage.getItem(PREFIX + this.id);
    attempt(() => (sessionStorage[PREFIX] = this.id));
    return checked(JSON.parse(this.#lastKnown));
  }

  // If another tab has changed it meanwhile, both are kept. Throws if the browser refuses.
  save(work) {
    if (!this.id || localStorage.getItem(PREFIX + this.id) !== this.#lastKnown) {
      this.id = Date.now().toString(36) + Math.random().toString(36).slice(2, 6);
      this.#lastKnown = null;
    }
    const text = JSON.stringify({ ...work, format: FORMAT, time: Date.now() });
    localStorage.setItem(PREFIX + this.id, text);
    this.#lastKnown = text;
    sessionStorage[PREFIX] = this.id;
  }

  delete() {
    attempt(() => localStorage.removeItem(PREFIX + this.id));
  }
}

// Storage may be turned off, full or damaged.
export function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}
