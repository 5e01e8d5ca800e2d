"""What search and the hover cards know. static/ygodoc-load.js reads it."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ygodoc._definition import AnyEntry, Constant, Function
from ygodoc._messages import gettext, pgettext
from ygodoc._reference import addresses
from ygodoc._reference.addresses import Address, PageUrl
from ygodoc._site.content.pack_pages import CARD_TEMPLATE
from ygodoc._site.content.pages import GeneratedPage
from ygodoc._site.content.prose import plain_text, signature_text
from ygodoc._site.verify.site import Site

_FIRST_SENTENCE = re.compile(r".*?(?:[.?!](?= [A-Z“]|$)|[\u3002\uff1f\uff01](?![」”\uff09]))|.*")
# A whole page counts as much as a name that is used this often.
_USES_OF_A_PAGE = 150


class _Row(NamedTuple):
    title: str
    address: Address
    kind: str
    place: str
    """Shown beside the title: what it is, or where."""
    summary: str
    text: str = ""
    signature: str = ""
    """Only API names have one."""
    uses: int = 0
    number: int | None = None
    """A constant's value or a card's passcode."""
    quotes: tuple[str, ...] = ()


def search_files(site: Site, page_url: PageUrl) -> Iterator[tuple[str, str]]:
    """The prose and the wordings have files of their own, so that names can be found before they arrive."""
    rows = [*_names(site), *_foreign_names(site)] if site.sources.has_reference else []
    rows += [*_generated_pages(site), *_written_pages(site)]
    listed = [
        [
            row.title,
            row.address.url(page_url),
            *(row.kind, row.place, plain_text(row.summary), row.signature, row.uses, row.number),
            *([row.quotes] if row.quotes else []),
        ]
        for row in rows
    ]
    texts, wordings = [row.text for row in rows], list(_wordings(site, rows))
    files = ("index", "rows", listed), ("texts", "texts", texts), ("wordings", "wordings", wordings)
    scripts = {name: _assignment(key, value) for name, key, value in files}
    if site.sources.has_playground and not site.sources.has_reference:
        # The playground's editor completes these, though search has no page to lead to.
        unlisted = [
            {
                "title": row.title,
                "kind": row.kind,
                "summary": plain_text(row.summary),
                "signature": row.signature,
            }
            for row in _names(site)
        ]
        scripts["index"] += _assignment("unlisted", unlisted)
    return ((f"_static/ygodoc-{name}.js", script) for name, script in scripts.items())


def _assignment(key: str, value: object) -> str:
    return f"ygodoc.{key}={json.dumps(value, ensure_ascii=False, separators=(',', ':'))};\n"


def _wordings(site: Site, rows: Sequence[_Row]) -> Iterator[tuple[int, tuple[str, ...]]]:
    """The number of each row that answers some wordings, with those wordings."""
    numbers = {row.address: number for number, row in enumerate(rows)}
    for page in site.written.values():
        for answer, wordings in page.wordings.items():
            address = Address(page.name, answer)
            if address not in numbers and (entry := site.sources.definition.find(answer)):
                address = addresses.entry_address(entry)
            if wordings and address in numbers:
                yield numbers[address], wordings


def _names(site: Site) -> Iterator[_Row]:
    popularity = site.mentions.popularity()
    places = {
        "function": pgettext("search result", "Function"),
        "constant": pgettext("search result", "Constant"),
        "variable": pgettext("search result", "Variable"),
        # Translators: a type of Lua value, such as Card or Group.
        "type": pgettext("search result", "Type"),
        # Translators: a function that only the helper library itself should call.
        "internal": pgettext("search result", "Internal"),
    }
    for entry in addresses.entries(site.sources.definition):
        kind = "internal" if getattr(entry, "internal", False) else addresses.kind_of(entry)
        yield _Row(
            entry.name,
            addresses.entry_address(entry),
            kind,
            places[kind],
            entry.summary,
            "\n".join(plain_text(prose) for prose in _prose(entry) if prose),
            _signature(entry),
            popularity[entry.name],
            entry.value if isinstance(entry, Constant) else None,
        )


def _prose(entry: AnyEntry) -> Iterator[str | None]:
    yield from (entry.description, entry.mistake)
    if isinstance(entry, Constant):
        yield from entry.effect.own_words() if entry.effect else ()
    else:
        yield from (value.description for value in entry.returns)
    yield from (example.title for example in entry.examples)


def _signature(entry: AnyEntry) -> str:
    if isinstance(entry, Constant):
        return f"{entry.name} = {entry.value_code}"
    if not isinstance(entry, Function) and not entry.params:
        return entry.name
    return signature_text(entry)


def _foreign_names(site: Site) -> Iterator[_Row]:
    for name, foreign in site.sources.definition.foreign.items():
        advice = foreign.note
        if foreign.equivalent:
            advice = gettext("In YGOPro, write {code}").format(code=foreign.equivalent)
        address, place = addresses.foreign_address(name), pgettext("search result", "EDOPro only")
        yield _Row(name, address, "EDOPro", place, advice, plain_text(foreign.note), name)


def _generated_pages(site: Site) -> Iterator[_Row]:
    own, teaching = pgettext("search result", "Card"), pgettext("search result", "Teaching card")
    cards, reference = pgettext("search result", "Cards"), pgettext("search result", "Reference")
    for page in site.all_generated:
        if card := page.context.get("card"):
            address = Address(page.name)
            place = own if page.template == CARD_TEMPLATE else teaching
            yield _Row(page.title, address, "card", place, page.summary, number=card.data.code)
        elif page.template == "pack":
            yield _Row(page.title, Address(page.name), "index", cards, "", uses=_USES_OF_A_PAGE)
        elif page.template != "entry":
            family = page.context.get("family")
            text = plain_text(family.introduction) if family else ""
            address, uses = Address(page.name), _USES_OF_A_PAGE
            yield _Row(page.title, address, "index", reference, page.summary, text, uses=uses)
    if showcase := site.sources.showcase:
        for archetype in showcase.archetypes:
            yield _Row(archetype.title, Address(showcase.page, archetype.anchor), "section", cards, "")
    for topic in site.sources.definition.topics if site.sources.has_reference else ():
        place = pgettext("search result", "{namespace} functions").format(namespace=topic.namespace)
        yield _Row(topic.title, addresses.topic_address(topic), "section", place, topic.summary)


def _written_pages(site: Site) -> Iterator[_Row]:
    for page in site.written.values():
        for passage in page.passages:
            address, text = Address(page.name, passage.anchor), passage.text
            if not passage.anchor:
                summary = "".join(_FIRST_SENTENCE.findall(text.partition("\n")[0])[:1])
                row = _Row(passage.title, address, "page", page.part, summary, text)
                yield row._replace(uses=_USES_OF_A_PAGE, quotes=passage.quotes)
            elif text or passage.anchor in page.wordings:
                yield _Row(passage.title, address, "section", page.title, "", text, quotes=passage.quotes)


def text_of_page(page: GeneratedPage) -> str:
    """The words of a generated page, for Sphinx's own search."""
    family, entry = page.context.get("family"), page.context.get("entry")
    prose = [page.summary, *(_prose(entry) if entry else ())]
    prose += (f"{each.name} {each.summary}" for each in (family.constants if family else ()))
    # Sphinx cuts a query at its dots.
    return plain_text(" ".join([page.title.replace(".", " "), *filter(None, prose)]))
