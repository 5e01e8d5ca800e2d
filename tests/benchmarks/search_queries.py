"""Measures how often a query finds its page in one language of a built site. It needs Node.

Run it as `python tests/benchmarks/search_queries.py SITE/zh_CN QUERIES`. The file has the form of
tests/site/search_queries.yaml: under each kind, queries with the pages or API names that would answer them.
"""

import sys
from pathlib import Path

import yaml
from search import search


def score(site, file):
    kinds = yaml.safe_load(Path(file).read_text(encoding="utf-8-sig"))
    rows = [(kind, str(query), wanted) for kind in kinds for query, wanted in kinds[kind].items()]
    hits = {kind: [] for kind in kinds}
    for (kind, query, wanted), found in zip(rows, search(site, [row[1] for row in rows]), strict=True):
        hits[kind].append([name in wanted.split(" | ") for name in found])
        if not any(hits[kind][-1][:1]):
            verdict = "not first" if any(hits[kind][-1]) else "MISS"
            print(f"  {verdict}: {query} wants {wanted}, and finds {found}")
    everything = [each for marks in hits.values() for each in marks]
    for kind, marks in [*hits.items(), ("all", everything)]:
        first, top_three = (sum(any(each[:most]) for each in marks) for most in (1, 3))
        print(f"{kind}: {len(marks)} queries, {first} first, {top_three} in the first three")


if __name__ == "__main__":
    sys.stdout.reconfigure(errors="backslashreplace")
    score(*sys.argv[1:]) if len(sys.argv) == 3 else sys.exit(__doc__)
