"""The gettext of the templates, which gives HTML. A translation stays text, whatever it holds.

A message may have `code`, **bold** and a [link]({placeholder}), so that its sentence stays whole.
A link to `{download}` saves its file.
"""

import re
from html import escape

from markupsafe import Markup

from ygodoc import _messages

_FORMS = (
    (re.compile(r"`(.+?)`"), r"<code>\1</code>"),
    (re.compile(r"\*\*(.+?)\*\*"), r"<b>\1</b>"),
    (re.compile(r"\[([^][]+)\]\(\{download\}\)"), r'<a href="{download}" download>\1</a>'),
    (re.compile(r"\[([^][]+)\]\((\{\w+\})\)"), r'<a href="\2">\1</a>'),
)


def marked_up(message: str) -> Markup:
    """Its `format` escapes what is put in."""
    html = escape(message, quote=False).replace('"', "&#34;")
    for form, replacement in _FORMS:
        html = form.sub(replacement, html)
    return Markup(html)


def gettext(message: str) -> Markup:
    return marked_up(_messages.gettext(message))


def ngettext(singular: str, plural: str, count: int) -> Markup:
    return marked_up(_messages.ngettext(singular, plural, count))


def pgettext(context: str, message: str) -> Markup:
    return marked_up(_messages.pgettext(context, message))
