"""The story of a chain: what each link aims at, what it loses on the way, and how it ends."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from ygodoc._board import words
from ygodoc._board.fates import fate_sentence
from ygodoc._messages import gettext, ngettext, pgettext
from ygodoc._runner.board import Board, CardState, ChainLink, Fate, Frame, Moment
from ygoengine import constants as c


@dataclass(frozen=True, slots=True)
class Aim:
    """One target of a link."""

    card: int
    name: str
    """With its place, if another target has the same name."""
    chosen: CardState | None
    """The card as it was when it became a target."""
    held_on: Board
    """The last board on which it was not lost."""
    is_lost: bool = False


@dataclass(frozen=True, slots=True)
class ShownLink:
    link: ChainLink
    aims: tuple[Aim, ...]
    is_negated: bool

    @property
    def text(self) -> str:
        """For the list of the chain."""
        link = self.link
        name = gettext("The opponent's {card}") if link.player else gettext("Your {card}")
        name = name.format(card=link.name)
        if not (facts := pgettext("between what a link does", ", but ").join(self._facts())):
            return name
        # Translators: {link} is such as "Your {card}". {facts} have the context "what a link does".
        return gettext("{link} {facts}").format(link=name, facts=facts)

    @property
    def sentence(self) -> str:
        return pgettext("the end of a sentence", "{words}.").format(words=self.text)

    def _facts(self) -> Iterator[str]:
        if held := _names(aim for aim in self.aims if not aim.is_lost):
            fact = pgettext("what a link does", "keeps track of {cards}, without targeting")
            if self.link.is_targeting:
                fact = pgettext("what a link does", "targets {cards}")
            yield fact.format(cards=held)
        if lost := [aim for aim in self.aims if aim.is_lost]:
            yield self.loss(lost)
        if self.is_negated:
            yield pgettext("what a link does", "is negated")

    def loss(self, aims: list[Aim]) -> str:
        if not self.link.is_targeting:
            fact = pgettext("what a link does", "has lost track of {cards}")
        elif len(aims) < len(self.aims):
            # Translators: What a link does. It has other targets too.
            fact = ngettext("has lost the target {cards}", "has lost the targets {cards}", len(aims))
        else:
            # Translators: What a link does. It has no other target.
            fact = ngettext("has lost its target, {cards}", "has lost its targets, {cards}", len(aims))
        return fact.format(cards=_names(aims))


class Told(NamedTuple):
    links: tuple[ShownLink, ...]
    outcome: tuple[str, ...]
    """Sentences on the effect that has just ended."""
    news: tuple[str, ...]
    """Sentences on the links that still wait."""


class ChainStory:
    """Give it the frames of a duel in order."""

    def __init__(self) -> None:
        self._waiting: dict[int, ShownLink] = {}

    def follow(self, before: Board, frame: Frame) -> Told:
        """`before` is the board of the last frame."""
        links: list[ShownLink] = []
        outcome: list[str] = []
        news: list[str] = []
        for link in frame.board.chain:
            is_last = link is frame.board.chain[-1]
            is_new = is_last and frame.moment is Moment.LINK_ADDED
            earlier = None if is_new else self._waiting.get(link.number)
            if is_last and frame.moment.ends_link:
                links.append(_as_it_ended(link, earlier, before, frame))
                outcome += _ending(links[-1], frame)
            else:
                links.append(ShownLink(link, _aims(link, earlier, before, frame.board), link.negated))
                if earlier and not (is_last and frame.moment is Moment.MID_LINK):
                    news += _news(earlier, links[-1], before, frame.board)
        self._waiting = {shown.link.number: shown for shown in links[: len(frame.pending_links)]}
        targets = {aim.card for aim in links[-1].aims} if links and frame.moment.ends_link else set()
        return Told(tuple(links), (*outcome, *_unaffected_bystanders(frame, targets)), tuple(news))


def _aims(link: ChainLink, earlier: ShownLink | None, before: Board, board: Board) -> tuple[Aim, ...]:
    known = {aim.card: aim for aim in earlier.aims} if earlier else {}
    cards = {target: board.card(target) or before.card(target) for target in link.targets}
    names = [card.name for card in cards.values() if card]

    def name(card: CardState | None) -> str:
        if card and names.count(card.name) > 1 and card.location & c.LOCATION_ONFIELD:
            return gettext("{card} (chosen in {place})").format(card=card.name, place=words.place_of(card))
        return words.name_of(card)

    aims = (known.get(target) or Aim(target, name(card), card, before) for target, card in cards.items())
    return tuple(
        replace(aim, is_lost=True) if aim.card in link.lost else replace(aim, is_lost=False, held_on=board)
        for aim in aims
    )


def _as_it_ended(link: ChainLink, earlier: ShownLink | None, before: Board, frame: Frame) -> ShownLink:
    """The cards that an operation sets as its targets were never aimed at."""
    targets = tuple(aim.card for aim in earlier.aims) if earlier else link.targets
    aims = _aims(replace(link, targets=targets), earlier, before, frame.board)
    return ShownLink(link, aims, frame.moment is not Moment.LINK_RESOLVED)


def _news(earlier: ShownLink, now: ShownLink, before: Board, board: Board) -> Iterator[str]:
    """What has happened to a link that is still waiting."""
    number, old = now.link.number, {aim.card: aim for aim in earlier.aims}
    if old.keys() != {aim.card for aim in now.aims} and now.aims:
        sentence = _new_aims(now.link.is_targeting, bool(old))
        yield sentence.format(number=number, cards=_names(now.aims), others=_names(earlier.aims))
    kept = [(old[aim.card], aim) for aim in now.aims if aim.card in old]
    if lost := [aim for was, aim in kept if aim.is_lost and not was.is_lost]:
        # Translators: {loss} is one of the messages that start with "has lost".
        yield gettext("Chain Link {number} {loss}.").format(number=number, loss=now.loss(lost))
    for was, aim in kept:
        then, card = before.card(aim.card), board.card(aim.card)
        if was.is_lost and aim.is_lost and _has_returned(aim, then, card):
            yield gettext(
                "{card} is back, but it counts as a new card: Chain Link {number} has still lost it."
            ).format(card=aim.name, number=number)
        elif now.link.is_targeting and not aim.is_lost and _has_turned(then, card):
            sentence = gettext("{card} is still a target of Chain Link {number}.")
            yield sentence.format(card=aim.name, number=number)
    if now.is_negated and not earlier.is_negated:
        yield gettext("Chain Link {number} is negated.").format(number=number)


def _new_aims(is_targeting: bool, had_others: bool) -> str:
    if is_targeting and had_others:
        return gettext("Chain Link {number} now targets {cards}, instead of {others}.")
    if is_targeting:
        return gettext("Chain Link {number} now targets {cards}.")
    if had_others:
        return gettext("Chain Link {number} now keeps track of {cards}, instead of {others}.")
    return gettext("Chain Link {number} now keeps track of {cards}.")


def _ending(shown: ShownLink, frame: Frame) -> Iterator[str]:
    """It never says that the effect did nothing, since its other parts may have applied."""
    if shown.is_negated:
        sentence = gettext("Its operation did not run.")
        if shown.aims:
            sentence = gettext("Its operation did not run, so the effect missed {cards}.")
        yield sentence.format(cards=_names(shown.aims))
        return
    fates = dict(frame.fates)

    def having(fate: Fate) -> list[Aim]:
        return [aim for aim in shown.aims if fates.get(aim.card) is fate]

    for fate in (Fate.MISSED, Fate.HIT_ANYWAY, Fate.LOST, Fate.UNAFFECTED):
        if aims := having(fate):
            is_all = len(aims) == len(shown.aims)
            yield fate_sentence(fate, len(aims), shown.link.is_targeting, is_all).format(cards=_names(aims))
    # Many effects only read their target. That is worth saying only if something has gone wrong for this one.
    has_lost_one = any(aim.is_lost for aim in shown.aims)
    for aim in having(Fate.UNTOUCHED):
        if shown.link.is_targeting and (has_lost_one or _has_turned(aim.chosen, frame.board.card(aim.card))):
            yield gettext("{card} was still a target, but the effect left it as it was.").format(
                card=aim.name
            )


def _unaffected_bystanders(frame: Frame, targets: set[int]) -> Iterator[str]:
    cards = [
        frame.board.card(card)
        for card, fate in frame.fates
        if fate is Fate.UNAFFECTED and card not in targets
    ]
    if names := [card.name for card in cards if card]:
        yield ngettext(
            "{cards} was unaffected by the effect.", "{cards} were unaffected by the effect.", len(names)
        ).format(cards=words.listed(names))


def _has_returned(aim: Aim, then: CardState | None, card: CardState | None) -> bool:
    if not (aim.chosen and then and card):
        return False
    return card.location == aim.chosen.location != then.location


def _has_turned(then: CardState | None, card: CardState | None) -> bool:
    """Whether it has changed in one of the ways that look as if they should lose a target, and do not."""
    if not (then and card and card.location & c.LOCATION_ONFIELD):
        return False
    has_flipped_down = bool(then.position & c.POS_FACEUP and card.position & c.POS_FACEDOWN)
    return has_flipped_down or (then.controller, then.sequence) != (card.controller, card.sequence)


def _names(aims: Iterable[Aim]) -> str:
    return words.listed([aim.name for aim in aims])
