"""All the cells: which is in trouble, and why. It reads recorded series only, so that it stays quick."""

from grafana_foundation_sdk.builders.dashboard import Dashboard
from grafana_foundation_sdk.models.dashboard import VariableOption

from weldwatch.monitoring import shared
from weldwatch.monitoring.panels import Column, Panel, board, figure, graph, label_variable, ranking, with_panels

CELLS = "cell=~`${cell:regex}`"
STATES = f"cell:weldwatch_state:code{{{CELLS}}}"


def plant_dashboard() -> Dashboard:
    every = VariableOption(True, ["All"], ["$__all"])
    cells = label_variable("cell").multi(True).include_all(True).all_value(".+").current(every)
    return with_panels(
        board("weldwatch: plant", shared.PLANT_UID, "Every weld inspection cell.", "8h").with_variable(cells),
        _cells("Cells judging", "Cells that are ready, or in shadow mode.", "<= 1", bad=False),
        _cells("Cells not judging", "Cells that are down, not ready or without a recipe.", "> 1", bad=True),
        figure(
            "Alerts firing",
            "Alerts that are firing now.",
            shared.BAD_COUNT,
            f"count({shared.firing(CELLS)}) or vector(0)",
            4,
        ),
        *shared.totals(CELLS),
        _table(),
        shared.alerts(CELLS),
        graph(
            "Yield over time",
            "The share of welds that were OK, in each interval.",
            shared.YIELD,
            {"yield": shared.share_ok(CELLS, over="$__interval")},
            12,
        )
        .interval("5m")
        .max_data_points(120),
        shared.rejects(CELLS, 12),
    )


def _cells(title: str, description: str, codes: str, bad: bool) -> Panel:
    scale = shared.BAD_COUNT if bad else shared.COUNT
    return figure(title, description, scale, f"count({STATES} {codes}) or vector(0)", 4)


def _table() -> Panel:
    def of_each(series: str) -> str:
        return f"max by (cell) ({series}{{{CELLS}}})"

    state = of_each("cell:weldwatch_state:code")

    def or_zero(query: str) -> str:
        return f"({query} or 0 * {state})"

    def count(verdict: str) -> str:
        return or_zero(shared.welds(CELLS, verdict, "cell"))

    alerts, share = or_zero(f"count by (cell) ({shared.firing(CELLS)})"), shared.share_ok(CELLS, "cell")
    return ranking(
        "Cells",
        "Worst first: down, then not ready, then by the number of alerts, then by yield.",
        f"1000 * {or_zero(f'{state} > 2')} + 2 * {alerts} + {or_zero(f'1 - {share}')}",
        [
            Column("State", state, shared.STATE),
            Column("Alerts", alerts, shared.BAD_COUNT),
            Column("Yield", share, shared.YIELD),
            Column("OK", count("ok"), shared.COUNT),
            Column("NOK", count("nok"), shared.BAD_COUNT),
            Column("Not inspected", count("not_inspected"), shared.DOUBTFUL_COUNT),
            Column("Latency p99", of_each("cell:weldwatch_latency_seconds:p99_5m"), shared.LATENCY),
            Column("Dropped", of_each("cell:weldwatch_frames_dropped:ratio_5m"), shared.DROPPED),
            Column("Free disk", of_each("cell:weldwatch_disk_free:ratio"), shared.DISK),
        ],
        f"/d/{shared.CELL_UID}?var-cell=${{__value.raw:percentencode}}&${{datasource:queryparam}}&${{__url_time_range}}",
    )
