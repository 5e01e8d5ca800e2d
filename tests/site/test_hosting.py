"""The site below a sub-path of a web server that, like GitHub Pages, answers with its `404.html`."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect


class Host(SimpleHTTPRequestHandler):
    def send_error(self, code, *_):
        self.send_response(code)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(Path(self.directory, "out/404.html").read_bytes())


@pytest.fixture(scope="module", params=["with a base URL", "without"])
def base_url(shared_project, request):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=shared_project.root)) as server:
        url = f"http://127.0.0.1:{server.server_port}/out/"
        shared_project.built(*["--base-url", url] * (request.param != "without"))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield url
        server.shutdown()


@pytest.mark.parametrize("start", ["", "api/duel/GetLP.html", "no/such/deep/page.html"])
def test_styles_search_and_links_stay_below_the_sub_path(browser, shared_project, base_url, start):
    with browser.new_page() as page:
        replies = {}
        page.on("response", lambda reply: replies.update({reply.url: reply.status}))
        page.goto(base_url + start)
        page.get_by_role("combobox").fill("GetLP")
        expect(page.get_by_role("option").first).to_contain_text("Duel.GetLP", timeout=30_000)
        page.keyboard.press("Enter")
        page.wait_for_url(f"{base_url}api/duel/GetLP.html")
        page.locator(".brand").click()
        page.wait_for_url(f"{base_url}index.html")
    assert all(url.startswith(base_url) for url in replies)
    missing = [url for url, status in replies.items() if status >= 400]
    if "<base " not in shared_project.html("404"):  # It has to look for the site's root.
        missing = [url for url in missing if "/no/" not in url or "/_static/" not in url]
    assert missing == [base_url + start] * ("no/" in start)


def test_the_404_page_is_styled_at_any_depth_without_javascript(browser, base_url):
    with browser.new_page(java_script_enabled=False) as page:
        page.goto(f"{base_url}no/such/deep/page.html")
        expect(page.locator(".top")).to_have_css("position", "sticky")
        expect(page.locator("main a").first).to_have_css("color", "rgb(42, 82, 204)")


@pytest.mark.parametrize("url", ["example.org/cards", "/cards/", "https://example.org/?page=1"])
def test_a_base_url_must_be_whole(project, url):
    result = project.build("--base-url", url)
    assert (result.exit_code, "give the whole address" in result.output) == (2, True)
