"""The archives of cards that a reader can play in YGOPro, and a pack's pictures."""

from collections.abc import Callable, Iterator, Sequence

from ygodoc._cards.archive import archive
from ygodoc._cards.card import Card, is_faulty
from ygodoc._cards.packs import MAX_PACK_BYTES
from ygodoc._files import read_bytes
from ygodoc._site.content.showcase import Showcase
from ygodoc._site.content.sources import Sources

TEACHING_CARDS = "cards/teaching-cards.zip"


def archive_of_card(sources: Sources, card: Card) -> tuple[str, bytes]:
    """Its path from the site's root, and its bytes."""
    return f"cards/{card.data.code}.zip", _archive(sources, f"c{card.data.code}", [card])


def packs(sources: Sources) -> Iterator[tuple[str, bytes]]:
    """The archive of all the sound cards, and that of the project's own."""
    sound = [card for card in sources.teaching_cards if not is_faulty(card)]
    yield TEACHING_CARDS, _archive(sources, "teaching-cards", sound)
    if own := [card for card in sources.own_cards if not is_faulty(card)]:
        yield "cards/pack.zip", _archive(sources, "pack", own)


def of_showcase(showcase: Showcase, is_wanted: Callable[[str, str], bool]) -> Iterator[tuple[str, bytes]]:
    """The release that `ygodoc export ypk` writes, and the pictures."""
    if showcase.cards and is_wanted(showcase.download, showcase.download):
        yield showcase.download, showcase.pack.archive(showcase.pack.name)
    for code, picture in showcase.pictures.items():
        if (path := showcase.picture_path(code)) and is_wanted(path, path):
            yield path, read_bytes(picture.path, MAX_PACK_BYTES)


def _archive(sources: Sources, name: str, cards: Sequence[Card]) -> bytes:
    has_own = not set(sources.own_cards).isdisjoint(cards)
    return archive(sources.runner.catalog, name, cards, with_helpers=has_own, translated=sources.translated)
