"""Turns names, prose and Lua into HTML for one page, with the API's names linked."""

import re
from collections.abc import Sequence
from functools import cache
from html import escape
from typing import Any
from urllib.parse import quote

from jinja2 import Environment, PackageLoader, StrictUndefined
from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from markupsafe import Markup

from ygodoc._board import cardface
from ygodoc._board.language import language_attribute
from ygodoc._cards.card import Card
from ygodoc._definition import Definition, Value, Variable
from ygodoc._reference import addresses
from ygodoc._reference.addresses import Address, PageUrl
from ygodoc._site.content import lua
from ygodoc._site.content.prose import NOT_RUN, called_name, code_span_parts, comma
from ygodoc._site.content.sources import Sources
from ygodoc._site.render import sentences
from ygodoc._translation.texts import Untranslated

_TOKEN_CLASSES = {"comment": "c", "string": "s", "number": "m", "keyword": "k"}
_BLOCK = re.compile(r"<(?:p|ul|ol|table)\b")
_LONG_RUN = re.compile(r"\S{26}")
_TAG_OR_BREAK = re.compile(r"<[^>]*>|([,+(:=|])(?![ )=])")


class PageMarkup:
    def __init__(
        self, definition: Definition, page_url: PageUrl, root_url: str, sources: Sources | None = None
    ) -> None:
        """`sources` say which pages and pictures the site has. Without them it has the reference."""
        self._sources = sources
        self.showcase = sources.showcase if sources else None
        self.has_reference = sources.has_reference if sources else True
        self.definition = definition
        self.root_url = root_url
        self._page_url = cache(page_url)

    def url(self, address: Address | str) -> str:
        return (Address(address) if isinstance(address, str) else address).url(self._page_url) or "#"

    def file_url(self, path: str) -> str:
        """For a file that all languages share, by its path from the whole site's root."""
        return self.root_url + (self._sources.twins.to_root if self._sources else "") + quote(path)

    def has_page(self, card: Card) -> bool:
        if self._sources is None or self.showcase is None:
            return card.folder is not None
        return card.data.code in self._sources.cards_with_pages

    def picture_url(self, card: Card) -> str | None:
        path = self.showcase.picture_path(card.data.code) if self.showcase else None
        return path and self.file_url(path)

    def link(self, name: str | None, html: str, attributes: str = "") -> str:
        """Names that do not exist are reported by the checks, and stay plain here."""
        if not (name and self.has_reference) or not (
            address := addresses.find_address(self.definition, name)
        ):
            return html
        return f'<a{attributes} href="{escape(self.url(address))}">{html}</a>'

    def name(self, name: str) -> Markup:
        return Markup(self.link(name, f"<code>{escape(name)}</code>", ' class="ygo-name"'))

    def code_span(self, code: str) -> Markup:
        parts = code_span_parts(self.definition, code)
        if len(parts) == 1:
            return Markup(self.link(parts[0][1], f"<code>{escape(code)}</code>", ' class="ygo-name"'))
        html = "".join(
            self.link(name, escape(text, quote=False), ' class="ygo-name"') for text, name in parts
        )
        return Markup(f"<code>{_breakable(html) if _LONG_RUN.search(code) else html}</code>")

    def prose(self, text: str | None) -> Markup:
        html = _markdown().render(text or "", {"markup": self}).strip()
        return Markup(_BLOCK.sub(rf"\g<0>{language}", html) if (language := _left_in(text)) else html)

    def phrase(self, text: str | None) -> Markup:
        html = _markdown().renderInline(text or "", {"markup": self})
        return Markup(f"<span{language}>{html}</span>" if (language := _left_in(text)) else html)

    def lua_lines(self, code: str) -> list[str]:
        """Highlighted, with no element running from one line into the next."""
        html = []
        for token in lua.named_tokens(code, self.definition):
            text = escape(token.text, quote=False)
            if css := _TOKEN_CLASSES.get(token.kind):
                html.append("\n".join(f'<span class="{css}">{line}</span>' for line in text.split("\n")))
            else:
                html.append(self.link(token.api_name, text))
        lines = "".join(html).split("\n")
        written = code.split("\n")
        return [
            _breakable(line) if _LONG_RUN.search(text) else line
            for line, text in zip(lines, written, strict=True)
        ]

    def type(self, value: Value | Variable) -> Markup:
        names = [self.link(name, escape(name)) for name in value.type_names]
        return Markup(" | ".join(names + ["nil"] * value.nullable))

    def render(self, template: str, **context: Any) -> Markup:
        html = _templates().get_template(f"{template}.html").render(m=self, **context)
        # A script may hold or print bytes that are not UTF-8.
        return Markup(html.encode("utf-8", "replace").decode())


def _left_in(text: str | None) -> str:
    """For the start tag around text that is not in the language of its page."""
    return f' lang="{escape(text.language)}"' if isinstance(text, Untranslated) else ""


def _unlinked(prose: str) -> Markup:
    """For text inside a tile, which is one link as a whole."""
    return Markup(re.sub("`(.+?)`", r"<code>\1</code>", escape(prose)))


def _breakable(html: str) -> str:
    """Card scripts are written without spaces, so let a narrow page break them at punctuation."""
    return _TAG_OR_BREAK.sub(lambda match: match[0] + "<wbr>" * bool(match[1]), html)


@cache
def _markdown() -> MarkdownIt:
    def code_inline(_self: Any, tokens: Sequence[Token], at: int, _options: Any, env: dict[str, Any]) -> str:
        return str(env["markup"].code_span(tokens[at].content))

    def table_open(*_: Any) -> str:
        return '<div class="ygo-scroll" tabindex="0"><table class="ygo-table">'

    def fence(self: Any, tokens: Sequence[Token], at: int, *rest: Any) -> str:
        is_lua = tokens[at].info.strip().lower() == "lua"
        label = f'<p class="ygo-not-run">{sentences.gettext(NOT_RUN)}</p>'
        return label * is_lua + RendererHTML.fence(self, tokens, at, *rest)

    markdown = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")
    markdown.add_render_rule("code_inline", code_inline)
    markdown.add_render_rule("fence", fence)
    markdown.add_render_rule("table_open", table_open)
    markdown.add_render_rule("table_close", lambda *_: "</table></div>")
    return markdown


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader("ygodoc._site.render"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.globals.update(addresses=addresses, cardface=cardface, called_name=called_name, comma=comma)
    templates.globals.update(
        gettext=sentences.gettext, ngettext=sentences.ngettext, pgettext=sentences.pgettext
    )
    templates.globals["lang"] = lambda text: Markup(language_attribute(text))
    templates.globals["left_in"] = lambda text: Markup(_left_in(text))
    templates.filters["unlinked"] = _unlinked
    return templates
