"""One cell: whether it is judging, what it finds, and what is creeping."""

from grafana_foundation_sdk.builders.dashboard import Dashboard
from grafana_foundation_sdk.models.common import LineInterpolation
from grafana_foundation_sdk.models.dashboard import VariableHide

from weldwatch.monitoring import shared
from weldwatch.monitoring.panels import (
    Panel,
    Scale,
    bars,
    board,
    figure,
    graph,
    label_variable,
    link,
    listing,
    with_panels,
)

CELL = "cell=`${cell:raw}`"


def cell_dashboard() -> Dashboard:
    whole = (
        board("weldwatch: cell", shared.CELL_UID, "One weld inspection cell.", "3h")
        .with_variable(label_variable("cell"))
        .with_variable(label_variable("page", f", {CELL}").hide(VariableHide.HIDE_VARIABLE))
        .link(link("The cell's page", "${page:raw}").target_blank(True))
        .link(link("Plant", f"/d/{shared.PLANT_UID}?${{datasource:queryparam}}").keep_time(True))
    )
    return with_panels(whole, *_now(), shared.alerts(CELL), *_welds(), *_speed(), *_drift(), *_machine())


def _now() -> list[Panel]:
    return [
        figure("State", "Whether the cell is judging now.", shared.STATE, f"cell:weldwatch_state:code{{{CELL}}}"),
        figure("Camera", "Whether the camera is connected.", shared.WORKING, f"weldwatch_camera_up{{{CELL}}}"),
        figure("PLC links", "Down if any link to the PLC is.", shared.WORKING, f"min(weldwatch_link_up{{{CELL}}})"),
        *shared.totals(CELL),
        figure(
            "Alarms",
            "Alarms confirmed in the time range, also in shadow mode.",
            shared.BAD_COUNT,
            f"sum({_alarms('$__range')}) or vector(0)",
        ),
    ]


def _welds() -> list[Panel]:
    verdicts = shared.welds(CELL, by="verdict, recipe", over="$__interval")
    alarms = f"sum by (alarm) ({_alarms('$__interval')})"
    return [
        bars(
            "Welds", "Finished welds, by verdict and recipe.", shared.COUNT, "{{verdict}}, recipe {{recipe}}", verdicts
        ),
        shared.rejects(CELL, 8),
        bars("Alarms by kind", "Confirmed alarms, of which a weld can raise both.", shared.COUNT, "{{alarm}}", alarms),
    ]


def _speed() -> list[Panel]:
    latency = _rate("weldwatch_latency_seconds_bucket")
    return [
        graph(
            "Latency",
            "From a lit frame's capture to its outputs. The red line is the budget of 33 ms.",
            shared.LATENCY,
            {f"p{n}": f"histogram_quantile({n / 100}, {latency})" for n in (50, 99)},
            6,
        ),
        graph(
            "Latency by stage",
            "The mean time that a lit frame spends in each stage.",
            Scale("s"),
            {"{{stage}}": _mean("weldwatch_stage_latency_seconds")},
            6,
        ),
        graph(
            "Frames",
            "Frames received each second, and those that the camera or the queue dropped.",
            Scale("suffix: fps"),
            {
                "received": _rate("weldwatch_frames_total"),
                "dropped by the {{cause}}": _rate("weldwatch_frames_dropped_total"),
            },
            6,
        ),
        graph(
            "Coverage",
            "The mean share of a weld's steady phase that was seen.",
            Scale("percentunit", "orange", [(0.95, "green")]),
            {"coverage": _mean("weldwatch_weld_coverage_ratio")},
            6,
        ),
    ]


def _drift() -> list[Panel]:
    return [
        graph(
            "Score drift",
            "Each alarm's mean score in the steady phase. It is near 0 while the process is sound.",
            Scale("none", "green", [(0.5, "red")]),
            {"{{alarm}}, recipe {{recipe}}": _mean("weldwatch_score")},
        ),
        graph(
            "Novelty drift",
            "The mean distance from the training data. A frame above 1 cannot be judged.",
            Scale("none", "green", [(0.8, "orange"), (1, "red")]),
            {"recipe {{recipe}}": _mean("weldwatch_novelty")},
        ),
        graph(
            "Image health drift",
            "The mean severity of each image fault. A frame at 1 cannot be judged.",
            Scale("none", "green", [(0.35, "orange"), (1, "red")]),
            {"{{cause}}": _mean("weldwatch_image_severity")},
        ),
    ]


def _machine() -> list[Panel]:
    labels = "recipe", "name", "bundle", "architecture", "bundle_hash", "engine", "settings_hash", "version"
    bundles = f"weldwatch_bundle_info{{{CELL}}} * on (instance) group_left (version) weldwatch_build_info{{{CELL}}}"
    return [
        graph(
            "State over time",
            "The worst state in each interval.",
            shared.STATE._replace(decimals=0),
            {"state": f"max_over_time(cell:weldwatch_state:code{{{CELL}}}[$__interval])"},
            6,
        ).line_interpolation(LineInterpolation.STEP_BEFORE),
        graph(
            "Free disk",
            "The free share of the disk that holds the records.",
            shared.DISK,
            {"free": f"cell:weldwatch_disk_free:ratio{{{CELL}}}"},
            6,
        ),
        graph(
            "CPU",
            "The line's process, as a share of one core.",
            Scale("percentunit"),
            {"CPU": _rate("process_cpu_seconds_total")},
            6,
        ),
        graph(
            "Memory",
            "The resident memory of the line's process.",
            Scale("bytes"),
            {"resident": f"process_resident_memory_bytes{{{CELL}}}"},
            6,
        ),
        listing("Recipes", "What each recipe is judged by.", f"max by ({', '.join(labels)}) ({bundles})", labels, 24),
    ]


def _alarms(over: str) -> str:
    return f"sum_over_time(cell:weldwatch_alarms:new{{{CELL}}}[{over}])"


def _rate(name: str) -> str:
    return f"rate({name}{{{CELL}}}[$__rate_interval])"


def _mean(name: str) -> str:
    """Absent, and not NaN, while the cell is idle."""
    return f"{_rate(f'{name}_sum')} / ({_rate(f'{name}_count')} > 0)"
