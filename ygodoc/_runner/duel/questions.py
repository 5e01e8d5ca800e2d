"""Puts a question into words, with its legal answers."""

from collections.abc import Callable, Sequence
from typing import assert_never

from ygodoc._backends.masks import bits, flags, zone_place
from ygodoc._runner.wording import SIDES, constant_names, place_name
from ygoengine import prompts as p
from ygoengine.sums import alternatives


def describe_question(prompt: p.Prompt, label: Callable[[p.CardRef], str]) -> str:
    task, legal = _task_and_answers(prompt, label)
    return f"`{SIDES[prompt.player]}` is asked to {task}.\nLegal answers: {legal}."


def _task_and_answers(prompt: p.Prompt, label: Callable[[p.CardRef], str]) -> tuple[str, str]:
    def cards(refs: Sequence[p.CardRef], notes: Sequence[object] = (), cancelable: bool = False) -> str:
        labels = [label(ref) + (f" = {notes[i]}" if notes else "") for i, ref in enumerate(refs)]
        return ", ".join([*labels, "or cancel()"] if cancelable else labels)

    match prompt:
        case p.EffectYesNo():
            return f"say whether to use the effect of {label(prompt.card)}", "true, false"
        case p.YesNo():
            return f"say yes or no (description {prompt.description})", "true, false"
        case p.SelectOption():
            return "pick an option", ", ".join(map(str, range(len(prompt.descriptions))))
        case p.SelectCards():
            task = f"select {_amount(prompt.minimum, prompt.maximum)}"
            return task, cards(prompt.cards, cancelable=prompt.cancelable)
        case p.ToggleCard():
            task = f"select {_amount(prompt.minimum, prompt.maximum)}, one at a time, given as one list"
            so_far = f" (so far: {cards(prompt.selected)})" if prompt.selected else ""
            return task + so_far, cards(prompt.selectable, cancelable=prompt.cancelable)
        case p.SelectTributes():
            task = f"Tribute at most {_amount(prompt.maximum, prompt.maximum)} worth {prompt.minimum} or more"
            return task, cards(prompt.cards, prompt.worth, prompt.cancelable)
        case p.SelectSum():
            amount = _amount(prompt.minimum, prompt.maximum) if prompt.exact else "cards, none of them spare,"
            task = f"select {amount} for a total of {prompt.total}{'' if prompt.exact else ' or more'}"
            if prompt.required:
                task += f", on top of {cards(prompt.required, _values(prompt.required_values))}"
            return task, cards(prompt.cards, _values(prompt.values))
        case p.SelectCounters():
            task = f"remove {prompt.count} counters of kind {prompt.counter:#x}"
            return task, f"counters(...) with a number for each of {cards(prompt.cards, prompt.available)}"
        case p.SelectZones():
            zones = (_zone(prompt.player, bit) for bit in bits(prompt.available))
            return f"pick {max(prompt.count, 1)} of the zones {prompt.available:#x}", ", ".join(zones)
        case p.SelectPosition():
            names = (constant_names("POS", flag) for flag in flags(prompt.positions))
            return "pick a position", ", ".join(f"position({name})" for name in names)
        case p.SortCards():
            return "sort cards", f"order(...) with each of {cards(prompt.cards)}"
        case p.DeclareRace() | p.DeclareAttribute():
            prefix = "RACE" if isinstance(prompt, p.DeclareRace) else "ATTRIBUTE"
            names = (constant_names(prefix, flag) for flag in flags(prompt.available))
            return f"declare {prompt.count} {prefix}_* value, or that many added up", ", ".join(names)
        case p.DeclareNumber():
            return "declare a number", ", ".join(map(str, prompt.numbers))
        case p.DeclareCard():
            return "declare a card", "the name or passcode of a card that the effect allows"
        case p.RockPaperScissors():
            return "play rock-paper-scissors", "1 (scissors), 2 (rock), 3 (paper)"
        case p.MainCommand() | p.BattleCommand() | p.ChainWindow():
            return "make a move", "those on offer"
        case _:
            assert_never(prompt)


def _amount(minimum: int, maximum: int) -> str:
    count = str(minimum) if minimum == maximum else f"{minimum} to {maximum}"
    return f"{count} card{'' if maximum == 1 else 's'}"


def _values(packed: Sequence[int]) -> list[str]:
    return [" or ".join(map(str, alternatives(value))) for value in packed]


def _zone(chooser: int, bit: int) -> str:
    return f"{place_name(*zone_place(chooser, bit))} = zones({1 << bit:#x})"
