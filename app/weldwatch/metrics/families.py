"""Plain numbers as Prometheus's metric families.

The client library's own metrics take a lock for each value, and a frame would pay for thirty. Here each value
has one thread that writes it, and the work is left to the scrape.
"""

from bisect import bisect_left
from collections.abc import Mapping
from itertools import accumulate

from prometheus_client.core import (
    CounterMetricFamily,
    GaugeMetricFamily,
    HistogramMetricFamily,
    Metric,
    SummaryMetricFamily,
)
from prometheus_client.utils import floatToGoString

Labels = tuple[str, ...]


class Histogram:
    def __init__(self, edges: tuple[float, ...]) -> None:
        self.edges, self.counts, self.sum = edges, [0] * (len(edges) + 1), 0.0

    def add(self, value: float) -> None:
        self.counts[bisect_left(self.edges, value)] += 1
        self.sum += value


class Mean:
    count, sum = 0, 0.0

    def add(self, value: float) -> None:
        self.count += 1
        self.sum += value


def counter(name: str, meaning: str, values: Mapping[Labels, float], *labels: str) -> Metric:
    return _filled(CounterMetricFamily(f"weldwatch_{name}", meaning, labels=labels), values)


def gauge(name: str, meaning: str, values: Mapping[Labels, float], *labels: str) -> Metric:
    return _filled(GaugeMetricFamily(f"weldwatch_{name}", meaning, labels=labels), values)


def histogram(name: str, meaning: str, values: Mapping[Labels, Histogram], *labels: str) -> Metric:
    family = HistogramMetricFamily(f"weldwatch_{name}", meaning, labels=labels)
    for key, one in values.items():
        edges = [*map(floatToGoString, one.edges), "+Inf"]
        family.add_metric(key, list(zip(edges, accumulate(one.counts), strict=True)), one.sum)
    return family


def summary(name: str, meaning: str, values: Mapping[Labels, Mean], *labels: str) -> Metric:
    family = SummaryMetricFamily(f"weldwatch_{name}", meaning, labels=labels)
    for key, one in values.items():
        family.add_metric(key, one.count, one.sum)
    return family


def _filled(family: CounterMetricFamily | GaugeMetricFamily, values: Mapping[Labels, float]) -> Metric:
    for key, value in values.items():
        # A folder's name need not be valid UTF-8, and a label must be.
        family.add_metric([text.encode(errors="backslashreplace").decode() for text in key], float(value))
    return family
