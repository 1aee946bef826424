"""A real Prometheus, asked as Grafana would ask it."""

import json
import re
import subprocess
from contextlib import contextmanager, suppress

import httpx
import yaml

from tests.support.process import free_port, need, wait_for


def read_yaml(path):
    return yaml.safe_load(path.read_text())


def promtool(*arguments, **options):
    done = subprocess.run([need("promtool"), *map(str, arguments)], capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


class Prometheus:
    def __init__(self, port, process):
        self._client, self.process = (
            httpx.Client(base_url=f"http://127.0.0.1:{port}/api/v1", trust_env=False, timeout=60),
            process,
        )

    def api(self, path, **parameters):
        response = self._client.get(path, params=parameters)
        assert response.is_success, (parameters, response.text)
        return response.json()["data"]

    def query(self, query, **parameters):
        return self.api("query", query=query, **parameters)["result"]

    def rules(self):
        return [rule for group in self.api("rules")["groups"] for rule in group["rules"]]

    def is_up(self):
        assert self.process.poll() is None, "Prometheus has ended: see prometheus.log"
        with suppress(httpx.TransportError, AssertionError):
            return self.query("1")

    def ask(self, target, end, seconds, step, cell=None):
        """A panel's query over the `seconds` before `end`. Without a cell, for all."""
        query = interpolated(target["expr"], seconds, step, cell)
        if target.get("instant"):
            return self.query(query, time=end)
        return self.api("query_range", query=query, start=end - seconds, end=end, step=step)["result"]


def interpolated(query, seconds, step, cell):
    values = {
        "$__range": f"{seconds}s",
        "$__interval": f"{step}s",
        "$__rate_interval": f"{max(step + 15, 60)}s",
        "${cell:raw}": cell,
        "${cell:regex}": re.sub(r"[\\^$*+?.()|[\]{}/]", r"\\\g<0>", cell) if cell else ".+",
    }
    return re.sub("|".join(map(re.escape, values)), lambda found: values[found[0]], query)


def targets_of(monitoring, dashboard):
    """By the panel's title and the query's name."""
    panels = json.loads((monitoring / f"grafana/dashboards/{dashboard}.json").read_text())["panels"]
    return {(panel["title"], target["refId"]): target for panel in panels for target in panel["targets"]}


@contextmanager
def prometheus_on(monitoring):
    """With the files in a `monitoring` folder, and its storage in `data` there."""
    port = free_port()
    command = [
        need("prometheus"),
        "--config.file=prometheus/prometheus.yml",
        "--storage.tsdb.path=data",
        f"--web.listen-address=127.0.0.1:{port}",
    ]
    with (
        (monitoring / "prometheus.log").open("w") as log,
        subprocess.Popen(command, cwd=monitoring, stderr=log) as process,
    ):
        try:
            wait_for((server := Prometheus(port, process)).is_up, 60, 0.1)
            yield server
        finally:
            process.kill()
