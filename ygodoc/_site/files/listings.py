"""The files that list the site: the sitemap and llms.txt."""

from html import escape

from ygodoc._reference.addresses import PageUrl
from ygodoc._site.content.pack_pages import CARD_TEMPLATE
from ygodoc._site.content.prose import plain_text
from ygodoc._site.verify.site import Site


def sitemap(site: Site, base_url: str, page_url: PageUrl) -> str:
    pages = sorted([*site.written, *(page.name for page in site.generated)])
    twins = site.sources.twins
    addresses = (
        base_url + folder + page_url(page)
        for folder in ("", *map(twins.folder_of, twins.others))
        for page in pages
    )
    urls = "".join(f"<url><loc>{escape(address)}</loc></url>\n" for address in addresses)
    namespace = "http://www.sitemaps.org/schemas/sitemap/0.9"
    return f'<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="{namespace}">\n{urls}</urlset>\n'


def llms_text(site: Site, project: str, base_url: str, page_url: PageUrl) -> str:
    lines = (
        _reference_lines(site, base_url, page_url)
        if site.sources.has_reference
        else ["> Custom cards for YGOPro."]
    )
    if cards := [page for page in site.generated if page.template == CARD_TEMPLATE]:
        lines += ["", "## Cards", "", *(f"- [{page.title}]({page_url(page.name)})" for page in cards)]
    lines += ["", "## Pages", ""]
    lines += (f"- [{page.title}]({page_url(page.name)})" for page in site.written.values())
    return "\n".join([f"# {project}", "", *lines]) + "\n"


def _reference_lines(site: Site, base_url: str, page_url: PageUrl) -> list[str]:
    lines = [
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
    return lines
