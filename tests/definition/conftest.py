from textwrap import dedent

import pytest

BASE = """\
format: 1
families: [{slug: reasons, title: Reasons, summary: Why.}]
family: reasons
constants:
  - {name: REASON_EFFECT, value: 0x40, summary: By an effect.}
  - {name: REASON_DISCARD, value: 0x4000, summary: Discarded.}
types:
  - {name: player, base: integer, summary: A player.}
  - {name: filter, base: function, summary: A filter.}
shared:
  sides:
    - {name: s, type: integer, description: Own side.}
    - {name: o, type: integer, description: Other side.}
"""


@pytest.fixture
def folder(tmp_path):
    """A small definition with constants, types and a shared run, but no functions."""
    path = tmp_path / "apidef"
    path.mkdir()
    (path / "base.yaml").write_text(BASE, encoding="utf-8")
    return path


@pytest.fixture
def write(folder):
    def write(text, name="duel/cards.yaml", into=folder):
        path = into / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(dedent(text), encoding="utf-8")
        return path

    return write
