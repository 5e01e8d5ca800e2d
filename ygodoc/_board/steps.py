"""The steps that a reader takes through a recorded duel."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from ygodoc._board import words
from ygodoc._board.chain import ChainStory, ShownLink
from ygodoc._faults import Fault, FaultyFileError
from ygodoc._messages import gettext
from ygodoc._runner.board import Board, ChainLink, Fate, Frame, Moment
from ygodoc._runner.example import Example
from ygodoc._runner.results import Result

_ASKS_FOR_MASK = re.compile(r"--\s*zones for (you|opp)\b")
_FIRST_NUMBER = re.compile(r'"?(0x[0-9a-f]+|-?\d+)\b', re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Step:
    moment: Moment
    statement: int
    """Counted from 1. The set-up is 0."""
    caption: str
    """A sentence. The end of a statement has none."""
    output: tuple[str, ...]
    board: Board
    sentences: tuple[str, ...]
    changed: frozenset[int]
    """The ids of the cards that the sentences are about."""
    earlier_life_points: tuple[int, int]
    mask: tuple[int, int] | None
    """A zone mask to draw, and the player whose view it is."""
    links: tuple[ShownLink, ...]
    """The whole chain, with a link that has just ended."""
    pending_links: tuple[ChainLink, ...]
    fates: dict[int, Fate]
    verdicts: tuple[str, ...]
    """Sentences on lost targets, negated links and unaffected cards."""
    outcome: tuple[str, ...]
    """The first of those, which tell how the link that has just ended fared."""

    @property
    def outcome_by_name(self) -> tuple[str, ...]:
        """For a place where the step's caption is not shown."""
        if not (self.outcome and self.moment.ends_link):
            return self.outcome
        last = self.links[-1]
        # Translators: Sentences on the card's effect follow.
        return (
            self.caption if last.is_negated else gettext("{card}:").format(card=last.link.name),
            *self.outcome,
        )


def steps_of(result: Result) -> list[Step]:
    steps: list[Step] = []
    story = ChainStory()
    for frame in _distinct_frames(result.frames):
        before = steps[-1].board if steps else frame.board
        changes = list(words.changes(before, frame.board))
        sentences = [sentence for _, sentence in changes]
        if mask := _mask(result, frame):
            sentences.append(words.describe_mask(*mask))
        links, outcome, news = story.follow(before, frame)
        step = Step(
            moment=frame.moment,
            statement=0 if frame.statement is None else frame.statement + 1,
            caption=_caption(frame),
            output=frame.output,
            board=frame.board,
            sentences=tuple(sentences),
            changed=frozenset(card for card, _ in changes if card),
            earlier_life_points=before.life_points,
            mask=mask,
            links=links,
            pending_links=frame.pending_links,
            fates=dict(frame.fates),
            verdicts=(*outcome, *news),
            outcome=outcome,
        )
        steps.append(step)
    return steps


def check_masks(result: Result) -> None:
    """Raises FaultyFileError if a statement asks for a mask to be drawn and shows none."""
    for index, output in enumerate(result.outputs):
        _mask_asked_for(result.example, index, output)


def opening_step(steps: list[Step]) -> int:
    """Where the reader starts: the set-up, or the first mask if nothing happens before it."""
    for index, step in enumerate(steps):
        if step.board != steps[0].board:
            break
        if step.mask:
            return index
    return 0


def most_telling(steps: list[Step]) -> int:
    """The step for a page that cannot move.

    That is one with a mask, or else one that tells why an effect missed, or else the longest chain that
    targets, or the last.
    """

    def interest(index: int) -> tuple[bool, bool, int, int]:
        step = steps[index]
        links = step.pending_links
        return bool(step.mask), bool(step.outcome), len(links) * any(link.targets for link in links), -index

    best = max(range(len(steps)), key=interest)
    return best if any(interest(best)[:-1]) else len(steps) - 1


def _caption(frame: Frame) -> str:
    match frame.moment:
        case Moment.STATEMENT:
            return ""
        case Moment.SETUP:
            return gettext("After the set-up.")
        case Moment.MID_STATEMENT:
            return gettext("Part of the way through.")
        case Moment.LINK_ADDED:
            caption = gettext("Chain Link {number}: {card} is activated.")
        case Moment.MID_LINK:
            caption = gettext("Chain Link {number}: {card} is resolving.")
        case Moment.LINK_RESOLVED:
            caption = gettext("Chain Link {number}: {card} has resolved.")
        case Moment.EFFECT_NEGATED:
            caption = gettext("Chain Link {number}: the effect of {card} is negated.")
        case Moment.ACTIVATION_NEGATED:
            caption = gettext("Chain Link {number}: the activation of {card} is negated.")
    link = frame.board.chain[-1]
    return caption.format(number=link.number, card=link.name)


def _distinct_frames(frames: tuple[Frame, ...]) -> Iterator[Frame]:
    """A statement that ends just as its link is added needs no second step."""
    for previous, frame in zip((None, *frames), frames, strict=False):
        is_repeat = (
            previous is not None
            and previous.moment is Moment.LINK_ADDED
            and (previous.statement, previous.output, previous.board)
            == (frame.statement, frame.output, frame.board)
            and frame.moment is Moment.STATEMENT
        )
        if not is_repeat:
            yield frame


def _mask(result: Result, frame: Frame) -> tuple[int, int] | None:
    if frame.moment is not Moment.STATEMENT or frame.statement is None:
        return None
    return _mask_asked_for(result.example, frame.statement, frame.output)


def _mask_asked_for(example: Example, index: int, output: tuple[str, ...]) -> tuple[int, int] | None:
    statement = example.statements[index]
    if not (request := _ASKS_FOR_MASK.search(statement.source)):
        return None
    if not (number := _FIRST_NUMBER.match(output[-1] if output else "")):
        message = f"`{request[0]}` draws the number that the statement shows first, but it shows none."
        raise FaultyFileError([Fault(example.path, statement.line, message)])
    return int(number[1], 16 if "x" in number[1].lower() else 10) & 0xFFFFFFFF, int(request[1] == "opp")
