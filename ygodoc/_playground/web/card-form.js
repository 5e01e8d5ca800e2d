// The form for a card's data. It changes the card in place, and keeps text as it is typed: worker/form.py judges it.
import { element, labelled, select } from "./dom.js";

const { gettext, pgettext } = window.ygodoc;

// `choices` is that part of starters.json. `onChange` gets the card's old name.
export function cardForm(card, choices, onChange) {
  const { kinds, abilities, attributes, races, markers, types } = choices;
  const abilityFlags = abilities.reduce((all, [flag]) => all | flag, 0);
  const has = (name) => Boolean(card.type & types[name]);
  const controls = {};
  let placedAs = card.name;

  function changed() {
    refresh();
    onChange(placedAs);
    placedAs = card.name;
  }

  function text(key, label, properties = {}, tag = "input") {
    const control = element(tag, { name: key, value: card[key], autocomplete: "off", spellcheck: false, ...properties });
    const take = ({ isComposing }) => {
      card[key] = control.value;
      if (!isComposing) changed();
    };
    // The duel follows a new name, so half of one does not count. Nor does what an input method has yet to convert.
    for (const type of key === "name" ? ["change"] : ["input", "compositionend"]) control.addEventListener(type, take);
    return (controls[key] = labelled(label, control, `ygo-field-${key}`));
  }

  function oneFlag(key, label, options) {
    const known = options.some(([flag]) => flag === card[key]) ? [] : [[card[key], card[key] ? pgettext("card form", "Several") : pgettext("card form", "None")]];
    const control = select([...known, ...options], { name: key });
    control.addEventListener("change", () => {
      card[key] = Number(control.value);
      changed();
    });
    return (controls[key] = labelled(label, control));
  }

  function box(key, flag, label) {
    const control = element("input", { type: "checkbox", name: key, value: flag });
    control.addEventListener("change", () => {
      card[key] = (control.checked ? card[key] | flag : card[key] & ~flag) >>> 0;
      if (key === "type" && flag === types.EFFECT && control.checked) card.type &= ~types.NORMAL;
      if (key === "markers") card.level = String(markers.filter((marker) => marker && card.markers & marker[0]).length);
      changed();
    });
    return element("label", {}, control, label);
  }

  // Each kind is its flags without the abilities, its label, and the abilities that it usually has.
  const kind = select(kinds, { name: "kind" });
  kind.addEventListener("change", () => {
    const wasMonster = has("MONSTER");
    const [flags, , usual] = kinds[kind.selectedIndex];
    card.type = flags | usual | (flags & types.MONSTER ? card.type & abilityFlags & ~types.EFFECT : 0);
    if (!has("MONSTER")) Object.assign(card, { level: "0", attack: "0", defense: "0", attribute: 0, race: 0 });
    else if (!wasMonster) Object.assign(card, { level: "4", attack: "1000", defense: "1000", attribute: attributes[0][0], race: races[0][0] });
    changed();
  });

  const arrows = markers.map((marker) => (marker ? box("markers", marker[0], marker[1]) : element("span")));
  markers.forEach((marker, index) => marker && arrows[index].firstChild.setAttribute("aria-label", gettext("Link Marker {direction}", { direction: marker[2] })));
  const group = (legend, className, children) => element("fieldset", { className }, element("legend", {}, legend), ...children);
  const abilityBoxes = group(gettext("It is also"), "ygo-abilities", abilities.map(([flag, label]) => box("type", flag, label)));
  const markerBoxes = group(gettext("Link Markers"), "ygo-marker-boxes", arrows);
  const number = { inputMode: "numeric" };
  const rare = [
    text("archetypes", gettext("Archetypes"), { placeholder: "0x1a0, 0x1a1" }),
    text("alias", gettext("Alias"), number),
    text("strings", gettext("Strings, one to a line, for aux.Stringid from 0"), { rows: 2 }, "textarea"),
  ];
  const form = element(
    "div",
    { className: "ygo-card-form" },
    text("name", pgettext("card form", "Name")),
    text("code", gettext("Passcode"), number),
    labelled(pgettext("card form", "Kind"), kind),
    oneFlag("attribute", pgettext("card form", "Attribute"), attributes),
    oneFlag("race", pgettext("card form", "Type"), races),
    text("level", pgettext("card form", "Level"), number),
    text("attack", pgettext("card form", "ATK")),
    text("defense", pgettext("card form", "DEF")),
    text("scale", pgettext("card form", "Scale"), number),
    abilityBoxes,
    markerBoxes,
    text("text", pgettext("card form", "Text"), { rows: 3, spellcheck: true }, "textarea"),
    element("details", {}, element("summary", {}, gettext("Archetypes, alias and strings")), element("div", { className: "ygo-card-form" }, ...rare)),
  );

  function refresh() {
    const hasStats = has("MONSTER") || card.race !== 0; // So does a Trap that becomes a monster.
    kind.value = card.type & ~abilityFlags;
    for (const key of ["attribute", "race", "level", "attack", "defense"]) {
      const control = controls[key].lastChild;
      controls[key].hidden = !hasStats || (key === "defense" && has("LINK"));
      if (control.value !== String(card[key])) control.value = card[key];
    }
    for (const control of form.querySelectorAll("[type=checkbox]")) control.checked = Boolean(card[control.name] & control.value);
    controls.level.firstChild.textContent = has("LINK") ? gettext("Link Rating") : has("XYZ") ? pgettext("card form", "Rank") : pgettext("card form", "Level");
    controls.scale.hidden = !has("PENDULUM");
    abilityBoxes.hidden = !has("MONSTER");
    markerBoxes.hidden = !has("LINK");
  }

  refresh();
  return form;
}
