"""Checking a script that is held in memory, as a browser would."""

import json
import subprocess
import sys
import time

from ygodoc._backends.embedded import EmbeddedEngine
from ygodoc._cards.card import Card
from ygodoc._checker.checking.loader import Loader
from ygodoc._checker.checking.script import check_script
from ygodoc._checker.knowledge.rows import Rows
from ygoengine import constants as k
from ygoengine.carddata import CardData

PROGRAM = """
import json, sys

for name in sys.argv[1:]:
    sys.modules[name] = None  # Importing it is now an error.

from ygodoc._backends.embedded import EmbeddedEngine
from ygodoc._cards.card import Card
from ygodoc._checker.checking.loader import Loader
from ygodoc._checker.checking.script import check_script
from ygodoc._checker.knowledge.rows import Rows
from ygodoc._checker.knowledge.vocabulary import Vocabulary
from ygoengine.carddata import CardData

vocabulary = Vocabulary.from_json(json.load(sys.stdin))
rows = Rows([], [Card(CardData(1001, type=0x21), "Probe")])
loader = Loader(EmbeddedEngine(vocabulary.engine_api()))
script = b"local s=GetID() function s.initial_effect(c) c:IsRace(ATTRIBUTE_DARK) local t={} t.a.b=1 end"
print(*(each.rule for each in check_script("c1001.lua", script, vocabulary, rows, loader)))
"""
HEAVY = ["sphinx", "docutils", "pydantic", "yaml", "psutil", "platformdirs", "subprocess", "multiprocessing"]


def test_it_needs_no_heavy_library_and_no_process(vocabulary):
    command = [sys.executable, "-c", PROGRAM, *HEAVY]
    done = subprocess.run(command, input=json.dumps(vocabulary.to_json()), capture_output=True, text=True)
    assert (done.stderr, done.stdout) == ("", "load-error wrong-constant\n")


def test_a_card_is_not_charged_for_time_that_was_not_its_own(vocabulary, monkeypatch):
    rows = Rows([], [Card(CardData(code, type=k.TYPE_MONSTER), "Probe") for code in (1001, 1002)])
    loader = Loader(EmbeddedEngine(vocabulary.engine_api(), time_limit=50))
    script = b"local s=GetID() function s.initial_effect(c) for i=1,1000000 do end end"
    assert check_script("c1001.lua", script, vocabulary, rows, loader) == []
    for name in ("process_time", "monotonic"):
        monkeypatch.setattr(time, name, lambda clock=getattr(time, name): clock() + 100)  # noqa: B008
    assert check_script("c1002.lua", script, vocabulary, rows, loader) == []
