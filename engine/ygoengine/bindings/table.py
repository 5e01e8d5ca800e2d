"""The table of bodies, and what joins it to the definition.

A body gets the game and then the definition's parameters, already checked and with defaults filled in. None
stands for one that was left out. It returns None for nil, and a tuple for several values or for none.
"""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache, wraps
from typing import Any, TypeVar

from ygoengine.bindings.results import check_result
from ygoengine.changes.actions import callbacks
from ygoengine.changes.raising import events
from ygoengine.errors import BindingError, UnsupportedError
from ygoengine.records.game import Game
from ygoengine.signatures import Api, Signature

Body = Callable[..., object]
_B = TypeVar("_B", bound=Body)

NOTHING: tuple[()] = ()


@dataclass(frozen=True, slots=True)
class _Binding:
    body: Body
    player_at: int | None
    otherwise: object


_BINDINGS: dict[str, _Binding] = {}
_OF_KOISHIPRO: dict[str, _Binding] = {}


def binding(*names: str, player_at: int | None = None, otherwise: object = NOTHING) -> Callable[[_B], _B]:
    """If the argument at index `player_at` is neither 0 nor 1, the call only gives `otherwise`."""

    def register(body: _B) -> _B:
        for name in names:
            if name in _BINDINGS:
                raise BindingError(f"{name} has two bindings")
            _BINDINGS[name] = _Binding(body, player_at, otherwise)
        return body

    return register


def koishipro_binding(*names: str, player_at: int | None = None) -> Callable[[_B], _B]:
    """Like `binding`, for that host alone. There it takes the place of a plain one of the same name."""

    def register(body: _B) -> _B:
        _OF_KOISHIPRO.update(dict.fromkeys(names, _Binding(body, player_at, NOTHING)))
        return body

    return register


def plain_body(name: str) -> Body:
    return _BINDINGS[name].body


def has_body(name: str) -> bool:
    return name in _BINDINGS or name in _OF_KOISHIPRO


def lacking(name: str) -> UnsupportedError:
    return UnsupportedError(
        f"KoishiPro's {name} is not supported by the engine. It needs that game's own core."
    )


def bind_all(
    namespace: str, bodies: Mapping[str, Body], player_at: int | None = None, otherwise: object = NOTHING
) -> None:
    for name, body in bodies.items():
        binding(f"{namespace}.{name}", player_at=player_at, otherwise=otherwise)(body)


def _act(game: Game, body: Body, *args: object) -> object:
    result = game.scripts.act(body, game, *args)
    if game.dropped_callbacks:
        callbacks.resume_caller(game)
    return result


def pausing(body: Body) -> Body:
    """For an action that the core does not refuse in a check, though it cannot suspend the script there."""

    @wraps(body)
    def paused(game: Game, *args: object) -> object:
        game.scripts.pause()
        return _act(game, body, *args)

    return paused


def or_reason_player(game: Game, player: int | None) -> int:
    return game.reason_player if player is None else player


def _with_result_check(body: Body, signature: Signature) -> Body:
    def checked(game: Game, *args: object) -> object:
        result = body(game, *args)
        check_result(signature, result)
        return result

    return checked


def _with_player_check(body: Body, index: int, otherwise: object) -> Body:
    def checked(game: Game, *args: object) -> object:
        return body(game, *args) if args[index] in (0, 1) else otherwise

    return checked


def _with_permission_check(body: Body) -> Body:
    def action(game: Game, *args: object) -> object:
        if game.pending:
            events.run_pending(game)
        return body(game, *args)

    return lambda game, *args: _act(game, action, *args)


def _unless_check_is_off(name: str, checked: Body) -> Body:
    """After `Duel.DisableActionCheck`, a condition may make a Token. Other actions would half happen."""

    def action(game: Game, *args: object) -> object:
        if game.scripts.actions_allowed or not game.is_action_check_off:
            return checked(game, *args)
        if name != "Duel.CreateToken":
            raise lacking(f"{name} in a check, after Duel.DisableActionCheck,")
        return plain_body(name)(game, *args) if args[0] in (0, 1) else _BINDINGS[name].otherwise

    return action


def _build_for_koishipro(signature: Signature, check_results: bool) -> Body:
    def lacked(*_: object) -> object:
        raise lacking(signature.name)

    found = _OF_KOISHIPRO.get(signature.name) or _BINDINGS.get(signature.name)
    if found is None:
        return lacked
    body = _build(signature, found, check_results)
    return _unless_check_is_off(signature.name, body) if signature.needs_permission else body


def _build(signature: Signature, found: _Binding, check_results: bool) -> Body:
    arguments: list[Any] = [None for parameter in signature.parameters if not parameter.variadic]
    try:
        inspect.signature(found.body).bind(None, *arguments)
    except TypeError:
        raise BindingError(
            f"{signature.name}: its binding does not take the {len(arguments)} parameters of its entry"
        ) from None
    body = _with_result_check(found.body, signature) if check_results else found.body
    if found.player_at is not None:
        body = _with_player_check(body, found.player_at, found.otherwise)
    return _with_permission_check(body) if signature.needs_permission else body


@lru_cache(maxsize=4)
def bodies(api: Api, check_results: bool) -> dict[bytes, Body]:
    if api.host == "koishipro":
        return {each.name.encode(): _build_for_koishipro(each, check_results) for each in api.signatures}
    defined = {signature.name for signature in api.signatures}
    faults = [
        f"{name} has an entry in the definition but no binding in the engine"
        for name in defined - _BINDINGS.keys()
    ]
    faults += [
        f"{name} has a binding in the engine but no entry in the definition"
        for name in _BINDINGS.keys() - defined
    ]
    if faults:
        raise BindingError("\n".join(sorted(faults)))
    return {each.name.encode(): _build(each, _BINDINGS[each.name], check_results) for each in api.signatures}
