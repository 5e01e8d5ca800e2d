"""The reader's work as files: a pack for the game, and a project for `ygodoc test`."""

import json
import posixpath
import re
from collections.abc import Iterator, Sequence

from ygodoc._cards.archive import archive, zipped
from ygodoc._cards.card import Card
from ygodoc._cards.catalog import PROJECT_HELPERS
from ygodoc._cards.fields import FLAG_PREFIXES, QUESTION_MARK, fields_of
from ygodoc._faults import UsageError
from ygodoc._koishipro.libraries import libraries_of
from ygodoc._messages import N_, gettext
from ygodoc._playground.worker.form import single_flags
from ygodoc._playground.worker.library import Library
from ygodoc._playground.worker.running import Run
from ygodoc._playground.worker.work import Work, script_name
from ygoengine.interface import HELPER_SCRIPTS

_SETTINGS = "format: 1\nscripts: [script]\n"
_README = N_("""\
This is a ygodoc project. The data of its cards is in `cards.yaml`, their scripts are in `script/`, and a
duel that plays them is in `duels/`.

In this folder, `ygodoc test` plays the duel, `ygodoc check` looks for mistakes, and `ygodoc export pack`
makes a pack for the game.
""")


def pack(work: Work) -> tuple[str, bytes]:
    """Its file name and its bytes. Raises UsageError."""
    if not work.cards:
        raise UsageError(gettext("There is no card of your own to pack. Add one."))
    # YGOPro confuses two databases of one name.
    name = f"{_stem(work)}-{work.cards[0].data.code}"
    return f"{name}.ypk", archive(work.catalog, name, work.cards, with_helpers=True)


def project(run: Run, library: Library) -> tuple[str, bytes]:
    """With all that the duel used and that does not come with ygodoc."""
    work, stem = run.work, _stem(run.work)
    used = (work.catalog.card(int(lookup.key)) for lookup, _ in run.result.readings if lookup.kind == "card")
    borrowed = [card for card in used if card and library.origins.get(card.data.code) == "project"]
    cards = list(dict.fromkeys([*work.cards, *borrowed]))
    helpers = (name for name in (*HELPER_SCRIPTS, PROJECT_HELPERS) if name in library.scripts)
    texts = {
        "README.md": gettext(_README),
        "ygodoc.yaml": _SETTINGS,
        "cards.yaml": "".join(f"{line}\n" for line in _card_file(cards)),
        f"duels/{stem}.duel": work.duel.rstrip() + "\n",
    }
    files = {name: text.encode("utf-8", "replace") for name, text in texts.items()}
    for name in dict.fromkeys([*map(script_name, cards), *work.scripts, *helpers]):
        if source := work.catalog.script(name):
            files[f"script/{name}"] = source
    loaded = libraries_of((files[name] for name in files if name.startswith("script/")), work.catalog.script)
    files |= {f"script/{name}": source for name, source in loaded.items()}
    for lookup, _ in run.result.readings:
        path = posixpath.normpath(posixpath.join("duels", lookup.key))
        if lookup.kind == "file" and lookup.key in library.files and not path.startswith(("/", "..")):
            files.setdefault(path, library.files[lookup.key])
    if not any(name.startswith("script/") for name in files):
        files["ygodoc.yaml"] = b"format: 1\n"
    if library.vocabulary.host == "koishipro":
        files["ygodoc.yaml"] += b"host: koishipro\n"
    return f"{stem}.zip", zipped({f"{stem}/{name}": content for name, content in files.items()})


def _stem(work: Work) -> str:
    """A file name that every system allows."""
    words = re.findall(r"[a-z0-9]+", work.cards[0].name.lower().replace("'", "")) if work.cards else []
    stem = "-".join(words)[:40]
    return stem if len(stem) > len("com1") else f"my-card-{stem}".rstrip("-")


def _card_file(cards: Sequence[Card]) -> Iterator[str]:
    yield "format: 1"
    yield "cards:" if cards else "cards: []"
    for card in cards:
        for key, value in fields_of(card).items():
            if value:
                yield f"{'  - ' if key == 'code' else '    '}{key}: {_yaml_value(key, value)}"


def _yaml_value(key: str, value: object) -> str:
    """JSON is YAML too, so only flags and archetypes need a form of their own."""
    if key in FLAG_PREFIXES and isinstance(value, int):
        return f"[{', '.join(name for name, flag in single_flags(key).items() if value & flag)}]"
    if key == "archetypes" and isinstance(value, tuple):
        return f"[{', '.join(map(hex, value))}]"
    return json.dumps("?" if value == QUESTION_MARK else value, ensure_ascii=False)
