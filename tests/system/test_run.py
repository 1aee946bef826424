"""The real command, watched from outside."""

import os
import pty
import signal
import socket
import subprocess
import sys
import time
from itertools import pairwise

import pytest

from tests.support.cameras import EMULATOR, emulator_playing, rtsp_server
from tests.support.footage import weld_frames, write_frames, write_video
from tests.support.process import (
    ALARM_PENETRATION,
    COMMAND,
    HEARTBEAT,
    READY,
    RESULT_VALID,
    WELD_OK,
    Cell,
    assert_refused,
    free_port,
    json_lines,
    need,
    wait_for,
    weldwatch,
)


def ports():
    return "--modbus-port", str(free_port()), "--http-port", str(free_port())


def result_number(plc, number):
    return wait_for(lambda: (r := plc.registers()) and r[1] & RESULT_VALID and r[2] == number and r, every=0.05)


def test_the_demo_judges_a_good_weld_and_a_bad_one():
    (summary,) = json_lines(weldwatch("demo", "--seconds", 19, "--seed", 3, "--json", *ports()))
    assert sorted((weld["truth"], weld["verdict"]) for weld in summary["welds"]) == [
        ("nok", "nok"),
        ("ok", "ok"),
    ]
    assert summary["frames"] + summary["dropped"] == pytest.approx(19 * 30, abs=15)
    assert 0 < summary["latency_ms"]["p50"] <= summary["latency_ms"]["p99"] <= summary["latency_ms"]["max"]


def test_from_the_basler_driver_to_an_independent_modbus_client_and_metrics(tmp_path):
    frames = write_frames(tmp_path / "frames", weld_frames("good") + weld_frames("lost_penetration"))
    with Cell(tmp_path, camera=emulator_playing(frames, tmp_path / "camera.pfs")) as cell:
        cell.wait_ready()
        plc, at_start = cell.plc, cell.metrics()
        good = result_number(plc, 1)
        assert (good[1] & ~HEARTBEAT, good[3:5], good[6:10]) == (
            READY | RESULT_VALID | WELD_OK,
            [1, 0],
            [1, 1, 0, 0],
        )
        assert good[5] >= 900

        while_burning = wait_for(lambda: (bits := plc.bits()) & ALARM_PENETRATION and bits)
        assert not while_burning & (RESULT_VALID | WELD_OK)
        bad = result_number(plc, 2)
        assert (bad[1] & ~HEARTBEAT, bad[3:5]) == (READY | RESULT_VALID | ALARM_PENETRATION, [2, 10])
        assert 1900 < bad[9] < 3400

        metrics, text = cell.metrics(), cell.metrics_text()
        assert [weld["verdict"] for weld in cell.stop()["welds"]] == ["ok", "nok"]
    assert set(at_start) == set(metrics)
    assert [metrics["weldwatch_welds_total", verdict] for verdict in ("ok", "nok", "not_inspected")] == [
        1,
        1,
        0,
    ]
    assert [metrics["weldwatch_alarms_total", alarm] for alarm in ("penetration", "defect")] == [1, 0]
    assert metrics["weldwatch_frames_total",] > metrics["weldwatch_latency_seconds_count",] > 250
    stages = [value for key, value in metrics.items() if key[0] == "weldwatch_stage_latency_seconds_sum"]
    assert (len(stages), sum(stages)) == (
        6,
        pytest.approx(metrics["weldwatch_latency_seconds_sum",], rel=0.05),
    )
    lint = subprocess.run([need("promtool"), "check", "metrics"], input=text, text=True, capture_output=True)
    assert lint.returncode == 0, lint.stderr


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_stops_it_cleanly_with_the_outputs_low(tmp_path, number):
    with Cell(tmp_path) as cell:
        cell.wait_ready()
        with socket.create_connection(("127.0.0.1", cell.port)) as plc:
            cell.process.send_signal(number)
            seen = []
            with pytest.raises((IndexError, OSError)):
                while True:
                    plc.sendall(b"\0\1\0\0\0\6\1\2\0\0\0\6")
                    seen.append(plc.recv(99)[9])
                    time.sleep(0.01)
        assert seen[-3:] == [0, 0, 0]
        assert cell.process.wait(10) == 0
    assert "Traceback" not in cell.stderr


def test_a_replay_ends_the_run(tmp_path):
    write_video(tmp_path / "weld.mkv", weld_frames("burn_through"))
    (summary,) = json_lines(
        weldwatch("run", Cell(tmp_path, camera={"type": "replay", "path": "weld.mkv"}).config, "--json")
    )
    assert [(weld["verdict"], weld["reason"], "truth" in weld) for weld in summary["welds"]] == [
        ("nok", "defect", False)
    ]
    assert summary["frames"] + summary["dropped"] == 240


def test_a_camera_that_goes_away_drops_ready_and_is_picked_up_again(tmp_path):
    port = free_port()
    camera = {"type": "rtsp", "url": f"rtsp://127.0.0.1:{port}/weld"}
    with rtsp_server(port) as server, Cell(tmp_path, camera=camera) as cell:
        cell.wait_ready()
        server.kill()
        wait_for(lambda: cell.plc.bits() == 0 and cell.metrics()["weldwatch_camera_up",] == 0)
        with rtsp_server(port):
            cell.wait_ready()
            assert cell.metrics()["weldwatch_frames_dropped_total", "camera"] > 5


SABOTAGE = """
import importlib, os, sys, time
module, name, how, trigger = (sys.argv.pop(1) for _ in range(4))
owner = importlib.import_module(module)
original = getattr(owner, name)
def broken(*arguments):
    if os.path.exists(trigger):
        time.sleep(1000) if how == "hangs" else 1 / 0
    return original(*arguments)
setattr(owner, name, broken)
from weldwatch.cli import main
main()
"""


@pytest.mark.parametrize("how", ["hangs", "dies"])
@pytest.mark.parametrize(
    ("worker", "module", "function"),
    [("capture", "capture", "Captured"), ("inference", "scoring", "score"), ("alarm", "alarm", "step")],
)
def test_a_failed_worker_drops_ready_stops_the_heartbeat_and_ends_the_process(tmp_path, worker, module, function, how):
    cell = Cell(tmp_path)
    cell.command = (
        sys.executable,
        "-c",
        SABOTAGE,
        f"weldwatch.pipeline.{module}",
        function,
        how,
        tmp_path / "now",
    )
    with cell:
        cell.wait_ready()
        beats = [time.sleep(0.05) or cell.plc.bits() & HEARTBEAT for _ in range(15)]
        assert sum(a != b for a, b in pairwise(beats)) >= 2
        (tmp_path / "now").touch()
        time.sleep(0.3)
        assert {time.sleep(0.05) or cell.plc.bits() for _ in range(15)} == {0}
        assert cell.process.wait(30) == 1
    assert f"The {worker} thread has" in cell.stderr
    assert "Traceback" not in cell.stderr


def test_the_terminal_shows_a_live_status():
    ours, theirs = pty.openpty()
    environment = os.environ | {"TERM": "xterm", "COLUMNS": "140"}
    with subprocess.Popen([*COMMAND, "demo", "--seconds", "3", *ports()], stderr=theirs, env=environment):
        shown = b""
        while b"WELDING" not in shown:
            shown += os.read(ours, 4096)
    assert all(word.encode() in shown for word in ("SIMULATED", "●READY", "○WELD_OK", "dropped"))


class TestBadInput:
    def test_a_missing_camera(self, tmp_path):
        assert_refused(
            weldwatch("run", Cell(tmp_path, camera=EMULATOR | {"serial": "404"}).config), "404 was not found"
        )

    def test_a_corrupt_bundle(self, tmp_path, demo_copy):
        (demo_copy / "models/int8.bin").write_bytes(b"oops")
        assert_refused(weldwatch("run", Cell(tmp_path, bundle="bundle").config), "int8.bin", "corrupt")

    def test_a_roi_outside_the_frame(self, tmp_path):
        cell = Cell(tmp_path, roi={"x": 400, "y": 0, "width": 371, "height": 320})
        assert_refused(weldwatch("run", cell.config), "config.yaml, line", "roi", "640x320")

    @pytest.mark.parametrize("port", ["port", "http_port"])
    def test_a_port_in_use(self, tmp_path, port):
        number = getattr(cell := Cell(tmp_path), port)
        with socket.create_server(("127.0.0.1", number)):
            assert_refused(weldwatch("run", cell.config), str(number), "in use")

    def test_a_truncated_video(self, tmp_path):
        video = write_video(tmp_path / "weld.avi", weld_frames("good"), "mjpeg")
        video.write_bytes(video.read_bytes()[: video.stat().st_size * 9 // 10])
        assert_refused(
            weldwatch("run", Cell(tmp_path, camera={"type": "replay", "path": "weld.avi"}).config),
            "cut short",
        )
        assert_refused(done := weldwatch("inspect", "demo", video), "cut short")
        assert done.stdout == ""

    def test_a_mistyped_key(self, tmp_path):
        assert_refused(weldwatch("run", Cell(tmp_path, engine={"precison": "int8"}).config), "line", "`precision`")

    def test_no_config(self, tmp_path):
        assert_refused(weldwatch("run", cwd=tmp_path), "weldwatch init")
