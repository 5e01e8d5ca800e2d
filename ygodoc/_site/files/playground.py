"""The playground's folder: the runtime, and this site's cards, scripts and API for it."""

import copy
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, filterfalse, islice

from ygodoc import _bundled
from ygodoc._board.narration import with_comments_translated
from ygodoc._cards.card import Card, is_faulty
from ygodoc._cards.cardfile import STOCK
from ygodoc._cards.catalog import PROJECT_HELPERS, Catalog
from ygodoc._checker.knowledge.helpers import learn, learn_libraries
from ygodoc._checker.lua.parser import deep_stack
from ygodoc._checker.lua.source import Source
from ygodoc._checker.run.vocabulary_cache import vocabulary_of
from ygodoc._koishipro.libraries import libraries_of
from ygodoc._messages import ENGLISH, translations_in_use
from ygodoc._playground.bundle.messages import compiled_messages
from ygodoc._playground.bundle.runtime import LIBRARY, MESSAGES, manifest, runtime_files
from ygodoc._playground.starters import Starter, starters_json
from ygodoc._playground.worker.library import Library, Origin
from ygodoc._playground.worker.work import script_name
from ygodoc._runner.readings import CatalogReader
from ygodoc._runner.results import Result
from ygodoc._site.content.blocks import DuelBlock, ScriptBlock
from ygodoc._site.content.translation import translator
from ygodoc._site.verify.site import Site
from ygoengine.interface import HELPER_SCRIPTS

FOLDER = "_playground"
_RECIPES = "cookbook/"
_vocabulary_of = lru_cache(maxsize=1)(vocabulary_of)


def playground_files(site: Site) -> Iterator[tuple[str, bytes]]:
    """By path from the site's root. Raises UsageError."""
    sources, library = site.sources, _library(site)
    sound = [card for card in library.cards if not is_faulty(card)]
    names = {card.name for card in sound}
    starters = starters_json(_starters(site, sound), sources.runner.catalog, names, sources.translated)
    runtime, own = runtime_files(), {LIBRARY: library.to_json().encode()}
    if translations_in_use() is not ENGLISH:
        pairs = (zip(card.strings, sources.translated(card).strings, strict=True) for card in library.cards)
        own[MESSAGES] = compiled_messages(sources.twins.here, dict(chain.from_iterable(pairs)))
    files = {} if sources.twins.is_below else runtime  # A browser then keeps one copy for all languages.
    files = files | own | {"starters.json": starters.encode(), "manifest.json": manifest(runtime, own)}
    return ((f"{FOLDER}/{name}", content) for name, content in files.items())


def _library(site: Site) -> Library:
    """Of the game's own card pool it takes only what the site's duels use, and no text.

    The cards are as they were written, so that a duel shows the same in every language.
    """
    catalog = site.sources.runner.catalog
    results = [outcome.result for outcome in site.run.outcomes.values()]
    pack = site.sources.showcase.pack if site.sources.showcase else None
    own, own_scripts = (pack.cards, pack.scripts) if pack else ({}, {})
    used = {card.data.code for result in results for card in _cards_of(result, catalog)}
    codes = sorted({*catalog.project_cards, *own, *used})
    cards = [card for card in map(catalog.card, codes) if card]
    cards = [c if c.folder or c.data.code in own else Card(c.data, c.name, "", c.strings) for c in cards]
    cards.sort(key=lambda card: (card.folder is None, not card.data.alias))

    helpers = [name for name in (*HELPER_SCRIPTS, PROJECT_HELPERS) if catalog.script_path(name)]
    names = sorted(
        {
            *map(script_name, cards),
            *helpers,
            *own_scripts,
            *(name for each in results for name in each.scripts),
        }
    )
    scripts = {name: source for name in names if (source := catalog.script(name)) is not None}
    vocabulary = _vocabulary_of(site.sources.definition)
    libraries = libraries_of(scripts.values(), catalog.script)
    scripts |= libraries
    if helpers or libraries:
        vocabulary = copy.deepcopy(vocabulary)
    learn_libraries(vocabulary, libraries)
    with deep_stack():
        for chunk in filter(None, (Source(name, scripts[name]).chunk for name in helpers)):
            learn(vocabulary, chunk)
    files = {
        lookup.key: CatalogReader(catalog).file(lookup.key, result.example.path.parent)[0]
        for result in sorted(results, key=lambda result: result.example.path)
        for lookup, _ in result.readings
        if lookup.kind == "file"
    }
    return Library(vocabulary, cards, {card.data.code: _origin(card) for card in cards}, scripts, files)


def _origin(card: Card) -> Origin:
    if card.folder and card.folder.is_relative_to(_bundled.EXAMPLES):
        return "stock" if card.folder == STOCK else "teaching"
    return "project"


def _starters(site: Site, cards: list[Card]) -> Iterator[Starter]:
    """Each recipe with its first card and duel, and then every other card that has a script."""
    catalog = site.sources.runner.catalog
    duels: dict[Card, list[Result]] = {}
    for example, outcome in site.run.outcomes.items():
        if outcome.result.passed and not example.exercise:
            named = [card for card in _cards_of(outcome.result, catalog) if f'"{card.name}"' in example.text]
            for card in named if not any(map(is_faulty, named)) else ():
                duels.setdefault(card, []).append(outcome.result)

    def starter(card: Card, results: list[Result], recipe: str = "") -> Starter:
        if not results:
            return Starter(card, recipe=recipe)
        others = [other.name for other in _cards_of(results[0], catalog)]
        example = results[0].example
        narration = site.narration_of(example)
        duel = with_comments_translated(example, translator(narration)) if narration else example.text
        return Starter(card, duel, others, recipe)

    def closeness(card: Card, result: Result) -> tuple[object, ...]:
        """A duel that places the card first is likely to be about it."""
        example = result.example
        return example.text.find(card.name), example.line, example.text

    seen = set()
    for page in sorted(site.written.values(), key=lambda page: page.title.casefold()):
        scripts = (block for block in page.blocks if isinstance(block, ScriptBlock))
        shown = filter(None, (catalog.card(site.sources.card(block.card).data.code) for block in scripts))
        for card in islice(filterfalse(is_faulty, shown), page.name.startswith(_RECIPES)):
            examples = [block.example() for block in page.blocks if isinstance(block, DuelBlock)]
            results = [site.run.outcome_of(each).result for each in examples if f'"{card.name}"' in each.text]
            seen.add(card)
            yield starter(card, results, page.title)
    for card in sorted(cards, key=lambda card: card.name.casefold()):
        if card not in seen and (card.folder or card.text) and catalog.script(script_name(card)):
            yield starter(card, sorted(duels.get(card, []), key=lambda result: closeness(card, result)))


def _cards_of(result: Result, catalog: Catalog) -> Iterator[Card]:
    codes = (int(lookup.key) for lookup, _ in result.readings if lookup.kind == "card")
    return filter(None, map(catalog.card, codes))
