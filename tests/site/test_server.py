"""The web server of `ygodoc serve`, on this machine's loopback."""

import threading
from contextlib import closing
from http.client import HTTPConnection

import pytest

from ygodoc._site.commands.server import PreviewServer


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    for name in ("index.html", "pack.zip"):
        (site / name).write_text("secret")

    def ask(method, path, *hosts):
        with closing(HTTPConnection("127.0.0.1", server.server_port)) as connection:
            connection.putrequest(method, path, skip_host=True)
            for host in hosts:
                connection.putheader("Host", host)
            connection.endheaders()
            reply = connection.getresponse()
            return reply.status, b"secret" in reply.read()

    with PreviewServer(site, 0) as server:
        server.failure = "secret"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield ask
        server.shutdown()


PATHS = ["/", "/pack.zip", "/.ygodoc-state/index.html"]


@pytest.mark.parametrize("host", ["127.0.0.1:8000", "localhost:9", "LOCALHOST", "[::1]:80"])
def test_the_names_of_this_machine_are_answered(ask, host):
    assert {ask("GET", path, host) for path in PATHS} == {(200, True)}


@pytest.mark.parametrize(
    "hosts",
    [
        ["other.example"],
        ["localhost.other.example"],
        ["127.0.0.1.other.example:8000"],
        ["other.example@localhost"],
        ["localhost", "other.example"],
        [""],
        [],
    ],
)
def test_any_other_host_is_refused(ask, hosts):
    methods = ["GET", "HEAD", "POST", "PUT", "OPTIONS"]
    assert {ask(method, path, *hosts) for method in methods for path in PATHS} == {(403, False)}


def test_a_host_in_the_address_is_refused(ask):
    assert ask("GET", "http://other.example/index.html", "localhost") == (403, False)
