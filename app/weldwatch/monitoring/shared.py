"""The scales, queries and panels that mean the same for one cell and for a plant.

`cells` is a label matcher. Series whose names hold colons come from files/prometheus/recording.yml.
"""

from weldwatch.monitoring.panels import Panel, Scale, bars, figure, listing

CELL_UID, PLANT_UID = "weldwatch-cell", "weldwatch-plant"

STATE = Scale(
    "none", "green", [(1, "blue"), (2, "yellow"), (3, "red")], ["Ready", "Shadow", "No recipe", "Not ready", "Down"]
)
WORKING = Scale("none", "red", [(1, "green")], ["Down", "Up"])
COUNT = Scale("locale", decimals=0)
BAD_COUNT = COUNT._replace(steps=[(1, "red")])
DOUBTFUL_COUNT = COUNT._replace(steps=[(1, "orange")])
YIELD = Scale("percentunit", "red", [(0.9, "orange"), (0.98, "green")], decimals=1)
LATENCY = Scale("s", "green", [(0.025, "orange"), (0.0334, "red")])
DROPPED = Scale("percentunit", "green", [(0.01, "red")], decimals=1)
DISK = Scale("percentunit", "red", [(0.05, "orange"), (0.2, "green")], decimals=0)


def welds(cells: str, verdict: str = "", by: str = "", over: str = "$__range") -> str:
    """An exact count, where `increase` would give an estimate. `verdict` is a regular expression."""
    matchers = f'{cells}, verdict=~"{verdict}"' if verdict else cells
    return f"sum by ({by}) (sum_over_time(cell:weldwatch_welds:new{{{matchers}}}[{over}]))"


def share_ok(cells: str, by: str = "", over: str = "$__range") -> str:
    every = welds(cells, "", by, over)
    return f"({welds(cells, 'ok', by, over)} or 0 * {every}) / {every}"


def firing(cells: str) -> str:
    return f'ALERTS{{{cells}, alertstate="firing", alertname=~"Weldwatch.+"}}'


def totals(cells: str) -> list[Panel]:
    def count(verdict: str) -> str:
        return f"{welds(cells, verdict)} or vector(0)"

    return [
        figure("Yield", "The share of the time range's welds that were OK.", YIELD, share_ok(cells)),
        figure("OK", "Welds in the time range that were seen to be good.", COUNT, count("ok")),
        figure("NOK", "Welds in the time range with a confirmed fault.", BAD_COUNT, count("nok")),
        figure(
            "Not inspected", "Welds in the time range that could not be judged.", DOUBTFUL_COUNT, count("not_inspected")
        ),
    ]


def rejects(cells: str, width: int) -> Panel:
    query = welds(cells, "nok|not_inspected", "reason", "$__interval")
    return bars("Rejects by reason", "NOK and not-inspected welds, by reason.", COUNT, "{{reason}}", query, width)


def alerts(cells: str) -> Panel:
    labels = "cell", "alertname", "severity", "cause", "link", "recipe"
    query = f"max by ({', '.join(labels)}) ({firing(cells)})"
    return listing("Alerts", "What is firing now. The manual gives each one's remedy.", query, labels, 24)
