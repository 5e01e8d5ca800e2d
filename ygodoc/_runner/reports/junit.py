"""A run as JUnit XML."""

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from ygodoc._display import printable, shown_path
from ygodoc._faults import Fault
from ygodoc._runner.reports.text import describe_failure
from ygodoc._runner.results import Result

_NOT_XML = str.maketrans("\ufffe\uffff", "\ufffd\ufffd")
_TAGS_BY_TOTAL = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}


class _Case(NamedTuple):
    file: str
    line: int
    element: ElementTree.Element


def junit_xml(results: Sequence[Result], faults: Sequence[Fault]) -> bytes:
    """A suite for each file. An example that cannot be read is an `error`."""
    cases = [*map(_result_case, results), *map(_fault_case, faults)]
    cases.sort(key=lambda case: (case.file, case.line))
    root = ElementTree.Element("testsuites", name="ygodoc")
    for file, group in groupby(cases, lambda case: case.file):
        suite = _child(root, "testsuite", name=file)
        suite.extend(case.element for case in group)
        _add_totals(suite)
    _add_totals(root)
    ElementTree.indent(root)
    return bytes(ElementTree.tostring(root, "utf-8", xml_declaration=True)) + b"\n"


def _result_case(result: Result) -> _Case:
    example = result.example
    case = _new_case(example.path, example.line, example.subject, result.seconds)
    if result.skipped:
        _child(case.element, "skipped", message=example.core_skip)
    elif failure := result.failure:
        report = describe_failure(result)
        _child(case.element, "failure", report, message=failure.message, type=failure.cause.value)
    return case


def _fault_case(fault: Fault) -> _Case:
    case = _new_case(fault.path, fault.line, "", 0)
    report = f"{case.file}:{case.line}: {fault.message}"
    _child(case.element, "error", report, message=fault.message, type="unreadable")
    return case


def _new_case(path: Path, line: int, title: str, seconds: float) -> _Case:
    file, name = _text(shown_path(path)), _text(f"{path.name}:{line} {title}".rstrip())
    element = ElementTree.Element(
        "testcase", classname=file, name=name, file=file, line=str(line), time=f"{seconds:.3f}"
    )
    return _Case(file, line, element)


def _child(
    parent: ElementTree.Element, tag: str, text: str = "", /, **attributes: str
) -> ElementTree.Element:
    element = ElementTree.SubElement(parent, tag, {key: _text(each) for key, each in attributes.items()})
    element.text = _text(text) or None
    return element


def _text(text: str) -> str:
    return printable(text).translate(_NOT_XML)


def _add_totals(element: ElementTree.Element) -> None:
    for name, tag in _TAGS_BY_TOTAL.items():
        element.set(name, str(len(list(element.iter(tag)))))
    element.set("time", f"{sum(float(case.attrib['time']) for case in element.iter('testcase')):.3f}")
