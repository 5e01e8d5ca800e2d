// All that search knows of English, and of how English cards are worded. The other files of search name no word of it.
window.ygodoc ??= {};
(() => {
  const set = (words) => new Set(words.split(" "));
  const rewrite = (text, rules) => rules.reduce((result, [pattern, words]) => result.replace(pattern, words), text);

  // Always a start of the word, so that it can be looked for in text that has not been split into words.
  function stem(word) {
    const short = word.replace(/(?<=.{3})(?:ing|ed|ies|(?<![su])s)$/, "").replace(/(?<=.{3})[ey]$|(?<=.{5})ion$/, "");
    return short.replace(/(?<=.{2})([gnprt])\1$/, "$1");
  }

  const SLANG = [
    [/\bcan(?:['’]?t| not)\b/g, "cannot"],
    [/\blife ?points?\b/g, "lp"],
    [/\bhand ?traps?\b/g, "hand trap"],
    [/\b(?:hopt|hard (?:opt|once per turn))\b/g, "only use this effect once per turn"],
    [/\b(?:soft )?opt\b/g, "once per turn"],
    [/^(?:search(?:er|ing)?|tutor)(?: the| your| my)? deck$|^(?:searcher|tutor)$/g, "add from deck to hand"],
    [/\bmill\b/g, "send from deck to gy"],
    [/\bbounce\b/g, "return to hand"],
    [/\bburn\b/g, "inflict damage"],
    [/\bpop\b/g, "destroy"],
    [/\bss\b/g, "special summon"],
  ];

  // Older cards, and newer ones among themselves, say the same thing in several ways.
  const SAME_WORDING = [
    [/\((?:s|es)\)|['’]s\b|-type\b/g, ""],
    // The brackets are all that tells a Summon procedure from an activated effect.
    [/\(from\b/g, "bracketed from"],
    [/\bgraveyard/g, "gy"],
    [/\bdefence\b/g, "defense"],
    [/\bface[- ]?(up|down)\b/g, "face$1"],
    [/\bremoved from (?:play|the game)\b/g, "banished"],
    [/\bremov(e|es|ing) (.{0,120}?)from (?:play|the game)\b/g, (_, ending, what) => `banish${ending === "ing" ? ending : ""} ${what}`],
    [/\bside of the field\b/g, "field"],
    [/\bxyz material/g, "material"],
    [/\b(?:your|an|the) opponent/g, "opponent"],
    [/\b(?:when(?:ever)?|each time)\b/g, "if"],
    [/\bas long as\b/g, "while"],
    [/\b(?:that|those) (?:target|monster|card)s?\b|\bthe (?:selected|targeted) (?:monster|card)s?\b|\bthem\b/g, "it"],
    [/\bthis monster\b/g, "this card"],
    [/\btheir\b/g, "its"],
    [/\bselect(s?)\b/g, "target"],
    [/\bfusion deck\b/g, "extra deck"],
    [/\bmonster card zone/g, "monster zone"],
    [/\b(?:are|was|were|has been|have been)\b/g, "is"],
    [/\bhas\b/g, "have"],
    [/\bdoes\b/g, "do"],
    [/\bmay\b/g, "can"],
    [/\b(?:one|two|three|four|five)\b/g, "1"],
    [/\buntil the end of the turn\b|\buntil the end phase of this turn\b/g, "until the end of this turn"],
    [/\b(?:rest|remainder) of (?:the|this) turn\b/g, "rest of this turn"],
    [/(\d)\+(?= ?\p{L}| ?["“]| ?\.\.\.)/gu, "$1 or more "],
    [/\+/g, " plus "],
  ];
  const ARTICLES = set("a an the");
  const singular = (word) => word.replace(/(?<=.{2})ies$/, "y").replace(/(?<=sh|ch|ss)es$|(?<=.{2}[^siu])s$|(?<=^gy|^it)s$/, (end) => (word === "its" ? end : ""));

  const VERBS =
    "activate add apply attach banish change choose declare destroy detach discard double draw end equip excavate flip gain halve " +
    "have increase inflict look lose make move negate pay place put remove return reveal roll select send set shuffle skip switch " +
    "take target toss tribute (?:special|normal|fusion|synchro|xyz|link|ritual) summon".replace(/\) summon/, ")\\ssummon");
  const VERB = `(?:${VERBS.replaceAll(" ", "|")})s?\\b`;
  const CONDITION = "(?:if|when(?:ever)?|while|during|at the|each time|as long as|once|twice|thrice|up to \\w+ per|after|before|until|for the rest|unless|(?:this|each|that) turn(?=,| \\()|for (?:this|a|the) \\w+ summon|instead of)\\b";
  // A line of materials has no full stop, so once its line break is lost only the next word shows where it ends.
  const AFTER_MATERIALS = [
    /(?<![-/])(?:If|When|While|During|Once|Twice|At|Each|After|You|Your|This|The|Cannot|Must|Gains|Unaffected|All|Any|Neither|Negate|For|An?)\b/,
    /(?<=[Mm]onsters?|names|Types|Attributes|\)) ?(?!Card|Zone|ATK|DEF|\w+ Summoned)[A-Z"\d]/,
    /(?<=\+ "_*") ?(?!Tuner|\w+ (?:[Mm]onster|Tuner)s?\b(?! you)|Monster\b)[A-Z"]/,
    /\((?:This|You|Quick)|[.\r\n]|$/,
  ].map(({ source }) => source);

  // A name may hold any word and any punctuation, and even another quoted name.
  function blankNames(text) {
    const name = /["“](?:[^"“”]{0,80} ["“]\w[^"“”]{0,40}["”](?=[^"“”]{0,20}["”](?!\w))[^"“”]{0,20}|[^"“”]{1,80})["”]/g;
    return text.replace(name, (quoted) => `"${"_".repeat(quoted.length - 2)}"`);
  }

  // The one word of a quoted name that matters.
  const outsideNames = (text) => text.replace(/ Tokens?(["”])/g, "$1 Token");

  function clauseWords(text) {
    const general = rewrite(rewrite(text.toLowerCase(), SLANG), SAME_WORDING).replace(/\d+(?:st|nd|rd|th)?/g, " 0 ");
    return (general.match(/[\p{L}\p{M}0]+|"/gu) ?? []).filter((word) => !ARTICLES.has(word)).map(singular);
  }

  // Punctuation cuts a wording into phrases. Its `role` is the kind of clause that it was written for, by its look.
  function readWording(text) {
    const { joiner, condition, notMaterials } = ygodoc.english.grammar;
    const phrases = text.split(/[,:;](?![^{]*\})/).map((phrase) => phrase.trim()).filter((phrase) => /[^\s.…]/.test(phrase));
    const last = (phrases.at(-1) ?? "").replace(/\{([^|}]*)[^}]*\}/g, "$1");
    const looks = {
      materials: /^\s*(?:\d|["“][^"”]*["”]\s*\+)/.test(text) && !notMaterials.test(text),
      cost: /;[\s.…]*$/.test(text),
      joiner: !last.replace(joiner, ""),
      condition: condition.test(last),
    };
    return { phrases, role: Object.keys(looks).find((role) => looks[role]) ?? "action" };
  }

  ygodoc.english = {
    // For the search by words.
    stem,
    filler: set("a an the to from of your you in on my how do does i it its is are be by with for and or that this as at s what"),
    // The game's words, the API's words and players' slang for the same thing.
    synonyms: [
      "gy grave graveyard", "atk attack", "def defense defence", "banish remove", "tribute release", "negate disable",
      "material overlay", "die dice", "twice second", "unaffected immune", "passcode code", "gain recover",
    ].map((group) => group.split(" ").map(stem)),
    withoutSlang: (text) => rewrite(text, SLANG),
    // Punctuation inside words, which would pass for Lua: monster(s), D.D.
    plainSpelling: (text) => text.replace(/(?<=\b[A-Za-z][a-z]+)(?<!\w[.:]\w+)\(e?s\)/g, "").replace(/\b(?:[A-Z]\.){2,}/g, (initials) => `${initials.replaceAll(".", "")} `),

    // For comparing a clause with a wording. A number becomes "0", and a quoted name becomes a lone quotation mark.
    blankNames,
    wordsIn: (text) => clauseWords(blankNames(outsideNames(text)).replace(/"_+"/g, '"')),
    readWording,
    // What "that target", "them" and the like have become.
    pronoun: "it",
    hasVerbLast: false,
    // A clause may have or lack these and still mean the same.
    minorWords: set('0 " and or can you your its of card monster faceup other owner'),
    // A clause that differs from a wording in one of these means something else.
    decisiveWords: set("cannot not no neither if would instead next extra until only bracketed"),
    // They turn round the meaning of the words after them.
    negations: set("cannot neither not"),
    modifierMarks: new Set(),

    // For cutting up a card's text. Quoted names have been blanked out.
    grammar: {
      heading: /\[ ?(?:Pendulum Effect|Monster Effect|Flavor Text) ?\]|\b(?:Pendulum|Monster) Effect:|Pendulum Scale ?= ?\d+|-{4,}/gi,
      sentenceEnd: /(?<!\b(?:[Mm]ax|[Mm]in|No|vs)|[ .]\p{Lu}|\.)\.(?!\.)\)?(?=\s|\p{Lu}|["(]|$)|[\r\n]+|(?=[●•])/gu,
      // A line of materials has no full stop, so only the next sentence's first word shows where it ends.
      materials: new RegExp(`^(?:\\d\\+? |"_*"\\s*(?:\\+|or\\b))[^.:;\\r\\n●]*?(?=${AFTER_MATERIALS.join("|")})`),
      notMaterials: /\b(?:can|cannot(?! be Normal)|gains?|loses?|are|becomes?|per|damage|parameters?)\b/i,
      condition: new RegExp(`^${CONDITION}`, "i"),
      // What follows a condition that ends in a comma, unlike the next item of a list.
      afterCondition: new RegExp(`,\\s+(?=${CONDITION}|${VERB}|\\d |(?:you|your opponent|it|its|they|their|this|that|those|the|all|any|each|both|neither|monsters|cards|other|face-up|apply|immediately|randomly|gains?|an?)\\b|"_*" (?:monsters|cards))`, "gi"),
      nextCondition: new RegExp(`,\\s+(?:and |or )?(?=${CONDITION})|\\s+(?=\\((?:quick effect|except|but))`, "gi"),
      nextAction: new RegExp(`,?\\s+(?=and if (?:you|they|it) do(?:es)?\\b)|,\\s+(?=(?:then|also|but|otherwise|after that)\\b|or,? if\\b)|,?\\s+(?:and|then)\\s+(?=(?:you can )?${VERB}(?!\\s+(?:summon|phase|spell)))|(?<=\\b(?:pay \\d+ (?:life points|lp)|this card|\\d cards?|gy|graveyard|monsters?|from play))\\s+to\\s+(?=(?!activate)${VERB})|,\\s+(?=(?:negate|destroy|banish|draw|inflict|send|add|return|shuffle|place)\\b)|\\s+(?=\\((?:this|but|even|you|if|max|regardless))`, "gi"),
      joiner: /^(?:and if (?:you|they|it) do(?:es)?(?: that)?|if you do(?: that| this)?(?=,)|then|also|but|otherwise|after that|or|and)\b,?\s*(?:after that,\s*)?(?:you can\b)?/i,
      // It only picks the card for what follows.
      target: /^(?:you can )?(?:target|select|choose|take [1-3](?! damage))\b/i,
      aside: /^\(/,
      // Most cards have these, so they are seldom what a reader came for.
      routine: /^\(?(?:(?:once|twice) per turn|quick effect|during (?:your|the) main phase|during either player's turn|immediately after this effect resolves)\)?$/i,
    },
  };
})();
