import math
import re

import pytest
from prometheus_client import generate_latest
from prometheus_client.parser import text_string_to_metric_families

from tests.support.observed import READY, RECIPE, seen, steady_at
from tests.support.process import ROOT
from tests.support.prometheus import promtool
from weldwatch.domain.errors import WeldwatchError
from weldwatch.domain.observer import Disk
from weldwatch.domain.signals import Hindrance, Outputs, Signals
from weldwatch.domain.verdicts import Alarm, Phases, Reason, WeldResult
from weldwatch.metrics.prometheus import Metrics

BROKEN = WeldwatchError("It is broken.", "Mend it.")


@pytest.fixture
def metrics():
    return Metrics(["module"], [1, 7])


def value(metrics, name, /, **labels):
    return metrics.registry.get_sample_value(f"weldwatch_{name}", labels)


def scraped(metrics):
    families = text_string_to_metric_families(generate_latest(metrics.registry).decode())
    return {(sample.name, *sample.labels.values()) for family in families for sample in family.samples}


def test_the_docs_list_every_metric_with_its_labels(metrics):
    metrics.on_recipes({1: RECIPE})
    ours = {
        family.name + "_total" * (family.type == "counter"): set(family.samples[0].labels) - {"le"}
        for family in metrics.registry.collect()
        if family.name.startswith("weldwatch")
    }
    rows = re.findall(r"(?m)^\| `(weldwatch_\w+)` \|(.*?)\|", (ROOT / "docs/monitoring.md").read_text())
    assert {name: set(re.findall(r"`(\w+)`", labels)) for name, labels in rows} == ours


def test_every_series_is_there_from_the_start_and_none_names_a_part(metrics):
    at_start = scraped(metrics)
    for recipe in 1, 7:
        for reason in Reason:
            weld = WeldResult(0, 1, reason, 0.97, part_id=b"part 4711", recipe=recipe, overrun=True)
            metrics.on_outputs(steady_at(1)._replace(finished=weld, raised=(Alarm.DEFECT,)))
            metrics.on_frame(seen(1, recipe=recipe))
    metrics.on_link("module", BROKEN)
    metrics.on_disk(Disk(1, 2, "full"))
    assert scraped(metrics) == at_start
    assert value(metrics, "welds_total", verdict="nok") == 6
    assert value(metrics, "weld_reasons_total", recipe="7", verdict="not_inspected", reason="novel") == 1
    assert value(metrics, "alarms_total", alarm="defect") == value(metrics, "overruns_total") == 2 * len(Reason)
    assert [value(metrics, "weld_coverage_ratio_bucket", le=le) for le in ("0.95", "0.99")] == [0, 2 * len(Reason)]
    assert [value(metrics, name) for name in ("disk_free_bytes", "disk_size_bytes", "records_failing")] == [1, 2, 1]


def test_any_name_stays_text_and_promtool_finds_nothing(metrics):
    name = 'Naht "7"\\\n}{ ü'
    metrics.on_recipes({7: RECIPE._replace(name=name, bundle="latin-\udce9")})
    (info,) = (key for key in scraped(metrics) if key[0] == "weldwatch_bundle_info")
    assert {name, "latin-\\udce9", "a" * 12} < set(info)
    promtool("check", "metrics", input=generate_latest(metrics.registry).decode())


def test_latency_counts_lit_frames_on_either_side_of_the_frame_period(metrics):
    for inference, lit in (0.0333, True), (0.0335, True), (0.001, False):
        metrics.on_frame(seen(5, (0, 0, 0, inference, 0, 0), lit))
    assert [value(metrics, "latency_seconds_bucket", le=le) for le in ("0.025", "0.0334", "0.05")] == [0, 1, 2]
    assert value(metrics, "stage_latency_seconds_sum", stage="inference") == pytest.approx(0.0668)


def test_drift_leaves_out_the_start_the_crater_and_nan(metrics):
    for at, phases, score in [
        (1, Phases(0, 2, 0.5, 1), 1.0),
        (3, Phases(0, 2, 0.5, 3), 0.25),
        (4, Phases(0, 2, 0.5, 4), math.nan),
        (6, Phases(0, 2, 0.5, 5), 1.0),
        (11, Phases(10, 12, 10.5, 11), 1.0),
    ]:
        metrics.on_outputs(READY._replace(phases=phases))
        metrics.on_frame(seen(at, scores=(score, 0.5), novelty=40, severities=(-3, 0.25, 0, 0, 0), recipe=7))
    assert [value(metrics, "score_sum", recipe="7", alarm=alarm) for alarm in Alarm] == [0.25, 0.5]
    assert [value(metrics, f"novelty_{part}", recipe="7") for part in ("count", "sum")] == [1, 2]
    assert [value(metrics, "image_severity_sum", cause=cause) for cause in ("overexposed", "blocked")] == [0, 0.5]


def test_drift_takes_in_a_dim_stretch_once_the_arc_is_strong_again(metrics):
    for at, steady_until, count in (1, 1, 1), (2, 1, 1), (3, 1, 1), (4, 4, 4):
        metrics.on_outputs(steady_at(steady_until))
        metrics.on_frame(seen(at))
        assert value(metrics, "image_severity_count", cause="underexposed") == count


def test_a_link_fails_once_however_often_it_says_so(metrics):
    for problem in BROKEN, None, BROKEN, BROKEN, None, BROKEN:
        metrics.on_link("module", problem)
    assert [value(metrics, name, link="module") for name in ("link_up", "link_failures_total")] == [0, 2]


@pytest.mark.parametrize(
    ("outputs", "state"),
    [
        (READY, "ready"),
        (READY._replace(signals=Signals()), "shadow"),
        (Outputs(hindrance=Hindrance.NO_RECIPE), "no_recipe"),
        (Outputs(hindrance=Hindrance.RECORDS), "not_ready"),
        (Outputs(), "not_ready"),
    ],
)
def test_one_state_holds(metrics, outputs, state):
    metrics.on_outputs(outputs)
    (family,) = (family for family in metrics.collect() if family.name == "weldwatch_state")
    assert [sample.labels["state"] for sample in family.samples if sample.value] == [state]
