"""The directives and the role for guide authors. See docs/manual/writing.md."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from html import escape
from pathlib import Path
from typing import ClassVar

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.directives.code import CodeBlock
from sphinx.util.docutils import SphinxDirective, SphinxRole

from ygodoc._faults import FaultyFileError
from ygodoc._files import read_text
from ygodoc._messages import gettext
from ygodoc._project.settings import project_of_docs
from ygodoc._runner.files.duel_directive import (
    DuelSyntax,
    core_skip_of,
    exercise_of,
    places_of_file,
    problem_with,
    title_of,
)
from ygodoc._runner.files.near_misses import ILLUSTRATION
from ygodoc._runner.files.page_parts import WrittenDuel
from ygodoc._runner.files.pages import read_page
from ygodoc._site.content.blocks import (
    ApiBlock,
    ApiPagesBlock,
    Block,
    CardBlock,
    DuelBlock,
    ExerciseBlock,
    ForeignNamesBlock,
    PackBlock,
    PlaygroundBlock,
    ScriptBlock,
    WheelBlock,
    shared_path,
)
from ygodoc._site.hooks.pairs import pair_up


class BlockNode(nodes.General, nodes.Element):
    """Holds the place of a block until it is drawn."""


def _words(text: str | None) -> tuple[str, ...]:
    return tuple(directives.unchanged_required(text or "").replace(",", " ").split())


def _alternatives(text: str | None) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, directives.unchanged_required(text or "").split(";"))))


class _BlockDirective(SphinxDirective):
    final_argument_whitespace = True

    @property
    def place(self) -> tuple[Path, int]:
        source, line = self.get_source_info()
        return shared_path(source or self.env.doc2path(self.env.docname)), line or self.lineno

    def run(self) -> list[nodes.Node]:
        return self.nodes_of(self.blocks())

    def nodes_of(self, blocks: Iterable[Block]) -> list[nodes.Node]:
        return [BlockNode(block=block, page=self.env.docname) for block in blocks]

    def blocks(self) -> Iterator[Block]:
        raise NotImplementedError


class Duel(DuelSyntax, _BlockDirective):
    def run(self) -> list[nodes.Node]:
        if "start" not in self.options:
            return super().run()
        (duel,) = self.blocks()
        assert isinstance(duel, ExerciseBlock)
        start, solution = duel.exercise
        task = [CardBlock(*self.place, start), ScriptBlock(*self.place, start), duel]
        answer = [ScriptBlock(*self.place, solution), replace(duel, is_solved=True)]
        summary = escape(gettext("Show a solution"))
        folded = [
            nodes.raw("", f'<details class="ygo-solution"><summary>{summary}</summary>', format="html"),
            *self.nodes_of(answer),
            nodes.raw("", "</details>", format="html"),
        ]
        return [nodes.container("", *self.nodes_of(task), *folded, classes=["ygo-exercise"])]

    def blocks(self) -> Iterator[Block]:
        argument, text, options = " ".join(self.arguments), "\n".join(self.content), self.options
        if problem := problem_with(argument, options, text):
            raise self.error(problem)
        try:
            path, line, text = self._from_file() if "file" in options else self._as_the_reader_has_it(text)
        except FaultyFileError as error:
            raise self.error(str(error)) from None
        title, core_skip = title_of(argument, options), core_skip_of(options)
        if exercise := exercise_of(options):
            yield ExerciseBlock(path, line, text, title, core_skip, options.get("step"), exercise=exercise)
        else:
            yield DuelBlock(path, line, text, title, core_skip, options.get("step"), "table" in options)

    def _from_file(self) -> tuple[Path, int, str]:
        docs = Path(self.env.srcdir)
        places = places_of_file(
            self.options["file"], self.place[0], project_of_docs(docs).root or docs.parent
        )
        path = next((place for place in places if place.is_file()), None)
        self.env.note_dependency(str(path or places[0]))
        if path is None:
            raise self.error(f"There is no file {' or '.join(map(str, places))}.")
        return path, 1, read_text(path)

    def _as_the_reader_has_it(self, text: str) -> tuple[Path, int, str]:
        """So the page shows just what `ygodoc test` runs, and Sphinx's own line numbers need not be exact.

        The reader does not have what another extension made, such as a docstring.
        """
        path, line = self.place
        parts = read_page(path) if path.is_file() else ()
        same = (part for part in parts if isinstance(part, WrittenDuel) and part.text.split() == text.split())
        duel = min(same, key=lambda duel: (duel.line <= line, abs(duel.line - line)), default=None)
        return (path, duel.line, duel.text) if duel else (path, line, text)


class Illustration(CodeBlock):
    """Code that is shown and not run. It is Lua unless it names another language."""

    def run(self) -> list[nodes.Node]:
        self.arguments = self.arguments or ["lua"]
        self.options["class"] = [*self.options.get("class", ()), ILLUSTRATION]
        return super().run()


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


class GetYgodoc(_BlockDirective):
    def blocks(self) -> Iterator[Block]:
        yield WheelBlock(*self.place)


class Playground(_BlockDirective):
    def blocks(self) -> Iterator[Block]:
        yield PlaygroundBlock(*self.place)


class PackCards(_BlockDirective):
    def blocks(self) -> Iterator[Block]:
        yield PackBlock(*self.place)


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
        compare = nodes.container("", *self.parse_content_to_nodes(), classes=["ygo-compare"])
        pair_up(compare)
        return [compare]


class Side(SphinxDirective):
    """`wrong` or `right`. Its heading has only the author's label until that has been translated."""

    has_content = True
    optional_arguments = 1
    final_argument_whitespace = True

    def run(self) -> list[nodes.Node]:
        self.assert_has_content()
        label = "".join(self.arguments)
        words, messages = self.parse_inline(label, lineno=self.lineno)
        heading = nodes.rubric(label, "", *words, side=self.name)
        self.set_source_info(heading)
        side = nodes.container(classes=["ygo-side", f"ygo-{self.name}"])
        side += [heading, *messages, *self.parse_content_to_nodes()]
        return [side]


class Absent(SphinxRole):
    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        node = nodes.literal(self.rawtext, self.text, classes=["ygo-absent"])
        self.set_source_info(node)
        return [node], []


DIRECTIVES = {
    "duel": Duel,
    ILLUSTRATION: Illustration,
    "card-text": CardText,
    "card-script": CardScript,
    "card-playground": Playground,
    "pack-cards": PackCards,
    "api": Api,
    "api-pages": ApiPages,
    "get-ygodoc": GetYgodoc,
    "edopro-names": ForeignNames,
    "compare": Compare,
    "wrong": Side,
    "right": Side,
}
