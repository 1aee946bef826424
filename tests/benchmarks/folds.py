"""The real data sets' fixed folds, and bundles that have not seen one. What is done is kept under runs/."""

import csv
import json
import os
import subprocess
import sys
import time
from pathlib import Path

RUNS = Path(__file__).parents[2] / "runs"


def rows_of(name):
    """Rows of path, label, group and fold, and of mask where the set has them."""
    if "WELDWATCH_DATA" not in os.environ:
        sys.exit(f"Set WELDWATCH_DATA to the folder that holds {name}.")
    folder = Path(os.environ["WELDWATCH_DATA"]).resolve() / name
    fold_of = {row["group"]: int(row["fold"]) for row in read_csv(folder / "folds.csv")}
    return [
        row | {key: folder / row[key] for key in ("path", "mask") if row.get(key)} | {"fold": fold_of[row["group"]]}
        for row in read_csv(folder / "labels.csv")
    ]


def weights():
    """A folder of pretrained weights, for a machine without a network."""
    return Path(os.environ["WELDWATCH_WEIGHTS"]) if "WELDWATCH_WEIGHTS" in os.environ else None


def folds_of(name):
    return sorted({row["fold"] for row in rows_of(name)})


def read_csv(path):
    with path.open(newline="") as file:
        return list(csv.DictReader(file))


def write_labels(file, rows):
    file.parent.mkdir(parents=True, exist_ok=True)
    with file.open("w", newline="") as text:
        writer = csv.DictWriter(text, ["path", "label", "group", "mask"], extrasaction="ignore")
        writer.writeheader()
        writer.writerows(rows)
    return file


def weldwatch(*arguments):
    command = [sys.executable, "-m", "weldwatch", *map(str, arguments)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def trained(folder, *arguments):
    """The bundle in `folder`, which is trained unless an earlier run left it there."""
    if not (folder / "train.json").exists():
        began = time.monotonic()
        summary = json.loads(weldwatch("train", *arguments, "--out", folder / "bundle", "--json"))
        (folder / "train.json").write_text(json.dumps(summary | {"seconds": round(time.monotonic() - began)}))
    return folder / "bundle"


def bundle_without(name, fold, *options, classes=None):
    folder = RUNS / name / "-".join([*(classes or ["all"]), *(option.lstrip("-") for option in options), str(fold)])
    rows = [row for row in rows_of(name) if row["fold"] != fold and row["label"] in (classes or [row["label"]])]
    return trained(folder, write_labels(folder / "labels.csv", rows), *options)
