// Takes a reader from the old address of a section to its new one.
(() => {
  function follow() {
    const signposts = [...document.querySelectorAll(".ygo-moved")];
    const signpost = signposts.find(({ id }) => location.hash === `#${encodeURI(id)}`);
    // The old address must leave the history, or Back would come straight here again.
    if (signpost) location.replace(signpost.querySelector("a").href);
  }

  addEventListener("hashchange", follow);
  follow();
})();
