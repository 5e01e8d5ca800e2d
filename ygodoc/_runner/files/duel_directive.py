"""The syntax of the `duel` directive, for Sphinx and for the readers of pages alike."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, ClassVar

from docutils.parsers.rst import Directive, directives

from ygodoc._runner.exercise import Exercise
from ygodoc._runner.files.page_parts import NamedFile, NearMiss, PagePart, WrittenDuel


def _step(text: str | None) -> int:
    return -1 if text == "end" else directives.nonnegative_int(text or "")


class DuelSyntax(Directive):
    has_content = True
    optional_arguments = 1
    final_argument_whitespace = True
    option_spec: ClassVar[dict[str, Callable[[str], Any]]] = {
        "title": directives.unchanged_required,
        "file": directives.unchanged_required,
        "core-skip": directives.unchanged_required,
        "core_skip": directives.unchanged_required,
        "step": _step,
        "table": directives.flag,
        "start": directives.unchanged_required,
        "solution": directives.unchanged_required,
    }


def title_of(argument: str, options: Mapping[str, Any]) -> str:
    return str(options.get("title", argument))


def core_skip_of(options: Mapping[str, Any]) -> str:
    return str(options.get("core-skip") or options.get("core_skip", ""))


def exercise_of(options: Mapping[str, Any]) -> Exercise | None:
    return Exercise(str(options["start"]), str(options["solution"])) if "start" in options else None


def problem_with(argument: str, options: Mapping[str, Any], text: str) -> str | None:
    """What makes a directive unusable, though each of its options is sound."""
    if ">>> " in argument:
        return "A statement stands where the duel's title belongs. Start the duel's text on a later line."
    if bool(text.strip()) == ("file" in options):
        return "A duel needs either its text or `:file:`, and not both."
    if ("start" in options) != ("solution" in options):
        return "An exercise needs both `:start:` and `:solution:`, each with the name of a card."
    if "start" in options and not (options["start"] and f'"{options["start"]}"' in text):
        return f'The text of this exercise must place its starting card, as "{options["start"]}".'
    return None


def read_duel(line: int, argument: str, options: Mapping[str, Any], text_line: int, text: str) -> PagePart:
    """`line` is that of the directive, and `text_line` the one after its options."""
    if problem := problem_with(argument, options, text):
        return NearMiss(line, problem)
    if "file" in options:
        return NamedFile(line, options["file"], True, is_required=True, core_skip=core_skip_of(options))
    body = text.lstrip("\n")
    body_line, title = text_line + len(text) - len(body), title_of(argument, options)
    return WrittenDuel(body_line, body, title, core_skip_of(options), exercise_of(options))


def places_of_file(name: str, page: Path, root: Path | None) -> list[Path]:
    """Where a file that a page names may be: beside the page, in the project, or beside the docs folder."""
    docs = next((folder for folder in page.parents if (folder / "conf.py").is_file()), None)
    name = name.replace("\\", "/")
    places = [folder / name for folder in (page.parent, root or (docs and docs.parent)) if folder]
    if docs and name.startswith("/"):  # Sphinx starts such a path at the docs folder.
        places.append(docs / name.lstrip("/"))
    return list(dict.fromkeys(place.resolve() for place in places))
