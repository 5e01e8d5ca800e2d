// Reads what was typed into the search box: as an API name, as words, and as an error message.
window.ygodoc ??= {};
(() => {
  const { filler, synonyms, stem, withoutSlang, plainSpelling } = ygodoc.english;
  const { UNSPACED, narrow, withoutUnspaced } = ygodoc;
  // What comes before a message in a log: a time or a label in brackets, and the script's file and line.
  const LABELS = /(?:\[(?!string |C\])[^[\]]{1,40}\]:?\s*)*(?:(?:script )?error:\s*)?/i;
  const FILE_AND_LINE = /(?:\[string "[^"]{0,200}"\]|(?:\b[a-z]:\\[^:]{0,200}?|(?<!\S)\S{0,200}?)\.lua"?\]?):\d+:\s*/i;
  const BEFORE_A_MESSAGE = new RegExp(`${LABELS.source}(?:${FILE_AND_LINE.source}|(?="Call\\w+"))`, "gi");
  const NEXT_MESSAGE = /(?<![:\s])\s*(?=\battempt to |\bbad argument #|\bParameter \d+ should)|[\r\n]+/;
  const TRACEBACK = /\s*(?:stack traceback:|\[C\]: |\(\.\.\.tail calls).*|^in (?:function|main chunk|upvalue|local|method|field|metamethod)\b.*/s;

  const squash = (text) => text.toLowerCase().replace(/[^\p{L}\p{M}\p{N}]+/gu, "");
  const plainWords = (text) => text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const wordsOf = (text) => plainWords(withoutUnspaced(text).replace(/([a-z])([A-Z])/g, "$1 $2").replace(/\bSendto/, "Send to"));
  const isTerm = (word) => !filler.has(word) && !/^\d+$/.test(word);

  const termsOf = (text) => wordsOf(text).filter(isTerm).map(stem);

  const spelledOut = (text) => withoutSlang(wordsOf(text.replace(/['’]t\b/g, "t")).join(" "));

  // The messages of a pasted log, each once and without its file and line. An input has turned the line breaks into spaces.
  function messagesIn(text) {
    const [before, ...marked] = text.split(BEFORE_A_MESSAGE);
    const lines = [...(/\battempt to |\bexpected\b|\bParameter/.test(before) ? [before] : []), ...marked];
    const messages = lines.flatMap((line) => line.replace(TRACEBACK, "").split(NEXT_MESSAGE)).map((message) => message.trim());
    return [...new Set(messages.filter((message) => /\p{L}/u.test(message)))];
  }

  // Signs that no card's text has, outside its quoted names.
  const isLua = (text) => /\w_\w|[=~]=|\w=|\w\(|\b[a-z]+\d*[.:][A-Z][a-z]+[A-Z]|\b(?:Duel|aux)\.[A-Z]\w+(?!\w| [a-z])/.test(plainSpelling(text.replace(/["“][^"“”]*["”](?:\(s\))?|\(e?s\)(?=[ ,.;:])|\(quick effect/gi, " ")));

  // Numbers and the names of variables differ from one script to the next.
  function messageWords(text) {
    const general = text.replace(/\((?:local|global|field|method|upvalue) .*|\(to close[^)]*\)/g, "");
    return plainWords(general).filter((word) => !/^c?\d{1,2}$|^c\d+$/.test(word));
  }

  // Scripts name their variables by class: e1 and re are effects, g and sg are groups.
  function classOf(receiver) {
    if (/^(?:Card|Duel|Effect|Group|Debug)$/i.test(receiver)) return receiver.toLowerCase();
    if (/^(?:[a-z]?e\d*|eff\w*|\w*Effect)$/.test(receiver)) return "effect";
    return /^(?:[a-z]{0,3}g\d*|\w*[gG]roup|Filter|Select\w*)$/.test(receiver) ? "group" : "card";
  }

  // From a line of Lua, the last call that is not an argument of another.
  function nameIn(text) {
    let code = text.replace(/[`"']/g, "").replaceAll("::", ".");
    const isCode = /\w[.(]\w|\w\(|:\w/.test(code) && !/^\w+ \w+ \w+ \w+ /.test(code);
    if (!isCode) return { key: squash(code.replace(/^auxil+i?ary\b/i, "aux")) };
    for (let before; before !== code; ) [before, code] = [code, code.replace(/\([^()]*\)/g, "")];
    const chains = code.replace(/\(.*/, "").match(/[\w.:]+/g) ?? [""];
    const chain = chains.find((each) => /[.:]/.test(each)) ?? chains.at(-1);
    const [, owner = "", mark, member] = chain.match(/(?:(\w*)([.:]))?(\w*)$/);
    const namespace = mark === ":" ? classOf(owner) : owner.replace(/^auxil+i?ary$/i, "aux").toLowerCase();
    return { key: squash(namespace + member), member: squash(member), namespace, words: `${namespace} ${member}` };
  }

  // What is left of a Chinese query for the English search. A Chinese keyboard also types 。 for the dot of a name.
  const spacedPart = (text) => withoutUnspaced(narrow(text).replace(/(?<=\w)。(?=\w)/g, ".")).replace(/[。、「」]|(?<=^|\s)[,:?!]|[,:?!](?=\s*$)/g, " ").replace(/\s+/g, " ").trim();

  // Whether it is in Chinese or the like. A card's name in quotes does not decide that.
  function isUnspaced(text) {
    const outside = text.replace(/「[^「」]*」|["“][^"“”]*["”]/g, "");
    return UNSPACED.test(outside) || (!/\p{L}/u.test(outside) && (UNSPACED.test(text) || text.includes("「")));
  }

  // The words among Chinese ones that may be API names or the names of rules, and whether they look it.
  const namesAmong = (text) => (spacedPart(text).match(/[A-Za-z_][\w.:-]*/g) ?? []).map((name) => ({ name, isCode: /[a-z][A-Z]|\w[._:-][A-Za-z]{2}|[a-z]{9}/.test(name) }));

  // Among a page's Chinese wordings, one that is another name for the page, and is no card's text.
  const isOtherName = (wording) => /^[=＝]/.test(wording);

  function parse(typed) {
    const text = plainSpelling(typed.slice(0, 300).replace(new RegExp(`^${LABELS.source}`, "i"), "")).trim() || typed.slice(0, 300);
    const name = nameIn(text);
    const terms = [...new Set(termsOf(spelledOut(name.words ?? text)))];
    return {
      text,
      name,
      terms: terms.map((term) => [term, ...(synonyms.find((group) => group.includes(term)) ?? []).filter((other) => other !== term)]),
      isProse: !name.words && /\s/.test(text),
      isConstant: /^[A-Z\d_]{3,}$|_/.test(text),
      message: messageWords(text),
      culprit: text.match(/\((?:global|field|method) '(\w{4,})'/)?.[1],
      number: /^(?:0x[\da-f]+|\d+)$/i.test(text) ? Number(text) : undefined,
    };
  }

  Object.assign(ygodoc, { parse, squash, termsOf, messageWords, messagesIn, isLua, spacedPart, isUnspaced, namesAmong, isOtherName });
})();
