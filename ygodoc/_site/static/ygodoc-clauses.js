// Cuts a card's text into sentences, and each sentence into clauses, by the punctuation "condition: cost; action".
window.ygodoc ??= {};
(() => {
  const { grammar, clauseWords, outsideNames } = ygodoc.language;

  // A stretch of text. In `blanked`, which is as long, the letters of quoted names are underscores.
  class Span {
    constructor(text, blanked = blankNames(text)) {
      const start = blanked.search(/[^\s,.●•]|$/);
      const end = start + blanked.slice(start).replace(/[\s,.]+$/, "").length;
      this.text = text.slice(start, end);
      this.blanked = blanked.slice(start, end);
    }

    slice(start, end) {
      return new Span(this.text.slice(start, end), this.blanked.slice(start, end));
    }

    // The pieces between the matches, with none that is empty.
    split(pattern) {
      const pieces = [];
      let start = 0;
      for (const match of this.blanked.matchAll(pattern)) {
        pieces.push(this.slice(start, match.index));
        start = match.index + match[0].length;
      }
      return [...pieces, this.slice(start)].filter(({ text }) => text);
    }

    // Before and after the first match. With no match, all of it is after.
    cut(pattern) {
      const at = this.blanked.search(pattern);
      return [this.slice(0, Math.max(at, 0)), this.slice(at + 1)];
    }
  }

  // A name may hold any word and any punctuation, and even another quoted name.
  function blankNames(text) {
    const name = /["“](?:[^"“”]{0,80} ["“]\w[^"“”]{0,40}["”](?=[^"“”]{0,20}["”](?!\w))[^"“”]{0,20}|[^"“”]{1,80})["”]/g;
    return text.replace(name, (quoted) => `"${"_".repeat(quoted.length - 2)}"`);
  }

  const wordsIn = (text) => clauseWords(blankNames(outsideNames(text)).replace(/"_+"/g, '"'));

  // `usualRole` is what its place in the sentence makes it.
  function clause(usualRole, { text, blanked }) {
    const words = wordsIn(text);
    const special = ["routine", "aside", "target"].find((role) => grammar[role].test(blanked));
    return { role: special ?? usualRole, text, words, present: new Set(words) };
  }

  function materialsAtStart(span) {
    const line = span.blanked.match(grammar.materials)?.[0] ?? "";
    return grammar.notMaterials.test(line) ? "" : line;
  }

  function conditions(span) {
    return span.split(grammar.nextCondition).map((each) => clause("condition", each));
  }

  // An action may have a condition of its own, which ends in a comma.
  function actions(span, role) {
    const joiner = span.blanked.match(grammar.joiner)?.[0];
    if (joiner) return [clause("joiner", span.slice(0, joiner.length)), ...actions(span.slice(joiner.length), role)];
    if (grammar.condition.test(span.blanked)) {
      const [condition, rest] = span.cut(grammar.afterCondition);
      return condition.text ? [...conditions(condition), ...actions(rest, role)] : conditions(span);
    }
    const [first] = span.split(grammar.nextAction);
    if (!first) return [];
    const rest = span.slice(span.blanked.indexOf(first.blanked) + first.text.length);
    return [clause(role, first), ...actions(rest, role)];
  }

  function clausesOf(sentence) {
    const before = sentence.split(/:/g);
    const last = before.pop();
    if (!last) return [];
    const [cost, action] = last.cut(/;/);
    // A semicolon may also just lead to a list of effects.
    if (!action.text) return [...before.flatMap(conditions), ...actions(cost, "action")];
    return [...before.flatMap(conditions), ...actions(cost, "cost"), ...actions(action, "action")];
  }

  // A list of sentences, each a list of clauses with their `role`, `text` and `words`.
  function sentencesOf(text) {
    return new Span(text).split(grammar.heading).flatMap((box) => {
      const { length } = materialsAtStart(box);
      const sentences = box.slice(length).split(grammar.sentenceEnd).map(clausesOf);
      return length ? [[clause("materials", box.slice(0, length))], ...sentences] : sentences;
    }).filter((clauses) => clauses.length);
  }

  Object.assign(ygodoc, { sentencesOf, wordsIn });
})();
