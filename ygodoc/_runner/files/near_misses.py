"""Tells what looks like an example though it is not written as one, and gives the way out."""

import re
import unicodedata
from collections.abc import Iterator
from difflib import SequenceMatcher

from ygodoc._runner.files.page_parts import NearMiss

ILLUSTRATION = "illustration"
"""The directive, and the class of a code block, that say that some Lua is shown and not run."""
PROMPT = re.compile(r"^[ \t]*(?:<[^<>\n]*>)*(?:>>>|&gt;&gt;&gt;|\uff1e{3})[ \t]*[^\s>]", re.MULTILINE)
_WORDS_OF_A_DUEL = re.compile(r"\b(?:(?:you|opp|Duel|Card|Effect|Group|aux)\.\w|local \w|resolve\(\))")
_WORDS_OF_PYTHON = re.compile(r">>> (?:import|from|def|class) ")
_PLAIN_TEXT = ("text", "txt", "plain", "plaintext", "none")
_LIKENESS = 0.75
_OR_SAY_SO = f"If it is only to be shown, make it an {{{ILLUSTRATION}}}."


def resembles_duel(name: str) -> bool:
    """Whether the name of a directive, a language or a file's suffix was probably meant to be `duel`."""
    words = re.findall(r"[a-z]+", unicodedata.normalize("NFKC", name).lower())[:3]
    return any(len(word) < 7 and SequenceMatcher(None, word, "duel").ratio() >= _LIKENESS for word in words)


def reads_as_duel(text: str) -> bool:
    """Whether it has statements, and words that a Python doctest would not have."""
    return bool(PROMPT.search(text) and _WORDS_OF_A_DUEL.search(text) and not _WORDS_OF_PYTHON.search(text))


def in_code_block(line: int, language: str, code: str, opening: str) -> Iterator[NearMiss]:
    """For a block that the page shows as code. `opening` is how a duel starts in the page's markup."""
    language = language.lower()
    has_statements = PROMPT.search(code) and not _WORDS_OF_PYTHON.search(code)
    if resembles_duel(language) or (language in ("", "lua") and has_statements):
        if_python = "" if language else " If it is Python, give the block the language `pycon`."
        yield not_run(line, f"Start the block with {opening}.{if_python}")
    elif language in _PLAIN_TEXT and _is_a_whole_duel(code):
        message = f"This duel is plain text, so it is not run. To run it, start it with {opening}."
        yield NearMiss(line, f"{message} {_OR_SAY_SO}", is_fault=False)


def _is_a_whole_duel(code: str) -> bool:
    """Not a report, which indents its statements, nor a terminal, nor a lesson in writing the directive."""
    return reads_as_duel(code) and "\n>>> " in f"\n{code}" and not re.search(r"\A\$ |\{duel\}|duel::", code)


def not_run(line: int, way_out: str) -> NearMiss:
    return NearMiss(line, f"This looks like an example, but it would not be run. {way_out} {_OR_SAY_SO}")
