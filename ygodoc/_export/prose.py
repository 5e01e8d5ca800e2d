"""What the exports say about an entry, as Markdown."""

from collections.abc import Iterator

from ygodoc._definition import AnyEntry, Constant, Parameter, Result

MARK = "Written by ygodoc export."
"""It heads each text export, so that a later one knows what it may replace."""


def one_line(text: str) -> str:
    return " ".join(text.split())


def paragraphs(entry: AnyEntry) -> Iterator[str]:
    yield one_line(entry.summary)
    if entry.description:
        yield entry.description
    if isinstance(entry, Constant) and (details := _details(entry)):
        yield "\n".join(f"- `{name}`: {one_line(text)}" for name, text in details.items())
    if entry.mistake:
        yield f"The usual mistake: {one_line(entry.mistake)}"


def _details(constant: Constant) -> dict[str, str]:
    if constant.event:
        return constant.event.parameters
    return constant.effect.callbacks if constant.effect else {}


def about_value(value: Parameter | Result) -> str:
    default = isinstance(value, Parameter) and (value.default_code or value.default_text)
    return one_line(value.description + (f" Default: {default.rstrip('.')}." if default else ""))
