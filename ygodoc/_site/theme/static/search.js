// The search box of every page, and the page of all results.
(() => {
  const { element, load } = ygodoc;
  const IN_THE_BOX = 8, ON_THE_PAGE = 60;
  const FAILED = "The search index could not be loaded. Check your connection, and type again.";
  const form = document.querySelector("form.finder");
  const input = form.querySelector("input");
  const list = element("div", { id: "found", role: "listbox", ariaLabel: "Results" });
  const notice = element("p", { role: "status" });
  const keys = element("p", { className: "keys", ariaHidden: "true" });
  const panel = element("div", { className: "found", hidden: true }, notice, list, keys);
  let ranker, hasTexts, shownFor, chosen = 0;

  // Names and titles answer at once. The prose is several times their size, and joins in when it arrives.
  async function loadNames() {
    const [entries] = await Promise.all([ygodoc.entries(), load("query"), load("rank")]);
    return (ranker ??= new ygodoc.Ranker(entries));
  }

  ygodoc.searcher = async () => {
    await loadNames();
    await load("texts");
    if (!hasTexts) ranker.addTexts(ygodoc.texts);
    hasTexts = true;
    return ranker;
  };

  function marked(text, patterns) {
    const pieces = text.split(/(?<=[a-z])(?=[A-Z])|(?<=[\W_])|(?=[\W_])/);
    return pieces.map((piece) => (patterns.some((pattern) => pattern.test(piece)) ? element("mark", {}, piece) : piece));
  }

  function result(entry, text, properties) {
    const patterns = ranker.patterns(text);
    return element(
      "a",
      { href: entry.url, className: "result", ...properties },
      element("b", { className: entry.signature ? "name" : "" }, ...marked(entry.title, patterns)),
      element("i", {}, entry.place),
      element("small", {}, ...marked(ranker.excerpt(entry, text), patterns)),
    );
  }

  const nothingFor = (text) => `Nothing matches “${text}”. Try part of a name, a card's wording or an error message.`;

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
    if (!ranker) show([], "Loading…");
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
    const found = ranker.find(text, IN_THE_BOX + 1);
    const options = found.slice(0, IN_THE_BOX).map((entry) => result(entry, text));
    const href = `${form.action}?q=${encodeURIComponent(text)}`;
    if (found.length > IN_THE_BOX) options.push(element("a", { href, className: "result more" }, "More results"));
    show(options, found.length ? "" : nothingFor(text));
  }

  async function fillPage(results) {
    const text = new URLSearchParams(location.search).get("q")?.trim();
    const status = document.querySelector("#search-status");
    if (!text) return input.focus();
    input.value = text;
    status.textContent = "Searching…";
    try {
      const found = (await ygodoc.searcher()).find(text, ON_THE_PAGE);
      results.append(...found.map((entry) => element("li", {}, result(entry, text))));
      status.textContent = found.length ? `The best matches for “${text}”.` : nothingFor(text);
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
