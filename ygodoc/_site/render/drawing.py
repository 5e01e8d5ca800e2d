"""The HTML of each block of a written page, and of each generated page."""

from functools import lru_cache
from html import escape

from markupsafe import Markup

from ygodoc._board.contrast import Contrast, contrast_of_duel, contrast_of_script
from ygodoc._board.figure import draw_duel
from ygodoc._board.narration import with_comments_translated
from ygodoc._cards.card import is_faulty
from ygodoc._definition import Definition, Function
from ygodoc._messages import gettext, translations_in_use
from ygodoc._reference import addresses
from ygodoc._runner.example import Example
from ygodoc._site.content.block_code import emphasized_lines, names_in, shown_code
from ygodoc._site.content.blocks import (
    ApiBlock,
    ApiPagesBlock,
    Block,
    CardBlock,
    CodeSpan,
    DuelBlock,
    ExerciseBlock,
    ForeignNamesBlock,
    LuaBlock,
    PackBlock,
    PlaygroundBlock,
    ScriptBlock,
    WheelBlock,
)
from ygodoc._site.content.pages import GeneratedPage
from ygodoc._site.content.tables import shown_rows
from ygodoc._site.content.translation import Narration, translator
from ygodoc._site.content.wheel_offer import install_command, wheel_path
from ygodoc._site.render.markup import PageMarkup
from ygodoc._site.verify.card_duels import MOST_DRAWN
from ygodoc._site.verify.site import Site


def draw_generated(site: Site, markup: PageMarkup, page: GeneratedPage, example_help: str) -> Markup:
    """`example_help` is the page that explains how to read an example, if there is one."""
    examples = site.examples_of(page)
    drawn = len(page.examples) or MOST_DRAWN
    return markup.render(
        page.template,
        title=page.title,
        summary=page.summary,
        duels=[_duel(site, markup, example, site.narration_of(example)) for example in examples[:drawn]],
        more_duels=[_title(site, example) for example in examples[drawn:]],
        example_help=example_help,
        **site.links_to(page),
        **page.context,
    )


def draw_block(site: Site, markup: PageMarkup, page: str, block: Block) -> str | None:
    """None for code in prose that has nothing to link."""
    sources, definition = site.sources, site.sources.definition
    match block:
        case CodeSpan(absent=True):
            return _absent(markup, block.text)
        case CodeSpan() if names_in(sources, block):
            return markup.code_span(block.text)
        case ExerciseBlock(is_solved=False):
            return _task(site, markup, block)
        case DuelBlock():
            return _duel_block(site, markup, block)
        case LuaBlock():
            return markup.render("code", code=block.text.rstrip("\n"), marked=block.marked)
        case CardBlock():
            return markup.render("card", card=sources.card(block.card))
        case ScriptBlock():
            return _script_block(site, markup, block)
        case ApiBlock():
            return markup.render("api", entry=definition.find(block.name), tables=block.tables)
        case WheelBlock():
            return markup.render("wheel", path=wheel_path(), command=install_command())
        case PlaygroundBlock():
            return markup.render("playground", is_included=sources.has_playground)
        case PackBlock():
            return markup.render("pack-cards")
        case ForeignNamesBlock():
            names = [name for name in definition.foreign.values() if name.kind == block.kind]
            return markup.render("edopro-table", names=names)
        case ApiPagesBlock():
            used = list(filter(None, map(definition.find, site.mentions.on_page(page))))
            functions = [entry for entry in used if isinstance(entry, Function)]
            others = [entry for entry in used if not isinstance(entry, Function)]
            return markup.render("api-pages", functions=functions, others=others)
    return None


def _task(site: Site, markup: PageMarkup, block: ExerciseBlock) -> Markup:
    """The playground gets the duel as it is written, as it does from any other."""
    card, written = site.sources.card(block.exercise.start), block.text.strip()
    code = with_comments_translated(block.example(), translator(block.narration)).strip()
    return markup.render("exercise", title=block.title, card=card, written=written, code=code, marked=())


def _duel_block(site: Site, markup: PageMarkup, block: DuelBlock) -> Markup:
    example = block.example()
    other = None if block.table else block.counterpart
    contrast = contrast_of_duel(example, other.example(), block.cards_of_pair) if other else None
    duel = _remembered_duel(site, markup, example, block.narration, block.step, contrast)
    result = site.run.outcome_of(example).result
    if block.table and result.passed:
        return markup.render(
            "duel-table", rows=shown_rows(result, block.table_words), title=block.title, duel=duel
        )
    return duel


def _script_block(site: Site, markup: PageMarkup, block: ScriptBlock) -> Markup:
    card, code = site.sources.card(block.card), shown_code(site.sources, block)
    marked = emphasized_lines(code, block)
    other = block.counterpart
    contrast = contrast_of_script(code, shown_code(site.sources, other), marked) if other else None
    return markup.render(
        "script",
        card=card,
        code=code,
        marked=marked,
        contrast=contrast,
        faulty=is_faulty(card),
        partial=bool(block.functions),
    )


def _duel(
    site: Site,
    markup: PageMarkup,
    example: Example,
    narration: Narration,
    step: int | None = None,
    contrast: Contrast | None = None,
) -> Markup:
    result = site.run.outcome_of(example).recorded()
    confirmed_on, translate = site.sources.confirmed_on(result), translator(narration) if narration else None
    return draw_duel(markup, result, confirmed_on, step, contrast=contrast, translate=translate)


def _title(site: Site, example: Example) -> str:
    return translator(site.narration_of(example))(example.title) or example.path.name


def _remembered_duel(
    site: Site,
    markup: PageMarkup,
    example: Example,
    narration: Narration,
    step: int | None,
    contrast: Contrast | None,
) -> Markup:
    """`ygodoc serve` writes a whole guide again at each save, though few of its duels change."""
    outcome, drawn = site.run.outcome_of(example), _drawn_duels(markup.definition)
    texts = (
        example.title,
        example.core_skip,
        site.sources.confirmed_on(outcome.result),
        markup.url(addresses.REFERENCE),
        translations_in_use(),
        tuple((type(text), text) for _, text in narration),
    )
    if (key := (outcome.inputs, outcome.result.passed, step, contrast, texts)) not in drawn:
        drawn[key] = _duel(site, markup, example, narration, step, contrast)
    return drawn[key]


@lru_cache(maxsize=2)
def _drawn_duels(_definition: Definition) -> dict[object, Markup]:
    return {}


def _absent(markup: PageMarkup, text: str) -> str:
    title = escape(gettext("Not in the YGOPro API"))
    code = f'<code class="ygo-absent" title="{title}">{escape(text)}</code>'
    name = next((name for name in (text, text.partition("(")[0]) if name in markup.definition.foreign), None)
    if name is None or not markup.has_reference:
        return code
    return f'<a href="{escape(markup.url(addresses.foreign_address(name)))}">{code}</a>'
