// Starts Python and Lua, and hands each request to worker/service.py. runtime.js is the other end.
import { download, fetched } from "./downloads.js";
import { luaBridge } from "./lua-bridge.js";
import createPyodideModule from "./vendor/pyodide.asm.js";
import { loadPyodide } from "./vendor/pyodide.js";
import "./vendor/wasmoon.js";

const MOST_MEGABYTES = 512;
const BYTES_A_PAGE = 1 << 16;
const vendor = new URL("vendor/", import.meta.url).href;

// Neither runtime has a limit of its own, and both get their memory here.
const grow = WebAssembly.Memory.prototype.grow;
WebAssembly.Memory.prototype.grow = function (pages) {
  if (this.buffer.byteLength + pages * BYTES_A_PAGE <= MOST_MEGABYTES << 20) return grow.call(this, pages);
  postMessage({ fatal: `It took more than ${MOST_MEGABYTES} MB of memory, and was stopped.` });
  throw new RangeError("out of memory");
};

async function start() {
  const manifest = await (await fetched("manifest.json", { cache: "no-cache" })).json();
  const blobs = await download(manifest.files, (progress) => postMessage({ progress }));
  // The runtimes ask for their files themselves. They get those that are here already, and reach nothing else.
  self.fetch = async (address) => new Response(blobs.get("vendor/" + String(address).replace(vendor, "")));
  const [pyodide, wasm] = await Promise.all([
    loadPyodide({ indexURL: vendor, createPyodideModule, lockFileContents: manifest.lock, packageBaseUrl: vendor, jsglobals: {} }),
    self.wasmoon.LuaWasm.initialize(vendor + "glue.wasm"),
  ]);
  pyodide.unpackArchive(await blobs.get("python.zip").arrayBuffer(), "zip", { extractDir: "/ygodoc" });
  pyodide.runPython("import gc, sys; gc.disable(); sys.path.insert(0, '/ygodoc')");
  const bridge = luaBridge(wasm.module);
  const [answer, dispatch] = pyodide.pyimport("ygodoc._playground.worker.start").start(bridge, await blobs.get("library.json").text());
  bridge.connect(dispatch);
  return answer;
}

start().then(
  (answer) => {
    onmessage = ({ data: request }) => {
      try {
        postMessage({ answer: answer(request) });
      } catch (error) {
        const isTooDeep = /call stack|too much recursion|RecursionError/i.test(`${error} ${error.cause}`);
        postMessage({ fatal: isTooDeep ? "Its calls went deeper than the browser allows, and it was stopped." : `The engine failed: ${error}` });
      }
    };
    postMessage({ isReady: true });
  },
  (error) => postMessage({ fatal: `The engine could not be loaded. ${error.message ?? error}` }),
);
