import re

import pytest
from fastapi.testclient import TestClient

from tests.support.process import ROOT, Cell
from tests.support.records import add_clip, add_weld
from weldwatch.config.load import load_config
from weldwatch.config.source import Source
from weldwatch.records.clips import Clips
from weldwatch.records.database import opened
from weldwatch.web.app import make_app
from weldwatch.web.context import Context
from weldwatch.web.routes_session import strings
from weldwatch.web.tokens import add_token, remove_token

OPEN = {"/healthz", "/readyz", "/api/v1/session"}


def client_for(folder, host="127.0.0.1"):
    path = Cell(folder, http={"host": host}).config
    config = load_config(Source(path))
    clips = Clips(config.records.folder)
    with opened(config.records.folder, create=True) as database:
        add_weld(database, 1)
        add_clip(database, clips, 1)
    return TestClient(make_app(Context(config, path, clips, None, None)), "http://localhost:8080")


def routes(client):
    for path, methods in client.app.openapi()["paths"].items():
        filled = re.sub(r"\{\w+\}", "1", path.replace("clip.{form}", "clip.mp4").replace("{form}", "csv"))
        yield from ((method.upper(), filled) for method in methods if path not in OPEN)


def test_off_loopback_everything_needs_a_token_and_changing_needs_more_than_viewing(tmp_path):
    client = client_for(tmp_path, "192.0.2.1")  # Nothing listens: the requests stay in this process.
    tokens = {role: add_token(tmp_path / "config.yaml", role, role) for role in ("viewer", "operator", "engineer")}

    def refused(token):
        answers = {
            route: client.request(*route, headers={"Authorization": f"Bearer {token}"}) for route in routes(client)
        }
        return {route for route, answer in answers.items() if answer.status_code in (401, 403)}

    every = set(routes(client))
    changing = {route for route in every if route[0] != "GET"}
    assert len(every) > len(changing) == 7
    assert {client.request(*route).status_code for route in every} == {401}
    assert (refused("guess"), refused(""), refused(tokens["viewer"])) == (every, every, changing)
    assert (refused(tokens["operator"]), refused(tokens["engineer"])) == (
        changing - {("POST", "/api/v1/acknowledge")},
        set(),
    )
    remove_token(tmp_path / "config.yaml", "engineer")
    assert refused(tokens["engineer"]) == every
    assert not any(token in (tmp_path / "tokens.json").read_text() for token in tokens.values())


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "rebound.example:8080"},
        {"Host": "localhost.example"},
        {"Origin": "http://localhost:3000"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site"},
        {"X-Forwarded-For": "192.0.2.9"},
    ],
    ids=str,
)
def test_on_loopback_only_this_machines_own_page_is_let_in(tmp_path, headers):
    client = client_for(tmp_path)
    assert client.get("/api/v1/welds").status_code == 200
    assert {client.request(*route, headers=headers).status_code for route in routes(client)} <= {401, 403}


@pytest.mark.parametrize(
    ("method", "path", "body", "status"),
    [
        ("GET", "welds?since=yesterday", None, 422),
        ("GET", "welds?since=0001-01-01", None, 422),
        ("GET", "welds?partid=A", None, 422),
        ("GET", "welds?limit=1001", None, 422),
        ("GET", f"welds/{2**70}", None, 422),
        ("GET", "welds/2", None, 404),
        ("GET", "welds/2/clip.mp4", None, 404),
        ("POST", "welds/1/labels", {"label": " "}, 422),
        ("POST", "welds/1/labels", {"label": "a\nb"}, 422),
        ("POST", "welds/1/labels", {"label": "a", "start_s": 1}, 422),
        ("POST", "welds/1/labels", {"label": "a", "start_s": 6, "end_s": 7}, 422),
        ("POST", "welds/1/labels", {"label": "a", "note": "x" * 70_000}, 413),
        ("PUT", "recipes/1/bundle", {"bundle": "../../elsewhere"}, 404),
        ("POST", "rollback", None, 400),
    ],
)
def test_bad_requests_are_explained(tmp_path, method, path, body, status):
    answer = client_for(tmp_path).request(method, f"/api/v1/{path}", json=body)
    assert (answer.status_code, type(answer.json()["detail"])) == (status, str)


def test_a_label_stands_beside_the_verdict_and_its_removal_is_logged(tmp_path):
    client = client_for(tmp_path)
    label = client.post("/api/v1/welds/1/labels", json={"label": "气孔", "start_s": 1, "end_s": 2}).json()["id"]
    assert [client.get("/api/v1/welds/1").json()[key] for key in ("verdict", "labels")] == ["ok", ["气孔"]]
    assert [client.delete(f"/api/v1/welds/1/labels/{label}").status_code for _ in range(2)] == [204, 404]
    assert "气孔 (1 to 2 s)" in client.get("/api/v1/events").json()[0]["detail"]


def test_every_string_has_both_languages_and_every_one_that_is_used_exists():
    table = strings()
    for key, texts in table.items():
        assert set(texts) == {"en", "zh"}, key
        assert len({frozenset(re.findall(r"\{\w+\}", text)) for text in texts.values()}) == 1, key
    scripts = "".join(path.read_text() for path in (ROOT / "app/weldwatch/web/static").glob("*.js"))
    assert set(re.findall(r'\bt\("([\w.]+)"', scripts)) <= set(table)
    assert "innerHTML" not in scripts


def test_the_manual_lists_every_route(tmp_path):
    manual = (ROOT / "docs/records.md").read_text()
    for path, methods in client_for(tmp_path).app.openapi()["paths"].items():
        for method in methods if path.startswith("/api") else ():
            assert f"`{method.upper()} {path.removeprefix('/api/v1')}`" in manual
