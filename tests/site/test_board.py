from ygodoc._board import words
from ygodoc._board.layout import Layout, Zone, zones_in_mask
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
    assert len(boxes) == 9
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
    assert (
        words.describe_link(steps[1].board, steps[1].pending_links[0]) == "Your Honed Edge targets Cinder Fox"
    )
    assert [sentence for step in steps[2:] for sentence in step.sentences] == [
        "Honed Edge is equipped to Cinder Fox.",
        "Cinder Fox goes from 1200 to 1700 ATK.",
    ]
