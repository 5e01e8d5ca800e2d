"""A setting in the block of one effect is made on an earlier effect.

It comes from pasting a block and not renaming every line. The earlier effect is changed, and the new one goes
without the setting.
"""

from ygodoc._checker.analysis.effects import Effect
from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.analysis.registration import registrations
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext

RULE = Rule("wrong-effect-variable", "warning", Topic.EFFECTS, __doc__)


@RULE.on_card_script
def check(script: Analysis) -> Problems:
    blocks = {effect: calls[0] for effect, calls in registrations(script).items()}
    for effect, registration in blocks.items():
        for setter in effect.settings:
            call = effect.own(setter)
            if call and call.start > registration.end and (later := _block_around(blocks, effect, call)):
                variable = flow.holder(later.creation)
                if variable and not _links_them(call, later):
                    message = gettext(
                        "This changes {code}, which is already registered, in the middle of the block of "
                        "`{variable}`. Did you mean `{variable}:{setter}`?"
                    ).format(code=script.show(call.args[0]), variable=variable.name, setter=setter)
                    yield Problem(call.args[0], message)


def _block_around(blocks: dict[Effect, n.Call], effect: Effect, call: n.Call) -> Effect | None:
    """The effect that was made after `effect` was registered, and is itself registered after the call."""
    for other, registration in blocks.items():
        is_between = blocks[effect].end < other.creation.start < call.start < registration.start
        if is_between and other.creation.function is call.function:
            return other
    return None


def _links_them(call: n.Call, later: Effect) -> bool:
    return any(flow.origin(argument) is later.creation for argument in call.args[1:])
