// Scores the index for words that are written without spaces. Nothing is cut into words when the site is built.
// The query and the titles are cut here, by the one list of terms, and a word that the list lacks is found by its pairs of characters.
window.ygodoc ??= {};
(() => {
  const { UNSPACED, chinese, english, termsOf, wordStart, isOtherName } = ygodoc;
  const { fold, cut, weakWords, particles } = chinese;
  const IN_PART = 0.7, IN_SUMMARY = 0.62, IN_PLACE = 0.55, IN_TEXT = 0.3;
  // How much it counts when the words are in each of the things that say what an entry is about.
  const HEADINGS = { title: 1, otherName: 0.96, name: 0.92, wording: 0.85, address: 0.85, summary: 0.85 };
  const LONE_CHARACTER = 0.4;
  const MOST_TERMS = 24;

  const compact = (text) => fold(text).replace(/(?<=[^ -~]) | (?=[^ -~])/g, "");
  const isUnknown = (piece) => piece && !piece.terms && UNSPACED.test(piece.text);
  const isSlight = (word) => chinese.minorWords.has(word) || chinese.asides.has(word);
  const timesIn = (text, form) => (text.includes(form) ? text.split(form, 5).length - 1 : 0);

  // The terms and the unknown characters of a text. An English word is its stem.
  const wordsOf = (text) => cut(text).flatMap((piece) => piece.terms?.map(({ word }) => word) ?? termsOf(piece.text).concat(isUnknown(piece) ? piece.text : []))
    .filter((word) => !weakWords.has(word));

  const heading = (kind, text) => ({ weight: HEADINGS[kind], text: compact(text), words: wordsOf(text) });
  const englishHeading = (kind, words) => ({ weight: HEADINGS[kind], text: "", words });

  // Any option of a choice may be asked for, and a choice that has no empty option must be.
  function wordingHeading(written) {
    const parts = fold(written).split(/[{}]/).map((part) => part.split("|").map(wordsOf));
    return { ...heading(isOtherName(written) ? "otherName" : "wording", written), parts };
  }

  function documentOf(entry, wordings) {
    const isTranslated = UNSPACED.test(entry.title);
    const headings = [
      isTranslated ? heading("title", entry.title) : englishHeading("name", entry.signature ? entry.ownTerms : entry.terms),
      ...(isTranslated ? [englishHeading("address", entry.ownTerms)] : []),
      ...(entry.signature && UNSPACED.test(entry.summary) ? [heading("summary", entry.summary)] : []),
      ...wordings.map(wordingHeading),
    ];
    // What it is and where: the class of a function, or the folders of a page.
    const around = new Set([...entry.terms, ...termsOf(entry.signature ? entry.kind : entry.page.replace(/\.html$/, ""))]);
    const [title, summary, place] = [entry.title, entry.summary, entry.place].map(compact);
    return { entry, headings, around, title, bareTitle: fold(entry.key), summary, place, otherNames: wordings.filter(isOtherName).map(compact) };
  }

  class UnspacedIndex {
    #documents;
    #terms = new Map();

    // `wordings` has those of each entry that are written without spaces.
    constructor(entries, wordings) {
      this.#documents = entries.map((entry) => documentOf(entry, wordings.get(entry) ?? []));
      const pages = this.#documents.filter(({ entry }) => entry.kind !== "card");
      this.isOwnLanguage = pages.filter(({ title, summary }) => UNSPACED.test(title + summary)).length > pages.length / 10;
      this.readTexts();
    }

    // The entries' texts arrive after their titles.
    readTexts() {
      for (const document of this.#documents) document.text = compact(document.entry.text ?? "");
      this.#terms.clear();
    }

    #usersOf(form) {
      return this.#documents.filter(({ title, summary, text }) => title.includes(form) || summary.includes(form) || text.includes(form)).length;
    }

    // An unknown character goes with the neighbour that the site most often has beside it.
    #pairAt(pieces, at) {
      const [before, { text }, after] = [pieces[at - 1], pieces[at], pieces[at + 1]];
      const worth = (other, pair) => {
        const canJoin = other && [...other.text].length === 1 && UNSPACED.test(other.text) && !particles.test(other.text);
        const users = canJoin ? this.#usersOf(pair) : 0;
        return [users && users + (isUnknown(other) ? this.#documents.length : 0), pair];
      };
      const [best] = [worth(before, before?.text + text), worth(after, text + after?.text)].sort(([a], [b]) => b - a);
      return best[0] ? best[1] : text;
    }

    // Each has its `word`, the `forms` to look for in unspaced text, and the `stems` to look for in English.
    termsOf(text) {
      const pieces = cut(text.replace(/([a-z])([A-Z])/g, "$1 $2")).slice(0, 4 * MOST_TERMS);
      const found = pieces.flatMap((piece, at) => {
        if (isUnknown(piece)) {
          const word = this.#pairAt(pieces, at);
          return { word, forms: [word], stems: [], isUnknown: true };
        }
        if (!piece.terms) return termsOf(piece.text).map((word) => ({ word, forms: [], stems: english.synonyms.find((group) => group.includes(word)) ?? [word] }));
        // One character is part of too many other words, unless the site itself writes the term so.
        return piece.terms.map(({ word, forms, english: words }) => ({ word, forms: forms.filter((form) => form.length > 1 || form === word), stems: words.map(english.stem) }));
      });
      return [...new Map(found.filter(({ word }) => !weakWords.has(word)).map((term) => [term.word, term])).values()].slice(0, MOST_TERMS);
    }

    // How well each entry has the term outside its headings, and how rare the term is.
    #measured(term) {
      if (this.#terms.has(term.word)) return this.#terms.get(term.word);
      const { forms, stems } = term;
      const inEnglish = stems.length > 0 && new RegExp(stems.map((stem) => wordStart(stem) + (stem.length < 4 ? "e?s?\\b" : "")).join("|"), "gu");
      const has = (text) => forms.some((form) => text.includes(form));
      let users = 0;
      const strengths = this.#documents.map(({ entry, around, title, summary, place, text }) => {
        const isAbout = has(title) || has(summary) || stems.some((stem) => entry.terms.includes(stem) || entry.summaryTerms.includes(stem));
        users += isAbout;
        if (isAbout) return IN_SUMMARY;
        if (has(place) || stems.some((stem) => around.has(stem))) return IN_PLACE;
        const times = forms.reduce((sum, form) => sum + timesIn(text, form), 0) || (inEnglish ? text.match(inEnglish)?.length ?? 0 : 0);
        return times && IN_TEXT + 0.05 * Math.min(4, times);
      });
      const isLone = term.isUnknown && [...term.word].length === 1;
      // A word that the site never uses is likely part of a card's name.
      const rarity = (strengths.some(Boolean) ? Math.log(1 + this.#documents.length / (8 + users)) : 1) * (isLone ? LONE_CHARACTER : 1);
      return this.#terms.set(term.word, { ...term, strengths, rarity }).get(term.word);
    }

    // For each entry: how much of the query it has, and how much of one of its headings the query has, in the same order.
    scores(text) {
      const terms = this.termsOf(text).map((term) => this.#measured(term));
      const asked = terms.reduce((sum, { rarity }) => sum + rarity, 0);
      const written = terms.filter(({ word, forms }) => forms.length && !isSlight(word)).map(({ forms }) => `(?:${forms.join("|")})`);
      const phrase = written.length > 1 && new RegExp(written.join("[^。]{0,4}?"), "u");
      return this.#documents.map((document, at) => {
        const elsewhere = terms.map(({ strengths }) => strengths[at]);
        const scoreOf = (strengths, bonus) => {
          const found = strengths.reduce((sum, strength, number) => sum + strength * terms[number].rarity, 0);
          return found && (found / asked) * (48 + bonus) + 8 * strengths.every(Boolean);
        };
        const fits = document.headings.filter((each) => terms.some((term) => mayHave(each, term))).map((each) => fitOf(each, terms));
        const inTitle = fits.find(({ weight }) => weight === HEADINGS.title)?.strengths ?? elsewhere;
        const withHeadings = fits.map(({ weight, strengths, share, order }) => {
          const best = strengths.map((strength, number) => Math.max(strength * weight, inTitle[number], elsewhere[number]));
          return scoreOf(best, weight * (30 * share ** 1.5 + 6 * order));
        });
        const best = Math.max(scoreOf(elsewhere, 0), ...withHeadings);
        const inPhrase = best && phrase && ([document.title, document.summary, ...document.otherNames].some((each) => phrase.test(each)) ? 1 : 0.6 * phrase.test(document.text));
        return best + 10 * inPhrase;
      });
    }

    // For each entry: 2 if its title has every run of the text just as it was typed, 1 if the rest of it has, and otherwise 0.
    literalScores(typed) {
      const runs = fold(typed).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
      return this.#documents.map(({ bareTitle, title, summary, text }) => {
        if (runs.every((run) => bareTitle.includes(run))) return 2;
        return Number(runs.every((run) => title.includes(run) || summary.includes(run) || text.includes(run)));
      });
    }
  }

  const mayHave = ({ text, words }, { word, forms, stems }) => words.includes(word) || stems.some((stem) => words.includes(stem)) || forms.some((form) => text.includes(form));

  // How well the heading has each term, the share of its own words that they are, and how far they keep its order.
  function fitOf({ weight, text, words, parts = [[words]] }, terms) {
    const means = (term, word) => word === term.word || term.stems.includes(word) || (term.isUnknown && term.word.includes(word) && text.includes(term.word));
    const places = terms.map((term) => words.findIndex((word) => means(term, word)));
    const strengths = terms.map((term, at) => (places[at] >= 0 ? 1 : IN_PART * term.forms.some((form) => text.includes(form))));
    const found = places.filter((place) => place >= 0);
    if (!found.length) return { weight, strengths, share: 0, order: 0 };
    const size = (word) => (isSlight(word) ? 0.3 : Math.min(word.length, 2) / 2);
    const sizeOf = (some) => some.reduce((sum, word) => sum + size(word), 0);
    const isAsked = (word) => terms.some((term) => means(term, word));
    const covered = sizeOf([...new Set(words.filter(isAsked))]);
    const order = found.filter((place, at) => at && place > found[at - 1]).length / Math.max(1, terms.length - 1);
    const left = parts.reduce((sum, options) => sum + Math.min(...options.map((option) => sizeOf(option.filter((word) => !isAsked(word))))), 0);
    return { weight, strengths, share: covered / (covered + left), order };
  }

  ygodoc.UnspacedIndex = UnspacedIndex;
})();
