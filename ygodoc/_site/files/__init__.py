"""The files of the site that are not pages."""

from collections.abc import Callable, Iterator

from ygodoc._project.wheel import packed_wheel
from ygodoc._reference.addresses import PageUrl
from ygodoc._reference.api_json import FILE_NAME as API_JSON
from ygodoc._reference.api_json import api_json
from ygodoc._site.content.wheel_offer import offers_wheel, wheel_path
from ygodoc._site.files import downloads, listings
from ygodoc._site.files.search_index import search_files
from ygodoc._site.verify.site import Site

PACKS = downloads.TEACHING_CARDS
"""Stands for the downloads of many cards."""


def other_files(
    site: Site, project: str, base_url: str, page_url: PageUrl, is_wanted: Callable[[str, str], bool]
) -> Iterator[tuple[str, str | bytes]]:
    """By path from the site's root.

    For those that are slow to make, `is_wanted` is given the name whose staleness they share, and the path.
    """
    base_url = base_url and base_url.rstrip("/") + "/"

    def whole_url(page: str) -> str:
        return base_url + page_url(page)

    yield from search_files(site, page_url)
    yield "llms.txt", listings.llms_text(site, project, base_url, whole_url)
    if site.sources.has_reference and is_wanted(API_JSON, API_JSON):
        yield API_JSON, api_json(site.sources.definition)
    pages = [page for page in site.generated if page.template == "card-page"]
    for page in pages:
        if is_wanted(page.name, f"{page.name}.zip"):
            yield downloads.archive_of_card(site.sources, page.context["card"])
    if pages and is_wanted(PACKS, PACKS):
        yield from downloads.packs(site.sources)
    if not site.sources.twins.is_below:
        yield from _shared_files(site, base_url, page_url, is_wanted)


def _shared_files(
    site: Site, base_url: str, page_url: PageUrl, is_wanted: Callable[[str, str], bool]
) -> Iterator[tuple[str, str | bytes]]:
    """Those that only the root has, for every language."""
    if base_url:
        yield "sitemap.xml", listings.sitemap(site, base_url, page_url)
    if showcase := site.sources.showcase:
        yield from downloads.of_showcase(showcase, is_wanted)
    if offers_wheel(site.written.values()) and is_wanted(wheel_path(), wheel_path()):
        yield wheel_path(), packed_wheel()
