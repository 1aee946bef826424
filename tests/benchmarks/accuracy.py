"""The accuracy tables: default training on every fold, and each paper's network beside its plain backbone.

python -m tests.benchmarks.accuracy [pool-tig] [good-only] [xray] [tile] [papers]

It takes over an hour on two cores, and carries on where it was stopped. Every prediction comes from
`weldwatch inspect`, on welds that the bundle has not seen.
"""

import json
import sys

import numpy as np
from sklearn import metrics

from tests.benchmarks.folds import bundle_without, folds_of, rows_of, weldwatch

GOOD = {"good_weld", "no_defect", "free"}
THREE = ["free", "blowhole", "crack"]
PAPERS = [
    ("pcscnet", "pool-tig", None),
    ("ec", "xray", None),
    ("resnet18-pro", "tile", THREE),
    ("mobilenetv3", "tile", THREE),
    ("vgg16", "tile", None),
]


def scored(name, folds, *options, classes=None, tested=None):
    """Predictions pooled over the folds, as one row of a table."""
    truth, findings, summaries = [], [], []
    for fold in folds:
        bundle = bundle_without(name, fold, *options, classes=classes)
        rows = [row for row in rows_of(name) if row["fold"] == fold and row["label"] in (tested or [row["label"]])]
        lines = weldwatch("inspect", bundle, *(row["path"] for row in rows), "--json").splitlines()
        findings += map(json.loads, lines)
        truth += [row["label"] for row in rows]
        summaries.append(json.loads((bundle.parent / "train.json").read_text()))
    called = [finding["label"] for finding in findings]
    faulty = [label not in GOOD for label in truth]
    fault_score = [sum(score for label, score in one["scores"].items() if label not in GOOD) for one in findings]
    return {
        "accuracy": f"{metrics.accuracy_score(truth, called):.1%}",
        "macro F1": f"{metrics.f1_score(truth, called, average='macro'):.2f}",
        "balanced": f"{metrics.balanced_accuracy_score(faulty, [label not in GOOD for label in called]):.1%}",
        "AUC": f"{metrics.roc_auc_score(faulty, fault_score):.3f}",
        "novel": f"{np.mean([finding['novel'] for finding in findings]):.1%}",
        "plans": sorted({"{network} {size} {pooling} {augmentation}".format(**one["plan"]) for one in summaries}),
        "seconds": [one["seconds"] for one in summaries],
        "ms": [f"{one['latency_ms']['p50']} {one['engine']}" for one in summaries],
    }


def main(parts):
    for name in ("pool-tig", "xray", "tile"):
        if name in parts:
            print(name, scored(name, folds_of(name)), flush=True)
    if "good-only" in parts:
        print("good-only", scored("pool-tig", folds_of("pool-tig"), classes=["good_weld"]), flush=True)
    for arch, name, classes in PAPERS if "papers" in parts else ():
        # MobileNetV3's paper leaves the network as it is.
        for plain in ([], ["--plain"])[: 1 if arch == "mobilenetv3" else 2]:
            row = scored(name, [0], "--arch", arch, "--augment", "none", *plain, classes=classes, tested=classes)
            print(arch, *plain, name, row, flush=True)


if __name__ == "__main__":
    main(sys.argv[1:] or ["pool-tig", "good-only", "xray", "tile", "papers"])
