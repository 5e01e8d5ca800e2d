// Shows the signature and summary of an API name while the pointer or the focus is on it.
(() => {
  const { element } = ygodoc;
  const NAMES = "a.ygo-name, :is(.ygo-code, .ygo-type, .ygo-signature, .ygo-names:not(.ygo-cards) th) a, main a.reference[href*='api/']";
  // Long enough to cross a listing without flicker, and to move from a name onto its card.
  const PAUSE = 140;
  const tip = element("div", { className: "ygo-tip", id: "ygo-tip", role: "tooltip" });
  let pointed, timer;

  function hide() {
    document.querySelector(`[aria-describedby=${tip.id}]`)?.removeAttribute("aria-describedby");
    tip.remove();
  }

  async function show(link) {
    hide();
    const entries = link ? await ygodoc.entries().catch(() => []) : [];
    const entry = entries.find(({ url, signature }) => signature && url === link.href);
    if (!entry || pointed !== link) return;
    const [, name, rest] = entry.signature.match(/^([\w.]*)(.*)/s);
    tip.replaceChildren(element("code", {}, element("b", {}, name), rest), entry.summary);
    tip.style.left = tip.style.top = 0;
    document.body.append(tip);
    link.setAttribute("aria-describedby", tip.id);
    const box = link.getBoundingClientRect();
    const below = box.bottom + tip.offsetHeight + 12 < innerHeight;
    const left = Math.min(box.left, document.documentElement.clientWidth - tip.offsetWidth - 8);
    tip.style.left = `${scrollX + Math.max(8, left)}px`;
    tip.style.top = `${scrollY + (below ? box.bottom + 6 : box.top - tip.offsetHeight - 6)}px`;
  }

  function point({ target, pointerType }) {
    if (pointerType === "touch") return;
    const link = tip.contains(target) ? tip.link : target.closest?.(NAMES);
    if (link === pointed) return;
    pointed = link;
    clearTimeout(timer);
    if (!tip.contains(target)) timer = setTimeout(() => show((tip.link = link)), PAUSE);
  }

  addEventListener("pointerover", point);
  addEventListener("focusin", point);
  addEventListener("keydown", (event) => event.key === "Escape" && hide());
})();
