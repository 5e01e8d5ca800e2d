// Part of the 404 pages of a site with translations. Some servers, such as GitHub's, show only the root's.
(() => {
  const folders = JSON.parse(document.currentScript.dataset.folders);
  const root = new URL(".", document.baseURI).pathname;
  // With no base URL, the nearest folder that looks like the site's root may be the translation's.
  const paths = folders.map((each) => (root.endsWith(`/${each}`) ? root : root + each));
  const folder = paths.find((path) => location.pathname.startsWith(path));
  const page = `${folder}404.html`;
  const asked = new URLSearchParams(location.search).get("asked");
  if (folder && location.pathname !== page) {
    location.replace(`${page}?${new URLSearchParams({ asked: location.pathname + location.search })}${location.hash}`);
  } else if (asked?.startsWith(root)) {
    // The reader sees the address that they typed, and can mend it.
    history.replaceState(null, "", location.origin + asked + location.hash);
  }
})();
