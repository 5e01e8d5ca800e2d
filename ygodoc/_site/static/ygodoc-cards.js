// Filters a list of cards. The choices are kept in the address, so that Back and a shared link find them again.
ygodoc.forEach(".ygo-filter", (form) => {
  const { q: words, kind } = form.elements;
  const plain = (text) => text.normalize("NFKC").toLowerCase().replace(/[“”「」]/g, '"').replace(/[‘’]/g, "'");
  const cards = [...document.querySelectorAll(".ygo-cards tr, .ygo-gallery li")].map((row) => {
    const link = row.querySelector("a");
    const passcode = link.getAttribute("href").match(/\d+/)[0];
    const text = plain(`${link.textContent} ${row.lastElementChild.textContent} ${row.dataset.text ?? ""} ${passcode}`);
    return { row, passcode, kinds: link.classList, text };
  });
  // A card of two archetypes is listed twice.
  const count = (some) => new Set(some.map(({ passcode }) => passcode)).size;

  function filter() {
    const wanted = plain(words.value).split(/\s+/);
    for (const { row, kinds, text } of cards) {
      row.hidden = !wanted.every((word) => text.includes(word)) || (kind.value !== "" && !kinds.contains(kind.value));
    }
    for (const group of document.querySelectorAll(".ygo-card-group")) group.hidden = !group.querySelector(":is(tr, li):not([hidden])");
    const shown = count(cards.filter(({ row }) => !row.hidden));
    document.querySelector(".ygo-topics").hidden = shown < count(cards);
    form.querySelector("output").value = shown
      ? ygodoc.gettext("{shown} of {all} cards", { shown, all: count(cards) })
      : ygodoc.gettext("No card matches. Try fewer words, or any kind.");
  }

  function remember() {
    const address = new URL(location.href);
    address.search = new URLSearchParams([...new FormData(form)].filter(([, value]) => value));
    address.hash = "";
    history.replaceState(history.state, "", address);
  }

  const asked = new URLSearchParams(location.search);
  words.value = asked.get("q") ?? "";
  kind.value = asked.get("kind") ?? "";
  form.hidden = false;
  filter();
  form.addEventListener("input", () => {
    filter();
    remember();
  });
  form.addEventListener("submit", (event) => event.preventDefault());
  // The page's contents may lead to a group that the filter has hidden.
  addEventListener("hashchange", () => {
    const heading = document.querySelector(".ygo-card-group[hidden] :target");
    if (!heading) return;
    words.value = kind.value = "";
    filter();
    history.replaceState(history.state, "", location.pathname + location.hash);
    heading.scrollIntoView();
  });
});
