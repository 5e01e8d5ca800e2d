"""A card in the database needs a script, and no file has the name that the core reads.

The core reads only `script/c<passcode>.lua`. Without that file it reports an error when the card enters a
duel, and the card has no effects.
"""

from ygodoc._cards.card import Card
from ygodoc._checker.analysis.script_file import ScriptFile
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext, ngettext


def _more(count: int) -> str:
    return ngettext(
        "{count} more card has no script either.", "{count} more cards have no script either.", count
    ).format(count=count)


RULE = Rule("missing-script", "error", Topic.LOADING, __doc__, when_many=_more)


@RULE.on_file
def check_name(file: ScriptFile) -> Problems:
    if file.meant_code and not file.code:
        yield Problem(
            None,
            gettext("The core reads only `c{passcode}.lua`, so it never loads this file. Rename it.").format(
                passcode=file.meant_code
            ),
        )


def misplaced_in_pack() -> Problem:
    return Problem(
        None,
        gettext("The client reads a pack's scripts only from `script/` at its top. Move this one there."),
    )


def card_without_script(card: Card, *, is_own: bool) -> Problem:
    """`is_own` is false for a card whose script may just not have been given to the checker."""
    message = gettext(
        '"{card}" has no script, so the core reports an error when it enters a duel. Add c{passcode}.lua, or '
        "give its folder with --scripts."
    ).format(card=card.name, passcode=card.data.original_code)
    return Problem(None, message, "error" if is_own else "warning")
