"""The first layer's pure functions."""

from itertools import combinations, product
from random import Random

from ygoengine import constants as k
from ygoengine import geometry, sums
from ygoengine.rng import Dice


def test_the_dice_are_mt19937_from_a_seed_sequence():
    dice = Dice((1, 2, 3, 4, 5, 6, 7, 8))
    # What std::mt19937 gives from std::seed_seq{1, 2, 3, 4, 5, 6, 7, 8}.
    assert [dice.between(0, 0xFFFFFFFF) for _ in range(3)] == [455720168, 2943629490, 3808344788]


def test_an_exact_sum_is_found_whenever_trying_every_choice_finds_one():
    random = Random(1)
    for _ in range(300):
        pool = [random.randint(1, 6) | random.choice([0, 0, 2, 5]) << 16 for _ in range(random.randint(0, 5))]
        total, minimum = random.randint(1, 12), random.randint(1, 3)
        maximum = minimum + random.randint(0, 2)
        by_trial = any(
            sum(values) == total
            for size in range(minimum, maximum + 1)
            for chosen in combinations(pool, size)
            for values in product(*map(sums.alternatives, chosen))
        )
        assert sums.can_add_up([], pool, total, minimum, maximum) == by_trial


def test_a_sum_that_may_go_over_has_no_spare_card():
    assert sums.reaches([4, 4], 7)
    assert not sums.reaches([4, 4, 1], 7)
    assert not sums.reaches([4, 2], 7)


def test_an_extra_monster_zone_has_a_bit_for_each_player():
    assert geometry.pointed_zones(1, k.LINK_MARKER_TOP) == 1 << 5 | 1 << 22
    assert geometry.pointed_zones(2, k.LINK_MARKER_TOP) == 0


def test_markers_point_across_the_field_and_not_off_its_edge():
    assert geometry.pointed_zones(5, k.LINK_MARKER_TOP | k.LINK_MARKER_BOTTOM_LEFT) == 1 << 19 | 1 << 0
    assert geometry.pointed_zones(0, k.LINK_MARKER_LEFT | k.LINK_MARKER_BOTTOM) == 0
