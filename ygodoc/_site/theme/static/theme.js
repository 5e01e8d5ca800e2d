// Loaded before the page is drawn, so that a chosen colour scheme never flashes.
(() => {
  const root = document.documentElement;
  const KEY = "ygodoc-scheme";
  root.classList.add("js");
  try {
    root.style.colorScheme = localStorage.getItem(KEY) ?? "";
  } catch {
    // Storage can be refused; the system's scheme then applies.
  }

  function switchScheme() {
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    root.style.colorScheme = (root.style.colorScheme || system) === "dark" ? "light" : "dark";
    try {
      localStorage.setItem(KEY, root.style.colorScheme);
    } catch {
      // The choice then lasts for this page only.
    }
  }

  // A table of prose that is too wide for a phone becomes a list. What still overflows can be scrolled by keyboard.
  function fitWideBoxes() {
    const tables = [...document.querySelectorAll("table.docutils:has(thead)")];
    const overflows = (box) => box.scrollWidth > box.clientWidth;
    for (const table of tables) table.classList.remove("stacked");
    for (const table of innerWidth < 640 ? tables.filter(overflows) : []) {
      const labels = table.tHead.rows[0].cells;
      for (const cell of table.querySelectorAll("td")) cell.dataset.label = labels[cell.cellIndex]?.textContent ?? "";
      table.classList.add("stacked");
    }
    for (const box of [...document.querySelectorAll("[class^=highlight-] pre, table.docutils")].filter(overflows)) box.tabIndex = 0;
  }

  function fitMenu(menu) {
    const wide = matchMedia("(min-width: 60rem)");
    const fit = () => (menu.open = wide.matches);
    wide.addEventListener("change", fit);
    fit();
    const sidebar = menu.parentElement;
    const current = menu.querySelector("[aria-current]");
    if (current && current.offsetTop > sidebar.clientHeight / 2) {
      sidebar.scrollTop = current.offsetTop - sidebar.clientHeight / 3;
    }
  }

  function followReading(menu) {
    const isPassed = (link) => document.getElementById(decodeURIComponent(link.hash.slice(1)))?.getBoundingClientRect().top < 140;
    addEventListener("scroll", () => {
      const links = [...menu.querySelectorAll(".contents a")].filter((link) => link.hash && link.offsetParent);
      const here = links.findLast(isPassed);
      for (const link of links) link.classList.toggle("here", link === here);
    });
  }

  document.addEventListener("DOMContentLoaded", () => {
    document.querySelector(".scheme").addEventListener("click", switchScheme);
    for (const menu of document.querySelectorAll(".sidebar details")) {
      fitMenu(menu);
      followReading(menu);
    }
    fitWideBoxes();
    addEventListener("ygodoc:added", fitWideBoxes);
    matchMedia("(orientation: portrait)").addEventListener("change", fitWideBoxes);
  });
})();
