"""Every example of the project, and the duels on real cards, with each engine and helper library."""

import shutil
from dataclasses import replace

from ygodoc import _bundled
from ygodoc._runner.files.collect import collect
from ygodoc._runner.files.confirmations import FILE_NAME, Confirmations
from ygodoc._runner.reports.text import describe_failure
from ygodoc._runner.runner import Runner

RUNNER = Runner(check_results=True, timeout=60)


def assert_all_pass(runner, *paths):
    found = collect(paths or [_bundled.APIDEF, _bundled.DOCS, _bundled.EXAMPLES])
    assert found.examples and not found.faults and not found.notes
    results = runner.run(found.examples)
    failed = [result for result in results if result.failure]
    assert not failed, "\n".join(describe_failure(result) for result in failed[:5])
    return results


def test_they_pass_with_the_declared_results_and_each_is_confirmed_or_says_why_not():
    results = assert_all_pass(RUNNER)
    marks = Confirmations(_bundled.EXAMPLES / FILE_NAME, RUNNER.catalog)
    unconfirmed = [
        each.example.name for each in results if not (each.example.core_skip or marks.version_for(each))
    ]
    assert not unconfirmed, "Record these on the real core, or give each a core_skip: see contributing.md."


def test_they_pass_with_upstreams_helpers(upstream_scripts):
    assert_all_pass(replace(RUNNER, scripts=[upstream_scripts]))


def test_they_pass_on_the_real_core(upstream_scripts, core_library):
    assert_all_pass(replace(RUNNER, scripts=[upstream_scripts], core=core_library))


def test_the_duels_on_real_cards_pass(upstream_scripts, real_cards):
    runner = replace(RUNNER, scripts=[upstream_scripts], databases=[real_cards / "data/cards.cdb"])
    assert_all_pass(runner, real_cards / "duels")


def test_the_duels_on_real_cards_pass_with_our_helpers(upstream_scripts, real_cards, tmp_path):
    for script in upstream_scripts.glob("c[0-9]*.lua"):
        shutil.copy(script, tmp_path)
    runner = replace(RUNNER, scripts=[tmp_path], databases=[real_cards / "data/cards.cdb"])
    assert_all_pass(runner, real_cards / "duels")
