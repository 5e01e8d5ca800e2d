// Gives each table the first shape in which it can be read on this screen. In every shape, each cell keeps its heading.
(() => {
  const TABLES = "table.docutils, .ygo-scroll > table";
  // "turned" swaps rows and columns. "stacked" makes each row a list of labelled cells, and always fits.
  const SHAPES = ["tight", "turned", "stacked"];
  // In pixels. A narrower column holds two or three words to a line.
  const NARROW = 170, LETTER = 7.5;

  const overflows = (box) => box.scrollWidth > box.clientWidth + 1;
  // A Chinese or Japanese character is as wide as two letters.
  const lettersIn = (cell) => cell.textContent.trim().replace(/[\u2e80-\u9fff\uff00-\uff60]/g, "mm").length;
  const isCramped = (cell) => cell.clientWidth < NARROW && lettersIn(cell) * LETTER > 3 * cell.clientWidth;
  const cellsOf = (table) => [...table.querySelectorAll("th, td")];

  function isReadable(table) {
    return !overflows(table.closest(".ygo-scroll") ?? table) && !overflows(table) && !cellsOf(table).some(isCramped);
  }

  function canTake(table, shape) {
    const heading = table.tHead?.rows;
    if (shape === "tight") return true;
    if (heading?.length !== 1 || table.querySelector("[colspan], [rowspan]")) return false;
    return shape === "stacked" || (heading[0].cells.length > table.rows.length && !table.querySelector("table"));
  }

  function label(table) {
    const headings = table.tHead?.rows[0]?.cells ?? [];
    table.style.setProperty("--columns", headings.length);
    for (const cell of table.querySelectorAll("tbody > tr > *")) cell.dataset.label = headings[cell.cellIndex]?.textContent.trim() ?? "";
  }

  // One shape at a time for all tables, so that the page is laid out only a few times.
  function fit(part) {
    let tables = [...part.querySelectorAll(TABLES)];
    for (const table of tables) delete table.dataset.shape;
    for (const shape of SHAPES) {
      tables = tables.filter((table) => table.offsetParent && table.parentElement.clientWidth < 640 && !isReadable(table));
      for (const table of tables.filter((each) => canTake(each, shape))) {
        label(table);
        table.dataset.shape = shape;
      }
    }
    // What still overflows can be scrolled by keyboard.
    for (const box of [...part.querySelectorAll("[class^=highlight-] pre, table.docutils")].filter(overflows)) box.tabIndex = 0;
  }

  const main = document.querySelector("main");
  let width = innerWidth;
  fit(main);
  addEventListener("ygodoc:added", () => fit(main));
  main.addEventListener("toggle", ({ target }) => fit(target), true);
  // A phone also resizes whenever its address bar hides, which changes only the height.
  addEventListener("resize", () => width !== (width = innerWidth) && fit(main));
})();
