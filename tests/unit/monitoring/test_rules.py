"""`promtool test rules`, on an hour and a half of one cell with a sample each minute."""

import re

import pytest
import yaml

from tests.support.process import ROOT
from tests.support.prometheus import promtool, read_yaml
from weldwatch.monitoring.folder import FILES

RULES = [FILES / "prometheus/recording.yml", FILES / "prometheus/alerts.yml"]
ALERTS = {rule["alert"]: rule for rule in read_yaml(RULES[1])["groups"][0]["rules"]}

START = "process_start_time_seconds"
OK = 'weldwatch_weld_reasons_total{recipe="1",verdict="ok",reason="none"}'
NOK = 'weldwatch_weld_reasons_total{recipe="1",verdict="nok",reason="defect"}'
UNSEEN = 'weldwatch_weld_reasons_total{recipe="1",verdict="not_inspected",reason="novel"}'
ALARMS = 'weldwatch_alarms_total{alarm="defect"}'
NO_RECIPE, NOT_READY = 'weldwatch_state{state="no_recipe"}', 'weldwatch_state{state="not_ready"}'
LINK, FAILURES = 'weldwatch_link_up{link="module"}', 'weldwatch_link_failures_total{link="module"}'
LOST, QUEUED = (f'weldwatch_frames_dropped_total{{cause="{cause}"}}' for cause in ("camera", "queue"))
FAST, IN_BUDGET, LIT = (f'weldwatch_latency_seconds_bucket{{le="{le}"}}' for le in ("0.025", "0.0334", "+Inf"))
NOVELTY, STEADY = 'weldwatch_novelty_sum{recipe="1"}', 'weldwatch_novelty_count{recipe="1"}'
BLOCKED, MOVED = (f'weldwatch_image_severity_sum{{cause="{cause}"}}' for cause in ("blocked", "moved"))
FREE = "weldwatch_disk_free_bytes"

GAUGES = {"up": 1, START: 0, 'weldwatch_state{state="ready"}': 1, NO_RECIPE: 0, NOT_READY: 0, LINK: 1}
GAUGES |= {"weldwatch_records_failing": 0, FREE: 500, "weldwatch_disk_size_bytes": 1000}
WELDING = {OK: 10, NOK: 0, UNSEEN: 0, ALARMS: 0, FAST: 1000, IN_BUDGET: 1000, LIT: 1000, STEADY: 1000, NOVELTY: 400}
WELDING |= {BLOCKED: 10, MOVED: 10} | {name.replace("_sum", "_count"): 1000 for name in (BLOCKED, MOVED)}
RATES = WELDING | {"weldwatch_frames_total": 1800, LOST: 0, QUEUED: 0, FAILURES: 0}
"""Of the counters, each minute."""
HEALTHY = {name: f"{value}x90" for name, value in GAUGES.items()} | {n: f"0+{rate}x90" for n, rate in RATES.items()}
IDLE = {name: f"0+{rate}x20 {20 * rate}x69" for name, rate in WELDING.items()}
"""From minute 20."""

CASES = {
    # For each alert, what fires it and a near miss.
    "CellDown": ({"up": "1x40 0x49"}, {"up": "1x40 0 0 1x47"}),
    "NotReady": ({NOT_READY: "0x40 1x49"}, {NOT_READY: "0x40 1 1 0x47"}),
    "RecordsFailing": ({"weldwatch_records_failing": "0x40 1x49"}, {"weldwatch_records_failing": "0x40 1 0x48"}),
    "LinkDown": ({LINK: "1x40 0x49"}, IDLE | {LINK: "1x20 0x69"}),
    "LinkFlapping": ({FAILURES: "0x40 1 1 2 2 3x44"}, {FAILURES: "0x40 1 1 2x46"}),
    "FramesDropped": ({QUEUED: "0+30x90"}, {LOST: "0x40 5000x49", QUEUED: "0+10x90"}),
    "LatencyNearBudget": ({FAST: "0+950x90"}, {FAST: "0+995x90"}),
    "RejectsRising": ({NOK: "0x60 0+0.5x29"}, {NOK: "0x60 1 2x28"}),
    "NotInspectedRising": ({UNSEEN: "0+2x90"}, {UNSEEN: "0+0.1x90"}),
    "Drift": ({NOVELTY: "0+850x90"}, {NOVELTY: "0+750x90"}),
    "GlassDirty": ({BLOCKED: "0+400x90"}, {BLOCKED: "0x40 2000x49"}),
    "ViewChanged": ({MOVED: "0+400x90"}, {MOVED: "0+300x90"}),
    "DiskFilling": ({FREE: "190-0.5x90"}, {FREE: "100x40 NaN 100x48"}),
}


@pytest.fixture
def expect(tmp_path):
    def check(changes, expected):
        """`expected` holds, for each query, its samples' values by their labels."""
        series = [
            {"series": name.rstrip("}") + ("," if "{" in name else "{") + 'job="weldwatch",cell="a"}', "values": values}
            for name, values in (HEALTHY | changes).items()
        ]
        checks = [
            {"expr": query, "eval_time": "90m", "exp_samples": [{"labels": k, "value": v} for k, v in found.items()]}
            for query, found in expected.items()
        ]
        test = {"interval": "1m", "input_series": series, "promql_expr_test": checks}
        whole = {"rule_files": list(map(str, RULES)), "evaluation_interval": "1m", "tests": [test]}
        whole["group_eval_order"] = [group["name"] for file in RULES for group in read_yaml(file)["groups"]]
        (tmp_path / "test.yml").write_text(yaml.safe_dump(whole))
        promtool("test", "rules", tmp_path / "test.yml")

    return check


def fired(*names, since="2h"):
    query = f'group by (alertname) (count_over_time(ALERTS{{alertstate="firing"}}[{since}]))'
    return {query: {f'{{alertname="Weldwatch{name}"}}': 1 for name in names}}


def counted(what, total, most):
    return {
        f"sum({function}(cell:weldwatch_{what}:new[2h]))": {"{}": value}
        for function, value in (("sum_over_time", total), ("max_over_time", most))
    }


def test_every_alert_has_its_cases_and_its_remedy_in_the_docs():
    assert set(ALERTS) == {f"Weldwatch{name}" for name in CASES}
    rows = re.findall(r"(?m)^\| `(Weldwatch\w+)` \| (\w+) \|.*\| (.*) \|$", (ROOT / "docs/monitoring.md").read_text())
    assert rows == [(name, rule["labels"]["severity"], rule["annotations"]["remedy"]) for name, rule in ALERTS.items()]


@pytest.mark.parametrize("name", CASES)
def test_a_fault_fires_its_alert_alone(expect, name):
    expect(CASES[name][0], fired(name))


@pytest.mark.parametrize("name", CASES)
def test_a_near_miss_fires_nothing(expect, name):
    expect(CASES[name][1], fired())


def test_an_idle_cell_whose_plc_is_off_fires_nothing(expect):
    expect(IDLE | {LINK: "1x21 0x68", FAILURES: "0x21 1x68", NO_RECIPE: "0x60 1x29"}, fired())


def test_a_cell_that_loses_its_recipe_in_mid_shift_is_not_ready(expect):
    expect(IDLE | {NO_RECIPE: "0x21 1x68"}, fired("NotReady"))


def test_a_steady_reject_rate_is_not_a_rising_one(expect):
    expect({NOK: "0+0.5x90"}, fired(since="45m"))


def test_a_disk_that_is_nearly_full_fires_though_it_is_not_filling(expect):
    expect({FREE: "40x90"}, fired("DiskFilling"))


def test_a_restart_gives_no_spike_and_loses_no_first_increment(expect):
    gauges = {name: f"{value}x40 stale {value}x48" for name, value in GAUGES.items()}
    counters = {name: f"0+{rate}x40 stale {rate}+{rate}x48" for name, rate in RATES.items()}
    # These two do not fall, so increase() would see no restart.
    restart = {"up": "1x40 0 1x48", START: "0x40 stale 2480x48", NOK: "0x5 1x34 stale 1x48", ALARMS: "0 1x39 _ 2x48"}
    expect(gauges | counters | restart, fired() | counted("welds", 400 + 490 + 2, 10 + 1) | counted("alarms", 3, 2))


def test_welds_during_a_network_outage_are_counted_when_it_ends(expect):
    expect({START: "0x40 stale _x18 0x29", OK: "0+1x40 stale _x18 60+1x30"}, counted("welds", 90, 20))


def test_a_cell_that_has_long_been_running_counts_from_its_first_scrape(expect):
    expect({START: "-86400x90", OK: "5000+1x90"}, counted("welds", 90, 1))
