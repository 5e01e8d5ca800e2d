"""Translates a written page through Sphinx's own `Locale` transform, and mends what that gets wrong.

Sphinx is given, in memory, only the sound translations of the messages that the page has now. It documents
no way to do so, which is one reason why pyproject.toml bounds its version.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

import sphinx.locale
from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.transforms import SphinxTransform
from sphinx.transforms.i18n import Locale
from sphinx.util.i18n import docname_to_domain
from sphinx.util.nodes import clean_astext

from ygodoc._faults import Fault
from ygodoc._files import read_text
from ygodoc._site.content.pages import PageTranslation
from ygodoc._site.content.tables import table_words_in
from ygodoc._site.content.translation import narration_in, translator
from ygodoc._site.hooks.domain import LOOKUP, TRANSLATION
from ygodoc._site.hooks.extension import EXTENSIONS
from ygodoc._site.hooks.language import PAGE_DOMAIN, compaction_of, is_to_be_translated
from ygodoc._site.hooks.page_messages import example_of, texts_in
from ygodoc._site.hooks.pairs import name_sides
from ygodoc._site.hooks.plain_errors import stopping_plainly
from ygodoc._translation.catalogues import Found, Lookup
from ygodoc._translation.markdown import as_paragraph, one_line
from ygodoc._translation.texts import Translated, Untranslated, original

BEFORE_LOCALE, _AFTER_LOCALE = "ygodoc-before-locale", "ygodoc-after-locale"
_PAGE = "ygodoc_page"
_DOMAIN = ("general", PAGE_DOMAIN)
_LINK_DEFINITION = re.compile(r"^ {0,3}(\[[^]^\n]+\]):[ \t]+\S.*", re.MULTILINE)
_RST_BLOCK_START = re.compile(r"(?=\(?[\w#]+[.)]\s|[-+*|]\s|\.\.\s|>>>)")
_MYST_LINK, _REPLACED_LINK = "myst", "ygodoc-replaced"


class _BeforeLocale(SphinxTransform):
    default_priority = Locale.default_priority - 1

    def apply(self, **kwargs: Any) -> None:
        self.env.events.emit(BEFORE_LOCALE, self.document)


class _AfterLocale(SphinxTransform):
    default_priority = Locale.default_priority + 1

    def apply(self, **kwargs: Any) -> None:
        self.env.events.emit(_AFTER_LOCALE, self.document)


def add_page_translation(app: Sphinx) -> None:
    app.add_event(BEFORE_LOCALE)
    app.add_event(_AFTER_LOCALE)
    app.add_transform(_BeforeLocale)
    app.add_transform(_AfterLocale)
    app.connect(BEFORE_LOCALE, stopping_plainly(_prepare))
    app.connect(_AFTER_LOCALE, _finish)


def catalogue_files(app: Sphinx, page: str) -> list[Path]:
    """Its own, or else those that it shares with its folder, by `gettext_compact`."""
    translation = EXTENSIONS[app].sources.translation
    if not (translation and is_to_be_translated(app.config, page)):
        return []
    source, catalogues = Path(app.env.doc2path(page)), translation.catalogues
    shared = docname_to_domain(page, compaction_of(app))
    return catalogues.files(page, source) or catalogues.files(shared, source)


def _prepare(app: Sphinx, doctree: nodes.document) -> None:
    if translation := EXTENSIONS[app].sources.translation:
        env, catalogues = app.env, translation.catalogues
        source, files = Path(env.doc2path(env.docname)), catalogue_files(app, env.docname)
        lookup = Lookup(files, catalogues.left_in(source, files), source=source, cache=catalogues.cache)
        page = _Page(app, doctree, lookup)
        env.temp_data[LOOKUP], env.temp_data[_PAGE] = lookup, page
        if spelled := page.prepare():
            sphinx.locale.translators[_DOMAIN] = _compiled(spelled)


def _finish(app: Sphinx, doctree: nodes.document) -> None:
    if page := app.env.temp_data.get(_PAGE):
        sphinx.locale.translators.pop(_DOMAIN, None)
        app.env.metadata[app.env.docname][TRANSLATION] = page.finish()
    name_sides(doctree)


class _Replaced(NamedTuple):
    node: nodes.Element
    found: Found
    children: list[nodes.Node]
    marks: set[tuple[str, ...]]


class _Page:
    def __init__(self, app: Sphinx, doctree: nodes.document, lookup: Lookup) -> None:
        self._env, self._doctree = app.env, doctree
        self._lookup = lookup
        self._is_chosen = EXTENSIONS[app].sources.includes(self._lookup.source.resolve())
        self._metadata = dict(app.env.metadata[app.env.docname])
        self._texts: list[str] = []
        self._replaced: list[_Replaced] = []

    def prepare(self) -> dict[str, str]:
        """Translates the duels and the plain text. Gives the rest, spelled for the page's parser."""
        for node in self._doctree.findall(nodes.Element):
            if example := example_of(node):
                narration = narration_in(self._lookup, example)
                title = translator(narration)(example.title)
                node["block"] = replace(node["block"], title=title, narration=narration)
                self._texts += (text for _, text in narration)
                if node["block"].table:
                    words = table_words_in(self._lookup, example)
                    node["block"] = replace(node["block"], table_words=words)
                    self._texts += (text for _, text in words.headings + words.cells)

        spelled = {}
        definitions = _LINK_DEFINITION.finditer(read_text(self._lookup.source))
        links = {match[1].lower(): match[0] for match in definitions}
        for node, english in list(texts_in(self._env, self._doctree)):
            text = self._lookup.text(english)
            self._texts.append(text)
            if isinstance(node, addnodes.toctree | nodes.image | nodes.meta):
                _set_plain_text(node, english, one_line(text))
            elif isinstance(text, Untranslated):
                _mark_language(node, text.language)
            elif text != english and (found := self._lookup.find(english)):
                self._replaced.append(_Replaced(node, found, node.children, _marks(node)))
                spelled[english] = self._spelled(text, links)
                # Or Sphinx would give all the links to one page the anchor of the last.
                _retype_links(node.children, _MYST_LINK, _REPLACED_LINK)
        return spelled

    def finish(self) -> PageTranslation:
        faults = list(self._lookup.faults)
        for node, found, children, marks in self._replaced:
            if node.children is children or _marks(node) != marks:
                message = (
                    "The page cannot show this with the code and links of the English. Copy their markup."
                )
                faults.append(Fault(found.path, found.line, message))
                _retype_links(children, _REPLACED_LINK, _MYST_LINK)
                node[:] = children
            for part in node.findall(nodes.Element):  # A fault in its code is the English page's to mend.
                part.source, part.line = node.source, node.line
        self._env.metadata[self._env.docname].update(self._metadata)
        self._retitle_anchors()
        done = [text for text in self._texts if isinstance(text, Translated)]
        left = tuple(original(text) for text in self._texts if isinstance(text, Untranslated))
        is_by_model = any(text.is_by_model for text in done)
        return PageTranslation(len(done), left, is_by_model, tuple(faults) if self._is_chosen else ())

    def _spelled(self, text: str, links: dict[str, str]) -> str:
        if self._lookup.source.suffix == ".rst":
            text = one_line(text)
            return "\\" + text if _RST_BLOCK_START.match(text) else text
        used = (definition for label, definition in links.items() if label in text.lower())
        # The links have been compared already, and Sphinx would warn about their order or number.
        return "\n\n".join([as_paragraph(text), *used]) + " #noqa"

    def _retitle_anchors(self) -> None:
        """A link to a section that has no text of its own shows the heading that MyST noted."""
        slugs = getattr(self._doctree, "myst_slugs", {})
        for slug, (line, anchor, _) in slugs.items():
            if (target := self._doctree.ids.get(anchor)) is not None:
                title = next(target.findall(nodes.title), target)
                slugs[slug] = line, anchor, clean_astext(title)


def _compiled(translations: dict[str, str]) -> GNUTranslations:
    from babel.messages.catalog import Catalog  # An English build has no need of these.
    from babel.messages.mofile import write_mo

    catalog, compiled = Catalog(fuzzy=False), BytesIO()
    for english, text in translations.items():
        catalog.add(english, text)
    write_mo(compiled, catalog)
    return GNUTranslations(BytesIO(compiled.getvalue()))


def _set_plain_text(node: nodes.Element, english: str, text: str) -> None:
    """Sphinx would not parse these, and so show the spelling that a heading of the same English needs."""
    if isinstance(node, addnodes.toctree):
        node.apply_translated_message(english, text)
        node["rawentries"] = []
        if node.get("rawcaption") == english:
            node["rawcaption"] = text
    else:
        node["alt" if isinstance(node, nodes.image) else "content"] = text


def _mark_language(node: nodes.Element, language: str) -> None:
    """docutils makes a `lang` of such a class."""
    if node.get("side"):  # The word before the label will be translated.
        node[:] = [nodes.inline("", "", *node.children, classes=[f"language-{language}"])]
    else:
        node["classes"].append(f"language-{language}")


def _retype_links(children: list[nodes.Node], old: str, new: str) -> None:
    for link in (link for child in children for link in child.findall(addnodes.pending_xref)):
        if link["reftype"] == old:
            link["reftype"] = new


def _marks(node: nodes.Element) -> set[tuple[str, ...]]:
    """What a translation must leave as it is, as the page's own parser sees it."""
    return set(_each_mark(node))


def _each_mark(node: nodes.Element) -> Iterator[tuple[str, ...]]:
    for part in node.findall(nodes.Element, include_self=False):
        if isinstance(part, addnodes.pending_xref):
            yield "link", part["reftarget"], part.get("reftargetid") or ""
        elif isinstance(part, nodes.reference) and "refuri" in part:
            yield "link", part["refuri"]
        elif isinstance(part, nodes.literal) and "xref" not in part["classes"]:
            yield "code", " ".join(part.astext().split()), *part["classes"]
        elif isinstance(part, nodes.raw | nodes.problematic):
            yield part.tagname, part.astext()
