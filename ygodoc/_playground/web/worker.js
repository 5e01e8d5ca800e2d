// Starts Python and Lua, and hands each request to worker/service.py. runtime.js is the other end.
import { download, DownloadError, fetched } from "./downloads.js";
import { luaBridge } from "./lua-bridge.js";
import createPyodideModule from "./vendor/pyodide.asm.js";
import { loadPyodide } from "./vendor/pyodide.js";
import "./vendor/wasmoon.js";

const MOST_MEGABYTES = 512;
const BYTES_A_PAGE = 1 << 16;
const vendor = new URL("vendor/", import.meta.url).href;
// Where the cards and the words of the page's language are.
const siteFolder = new URLSearchParams(location.search).get("files");

// Neither runtime has a limit of its own, and both get their memory here.
const grow = WebAssembly.Memory.prototype.grow;
WebAssembly.Memory.prototype.grow = function (pages) {
  if (this.buffer.byteLength + pages * BYTES_A_PAGE <= MOST_MEGABYTES << 20) return grow.call(this, pages);
  postMessage({ fatal: { kind: "memory", megabytes: MOST_MEGABYTES } });
  throw new RangeError("out of memory");
};

async function start() {
  const manifest = await (await fetched(new URL("manifest.json", siteFolder), { cache: "no-cache" })).json();
  const blobs = await download(manifest.files, siteFolder, (progress) => postMessage({ progress }));
  // The runtimes ask for their files themselves. They get those that are here already, and reach nothing else.
  self.fetch = async (address) => new Response(blobs.get("vendor/" + String(address).replace(vendor, "")));
  const [pyodide, wasm] = await Promise.all([
    loadPyodide({ indexURL: vendor, createPyodideModule, lockFileContents: manifest.lock, packageBaseUrl: vendor, jsglobals: {} }),
    self.wasmoon.LuaWasm.initialize(vendor + "glue.wasm"),
  ]);
  pyodide.unpackArchive(await blobs.get("python.zip").arrayBuffer(), "zip", { extractDir: "/ygodoc" });
  pyodide.runPython("import gc, sys; gc.disable(); sys.path.insert(0, '/ygodoc')");
  const bridge = luaBridge(wasm.module);
  const [library, messages] = await Promise.all([blobs.get("library.json").text(), blobs.get("messages.mo")?.arrayBuffer()]);
  const [answer, dispatch] = pyodide.pyimport("ygodoc._playground.worker.start").start(bridge, library, messages);
  bridge.connect(dispatch);
  return answer;
}

function serve(answer) {
  onmessage = ({ data: request }) => {
    try {
      postMessage({ answer: answer(request) });
    } catch (error) {
      const isTooDeep = /call stack|too much recursion|RecursionError/i.test(`${error} ${error.cause}`);
      postMessage({ fatal: { kind: isTooDeep ? "depth" : "failed", error: String(error) } });
    }
  };
  postMessage({ isReady: true });
}

function giveUp(error) {
  postMessage({ fatal: error instanceof DownloadError ? error.fault : { kind: "unloaded", error: String(error.message ?? error) } });
}

start().then(serve, giveUp);
