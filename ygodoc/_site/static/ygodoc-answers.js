// Decides what was typed, and answers it: a card's text clause by clause, a log message by message, and all else as a whole.
window.ygodoc ??= {};
(() => {
  const { english, chinese, sentencesOf, messagesIn, isLua, isUnspaced, spacedPart, namesAmong, isOtherName, narrow, UNSPACED, Ranker, Wordings } = ygodoc;
  // The longest texts of real cards are about half of this.
  const LONGEST = 2000;
  const ROLES_BY_INTEREST = ["materials", "action", "cost", "condition", "aside", "target", "routine", "joiner"];
  // Up to this many words may be a description in the reader's own words, rather than a quotation.
  const MOST_OWN_WORDS = 5, TOO_FEW_FOR_A_WORDING = 3, DEEP_ENOUGH_FOR_A_NAME = 20, DEEP_ENOUGH_FOR_A_READER = 100;
  // Past this, a text is no name, title or message, and a search for all of its words finds nothing of use.
  const LONGEST_FOR_WORDS = 160;
  const MOST_GUESSES = 3, MOST_MESSAGES = 6, RUNNERS_UP = 2;
  // The share of a reader's own Chinese words that wordings must account for, to come first, and to come second.
  const FITS_WELL = 0.75, FITS_IN_PART = 0.4;

  const languageOf = (text) => (isUnspaced(text) ? chinese : english);
  const majorIn = (language) => (word) => !language.minorWords.has(word);
  const isName = ({ entry }) => ["function", "constant"].includes(entry.kind);
  const isReader = ({ entry }) => entry.kind === "function" && /\.(?:Is|Get|Check)/.test(entry.title);
  const uniqueByEntry = (results, seen = new Set()) => results.filter(({ entry }) => !seen.has(entry) && seen.add(entry));
  const resultFor = ({ text, role }, entry) => ({ entry, query: text, quote: text, role });

  // The best match, and others that answer words which it leaves, such as a duration. In the order of their words, from the verb.
  function chosenFrom({ matches, role, words }, language) {
    // "2 Dragon monsters" is a Fusion Monster's line as much as a Link Monster's.
    if (role === "materials") return matches.filter(({ score }) => score > matches[0].score - 0.5);
    const chosen = [], taken = new Set(), areMajor = words.map(majorIn(language));
    const head = language.hasVerbLast ? areMajor.lastIndexOf(true) : areMajor.indexOf(true);
    for (const match of matches) {
      const left = match.places.filter((at) => !taken.has(at));
      const addsEnough = (left.length > 1 || left[0] === head) && left.length >= 0.6 * match.places.length;
      if (chosen.length && !(match.isExact && addsEnough)) continue;
      chosen.push(match);
      for (const at of match.places) taken.add(at);
    }
    return chosen.sort((a, b) => (language.hasVerbLast ? b.places.at(-1) - a.places.at(-1) : a.places[0] - b.places[0]));
  }

  // After a target, "it" is that target, and not a card of the condition.
  function contextOf(clauses, language) {
    const target = clauses.findLastIndex(({ role }) => role === "target");
    return target > 0 && clauses.at(-1).present.has(language.pronoun) ? clauses.slice(target) : clauses;
  }

  // Several pages may declare wordings for one entry.
  const byEntry = (pairs) => pairs.reduce((lists, [entry, texts]) => lists.set(entry, [...(lists.get(entry) ?? []), ...texts]), new Map());

  function runnersUp(clause) {
    const matches = clause.role === "materials" ? [] : uniqueByEntry(clause.matches).slice(0, 1 + RUNNERS_UP);
    return matches.map(({ entry }) => resultFor(clause, entry));
  }

  // What is to be searched for. A name or an English message is searched for alone if the Chinese round it only asks about it.
  function subjectOf(typed) {
    if (!/[^\0-\u2fff]/.test(typed)) return typed;
    const text = UNSPACED.test(typed) ? chinese.subjectOf(typed) : typed;
    if (!isUnspaced(text)) return narrow(text).replace(/(?<=\w)。(?=\w)/g, ".").replace(/[「」]/g, '"');
    const spaced = spacedPart(text);
    return /\w/.test(spaced) && chinese.onlyAsks(text) && !chinese.isBorrowed(spaced) ? spaced : text;
  }

  function explainedShare(clauses) {
    const counts = (word) => majorIn(chinese)(word) && !chinese.asides.has(word);
    const marks = clauses.flatMap((clause) => {
      const places = chosenFrom(clause, chinese).flatMap((match) => (match.isExact ? match.places : []));
      return clause.words.flatMap((word, at) => (places.includes(at) || counts(word) ? [places.includes(at)] : []));
    });
    return marks.filter(Boolean).length / (marks.length || 1);
  }

  class Searcher {
    static LONGEST = LONGEST;
    #ranker;
    #declared;
    #wordings = new Map();

    // `declared` is what search_index.py writes: pairs of a row's number and its wordings.
    constructor(entries, declared) {
      const writtenIn = (language) => declared.map(([row, wordings]) => [entries[row], wordings.filter((text) => languageOf(text) === language)]);
      const inChinese = writtenIn(chinese);
      this.#declared = new Map([[english, writtenIn(english)], [chinese, inChinese.map(([entry, texts]) => [entry, texts.filter((text) => !isOtherName(text))])]]);
      this.#ranker = new Ranker(entries, byEntry(inChinese));
    }

    addTexts(texts) {
      this.#ranker.addTexts(texts);
    }

    // Results, best first. Each has an `entry`. One that answers a part of the text also has that part as `quote`, and its `role`.
    // Those that are the best for their part have `isAnswer`. They come first, and are all given even if there are more than `most`.
    search(typed, most) {
      const { answers, others } = this.#forAnything(subjectOf(typed.trim().slice(0, LONGEST)), most);
      const best = uniqueByEntry(answers).map((answer) => ({ ...answer, isAnswer: true }));
      return uniqueByEntry([...best, ...others]).slice(0, Math.max(most, best.length));
    }

    find(typed, most) {
      return this.search(typed, most).map(({ entry }) => entry);
    }

    patterns({ query }) {
      return this.#ranker.patterns(query);
    }

    #byWords(text, most) {
      return this.#ranker.find(text, most).map((entry) => ({ entry, query: text }));
    }

    #forAnything(text, most) {
      const messages = messagesIn(text).map(subjectOf);
      if (messages.length) return this.#forMessages(messages, most);
      return isUnspaced(text) ? this.#forChinese(text, most) : this.#forEnglish(text, most);
    }

    #forMessages(messages, most) {
      if (messages.length === 1) return { answers: [], others: this.#byWords(messages[0], most) };
      const lists = messages.slice(0, MOST_MESSAGES).map((text) => this.#ranker.find(text, most).map((entry) => resultFor({ text, role: "message" }, entry)));
      return { answers: lists.flatMap((list) => list.slice(0, 1)), others: [...lists.flatMap((list) => list.slice(1, 2)), ...lists.flat()] };
    }

    // The text read both as a card's and as words. `isCardLike` is false if it cannot be a card's.
    #readings(text, language, isCardLike, most) {
      const sentences = isCardLike ? sentencesOf(text, language).map((clauses) => this.#withMatches(clauses, language)) : [];
      const clauses = sentences.flat();
      const answers = clauses.some(({ matches }) => matches.length) ? this.#answers(sentences, language) : [];
      const byWords = answers.length && text.length > LONGEST_FOR_WORDS ? [] : this.#byWords(text, Math.max(most, DEEP_ENOUGH_FOR_A_NAME));
      return { clauses, answers, byWords };
    }

    #forEnglish(text, most) {
      const { clauses, answers, byWords } = this.#readings(text, english, !isLua(text) && /\s/.test(text), most);
      const length = text.split(/\s+/).length;
      const isQuotation = clauses.length > 1 || clauses[0]?.role === "materials" || length > MOST_OWN_WORDS || /[\d"“.:]/.test(text);
      if (isQuotation && answers.length && (answers[0].entry === byWords[0]?.entry || !this.#ranker.knowsWell(text))) {
        return { answers, others: [...clauses.flatMap(runnersUp), ...byWords] };
      }
      if (isQuotation || !clauses.length) return { answers: [], others: [...byWords.slice(0, 1), ...answers, ...byWords] };
      // A few words may ask for a recipe or for a function, so the best of each is near the top.
      const fitsWell = answers.length && (length > TOO_FEW_FOR_A_WORDING || clauses[0].matches.some(({ isWordForWord }) => isWordForWord));
      const first = fitsWell && !byWords[0]?.entry.signature ? answers : byWords;
      return { answers: [], others: [...first.slice(0, 1), ...byWords.filter(isName).slice(0, 1), ...answers, ...byWords] };
    }

    #forChinese(text, most) {
      const hasName = namesAmong(text.replace(/「[^」]*」|“[^”]*”|"[^"]*"/g, "")).some(({ isCode }) => isCode);
      const isTrouble = chinese.isTrouble(text);
      const { clauses, answers, byWords } = this.#readings(text, chinese, !hasName && !isTrouble, most);
      if (isTrouble) return { answers: [], others: [...byWords.slice(0, Number(hasName)), ...this.#byWords(chinese.trouble, 1), ...byWords] };
      if (chinese.asksForAFunction(text) && !chinese.looksPasted(text)) {
        const readers = this.#byWords(text, DEEP_ENOUGH_FOR_A_READER).filter(isReader);
        return { answers: [], others: [...byWords.slice(0, 1), ...readers.slice(0, 2), ...answers, ...byWords] };
      }
      const [bestByWords, explained] = [byWords.slice(0, 1), explainedShare(clauses)];
      const isQuotation = chinese.looksPasted(text) || clauses[0]?.role === "materials" || (clauses.length > 1 && explained >= FITS_IN_PART);
      if (isQuotation && answers.length) {
        if (answers[0].entry !== byWords[0]?.entry && this.#ranker.knowsWell(text)) return { answers: [], others: [...bestByWords, ...answers, ...byWords] };
        return { answers, others: [...bestByWords, ...clauses.flatMap(runnersUp), ...byWords] };
      }
      // The reader's own words may ask for a recipe, a guide or a function, so the best of each is near the top.
      const fitting = explained >= FITS_IN_PART ? answers.filter(({ isGuess }) => !isGuess) : [];
      const isLong = clauses.flatMap(({ words }) => words.filter(majorIn(chinese))).length > TOO_FEW_FOR_A_WORDING;
      const fitsWell = isLong ? explained >= FITS_WELL : explained === 1 && clauses[0].matches.some(({ isExact, hasGap }) => isExact && !hasGap);
      const leaders = fitsWell && !this.#ranker.knowsWell(text) ? [...fitting.slice(0, 1), ...bestByWords] : [...bestByWords, ...fitting.slice(0, 1)];
      const shown = uniqueByEntry([...leaders, ...byWords.slice(0, 2)]).slice(0, 2);
      return { answers: [], others: [...shown, ...byWords.filter(isName).slice(0, 1), ...byWords.slice(0, 3), ...fitting, ...byWords] };
    }

    // The clauses in the order of their interest to a reader.
    #withMatches(clauses, language) {
      // Not sooner, because a search for a name has no use for them.
      if (!this.#wordings.has(language)) this.#wordings.set(language, new Wordings(this.#declared.get(language), language));
      // With nothing around it, an action may just as well have been meant as a cost.
      clauses[0].isAlone = clauses.length === 1;
      return clauses
        .map((clause, at) => ({ ...clause, matches: this.#wordings.get(language).matches(contextOf(clauses.slice(0, at + 1), language)) }))
        .sort((a, b) => ROLES_BY_INTEREST.indexOf(a.role) - ROLES_BY_INTEREST.indexOf(b.role));
    }

    #answers(sentences, language) {
      let guesses = MOST_GUESSES;
      return sentences.flatMap((clauses) => {
        const found = clauses.flatMap((clause) => chosenFrom(clause, language).map(({ entry, isExact }) => ({ ...resultFor(clause, entry), isGuess: !isExact })));
        if (clauses[0].matches.length || guesses-- <= 0) return found;
        // The reader came for the first clause, so it gets a result even if no page declares its wording.
        const actions = found.filter(({ role }) => role === "action");
        return [...actions, ...this.#guess(clauses[0], language), ...found];
      });
    }

    #guess(clause, language) {
      const words = clause.words.filter(majorIn(language));
      const teaches = ({ kind, quotes }) => !["card", "EDOPro", "index"].includes(kind) && !quotes.length;
      const [query, count] = language === chinese ? [clause.text, words.filter((word) => word.length > 1).length] : [words.join(" "), words.length];
      const entry = count > 1 && this.#ranker.find(query, 8).find(teaches);
      return entry ? [{ ...resultFor(clause, entry), isGuess: true }] : [];
    }
  }

  ygodoc.Searcher = Searcher;
})();
