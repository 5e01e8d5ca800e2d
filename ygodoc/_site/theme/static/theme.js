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

  document.addEventListener("DOMContentLoaded", () => {
    document.querySelector(".scheme").addEventListener("click", switchScheme);
    for (const box of document.querySelectorAll("pre, table.docutils")) {
      if (box.scrollWidth > box.clientWidth) box.tabIndex = 0;
    }
    // Sphinx's search fetches each page for its excerpt, which a browser refuses on file: pages.
    if (location.protocol === "file:") DOCUMENTATION_OPTIONS.SHOW_SEARCH_SUMMARY = false;
    const menu = document.querySelector(".sidebar details");
    if (!menu) return;
    const wide = matchMedia("(min-width: 60rem)");
    const fit = () => (menu.open = wide.matches);
    wide.addEventListener("change", fit);
    fit();
    const sidebar = menu.parentElement;
    const current = menu.querySelector("[aria-current]");
    if (current && current.offsetTop > sidebar.clientHeight / 2) {
      sidebar.scrollTop = current.offsetTop - sidebar.clientHeight / 3;
    }
  });
})();
