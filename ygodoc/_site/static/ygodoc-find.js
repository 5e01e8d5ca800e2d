// Search as you type, and the summary shown over an API name. Both read one index, fetched on first use.
(() => {
  const root = new URL("..", document.currentScript.src);
  const SHOWN = 9;
  const FILLER = new Set("a an the to from of your in on my how do i".split(" "));

  const squash = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "");
  const wordsOf = (text) =>
    text.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

  // A script tag rather than fetch, which browsers refuse on file: pages.
  let loading;
  function index() {
    loading ??= new Promise((resolve) => {
      const script = Object.assign(document.createElement("script"), {
        src: new URL("_static/ygodoc-index.js", root),
        onload: () => resolve(window.ygodocIndex.map(entryOf)),
        onerror: () => resolve([]),
      });
      document.head.append(script);
    });
    return loading;
  }

  function entryOf([title, address, summary, signature, popularity]) {
    const member = signature ? title.split(".").pop() : title;
    return {
      title, summary, signature, popularity,
      url: new URL(address, root).href,
      keys: [squash(title), squash(member)],
      words: wordsOf(title),
      prose: wordsOf(summary),
    };
  }

  function withinOneEdit(a, b) {
    if (Math.abs(a.length - b.length) > 1) return false;
    let at = 0;
    while (at < a.length && a[at] === b[at]) at++;
    const same = (skipA, skipB) => a.slice(at + skipA) === b.slice(at + skipB);
    return same(1, 1) || same(1, 0) || same(0, 1) || (a[at] === b[at + 1] && a[at + 1] === b[at] && same(2, 2));
  }

  function parse(text) {
    const name = text.trim()
      .replace(/^.*\.lua"?\]?:\d+:\s*/, "")
      .replace(/^auxiliary\./i, "aux.")
      .replace(/^[\w.:()]*:(?=\w)/, "")
      .replace(/^([\w.]+)\(.*/, "$1");
    return { key: squash(name), words: wordsOf(name).filter((word) => !FILLER.has(word)) };
  }

  // Lower is better; undefined is no match.
  function rank(entry, { key, words }) {
    const allIn = (pool) => words.length && words.every((word) => pool.some((own) => own.startsWith(word)));
    if (entry.keys.includes(key)) return 0;
    if (entry.keys.some((own) => own.startsWith(key))) return 1;
    if (key.length > 4 && entry.keys.some((own) => withinOneEdit(own, key))) return 2;
    if (entry.keys[0].includes(key)) return 3;
    if (allIn(entry.words)) return 4;
    if (allIn([...entry.words, ...entry.prose])) return 5;
    // A pasted error message is a page's heading with numbers and names added.
    const heading = entry.keys[0].replace(/\d/g, "");
    if (!entry.signature && heading.length > 10 && key.replace(/\d/g, "").includes(heading)) return 6;
  }

  function find(entries, text) {
    const query = parse(text);
    if (!query.key) return [];
    return entries
      .map((entry) => [rank(entry, query), entry])
      .filter(([score]) => score !== undefined)
      .sort(([a, first], [b, second]) => a - b || second.popularity - first.popularity || first.title.length - second.title.length)
      .slice(0, SHOWN)
      .map(([, entry]) => entry);
  }

  function element(tag, properties, ...children) {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  }

  function enlivenSearch(form) {
    const input = form.querySelector("input");
    const list = element("div", { id: "found", role: "listbox", ariaLabel: "Results", hidden: true });
    let chosen = 0;
    form.append(list);
    Object.assign(input, { role: "combobox", ariaExpanded: "false", ariaAutoComplete: "list" });
    input.setAttribute("aria-controls", list.id);

    function open(shown) {
      list.hidden = !shown;
      input.ariaExpanded = String(shown);
      if (!shown) input.removeAttribute("aria-activedescendant");
    }

    function choose(position) {
      const options = [...list.children];
      chosen = (position + options.length) % options.length;
      options.forEach((option, at) => (option.ariaSelected = String(at === chosen)));
      input.setAttribute("aria-activedescendant", options[chosen].id);
      options[chosen].scrollIntoView({ block: "nearest" });
    }

    async function update() {
      const entries = await index();
      const text = input.value.trim();
      if (!text) return open(false);
      const everywhere = {
        title: `Search the guides for “${text}”`,
        summary: "",
        url: `${form.action}?q=${encodeURIComponent(text)}`,
      };
      const options = [...find(entries, text), everywhere].map(({ title, summary, url }, at) =>
        element("a", { href: url, id: `found-${at}`, role: "option", tabIndex: -1 }, title, element("small", {}, summary)),
      );
      list.replaceChildren(...options);
      open(true);
      choose(0);
    }

    input.addEventListener("input", update);
    input.addEventListener("focus", update);
    input.addEventListener("blur", () => open(false));
    list.addEventListener("mousedown", (event) => event.preventDefault());
    list.addEventListener("click", () => input.blur());
    input.addEventListener("keydown", (event) => {
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (event.key === "Escape") input.blur();
      if (!step || list.hidden) return;
      event.preventDefault();
      choose(chosen + step);
    });
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      if (list.hidden) await update();
      if (!list.hidden) list.children[chosen].click();
    });
    addEventListener("keydown", (event) => {
      const slash = event.key === "/" && !event.target.matches("input:not([type=range]), textarea");
      if (!slash && !(event.key === "k" && (event.ctrlKey || event.metaKey))) return;
      event.preventDefault();
      input.focus();
      input.select();
    });
  }

  const tip = element("div", { className: "ygo-tip", id: "ygo-tip", role: "tooltip" });
  let pointed;
  async function describe({ target }) {
    if (tip.contains(target)) return;
    const link = target.closest?.("a.ygo-name, .ygo-code a, .ygo-type a");
    if (link === pointed) return;
    pointed?.removeAttribute("aria-describedby");
    pointed = link;
    tip.remove();
    if (!link) return;
    const entry = (await index()).find(({ url, signature }) => signature && url === link.href);
    if (!entry || pointed !== link) return;
    tip.replaceChildren(element("b", {}, entry.signature), entry.summary);
    document.body.append(tip);
    link.setAttribute("aria-describedby", tip.id);
    const box = link.getBoundingClientRect();
    const below = box.bottom + tip.offsetHeight + 12 < innerHeight;
    const left = Math.min(box.left, document.documentElement.clientWidth - tip.offsetWidth - 8);
    tip.style.left = `${scrollX + Math.max(8, left)}px`;
    tip.style.top = `${scrollY + (below ? box.bottom + 6 : box.top - tip.offsetHeight - 6)}px`;
  }

  addEventListener("mouseover", describe);
  addEventListener("focusin", describe);
  addEventListener("keydown", (event) => event.key === "Escape" && tip.remove());
  document.querySelectorAll("form.finder").forEach(enlivenSearch);
})();
