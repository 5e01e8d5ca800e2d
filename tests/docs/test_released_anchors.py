"""A link into the released manual or guides still leads to its section."""

import re
from pathlib import Path

import pytest
import yaml

from ygodoc._bundled import DOCS

RELEASED = {
    part: yaml.safe_load(Path(__file__).with_name(file).read_bytes())
    for part, file in {"manual": "released_anchors.yaml", "guides": "released_guide_anchors.yaml"}.items()
}


# A partial build keeps the anchors of the pages that it leaves out, so no guide's duels need to run.
@pytest.mark.parametrize(("part", "built"), [("manual", "manual"), ("guides", "guides/index.md")])
def test_every_released_anchor_is_on_its_page(cli, tmp_path, monkeypatch, part, built):
    """The build itself fails if the anchor of a moved section leads nowhere."""
    monkeypatch.chdir(tmp_path)
    result = cli("build", DOCS / built, "-o", "site", "-j1")
    assert result.exit_code == 0, result.output
    lost = []
    for page, anchors in RELEASED[part].items():
        ids = re.findall(r'\sid="([^"]+)"', Path(f"site/{part}/{page}.html").read_text(encoding="utf-8"))
        lost += [f"{page}.html#{anchor}" for anchor in anchors if anchor not in ids]
    assert not lost
