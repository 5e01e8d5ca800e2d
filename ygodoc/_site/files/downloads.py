"""The archives of teaching cards that a reader can play in YGOPro."""

from collections.abc import Iterator, Sequence

from ygodoc._cards.archive import archive
from ygodoc._cards.card import Card, is_faulty
from ygodoc._site.content.sources import Sources


def archives(sources: Sources, changed: Sequence[Card]) -> Iterator[tuple[str, bytes]]:
    """Those of the changed cards, and the packs, by path from the site's root."""
    for card in changed:
        yield f"cards/{card.data.code}.zip", _archive(sources, f"c{card.data.code}", [card])
    sound = [card for card in sources.teaching_cards if not is_faulty(card)]
    yield "cards/teaching-cards.zip", _archive(sources, "teaching-cards", sound)
    if own := [card for card in sources.own_cards if not is_faulty(card)]:
        yield "cards/pack.zip", _archive(sources, "pack", own)


def _archive(sources: Sources, name: str, cards: Sequence[Card]) -> bytes:
    has_own = not set(sources.own_cards).isdisjoint(cards)
    return archive(sources.runner.catalog, name, cards, with_helpers=has_own)
