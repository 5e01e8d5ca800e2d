"""`_functions.txt`, the source of DataEditorX's completion and tooltips.

The editor starts an entry at a line that begins with `●`, and takes its name from between the first space and
the first `(`. It skips empty lines and those that begin with `==` or `#`.
"""

import textwrap
from collections.abc import Iterator

from ygodoc._definition import Definition, Function
from ygodoc._export.luals import MARK
from ygodoc._export.prose import about_value, one_line

# A tooltip does not wrap by itself.
_WIDTH = 100


def functions_text(definition: Definition) -> str:
    lines = [f"# {MARK}"]
    for topic in definition.topics:
        lines.append(f"========== {topic.namespace}: {one_line(topic.title)} ==========")
        lines += (line for function in topic.functions for line in _entry(function))
    return "\ufeff" + "\r\n".join(lines) + "\r\n"


def _entry(function: Function) -> Iterator[str]:
    results = ",".join("|".join(r.type_names) + "|nil" * r.nullable for r in function.returns)
    params = ""
    for parameter in function.params:
        text = f"{', ' * bool(params)}{'|'.join(parameter.type_names)}{'|nil' * parameter.nullable} "
        text += parameter.name + f"={parameter.default_code}" * bool(parameter.default_code)
        params += f"[{text}]" if parameter.optional else text
    if function.internal and not (params or results):
        params, results = "...", "any"
    yield f"●{results or 'void'} {function.name}({params.replace('][', '')})"
    texts = [function.summary, *(f"{p.name}: {about_value(p)}" for p in function.params)]
    texts += (f"Returns {result.name}: {about_value(result)}" for result in function.returns)
    texts += [f"The usual mistake: {function.mistake}"] if function.mistake else []
    for text in texts:
        plain = one_line(text.replace("`", ""))
        for line in textwrap.wrap(plain, _WIDTH, subsequent_indent="    ", break_on_hyphens=False):
            yield " " * line.startswith(("●", "==", "#")) + line
