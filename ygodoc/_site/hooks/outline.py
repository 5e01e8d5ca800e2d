"""What a page shows of the settings and of other pages, so that it is written again when those change."""

import json
import posixpath
from urllib.parse import unquote, urlsplit

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx

from ygodoc._digests import digest
from ygodoc._site.hooks.staleness import ANY_PAGE


def frame_of(app: Sphinx) -> object:
    """What surrounds every page: the settings, and the sections in the top bar."""
    settings = {each.name: each.value for each in app.config if each.rebuild in ("html", "env")}
    sections = app.env.toctree_includes.get(app.config.root_doc, ())
    titles = [(name, app.env.titles[name].astext()) for name in sections if name in app.env.titles]
    bar = [tree["entries"] for tree in app.env.tocs[app.config.root_doc].findall(addnodes.toctree)]
    return json.dumps([settings, titles, bar], default=_as_json, skipkeys=True), app.builder.name


def outline_of(app: Sphinx) -> object:
    """What the menus of the written pages are made of, and the labels that any of them may refer to."""
    env = app.env
    titles = sorted((name, title.astext()) for name, title in env.titles.items())
    toctrees = sorted(
        (name, [(tree.get("caption") or "", tree["entries"]) for tree in toc.findall(addnodes.toctree)])
        for name, toc in env.tocs.items()
    )
    labels = sorted(name for name, *_ in env.get_domain("std").get_objects())
    return titles, toctrees, labels


def targets_in(doctree: nodes.document) -> str:
    """A digest of all in a page that another may link to, with the words that such a link would show."""
    targets = (node for node in doctree.findall(nodes.Element) if node["ids"])
    titles = [str(title) for title in doctree.findall(nodes.title)]
    captions = [caption.astext() for caption in doctree.findall(nodes.caption)]
    return digest([(node["ids"], node["names"]) for node in targets], titles, captions)


def linked_pages(app: Sphinx, page: str, doctree: nodes.document) -> set[str]:
    """The pages whose targets a resolved page refers to. A table of contents may show those of any."""
    if app.config.html_theme != "ygodoc":  # Other themes put one in every sidebar.
        return {ANY_PAGE}
    if any(not tree.get("hidden") for tree in doctree.findall(addnodes.toctree)):
        return {ANY_PAGE}
    by_address = {_path(app.builder.get_target_uri(name)): name for name in app.env.found_docs}
    folder = posixpath.dirname(app.builder.get_target_uri(page))
    links = (node.get("refuri", "") for node in doctree.findall(nodes.reference) if node.get("internal"))
    return {by_address.get(_path(posixpath.join(folder, link)), page) for link in links}


def _path(address: str) -> str:
    return posixpath.normpath(unquote(urlsplit(address).path))


def _as_json(value: object) -> object:
    if isinstance(value, set | frozenset):
        return sorted(map(str, value))
    return getattr(value, "__qualname__", None) or str(value)
