import signal
import socket
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest

from delvepress.problems import DelvepressError
from delvepress.studio.server import studio
from tests.studio.client import HANDWRITTEN


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "elsewhere.example"},
        {"Host": "localhost.elsewhere.example"},
        {"Origin": "http://elsewhere.example"},
        {"Origin": "http://localhost:9"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
    ],
)
def test_a_foreign_host_or_origin_is_refused(open_studio, folder, headers):
    http, wish = open_studio(HANDWRITTEN).http, {"kind": "adventure", "name": "copy"}
    assert http.get("/api/state", headers=headers).status_code == 403
    assert http.post("/api/save", json=wish, headers=headers).status_code == 403
    assert not (folder / "copy.yaml").exists()
    assert http.post("/api/save", json=wish, headers={"Origin": "http://localhost"}).status_code == 200


@pytest.mark.parametrize("path", ["/crypt.yaml", "/static/../app.py", "/fonts/..%2Fbase.css", "/jobs/x/file"])
def test_only_the_studios_own_files_are_served(open_studio, path):
    assert open_studio(HANDWRITTEN).http.get(path).status_code == 404


def test_a_malformed_call_is_refused_in_words(open_studio):
    client = open_studio(HANDWRITTEN)
    assert "style" in client.call("look", 400, style="gothic")["problems"][0]["message"]
    assert client.http.post("/api/undo", data="{}").status_code == 415


def test_it_listens_on_loopback_and_says_when_its_port_is_taken(folder):
    with studio(folder, port=0) as server:
        assert server.socket.getsockname()[0] == "127.0.0.1"
    with (
        socket.create_server(("127.0.0.1", 0)) as taken,
        pytest.raises(DelvepressError, match="--port"),
        studio(folder, port=taken.getsockname()[1]),
    ):
        pass


def test_the_command_prints_its_address_and_stops_quietly(folder):
    command = [sys.executable, "-m", "delvepress", "serve", "--port", "0", "--no-open"]
    with subprocess.Popen(
        command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            with build_opener(ProxyHandler({})).open(process.stdout.readline().strip()) as response:
                assert b"Roll a place" in response.read()
        finally:
            process.send_signal(signal.SIGTERM)
        assert len(process.stderr.read().splitlines()) == 1
    assert process.returncode == 0
