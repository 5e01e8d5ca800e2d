"""Records games of random play as the client would, and how each ends.

To record the games in `games/` again:  python tests/replay/recording.py LIBRARY
"""

import json
import lzma
import struct
import sys
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from random import Random

from ygodoc._backends.masks import flags
from ygodoc._backends.responses import encode_response
from ygodoc._replay import yrp
from ygodoc._replay.fitting import exits, is_legal, menu
from ygodoc._replay.opening import Opening
from ygodoc._runner.duel.setup_files import read_deck
from ygodoc._runner.duel.stage import Stage
from ygodoc._runner.runner import Runner
from ygoengine import constants as c
from ygoengine import prompts as p

GAMES = Path(__file__).parent / "games"
# What each game has that is unusual. The number seeds the shuffle and the players.
PLANS = {
    "usual.yrp": {"number": 9},
    "old.yrp": {"number": 2, "kind": b"yrp1", "life_points": 4000},
    "house-rules.yrp": {
        "number": 20,
        "life_points": 2000,
        "hand": 6,
        "draw": 2,
        "options": c.DUEL_PSEUDO_SHUFFLE,
        "is_compressed": False,
    },
    "surrender.yrp": {"number": 4, "most_responses": 120},
    "puzzle.yrp": {"number": 5, "puzzle": "ambush.lua"},
}
ODDS = {p.Verb.END_TURN: 0.1, p.Verb.TO_MAIN2: 0.2, p.Verb.TO_BATTLE: 0.3, p.Verb.SHUFFLE_HAND: 0.2}
ODDS |= {p.Verb.SET_SPELL: 0.3, p.Verb.SET_MONSTER: 0.2, p.Verb.REPOSITION: 0.1, p.Verb.ATTACK: 3}


def file_bytes(replay, seed, *, kind=b"yrp2", is_compressed=True, flags=0):
    """`seed` is the header's."""
    body = b"".join(name.encode("utf-16-le").ljust(yrp.NAME_BYTES, b"\0") for name in replay.names)
    body += struct.pack("<iiiHH", replay.life_points, replay.hand, replay.draw, replay.options, replay.rule)
    if replay.puzzle:
        name = f"./single/{replay.puzzle}".encode()
        body += struct.pack("<H", len(name)) + name
    for pile in (pile for deck in replay.decks for pile in (deck.main, deck.extra)):
        body += struct.pack(f"<I{len(pile)}I", len(pile), *pile)
    body += b"".join(bytes([len(response)]) + response for response in replay.responses)
    flags |= yrp.UNIFORM | yrp.COMPRESSED * is_compressed | yrp.PUZZLE * bool(replay.puzzle)
    header = yrp.HEADER.pack(kind, 0x1362, flags, seed[0], len(body) * is_compressed, 0, 0x5D, 1 << 24)
    if is_compressed:
        body = lzma.compress(body, lzma.FORMAT_RAW, filters=[{"id": lzma.FILTER_LZMA1, "preset": 0}])
    return header + (yrp.SEED_HEADER.pack(*seed) if kind == b"yrp2" else b"") + body


class SurrenderError(Exception):
    pass


class RandomPlayer:
    def __init__(self, stage, random, most_responses):
        self.stage, self.random, self.most_responses = stage, random, most_responses
        self.prompts, self.responses = [], []
        self.has_shuffled = False

    def decide(self, prompt):
        self.prompts.append(prompt)
        guesses = (self.guess(prompt) for _ in range(2000 * (len(self.responses) < self.most_responses)))
        for answer in guesses:
            if is_legal(prompt, answer, self.stage.cards):
                self.responses.append(encode_response(prompt, answer))
                return answer
        raise SurrenderError

    def guess(self, prompt):
        random = self.random
        match prompt:
            case p.MainCommand() | p.BattleCommand():
                return self.command(prompt)
            case p.ChainWindow():
                return random.choice([None, *range(len(prompt.offers))])
            case p.SelectCards() | p.SelectTributes() | p.SelectSum():
                count = random.randint(0, min(len(prompt.cards), prompt.maximum or 99))
                return (
                    tuple(random.sample(range(len(prompt.cards)), count)) if random.random() < 0.9 else None
                )
            case p.ToggleCard():
                takes_back = random.random() < 0.1
                count = len(prompt.selectable + prompt.selected * takes_back)
                return random.randrange(count) if count and random.random() < 0.8 else None
            case p.SortCards():
                return random.choice(
                    [None, tuple(random.sample(range(len(prompt.cards)), len(prompt.cards)))]
                )
            case p.SelectCounters():
                return tuple(random.randint(0, min(most, prompt.count)) for most in prompt.available)
            case p.SelectZones() | p.DeclareRace() | p.DeclareAttribute():
                return sum(random.sample(flags(prompt.available), prompt.count or int(random.random() < 0.9)))
            case p.SelectPosition():
                return random.choice(flags(prompt.positions))
            case p.DeclareCard():
                return random.choice(self.stage.board(is_quick=True).cards).code
            case _:
                return random.randrange(4)

    def command(self, prompt):
        commands = [p.Command(verb, index) for verb in p.Verb for index in range(len(menu(prompt, verb)))]
        commands += map(p.Command, exits(prompt))
        hand = self.stage.board(is_quick=True).cards_in(prompt.player, c.LOCATION_HAND)
        if self.has_shuffled or len(hand) < 2:
            commands = [command for command in commands if command.verb is not p.Verb.SHUFFLE_HAND]
        [command] = self.random.choices(commands, [ODDS.get(command.verb, 1) for command in commands])
        self.has_shuffled |= command.verb is p.Verb.SHUFFLE_HAND
        return command


def play_at_random(runner, replay, random, folder=GAMES, most_responses=600):
    """The replay with its responses, how it ends, and the prompts."""
    stage = Stage(runner.backend, runner.catalog, replay.seeds[0], folder)
    player = RandomPlayer(stage, random, most_responses)
    with closing(stage.bridge.backend):
        stage.bridge.load_prelude()
        setup = "\n".join(Opening(replay, replay.seeds[0], stage.cards, replay.puzzle).lines())
        assert stage.bridge.run("set_up", setup, 1, [], None), stage.bridge.errors
        with suppress(SurrenderError):
            stage.bridge.backend.play(player, stage.manner.options)
        board = stage.board()
    ending = {"responses": len(player.responses), "turn": board.turn, "lp": list(board.life_points)}
    return replace(replay, responses=tuple(player.responses)), ending, player.prompts


def record(runner, path, number, kind=b"yrp2", is_compressed=True, most_responses=600, **settings):
    random, decks = Random(number), []
    for name in () if "puzzle" in settings else ("chimes.ydk", "tides.ydk"):
        stage = Stage(runner.backend, runner.catalog, folder=GAMES)
        with closing(stage.bridge.backend):
            deck = read_deck(stage.cards, name)
        decks.append(yrp.Deck(tuple(random.sample(deck["main"], len(deck["main"]))), tuple(deck["extra"])))
    seed = tuple(random.getrandbits(32) for _ in range(8))
    blank = replace(yrp.Replay(("First", "Second"), (), 8000, 5, 1, 0, 5, tuple(decks), "", ()), **settings)
    path.write_bytes(file_bytes(blank, seed, kind=kind))
    replay, ending, _ = play_at_random(runner, yrp.read_replay(path), random, most_responses=most_responses)
    path.write_bytes(file_bytes(replay, seed, kind=kind, is_compressed=is_compressed))
    return ending


if __name__ == "__main__":
    on_the_core = Runner(core=Path(sys.argv[1]), card_files=[GAMES / "cards.yaml"])
    endings = {name: record(on_the_core, GAMES / name, **plan) for name, plan in PLANS.items()}
    (GAMES / "endings.json").write_text(json.dumps(endings, indent=2) + "\n", encoding="utf-8", newline="\n")
