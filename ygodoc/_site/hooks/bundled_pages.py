"""Adds ygodoc's own guides, recipes, error pages and manual to a project's site, for `publish: all`.

They are read where they are. Sphinx documents no way to take pages from a second folder, which is one reason
why pyproject.toml bounds its version.
"""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.environment import BuildEnvironment
from sphinx.project import Project

from ygodoc import _bundled
from ygodoc._faults import FaultyFileError
from ygodoc._files import files_below
from ygodoc._messages import N_, gettext
from ygodoc._project.settings import project_of_docs

_SECTIONS = {N_("Guides"): "guides/index", N_("Cookbook"): "cookbook/index", N_("Errors"): "errors/index"}
_EXTENSIONS = ("ygodoc._checker.reports.rule_index", "sphinx.ext.autodoc", "sphinx_autodoc_typehints")
_HEADING_ANCHORS = 3
_SETTING = "ygodoc_bundled_pages"


class _WithBundledPages(Project):
    """A page of the project's own takes the place of ygodoc's page of that name."""

    def discover(self, exclude_paths: Iterable[str] = (), include_paths: Iterable[str] = ("**",)) -> set[str]:
        super().discover(exclude_paths, include_paths)
        for path in sorted(files_below(_bundled.DOCS, ".md")):
            name = _name_of(path)
            if name not in self.docnames and name != "index" and not name.startswith("locales/"):
                self.docnames.add(name)
                self._docname_to_path[name] = path
        return self.docnames

    def path2doc(self, filename: str | os.PathLike[str]) -> str | None:
        path = Path(self.srcdir, filename).resolve()
        if path.is_relative_to(_bundled.DOCS) and path.suffix == ".md":
            return _name_of(path)
        return super().path2doc(filename)


def add_bundled_pages(app: Sphinx) -> None:
    """If the project's settings ask for them."""
    is_wanted = False
    with suppress(FaultyFileError):  # The build reports that.
        is_wanted = project_of_docs(Path(app.confdir)).publish == "all"
    app.add_config_value(_SETTING, is_wanted, "env")
    if is_wanted:
        for extension in _EXTENSIONS:
            app.setup_extension(extension)
        app.connect("config-inited", _configure)
        app.connect("builder-inited", _find_them, priority=100)
        app.connect("source-read", _add_sections, priority=400)
        app.connect("env-updated", _allow_unlisted, priority=100)


def is_added_section(env: BuildEnvironment, title: str, target: str) -> bool:
    """Whether an entry of a toctree is one of those that a project's root page gets here."""
    is_root = env.docname == env.config.root_doc and getattr(env.config, _SETTING)
    return bool(is_root) and (title, target) in ((gettext(each), name) for each, name in _SECTIONS.items())


def _name_of(path: Path) -> str:
    return path.relative_to(_bundled.DOCS).with_suffix("").as_posix()


def _configure(app: Sphinx, config: Config) -> None:
    config.myst_enable_extensions = {*config.myst_enable_extensions, "deflist"}
    config.myst_heading_anchors = max(config.myst_heading_anchors, _HEADING_ANCHORS)
    config.ygodoc_example_help = config.ygodoc_example_help or "manual/examples"


def _find_them(app: Sphinx) -> None:
    project = _WithBundledPages(app.srcdir, app.project.source_suffix)
    project.restore(app.project)
    app.project = app.env.project = project
    # Or a kept environment would take them for deleted, and read them all again.
    app.env.find_files(app.config, app.builder)


def _add_sections(app: Sphinx, page: str, source: list[str]) -> None:
    if page != app.config.root_doc:
        return
    ours = (each for each in _SECTIONS.items() if _is_bundled(app.env, each[1]))
    lines = [":hidden:", "", *(f"{gettext(title)} </{name}>" for title, name in ours)]
    if Path(app.env.doc2path(page)).suffix == ".md":
        source[0] += "\n".join(["\n\n```{toctree}", *lines, "```\n"])
    else:
        source[0] += "\n   ".join(["\n\n.. toctree::", *lines]) + "\n"


def _allow_unlisted(app: Sphinx, env: BuildEnvironment) -> None:
    """The manual is there only for the links to it, and a project's own index may leave pages out."""
    for page in env.found_docs:
        if _is_bundled(env, page):
            env.metadata[page]["orphan"] = ""


def _is_bundled(env: BuildEnvironment, page: str) -> bool:
    return Path(env.doc2path(page)).is_relative_to(_bundled.DOCS)
