"""Rewrites the top-level `local`s of a chunk as assignments, so that later chunks can share them.

A name with `<const>` or `<close>` is then declared again as a real local, so that Lua itself gives the
attribute its meaning up to the end of the chunk.
"""

from dataclasses import dataclass

from ygodoc._lexer import END, NESTING, Tokens, is_name, is_number, is_string

_ATTRIBUTES = (["<", "const", ">"], ["<", "close", ">"])
_DEPTH = NESTING | dict.fromkeys("([{", 1) | dict.fromkeys(")]}", -1)
_UNARY = ("not", "-", "#", "~")
_JOINS = {*",+-*/%^&|~<>", "//", "..", "<<", ">>", "==", "~=", "<=", ">=", "and", "or"}
_VALUES = ("nil", "true", "false", "...", "function", "{")


@dataclass(frozen=True, slots=True)
class _Declaration:
    """Its places are indices of words."""

    keyword: int
    names: list[int]
    attributes: dict[int, str]
    """By the place of the name."""
    last: int
    """The last word of the statement if it has an attribute or no values, and otherwise of its names."""
    lacks_values: bool = False


def hoist_locals(source: str) -> tuple[str, list[str]]:
    """The new source, in which every line keeps its number, and the names that were declared."""
    if "local" not in source:
        return source, []
    tokens = Tokens(source)
    words = tokens.words
    declarations, depth = [], 0
    for index, word in enumerate(words):
        depth += NESTING.get(word, 0)
        if word == "local" and depth == 0 and (declaration := _declaration(words, index)):
            declarations.append(declaration)
    places = [at for each in declarations for at in each.names]
    newest = {words[at]: at for at in places}
    replaced: dict[int, str] = {}
    added: dict[int, str] = {}
    for each in declarations:
        replaced[each.keyword] = ";"
        added[each.last] = " = nil;" if each.lacks_values else ""
        for at, attribute in each.attributes.items():
            replaced |= dict.fromkeys(range(at + 1, at + 4), "")
            name = local = words[at]
            # A real local would hide a later declaration of its name, which is only an assignment now.
            while newest[name] != at and local in words:
                local += "_"
            added[each.last] += f" local {local} <{attribute}> = {name};"
    pieces, position = [], 0
    for index in sorted(replaced.keys() | added.keys()):
        start, end = tokens.starts[index], tokens.ends[index]
        pieces += [source[position:start], replaced.get(index, source[start:end]), added.get(index, "")]
        position = end
    return "".join(pieces) + source[position:], [words[at] for at in places]


def _declaration(words: list[str], keyword: int) -> _Declaration | None:
    """Reads the statement that starts with `local`. None if it is not well formed: Lua will refuse it."""
    if words[keyword + 1] == "function":
        is_plain = words[keyword + 3 : keyword + 4] == ["("]
        return _Declaration(keyword, [keyword + 2], {}, keyword + 2) if is_plain else None
    names, attributes, index = [], {}, keyword
    while index == keyword or words[index] == ",":
        if not is_name(words[index + 1]):
            return None
        names.append(index + 1)
        index += 2
        if words[index : index + 3] in _ATTRIBUTES:
            attributes[names[-1]] = words[index + 1]
            index += 3
    if words[index] == "<" or list(attributes.values()).count("close") > 1:
        return None
    if words[index] != "=":
        return _Declaration(keyword, names, attributes, index - 1, lacks_values=True)
    end = _after_expressions(words, index + 1) if attributes else index
    return None if end is None else _Declaration(keyword, names, attributes, end - 1)


def _after_expressions(words: list[str], index: int) -> int | None:
    """The place after the list of expressions that starts here. None if it breaks off."""
    while True:
        while words[index] in _UNARY:
            index += 1
        word = words[index]
        takes_suffixes = is_name(word) or word == "("
        if not (takes_suffixes or word in _VALUES or is_number(word) or is_string(word)):
            return None
        index = _after_nesting(words, index)
        while takes_suffixes:
            if words[index] in (".", ":") and is_name(words[index + 1]):
                index += 2
            elif words[index] in ("(", "[", "{") or is_string(words[index]):
                index = _after_nesting(words, index)
            else:
                break
        if words[index] not in _JOINS:
            return index
        index += 1


def _after_nesting(words: list[str], index: int) -> int:
    """The place after this word, and after all up to its closing partner if it has one."""
    depth = 0
    while words[index] != END:
        depth += _DEPTH.get(words[index], 0)
        index += 1
        if depth <= 0:
            break
    return index
