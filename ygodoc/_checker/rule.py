"""What a rule of the checker is made of. docs/manual/contributing.md has the recipe for a new one."""

from collections.abc import Callable, Iterator
from enum import Enum
from typing import NamedTuple

from ygodoc._cards.card import Card
from ygodoc._checker.analysis.fixes import Fix
from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.analysis.script_file import ScriptFile
from ygodoc._checker.analysis.wording import sentences
from ygodoc._checker.findings import Edit, Finding, Severity
from ygodoc._checker.knowledge.rows import Rows
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.lua.source import Source, Span
from ygodoc._deferred import gettext, translated
from ygodoc._messages import N_


class Topic(Enum):
    """The headings of the index of rules, in their order."""

    LOADING = N_("The script does not load")
    NAMES = N_("Names and effects")
    EFFECTS = N_("How an effect is put together")
    LUA = N_("Lua's true and false")
    CALLS = N_("Calls")
    NILS = N_("Cards and effects that may be missing")
    TARGETING = N_("Targeting")
    LINK = N_("Link Monsters")
    ROW = N_("The database row")
    TEXT = N_("The card's text")
    COMMENTS = N_("The checker's comments")


class Problem(NamedTuple):
    """One fault that a check has found."""

    place: n.Node | Span | None
    """The offending code, or None for the whole file."""
    message: str
    """What is wrong, and then what to do. It is a `Phrase`, which `+` or an f-string would undo."""
    severity: Severity | None = None
    """If it is not the rule's own."""
    fix: Fix | None = None
    """Only where there is one right answer."""


Problems = Iterator[Problem]
FileCheck = Callable[[ScriptFile], Problems]
ScriptCheck = Callable[[Analysis], Problems]
RowCheck = Callable[[Analysis, Card, Rows], Problems]
PackCheck = Callable[[Analysis, Rows], Problems]


class Rule:
    """A kind of mistake, with the checks that find it. Its `on_...` decorators add those."""

    def __init__(
        self,
        name: str,
        severity: Severity,
        topic: Topic,
        text: str | None,
        *,
        when_many: Callable[[int], str] | None = None,
    ) -> None:
        """`text` is the module's docstring: a line on what the rule finds, and then the harm."""
        self.name = name
        """It is public: comments silence the rule by it, and it is the name of the rule's page."""
        self.severity = severity
        """The worst that it reports. An error rule gives a warning where the script may still be right."""
        self.topic = topic
        self._meaning, _, self._harm = (text or "").partition("\n")
        self.when_many = when_many
        """If many of its warnings have one cause and are to be shown as one, the sentence on the others."""
        self.file_checks: list[FileCheck] = []
        self.helper_checks: list[ScriptCheck] = []
        self.card_checks: list[ScriptCheck] = []
        self.row_checks: list[RowCheck] = []
        self.pack_checks: list[PackCheck] = []

    @property
    def meaning(self) -> str:
        """In the language that is in use, like `description`."""
        return translated(gettext(self._meaning))

    @property
    def description(self) -> str:
        """The meaning and the harm. A catalogue has each as a message on one line."""
        harm = " ".join(self._harm.split())
        return translated(sentences(gettext(self._meaning), gettext(harm)))

    def on_file(self, check: FileCheck) -> FileCheck:
        """Runs the check on every file, even one that is not valid Lua."""
        self.file_checks.append(check)
        return check

    def on_any_script(self, check: ScriptCheck) -> ScriptCheck:
        """Runs the check on cards' scripts and on helper scripts."""
        self.helper_checks.append(check)
        return self.on_card_script(check)

    def on_card_script(self, check: ScriptCheck) -> ScriptCheck:
        """Runs the check on cards' scripts."""
        self.card_checks.append(check)
        return check

    def on_row(self, check: RowCheck) -> RowCheck:
        """Runs the check on the script of each card that has a row, if the core loads a script for it."""
        self.row_checks.append(check)
        return check

    def on_pack(self, check: PackCheck) -> PackCheck:
        """Runs the check on cards' scripts, with what is known of the other cards, row or no row."""
        self.pack_checks.append(check)
        return check

    def finding(self, source: Source, problem: Problem) -> Finding:
        """Places a problem in its script. One of the whole file is shown on the first line."""
        place = problem.place
        if isinstance(place, n.Node):
            # In a chain of methods, the object is not what is wrong.
            place = Span(place.name_start if isinstance(place, n.Call) else place.start, place.end)
        start, end = map(source.position, place or source.whole_line(1))
        context = source.text(*source.code_of_line(start[0])) if place else ""
        severity = problem.severity or self.severity
        edit = problem.fix and _edit(source, problem.fix)
        return Finding(source.path, *start, self.name, severity, problem.message, *end, context, edit)

    def finding_on_file(self, path: str, problem: Problem) -> Finding:
        """Places a problem at the start of a file whose text is not at hand, such as a database."""
        return Finding(path, 1, 1, self.name, problem.severity or self.severity, problem.message, 1, 1, "")


def _edit(source: Source, fix: Fix) -> Edit | None:
    """None for a change that spans lines."""
    line = source.line(fix.start)
    start, end = source.whole_line(line)
    if fix.end > end:
        return None
    return Edit(line, source.data[start : fix.start], source.data[fix.start : fix.end], fix.code)
