// Fetches the runtime's large files, and keeps them in the browser's cache under their digests.
const CACHE = "ygodoc-playground";
const folder = new URL(".", import.meta.url);

export async function fetched(name, options) {
  const response = await fetch(new URL(name, folder), options);
  if (!response.ok) throw new Error(`${name.split("?")[0]}: the server answered ${response.status}.`);
  return response;
}

// Gives a Blob for each of the manifest's files. `onProgress` gets the share that has arrived.
export async function download(files, onProgress) {
  // A page that is not on HTTPS or localhost has no such cache, and then the browser's ordinary one serves.
  const cache = await globalThis.caches?.open(CACHE).catch(() => null);
  const address = (name) => new URL(`${name}?v=${files[name].digest}`, folder).href;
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
    if (blob.size !== files[name].size) throw new Error(`${name} is not the file that this page was built with.`);
    if (!kept) cache?.put(address(name), new Response(blob)).catch(() => {}); // A full disk only costs time.
    return [name, blob];
  }

  const blobs = new Map(await Promise.all(Object.keys(files).map(get)));
  const current = Object.keys(files).map(address);
  for (const request of (await cache?.keys()) ?? []) {
    if (request.url.startsWith(folder.href) && !current.includes(request.url)) cache.delete(request);
  }
  return blobs;
}
