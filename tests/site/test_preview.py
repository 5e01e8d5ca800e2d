"""Builds that follow one another in one folder, as those of `ygodoc serve` do."""

import os
from dataclasses import replace
from zipfile import ZipFile

import pytest

from ygodoc._cli._building import TerminalReporter
from ygodoc._site.commands.options import BuildOptions, paths_in_conf
from ygodoc._site.commands.preview import Preview
from ygodoc._site.hooks.reporting import Reporter, SiteError

SCRIPT = "examples/mine/c90000001.lua"
PAGES = ["index", "one", "two", "api/duel/GetLP", "cards/90000001"]


@pytest.fixture
def preview(project, monkeypatch):
    """Built once. Its pages `one` and `two` each have a duel on the same card."""
    monkeypatch.chdir(project.root)
    project.page("```{toctree}\none\ntwo\n```")
    project.write("docs/one.md", "# One\n" + project.spark_duel)
    project.write("docs/two.md", "# Two\n" + project.spark_duel.replace("< 8000", "> 7000"))
    chosen = ["docs/index.md", "docs/one.md", "docs/two.md", "apidef/duel/life-points.yaml"]
    only = [project.root / name for name in (*chosen, "examples/mine/cards.yaml")]
    preview = Preview(BuildOptions(project.root / "docs", only, jobs=1), project.root / "preview")
    project.site = preview.output
    preview.update(Reporter())
    return preview


@pytest.fixture
def update(preview):
    """Gives the pages that were written."""

    def stamps():
        return {page: (preview.output / f"{page}.html").stat().st_mtime_ns for page in PAGES}

    def update(*hurry):
        before = stamps()
        preview.update(Reporter(), frozenset(hurry))
        return [page for page, stamp in stamps().items() if stamp != before[page]]

    return update


def test_only_the_pages_that_show_a_card_are_written_again(project, update):
    project.edit(SCRIPT, "500", "600")
    assert update() == ["index", "one", "two", "cards/90000001"]  # Sphinx adds the page of their toctree.
    assert "7400 LP" in project.html("two")


def test_an_open_page_comes_first_and_the_rest_follow(project, update):
    project.edit(SCRIPT, "500", "600")
    assert update("two", "no/such/page") == ["index", "two"]
    assert ("7400 LP" in project.html("one"), "7400 LP" in project.html("two")) == (False, True)
    update()
    assert "7400 LP" in project.html("one")
    assert "600" in project.html("cards/90000001")


def test_an_open_page_of_the_reference_comes_first(project, update):
    project.edit("apidef/duel/life-points.yaml", "Reads Life Points.", "Counts what is left.")
    assert update("api/duel/GetLP") == ["index", "api/duel/GetLP"]
    assert "Counts what is left." in project.html("api/duel/GetLP")


def test_an_open_page_whose_duel_fails_stays_as_it_was(project, update):
    before = project.html("two")
    project.edit(SCRIPT, "500", "1500")
    with pytest.raises(SiteError, match="FAILED docs/two"):
        update("two")
    assert project.html("two") == before


def test_a_page_that_was_shown_early_follows_an_edit_that_is_undone(project, update):
    project.edit(SCRIPT, "500", "1500")
    update("one")
    assert "6500 LP" in project.html("one")
    with pytest.raises(SiteError, match="FAILED docs/two"):
        update()
    project.edit(SCRIPT, "1500", "500")
    update()
    assert "6500 LP" not in project.html("one")


def test_a_mended_page_does_not_make_the_others_stale(project, update):
    project.edit("docs/one.md", "{duel}", "{dual}")
    with pytest.raises(SiteError, match="dual"):
        update()
    project.edit("docs/one.md", "{dual}", "{duel}")
    assert {"one", "two", "cards/90000001"}.intersection(update()) == {"one"}


@pytest.mark.parametrize("hurry", [(), ("one",)])
def test_a_dead_link_is_reported_again_when_nothing_was_saved(project, update, hurry):
    project.write("docs/two.md", "# Two\n\n[gone](gone.md)")
    for pages in (hurry, ()):
        with pytest.raises(SiteError, match="gone"):
            update(*pages)


def test_what_passed_in_a_build_that_failed_does_not_run_again(project, preview):
    project.edit(SCRIPT, "500", "1500")
    with pytest.raises(SiteError, match="FAILED docs/two"):
        preview.update(Reporter())
    project.edit("docs/two.md", "> 7000", "> 6000")
    preview.update(reporter := TerminalReporter())
    assert reporter.examples_run == 1


def test_what_is_deleted_leaves_the_site_and_its_search(project, preview):
    def everything():
        return b"".join(name.as_posix().encode() + content for name, content in project.files().items())

    def packed_scripts():
        with ZipFile(preview.output / "cards/pack.zip") as pack:
            return {name.rpartition("/")[2] for name in pack.namelist() if name.endswith(".lua")}

    cards = (project.root / "examples/mine/cards.yaml").read_text(encoding="utf-8")
    project.write("examples/mine/cards.yaml", cards + "  - {code: 90000002, name: Doomed, type: [SPELL]}\n")
    project.write("examples/mine/c90000002.lua", "local s=GetID()\nfunction s.initial_effect(c) end\n")
    project.edit("docs/conf.py", "html_copy_source = False", 'html_static_path = ["_static"]')
    for name in ("Doomed.svg", "Doomed.txt", "_static/Doomed.css"):
        project.write(f"docs/{name}", "<svg/>")
    page = "---\norphan: true\n---\n# Doomed\n\n![A dot](../Doomed.svg) {download}`../Doomed.txt`"
    project.write("docs/old/Doomed.md", page)
    options = preview.options
    preview.options = replace(options, only=[*options.only, project.root / "docs/old/Doomed.md"])
    preview.update(Reporter())
    assert sum("Doomed" in name.name or "90000002" in name.name for name in project.files()) == 7
    assert packed_scripts() == {"c90000001.lua", "c90000002.lua"}

    for path in list((project.root / "docs").rglob("Doomed.*")):
        path.unlink()
    project.write("examples/mine/cards.yaml", cards)
    preview.update(Reporter())
    assert b"Doomed" not in everything()
    assert b"90000002" not in everything()
    assert not (preview.output / "old").exists()
    assert packed_scripts() == {"c90000001.lua"}


def test_a_deleted_page_goes_while_the_site_has_a_fault_and_may_come_back(project, preview):
    page = project.root / "docs/two.md"
    away = page.rename(project.root / "two.md.old")
    preview.drop_deleted()
    with pytest.raises(SiteError, match="two"):
        preview.update(Reporter())
    assert not (preview.output / "two.html").exists()
    away.rename(page)
    preview.update(Reporter())
    assert "7500 LP" in project.html("two")


def test_a_page_that_is_replaced_by_an_older_file_is_read_again(project, update):
    project.write("docs/two.md", "# Two\n\nFrom a backup.")
    os.utime(project.root / "docs/two.md", (1e9, 1e9))
    update("one")
    update()
    assert "From a backup." in project.html("two")


def test_the_paths_that_conf_names_are_found(project):
    docs = project.root / "docs"
    assert paths_in_conf(docs) == [docs / "../apidef", docs / "../examples"]
    project.write("docs/conf.py", "project = (")
    assert paths_in_conf(docs) == []
