// The search box of every page, and the page of all results.
(() => {
  const { element, load, gettext, pgettext } = ygodoc;
  const IN_THE_BOX = 8, ON_THE_PAGE = 60;
  const FILES = ["wordings", "letters", "english", "chinese-words", "chinese", "query", "unspaced", "rank", "clauses", "match", "answers", "excerpts"];
  const LONGEST_SHOWN = 80;
  const FAILED = gettext("The search index could not be loaded. Check your connection, and type again.");
  const ROLES = {
    materials: pgettext("clause", "Materials"),
    action: pgettext("clause", "Effect"),
    cost: pgettext("clause", "Cost"),
    target: pgettext("clause", "Target"),
    condition: pgettext("clause", "Condition"),
    // Translators: labels a clause such as "Once per turn" or "During your Main Phase".
    routine: pgettext("clause", "When"),
    joiner: pgettext("clause", "Joining words"),
    // Translators: labels what a card's text has in brackets.
    aside: pgettext("clause", "Note"),
    // Translators: labels one error message of a pasted log.
    message: pgettext("clause", "Message"),
  };
  // Android's keyboards compose every word, English ones too, and keep pinyin to themselves.
  const WAITS_FOR_COMPOSITION = !/Android/.test(navigator.userAgent);
  // Safari ends the composition before it sends the key that ended it, which has only this code to show for it.
  const KEY_OF_AN_IME = 229;
  const form = document.querySelector("form.finder");
  const input = form.querySelector("input");
  const list = element("div", { id: "found", role: "listbox", ariaLabel: gettext("Results") });
  const notice = element("p", { role: "status" });
  const keys = element("p", { className: "keys", ariaHidden: "true" });
  const panel = element("div", { className: "found", hidden: true }, notice, list, keys);
  let searcher, hasTexts, shownFor, isComposing, chosen = 0;

  // Names and titles answer at once. The prose is several times their size, and joins in when it arrives.
  async function loadNames() {
    const [entries] = await Promise.all([ygodoc.entries(), ...FILES.map(load)]);
    return (searcher ??= new ygodoc.Searcher(entries, ygodoc.wordings));
  }

  ygodoc.searcher = async () => {
    await loadNames();
    await load("texts");
    if (!hasTexts) searcher.addTexts(ygodoc.texts);
    hasTexts = true;
    return searcher;
  };

  const marked = (text, patterns) => ygodoc.marks(text, patterns).map(([piece, isMarked]) => (isMarked ? element("mark", {}, piece) : piece));

  // The part of the typed text that a result answers.
  function quotation({ role, quote, isGuess }) {
    const label = element("span", {}, ROLES[role]);
    // Translators: marks a result that fits no declared wording exactly.
    const doubt = isGuess ? [element("em", {}, gettext("nearest by words"))] : [];
    return element("span", { className: "clause" }, label, " ", element("q", {}, quote), " ", ...doubt);
  }

  function link(result) {
    const { entry, quote, isAnswer } = result;
    const patterns = searcher.patterns(result);
    return element(
      "a",
      { href: entry.url, className: isAnswer ? "result answer" : "result" },
      ...(quote ? [quotation(result)] : []),
      element("b", { className: entry.signature ? "name" : "" }, ...marked(entry.title, patterns)),
      element("i", {}, entry.place),
      element("small", {}, ...marked(ygodoc.excerpt(result, patterns), patterns)),
    );
  }

  const shortened = (text) => (text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text);
  const nothingFor = (text) => gettext("Nothing matches “{text}”. Try part of a name, a card's wording or an error message.", { text: shortened(text) });

  function withNoteIfCut(message, text) {
    const count = ygodoc.Searcher.LONGEST;
    return text.length > count ? `${message} ${gettext("Only the first {count} characters were read.", { count })}`.trim() : message;
  }

  // One character more than is read, so that the page of results can say so too.
  const resultsAt = (page, text) => `${page}?${new URLSearchParams({ q: text.slice(0, ygodoc.Searcher.LONGEST + 1) })}`;

  // For someone who types Chinese here, when this site has a twin in Chinese.
  function linkToTwin(text) {
    const { tag, isTyped, title, place } = ygodoc.chinese.twin;
    const { lang, dataset } = document.documentElement;
    const twin = document.querySelector(`a.ygo-twin[hreflang|=${tag}]`);
    if (!twin || lang.startsWith(tag) || !ygodoc.isUnspaced(text) || !isTyped(text)) return undefined;
    const [here, there] = [document.baseURI, twin.href].map((page) => new URL(dataset.content_root, page).href);
    const href = resultsAt(there + form.action.slice(here.length), text);
    return element("a", { href, lang: twin.lang, className: "result" }, element("b", {}, title(shortened(text))), element("i", {}, place));
  }

  // The twin comes first, unless the reader has named a card of this site.
  function linksTo(results, text) {
    const links = results.map(link), twin = linkToTwin(text);
    if (twin) links.splice(results[0]?.entry.kind === "card" && results[0].entry.title.includes(text) ? 1 : 0, 0, twin);
    return links;
  }

  function open(shown) {
    panel.hidden = !shown;
    input.ariaExpanded = String(shown && !list.hidden);
    if (!shown || list.hidden) input.removeAttribute("aria-activedescendant");
  }

  function choose(position) {
    const options = [...list.children];
    if (!options.length) return;
    chosen = (position + options.length) % options.length;
    options.forEach((option, at) => (option.ariaSelected = String(at === chosen)));
    input.setAttribute("aria-activedescendant", options[chosen].id);
    options[chosen].scrollIntoView({ block: "nearest" });
  }

  function show(options, message) {
    options.forEach((option, at) => Object.assign(option, { id: `found-${at}`, role: "option", tabIndex: -1 }));
    list.replaceChildren(...options);
    list.hidden = keys.hidden = !options.length;
    notice.textContent = message;
    open(document.activeElement === input);
    if (!panel.hidden) choose(0);
  }

  async function update() {
    if (isComposing) return;
    if (!searcher) show([], gettext("Loading…"));
    try {
      await loadNames();
    } catch {
      return show([], FAILED);
    }
    // If the prose fails to load, names and titles still work.
    if (!hasTexts) ygodoc.searcher().then(() => chosen === 0 && shownFor && !panel.hidden && draw(), () => {});
    draw();
  }

  function draw() {
    if (isComposing) return;
    const text = (shownFor = input.value.trim());
    if (!text) return show([], gettext("Type a name such as SelectTarget, a card's wording, or paste an error message."));
    const found = searcher.search(text, IN_THE_BOX + 1);
    const options = linksTo(found.filter(({ isAnswer }, at) => isAnswer || at < IN_THE_BOX), text);
    const href = resultsAt(form.action, text);
    if (found.length > IN_THE_BOX) options.push(element("a", { href, className: "result more" }, gettext("More results")));
    show(options, withNoteIfCut(options.length ? "" : nothingFor(text), text));
  }

  async function fillPage(results) {
    const text = new URLSearchParams(location.search).get("q")?.trim();
    const status = document.querySelector("#search-status");
    if (!text) return input.focus();
    input.value = text;
    status.textContent = gettext("Searching…");
    try {
      const links = linksTo((await ygodoc.searcher()).search(text, ON_THE_PAGE), text);
      results.append(...links.map((each) => element("li", {}, each)));
      const message = links.length ? gettext("The best matches for “{text}”.", { text: shortened(text) }) : nothingFor(text);
      status.textContent = withNoteIfCut(message, text);
    } catch {
      status.textContent = FAILED;
    }
  }

  const actions = { "↑↓": pgettext("key", "choose"), Enter: pgettext("key", "open"), Esc: pgettext("key", "close") };
  for (const [key, action] of Object.entries(actions)) keys.append(element("kbd", {}, key), action);
  form.append(panel);
  Object.assign(input, { role: "combobox", ariaExpanded: "false", ariaAutoComplete: "list" });
  input.setAttribute("aria-controls", list.id);

  let cameFrom;
  input.addEventListener("input", update);
  input.addEventListener("compositionstart", () => (isComposing = WAITS_FOR_COMPOSITION));
  input.addEventListener("compositionend", () => {
    isComposing = false;
    update();
  });
  input.addEventListener("focus", (event) => {
    cameFrom = event.relatedTarget;
    update();
  });
  input.addEventListener("blur", () => open(false));
  panel.addEventListener("mousedown", (event) => event.preventDefault());
  list.addEventListener("click", () => input.blur());
  input.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const isForTheIme = event.isComposing || event.keyCode === KEY_OF_AN_IME;
    if (isForTheIme && event.key === "Enter" && WAITS_FOR_COMPOSITION) event.preventDefault();
    if (isForTheIme || (!step && event.key !== "Escape")) return;
    event.preventDefault();
    if (step) choose(chosen + step);
    else if (cameFrom) cameFrom.focus({ preventScroll: true });
    else input.blur();
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (isComposing) return;
    if (shownFor !== input.value.trim()) await update();
    list.children[chosen]?.click();
  });
  addEventListener("keydown", (event) => {
    const slash = event.key === "/" && !event.target.matches("input:not([type=range], [type=checkbox]), textarea");
    if (!slash && !(event.key === "k" && (event.ctrlKey || event.metaKey))) return;
    event.preventDefault();
    input.focus();
    input.select();
  });
  document.querySelectorAll("#search-results").forEach(fillPage);
})();
