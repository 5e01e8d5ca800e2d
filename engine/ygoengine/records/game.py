"""The whole state of one duel."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from ygoengine import constants as k
from ygoengine.carddata import CardData
from ygoengine.geometry import MONSTER_ZONES, SPELL_ZONES
from ygoengine.interface import Environment, Player
from ygoengine.records.card import ByCode, Card, Cause
from ygoengine.records.chain import ChainLink, Events
from ygoengine.records.chance import Chance, Obstacle, Occasion, Search
from ygoengine.records.dispatch import Dispatch
from ygoengine.records.effect import Effect
from ygoengine.records.scripts import Function, Scripts
from ygoengine.rng import Dice

Job = Callable[[], object]

MOST_DICE = 5


class GameOver(Exception):
    def __init__(self, winner: int) -> None:
        self.winner = winner


@dataclass(slots=True)
class Activity:
    """What a player has done this turn."""

    counts: Counter[int] = field(default_factory=Counter)
    """By ACTIVITY_*."""
    custom_counts: Counter[tuple[int, int]] = field(default_factory=Counter)
    """By ACTIVITY_* and the id of a script's own counter."""
    battles: int = 0
    normal_summons_used: int = 0
    used_extra_summon: bool = False
    summoned_names: set[int] = field(default_factory=set)


class Side:
    """One player's LP, zones and piles."""

    def __init__(self) -> None:
        self.lp = 8000
        self.opening_hand = 5
        self.draws_per_turn = 1
        self.turns = 0
        self.monsters: list[Card | None] = [None] * MONSTER_ZONES.bit_count()
        self.spells: list[Card | None] = [None] * SPELL_ZONES.bit_count()
        self.deck: list[Card] = []
        self.hand: list[Card] = []
        self.grave: list[Card] = []
        self.banished: list[Card] = []
        self.extra: list[Card] = []
        # The last card of a pile is its top.
        self.piles = {
            k.LOCATION_DECK: self.deck,
            k.LOCATION_HAND: self.hand,
            k.LOCATION_GRAVE: self.grave,
            k.LOCATION_REMOVED: self.banished,
            k.LOCATION_EXTRA: self.extra,
        }
        self.disabled_zones = 0
        self.needs_shuffle = 0
        """LOCATION_HAND and LOCATION_DECK bits."""
        self.decked_out = False
        self.timing = 0
        self.select_hint = 0
        self.activity = Activity()
        self.unique_cards: dict[Card, None] = {}

    def row(self, location: int) -> list[Card | None]:
        return self.monsters if location == k.LOCATION_MZONE else self.spells

    def on_field(self) -> list[Card]:
        return [card for card in self.monsters + self.spells if card]


@dataclass(slots=True)
class Registry:
    """The effects that reach beyond their own card, and those that will expire."""

    codes: set[int] = field(default_factory=set)
    """Every code ever registered anywhere: most questions end by not finding theirs here."""
    listed: dict[Effect, list[Effect]] = field(default_factory=dict)
    """Each effect in `auras` or `by_type`, with the list that holds it."""
    auras: ByCode = field(default_factory=dict)
    by_type: dict[int, ByCode] = field(default_factory=dict)
    grants: dict[Effect, dict[Card, Effect]] = field(default_factory=dict)
    oaths: dict[Effect, Effect | None] = field(default_factory=dict)
    """Each oath, with the effect whose negation would take it back."""
    until_phase: dict[Effect, None] = field(default_factory=dict)
    until_chain_end: dict[Effect, None] = field(default_factory=dict)
    limited: set[Effect] = field(default_factory=set)
    uses: Counter[tuple[int, int]] = field(default_factory=Counter)
    """By count code and player."""
    last_users: dict[tuple[int, int], Effect] = field(default_factory=dict)
    """For each of those, the effect that was counted last."""
    to_recheck: dict[Card, None] = field(default_factory=dict)
    """Cards whose negation or immunity may have changed."""
    removed: dict[Effect, str] = field(default_factory=dict)
    """This turn's, with the place of any Effect.Reset. The core frees them when the next turn begins."""
    retyped: dict[Effect, str] = field(default_factory=dict)
    """The effects that were given a type after they were registered, with the place of that call."""
    next_copy_id: int = 1
    copy_reset: tuple[int, int] = (0, 0)

    def listening(self, effect_type: int, code: int) -> tuple[Effect, ...]:
        return tuple(self.by_type.get(effect_type, {}).get(code, ())) if code in self.codes else ()


@dataclass(slots=True)
class Battle:
    """The attack that is under way, or was the last."""

    attacker: Card | None = None
    target: Card | None = None
    attacker_id: int = 0
    target_id: int = 0
    defenders: frozenset[int] = frozenset()
    """The opponent's monsters when the target was chosen. A change causes a replay."""
    replay: bool = False
    forced_direct: bool = True
    """The attack was turned into a direct one. In the core this also holds until the first Battle Step."""
    damage: list[int] = field(default_factory=lambda: [0, 0])
    calculated: bool = False
    calculated_controllers: tuple[int, int] = (k.PLAYER_NONE, k.PLAYER_NONE)
    chained: bool = False
    """A monster may attack once more in a row."""
    chained_attacker_id: int = 0
    chained_target: Card | None = None
    by_effect: bool = False
    """An effect started this damage calculation."""
    remainder: Job | None = None
    """The rest of such a Damage Step, which waits for the chain to end."""

    @property
    def battling_monsters(self) -> list[Card]:
        """The attacker, and then its target if it has one."""
        return [card for card in (self.attacker, self.target) if card]

    def set_attacker(self, card: Card) -> None:
        self.attacker, self.attacker_id = card, card.real_field_id
        card.battle_controller = card.controller


@dataclass(slots=True)
class Summoning:
    """What a Summon that is under way has to remember."""

    cancelable: bool = False
    reserved: Job | None = None
    """The Summon that an effect asked for, which waits for its Chain Link to end."""
    depth: int = 0
    gemini: bool = False
    negated: bool = False
    stepped: set[Card] = field(default_factory=set)
    no_room: set[Card] = field(default_factory=set)
    tribute_zones: int = 0
    tribute_sources: int = 0
    fusion_materials: set[Card] = field(default_factory=set)
    synchro_materials: set[Card] = field(default_factory=set)
    not_as_material: bool = False
    """Fusion Materials are being matched for something that is not a Fusion Summon."""


class Game:
    def __init__(
        self, environment: Environment, scripts: Scripts, player: Player, door: Callable[[Game], Dispatch]
    ) -> None:
        self.player = player
        """Whoever answers the prompts, for both sides."""
        self.environment = environment
        self.scripts = scripts
        self.dispatch = door(self)
        self.dice = Dice(environment.seed)
        self.clear()

    def clear(self) -> None:
        self.sides = (Side(), Side())
        self.no_card = Card(CardData(0), serial=0)
        """Owns the effects that belong to no card."""
        self.card_count = 0
        self.clock = 0
        self.options = 0
        self.global_flags = 0
        self.is_action_check_off = False
        """By KoishiPro's `Duel.DisableActionCheck`."""
        self.turn = 0
        self.turn_player = 0
        self.phase = 0
        self.acted_this_phase = False
        self.hand_limit_applied = False
        self.declared_winner: int | None = None

        self.registry = Registry()
        self.events = Events()
        self.battle = Battle()
        self.summoning = Summoning()
        self.custom_counters: dict[int, dict[int, Function]] = {}
        """Scripts' own activity counters, by ACTIVITY_* and id."""

        self.chance = Chance(Occasion.NARROW_WINDOW, k.PLAYER_NONE)
        """The latest."""
        self.outcomes: dict[Effect, Obstacle | None] = {}
        """How each effect fared when it last had its chance. None if it went ahead."""
        self.selection: Search | None = None
        """The search whose cards a player is choosing from."""
        self.on_search: Callable[[Search], None] | None = None

        self.reason_effect: Effect | None = None
        self.reason_player = k.PLAYER_NONE
        self.pending: list[Job] = []
        """Reactions that run as soon as the present change is complete."""
        self.chain: list[ChainLink] = []
        self.applying: list[ChainLink] = []
        """Continuous effects under way, innermost last."""
        self.link_limits: list[tuple[Function, int]] = []
        self.chain_limits: list[tuple[Function, int]] = []
        self.targets_chosen = False
        self.resolving_link = False
        self.resolving_continuous = False
        self.callback_depth = 0
        self.running_callbacks: list[tuple[Effect, Function]] = []
        self.dropped_callbacks: set[tuple[Effect, Function]] = set()
        """Those that set themselves off. Each starts again when the action that it waits for is over."""
        self.leave_confirmed: set[Card] = set()
        self.flipped_by_link: set[Card] = set()

        self.operated: set[Card] = set()
        self.selected_cards: list[Card] = []
        self.stepped_equips: set[Card] = set()
        self.stepped_life: list[Job] = []
        self.destroy_replaced: set[Card] = set()
        """Cards whose destruction was just replaced, and which the replacement may itself destroy."""
        self.borrowed_tributes: list[Effect] = []
        self.coins: list[int] = []
        self.rolls = [0] * MOST_DICE

        self.shuffles_suspended = False
        self.self_destruction_suspended = False
        self.self_destructing = False
        self.decks_reversed = False
        self.deck_order_revealed = False
        self.selecting_player = 0
        """Who last selected cards."""
        self.may_shuffle_hand = True
        """The turn player may do so once in each Main Phase."""
        self.brainwashing_removed = False
        self.last_control_check = 0
        self.needs_readjust = False
        self.readjustments: Counter[Card] = Counter()

    def stamp(self) -> int:
        self.clock += 1
        return self.clock

    def read_card(self, code: int) -> CardData:
        return (self.environment.read_card(code) if code else None) or CardData(code)

    @property
    def turn_order(self) -> tuple[int, int]:
        return self.turn_player, 1 - self.turn_player

    def cause(self, reason: int = 0, player: int | None = None) -> Cause:
        """The running effect as the cause of a change."""
        return Cause(reason, self.reason_effect, self.reason_player if player is None else player)

    def acting_card_or(self, fallback: Card) -> Card:
        """The card whose effect is running, if one is."""
        return self.reason_effect.handler if self.reason_effect else fallback

    def monsters(self, *players: int) -> list[Card]:
        return [card for player in players or (0, 1) for card in self.sides[player].monsters if card]

    def chosen_sides(self, player: int, own: int, other: int) -> Iterator[tuple[int, int]]:
        """Each player that a `player, s, o` triple covers, with the part of it that is theirs."""
        if player in (0, 1):
            if own:
                yield player, own
            if other:
                yield 1 - player, other

    def link(self, number: int) -> ChainLink | None:
        """Chain Link `number`, or the last one if there is no such number."""
        if not self.chain:
            return None
        return self.chain[number - 1] if 0 < number <= len(self.chain) else self.chain[-1]

    def running_link(self, number: int = 0) -> ChainLink | None:
        """Chain Link `number`, where 0 means the continuous effect that is running, if one is."""
        effect = self.reason_effect
        if number == 0 and self.applying and effect and effect.type & k.EFFECT_TYPE_CONTINUOUS:
            return self.applying[-1]
        return self.link(number)
