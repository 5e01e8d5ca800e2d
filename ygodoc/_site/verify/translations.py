"""The faults of the translations that a site uses."""

from collections.abc import Iterable, Iterator

from ygodoc._faults import Fault
from ygodoc._runner.example import Example
from ygodoc._site.content.blocks import DuelBlock
from ygodoc._site.content.pages import GeneratedPage, WrittenPage
from ygodoc._site.content.sources import Sources
from ygodoc._translation.layout import is_bundled


def translation_faults(
    sources: Sources, pages: Iterable[WrittenPage | GeneratedPage], examples: Iterable[Example]
) -> Iterator[Fault]:
    """In a partial build, a fault elsewhere only leaves its message in English."""
    if not (translation := sources.translation):
        return
    written = [page for page in pages if isinstance(page, WrittenPage)]
    yield from (fault for page in written if page.translation for fault in page.translation.faults)
    # A translation is checked when it is asked for, and the pages are drawn too late for that.
    shown = {each.path for page in written for each in page.blocks if isinstance(each, DuelBlock)}
    for example in examples:
        may_be_on_a_cards_page = sources.showcase and not (is_bundled(example.path) or example.path in shown)
        if may_be_on_a_cards_page or (example.owner and "--" in example.text):
            translation.narration(example)
    for card in sources.runner.catalog.project_cards.values():
        sources.translated(card)
    yield from (fault for source, fault in translation.faults() if sources.includes(source))
