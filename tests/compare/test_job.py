from dataclasses import dataclass, replace
from pathlib import Path

import pytest

from ygodoc._bundled import EXAMPLES
from ygodoc._cards.cardfile import read_cards
from ygodoc._cards.catalog import Catalog
from ygodoc._compare.job import CompareJob, Verdict, verdict_of
from ygodoc._compare.trials import Trial
from ygodoc._random_duels.deal import scripted_cards
from ygodoc._runner.duel.session import Session
from ygodoc._runner.example import parse_example
from ygodoc._runner.workers.pool import Lost

STRAY_COMET = 200000025


@dataclass
class Tampered:
    """A backend whose Stray Comet has more Lua at the end of its script."""

    backend: object
    lua: bytes

    def create(self, environment):
        def read_script(name):
            source = environment.read_script(name)
            return source + b"\n" + self.lua if name == f"c{STRAY_COMET}.lua" else source

        return self.backend.create(replace(environment, read_script=read_script))


@pytest.fixture
def job(runner):
    catalog = Catalog(read_cards([EXAMPLES / "cards" / "stock"]))
    catalog.fallback_scripts = runner.catalog.fallback_scripts

    def job(lua=b""):
        return CompareJob(
            runner.backend, Tampered(runner.backend, lua), catalog, scripted_cards(catalog), 0.5
        )

    return job


def passes(text, backend, catalog):
    return Session(parse_example(text, Path("saved.duel")), backend, catalog).run().passed


@pytest.mark.parametrize("code", [STRAY_COMET, 200000017, 200000019, 200000022])
def test_a_backend_agrees_with_itself_and_a_seed_repeats_its_duel(job, code):
    notes = []
    verdicts = [job().run(Trial(code, 1), notes.append) for _ in range(2)]
    assert [(verdict.difference, verdict.problem) for verdict in verdicts] == [(None, "")] * 2
    first, second = (note for note in notes if isinstance(note, Verdict))
    assert first.duel == second.duel
    assert first.duel.count(">>> ") > 5


@pytest.mark.parametrize(
    ("lua", "seed", "subject"),
    [
        (b"function s.operation() Duel.SetLP(0, 1) end", 1, "board: life_points"),
        (b"function s.target() return false end", 1, "prompt MainCommand: offers"),
        (b"Duel.Destroy = nil", 1, "Lua error"),
        (b"CATEGORY_DESTROY = 2", None, "output: category"),
    ],
)
def test_a_disagreement_is_named_and_saved_as_a_duel_that_replays_it(job, lua, seed, subject):
    job = job(lua)
    verdict = job.run(Trial(STRAY_COMET, seed), lambda note: None)
    assert verdict.difference.subject == subject
    assert passes(verdict.duel, job.reference, job.catalog)
    assert not passes(verdict.duel, job.candidate, job.catalog)


def test_a_lost_worker_counts_against_the_backend_that_was_playing(job):
    notes = []
    job().run(Trial(STRAY_COMET, None), notes.append)
    assert verdict_of(Lost("It died.", False)).problem == "It died."
    assert verdict_of(Lost("It died.", False, notes[-1])).difference.actual == "It died."
    assert verdict_of(Lost("It died.", False, notes[0])).problem == "It died."
