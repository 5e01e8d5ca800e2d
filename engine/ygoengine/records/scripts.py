"""What the rules need from whatever runs the scripts."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, NewType, Protocol

if TYPE_CHECKING:
    from ygoengine.records.card import Card
    from ygoengine.records.effect import Effect
    from ygoengine.records.group import Group

Function = NewType("Function", object)


class DroppedCallback(BaseException):
    """Unwinds a callback that the core has forgotten. Its argument is the place that it had reached."""


class Scripts(Protocol):
    """An error in a callback is logged, and the call then gives false, 0 or nothing."""

    @property
    def actions_allowed(self) -> bool: ...

    def pause(self) -> None:
        """Where the core would suspend the script. Raises ScriptError in a call that may not act."""

    def act(self, body: Callable[..., object], *args: object) -> object:
        """Run an action with the script suspended. Raises ScriptError in a call that may not act."""

    def test(self, function: Function | None, *args: object) -> bool:
        """Call with actions forbidden. A missing function passes."""

    def search(
        self, function: Function | None, cards: list[Card], extra: tuple[object, ...], most: int | None = None
    ) -> list[Card]:
        """The cards that pass `test` with `extra` after them. Once it has `most`, it tests no more."""

    def number(self, function: Function, *args: object) -> int: ...

    def measure(self, function: Function, *args: object) -> int:
        """Like `number`, except that true is 0."""

    def numbers(self, function: Function, *args: object) -> tuple[int, ...]: ...

    def perform(self, function: Function, *args: object) -> int:
        """Call with actions allowed, and give the last result as a number."""

    def log(self, message: str) -> None:
        """Report an error that no line of a script raised."""

    def introduce(self, card: Card) -> None:
        """Load the script of a new card, if its passcode has not been seen."""

    def initialize(self, card: Card, code: int) -> None:
        """Run the `initial_effect` of passcode `code` on `card`."""

    def text(self, value: object) -> bytes | None:
        """What `tostring` gives, or None if it fails without a message."""

    def expire_with_callback(self, group: Group) -> None: ...

    def free(self, objects: Iterable[Group | Effect]) -> None:
        """End these where the core frees them. A script that kept one crashes when it uses it."""

    def free_read_only_groups(self) -> None:
        """Free the Groups of past events, and the others that the rules made."""

    def free_all(self) -> None: ...

    def place(self) -> str:
        """The `file:line` of the script that is calling, or nothing."""

    def origin(self, made: Effect | Function) -> str:
        """The `file:line` at which a script made an effect or began a function. Nothing if no script did."""

    def unlogged(self) -> AbstractContextManager[None]:
        """While it is open, the errors of callbacks are not reported."""

    def assume(self, card: Card, stat: int, value: int) -> None:
        """Pretend a stat until the outermost callback ends."""

    def drop_assumptions(self) -> None: ...
