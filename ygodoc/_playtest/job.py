"""What a worker process does with each card to playtest."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from random import Random

from ygodoc._backends.embedded import EmbeddedEngine
from ygodoc._cards.card import Card
from ygodoc._cards.catalog import Catalog
from ygodoc._playtest import props
from ygodoc._playtest.dealing import AimedDealer, Plan
from ygodoc._playtest.faults import Kind, ScriptFault, at_its_loop, fault_in_error, fault_in_stop
from ygodoc._playtest.shrinking import Rehearser, Take
from ygodoc._playtest.survey import Aim, Survey, alone
from ygodoc._playtest.tactics import AimedAuthor
from ygodoc._random_duels.deal import setup_lines
from ygodoc._runner.duel.player import ExamplePlayer
from ygodoc._runner.duel.stage import Stage
from ygodoc._runner.reasons import Reason
from ygodoc._runner.results import ExampleError
from ygoengine.errors import DuelError, UnsupportedError
from ygoengine.verdicts import Rule

DEFAULT_DUELS = 35
_SECONDS_OF_A_DUEL, _SECONDS_OF_AN_ATTEMPT = 2, 0.3
"""After these a duel is suspected of an endless loop. It must then run for the whole time limit."""
_ATTEMPTS, _ATTEMPTS_AT_A_LOOP = 120, 30
_MOST_FAULTS, _MOST_SLOW_DUELS = 8, 2
_ODDS_OF_A_KNOWN_BOARD = 0.7
_NO_EVENT = {Rule.NO_EVENT.value, Rule.NO_OWN_EVENT.value, Rule.WRONG_PHASE.value}
_FLAWS = {rule.value for rule in (Rule.NO_RANGE, Rule.NO_SCOPE, Rule.NOT_REGISTERED)}
_ELSEWHERE = {
    rule.value
    for rule in (
        Rule.OUT_OF_RANGE,
        Rule.FACE_DOWN,
        Rule.ALREADY_FACE_UP,
        Rule.NOWHERE,
        Rule.SPELL_IN_HAND,
        Rule.PASSED,
    )
}


@dataclass(frozen=True, slots=True)
class Finding:
    fault: ScriptFault
    take: Take


@dataclass(frozen=True, slots=True)
class Outcome:
    """Of all the duels around one card."""

    duels: int = 0
    findings: tuple[Finding, ...] = ()
    used: tuple[Aim, ...] = ()
    unused: tuple[tuple[Aim, Reason | None], ...] = ()
    """Each with the commonest reason, unless there was no time to deal for it."""
    problems: tuple[str, ...] = ()
    """What kept duels from being played, through no fault of a script."""


@dataclass
class PlaytestJob:
    engine: EmbeddedEngine
    catalog: Catalog
    duels: int = DEFAULT_DUELS
    seed: int = 1

    def prepare(self) -> None:
        self.engine.prepare()

    def run(self, task: int, note: Callable[[Take], None]) -> Outcome:
        """The notes have the duel that is being played, in case it takes the worker down."""
        playtest = self.begin(task, note)
        while playtest.play_duel():
            pass
        return playtest.outcome()

    def begin(self, code: int, note: Callable[[Take], None]) -> "Playtest":
        card = self.catalog.card(code)
        assert card
        return Playtest(self, card, note)

    def engine_for(self, seconds: float) -> EmbeddedEngine:
        return replace(self.engine, time_limit=min(seconds, self.engine.time_limit or seconds))

    @cached_property
    def dealer(self) -> AimedDealer:
        return AimedDealer(self.catalog, self.engine_for(_SECONDS_OF_A_DUEL))


@dataclass(slots=True)
class _Progress:
    """With one effect."""

    spoilers: deque[props.Deed]
    """The next comes first."""
    duels: int = 0
    boards: list[int] = field(default_factory=list)
    """The seeds of the deals in which it was used."""
    obstacles: Counter[Reason] = field(default_factory=Counter)


class Playtest:
    """The duels around one card. They depend on nothing but the cards, the scripts and the seed."""

    def __init__(self, job: PlaytestJob, card: Card, note: Callable[[Take], None]) -> None:
        self._job, self._note = job, note
        self._random = Random(f"{card.data.code}/{job.seed}")
        self._duels = self._slow_duels = 0
        self._findings: dict[ScriptFault, Finding] = {}
        self._problems: dict[str, None] = {}
        self._alone = Take(tuple(setup_lines(alone(card))), ())
        note(self._alone)
        self._survey: Survey = job.dealer.survey(card)
        self.aims = [aim for aim in self._survey.aims if aim.is_worth_a_duel]
        self._progress = {aim.number: _Progress(self._spoilers(aim)) for aim in self.aims}
        self.used: set[int] = set()
        if not self._survey.does_load:
            self._find_why_it_does_not_load()

    def play_duel(self) -> bool:
        """False if there is no more to play."""
        is_spent = self._duels >= self._job.duels or self._slow_duels >= _MOST_SLOW_DUELS
        if is_spent or not self.aims or len(self._findings) >= _MOST_FAULTS:
            return False
        aim = min(self.aims, key=self._turn_of)
        progress, random = self._progress[aim.number], self._random
        is_known = progress.boards and random.random() < _ODDS_OF_A_KNOWN_BOARD
        board = random.choice(progress.boards) if is_known else random.getrandbits(32)
        spoilers = [progress.spoilers[0]] if aim.is_activated and is_known else []
        author = self._play(self._job.dealer.deal(self._survey, aim, Random(board), spoilers))
        self._duels += 1
        progress.duels += 1
        progress.obstacles += author.obstacles
        self.used |= author.used
        if aim.number in author.used:
            progress.boards.append(board)
            progress.spoilers.rotate(-len(spoilers))
        return True

    def outcome(self) -> Outcome:
        listed = [aim for aim in self.aims if aim.is_listed]
        unused = [
            (aim, _commonest(self._progress[aim.number].obstacles))
            for aim in listed
            if aim.number not in self.used
        ]
        unused = [(aim, why) for aim, why in unused if not aim.is_fleeting or (why and why.kind in _FLAWS)]
        used = tuple(aim for aim in listed if aim.number in self.used)
        return Outcome(
            self._duels, tuple(self._findings.values()), used, tuple(unused), tuple(self._problems)
        )

    def _turn_of(self, aim: Aim) -> float:
        """The effect with the lowest goes next: one that is unused, or that has much to spoil."""
        is_used = aim.number in self.used
        if aim.is_activated and not aim.outline.is_bare:
            interval = 1.5 if is_used else 1
        elif aim.outline.functions or aim.is_activated == (not is_used):
            interval = 6 if is_used else 2.5
        else:
            interval = 20 if is_used else 4
        return (self._progress[aim.number].duels + 0.5) * interval

    def _spoilers(self, aim: Aim) -> deque[props.Deed]:
        """In turn, and first those that the effect's words make likely to matter."""
        shuffled = self._random.sample(props.SPOILERS, len(props.SPOILERS))
        shuffled.sort(key=lambda deed: deed is not props.REDIRECT)  # Nothing else runs a `chkc` line.
        return deque(sorted(shuffled, key=lambda deed: not aim.clues.mentions(*deed.hints)))

    def _play(self, plan: Plan) -> AimedAuthor:
        stage = Stage(self._job.engine_for(_SECONDS_OF_A_DUEL), self._job.catalog)
        wanted = {aim.number for aim in self.aims} - self.used
        seen: dict[ScriptFault | None, int] = {}

        def take() -> Take:
            return Take(author.finished.setup, author.moves_so_far())

        def on_error(in_full: str) -> None:
            seen.setdefault(fault_in_error(in_full, stage), len(author.moves_so_far()))

        author = AimedAuthor(stage, self._random, plan, wanted, lambda: self._note(take()))
        stage.bridge.on_error = on_error
        self._note(take())
        try:
            author.play()
        except UnsupportedError as error:
            self._problems[str(error)] = None
        except (DuelError, ExampleError) as error:
            seen.setdefault(fault_in_stop(error), len(author.moves_so_far()))
        whole = take()
        for fault, moves in seen.items():
            if fault and fault not in self._findings:
                self._follow_up(fault, replace(whole, moves=whole.moves[:moves]))
        return author

    def _follow_up(self, fault: ScriptFault, take: Take) -> None:
        """A fault counts only if the duel that is written down has it too."""
        job, is_slow = self._job, fault.is_out_of_time
        self._slow_duels += is_slow
        self._note(take)
        hasty = Rehearser(
            job.engine_for(_SECONDS_OF_AN_ATTEMPT if is_slow else _SECONDS_OF_A_DUEL), job.catalog, fault
        )
        rehearsed = hasty.rehearse(take)
        if rehearsed is None:
            return
        shrunk = hasty.shrink(rehearsed, _ATTEMPTS_AT_A_LOOP if is_slow else _ATTEMPTS)
        if is_slow and not Rehearser(job.engine, job.catalog, fault).rehearse(shrunk):
            self._problems["Some duels were so slow that they were given up."] = None
            return
        self._slow_duels += _MOST_SLOW_DUELS * is_slow
        self._findings[fault] = Finding(at_its_loop(fault, job.catalog) if is_slow else fault, shrunk)

    def _find_why_it_does_not_load(self) -> None:
        stage = Stage(self._job.engine, self._job.catalog)
        faults = [fault_in_error(in_full, stage) for in_full in stage.bridge.errors]
        stage.bridge.on_error = lambda in_full: faults.append(fault_in_error(in_full, stage))
        try:
            ExamplePlayer(stage).set_up(self._alone.setup[0], 1)
        except (DuelError, ExampleError) as error:
            faults.append(fault_in_stop(error))
            if not any(faults):
                self._problems[str(error)] = None
        finally:
            stage.bridge.backend.close()
        # Later errors follow from the first.
        if fault := next(filter(None, faults), None):
            fault = replace(fault, kind=Kind.UNREADABLE) if fault.kind is Kind.ERROR else fault
            self._findings[fault] = Finding(fault, self._alone)


def _commonest(obstacles: Counter[Reason]) -> Reason | None:
    """A reason that says more than "not now" or "not from there" comes first, however rare it is."""
    by_rule: defaultdict[str, Counter[Reason]] = defaultdict(Counter)
    for reason, count in obstacles.items():
        by_rule[reason.kind][reason] = count

    def rank(kind: str) -> tuple[bool, bool, int]:
        is_telling = kind and kind not in _ELSEWHERE and not next(iter(by_rule[kind])).is_about_the_moment
        return bool(is_telling), kind in _NO_EVENT, by_rule[kind].total()

    return by_rule[max(by_rule, key=rank)].most_common(1)[0][0] if by_rule else None
