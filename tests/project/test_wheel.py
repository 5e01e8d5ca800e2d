"""The wheel that `init` puts into a project."""

import base64
import csv
import hashlib
import io
import os
import subprocess
import sys
import tomllib
import zipfile
from importlib.metadata import PathDistribution
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

from ygodoc._project.wheel import running_wheel

REPOSITORY = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def wheel():
    return zipfile.ZipFile(io.BytesIO(running_wheel().content))


def dist_info(archive):
    return next(path for path in zipfile.Path(archive).iterdir() if path.name.endswith(".dist-info"))


def test_it_holds_what_a_built_wheel_does(wheel, tmp_path):
    (built,) = WheelBuilder(str(REPOSITORY)).build(directory=str(tmp_path), versions=["standard"])
    assert Path(built).name == running_wheel().name
    with zipfile.ZipFile(built) as archive:
        assert set(archive.namelist()) <= set(wheel.namelist())
        ours, theirs = PathDistribution(dist_info(wheel)), PathDistribution(dist_info(archive))
        assert set(ours.entry_points) == set(theirs.entry_points)
        for field in ("Name", "Version", "Requires-Python", "License-Expression", "License-File"):
            assert sorted(ours.metadata.get_all(field)) == sorted(theirs.metadata.get_all(field))
    project = tomllib.loads((REPOSITORY / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert ours.requires == project["dependencies"]
    assert not [name for name in wheel.namelist() if name.endswith(".pyc") or "/." in name]


def test_it_carries_both_licences(wheel):
    licences = dist_info(wheel) / "licenses"
    assert b"the ygodoc contributors" in (licences / "LICENSE").read_bytes()
    assert b"2015 Fluorohydride" in (licences / "engine/ygoengine/LICENSE-ygopro-core").read_bytes()


def test_its_record_is_true(wheel):
    *rows, last = csv.reader((dist_info(wheel) / "RECORD").read_text(encoding="utf-8").splitlines())
    assert [name for name, _, _ in [*rows, last]] == [entry.filename for entry in wheel.infolist()]
    for name, digest, size in rows:
        content = wheel.read(name)
        expected = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
        assert (digest, int(size)) == (f"sha256={expected}", len(content))


def test_an_installed_copy_gives_the_same_bytes_and_nothing_of_its_origin(wheel, tmp_path):
    installed = tmp_path / "site-packages"
    wheel.extractall(installed)
    info = installed / dist_info(wheel).name
    (info / "direct_url.json").write_text('{"url": "https://me:secret@example.org/ygodoc.git"}')
    (info / "INSTALLER").write_text("uv")
    subprocess.run(
        [sys.executable, "-m", "ygodoc", "init", "pack"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(installed)},
        check=True,
    )
    (again,) = (tmp_path / "pack").rglob("*.whl")
    assert again.read_bytes() == running_wheel().content
