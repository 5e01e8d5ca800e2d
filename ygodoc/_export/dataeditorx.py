"""`_functions.txt`, the source of DataEditorX's completion and tooltips.

The editor starts an entry at a line that begins with `●`, and takes its name from between the first space and
the first `(`. It skips empty lines and those that begin with `==` or `#`.
"""

import textwrap
from collections.abc import Iterator

from ygodoc._definition import Definition, Function, Value
from ygodoc._export.prose import MARK, about_value, one_line

# A tooltip does not wrap by itself.
_WIDTH = 100


def functions_text(definition: Definition) -> str:
    lines = [f"# {MARK}"]
    for topic in definition.topics:
        lines.append(f"========== {topic.namespace}: {one_line(topic.title)} ==========")
        lines += (line for function in topic.functions for line in _entry(function))
    return "\ufeff" + "\r\n".join(lines) + "\r\n"


def _entry(function: Function) -> Iterator[str]:
    yield f"●{_signature(function)}"
    texts = [function.summary, *(f"{p.name}: {about_value(p)}" for p in function.params)]
    texts += (f"Returns {result.name}: {about_value(result)}" for result in function.returns)
    if function.mistake:
        texts.append(f"The usual mistake: {function.mistake}")
    for text in texts:
        plain = one_line(text.replace("`", ""))
        for line in textwrap.wrap(plain, _WIDTH, subsequent_indent="    ", break_on_hyphens=False):
            yield f" {line}" if line.startswith(("●", "==", "#")) else line


def _signature(function: Function) -> str:
    """Such as `integer Duel.Destroy(Card|Group targets, reason reason[, location to=LOCATION_GRAVE])`."""
    if function.internal and not (function.params or function.returns):
        return f"any {function.name}(...)"
    params = ""
    for parameter in function.params:
        text = f"{', ' if params else ''}{_type(parameter)} {parameter.name}"
        if parameter.default_code:
            text += f"={parameter.default_code}"
        params += f"[{text}]" if parameter.optional else text
    params = params.replace("][", "")  # Optional neighbours share one pair of brackets.
    results = ",".join(map(_type, function.returns))
    return f"{results or 'void'} {function.name}({params})"


def _type(value: Value) -> str:
    return "|".join([*value.type_names, "nil"] if value.nullable else value.type_names)
