"""The board in another language. No test here depends on which messages the Chinese catalogue has."""

import pickle
import re
from dataclasses import replace
from gettext import NullTranslations
from html import escape, unescape

import pytest
from markupsafe import Markup
from pydantic import TypeAdapter

from ygodoc._board import cardface
from ygodoc._board.contrast import contrast_of_duel
from ygodoc._board.figure import draw_duel
from ygodoc._board.narration import narration_of
from ygodoc._bundled import PACKAGE
from ygodoc._deferred import translated
from ygodoc._messages import gettext, speaking
from ygodoc._runner.board import Frame
from ygodoc._runner.results import Cause, message_of
from ygodoc._runner.runner import Runner
from ygodoc._translation.own import own_translations
from ygoengine import constants as c
from ygoengine.crashes import Crash, CrashError
from ygoengine.errors import LimitError, OvertimeError

# Its cards have no Latin letters in their names, so that any such letter on the board is the board's own.
BUSY = """
-- core_skip: ?
local function monster(name, kind, more)
  return define{name=name, type=TYPE_MONSTER + kind, markers=more}
end
local fox, imp = opp.monster(monster("狐", 0)), opp.monster(monster("鬼", 0), {pos=POS_FACEDOWN_DEFENSE})
local xyz = you.monster(monster("塔", TYPE_XYZ))
local kite = you.monster(monster("鸢", TYPE_LINK, LINK_MARKER_BOTTOM + LINK_MARKER_TOP), {zone=5})
local stone = you.grave(monster("石", 0))
you.deck(monster("甲", 0)) you.extra(monster("乙", TYPE_FUSION)) you.banished(monster("丙", 0))
you.faceup(monster("摆", TYPE_PENDULUM)) opp.faceup(define{name="海", type=TYPE_SPELL + TYPE_FIELD})
local edge = you.faceup(define{name="刃", type=TYPE_SPELL + TYPE_EQUIP})
give(edge, {code=EFFECT_EQUIP_LIMIT, value=1})
give(imp, {code=EFFECT_IMMUNE_EFFECT, property=EFFECT_FLAG_SET_AVAILABLE, value=1})
local shot = you.hand(define{name="箭", type=TYPE_SPELL, effects={{
  property=EFFECT_FLAG_CARD_TARGET,
  target=function(e, tp, eg, ep, ev, re, r, rp, chk)
    return chk == 0 or Duel.SetTargetCard(Group.FromCards(fox, imp))
  end,
  operation=function(e) Duel.Destroy(imp, REASON_EFFECT) end}}})
local door = opp.facedown(define{name="门", type=TYPE_TRAP, effects={{operation=function()
  Duel.Remove(fox, POS_FACEUP, REASON_EFFECT + REASON_TEMPORARY) Duel.ReturnToField(fox) end}}})
opp.facedown(define{name="伏", type=TYPE_TRAP, effects={{}}})

>>> do Duel.Overlay(xyz, stone) Duel.Equip(0, edge, xyz) xyz:AddCounter(0x1001, 2) end
>>> do give(fox, {code=EFFECT_UPDATE_ATTACK, value=500}) end
>>> do give(kite, {code=EFFECT_DISABLE, property=EFFECT_FLAG_CANNOT_DISABLE}) end
>>> kite:GetLinkedZone(0)  -- zones for you
524290
>>> you.activate(shot)
>>> opp.chain(door)
>>> resolve()
>>> you.attack(xyz, imp)
>>> resolve()
"""
PRINTS = """
-- The first line of a paragraph,
-- and its second.
local fox = you.grave("Cinder Fox")  -- After code.
local text = [[
-- Inside a string.
]]

-- Above a statement.
>>> where(fox)
"your GY"
>>> why_not(you.grave("Well Warden"))
...
  Its range is LOCATION_MZONE, and the card is elsewhere: your GY.
...
>>> you.hand("Cinder Fax")
error: no card is named "Cinder Fax". Did you mean `Cinder Fox`?
>>> 1  -- zones for you
1
>>> do choose(fox) show_decisions() Duel.SelectMatchingCard(0, nil, 0, LOCATION_GRAVE, 0, 1, 1, nil) end
you SelectCards: cards=[...Cinder Fox (your GY 0)...
"""


class Pseudo(NullTranslations):
    """Each letter and each mark of English grammar becomes something else, and each message holds markup."""

    def gettext(self, message):
        return "<§>" + re.sub(r"(\{\w*\})|[^{}]", lambda match: match[1] or "ж", message)

    def pgettext(self, context, message):
        return self.gettext(message)

    def ngettext(self, singular, plural, count):
        return self.gettext(plural)


class PlainMarkup:
    def phrase(self, text):
        return Markup(escape(text))

    def lua_lines(self, code):
        return escape(code).split("\n")


def words_in(html):
    """All that a reader sees or hears, except code."""
    html = re.sub(r"<(pre|code)\b.*?</\1>", "", html, flags=re.DOTALL)
    labels = re.findall(r'(?:title|aria-label)="([^"]*)"', html)
    return unescape("\n".join([re.sub(r"<[^>]*>", "\n", html), *labels]))


@pytest.fixture(scope="module")
def runner():
    """A real core gives no reasons."""
    return Runner()


@pytest.fixture
def busy(play):
    result = play(BUSY, record=True)
    assert result.passed, result.failure
    return result


@pytest.fixture
def prints(play):
    result = play(PRINTS, record=True)
    assert result.passed, result.failure
    return result


def test_no_english_is_left_on_a_board_and_translations_stay_text(busy):
    contrast = contrast_of_duel(busy.example, busy.example)
    english = draw_duel(PlainMarkup(), busy, "1", contrast=contrast)
    for words in ("1 material", "2 counters", "pointing", "is back", "missed", "unaffected", "attacks"):
        assert words in english
    with speaking(Pseudo()):
        html = draw_duel(PlainMarkup(), busy, "1", contrast=contrast)
    assert re.findall(r".{0,9}(?:[A-Za-z]+|[,.:] ).{0,9}", re.sub(r"0x\w+", "", words_in(html))) == []
    assert "<§>" not in html
    assert draw_duel(PlainMarkup(), busy, "1", contrast=contrast) == english


def test_every_attribute_and_type_has_a_name_to_translate():
    for prefix, name_of in (
        ("ATTRIBUTE_", cardface.attribute_text),
        ("RACE_", lambda n: cardface.type_line(0, n)),
    ):
        flags = [flag for name, flag in vars(c).items() if name.startswith(prefix) and flag.bit_count() == 1]
        with speaking(Pseudo()):
            assert all(re.fullmatch("<§>ж+", name_of(flag)) for flag in flags)


@pytest.mark.parametrize("text", [BUSY, PRINTS], ids=["busy", "prints"])
def test_a_run_is_the_same_in_any_language(play, text):
    with speaking(Pseudo()):
        result = play(text, record=True)
    assert result.passed, result.failure
    assert result == play(text, record=True)


@pytest.mark.parametrize(
    ("text", "cause", "untouched"),
    [
        ('you.hand("Cinder Fax")\n>>> 1', Cause.SETUP, "Cinder Fax Cinder Fox"),
        ("you.hand(7)\n>>> 1", Cause.SETUP, ""),
        ('for i = 1, 6 do you.monster("Cinder Fox") end\n>>> 1', Cause.SETUP, ""),
        (">>> Duel.SelectOption(0, 1, 2)", Cause.PLAY, "you"),
        (">>> choose(true)\n>>> Duel.SelectOption(0, 1, 2)", Cause.PLAY, "true you"),
        ('f = you.grave("Cinder Fox")\n>>> you.summon(f)', Cause.PLAY, "you summon Cinder Fox PAGE"),
        (">>> Duel.SelectOption(0)", Cause.UNSUPPORTED, "example"),
        (">>> 2", Cause.OUTPUT, ""),
    ],
)
def test_a_failure_is_english_and_can_be_translated_afterwards(play, text, cause, untouched):
    with speaking(Pseudo()):
        failure = pickle.loads(pickle.dumps(play(f"{text}\n1").failure))
        message = re.sub(r"guides/[\w./#-]+", "PAGE", translated(failure.message))
    assert failure.cause is cause
    assert "ж" not in failure.message
    assert "ж" in message
    assert re.findall("[A-Za-z]+", message) == untouched.split()


def test_a_note_on_a_lua_error_can_be_translated(play):
    failure = play(">>> Duel.CreateToken(0, 123456)\n1").failure
    (note,) = failure.notes
    assert note in failure.traceback.splitlines()
    with speaking(Pseudo()):
        assert re.fullmatch("[<§>ж]+123456ж+", translated(note))


def test_the_engines_errors_keep_their_english_and_can_be_translated():
    crashes = [CrashError(crash, place="1:2") for crash in Crash]
    for error in [*crashes, OvertimeError("1:2", "8"), LimitError("Endless.")]:
        assert message_of(error) == str(error)
        with speaking(Pseudo()):
            assert not re.search("[A-Za-z]", translated(message_of(error)))


def test_a_printed_reason_gets_its_translation_below_it(prints):
    assert "ygo-gloss" not in draw_duel(PlainMarkup(), prints)
    stored = TypeAdapter(tuple[Frame, ...])  # As the result cache keeps them.
    cached = replace(prints, frames=stored.validate_json(stored.dump_json(prints.frames)))
    with speaking(Pseudo()):
        html = draw_duel(PlainMarkup(), cached)
    (line,) = re.findall(r'>([^<]*)\n<span class="ygo-gloss">[^<]*ж[^<]*<', html)
    assert line == "  Its range is LOCATION_MZONE, and the card is elsewhere: your GY."


def test_narration_is_the_comments_that_are_prose(prints):
    first = prints.example.line + prints.example.text.split("\n").index("-- The first line of a paragraph,")
    assert list(narration_of(prints.example)) == [
        (first, "The first line of a paragraph, and its second."),
        (first + 2, "After code."),
        (first + 7, "Above a statement."),
    ]


def test_a_translated_duel_is_copied_as_it_was_written(browser, prints):
    def translate(text):
        return f"[[<b>译\n{len(text)}"

    with speaking(Pseudo()):
        html = draw_duel(PlainMarkup(), prints, translate=translate)
    with browser.new_page() as page:
        page.goto((PACKAGE / "_site/theme/search.html").as_uri())
        page.set_content(html)
        for name in ("load", "duel"):
            page.add_script_tag(url=(PACKAGE / f"_site/static/ygodoc-{name}.js").as_uri())
        shown = page.inner_text("pre")
        copied = page.locator(".ygo-duel").evaluate("(duel) => ygodocDuel.fileText(duel)")
    assert re.findall("--.*", shown) == [
        "-- [[<b>译 46",
        "-- [[<b>译 11",
        "-- Inside a string.",
        "-- [[<b>译 18",
        "-- zones for you",
    ]
    assert copied.strip() == PRINTS.strip()


def test_a_board_in_chinese(busy, prints):
    with speaking(own_translations("zh_CN")):
        words = words_in(draw_duel(PlainMarkup(), busy))
        assert gettext("Chain Link {number}: {card} is activated.").format(number=2, card="门") in words
        assert '>"your GY"\n<' in draw_duel(PlainMarkup(), prints)
    assert len(re.findall("[一-鿿]", words)) > len(re.findall("[A-Za-z]", words))
    assert not re.search("[{}]", words)
