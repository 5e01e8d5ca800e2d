"""What the exports say about an entry, as Markdown."""

from collections.abc import Iterator

from ygodoc._definition import AnyEntry, Constant, Parameter, Result


def one_line(text: str) -> str:
    return " ".join(text.split())


def paragraphs(entry: AnyEntry) -> Iterator[str]:
    yield one_line(entry.summary)
    if entry.description:
        yield entry.description
    if isinstance(entry, Constant):
        details = entry.event.parameters if entry.event else entry.effect.callbacks if entry.effect else {}
        if details:
            yield "\n".join(f"- `{name}`: {one_line(text)}" for name, text in details.items())
    if entry.mistake:
        yield f"The usual mistake: {one_line(entry.mistake)}"


def about_value(value: Parameter | Result) -> str:
    default = isinstance(value, Parameter) and (value.default_code or value.default_text)
    return one_line(value.description + (f" Default: {default.rstrip('.')}." if default else ""))
