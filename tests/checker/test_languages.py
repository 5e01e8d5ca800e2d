"""Findings in other languages. The catalogues here are made up, so that no edit of a message fails a test."""

import ast
import re
from gettext import NullTranslations
from string import Formatter

import pytest
from docutils.nodes import make_id
from sphinx.application import Sphinx
from sphinx.util.docutils import docutils_namespace

from ygodoc import _bundled
from ygodoc._checker.reports.formats import FORMATS
from ygodoc._checker.rule import Topic
from ygodoc._checker.rules import all_rules
from ygodoc._checker.run.paths import check_paths
from ygodoc._checker.run.vocabulary_cache import load_vocabulary
from ygodoc._messages import speaking
from ygodoc._translation.catalogues import Catalogues

CARDS = _bundled.EXAMPLES / "cards"
# Code, a card's name or text, a number, a file's name, and the name of a class or a callback.
UNTRANSLATED = re.compile(
    r'`[^`]*`|"[^"]*"|\b(?:0x\w+|c\d+|Card|Group|Effect|condition|cost|target|operation)\b'
)
DEFINITION = "format: 1\nedopro: [{name: Duel.Theirs, kind: function, note: Do without.}]\n"
QUOTE_LUA = {"syntax-error", "load-error"}


class Wordless(NullTranslations):
    """Keeps only the placeholders of a message, and the marks that quote them."""

    def gettext(self, message):
        return (
            "".join(f"{part} " if part[0] == "{" else part for part in re.findall(r'\{\w+\}|[`"]', message))
            + "#"
        )

    def pgettext(self, context, message):
        return self.gettext(message)

    def ngettext(self, singular, plural, count):
        return self.gettext(plural)


@pytest.fixture(scope="module")
def outcome():
    """It comes from a worker, as the cards have rows."""
    return check_paths([*sorted(CARDS.glob("*/faulty")), CARDS / "stock"], [CARDS / "errors"], jobs=1)


def test_no_finding_on_a_faulty_card_has_unmarked_english(outcome, vocabulary):
    notes = [each.note for each in (*vocabulary.foreign.values(), *vocabulary.successors.values())]
    assert len({finding.rule for finding in outcome.findings}) > 0.9 * len(all_rules())
    for finding in outcome.findings:
        with speaking(Wordless()):
            message = finding.message
        assert "#" in message, finding.english
        for note in filter(None, notes):  # The definition's catalogues have these.
            message = message.removesuffix(note)
        if finding.rule in QUOTE_LUA:
            message = message.partition("#")[2]
        assert not re.search("[A-Za-z]", UNTRANSLATED.sub("", message)), finding.english


def test_the_text_report_has_no_unmarked_english(outcome):
    with speaking(Wordless()):
        lines = FORMATS["text"](outcome).splitlines()
    assert all(line.endswith("#") or re.search(r": #: .* \[[\w-]+\]$", line) for line in filter(None, lines))


def test_a_finding_keeps_its_fingerprint_in_every_language(outcome):
    def fingerprints():
        return re.findall(r'"ygodocFinding/v1": "(.*)"', FORMATS["sarif"](outcome))

    assert any(not finding.context for finding in outcome.findings)
    with speaking(Wordless()):
        translated = fingerprints()
    assert translated == fingerprints() != []


def test_a_rule_is_described_in_the_language_in_use():
    with speaking(Wordless()):
        texts = [text for rule in all_rules().values() for text in (rule.meaning, rule.description)]
    assert not re.search("[A-Za-z]", "".join(texts))


@pytest.mark.filterwarnings("ignore:.*myst_parser")
def test_the_index_of_rules_is_translated_and_keeps_its_anchors(tmp_path):
    (tmp_path / "errors").mkdir()
    (tmp_path / "errors" / "index.md").write_text("# 1\n\n## 2\n\n% The index of rules is generated here.\n")
    extensions = ["myst_parser", "ygodoc._checker.reports.rule_index"]
    settings = {"extensions": extensions, "root_doc": "errors/index"}
    with docutils_namespace(), speaking(Wordless()):
        app = Sphinx(tmp_path, None, tmp_path / "out", tmp_path / "trees", "dummy", settings, None, None)
        app.build()
    page = app.env.get_doctree("errors/index")
    assert all(make_id(topic.value) in page.ids for topic in Topic)
    assert set(re.findall(r"[A-Za-z][\w-]*", page.astext())) == all_rules().keys()


def test_a_note_of_the_definition_follows_its_catalogue(tmp_path):
    folder, catalogues = tmp_path / "api", Catalogues("zh_CN", (tmp_path / "locales",), tmp_path)
    folder.mkdir()
    (folder / "theirs.yaml").write_text(DEFINITION)
    catalogue = tmp_path / "locales/zh_CN/LC_MESSAGES/_project/api/theirs.yaml.po"
    catalogue.parent.mkdir(parents=True)

    def note(catalogues):
        return load_vocabulary([folder], tmp_path / "cache", catalogues).foreign["Duel.Theirs"].note

    for text in ("One.", "Two."):
        catalogue.write_text(f'msgid "Do without."\nmsgstr "{text}"\n')
        assert (note(catalogues), note(None)) == (text, "Do without.")


def test_each_message_that_is_filled_where_it_stands_gets_its_placeholders():
    """Many are too rare to be on a faulty card."""
    filled = [
        (call.func.value.args[-1].value, {keyword.arg for keyword in call.keywords})
        for path in (_bundled.PACKAGE / "_checker").rglob("*.py")
        for call in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(call, ast.Call)
        and getattr(call.func, "attr", "") == "format"
        and isinstance(call.func.value, ast.Call)
        and isinstance(call.func.value.args[-1], ast.Constant)
    ]
    assert filled
    for message, names in filled:
        assert {name for _, name, _, _ in Formatter().parse(message) if name} == names, message
