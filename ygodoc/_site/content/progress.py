"""How far each page is translated, for the notice on it."""

from collections.abc import Iterator

from ygodoc._definition.translation import prose_in
from ygodoc._site.content.pages import GeneratedPage, WrittenPage
from ygodoc._site.content.sources import Sources
from ygodoc._translation.texts import Progress, Untranslated, progress_of


def progress_of_written(sources: Sources, page: WrittenPage) -> Progress:
    if not (translation := page.translation):
        return Progress()
    left = sum(not sources.card_names.is_all_of(text) for text in translation.left)
    return Progress(translation.translated, translation.translated + left, translation.is_by_model)


def progress_of_generated(sources: Sources, page: GeneratedPage) -> Progress:
    def is_message(text: str) -> bool:
        return not (isinstance(text, Untranslated) and sources.card_names.is_all_of(text))

    return progress_of(text for text in _texts(sources, page) if is_message(text))


def _texts(sources: Sources, page: GeneratedPage) -> Iterator[str]:
    definition, context = sources.definition, page.context
    match page.template:
        case "entry":
            yield from (prose.text for prose in prose_in(context["entry"]))
        case "family":
            family = context["family"]
            yield from (family.title, family.summary, family.introduction)
            yield from (constant.summary for constant in family.constants)
        case "namespace":
            for topic in context["topics"]:
                yield from (topic.title, topic.summary, *(each.summary for each in topic.functions))
        case "reference" | "constants":
            yield from (text for each in definition.families.values() for text in (each.title, each.summary))
        case "types":
            yield from (each.summary for each in definition.types.values())
        case "variables":
            yield from (each.summary for each in definition.variables.values())
        case "edopro":
            yield from (prose.text for each in definition.foreign.values() for prose in prose_in(each))
        case "cards":
            yield from (card.text for card in sources.teaching_cards)
        case _ if card := context.get("card"):
            yield card.text
