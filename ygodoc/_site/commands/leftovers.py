"""Removes the outputs of an earlier build whose sources are gone. Sphinx only ever adds files."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from sphinx.application import Sphinx

from ygodoc._cards.card import is_faulty
from ygodoc._reference.api_json import FILE_NAME as API_JSON
from ygodoc._site.content.wheel_offer import offers_wheel, wheel_path
from ygodoc._site.hooks.extension import EXTENSIONS
from ygodoc._site.verify.site import Site


class Leftovers:
    """Remembers what the builds into one folder have made."""

    def __init__(self, output: Path, made: Iterable[str] = ()) -> None:
        self._output = output
        self._made: dict[str, Path | None] = dict.fromkeys(made)
        """By path from the site's root, each with the file that it was made from, if that is just one."""

    def names(self) -> list[str]:
        return sorted(self._made)

    def note(self, app: Sphinx, site: Site) -> None:
        """For a build that may have written only a part of the site."""
        self._made.update(_outputs(app, site))

    def keep_only(self, app: Sphinx, site: Site) -> None:
        """For a build that has written all of it."""
        before, self._made = self._made, dict(_outputs(app, site))
        for name in before.keys() - self._made.keys():
            self._remove(name)

    def drop_deleted(self) -> None:
        """Needs no build, and so also works while the site has a fault."""
        for name, source in self._made.items():
            if source and not source.exists():
                self._remove(name)

    def _remove(self, name: str) -> None:
        path = self._output / name
        path.unlink(missing_ok=True)
        with suppress(OSError):  # The folder has other files.
            for folder in Path(name).parents[:-1]:
                (self._output / folder).rmdir()


def _outputs(app: Sphinx, site: Site) -> Iterator[tuple[str, Path | None]]:
    docs = Path(app.srcdir)
    for page in site.written:
        source = Path(app.env.doc2path(page))
        yield f"{page}.html", source
        yield f"_sources/{page}{source.suffix}.txt", source
    yield from ((f"{page.name}.html", None) for page in site.generated)
    if cards := [page.name for page in site.generated if page.template == "card-page"]:
        yield from ((f"{name}.zip", None) for name in [*cards, "cards/teaching-cards"])
        if not all(map(is_faulty, site.sources.own_cards)):
            yield "cards/pack.zip", None
    if site.sources.has_reference:
        yield API_JSON, None
    if site.sources.showcase:
        yield from ((name, None) for name in site.sources.showcase.files())
    if offers_wheel(site.written.values()):
        yield wheel_path(), None
    yield from ((name, None) for name in EXTENSIONS[app].playground_files)
    if app.config.html_baseurl:
        yield "sitemap.xml", None
    yield from ((f"_images/{name}", docs / file) for file, (_, name) in app.env.images.items())
    yield from (
        (Path("_downloads", name).as_posix(), docs / file) for file, (_, name) in app.env.dlfiles.items()
    )
    for target, entries in ("_static/", app.config.html_static_path), ("", app.config.html_extra_path):
        for path in (docs / entry for entry in entries):
            if path.is_file():
                yield target + path.name, None
            yield from (
                (target + f.relative_to(path).as_posix(), None) for f in path.rglob("*") if f.is_file()
            )
