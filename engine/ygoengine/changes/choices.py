"""Asking a player, and holding the answer to what was asked."""

import itertools
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NoReturn

from ygoengine import constants as k
from ygoengine import declarations, prompts, simple_ai, sums
from ygoengine.crashes import Crash, CrashError
from ygoengine.errors import IllegalAnswerError
from ygoengine.geometry import zone_shift
from ygoengine.prompts import CardRef, Offer, OfferKind
from ygoengine.questions import names, search
from ygoengine.records.card import ANY_POSITION, Card, oldest_first
from ygoengine.records.chain import ChainLink
from ygoengine.records.effect import Effect
from ygoengine.records.game import Game

_MOST_TRIBUTES = 5
_HAND_SIGNS = (1, 2, 3)


def refuse(prompt: prompts.Prompt, answer: object) -> NoReturn:
    """Stop the duel over an answer that the prompt does not allow."""
    raise IllegalAnswerError(f"{answer!r} does not answer {prompt!r}")


def _decide(game: Game, prompt: prompts.Prompt) -> prompts.Answer:
    if prompt.player not in (0, 1):
        raise CrashError(Crash.NOBODY_TO_ASK)
    if _is_automatic(game, prompt.player) and isinstance(prompt, simple_ai.Answerable):
        return simple_ai.answer(prompt)
    return game.player.decide(prompt)


def _is_automatic(game: Game, player: int) -> bool:
    return player == simple_ai.PLAYER and bool(game.options & k.DUEL_SIMPLE_AI)


def ref(card: Card) -> CardRef:
    """A card as a prompt lists it."""
    if holder := card.overlay_target:
        location = holder.location | k.LOCATION_OVERLAY
        return CardRef(card.data.code, holder.controller, location, holder.sequence, card.sequence)
    return CardRef(card.data.code, card.controller, card.location, card.sequence)


def refs(cards: Iterable[Card]) -> tuple[CardRef, ...]:
    """Cards as a prompt lists them."""
    return tuple(map(ref, cards))


def _listed_for(game: Game, player: int, cards: Iterable[Card]) -> list[Card]:
    """The cards of a selection, in the order that `player` sees them."""
    game.selecting_player = player
    return search.in_board_order(game, cards)


def _selection_refs(game: Game, cards: Iterable[Card]) -> tuple[CardRef, ...]:
    """Cards whose places in the Deck are hidden are numbered as they are listed."""
    numbers = itertools.count()
    return tuple(
        replace(ref(card), sequence=next(numbers)) if search.has_hidden_place(game, card) else ref(card)
        for card in cards
    )


def _listed_before(first: ChainLink, second: ChainLink) -> bool:
    one, other = first.effect, second.effect
    if one.holder is other.holder and one.description != other.description:
        return one.description < other.description
    return one.id < other.id if one.id != other.id else first.id < second.id


def offers(links: list[ChainLink]) -> tuple[Offer, ...]:
    """Put `links` in the order of a menu, and describe them.

    One card's effects go by description and all others by age. That is no total order, so the result depends
    on the method, and this insertion sort is the one that gives the core's.
    """
    for end in range(1, len(links)):
        link, place = links.pop(end), end
        if _listed_before(link, links[0]):
            place = 0
        while place and _listed_before(link, links[place - 1]):
            place -= 1
        links.insert(place, link)
    return tuple(
        [Offer(ref(x.effect.handler), x.effect.description, _kind(x.effect), x.forced) for x in links]
    )


def _kind(effect: Effect) -> OfferKind:
    if effect.flags & k.EFFECT_FLAG_FIELD_ONLY:
        return OfferKind.LINGERING
    return OfferKind.CARD if effect.type & k.EFFECT_TYPE_ACTIONS else OfferKind.EXPIRY


def _index(game: Game, prompt: prompts.Prompt, count: int, *, optional: bool = False) -> int | None:
    answer = _decide(game, prompt)
    if (answer is None and optional) or (isinstance(answer, int) and 0 <= answer < count):
        return answer
    refuse(prompt, answer)


def _indexes(
    game: Game, prompt: prompts.Prompt, count: int, *, optional: bool = False
) -> tuple[int, ...] | None:
    answer = _decide(game, prompt)
    if answer is None and optional:
        return None
    if isinstance(answer, tuple) and len(set(answer)) == len(answer) and all(0 <= i < count for i in answer):
        return answer
    refuse(prompt, answer)


def _bits(game: Game, prompt: prompts.Prompt, available: int, *counts: int) -> int:
    answer = _decide(game, prompt)
    if isinstance(answer, int) and not answer & ~available and answer.bit_count() in counts:
        return answer
    refuse(prompt, answer)


def select_chain(
    game: Game, player: int, links: list[ChainLink], *, triggers: bool = False
) -> ChainLink | None:
    """Ask which effect to activate. None is a pass."""
    if _is_automatic(game, player):
        # It takes the first effect that was found, but adds only one link to a chain unless it must.
        holds_back = any(link.player == player for link in game.chain)
        return links[0] if links and (not holds_back or any(link.forced for link in links)) else None
    prompt = prompts.ChainWindow(player, offers(links), triggers)
    index = _index(game, prompt, len(links), optional=not any(link.forced for link in links))
    return None if index is None else links[index]


def select_yes_no(game: Game, player: int, description: int, about: Card | None = None) -> bool:
    """Ask a yes-or-no question, perhaps about a card."""
    prompt = (
        prompts.EffectYesNo(player, ref(about), description) if about else prompts.YesNo(player, description)
    )
    return bool(_index(game, prompt, 2))


def select_option(game: Game, player: int, descriptions: Sequence[int]) -> int:
    """Ask for one of several descriptions, and return its index."""
    return _index(game, prompts.SelectOption(player, tuple(descriptions)), len(descriptions)) or 0


def select_effect(game: Game, player: int, effects: Sequence[Effect | None], usual: int = 1) -> Effect | None:
    """Ask for one way of doing something, if there are several. None is the usual way."""
    if len(effects) == 1:
        return effects[0]
    return effects[select_option(game, player, [each.description if each else usual for each in effects])]


def cancelable_select(
    game: Game, player: int, among: Iterable[Card], least: int, most: int, cancelable: bool = True
) -> list[Card] | None:
    """Ask for between `least` and `most` cards. None means that the player canceled."""
    among = list(among)
    most = min(most & 0xFF, len(among))
    if not most:
        return []
    listed = _listed_for(game, player, among)
    least = min(least & 0xFF, most)
    prompt = prompts.SelectCards(player, _selection_refs(game, listed), least, most, cancelable)
    answer = _indexes(game, prompt, len(listed), optional=cancelable)
    if answer is not None and not least <= len(answer) <= most:
        refuse(prompt, answer)
    return None if answer is None else [listed[index] for index in answer]


def select_cards(game: Game, player: int, among: Iterable[Card], least: int, most: int) -> list[Card]:
    """Ask for between `least` and `most` cards, or for as many as there are."""
    return cancelable_select(game, player, among, least, most, cancelable=False) or []


def select_surplus(game: Game, player: int, among: set[Card], places: int) -> set[Card]:
    """Ask which cards there is no room for."""
    if places <= 0:
        return set(among)
    count = max(len(among) - places, 0)
    return set(select_cards(game, player, among, count, count))


def select_unselect(
    game: Game,
    player: int,
    among: set[Card],
    chosen: list[Card],
    least: int,
    most: int,
    *,
    finishable: bool,
    cancelable: bool,
) -> Card | None:
    """Ask for one card to add to a selection or take out of it. None ends the selection."""
    if _is_automatic(game, player):
        return (oldest_first(among) + chosen)[0]
    listed = _listed_for(game, player, among)
    shown, count = _selection_refs(game, listed + chosen), len(listed)
    prompt = prompts.ToggleCard(player, shown[:count], shown[count:], least, most, finishable, cancelable)
    index = _index(game, prompt, len(listed) + len(chosen), optional=finishable or cancelable)
    return None if index is None else (listed + chosen)[index]


def select_tribute(
    game: Game, player: int, among: set[Card], doubles: set[Card], least: int, most: int, cancelable: bool
) -> list[Card] | None:
    """Ask for Tributes, of which `doubles` count as two. None means that the player canceled."""
    if most <= 0 or not among:
        return []
    listed = _listed_for(game, player, among)
    worth = tuple(2 if card in doubles else 1 for card in listed)
    most = min(most, _MOST_TRIBUTES, sum(worth))
    least = min(least & 0xFF, most)
    prompt = prompts.SelectTributes(player, _selection_refs(game, listed), worth, least, most, cancelable)
    answer = _indexes(game, prompt, len(listed), optional=cancelable)
    if answer is not None and (len(answer) > most or sum(worth[index] for index in answer) < least):
        refuse(prompt, answer)
    return None if answer is None else [listed[index] for index in answer]


def select_with_sum(
    game: Game,
    player: int,
    among: list[Card],
    fixed: list[Card],
    worth: dict[Card, int],
    total: int,
    counts: range | None,
) -> list[Card]:
    """Ask for cards that with `fixed` make `total`: exactly, by one of `counts`, or with none to spare."""
    if not among:
        return []
    listed = _listed_for(game, player, among)
    shown = _selection_refs(game, fixed + listed)
    values, given = (tuple(worth[card] & 0xFFFFFFFF for card in cards) for cards in (listed, fixed))
    least, most = (counts.start, counts.stop - 1) if counts else (0, 0)
    prompt = prompts.SelectSum(
        player, shown[len(fixed) :], values, shown[: len(fixed)], given, total, least, most, bool(counts)
    )
    answer = _indexes(game, prompt, len(listed)) or ()
    used = [*given, *(values[index] for index in answer)]
    fits = (len(answer) in counts and sums.adds_up(used, total)) if counts else sums.reaches(used, total)
    if not fits:
        refuse(prompt, answer)
    return [listed[index] for index in answer]


def select_counters(game: Game, player: int, among: list[Card], counter: int, count: int) -> dict[Card, int]:
    """Ask how many counters to take from each card."""
    listed = _listed_for(game, player, among)
    held = tuple(card.counters[counter] for card in listed)
    prompt = prompts.SelectCounters(player, counter, count, refs(listed), held)
    answer = _decide(game, prompt)
    if not isinstance(answer, tuple) or len(answer) != len(held) or sum(answer) != count:
        refuse(prompt, answer)
    if not all(0 <= taken <= most for taken, most in zip(answer, held, strict=True)):
        refuse(prompt, answer)
    return dict(zip(listed, answer, strict=True))


def select_field(game: Game, player: int, count: int, available: int, *, placing: bool = False) -> int:
    """Ask for zones out of a mask."""
    prompt = prompts.SelectZones(player, count, available, placing)
    return _bits(game, prompt, available, *((count,) if count else (0, 1)))


def select_place(
    game: Game, player: int, side: int, location: int, free: int, *, cancelable: bool = False
) -> int:
    """Ask for one of `side`'s free zones, and return its sequence, or -1 for none."""
    shift = zone_shift(player == side, location)
    chosen = select_field(game, player, 0 if cancelable else 1, free << shift, placing=True)
    return (chosen >> shift).bit_length() - 1


def select_position(game: Game, player: int, card: Card, positions: int) -> int:
    """Ask for a battle position, if there is more than one."""
    positions &= ANY_POSITION
    if positions.bit_count() <= 1:
        return positions or k.POS_FACEUP_ATTACK
    return _bits(game, prompts.SelectPosition(player, card.data.code, positions), positions, 1)


def sort_cards(game: Game, player: int, listed: list[Card]) -> list[Card]:
    """Ask for an order of the cards."""
    prompt = prompts.SortCards(player, refs(listed))
    answer = _indexes(game, prompt, len(listed), optional=True)
    if answer is not None and len(answer) != len(listed):
        refuse(prompt, answer)
    return listed if answer is None else [listed[answer.index(place)] for place in range(len(listed))]


def announce_race(game: Game, player: int, count: int, available: int) -> int:
    """Ask the player to declare Types."""
    count = min(count, (available & k.RACE_ALL).bit_count())
    return _bits(game, prompts.DeclareRace(player, count, available & 0xFFFFFFFF), available, count)


def announce_attribute(game: Game, player: int, count: int, available: int) -> int:
    """Ask the player to declare Attributes."""
    count = min(count, (available & k.ATTRIBUTE_ALL).bit_count())
    return _bits(game, prompts.DeclareAttribute(player, count, available & 0xFFFFFFFF), available, count)


def announce_number(game: Game, player: int, numbers: Sequence[int]) -> tuple[int, int]:
    """Ask the player to declare a number, and return it with its index."""
    index = _index(game, prompts.DeclareNumber(player, tuple(numbers)), len(numbers)) or 0
    return numbers[index], index


def announce_card(game: Game, player: int, opcodes: tuple[int, ...]) -> int:
    """Ask the player to declare a card name that passes the filter."""
    prompt = prompts.DeclareCard(player, opcodes)
    answer = _decide(game, prompt)
    data = game.environment.read_card(answer) if isinstance(answer, int) else None
    if data is None or not declarations.is_declarable(data, opcodes, data.code in names.SECOND_NAMES):
        refuse(prompt, answer)
    return data.code


def rock_paper_scissors(game: Game, player: int) -> int:
    """Ask one player for their hand sign."""
    prompt = prompts.RockPaperScissors(player)
    answer = _decide(game, prompt)
    if not isinstance(answer, int) or answer not in _HAND_SIGNS:
        refuse(prompt, answer)
    return answer
