import pytest

from ygodoc._lexer import END, Tokens, blanked


def written(text):
    tokens = Tokens(text)
    assert (tokens.words[-1], tokens.starts[-1]) == (END, len(text))
    return [text[start:end] for start, end in zip(tokens.starts, tokens.ends, strict=False)]


@pytest.mark.parametrize(
    "words",
    [
        ["a", ".", "b", ":", "c", "(", "...", ")", "..", "d"],
        ["1e-3", "+", ".5", "-", "0xA.8p+1", "-", "0xE", "+", "3."],
        ["x", "~=", "y", "<<", "z", "//", "w", "::"],
        ['"a\\"--b"', "'c\\z\n d'", "[==[ ]] ]==]", '""'],
    ],
)
def test_words_are_cut_as_lua_cuts_them(words):
    assert written("".join(words)) == written(" ".join(words)) == words


def test_comments_are_kept_apart():
    text = "a --[=[ ' \n ]=] b -- [[\nc"
    assert written(text) == ["a", "b", "c"]
    assert [text[start:end] for start, end in Tokens(text).comments] == ["--[=[ ' \n ]=]", "-- [["]


@pytest.mark.parametrize(
    ("text", "words"),
    [("a 'b c\nd", ["a", "'b c", "d"]), ('"\n"e"', ['"', '"e"']), ("a [[b\nc", ["a", "[[b\nc"])],
)
def test_what_is_never_closed_runs_as_far_as_lua_reads_it(text, words):
    assert written(text) == words


def test_blanked_code_is_still_lua():
    assert blanked("f('a--') --b\ng[[c]]")[0] == 'f("___")    \ng"___"'
