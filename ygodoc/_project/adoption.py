"""Writes the settings of a pack that is adopted where it stands."""

import json
import re
from collections.abc import Iterable
from itertools import chain, count
from pathlib import Path

from ygodoc._faults import UsageError
from ygodoc._files import listed
from ygodoc._project.survey import Survey
from ygodoc._text import line_of_kept_byte, readable

_PLAIN = re.compile(r"(?!(?:true|false|null|yes|no|on|off|[yn])$)[^\W\d][\w./-]*", re.IGNORECASE)
_SETTINGS = """\
# The settings of this project. Paths start at this file's folder.
format: 1

# Your own files. They are checked, shown on the site, and packed by `ygodoc export ypk`.
pack:
  name: {name}
  # Of two rows with one passcode the later wins, as in the client.
  databases: {databases}
  scripts: {scripts}
  pictures: {pictures}
  # The .conf files that name archetypes and counters.
  strings: {strings}
  # Other files for the release, such as a .ydk card list.
  extras: {extras}

# The game's files, for duels with real cards. They are never checked or packed.
# A folder or a database that is under `pack` too has your cards among the game's.
scripts: {game_scripts}
databases: {game_databases}

# What the site has: `cards` alone, the `reference` too, or `all` with ygodoc's guides.
publish: cards
"""
_HOST = """
# The scripts load libraries or use PreloadUds, which the plain client cannot.
host: koishipro
"""


def docs_folder(folder: Path) -> str:
    """A name that is free. The notes in an author's own `docs` were not written to be published."""
    taken = {path.name.lower() for path in listed(folder)}
    names = chain(["docs", "site-docs"], (f"site-docs-{number}" for number in count(2)))
    return next(name for name in names if name not in taken)


def settings_text(found: Survey, root: Path, docs: str) -> str:
    """Raises UsageError."""

    def as_list(paths: Iterable[Path]) -> str:
        return f"[{', '.join(_scalar(path.relative_to(root).as_posix()) for path in paths)}]"

    pack = found.pack
    text = _SETTINGS.format(
        name=_scalar(pack.name),
        databases=as_list(pack.databases),
        scripts=as_list(pack.scripts),
        pictures=as_list(pack.pictures),
        strings=as_list(pack.strings),
        extras=as_list(pack.extras),
        game_scripts=as_list(found.game_scripts),
        game_databases=as_list(found.game_databases),
    )
    return text + (f"docs: {docs}\n" if docs != "docs" else "") + (_HOST if found.needs_koishipro else "")


def _scalar(text: str) -> str:
    if line_of_kept_byte(text):
        raise UsageError(
            f"The name {readable(text)} is not Unicode, as happens when a zip file is unpacked with the "
            "wrong encoding. Rename it, and try again. Nothing was written."
        )
    return text if _PLAIN.fullmatch(text) else json.dumps(text, ensure_ascii=False)
