"""The wordings of English card text."""

import re
from functools import cached_property

from ygodoc._cards.card import Card
from ygodoc._checker.analysis.card_text.reading import (
    NAME,
    CardText,
    Clause,
    Opening,
    Terms,
    Wording,
    actions_of,
    wordings,
)

_QUOTED = re.compile(r'"[^"\n]*"|\u201c[^\u201d\n]*\u201d')
_BRACKETED = Wording(r"\u300c[^\u300d\n]*\u300d")
_ENGLISH = Wording(r"(?i)\b(the|this|your?|from|to|on|it|monsters?|cards?|gain)\b")
_SENTENCES = Wording(r"(?i)\b(the|this|your?|from|to|on|it)\b")
_NOT_LATIN = Wording(r"[\u0400-\u04ff\u3040-\u9fff\uac00-\ud7af]")
_SENTENCE_END = re.compile(r"(?<=\.)(?<!\bmin\.)(?<!\bmax\.)\s+|(?<=\.\))\s+|\s*[\r\n]\s*|\s*(?=\u25cf)")
_NUMBERING = re.compile(r"(?:\u25cf|[\u2460-\u2473]:?|\(\d\):?)\s*")
_QUOTE_WIDTH = 60
_PHRASE_WORDS = 7

_OPTIONAL = Wording(r"(?i)^(?:you|that player|the turn player|its \w+) can\b")
_OPENING = Wording(r"(?i)^(?:(?:Once per|During)[^,]*, )?(if|when)\b")
_UNCLEAR = Wording(r"(?i)\bif\b.*\bwhen\b|\bwhen\b.*\bif\b|^When.* by battle(?! or)")
"""Conditions that have both words, or whose timing cannot be missed anyway."""
_QUICK = Wording(r"(?i)\(Quick Effect\)|during either player's turn|this is a Quick Effect\)")

_OWN = f"(?:{NAME}|X)"
_ORDER = r"(?:^|[.:;,] |\b(?:can|and|then|also) )"
_EVENTS = {
    "EVENT_SUMMON_SUCCESS": r"(?<!Special )(?<!Synchro )(?<!Xyz )(?<!Link )(?<!Fusion )Summon|Normal",
    "EVENT_SPSUMMON_SUCCESS": r"(?<!Normal )(?<!Tribute )(?<!Flip )Summon(?:ed|s)?\b",
    "EVENT_FLIP_SUMMON_SUCCESS": r"Summon(?:ed|s)?\b",
    "EVENT_FLIP": r"flipped|FLIP",
    "EVENT_TO_GRAVE": r"\bsen[dt]|destroyed|discard|leaves",
    "EVENT_DESTROYED": r"destroy",
    "EVENT_REMOVE": r"banish|leaves",
    "EVENT_LEAVE_FIELD": r"leaves?|destroyed|sent|banished",
    "EVENT_BE_MATERIAL": r"material|Material",
    "EVENT_RELEASE": r"Tribute",
    "EVENT_TO_HAND": r"\badd|return|draw",
    "EVENT_TO_DECK": r"shuffle|return|placed|leaves",
    "EVENT_DISCARD": r"discard",
    "EVENT_DRAW": r"draw",
    "EVENT_CHANGE_POS": r"position|Position|flipped",
    "EVENT_EQUIP": r"equip",
    "EVENT_RECOVER": r"gains? L",
    "EVENT_DAMAGE": r"damage",
    "EVENT_CHAINING": r"activat",
    "EVENT_BATTLE_DESTROYED": r"destroy",
    "EVENT_BATTLE_DESTROYING": r"destroy",
    "EVENT_BATTLE_DAMAGE": r"[dD]amage",
    "EVENT_ATTACK_ANNOUNCE": r"attack",
    "EVENT_BE_BATTLE_TARGET": r"attack",
    "EVENT_BATTLE_START": r"Damage Step|attack|battles",
    "EVENT_BATTLE_CONFIRM": r"damage calculation",
    "EVENT_BATTLED": r"damage calculation|attack|battles",
    "EVENT_DAMAGE_STEP_END": r"Damage Step",
    "PHASE_STANDBY": r"Standby Phase",
    "PHASE_END": r"End Phase",
    "PHASE_BATTLE": r"Battle Phase",
}
_ACTIONS = {
    "NegateActivation": (
        r"negate (?:the|that|its) activation",
        r"negate[^.;]*activation|activation[^.;]*negated",
    ),
    "NegateEffect": (
        r"negate (?:the|that|its) (?:activated )?effect",
        r"negate[^.;]*effect|effect[^.;]*negated|negate (?:it|that|them)\b",
    ),
    "Destroy": (rf"{_ORDER}destroy\b", r"destr[ou]"),
    "Remove": (rf"{_ORDER}banish\b", r"banish|remov"),
    "SendtoGrave": (
        rf"{_ORDER}send\b[^.;]* to the (?:GY|Graveyard)",
        r"\bsen[dt]|discard|detach|attach|equip|to (?:\S+ ){1,2}(?:GY|Graveyard)|material",
    ),
    "SendtoHand": (rf"{_ORDER}(?:return|add)\b[^.;]* to (?:\S+ ){{1,2}}hand", r"hand|\badd|return"),
    "SendtoDeck": (rf"{_ORDER}shuffle\b[^.;]* into the Deck", r"Deck"),
    "Damage": (r"inflict \d+ damage", r"damage"),
    "Recover": (r"gains? \d+ (?:LP|Life Points)", r"\bLP|Life Point"),
}
_AMOUNTS = {
    "Draw": r"(?i)draws? (\d+) cards?",
    "Damage": r"(?i)(?:inflicts?|takes?) (\d+) (?:points of )?damage",
    "Recover": r"(?i)gains? (\d+) (?:LP|Life Points)",
    "PayLPCost": r"(?i)pay (\d+) (?:LP|Life Points)",
}
_CHANGES = {"attack": r"ATK", "defense": r"DEF", "level": r"Level", "negation": r"[Nn]egate"}


class EnglishText(CardText):
    """A colon or a semicolon marks the sentence of an activated effect."""

    terms = Terms(
        optional="You can",
        if_="If",
        when="When",
        quick="(Quick Effect)",
        target="target",
        that_target="that target",
        it="it",
        per_turn="per turn",
        once_per_turn="Once per turn",
    )

    targets = Wording(
        r"(?im)(?:^|[.:;,\u25cf]\s*|\b(?:you can|then|and|also)\s+)"
        r"target\s+(?:\d|up to|one|two|any number|exactly|that (?!attacking|opponent))"
    )
    may_target = Wording(r"(?i)target|select|designate|equip")
    that_target = Wording(r"(?i)\btarget \d+ face-up [^.]*;[^.]*\b(that target|those targets)\b")
    modern = Wording(r"(?<!FLIP)[:;]")

    limit_by_name = Wording(r"You can only")
    this_effect = Wording(
        rf"only use (?:this|that|the(?: \w+)?) effect of {_OWN} (?:once|twice|thrice) per (?:turn|Duel)"
    )
    each_effect = Wording(
        rf"only use each (?:of (?:the |these )?(\w+ )?)?(?:\w+ )?effects? of {_OWN} once per (?:turn|Duel)"
    )
    one_of_effects = Wording(
        rf"only use 1 (?:{_OWN} effect|(?:of (?:the|these) (?:\w+ )?)?effects? of {_OWN}) per turn"
    )
    one_activation = Wording(rf"only activate (?:1|one) {_OWN} per (?:turn|Duel)")
    per_duel = Wording(rf"only (?:use [^.]*{_OWN} once|activate 1 {_OWN}) per Duel")
    once_per_turn = Wording(r"^Once per turn\b")
    any_limit = Wording(r"(?i)\bonly\b[^.]*\b(?:once|twice|thrice|per|each turn)\b|per Duel")
    any_activation_limit = Wording(r"only activate")
    any_duel = Wording(r"(?i)duel")

    events = wordings(_EVENTS)
    itself = Wording(r"\bthis\b|FLIP")
    may_be_quick = Wording(
        r"(?i)Quick|either player|opponent's (?:\w+ ){0,2}(?:turn|Phase)|Battle|Damage|attack|Chain"
    )
    negates_activation = Wording(r"(?i)negate (?:the|that|its) activation")
    outside_damage_step = Wording(r"Damage Step|Main Phase")

    actions = actions_of(_ACTIONS, flags="(?im)")
    amounts = wordings(_AMOUNTS)
    multiplies = Wording(r"for each|\bx\b|times")
    as_spell = Wording(
        r"(?i)equip|Spell (?:&|and) Trap|Spell/Trap (?:Card )?Zone|Continuous|as an? (?:Spell|Trap)"
    )

    this_turn = Wording(
        r"(?i)until the end of (?:this|the) turn|until the End Phase|for the rest of (?:this|the) turn"
    )
    any_turn = Wording(r"(?i)this turn|the turn|next turn|End Phase|Battle Phase|Damage Step")
    for_good = Wording(r"(?i)(?:rest|remainder) of (?:this|the) Duel|(?:this|the) Duel")
    next_part = Wording(r"[.;]|, (?:also|and|but|then)")
    changes = wordings(_CHANGES)

    xyz_line = Wording(
        r"(?m)^(?P<count>\d)(?P<more>\+| or more)?(?: \(max\. \d\))? Level (?P<level>\d\d?) [^.:;+\r\n]*$"
    )
    synchro_line = Wording(
        r"(?m)^[^.:;+\r\n]+ \+ (?P<count>\d)(?P<more>\+| or more)? [^.:;+\r\n]*non-Tuner[^.:;+\r\n]*$"
    )
    link_line = Wording(r"^(?P<count>[1-8])(?P<more>\+| or more)? [^.:;\n]*$")
    one_kind_of_monster = Wording(r"^(?!.* \+ ).*onster")
    materials_together = Wording(r"including|with different|with the same (?:Type|Attribute|Level|name)")

    @staticmethod
    def words_of(card: Card) -> str:
        text, name = card.text.replace("\u2019", "'"), card.name.replace("\u2019", "'")
        for quoted in (f'"{name}"', f"\u201c{name}\u201d"):
            text = text.replace(quoted, NAME)
        text = _QUOTED.sub("X", text)
        return text if _ENGLISH.search(text) and not _NOT_LATIN.search(text) else ""

    def quote(self, words: str) -> str:
        words = re.sub(rf"\b(?:{NAME}|X)\b", "...", " ".join(words.lstrip(".:;, ").split()))
        return words if len(words) <= _QUOTE_WIDTH else f"{words[:_QUOTE_WIDTH].rpartition(' ')[0]} ..."

    def _find_clauses(self) -> list[Clause]:
        found = []
        for sentence in _SENTENCE_END.split(self.words):
            number = _NUMBERING.match(sentence)
            body = sentence[number.end() :] if number else sentence
            condition, colon, rest = body.partition(":")
            if colon and rest.strip():
                found.append(Clause(condition, rest.strip(), sentence.startswith("\u25cf")))
            elif ";" in body:
                found.append(Clause("", body, sentence.startswith("\u25cf")))
        return found

    def is_optional(self, clause: Clause) -> bool:
        return bool(_OPTIONAL.search(clause.rest))

    def is_mandatory(self, clause: Clause) -> bool:
        return not re.search(r"\bcan\b", f"{clause.condition} {clause.rest}")

    def is_quick(self, clause: Clause) -> bool:
        return bool(_QUICK.search(clause.condition))

    def quick_words(self, clause: Clause) -> str:
        return clause.condition if self.is_quick(clause) and "would" not in clause.condition else ""

    def opening(self, clause: Clause) -> Opening:
        if _UNCLEAR.search(clause.condition):
            return "unclear"
        found = _OPENING.search(clause.condition)
        return "neither" if not found else "if" if found[1].lower() == "if" else "when"

    def count_covered(self, each_effect: re.Match[str]) -> int:
        text, (first, last), is_ahead = self.words, each_effect.span(), "following" in each_effect[0]
        # Pendulum and monster effects have their own sentences on limits.
        start = max(text.rfind("Effect ]", 0, first), text.rfind("Effect]", 0, first), 0)
        heading = re.search(r"\[ ?\w+ (?:Effect|Text)", text[last:])
        end = last + heading.start() if heading else len(text)
        covered = text[last:end] if is_ahead else text[start:first]
        listed = [
            each
            for each in self.clauses
            if each.rest in covered and not self.once_per_turn.search(each.condition)
        ]
        bullets = [each for each in listed if each.is_listed]
        return len(bullets) if is_ahead and bullets else len(listed) - len(bullets)

    @cached_property
    def targeting_words(self) -> str:
        """English sentences count even beside another language, but a name in its brackets is none."""
        text = _BRACKETED.compiled.sub("X", _QUOTED.sub("X", self.card.text)) if self.card else ""
        return text if _SENTENCES.search(text) else ""

    def quote_targeting(self, targets: re.Match[str]) -> str:
        start = targets.end() - len(targets[0].lstrip(".:;, "))
        return " ".join(targets.string[start:].split()[:_PHRASE_WORDS])
