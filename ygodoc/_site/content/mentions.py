"""Where the written pages mention each API name and each card, for the links back to them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from ygodoc._definition import canonical_name
from ygodoc._reference import addresses
from ygodoc._reference.addresses import Address
from ygodoc._site.content.block_code import names_in
from ygodoc._site.content.blocks import ApiBlock, Block, CardBlock, CodeSpan, ScriptBlock
from ygodoc._site.content.pages import WrittenPage
from ygodoc._site.content.sources import Sources

# A name in the prose counts for much more than one in passing code, which counts 1.
_WEIGHTS: dict[type[Block], int] = {ApiBlock: 40, CodeSpan: 20}
_BACKLINKS_TO_A_PART = 5
_PASSAGES_OF_A_SHORT_PAGE = 5


class Backlink(NamedTuple):
    address: Address
    title: str
    heading: str
    """Of the passage that mentions the name the most. Empty for the top of the page."""


class Mentions:
    def __init__(self, sources: Sources, pages: Iterable[WrittenPage]) -> None:
        self._sources = sources
        self._pages = {page.name: page for page in pages}

    @cached_property
    def _weights(self) -> dict[str, dict[str, dict[int, int]]]:
        """By subject, page and number of the passage."""
        weights: dict[str, dict[str, dict[int, int]]] = defaultdict(dict)
        for page in self._pages.values():
            numbers = {block: at for at, passage in enumerate(page.passages) for block in passage.blocks}
            for block in page.blocks:
                number, weight = numbers.get(block, 0), _WEIGHTS.get(type(block), 1)
                for subject in self._subjects(block):
                    passages = weights[subject].setdefault(page.name, {})
                    passages[number] = passages.get(number, 0) + weight
        return weights

    def on_page(self, page: str) -> list[str]:
        return sorted({subject for block in self._pages[page].blocks for subject in self._subjects(block)})

    def popularity(self) -> Counter[str]:
        """How much each API name is mentioned, in the written pages and in the entries of the definition."""
        counts = Counter(
            name for entry in addresses.entries(self._sources.definition) for name in entry.related
        )
        for subject, pages in self._weights.items():
            counts[subject] += sum(sum(passages.values()) for passages in pages.values())
        return counts

    def backlinks(self, subject: str) -> dict[str, list[Backlink]]:
        """The pages that mention an API name or a passcode the most, by part of the site."""
        pages = self._weights.get(subject, {})
        # By folder, because a part's title may be translated.
        guides = {self._pages[name].part for name in pages if name.startswith("guides/")} - {""}
        parts: dict[str, list[Backlink]] = {}
        for name in sorted(pages, key=lambda name: -sum(pages[name].values())):
            if name.startswith("manual/"):  # It is about the tool, and names the API only in passing.
                continue
            page = self._pages[name]
            links = parts.setdefault(page.part, [])
            if len(links) < _BACKLINKS_TO_A_PART:
                links.append(_backlink(page, pages[name]))
        return dict(sorted(parts.items(), key=lambda part: (part[0] not in guides, part[0])))

    def _subjects(self, block: Block) -> Iterator[str]:
        with suppress(LookupError):  # The checks report it.
            yield from map(canonical_name, names_in(self._sources, block))
            if isinstance(block, CardBlock | ScriptBlock):
                yield str(self._sources.card(block.card).data.code)


def _backlink(page: WrittenPage, weights: dict[int, int]) -> Backlink:
    numbers = sorted(weights, key=lambda number: -weights[number])
    # The top of a long page only lists what its sections explain.
    is_long = len(page.passages) > _PASSAGES_OF_A_SHORT_PAGE
    if not (number := next(filter(None, numbers), 0) if is_long else numbers[0]):
        return Backlink(Address(page.name), page.title, "")
    passage = page.passages[number]
    return Backlink(Address(page.name, passage.anchor), page.title, passage.title)
