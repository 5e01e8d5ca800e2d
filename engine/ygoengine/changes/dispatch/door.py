"""The far side of `Game.dispatch`."""

from ygoengine.changes.actions import destruction, sending
from ygoengine.changes.dispatch import adjustment, continuous, self_destruction
from ygoengine.records.card import Card
from ygoengine.records.chain import ChainLink
from ygoengine.records.game import Game


class Door:
    """Implements `Dispatch`."""

    def __init__(self, game: Game) -> None:
        self._game = game

    def solve_continuous(self, link: ChainLink) -> int:
        return continuous.solve_continuous(self._game, link)

    def adjust_instantly(self) -> None:
        adjustment.adjust_instantly(self._game)

    def adjust_all(self) -> None:
        adjustment.adjust_all(self._game)

    def check_self_destruction(self) -> None:
        self_destruction.schedule(self._game)

    def clear_away(self, equips: list[Card], holders: list[Card]) -> None:
        destruction.destroy_for_lost_target(self._game, equips)
        sending.send_lost_overlay(self._game, holders)
