"""KoishiPro's names, for telling a project without the setting why they are nil."""

import re

from ygodoc import _deferred
from ygoengine.hosts import KOISHIPRO_CONSTANTS

LOADERS = ("Duel.LoadScript", "dofile", "loadfile", "require")
_META = "GetMetaValue SetMetaValue HasMetaValue GetMetaKeys ClearMeta"
_FUNCTIONS = {
    "Card": f"""{_META} CheckSPSummonOnce GetCardRegistered GetLinkMarker GetOriginalLinkMarker
        GetRemovedOverlayCount IsAbleToDecreaseAttackAsCost IsAbleToDecreaseDefenseAsCost IsRitualType
        IsXyzSummonableByRose SetCardData SetEntityCode""",
    "Duel": f"""{_META} GetChainMetaValue SetChainMetaValue HasChainMetaValue GetChainMetaKeys ClearChainMeta
        GetRegistryValue SetRegistryValue GetRegistryKeys GetRegistry SetRegistry ClearRegistry
        AnnounceCardFilter AnnounceCardSilent DisableActionCheck Exile GetCardsInZone GetMasterRule
        GetRandomNumber IsGlobalFlag MoveTurnCount ReadCard ResetTimeLimit SetMetatable SetSummonCancelable
        XyzSummonByRose""",
    "Effect": f"{_META} GetCountLimit SetOwner",
    "Group": _META,
}
_DOTTED = [f"{table}.{name}" for table, names in _FUNCTIONS.items() for name in names.split()]
NAMES = frozenset([*LOADERS, *_DOTTED, *KOISHIPRO_CONSTANTS, "coroutine", "aux.PreloadUds"])

_NIL_VALUE = re.compile(r"a nil value \((global|field|method) '(\w+)'\)")


def note_on_error(error: str) -> str:
    """What to add to a Lua error about a name that only KoishiPro has. Nothing for any other error."""
    if not (nil := _NIL_VALUE.search(error)):
        return ""
    spellings = [nil[2]] if nil[1] == "global" else [f"{table}.{nil[2]}" for table in _FUNCTIONS]
    if NAMES.isdisjoint(spellings):
        return ""
    return _deferred.gettext(
        "The plain client has no `{name}`, but KoishiPro has. To use it, set `host: koishipro` in "
        "ygodoc.yaml. A core that you give must then be KoishiPro's."
    ).format(name=nil[2])
