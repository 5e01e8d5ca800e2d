import shutil
from dataclasses import replace
from pathlib import Path

import pytest

import ygoengine
from ygodoc._runner.example import parse_example
from ygodoc._runner.runner import Runner
from ygodoc._site.verify.cache import ResultCache
from ygodoc._site.verify.example_run import ExampleRun

SPARK = 'you.hand("Test Spark")\n>>> 1\n1'
PLAIN = ">>> 2\n2"


@pytest.fixture
def definition(bundled_definition):
    return bundled_definition


@pytest.fixture(params=[False, True], ids=["build", "serve"])
def remembers(request):
    return request.param


@pytest.fixture
def run(project, definition, remembers):
    """Gives the texts that really ran."""
    earlier = {}

    def run(texts=(SPARK, PLAIN), **options):
        ran = []

        def watch(results, total):
            for index, result in results:
                ran.append(result.example.text.strip())
                yield index, result

        options = {"definition": definition, "card_folders": [project.root / "examples"], "jobs": 1} | options
        runner = Runner(**options)
        example_run = ExampleRun(runner, ResultCache(project.root / "cache", runner, earlier), watch)
        example_run.start(parse_example(text, Path("x.duel")) for text in texts)
        example_run.finish()
        if remembers:
            earlier.update(example_run.outcomes)
        return ran

    assert run() == [SPARK, PLAIN]
    return run


def test_only_what_a_change_can_affect_runs_again(project, run):
    assert run() == []
    assert run([SPARK, ">>> 3\n3"]) == [">>> 3\n3"]
    project.edit("examples/mine/c90000001.lua", "500", "600")
    assert run() == [SPARK]
    project.edit("examples/mine/cards.yaml", "[SPELL]", "[TRAP]")
    assert run() == [SPARK]
    project.edit("examples/mine/cards.yaml", "[Burn]", "[Heal]")
    assert run() == [SPARK]
    project.edit("examples/mine/cards.yaml", "Inflict", "Deal")
    assert run() == []


def test_a_change_of_the_time_limit(run):
    assert run(timeout=9) == [SPARK, PLAIN]


def test_a_change_of_the_helpers(project, run):
    project.write("scripts/procedure.lua", "-- nothing")
    assert run(scripts=[project.root / "scripts"]) == [SPARK, PLAIN]


def test_a_change_of_the_definition(run, definition):
    function = definition.functions["Duel.GetLP"]

    def edited(**changes):
        return replace(
            definition, functions={**definition.functions, function.name: function.model_copy(update=changes)}
        )

    assert run(definition=edited(summary="Other words.")) == []
    assert run(definition=edited(min_args=0)) == [SPARK, PLAIN]


def test_a_change_of_the_engine(project, run, monkeypatch):
    copy = shutil.copytree(Path(ygoengine.__file__).parent, project.root / "engine")
    monkeypatch.setattr(ygoengine, "__file__", str(copy / "__init__.py"))
    assert run() == []
    project.write("engine/errors.py", "# changed")
    assert run() == [SPARK, PLAIN]


def test_a_damaged_entry_runs_again_unless_its_result_is_remembered(project, run, remembers):
    for path in (project.root / "cache").iterdir():
        path.write_bytes(path.read_bytes()[:-5])
    assert run() == ([] if remembers else [SPARK, PLAIN])


def test_a_failure_runs_again(run):
    assert run([">>> 1\n2"]) == run([">>> 1\n2"]) == [">>> 1\n2"]
