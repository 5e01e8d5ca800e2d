// Makes elements. Text is always added as text.

// Of the site in the page's language. A translation that is published with its original uses the original's modules.
export const root = new URL("..", window.ygodoc.playgroundFiles);

// A key with a hyphen is an attribute, and any other a property. Children that are null or false are left out.
export function element(tag, properties = {}, ...children) {
  const made = document.createElement(tag);
  for (const [key, value] of Object.entries(properties)) {
    if (key.includes("-") || key === "role" || key === "list") made.setAttribute(key, value);
    else made[key] = value;
  }
  made.append(...children.filter((child) => child || child === 0));
  return made;
}

export function button(label, onclick, properties = {}) {
  return element("button", { type: "button", onclick, ...properties }, label);
}

export function labelled(label, control, className = "") {
  return element("label", { className }, element("span", {}, label), control);
}

// Each choice is its value and its label.
export function select(choices, properties = {}) {
  return element("select", properties, ...choices.map(([value, label]) => new Option(label, value)));
}

// The tool's messages put code in backticks.
export function prose(text) {
  return text.split("`").map((part, index) => (index % 2 ? element("code", {}, part) : part));
}

export function loadStyles() {
  return new Promise((onload, onerror) => {
    document.head.append(element("link", { rel: "stylesheet", href: new URL("playground.css", import.meta.url), onload, onerror }));
  });
}
