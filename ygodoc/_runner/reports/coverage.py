"""Which lines of the card scripts a run reached."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from ygodoc import _bundled
from ygodoc._cards.card import passcode_of_script
from ygodoc._cards.catalog import PROJECT_HELPERS, Catalog
from ygodoc._cards.packs import packed_name
from ygodoc._display import shown_path
from ygodoc._runner.results import Result
from ygoengine.host.lines import runnable_lines


@dataclass(frozen=True, slots=True)
class ScriptCoverage:
    path: str
    card: str
    lines: tuple[int, ...]
    """Those that can run, in order. Empty if the script does not compile."""
    reached: frozenset[int]


def measure(results: Sequence[Result], catalog: Catalog) -> list[ScriptCoverage]:
    reached: dict[str, set[int]] = {name: set() for name in _own_scripts(catalog)}
    for result in results:
        for name in result.scripts:
            reached.setdefault(name, set())
        for name, line in result.lines:
            reached.setdefault(name, set()).add(line)
    bundled = (_bundled.APIDEF, _bundled.DOCS, _bundled.EXAMPLES)
    counts_teaching_cards = any(
        result.example.path.is_relative_to(folder) for result in results for folder in bundled
    )
    scripts = []
    for name, numbers in reached.items():
        path = catalog.script_path(name)
        if path and (counts_teaching_cards or not path.is_relative_to(_bundled.EXAMPLES)):
            scripts.append(_script_coverage(path, numbers, catalog))
    return sorted(scripts, key=lambda script: script.path)


def _script_coverage(path: Path, reached: set[int], catalog: Catalog) -> ScriptCoverage:
    card = catalog.card(code) if (code := passcode_of_script(path.name)) else None
    lines = runnable_lines(catalog.script(path.name) or b"") or set()
    shown = shown_path(packed_name(path))
    return ScriptCoverage(shown, card.name if card else "", tuple(sorted(lines)), frozenset(lines & reached))


def _own_scripts(catalog: Catalog) -> Iterator[str]:
    """They count even if no example loads them. A folder with the helper library is the game's."""
    yield PROJECT_HELPERS
    for code, card in catalog.project_cards.items():
        if card.folder and not card.folder.is_relative_to(_bundled.EXAMPLES):
            yield f"c{code}.lua"
    for folder in catalog.script_folders:
        if not (folder / "utility.lua").is_file():
            yield from filter(passcode_of_script, (path.name for path in folder.iterdir()))


def coverage_table(scripts: Sequence[ScriptCoverage]) -> list[str]:
    if not scripts:
        return ["Coverage: there is no card script of yours. Give their folder with --scripts."]
    rows = [("Script", "Lines", "Cover", "Not run")]
    for script in scripts:
        missing = _missed_ranges(script) if script.lines else "(it has no line that Lua can load)"
        name = f"{script.path} ({script.card})" if script.card else script.path
        rows.append((name, *_share([script]), missing))
    rows.append(("Total", *_share(scripts), ""))
    name_width, count_width = (max(len(row[column]) for row in rows) for column in (0, 1))
    return [
        f"{name:{name_width}}  {count:>{count_width}}  {cover:>5}  {missing}".rstrip()
        for name, count, cover, missing in rows
    ]


def _share(scripts: Sequence[ScriptCoverage]) -> tuple[str, str]:
    """Rounded down, so that 100% means every line."""
    reached, total = sum(len(each.reached) for each in scripts), sum(len(each.lines) for each in scripts)
    return f"{reached}/{total}", f"{100 * reached // total}%" if total else "-"


def _missed_ranges(script: ScriptCoverage) -> str:
    stretches = groupby(script.lines, lambda line: line in script.reached)
    runs = [list(run) for is_reached, run in stretches if not is_reached]
    return ", ".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


def lcov(scripts: Iterable[ScriptCoverage]) -> bytes:
    lines = []
    for script in scripts:
        lines.append(f"SF:{script.path}")
        lines += (f"DA:{line},{int(line in script.reached)}" for line in script.lines)
        lines += [f"LF:{len(script.lines)}", f"LH:{len(script.reached)}", "end_of_record"]
    return "".join(f"{line}\n" for line in lines).encode("utf-8", "replace")
