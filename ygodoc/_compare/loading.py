"""A duel that only loads one card, and shows each effect that its script registers."""

from collections.abc import Iterator
from itertools import chain, takewhile

from ygodoc._cards.card import Card
from ygodoc._random_duels.deal import EXTRA_DECK, Placement, setup_lines
from ygodoc._random_duels.scenario import Scenario
from ygodoc._runner.results import Result

_SETUP = """\
local count = 0
local function show(holder, e)
  count = count + 1
  local flags, flags2 = e:GetProperty()
  local value, label_object = e:GetValue(), e:GetLabelObject()
  print(("effect %d of %s: type=%#x code=%s property=%#x property2=%#x category=%#x range=%#x"):format(
    count, holder, e:GetType(), e:GetCode(), flags, flags2, e:GetCategory(), e:GetRange())
    .. (" description=%s label=%s label_object=%s value=%s"):format(
      e:GetDescription(), table.concat({e:GetLabel()}, ","), type(label_object),
      tonumber(value) or type(value))
    .. (" condition=%s cost=%s target=%s operation=%s"):format(
      type(e:GetCondition()), type(e:GetCost()), type(e:GetTarget()), type(e:GetOperation())))
end
local to_card, to_player = Card.RegisterEffect, Duel.RegisterEffect
function Card.RegisterEffect(c, e, ...) local id = to_card(c, e, ...) show("the card", e) return id end
function Duel.RegisterEffect(e, ...) to_player(e, ...) show("a player", e) end"""
_RESTORE = "Card.RegisterEffect, Duel.RegisterEffect = to_card, to_player"
_ADDED = "added"


def loading_scenario(card: Card) -> Scenario:
    statement = 'print("loaded: effects=" .. count, "code=" .. c1:GetCode(), "type=" .. c1:GetType())'
    setup = (*_SETUP.split("\n"), *bare_loading_scenario(card).setup, _RESTORE, f'print("{_ADDED}")')
    return Scenario(setup, (statement,))


def bare_loading_scenario(card: Card) -> Scenario:
    """It shows nothing."""
    place = Placement("you.extra" if card.data.type & EXTRA_DECK else "you.deck", card.data.code, card.name)
    return Scenario(tuple(setup_lines([place])), ())


def shown_while_loading(result: Result) -> Iterator[str]:
    """The part of a loading scenario's output that came before the duel began."""
    return takewhile(lambda line: line != _ADDED, chain.from_iterable(result.outputs))
