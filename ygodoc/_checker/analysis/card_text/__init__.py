"""Reads a card's text, if it is in English or Simplified Chinese and uses the game's usual wordings."""

from ygodoc._checker.analysis.card_text.chinese import ChineseText
from ygodoc._checker.analysis.card_text.english import EnglishText
from ygodoc._checker.analysis.card_text.reading import CardText
from ygodoc._checker.analysis.inference import Analysis, shared

_LONGEST_TEXT = 5000
"""Longer text is not a card's, and is left alone."""


@shared
def card_text(script: Analysis) -> CardText:
    """It has no `words` if there is no text, or if that is in another language."""
    card = script.card
    if card is None or script.initial_effect is None or len(card.text) > _LONGEST_TEXT:
        return EnglishText(card, "")
    if words := ChineseText.words_of(card):
        return ChineseText(card, words)
    return EnglishText(card, EnglishText.words_of(card))


def limits_by_name(text: str) -> bool:
    """Whether a text gives a limit that all copies of its card share."""
    return any(language.limit_by_name.search(text) for language in (EnglishText, ChineseText))
