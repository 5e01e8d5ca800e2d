"""Which translations are refused, and which are not."""

from dataclasses import replace

import pytest
from markdown_it import MarkdownIt

from ygodoc._faults import FaultyFileError
from ygodoc._translation import layout
from ygodoc._translation.card_names import CardNames, note_of_card
from ygodoc._translation.markdown import as_paragraph, has_words
from ygodoc._translation.merging import new_catalogue
from ygodoc._translation.own import own_translations
from ygodoc._translation.own_messages import own_messages
from ygodoc._translation.po import Entry, catalogue_bytes
from ygodoc._translation.refusals import refusal

PAGE, RST, PROSE, TOOL = "page", "rst", "prose", "tool"
CARD, HEADING, CELL = layout.CARD_TEXT, layout.TABLE_HEADING, layout.TABLE_CELL
NAMES = CardNames(["Cinder Fox", "Lantern Page", "Wisp Token", "Sabbatical"])


def problem(kind, english, text):
    name = {PROSE: layout.API, TOOL: layout.TOOL}.get(kind, "") + "file"
    context, places = kind * (kind in (CARD, HEADING, CELL)), ("file.rst",) * (kind == RST)
    return refusal(
        name, new_catalogue("zh_CN"), NAMES.noted(Entry(english, context, forms=(text,), places=places))
    )


@pytest.mark.parametrize(
    ("kind", "english", "text"),
    [
        (PAGE, "Call `a`, and then `b`.", "在`b`之前调用 `a`，`a` 不能省。"),
        (PAGE, "[One](a.md#x) and [](b.md)", "[乙](b.md)和[甲](a.md#x)"),
        (
            PAGE,
            "Not {absent}`Duel.Gone`, see {ref}`this <label>`.",
            "见{ref}`这里 <label>`，不是{absent}`Duel.Gone`。",
        ),
        (PAGE, "Use EFFECT_TYPE_SINGLE here.", "这里用EFFECT_TYPE_SINGLE就行。"),
        (PAGE, "**Pay.** Then *go*.", "**支付。**然后*「走」*吧。"),
        (PAGE, "1. Set up", "1. 准备"),
        (PAGE, "It takes 1,000 LP and 2 cards, at 0xF01.", "需要1000基本分和两张卡，在0xf01。"),
        (PAGE, "If a < b", "如果 a < b，\n就好"),
        (PAGE, "Cinder Fox's turn", "轮到Cinder Fox了"),
        (PAGE, "A Sabbatical", "休假"),
        (RST, "Call ``a`` in :doc:`this <page>`.", "在 :doc:`这里 <page>` 调用 ``a``。"),
        (PROSE, "One.\n\n| a |\n|---|\n| `b` |", "一。<b>\n\n| 甲 |\n|---|\n| `b` |"),
        (CARD, 'Add 1 "Lantern" monster; gain 500 LP.', "把「Lantern」怪兽加入手卡，回复500基本分。"),
        (CARD, 'Summon 2 "Wisp Tokens" with "Polymerization".', "用「融合」召唤2只「Wisp Token」。"),
        (CELL, "Level 2 + Cinder Fox", "2星*Cinder Fox"),
        (TOOL, "{card} takes {points:,}: `{{a}}`", "`{{a}}`：{points:,}给{card}"),
    ],
)
def test_a_faithful_translation_is_taken(kind, english, text):
    assert problem(kind, english, text) == ""


@pytest.mark.parametrize(
    ("kind", "english", "text", "words"),
    [
        (PAGE, "Call `Duel.Draw`.", "调用它。", "loses the code `Duel.Draw`"),
        (PAGE, "Call `f(a,b)`.", "调用 `f(a，b)`。", "changes the code `f(a,b)` to `f(a，b)`"),
        (PAGE, "Call it.", "调用 `f`。", "adds the code `f`"),
        (
            PAGE,
            "Use EFFECT_TYPE_SINGLE.",
            "用EFFECT_TYPE_FIELD吧。",
            "changes the API name `EFFECT_TYPE_SINGLE`",
        ),
        (PAGE, "Without IsRelateToEffect", "没有检查", "loses the API name `IsRelateToEffect`"),
        (PAGE, "Draw.", "用Duel.Draw抽卡。", "adds the API name `Duel.Draw`"),
        (PAGE, "[One](a.md#x)", "[一](a.md#一)", "changes the link to `a.md#x`"),
        (PAGE, "[One](a.md)", "[一]（a.md）", "loses the link to `a.md`"),
        (PAGE, "One", "<https://example.org>", "adds the link to"),
        (PAGE, "One", "![一](a.png)", "adds the link to `a.png`"),
        (PAGE, "Not {absent}`Duel.Gone`", "不是 `Duel.Gone`", "loses the role {absent}`Duel.Gone`"),
        (PAGE, "Bold", "<script>alert(1)</script>", "adds the HTML"),
        (PAGE, "A note[^1]", "注", "loses the reference `[^1]`"),
        (PAGE, "Hello {name}", "你好{名字}", "loses the placeholder `{name}`"),
        (PAGE, "One. Two.", "一。\n\n二。", "one paragraph"),
        (PAGE, "**Pay** now", "**支付 **吧", "asterisks"),
        (PAGE, "*Pay* now", "先_支付_吧", "underscores"),
        (PAGE, "Pay now", "支付`吧", "backticks"),
        (PAGE, "Card 12345678", "卡 12345679", "changes the number `12345678` to `12345679`"),
        (PAGE, "It has 500 ATK.", "攻击力是5000。", "loses the number `500`"),
        (PAGE, "Summon Cinder Fox.", "召唤余烬狐。", "loses the name `Cinder Fox`"),
        (PAGE, "Red", "\x1b[31m红", "control character"),
        pytest.param(PAGE, "Short", "[" * 1000, "times as long", id="long"),
        (RST, "Call ``a`` now.", "现在调用``a``吧。", "Put a space on each side of code"),
        (PROSE, "**Pay.** Then go.", "**支付。**然后走。", "asterisks"),
        (
            PROSE,
            "One.\n\nTwo.",
            "一。二。",
            "The English is 2 paragraphs, but the translation is 1 paragraph",
        ),
        (PROSE, "First, pay.", "1. 支付。", "1 ordered list"),
        (CARD, "Draw 2 cards.", "抽3张。", "loses the number `2`"),
        (CARD, 'Add 1 "Lantern" monster.', "把1只「灯」怪兽加入。", "loses the name `Lantern`"),
        (CELL, "Level 1, in the hand", "一星，在手卡", "loses the number `1`"),
        (CELL, '2 "Lantern" monsters', "「灯」怪兽×2", "loses the name `Lantern`"),
        (HEADING, "2+ monsters", "两只以上", "loses the number `2`"),
        (HEADING, "Enough", "*够", "asterisks"),
        (TOOL, "{card} leaves.", "{cards}离开。", "changes the placeholder `{card}` to `{cards}`"),
        (TOOL, "{card} leaves.", "{card.__class__}离开。", "changes the placeholder"),
        (TOOL, "{card} leaves.", "{card}离开}。", "a brace"),
        (TOOL, "%(card)s leaves.", "%(card)s 100% 离开。", "adds the placeholder `%`"),
        (TOOL, "See [this]({url}).", "见{url}。", "loses the link"),
    ],
)
def test_a_translation_that_lies_is_refused(kind, english, text, words):
    assert words in problem(kind, english, text)


def test_a_cards_text_may_leave_out_its_own_name_and_no_other():
    def refused(text, card="Cinder Fox", context=layout.CARD_TEXT):
        english = 'Add "Lantern Page". You can only use this effect of "Cinder Fox" once per turn.'
        entry = Entry(english, context, forms=(text,), notes=(note_of_card(card, 90000001),))
        return refusal(layout.CARDS, new_catalogue("zh_CN"), NAMES.noted(entry))

    usual = "这个卡名的效果1回合只能使用1次。①：把「Lantern Page」加入手卡。"
    assert not refused(usual)
    assert "loses the name `Lantern Page`." in refused(usual.replace("Lantern Page", "提灯侍从"))
    assert "loses the name `Cinder Fox`." in refused(usual, card="Lantern Page")
    assert "loses the name `Cinder Fox`." in refused(usual, context=layout.CARD_STRING)


@pytest.mark.parametrize(
    ("language", "forms", "words"),
    [
        ("zh_CN", ("{count}张",), ""),
        ("de", ("Eine", "{count} Karten"), ""),
        ("zh_CN", ("一张",), "loses the placeholder `{count}`"),
        ("zh_CN", ("一张", "{count}张"), "needs `msgstr[0]`, and no other form"),
        ("de", ("Eine", ""), "needs `msgstr[0]`, `msgstr[1]`"),
        ("", ("{count}张",), "no sound rule"),
    ],
)
def test_plural_forms(language, forms, words):
    found = refusal(layout.TOOL, new_catalogue(language), Entry("One card", "", "{count} cards", forms))
    assert words in found if words else not found


@pytest.mark.parametrize(
    "rule", ["nplurals=1; plural=n;", "nplurals=2; plural=1/n;", "nplurals=2; plural=x;"]
)
def test_a_rule_for_plurals_that_cannot_work(rule):
    catalogue = replace(new_catalogue(), header=Entry("", forms=(f"Plural-Forms: {rule}\n",)))
    assert catalogue.plural_rule() is None


@pytest.mark.parametrize("text", ["1. 准备", "- 项", "# 号", "> 引", "[甲]: 乙", "---", "~~~ 波", "12) 项"])
def test_a_translation_does_not_become_another_block(text):
    assert MarkdownIt().render(as_paragraph(text)) == f"<p>{text.replace('>', '&gt;')}</p>\n"


def test_wordings_are_the_languages_own_but_have_to_be_well_written():
    def refused(text):
        return refusal("page", new_catalogue(), Entry("add {a|b} 500", layout.WORDINGS, forms=(text,)))

    assert not refused("加入{手卡|卡组}\n检索")
    assert "Wording 2 of this translation" in refused("检索\n加入{手卡")


def test_what_has_nothing_to_translate():
    code = [
        "`a`, `b`",
        "[](page.md)",
        "[`a`](page.md)",
        "EVENT_DRAW",
        "Duel.Draw",
        "0xff",
        "{absent}`Gone`",
        "2",
    ]
    assert not any(map(has_words, code))
    assert all(map(has_words, ["`a` or `b`", "[Page](page.md)", "GY", "抽", "{doc}`The guide <guide>`"]))
    assert NAMES.is_all_of("Cinder Fox, Lantern Page")
    assert not NAMES.is_all_of("Cinder Fox wins")


def test_the_tools_own_words_refuse_only_what_is_in_use(tmp_path):
    in_use = next(each for each in own_messages(["board"])["board"] if not each.plural and not each.context)
    counted = Entry("One thing", "", "{count} things", ("{count}个",))
    path = layout.folder_of(tmp_path, "zh_TW") / layout.TOOL / "board.po"
    path.parent.mkdir(parents=True)

    def translations(*entries):
        path.write_bytes(catalogue_bytes(replace(new_catalogue("zh_TW"), entries=entries)))
        return own_translations("zh_TW", [tmp_path])

    words = translations(Entry("No more {card}", forms=("{卡}",)), counted)
    assert words.gettext("No more {card}") == "No more {card}"
    assert words.ngettext("One thing", "{count} things", 1) == "{count}个"
    assert words.ngettext("One thing", "{count} other things", 2) == "{count} other things"
    with pytest.raises(FaultyFileError, match=r"board\.po:\d+: .*\{extra\}"):
        translations(Entry(in_use.english, forms=(in_use.english + "{extra}",)))
