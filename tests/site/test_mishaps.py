"""Real builds that are interrupted, killed, starved of space or run at once."""

import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest

from ygodoc._site.commands.publish import MANIFEST

# Holds a build in the middle of writing its pages, for as long as a file named `hold` exists.
HOLD = """
import pathlib, time

def hold(app, page, *_):
    while page == "404" and pathlib.Path("hold").exists():
        pathlib.Path("held").touch()
        time.sleep(0.02)

def setup(app):
    app.connect("html-page-context", hold)
"""
ENDLESS = "```{duel}\n>>> 1\n1\n```\n\n```{duel}\n>>> while true do end\n1\n```"
BUILD = [sys.executable, "-m", "ygodoc", "build", "docs", "apidef", "-j1", "-o", "out"]
on_unix = pytest.mark.skipif(sys.platform == "win32", reason="this needs Unix")


class Build:
    """`ygodoc build` in a process group of its own, as a terminal starts it."""

    def __init__(self, project, prepare=lambda: None, temporary="tmp"):
        def start():
            os.setsid()
            signal.signal(signal.SIGINT, signal.SIG_DFL)
            signal.signal(signal.SIGHUP, signal.SIG_DFL)
            prepare()

        self.temporary = project.root / temporary
        self.temporary.mkdir(exist_ok=True)
        self.process = psutil.Popen(
            BUILD,
            cwd=project.root,
            env=os.environ | {"TMPDIR": str(self.temporary)},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            preexec_fn=None if sys.platform == "win32" else start,
        )
        self.family = {self.process}

    def wait_until(self, condition):
        while not condition():
            assert self.process.poll() is None, self.process.stdout.read()
            time.sleep(0.01)
        self.family.update(self.process.children(recursive=True))

    def finish(self):
        output = self.process.communicate(timeout=300)[0]
        assert "Traceback" not in output
        return self.process.returncode, output

    def survivors(self):
        for process in self.family:
            with suppress(psutil.NoSuchProcess):
                if process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                    yield process


@pytest.fixture(scope="module")
def built_project(shared_project):
    conf = shared_project.root / "docs/conf.py"
    shared_project.write(conf, conf.read_text(encoding="utf-8") + HOLD)
    shared_project.built()
    return shared_project


@pytest.fixture
def project(project, built_project):
    """With a site, and a page that has changed since."""
    shutil.copytree(built_project.root, project.root, dirs_exist_ok=True)
    project.old_site = project.files()
    project.page("The new text.", project.spark_duel)
    return project


@pytest.fixture
def start(project):
    builds = []
    yield lambda **options: builds.append(Build(project, **options)) or builds[-1]
    for build in builds:
        for process in build.survivors():
            process.kill()


def results(project):
    return list((project.root / ".ygodoc-cache/results").iterdir())


def start_until(phase, project, start):
    if phase == "examples":
        project.page(ENDLESS)
        known, build = len(results(project)), start()
        build.wait_until(lambda: len(results(project)) > known)
    else:
        (project.root / "hold").touch()
        (build := start()).wait_until((project.root / "held").exists)
    return build


def assert_the_next_build_is_right(project):
    (project.root / "hold").unlink(missing_ok=True)
    project.page("The new text.", project.spark_duel)
    project.built()
    assert_is_the_new_site(project)


def assert_is_the_new_site(project):
    files = project.files()
    assert files.keys() == project.old_site.keys()
    assert all(files[name] for name, content in project.old_site.items() if content)
    assert "The new text." in project.html()
    assert "from 8000 to 7500" in project.html()


@on_unix
@pytest.mark.parametrize(
    ("name", "phase"),
    [("SIGINT", "examples"), ("SIGINT", "pages"), ("SIGTERM", "pages"), ("SIGHUP", "examples")],
)
def test_ctrl_c_and_its_kin(project, start, name, phase):
    build = start_until(phase, project, start)
    os.killpg(build.process.pid, signal.Signals[name])
    assert build.finish() == (130, "Interrupted.\n")
    assert (list(build.survivors()), list(build.temporary.iterdir())) == ([], [])
    assert project.files() == project.old_site
    assert_the_next_build_is_right(project)


@pytest.mark.parametrize("phase", ["examples", "pages"])
def test_a_killed_build(project, start, phase):
    build = start_until(phase, project, start)
    build.process.kill()
    build.finish()
    deadline = time.monotonic() + 60
    while any(build.survivors()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    assert project.files().items() >= project.old_site.items()
    assert_the_next_build_is_right(project)


def test_a_killed_worker(project, start):
    project.page(*(f"```{{duel}}\n>>> {n}\n{n}\n```" for n in range(100)))
    known, build = len(results(project)), start()
    build.wait_until(lambda: len(results(project)) > known)
    build.process.children(recursive=True)[-1].kill()
    status, output = build.finish()
    assert (status, output.count("The process that ran it died"), list(build.survivors())) == (1, 1, [])
    assert project.files() == project.old_site
    assert "(1 run now)" in project.built()


def test_two_builds_at_once(project, start):
    first, second = start_until("pages", project, start), start(temporary="elsewhere")
    assert "Waiting for another build" in second.process.stdout.readline()
    assert "Nothing yet." in project.html()
    (project.root / "hold").unlink()
    assert (first.finish()[0], second.finish()[0]) == (0, 0)
    assert_is_the_new_site(project)


@on_unix
@pytest.mark.parametrize("size", [100, 500_000], ids=["at once", "near the end"])
def test_files_that_cannot_grow(project, start, size):
    import resource

    status, output = start(prepare=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))).finish()
    assert (status, len(output.splitlines())) == (2, 1), output
    assert "File too large" in output
    assert project.files() == project.old_site
    assert_the_next_build_is_right(project)


@pytest.mark.skipif(not shutil.which("unshare"), reason="this needs a mount namespace")
@pytest.mark.parametrize("spare_kb", [16, 150], ids=["in the styles", "in the pages"])
def test_a_full_disk(project, spare_kb):
    """The disk is a small tmpfs that only this test's processes can see."""
    private = ["unshare", "--map-root-user", "--mount", "sh", "-c"]
    if subprocess.run([*private, "mount -t tmpfs none out"], cwd=project.root, check=False).returncode:
        pytest.skip("this user may not mount a tmpfs")
    script = f"""
        cp -a out before && mount -t tmpfs -o size=32m none out && cp -a before/. out || exit
        head -c {spare_kb}k /dev/zero > out/spare; cat /dev/zero > out/filler 2> /dev/null; rm out/spare
        "$@"; echo "status $?"; rm out/filler
        diff -r before out && "$@" && grep -c "The new text" out/index.html
    """
    done = subprocess.run([*private, script, "sh", *BUILD], cwd=project.root, capture_output=True, text=True)
    assert (done.returncode, done.stdout.splitlines()[0]) == (0, "status 2"), done.stdout + done.stderr
    [message] = done.stderr.splitlines()
    assert "No space left on device. Free some space" in message


@pytest.mark.parametrize("damage", ["cut short", "swapped", "a file for the folder"])
def test_a_damaged_cache(project, damage):
    project.built()
    right, paths = project.files(), results(project)
    contents = [path.read_bytes() for path in paths]
    for path, own, other in zip(paths, contents, reversed(contents), strict=True):
        path.write_bytes(own[: len(own) // 2] if damage == "cut short" else other)
    if damage == "a file for the folder":
        paths[0].parent.rename(project.root / "moved")
        paths[0].parent.write_bytes(b"\0")
    assert "2 examples passed (2 run now)" in project.built()
    assert project.files() == right


def test_the_users_files_outlive_every_kind_of_build(project):
    own = ["CNAME", ".git/HEAD", ".nojekyll", "api/duel/notes.html", "_static/mine.css"]
    for name in own:
        project.write(project.site / name, "mine")
    project.built()
    assert project.run("build", "docs", "-o", project.site).exit_code == 0
    assert not (project.site / "api/duel/GetLP.html").exists()
    project.page("`Duel.Destory`")
    assert project.build().exit_code == 1
    assert {(project.site / name).read_text(encoding="utf-8") for name in own} == {"mine"}


def test_a_damaged_list_of_files_costs_nothing(project):
    project.write(project.site / MANIFEST, '{"files": [')
    before, result = project.files(), project.build()
    assert (result.exit_code, project.files()) == (2, before)
    assert f"as far as {MANIFEST} tells" in result.output
