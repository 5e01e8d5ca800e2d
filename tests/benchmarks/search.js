// Runs a built site's search in Node, for search.py. It reads a JSON list of queries, and writes the first three results of each.
const { readFileSync } = require("node:fs");
const { pathToFileURL } = require("node:url");
const { runInThisContext } = require("node:vm");

const folder = `${process.argv[2]}/_static`;
const run = (name) => runInThisContext(readFileSync(`${folder}/ygodoc-${name}.js`, "utf8"));

async function main() {
  globalThis.window = globalThis;
  globalThis.document = { currentScript: { src: pathToFileURL(`${folder}/ygodoc-load.js`) } };
  run("load");
  const { ygodoc } = globalThis;
  ygodoc.load = run;
  // The search box has the list of search's files.
  JSON.parse(readFileSync(`${folder}/search.js`, "utf8").match(/const FILES = (\[.*?\]);/s)[1]).concat("texts").forEach(run);
  const searcher = new ygodoc.Searcher(await ygodoc.entries(), ygodoc.wordings);
  searcher.addTexts(ygodoc.texts);
  const name = (entry) => (entry.signature ? entry.title : entry.page.replace(".html", ""));
  const queries = JSON.parse(readFileSync(0, "utf8"));
  const start = process.cpuUsage();
  const found = queries.map((query) => searcher.find(query, 3).slice(0, 3).map(name));
  console.log(JSON.stringify({ found, milliseconds: process.cpuUsage(start).user / 1000 / queries.length }));
}

main();
