"""Why a translation cannot be used.

That depends on its entry alone. So a .po file can be checked by itself, and no edit of the English, the
definition or the cards can make a sound translation faulty.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from enum import Enum, auto
from functools import partial
from string import Formatter, digits

from ygodoc._display import printable
from ygodoc._translation import layout
from ygodoc._translation.markdown import API_NAME, CODE_SPAN, Parts, as_paragraph, parts_of, role
from ygodoc._translation.po import Catalogue, Entry
from ygodoc._translation.wordings import translation_problems

KEEP = "Keep the name: "
"""It starts a note on a card's name that the message has."""

_PLACEHOLDER = re.compile(r"\{[A-Za-z_]\w*\}|%\(\w+\)[sd]", re.ASCII)
_PERCENT = re.compile(r"%(?:\(\w+\)[a-z]|%)?")
_LINK = re.compile(r"\[[^][]+\]\(([^()\s]*)\)")
_REFERENCE = re.compile(r"\[\^[^][\s]+\]|(?<=\])\[[^][]+\]|\{\{[^{}]*\}\}")
_TAG = re.compile(r"</?[A-Za-z][^<>]*>")
_NUMBER = re.compile(r"(?<![\w.])(?:0x[0-9a-f]+|\d{1,3}(?:,\d{3})+(?!\d)|\d+(?:\.\d+)*)", re.ASCII | re.I)
_PASSCODE = re.compile(r"(?<!\d)\d{8,9}(?!\d)", re.ASCII)
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_BLANK_LINE = re.compile(r"\n\s*\n")
_LOOSE_UNDERSCORE = re.compile(r"(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])")
_RST = re.compile(
    r"(?<![^\s\W])(?:``(?P<code>.+?)``|:(?P<role>[\w:.+-]+):`(?P<content>[^`]+)`"
    r"|`[^`<]*<(?P<link>[^`<>]+)>`__?|`[^`]+`__?|`(?P<default>[^`]+)`"
    r"|\*\*(?P<strong>[^*]+)\*\*|\*(?P<emphasis>[^*]+)\*)(?!\w)"
)
_TIMES_THE_ENGLISH, _SPARE_LENGTH = 10, 500
_SHOWN_LENGTH = 60
# Prose may spell out a single digit. Card text may leave out only a 1, and a duel's table none.
_KEPT_DIGITS = {
    **dict.fromkeys([layout.CARD_TEXT, layout.CARD_STRING], digits.replace("1", "")),
    **dict.fromkeys([layout.TABLE_HEADING, layout.TABLE_CELL], digits),
}


class Syntax(Enum):
    PAGE = auto()
    RST_PAGE = auto()
    PROSE = auto()
    """The Markdown of the definition, and of a duel's title and the heading of its table."""
    PLAIN = auto()
    """A card's text, and a duel's comment or the cell of its table."""
    TOOL = auto()


def refusal(name: str, catalogue: Catalogue, entry: Entry) -> str:
    """What is wrong with a translated entry of the catalogue `name`, and the way out. Empty if nothing is."""
    if entry.context == layout.WORDINGS:  # They are the language's own, and need not match the English.
        return printable(" ".join(translation_problems(entry.text)))
    if entry.plural and (problem := _plural_problem(catalogue, entry)):
        return problem
    return printable(" ".join(dict.fromkeys(_problems(entry, _syntax_of(name, entry)))))


def lost_names(entry: Entry) -> list[str]:
    names = (note.removeprefix(KEEP) for note in entry.notes if note.startswith(KEEP))
    return [name for name in names if name not in " ".join(entry.text.replace("\u2019", "'").split())]


def _syntax_of(name: str, entry: Entry) -> Syntax:
    if name.startswith(layout.TOOL):
        return Syntax.TOOL
    if entry.context in (layout.CARD_TEXT, layout.CARD_STRING, layout.COMMENT, layout.TABLE_CELL):
        return Syntax.PLAIN
    if entry.context in (layout.DUEL, layout.TABLE_HEADING):
        return Syntax.PROSE
    if name.startswith((layout.API, layout.KOISHIPRO, layout.PROJECT)):
        return Syntax.PROSE
    is_rst = any(place.partition(":")[0].endswith(".rst") for place in entry.places)
    return Syntax.RST_PAGE if is_rst else Syntax.PAGE


def _plural_problem(catalogue: Catalogue, entry: Entry) -> str:
    if not (rule := catalogue.plural_rule()):
        return (
            "This message has plural forms, but the file's header has no sound rule for them. "
            'Give it one, such as "Plural-Forms: nplurals=1; plural=0;\\n" for Chinese.'
        )
    if len(entry.forms) != rule[0] or not all(map(str.strip, entry.forms)):
        wanted = ", ".join(f"`msgstr[{number}]`" for number in range(rule[0]))
        return f"By `Plural-Forms` in the file's header, this message needs {wanted}, and no other form."
    return ""


def _problems(entry: Entry, syntax: Syntax) -> Iterator[str]:
    differences = partial(_differences, syntax=syntax, kept_digits=_KEPT_DIGITS.get(entry.context, ""))
    for number, text in enumerate(entry.forms):
        if len(text) > _TIMES_THE_ENGLISH * len(entry.english) + _SPARE_LENGTH:
            yield f"The translation is over {_TIMES_THE_ENGLISH} times as long as the English. Shorten it."
            continue
        # A form that is for one number alone may be worded as the English singular is.
        as_plural = list(differences(entry.plural or entry.english, text))
        may_be_singular = entry.plural and number < len(entry.forms) - 1
        if as_plural and not (may_be_singular and not any(differences(entry.english, text))):
            yield from as_plural
    if names := lost_names(entry):
        yield f"The translation loses the name {_listed(names)}. A card has one name in every language."


def _differences(english: str, text: str, syntax: Syntax, kept_digits: str) -> Iterator[str]:
    if _CONTROL.search(text) and not _CONTROL.search(english):
        yield "The translation has a control character. Take it out."
    if syntax in (Syntax.PAGE, Syntax.RST_PAGE) and _BLANK_LINE.search(text.strip()):
        yield "The translation has an empty line. Keep it to one paragraph."
    was, now = _parts(english, syntax), _parts(as_paragraph(text) if syntax is Syntax.PAGE else text, syntax)
    if was.blocks != now.blocks:
        yield (
            f"The English is {_counted(was.blocks)}, but the translation is {_counted(now.blocks)}. "
            "Keep its paragraphs, lists and tables, and put `\\` before a sign that starts one by accident."
        )
    in_markup = [
        *_changes("the code", set(was.code), set(now.code)),
        *_changes("the role", set(was.roles), set(now.roles)),
        *_changes("the link to", was.links, now.links),
        *_changes("the HTML", was.tags, now.tags),
    ]
    yield from in_markup or _changes("the API name", _api_names(was), _api_names(now))
    if syntax is Syntax.TOOL:
        yield from _in_format(english, text)
    else:
        yield from _changes("the placeholder", *(set(_PLACEHOLDER.findall(p.words)) for p in (was, now)))
    if syntax is Syntax.PAGE:
        yield from _changes("the reference", *(_REFERENCE.findall(p.words) for p in (was, now)))
    if syntax is not Syntax.PLAIN:
        yield from _raw_markup(was.words, now.words, syntax)
    yield from _in_numbers(was.words, now.words, kept_digits)


def _parts(text: str, syntax: Syntax) -> Parts:
    if syntax in (Syntax.PAGE, Syntax.PROSE):
        return parts_of(text, is_page=syntax is Syntax.PAGE)
    if syntax is Syntax.RST_PAGE:
        found = list(_RST.finditer(text))
        return Parts(
            _RST.sub(lambda match: match["strong"] or match["emphasis"] or " ", text),
            tuple(code for match in found if (code := match["code"] or match["default"])),
            tuple(match["link"] for match in found if match["link"]),
            tuple(role(match["role"], match["content"]) for match in found if match["role"]),
        )
    words, code = CODE_SPAN.sub(" ", text), tuple(match[2] for match in CODE_SPAN.finditer(text))
    if syntax is not Syntax.TOOL:
        return Parts(words, code)
    links, tags = tuple(_LINK.findall(words)), tuple(_TAG.findall(words))
    return Parts(re.sub(r"\*\*(.+?)\*\*|\{\w+\}", r" \1 ", words), code, links, tags=tags)


def _api_names(parts: Parts) -> set[str]:
    return set(API_NAME.findall(" ".join([parts.words, *parts.code, *parts.roles])))


def _changes(what: str, was: Collection[str], now: Collection[str]) -> Iterator[str]:
    lost, added = _listed(Counter(was) - Counter(now)), _listed(Counter(now) - Counter(was))
    if lost and added:
        yield f"The translation changes {what} {lost} to {added}. Copy it from the English."
    elif lost:
        yield f"The translation loses {what} {lost}. Copy it from the English."
    elif added:
        yield f"The translation adds {what} {added}. Take it out."


def _in_format(english: str, text: str) -> Iterator[str]:
    """The tool fills its messages in, which a stray brace or per cent sign would stop."""
    was, now = _fields(english), _fields(text)
    if was is not None and now is None:
        yield "The translation has a brace that belongs to no placeholder. Take it out."
    elif was is not None and now is not None:
        yield from _changes("the placeholder", was, now)
    else:
        yield from _changes("the placeholder", *(set(_PLACEHOLDER.findall(each)) for each in (english, text)))
    if "%(" in english + text:
        yield from _changes("the placeholder", *(set(_PERCENT.findall(each)) for each in (english, text)))


def _fields(text: str) -> set[str] | None:
    try:
        return {
            f"{{{name}{f'!{conversion}' if conversion else ''}{f':{spec}' if spec else ''}}}"
            for _, name, spec, conversion in Formatter().parse(text)
            if name is not None
        }
    except ValueError:
        return None


def _raw_markup(was: str, now: str, syntax: Syntax) -> Iterator[str]:
    if now.count("*") > was.count("*"):
        advice = "Put `\\ ` on each side" if syntax is Syntax.RST_PAGE else "Keep spaces and punctuation out"
        yield f"The page would show the translation's asterisks. {advice} of the emphasis, and pair them."
    if now.count("`") > was.count("`"):
        advice = "Put a space on each side of code." if syntax is Syntax.RST_PAGE else "Pair them."
        yield f"The page would show the translation's backticks. {advice}"
    if _LOOSE_UNDERSCORE.search(now) and not _LOOSE_UNDERSCORE.search(was):
        yield "The page would show the translation's underscores. Use asterisks for emphasis."


def _in_numbers(was: str, now: str, kept_digits: str) -> Iterator[str]:
    numbers = {each for each in _NUMBER.findall(was) if len(each) > 1 or each in kept_digits}
    lost = [number for number in sorted(numbers) if not _has_number(now, number)]
    yield from _changes("the number", lost, {each for each in _PASSCODE.findall(now) if each not in was})


def _has_number(text: str, number: str) -> bool:
    """Languages differ in the signs that they put between its digits."""
    groups = number.split(".")
    pattern = "[.,]".join(r"[.,\s]?".join(group.replace(",", "")) for group in groups)
    return bool(re.search(rf"(?<![0-9]){pattern}(?![0-9])", text, re.IGNORECASE))


def _listed(texts: Iterable[str]) -> str:
    shown = (" ".join(text.split())[:_SHOWN_LENGTH] for text in sorted(texts))
    return ", ".join(text if "`" in text else f"`{text}`" for text in shown)


def _counted(blocks: Iterable[str]) -> str:
    names = {"tr": "table row", "td": "table cell", "th": "table cell", "hr": "rule", "fence": "code block"}
    counts = Counter(names.get(each, each.replace("_", " ")) for each in blocks)
    del counts["thead"], counts["tbody"]
    return ", ".join(f"{count} {name}{'s' * (count > 1)}" for name, count in counts.items()) or "empty"
