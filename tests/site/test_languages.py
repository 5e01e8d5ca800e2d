"""`--language`: a site and its translation, built and published together."""

import re
import shutil
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from textwrap import dedent

import pytest
from playwright.sync_api import expect

from ygodoc import _bundled
from ygodoc._faults import UsageError
from ygodoc._site.commands.publish import reserved
from ygodoc._translation.languages import language_named
from ygodoc._translation.own import own_translations

BASE = "https://example.org/tiny/"
CATALOGUES = "docs/locales/zh_CN/LC_MESSAGES"


def translate(project, page, messages, translator="A. Person"):
    header = f'msgid ""\nmsgstr "Last-Translator: {translator}\\n"\n'
    entries = (f'\nmsgid "{english}"\nmsgstr "{text}"\n' for english, text in messages.items())
    project.write(f"{CATALOGUES}/{page}.po", header + "".join(entries))


def write_pages(project):
    project.page("```{toctree}\nmodel\npeople\npartly\nplain\n```", project.spark_duel)
    for name in ("model", "people", "partly", "plain"):
        project.write(f"docs/{name}.md", f"# Page {name}\n\n## Later on\n\nSome words.\n")
    translate(
        project,
        "model",
        {"Page model": "模型", "Later on": "后来", "Some words.": "几句话。"},
        "model-translated",
    )
    translate(project, "people", {"Page people": "人", "Later on": "后来", "Some words.": "几句话。"})
    translate(project, "partly", {"Page partly": "部分"})


@pytest.fixture(scope="module")
def both(shared_project):
    write_pages(shared_project)
    shared_project.output = shared_project.built(
        "--language", "zh-cn", "--language", "zh", "--base-url", BASE
    )
    return shared_project


@pytest.fixture(scope="module")
def site(both):
    return both.site


@pytest.mark.parametrize("text", ["zh_CN", "zh-CN", "zh_cn", "zh-Hans", "zh", "ZH-hans-cn", "zh_CN.UTF-8"])
def test_the_spellings_of_a_language(text):
    assert language_named(text) == "zh_CN"


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("chinese", "such as zh_CN"),
        ("../zh_CN", "is not a language's code"),
        ("", "is not a language's code"),
        ("zh-Hant", "no translation into zh_TW"),
        ("ja", "Choose from en, zh_CN, or start one with `ygodoc translations --language ja --update`"),
    ],
)
@pytest.mark.parametrize("command", ["build", "serve"])
def test_a_language_that_cannot_be_built_is_refused(project, command, text, advice):
    result = project.run(command, "docs", "--language", text)
    assert (result.exit_code, advice in result.output) == (2, True), result.output


def test_the_examples_run_once(both):
    assert "in each of en, zh_CN, 2 examples passed (2 run now)" in both.output


@pytest.mark.parametrize("page", ["index", "api/duel/GetLP", "search", "404"])
def test_each_page_names_its_language_and_its_twins(both, page):
    for folder, language in ("", "en"), ("zh_CN/", "zh-CN"):
        html = both.html(folder + page)
        assert f'<html lang="{language}"' in html
        assert f'<link rel="canonical" href="{BASE}{folder}{page}.html">' in html
        assert dict(re.findall(r'<link rel="alternate" hreflang="(.*?)" href="(.*?)">', html)) == {
            "en": f"{BASE}{page}.html",
            "zh-CN": f"{BASE}zh_CN/{page}.html",
            "x-default": f"{BASE}{page}.html",
        }


def notice_in(html):
    found = re.search(r'<p class="ygo-notice".*?>(.*?)</p>', html)
    return re.sub("<.*?>", "", found[1]) if found else ""


def chinese(message):
    return re.sub(r"[][]|\(\{url\}\)", "", own_translations("zh_CN").gettext(message)).format(language="英语")


def test_a_page_says_how_far_it_is_translated_and_by_whom(both):
    by_model = chinese("This page is model-translated, and may have mistakes.")
    original = chinese("[Read the original in {language}]({url}).")
    notices = {
        name: notice_in(both.html(f"zh_CN/{name}"))
        for name in ("model", "people", "partly", "plain", "search")
    }
    assert notices == {
        "model": by_model + original,
        "people": "",
        "partly": chinese("Parts of this page are still in {language}.") + original,
        "plain": chinese("This page is only in {language}."),
        "search": by_model + original,
    }
    assert '<a class="ygo-twin" href="../model.html">' in both.html("zh_CN/model")
    assert [name for name in notices if '<main id="content" lang="en">' in both.html(f"zh_CN/{name}")] == [
        "plain"
    ]
    assert not any(notice_in(both.html(name)) for name in notices)


def test_a_project_in_chinese_makes_the_claim_only_of_our_pages(project):
    project.edit("docs/conf.py", "html_theme", 'language = "zh_CN"\nhtml_theme')
    project.built(_bundled.APIDEF / "constants/players.yaml", "--language", "zh-Hans")
    assert not (project.site / "zh_CN").exists()
    assert '<html lang="zh-CN"' in (home := project.html())
    assert (notice_in(home), "hreflang" in home) == ("", False)
    assert notice_in(project.html("api/constants/players"))

    project.built(_bundled.APIDEF / "constants/players.yaml", "--language", "en")
    assert notice_in(project.html("en/index")) == "This page is only in Simplified Chinese."
    assert '<main id="content" lang="zh-CN">' in project.html("en/index")
    assert notice_in(project.html("en/api/constants/players")) == ""
    assert 'title="Link to this heading"' in project.html("en/index")


def test_an_edit_rewrites_little_and_a_fault_in_one_language_publishes_neither(project):
    write_pages(project)
    project.built("--language", "zh_CN")
    kept = [project.root / f".ygodoc-cache/{name}/html/plain.html" for name in ("partial", "partial-zh_CN")]
    times, before = [path.stat().st_mtime_ns for path in kept], project.files()

    project.edit("docs/model.md", "Later on", "Later on\n\nMore.")
    project.edit(f"{CATALOGUES}/model.po", "几句话。", "[坏](https://example.org/)")
    result = project.build("--language", "zh_CN")
    assert (result.exit_code, "model.po:11:" in result.output, project.files()) == (1, True, before)

    project.edit(f"{CATALOGUES}/model.po", "[坏](https://example.org/)", "改过了。")
    translate(project, "index", {"A burn.": "烧血。"})
    project.built("--language", "zh_CN")
    assert "改过了。" in project.html("zh_CN/model")
    assert [path.stat().st_mtime_ns for path in kept] == times
    again = project.files()
    shutil.rmtree(project.root / ".ygodoc-cache/partial-zh_CN")
    project.built("--language", "zh_CN")
    assert project.files() == again

    project.built()
    assert not (project.site / "zh_CN").exists()
    assert "hreflang" not in project.html()


def test_a_plain_build_opens_no_catalogue_and_no_folder_of_them(project):
    write_pages(project)
    watched = dedent(r"""
        import re, sys
        from ygodoc._cli import main

        def watch(event, arguments):
            if re.match(r"open|os\.", event) and re.search(r"zh_CN\W+LC_MESSAGES", str(arguments[:1])):
                print("!", event, arguments[0])

        sys.addaudithook(watch)
        main(["build", "docs/plain.md", "-j1"])
        """)
    done = subprocess.run([sys.executable, "-c", watched], cwd=project.root, capture_output=True, text=True)
    assert (done.returncode, re.findall("! .*", done.stdout)) == (0, []), done.stderr


def test_a_packs_release_and_pictures_are_published_once(project):
    project.write("ygodoc.yaml", "format: 1\npublish: cards\npack: {name: tiny}\n")
    (project.root / "pics").mkdir()
    (project.root / "pics/90000001.png").write_bytes(b"\x89PNG\r\n\x1a\n")
    assert project.run("build", "-o", project.site, "--language", "zh_CN").exit_code == 0
    html = project.html("zh_CN/cards/90000001")
    for name in ("cards/tiny.ypk", "cards/pics/90000001.png"):
        assert f'href="../../{name}"' in html
        assert [(project.site / folder / name).exists() for folder in ("", "zh_CN")] == [True, False]


def test_serve_shows_a_saved_catalogue_and_has_the_original(serve, project):
    write_pages(project)
    page = serve(project, "--language", "zh_CN")
    assert page.url.endswith("/zh_CN/")
    page.goto(page.url + "model.html")
    project.edit(f"{CATALOGUES}/model.po", "几句话。", "改过了。")
    expect(page.locator("main")).to_contain_text("改过了。")
    page.locator(".ygo-notice a").click()
    project.edit("docs/model.md", "Some words.", "Other words.")
    expect(page.locator("main")).to_contain_text("Other words.")
    expect(page.locator("h1 .headerlink")).to_have_attribute("title", "Link to this heading")
    assert page.goto(page.url.replace("model", "zh_CN/no/such")).status == 404
    expect(page.locator("html")).to_have_attribute("lang", "zh-CN")


def test_the_one_sitemap_lists_both(both):
    listed = re.findall(r"<loc>(.*?)</loc>", (both.site / "sitemap.xml").read_text(encoding="utf-8"))
    assert {f"{BASE}plain.html", f"{BASE}zh_CN/plain.html", f"{BASE}zh_CN/api/duel/GetLP.html"} < set(listed)
    assert not (both.site / "zh_CN/sitemap.xml").exists()


def test_the_twin_link_fits_a_phone_and_keeps_the_place(visit, site):
    page = visit("model", viewport={"width": 375, "height": 700})
    page.evaluate("history.replaceState(null, '', '?q=x#later-on')")
    for name, target in ("简体中文", "zh_CN/model.html"), ("English", "model.html"):
        link = page.locator(".top").get_by_role("link", name=name)
        expect(link).to_be_in_viewport(ratio=1)
        assert page.locator(".finder input").bounding_box()["width"] > 100
        assert page.evaluate("document.documentElement.scrollWidth") == 375
        link.click()
        page.wait_for_url(f"{(site / target).as_uri()}?q=x#later-on")
        expect(page.locator(":target")).to_have_count(1)


class Pages(SimpleHTTPRequestHandler):
    """Like GitHub Pages, it knows only the root's 404 page."""

    def send_error(self, code, *_):
        self.send_response(code)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(Path(self.directory, "out/404.html").read_bytes())


@pytest.mark.parametrize("has_base_url", [True, False])
def test_a_missing_page_of_the_translation_gets_its_404_page(browser, project, has_base_url):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Pages, directory=project.root)) as server:
        url = f"http://127.0.0.1:{server.server_port}/out/"
        project.built("--language", "zh_CN", *["--base-url", url] * has_base_url)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        with browser.new_page() as page:
            for folder, language in ("zh_CN/", "zh-CN"), ("", "en"):
                page.goto(asked := f"{url}{folder}no/such.html?a=1#b", wait_until="commit")
                expect(page.locator("html")).to_have_attribute("lang", language, timeout=30_000)
                expect(page).to_have_url(asked)
                page.locator(".brand").click()
                page.wait_for_url(f"{url}{folder}index.html")
        server.shutdown()


def test_a_translation_needs_its_folder_to_itself(tmp_path):
    (tmp_path / "en/zh_CN").mkdir(parents=True)
    (tmp_path / "en/zh_CN/notes.html").touch()
    with reserved(tmp_path / "out") as publish, pytest.raises(UsageError, match=r"has zh_CN/notes\.html"):
        publish({"": tmp_path / "en", "zh_CN/": tmp_path / "other"})


def test_another_theme_has_the_links_too(project):
    project.edit("docs/conf.py", 'html_theme = "ygodoc"', 'html_theme = "alabaster"')
    project.built("--language", "zh_CN")
    assert notice_in(project.html("zh_CN/index")) == chinese("This page is only in {language}.")
    html = project.html("zh_CN/api/duel/GetLP")
    assert '<link rel="alternate" hreflang="x-default" href="../../../api/duel/GetLP.html">' in html
    assert 'hreflang="en" href="../../../api/duel/GetLP.html">English</a>' in html
