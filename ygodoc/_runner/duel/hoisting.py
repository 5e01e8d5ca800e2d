"""Rewrites the top-level `local`s of a chunk as assignments, so that later chunks can share them."""

import re

_COMMENT_OR_STRING = r"""
    (?:--)?\[(?P<level>=*)\[.*?(?:\](?P=level)\]|\Z) | --[^\n]*
    | "(?:\\z\s*|\\.|[^"\\\n])*"? | '(?:\\z\s*|\\.|[^'\\\n])*'?
"""
_TOKEN = re.compile(rf"{_COMMENT_OR_STRING} | \w+ | \S", re.VERBOSE | re.DOTALL)
_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")
_LOOKAHEAD = 4
_DEPTH = {"function": 1, "do": 1, "if": 1, "repeat": 1, "end": -1, "until": -1}


def hoist_locals(source: str) -> tuple[str, list[str]]:
    """The new source, in which every line keeps its number, and the names that were declared."""
    if "local" not in source:
        return source, []
    tokens = [token for token in _TOKEN.finditer(source) if not token[0].startswith("--")]
    words = [token[0] for token in tokens] + [""] * _LOOKAHEAD
    names: list[str] = []
    replacements: dict[int, str] = {}
    depth = 0
    for index, word in enumerate(words):
        depth += _DEPTH.get(word, 0)
        if word == "local" and depth == 0:
            names += _hoist(words, index, replacements)
    pieces, position = [], 0
    for index in sorted(replacements):
        pieces += [source[position : tokens[index].start()], replacements[index]]
        position = tokens[index].end()
    return "".join(pieces) + source[position:], names


def _hoist(words: list[str], keyword: int, replacements: dict[int, str]) -> list[str]:
    """The names that the `local` at `keyword` declares. `replacements` gains new text by word index.

    What is not a well-formed declaration is left for Lua to refuse.
    """
    if words[keyword + 1] == "function":
        if words[keyword + 3] != "(":
            return []
        replacements[keyword] = ";"
        return [words[keyword + 2]]
    names, changes, index = [], {keyword: ";"}, keyword
    while index == keyword or words[index] == ",":
        if not _NAME.fullmatch(words[index + 1]):
            return []
        names.append(words[index + 1])
        last_name, index = index + 1, index + 2
        if words[index : index + 3] == ["<", "const", ">"]:
            changes |= dict.fromkeys(range(index, index + 3), "")
            index += 3
    if words[index] != "=":
        changes[last_name] = f"{names[-1]} = nil;"
    replacements |= changes
    return names
