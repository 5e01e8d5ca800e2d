"""What must hold for every file of the whole site, which YGODOC_SITE names."""

import io
import os
import posixpath
import re
import statistics
import subprocess
import sys
import zipfile
from collections import Counter
from dataclasses import dataclass, field
from functools import cache
from html import unescape
from urllib.parse import unquote, urlsplit
from xml.etree import ElementTree

import pytest

from ygodoc import _bundled
from ygodoc._definition import load_definition
from ygodoc._project.wheel import wheel_name
from ygodoc._reference.addresses import entry_page
from ygodoc._site.commands.publish import MANIFEST

_TAG = re.compile(r"<(\w+)\s([^>]*)>")
_ATTRIBUTE = re.compile(r'(?<![\w-])(id|href|src|srcset|action|poster|rel|hreflang|lang)="([^"]*)"')
_REFUSED_BY_WINDOWS = re.compile(
    r'(aux|con|prn|nul|com\d|lpt\d)(\..*)?|.*[<>:"|?*\\].*|.*[. ]', re.IGNORECASE
)


@dataclass
class Page:
    ids: Counter
    links: set
    """Addresses that a reader may follow."""
    needs: set
    """Addresses that the browser fetches by itself."""
    language: str = ""
    canonical: str = ""
    alternates: dict = field(default_factory=dict)
    """By language, the address of the page's twin that search engines are told."""
    twins: dict = field(default_factory=dict)
    """The same for readers."""


def read_page(html):
    page = Page(Counter(), set(), set())
    for tag, text in _TAG.findall(html):
        attributes = dict(_ATTRIBUTE.findall(text))
        if "id" in attributes:
            page.ids[unescape(attributes.pop("id"))] += 1
        relation, leads_to, language = (attributes.pop(name, "") for name in ("rel", "hreflang", "lang"))
        if tag == "html":
            page.language = language
        if tag == "a" and leads_to:
            page.twins[leads_to] = attributes["href"]
        if relation == "canonical":
            page.canonical = attributes["href"]
        elif relation == "alternate":
            page.alternates[leads_to] = attributes["href"]
        elif tag != "base":
            (page.links if tag == "a" else page.needs).update(map(unescape, attributes.values()))
    return page


@pytest.fixture(scope="module")
def files(whole_site):
    return {
        p.relative_to(whole_site).as_posix(): p.read_bytes() for p in whole_site.rglob("*") if p.is_file()
    }


@pytest.fixture(scope="module")
def pages(files):
    return {name: read_page(content.decode()) for name, content in files.items() if name.endswith(".html")}


@pytest.fixture(scope="module")
def base_url(files):
    found = re.search(r'<base href="([^"]+)">', files["404.html"].decode())
    return found[1] if found else ""


@pytest.fixture(scope="module")
def folders(pages):
    """By language, the start of its addresses. That of the root comes first."""
    homes = sorted(
        (name.removesuffix("404.html") for name in pages if re.fullmatch(r"(\w+/)?404\.html", name)), key=len
    )
    return {pages[f"{folder}index.html"].language: folder for folder in homes}


@cache
def followed(address, folder):
    """The file and the anchor that a link leads to. The pages of a folder share most of theirs."""
    path, anchor = map(unquote, urlsplit(address)[2::2])
    return path and posixpath.normpath(posixpath.join(folder, path)), anchor


@pytest.fixture(scope="module")
def is_dead(files, pages):
    """An address that starts with `/` or climbs out of the site would break under a sub-path."""

    def is_dead(address, on_page="index.html"):
        target, anchor = followed(address, on_page.rpartition("/")[0])
        target = target or on_page
        return target not in files or bool(anchor and anchor not in pages[target].ids)

    return is_dead


def is_elsewhere(address):
    return address.startswith(("//", "http:", "https:", "mailto:"))


def unlisted(folders):
    return {folder + name for folder in folders.values() for name in ("404.html", "search.html")}


def test_no_link_or_anchor_is_dead(pages, is_dead):
    internal = (
        (name, address)
        for name, page in pages.items()
        for address in page.links | page.needs
        if not (is_elsewhere(address) or address.startswith("data:"))
    )
    assert [(name, address) for name, address in internal if is_dead(address, name)] == []


def test_no_anchor_is_on_a_page_twice(pages):
    assert [(name, id) for name, page in pages.items() for id, times in page.ids.items() if times > 1] == []


def test_every_page_can_be_reached_from_the_home_page(pages, folders):
    """Without going through another language."""
    waiting = [f"{folder}index.html" for folder in folders.values()]
    reached = {*waiting, *unlisted(folders)}
    while waiting:
        page, folder = pages[name := waiting.pop()], name.rpartition("/")[0]
        targets = {followed(address, folder)[0] for address in page.links - {*page.twins.values()}}
        waiting += (new := targets & pages.keys() - reached)
        reached |= new
    assert sorted(pages.keys() - reached) == []


def test_every_page_has_its_language_and_leads_to_its_twins(pages, folders, base_url):
    if len(folders) == 1:
        pytest.skip("the site was built without --language")
    names = [name for name in pages if not name.startswith(tuple(filter(None, folders.values())))]
    assert pages.keys() == {folder + name for folder in folders.values() for name in names}

    def targets(links, on_page):
        folder = "" if base_url and links is pages[on_page].alternates else posixpath.dirname(on_page)
        return {tag: followed(url.removeprefix(base_url), folder)[0] for tag, url in links.items()}

    for name in names:
        twins = {language: folder + name for language, folder in folders.items()}
        for language, twin in twins.items():
            page = pages[twin]
            assert (page.language, page.canonical) == (language, base_url and base_url + twin)
            assert targets(page.alternates, twin) == twins | {"x-default": name}
            assert targets(page.twins, twin) | {language: twin} == twins
            # A link to a twin keeps its anchor.
            assert page.ids == pages[name].ids, twin


def test_a_translation_shares_the_large_files(files, folders):
    below = tuple(filter(None, folders.values()))
    assert [name for name in files if name.startswith(below) and name.endswith((".wasm", ".whl"))] == []


def test_nothing_is_fetched_from_another_host(files, pages):
    assert {address for page in pages.values() for address in page.needs if is_elsewhere(address)} == set()
    remote = re.compile(rb"""(url\(|@import\s+|import\(|fetch\(|\.src\s*=\s*)["'`]?(https?:)?//""")
    assert [name for name in files if name.endswith((".css", ".js")) and remote.search(files[name])] == []


def test_llms_txt_and_api_json_lead_to_real_pages(files, base_url, is_dead):
    listed = re.findall(r"^- \[.*?\]\((.*?)\)", files["llms.txt"].decode(), re.MULTILINE)
    entries = re.findall(r'"url":"(.*?)"', files["api.json"].decode())
    assert "guides/link.html" in (listed := [address.removeprefix(base_url) for address in listed])
    assert "api/duel/SelectTarget.html" in entries
    assert list(filter(is_dead, [*listed, *entries])) == []


def test_the_sitemap_lists_every_page(files, pages, folders, base_url):
    if not base_url:
        pytest.skip("the site was built without --base-url")
    listed = [node.text for node in ElementTree.fromstring(files["sitemap.xml"]).iterfind(".//{*}loc")]
    assert sorted(listed) == sorted(base_url + name for name in pages.keys() - unlisted(folders))


def assert_portable(names):
    paths = {name[: match.end()] for name in names for match in re.finditer(r"[^/]+", name)}
    assert [path for path in paths if _REFUSED_BY_WINDOWS.fullmatch(posixpath.basename(path))] == []
    assert [path for path, times in Counter(map(str.casefold, paths)).items() if times > 1] == []
    # Windows allows 260 characters in all, and the folder that holds these needs its share.
    assert max(map(len, paths)) <= 120


def test_every_file_system_can_hold_the_site(files):
    assert_portable(files)


def test_every_file_system_can_hold_the_repository():
    if not (_bundled.ROOT / ".git").exists():
        pytest.skip("this is not a git checkout")
    names = subprocess.check_output(["git", "ls-files", "-z"], cwd=_bundled.ROOT, encoding="utf-8")
    assert_portable(names.split("\0"))


def test_the_median_function_page_is_small(files):
    functions = load_definition([_bundled.APIDEF]).functions.values()
    assert statistics.median(len(files[f"{entry_page(function)}.html"]) for function in functions) <= 40_000


def test_no_file_tells_where_it_was_built(files, whole_site):
    places = re.compile(b"|".join(re.escape(os.fsencode(path)) for path in (_bundled.DOCS, whole_site)))
    assert [name for name, content in files.items() if places.search(content)] == []


def packaged(wheel):
    """Without the metadata, which a checkout words otherwise than an installed ygodoc."""
    with zipfile.ZipFile(io.BytesIO(wheel)) as archive:
        return [
            (member.filename, member.CRC)
            for member in archive.infolist()
            if ".dist-info/" not in member.filename
        ]


def test_another_build_gives_the_same_bytes(files, folders, base_url, tmp_path):
    """With an empty cache, and with another folder, time zone, order of sets and number of workers."""
    command = [sys.executable, "-m", "ygodoc", "build", "-j3", *(["--base-url", base_url] * bool(base_url))]
    command += ["--playground"] * ("_playground/manifest.json" in files)
    command += [f"--language={language}" for language, folder in folders.items() if folder]
    subprocess.run(
        command, cwd=tmp_path, env=os.environ | {"PYTHONHASHSEED": "7", "TZ": "NZST-12"}, check=True
    )
    site = tmp_path / "site"
    assert (site / MANIFEST).read_bytes() == files[MANIFEST]
    wheel = f"download/{wheel_name()}"
    assert {name for name, content in files.items() if (site / name).read_bytes() != content} <= {wheel}
    assert packaged((site / wheel).read_bytes()) == packaged(files[wheel])
