// The section's menu and the page's contents: they show where the reader is, and on a phone they close after a tap.
(() => {
  const sidebar = document.querySelector(".sidebar");
  if (!sidebar) return;
  // A heading counts as reached once it is this near the top of the screen.
  const READING_LINE = 140;

  function reveal(menu) {
    const current = menu.querySelector("[aria-current=page], .here");
    if (current && current.offsetTop > menu.clientHeight / 2) menu.scrollTop = current.offsetTop - menu.clientHeight / 3;
  }

  function isReached(link) {
    const heading = document.getElementById(decodeURIComponent(link.hash.slice(1)));
    return heading?.offsetParent && heading.getBoundingClientRect().top < READING_LINE;
  }

  function followReading() {
    const links = [...document.querySelectorAll(".contents li a")];
    const here = links.findLast(isReached);
    for (const link of links) link.classList.toggle("here", link.hash === here?.hash);
    const label = document.querySelector(".bar small");
    if (label) label.textContent = here?.textContent ?? "";
  }

  for (const sheet of document.querySelectorAll(".sheet")) {
    const close = () => sheet.togglePopover(false);
    sheet.addEventListener("click", ({ target }) => target.closest("a") && close());
    sheet.addEventListener("toggle", () => reveal(sheet));
    // It would hide whatever the Tab key goes on to.
    addEventListener("focusin", ({ target }) => target.closest?.(".column, .top") && close());
    matchMedia("(min-width: 60rem)").addEventListener("change", close);
  }
  document.querySelector(".bar .find").addEventListener("click", () => {
    document.querySelector(".finder input").focus({ preventScroll: true });
  });
  addEventListener("scroll", followReading, { passive: true });
  reveal(sidebar);
})();
