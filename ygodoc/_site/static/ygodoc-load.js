// What the other scripts share. The index of names and the search's files are fetched once, when they are needed.
window.ygodoc ??= {};
(() => {
  const root = new URL("..", document.currentScript.src);
  const files = new Map();
  let entries;

  ygodoc.element = (tag, properties, ...children) => {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  };

  // Only a translated site has a catalogue, which script_words.py writes. The last argument fills the {placeholders}.
  const translation = (key) => (Object.hasOwn(ygodoc.catalogue?.words ?? {}, key) ? ygodoc.catalogue.words[key] : undefined);
  const filled = (text, values = {}) => text.replace(/\{(\w+)\}/g, (whole, name) => (Object.hasOwn(values, name) ? values[name] : whole));
  ygodoc.gettext = (message, values) => filled(translation(message) ?? message, values);
  ygodoc.pgettext = (context, message, values) => filled(translation(`${context}\x04${message}`) ?? message, values);
  ygodoc.ngettext = (singular, plural, count, values) => {
    const form = translation(`${singular}\0${plural}`)?.[new Intl.PluralRules(ygodoc.catalogue.language).select(count)];
    return filled(form ?? (count === 1 ? singular : plural), { count, ...values });
  };

  // Also for those that `ygodoc serve` adds later.
  ygodoc.forEach = (selector, action) => {
    document.querySelectorAll(selector).forEach(action);
    addEventListener("ygodoc:added", ({ detail: added }) => {
      for (const each of added) (each.matches(selector) ? [each] : each.querySelectorAll(selector)).forEach(action);
    });
  };

  // A script tag rather than fetch, which browsers refuse on file: pages. A failed file is tried again next time.
  ygodoc.load = (name) => {
    if (!files.has(name)) {
      const loading = new Promise((onload, onerror) => {
        const src = new URL(`_static/ygodoc-${name}.js`, root);
        document.head.append(ygodoc.element("script", { src, onload, onerror, async: false }));
      });
      loading.catch(() => files.delete(name));
      files.set(name, loading);
    }
    return files.get(name);
  };

  // The rows are written by search_index.py.
  ygodoc.entries = async () => {
    await ygodoc.load("index");
    return (entries ??= ygodoc.rows.map(([title, address, kind, place, summary, signature, uses, number, quotes = []]) => {
      const page = address.split("#")[0];
      const slug = kind === "page" ? page.replace(/(\/index)?\.html$|\/$/, "").split("/").pop() : "";
      return { title, kind, place, summary, signature, uses, number, quotes, page, slug, url: root.href + address };
    }));
  };
})();
