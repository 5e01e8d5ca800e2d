// Keeps a calculator's ticked flags, its value and its Lua in step. The value may be typed as a script would write it.
/* global ygodoc */
(() => {
  const { gettext, ngettext } = ygodoc;
  const hex = (value) => `0x${BigInt.asUintN(64, value).toString(16)}`;
  const bitCount = (value) => value.toString(2).replaceAll("0", "").length;
  const shift = (value, by) => (by > 63n || by < -63n ? 0n : BigInt.asUintN(64, value) << by);

  // Gives the value of some Lua, with what is amiss in it. Throws a SyntaxError whose message is for the reader.
  function evaluate(text, constants) {
    const words = text.match(/\w+|<<|>>|\S/g) ?? ["0"];
    const notes = [];
    const refuse = (message = gettext("Type numbers and constants joined by +, such as 96 or 0x20+0x40.")) => {
      throw new SyntaxError(message);
    };
    const add = (a, b) => {
      if (a & b) notes.push(gettext("Both sides of a + hold {bits}, so the sum carries into other flags. Join them with | instead.", { bits: hex(a & b) }));
      return a + b;
    };
    // From the loosest to the tightest, as in Lua.
    const levels = [
      { "|": (a, b) => a | b },
      { "~": (a, b) => a ^ b },
      { "&": (a, b) => a & b },
      { "<<": shift, ">>": (a, b) => shift(a, -b) },
      { "+": add, "-": (a, b) => a - b },
    ];

    function term() {
      const word = words.shift() ?? refuse();
      if (word === "~") return ~term();
      if (word === "(") {
        const value = expression(0);
        return words.shift() === ")" ? value : refuse();
      }
      if (/^(0x[\da-f]+|\d+)$/i.test(word)) return BigInt(word);
      return constants.get(word) ?? refuse(/^[a-z_]/i.test(word) ? gettext("This calculator has no constant {name}.", { name: word }) : undefined);
    }

    function expression(level) {
      if (level === levels.length) return term();
      let value = expression(level + 1);
      while (Object.hasOwn(levels[level], words[0])) value = levels[level][words.shift()](value, expression(level + 1));
      return value;
    }

    const value = BigInt.asUintN(64, expression(0));
    return words.length ? refuse() : { value, notes };
  }

  // The fewest names: a constant for several flags, such as RESETS_STANDARD, stands in for them.
  function namesOf(value, flags) {
    const used = new Set();
    for (const flag of flags.toSorted((a, b) => bitCount(b.bits) - bitCount(a.bits))) {
      if ((value & flag.bits) !== flag.bits) continue;
      used.add(flag);
      value &= ~flag.bits;
    }
    return [...flags.filter((flag) => used.has(flag)).map(({ box }) => box.name), ...(value ? [hex(value)] : [])];
  }

  // The parts of a reset that do nothing without another.
  function resetNotes(value, count, constants) {
    const has = (name) => (value & constants.get(name)) !== 0n;
    const [hasEvent, hasPhase] = [(value & 0xfff0000n) !== 0n, (value & 0x3ffn) !== 0n];
    return [
      hasEvent && !has("RESET_EVENT") && gettext("Add RESET_EVENT, or what happens to the card ends nothing."),
      hasPhase && !has("RESET_PHASE") && gettext("Add RESET_PHASE, or the phase ends nothing."),
      has("RESET_PHASE") && !hasPhase && gettext("RESET_PHASE needs a phase, such as PHASE_END."),
      count > 1 && (has("RESET_PHASE") ? ngettext("The phase must end {count} time.", "The phase must end {count} times.", count) : gettext("A count matters only with RESET_PHASE.")),
    ].filter(Boolean);
  }

  ygodoc.forEach(".ygo-calculator", (calculator) => {
    const flags = [...calculator.querySelectorAll("[type=checkbox]")].map((box) => ({ box, bits: BigInt(box.value) }));
    const constants = new Map(Object.entries(JSON.parse(calculator.dataset.constants)).map(([name, bits]) => [name, BigInt(bits)]));
    const answer = calculator.querySelector(".ygo-answer");
    const [typed, count] = answer.querySelectorAll("input");
    const [output, advice] = [answer.querySelector("output"), answer.querySelector("p")];
    let value = 0n;

    function show(notes = []) {
      for (const { box, bits } of flags) box.checked = (value & bits) === bits;
      const sum = namesOf(value, flags).join("+");
      const times = Math.trunc(count?.value ?? 1);
      const lua = count && sum ? `e1:SetReset(${sum}${times > 1 ? `,${times}` : ""})` : sum;
      output.replaceChildren(...lua.split(/(?<=[+(])/).flatMap((part) => [part, document.createElement("wbr")]));
      const asNumber = value && !/^\s*0x\w+\s*$/i.test(typed.value) ? [gettext("The value is {value}.", { value: hex(value) })] : [];
      advice.textContent = [...asNumber, ...notes, ...(count ? resetNotes(value, times, constants) : [])].join(" ");
      typed.removeAttribute("aria-invalid");
    }

    function read() {
      // A whole line of a script will do, and so will just the arguments of its call.
      const line = typed.value.replace(/--.*/, "").replace(/^.*SetReset\s*\((.*)\)[\s;]*$/, "$1");
      const [, sum, times] = (count && line.match(/^(.*),\s*(\d+)\s*$/)) || [null, line];
      try {
        const result = evaluate(sum, constants);
        value = result.value;
        return { ...result, times: times ?? (line === typed.value ? undefined : 1) };
      } catch (error) {
        if (!(error instanceof SyntaxError)) throw error;
        typed.setAttribute("aria-invalid", true);
        output.value = "";
        advice.textContent = error.message;
        return null;
      }
    }

    calculator.querySelector("fieldset").addEventListener("change", ({ target: box }) => {
      value = box.checked ? value | BigInt(box.value) : value & ~BigInt(box.value);
      typed.value = hex(value);
      show();
    });
    answer.addEventListener("input", ({ target }) => {
      const result = read();
      if (!result) return;
      if (count && target === typed && result.times) count.value = result.times;
      show(result.notes);
    });
    answer.hidden = false;
  });
})();
