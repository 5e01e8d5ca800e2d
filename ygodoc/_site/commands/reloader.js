// `ygodoc serve` puts this at the end of each page. It follows the page's file, and shows why a build failed.
// Only the parts that changed are replaced: loading a long guide again is slow, and resets its duels.
(() => {
  const POLL_MS = 100;
  // Their scripts have rearranged them, so they are replaced whole.
  const WIDGETS = ".ygo-duel, .ygo-calculator";
  // Any other script may have work to do on new content, which only a real load gives it.
  const KNOWN_SCRIPTS = /\/(ygodoc-[a-z]+|theme|search|documentation_options|doctools|sphinx_highlight|clipboard\.min|copybutton)\.js\b/;

  const tag = document.currentScript;
  const { state: stateUrl, reloads } = tag.dataset;
  let { checksum } = tag.dataset;
  tag.remove();

  // The page as it was written, taken before the other scripts change it, and the live node for each of its nodes.
  const written = document.implementation.createHTMLDocument().importNode(document.documentElement, true);
  const liveNodes = new WeakMap();
  pair(written, document.documentElement);

  function pair(node, live) {
    liveNodes.set(node, live);
    for (let a = node.firstChild, b = live.firstChild; a; a = a.nextSibling, b = b.nextSibling) pair(a, b);
  }

  const haveSameTag = (a, b) => a.cloneNode().isEqualNode(b.cloneNode());

  // Makes the children of `old`, and those of its live node, like the children of `fresh`. Gives the new live nodes.
  function patch(old, fresh) {
    const [gone, come] = [[...old.childNodes], [...fresh.childNodes]];
    let next = null;
    while (gone.length && come.length && gone.at(-1).isEqualNode(come.at(-1))) [next] = [gone.pop(), come.pop()];
    while (gone.length && come.length && gone[0].isEqualNode(come[0])) gone.shift(), come.shift();
    if (gone.length !== come.length) return replace(old, gone, come, next);
    return gone.flatMap((node, at) => {
      if (node.isEqualNode(come[at])) return [];
      // A section's id follows its heading.
      if (node.localName === "section" && come[at].localName === "section") node.id = liveNodes.get(node).id = come[at].id;
      const isContainer = haveSameTag(node, come[at]) && !node.matches(WIDGETS);
      return isContainer ? patch(node, come[at]) : replace(old, [node], [come[at]], node.nextSibling);
    });
  }

  function replace(parent, gone, come, next) {
    for (const node of gone) node.remove(), liveNodes.get(node).remove();
    return come.map((node) => {
      const live = document.importNode(node, true);
      pair(node, live);
      parent.insertBefore(node, next);
      return liveNodes.get(parent).insertBefore(live, next && liveNodes.get(next));
    });
  }

  function canPatch(fresh) {
    const [head, body] = written.children;
    const headParts = (element) => [...element.children].filter((child) => !child.matches("title, meta[name=description]"));
    const [before, after] = [headParts(head), headParts(fresh.head)];
    return (
      before.length === after.length &&
      before.every((node, at) => node.isEqualNode(after[at])) &&
      haveSameTag(body, fresh.body) &&
      [...fresh.scripts].every((script) => KNOWN_SCRIPTS.test(`/${script.getAttribute("src")}`))
    );
  }

  // sphinx-copybutton can only do a whole page.
  function renewCopyButtons() {
    if (typeof addCopyButtonToCodeCells !== "function") return;
    for (const button of document.querySelectorAll(".copybtn")) button.remove();
    addCopyButtonToCodeCells();
  }

  async function update() {
    const html = await (await fetch(location.pathname)).text();
    if (!html.includes("</" + "html>")) return; // It is still being written.
    const fresh = new DOMParser().parseFromString(html, "text/html");
    const freshTag = fresh.getElementById(tag.id);
    freshTag.remove();
    if (!canPatch(fresh)) throw new Error("This change needs a real load.");
    document.title = fresh.title;
    const added = patch(written.lastElementChild, fresh.body).filter((node) => node instanceof Element);
    if (added.some((element) => element.matches("pre") || element.querySelector("pre"))) renewCopyButtons();
    dispatchEvent(new CustomEvent("ygodoc:added", { detail: added }));
    ({ checksum } = freshTag.dataset);
  }

  const banner = Object.assign(document.createElement("pre"), { id: "ygodoc-failure", role: "alert" });
  banner.style =
    "position:fixed;inset:auto 0 0;z-index:99;max-height:60vh;overflow:auto;margin:0;padding:1rem;" +
    "background:#3d0d18;color:#ffe3e8;font-size:.8rem;white-space:pre-wrap";

  // Left alone while it stays the same, so that it can be scrolled and copied.
  function showFailure(failure) {
    if (failure === banner.textContent) return;
    banner.textContent = failure;
    if (failure) document.body.append(banner);
    else banner.remove();
  }

  async function watch() {
    const state = await fetch(stateUrl + location.pathname).then((reply) => reply.json()).catch(() => null);
    if (state && state.reloads !== reloads) return location.reload();
    try {
      if (state && state.checksum !== checksum) await update();
    } catch {
      return location.reload();
    }
    showFailure(state?.failure ?? "");
    setTimeout(watch, POLL_MS);
  }

  document.addEventListener("DOMContentLoaded", watch);
})();
