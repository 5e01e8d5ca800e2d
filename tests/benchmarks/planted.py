"""Plants silent mistakes in real scripts, and counts how many `ygodoc check` finds.

Run it as `python tests/benchmarks/planted.py SCRIPTS CDB [SEED] [SCRIPTS_A_KIND]`. A mistake counts as found
if the script gets a finding that it did not get before. Only cards with a row and a text are drawn.
"""

import sys
from collections import Counter
from itertools import cycle, islice
from pathlib import Path
from random import Random

from mistakes import KINDS

from ygodoc import _bundled
from ygodoc._cards.database import Database
from ygodoc._checker.checking.script import check_script
from ygodoc._checker.knowledge.rows import Rows
from ygodoc._checker.run.vocabulary_cache import load_vocabulary

SHARED_LIMIT = "Two cards share a limit"


class Pool:
    """The scripts and their rows."""

    def __init__(self, folder, cdb):
        self.database = Database(Path(cdb))
        self.vocabulary = load_vocabulary([_bundled.APIDEF])
        self.sources = {
            path.name: path.read_text("utf-8") for path in sorted(Path(folder).glob("c[0-9]*.lua"))
        }
        cards = (self.database.card(int(name[1:-4])) for name in self.sources)
        self.cards = [card for card in cards if card and card.text]

    def source(self, card):
        return self.sources[f"c{card.data.code}.lua"]

    def findings(self, card, source, added=()):
        sources = dict(added)

        def read(name):
            text = sources.get(name) or self.sources.get(name)
            return text and text.encode()

        rows = Rows([self.database], read_script=read)
        found = check_script(f"c{card.data.code}.lua", source.encode(), self.vocabulary, rows)
        return Counter(each.rule for each in found)


def planted(pool, forms, count, random):
    """The forms take turns, each on the next card of its own shuffle that can take it."""

    def of(form):
        for card in random.sample(pool.cards, len(pool.cards)):
            if changed := form.plant(pool.source(card), card, random):
                yield form.name, card, changed, ()

    turns = islice(cycle([of(form) for form in forms]), count)
    return filter(None, (next(each, None) for each in turns))


def with_neighbour(pool, count, random):
    """Gives a card that counts under `id+o` a neighbour with the next passcode, that counts under `id`."""
    firsts = [card for card in pool.cards if "SetCountLimit(1,id+o)" in pool.source(card)]
    seconds = [card for card in pool.cards if "SetCountLimit(1,id)" in pool.source(card)]
    for card in random.sample(firsts, count):
        added = {f"c{card.data.code + 1}.lua": pool.source(random.choice(seconds))}
        yield "the next passcode", card, pool.source(card), added


def main(folder, cdb, seed=1, count=36):
    pool, random, count = Pool(folder, cdb), Random(int(seed)), int(count)
    cases = {kind: planted(pool, forms, count, random) for kind, forms in KINDS.items()}
    cases[SHARED_LIMIT] = with_neighbour(pool, count, random)
    total = Counter()
    for kind, each in cases.items():
        tally, missed = Counter(), []
        for form, card, changed, added in each:
            before = pool.findings(card, pool.source(card))
            is_found = bool(pool.findings(card, changed, added) - before)
            tally.update(planted=1, found=is_found, unchanged=bool(before))
            missed += [] if is_found else [f"{form} ({card.data.code})"]
        print(f"{kind}: {tally['found']} of {tally['planted']}, and {tally['unchanged']} unchanged")
        if missed:
            print("    missed:", "; ".join(missed))
        total += tally
    found, unchanged = (total[key] / total["planted"] for key in ("found", "unchanged"))
    print(
        f"Of {total['planted']} scripts, {found:.1%} get a new finding, and {unchanged:.1%} get one unchanged"
    )


if __name__ == "__main__":
    main(*sys.argv[1:]) if sys.argv[2:] else sys.exit(__doc__)
