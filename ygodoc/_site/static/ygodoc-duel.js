// Steps through a duel, and gives it back as a file. The page already holds every piece of every frame; `data-in` lists a piece's frames.
(() => {
  const { gettext, pgettext } = ygodoc;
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
    const board = duel.querySelector(".ygo-board");
    // The page as written shows the most telling step, for readers without JavaScript and for print.
    const [still, stillLabel] = [notes.findIndex((note) => !note.hidden), board.getAttribute("aria-label")];
    const opens = Number(notes[0].parentElement.dataset.opens);
    let frame;

    // Next is the one Tab stop. The arrow keys, Home and End do what the others do.
    const [restartLabel, backLabel] = [pgettext("duel", "Restart"), gettext("Back one step")];
    const restart = control("button", { type: "button", textContent: "↺", title: gettext("Restart (Home)"), tabIndex: -1 }, restartLabel);
    const back = control("button", { type: "button", textContent: gettext("‹ Back"), title: gettext("Back (←)"), tabIndex: -1 }, backLabel);
    const next = control("button", { type: "button", title: gettext("The arrow keys step too") });
    const slider = control("input", { type: "range", min: 0, max: last, tabIndex: -1 }, gettext("Step of the duel"));
    const count = control("span", {});
    next.setAttribute("aria-keyshortcuts", "ArrowRight ArrowLeft Home End");
    duel.querySelector(".ygo-controls").append(restart, back, slider, count, next);
    duel.classList.add("ygo-live");
    // Translators: It follows another sentence. "Next" is the button "Next ›".
    notes[0].firstElementChild.dataset.hint = gettext(" Next plays the duel, one step at a time.");

    function draw(wanted) {
      frame = Math.max(0, Math.min(last, wanted));
      for (const [piece, runs] of pieces) {
        piece.toggleAttribute("hidden", !runs.some(([from, to = from]) => from <= frame && frame <= to));
      }
      notes.forEach((note, index) => (note.hidden = index !== frame));
      steps.forEach((step) => step.classList.toggle("now", step.dataset.step === notes[frame].dataset.step));
      label();
    }

    function show(wanted) {
      const before = visibleCards(duel);
      draw(wanted);
      if (!calm.matches) slide(before, visibleCards(duel));
    }

    function label() {
      slider.value = frame;
      slider.style.setProperty("--done", frame / last);
      slider.style.setProperty("--steps", last);
      count.textContent = `${frame + 1}/${last + 1}`;
      count.style.minWidth = `${2 * String(last + 1).length + 0.6}ch`;
      slider.setAttribute("aria-valuetext", gettext("Step {step} of {steps}", { step: frame + 1, steps: last + 1 }));
      const words = frame === 0 ? duel.querySelector(".ygo-words p") : notes[frame];
      const atStep = gettext("The board at step {step}. {sentences}", { step: frame + 1, sentences: words.textContent });
      board.setAttribute("aria-label", frame === still ? stillLabel : atStep);
      for (const button of [restart, back]) button.setAttribute("aria-disabled", frame === 0);
      next.textContent = frame === last ? pgettext("duel", "Replay") : gettext("Next ›");
    }

    restart.addEventListener("click", () => show(0));
    back.addEventListener("click", () => show(frame - 1));
    next.addEventListener("click", () => show(frame === last ? 0 : frame + 1));
    slider.addEventListener("input", () => show(Number(slider.value)));
    for (const step of steps) {
      step.addEventListener("click", (event) => {
        if (event.target.closest("a") || !getSelection().isCollapsed || !board.offsetWidth) return;
        show(Math.max(0, notes.findLastIndex((note) => note.dataset.step === step.dataset.step)));
        // On a phone the board is below the text. Beside the text, the stage has no box and nothing scrolls.
        const stage = duel.querySelector(".ygo-stage");
        if (stage.offsetHeight) stage.scrollIntoView({ block: "nearest", behavior: calm.matches ? "auto" : "smooth" });
      });
    }
    duel.tabIndex = -1;
    duel.addEventListener("keydown", (event) => {
      const wanted = { ArrowLeft: frame - 1, ArrowRight: frame + 1, Home: 0, End: last }[event.key];
      const isTyping = event.target !== slider && event.target.matches(":read-write, select");
      if (wanted === undefined || !isPlain(event) || isTyping || !board.offsetWidth) return;
      event.preventDefault();
      show(wanted);
    });
    let beforePrint;
    addEventListener("beforeprint", () => (beforePrint = frame) === opens && draw(still));
    addEventListener("afterprint", () => draw(beforePrint ?? frame));
    draw(opens);
    duel.querySelector(".ygo-notes").setAttribute("aria-live", "polite");
  }

  function isPlain(event) {
    return !(event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey);
  }

  // Makes the items of a group one Tab stop, within which two keys move. Gives what to call when the items change.
  function shareTabStop(group, selector, [previous, following]) {
    const items = () => [...group.querySelectorAll(selector)];
    const choose = (chosen) => items().forEach((item) => (item.tabIndex = item === chosen ? 0 : -1));
    group.addEventListener("keydown", (event) => {
      const shown = items().filter((item) => item.offsetWidth && getComputedStyle(item).visibility === "visible");
      const move = { [previous]: -1, [following]: 1 }[event.key];
      if (!move || !isPlain(event) || !shown.includes(event.target)) return;
      event.preventDefault();
      const wanted = shown.at((shown.indexOf(event.target) + move) % shown.length);
      choose(wanted);
      wanted.focus();
    });
    const reset = () => choose(items().find((item) => !item.closest(".same")) ?? items()[0]);
    reset();
    return reset;
  }

  // The page holds the duel as it was written, so the file is read back from there.
  function fileText(duel) {
    const [setup, statements] = [".ygo-step.setup > *", ".ygo-step:not(.setup) > *"].map((selector) =>
      [...duel.querySelectorAll(selector)].map((line) => line.dataset.written ?? line.textContent).join(""),
    );
    return [(duel.querySelector("pre").dataset.head ?? "") + setup, statements].filter(Boolean).join("\n");
  }

  function fileName(duel) {
    const title = duel.querySelector("figcaption > span")?.textContent ?? "";
    const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
    // The prefix keeps clear of the names that Windows forbids, such as "aux".
    return `${["test", ...words.slice(0, 8)].join("-").slice(0, 80)}.duel`;
  }

  function addTools(duel) {
    const [copyLabel, saveLabel] = [pgettext("duel", "Copy"), pgettext("duel", "Download")];
    const copy = control("button", { type: "button", textContent: copyLabel, title: gettext("Copy this duel as a .duel file") });
    const save = control("button", { type: "button", textContent: saveLabel, title: gettext("Save this duel as a .duel file") });
    copy.setAttribute("aria-live", "polite");
    copy.addEventListener("click", async () => {
      try {
        await navigator.clipboard.writeText(fileText(duel));
        copy.textContent = pgettext("duel", "Copied");
      } catch {
        // A browser keeps the clipboard from a page that came over plain HTTP.
        copy.textContent = gettext("Not copied: use Download");
      }
      setTimeout(() => (copy.textContent = copyLabel), 2500);
    });
    save.addEventListener("click", () => {
      const href = `data:application/octet-stream,${encodeURIComponent(fileText(duel))}`;
      control("a", { href, download: fileName(duel) }).click();
    });
    const tools = duel.querySelector(".ygo-tools");
    tools.prepend(copy, save);
    tools.setAttribute("role", "toolbar");
    tools.setAttribute("aria-label", gettext("This duel"));
    const reset = shareTabStop(tools, "button, a", ["ArrowLeft", "ArrowRight"]);
    new MutationObserver(reset).observe(tools, { childList: true });
  }

  const enhanced = new WeakSet();

  function enhance(duel) {
    if (enhanced.has(duel)) return;
    enhanced.add(duel);
    addTools(duel);
    shareTabStop(duel.querySelector(".ygo-code"), "a", ["ArrowUp", "ArrowDown"]);
    if (duel.querySelector(".ygo-notes > div + div")) enliven(duel);
  }

  window.ygodocDuel = { enhance, fileText };
  ygodoc.forEach(".ygo-duel", enhance);
  ygodoc.forEach(".ygo-lines", (script) => shareTabStop(script, "a", ["ArrowUp", "ArrowDown"]));
})();
