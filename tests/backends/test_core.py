import _ctypes
import struct
from pathlib import Path

import pytest

from ygodoc._backends.library import load_library
from ygodoc._backends.messages import read_prompt
from ygodoc._backends.responses import encode_response
from ygodoc._faults import UsageError
from ygoengine import prompts as p
from ygoengine.errors import DuelError, IllegalAnswerError

CARD = p.CardRef(7, 1, 4, 2)


def test_a_window_keeps_kinds_and_the_index_of_a_material():
    message = struct.pack("<BBBB8xBBIBBBBI", 16, 1, 1, 0x7F, 1, 1, 7, 0, 0x84, 2, 3, 99)
    offer = p.Offer(p.CardRef(7, 0, 0x84, 2, 3), 99, p.OfferKind.LINGERING, forced=True)
    assert read_prompt(message) == p.ChainWindow(1, (offer,), triggers=True)


def test_reports_are_no_prompts():
    assert read_prompt(bytes([2, 1, 0, 0, 0, 0, 0])) is None


@pytest.mark.parametrize("message", [bytes([13, 0]), bytes([13, 0, 0, 0, 0, 0, 0])])
def test_another_layout_is_refused(message):
    with pytest.raises(DuelError, match="message 13"):
        read_prompt(message)


@pytest.mark.parametrize(
    ("prompt", "answer", "response"),
    [
        (p.SelectZones(1, 2, ~0, True), 0x1000004, bytes([1, 4, 2, 0, 8, 0])),
        (p.SelectSum(0, (CARD,) * 3, (1,) * 3, (CARD,), (1,), 2, 1, 1, True), (2,), bytes([2, 0, 2])),
        (p.BattleCommand(0, (), (CARD,) * 3, True, True), p.Command(p.Verb.ATTACK, 2), bytes([1, 0, 2, 0])),
        (p.ChainWindow(0, (), False), None, b"\xff" * 4),
    ],
)
def test_responses(prompt, answer, response):
    assert encode_response(prompt, answer) == response


def test_an_answer_of_the_wrong_shape():
    with pytest.raises(IllegalAnswerError):
        encode_response(p.BattleCommand(0, (), (), True, True), p.Command(p.Verb.SUMMON))


def test_a_file_that_is_no_library():
    with pytest.raises(UsageError, match="cannot be loaded as a library"):
        load_library(Path(__file__))


@pytest.mark.skipif(not hasattr(_ctypes, "__file__"), reason="this Python has ctypes built in")
def test_a_library_that_is_no_core():
    with pytest.raises(UsageError, match="has no `set_script_reader`"):
        load_library(Path(_ctypes.__file__))
