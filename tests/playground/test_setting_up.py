"""How a project gets a playground."""

import shutil
import subprocess

import platformdirs
import pytest
from playwright.sync_api import expect

HELPER = "function Pack.Double(n) return n*2 end\n"


@pytest.fixture
def project(tmp_path, cli, monkeypatch):
    assert cli("init", tmp_path / "pack").exit_code == 0
    monkeypatch.chdir(tmp_path / "pack")
    return tmp_path / "pack"


def build(cli, *options):
    return cli("build", "docs", "-o", "site", "-j1", *options)


def test_a_build_that_does_not_ask_starts_no_npm(project, cli, monkeypatch):
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: pytest.fail("A program was started."))
    assert build(cli).exit_code == 0
    assert not list((project / "site").glob("*playground*"))
    assert "ygodoc-playground.js" not in (project / "site/guide.html").read_text(encoding="utf-8")


def test_without_npm_it_says_what_is_missing(project, cli, monkeypatch, tmp_path):
    monkeypatch.setattr(platformdirs, "user_cache_path", lambda *_, **__: tmp_path / "cache")
    monkeypatch.setenv("PATH", str(tmp_path))
    result = build(cli, "--playground")
    assert result.exit_code != 0
    assert "needs npm, which comes with Node.js" in result.output
    assert not (project / "site").exists()


@pytest.mark.skipif(not shutil.which("npm"), reason="npm is not on the PATH")
def test_a_projects_own_cards_and_helpers_work_in_it(project, cli, host):
    settings = (project / "ygodoc.yaml").read_text(encoding="utf-8")
    (project / "ygodoc.yaml").write_text(f"{settings}playground: true\n", encoding="utf-8")
    (project / "script/special.lua").write_text(f"Pack=Pack or {{}}\n{HELPER}", encoding="utf-8")
    result = build(cli)
    assert result.exit_code == 0, result.output
    licences = (project / "site/_playground/licences.txt").read_text(encoding="utf-8")
    assert all(
        words in licences for words in ("Mozilla Public License", "wasmoon", "@codemirror/view", "jinja2")
    )

    with host(project / "site") as context:
        page = context.new_page()
        page.goto("guide.html")
        page.get_by_role("link", name="Playground").click()
        page.get_by_role("textbox", name="The duel").fill(
            'local spark = you.hand("Parting Spark")\n>>> spark, Pack.Double(2)\n<Parting Spark>, 4'
        )
        page.keyboard.press("Control+Enter")
        expect(page.locator(".ygo-status")).to_contain_text("Passed")

    (project / "ygodoc.yaml").write_text(settings, encoding="utf-8")
    assert build(cli).exit_code == 0
    assert not list((project / "site").glob("*playground*"))
