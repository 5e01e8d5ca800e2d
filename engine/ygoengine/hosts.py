"""The games that scripts may be written for, and the constants that KoishiPro's core adds."""

from typing import Literal

Host = Literal["ygopro", "koishipro"]

CARD_DATA = {
    "CARDDATA_CODE": "code",
    "CARDDATA_ALIAS": "alias",
    "CARDDATA_SETCODE": "setcodes",
    "CARDDATA_TYPE": "type",
    "CARDDATA_LEVEL": "level",
    "CARDDATA_ATTRIBUTE": "attribute",
    "CARDDATA_RACE": "race",
    "CARDDATA_ATTACK": "attack",
    "CARDDATA_DEFENSE": "defense",
    "CARDDATA_LSCALE": "left_scale",
    "CARDDATA_RSCALE": "right_scale",
    "CARDDATA_LINK_MARKER": "link_markers",
}
"""The field of CardData that each stands for. Their values count from 1."""

EFFECT_CODES = {
    "EFFECT_CHANGE_LINK_MARKER_KOISHI": 710253,
    "EFFECT_ADD_LINK_MARKER_KOISHI": 37564151,
    "EFFECT_REMOVE_LINK_MARKER_KOISHI": 37564152,
    "EFFECT_CANNOT_LOSE_KOISHI": 37564153,
    "EFFECT_EXTRA_TOMAIN_KOISHI": 37564154,
    "EFFECT_OVERLAY_REMOVE_COST_CHANGE_KOISHI": 37564155,
    "EFFECT_ADD_SUMMON_TYPE_KOISHI": 37564158,
    "EFFECT_REMOVE_SUMMON_TYPE_KOISHI": 37564159,
    "EFFECT_CHANGE_SUMMON_TYPE_KOISHI": 37564160,
    "EFFECT_CHANGE_SUMMON_LOCATION_KOISHI": 37564161,
    "EFFECT_LINK_SPELL_KOISHI": 37564162,
    "EFFECT_MAP_OF_HEAVEN": 77702007,
}
EFFECT_FLAGS = {
    "EFFECT_FLAG2_SPOSITCH": 0x100,
    "EFFECT_FLAG2_AVAILABLE_BD": 0x200,
    "EFFECT_FLAG2_ACTIVATE_MONSTER_SZONE": 0x400,
}
KOISHIPRO_CONSTANTS = {
    **{name: value for value, name in enumerate(CARD_DATA, 1)},
    **EFFECT_CODES,
    **EFFECT_FLAGS,
    "EFFECT_ALLOW_SYNCHRO_KOISHI": 373,
    "GETEFFECT_INITIAL": 0x1,
    "GETEFFECT_GAIN": 0x2,
    "GETEFFECT_COPY": 0x4,
    "GETEFFECT_GRANT": 0x8,
    "GETEFFECT_ALL": 0xF,
    "HINT_MUSIC": 21,
    "HINT_SOUND": 22,
    "HINT_MUSIC_OGG": 23,
}
