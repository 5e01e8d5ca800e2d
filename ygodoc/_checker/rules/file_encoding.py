"""The file starts with a byte-order mark or is UTF-16, so Lua cannot read it.

The core hands a script's bytes to Lua as they are, and Lua stops at the mark or at the first zero byte. The
card then has no effects.
"""

from ygodoc._checker.analysis.script_file import ScriptFile
from ygodoc._checker.rule import Problem, Problems, Rule, Topic

RULE = Rule("file-encoding", "error", Topic.LOADING, __doc__)

_SAVE = 'Save it as "UTF-8", not "UTF-8 with BOM" or "Unicode".'


@RULE.on_file
def check(file: ScriptFile) -> Problems:
    if saved := file.source.refused_encoding:
        yield Problem(None, f"The file {saved}, so the core refuses to load it. {_SAVE}")
