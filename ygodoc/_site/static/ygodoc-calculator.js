// Keeps a calculator's ticked flags, its number and its Lua expression in step.
ygodoc.forEach(".ygo-calculator", (calculator) => {
  const boxes = [...calculator.querySelectorAll("[type=checkbox]")];
  const answer = calculator.querySelector("p");
  const number = answer.querySelector("input");
  const output = answer.querySelector("output");
  const hex = (value) => `0x${value.toString(16)}`;
  const ticked = () => boxes.filter((box) => box.checked);
  const total = () => ticked().reduce((sum, box) => sum | BigInt(box.value), 0n);
  const explain = (rest = 0n) => {
    output.value = [...ticked().map((box) => box.name), ...(rest ? [hex(rest)] : [])].join("+");
  };

  calculator.querySelector("fieldset").addEventListener("change", () => {
    number.value = hex(total());
    number.removeAttribute("aria-invalid");
    explain();
  });
  number.addEventListener("input", () => {
    const valid = /^\s*(0x[\da-f]+|\d*)\s*$/i.test(number.value);
    number.setAttribute("aria-invalid", !valid);
    if (!valid) {
      output.value = "Type a number such as 96 or 0x60.";
      return;
    }
    const value = BigInt(number.value);
    for (const box of boxes) box.checked = (value & BigInt(box.value)) !== 0n;
    explain(value & ~total());
  });
  answer.hidden = false;
});
