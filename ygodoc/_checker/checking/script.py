"""Runs every rule on one script, and leaves out the findings that its comments silence."""

from collections.abc import Callable, Iterable, Iterator

from ygodoc._checker.analysis.comments import silencers
from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.analysis.script_file import ScriptFile
from ygodoc._checker.checking.loader import Loader
from ygodoc._checker.findings import Finding
from ygodoc._checker.knowledge.rows import NO_ROWS, Rows
from ygodoc._checker.knowledge.vocabulary import Vocabulary
from ygodoc._checker.lua.parser import deep_stack
from ygodoc._checker.lua.source import Source
from ygodoc._checker.rule import Problem, Rule
from ygodoc._checker.rules import all_rules, load_error, script_limit


def check_script(
    path: str,
    data: bytes,
    vocabulary: Vocabulary,
    rows: Rows = NO_ROWS,
    loader: Loader | None = None,
    before_loading: Callable[[list[Finding]], None] | None = None,
) -> list[Finding]:
    """The findings on a script, in order. `path` is never opened: its last part tells the card.

    With a `loader`, a card that has a row and no error is also loaded. That may never end, so
    `before_loading` is first given the findings so far.
    """
    with deep_stack():
        source = Source(path, data)
        file = ScriptFile(source, rows, vocabulary.libraries)
        findings = [rule.finding(source, problem) for rule, problem in _problems(file, vocabulary)]
    card = file.card
    is_sound = all(each.severity != "error" for each in findings)
    if loader and card and is_sound and card.data.has_script and not card.data.alias:
        if before_loading:
            before_loading(_unsilenced(source, findings))
        if error := loader.load(source, card, rows):
            problem = load_error.failure(source, f"c{card.data.code}.lua", error)
            findings.append(load_error.RULE.finding(source, problem))
    return _unsilenced(source, findings)


def _problems(file: ScriptFile, vocabulary: Vocabulary) -> Iterator[tuple[Rule, Problem]]:
    for rule in all_rules().values():
        for check in rule.file_checks:
            for problem in check(file):
                yield rule, problem
    if chunk := file.source.chunk:
        script = Analysis(file.source, chunk, vocabulary, file.meant_code, file.card)
        try:
            yield from _problems_in_code(script, file.rows)
        except RecursionError:
            yield script_limit.RULE, script_limit.too_long_to_follow()


def _problems_in_code(script: Analysis, rows: Rows) -> Iterator[tuple[Rule, Problem]]:
    is_card = script.code or ".initial_effect" in script.stored
    card = script.card if script.card and script.card.data.has_script else None
    for rule in all_rules().values():
        for check in rule.card_checks if is_card else rule.helper_checks:
            for problem in check(script):
                yield rule, problem
        for pack_check in rule.pack_checks if script.code else ():
            for problem in pack_check(script, rows):
                yield rule, problem
        if card:
            for row_check in rule.row_checks:
                for problem in row_check(script, card, rows):
                    yield rule, problem


def _unsilenced(source: Source, findings: Iterable[Finding]) -> list[Finding]:
    """The findings that no comment silences, in order and each once."""
    silenced = {(comment.line, rule) for comment in silencers(source) for rule in comment.rules}
    return sorted(
        {each for each in findings if silenced.isdisjoint([(each.line, each.rule), (None, each.rule)])}
    )
