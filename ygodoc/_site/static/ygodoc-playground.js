// Gives each duel its "Edit and run" button, and starts the playground's page. Nothing else loads until then.
(() => {
  const { element, forEach, gettext } = window.ygodoc;
  const { src, dataset } = document.currentScript;
  // A translation has its own cards and words, and shares the original's runtime.
  const folder = new URL(`../${dataset.original ?? ""}_playground/`, src);
  const FROM_A_FILE = gettext("A browser does not run the engine on a page that was opened as a file. Run “ygodoc serve --playground”, and open the address that it shows.");
  const NOT_LOADED = gettext("The editor could not be loaded. Check your connection, and load the page again.");
  window.ygodoc.playgroundPage = dataset.page;
  window.ygodoc.playgroundFiles = new URL("../_playground/", src).href;

  // Gives the module, or else tells the reader why not.
  async function load(name, status) {
    if (location.protocol === "file:") status.textContent = FROM_A_FILE;
    else {
      status.textContent = gettext("Loading the editor…");
      // The engine is much the larger, so it starts first.
      import(new URL("runtime.js", folder)).then((runtime) => runtime.start(), () => {});
      const module = await import(new URL(name, folder)).catch(() => null);
      status.textContent = module ? "" : NOT_LOADED;
      return module;
    }
  }

  function editButton(figure, label, duel) {
    const status = element("p", { className: "ygo-edit-status", role: "status" });
    const onclick = async () => {
      figure.append(status);
      const title = figure.querySelector("figcaption > :first-child")?.textContent || gettext("A duel");
      (await load("dialog.js", status))?.open(duel(), title, figure.dataset.script);
    };
    return element("button", { type: "button", className: "ygo-edit", onclick }, label);
  }

  forEach("figure.ygo-duel", (figure) => {
    figure.querySelector(".ygo-tools")?.append(editButton(figure, gettext("Edit and run"), () => window.ygodocDuel.fileText(figure)));
  });
  forEach("figure.ygo-task", (figure) => figure.append(editButton(figure, gettext("Edit and run this exercise"), () => figure.dataset.duel + "\n")));
  forEach(".ygo-playground", async (holder) => (await load("page.js", holder.firstElementChild))?.fill(holder));
})();
