// Brings the reader back to the same paragraph after Back or a reload. A browser remembers only a number of pixels, and
// uses it before the scripts have given the duels and the tables their heights.
(() => {
  const BLOCKS = "main :is(h1, h2, h3, h4, p, li, dt, tr, pre, figure, summary):not(figure *)";
  const READING_LINE = 80;
  const all = (selector) => [...document.querySelectorAll(selector)];
  const topOf = (block) => block.getBoundingClientRect().top;
  // One address can be in the history twice, each time with its own place.
  const key = () => `ygodoc-place ${window.navigation?.currentEntry?.key ?? ""} ${location.href}`;

  function currentPlace() {
    const distances = all(BLOCKS).map((block) => (block.offsetHeight ? Math.abs(topOf(block) - READING_LINE) : Infinity));
    const block = distances.indexOf(Math.min(...distances));
    return { block, top: topOf(all(BLOCKS)[block]), unfolded: all("main details").map((details) => details.open) };
  }

  function savePlace() {
    try {
      if (scrollY) sessionStorage.setItem(key(), JSON.stringify(currentPlace()));
      else sessionStorage.removeItem(key());
    } catch {
      // Storage can be refused or full, and the browser's own guess then stands.
    }
  }

  function savedPlace() {
    try {
      return JSON.parse(sessionStorage.getItem(key()));
    } catch {
      return null;
    }
  }

  const isReturn = ["reload", "back_forward"].includes(performance.getEntriesByType("navigation")[0]?.type);
  const place = isReturn ? savedPlace() : null;
  let hasMoved = false;

  function goToPlace() {
    if (hasMoved) return;
    if (place) {
      all("main details").forEach((details, at) => (details.open = place.unfolded[at] ?? details.open));
      const block = all(BLOCKS)[place.block];
      if (block) scrollBy(0, topOf(block) - place.top);
    } else if (!isReturn) {
      document.querySelector("main :target")?.scrollIntoView();
    }
  }

  for (const type of ["wheel", "pointerdown", "keydown"]) addEventListener(type, () => (hasMoved = true), { passive: true });
  addEventListener("DOMContentLoaded", goToPlace);
  // Again, because the browser makes its own attempt when the page has loaded.
  addEventListener("load", () => place && requestAnimationFrame(goToPlace));
  addEventListener("pagehide", savePlace);
})();
