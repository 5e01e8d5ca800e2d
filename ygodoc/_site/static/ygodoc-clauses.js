// Cuts a card's text into sentences, and each sentence into clauses. English shows them by its punctuation,
// "condition: cost; action". Chinese has a sentence for the activation, and then others for the action.
window.ygodoc ??= {};
(() => {
  const { english, chinese } = ygodoc;
  const { grammar } = english;

  // A stretch of text. In `blanked`, which is as long, the letters of quoted names are underscores.
  class Span {
    constructor(text, blanked) {
      const start = blanked.search(/[^\s,.。●•]|$/);
      const end = start + blanked.slice(start).replace(/[\s,.。]+$/, "").length;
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

  // `usualRole` is what its place in the sentence makes it.
  function clause(usualRole, { text, blanked }, language = english) {
    const words = language.wordsIn(text);
    const special = ["routine", "aside", "target"].find((role) => language.grammar[role]?.test(blanked));
    return { role: special ?? usualRole, text, words, present: new Set(words) };
  }

  function materialsAtStart(span, { materials, notMaterials }) {
    const line = span.blanked.match(materials)?.[0] ?? "";
    return notMaterials.test(line) ? "" : line;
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

  const englishSentences = (span) => span.split(grammar.sentenceEnd).map(clausesOf);

  function chineseClauses(span, role) {
    const { clauseEnd, joiner, condition, oldTarget } = chinese.grammar;
    const length = span.blanked.match(joiner)?.[0].length ?? 0;
    const roleOf = ({ blanked }) => (condition.test(blanked) ? "condition" : role === "cost" && oldTarget.test(blanked) ? "target" : role);
    const clauses = span.slice(length).split(clauseEnd).map((each) => clause(roleOf(each), each, chinese));
    return [...(length ? [clause("joiner", span.slice(0, length), chinese)] : []), ...clauses].filter(({ words }) => words.length);
  }

  // What English has as one sentence: an activation, the action that follows it, and any "then".
  function chineseSentences(span) {
    const { numbering, sentenceEnd, activation, joiner, limit } = chinese.grammar;
    const sentences = [], limits = [];
    for (const effect of span.split(numbering)) {
      let awaitsAction = false;
      effect.split(sentenceEnd).forEach((sentence, at) => {
        const end = sentence.blanked.search(activation);
        const clauses = end < 0 ? chineseClauses(sentence, "action") : chineseClauses(sentence.slice(0, end), "cost");
        if (limit.test(sentence.blanked)) limits.push(clauses);
        else if (awaitsAction || (at && sentences.length && joiner.test(sentence.blanked))) sentences.at(-1).push(...clauses);
        else sentences.push(clauses);
        awaitsAction = end >= 0 && sentences.length > 0;
      });
    }
    return [...sentences, ...limits];
  }

  // A list of sentences, each a list of clauses with their `role`, `text` and `words`.
  function sentencesOf(text, language) {
    return new Span(text, language.blankNames(text)).split(language.grammar.heading).flatMap((box) => {
      const { length } = materialsAtStart(box, language.grammar);
      const sentences = (language === chinese ? chineseSentences : englishSentences)(box.slice(length));
      return length ? [[clause("materials", box.slice(0, length), language)], ...sentences] : sentences;
    }).filter((clauses) => clauses.length);
  }

  ygodoc.sentencesOf = sentencesOf;
})();
