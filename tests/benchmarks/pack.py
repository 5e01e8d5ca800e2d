"""Measures a first `ygodoc build` of a pack of generated cards, and prints a Markdown table.

python tests/benchmarks/pack.py [CARDS]...
"""

import os
import subprocess
import sys
import tempfile
from dataclasses import replace
from itertools import cycle
from pathlib import Path

from ygodoc import _bundled
from ygodoc._cards.archive import database_bytes
from ygodoc._cards.card import is_faulty
from ygodoc._cards.cardfile import read_cards

FIRST_PASSCODE = 100_000_000
CARDS_OF_AN_ARCHETYPE = 25
PICTURE_BYTES = 30_000


def write_pack(folder: Path, size: int) -> None:
    """Each card is a teaching card under a new passcode, with a script that no other has."""
    models = [card for card in read_cards([_bundled.EXAMPLES]) if not is_faulty(card)]
    scripts = {card: card.folder / f"c{card.data.code}.lua" for card in models}
    cards, names = [], {}
    (folder / "script").mkdir()
    (folder / "pics").mkdir()
    for number, model in zip(range(size), cycle(card for card in models if scripts[card].is_file())):
        code, archetype = FIRST_PASSCODE + 100 * number, 0x200 + number // CARDS_OF_AN_ARCHETYPE
        data = replace(model.data, code=code, alias=0, setcodes=(archetype,))
        cards.append(replace(model, data=data, name=f"{model.name} {number}"))
        names[archetype] = f"!setname {archetype:#x} Archetype {archetype}\n"
        (folder / f"script/c{code}.lua").write_bytes(b"--%d\n" % code + scripts[model].read_bytes())
        (folder / f"pics/{code}.jpg").write_bytes(os.urandom(PICTURE_BYTES))
    (folder / "generated.cdb").write_bytes(database_bytes(cards))
    (folder / "strings.conf").write_text("".join(names.values()), encoding="utf-8")


def cpu_seconds(folder: Path, *words: str) -> float:
    before = os.times()
    subprocess.run(
        [sys.executable, "-m", "ygodoc", *words], cwd=folder, check=True, stdout=subprocess.DEVNULL
    )
    after = os.times()
    return after.children_user + after.children_system - before.children_user - before.children_system


def main() -> None:
    print("| Cards | CPU of a first build |\n| ---: | ---: |")
    for size in map(int, sys.argv[1:] or (100, 5000)):
        with tempfile.TemporaryDirectory() as folder:
            write_pack(Path(folder), size)
            cpu_seconds(Path(folder), "init", ".")
            print(f"| {size:,} | {cpu_seconds(Path(folder), 'build'):.1f} s |", flush=True)


if __name__ == "__main__":
    main()
