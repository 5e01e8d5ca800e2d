"""Which of a project's duels use each card. Only playing them tells, since a script may make a Token."""

from collections.abc import Sequence
from functools import cached_property

from ygodoc import _bundled
from ygodoc._cards.card import Card
from ygodoc._runner.example import Example
from ygodoc._site.verify.example_run import ExampleRun

MOST_DRAWN = 5
_BUNDLED = (_bundled.APIDEF, _bundled.DOCS, _bundled.EXAMPLES)


class CardDuels:
    def __init__(self, examples: Sequence[Example], run: ExampleRun) -> None:
        self._examples = examples
        self._run = run

    def of(self, card: Card) -> list[Example]:
        """Waits for the duels. One that places the card early is likely to be about it, and comes first."""

        def place(example: Example) -> int:
            places = (example.text.find(word) for word in (card.name, str(card.data.code)))
            return min((at for at in places if at >= 0), default=len(example.text))

        return sorted(self._by_passcode.get(card.data.code, ()), key=place)

    @cached_property
    def _by_passcode(self) -> dict[int, list[Example]]:
        duels: dict[int, list[Example]] = {}
        # A file that several pages show counts once.
        distinct = {(each.path, each.line): each for each in self._examples if not each.exercise}
        for (path, _), example in sorted(distinct.items()):
            if not any(map(path.is_relative_to, _BUNDLED)):
                for lookup, _answer in self._run.outcome_of(example).result.readings:
                    if lookup.kind == "card":
                        duels.setdefault(int(lookup.key), []).append(example)
        return duels
