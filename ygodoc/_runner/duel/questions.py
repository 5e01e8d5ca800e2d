"""Puts a question into words, with its legal answers."""

from collections.abc import Callable, Sequence
from typing import assert_never

from ygodoc._backends.masks import bits, flags, zone_place
from ygodoc._deferred import gettext, ngettext, pgettext, verbatim
from ygodoc._runner.wording import COMMA, LINE_BREAK, SIDES, constant_names, place_name
from ygoengine import prompts as p
from ygoengine.sums import alternatives

_Label = Callable[[p.CardRef], str]


def describe_question(prompt: p.Prompt, label: _Label) -> str:
    # Translators: {task} is one of the messages with the context "task".
    asked = gettext("`{side}` is asked to {task}.")
    legal = gettext("Legal answers: {answers}.").format(answers=_legal_answers(prompt, label))
    return LINE_BREAK.join([asked.format(side=SIDES[prompt.player], task=task_of(prompt, label)), legal])


def task_of(prompt: p.Prompt, label: _Label) -> str:
    """What the player is asked to do, such as "select 1 card"."""
    match prompt:
        case p.EffectYesNo():
            task = pgettext("task", "say whether to use the effect of {card}")
            return task.format(card=label(prompt.card))
        case p.YesNo():
            return pgettext("task", "say yes or no (description {number})").format(number=prompt.description)
        case p.SelectOption():
            return pgettext("task", "pick an option")
        case p.SelectCards():
            return pgettext("task", "select {amount}").format(amount=_amount(prompt.minimum, prompt.maximum))
        case p.ToggleCard():
            task = pgettext("task", "select {amount}, one at a time, given as one list")
            if prompt.selected:
                task = pgettext("task", "select {amount}, one at a time, given as one list (so far: {cards})")
            amount = _amount(prompt.minimum, prompt.maximum)
            return task.format(amount=amount, cards=_cards(prompt.selected, label))
        case p.SelectTributes():
            task = pgettext("task", "Tribute at most {amount} worth {total} or more")
            return task.format(amount=_amount(prompt.maximum, prompt.maximum), total=prompt.minimum)
        case p.SelectSum():
            return _task_of_sum(prompt, label)
        case p.SelectCounters():
            task = pgettext("task", "remove {count} counters of kind {kind}")
            return task.format(count=prompt.count, kind=hex(prompt.counter))
        case p.SelectZones():
            task = pgettext("task", "pick {count} of the zones {mask}")
            return task.format(count=max(prompt.count, 1), mask=hex(prompt.available))
        case p.SelectPosition():
            return pgettext("task", "pick a position")
        case p.SortCards():
            return pgettext("task", "sort cards")
        case p.DeclareRace() | p.DeclareAttribute():
            task = pgettext("task", "declare {count} {family} value, or that many added up")
            return task.format(count=prompt.count, family=f"{_prefix(prompt)}_*")
        case p.DeclareNumber():
            return pgettext("task", "declare a number")
        case p.DeclareCard():
            return pgettext("task", "declare a card")
        case p.RockPaperScissors():
            return pgettext("task", "play rock-paper-scissors")
        case p.MainCommand() | p.BattleCommand() | p.ChainWindow():
            return pgettext("task", "make a move")
        case _:
            assert_never(prompt)


def _task_of_sum(prompt: p.SelectSum, label: _Label) -> str:
    task = pgettext("task", "select cards, none of them spare, for a total of {total} or more")
    if prompt.exact:
        task = pgettext("task", "select {amount} for a total of {total}")
    task = task.format(amount=_amount(prompt.minimum, prompt.maximum), total=prompt.total)
    if not prompt.required:
        return task
    required = _cards(prompt.required, label, _values(prompt.required_values))
    # Translators: The cards count towards the total of the task, and are selected already.
    return pgettext("task", "{task}, on top of {cards}").format(task=task, cards=required)


def _legal_answers(prompt: p.Prompt, label: _Label) -> str:
    match prompt:
        case p.EffectYesNo() | p.YesNo():
            return COMMA.join(["true", "false"])
        case p.SelectOption():
            return COMMA.join(map(str, range(len(prompt.descriptions))))
        case p.SelectCards():
            return _cards(prompt.cards, label, cancelable=prompt.cancelable)
        case p.ToggleCard():
            return _cards(prompt.selectable, label, cancelable=prompt.cancelable)
        case p.SelectTributes():
            return _cards(prompt.cards, label, prompt.worth, prompt.cancelable)
        case p.SelectSum():
            return _cards(prompt.cards, label, _values(prompt.values))
        case p.SelectCounters():
            cards = _cards(prompt.cards, label, prompt.available)
            return gettext("counters(...) with a number for each of {cards}").format(cards=cards)
        case p.SelectZones():
            return COMMA.join(_zone(prompt.player, bit) for bit in bits(prompt.available))
        case p.SelectPosition():
            return COMMA.join(f"position({constant_names('POS', flag)})" for flag in flags(prompt.positions))
        case p.SortCards():
            return gettext("order(...) with each of {cards}").format(cards=_cards(prompt.cards, label))
        case p.DeclareRace() | p.DeclareAttribute():
            return COMMA.join(constant_names(_prefix(prompt), flag) for flag in flags(prompt.available))
        case p.DeclareNumber():
            return COMMA.join(map(str, prompt.numbers))
        case p.DeclareCard():
            return gettext("the name or passcode of a card that the effect allows")
        case p.RockPaperScissors():
            return gettext("1 (scissors), 2 (rock), 3 (paper)")
        case p.MainCommand() | p.BattleCommand() | p.ChainWindow():
            return pgettext("legal answers", "those on offer")
        case _:
            assert_never(prompt)


def _cards(
    refs: Sequence[p.CardRef], label: _Label, notes: Sequence[object] = (), cancelable: bool = False
) -> str:
    labels = [_equation(label(ref), notes[at]) if notes else label(ref) for at, ref in enumerate(refs)]
    return COMMA.join([*labels, gettext("or cancel()")] if cancelable else labels)


def _prefix(prompt: p.DeclareRace | p.DeclareAttribute) -> str:
    return "RACE" if isinstance(prompt, p.DeclareRace) else "ATTRIBUTE"


def _amount(minimum: int, maximum: int) -> str:
    if minimum == maximum:
        return ngettext("{count} card", "{count} cards", maximum).format(count=maximum)
    amount = ngettext("{least} to {count} card", "{least} to {count} cards", maximum)
    return amount.format(least=minimum, count=maximum)


def _values(packed: Sequence[int]) -> list[str]:
    either = pgettext("between two numbers", " or ")
    return [either.join(map(str, alternatives(value))) for value in packed]


def _zone(chooser: int, bit: int) -> str:
    return _equation(place_name(*zone_place(chooser, bit)), f"zones({1 << bit:#x})")


def _equation(left: str, right: object) -> str:
    return verbatim("{} = {}").format(left, right)
