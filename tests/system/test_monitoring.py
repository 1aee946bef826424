"""A real Prometheus, with the files that `init` writes, on two running cells."""

import json
import re
import subprocess
import time
from collections import Counter
from contextlib import ExitStack
from typing import NamedTuple

import pytest
import yaml

from tests.support.process import ROOT, Cell, free_port, need, wait_for, weldwatch
from tests.support.prometheus import Prometheus, interpolated, prometheus_on, promtool, read_yaml, targets_of

NEAR, FAR = 'Zelle "Süd" (a+b) \\1', "Cell 2"
VERDICTS = {"OK": "ok", "NOK": "nok", "Not inspected": "not_inspected"}
RANGE_S, STEP_S = 300, 5


def documented(first_word):
    """The docs' example that starts so."""
    return yaml.safe_load(re.search(f"(?s)```yaml\n({first_word}.*?)```", (ROOT / "docs/monitoring.md").read_text())[1])


def far_cell(folder, prometheus):
    """Set up as the docs say for a cell on another machine. Returns it, and its scrape entry."""
    http, (job,) = documented("http:")["http"] | {"port": free_port()}, documented("- job_name")
    cell = Cell(folder, camera={"type": "simulator", "seed": 1}, http=http)
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=cell -addext subjectAltName=IP:127.0.0.1"
    files = "-keyout", http["key"], "-out", http["certificate"]
    subprocess.run([need("openssl"), *request.split(), *files], cwd=folder, check=True, capture_output=True)
    token = weldwatch("token", "add", "prometheus", "--role", "viewer", "--config", cell.config, check=True).stdout
    (prometheus / job["authorization"]["credentials_file"]).write_text(token)
    (prometheus / job["tls_config"]["ca_file"]).write_bytes((folder / http["certificate"]).read_bytes())
    job["static_configs"][0]["targets"] = [f"127.0.0.1:{http['port']}"]
    return cell, job


class Plant(NamedTuple):
    server: Prometheus
    cells: dict[str, Cell]
    targets: dict[str, dict]

    def ask(self, dashboard, title, name="A", cell=None):
        return self.server.ask(self.targets[dashboard][title, name], time.time(), RANGE_S, STEP_S, cell)

    def number(self, dashboard, title, cell=None):
        return float(self.ask(dashboard, title, cell=cell)[0]["value"][1])

    def totals(self, dashboard, title, label, cell=None):
        """The sums of a graph's bars."""
        found, totals = self.ask(dashboard, title, cell=cell), Counter()
        for series in found:
            totals[series["metric"][label]] += sum(float(value) for _, value in series["values"])
        return totals

    def records(self, name):
        return json.loads(weldwatch("export", self.cells[name].config, "--format", "json", check=True).stdout)


@pytest.fixture(scope="module")
def plant(tmp_path_factory):
    weldwatch("init", folder := tmp_path_factory.mktemp("near") / NEAR, check=True)
    near, monitoring = Cell(folder, camera={"type": "simulator", "seed": 0}), folder / "monitoring"
    far, job = far_cell(tmp_path_factory.mktemp("far"), monitoring / "prometheus")
    config = read_yaml(file := monitoring / "prometheus/prometheus.yml")
    config["global"] = {"scrape_interval": "500ms", "scrape_timeout": "500ms", "evaluation_interval": "500ms"}
    config["scrape_configs"][0]["static_configs"][0]["targets"] = [f"127.0.0.1:{near.http_port}"]
    config["scrape_configs"].append(job)
    file.write_text(yaml.safe_dump(config))
    promtool("check", "config", file.name, cwd=file.parent)
    recording = file.with_name("recording.yml")
    recording.write_text(recording.read_text().replace("interval: 1m", "interval: 1s"))

    with ExitStack() as stack:
        server = stack.enter_context(prometheus_on(monitoring))
        wait_for(lambda: len(server.query("up")) == 2, every=0.2)
        cells = {NEAR: stack.enter_context(near), FAR: stack.enter_context(far)}
        plant = Plant(server, cells, {name: targets_of(monitoring, name) for name in ("cell", "plant")})

        # Killed between two welds, once the first, which is bad, has been scraped. It then welds that one again.
        wait_for(lambda: server.query(f"weldwatch_welds_total{{cell=`{NEAR}`}} > 0"), 60, 0.05)
        near.__exit__()
        near.start()
        wait_for(lambda: plant.number("cell", "NOK", NEAR) >= 2 and plant.number("cell", "OK", NEAR), 60, 0.2)
        yield plant


def shown(plant):
    view = {}
    for name in plant.cells:
        view[name] = {title: plant.number("cell", title, name) for title in (*VERDICTS, "Alarms", "Yield")}
        view[name]["verdicts"] = plant.totals("cell", "Welds", "verdict", name)
        view[name]["reasons"] = plant.totals("cell", "Rejects by reason", "reason", name)
        view[name]["alarms"] = plant.totals("cell", "Alarms by kind", "alarm", name)
        for title in (*VERDICTS, "Yield"):
            (row,) = plant.ask("plant", "Cells", title, name)
            view[name][f"row {title}"] = float(row["value"][1])
    view["all"] = {title: plant.number("plant", title) for title in (*VERDICTS, "Yield")}
    view["all"]["reasons"] = plant.totals("plant", "Rejects by reason", "reason")
    return view


def recorded(plant):
    def summary(welds):
        verdicts = Counter(weld["verdict"] for weld in welds)
        counts = {title: verdicts[word] for title, word in VERDICTS.items()} | {"Yield": verdicts["ok"] / len(welds)}
        return counts, verdicts, Counter(weld["reason"] for weld in welds if weld["verdict"] != "ok")

    view, records = {}, {name: plant.records(name) for name in plant.cells}
    for name, welds in records.items():
        counts, verdicts, reasons = summary(welds)
        alarms = Counter(alarm["alarm"] for weld in welds for alarm in weld["alarms"])
        view[name] = counts | {f"row {title}": value for title, value in counts.items()}
        view[name] |= {"Alarms": alarms.total(), "verdicts": verdicts, "reasons": reasons, "alarms": alarms}
    counts, _, reasons = summary(records[NEAR] + records[FAR])
    return view | {"all": counts | {"reasons": reasons}}


def test_the_panels_counts_equal_the_weld_records_across_a_restart(plant):
    # The cells go on welding, so the two sides agree only while neither has just finished a weld or raised an alarm.
    deadline = time.monotonic() + 40
    while (theirs := recorded(plant)) != (ours := shown(plant)) and time.monotonic() < deadline:
        pass
    assert ours == theirs
    assert len(plant.server.query(f"count_over_time(run:weldwatch:info{{cell=`{NEAR}`}}[5m])")) == 2


@pytest.mark.parametrize(("dashboard", "cell"), [("cell", NEAR), ("cell", FAR), ("plant", None), ("plant", NEAR)])
def test_every_query_of_every_panel_finds_data(plant, dashboard, cell):
    empty = {title for title, name in plant.targets[dashboard] if not plant.ask(dashboard, title, name, cell)}
    assert empty == {"Alerts"}  # None has been pending for long enough.


def test_every_rule_runs_on_series_that_exist(plant):
    rules, names = plant.server.rules(), set(plant.server.api("label/__name__/values"))
    assert {rule["health"] for rule in rules} == {"ok"}
    # Half a minute of welding gives these two nothing to say; promtool's cases cover them.
    silent = {"cell_verdict:weldwatch_welds:sum_previous_8h", "cell_verdict:weldwatch_welds:rising"}
    used = {name for rule in rules for name in re.findall(r"[\w:]*(?:weldwatch[_:]|process_)[\w:]+", rule["query"])}
    assert used - names <= silent < used


def test_the_variables_find_the_cells_and_their_pages(plant):
    file = plant.cells[NEAR].folder / "monitoring/grafana/dashboards/cell.json"
    found = []
    for variable in json.loads(file.read_text())["templating"]["list"][1:]:
        series, label = re.fullmatch(r"label_values\((.*), (\w+)\)", variable["query"]).groups()
        found.append(plant.server.api(f"label/{label}/values", **{"match[]": interpolated(series, 0, 0, NEAR)}))
    assert found == [[FAR, NEAR], ["http://127.0.0.1:8080/"]]


def test_a_cell_that_dies_goes_to_the_top(plant):
    def column(name):
        return {row["metric"]["cell"]: float(row["value"][1]) for row in plant.ask("plant", "Cells", name)}

    wait_for(lambda: column("State") == {NEAR: 0, FAR: 0})
    best = min(ranks := column("Rank"), key=ranks.get)
    plant.cells[best].process.kill()
    wait_for(lambda: column("State")[best] == 4)
    ranks = column("Rank")
    assert max(ranks, key=ranks.get) == best
    wait_for(lambda: plant.server.query(f'ALERTS{{alertname="WeldwatchCellDown", cell=`{best}`}}'))
