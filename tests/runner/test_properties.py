"""Seeded property tests of the example parser and of the `--update` round trip."""

import codecs
from pathlib import Path

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from ygodoc._faults import FaultyFileError
from ygodoc._runner.example import is_comment, matches, parse_example
from ygodoc._runner.expected import as_expected
from ygodoc._runner.files.collect import collect
from ygodoc._runner.files.saved_text import SavedText
from ygodoc._runner.files.update import changes_in, update_file
from ygodoc._runner.results import Result

seeded = settings(
    derandomize=True, database=None, deadline=None, max_examples=80, suppress_health_check=list(HealthCheck)
)

PATH = Path("a.duel")
MARKUP = [">>>", ">>> ", "...", "... ", ".", "--", "```", ":::", "#", ": ", "|"]
PIECES = [*MARKUP, " ", "\t", "a", "1", "é", "龍"]
ODD = ["\x00", "\x1b", "\x0c", "\x85", "\xa0", "\u2028", "\ufeff", "\ufffd"]
newlines = st.sampled_from(["\n", "\r\n", "\r"])
words = st.text("ab1 (),=\"'é龍", min_size=1, max_size=6).map(str.strip).filter(bool)
comments = st.lists(st.sampled_from(["", "-- note", "-->>> a"]), max_size=2)
shown = st.lists(st.sampled_from(PIECES + ODD), max_size=4).map(lambda parts: "".join(parts).rstrip())
statements = st.lists(
    st.tuples(st.lists(words, min_size=1, max_size=3), st.lists(words, max_size=3), comments), max_size=4
).map(lambda rest: [(["first"], ["anchor"], []), *rest])
WRAPPERS = {
    "a.duel": ([], "", []),
    "a.md": (["Text.", "", "1. ```{duel} Title"], "   ", ["   ```", "", ">>> not an example"]),
    "b.md": (["::::{note}", ":::{duel}", ":core-skip: why"], "", [":::", "::::"]),
    "a.yaml": (
        [
            "format: 1",
            "functions:",
            "  - name: Pack.F  # a comment",
            "    summary: S.",
            "    examples:",
            "      - title: T.",
            "        duel: |",
        ],
        " " * 10,
        ["        core_skip: why"],
    ),
}


def lines_of(written):
    lines = ["local a = 1", ""]
    for (first, *rest), expected, after in written:
        lines += [f">>> {first}", *(f"... {each}" for each in rest), *expected[:1], *after, *expected[1:]]
    return lines


@seeded
@given(statements, newlines, st.sampled_from(["", "\ufeff"]), st.sampled_from(["", " ", "\t "]))
def test_the_parser_gives_back_what_was_written_however_it_was_saved(written, newline, mark, trailing):
    lines = lines_of(written)
    example = parse_example(mark + newline.join(line + trailing for line in lines), PATH)
    assert example == parse_example("\n".join(lines), PATH) == parse_example(example.text, PATH)
    assert [(each.source, list(each.expected)) for each in example.statements] == [
        ("\n".join(source), expected) for source, expected, _ in written
    ]
    for each in example.statements:
        assert lines[each.line - 1].startswith(">>> ")
        assert tuple(lines[number - 1] for number in each.expected_lines) == each.expected


@seeded
@given(st.lists(st.sampled_from([*PIECES, *ODD, "\n", "\r", "\n>>> a\n"]), max_size=20).map("".join))
def test_any_text_is_an_example_or_a_fault_on_one_of_its_lines(text):
    try:
        numbers = [each.line for each in parse_example(text, PATH).statements]
    except FaultyFileError as error:
        numbers = [fault.line for fault in error.faults]
    assert numbers == sorted(set(numbers))
    assert 1 <= numbers[0] <= numbers[-1] <= 1 + text.count("\n") + text.count("\r")


@seeded
@given(st.lists(st.sampled_from([">>> f()", ">>>", "... g", "...", "-- c", "", "out", " é "])))
def test_any_order_of_lines_is_refused_or_keeps_its_numbers(lines):
    try:
        example = parse_example("\n".join(lines), PATH)
    except FaultyFileError as error:
        assert 1 <= error.faults[0].line <= max(len(lines), 1)
        return
    assert [lines[each.line - 1] for each in example.statements] == [">>> f()"] * lines.count(">>> f()")
    for each in example.statements:
        assert tuple(lines[line - 1].rstrip() for line in each.expected_lines) == each.expected


@seeded
@given(st.lists(shown, max_size=4), st.booleans())
def test_any_output_can_be_expected(output, ascii_only):
    text = "\n".join([">>> a", *as_expected(output, ascii_only=ascii_only), ">>> b", "1"])
    first, _ = parse_example(text, PATH).statements
    assert first.source == "a"
    assert matches(first.expected, tuple(output))


@seeded
@given(st.sampled_from([b"", codecs.BOM_UTF8]), st.binary(max_size=30).map(lambda raw: b"-" + raw))
def test_decoding_loses_no_byte(mark, raw):
    saved = SavedText.decode(mark + raw)
    assert saved.encode("".join(saved.lines)) == mark + raw


@seeded
@given(
    statements,
    st.sampled_from(sorted(WRAPPERS)),
    newlines,
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    st.booleans(),
    st.data(),
)
def test_update_round_trip(tmp_path_factory, written, name, newline, encoding, is_ended, data):
    def update(outputs):
        [example] = collect([path]).examples
        if changes := changes_in(Result(example, outputs=outputs, finished=len(outputs))):
            update_file(path, changes)
        return changes

    def other_lines():
        [example] = collect([path]).examples
        expected = {number for each in example.statements for number in each.expected_lines}
        lines = path.read_bytes().decode(encoding).split(newline)
        return [line for number, line in enumerate(lines, 1) if number not in expected]

    head, indent, tail = WRAPPERS[name]
    path = tmp_path_factory.mktemp("update") / name
    lines = [*head, *(indent + line for line in [*lines_of(written), "-- end"]), *tail]
    path.write_bytes(original := (newline.join(lines) + newline * is_ended).encode(encoding))
    before = other_lines()
    outputs = (("anchor",), *(tuple(data.draw(st.lists(shown, max_size=3))) for _ in written[1:]))

    update(outputs)
    assert other_lines() == before
    assert path.read_bytes()[:2] == original[:2]
    assert update(outputs) == []

    if not any("..." in line for each in collect([path]).examples[0].statements for line in each.expected):
        update(tuple(tuple(expected) for _, expected, _ in written))
        restored = path.read_bytes().decode(encoding).split(newline)
        code = [line for line in restored if not is_comment(line.strip())]
        assert code == [line for line in lines if not is_comment(line.strip())]
