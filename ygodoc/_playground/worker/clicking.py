"""The buttons of a duel that is played by clicking: its legal moves, or the answers to its question.

Each button carries the whole of the move that is being made, so nothing is kept between two requests.
"""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

from ygodoc._deferred import translated
from ygodoc._messages import N_, gettext, pgettext
from ygodoc._play.choices import LegalMove
from ygodoc._play.options import Option, Options, list_of_cards
from ygodoc._play.replay import Scene
from ygodoc._runner.reasons import DUEL_FILE
from ygodoc._runner.wording import SENTENCE_GAP
from ygoengine import prompts as p

_VERBS = {
    # Translators: These are buttons. {subject} is a card with its place, and perhaps one of its effects.
    "activate": N_("Activate {subject}"),
    "chain": N_("Chain {subject}"),
    "summon": N_("Normal Summon {subject}"),
    "special_summon": N_("Special Summon {subject}"),
    "set": N_("Set {subject}"),
    "reposition": N_("Change the position of {subject}"),
    "attack": N_("Attack with {subject}"),
    # Translators: The player does not add to the chain.
    "pass": N_("Pass"),
    "resolve": N_("Resolve: both players pass"),
    # Translators: {subject} is a phase.
    "next_phase": N_("Go to {subject}"),
    "end_turn": N_("End the turn"),
}
_ENDINGS: dict[int | None, str] = {
    0: N_("The duel is over: you won."),
    1: N_("The duel is over: the opponent won."),
}
_DRAW = N_("The duel is over: a draw.")
# A card that can only do these was probably clicked for an effect, so the click explains its effects.
_NOT_BY_ONE_CLICK = ("set", "reposition")


@dataclass(frozen=True, slots=True)
class PendingMove:
    statement: str
    answers: Sequence[str] = ()
    picks: Sequence[int] = ()
    """The options that have been clicked for the next answer."""
    listed: Sequence[tuple[str, int]] = ()
    """Where the duel takes cards one at a time: the variable and the place in the offer of each so far."""

    @property
    def all_answers(self) -> list[str]:
        variables, places = [variable for variable, _ in self.listed], [place for _, place in self.listed]
        return [*self.answers, list_of_cards(variables, places)] if self.listed else list(self.answers)

    def answered(self, *answers: str) -> "PendingMove":
        return PendingMove(self.statement, [*self.all_answers, *answers])


def move_buttons(scene: Scene) -> dict[str, Any]:
    if scene.player is None:
        return {"title": gettext(_ENDINGS.get(scene.winner, _DRAW)), "buttons": []}
    buttons = [
        _button(_move_label(move), PendingMove(move.statement), card=move.card)
        | {"needsItsButton": move.verb in _NOT_BY_ONE_CLICK}
        for move in scene.moves
    ]
    title = gettext("The opponent's move.") if scene.player else gettext("Your move.")
    cards = [(card, translated(label)) for card, label in scene.cards.items()]
    return {"title": title, "buttons": buttons, "cards": cards}


def _move_label(move: LegalMove) -> str:
    return gettext(_VERBS[move.verb]).format(subject=translated(move.subject))


def explanation(scene: Scene, card: int) -> dict[str, Any]:
    """Why a card that was clicked is not on offer. Only the lines of scripts can be gone to."""
    reasons = [
        {
            "subject": translated(reason.subject),
            "sentence": translated(reason.sentence),
            "kind": reason.kind,
            "page": reason.page,
            "lines": [
                asdict(line) for line in (reason.blamed, reason.made_at) if line and line.file != DUEL_FILE
            ],
        }
        for reason in scene.reasons
    ]
    return {"title": translated(scene.cards[card]), "reasons": reasons}


def answer_buttons(scene: Scene, move: PendingMove) -> dict[str, Any]:
    assert scene.options
    options = scene.options
    # The defaults are written out only with an answer, since the same question has to come again until then.
    whole = move if scene.continues_list else move.answered(*scene.defaults)
    if isinstance(options.prompt, p.ToggleCard):
        buttons = list(_one_at_a_time(options.prompt, options.all, whole))
    else:
        buttons = list(_all_at_once(options, move, whole))
    if options.can_cancel and not scene.continues_list:
        buttons.append(_button(gettext("Cancel"), whole.answered("cancel()")))
    takes_a_name = isinstance(options.prompt, p.DeclareCard)
    return {
        "title": _question_title(options),
        "buttons": buttons,
        "isQuestion": True,
        "named": takes_a_name and asdict(whole),
    }


def _question_title(options: Options) -> str:
    # Translators: {task} is one of the messages with the context "task", in board.po.
    asked = gettext("You are asked to {task}.")
    if options.prompt.player:
        asked = gettext("The opponent is asked to {task}.")
    sentences = [asked.format(task=translated(options.task)), translated(options.caption).replace("\n", " ")]
    return translated(SENTENCE_GAP).join(filter(None, sentences))


def _all_at_once(options: Options, move: PendingMove, whole: PendingMove) -> Iterator[dict[str, Any]]:
    for index, option in enumerate(options.all):
        is_picked = index in move.picks
        if is_picked and not options.may_repeat(move.picks, index):
            picks = [pick for pick in move.picks if pick != index]
        else:
            picks = [*move.picks, index]
        is_final = index in picks and options.is_final(picks)
        then = whole.answered(options.answer(picks)) if is_final else replace(move, picks=picks)
        yield _option_button(option, then, is_picked)
    if options.is_enough(move.picks):
        yield _button(pgettext("selecting", "Done"), whole.answered(options.answer(move.picks)))


def _one_at_a_time(
    prompt: p.ToggleCard, options: Sequence[Option], move: PendingMove
) -> Iterator[dict[str, Any]]:
    for index, option in enumerate(options):
        then = replace(move, listed=[*move.listed, (option.lua, index)])
        yield _option_button(option, then, index >= len(prompt.selectable))
    if prompt.finishable:
        yield _button(pgettext("selecting", "Done"), move.answered() if move.listed else move.answered("{}"))


def _option_button(option: Option, then: PendingMove, is_picked: bool) -> dict[str, Any]:
    zone = "-".join(map(str, option.zone or ()))
    label = translated(option.label)
    return _button(label[:1].upper() + label[1:], then, card=option.card, zone=zone, isPicked=is_picked)


def _button(label: str, then: PendingMove, **more: object) -> dict[str, Any]:
    return {"label": label, "move": asdict(then), **more}
