"""What a page says of its own translation."""

from markupsafe import Markup

from ygodoc._messages import N_
from ygodoc._site.render.sentences import gettext
from ygodoc._translation.languages import name_of
from ygodoc._translation.texts import Progress

_ONLY_IN = N_("This page is only in {language}.")


def notice(progress: Progress, language: str, source_language: str, original_url: str | None) -> Markup:
    """For a page that was written in another language than its site's.

    It is empty for a whole translation by people, since the link to the page's twin says enough.
    """
    # A project may translate its pages into a language that these sentences lack.
    source = name_of(source_language, "en" if gettext(_ONLY_IN) == _ONLY_IN else language)
    if not progress.translated:
        return _paragraph([gettext(_ONLY_IN).format(language=source)])
    sentences = []
    if progress.by_model:
        sentences.append(gettext("This page is model-translated, and may have mistakes."))
    if progress.translated < progress.total:
        sentences.append(gettext("Parts of this page are still in {language}.").format(language=source))
    if sentences and original_url:
        link = gettext("[Read the original in {language}]({url}).").format(language=source, url=original_url)
        sentences.append(link.replace(Markup("<a "), Markup('<a class="ygo-twin" ')))
    return _paragraph(sentences)


def _paragraph(sentences: list[Markup]) -> Markup:
    if not sentences:
        return Markup()
    text, *rest = sentences
    for sentence in rest:
        # Translators: it joins two sentences.
        text = gettext("{sentence} {next}").format(sentence=text, next=sentence)
    return Markup('<p class="ygo-notice" role="note">{}</p>').format(text)
