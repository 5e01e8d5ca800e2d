import codecs

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ygodoc._text import decode, encode_like, line_of_kept_byte, readable, refused_encoding

TEXT = "-- 灰流うらら\r\nreturn 1\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_mark_chooses_the_encoding_and_is_written_back(encoding):
    raw = f"\ufeff{TEXT}".encode(encoding)
    assert decode(raw) == TEXT
    assert encode_like(raw, "é") == "\ufeffé".encode(encoding)


@pytest.mark.parametrize("encoding", ["gbk", "shift_jis"])
def test_a_code_page_is_kept_and_not_guessed(encoding):
    raw = b"a\n" + TEXT.encode(encoding)
    text = decode(raw)
    assert encode_like(raw, text) == raw
    assert line_of_kept_byte(text) == 2
    assert readable(text).startswith("a\n-- \ufffd")


def test_utf_16_that_was_cut_short_is_read_up_to_there():
    assert readable(decode(codecs.BOM_UTF16_LE + "ab\n".encode("utf-16-le")[:-1])) == "ab\ufffd"


@settings(derandomize=True, deadline=None)
@given(st.sampled_from([b"", codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE]), st.binary())
def test_any_bytes_give_text_that_can_be_shown(mark, raw):
    shown = readable(decode(mark + raw))
    assert shown.encode().decode() == shown


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("utf-8", None),
        ("gbk", None),
        ("utf-8-sig", "starts with a byte-order mark"),
        ("utf-16", "is UTF-16"),
        ("utf-16-be", "is UTF-16"),
        ("utf-32", "is UTF-32"),
    ],
)
def test_what_the_core_refuses_is_named(encoding, words):
    assert refused_encoding(TEXT.encode(encoding)) == words
