"""The state of one sitting: what has been played, what it looks like, and where it is saved."""

from itertools import count
from pathlib import Path

from ygodoc._display import path_from
from ygodoc._faults import UsageError
from ygodoc._files import write_file
from ygodoc._play.replay import Entries, Scene
from ygodoc._play.transcript import Transcript
from ygodoc._runner.files.saved_text import SavedText
from ygodoc._runner.workers.pool import Lost, Resident


class Sitting:
    def __init__(self, worker: Resident, source: Path | None, target: Path | None) -> None:
        """`source` is the file to start from. Raises UsageError or FaultyFileError."""
        self.trace = False
        self.target = target
        self._worker = worker
        self._folder = (source or target or Path()).parent
        self._style = SavedText()
        self._known: dict[Path, bytes] = {}
        """The files that may be written over, for as long as nobody else changes them."""
        self.transcript = self._saved = Transcript.read(source) if source else Transcript()
        if source and source.suffix.lower() == ".duel":
            self._known[source.resolve()] = raw = source.read_bytes()
            try:
                self._style = SavedText.decode(raw)
            except UnicodeError:
                raise UsageError(f"{source}: its UTF-16 is damaged. Save it as UTF-8.") from None
        if target:
            self._check_target(target, "Choose another name, or give it as FILE too, to go on from it.")
        self._history: list[Transcript] = []
        self.scene = self.try_out(self.transcript)

    @property
    def has_unsaved_play(self) -> bool:
        return self.transcript != self._saved or bool(self.target and not self.target.exists())

    def try_out(self, transcript: Transcript) -> Scene:
        """Changes nothing."""
        sources = tuple(step.source for step in transcript.steps)
        entries = Entries("\n".join(transcript.setup), sources, self.trace, self._folder)
        try:
            outcome: Scene | Lost = self._worker.run(entries)
        except UsageError as error:
            return Scene(problem=str(error))
        if isinstance(outcome, Lost):
            return Scene(problem=f"{outcome.message}\n{outcome.traceback}".rstrip())
        return outcome

    def keep(self, transcript: Transcript, scene: Scene) -> None:
        self._history.append(self.transcript)
        self.transcript, self.scene = transcript, scene

    def replay(self) -> None:
        """With the scripts as they are now."""
        self.scene = self.try_out(self.transcript)

    def undo(self) -> None:
        """Takes back the last entry, or else the last statement of the file. Raises UsageError."""
        if not (self._history or self.transcript.steps):
            raise UsageError("There is nothing to undo.")
        now = self.transcript
        earlier = self._history[-1] if self._history else Transcript(now.setup, now.steps[:-1])
        self.transcript, self.scene = earlier, self.try_out(earlier)
        del self._history[-1:]

    def text(self, folder: Path | None = None) -> str:
        """An example must expect something, so one that has shown nothing ends with how things stand.

        `folder` is where the file is to be, if not where the duel started.
        """
        transcript, scene = self.transcript, self.scene
        if scene.shows_nothing:
            transcript = transcript.with_how_things_stand(scene.variables.values())
            scene = self.try_out(transcript)
        if scene.problem:  # A script was edited since. The statements are kept all the same.
            transcript, scene = self.transcript, self.scene
        outputs = [*scene.outputs, *[()] * (len(transcript.steps) - len(scene.outputs))]
        if folder and folder.resolve() != self._folder.resolve():
            moved = {name: path_from(folder, self._folder / name.replace("\\", "/")) for name in scene.files}
            transcript = transcript.with_files_renamed(moved)
        return transcript.text(outputs, ascii_only=not self._style.is_unicode)

    def save(self, path: Path | None = None, *, overwrite: bool = False) -> Path:
        """By default where it was last saved, or else to a new file. Raises UsageError."""
        path = path or self.target or unused_name()
        path = path if path.suffix else path.with_name(f"{path.name}.duel")
        self._check_target(path, "" if overwrite else "Choose another name, or write over it with :save!.")
        content = self._style.encode(self.text(path.parent).replace("\n", self._style.newline))
        write_file(path, content)
        self._known[path.resolve()], self._saved, self.target = content, self.transcript, path
        return path

    def _check_target(self, path: Path, advice_if_taken: str) -> None:
        """With no advice, a file that holds something else may be written over."""
        if path.suffix.lower() != ".duel":
            raise UsageError(f"{path}: `ygodoc test` would not read this. End the name with .duel.")
        try:
            is_taken = path.exists() and path.read_bytes() != self._known.get(path.resolve())
        except OSError as error:
            raise UsageError(f"{path}: the file cannot be written: {error.strerror}.") from None
        if is_taken and advice_if_taken:
            raise UsageError(f"{path}: this file holds something else. {advice_if_taken}")


def unused_name() -> Path:
    names = (Path("played.duel" if number == 1 else f"played-{number}.duel") for number in count(1))
    return next(name for name in names if not name.exists())
