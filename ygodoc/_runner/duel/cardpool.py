"""The cards of one duel: the catalog's, and those that the example defines."""

import re
from pathlib import Path

from ygodoc._cards.card import Card, name_key, split_alias
from ygodoc._cards.catalog import PROJECT_HELPERS, Catalog
from ygodoc._deferred import gettext, verbatim
from ygodoc._faults import UsageError, did_you_mean
from ygodoc._koishipro.names import note_on_error
from ygodoc._runner.board import Board
from ygodoc._runner.readings import CatalogReader, Reading
from ygodoc._runner.results import Cause, ExampleError, as_note
from ygodoc._runner.wording import SENTENCE_GAP
from ygoengine import constants as c
from ygoengine.carddata import CardData
from ygoengine.interface import HELPER_SCRIPTS
from ygoengine.verdicts import Rule

_NO_INITIAL_EFFECT = re.compile(r"\(c(\d{1,10})\.initial_effect\): attempt to call an error function")
_LACKS = {
    Rule.NO_ROW: gettext(
        "No database has a row for the passcode {passcode}. A Token needs a row too. "
        "See guides/tokens-and-counters.html#the-token-s-row"
    ),
    Rule.NO_SCRIPT: gettext(
        "There is no script c{passcode}.lua for {name}. Only a card with TYPE_NORMAL needs none. "
        "See errors/missing-script.html"
    ),
}

# Far enough apart that none counts as another's artwork, and small enough for aux.Stringid.
_FIRST_DEFINED_CODE = 260_000_000
_DEFINED_CODE_STEP = 1000
_INT32_LIMIT = 1 << 31
_MOST_ARCHETYPES = 16
_DEFAULT_MONSTER = {
    "level": 4,
    "attribute": c.ATTRIBUTE_EARTH,
    "race": c.RACE_WARRIOR,
    "attack": 1000,
    "defense": 1000,
}


class CardPool:
    def __init__(self, catalog: Catalog, folder: Path = Path()) -> None:
        self._folder = folder
        self._catalog = CatalogReader(catalog)
        self._defined: dict[int, Card] = {}

    @property
    def readings(self) -> tuple[Reading, ...]:
        """What the duel has read from outside the example."""
        return self._catalog.readings

    def card(self, code: int) -> Card | None:
        return self._defined.get(code) or self._catalog.card(code)

    def read_card(self, code: int) -> CardData | None:
        card = self.card(code)
        return card.data if card else None

    def unknown_on(self, board: Board) -> list[int]:
        """The passcodes of its cards that no database has."""
        return sorted({card.code for card in board.cards if not self.card(card.code)})

    def name(self, code: int) -> str:
        card = self.card(code)
        return card.name if card else str(code)

    def string(self, description: int) -> str:
        """What a client shows for a value of `aux.Stringid`, of which the core keeps 32 bits."""
        code, index = divmod(description & 0xFFFFFFFF, 16)
        card = self.card(code)
        return card.strings[index] if card and index < len(card.strings) else ""

    def read_script(self, name: str) -> bytes | None:
        for code in self._defined:
            if name == f"c{code}.lua":
                return f"c{code}.initial_effect = _YGODOC.initial_effects[{code}]".encode()
        source, problem = self._catalog.script(name)
        if problem:
            is_helper = name in (*HELPER_SCRIPTS, PROJECT_HELPERS)
            raise UsageError(problem) if is_helper else ExampleError(Cause.SETUP, problem)
        return source

    def lack(self, code: int) -> Rule | None:
        """Whether a card that the duel has made has no row, or no script."""
        if not self.card(code):
            return Rule.NO_ROW
        return Rule.NO_SCRIPT if self.read_script(f"c{code}.lua") is None else None

    def note_on(self, error: str) -> str:
        """Names the missing row, script or setting behind an error of the core's, which names none."""
        if note := note_on_error(error):
            return as_note(note)
        found = _NO_INITIAL_EFFECT.search(error)
        code = int(found[1]) if found else 0
        lack = self.lack(code) if code else None
        return as_note(_LACKS[lack].format(passcode=code, name=self.name(code))) if lack else ""

    def file(self, name: str) -> tuple[bytes, str | None]:
        """A file that the set-up names, or else why it cannot be read."""
        return self._catalog.file(name, self._folder)

    def find(self, wanted: int | str) -> dict[str, int | str]:
        """For Lua: the card's `code` and `type`, or a `problem`."""
        card = self.card(wanted) if isinstance(wanted, int) else self._named(wanted)
        return (
            {"code": card.data.code, "type": card.data.type} if card else {"problem": self._unknown(wanted)}
        )

    def define(
        self, name: str, numbers: list[tuple[str, int]], archetypes: list[int]
    ) -> dict[str, int | str]:
        """For Lua, like `find`. A defined card hides any of the catalog with its name or passcode."""
        given = dict(numbers)
        code = given.pop("code", _FIRST_DEFINED_CODE + _DEFINED_CODE_STEP * (len(self._defined) + 1))
        if code in self._defined:
            taken = gettext('the passcode {passcode} is already defined, as "{name}"')
            return {"problem": taken.format(passcode=code, name=self.name(code))}
        if problem := _range_problem(code, given, archetypes):
            return {"problem": problem}
        data = _card_data(code, given, archetypes)
        self._defined[code] = Card(data, name)
        return {"code": code, "type": data.type}

    def _unknown(self, wanted: int | str) -> str:
        advice = gettext("Define it, add it to a cards.yaml, or give its database with --cdb.")
        if isinstance(wanted, int):
            problem = gettext("no card has the passcode {passcode}.").format(passcode=wanted)
            return SENTENCE_GAP.join([problem, advice])
        if wanted.lower().endswith(".ydk"):
            return gettext('"{name}" is a deck. Place it with `you.ydk` or `opp.ydk`.').format(name=wanted)
        if "\ufffd" in wanted:
            return gettext('the name "{name}" is not UTF-8. Save the file as UTF-8.').format(name=wanted)
        problem = gettext('no card is named "{name}".').format(name=wanted)
        defined = (card.name for card in self._defined.values())
        hint = did_you_mean(wanted, defined) or self._catalog.named(wanted)[1]
        return verbatim("").join([problem, hint]) if hint else SENTENCE_GAP.join([problem, advice])

    def _named(self, name: str) -> Card | None:
        defined = [card for card in self._defined.values() if name_key(card.name) == name_key(name)]
        originals = [card for card in defined if not card.data.alias]
        return originals[-1] if originals else self._catalog.named(name)[0] or next(iter(defined), None)


def _range_problem(code: int, numbers: dict[str, int], archetypes: list[int]) -> str | None:
    if not 0 < code < _INT32_LIMIT:
        return gettext("{value} cannot be a passcode").format(value=code)
    for key, value in numbers.items():
        lowest = -_INT32_LIMIT if key in ("attack", "defense") else 0
        if not lowest <= value < _INT32_LIMIT:
            return gettext("{value} is out of range for {key}").format(value=value, key=key)
    if len(archetypes) > _MOST_ARCHETYPES or not all(0 < setcode <= 0xFFFF for setcode in archetypes):
        problem = gettext("a card has at most {count} archetypes, each from 1 to 0xffff")
        return problem.format(count=_MOST_ARCHETYPES)
    return None


def _card_data(code: int, given: dict[str, int], archetypes: list[int]) -> CardData:
    card_type = given.get("type", c.TYPE_MONSTER | c.TYPE_EFFECT)
    if card_type & c.TYPE_LINK:
        given = {"level": given.get("markers", 0).bit_count() or 1, **given, "defense": 0}
    if card_type & c.TYPE_MONSTER:
        given = _DEFAULT_MONSTER | given
    alias, rule_code = split_alias(code, given.get("alias", 0), card_type)
    return CardData(
        code=code,
        alias=alias,
        rule_code=rule_code,
        setcodes=tuple(archetypes),
        type=card_type,
        level=given.get("level", 0),
        attribute=given.get("attribute", 0),
        race=given.get("race", 0),
        attack=given.get("attack", 0),
        defense=given.get("defense", 0),
        left_scale=given.get("scale", 0),
        right_scale=given.get("scale", 0),
        link_markers=given.get("markers", 0),
    )
