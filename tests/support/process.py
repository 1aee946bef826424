"""Runs the real command, and talks to it as a PLC and a Prometheus would."""

import json
import re
import shutil
import signal
import socket
import subprocess
import sys
import time
from functools import cached_property
from pathlib import Path

import httpx
import pytest
import yaml
from prometheus_client.parser import text_string_to_metric_families

ROOT = Path(__file__).parents[2]
COMMAND = (sys.executable, "-m", "weldwatch")
READY, HEARTBEAT, RESULT_VALID, WELD_OK, ALARM_PENETRATION, ALARM_DEFECT = (1 << bit for bit in range(6))


def need(program):
    if (path := shutil.which(program)) is None:
        pytest.skip(f"{program} is not installed")
    return path


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def wait_for(condition, timeout=20.0, every=0.02):
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(every)
    return value


def weldwatch(*arguments, timeout=120, **options):
    return subprocess.run([*COMMAND, *map(str, arguments)], capture_output=True, text=True, timeout=timeout, **options)


def json_lines(done):
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def assert_refused(done, *words):
    assert done.returncode == 2, done.stderr
    assert "Traceback" not in done.stderr
    for word in ("Remedy:", *words):
        assert word in done.stderr


class Mbpoll:
    """A Modbus client that shares no code with ours."""

    COILS, DISCRETE, INPUT, HOLDING = 0, 1, 3, 4

    def __init__(self, port):
        self._command = [need("mbpoll"), "-0", "-1", "-q", "-o", "0.5", "-p", str(port)]

    def read(self, table, address, count):
        """None if there is no answer."""
        done = self._run("-t", table, "-r", address, "-c", count, "127.0.0.1")
        return [int(value) for value in re.findall(r"\]:\s+(\d+)", done.stdout)] or None

    def write(self, table, address, *values):
        return self._run("-t", table, "-r", address, "127.0.0.1", *values).returncode == 0

    def registers(self):
        return self.read(self.INPUT, 0, 32)

    def bits(self):
        return (self.read(self.INPUT, 1, 1) or [0])[0]

    def _run(self, *arguments):
        return subprocess.run([*self._command, *map(str, arguments)], capture_output=True, text=True)


class Cell:
    """A cell folder on free ports. As a context manager, `weldwatch run` on it."""

    def __init__(self, folder, server=None, **settings):
        self.folder, self.port, self.http_port = Path(folder), free_port(), free_port()
        self.config = self.folder / "config.yaml"
        config = {
            "camera": {"type": "simulator"},
            "bundle": str(ROOT / "engines/demo"),
            "http": {"port": self.http_port},
        } | settings
        config["plc"] = {"modbus_server": {"port": self.port} | (server or {})} | config.get("plc", {})
        self.config.write_text(yaml.safe_dump(config))
        self.command = COMMAND

    @property
    def plc(self):
        return Mbpoll(self.port)

    def start(self):
        with (self.folder / "stderr").open("a") as stderr:
            command = [*self.command, "run", self.config, "--json"]
            self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=stderr, text=True)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()

    @property
    def stderr(self):
        return (self.folder / "stderr").read_text()

    def wait_ready(self, timeout=30):
        wait_for(lambda: self.plc.bits() & READY or self.process.poll() is not None, timeout)
        assert self.process.poll() is None, self.stderr

    def stop(self, number=signal.SIGTERM):
        self.process.send_signal(number)
        stdout = self.process.communicate(timeout=20)[0]
        assert self.process.returncode == 0, self.stderr
        return json.loads(stdout)

    @property
    def url(self):
        return f"http://127.0.0.1:{self.http_port}"

    @cached_property
    def api(self):
        return httpx.Client(base_url=f"{self.url}/api/v1", trust_env=False, timeout=60)

    def metrics_text(self):
        return self.api.get(f"{self.url}/metrics").raise_for_status().text

    def metrics(self):
        families = text_string_to_metric_families(self.metrics_text())
        return {(s.name, *s.labels.values()): s.value for family in families for s in family.samples}
