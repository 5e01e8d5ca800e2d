"""Each block as ordinary docutils nodes, for the builders that make no site: text, LaTeX, man pages."""

from collections.abc import Iterable, Iterator

from docutils import nodes

from ygodoc._board import cardface
from ygodoc._cards.card import Card, is_faulty
from ygodoc._definition import AnyEntry, Constant, ForeignName, Function, Parameter, Value
from ygodoc._messages import gettext
from ygodoc._site.content.block_code import emphasized_lines, shown_code
from ygodoc._site.content.blocks import (
    ApiBlock,
    ApiPagesBlock,
    Block,
    CardBlock,
    DuelBlock,
    ForeignNamesBlock,
    PackBlock,
    PlaygroundBlock,
    ScriptBlock,
    WheelBlock,
)
from ygodoc._site.content.prose import comma, signature_text
from ygodoc._site.content.tables import shown_rows
from ygodoc._site.content.translation import translator
from ygodoc._site.content.wheel_offer import install_command, wheel_path
from ygodoc._site.verify.site import Site


def plain_nodes(site: Site, page: str, block: Block) -> Iterator[nodes.Element]:
    """For the block of a directive."""
    sources, definition = site.sources, site.sources.definition
    match block:
        case DuelBlock():
            yield from _duel(site, block)
        case CardBlock():
            yield from _card(sources.card(block.card))
        case ScriptBlock():
            card, code = sources.card(block.card), shown_code(sources, block)
            title = (
                gettext("{card}, `{file}` (faulty on purpose)")
                if is_faulty(card)
                else gettext("{card}, `{file}`")
            )
            yield _heading(title.format(card=card.name, file=f"c{card.data.code}.lua"))
            marked = [line + 1 for line in emphasized_lines(code, block)]
            yield nodes.literal_block(
                code, code, language="lua", force=True, highlight_args={"hl_lines": marked}
            )
        case ApiBlock() if entry := definition.find(block.name):
            yield from _entry(entry, block.tables)
        case ApiPagesBlock():
            used = filter(None, map(definition.find, site.mentions.on_page(page)))
            yield from _items(f"`{entry.name}`: {entry.summary}" for entry in used)
        case WheelBlock():
            yield _paragraph(gettext("The HTML site has ygodoc as `{file}`.").format(file=wheel_path()))
            yield nodes.literal_block("", f"> {install_command()}", language="text")
        case PlaygroundBlock():
            yield _paragraph(gettext("The playground is a part of the site's HTML."))
        case PackBlock() if sources.showcase:
            for archetype in sources.showcase.archetypes:
                yield nodes.rubric("", archetype.title)
                yield from (node for each in archetype.cards for node in _card(each))
        case ForeignNamesBlock():
            yield from _items(
                _foreign(name) for name in definition.foreign.values() if name.kind == block.kind
            )


def _duel(site: Site, block: DuelBlock) -> Iterator[nodes.Element]:
    result = site.run.outcome_of(block.example()).result
    if block.title:
        yield _heading(block.title)
    if block.table and result.passed:
        yield _table([[cell.text for cell in row] for row in shown_rows(result, block.table_words)])
    text = result.example.text.rstrip("\n")
    yield nodes.literal_block(text, text, language="text")
    if result.example.core_skip:
        note = (
            gettext("Not run: {reason}") if result.skipped else gettext("Not run on the real core: {reason}")
        )
        yield _paragraph(note.format(reason=translator(block.narration)(result.example.core_skip)))


def _card(card: Card) -> Iterator[nodes.Element]:
    data = card.data
    facts = [cardface.spell_or_trap_line(data.type)]
    if cardface.is_monster(data.type):
        markers = cardface.marker_names(data.link_markers)
        facts = [
            cardface.attribute_text(data.attribute),
            cardface.level_text(data.type, data.level),
            *([gettext("Scale {scale}").format(scale=data.left_scale)] if data.left_scale else []),
            cardface.type_line(data.type, data.race),
            gettext("ATK {points}").format(points=cardface.stat_text(data.attack)),
            gettext("Link Markers {markers}").format(markers=comma().join(markers))
            if markers
            else gettext("DEF {points}").format(points=cardface.stat_text(data.defense)),
        ]
    yield nodes.paragraph("", "", nodes.strong("", card.name), nodes.Text(f" ({'; '.join(facts)})"))
    yield nodes.block_quote(
        "", *(nodes.paragraph("", line) for line in card.text.split("\n") if line.strip())
    )


def _entry(entry: AnyEntry, with_tables: bool) -> Iterator[nodes.Element]:
    if isinstance(entry, Constant):
        signature = f"{entry.name} = {entry.value_code}"
        items = [
            f"`{name}`: {text}" for name, text in (entry.event.parameters if entry.event else {}).items()
        ]
        callbacks = entry.effect.callbacks if entry.effect else {}
        items += (f"`Set{name.capitalize()}`: {text}" for name, text in callbacks.items())
    else:
        name = "" if isinstance(entry, Function) else f"{entry.name}: "
        signature = name + signature_text(entry, "->")
        items = list(map(_value, entry.params))
        items += (gettext("Returns {result}").format(result=_value(result)) for result in entry.returns)
    yield nodes.literal_block(signature, signature, language="text")
    yield from _items(items if with_tables else ())


def _foreign(name: ForeignName) -> str:
    text = (
        gettext("`{name}`: `{instead}`. {note}")
        if name.equivalent
        else gettext("`{name}`: no equivalent. {note}")
    )
    return text.format(name=name.name, instead=name.equivalent, note=name.note)


def _value(value: Value) -> str:
    text = (
        gettext("`{name}` ({type} or nil): {text}")
        if value.nullable
        else gettext("`{name}` ({type}): {text}")
    )
    text = text.format(name=value.name, type=value.type, text=value.description)
    if isinstance(value, Parameter) and (value.default_code or value.default_text):
        default = f"`{value.default_code}`" if value.default_code else value.default_text
        return f"{text} " + gettext("Default: {value}").format(value=default)
    return text


def _table(rows: list[list[str]]) -> nodes.table:
    def row(cells: list[str]) -> nodes.row:
        return nodes.row("", *(nodes.entry("", _paragraph(cell)) for cell in cells))

    columns = [nodes.colspec(colwidth=max(map(len, column)) + 2) for column in zip(*rows, strict=True)]
    parts = *columns, nodes.thead("", row(rows[0])), nodes.tbody("", *map(row, rows[1:]))
    return nodes.table("", nodes.tgroup("", *parts, cols=len(columns)))


def _items(texts: Iterable[str]) -> Iterator[nodes.bullet_list]:
    """A list, unless it would be empty, which LaTeX refuses."""
    if items := [nodes.list_item("", _paragraph(text)) for text in texts]:
        yield nodes.bullet_list("", *items)


def _heading(prose: str) -> nodes.paragraph:
    return nodes.paragraph("", "", nodes.strong("", "", *_paragraph(prose).children))


def _paragraph(prose: str) -> nodes.paragraph:
    """Every second piece of prose is code in backticks."""
    pieces = enumerate(" ".join(prose.split()).split("`"))
    return nodes.paragraph(
        "", "", *(nodes.literal("", text) if at % 2 else nodes.Text(text) for at, text in pieces)
    )
