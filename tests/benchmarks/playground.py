"""Measures the playground of a built site in Chromium, and prints a Markdown table.

python tests/benchmarks/playground.py SITE
"""

import gzip
import shutil
import statistics
import sys
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from playwright.sync_api import sync_playwright

ROUNDS = 5
HAS_RESULT = ".ygo-bench-outcome[aria-busy=false] .ygo-status[data-verdict=passed]"


class Handler(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        self.server.files.append(file := super().translate_path(path))
        return file

    def log_message(self, *_):
        pass


def seconds_until_result(page, action):
    start = time.monotonic()
    action()
    page.wait_for_function("(selector) => document.querySelector(selector)", arg=HAS_RESULT, timeout=120_000)
    return time.monotonic() - start


def first_result(page, server):
    """The seconds from the click, and the gzipped megabytes that it asked for."""
    page.goto(f"http://127.0.0.1:{server.server_port}/guides/targeting.html")
    button = page.get_by_role("button", name="Edit and run").first
    button.hover()
    server.files.clear()
    seconds = seconds_until_result(page, button.click)
    page.locator(".ygo-findings li").first.wait_for()
    return seconds, sum(len(gzip.compress(Path(file).read_bytes(), 6)) for file in set(server.files)) / 1e6


def one_round(playwright, server):
    with playwright.chromium.launch(executable_path=shutil.which("chromium")) as browser:
        page = browser.new_context().new_page()
        first, size = first_result(page, server)
        second = seconds_until_result(page, partial(page.keyboard.press, "Control+Enter"))
        return size, first, second, *reversed(first_result(page, server))


def main(site):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=site)) as server:
        server.files = []
        Thread(target=server.serve_forever, daemon=True).start()
        with sync_playwright() as playwright:
            rounds = [one_round(playwright, server) for _ in range(ROUNDS)]
    rows = [
        ("Downloaded after the first click, gzipped", "MB"),
        ("First result, from the click", "s"),
        ("A second run", "s"),
        ("Downloaded on a later visit, gzipped", "MB"),
        ("First result on a later visit", "s"),
    ]
    print("| | Median | Worst |\n|---|---|---|")
    for (title, unit), values in zip(rows, zip(*rounds, strict=True), strict=True):
        print(f"| {title} | {statistics.median(values):.2f} {unit} | {max(values):.2f} {unit} |")


if __name__ == "__main__":
    main(*sys.argv[1:])
