import shutil
from pathlib import Path

import pytest

from ygodoc import FaultyFileError, UsageError
from ygodoc._project.scaffold import create_project
from ygodoc._project.settings import Project, find_project, project_of_docs


def test_a_project_is_found_from_below_and_from_a_path(pack, tmp_path, monkeypatch):
    monkeypatch.chdir("duels")
    assert find_project().scripts == [pack.resolve() / "script"]
    monkeypatch.chdir(tmp_path)
    assert find_project() == Project()
    assert find_project([pack / "duels/parting-spark.duel"]).root == pack.resolve()


def test_paths_in_two_projects_are_refused(pack, tmp_path):
    create_project(tmp_path / "other", "Other")
    with pytest.raises(UsageError, match="two projects"):
        find_project([pack, tmp_path / "other"])


def test_only_the_named_docs_folder_takes_the_settings(pack):
    assert project_of_docs(Path("docs")).root == pack.resolve()
    assert project_of_docs(Path("duels")).root is None


def test_settings_as_windows_saves_them(pack):
    Path("ygodoc.yaml").write_bytes(b"\xef\xbb\xbfformat: 1\r\nscripts: .\\script\r\ndatabases:\r\n")
    assert (find_project().scripts, find_project().databases) == ([pack.resolve() / "script"], [])


def test_a_pack_may_stand_for_a_script_folder(cli, pack):
    shutil.make_archive("pack", "zip", base_dir="script")
    Path("pack.zip").rename("pack.ypk")
    shutil.rmtree("script")
    Path("ygodoc.yaml").write_bytes(b"format: 1\nscripts: [pack.ypk]")
    assert cli("test", "duels").stdout == "1 passed, 0 failed\n"


@pytest.mark.parametrize("command", [["test", "docs"], ["build", "docs/index.md"]])
def test_the_time_limit_comes_from_the_option_or_else_the_settings(cli, pack, command):
    Path("ygodoc.yaml").write_bytes(b"format: 1\nscripts: script\ntimeout: 0.3")
    Path("docs/guide.md").unlink()
    with Path("docs/index.md").open("wb") as page:
        page.write(b"# Home\n```{duel}\n>>> ('a'):rep(60):find(('a*'):rep(30) .. 'b')\n1\n```")
    assert "time limit of 0.3 s" in cli(*command).output
    assert "time limit of 0.2 s" in cli(*command, "--timeout", "0.2").output


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("", 1, "start with `format: 1`"),
        ("- a", 1, "start with `format: 1`"),
        ("# new\nformat: 2\nfuture: 1", 2, "upgrade ygodoc"),
        ("format: true", 1, "Unknown format"),
        ("format: 1\nscript: [script]", 2, "Did you mean `scripts`?"),
        ("format: 1\nscripts:\n  - script\n  - gone", 4, "There is no folder `gone`"),
        ("format: 1\ndatabases: [script]", 2, "There is no file `script`"),
        ("format: 1\ndocs: [docs]", 2, "needs the path of a folder"),
        ('format: 1\ncore: "a\\0"', 2, "needs the path of a file"),
        ("format: 1\nscripts: " + "a" * 5000, 2, "There is no folder"),
        *((f"format: 1\ntimeout: {bad}", 2, "number of seconds") for bad in ("0", "true", "10s", ".nan")),
    ],
    ids=range(14),
)
def test_faulty_settings(pack, text, line, message):
    Path("ygodoc.yaml").write_text(text, encoding="utf-8")
    with pytest.raises(FaultyFileError) as caught:
        find_project()
    [fault] = caught.value.faults
    assert fault.line == line
    assert message in fault.message
