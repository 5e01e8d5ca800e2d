"""The two kinds of page: those that an author wrote, and those made from the definition or the cards."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ygodoc._definition import Example
from ygodoc._faults import Fault
from ygodoc._reference.addresses import Address
from ygodoc._site.content.blocks import Block
from ygodoc._site.content.wordings import Wordings

Menu = tuple[str, Sequence[tuple[str, Address]]]
"""A heading in the sidebar, with its links."""


@dataclass(frozen=True, slots=True)
class Passage:
    """What lies between two headings, for search and for links back to the page."""

    anchor: str
    """Empty for the top of the page."""
    title: str
    text: str
    """One paragraph to a line."""
    blocks: tuple[Block, ...]
    quotes: tuple[str, ...]
    """The lines of a `text` block straight below the heading: the messages that the passage explains."""


@dataclass(frozen=True, slots=True)
class PageTranslation:
    """How the messages of a written page fared."""

    translated: int = 0
    left: tuple[str, ...] = ()
    is_by_model: bool = False
    faults: tuple[Fault, ...] = ()


@dataclass(frozen=True, slots=True)
class WrittenPage:
    name: str
    title: str
    part: str
    """The title of the folder that holds it, such as "Guides"."""
    blocks: Sequence[Block]
    passages: Sequence[Passage]
    targets: str
    """A digest of what other pages may link to in it."""
    stamp: str
    """A digest of what it was read from."""
    wordings: Wordings
    translation: PageTranslation | None = None


@dataclass(frozen=True, slots=True)
class GeneratedPage:
    """It never becomes a Sphinx document: a thousand doctrees cost ten times what the pages themselves do."""

    name: str
    title: str
    template: str
    files: Set[Path]
    """What it is made from. A partial build makes the page if it is given one of them."""
    context: Mapping[str, Any] = field(default_factory=dict)
    summary: str = ""
    menus: Sequence[Menu] = ()
    examples: Sequence[Example] = ()
    """The template receives them, drawn, as `duels`."""
    subject: str = ""
    """The API name or the passcode that it is about, if any."""
