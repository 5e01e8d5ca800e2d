// Orders the index for a query. An entry scores the best of three readings, each on a scale up to about 100.
window.ygodoc ??= {};
(() => {
  const { parse, squash, termsOf, messageWords, spacedPart, namesAmong, wordStart, UNSPACED, UnspacedIndex } = ygodoc;
  const WEIGHT_OF_KIND = { section: 0.86, card: 0.6, internal: 0.7, EDOPro: 0.92 };
  // Words describe what a recipe or a function does more often than they describe a constant.
  const WEIGHT_IN_WORDS = { page: 1.1, constant: 0.9, EDOPro: 0.82 };
  const IN_SUMMARY = 0.62, IN_TEXT = 0.3, AS_PREFIX = 0.8, AS_SYNONYM = 0.9, AS_TYPO = 0.75;
  const WEAKEST = 14;
  // For unspaced text that an entry has just as it was typed: nowhere, in its text, or in its title.
  const AS_TYPED = { inACard: [0, 40, 70], onAForeignSite: [0, 110, 120] };
  const MOST_NAMES = 4;

  // Edits from `typed` to the whole of `word` and to its nearest start. Swapping two letters is one edit.
  function distances(typed, word, most) {
    let older, above = Array.from({ length: word.length + 1 }, (_, at) => at);
    for (let i = 1; i <= typed.length; i++) {
      const row = [i];
      for (let j = 1; j <= word.length; j++) {
        row[j] = Math.min(above[j] + 1, row[j - 1] + 1, above[j - 1] + (typed[i - 1] !== word[j - 1]));
        if (i > 1 && typed[i - 1] === word[j - 2] && typed[i - 2] === word[j - 1]) row[j] = Math.min(row[j], older[j - 2] + 1);
      }
      if (Math.min(...row) > most) return [Infinity, Infinity];
      [older, above] = [above, row];
    }
    return [above.at(-1), Math.min(...above)];
  }

  function keyScore(typed, key, isForgiving) {
    if (!typed || !key) return 0;
    if (key === typed) return 100;
    const share = typed.length / key.length;
    if (key.startsWith(typed)) return 68 + 8 * share;
    if (typed.length > 3 && key.endsWith(typed)) return 56 + 16 * share;
    if (typed.length > 3 && key.includes(typed)) return 44 + 14 * share;
    if (!isForgiving) return 0;
    const most = (typed.length > 3) + (typed.length > 7) + (typed.length > 15);
    const [whole, start] = most && typed.length <= key.length + most ? distances(typed, key, most) : [Infinity, Infinity];
    if (whole <= most) return 74 - 7 * whole;
    if (key.length > 5 && share < 1.5 && typed.startsWith(key)) return 30 + 40 / share;
    return start < most ? 56 - 6 * start : 0;
  }

  function nameScore(entry, { text, name, terms, isProse, isConstant, number }) {
    if (number !== undefined) return entry.number === number ? 90 : 0;
    // Such as EDOPro's SET_*, which stands for every name that starts so.
    if (entry.title.endsWith("*") && text.startsWith(entry.title.slice(0, -1))) return 85;
    if (/\w[._]$/.test(text) && !isProse) return entry.title.toLowerCase().startsWith(text.toLowerCase()) ? 90 : 0;
    // The game says "banish" where the API says Remove.
    if (terms.length === 1 && entry.kind === "function" && terms[0].indexOf(entry.ownTerms.join()) > 0) return 84;
    const forgiving = !isProse && name.key.length < 50;
    let score = keyScore(name.key, entry.key, forgiving);
    if (name.member === undefined) {
      score = Math.max(score, keyScore(name.key, entry.member, forgiving) - (isConstant ? 1 : entry.memberCost));
    } else if (entry.signature) {
      // The right name under the wrong class is still worth showing.
      score = Math.max(score, 0.78 * keyScore(name.member, entry.member, forgiving) - entry.memberCost);
    }
    if (isProse && score < 99) score *= 0.85;
    // Spelling out a whole name beats any match of words.
    if (score >= 99 && (entry.kind === "function" || (name.key === entry.key && entry.kind !== "section"))) score += 12;
    if (!entry.signature) score *= name.member === undefined && !isConstant ? 1 : 0.6;
    return score;
  }

  function commonRun(a, b) {
    let lengths = Array(b.length + 1).fill(0);
    for (const word of a) {
      const next = [0];
      b.forEach((other, at) => next.push(word === other ? lengths[at] + 1 : Math.max(next[at], lengths[at + 1])));
      lengths = next;
    }
    return lengths.at(-1);
  }

  const likeness = (a, b) => (2 * commonRun(a, b)) / (a.length + b.length);

  // Several pages may quote one message. The one that is named after it explains it.
  function messageScore(entry, { message }) {
    if (!entry.messages.length || message.length < 2) return 0;
    const best = Math.max(...entry.messages.map((own) => likeness(message, own)));
    return best < 0.55 ? 0 : 105 * best + 10 * (best === 1) + 12 * likeness(message, messageWords(englishTitle(entry) || entry.title)) + Math.min(entry.messages.length, 5) / 2;
  }

  const textPattern = (term) => (/^\w+$/.test(term) ? new RegExp(`\\b${term}${term.length < 4 ? "(?:e?s|e|ed|ing)?\\b" : ""}`, "gi") : new RegExp(wordStart(term), "giu"));

  // A translated page keeps its English address, so English words still find it.
  const englishTitle = (entry) => (UNSPACED.test(entry.title) && entry.kind !== "card" ? entry.slug || (entry.url.split("#")[1] ?? "") : "");

  class Ranker {
    #matches = new Map();
    #counts = new Map();
    #wordings;
    #unspaced;

    // `wordings` has, for some entries, their wordings that are written without spaces.
    constructor(entries, wordings) {
      this.entries = entries;
      this.#wordings = wordings;
      for (const entry of entries) {
        const isConstant = entry.kind === "constant";
        const member = entry.signature ? entry.title.replace(isConstant ? /^(EFFECT_(TYPE|FLAG)|[^_]*)_/ : /^\w*\./, "") : entry.slug;
        Object.assign(entry, {
          key: squash(entry.title),
          member: squash(member),
          memberCost: isConstant ? 24 : 1,
          terms: termsOf(`${entry.title} ${englishTitle(entry)}`),
          ownTerms: [...new Set(termsOf(entry.signature ? member : englishTitle(entry) || entry.title))],
          summaryTerms: termsOf(`${entry.summary} ${entry.kind === "section" ? entry.place : ""}`),
          messages: entry.quotes.map(messageWords),
          boost: Math.min(9, 1.25 * Math.log1p(entry.uses)),
        });
        for (const term of new Set([...entry.terms, ...entry.summaryTerms])) this.#counts.set(term, (this.#counts.get(term) ?? 0) + 1);
      }
    }

    addTexts(texts) {
      this.entries.forEach((entry, at) => (entry.text = texts[at]));
      this.#matches.clear();
      this.#unspaced?.readTexts();
    }

    // Not sooner, because most sites are never asked for such words.
    #unspacedIndex() {
      return (this.#unspaced ??= new UnspacedIndex(this.entries, this.#wordings));
    }

    #rarity(term) {
      return Math.log(1 + this.entries.length / (8 + (this.#counts.get(term) ?? 0)));
    }

    // For one word of the query: the words of the index that it may stand for, and how well each entry has it.
    #match([term, ...synonyms]) {
      if (this.#matches.has(term)) return this.#matches.get(term);
      const pattern = textPattern(term);
      const inText = this.entries.map((entry) => Math.min(4, entry.text?.match(pattern)?.length ?? 0));
      const forms = new Map(synonyms.map((synonym) => [synonym, AS_SYNONYM]));
      const known = [...this.#counts.keys()];
      const asPrefix = this.#counts.has(term) ? 0.5 : AS_PREFIX;
      for (const word of known) if (word.startsWith(term)) forms.set(word, word === term ? 1 : forms.get(word) ?? asPrefix);
      if (!forms.size && !inText.some(Boolean) && term.length > 3) {
        const most = term.length > 7 ? 2 : 1;
        for (const word of known) if (distances(term, word, most)[0] <= most) forms.set(word, AS_TYPO);
      }
      const best = (terms) => terms.reduce((most, own) => Math.max(most, forms.get(own) ?? 0), 0);
      const strengths = this.entries.map((entry, at) =>
        Math.max(best(entry.terms), IN_SUMMARY * best(entry.summaryTerms), inText[at] && IN_TEXT + 0.05 * inText[at]),
      );
      const meanings = this.#counts.has(term) ? synonyms : [...forms.keys()];
      const rarity = Math.min(...[term, ...meanings].map((form) => this.#rarity(form)));
      // A word that the site never uses is likely part of a card's name.
      const match = { forms, strengths, rarity: strengths.some(Boolean) ? rarity : 1 };
      this.#matches.set(term, match);
      return match;
    }

    // How much of the query the entry has, and how much of the entry's title the query has, in the same order.
    #wordScore(entry, at, matches, phrase) {
      let found = 0, asked = 0;
      for (const { strengths, rarity } of matches) [found, asked] = [found + strengths[at] * rarity, asked + rarity];
      if (!found) return 0;
      let covered = 0, whole = 0, inOrder = 0, previous = -1;
      for (const term of entry.ownTerms) {
        const place = matches.findIndex(({ forms }) => forms.has(term));
        whole += this.#rarity(term);
        if (place < 0) continue;
        covered += this.#rarity(term) * matches[place].forms.get(term);
        inOrder += previous >= 0 && place > previous;
        previous = place;
      }
      const hasAll = matches.every(({ strengths }) => strengths[at]);
      const hasPhrase = hasAll && phrase && (phrase.test(entry.summary) ? 1 : 0.7 * phrase.test(entry.text ?? ""));
      const order = inOrder / Math.max(1, matches.length - 1);
      return (found / asked) * (48 + 26 * (covered / (whole || 1)) + 10 * order) + 8 * hasAll + 12 * hasPhrase;
    }

    #scores(query) {
      const matches = query.terms.slice(0, 24).map((term) => this.#match(term));
      const phrase = matches.length > 1 && new RegExp(`\\b${query.terms.map(([term]) => term).join("\\w*\\W+(?:\\w+\\W+){0,2}")}`, "i");
      return this.entries.map((entry, at) => {
        const weight = WEIGHT_OF_KIND[entry.kind] ?? 1;
        const asName = nameScore(entry, query);
        const inWords = this.#wordScore(entry, at, matches, phrase) * (WEIGHT_IN_WORDS[entry.kind] ?? weight) * (query.isProse ? 1 : 0.72);
        return Math.max(asName * (asName >= 99 && entry.kind !== "section" ? 1 : weight), inWords, messageScore(entry, query));
      });
    }

    // The same three readings, where names and messages may stand among words without spaces.
    #unspacedScores(text) {
      const index = this.#unspacedIndex();
      const [byWords, literal] = [index.scores(text), index.literalScores(text)];
      const [key, wholes] = [squash(text), [parse(text), parse(spacedPart(text))]];
      const names = namesAmong(text).slice(0, MOST_NAMES).map(({ name, isCode }) => ({ query: parse(name), isCode }));
      return this.entries.map((entry, at) => {
        const weight = WEIGHT_OF_KIND[entry.kind] ?? 1;
        const asNames = names.map(({ query, isCode }) => {
          const score = nameScore(entry, query);
          return score * (isCode ? 1 : 0.6) * (score >= 99 && entry.kind !== "section" ? 1 : 0.85 * weight);
        });
        const asTitle = entry.key === key && entry.kind !== "section" ? 112 : 0;
        const inWords = byWords[at] * (WEIGHT_IN_WORDS[entry.kind] ?? weight);
        // On a site in another language, only the reader's own cards and notes have such words.
        const asTyped = index.isOwnLanguage ? (entry.kind === "card") * AS_TYPED.inACard[literal[at]] : AS_TYPED.onAForeignSite[literal[at]];
        return Math.max(asTitle, asTyped && asTyped + inWords / 10, inWords, ...asNames, ...wholes.map((whole) => messageScore(entry, whole)));
      });
    }

    #ranked(scores) {
      const scored = this.entries.map((entry, at) => [scores[at] > WEAKEST ? scores[at] + entry.boost : 0, entry]);
      scored.sort(([a], [b]) => b - a);
      return scored.filter(([score]) => score > 0.22 * scored[0][0]).map(([, entry]) => entry);
    }

    find(text, most) {
      const query = parse(text);
      if (!query.name.key) return [];
      const found = this.#ranked(UNSPACED.test(text) ? this.#unspacedScores(text.slice(0, 300)) : this.#scores(query));
      // After the page on the message, the name that the script probably meant.
      const meant = query.culprit ? this.#ranked(this.#scores(parse(query.culprit))).slice(0, 1).filter((entry) => entry.signature) : [];
      const shown = new Map();
      const isFresh = ({ page, kind }) => kind !== "section" || shown.set(page, (shown.get(page) ?? 0) + 1).get(page) <= 2;
      return [...new Set([...found.slice(0, 1), ...meant, ...found])].filter(isFresh).slice(0, most);
    }

    // Whether the text is a whole name or title, or a message that a page quotes.
    knowsWell(text) {
      const query = parse(text);
      if (UNSPACED.test(text)) {
        const spaced = parse(spacedPart(text));
        return this.entries.some((entry) => (entry.key === query.name.key && entry.kind !== "section") || messageScore(entry, spaced) > 90);
      }
      return this.entries.some((entry) => (entry.key === query.name.key && entry.signature) || nameScore(entry, query) > 110 || messageScore(entry, query) > 90);
    }

    // One for each word of the text, to be tried on folded text if the word is unspaced.
    patterns(text) {
      if (!UNSPACED.test(text)) return parse(text).terms.map(([term]) => new RegExp(wordStart(term), "iu"));
      return this.#unspacedIndex().termsOf(text).map(({ forms, stems }) => new RegExp([...[...forms].sort((a, b) => b.length - a.length), ...stems.map(wordStart)].join("|"), "iu"));
    }
  }

  ygodoc.Ranker = Ranker;
})();
