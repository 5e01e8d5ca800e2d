"""A run in the forms that CI services read: JUnit XML and GitHub's annotations."""

import os
import re
import secrets
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from xml.etree import ElementTree

from ygodoc._cards.catalog import Catalog
from ygodoc._cards.packs import packed_name
from ygodoc._faults import Fault
from ygodoc._runner.example import shown_path
from ygodoc._runner.reports.text import describe_failure, printable
from ygodoc._runner.results import Result

_NOT_XML = str.maketrans("\ufffe\uffff", "\ufffd\ufffd")
_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_PROPERTY = _MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})
_SCRIPT_ERROR = re.compile(r'^\[string "\./script/([\w.-]+)"\]:(\d+): (.*)', re.MULTILINE)
_COMMAND = re.compile(r"^\s*::|##\[", re.MULTILINE)


def junit(results: Sequence[Result], faults: Sequence[Fault]) -> bytes:
    """A suite for each file. An example that cannot be read is an `error`."""
    cases = sorted([*map(_case, results), *map(_fault_case, faults)], key=lambda case: case[:2])
    root = ElementTree.Element("testsuites", name="ygodoc")
    for file, group in groupby(cases, lambda case: case[0]):
        suite = _child(root, "testsuite", name=file)
        suite.extend(element for _, _, element in group)
        _add_totals(suite)
    _add_totals(root)
    ElementTree.indent(root)
    return bytes(ElementTree.tostring(root, "utf-8", xml_declaration=True)) + b"\n"


def _case(result: Result) -> tuple[str, int, ElementTree.Element]:
    example = result.example
    title = ": ".join(filter(None, [example.owner, example.title]))
    file, line, case = _new_case(example.path, example.line, title, result.seconds)
    if result.skipped:
        _child(case, "skipped", message=example.core_skip)
    elif failure := result.failure:
        _child(case, "failure", describe_failure(result), message=failure.message, type=failure.cause.value)
    return file, line, case


def _fault_case(fault: Fault) -> tuple[str, int, ElementTree.Element]:
    file, line, case = _new_case(fault.path, fault.line, "", 0)
    _child(case, "error", f"{file}:{line}: {fault.message}", message=fault.message, type="unreadable")
    return file, line, case


def _new_case(path: Path, line: int, title: str, seconds: float) -> tuple[str, int, ElementTree.Element]:
    file = Path(shown_path(path)).as_posix()
    name = f"{path.name}:{line} {title}".rstrip()
    attributes = {"classname": file, "name": name, "file": file, "line": str(line), "time": f"{seconds:.3f}"}
    return file, line, ElementTree.Element("testcase", {key: _text(each) for key, each in attributes.items()})


def _child(
    parent: ElementTree.Element, tag: str, text: str = "", /, **attributes: str
) -> ElementTree.Element:
    element = ElementTree.SubElement(parent, tag, {key: _text(each) for key, each in attributes.items()})
    element.text = _text(text) or None
    return element


def _text(text: str) -> str:
    return printable(text).translate(_NOT_XML)


def _add_totals(element: ElementTree.Element) -> None:
    for name, tag in {
        "tests": "testcase",
        "failures": "failure",
        "errors": "error",
        "skipped": "skipped",
    }.items():
        element.set(name, str(len(list(element.iter(tag)))))
    element.set("time", f"{sum(float(case.attrib['time']) for case in element.iter('testcase')):.3f}")


def is_github_actions() -> bool:
    return os.environ.get("GITHUB_ACTIONS") == "true"


def inert(text: str) -> str:
    """Keeps GitHub from taking a script's output for one of its commands."""
    if not (is_github_actions() and _COMMAND.search(text)):
        return text
    token = secrets.token_hex(8)
    return f"::stop-commands::{token}\n{text}\n::{token}::"


def annotations(results: Sequence[Result], faults: Sequence[Fault], catalog: Catalog) -> Iterator[str]:
    """One at each failing statement, and one at each line of a script that raised an error in it."""
    for fault in faults:
        yield _annotation(fault.path, fault.line, "Unreadable example", fault.message)
    errors: dict[tuple[Path, int], str] = {}
    for result in results:
        if failure := result.failure:
            report = describe_failure(result).partition("\n")[2]
            yield _annotation(result.example.path, failure.line, "Example failed", report)
            for name, line, message in _SCRIPT_ERROR.findall(failure.traceback):
                if (script := catalog.script_path(name)) and packed_name(script) == script:
                    errors.setdefault((script, int(line)), message)
    for (script, line), message in errors.items():
        yield _annotation(script, line, "Lua error", message)


def _annotation(path: Path, line: int, title: str, message: str) -> str:
    root = Path(os.environ.get("GITHUB_WORKSPACE") or Path.cwd()).resolve()
    file = (path.relative_to(root) if path.is_relative_to(root) else path).as_posix()
    place = f"file={printable(file).translate(_PROPERTY)},line={line}"
    return f"::error {place},title={title}::{printable(message).translate(_MESSAGE)}"
