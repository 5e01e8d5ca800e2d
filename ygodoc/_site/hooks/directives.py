"""The directives and the role for guide authors. See docs/manual/writing.md."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import ClassVar

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.util.docutils import SphinxDirective, SphinxRole

from ygodoc._faults import FaultyFileError
from ygodoc._files import read_text
from ygodoc._project.settings import project_of_docs
from ygodoc._site.blocks import (
    ApiBlock,
    ApiPagesBlock,
    Block,
    CardBlock,
    DuelBlock,
    ForeignNamesBlock,
    ScriptBlock,
    shared_path,
)


class BlockNode(nodes.General, nodes.Element):
    """Holds the place of a block until it is drawn."""


def _words(text: str | None) -> tuple[str, ...]:
    return tuple(directives.unchanged_required(text or "").replace(",", " ").split())


def _alternatives(text: str | None) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, directives.unchanged_required(text or "").split(";"))))


def _step(text: str | None) -> int:
    return -1 if text == "end" else directives.nonnegative_int(text or "")


class _BlockDirective(SphinxDirective):
    final_argument_whitespace = True

    @property
    def place(self) -> tuple[Path, int]:
        source, line = self.get_source_info()
        return shared_path(source or self.env.doc2path(self.env.docname)), line or self.lineno

    def run(self) -> list[nodes.Node]:
        return [BlockNode(block=block) for block in self.blocks()]

    def blocks(self) -> Iterator[Block]:
        raise NotImplementedError


class Duel(_BlockDirective):
    has_content = True
    optional_arguments = 1
    option_spec: ClassVar = {
        "title": directives.unchanged_required,
        "file": directives.unchanged_required,
        "core-skip": directives.unchanged_required,
        "step": _step,
        "table": directives.flag,
    }

    def blocks(self) -> Iterator[Block]:
        if bool(self.content) == ("file" in self.options):
            raise self.error("A duel needs either its text or `:file:`, and not both.")
        path, line, text = self._from_file() if "file" in self.options else self._from_content()
        title = self.options.get("title", " ".join(self.arguments))
        core_skip = self.options.get("core-skip", "")
        yield DuelBlock(path, line, text, title, core_skip, self.options.get("step"), "table" in self.options)

    def _from_file(self) -> tuple[Path, int, str]:
        docs = Path(self.env.srcdir)
        folders = [self.place[0].parent, project_of_docs(docs).root or docs.parent]
        candidates = [(folder / self.options["file"]).resolve() for folder in folders]
        path = next((path for path in candidates if path.is_file()), None)
        for candidate in [path] if path else candidates:
            self.env.note_dependency(str(candidate))
        if path is None:
            raise self.error(f"There is no file {candidates[0]} or {candidates[1]}.")
        try:
            return path, 1, read_text(path)
        except FaultyFileError as error:
            raise self.error(str(error)) from None

    def _from_content(self) -> tuple[Path, int, str]:
        # The parsers disagree on what `content_offset` counts from, so look for the first line itself.
        path, line = self.place
        below = enumerate(read_text(path).split("\n")[line:], line + 1) if path.is_file() else ()
        first = self.content[0].strip()
        line = next((number for number, text in below if text.strip().endswith(first)), line)
        return path, line, "\n".join(self.content)


class CardText(_BlockDirective):
    required_arguments = 1

    def blocks(self) -> Iterator[Block]:
        yield CardBlock(*self.place, self.arguments[0])


class CardScript(_BlockDirective):
    required_arguments = 1
    option_spec: ClassVar = {"functions": _words, "emphasize": _alternatives}

    def blocks(self) -> Iterator[Block]:
        yield ScriptBlock(*self.place, self.arguments[0], **self.options)


class Api(_BlockDirective):
    required_arguments = 1
    option_spec: ClassVar = {"signature-only": directives.flag}

    def blocks(self) -> Iterator[Block]:
        for name in _words(self.arguments[0]):
            yield ApiBlock(*self.place, name, tables="signature-only" not in self.options)


class ApiPages(_BlockDirective):
    def blocks(self) -> Iterator[Block]:
        yield ApiPagesBlock(*self.place)


class ForeignNames(_BlockDirective):
    required_arguments = 1

    def blocks(self) -> Iterator[Block]:
        if self.arguments[0] not in ("form", "function", "constant"):
            raise self.error("Write `form`, `function` or `constant` after `{edopro-names}`.")
        yield ForeignNamesBlock(*self.place, self.arguments[0])


class Compare(SphinxDirective):
    has_content = True

    def run(self) -> list[nodes.Node]:
        self.assert_has_content()
        return [nodes.container("", *self.parse_content_to_nodes(), classes=["ygo-compare"])]


class Side(SphinxDirective):
    """`wrong` or `right`. Its duels open at their end, where the two boards differ."""

    has_content = True
    optional_arguments = 1
    final_argument_whitespace = True

    def run(self) -> list[nodes.Node]:
        self.assert_has_content()
        heading, messages = self.parse_inline(
            ": ".join([self.name.capitalize(), *self.arguments]), lineno=self.lineno
        )
        side = nodes.container(classes=["ygo-side", f"ygo-{self.name}"])
        side += [nodes.rubric("", "", *heading), *messages, *self.parse_content_to_nodes()]
        for node in side.findall(BlockNode):
            if isinstance(node["block"], DuelBlock) and node["block"].step is None:
                node["block"] = replace(node["block"], step=-1)
        return [side]


class Absent(SphinxRole):
    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        node = nodes.literal(self.rawtext, self.text, classes=["ygo-absent"])
        self.set_source_info(node)
        return [node], []


DIRECTIVES = {
    "duel": Duel,
    "card-text": CardText,
    "card-script": CardScript,
    "api": Api,
    "api-pages": ApiPages,
    "edopro-names": ForeignNames,
    "compare": Compare,
    "wrong": Side,
    "right": Side,
}
