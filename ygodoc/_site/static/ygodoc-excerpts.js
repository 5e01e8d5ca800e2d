// What a result shows of its entry: the sentence that has most of the query, with the query's words marked.
window.ygodoc ??= {};
(() => {
  const { UNSPACED, chinese, termsOf } = ygodoc;
  // A line of the box shows about twice as many unspaced characters.
  const LONGEST_LEAD = 16;

  // Where a sentence would be cut off before its first match, it starts at the clause that has the match.
  function fromNearMatch(sentence, patterns) {
    const folded = chinese.fold(sentence);
    const first = Math.min(...patterns.map((pattern) => folded.search(pattern)).filter((at) => at >= 0));
    if (!UNSPACED.test(sentence) || first <= LONGEST_LEAD || first === Infinity) return sentence;
    const clauseStart = folded.slice(0, first).search(/[^,;:]*$/);
    return `…${sentence.slice(first - clauseStart > LONGEST_LEAD ? first - LONGEST_LEAD / 2 : clauseStart)}`;
  }

  // The summary, or else the sentence of the text that has the most of the query.
  function excerpt({ entry, quote }, patterns) {
    if (quote && entry.summary) return entry.summary;
    const title = `${termsOf(entry.title).join(" ")} ${UNSPACED.test(entry.title) ? chinese.fold(entry.title) : ""}`;
    const count = (sentence) => patterns.filter((pattern) => pattern.test(chinese.fold(sentence)) || pattern.test(title)).length;
    const sentences = (entry.text ?? "").split(/(?<=[^.][.?!]) (?=[A-Z“"])|(?<=[。？！])(?![」”）])|\n/);
    const best = sentences.reduce((most, sentence) => (count(sentence) > count(most) ? sentence : most), entry.summary || sentences[0]);
    return fromNearMatch(best.trim(), patterns);
  }

  const PIECE = new RegExp(`${UNSPACED.source}+|(?:(?!${UNSPACED.source})[\\p{L}\\p{M}\\p{N}])+|[^]`, "gu");

  // The matches may overlap, as the pairs of a word of three characters do.
  function unspacedMarks(run, patterns) {
    const isMarked = Array(run.length).fill(false), folded = chinese.fold(run);
    for (const pattern of patterns) {
      for (const match of folded.matchAll(new RegExp(pattern, "giu"))) isMarked.fill(true, match.index, match.index + match[0].length);
    }
    const starts = [...isMarked.keys()].filter((at) => isMarked[at] !== isMarked[at - 1]);
    return starts.map((start, at) => [run.slice(start, starts[at + 1]), isMarked[start]]);
  }

  // The text in pieces, each with whether it is to be marked. A spaced word is marked whole, and so is one hump of a name.
  function marks(text, patterns) {
    const pieces = text.split(/(?<=[a-z])(?=[A-Z])/).flatMap((part) => part.match(PIECE) ?? []);
    return pieces.flatMap((piece) => (UNSPACED.test(piece) ? unspacedMarks(piece, patterns) : [[piece, patterns.some((pattern) => pattern.test(piece))]]));
  }

  Object.assign(ygodoc, { excerpt, marks });
})();
