"""The download of ygodoc that a page may offer."""

import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

from ygodoc import _bundled
from ygodoc._project import wheel

OFFER = "```{get-ygodoc}\n```"


def test_a_site_carries_the_wheel_only_while_a_page_offers_it(project, tmp_path):
    project.built()
    assert not list(project.site.rglob("*.whl"))

    project.page(OFFER)
    project.built()
    (address,) = re.findall(r'href="([^"]+)" download>Download ygodoc', project.html())
    assert f"py -m pip install {Path(address).name}\n" in project.html()
    assert (project.site / address).read_bytes() == wheel.running_wheel().content

    with zipfile.ZipFile(project.site / address) as archive:
        archive.extractall(tmp_path / "installed")
    code = "import ygodoc._bundled as b; print(b.DOCS)"
    found = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path / "installed", text=True)
    assert Path(found.strip(), "guides/first-card.md").is_file()
    assert "installed" in found

    project.page("No offer.")
    project.built()
    assert not (project.site / "download").exists()


def test_the_wheel_is_packed_again_only_when_its_files_change(project, tmp_path, monkeypatch):
    docs = shutil.copytree(_bundled.DOCS / "manual", tmp_path / "bundled")
    monkeypatch.setattr(wheel, "_package_files", lambda: ((path.name, path) for path in docs.iterdir()))
    project.page(OFFER)
    project.built()
    (packed,) = (project.root / ".ygodoc-cache").rglob("*.whl")
    written_at = packed.stat().st_mtime_ns

    project.page(OFFER, "More words.")
    project.built()
    assert packed.stat().st_mtime_ns == written_at

    (docs / "index.md").write_text("Changed.", encoding="utf-8")
    project.built()
    with zipfile.ZipFile(*project.site.rglob("*.whl")) as archive:
        assert archive.read("index.md") == b"Changed."
