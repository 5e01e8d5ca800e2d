"""Tells the outcome of a replay, as text or as JSON."""

from collections.abc import Iterable, Iterator

from ygodoc._display import shown_path
from ygodoc._replay.job import Viewing
from ygodoc._replay.outcome import LuaError, Misfit, Outcome
from ygodoc._runner.wording import SIDES, unknown_cards_note


def story_lines(viewing: Viewing, outcome: Outcome) -> Iterator[str]:
    yield shown_path(viewing.path)
    for side, name in zip(SIDES, viewing.replay.names, strict=True):
        if name:
            yield f"`{side}` is {name}"
    seen: set[str] = set()
    for turn in outcome.turns:
        if turn.entries or turn.number:
            yield ""
            yield f"Turn {turn.number} ({SIDES[turn.player]})" if turn.number else "Before the first turn"
        for entry in turn.entries:
            if isinstance(entry, LuaError):
                yield from _indented(_error_lines(entry, is_new=entry.message not in seen))
                seen.add(entry.message)
            elif isinstance(entry, Misfit):
                yield from _indented(_misfit_lines(entry))
            else:
                yield f"  {entry}"
    yield ""
    yield from trouble_lines(outcome)
    yield _ending(viewing, outcome)


def trouble_lines(outcome: Outcome) -> Iterator[str]:
    """All that went wrong, apart from Lua errors."""
    if outcome.unknown_cards:
        yield unknown_cards_note(outcome.unknown_cards)
    for misfit in outcome.skipped:
        yield (
            f"Response {misfit.number}, in turn {misfit.turn}, does not fit, but the rest does without it. "
            "Either the player was asked again, or a script now asks less than it did."
        )
    if outcome.misfit:
        yield from _misfit_lines(outcome.misfit)
        yield "The scripts, the database or the core differ from those that the game was played with."
    if outcome.problem:
        yield f"The duel could not go on in turn {outcome.turn}. {outcome.problem}"


def as_json(viewing: Viewing, outcome: Outcome) -> dict[str, object]:
    return {
        "path": viewing.path.as_posix(),
        "responses": outcome.responses,
        "turn": outcome.turn,
        "lp": outcome.life_points,
        "errors": [
            {
                "card": error.card,
                "code": error.code,
                "script": error.script,
                "line": error.line,
                "turn": error.turn,
                "message": error.message,
                "board": error.board,
            }
            for error in outcome.errors
        ],
    }


def _error_lines(error: LuaError, *, is_new: bool) -> Iterator[str]:
    place = f"{error.script}:{error.line}" if error.script else ""
    where = ", ".join(filter(None, [error.card, place, f"turn {error.turn}"]))
    if not is_new:
        yield f"Lua error again: {where}"
        return
    yield f"Lua error: {where}"
    yield from _indented([*error.message.split("\n"), *error.board])


def _misfit_lines(misfit: Misfit) -> Iterator[str]:
    yield f"Response {misfit.number} does not fit, in turn {misfit.turn}."
    yield from _indented([*misfit.problem.split("\n"), *misfit.board])


def _ending(viewing: Viewing, outcome: Outcome) -> str:
    total, (yours, theirs) = len(viewing.replay.responses), outcome.life_points
    if outcome.winner in (0, 1):
        ending = f"`{SIDES[outcome.winner]}` won in turn {outcome.turn}."
    elif outcome.winner is not None:
        ending = f"It was a draw in turn {outcome.turn}."
    elif outcome.responses < total or outcome.problem:
        ending = f"It stopped in turn {outcome.turn}."
    else:
        ending = f"The replay ends in turn {outcome.turn} with no winner, as after a surrender."
    return (
        f"{ending} LP: {yours} to {theirs}. Responses used: {outcome.responses} of {total}. "
        f"Lua errors: {len(outcome.errors)}."
    )


def _indented(lines: Iterable[str]) -> Iterator[str]:
    return (f"  {line}" for line in lines)
