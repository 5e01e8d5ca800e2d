// Shows the signature and summary of an API name while the pointer or the focus is on it.
// The card lets the pointer through, so it never takes a click that was meant for a link below it.
/* global ygodoc */
(() => {
  const { element } = ygodoc;
  const NAMES = "a.ygo-name, :is(.ygo-code, .ygo-type, .ygo-signature, .ygo-names:not(.ygo-cards) th) a, main a.reference[href*='api/']";
  const CONTROLS = "a, button, input, label, summary";
  // Long enough to cross a listing without flicker.
  const PAUSE = 140;
  const GAP = 6, MARGIN = 8;
  const tip = element("div", { className: "ygo-tip", id: "ygo-tip", role: "tooltip" });
  let pointed, timer;

  function hide() {
    document.querySelector(`[aria-describedby=${tip.id}]`)?.removeAttribute("aria-describedby");
    tip.remove();
  }

  // Each parameter stays on one line with its type, and the name may break at its dots, underscores and capitals.
  function signatureOf(text) {
    const [, name, rest] = text.match(/^([\w.]*)(.*)/s);
    const words = name.split(/(?<=[._])|(?<=[a-z])(?=[A-Z])/).flatMap((word) => [word, element("wbr", {})]);
    const parts = rest.split(/(?<=^\(|,)( ?)|( )(?=→)/).filter(Boolean).map((part) => {
      if (part === " " || part === "(") return part;
      return element("span", {}, ...part.split(/(?<=: |→ )([\w |]*\w)/).map((piece, at) => (at % 2 ? element("i", {}, piece) : piece)));
    });
    return element("code", {}, element("b", {}, ...words), ...parts);
  }

  // Beside a name in a list, where it covers no other name. Otherwise below it, or above it at the foot of the screen.
  function place(link) {
    const box = link.getBoundingClientRect();
    const [width, height] = [tip.offsetWidth, tip.offsetHeight];
    const lastLeft = document.documentElement.clientWidth - width - MARGIN;
    const beside = link.closest("th")?.getBoundingClientRect().right;
    if (beside <= lastLeft) return [beside, Math.min(box.top - GAP, innerHeight - height - MARGIN)];
    const fitsBelow = box.bottom + height + 2 * GAP < innerHeight;
    return [Math.max(MARGIN, Math.min(box.left, lastLeft)), fitsBelow ? box.bottom + GAP : box.top - height - GAP];
  }

  async function show(link) {
    hide();
    const entries = link ? await ygodoc.entries().catch(() => []) : [];
    const entry = entries.find(({ url, signature }) => signature && url === link.href);
    if (!entry || pointed !== link) return;
    tip.replaceChildren(signatureOf(entry.signature), entry.summary);
    tip.style.left = tip.style.top = 0;
    document.body.append(tip);
    link.setAttribute("aria-describedby", tip.id);
    const [left, top] = place(link);
    tip.style.left = `${scrollX + left}px`;
    tip.style.top = `${scrollY + top}px`;
  }

  function isOnCard({ clientX: x, clientY: y }) {
    const { left, right, top, bottom } = tip.getBoundingClientRect();
    return tip.isConnected && left <= x && x <= right && top - GAP <= y && y <= bottom + GAP;
  }

  function point(event) {
    if (event.pointerType === "touch") return;
    const isOnControl = event.target.closest?.(CONTROLS);
    // The card stays while the pointer rests on it, unless it hides what a click there would press.
    const link = !isOnControl && isOnCard(event) ? tip.link : event.target.closest?.(NAMES);
    if (isOnControl && link !== tip.link) hide();
    if (link === pointed) return;
    pointed = link;
    clearTimeout(timer);
    if (link !== tip.link || !tip.isConnected) timer = setTimeout(() => show((tip.link = link)), PAUSE);
  }

  addEventListener("pointermove", point);
  addEventListener("focusin", (event) => event.target.matches?.(":focus-visible") && point(event));
  addEventListener("pointerdown", hide);
  addEventListener("keydown", (event) => event.key === "Escape" && hide());
})();
