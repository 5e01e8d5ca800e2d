"""The browser's Lua against the native one, on all that the site holds. It takes minutes."""

import json
import os

import pytest

from ygodoc import _bundled
from ygodoc._playground.worker.service import Service
from ygodoc._runner.files.collect import collect

PARTS = 4
RUN_ALL = """async (works) => {
  const { ask } = await import(new URL("_playground/runtime.js", location));
  return JSON.stringify(await Promise.all(works.map((work) => ask("run", work))));
}"""

pytestmark = pytest.mark.skipif(not os.environ.get("YGODOC_SLOW"), reason="YGODOC_SLOW is not set")


@pytest.fixture(scope="module")
def natively(site):
    service = Service((site / "_playground/library.json").read_text(encoding="utf-8"))
    return lambda work: json.loads(service.answer(json.dumps({"kind": "run", "work": work})))


@pytest.fixture(scope="module")
def examples():
    return collect([_bundled.APIDEF, _bundled.DOCS, _bundled.EXAMPLES]).examples


def comparable(answer):
    """Without what may differ: which line of a long call Lua blames, and how far an endless nesting gets."""
    view = answer["view"]
    if "C stack overflow" in view["figure"]:
        return [statement["state"] for statement in view["statements"]]
    return view | {"marks": [(mark["file"], mark["message"]) for mark in view["marks"]]}


@pytest.mark.parametrize("part", range(PARTS))
def test_each_gives_the_same_output_and_the_same_boards(page, natively, examples, part):
    examples = examples[part::PARTS]
    works = [{"cards": [], "scripts": {}, "duel": example.text} for example in examples]
    page.goto("search.html")
    faults = []
    for example, work, answer in zip(examples, works, json.loads(page.evaluate(RUN_ALL, works)), strict=True):
        verdict = "failed" if example.exercise == "start" else "passed"
        if answer.get("view", {}).get("verdict") != verdict:
            faults.append(f"{example.name}: {json.dumps(answer)[:300]}")
        elif comparable(answer) != comparable(natively(work)):
            faults.append(f"{example.name} passes, but not as it does natively")
    assert len(examples) > 100
    assert not faults, "\n".join(faults)


def test_each_exercise_passes_with_its_solution_pasted_in(natively, examples):
    def scripts(example):
        answer = natively({"cards": [], "scripts": {}, "duel": example.text})
        return {script["name"]: script["text"] for script in answer["view"]["scripts"]}

    halves = [example for example in examples if example.exercise]
    assert halves
    for start, solution in zip(halves[::2], halves[1::2], strict=True):
        wrong, right = scripts(start), scripts(solution)
        (name,), (other,) = wrong.keys() - right.keys(), right.keys() - wrong.keys()
        answer = natively({"cards": [], "scripts": {name: right[other]}, "duel": start.text})
        assert answer["view"]["verdict"] == "passed", start.name


def test_no_card_to_start_from_fails_its_duel(site, natively):
    starters = json.loads((site / "_playground/starters.json").read_bytes())["starters"]
    verdicts = {each["card"]: natively(each["work"]).get("view", {}).get("verdict") for each in starters}
    assert len(verdicts) > 100
    assert [card for card, verdict in verdicts.items() if verdict not in ("passed", "open")] == []
