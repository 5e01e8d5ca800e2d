"""Measures how often a sentence of a real card finds a page that teaches it. It needs Node.

Run it as `python tests/benchmarks/search.py SITE`, with `YGODOC_SHARED` set as for the tests. It scores the
sentences of search_sentences.tsv. With `SITE SEED COUNT` it draws new ones, and prints them for judging.
"""

import json
import os
import random
import re
import sqlite3
import subprocess
import sys
import zlib
from contextlib import closing
from pathlib import Path

from ygoengine.constants import TYPE_NORMAL

HERE = Path(__file__).parent
# Not search's own cutting, so that a fault in that cannot hide itself.
SENTENCE_END = re.compile(r'(?:(?<=[^.]{4}\.)|(?<=\.\)))\s+(?=[A-Z("●])(?=(?:[^"]*"[^"]*")*[^"]*$)|[\r\n]+')
LIMIT = re.compile(r"You can only (?:use|activate)")


def held_out_cards():
    """The sentences of each card, by passcode. The other half of the cards is for tuning the wordings."""
    database = Path(os.environ["YGODOC_SHARED"], "data/cards.cdb").resolve()
    with closing(sqlite3.connect(f"{database.as_uri()}?mode=ro", uri=True)) as connection:
        query = "SELECT id, desc FROM datas JOIN texts USING (id) WHERE alias = 0 AND type & ? = 0"
        rows = connection.execute(query, [TYPE_NORMAL]).fetchall()
    cards = {code: sentences_of(text) for code, text in rows if zlib.crc32(str(code).encode()) % 2}
    return {code: sentences for code, sentences in cards.items() if sentences}


def sentences_of(text):
    pieces = map(str.strip, SENTENCE_END.split(text))
    return [piece for piece in pieces if piece and not piece.startswith(("[", "---"))]


def search(site, sentences):
    command = ["node", HERE / "search.js", site]
    output = subprocess.run(
        command, input=json.dumps(sentences), stdout=subprocess.PIPE, check=True, text=True
    )
    answer = json.loads(output.stdout)
    print(f"{answer['milliseconds']:.0f} ms of CPU for each")
    return answer["found"]


def draw(site, seed, count):
    cards = held_out_cards()
    everything = [(code, number) for code in sorted(cards) for number in range(len(cards[code]))]
    drawn = random.Random(int(seed)).sample(everything, int(count))
    sentences = [cards[code][number] for code, number in drawn]
    for (code, number), sentence, found in zip(drawn, sentences, search(site, sentences), strict=True):
        print(code, number, " | ".join(found), sentence, sep="\t")


def score(site):
    cards = held_out_cards()
    lines = (HERE / "search_sentences.tsv").read_text(encoding="utf-8").splitlines()
    rows = [line.split("\t") for line in lines if not line.startswith("#")]
    sentences = [cards[int(code)][int(number)] for code, number, _ in rows]
    hits = []
    for (*_, wanted), sentence, found in zip(rows, sentences, search(site, sentences), strict=True):
        hits.append((sentence, [name in wanted.split(" | ") for name in found]))
        if not any(hits[-1][1]):
            print(f"  {sentence}\n    wants {wanted}, and finds {found}")
    without_limits = [hit for hit in hits if not LIMIT.match(hit[0])]
    for label, chosen in ("all", hits), ("without the limits on use", without_limits):
        first, top_three = (sum(any(marks[:most]) for _, marks in chosen) for most in (1, 3))
        print(f"{label}: {len(chosen)} sentences, {first} first, {top_three} in the first three")


if __name__ == "__main__":
    {2: score, 4: draw}.get(len(sys.argv), lambda *_: sys.exit(__doc__))(*sys.argv[1:])
