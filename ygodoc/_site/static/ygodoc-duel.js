// Steps through a duel. The page already holds every piece of every frame; `data-in` lists a piece's frames.
(() => {
  const calm = matchMedia("(prefers-reduced-motion: reduce)");

  function framesOf(piece) {
    return piece.dataset.in.split(" ").map((run) => run.split("-").map(Number));
  }

  function control(tag, properties, label) {
    const element = Object.assign(document.createElement(tag), properties);
    if (label) element.setAttribute("aria-label", label);
    return element;
  }

  function visibleCards(duel) {
    const cards = duel.querySelectorAll("[data-card]:not([hidden])");
    return new Map([...cards].map((card) => [card.dataset.card, [card, card.getBoundingClientRect()]]));
  }

  function slide(before, after) {
    for (const [id, [card, to]] of after) {
      const [old, from] = before.get(id) ?? [];
      if (old === card) continue;
      const start = from
        ? {
            transformOrigin: "0 0",
            transform: `translate(${from.x - to.x}px,${from.y - to.y}px) scale(${from.width / to.width},${from.height / to.height})`,
          }
        : { opacity: 0 };
      card.animate([start, { transformOrigin: "0 0", transform: "none", opacity: 1 }], {
        duration: 380,
        easing: "cubic-bezier(.3,.7,.3,1)",
      });
    }
  }

  function enliven(duel) {
    const pieces = [...duel.querySelectorAll("[data-in]")].map((piece) => [piece, framesOf(piece)]);
    const notes = [...duel.querySelectorAll(".ygo-notes > div")];
    const steps = [...duel.querySelectorAll(".ygo-step")];
    const last = notes.length - 1;
    let frame = notes.findIndex((note) => !note.hidden);
    const board = duel.querySelector(".ygo-board");
    const [opening, openingLabel] = [frame, board.getAttribute("aria-label")];

    const back = control("button", { type: "button", textContent: "‹ Back" }, "Back one step");
    const next = control("button", { type: "button" });
    const slider = control("input", { type: "range", min: 0, max: last }, "Step of the duel");
    const count = control("span", {});
    const controls = control("div", { className: "ygo-controls" });
    controls.append(back, slider, count, next);
    duel.querySelector(".ygo-stage > div").prepend(controls);
    duel.classList.add("ygo-live");

    function show(wanted) {
      const before = visibleCards(duel);
      frame = Math.max(0, Math.min(last, wanted));
      for (const [piece, runs] of pieces) {
        piece.toggleAttribute("hidden", !runs.some(([from, to = from]) => from <= frame && frame <= to));
      }
      notes.forEach((note, index) => (note.hidden = index !== frame));
      steps.forEach((step) => step.classList.toggle("now", step.dataset.step === notes[frame].dataset.step));
      if (!calm.matches) slide(before, visibleCards(duel));
      label();
    }

    function label() {
      slider.value = frame;
      slider.style.setProperty("--done", frame / last);
      slider.style.setProperty("--steps", last);
      count.textContent = `${frame + 1} / ${last + 1}`;
      slider.setAttribute("aria-valuetext", `Step ${frame + 1} of ${last + 1}`);
      board.setAttribute("aria-label", frame === opening ? openingLabel : `The board at step ${frame + 1}. ${notes[frame].textContent}`);
      back.setAttribute("aria-disabled", frame === 0);
      next.textContent = frame === last ? "Replay" : "Next ›";
    }

    back.addEventListener("click", () => show(frame - 1));
    next.addEventListener("click", () => show(frame === last ? 0 : frame + 1));
    slider.addEventListener("input", () => show(Number(slider.value)));
    for (const step of steps) {
      step.addEventListener("click", (event) => {
        if (event.target.closest("a") || !getSelection().isCollapsed) return;
        show(Math.max(0, notes.findLastIndex((note) => note.dataset.step === step.dataset.step)));
      });
    }
    duel.tabIndex = -1;
    duel.addEventListener("keydown", (event) => {
      const wanted = { ArrowLeft: frame - 1, ArrowRight: frame + 1, Home: 0, End: last }[event.key];
      if (wanted === undefined || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      show(wanted);
    });
    duel.querySelector(".ygo-notes").setAttribute("aria-live", "polite");
    label();
  }

  // The page shows the duel as it was written, so the file is read back from there.
  function fileText(duel) {
    const [setup, statements] = [".ygo-step.setup", ".ygo-step:not(.setup)"].map((selector) =>
      [...duel.querySelectorAll(selector)].map((step) => step.textContent).join(""),
    );
    return [(duel.dataset.head ?? "") + setup, statements].filter(Boolean).join("\n");
  }

  function fileName(duel) {
    const title = duel.querySelector("figcaption > span")?.textContent ?? "";
    const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
    // The prefix keeps clear of the names that Windows forbids, such as "aux".
    return `${["test", ...words.slice(0, 8)].join("-").slice(0, 80)}.duel`;
  }

  function addTools(duel) {
    const copy = control("button", { type: "button", textContent: "Copy", title: "Copy this duel as a .duel file" });
    const save = control("button", { type: "button", textContent: "Download", title: "Save this duel as a .duel file" });
    copy.addEventListener("click", () => navigator.clipboard.writeText(fileText(duel)));
    save.addEventListener("click", () => {
      const href = `data:application/octet-stream,${encodeURIComponent(fileText(duel))}`;
      control("a", { href, download: fileName(duel) }).click();
    });
    duel.querySelector(".ygo-tools").prepend(copy, save);
  }

  const enhanced = new WeakSet();

  function enhance(duel) {
    if (enhanced.has(duel)) return;
    enhanced.add(duel);
    addTools(duel);
    if (duel.querySelector(".ygo-notes > div + div")) enliven(duel);
  }

  window.ygodocDuel = { enhance, fileText };
  ygodoc.forEach(".ygo-duel", enhance);
})();
