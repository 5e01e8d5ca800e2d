"""The worker in a made-up language, in which any word that is left in ASCII has escaped translation."""

import io
import json
import random
import re
import zipfile
from base64 import b64decode
from dataclasses import replace
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

import pytest

from ygodoc._board.narration import with_comments_translated
from ygodoc._messages import speaking
from ygodoc._playground.bundle.messages import compiled_messages
from ygodoc._playground.starters import Starter, starters_json
from ygodoc._playground.worker.service import Service
from ygodoc._runner.example import parse_example

WIDE = {code: code + 0xFEE0 for code in range(128) if chr(code).isalpha()}
NAMES = r"(?i:Cinder Fo?x|Pebble Imp|Relay Kite|Seeking Flare|Homeward Gust|Night Archivist|Sudden Nap|Ask)"
CODE = r"`[^`]*`|\b[A-Z]+_[A-Z_*]+|0x\w+|c\d+\.lua|\S+\.html\S*|you\.\w+|\b(?:fox|flare|gust|true|false)\b"
BOARD = """\
local kite = you.extra("Relay Kite")
you.monster("Pebble Imp")
local flare = you.hand("Seeking Flare")
local fox = you.hand("Cinder Fox")
you.monster("Night Archivist")
local gust = opp.facedown("Homeward Gust")
opp.monster("Cinder Fox")
"""
ASKING = """\
local fox = you.monster("Cinder Fox")
you.hand(define{name="Ask", type=TYPE_SPELL, effects={{operation=function(e, tp) %s end}}})
"""


class Wide(NullTranslations):
    def gettext(self, message):
        return re.sub(r"\{.*?\}|`.*?`|([a-zA-Z]+)", lambda m: m[0].translate(WIDE) if m[1] else m[0], message)

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)

    def pgettext(self, context, message):
        return self.gettext(message)


def compiled(language, strings):
    with speaking(Wide()):
        return GNUTranslations(io.BytesIO(compiled_messages(language, strings)))


@pytest.fixture(scope="module")
def translated_service(library_json):
    return Service(library_json, compiled("de", {"Draw?": "抽卡？"}))  # noqa: RUF001


@pytest.fixture
def foreigner(reader_of, translated_service):
    return reader_of(translated_service)


def prose_of(value, key=""):
    if isinstance(value, dict):
        for inner, each in value.items():
            yield from prose_of(each, inner) if inner not in ("move", "named", "scripts") else ()
    elif isinstance(value, list):
        for each in value:
            yield from prose_of(each, key)
    elif key in ("problem", "message", "details", "title", "label", "subject", "sentence", "cards"):
        yield str(value)


def assert_translated(answer):
    texts = list(filter(None, prose_of(answer)))
    assert texts
    assert [text for text in texts if re.search("[a-zA-Z]", re.sub(f"{CODE}|{NAMES}", "", text))] == []


def outcome(reader, answer):
    view = answer.get("view", {})
    moves = [button["move"] for button in reader.choice["buttons"]]
    return reader.work["duel"], view.get("verdict"), view.get("statements"), moves


@pytest.mark.parametrize("seed", range(2))
def test_the_same_clicks_write_the_same_duel_in_other_words(reader, foreigner, seed):
    chance = random.Random(seed)
    reader.write(BOARD)
    assert_translated(foreigner.write(BOARD))
    for card, _ in foreigner.choice["cards"][2:5]:
        assert_translated(foreigner.ask("why_not", card=card))
    for _ in range(7):
        move = chance.choice(reader.choice["buttons"])["move"]
        english, answer = reader.ask("move", move=move), foreigner.ask("move", move=move)
        assert outcome(foreigner, answer) == outcome(reader, english)
        assert_translated(answer)


@pytest.mark.parametrize(
    "operation",
    [
        "Duel.SelectYesNo(1 - tp, 1)",
        "Duel.SelectOption(tp, 1, 2)",
        "Duel.RockPaperScissors()",
        "Duel.SelectPosition(tp, fox, POS_FACEUP)",
        "Duel.SelectField(tp, 1, 0, LOCATION_MZONE, 0)",
        "Group.FromCards(fox):SelectUnselect(nil, tp, true, true, 1, 2)",
        "Duel.Damage(tp, 8000, REASON_EFFECT)",
    ],
)
def test_each_kind_of_question_and_the_ending_are_translated(foreigner, operation):
    foreigner.write(ASKING % operation)
    foreigner.click("Activate".translate(WIDE), "Resolve".translate(WIDE))
    assert foreigner.choice.get("isQuestion") or not foreigner.choice["buttons"]
    assert_translated(foreigner.choice)


def test_a_cards_string_is_translated_for_the_reader_and_not_for_the_duel(foreigner):
    foreigner.start_from("Cinder Fox")["strings"] = "Draw?"
    foreigner.write(ASKING % "print(card_string(190000001*16), Duel.SelectYesNo(tp, 190000001*16))")
    foreigner.click("Activate".translate(WIDE), "Resolve".translate(WIDE))
    assert "抽卡" in foreigner.choice["title"]
    foreigner.click("Yes".translate(WIDE))
    assert "Draw? true" in foreigner.work["duel"]


@pytest.mark.parametrize(
    "duel",
    [
        ">>> 1\n2",
        ">>> 1\n>>> 1\n1",
        ">>> local x\n1",
        ">>> 1\n1\n>>>x",
        'you.hand("Cinder Fx")',
        'local flare = you.hand("Seeking Flare")\n>>> you.activate(flare)\n>>> 1\n1',
        ">>> Duel.CreateToken(0, 77):GetCode()\n77",
        "-" * 100_001,
    ],
    ids=lambda duel: duel[:20],
)
def test_a_failure_is_told_in_the_language(foreigner, duel):
    answer = foreigner.write(duel)
    told = answer.get("view", answer)
    assert told.get("verdict", "failed") == "failed"
    assert_translated(
        {key: told.get(key) or "" for key in ("problem", "message", "details")}
        | {"marks": told["marks"][-1:]}
    )


def test_a_fault_in_a_form_is_told_in_the_language(foreigner):
    card = foreigner.start_from("Relay Kite")
    card |= {"name": "龙"}
    sound = dict(card)
    changes = [{key: "x"} for key in ("code", "level", "attack", "archetypes", "alias")]
    for change in [*changes, {"name": ""}, {"name": "Cinder Fox"}, {"type": 0}, {"strings": "a\n" * 17}]:
        card |= sound | change
        assert_translated({"problem": foreigner.ask("look")["problem"]})
    card |= sound
    assert_translated(foreigner.ask("place", name="龙龙", side="you", place="hand"))


def test_full_width_punctuation_is_named_by_the_checker_and_by_a_run(foreigner):
    card = foreigner.start_from("Seeking Flare")
    card["script"] = card["script"].replace("GetID()", "GetID\uff08)")
    [finding] = foreigner.ask("check", file="c190000001.lua")["findings"]
    assert "FF08" in finding["message"]
    assert "character".translate(WIDE) in finding["message"]
    for duel in (foreigner.work["duel"], ">>> print(1\uff0c2)\n1 2"):
        assert "punctuation".translate(WIDE) in foreigner.write(duel)["view"]["marks"][0]["message"]


def test_the_forms_choices_and_a_projects_readme_are_translated(foreigner, catalog):
    with speaking(Wide()):
        listed = json.loads(starters_json([], catalog, []))
    rows = [row for key, rows in listed["choices"].items() if key != "types" for row in rows if row]
    assert_translated({"label": [word for row in rows for word in row]})
    assert "--" + "Make".translate(WIDE) in listed["blank"]["cards"][0]["script"]
    foreigner.work = listed["blank"]
    project = zipfile.ZipFile(io.BytesIO(b64decode(foreigner.ask("project")["base64"])))
    assert_translated({"message": project.read("my-card/README.md").decode()})


def test_a_starter_has_its_text_and_comments_translated_and_still_passes(foreigner, catalog):
    written = """\
-- A card
-- in hand.
local flare = you.hand("Seeking Flare") -- Left alone

-- Where is it?
>>> where(flare) -- Where is it?
"your hand"
"""
    comments = {"A card in hand.": "手卡里有\nSeeking Flare。", "Where is it?": "在哪里"}
    duel = with_comments_translated(
        parse_example(written, Path("a.duel")), lambda text: comments.get(text, text)
    )
    starters = [Starter(catalog.named("Seeking Flare"), text) for text in (duel, ">>> card_string(0)")]
    listed = starters_json(
        starters, catalog, [], lambda card: replace(card, text="「Seeking Flare」", strings=("破坏",))
    )
    foreigner.work, printing_strings = (each["work"] for each in json.loads(listed)["starters"])
    assert foreigner.work["duel"] == (
        '-- 手卡里有 My Seeking Flare。\nlocal flare = you.hand("My Seeking Flare") -- Left alone\n\n'
        '-- 在哪里\n>>> where(flare) -- 在哪里\n"your hand"\n'
    )
    assert [foreigner.work["cards"][0][key] for key in ("text", "strings")] == [
        "「My Seeking Flare」",
        "破坏",
    ]
    assert printing_strings["cards"][0]["strings"] != "破坏"
    assert foreigner.ask("run")["view"]["verdict"] == "passed"


def test_the_catalogue_has_each_plural_form_and_no_date_of_its_own():
    polish = compiled("pl", {})
    assert polish.ngettext("{count} card", "{count} cards", 1) == "{count} " + "card".translate(WIDE)
    assert polish.ngettext("{count} card", "{count} cards", 5) == "{count} " + "cards".translate(WIDE)
    assert polish.info()["pot-creation-date"].startswith("2000")
