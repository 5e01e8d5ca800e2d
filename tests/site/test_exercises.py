import pytest

CARDS = """
format: 1
cards:
  - {code: 90000101, name: Weak Spark, type: [SPELL]}
"""
EXERCISE = """
```{duel} Make it burn
:start: Weak Spark
:solution: Test Spark

local spark = you.hand("Weak Spark")

>>> you.activate(spark)
>>> resolve()
>>> spark, Duel.GetLP(1)
<Weak Spark>, 7500
```
"""
START = "examples/mine/faulty/c90000101.lua"


@pytest.fixture
def course(project):
    project.write("examples/mine/faulty/cards.yaml", CARDS)
    project.write(START, (project.root / "examples/mine/c90000001.lua").read_text().replace("500", "5"))
    project.page(EXERCISE)
    return project


def test_the_page_shows_the_task_and_folds_the_solution(course):
    course.built()
    task, solution = course.html().split('<details class="ygo-solution">')
    assert 'data-script="c90000101.lua"' in task
    assert "c90000001.lua" not in task
    assert "c90000001.lua" in solution
    assert "ygo-duel" in solution


def test_the_test_command_plays_both_halves_and_updates_neither(course):
    assert "2 passed" in course.run("test", "docs", "examples").output
    course.edit("docs/index.md", "7500", "7000")
    before = (course.root / "docs/index.md").read_bytes()
    assert course.run("test", "docs", "examples", "--update").exit_code == 1
    assert (course.root / "docs/index.md").read_bytes() == before


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        (START, "1-tp,5,", "1-tp,500,", "passes with its starting card"),
        ("examples/mine/c90000001.lua", "500", "50", "(solution: Make it burn)"),
        ("examples/mine/faulty/cards.yaml", "[SPELL]", "[SPELL, QUICKPLAY]", "the same data"),
        ("docs/index.md", ":solution: Test Spark\n", "", "needs both"),
        ("docs/index.md", 'hand("Weak Spark")', "hand(90000101)", "must place its starting card"),
    ],
)
def test_an_exercise_that_proves_nothing_stops_the_build(course, file, old, new, message):
    course.edit(file, old, new)
    result = course.build()
    assert result.exit_code == 1
    assert message in result.output


def test_a_failure_that_was_wanted_is_not_remembered_as_a_pass(course):
    course.built()
    course.edit("docs/index.md", ":start: Weak Spark\n:solution: Test Spark\n", "")
    assert "FAILED" in course.build().output
