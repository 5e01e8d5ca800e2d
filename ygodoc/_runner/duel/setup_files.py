"""The puzzles and decks that a set-up names. Each answer is for lua/client.lua, and may be a `problem`."""

import re
from pathlib import PureWindowsPath

from ygodoc._cards.misfits import encoding_problem
from ygodoc._deferred import gettext
from ygodoc._runner.duel.cardpool import CardPool
from ygodoc._runner.duel.wire import Value
from ygodoc._text import decode
from ygoengine import constants as c

MOST_CARDS_IN_A_DECK = 250
"""The core keeps a card's place in one byte."""
_PASSCODE = re.compile(r"[0-9]{1,20}")
_EXTRA_DECK_TYPES = c.TYPE_FUSION | c.TYPE_SYNCHRO | c.TYPE_XYZ | c.TYPE_LINK


def read_puzzle(cards: CardPool, name: str) -> dict[str, Value]:
    source, problem = _read(cards, name, ".lua")
    if problem:
        return {"problem": problem}
    if problem := encoding_problem(source):
        return {"problem": f"{name} {problem}"}
    chunk = f"./single/{PureWindowsPath(name).name}"  # It takes both kinds of slash.
    return {"source": source.decode("utf-8", "surrogateescape"), "chunk": chunk}


def read_deck(cards: CardPool, name: str) -> dict[str, Value]:
    """As in the client, a card's type says which Deck it is in, and the Side Deck starts at a `!`."""
    content, problem = _read(cards, name, ".ydk")
    if problem:
        return {"problem": problem}
    main: list[Value] = []
    extra: list[Value] = []
    for number, line in enumerate(decode(content).splitlines(), 1):
        if line.startswith("!"):
            break
        if not (code := _PASSCODE.match(line)):
            continue
        if not (card := cards.card(int(code[0]))):
            return {"problem": f"{name}:{number}: {cards.find(int(code[0]))['problem']}"}
        if card.data.type & c.TYPE_TOKEN:
            return {
                "problem": f'{name}:{number}: "{card.name}" is a Token, which no Deck can hold. Remove it.'
            }
        is_extra = card.data.type & c.TYPE_MONSTER and card.data.type & _EXTRA_DECK_TYPES
        (extra if is_extra else main).append(card.data.code)
        if max(len(main), len(extra)) > MOST_CARDS_IN_A_DECK:
            return {"problem": f"{name}:{number}: a Deck holds at most {MOST_CARDS_IN_A_DECK} cards."}
    if not (main or extra):
        return {"problem": f"{name} lists no cards. A deck has one passcode on each line."}
    return {"main": main, "extra": extra}


def _read(cards: CardPool, name: str, suffix: str) -> tuple[bytes, str | None]:
    if not name.lower().endswith(suffix):
        return b"", gettext('"{name}" is not the name of a {suffix} file').format(name=name, suffix=suffix)
    return cards.file(name)
