"""The files that list the site: the index for search and hover, the sitemap and llms.txt."""

import json
from collections.abc import Callable, Iterator, Mapping
from html import escape

from docutils import nodes

from ygodoc._definition import Constant, Function
from ygodoc._site import addresses
from ygodoc._site.addresses import Address
from ygodoc._site.markup import plain_text, signature_text
from ygodoc._site.reference import anchor
from ygodoc._site.site import Site

PageUrl = Callable[[str], str]


def search_index(site: Site, contents: Mapping[str, nodes.Element], page_url: PageUrl) -> str:
    """`contents` has each written page's table of contents. static/ygodoc-find.js reads the result."""
    popularity = site.popularity()
    rows = [
        [
            title,
            page_url(page) + (f"#{target}" if target else ""),
            plain_text(summary),
            signature,
            popularity[title],
        ]
        for title, (page, target), summary, signature in _findable(site, contents)
    ]
    return f"window.ygodocIndex={json.dumps(rows, separators=(',', ':'))};\n"


def _findable(site: Site, contents: Mapping[str, nodes.Element]) -> Iterator[tuple[str, Address, str, str]]:
    definition = site.sources.definition
    for entry in addresses.entries(definition):
        if isinstance(entry, Constant):
            signature = f"{entry.name} = {entry.value_code}"
        else:
            signature = signature_text(entry) if isinstance(entry, Function) or entry.params else entry.name
        yield entry.name, addresses.entry_address(entry), entry.summary, signature
    for name, foreign in definition.foreign.items():
        advice = f"Here: {foreign.equivalent}" if foreign.equivalent else foreign.note
        yield name, Address(addresses.EDOPRO, anchor(name)), f"EDOPro only. {advice}", name
    for generated in site.all_generated:
        if generated.template != "entry":
            yield generated.title, Address(generated.name), generated.summary, ""
    for page in site.written:
        yield site.titles[page], Address(page), "", ""
        for link in contents[page].findall(nodes.reference):
            if target := link.get("anchorname"):
                yield link.astext(), Address(page, target.removeprefix("#")), site.titles[page], ""


def sitemap(site: Site, page_url: PageUrl) -> str:
    pages = sorted([*site.written, *(page.name for page in site.generated)])
    urls = "".join(f"<url><loc>{escape(page_url(page))}</loc></url>\n" for page in pages)
    namespace = "http://www.sitemaps.org/schemas/sitemap/0.9"
    return f'<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="{namespace}">\n{urls}</urlset>\n'


def llms_text(site: Site, project: str, base_url: str, page_url: PageUrl) -> str:
    lines = [
        f"# {project}",
        "",
        "> Guides and a reference for YGOPro card scripting in Lua: Fluorohydride's dialect, not EDOPro's.",
        "",
        "## Reference",
        "",
        f"- [api.json]({base_url}api.json): every function, constant and example",
    ]
    lines += (
        f"- [{page.title}]({page_url(page.name)}): {plain_text(page.summary)}".rstrip(": ")
        for page in site.generated
        if page.template in ("namespace", "family")
    )
    lines += ["", "## Pages", "", *(f"- [{site.titles[page]}]({page_url(page)})" for page in site.written)]
    return "\n".join(lines) + "\n"
