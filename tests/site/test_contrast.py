from pathlib import Path

from ygodoc._board.contrast import contrast_of_duel, contrast_of_script
from ygodoc._runner.example import parse_example

BODY = [f"\tstep({number})" for number in range(10)]


def script(*lines):
    return "\n".join(["function s.operation(e)", *lines, "end"])


def duel(text):
    return parse_example(text, Path("a.duel"))


def test_a_changed_line_is_shown_with_its_neighbours_and_its_function():
    contrast = contrast_of_script(script(*BODY[:5], "\tother()", *BODY[6:]), script(*BODY))
    assert (contrast.differing, contrast.shown) == ({6}, {0, 5, 6, 7})
    assert [contrast.classes(line) for line in (1, 2, 5, 6)] == [["same", "gap"], ["same"], [], ["differs"]]


def test_the_place_of_a_missing_line_is_shown():
    contrast = contrast_of_script(script(*BODY[:5], *BODY[6:]), script(*BODY))
    assert (contrast.differing, contrast.shown) == (set(), {0, 5, 6})


def test_scripts_that_differ_only_in_comments_and_indentation_are_shown_whole():
    contrast = contrast_of_script(script("--one", *BODY), script("--other", *(f"\t{line}" for line in BODY)))
    assert (contrast.differing, contrast.shown) == (set(), set(range(13)))


def test_the_name_of_a_card_is_a_difference_only_if_its_script_is_not_shown():
    wrong, right = duel('you.hand("Bad")\n>>> 1\n1'), duel('you.hand("Good")\n>>> 1\n2')
    assert contrast_of_duel(wrong, right).differing == {0, 2}
    assert contrast_of_duel(wrong, right, ["Bad", "Good"]).shown == {1, 2}


def test_a_long_play_shows_only_the_statements_that_differ():
    play = ">>> 1\n1\n" * 5
    assert contrast_of_duel(duel(f"{play}>>> x\n1"), duel(f"{play}>>> x\n2")).shown == {10, 11}


def test_an_added_check_differs_with_its_own_end():
    contrast = contrast_of_script(script("\tif ok then", "\t\tact()", "\tend"), script("\tact()"))
    assert contrast.differing == {1, 3}
