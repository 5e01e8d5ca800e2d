"""The story of a chain: what each link aims at, what it loses on the way, and how it ends."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from ygodoc._board import words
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
        link = self.link
        held, lost = (_names(aim for aim in self.aims if aim.is_lost == is_lost) for is_lost in (False, True))
        parts = []
        if held:
            parts.append(
                f"targets {held}" if link.is_targeting else f"keeps track of {held}, without targeting"
            )
        if lost:
            parts.append(f"has lost {self.role([aim for aim in self.aims if aim.is_lost])}")
        if self.is_negated:
            parts.append("is negated")
        return f"{words.OWNERS[link.player]} {link.name} {', but '.join(parts)}".rstrip()

    def role(self, aims: list[Aim]) -> str:
        """What follows "has lost"."""
        if not self.link.is_targeting:
            return f"track of {_names(aims)}"
        if len(aims) < len(self.aims):
            return f"the target{'s' * (len(aims) > 1)} {_names(aims)}"
        return f"its target{'s' * (len(aims) > 1)}, {_names(aims)}"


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
        if card is None:
            return "a card that is gone"
        needs_place = names.count(card.name) > 1 and card.location & c.LOCATION_ONFIELD
        return f"{card.name} (chosen in {words.place_of(card)})" if needs_place else card.name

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
    link, old = f"Chain Link {now.link.number}", {aim.card: aim for aim in earlier.aims}
    if old.keys() != {aim.card for aim in now.aims} and now.aims:
        verb = "targets" if now.link.is_targeting else "keeps track of"
        yield f"{link} now {verb} {_names(now.aims)}" + (
            f", instead of {_names(earlier.aims)}." if old else "."
        )
    kept = [(old[aim.card], aim) for aim in now.aims if aim.card in old]
    if lost := [aim for was, aim in kept if aim.is_lost and not was.is_lost]:
        yield f"{link} has lost {now.role(lost)}."
    for was, aim in kept:
        then, card = before.card(aim.card), board.card(aim.card)
        if was.is_lost and aim.is_lost and _has_returned(aim, then, card):
            yield f"{aim.name} is back, but it counts as a new card: {link} has still lost it."
        elif now.link.is_targeting and not aim.is_lost and _has_turned(then, card):
            yield f"{aim.name} is still a target of {link}."
    if now.is_negated and not earlier.is_negated:
        yield f"{link} is negated."


def _ending(shown: ShownLink, frame: Frame) -> Iterator[str]:
    """It never says that the effect did nothing, since its other parts may have applied."""
    if shown.is_negated:
        missed = f", so the effect missed {_names(shown.aims)}" if shown.aims else ""
        yield f"Its operation did not run{missed}."
        return
    fates = dict(frame.fates)

    def having(fate: Fate) -> list[Aim]:
        return [aim for aim in shown.aims if fates.get(aim.card) is fate]

    def no_longer(aims: list[Aim]) -> str:
        role = f"its target{'s' * (len(aims) > 1)}" if len(aims) == len(shown.aims) else "among its targets"
        return f"{_was(aims)} no longer {role if shown.link.is_targeting else 'related to it'}"

    if aims := having(Fate.MISSED):
        yield f"The effect missed {_names(aims)}, which {no_longer(aims)}."
    if aims := having(Fate.HIT_ANYWAY):
        yield f"The effect acted on {_names(aims)} all the same, though {_it(aims)} {no_longer(aims)}."
    if aims := having(Fate.LOST):
        yield f"When the effect began, {_names(aims)} {no_longer(aims)}."
    if aims := having(Fate.UNAFFECTED):
        yield f"The effect missed {_names(aims)}, which {_was(aims)} unaffected by it."
    # Many effects only read their target. That is worth saying only if something has gone wrong for this one.
    has_lost_one = any(aim.is_lost for aim in shown.aims)
    for aim in having(Fate.UNTOUCHED):
        if shown.link.is_targeting and (has_lost_one or _has_turned(aim.chosen, frame.board.card(aim.card))):
            yield f"{aim.name} was still a target, but the effect left it as it was."


def _unaffected_bystanders(frame: Frame, targets: set[int]) -> Iterator[str]:
    cards = [
        frame.board.card(card)
        for card, fate in frame.fates
        if fate is Fate.UNAFFECTED and card not in targets
    ]
    if names := [card.name for card in cards if card]:
        yield f"{words.listed(names)} {'were' if names[1:] else 'was'} unaffected by the effect."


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


def _was(aims: list[Aim]) -> str:
    return "were" if len(aims) > 1 else "was"


def _it(aims: list[Aim]) -> str:
    return "they" if len(aims) > 1 else "it"
