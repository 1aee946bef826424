"""Records, clips and changes, on the running line."""

import json
import shutil
import ssl
import subprocess

import httpx
import pytest

from tests.benchmarks.kills import kills
from tests.rig.rig import Rig
from tests.support.footage import weld_frames, write_video
from tests.support.process import ROOT, Cell, assert_refused, free_port, json_lines, need, wait_for, weldwatch
from weldwatch.simulator.script import Kind


def passes_a_weld(rig, seed):
    """On a busy machine frames are lost, and the line rightly doubts a good weld."""
    return any(rig.request(1) is not None and rig.weld(seed + n, Kind.GOOD).passed for n in range(3))


def test_kills_lose_no_result_that_was_read_and_leave_no_broken_clip():
    report = kills(8, 2)
    assert (report["kills"], report["not_recorded_exactly_once"], report["unplayable"]) == (8, 0, 0)
    assert report["results_read"] and report["left_open"]


@pytest.mark.parametrize("fault", ["disk is full", "disk is slow", "disk is read-only"])
def test_a_failing_disk_lets_alarms_through_but_no_result_and_loses_no_record(tmp_path, fault):
    with Rig(tmp_path, wired=False) as rig:
        assert rig.request(1) is not None
        rig.stage.fault = fault.encode()
        assert not rig.weld(7, Kind.BURN_THROUGH).passed
        assert (len(rig.rises["alarm_defect"]), rig.results) == (1, [])
        assert any(not ready for at, ready, _ in rig.scans if at > rig.rises["alarm_defect"][0])
        rig.stage.fault = b""
        assert passes_a_weld(rig, 1)
        assert rig.results_recorded()[0] == ("PART-7", "nok", 12)
        assert rig.restarts == 0


def test_a_bundle_goes_live_between_welds_and_can_be_rolled_back(tmp_path):
    with Rig(tmp_path, wired=False) as rig:
        assert passes_a_weld(rig, 1)
        api = rig.cell.api
        first = api.get("welds").json()[0]["bundle_hash"]

        # WELD_ACTIVE stays high for as long as the change takes.
        rig.welding = True
        rig.until(lambda: False, 0.2)
        shutil.copytree(ROOT / "tests/fixtures/bundle-2", tmp_path / "engines/new")
        api.put("recipes/1/bundle", json={"bundle": "new"}).raise_for_status()
        wait_for(lambda: api.get("status").json().get("change") == "waiting")
        rig.until(lambda: False, 1)
        assert api.get("status").json()["recipe"]["bundle"] == "demo"
        rig.welding = False
        assert rig.until(
            lambda: (api.get("status").json().get("recipe") or {}).get("bundle", "").startswith("new-"), 30
        )
        assert api.get("welds").json()[0]["bundle_hash"] == first

        assert rig.request(1) is not None
        rig.weld(2, Kind.GOOD)
        assert api.get("welds").json()[0]["bundle_hash"] != first
        assert weldwatch("rollback", tmp_path).returncode == 0
        assert rig.until(lambda: (api.get("status").json().get("recipe") or {}).get("bundle") == "demo", 30)
        assert passes_a_weld(rig, 3)
        assert (api.get("welds").json()[0]["bundle_hash"], rig.restarts) == (first, 0)


def test_clips_are_judged_again_as_the_line_judged_them_and_a_backup_holds_them(tmp_path):
    (folder := tmp_path / "cell").mkdir()
    write_video(folder / "welds.mkv", weld_frames("good") + weld_frames("burn_through"))
    cell = Cell(folder, camera={"type": "replay", "path": "welds.mkv"}, records={"folder": str(tmp_path / "elsewhere")})
    done = weldwatch("run", cell.config, "--log-format", "json")
    logged = [line for line in map(json.loads, done.stderr.splitlines()) if line["event"] == "weld"]
    assert [(line["verdict"], line["level"]) for line in logged] == [("ok", "info"), ("nok", "warning")]

    copy = tmp_path / "copy"
    assert weldwatch("backup", copy, "--config", folder).returncode == 0
    assert_refused(weldwatch("backup", copy, "--config", folder), "not empty")
    shutil.rmtree(tmp_path / "elsewhere")
    (copy / "lax.yaml").write_text((copy / "config.yaml").read_text() + "alarms: {defect: {debounce_ms: 9000}}")
    (same,) = json_lines(weldwatch("compare", "demo", "--config", copy, "--json"))
    assert same == {"compared": 2, "changed": [], "skipped": []}
    (lax,) = json_lines(weldwatch("compare", "--config", copy, "--against", copy / "lax.yaml", "--json"))
    (changed,) = lax["changed"]
    assert (changed["id"], changed["recorded"], changed["before"]["verdict"], changed["after"]["verdict"]) == (
        2,
        "nok",
        "nok",
        "ok",
    )

    assert weldwatch("export", copy, "--verdict", "NOK", "--out", tmp_path / "a.json").returncode == 0
    assert [record["id"] for record in json.loads((tmp_path / "a.json").read_text())] == [2]
    assert_refused(weldwatch("export", copy, "--out", tmp_path / "a.json"), "exists")
    assert_refused(weldwatch("export", copy, "--since", "1/2/2027"), "--since")


def test_tls_and_the_probes(tmp_path):
    request = "req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=cell -addext subjectAltName=IP:127.0.0.1"  # noqa: E501
    subprocess.run([need("openssl"), *request.split()], cwd=tmp_path, check=True, capture_output=True)
    http = {"port": (port := free_port()), "certificate": "cert.pem"}
    assert_refused(weldwatch("run", Cell(tmp_path, http=http).config), "certificate")
    trusted = ssl.create_default_context(cafile=tmp_path / "cert.pem")
    with (
        Cell(tmp_path, http=http | {"key": "key.pem"}, recipes={1: {}, 2: {}}) as cell,
        httpx.Client(base_url=f"https://127.0.0.1:{port}", verify=trusted, trust_env=False, timeout=60) as client,
    ):
        wait_for(lambda: "no known recipe" in cell.stderr)
        wait_for(lambda: client.get("/healthz").status_code == 200)
        assert client.get("/readyz").status_code == 503
        cell.plc.write(cell.plc.HOLDING, 0, 2)
        wait_for(lambda: client.get("/readyz").status_code == 200)
