// Makes a link to this page in another language lead to the same place: its anchor, and any query.
(() => {
  // As late as can be, because scripts change the address without any event.
  function keepPlace({ target }) {
    const link = target.closest?.("a.ygo-twin");
    if (link) Object.assign(link, { search: location.search, hash: location.hash });
  }

  for (const type of ["pointerover", "pointerdown", "focusin", "click"]) addEventListener(type, keepPlace, true);
})();
