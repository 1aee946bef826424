"""What the two dashboards are made of, in the terms of Grafana's SDK."""

import json
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeVar

from grafana_foundation_sdk.builders import common, dashboard, prometheus, stat, table, timeseries
from grafana_foundation_sdk.cog.encoder import JSONEncoder
from grafana_foundation_sdk.models import common as kinds
from grafana_foundation_sdk.models import dashboard as model
from grafana_foundation_sdk.models.prometheus import PromQueryFormat

SOURCE = model.DataSourceRef("prometheus", "${datasource}")
Panel = stat.Panel | timeseries.Panel | table.Panel
Kind = TypeVar("Kind", stat.Panel, timeseries.Panel, table.Panel)


class Scale(NamedTuple):
    """How a value is shown."""

    unit: str
    colour: str = "text"
    steps: Sequence[tuple[float, str]] = ()
    """The colour from each value upwards."""
    words: Sequence[str] = ()
    """For 0, 1, 2 and so on."""
    decimals: int | None = None

    def thresholds(self) -> dashboard.ThresholdsConfig:
        steps = [model.Threshold(value, colour) for value, colour in ((None, self.colour), *self.steps)]
        return dashboard.ThresholdsConfig().mode(model.ThresholdsMode.ABSOLUTE).steps(steps)

    def mappings(self) -> list[model.ValueMapping]:
        words = {str(value): model.ValueMappingResult(word) for value, word in enumerate(self.words)}
        return [model.ValueMap(words)] if words else []


class Column(NamedTuple):
    title: str
    query: str
    scale: Scale


def board(title: str, uid: str, description: str, since: str) -> dashboard.Dashboard:
    source = dashboard.DatasourceVariable("datasource").label("Data source").type("prometheus")
    return (
        dashboard.Dashboard(title)
        .uid(uid)
        .description(description)
        .tags(["weldwatch"])
        .time(f"now-{since}", "now")
        .timezone("browser")
        .refresh("30s")
        .tooltip(model.DashboardCursorSync.CROSSHAIR)
        .with_variable(source)
    )


def label_variable(label: str, selector: str = "") -> dashboard.QueryVariable:
    return (
        dashboard.QueryVariable(label)
        .label(label.capitalize())
        .datasource(SOURCE)
        .query(f'label_values(up{{job="weldwatch"{selector}}}, {label})')
        .refresh(model.VariableRefresh.ON_TIME_RANGE_CHANGED)
        .sort(model.VariableSort.NATURAL_ASC)
    )


def link(title: str, url: str) -> dashboard.DashboardLink:
    return dashboard.DashboardLink(title).type(model.DashboardLinkType.LINK).url(url)


def with_panels(whole: dashboard.Dashboard, *panels: Panel) -> dashboard.Dashboard:
    for number, panel in enumerate(panels, 1):
        whole.with_panel(panel.id(number))
    return whole


def figure(title: str, description: str, scale: Scale, query: str, width: int = 3) -> stat.Panel:
    return (
        _described(stat.Panel(), title, description, scale, width, 4)
        .with_target(_query("A", query).instant())
        .reduce_options(common.ReduceDataOptions().calcs(["lastNotNull"]))
        .graph_mode(kinds.BigValueGraphMode.NONE)
        .color_mode(kinds.BigValueColorMode.BACKGROUND if scale.words else kinds.BigValueColorMode.VALUE)
        .no_value("-")
    )


def graph(title: str, description: str, scale: Scale, queries: Mapping[str, str], width: int = 8) -> timeseries.Panel:
    """`queries` are by their legends. The thresholds show as dashed lines."""
    lines = kinds.GraphThresholdsStyleMode.DASHED if scale.steps else kinds.GraphThresholdsStyleMode.OFF
    panel = _described(timeseries.Panel(), title, description, scale, width, 8)
    for number, (legend, query) in enumerate(queries.items()):
        panel.with_target(_query(chr(ord("A") + number), query).range().legend_format(legend))
    return (
        panel.min(0)
        .axis_soft_max(max((value for value, _ in scale.steps), default=0))
        .color_scheme(dashboard.FieldColor().mode(model.FieldColorModeId.PALETTE_CLASSIC))
        .thresholds_style(common.GraphThresholdsStyleConfig().mode(lines))
        .legend(common.VizLegendOptions().show_legend(True))
        .tooltip(common.VizTooltipOptions().mode(kinds.TooltipDisplayMode.MULTI).sort(kinds.SortOrder.DESCENDING))
    )


def bars(title: str, description: str, scale: Scale, legend: str, query: str, width: int = 8) -> timeseries.Panel:
    """For counts in each `$__interval`."""
    return (
        graph(title, description, scale, {legend: query}, width)
        .interval("1m")
        .max_data_points(120)
        .draw_style(kinds.GraphDrawStyle.BARS)
        .bar_alignment(kinds.BarAlignment.BEFORE)
        .fill_opacity(80)
        .stacking(common.StackingConfig().mode(kinds.StackingMode.NORMAL))
        .no_value("None")
    )


def listing(title: str, description: str, query: str, labels: Sequence[str], width: int) -> table.Panel:
    """A row for each series, with these labels as its columns."""
    return (
        _described(table.Panel(), title, description, Scale("string"), width, 6)
        .with_target(_query("A", query).instant().format(PromQueryFormat.TABLE))
        .with_transformation(_arranged({label: label.replace("_", " ").capitalize() for label in labels}, "Value"))
        .no_value("None")
    )


def ranking(title: str, description: str, rank: str, columns: Sequence[Column], url: str) -> table.Panel:
    """A row for each cell, highest `rank` first. Every query must give the label `cell` and no other."""
    panel = _described(table.Panel(), title, description, Scale("none"), 24, 12)
    titles = {"cell": "Cell"} | {f"Value #{column.title}": column.title for column in columns}
    for name, query in ("Rank", rank), *(column[:2] for column in columns):
        panel.with_target(_query(name, query).instant().format(PromQueryFormat.TABLE))
    for name, _, scale in columns:
        shown = {
            "unit": scale.unit,
            "decimals": scale.decimals,
            "thresholds": scale.thresholds().build(),
            "mappings": scale.mappings(),
            "custom.cellOptions": {"type": "color-background" if scale.words else "color-text"},
        }
        panel.override_by_name(name, [model.DynamicConfigValue(*pair) for pair in shown.items() if pair[1] is not None])
    return (
        panel.with_transformation(model.DataTransformerConfig("merge", options={}))
        .with_transformation(
            model.DataTransformerConfig("sortBy", options={"sort": [{"field": "Value #Rank", "desc": True}]})
        )
        .with_transformation(_arranged(titles, "Value #Rank"))
        .override_by_name("Cell", [model.DynamicConfigValue("links", [{"title": "Open this cell", "url": url}])])
        .no_value("-")
    )


def as_json(whole: dashboard.Dashboard) -> str:
    built = whole.build()
    for variable in built.templating.list_val or ():
        # The SDK gives every variable these settings of an interval variable, which the schema does not know.
        variable.auto = variable.auto_min = variable.auto_count = None
    return json.dumps(built, cls=JSONEncoder, indent=2) + "\n"


def _described(panel: Kind, title: str, description: str, scale: Scale, width: int, height: int) -> Kind:
    if scale.decimals is not None:
        panel.decimals(scale.decimals)
    panel.title(title).description(description).datasource(SOURCE).span(width).height(height)
    return panel.unit(scale.unit).thresholds(scale.thresholds()).mappings(scale.mappings())


def _query(name: str, query: str) -> prometheus.Dataquery:
    return prometheus.Dataquery().ref_id(name).datasource(SOURCE).expr(query)


def _arranged(titles: Mapping[str, str], hidden: str) -> model.DataTransformerConfig:
    options = {
        "excludeByName": {"Time": True, hidden: True},
        "indexByName": {name: index for index, name in enumerate(titles)},
        "renameByName": titles,
    }
    return model.DataTransformerConfig("organize", options=options)
