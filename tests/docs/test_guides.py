"""The guides stay short enough to finish."""

import pytest

from ygodoc._bundled import DOCS
from ygodoc._runner.files.collect import collect

GUIDES = DOCS / "guides"
PAGES = [path.relative_to(GUIDES).as_posix() for path in sorted(GUIDES.rglob("*.md"))]
MOST_DUELS = 15


@pytest.mark.parametrize("page", PAGES)
def test_no_page_has_too_many_duels(page):
    """Both sides of a comparison count, and so do both halves of an exercise."""
    duels = len(collect([GUIDES / page]).examples)
    assert duels <= MOST_DUELS, "Split the page, and list the anchors that leave it in {moved}."


@pytest.mark.parametrize("course", ["targeting", "link"])
def test_each_page_of_a_course_ends_in_an_exercise(course):
    further = sorted((GUIDES / course).glob("*.md"))
    assert len(further) in (3, 4)
    for page in [GUIDES / f"{course}.md", *further]:
        assert [duel.exercise for duel in collect([page]).examples[-2:]] == ["start", "solution"], page
