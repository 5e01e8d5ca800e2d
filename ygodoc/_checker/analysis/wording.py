"""Words that the messages of several rules share. Each is a `Phrase`: English, until it is `translated`."""

from collections.abc import Iterable
from functools import partial, reduce
from unicodedata import east_asian_width

from ygodoc._deferred import Phrase, gettext, pgettext, translated
from ygodoc._faults import closest
from ygodoc._koishipro.names import NAMES


def sentences(*parts: str) -> Phrase:
    """Whole sentences, one after another. An empty one is left out."""
    phrase = Phrase(" ".join(filter(None, parts)))
    phrase.in_language = partial(_translated_sentences, parts)
    return phrase


def _translated_sentences(parts: Iterable[str]) -> str:
    text = ""
    for part in map(translated, filter(None, parts)):
        # A full-width stop has its own space.
        text += part if not text or east_asian_width(text[-1]) in ("W", "F") else f" {part}"
    return text


def one_of(choices: Iterable[str], *, are_code: bool = False) -> str:
    pattern = (
        pgettext("code", "{first} or {second}") if are_code else pgettext("words", "{first} or {second}")
    )
    return reduce(lambda first, second: pattern.format(first=first, second=second), choices)


def all_of(items: Iterable[str]) -> str:
    pattern = pgettext("code", "{first} and {second}")
    return reduce(lambda first, second: pattern.format(first=first, second=second), items)


def suggestion(name: str) -> str:
    return gettext("Did you mean `{name}`?").format(name=name)


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """A sentence that names the closest known name. Empty if none is close."""
    close = closest(name, known)
    return suggestion(close) if close else ""


def give_helpers() -> str:
    return gettext("Give your helpers' folder with --scripts.")


def koishipro_advice(*names: str) -> str:
    """A sentence if one of these names is KoishiPro's. Otherwise nothing."""
    if NAMES.isdisjoint(names):
        return ""
    return gettext("KoishiPro has it: if your cards are for that game, set `host: koishipro` in ygodoc.yaml.")


def in_words(types: Iterable[str]) -> str:
    """What a parameter of these types takes."""
    plain = {"integer": a_value_of("number"), "nil": pgettext("value", "nil")}
    plain["boolean"] = pgettext("value", "true or false")
    return one_of(dict.fromkeys(plain.get(name) or a_value_of(name) for name in types))


def a_value_of(type_name: str) -> str:
    """Such as "a Card" or "an effect flag". A project's definition may add types of any name."""
    known = {
        "number": pgettext("value", "a number"),
        "boolean": pgettext("value", "a boolean"),
        "string": pgettext("value", "a string"),
        "table": pgettext("value", "a table"),
        "function": pgettext("value", "a function"),
        "Card": pgettext("value", "a Card"),
        "Group": pgettext("value", "a Group"),
        "Effect": pgettext("value", "an Effect"),
        "player": pgettext("value", "a player"),
        "location": pgettext("value", "a location"),
        "position": pgettext("value", "a position"),
        "card type": pgettext("value", "a card type"),
        "attribute": pgettext("value", "an attribute"),
        "race": pgettext("value", "a race"),
        "reason": pgettext("value", "a reason"),
        "status": pgettext("value", "a status"),
        "phase": pgettext("value", "a phase"),
        "category": pgettext("value", "a category"),
        "event": pgettext("value", "an event"),
        "effect code": pgettext("value", "an effect code"),
        "effect type": pgettext("value", "an effect type"),
        "effect flag": pgettext("value", "an effect flag"),
        "reset": pgettext("value", "a reset"),
        "summon type": pgettext("value", "a summon type"),
        "link marker": pgettext("value", "a link marker"),
        "timing": pgettext("value", "a timing"),
    }
    if type_name in known:
        return known[type_name]
    if type_name[0].lower() in "aeiou":
        # Translators: a value of a type whose name starts with a vowel. The name stays in English.
        return pgettext("value", "an {type}").format(type=type_name)
    # Translators: a value of any other type. The name stays in English.
    return pgettext("value", "a {type}").format(type=type_name)


def monster_kind(kind: str) -> str:
    """The word for one of the kinds that `summons.procedures` gives."""
    return {
        "Link": pgettext("kind of monster", "Link"),
        "Synchro": pgettext("kind of monster", "Synchro"),
        "Xyz": pgettext("kind of monster", "Xyz"),
        "Fusion": pgettext("kind of monster", "Fusion"),
    }[kind]
