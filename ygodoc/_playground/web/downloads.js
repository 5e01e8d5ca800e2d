// Fetches the runtime's large files, and keeps them in the browser's cache under their digests.
const CACHE = "ygodoc-playground";
const folder = new URL(".", import.meta.url);

const withoutVersion = (address) => address.split("?")[0];

// runtime.js puts its `fault` into words.
export class DownloadError extends Error {
  constructor(fault) {
    super(`${fault.file}: ${fault.kind}`);
    this.fault = fault;
  }
}

export async function fetched(address, options) {
  const response = await fetch(address, options);
  if (!response.ok) throw new DownloadError({ kind: "refused", file: withoutVersion(String(address)), status: response.status });
  return response;
}

// Gives a Blob for each of the manifest's files. Those of the runtime are beside this module, and the others in `siteFolder`.
// `onProgress` gets the share that has arrived.
export async function download(files, siteFolder, onProgress) {
  // A page that is not on HTTPS or localhost has no such cache, and then the browser's ordinary one serves.
  const cache = await globalThis.caches?.open(CACHE).catch(() => null);
  const address = (name) => new URL(`${name}?v=${files[name].digest}`, files[name].isRuntime ? folder : siteFolder).href;
  const total = Object.values(files).reduce((sum, { size }) => sum + size, 0);
  let arrived = 0;

  async function get(name) {
    const kept = await cache?.match(address(name));
    const reader = (kept ?? (await fetched(address(name)))).body.getReader();
    const parts = [];
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      parts.push(part.value);
      onProgress((arrived += part.value.length) / total);
    }
    const blob = new Blob(parts, { type: name.endsWith(".wasm") ? "application/wasm" : "" });
    if (blob.size !== files[name].size) throw new DownloadError({ kind: "outdated", file: name });
    if (!kept) cache?.put(address(name), new Response(blob)).catch(() => {}); // A full disk only costs time.
    return [name, blob];
  }

  const blobs = new Map(await Promise.all(Object.keys(files).map(get)));
  const current = Object.keys(files).map(address);
  // What only another language uses is left for that one.
  const isOurs = (url) => url.startsWith(siteFolder) || current.map(withoutVersion).includes(withoutVersion(url));
  for (const request of (await cache?.keys()) ?? []) {
    if (isOurs(request.url) && !current.includes(request.url)) cache.delete(request);
  }
  return blobs;
}
