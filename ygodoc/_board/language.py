"""The language and the width of a card's words. A browser needs the first to choose a font for them."""

import re
import unicodedata
from functools import lru_cache

# Without the middle dot and the long vowel mark, which Chinese names use too.
_KANA = re.compile("[\u3041-\u3096\u30a1-\u30fa\uff66-\uff9d]")
_HANGUL = re.compile("[\uac00-\ud7a3]")
_HAN = re.compile("[\u3400-\u4dbf\u4e00-\u9fff]")
# The three languages draw many of these characters differently. Each older encoding has one's repertoire.
_REPERTOIRES = {"zh-Hans": "gb2312", "zh-Hant": "big5", "ja": "shift_jis"}
_HAN_TO_A_KANA_IN_CHINESE = 5


@lru_cache(maxsize=4096)
def language_of(text: str) -> str:
    """A value for `lang`, or nothing for text that is not Chinese, Japanese or Korean."""
    han = "".join(_HAN.findall(text))
    if len(_KANA.findall(text)) * _HAN_TO_A_KANA_IN_CHINESE > len(han):
        return "ja"
    if _HANGUL.search(text):
        return "ko"
    if not han:
        return ""
    return max(_REPERTOIRES, key=lambda language: len(han.encode(_REPERTOIRES[language], "ignore")))


def language_attribute(text: str) -> str:
    """For a start tag, with its leading space."""
    return f' lang="{language}"' if (language := language_of(text)) else ""


def width_of(text: str) -> int:
    """In Latin letters."""
    if text.isascii():
        return len(text)
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in text)
