"""The words of the site's scripts and templates."""

import re
from gettext import NullTranslations

import pytest
from babel import Locale

from ygodoc._bundled import PACKAGE
from ygodoc._messages import speaking
from ygodoc._site.files import script_words
from ygodoc._site.render import sentences

SCRIPT = b"""
gettext("Hello, {name}."); pgettext("verb", "Set"); gettext("Left alone");
ngettext("{count} card", "{count} cards", n);
"""


class Polish(NullTranslations):
    def gettext(self, message):
        return {"Hello, {name}.": "Witaj, {name}."}.get(message, message)

    def pgettext(self, context, message):
        return "Ustaw"

    def ngettext(self, singular, plural, count):
        return "{count} " + {"one": "karta", "few": "karty", "many": "kart"}[Locale("pl").plural_form(count)]


def test_scripts_get_translations_plurals_and_placeholders(browser, monkeypatch):
    monkeypatch.setattr(script_words, "_messages_in", lambda _: list(script_words._messages_of(SCRIPT)))
    with speaking(Polish()):
        catalogue = script_words.script_words(Locale("pl"), has_playground=False)
    said = """() => [
        ygodoc.gettext("Hello, {name}.", {name: "$& {name}"}), ygodoc.pgettext("verb", "Set"),
        ygodoc.gettext("Left alone"), ygodoc.gettext("constructor"),
        ...[1, 22, 5].map((n) => ygodoc.ngettext("{count} card", "{count} cards", n))].join("|")"""
    with browser.new_page() as page:
        page.goto((PACKAGE / "_site/theme/search.html").as_uri())
        page.add_script_tag(url=(PACKAGE / "_site/static/ygodoc-load.js").as_uri())
        assert page.evaluate(said) == "Hello, $& {name}.|Set|Left alone|constructor|1 card|22 cards|5 cards"
        page.add_script_tag(content=catalogue)
        assert page.evaluate(said) == "Witaj, $& {name}.|Ustaw|Left alone|constructor|1 karta|22 karty|5 kart"


def test_babel_finds_every_message_of_our_scripts():
    """It misses a call among the arguments of another, and may lose its way in a regular expression."""
    for path in PACKAGE.rglob("*.js"):
        calls = re.findall(rb"""\b[np]?gettext\(\s*["']""", script := path.read_bytes())
        assert len(list(script_words._messages_of(script))) == len(calls), path


@pytest.mark.parametrize(
    ("message", "html"),
    [
        (
            "It's `a<b` and **[here]({url})**.",
            'It\'s <code>a&lt;b</code> and <b><a href="&lt;">here</a></b>.',
        ),
        ('<i a="b">[x](javascript:y)', "&lt;i a=&#34;b&#34;&gt;[x](javascript:y)"),
    ],
)
def test_a_message_has_only_code_bold_and_our_links(message, html):
    assert sentences.gettext(message).format(url="<") == html
