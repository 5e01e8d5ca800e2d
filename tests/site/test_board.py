from ygodoc._board.arrows import arrow
from ygodoc._board.layout import Box, Layout, Zone, zones_in_mask
from ygodoc._board.steps import most_telling, steps_of
from ygoengine.constants import LOCATION_DECK, LOCATION_MZONE, LOCATION_SZONE


def test_the_players_face_each_other_and_share_the_extra_monster_zones():
    assert Zone(0, LOCATION_MZONE, 0).cell == (3, 0)
    assert Zone(1, LOCATION_MZONE, 0).cell == (1, 4)
    assert Zone(0, LOCATION_MZONE, 5).cell == Zone(1, LOCATION_MZONE, 6).cell == (2, 1)


def test_a_mask_is_read_from_its_viewers_side():
    assert [zone for _, zone in zones_in_mask(0x2_2080, viewer=1)] == [
        Zone(1, LOCATION_SZONE, 5),
        Zone(0, LOCATION_MZONE, 1),
    ]


def test_a_tall_deck_shows_its_top(play):
    result = play('for i=1,30 do you.deck("Pebble Imp") end you.deck("Cinder Fox")\n>>> 1\n1', record=True)
    board = result.frames[0].board
    layout = Layout([board])
    boxes = layout.card_boxes(board)
    assert len(boxes) == 10
    assert boxes[board.cards[-1].id] == layout.slots(layout.trays[0, LOCATION_DECK])[0]


def test_a_chain_is_stepped_link_by_link(play):
    text = """
        local edge, fox = you.hand("Honed Edge"), you.monster("Cinder Fox")
        >>> you.activate(edge, fox)
        >>> resolve()
        >>> fox:GetAttack()
        1700
        """
    steps = steps_of(play(text, record=True))
    assert [step.statement for step in steps] == [0, 1, 2, 2, 3]
    assert most_telling(steps) == 1
    assert steps[1].links[0].text == "Your Honed Edge targets Cinder Fox"
    assert [sentence for step in steps[2:] for sentence in step.sentences] == [
        "Honed Edge is equipped to Cinder Fox.",
        "Cinder Fox goes from 1200 to 1700 ATK.",
    ]


def test_a_tall_pile_keeps_the_target_in_sight(play):
    text = """
        local fox, wake = you.grave("Cinder Fox"), you.hand("Wake the Fallen")
        for i = 1, 30 do you.grave("Pebble Imp") end
        >>> you.activate(wake, fox)
        >>> 1
        1
        """
    board = play(text, record=True).frames[-1].board
    assert 1 in Layout([board]).card_boxes(board)


def test_an_arrow_that_fits_equally_well_on_either_side_always_bends_the_same_way():
    mat = Box(0, 0, 2000, 2000)

    def bends_left(x, y):
        path = arrow(Box(x, y, 84, 92), Box(x, y + 236, 84, 92), (Box(x, y + 118, 84, 92),), mat, 14)
        return int(path.split("Q")[1].split()[0]) < x + 42

    assert {bends_left(x, y) for x in range(400, 1400, 97) for y in range(100, 1400, 113)} == {True}
