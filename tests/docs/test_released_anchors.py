"""A link into the released manual still leads to its section."""

import re
from pathlib import Path

import yaml

from ygodoc._bundled import DOCS

RELEASED = yaml.safe_load(Path(__file__).with_name("released_anchors.yaml").read_bytes())


def test_every_released_anchor_is_on_its_page(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = cli("build", DOCS / "manual", "-o", "site", "-j1")
    assert result.exit_code == 0, result.output
    lost = []
    for page, anchors in RELEASED.items():
        ids = re.findall(r'\sid="([^"]+)"', Path(f"site/manual/{page}.html").read_text(encoding="utf-8"))
        lost += [f"{page}.html#{anchor}" for anchor in anchors if anchor not in ids]
    assert not lost
