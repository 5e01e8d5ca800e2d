// The colour scheme. Loaded before the page is drawn, so that a chosen one never flashes.
(() => {
  const root = document.documentElement;
  const KEY = "ygodoc-scheme";

  function applyScheme() {
    try {
      root.style.colorScheme = localStorage.getItem(KEY) ?? "";
    } catch {
      // Storage can be refused; the system's scheme then applies.
    }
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

  root.classList.add("js");
  applyScheme();
  // The choice may have changed in another tab, or while Back kept this page as it was.
  addEventListener("pageshow", applyScheme);
  addEventListener("storage", applyScheme);
  addEventListener("click", ({ target }) => target.closest?.(".scheme") && switchScheme());
})();
