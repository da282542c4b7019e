import signal
import socket
import stat
from urllib.parse import urlsplit

import pytest

from benchmarks.load import kill_during_saves
from tests.support.command import run
from tests.support.crosswords import as_bytes, guardian
from tests.support.site import Site

SAMPLE = {"source": "sample"}


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("localhost:1234", 200),
        ("[::1]", 200),
        ("other.invalid", 403),
        ("localhost.other.invalid", 403),
        ("other.invalid@localhost", 403),
        ("192.0.2.1", 403),
        ("[", 403),
    ],
)
def test_a_foreign_host_is_refused(client, host, status):
    assert client.get("/", headers={"Host": host}).status_code == status


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://other.invalid"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_a_write_from_another_site_is_refused(site, headers):
    assert site.client.post("/api/crosswords", json=SAMPLE, headers=headers).status_code == 403
    assert site.client.post("/crosswords", data=SAMPLE, headers=headers).status_code == 403
    assert site.client.get("/api/crosswords").json() == []
    own = {"Origin": site.address}
    assert site.client.post("/api/crosswords", json=SAMPLE, headers=own).status_code == 200


def test_another_site_can_link_here_but_not_run_searches(client):
    def status(destination):
        headers = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": destination}
        return client.get("/anagrams?letters=cat", headers=headers).status_code

    assert (status("document"), status("image")) == (200, 403)


@pytest.mark.parametrize("path", ["/", "/nothing", "/static/site.css", "/api/status"])
def test_every_reply_has_a_strict_policy(client, path):
    policy = client.get(path).headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy


def test_a_request_cannot_name_a_file_or_an_address(client, mock_site, tmp_path):
    (tmp_path / "words").write_text("tac\n")
    (tmp_path / "puzzle").write_bytes(as_bytes(guardian()))
    for name in (str(tmp_path / "words"), "-"):
        reply = client.get("/api/anagram", params={"letters": "cat", "dictionary": name})
        assert "there is no dictionary called" in reply.json()["error"]
    for source in (str(tmp_path / "puzzle"), f"{mock_site.address}/crosswords/cryptic/1"):
        reply = client.post("/api/crosswords", json={"source": source})
        assert "is not a Guardian crossword" in reply.json()["error"]
    assert mock_site.requests == []
    assert client.get("/static/%2e%2e/app.py").status_code == 404


def test_a_large_body_is_refused(client):
    for content in (bytes(2_000_001), iter([bytes(1_500_000)] * 2)):
        reply = client.post("/api/crosswords", content=content)
        assert reply.status_code == 413
        assert "2,000,000 bytes" in reply.json()["error"]
    assert client.post("/crosswords/file", files={"file": bytes(20_000_001)}).status_code == 413
    assert client.post("/api/crosswords/file", content=bytes(20_000_001)).status_code == 413


def test_beyond_loopback_needs_a_token_that_outlives_a_restart(new_data):
    with Site(new_data.parent, "--host=0.0.0.0") as site:
        query = urlsplit(site.printed).query
        token = query.removeprefix("token=")
        assert stat.S_IMODE((new_data / "token").stat().st_mode) == 0o600
        for path in ("/", "/api/status", "/static/site.css", "/?token=wrong", "/?token=é"):
            assert site.client.get(path).status_code == 401
        site.kill()
        site.start()
        assert urlsplit(site.printed).query == query
        bearer = {"Authorization": f"Bearer {token}"}
        assert site.client.get("/api/status", headers=bearer).status_code == 200
        assert site.client.get("/", headers={**bearer, "Host": "other.invalid"}).status_code == 403
        assert site.client.get(f"/api/anagram?letters=tca&{query}").json()["results"]
        assert site.client.get("/").status_code == 200


def test_a_kill_during_saves_loses_none_that_was_acknowledged(new_data):
    acknowledged, lost = kill_during_saves(str(new_data.parent), clients=10, saves=150)
    assert (acknowledged >= 150, lost) == (True, 0)


def test_ctrl_c_is_quiet(new_data):
    with Site(new_data.parent) as site:
        site.client.get("/")
        site.process.send_signal(signal.SIGINT)
        assert site.process.wait(30) == 0


def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = run("serve", "--no-browser", f"--port={taken.getsockname()[1]}")
    assert done.returncode == 2
    assert "is in use" in done.stderr


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/api/decrypt", rb'{"text": "Wkh \ud800 hduob"}'),
        ("/api/decrypt", b'{"text": "raw \xed\xa0\x80"}'),
        ("/api/decrypt", rb'{"text": "abc", "\udc00": 1}'),
        ("/api/dictionaries/mine/add", rb'{"words": ["\udc00"]}'),
    ],
)
def test_half_a_surrogate_pair_is_refused_by_name(site, path, body):
    reply = site.client.post(path, content=body, headers={"Content-Type": "application/json"})
    assert (reply.status_code, "damaged character" in reply.json()["error"]) == (400, True)
