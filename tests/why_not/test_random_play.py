"""In random duels, at every chance to act: there is no reason exactly for what is on offer."""

from collections import Counter
from contextlib import closing, suppress
from random import Random

from ygodoc._random_duels.deal import Dealer, scripted_cards, setup_lines
from ygodoc._runner.duel import legal, why_not, windows
from ygodoc._runner.duel.guesser import Guesser
from ygodoc._runner.duel.stage import Stage
from ygodoc._runner.duel.windows import Chance, OpenState
from ygodoc._runner.results import ExampleError
from ygodoc._runner.runner import Runner
from ygoengine import prompts as p
from ygoengine.errors import DuelError

MOST_CHANCES = 45
MENUS = {
    p.Verb.SUMMON: "summonable",
    p.Verb.SPECIAL_SUMMON: "special_summonable",
    p.Verb.REPOSITION: "repositionable",
    p.Verb.ATTACK: "attackers",
}


class Enough(Exception):
    pass


class RandomPlayer:
    def __init__(self, stage, placements, seed, kinds):
        """With no counter for the `kinds` of reason, it asks nothing."""
        self.stage, self.kinds = stage, kinds
        self.random, self.curiosity = Random(seed), Random(seed)
        self.guesser = Guesser(stage, self.random, [each.code for each in placements], lambda: None)
        self.cards = range(1, len(placements) + 1)
        self.prompts, self.chances = [], 0

    def decide(self, prompt):
        self.prompts.append(prompt)
        if not isinstance(prompt, Chance) or legal.is_question(prompt, self.stage):
            return self.guesser.answer(prompt)
        self.guesser.end_selection()
        self.chances += 1
        if self.chances > MOST_CHANCES:
            raise Enough
        # A script may ask with this description too, so that it need not be a chance.
        is_sure = not (isinstance(prompt, p.EffectYesNo) and prompt.description == windows.LONE_PHASE_TRIGGER)
        if self.kinds is not None and is_sure:
            self.check(prompt)
        answers = [move.answer for move in legal.card_moves(prompt, self.stage)]
        if isinstance(prompt, OpenState):
            ways_out = [windows.next_phase(prompt)[1], prompt.can_end and p.Command(p.Verb.END_TURN)]
            return self.random.choice(answers + list(filter(None, ways_out)))
        return self.random.choice([*answers, windows.decline(prompt)])

    def check(self, chance):
        stage = self.stage
        offers = [offer for offer in windows.offers(chance).values() if offer.kind is p.OfferKind.CARD]
        holders = stage.identify([offer.card for offer in offers])
        menus = {verb: stage.identify(getattr(chance, name, ())) for verb, name in MENUS.items()}
        menus[p.Verb.SET_SPELL] = stage.identify(
            getattr(chance, "settable_monsters", ()) + getattr(chance, "settable_spells", ())
        )
        someone = self.curiosity.choice(self.cards)
        for card in sorted({1, someone, *self.curiosity.sample(self.cards, 3), *filter(None, holders)}):
            reasons = why_not.explain(stage, card)
            free = [each.description for each in reasons if each.verb is p.Verb.ACTIVATE and not each.kind]
            offered = [
                each.description for each, holder in zip(offers, holders, strict=True) if holder == card
            ]
            if isinstance(chance, p.EffectYesNo):
                assert len(free) == len(offered), reasons
            else:
                # An effect is offered once for each event that it answers.
                assert set(free) == set(offered), reasons
                assert len(free) <= len(offered), reasons
            for verb, menu in menus.items() if card in (1, someone) else ():
                [reason] = why_not.explain_command(stage, card, verb)
                assert (not reason.kind) == (card in menu), reason
                reasons.append(reason)
            self.kinds.update(each.kind for each in reasons)
        self.kinds.update(each.kind for each in why_not.explain_pair(stage, 1, someone))


def play(runner, placements, seed, kinds=None):
    """Gives every prompt, all that was shown, and the last board."""
    stage = Stage(runner.backend, runner.catalog)
    player = RandomPlayer(stage, placements, seed, kinds)
    with closing(stage.bridge.backend):
        stage.bridge.load_prelude()
        assert stage.bridge.run("set_up", "\n".join(setup_lines(placements)), 1, [])
        with suppress(Enough, ExampleError, DuelError):
            stage.bridge.backend.play(player)
        return player.prompts, stage.bridge.output, stage.board()


def kinds_met(runner, seeds):
    scripted, kinds = scripted_cards(runner.catalog), Counter()
    dealer = Dealer(runner.catalog, scripted)
    for seed in seeds:
        random = Random(seed)
        placements = dealer.deal(runner.catalog.card(random.choice(scripted)), random)
        assert play(runner, placements, seed, kinds) == play(runner, placements, seed), f"seed {seed}"
    assert not kinds["board-changed"], "Some way of not being offered has no reason of its own."
    return kinds


def test_teaching_cards():
    kinds = kinds_met(Runner(jobs=1), range(12))
    assert kinds[""] > 100
    assert len(kinds) > 20


def test_real_cards(real_cards, upstream_scripts):
    runner = Runner(scripts=[upstream_scripts], databases=[real_cards / "data" / "cards.cdb"], jobs=1)
    assert len(kinds_met(runner, range(20))) > 20
