"""The wordings of Simplified Chinese card text, as YGOPro's own database has them."""

import re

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
from ygoengine import constants as k

_AS_USUAL = str.maketrans("０１２３４５６７８９:,+()・『』", "0123456789：，＋（）·「」", " \t\u3000")
_QUOTED = Wording(r'「(?:[^「」\n]|「[^「」\n]*」)*」|“[^”\n]*”|"[^"\n]*"')
_SIMPLIFIED = Wording(r"[这发动场兽从对张击伤]")
_TRADITIONAL_OR_KANA = Wording(r"[這發動場獸從對張擊傷\u3041-\u30fa]")
_QUOTE_WIDTH = 30

_NUMBER = "[①-⑳]"
_EFFECT_START = Wording(rf"[\r\n]+|(?<=。)(?={_NUMBER}：)|(?=●)")
_ACTIVATION = Wording(
    rf"^(?:{_NUMBER}：|●)?(?P<before>[^。]*?)"
    r"(?P<verb>(?:[才则]能|可以)(?:把这[个张]\w\w?|从\w{2,5}?)?发动|(?:把这个效果)?发动)(?:（[^）]*）)?。"
)
"""The first sentence of an effect, if it ends by activating it."""
_NO_ACTIVATION = Wording(r"[能不可][^，]*$")
"""What comes before a bare 发动 that only allows or forbids one."""
_OPTIONAL = Wording("^[^。]*(?:[才则]能|可以)")
_CONDITION = Wording(r"^.*(?:场合|时|阶段[12]?|回合|步骤|之际|1次|[前后中])(?=，|$)|^每次[^，]*")
_EVENT = Wording(r"场合|(?<!同)时(?=，|$)")
_BOTH_TURNS = Wording(
    r"(?:^|，)(?P<words>(?:自己·|双方)?对方的?(?:回合|主要阶段)|双方的?(?:回合|主要阶段))(?=，|$)"
)
_ALSO_IN_THEIR_TURN = Wording(r"(?:^|。)(?P<words>这个效果在对方回合也能发动)")
_IN_RESPONSE = Wording(r"(?P<words>[^，]*发动时)$")
_NEGATES = Wording("那个(?:发动|效果)无效")
_BY_BATTLE = Wording(r"战斗(?!·|或)")

_OWN = rf"(?:这个卡名|「(?:{NAME}|X)」)"
_OWN_EFFECTS = rf"(?:{_OWN}的(?:这个|{_NUMBER}*的?)|(?<=次，){_NUMBER}+的)(?:灵摆|怪兽)?效果"
_PERIOD = r"(?:在?1回合|在?决斗中)"
_NOT_NORMAL = ("特殊", "同调", "超量", "连接", "融合", "仪式", "灵摆")
_EVENTS = {
    "EVENT_SUMMON_SUCCESS": "".join(f"(?<!{kind})" for kind in (*_NOT_NORMAL, "反转")) + "召唤",
    "EVENT_SPSUMMON_SUCCESS": f"(?:{'|'.join(_NOT_NORMAL)})召唤",
    "EVENT_FLIP_SUMMON_SUCCESS": "反转",
    "EVENT_FLIP": "反转",
    "EVENT_TO_GRAVE": "墓地[的时]|送去|破坏|丢弃|离开",
    "EVENT_DESTROYED": "破坏",
    "EVENT_REMOVE": "除外|离开",
    "EVENT_LEAVE_FIELD": "离开|破坏|送去|除外",
    "EVENT_BE_MATERIAL": "素材",
    "EVENT_RELEASE": "解放",
    "EVENT_TO_HAND": "加入|回到|抽|离开",
    "EVENT_TO_DECK": "回到|加入|离开",
    "EVENT_DISCARD": "丢弃",
    "EVENT_DRAW": "抽",
    "EVENT_CHANGE_POS": "表示形式|变成|反转",
    "EVENT_EQUIP": "装备",
    "EVENT_RECOVER": "回复",
    "EVENT_DAMAGE": "伤害",
    "EVENT_CHAINING": "发动",
    "EVENT_BATTLE_DESTROYED": "破坏",
    "EVENT_BATTLE_DESTROYING": "破坏",
    "EVENT_BATTLE_DAMAGE": "伤害",
    "EVENT_ATTACK_ANNOUNCE": "攻击",
    "EVENT_BE_BATTLE_TARGET": "攻击",
    "EVENT_BATTLE_START": "伤害步骤|攻击|战斗",
    "EVENT_BATTLE_CONFIRM": "伤害计算",
    "EVENT_BATTLED": "伤害计算|攻击|战斗",
    "EVENT_DAMAGE_STEP_END": "伤害步骤",
    "PHASE_STANDBY": "准备阶段",
    "PHASE_END": "结束阶段",
    "PHASE_BATTLE": "战斗阶段",
}
_DONE = r"(?=[。，]|才能|$)"
_ACTIONS = {
    "NegateActivation": ("那个发动无效", "发动[^。]*无效|无效[^。]*发动"),
    "NegateEffect": ("那个(?:发动的)?效果无效", "效果[^。发]*无效|无效[^。]*效果"),
    "Destroy": (f"(?<![被斗果])破坏{_DONE}", "破坏|摧毁"),
    "Remove": (f"(?<![被能])除外{_DONE}", "除外|移除"),
    "SendtoGrave": (f"(?<![被能])送去墓地{_DONE}", "送[去入往进到墓]|[回到入]墓地|丢|弃|取除|装备|素材"),
    "SendtoHand": (f"(?:加入|回到)(?:持有者)?手卡{_DONE}", "手[卡牌札]|加入|回到"),
    "SendtoDeck": (f"(?<!剩下的卡)(?<!剩余)回到(?:持有者)?卡组{_DONE}", "[卡牌]组"),
    "Damage": (r"给[与予]对方\d+伤害", "伤害"),
    "Recover": (r"回复\d+基本分", "[回恢]复|基本分|LP"),
}
_AMOUNTS = {
    "Draw": r"抽(\d+)张",
    "Damage": r"(?:给[与予]\D{0,8}?|受到)(\d+)[点分]?的?伤害",
    "Recover": r"回复(\d+)(?:基本分|LP)",
    "PayLPCost": r"支付(\d+)(?:基本分|LP)",
}
_CHANGES = {"attack": "攻击力", "defense": "守备力", "level": "等级", "negation": "无效"}


class ChineseText(CardText):
    """The first sentence of an activated effect ends in 发动. The others are its resolution."""

    terms = Terms(
        optional="才能发动",
        if_="场合",
        when="时",
        quick="自己·对方回合",
        target="为对象",
        that_target="作为对象的表侧表示怪兽",
        it="那只怪兽",
        per_turn="1回合",
        once_per_turn="1回合1次",
    )

    targets = Wording(r"(?<![能不])以[^。，：]+为对象(?=(?:，[^。]*)?(?<![不也]能)发动[。（]|才能发动)")
    may_target = Wording("对象|目标|选择|指定|装备")
    that_target = Wording("表侧表示[^。，]*为对象[^。]*发动。[^。]*作为对象的[^。，]{0,6}表侧表示")
    modern = Wording(f"{_NUMBER}：")

    limit_by_name = Wording(r"(?:这个卡名|」)[^。]*[只各]能(?:使用|发动|有)")
    this_effect = Wording(rf"{_OWN_EFFECTS}{_PERIOD}(?:只能使用\d次|可以使用最多\d次)")
    each_effect = Wording(rf"{_OWN_EFFECTS}{_PERIOD}各能使用1次")
    one_of_effects = Wording(rf"{_OWN_EFFECTS}1回合只能有1次使用其中任意1个")
    one_activation = Wording(rf"{_OWN}(?:的卡)?{_PERIOD}只能发动1张")
    per_duel = Wording(rf"(?:{_OWN_EFFECTS}|{_OWN}(?:的卡)?)在?决斗中[只各]能(?:使用1次|发动1张)")
    once_per_turn = Wording("^1回合1次")
    any_limit = Wording(
        r"(?:[只各仅][能有限可][^。，]*[次张]|最多\d次|决斗中|卡名[^。，]*回合|」在?1回合1次)[^。，]*"
    )
    any_activation_limit = Wording(r"只能发动")
    any_duel = Wording("决斗")

    events = wordings(_EVENTS)
    itself = Wording("这张卡|此卡|自身")
    may_be_quick = Wording("对方[^。，]{0,8}(?:回合|阶段)|双方|战斗|伤害|攻击|连锁|即时|[二2]速")
    negates_activation = Wording("那个发动无效")
    outside_damage_step = Wording("伤害步骤|主要阶段")

    actions = actions_of(_ACTIONS)
    amounts = wordings(_AMOUNTS)
    multiplies = Wording(r"[×*]\d\d|倍|每")
    as_spell = Wording("装备|魔法[与·]?陷阱卡?区|魔陷|永续|当作")

    this_turn = Wording("直到(?:这个)?回合(?:的结束阶段|结束)时?|直到结束阶段时?")
    any_turn = Wording("[这那下]个回合|的回合|回合结束|结束阶段|战斗阶段|伤害步骤")
    for_good = Wording("决斗")
    next_part = Wording("[。，]")
    changes = wordings(_CHANGES)

    xyz_line = Wording(
        r"(?m)^[^。＋\d\r\n]*(?P<level>\d\d?)星(?!以)[^。＋\d\r\n]*×(?P<count>\d)只?(?P<more>以上)?(?:（最多\d只）)?$"
    )
    synchro_line = Wording(
        r"(?m)^[^。＋\r\n]+＋[^。＋\r\n]*调整以外[^。＋\r\n]*(?P<count>\d)只(?P<more>以上)?$"
    )
    link_line = Wording(r"^[^。：]*?(?<!\d)(?P<count>[1-8])只(?P<more>以上)?$")
    one_kind_of_monster = Wording("^[^＋]*$")
    materials_together = Wording("包含|[不相]同")

    @property
    def first_line(self) -> str:
        return self.words.strip().partition("\n")[0].strip()

    @staticmethod
    def words_of(card: Card) -> str:
        if card.text.isascii() or not _SIMPLIFIED.search(card.text):
            return ""
        own = card.name.translate(_AS_USUAL)
        text = _QUOTED.compiled.sub(
            lambda quoted: f"「{NAME if quoted[0][1:-1] == own else 'X'}」", card.text.translate(_AS_USUAL)
        )
        return text if _SIMPLIFIED.search(text) and not _TRADITIONAL_OR_KANA.search(text) else ""

    def quote(self, words: str) -> str:
        words = re.sub(f"「(?:{NAME}|X)」", "『……』", words)
        return words if len(words) <= _QUOTE_WIDTH else f"{words[:_QUOTE_WIDTH]}……"

    def _find_clauses(self) -> list[Clause]:
        found = []
        for effect in _EFFECT_START.compiled.split(self.words):
            parts = _ACTIVATION.search(effect if effect.endswith("。") else f"{effect}。")
            if not parts or (parts["verb"] == "发动" and _NO_ACTIVATION.search(parts["before"])):
                continue
            condition = _CONDITION.search(parts["before"])
            rest = effect[parts.start("before") + (condition.end() if condition else 0) :]
            found.append(Clause(condition[0] if condition else "", rest, effect.startswith("●")))
        return found

    def is_optional(self, clause: Clause) -> bool:
        return bool(_OPTIONAL.search(clause.rest))

    def is_mandatory(self, clause: Clause) -> bool:
        # Older text has a bare 发动 for optional effects too.
        return not self.is_optional(clause) and bool(self.modern.search(self.words))

    def is_quick(self, clause: Clause) -> bool:
        return bool(self.quick_words(clause))

    def quick_words(self, clause: Clause) -> str:
        # A Trap or a Quick-Play Spell has the same words for its own activation.
        is_monster = self.card and self.card.data.type & k.TYPE_MONSTER
        said = (
            _BOTH_TURNS.search(clause.condition)
            if is_monster and not _EVENT.search(clause.condition)
            else None
        )
        if is_monster and _NEGATES.search(clause.rest):
            said = said or _IN_RESPONSE.search(clause.condition)
        said = said or _ALSO_IN_THEIR_TURN.search(clause.rest)
        return said["words"] if said else ""

    def opening(self, clause: Clause) -> Opening:
        words = {each[0] for each in _EVENT.all_in(clause.condition)}
        if len(words) > 1 or (words == {"时"} and _BY_BATTLE.search(clause.condition)):
            return "unclear"
        return "if" if "场合" in words else "when" if words else "neither"

    def count_covered(self, each_effect: re.Match[str]) -> int:
        return len(re.findall(_NUMBER, each_effect[0]))

    def quote_targeting(self, targets: re.Match[str]) -> str:
        return self.quote(targets[0]).removesuffix("……")
