import json
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from ygodoc._cards.card import is_faulty
from ygodoc._checker.run.vocabulary_cache import vocabulary_of
from ygodoc._playground.starters import Starter, starters_json
from ygodoc._playground.worker.library import Library
from ygodoc._playground.worker.service import Service
from ygodoc._playground.worker.work import script_name
from ygodoc._runner.runner import Runner

PATIENCE = 90_000


@pytest.fixture(scope="session")
def catalog():
    return Runner().catalog


@pytest.fixture(scope="session")
def library_json(catalog, bundled_definition):
    cards = list(catalog.project_cards.values())
    origins = {card.data.code: "stock" if card.folder.name == "stock" else "teaching" for card in cards}
    scripts = {name: source for name in map(script_name, cards) if (source := catalog.script(name))}
    files = {"a.ydk": b"#main\n200000019\n"}
    return Library(vocabulary_of(bundled_definition), cards, origins, scripts, files).to_json()


@pytest.fixture(scope="session")
def service(library_json):
    return Service(library_json)


class Reader:
    """Uses the worker's Python as the page does, on the native Lua."""

    def __init__(self, service, catalog):
        self._service, self._catalog = service, catalog
        self.work = {"cards": [], "scripts": {}, "duel": ""}
        self.choice = None

    def start_from(self, name):
        card = self._catalog.named(name)
        assert not is_faulty(card)
        self.work = json.loads(starters_json([Starter(card)], self._catalog, []))["starters"][0]["work"]
        return self.work["cards"][0]

    def ask(self, kind, **more):
        answer = json.loads(self._service.answer(json.dumps({"kind": kind, "work": self.work, **more})))
        self.work["duel"] = answer.get("duel", self.work["duel"])
        self.choice = answer.get("choice", self.choice)
        return answer

    def write(self, duel):
        self.work["duel"] = duel
        return self.ask("look")

    @property
    def labels(self):
        return [button["label"] for button in self.choice["buttons"]]

    def click(self, *labels):
        for label in labels:
            moves = [each["move"] for each in self.choice["buttons"] if each["label"].startswith(label)]
            assert moves, (label, self.choice["title"], self.labels)
            answer = self.ask("move", move=moves[0])
            assert "problem" not in answer
        return answer


@pytest.fixture
def reader_of(catalog):
    """Gives a reader of another Service."""
    return partial(Reader, catalog=catalog)


@pytest.fixture
def reader(service, catalog):
    return Reader(service, catalog)


class _Handler(SimpleHTTPRequestHandler):
    """As GitHub Pages: below a path, and with no headers of its own."""

    def translate_path(self, path):
        self.server.asked.append(path.partition("?")[0])
        return super().translate_path(path.removeprefix("/pack") if path.startswith("/pack/") else "/none")

    def log_message(self, *_):
        pass


@contextmanager
def _hosted(browser, folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, directory=folder)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        server.asked, base = [], f"http://127.0.0.1:{server.server_port}/pack/"
        trouble = []
        with browser.new_context(base_url=base, reduced_motion="reduce") as context:
            context.set_default_timeout(PATIENCE)
            expect.set_options(timeout=PATIENCE)
            context.on("weberror", lambda error: trouble.append(error.error))
            context.on(
                "request", lambda r: r.url.startswith((base, "blob:", "data:")) or trouble.append(r.url)
            )
            context.asked = server.asked
            yield context
        expect.set_options(timeout=None)
        server.shutdown()
    assert not trouble


@pytest.fixture(scope="session")
def host(browser):
    """Serves a site to a new profile. Its visits must have no script error and ask for no other host."""
    return partial(_hosted, browser)


@pytest.fixture(scope="session")
def site(whole_site):
    if not (whole_site / "_playground").is_dir():
        pytest.skip("YGODOC_SITE was built without --playground")
    return whole_site


@pytest.fixture
def page(host, site):
    with host(site) as context:
        yield context.new_page()
