"""Reading, writing and merging .po files."""

import codecs
import shutil
import subprocess
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ygodoc._faults import FaultyFileError
from ygodoc._files import MAX_TEXT_BYTES
from ygodoc._translation import layout
from ygodoc._translation.merging import merged, new_catalogue
from ygodoc._translation.po import Entry, catalogue_bytes, read_catalogue
from ygodoc._translation.refusals import KEEP
from ygodoc._translation.texts import unwrapped

HEADER = catalogue_bytes(new_catalogue("zh_CN")).decode()
SAMPLE = f"""{HEADER}
# Ask about this one.
#. A heading
#, fuzzy
#| msgid "Draw a \\"card\\""
msgid "Draw 2 \\"cards\\""
msgstr "抽卡"

msgctxt "card text"
msgid ""
"One\\n"
"Two"
msgstr "一\\\\二"

msgid "{{count}} card"
msgid_plural "{{count}} cards"
msgstr[0] "{{count}} 张卡"

#~ msgid "Gone"
#~ msgstr "没了"
"""
needs_gettext = pytest.mark.skipif(not shutil.which("msgmerge"), reason="GNU gettext is not installed")


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "page.po"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_catalogue(path)

    return read


def catalogue(*entries):
    return replace(new_catalogue("zh_CN"), entries=entries)


def test_a_file_is_written_back_as_it_was(read):
    found = read(SAMPLE)
    assert catalogue_bytes(found).decode() == SAMPLE
    assert [entry.is_translated for entry in found.entries] == [False, True, True, False]
    assert found.entries[0].previous == 'Draw a "card"'
    assert (found.entries[1].key, found.entries[1].text) == (("card text", "One\nTwo"), "一\\二")


@pytest.mark.parametrize(
    "saved",
    [
        codecs.BOM_UTF8 + SAMPLE.encode(),
        SAMPLE.replace("\n", "\r\n").encode(),
        SAMPLE.encode("utf-16"),
        SAMPLE.replace("\n\n", "\n").rstrip().encode(),
    ],
    ids=["mark", "crlf", "utf-16", "no empty lines"],
)
def test_files_as_people_save_them(read, saved):
    assert read(saved) == read(SAMPLE)


@needs_gettext
def test_gettext_reads_our_files_and_we_read_its(read, tmp_path):
    long = Entry("word " * 40 + "end", forms=("词" * 90,), flags=("fuzzy",), previous="old " * 40)
    ours = replace(read(SAMPLE), entries=(long, *read(SAMPLE).entries))
    (tmp_path / "ours.po").write_bytes(catalogue_bytes(ours))
    wrapped = subprocess.run(["msgcat", tmp_path / "ours.po"], capture_output=True, check=True).stdout
    assert wrapped != catalogue_bytes(ours)
    assert read(wrapped) == ours


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.text('an\\"#~| \n\r\t\f\x85\u2028卡', min_size=1))
def test_any_text_survives(tmp_path_factory, text):
    path = tmp_path_factory.getbasetemp() / "any.po"
    written = catalogue(Entry(text, text, forms=(text,), previous=text))
    path.write_bytes(catalogue_bytes(written))
    assert read_catalogue(path) == written


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ('msgid "a"\nmsgstr "say "no""', 2, r"write \" for"),
        ('msgid "a"\nmsgstr "open', 2, "between two plain quotes"),
        ('msgid "a"\nmsgstr “卡”', 2, "between two plain quotes"),
        ('msgid "a"\nmsgstr "C:\\cards"', 2, r"\\ for"),
        ('msgid "a"\nmsgstr "一"\n二', 3, "no line of a .po file"),
        ('msgid "a"\nmsgid "b"\nmsgstr ""', 2, "Write `msgstr` here"),
        ('msgstr "a"', 1, "Write `msgid` here"),
        ('"a"', 1, "Write `msgid` here"),
        ('msgid "a"', 1, "ends before this entry does"),
        ('msgid "a"\nmsgid_plural "b"\nmsgstr "c"', 3, "Write `msgstr[0]` here"),
        ('msgid "a"\nmsgid_plural "b"\nmsgstr[0] "c"\nmsgstr[2] "c"', 4, "Write `msgstr[1]` here"),
        ('msgid "a"\nmsgstr "b"\nmsgid "a"\nmsgstr "c"', 4, "also at line 2"),
        ('#~ msgid "a"\nmsgstr "b"', 2, "all the lines of this entry"),
        ('msgid "a"\n<<<<<<< HEAD\nmsgstr "b"', 2, "conflict"),
        ('msgid "a"\nmsgstr "抽卡"'.encode("gbk"), 2, "Save the file as UTF-8"),
        ('msgid "a"\nmsgstr "b"'.encode("utf-16-le"), 1, "Save it as UTF-8"),
        pytest.param(b"#" * (MAX_TEXT_BYTES + 1), 1, "over 4 MB", id="huge"),
    ],
)
def test_a_broken_file_is_refused_at_its_line(read, capsys, text, line, words):
    with pytest.raises(FaultyFileError) as raised:
        read(text)
    (fault,) = raised.value.faults
    assert fault.line == line
    assert words in fault.message
    assert capsys.readouterr() == ("", "")


def test_our_own_catalogues_can_be_read():
    paths = [*layout.catalogues_in(layout.OWN_LOCALES), *layout.catalogues_in(layout.SITE_LOCALES)]
    assert paths
    assert all(read_catalogue(path).field("Language") in path.parts for path in paths)


def test_changed_english_starts_from_its_old_translation():
    old = Entry("Draws one card from the Deck.", forms=("抽卡。",), remarks=("Mine.",))
    once = merged(catalogue(old), [Entry("Draws two cards from the Deck."), Entry("Something else")])
    changed, new = once.entries
    assert (changed.text, changed.previous, changed.remarks) == ("抽卡。", old.english, ("Mine.",))
    assert not changed.is_translated
    assert not new.has_text
    (twice,) = merged(once, [Entry("Draws three cards from the Deck.")]).entries
    assert twice.previous == old.english


def test_nothing_that_a_translator_wrote_is_lost(read):
    old = catalogue(
        Entry("Gone", forms=("没了",)), Entry("Empty", forms=("",)), Entry("Odd", remarks=("Why?",))
    )
    without = read(catalogue_bytes(merged(old, [])))
    assert [(each.english, each.is_obsolete) for each in without.entries] == [("Gone", True), ("Odd", True)]
    back = merged(without, [Entry("Gone"), Entry("Odd")])
    assert [(each.is_translated, each.remarks) for each in back.entries] == [(True, ()), (False, ("Why?",))]


def test_a_comment_at_the_end_of_the_file_stays(read):
    assert catalogue_bytes(merged(read(HEADER + "\n# To do.\n"), [])).endswith(b"\n# To do.\n")


def test_merging_twice_changes_nothing(read):
    messages = [Entry("Draw 3 cards"), Entry("{count} card", plural="{count} more cards"), Entry("New")]
    once = read(catalogue_bytes(merged(read(SAMPLE), messages)))
    assert merged(once, messages) == once
    assert not once.entries[1].is_translated


def test_a_card_that_takes_a_name_makes_a_translation_without_it_fuzzy():
    old = catalogue(Entry("A Fair Share", forms=("公平的一份",)))
    (entry,) = merged(old, [Entry("A Fair Share", notes=(f"{KEEP}Fair Share",))]).entries
    assert entry.has_text
    assert not entry.is_translated


@pytest.mark.parametrize(
    ("name", "file"),
    [
        ("guides/auxiliary", "guides/auxiliary.po"),
        ("aux", "_aux.po"),
        ("_project/api/AUX/con.yaml", "_project/api/_AUX/_con.yaml.po"),
        ("_project/../C:/what?.yaml", "_project/__/C_/what_.yaml.po"),
    ],
)
def test_a_catalogue_has_a_path_that_windows_allows(name, file):
    assert layout.file_of(name) == file


def test_wrapping_is_no_part_of_a_message():
    blocks = "\n\n| a | b |\n|---|---|\n| 1 | 2 |\n\n- one\n- two"
    assert (
        unwrapped(f"Some\n`code` and\n2 more.{blocks}\n  more\n") == f"Some `code` and 2 more.{blocks} more"
    )
