"""The passcode is too small for `aux.Stringid`, which then names one of the client's own texts.

A description is the passcode times 16 plus an index. The client keeps every value below 2048 for itself.
"""

from ygodoc._checker.analysis.descriptions import descriptions
from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext

RULE = Rule("passcode-too-small", "warning", Topic.ROW, __doc__)

_SMALLEST_PASSCODE = 128


@RULE.on_card_script
def check(script: Analysis) -> Problems:
    for node, code, _ in descriptions(script):
        # With another card's number, a script may well mean one of the client's texts.
        if code is not None and code == script.code and code < _SMALLEST_PASSCODE:
            message = gettext(
                "The client shows one of its own texts for this, and not a string of card {code}. Use a "
                "passcode of at least {smallest}."
            ).format(code=code, smallest=_SMALLEST_PASSCODE)
            yield Problem(node, message)
