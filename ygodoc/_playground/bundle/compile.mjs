// Runs precompile.py in Pyodide, since bytecode is good only for the Python that made it.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";

// Node.js would quote the line that threw, which is all of Pyodide.
process.on("uncaughtException", (error) => {
  process.stderr.write(`${error.message}\n`);
  process.exit(1);
});

const [packages] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(packages, "pyodide", "pyodide.mjs")));
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.unpackArchive(new Uint8Array(readFileSync("sources.zip")), "zip", { extractDir: "/ygodoc" });
pyodide.runPython("import sys; sys.path.insert(0, '/ygodoc')");
pyodide.pyimport("ygodoc._playground.bundle.precompile").write_archives("/ygodoc", "/tmp");
for (const name of ["python.zip", "python_stdlib.zip"]) writeFileSync(name, pyodide.FS.readFile(`/tmp/${name}`));
