"""From whatever DATA names to a data set."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from weldwatch.config.judging import ArcSettings, Judging
from weldwatch.datasets.back_side import BY_END, LEFT_OUT, label_from_back
from weldwatch.datasets.classes import fold
from weldwatch.datasets.folders import read_folders
from weldwatch.datasets.groups import ALIKE, infer_groups
from weldwatch.datasets.labels_csv import read_labels
from weldwatch.datasets.labels_json import label_files_in, read_json_labels
from weldwatch.datasets.listing import Listed
from weldwatch.datasets.samples import Dataset, sample_of
from weldwatch.datasets.videos import Trace, check_spans, labels_of, trace_of
from weldwatch.domain.errors import DataError
from weldwatch.domain.frames import Roi
from weldwatch.imaging.arc_levels import of_the_dimmer
from weldwatch.imaging.files import is_video


def read_dataset(data: Path, roi: Roi | None = None) -> Dataset:
    """Neither the order of rows nor the spelling of a label has any say in the result."""
    by_file: dict[Path, list[Listed]] = defaultdict(list)
    for entry in _in_one_spelling(_listing(data)):
        by_file[entry.path.resolve()].append(entry)
    stills, frames, traces, spans, made = [], [], [], [], []
    for path in sorted(by_file):
        first, *others = entries = by_file[path]
        if sources := frozenset[str]().union(*(entry.sources for entry in entries)):
            if is_video(path):
                raise DataError(f"The video {first.path} is listed as synthetic.", "Empty its synthetic_from.")
            made.append(first._replace(sources=sources))
            continue
        if is_video(path):
            spans += [entry._replace(group=entry.group or str(first.path)) for entry in entries]
            traces.append(trace := trace_of(first.path, roi))
            check_spans(trace, entries)
            # One recording may hold several welds.
            for group in sorted({entry.group for entry in entries}):
                labels = labels_of(trace, [entry for entry in entries if entry.group == group])
                frames += trace.samples(labels, group or str(first.path))
            continue
        for other in others:
            if (other.label, other.group) != (first.label, first.group):
                raise DataError(f"{first.path} is listed as {_told(first)}, and as {_told(other)}.", "Keep one row.")
        stills.append(first)
    if made and not stills and not frames:
        raise DataError(f"{data} lists synthetic images alone.", "List the real images too.")
    if not stills and not frames:
        raise DataError(f"{data} gives no labelled images.", "Name a labels.csv, or a folder with one for each class.")

    notes: list[str] = []
    cautions: list[str] = []
    if stills and not stills[0].group:
        groups, note, sure = infer_groups(list(map(sample_of, stills)))
        mark = "" if sure else ALIKE
        stills = [entry._replace(group=mark + group) for entry, group in zip(stills, groups, strict=True)]
        (notes if sure else cautions).append(note)
    elif any(entry.group.startswith(ALIKE) for entry in stills):
        cautions.append(
            f"The groups named {ALIKE}... are of near-duplicates, which flatters the scores: name the welds."
        )
    if any(is_video(path) and not entries[0].group for path, entries in by_file.items()):
        notes.append("Each video without a group was taken for one weld.")
    if made:
        notes.append(f"{len(made)} of the images are synthetic. They are never scored.")
    name = (data if data.is_dir() else data.parent).resolve().name
    return Dataset(
        name,
        [*map(sample_of, stills), *frames],
        roi=roi,
        defaults=_defaults(traces),
        notes=tuple(notes),
        cautions=tuple(cautions),
        synthetic=tuple(map(sample_of, made)),
        listed=(*stills, *spans, *made),
    )


def read_with_back(top: Path, back: Path, roi: Roi | None, offset_s: float | None) -> Dataset:
    samples, traces, alignments = label_from_back(top, back, roi, offset_s)
    if not samples:
        raise DataError(f"{back} does not cover any of the arc in {top}.", "Check --back-offset.")
    notes = ["The labels come from the keyhole's light in the back videos: check their plots in the report."]
    notes += [f"The offset of {one.name} is {one.method}." for one in alignments if one.method in (BY_END, LEFT_OUT)]
    return Dataset(
        top.resolve().name, samples, False, roi, _defaults(traces), tuple(notes), alignments=tuple(alignments)
    )


def _told(entry: Listed) -> str:
    return f"{entry.label} in group {entry.group}" if entry.group else entry.label


def _listing(data: Path) -> list[Listed]:
    if not data.exists():
        raise DataError(f"There is no file or folder {data}.", "Check the path.")
    if is_video(data):
        raise DataError(f"{data} has no labels.", "List its spans in a labels.csv, or give --back.")
    if not data.is_dir():
        return read_json_labels(data) if data.suffix.lower() == ".json" else read_labels(data)
    for file in sorted(data.iterdir()):
        if file.name.lower() == "labels.csv":
            return read_labels(file)
    return [entry for file in label_files_in(data) for entry in read_json_labels(file)] or read_folders(data)


def _in_one_spelling(listed: Sequence[Listed]) -> list[Listed]:
    """So that "Good" and "good" do not become two classes, nor "W1" and "w1" two welds."""
    labels: dict[str, str] = {}
    groups: dict[str, str] = {}
    return [
        entry._replace(
            label=labels.setdefault(fold(entry.label), entry.label),
            group=groups.setdefault(entry.group.casefold(), entry.group),
            sources=frozenset(groups.setdefault(group.casefold(), group) for group in entry.sources),
        )
        for entry in listed
    ]


def _defaults(traces: Sequence[Trace]) -> Judging | None:
    arc = of_the_dimmer(trace.arc for trace in traces)
    return Judging(arc=ArcSettings(on_level=arc.on, fade_level=arc.fade)) if arc else None
