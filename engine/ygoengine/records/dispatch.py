"""The door through which an action gets back into the rules that follow from actions."""

from typing import Protocol

from ygoengine.records.card import Card
from ygoengine.records.chain import ChainLink


class Dispatch(Protocol):
    """Each of these may run any effect, and so any action, before it returns or once the action is over."""

    def solve_continuous(self, link: ChainLink) -> int:
        """Apply a continuous effect that answers an event, and return what its operation returns."""

    def adjust_instantly(self) -> None:
        """Bring negation up to date and queue self-destruction, as `Duel.AdjustInstantly` does."""

    def adjust_all(self) -> None:
        """Bring the whole board into line with the continuous effects, as `Duel.AdjustAll` does."""

    def check_self_destruction(self) -> None:
        """Queue the removal of the cards that cannot stay on the field."""

    def clear_away(self, equips: list[Card], holders: list[Card]) -> None:
        """Destroy Equip Cards that lost their monster, and send the materials of `holders` to the GY."""
