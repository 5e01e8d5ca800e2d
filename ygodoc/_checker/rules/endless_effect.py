"""An effect that a card registers during the duel has no reset, or one that never fires.

It then lasts for the rest of the duel. A phase counts only with `RESET_PHASE`, and a move of the card only
with `RESET_EVENT`.
"""

from ygodoc._cards.card import Card
from ygodoc._checker.analysis.card_text import card_text
from ygodoc._checker.analysis.card_text.reading import CardText
from ygodoc._checker.analysis.effects import Effect
from ygodoc._checker.analysis.fixes import Fix, with_flags
from ygodoc._checker.analysis.inference import Analysis, shared
from ygodoc._checker.analysis.registration import effect_words, is_to_player, registrations
from ygodoc._checker.knowledge.rows import Rows
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext
from ygoengine import constants as k

RULE = Rule("endless-effect", "warning", Topic.EFFECTS, __doc__)

_PHASES = (k.PHASE_END << 1) - 1
_MOVES = 0x0FFF0000
_CHANGES = {
    **dict.fromkeys(["EFFECT_UPDATE_ATTACK", "EFFECT_SET_ATTACK_FINAL"], "attack"),
    **dict.fromkeys(["EFFECT_UPDATE_DEFENSE", "EFFECT_SET_DEFENSE_FINAL"], "defense"),
    **dict.fromkeys(["EFFECT_UPDATE_LEVEL", "EFFECT_CHANGE_LEVEL"], "level"),
    **dict.fromkeys(["EFFECT_DISABLE", "EFFECT_DISABLE_EFFECT"], "negation"),
}


@RULE.on_card_script
def check_flags(script: Analysis) -> Problems:
    for call in script.calls("SetReset", "RegisterFlagEffect"):
        signature = script.signature(call)
        index = signature.position("flags", "reset") if signature else None
        node = call.argument(index) if index else None
        if node and (flags := script.number(node)):
            yield from _check_reset(script, node, flags)


def _check_reset(script: Analysis, node: n.Node, flags: int) -> Problems:
    if flags & _PHASES and not flags & k.RESET_PHASE:
        message = gettext("A phase ends an effect only together with `RESET_PHASE`. Add that.")
        yield Problem(node, message, fix=_with_flag(script, node, "RESET_PHASE"))
    elif flags & k.RESET_PHASE and not flags & _PHASES:
        yield Problem(
            node,
            gettext("`RESET_PHASE` names no phase here, so it never fires. Add one, such as `PHASE_END`."),
        )
    elif flags & _MOVES and not flags & k.RESET_EVENT:
        message = gettext("What happens to a card ends an effect only together with `RESET_EVENT`. Add that.")
        yield Problem(node, message, fix=_with_flag(script, node, "RESET_EVENT"))


@RULE.on_card_script
def check_missing(script: Analysis) -> Problems:
    text = card_text(script)
    for effect in _made_in_duel(script):
        if "SetReset" in effect.settings or not effect.settings.keys() & {
            "SetCode",
            "SetOperation",
            "SetLabelObject",
        }:
            continue
        if _may_end_by_hand(script, effect):
            continue
        if effect.original and "SetReset" not in effect.original.settings:
            continue
        registration = registrations(script)[effect][0]
        if flow.origin_name(registration.args[0]) == "CreateToken":
            continue  # A Token that leaves the field is gone.
        if not is_to_player(registration):
            message = gettext(
                "This effect has no reset, so the card keeps it for the rest of the duel, wherever it goes. "
                "Add `SetReset(RESET_EVENT+RESETS_STANDARD)`, with `RESET_PHASE+PHASE_END` for one turn."
            )
            yield Problem(effect.creation, message)
        elif "GetFlagEffect" in effect_words(script, effect, "condition", "operation"):
            continue  # It is idle once the flag has ended.
        elif _speaks_of_a_turn(text) if text.words else _is_plain_restriction(effect):
            message = gettext(
                "This effect has no reset, so it lasts for the rest of the duel. For one turn, add "
                "`SetReset(RESET_PHASE+PHASE_END)`."
            )
            yield Problem(effect.creation, message)


@RULE.on_row
def check_text(script: Analysis, card: Card, rows: Rows) -> Problems:
    text = card_text(script)
    said = text.this_turn.search(text.words)
    if not said or script.mentions("EVENT_PHASE", "CopyEffect"):
        return
    for effect in _made_in_duel(script):
        reset = effect.number("reset")
        if not reset or reset & (k.RESET_PHASE | k.RESET_CHAIN | _PHASES) or not effect.own("SetReset"):
            continue
        if _is_for_a_turn(text, effect) or not script.mentions("RESET_PHASE", "PHASE_END"):
            message = gettext(
                'The text says "{words}", but this effect does not end with the turn. Add '
                "`RESET_PHASE+PHASE_END`."
            ).format(words=text.quote(said[0]))
            yield Problem(effect.settings["SetReset"], message)
            return


def _speaks_of_a_turn(text: CardText) -> bool:
    return bool(text.any_turn.search(text.words)) and not text.for_good.search(text.words)


def _is_for_a_turn(text: CardText, effect: Effect) -> bool:
    """Whether the text gives the turn as the limit wherever it speaks of what the effect does."""
    if effect.code_name not in _CHANGES:
        return False
    change = text.changes[_CHANGES[effect.code_name]]
    parts = list(filter(change.search, text.next_part.compiled.split(text.words)))
    return bool(parts) and all(map(text.this_turn.search, parts))


@shared
def _made_in_duel(script: Analysis) -> list[Effect]:
    """The effects that the callbacks of other effects register."""
    later = [each for each in registrations(script) if each.creation.function is not script.initial_effect]
    if not later:
        return []
    callbacks = (each.callback(role) for each in script.effects for role in ("cost", "target", "operation"))
    reached = {function for callback in callbacks if callback for function in script.reached(callback)}
    return [each for each in later if each.is_complete and each.creation.function in reached]


def _may_end_by_hand(script: Analysis, effect: Effect) -> bool:
    """Whether the script may call `Effect.Reset` on it."""
    variable = flow.holder(effect.creation)
    own = [effect.callback(role) for role in ("condition", "target", "operation", "value")]
    if any(script.calls_from(function, "Reset") for function in own):
        return True
    is_handed_on = variable is None or any(
        not isinstance(read.parent, n.Call)
        or read.parent.name == "Reset"
        or (not flow.is_receiver(read) and read.parent.name != "RegisterEffect")
        for read in variable.reads
    )
    return (is_handed_on and script.has_call("Reset")) or script.has_call("ResetEffect")


def _is_plain_restriction(effect: Effect) -> bool:
    """With no text to go by, only this is taken to be meant for one turn.

    A restriction for the whole duel is usually shown to the player, or is about a name kept in its label.
    """
    is_plain = not effect.has_flag(k.EFFECT_FLAG_CLIENT_HINT) and "SetLabel" not in effect.settings
    return bool(effect.has_flag(k.EFFECT_FLAG_OATH)) or (
        is_plain and effect.code_name.startswith("EFFECT_CANNOT")
    )


def _with_flag(script: Analysis, node: n.Node, flag: str) -> Fix | None:
    """With a constant of another family among them, such as `EVENT_PHASE`, more than a flag is wrong."""
    names = (each.name for each in node.walk() if isinstance(each, n.Name))
    return (
        with_flags(script, node, flag)
        if all(name.startswith(("RESET", "PHASE_")) for name in names)
        else None
    )
