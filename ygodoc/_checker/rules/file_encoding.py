"""The file starts with a byte-order mark or is UTF-16, so Lua cannot read it.

The core hands a script's bytes to Lua as they are, and Lua stops at the mark or at the first zero byte. The
card then has no effects.
"""

from ygodoc._checker.analysis.script_file import ScriptFile
from ygodoc._checker.analysis.wording import sentences
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext
from ygodoc._messages import N_
from ygodoc._text import RefusedEncoding

RULE = Rule("file-encoding", "error", Topic.LOADING, __doc__)

_REFUSALS: dict[RefusedEncoding, str] = {
    "starts with a byte-order mark": N_(
        "The file starts with a byte-order mark, so the core refuses to load it."
    ),
    "is UTF-32": N_("The file is UTF-32, so the core refuses to load it."),
    "is UTF-16": N_("The file is UTF-16, so the core refuses to load it."),
}


@RULE.on_file
def check(file: ScriptFile) -> Problems:
    if saved := file.source.refused_encoding:
        advice = gettext('Save it as "UTF-8", not "UTF-8 with BOM" or "Unicode".')
        yield Problem(None, sentences(gettext(_REFUSALS[saved]), advice))
