// Finds which of the wordings that pages declare fit a clause. docs/manual/writing.md gives their form.
window.ygodoc ??= {};
(() => {
  const ANY_WORDS = Symbol("...");
  // A word that fits earns its rarity, from about 1.5 to 4. These are on the same scale.
  const MINOR_WORD = 0.4, LACKING_MINOR = 0.5, LACKING = 1;
  const SKIPPED = { before: 0.3, between: 0.6, inGap: 0.04, decisive: 12 };
  const WEAKEST = 1.5;
  // Factors.
  const IN_EARLIER_CLAUSE = 0.6, IN_PLACE = 1.2, OUT_OF_PLACE = 0.65;
  const FEWEST_WORDS_OF_A_NEAR_FIT = 3;

  const isMajor = (step, { minorWords }) => typeof step === "string" && !minorWords.has(step);

  // A step is a word, ANY_WORDS, or a choice, which is a list of lists of steps.
  function stepsOf(text, language) {
    return text.split(/(\{[^}]*\}|(?<!["“])(?:\.{3}|…))/).flatMap((piece, at) => {
      if (at % 2 === 0) return language.wordsIn(piece);
      return piece.startsWith("{") ? [piece.slice(1, -1).split("|").map((option) => stepsOf(option, language))] : [ANY_WORDS];
    });
  }

  // Each of its phrases must fit within one clause.
  function wordingOf(text, entry, language) {
    const { phrases, role } = language.readWording(text);
    // In a card's text, the "but" of "but destroy it" is a clause of its own.
    const steps = phrases.map((phrase) => stepsOf(phrase.replace(language.grammar.joiner, "") || phrase, language));
    return { entry, phrases: steps, role, hasGap: /\.{3}|…/.test(text) };
  }

  // How well a wording of that role suits the clause, as a factor.
  function suitability(role, clause) {
    if (["materials", "joiner"].some((apart) => (role === apart) !== (clause.role === apart))) return 0;
    if (role === "cost") return clause.role === "action" && !clause.isAlone ? OUT_OF_PLACE : IN_PLACE;
    if (role === "condition") return clause.role === "action" ? OUT_OF_PLACE : 1;
    return clause.role === "condition" ? OUT_OF_PLACE : 1;
  }

  // How many major words of the steps the clause lacks, at the least. It saves trying most wordings.
  function fewestLacking(steps, present, language) {
    let count = 0;
    for (const step of steps) {
      if (Array.isArray(step)) count += Math.min(...step.map((option) => fewestLacking(option, present, language)));
      else count += isMajor(step, language) && !present.has(step);
    }
    return count;
  }

  function costOfSkipping(word, { places, isInGap }, { minorWords, decisiveWords, negations }) {
    if (negations.has(word)) return isInGap && places.length ? SKIPPED.between : SKIPPED.decisive;
    if (isInGap || minorWords.has(word)) return SKIPPED.inGap;
    if (!places.length) return SKIPPED.before;
    return decisiveWords.has(word) ? SKIPPED.decisive : SKIPPED.between;
  }

  // Ways that have reached the same place in the same state have the same future, so only the best need go on.
  function bestOfEachState(ways) {
    if (ways.length < 2) return ways;
    const best = new Map();
    for (const way of ways) {
      const state = 4 * (way.places.at(-1) ?? -1) + 2 * way.mayLack + way.isInGap;
      if (!(best.get(state)?.score >= way.score)) best.set(state, way);
    }
    return [...best.values()];
  }

  class Wordings {
    #language;
    #wordings;
    #rarities = new Map();

    // `declared` has pairs of an entry of the index and its wordings in that language.
    constructor(declared, language) {
      this.#language = language;
      this.#wordings = declared.flatMap(([entry, texts]) => texts.map((text) => wordingOf(text, entry, language))).filter(({ phrases }) => phrases.length);
      const users = new Map();
      for (const { entry, phrases } of this.#wordings) {
        for (const word of phrases.flat(Infinity)) users.set(word, (users.get(word) ?? new Set()).add(entry));
      }
      for (const [word, { size }] of users) this.#rarities.set(word, isMajor(word, language) ? 1 + Math.log(1 + 60 / (size + 2)) : MINOR_WORD);
    }

    // What fits the last of the clauses, best first. The others are what comes before it in its sentence.
    // Only if nothing fits exactly may a wording lack a word.
    matches(clauses) {
      const all = (mayLack) => this.#wordings.flatMap((wording) => this.#match(wording, clauses, mayLack) ?? []);
      const exact = all(false);
      return (exact.length ? exact : all(true)).sort((a, b) => b.score - a.score);
    }

    // The wording's last phrase must fit the last clause, and each of its others that clause or an earlier one.
    #match({ entry, phrases, role, hasGap }, clauses, mayLack) {
      const clause = clauses.at(-1), language = this.#language;
      const factor = suitability(role, clause);
      const last = factor && this.#fit(phrases.at(-1), clause, mayLack);
      if (!last) return undefined;
      let { score, places } = last;
      for (const phrase of phrases.slice(0, -1)) {
        const fits = clauses.map((other) => this.#fit(phrase, other, false));
        const scores = fits.map((fit, at) => (fit?.score ?? 0) * (clauses[at] === clause ? 1 : IN_EARLIER_CLAUSE));
        const best = Math.max(...scores);
        if (!best) return undefined;
        score += best;
        if (scores.at(-1) === best) places = [...fits.at(-1).places, ...places];
      }
      score *= factor;
      places = places.filter((at) => isMajor(clause.words[at], language));
      const isGood = mayLack ? score >= WEAKEST && places.length >= FEWEST_WORDS_OF_A_NEAR_FIT : score >= WEAKEST || role === "materials";
      const isWordForWord = !mayLack && !hasGap && places.length === clause.words.filter((word) => isMajor(word, language)).length;
      return isGood ? { entry, score, places, isExact: !mayLack, isWordForWord, hasGap } : undefined;
    }

    // A way is one manner of laying the steps so far on the words: its score, and the places of the words that fit.
    #fit(phrase, { words, present }, mayLack) {
      if (fewestLacking(phrase, present, this.#language) > mayLack) return undefined;
      const ways = this.#follow(phrase, words, [{ score: 0, places: [], mayLack, isInGap: false }]);
      const endsWell = ({ places }) => !this.#language.modifierMarks.has(words[places.at(-1) + 1]);
      return ways.filter(endsWell).reduce((best, way) => (way.score > (best?.score ?? 0) ? way : best), undefined);
    }

    #follow(steps, words, ways) {
      for (const step of steps) {
        if (step === ANY_WORDS) ways = ways.map((way) => ({ ...way, isInGap: true }));
        else if (Array.isArray(step)) ways = bestOfEachState(step.flatMap((option) => this.#follow(option, words, ways)));
        else ways = bestOfEachState(ways.flatMap((way) => this.#waysOn(way, step, words)));
      }
      return ways;
    }

    #waysOn(way, word, words) {
      const { score, places, mayLack, isInGap } = way;
      const rarity = this.#rarities.get(word), language = this.#language, ways = [];
      for (let at = (places.at(-1) ?? -1) + 1, skipped = 0; at < words.length && skipped < SKIPPED.decisive; at++) {
        // A minor word does not close a gap, so "add ... card from" still lets words stand before "from".
        if (words[at] === word) ways.push({ score: score + rarity - skipped, places: [...places, at], mayLack, isInGap: isInGap && !isMajor(word, language) });
        skipped += costOfSkipping(words[at], way, language);
      }
      if (!isMajor(word, language)) ways.push({ ...way, score: score - LACKING_MINOR });
      // The first word is most often the verb, and with another verb it is another wording.
      else if (mayLack && !language.decisiveWords.has(word) && places.some((at) => isMajor(words[at], language))) ways.push({ ...way, score: score - rarity - LACKING, mayLack: false });
      return ways;
    }
  }

  ygodoc.Wordings = Wordings;
})();
