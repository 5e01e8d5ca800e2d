// Part of the 404 page of a site that was built with no base URL. The site's root is the nearest folder that has its logo.
(() => {
  if (location.protocol === "file:") return;
  const folders = location.pathname.split("/").slice(0, -1);
  for (; folders.length; folders.pop()) {
    const href = `${location.origin}${folders.join("/")}/`;
    const request = new XMLHttpRequest();
    // The page waits for the answer, because the address of each of its files depends on it.
    request.open("HEAD", `${href}_static/logo.svg`, false);
    request.send();
    if (request.status === 200 && !request.getResponseHeader("Content-Type")?.includes("html")) {
      document.head.append(Object.assign(document.createElement("base"), { href }));
      return;
    }
  }
})();
