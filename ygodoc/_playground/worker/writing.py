"""Writes down in a duel's text what the reader does on the board."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from ygodoc._cards.card import Card
from ygodoc._lexer import KEYWORDS
from ygodoc._play.replay import Scene
from ygodoc._play.transcript import Step, Transcript
from ygodoc._runner.duel.wire import lua_string
from ygoengine.constants import LOCATION_MZONE

PLACES = ("hand", "monster", "faceup", "facedown", "grave", "banished", "deck", "extra")
# What a duel needs for itself: see docs/manual/examples.md.
_NOT_FOR_A_CARD = {
    *KEYWORDS,
    *("you", "opp", "define", "give", "resolve", "pass", "choose", "where", "names", "offered", "winner"),
    *("effect", "zone", "zones", "position", "counters", "pick", "order", "cancel", "print", "aux", "bit"),
    *("string", "table", "math", "type", "next", "pairs", "select", "error", "load", "assert", "tp"),
}
_MOST_CHECKS = 8


def with_card(transcript: Transcript, card: Card, side: str, place: str) -> Transcript:
    """The card gets a variable, which is the last word of its name if that is free."""
    text = as_written(transcript)
    taken = _NOT_FOR_A_CARD | set(re.findall(r"\w+", re.sub(r'"[^"\n]*"', "", text)))
    word = [*re.findall(r"[a-z]{2,}", card.name.lower())][-1:] or ["card"]
    variables = (f"{word[0]}{number if number > 1 else ''}" for number in range(1, len(taken) + 2))
    variable = next(each for each in variables if each not in taken)
    longer = transcript.with_setup(f"local {variable} = {side}.{place}({lua_string(card.name)})")
    return replace(longer, setup=(*longer.setup, "")) if longer.steps else longer


def with_checks(transcript: Transcript, scene: Scene) -> Transcript:
    """Once a chain or a battle is over, the duel asks for what it changed. That makes it a test."""
    return replace(transcript, steps=(*transcript.steps, *map(Step, list(_checks(scene))[:_MOST_CHECKS])))


def without_last_move(transcript: Transcript) -> Transcript:
    """With its answers and the statements after it. If there are no statements, the last line goes."""
    steps = list(transcript.steps)
    if not steps:
        return Transcript(tuple("\n".join(transcript.setup).rstrip().split("\n")[:-1]))
    del steps[max((at for at, step in enumerate(steps) if step.is_move), default=len(steps) - 1) :]
    while steps and steps[-1].source.startswith("choose("):
        steps.pop()
    return replace(transcript, steps=tuple(steps))


def as_written(transcript: Transcript, outputs: Sequence[tuple[str, ...]] = ()) -> str:
    """New statements expect their `outputs`. The others keep what they expected, even if it did not come."""
    return transcript.text(list(_expected(transcript.steps, outputs)))


def _expected(steps: Iterable[Step], outputs: Sequence[tuple[str, ...]]) -> Iterator[tuple[str, ...]]:
    for index, step in enumerate(steps):
        yield step.written.expected if step.written else outputs[index] if index < len(outputs) else ()


def _checks(scene: Scene) -> Iterator[str]:
    if not scene.settled:
        return
    before, after = scene.settled
    for player in (0, 1):
        if before.life_points[player] != after.life_points[player]:
            yield f"Duel.GetLP({player})"
    for card, name in scene.variables.items():
        was, now = before.card(card), after.card(card)
        if not (was and now):
            continue
        if (was.controller, was.location) != (now.controller, now.location):
            yield f"where({name})"
        elif now.location == LOCATION_MZONE:
            changes = {
                f'names("POS", {name}:GetPosition())': was.position != now.position,
                f"{name}:GetAttack()": was.attack != now.attack,
                f"{name}:GetDefense()": was.defense != now.defense,
                f"{name}:GetLevel()": was.level != now.level,
                f"{name}:IsDisabled()": was.negated != now.negated,
            }
            yield from (check for check, has_changed in changes.items() if has_changed)
