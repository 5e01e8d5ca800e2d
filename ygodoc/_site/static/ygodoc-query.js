// Reads what was typed into the search box: as an API name, as words, and as an error message.
window.ygodoc ??= {};
(() => {
  const FILLER = new Set(
    "a an the to from of your you in on my how do does i it its is are be by with for and or that this as at s what".split(" "),
  );
  // The game's words, the API's words and players' slang for the same thing.
  const SYNONYMS = [
    "gy grave graveyard", "atk attack", "def defense defence", "banish remove", "tribute release", "negate disable",
    "material overlay", "die dice", "twice second", "unaffected immune", "passcode code", "gain recover",
  ].map((group) => group.split(" ").map(stem));
  const PHRASES = [
    [/\bcan(?:['’]?t| not)\b/g, "cannot"],
    [/\blife ?points?\b/g, "lp"],
    [/\b(?:hopt|hard (?:opt|once per turn))\b/g, "only use this effect once per turn"],
    [/\b(?:soft )?opt\b/g, "once per turn"],
    [/^(?:search(?:er|ing)?|tutor)(?: the| your| my)? deck$|^(?:searcher|tutor)$/g, "add from deck to hand"],
    [/\bmill\b/g, "send from deck to gy"],
    [/\bbounce\b/g, "return to hand"],
    [/\bburn\b/g, "inflict damage"],
    [/\bpop\b/g, "destroy"],
    [/\bss\b/g, "special summon"],
  ];
  const FILE_AND_LINE = /^.*?(?:\.lua"?\]?|\.\.\."\]):\d+:\s*|^(?:\[[^\]]*\]:?\s*)*(?:(?:script )?error:\s*)?/i;

  const squash = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "");
  const plainWords = (text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const wordsOf = (text) => plainWords(text.replace(/([a-z])([A-Z])/g, "$1 $2").replace(/\bSendto/, "Send to"));
  const isTerm = (word) => !FILLER.has(word) && !/^\d+$/.test(word);

  // Always a start of the word, so that it can be looked for in text that has not been split into words.
  function stem(word) {
    const short = word.replace(/(?<=.{3})(?:ing|ed|ies|(?<![su])s)$/, "").replace(/(?<=.{3})[ey]$|(?<=.{5})ion$/, "");
    return short.replace(/(?<=.{2})([gnprt])\1$/, "$1");
  }

  const termsOf = (text) => wordsOf(text).filter(isTerm).map(stem);

  function spelledOut(text) {
    return PHRASES.reduce((result, [slang, words]) => result.replace(slang, words), wordsOf(text.replace(/['’]t\b/g, "t")).join(" "));
  }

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

  function parse(typed) {
    const text = typed.trim().replace(FILE_AND_LINE, "").replace(/\s*stack traceback:.*/s, "").slice(0, 300);
    const name = nameIn(text);
    const terms = [...new Set(termsOf(spelledOut(name.words ?? text)))];
    return {
      text,
      name,
      terms: terms.map((term) => [term, ...(SYNONYMS.find((group) => group.includes(term)) ?? []).filter((other) => other !== term)]),
      isProse: !name.words && /\s/.test(text),
      isConstant: /^[A-Z\d_]{3,}$|_/.test(text),
      message: messageWords(text),
      culprit: text.match(/\((?:global|field|method) '(\w{4,})'/)?.[1],
      number: /^(?:0x[\da-f]+|\d+)$/i.test(text) ? Number(text) : undefined,
    };
  }

  Object.assign(ygodoc, { parse, squash, termsOf, messageWords });
})();
