"""The examples that a pack has before its author has written any: each card enters a duel."""

from collections.abc import Iterator

from ygodoc._project.pack import Pack
from ygodoc._runner.example import Example, parse_example
from ygoengine import constants as c

_EXTRA_DECK = c.TYPE_FUSION | c.TYPE_SYNCHRO | c.TYPE_XYZ | c.TYPE_LINK


def load_examples(pack: Pack) -> Iterator[Example]:
    """One for each card of the pack's databases. It fails if the card's script or `initial_effect` does."""
    for code, card in pack.cards.items():
        if pack.homes[code] not in pack.databases:
            continue
        script = f"c{card.data.original_code}.lua"
        if card.data.has_script and card.data.original_code not in pack.cards and script not in pack.scripts:
            continue  # Another artwork of one of the game's cards, whose script is the game's.
        if card.data.type & c.TYPE_TOKEN:
            place, location = "monster", "LOCATION_MZONE"
        elif card.data.type & c.TYPE_MONSTER and card.data.type & _EXTRA_DECK:
            place, location = "extra", "LOCATION_EXTRA"
        else:
            place, location = "deck", "LOCATION_DECK"
        text = f">>> you.{place}({code}):IsLocation({location})\ntrue\n"
        path = pack.scripts.get(script, pack.homes[code])
        yield parse_example(text, path, title=f"{card.name} loads")
