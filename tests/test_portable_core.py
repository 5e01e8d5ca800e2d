"""Playing an example and drawing its board must work where only pure Python can, as in a browser."""

import pickle
import subprocess
import sys

from ygodoc._runner.job import ExampleJob
from ygodoc._runner.runner import Runner

PROGRAM = """
import pickle, sys
from pathlib import Path

for name in "sphinx docutils pydantic yaml psutil platformdirs subprocess multiprocessing ctypes".split():
    sys.modules[name] = None

from markupsafe import escape
from ygodoc._board.figure import draw_duel
from ygodoc._runner.example import parse_example

class PlainMarkup:
    phrase = staticmethod(escape)
    def lua_lines(self, code):
        return str(escape(code)).split("\\n")

job = pickle.load(sys.stdin.buffer)
text = 'local fox = you.hand("Cinder Fox")\\n>>> you.summon(fox)\\n>>> fox:GetAttack()\\n1200'
result = job.run(parse_example(text, Path("a.duel")), lambda note: None)
print(result.passed, ascii(draw_duel(PlainMarkup(), result)))
"""


def test_an_example_is_played_and_drawn_without_the_heavy_libraries():
    runner = Runner()
    job = pickle.dumps(ExampleJob(runner.engine, runner.catalog, record=True))
    done = subprocess.run([sys.executable, "-c", PROGRAM], input=job, capture_output=True, check=False)
    assert done.stdout.startswith(b"True"), done.stderr.decode()
    assert b"ygo-mat" in done.stdout
    assert b"Monster Zone 0" in done.stdout
