"""The sentence for each rule that can stop a card, and the page that explains it."""

from typing import NamedTuple

from ygodoc._deferred import gettext
from ygoengine.verdicts import Rule


class Wording(NamedTuple):
    sentence: str
    """`reasons.py` fills in its placeholders. Its "it" is the effect or the command that was asked about."""
    page: str
    """From the root of ygodoc's site."""


_GUIDE = "guides/does-nothing.html"
_TYPE = "guides/effects.html#type-what-kind-of-effect-it-is"
_RANGE = "guides/effects.html#range-where-the-card-must-be"
_CALLBACKS = "guides/effects.html#the-four-callbacks"
_ON_ITSELF = "guides/continuous-effects.html#an-effect-on-the-card-itself"
_ON_CARDS = "guides/continuous-effects.html#an-effect-on-other-cards"
_ON_PLAYERS = "guides/continuous-effects.html#an-effect-on-a-player"
_NEGATION = "guides/negation.html#negating-a-card-s-effects"
_TIMES = "guides/activation.html#what-the-game-checks-for-you"
_SPELLS = "guides/spells-and-traps.html#cards-that-are-used-once"
_PERMITS = "guides/spells-and-traps.html#bending-the-rules"
_TRIGGERS = "guides/chains/triggers.html"
_SEVERAL = f"{_TRIGGERS}#several-triggers-at-once"
_MOVING = f"{_TRIGGERS}#a-card-that-moves-while-it-waits"
_LENDING = "guides/xyz/materials.html#an-effect-from-beneath"
_LOOKING = "guides/filters.html#saying-where-to-look"
_BATTLE = "guides/battle.html#changing-the-rules-of-battle"
_PROCEDURE = "cookbook/special-summon-this-card-procedure.html"
_MOMENT = f"{_GUIDE}#is-this-the-moment"
_SUMMONS = f"{_GUIDE}#a-summon-that-is-not-offered"
_OTHER_CARDS = f"{_GUIDE}#another-card-is-in-the-way"
_CHOICES = f"{_GUIDE}#a-target-that-is-not-offered"

_WORDINGS = {
    Rule.NO_ROW: (
        gettext("No database has a row for the passcode {passcode}, so the card is blank."),
        "errors/missing-row.html",
    ),
    Rule.NO_SCRIPT: (
        gettext("There is no script c{passcode}.lua, so it has no effects."),
        "errors/missing-script.html",
    ),
    Rule.NO_EFFECTS: (
        gettext(
            "Its script made no effects. If it should, look for an error as it loads, "
            "and for `initial_effect`."
        ),
        "errors/no-initial-effect.html",
    ),
    Rule.NORMAL_MONSTER: (
        gettext(
            "It has no effects: the game loads no script for a Normal Monster, whose row has TYPE_NORMAL."
        ),
        "errors/normal-monster-script.html",
    ),
    Rule.NOT_REGISTERED: (
        gettext("It was never registered. Give it to `c:RegisterEffect`."),
        "errors/unregistered-effect.html",
    ),
    Rule.NO_SCOPE: (
        gettext(
            "The game dropped it, because its type has neither EFFECT_TYPE_SINGLE nor EFFECT_TYPE_FIELD."
        ),
        _TYPE,
    ),
    Rule.NO_CODE: (
        gettext("It has no code, so nothing ever looks for it. Give it one with `SetCode`."),
        "guides/effects.html#the-settings",
    ),
    Rule.NO_RANGE: (
        gettext("It has no range, so it works from nowhere. Give it one with `SetRange`."),
        _RANGE,
    ),
    Rule.NO_TARGET_RANGE: (
        gettext("It has no target range, so it reaches nothing. Give it one with `SetTargetRange`."),
        _ON_CARDS,
    ),
    Rule.NO_PLAYER_FLAG: (
        gettext(
            "Without EFFECT_FLAG_PLAYER_TARGET, the 1 in its target range means LOCATION_DECK, not a player."
        ),
        _ON_PLAYERS,
    ),
    Rule.EVENT_WITHOUT_ACTION: (
        gettext(
            "Its code is an event, but its type answers none. Add a trigger's type, "
            "or EFFECT_TYPE_CONTINUOUS."
        ),
        _TYPE,
    ),
    Rule.NOT_AN_EVENT: (
        gettext("An effect of this type waits for an event, and {event} is not one that happens."),
        _TRIGGERS,
    ),
    Rule.CONTINUOUS_ONLY_EVENT: (
        gettext("The game dropped it, because only an EFFECT_TYPE_CONTINUOUS can answer {event}."),
        "guides/chains.html#reacting-without-a-chain",
    ),
    Rule.MONSTER_ACTIVATION: (
        gettext("Only a Spell, Trap or Pendulum Card can be played like this, and its row says monster."),
        "errors/row-type.html",
    ),
    Rule.WAS_RESET: (
        gettext("It has been reset, so the card no longer has it."),
        "guides/continuous-effects.html#resets",
    ),
    Rule.NOWHERE: (
        gettext("The card is nowhere in the duel, like a Token that has left the field."),
        "guides/tokens-and-counters.html#tokens",
    ),
    Rule.OUT_OF_RANGE: (gettext("Its range is {locations}, and the card is elsewhere: {where}."), _RANGE),
    Rule.FACE_DOWN: (gettext("The card is face-down."), _RANGE),
    Rule.NOT_ARRIVED: (
        gettext("The card's effects have not started, because its Summon or activation is not complete."),
        _RANGE,
    ),
    Rule.HIDDEN_IN_DECK: (
        gettext("The card is face-down in the Deck or Extra Deck, where it cannot be activated."),
        _MOVING,
    ),
    Rule.IS_MATERIAL: (gettext("The card is Xyz material, which activates nothing of its own."), _LENDING),
    Rule.NOT_MATERIAL: (
        gettext("It works only while the card is Xyz material, and the card is elsewhere: {where}."),
        _LENDING,
    ),
    Rule.NOT_EQUIPPED: (
        gettext("It is for the equipped monster, and the card is equipped to none."),
        "guides/spells-and-traps.html#equip-spells",
    ),
    Rule.CHANGED_TYPE: (
        gettext("The card is treated as another kind of card, so it has lost its effects."),
        "cookbook/place-it-as-a-continuous-spell.html",
    ),
    Rule.BATTLE_DESTROYED: (
        gettext("The card has lost a battle, and its effects stop before it leaves."),
        "guides/battle.html#the-moments-of-a-battle",
    ),
    Rule.NEGATED: (gettext("The card's effects are negated by an effect of {by}."), _NEGATION),
    Rule.FORBIDDEN: (
        gettext("The card is forbidden by an effect of {by}, with EFFECT_FORBIDDEN."),
        _OTHER_CARDS,
    ),
    Rule.ALREADY_FACE_UP: (
        gettext("This effect plays the card, which is already face-up on the field."),
        "guides/spells-and-traps.html#cards-that-stay",
    ),
    Rule.TRAP_IN_HAND: (gettext("A Trap must be Set before it can be activated."), _PERMITS),
    Rule.SPELL_IN_HAND: (
        gettext("A Spell cannot be activated from the hand in the other player's turn."),
        _PERMITS,
    ),
    Rule.SET_THIS_TURN: (
        gettext("A Trap or Quick-Play Spell cannot be activated in the turn that it was Set."),
        _PERMITS,
    ),
    Rule.NO_SPELL_ZONE: (gettext("No zone that the card may use is free."), _SPELLS),
    Rule.UNIQUE: (
        gettext('It would break a "You can only control 1".'),
        "cookbook/you-can-only-control-1.html",
    ),
    Rule.DUEL_OVER: (gettext("The duel is over."), _MOMENT),
    Rule.OTHER_PLAYER: (gettext("It is the other player's chance to act."), _MOMENT),
    Rule.NEEDS_MAIN_PHASE: (
        gettext("It needs its player's own Main Phase, with no chain or window open."),
        _TIMES,
    ),
    Rule.NEEDS_BATTLE_PHASE: (
        gettext("It needs its player's own Battle Phase, with no chain or window open."),
        _MOMENT,
    ),
    Rule.WRONG_PHASE: (
        gettext("It waits for {event}, which comes as that phase is about to end."),
        f"{_TRIGGERS}#during-a-phase",
    ),
    Rule.NOT_A_FREE_WINDOW: (
        gettext("This window is only for triggers, or for other kinds of effect."),
        _MOMENT,
    ),
    Rule.SPELL_SPEED: (
        gettext("It is too slow to answer {by}, whose link has Spell Speed {number}."),
        "guides/chains.html#spell-speed",
    ),
    Rule.CHAIN_LIMIT: (
        gettext("A chain limit does not let it respond."),
        "guides/chains.html#forbidding-a-response",
    ),
    Rule.DAMAGE_STEP: (
        gettext(
            "The Damage Step needs EFFECT_FLAG_DAMAGE_STEP, "
            "and damage calculation needs EFFECT_FLAG_DAMAGE_CAL."
        ),
        "guides/battle.html#activating-in-the-damage-step",
    ),
    Rule.BOARD_CHANGED: (
        gettext("The board has changed since the duel last looked. Ask again in the next statement."),
        _MOMENT,
    ),
    Rule.NO_EVENT: (gettext("It waits for {event}, which is not happening now."), _TRIGGERS),
    Rule.NO_OWN_EVENT: (gettext("It waits for {event} to happen to this card itself."), _TRIGGERS),
    Rule.MISSED_TIMING: (
        gettext(
            'It missed the timing: {event} was not the last thing to happen. "If" needs EFFECT_FLAG_DELAY.'
        ),
        "guides/chains/missing-the-timing.html",
    ),
    Rule.WAITING: (gettext("It has been triggered, and waits for its turn to go on a chain."), _SEVERAL),
    Rule.LAPSED: (
        gettext("It was triggered, but was out of its range or no longer waiting when the window came."),
        _MOVING,
    ),
    Rule.MOVED: (gettext("The card was not where it had to be, from its event until the window."), _MOVING),
    Rule.PASSED: (gettext("It was on offer, and its player did not take it."), _MOMENT),
    Rule.SECOND_SELF_SUMMON: (
        gettext("Only one trigger that Summons its own card from the hand may be used in a chain."),
        _SEVERAL,
    ),
    Rule.COUNT_LIMIT: (
        gettext("Its count limit is spent: it has been used already."),
        "guides/count-limits.html",
    ),
    Rule.SHARED_LIMIT: (
        gettext("Its count limit was spent by an effect of {by}, which has the same count code."),
        "guides/count-limits.html#once-per-turn-for-this-name",
    ),
    Rule.PROHIBITED: (gettext("It is ruled out by an effect of {by}, with {code}."), _OTHER_CARDS),
    Rule.EXTRA_COST: (
        gettext("The extra cost that an effect of {by} demands, with {code}, cannot be paid."),
        _OTHER_CARDS,
    ),
    Rule.CONDITION: (gettext("Its condition does not return true."), _CALLBACKS),
    Rule.COST: (
        gettext("Its cost function does not return true when `chk` is 0."),
        "guides/activation.html#writing-a-cost",
    ),
    Rule.TARGET: (
        gettext("Its target function does not return true when `chk` is 0."),
        "guides/activation/checks.html",
    ),
    Rule.NOT_IN_HAND: (gettext("The card must be in the hand, and it is elsewhere: {where}."), _SUMMONS),
    Rule.NOT_A_MONSTER: (gettext("Its row does not have TYPE_MONSTER."), "errors/row-type.html"),
    Rule.NOT_IN_MONSTER_ZONE: (
        gettext("The card must be in a Monster Zone, and it is elsewhere: {where}."),
        _SUMMONS,
    ),
    Rule.NOT_SUMMONABLE: (
        gettext("Its row makes it a kind of monster that is only ever Special Summoned."),
        _SUMMONS,
    ),
    Rule.NORMAL_SUMMON_USED: (
        gettext("Its player has used this turn's Normal Summon or Set."),
        "cookbook/in-addition-to-your-normal-summon.html",
    ),
    Rule.TRIBUTES: (gettext("Its player has too few monsters to Tribute: it needs {number}."), _SUMMONS),
    Rule.NO_MONSTER_ZONE: (gettext("No Monster Zone that it may use is free."), _SUMMONS),
    Rule.NO_PROCEDURE: (
        gettext("It has no EFFECT_SPSUMMON_PROC, so only an effect can Special Summon it."),
        _PROCEDURE,
    ),
    Rule.PROCEDURE: (
        gettext("Its procedure's condition does not return true. It may lack materials or a free zone."),
        _SUMMONS,
    ),
    Rule.PROCEDURE_WITHOUT_CARD: (
        gettext("Its procedure's condition must start with `if c==nil then return true end`."),
        _PROCEDURE,
    ),
    Rule.NO_POSITION: (gettext("There is no position in which it may be Special Summoned."), _SUMMONS),
    Rule.SPECIAL_SUMMON_LIMIT: (
        gettext("A limit on this turn's Special Summons is spent."),
        "cookbook/you-can-only-special-summon-once-per-turn.html",
    ),
    Rule.POSITION_FIXED: (
        gettext("It was Summoned or Set, attacked, or changed its position this turn."),
        _SUMMONS,
    ),
    Rule.LINK_POSITION: (gettext("A Link Monster is always in Attack Position."), "guides/link.html"),
    Rule.NOT_IN_ATTACK_POSITION: (gettext("It is not in face-up Attack Position."), _BATTLE),
    Rule.NO_BATTLE_PHASE: (
        gettext("The Battle Phase of this turn is over, or this is the first turn."),
        _MOMENT,
    ),
    Rule.NOTHING_TO_ATTACK: (
        gettext("It has no attack left this turn, or there is nothing that it may attack."),
        _BATTLE,
    ),
    Rule.NO_OTHER_CARDS: (
        gettext("None of its effects has a target function, or applies to cards."),
        _CHOICES,
    ),
    Rule.NO_SEARCH: (
        gettext("Its target function makes no search when `chk` is 0, or returns before it."),
        "guides/activation/checks.html",
    ),
    Rule.NOT_SEARCHED: (
        gettext("On that side the search looks in {locations}, and {other} is elsewhere: {other_where}."),
        _LOOKING,
    ),
    Rule.SIDE_NOT_SEARCHED: (gettext("The search is given 0 for the side that {other} is on."), _LOOKING),
    Rule.EXCEPTED: (
        gettext("The search is given {other} as its exception."),
        "guides/filters.html#the-exception",
    ),
    Rule.FILTER: (
        gettext("The search's filter does not return true for {other}."),
        "guides/filters.html#writing-a-filter",
    ),
    Rule.NOT_IN_GROUP: (gettext("{other} is not in the Group that the choice is made from."), _CHOICES),
    Rule.UNTARGETABLE: (
        gettext(
            "{other} is in the hand, Deck or Extra Deck, or on its way in or out, so nothing can target it."
        ),
        "guides/targeting/what-targets.html",
    ),
    Rule.CANNOT_BE_CHOSEN: (
        gettext("{other} is shielded from it by an effect of {by}, with {code}."),
        "guides/negation.html#narrower-protection",
    ),
    Rule.ONLY_ITSELF: (
        gettext("It is for its own card alone. One for other cards has EFFECT_TYPE_FIELD."),
        _ON_ITSELF,
    ),
    Rule.NOT_ITS_CARD: (
        gettext("{other} is not the card that it is equipped or tied to."),
        "guides/spells-and-traps.html#equip-spells",
    ),
    Rule.ABOUT_PLAYERS: (gettext("It applies to players or to the whole duel, not to cards."), _ON_PLAYERS),
    Rule.OUT_OF_TARGET_RANGE: (
        gettext("On that side its target range is {locations}, and {other} is elsewhere: {other_where}."),
        _ON_CARDS,
    ),
    Rule.SIDE_NOT_COVERED: (gettext("Its target range is 0 for the side that {other} is on."), _ON_CARDS),
    Rule.HIDDEN_FROM_EFFECT: (
        gettext("{other} is face-down, and the effect lacks EFFECT_FLAG_SET_AVAILABLE."),
        _ON_CARDS,
    ),
    Rule.NOT_COVERED: (gettext("Its target function does not return true for {other}."), _ON_CARDS),
    Rule.NO_CARD_COVERED: (
        gettext("It is in force, but reaches no card. To ask about one, use `why_not(card, other)`."),
        _ON_CARDS,
    ),
    Rule.UNAFFECTED: (
        gettext("{other} is unaffected by it, because of an effect of {by}."),
        "guides/negation.html#unaffected",
    ),
    Rule.WOULD_CRASH: (
        gettext("Its functions would crash the game if they were asked this."),
        "errors/game-crashes.html",
    ),
    Rule.RESOLVES_NEGATED: (
        gettext("But the card is negated by an effect of {by}, so this would do nothing."),
        _NEGATION,
    ),
    Rule.NO_OPERATION: (
        gettext("But it has no operation, so nothing would happen when it resolves."),
        _CALLBACKS,
    ),
}
WORDINGS = {rule: Wording(*wording) for rule, wording in _WORDINGS.items()}
