"""The passcode is too large for `aux.Stringid`, which then names another card.

A description is the passcode times 16 plus an index, in 32 bits. The top of a larger passcode is cut off.
"""

from ygodoc._checker.analysis.descriptions import descriptions
from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext

RULE = Rule("passcode-too-large", "error", Topic.ROW, __doc__)

_LARGEST_PASSCODE = 0x0FFFFFFF


@RULE.on_card_script
def check(script: Analysis) -> Problems:
    for node, code, _ in descriptions(script):
        if code is not None and code > _LARGEST_PASSCODE:
            message = gettext(
                "{code} times 16 does not fit 32 bits, so this names a string of card {other}. Use a "
                "passcode of at most {largest}."
            ).format(code=code, other=code & _LARGEST_PASSCODE, largest=_LARGEST_PASSCODE)
            yield Problem(node, message)
