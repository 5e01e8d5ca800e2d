"""The words that the worker says in another language, as a catalogue that Python's own gettext reads."""

from collections.abc import Mapping
from datetime import UTC, datetime
from functools import cache
from gettext import c2py
from io import BytesIO

from babel.messages import Catalog
from babel.messages.mofile import write_mo

from ygodoc._messages import gettext, ngettext, pgettext
from ygodoc._play.choices import CARD_STRING
from ygodoc._translation.languages import locale_of
from ygodoc._translation.own_messages import own_messages
from ygodoc._translation.po import Entry

_DOMAINS = ("board", "checker", "playground")
_COUNTS = range(200)  # Enough to meet every plural form.
_NO_DATE = datetime(2000, 1, 1, tzinfo=UTC)


def compiled_messages(language: str, card_strings: Mapping[str, str]) -> bytes:
    """A .mo file of the translations that are in use, and those of the cards' strings by their English."""
    catalogue = Catalog(locale_of(language), fuzzy=False)
    form_of = c2py(catalogue.plural_expr)
    counts = {form_of(count): count for count in _COUNTS}
    for message in _worker_messages():
        english, plural = message.english, message.plural
        if plural:
            forms = [ngettext(english, plural, counts.get(form, 0)) for form in range(catalogue.num_plurals)]
            if not set(forms) <= {english, plural}:
                catalogue.add((english, plural), forms)
        else:
            text = pgettext(message.context, english) if message.context else gettext(english)
            if text != english:
                catalogue.add(english, text, context=message.context or None)
    for english, text in card_strings.items():
        if text != english:
            catalogue.add(english, text, context=CARD_STRING)
    # Babel would date the header, and then each build would make browsers fetch the file again.
    catalogue.creation_date = catalogue.revision_date = _NO_DATE
    compiled = BytesIO()
    write_mo(compiled, catalogue)
    return compiled.getvalue()


@cache
def _worker_messages() -> list[Entry]:
    messages = (message for domain in own_messages(_DOMAINS).values() for message in domain)
    return [message for message in messages if not all(place.endswith(".js") for place in message.places)]
