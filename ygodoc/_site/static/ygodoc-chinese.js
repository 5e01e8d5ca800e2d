// All that search knows of how Chinese is written, and of how Chinese cards are worded. Its words are in ygodoc-chinese-words.js.
// Any other text without spaces is read by these rules too, and then every word of it is an unknown one.
window.ygodoc ??= {};
(() => {
  const { terms, shortForms, borrowed, filler, traditional } = ygodoc.chineseWords;
  const { UNSPACED, narrow } = ygodoc;
  const set = (words) => new Set(words.split(" "));
  const rewrite = (text, rules) => rules.reduce((result, [pattern, words]) => result.replace(pattern, words), text);

  const SIMPLIFIED = new Map(traditional.match(/../g).map((pair) => [...pair]));
  const TRADITIONAL = new RegExp(`[${[...SIMPLIFIED.keys()].join("")}]`, "g");
  // One character for one, so that a place in the result is the same place in the text.
  const fold = (text) => narrow(text).replace(TRADITIONAL, (letter) => SIMPLIFIED.get(letter)).replace(/[A-Z]+/g, (latin) => latin.toLowerCase());

  // Each word with the terms that it stands for: none for filler, and several for a short form.
  const dictionary = new Map(filler.map((word) => [word, []]));
  for (const group of terms) {
    const term = { word: group[0], forms: group.filter((word) => UNSPACED.test(word)), english: group.filter((word) => !UNSPACED.test(word)) };
    for (const form of term.forms) if (form === term.word || !dictionary.has(form)) dictionary.set(form, [term]);
  }
  const LONGEST_WORD = Math.max(...[...dictionary.keys(), ...shortForms.map(([word]) => word)].map(({ length }) => length));
  // What a text has where it has no word of the dictionary: a number, one character, a spaced word, or a name's quotation mark.
  const OTHER_PIECE = new RegExp(`\\d+[只张个点分]?|${UNSPACED.source}|(?:(?!${UNSPACED.source})[\\p{L}\\p{M}])+|"`, "uy");

  function pieceAt(text, at) {
    for (let length = /[a-z]/.test(text[at]) ? 0 : LONGEST_WORD; length; length--) {
      if (dictionary.has(text.slice(at, at + length))) return text.slice(at, at + length);
    }
    OTHER_PIECE.lastIndex = at;
    return OTHER_PIECE.exec(text)?.[0];
  }

  function piecesOf(text) {
    const pieces = [];
    for (let at = 0; at < text.length; ) {
      const piece = pieceAt(text, at);
      if (piece) pieces.push({ text: piece, terms: dictionary.get(piece) });
      at += piece?.length ?? 1;
    }
    return pieces;
  }

  const spelledOut = [...shortForms, ...borrowed].map(([word, ...meaning]) => [word, piecesOf(meaning.join(" ")).flatMap((piece) => piece.terms)]);
  for (const [word, meant] of spelledOut) dictionary.set(word, meant);

  const NUMERALS = [
    [/(?<=\d) +| +(?=\d)/g, ""],
    [/(?<!\d)[一壹](?=[只张个次星阶名]|回合|连锁)/g, "1"],
    [/(?<!第)[两二三四五六七八九十几]+(?=[只张个次星阶倍名]|回合)/g, "2"],
    [/(?<!\d)(?:[2-9]|\d\d+)次/g, "多次"],
    [/函式/g, "函数"],
  ];

  // The pieces of a text. Each has its `text`, and the `terms` that it stands for unless it is unknown.
  const cut = (text) => piecesOf(rewrite(fold(text), NUMERALS));

  // Older cards, newer ones and people's own say the same thing in several ways. The English words here are only marks.
  const SAME_WORDING = [
    [/(?<=[^\s。])\([^()]*\)/g, ""],
    [/名字[中里]?[带含]有("_*")(?:字样)?的/g, "$1"],
    [/从游戏中?/g, ""],
    [/(?:作为对象|选择)的(?:怪兽|卡)|那\d*[只张些]?(?:怪兽|卡(?![名组]))/g, "那"],
    // A duration is two words, so that it does not outweigh the action.
    [/直到(?:这个|本|那次)?(?:回合的?(?:结束|终了)(?:阶段)?|结束阶段|战斗阶段结束)时?(?:为止)?/g, "直到 thisturn "],
    [/直到(?:下|对方|第|发动后).{0,12}?(?:结束阶段|准备阶段|结束|终了)时?(?:为止)?/g, "直到 nextturn "],
    [/(?<=阶段[12]?|回合|结束|终了)时(?!点)/g, ""],
    [/存在的(?!场合|状态|时)/g, ""],
    [/(?:表侧|里侧)?[攻守][击备]表示(?=.{0,12}(?:特殊|上级)召唤$)/g, ""],
    [/(?:幻神兽|兽战士|魔法师|念动力|电子界|爬虫类|幻想魔|战士|天使|恶魔|不死|机械|岩石|鸟兽|植物|昆虫|恐龙|海龙|幻龙|[水炎雷龙兽鱼])族/g, " race "],
    [/[地水炎风光暗神]属性/g, " attribute "],
    [/[×*](?=\d)|x(?=\d)/g, " 乘 "],
    [/\+/g, " 加 "],
    [/(?<!\d)0(?!\d)/g, " zero "],
    [/[①-⑩]+/g, " 0 "],
  ];
  const VERBS = set("召唤 破坏 除外 解放 丢弃 盖放 发动 攻击 装备 翻开 宣言 放置 抽卡 取除 反转 确认 支付 观看");
  const MOVES = set("送去 加入 回到");

  function clauseWords(text) {
    const words = [];
    for (const { text: piece, terms: meant } of cut(rewrite(fold(text), SAME_WORDING))) {
      // In 特殊召唤的怪兽 nothing is being Summoned.
      if (piece === "的" && (VERBS.has(words.at(-1)) || MOVES.has(words.at(-2)))) words.push(piece);
      for (const word of meant?.map((term) => term.word) ?? [/^\d/.test(piece) ? "0" : piece]) {
        if (word === "场合" && words.at(-1) === "的") words.pop();
        if (word !== words.at(-1)) words.push(word);
      }
    }
    return words;
  }

  const NAME = /[「『](?:[^「」『』]|[「『][^「」『』]{0,80}[」』]){1,80}[」』]|“[^“”]{1,80}”|"[^"]{1,80}"/g;
  const blankNames = (text) => fold(text).replace(NAME, (quoted) => `"${"_".repeat(quoted.length - 2)}"`);
  // The one word of a quoted name that matters.
  const outsideNames = (text) => fold(text).replace(/衍生物([」』”])/g, "$1衍生物");
  const wordsIn = (text) => clauseWords(blankNames(outsideNames(text)).replace(/"_+"/g, '"'));

  const ASKS = /怎[么样]|如何|咋|为[什啥何]|什么|啥|哪|请问|[吗呢?]/;
  const ASKS_FOR_A_SCRIPT = /(?:的|这[个种类样]的?)(?:效果|脚本|代码),?(?:要|该|应该)?(?:怎[么样]|如何|咋)(?:写|实现|做)|(?<=(?:怎[么样]|如何)(?:写|实现|做).+)的效果(?=\??$)/;
  const TROUBLES = [
    /(?:为[什啥何]|怎么(?=[不没无])).*(?:不|没|无法)/,
    /(?:不|没|无法).*(?:为[什啥何]|怎么办|怎么回事|什么原因)/,
    /(?:明明|[写做][好完]了?|写了|游戏里).*(?:不能|不会|不生效|没反应|没效果|没用|无法)/,
    /(?:发动|触发|召唤)不了|发不[了出]/,
  ];
  const onlyAsks = (text) => cut(text).every(({ text: piece, terms: meant }) => !UNSPACED.test(piece) || meant?.every(({ word }) => ASIDES.has(word)));
  // They say what kind of thing is asked about, and not which.
  const ASIDES = set("效果 函数 常量 脚本 错误 出现 提示 使用 方法 这个 和 有 场合");

  const COUNT = "(?:1回合|一回合|每回合|同[1一]连锁上|只在[^,]*)(?:最多|只有|才有)?[\\d一两]次";
  const PHASE = "(?:阶段[12]?|回合|步骤)[中内]?";
  const COUNTED = "[×x*]\\d(?:只以上)?|(?<=怪兽|调整|\")\\d只(?:以上)?";
  const LIKE_MATERIALS = new RegExp(`\\+|(?:${COUNTED})$`);
  // Besides at a comma: after a condition, a phase or a target that runs straight on.
  const CLAUSE_END = [
    /[,:]/,
    /(?<=的场合|时候)(?![,:或的]|(?:可以|才能)(?:从.{2,7})?特殊召唤|才?能?发动$)/,
    /(?<=[^束了同暂临即的]时)(?<!(?:只在|直到)[^,]*)(?=[^,:的点候机间为或才和与}|])(?!发动$)/,
    /(?<=^[^,把将]{0,12}阶段)(?=[把将以从让]|支付|丢弃)/,
    /(?<=为对象)(?=[把将让]|支付|丢弃)/,
  ].map(({ source }) => source).join("|");
  const PHRASE_END = new RegExp(`(?:才能发动。|[。;]|${CLAUSE_END})(?![^{]*\\})`);

  // A wording is cut where a card's text would be. Its `role` is the kind of clause that it was written for, by its look.
  function readWording(written) {
    const { joiner, condition, notMaterials } = ygodoc.chinese.grammar;
    const text = outsideNames(written).replace(/[「“][^「」“”]*[」”]/g, '"_"').replace(/…+/g, "...").replace(/[。\s]+$/, "");
    const phrases = text.replace(/才能发动$/, "").split(PHRASE_END).map((phrase) => phrase.trim()).filter((phrase) => /[^\s.]/.test(phrase));
    const last = (phrases.at(-1) ?? "").replace(/\{([^|}]*)[^}]*\}/g, "$1");
    const looks = {
      materials: LIKE_MATERIALS.test(last) && !notMaterials.test(last),
      joiner: !last.replace(joiner, ""),
      condition: condition.test(last),
      cost: /(?:才能发动|;)$/.test(text),
    };
    return { phrases, role: Object.keys(looks).find((role) => looks[role]) ?? "action" };
  }

  ygodoc.chinese = {
    // For the search by words.
    fold,
    cut,
    weakWords: set("可以 才能 从 或 和 存在 表示 有 对 这个 那"),
    particles: /[的了把将在是和]/,
    // "Why does it not ...?", whose words are those of a card that forbids it. The site's answer is found by other words.
    isTrouble: (text) => TROUBLES.some((pattern) => pattern.test(fold(text))),
    trouble: "不起作用",
    // "How do I test or read ...?", which a function answers, and not a recipe.
    asksForAFunction: (text) => /判断|获取|检测|读取|哪个函数|什么函数/.test(fold(text)),
    asides: ASIDES,
    // Signs of a card's own text, which a reader's own words seldom have.
    looksPasted: (text) => !ASKS.test(fold(text)) && /[。「①-⑩●]|才能|的场合|\d[只张]|这[张个]卡名?的/.test(fold(text)),
    isBorrowed: (text) => dictionary.has(fold(text)),
    // What is asked about: without "how do I write", and without quotation marks round all of it.
    subjectOf(typed) {
      const asking = ASKS_FOR_A_SCRIPT.exec(fold(typed));
      const text = asking ? typed.slice(0, asking.index) + typed.slice(asking.index + asking[0].length) : typed;
      const [, before, inside, after] = text.match(/^([^「“"]*)[「“"](.+)[」”"]([^」”"]*)$/s) ?? [];
      const isWrapped = inside && !/^[^「]*」|^[^“]*”|"/.test(inside) && !/[A-Za-z]/.test(before + after) && onlyAsks(before + after);
      return (isWrapped ? inside : text).trim() || typed;
    },
    onlyAsks,
    // Shown on a site in another language, to someone who typed Chinese.
    twin: {
      tag: "zh",
      isTyped: (text) => /\p{sc=Han}/u.test(text) && !/[\p{sc=Hiragana}\p{sc=Katakana}]/u.test(text),
      title: (text) => `在中文版中搜索“${text}”`,
      place: "中文版",
    },

    // For comparing a clause with a wording. A number becomes "0", and a quoted name becomes a lone quotation mark.
    blankNames: (text) => blankNames(text).replace(/(?<=[^\s。])\([^()]*\)/g, (aside) => " ".repeat(aside.length)),
    wordsIn,
    readWording,
    pronoun: "那",
    hasVerbLast: true,
    minorWords: set("0 的 自己 怪兽 卡 表侧 表示 从 持有者 其他 选择 对"),
    decisiveWords: new Set([...VERBS, ...MOVES, ...set("不能 不会 不 不是 不用 没有 场合 之际 代替 下个 额外 直到 只能 无效 上升 下降 变成 对方")]),
    negations: set("不能 不会 不"),
    // A verb before one of these only describes a card or a moment, and is not what the clause does.
    modifierMarks: set("的 场合"),

    // For cutting up a card's text, which has been folded. Quoted names and asides in brackets have been blanked out.
    grammar: {
      heading: /←\s*\d+\s*【灵摆】\s*\d+\s*→|[【[](?:灵摆|怪兽)(?:效果|描述)?[】\]]/g,
      sentenceEnd: /[。!?\r\n]+|(?<!\.)\.(?=\s|$)|(?<=;)|(?=[●•])/g,
      numbering: /[①-⑩]\s*:|(?<=^|[。\s])[①-⑩](?![①-⑩的·、和或]|效果)|(?<=^|[。\s])\(?\d\)?:/g,
      materials: new RegExp(`^(?:[^。:,①-⑩\\r\\n]{0,60}?(?:${COUNTED})(?!\\+)|[^。:,①-⑩\\r\\n]{0,60}\\+[^。:,①-⑩\\r\\n]{0,40}?(?:怪兽|调整|"_+")(?![+\\d×]))(?=\\s|$|[①这"]|自己)`),
      notMaterials: /把|将|从(?!额外卡组特殊召唤的)|场合|上升|下降|只能|不能|可以|破坏|伤害|回复|选|抽|召唤(?!的)|解放|除外|丢弃/,
      // What ends the part that is done on activation. Some clauses only speak of activating.
      activation: /(?:才能|才可以?)(?:把(?:这张卡|这个效果))?发动$|(?<!不能[^,]*)(?<=场合|时|际|阶段|对象|步骤|[前后]|解放|除外|丢弃|取除|送去墓地|基本分|观看|,|选择[^,]*(?:怪兽|卡))(?:可以|来)?发动$|;$/,
      clauseEnd: new RegExp(CLAUSE_END, "g"),
      condition: new RegExp(`^(?!.+直到|.*(?:只能|不能|跳过|变成.*阶段|结束战斗))(?:.*(?:场合|时|时候|之际|状态|期间|存在|${PHASE}|计算[前后]|发动后|效果处理)|${COUNT}|反转)$|^(?:只要|每次|每当|如果|若|当(?![作做成前]))`),
      joiner: /^(?:那之后|然后)(?:,?可以)?/,
      // It only picks the card for what follows.
      target: /(?:为|作为)对象$/,
      oldTarget: /^(?:可以)?选择/,
      // Most cards have these, so they are seldom what a reader came for.
      routine: /^(?:(?:1回合|一回合|每回合)[1一]次|自己的?主要阶段时?|这(?:个效果|张卡)的?发动后|这个回合|(?:只有)?1次)$/,
      // Chinese cards have their limits first, and a reader seldom came for those either.
      limit: /^(?:这个卡名|"_+").*(?:回合|决斗中)[只各]能|^这个效果在对方回合/,
    },
  };
})();
