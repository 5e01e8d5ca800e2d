"""How many of the game's cards `ygodoc playtest` gets to use an activated effect, and at what cost.

python tests/benchmarks/playtest.py SCRIPTS CDB [--cards 300] [--sample 1] [--first-use]
"""

import argparse
import time
from pathlib import Path
from random import Random

from ygodoc._playtest.job import PlaytestJob
from ygodoc._random_duels.deal import scripted_cards
from ygodoc._runner.runner import Runner


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scripts", type=Path)
    parser.add_argument("cdb", type=Path)
    parser.add_argument("--cards", type=int, default=300)
    parser.add_argument("--sample", type=int, default=1, help="the seed that draws the cards")
    parser.add_argument("--first-use", action="store_true", help="leave each card once it has used an effect")
    options = parser.parse_args()
    runner = Runner([options.scripts], [options.cdb])
    job = PlaytestJob(runner.engine, runner.catalog)
    codes = scripted_cards(runner.catalog)
    Random(options.sample).shuffle(codes)
    cards = acted = duels = effects = used = 0
    start = time.process_time()
    for code in codes:
        playtest = job.begin(code, lambda take: None)
        # To put a Continuous Spell or a Pendulum Scale on the field does not count.
        activated = {aim.number for aim in playtest.aims if aim.is_activated and not aim.outline.is_bare}
        if not activated:
            continue
        while not (options.first_use and activated & playtest.used) and playtest.play_duel():
            pass
        outcome = playtest.outcome()
        cards, acted, duels = cards + 1, acted + bool(activated & playtest.used), duels + outcome.duels
        effects, used = effects + len(activated), used + len(activated & playtest.used)
        if not activated & playtest.used:
            print(code, "used nothing:", *(reason.kind for _, reason in outcome.unused if reason))
        for finding in outcome.findings:
            print(code, "found", finding.fault.place, finding.fault.message)
        if cards == options.cards:
            break
    seconds = time.process_time() - start
    print(f"{acted} of {cards} cards used an activated effect ({acted / cards:.1%}).")
    if not options.first_use:
        print(f"{used} of their {effects} activated effects were used ({used / effects:.1%}).")
    print(
        f"{duels} duels, {seconds / cards:.2f} s of CPU time a card, {seconds / duels * 1000:.0f} ms a duel."
    )


if __name__ == "__main__":
    main()
