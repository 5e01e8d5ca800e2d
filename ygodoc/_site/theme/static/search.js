// The search box of every page, and the page of all results.
(() => {
  const { element, load } = ygodoc;
  const IN_THE_BOX = 8, ON_THE_PAGE = 60;
  const FILES = ["wordings", "english", "query", "rank", "clauses", "match", "answers"];
  const LONGEST_SHOWN = 80;
  const FAILED = "The search index could not be loaded. Check your connection, and type again.";
  const form = document.querySelector("form.finder");
  const input = form.querySelector("input");
  const list = element("div", { id: "found", role: "listbox", ariaLabel: "Results" });
  const notice = element("p", { role: "status" });
  const keys = element("p", { className: "keys", ariaHidden: "true" });
  const panel = element("div", { className: "found", hidden: true }, notice, list, keys);
  let searcher, hasTexts, shownFor, chosen = 0;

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

  function marked(text, patterns) {
    const pieces = text.split(/(?<=[a-z])(?=[A-Z])|(?<=[\W_])|(?=[\W_])/);
    return pieces.map((piece) => (patterns.some((pattern) => pattern.test(piece)) ? element("mark", {}, piece) : piece));
  }

  // The part of the typed text that a result answers.
  function quotation({ role, quote, isGuess }) {
    const label = element("span", {}, ygodoc.language.roleNames[role]);
    const doubt = isGuess ? [element("em", {}, "nearest by words")] : [];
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
      element("small", {}, ...marked(searcher.excerpt(result), patterns)),
    );
  }

  const quoted = (text) => `“${text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text}”`;
  const nothingFor = (text) => `Nothing matches ${quoted(text)}. Try part of a name, a card's wording or an error message.`;
  const ifCut = (text) => (text.length > ygodoc.Searcher.LONGEST ? ` Only the first ${ygodoc.Searcher.LONGEST} characters were read.` : "");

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
    if (!searcher) show([], "Loading…");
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
    const text = (shownFor = input.value.trim());
    if (!text) return show([], "Type a name such as SelectTarget, a card's wording, or paste an error message.");
    const found = searcher.search(text, IN_THE_BOX + 1);
    const options = found.filter(({ isAnswer }, at) => isAnswer || at < IN_THE_BOX).map(link);
    // One character more than is read, so that the page of results can say so too.
    const href = `${form.action}?${new URLSearchParams({ q: text.slice(0, ygodoc.Searcher.LONGEST + 1) })}`;
    if (found.length > IN_THE_BOX) options.push(element("a", { href, className: "result more" }, "More results"));
    show(options, ((found.length ? "" : nothingFor(text)) + ifCut(text)).trim());
  }

  async function fillPage(results) {
    const text = new URLSearchParams(location.search).get("q")?.trim();
    const status = document.querySelector("#search-status");
    if (!text) return input.focus();
    input.value = text;
    status.textContent = "Searching…";
    try {
      const found = (await ygodoc.searcher()).search(text, ON_THE_PAGE);
      results.append(...found.map((result) => element("li", {}, link(result))));
      status.textContent = (found.length ? `The best matches for ${quoted(text)}.` : nothingFor(text)) + ifCut(text);
    } catch {
      status.textContent = FAILED;
    }
  }

  for (const [key, action] of [["↑↓", "choose"], ["Enter", "open"], ["Esc", "close"]]) keys.append(element("kbd", {}, key), action);
  form.append(panel);
  Object.assign(input, { role: "combobox", ariaExpanded: "false", ariaAutoComplete: "list" });
  input.setAttribute("aria-controls", list.id);

  let cameFrom;
  input.addEventListener("input", update);
  input.addEventListener("focus", (event) => {
    cameFrom = event.relatedTarget;
    update();
  });
  input.addEventListener("blur", () => open(false));
  panel.addEventListener("mousedown", (event) => event.preventDefault());
  list.addEventListener("click", () => input.blur());
  input.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing || (!step && event.key !== "Escape")) return;
    event.preventDefault();
    if (step) choose(chosen + step);
    else if (cameFrom) cameFrom.focus({ preventScroll: true });
    else input.blur();
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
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
