// Decides what was typed, and answers it: a card's text clause by clause, a log message by message, and all else as a whole.
window.ygodoc ??= {};
(() => {
  const { language, sentencesOf, messagesIn, isLua, Ranker, Wordings } = ygodoc;
  // The longest texts of real cards are about half of this.
  const LONGEST = 2000;
  const ROLES_BY_INTEREST = ["materials", "action", "cost", "condition", "aside", "target", "routine", "joiner"];
  // Up to this many words may be a description in the reader's own words, rather than a quotation.
  const MOST_OWN_WORDS = 5, TOO_FEW_FOR_A_WORDING = 3, DEEP_ENOUGH_FOR_A_NAME = 20;
  // Past this, a text is no name, title or message, and a search for all of its words finds nothing of use.
  const LONGEST_FOR_WORDS = 160;
  const MOST_GUESSES = 3, MOST_MESSAGES = 6, RUNNERS_UP = 2;

  const isMajor = (word) => !language.minorWords.has(word);
  const uniqueByEntry = (results, seen = new Set()) => results.filter(({ entry }) => !seen.has(entry) && seen.add(entry));
  const resultFor = ({ text, role }, entry) => ({ entry, query: text, quote: text, role });

  // The best match, and others that answer words which it leaves, such as a duration. In the order of their words.
  function chosenFrom(matches, { role, words }) {
    // "2 Dragon monsters" is a Fusion Monster's line as much as a Link Monster's.
    if (role === "materials") return matches.filter(({ score }) => score > matches[0].score - 0.5);
    const chosen = [], taken = new Set(), head = words.findIndex(isMajor);
    for (const match of matches) {
      const left = match.places.filter((at) => !taken.has(at));
      const addsEnough = (left.length > 1 || left[0] === head) && left.length >= 0.6 * match.places.length;
      if (chosen.length && !(match.isExact && addsEnough)) continue;
      chosen.push(match);
      for (const at of match.places) taken.add(at);
    }
    return chosen.sort((a, b) => a.places[0] - b.places[0]);
  }

  // After a target, "it" is that target, and not a card of the condition.
  function contextOf(clauses) {
    const target = clauses.findLastIndex(({ role }) => role === "target");
    return target > 0 && clauses.at(-1).present.has(language.pronoun) ? clauses.slice(target) : clauses;
  }

  function runnersUp(clause) {
    const matches = clause.role === "materials" ? [] : uniqueByEntry(clause.matches).slice(0, 1 + RUNNERS_UP);
    return matches.map(({ entry }) => resultFor(clause, entry));
  }

  class Searcher {
    static LONGEST = LONGEST;
    #ranker;
    #entries;
    #declared;
    #wordings;

    // `declared` is what search_index.py writes: pairs of a row's number and its wordings.
    constructor(entries, declared) {
      this.#ranker = new Ranker(entries);
      [this.#entries, this.#declared] = [entries, declared];
    }

    addTexts(texts) {
      this.#ranker.addTexts(texts);
    }

    // Results, best first. Each has an `entry`. One that answers a part of the text also has that part as `quote`, and its `role`.
    // Those that are the best for their part have `isAnswer`. They come first, and are all given even if there are more than `most`.
    search(typed, most) {
      const text = typed.trim().slice(0, LONGEST);
      const messages = messagesIn(text);
      const { answers, others } = messages.length ? this.#forMessages(messages, most) : this.#forText(text, most);
      const best = uniqueByEntry(answers).map((answer) => ({ ...answer, isAnswer: true }));
      return uniqueByEntry([...best, ...others]).slice(0, Math.max(most, best.length));
    }

    find(typed, most) {
      return this.search(typed, most).map(({ entry }) => entry);
    }

    excerpt({ entry, query, quote }) {
      return (quote && entry.summary) || this.#ranker.excerpt(entry, query);
    }

    patterns({ query }) {
      return this.#ranker.patterns(query);
    }

    #byWords(text, most) {
      return this.#ranker.find(text, most).map((entry) => ({ entry, query: text }));
    }

    #forMessages(messages, most) {
      if (messages.length === 1) return { answers: [], others: this.#byWords(messages[0], most) };
      const lists = messages.slice(0, MOST_MESSAGES).map((text) => this.#ranker.find(text, most).map((entry) => resultFor({ text, role: "message" }, entry)));
      return { answers: lists.flatMap((list) => list.slice(0, 1)), others: [...lists.flatMap((list) => list.slice(1, 2)), ...lists.flat()] };
    }

    #forText(text, most) {
      const sentences = isLua(text) || !/\s/.test(text) ? [] : sentencesOf(text).map((clauses) => this.#withMatches(clauses));
      const clauses = sentences.flat();
      const answers = clauses.some(({ matches }) => matches.length) ? this.#answers(sentences) : [];
      const byWords = answers.length && text.length > LONGEST_FOR_WORDS ? [] : this.#byWords(text, Math.max(most, DEEP_ENOUGH_FOR_A_NAME));
      const length = text.split(/\s+/).length;
      const isQuotation = clauses.length > 1 || clauses[0]?.role === "materials" || length > MOST_OWN_WORDS || /[\d"“.:]/.test(text);
      if (isQuotation && answers.length && (answers[0].entry === byWords[0]?.entry || !this.#ranker.knowsWell(text))) {
        return { answers, others: [...clauses.flatMap(runnersUp), ...byWords] };
      }
      if (isQuotation || !clauses.length) return { answers: [], others: [...byWords.slice(0, 1), ...answers, ...byWords] };
      // A few words may ask for a recipe or for a function, so the best of each is near the top.
      const fitsWell = answers.length && (length > TOO_FEW_FOR_A_WORDING || clauses[0].matches.some(({ isWordForWord }) => isWordForWord));
      const first = fitsWell && !byWords[0]?.entry.signature ? answers : byWords;
      const names = byWords.filter(({ entry }) => ["function", "constant"].includes(entry.kind));
      return { answers: [], others: [...first.slice(0, 1), ...names.slice(0, 1), ...answers, ...byWords] };
    }

    // The clauses in the order of their interest to a reader.
    #withMatches(clauses) {
      // Not sooner, because a search for a name has no use for them.
      this.#wordings ??= new Wordings(this.#declared.map(([row, wordings]) => [this.#entries[row], wordings]));
      // With nothing around it, an action may just as well have been meant as a cost.
      clauses[0].isAlone = clauses.length === 1;
      return clauses
        .map((clause, at) => ({ ...clause, matches: this.#wordings.matches(contextOf(clauses.slice(0, at + 1))) }))
        .sort((a, b) => ROLES_BY_INTEREST.indexOf(a.role) - ROLES_BY_INTEREST.indexOf(b.role));
    }

    #answers(sentences) {
      let guesses = MOST_GUESSES;
      return sentences.flatMap((clauses) => {
        const found = clauses.flatMap((clause) => chosenFrom(clause.matches, clause).map(({ entry, isExact }) => ({ ...resultFor(clause, entry), isGuess: !isExact })));
        if (clauses[0].matches.length || guesses-- <= 0) return found;
        // The reader came for the first clause, so it gets a result even if no page declares its wording.
        const actions = found.filter(({ role }) => role === "action");
        return [...actions, ...this.#guess(clauses[0]), ...found];
      });
    }

    #guess(clause) {
      const words = clause.words.filter(isMajor);
      const teaches = ({ kind, quotes }) => !["card", "EDOPro", "index"].includes(kind) && !quotes.length;
      const entry = words.length > 1 && this.#ranker.find(words.join(" "), 8).find(teaches);
      return entry ? [{ ...resultFor(clause, entry), isGuess: true }] : [];
    }
  }

  ygodoc.Searcher = Searcher;
})();
