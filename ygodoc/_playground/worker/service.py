"""Answers the requests of a page. Each holds all of the reader's work, as JSON."""

import json
from base64 import b64encode
from collections.abc import Callable
from dataclasses import replace
from gettext import NullTranslations
from typing import Any, TypeAlias

from ygodoc._backends.embedded import EmbeddedEngine
from ygodoc._cards.catalog import PROJECT_HELPERS
from ygodoc._checker.checking.loader import Loader
from ygodoc._checker.checking.script import check_script
from ygodoc._checker.knowledge.rows import Rows
from ygodoc._deferred import translated
from ygodoc._faults import FaultyFileError, UsageError, did_you_mean
from ygodoc._messages import ENGLISH, gettext, speaking
from ygodoc._play.replay import Entries, PlayJob, Scene
from ygodoc._play.transcript import Transcript
from ygodoc._playground.worker import downloads, writing
from ygodoc._playground.worker.clicking import PendingMove, answer_buttons, explanation, move_buttons
from ygodoc._playground.worker.library import Library
from ygodoc._playground.worker.running import Run, mark
from ygodoc._playground.worker.work import DUEL, Work
from ygodoc._runner.duel.wire import lua_string
from ygodoc._runner.wording import SIDES
from ygoengine.helpers import read_helper
from ygoengine.interface import HELPER_SCRIPTS

Json: TypeAlias = dict[str, Any]

# web/runtime.js gives up on the worker some seconds after these.
DUEL_SECONDS = 8
LOADING_SECONDS = 3


class Service:
    def __init__(self, library_json: str, translations: NullTranslations = ENGLISH) -> None:
        self._translations = translations
        self._library = Library.from_json(library_json)
        api = self._library.vocabulary.engine_api()
        self._engine = EmbeddedEngine(api, DUEL_SECONDS)
        self._helpers = {name: read_helper(name, api.constants) for name in HELPER_SCRIPTS}

    def answer(self, request_json: str) -> str:
        """What cannot be done has a `problem`, and `marks` if that has a line."""
        with speaking(self._translations):
            return json.dumps(self._answer(json.loads(request_json)))

    def _answer(self, request: Json) -> Json:
        handlers: dict[str, Callable[..., Json]] = {
            "run": self._run,
            "check": self._check,
            "look": self._look,
            "move": self._move,
            "why_not": self._why_not,
            "place": self._place,
            "undo": self._undo,
            "accept": self._accept,
            "pack": self._pack,
            "project": self._project,
        }
        try:
            work = Work.read(request.pop("work"), self._library, self._helpers)
            return handlers[request.pop("kind")](work, **request)
        except UsageError as error:
            return {"problem": translated(str(error)), "marks": []}
        except FaultyFileError as error:
            marks = [mark(DUEL.name, fault.line, translated(fault.message)) for fault in error.faults]
            return {"problem": gettext("The duel cannot be read."), "marks": marks}

    def _run(self, work: Work) -> Json:
        return {"view": Run.of(work, self._engine).view()}

    def _check(self, work: Work, file: str) -> Json:
        catalog = work.catalog
        helpers = [PROJECT_HELPERS] if catalog.script(PROJECT_HELPERS) else []
        loader = Loader(replace(self._engine, time_limit=LOADING_SECONDS), catalog.script, helpers)
        rows = Rows((), list(catalog.project_cards.values()))
        try:
            found = check_script(file, catalog.script(file) or b"", self._library.vocabulary, rows, loader)
        finally:
            loader.close()
        keys = ("line", "column", "end_line", "end_column", "rule", "severity", "message", "page")
        return {"findings": [{key: getattr(finding, key) for key in keys} for finding in found]}

    def _look(self, work: Work) -> Json:
        """The result of the duel as it stands, and the moves that can follow."""
        run = Run.of(work, self._engine)
        has_ended_early = not run.result.frames or run.result.finished < len(run.result.example.statements)
        scene = None if has_ended_early else self._play(work, Transcript.parse(work.duel, DUEL))
        choice = move_buttons(scene) if scene and not scene.problem else None
        return {"duel": work.duel, "view": run.view(), "choice": choice}

    def _move(self, work: Work, move: Json, name: str | None = None) -> Json:
        """`name` answers a question for a card's name. The duel's text changes once the move is whole."""
        pending, before = _pending(move, name), Transcript.parse(work.duel, DUEL)
        transcript = before.with_statement(pending.statement, pending.all_answers)
        scene = self._play(work, transcript, asks_from=len(before.steps), has_open_list=bool(pending.listed))
        if scene.question:
            so_far = Run.of(replace(work, duel=writing.as_written(transcript, scene.outputs)), self._engine)
            return {"figure": so_far.view()["figure"], "choice": answer_buttons(scene, pending)}
        if scene.has_illegal_answer or scene.is_broken_off:
            raise UsageError(scene.problem or "\n".join(scene.outputs[-1]))
        if not scene.problem:
            transcript = writing.with_checks(transcript, scene)
            scene = self._play(work, transcript) if scene.settled else scene
        # An error in a script is not something to expect, so the duel fails until it is mended.
        outputs = [() if any(map(_is_error, output)) else output for output in scene.outputs]
        return self._look(replace(work, duel=writing.as_written(transcript, outputs)))

    def _why_not(self, work: Work, card: int, move: Json | None = None, name: str | None = None) -> Json:
        """With the `move` and `name` that led to a question, it is about the card as an answer to that."""
        transcript, asking = Transcript.parse(work.duel, DUEL), dict[str, Any]()
        if move is not None:
            pending = _pending(move, name)
            asking = {"asks_from": len(transcript.steps), "has_open_list": bool(pending.listed)}
            transcript = transcript.with_statement(pending.statement, pending.all_answers)
        scene = self._play(work, transcript, explains=card, **asking)
        if not scene.reasons:
            raise UsageError(scene.problem or gettext("That card is no longer in the duel."))
        return explanation(scene, card)

    def _place(self, work: Work, name: str, side: str, place: str) -> Json:
        if side not in SIDES or place not in writing.PLACES:
            raise UsageError(gettext("Choose a player and a place."))
        if not (card := work.catalog.named(name)):
            problem = gettext('No card is named "{name}".').format(name=name)
            raise UsageError(problem + translated(did_you_mean(name, work.catalog.names())))
        transcript = writing.with_card(Transcript.parse(work.duel, DUEL), card, side, place)
        if problem := self._play(work, Transcript(transcript.setup)).problem:
            raise UsageError(problem)
        return self._look(replace(work, duel=writing.as_written(transcript)))

    def _undo(self, work: Work) -> Json:
        transcript = writing.without_last_move(Transcript.parse(work.duel, DUEL))
        return self._look(replace(work, duel=writing.as_written(transcript)))

    def _accept(self, work: Work) -> Json:
        """Makes each statement expect what it shows now."""
        return self._look(self._expecting_what_it_shows(work))

    def _pack(self, work: Work) -> Json:
        return _file(*downloads.pack(work))

    def _project(self, work: Work) -> Json:
        run = Run.of(work, self._engine)
        if run.verdict == "open":
            run = Run.of(self._expecting_what_it_shows(work), self._engine)
        return _file(*downloads.project(run, self._library)) | {"passes": run.verdict == "passed"}

    def _expecting_what_it_shows(self, work: Work) -> Work:
        transcript = Transcript.parse(work.duel, DUEL)
        scene = self._play(work, transcript)
        if scene.shows_nothing and not scene.problem:
            transcript = transcript.with_how_things_stand(scene.variables.values())
            scene = self._play(work, transcript)
        if scene.problem:
            problem = gettext("The duel does not play to its end. {reason}")
            raise UsageError(problem.format(reason=translated(scene.problem)))
        return replace(work, duel=transcript.text(scene.outputs))

    def _play(self, work: Work, transcript: Transcript, **asking: Any) -> Scene:
        entries = Entries(
            "\n".join(transcript.setup), tuple(step.source for step in transcript.steps), **asking
        )
        return PlayJob(self._engine, work.catalog).run(entries, lambda index: None)


def _pending(move: Json, name: str | None) -> PendingMove:
    pending = PendingMove(**move)
    return pending if name is None else pending.answered(lua_string(name))


def _is_error(line: str) -> bool:
    return line.startswith("error: ")


def _file(name: str, content: bytes) -> Json:
    return {"name": name, "base64": b64encode(content).decode()}
