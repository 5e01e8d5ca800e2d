"""`improvise()` forgives moves and answers, and nothing else."""

DUEL = """
improvise()
local comet = you.hand("Stray Comet")
local fox = opp.monster("Cinder Fox")
local imp = opp.monster("Pebble Imp")

>>> you.summon(comet, imp)
>>> you.activate(comet{answers})
>>> resolve(true)
>>> {question}
{shown}
"""


def test_an_answer_that_fits_is_used_after_those_that_do_not(play):
    for card in ("fox", "imp"):
        text = DUEL.format(answers=f", 3, comet, {card}", question=f"where({card})", shown='"opponent\'s GY"')
        assert play(text).passed


def test_a_missing_answer_is_made_up(play):
    assert play(
        DUEL.format(answers="", question="Duel.GetFieldGroupCount(1, LOCATION_GRAVE, 0)", shown=1)
    ).passed


def test_an_error_still_fails(play):
    assert not play(DUEL.format(answers="", question="print(1) error('no')", shown="1\n...")).passed


def test_without_it_the_same_duel_fails(play):
    text = DUEL.format(answers=", fox", question="1", shown=1)
    assert "is not possible" in play(text.replace("improvise()", "")).failure.message
