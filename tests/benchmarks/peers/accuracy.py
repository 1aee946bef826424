"""Each row's accuracy, on welds that it has not seen, from the code that is timed."""

import json
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score
from sklearn.preprocessing import StandardScaler

from tests.benchmarks.peers.frames import KEPT, TIMED_FOLD, column
from tests.benchmarks.peers.rows import Row
from tests.benchmarks.peers.worker import head_of
from weldwatch.bundle import folder as bundles


def of_bundles(by_fold):
    called = {}
    for fold, folder in by_fold.items():
        bundle = bundles.load(Path(folder))
        if seen := set(bundle.manifest.training.groups) & set(column("group")[column("fold") == fold]):
            raise SystemExit(f"{folder} was trained on {min(seen)}, of fold {fold}.")
        tops = _outputs(Row(folder, "ours", "deciding", folder), KEPT / f"{bundle.sha256}.json")
        called[fold] = np.array([label.name for label in bundle.manifest.labels])[tops]
    return _figures(called)


def of_peer(row):
    """Also leaves the head that has not seen the timed fold beside the model."""
    if not row.pretrained:
        return _figures({})
    features, labels, folds = _outputs(row, row.folder / f"{row.model}.json"), column("label"), column("fold")
    called = {}
    for fold in set(folds):
        scaler = StandardScaler().fit(features[taught := folds != fold])
        scaled = scaler.transform(features)
        head = LogisticRegression(class_weight="balanced", max_iter=1000).fit(scaled[taught], labels[taught])
        called[fold] = head.predict(scaled)
        if fold == TIMED_FOLD:
            weights = head.coef_ / scaler.scale_
            bias = head.intercept_ - weights @ scaler.mean_
            np.savez(head_of(row.folder / row.model), weights.astype(np.float32), bias.astype(np.float32))
    return _figures(called)


def _outputs(row, cache):
    if not cache.exists():
        cache.write_text(row.run("judge"))
    return np.array(json.loads(cache.read_text()))


def _figures(called):
    """`called` holds, for some folds, every frame's class by a model that has not seen that fold."""
    labels, folds = column("label"), column("fold")
    figures = ["", "", ""]
    if set(called) == set(folds):
        pooled = np.array([called[fold][index] for index, fold in enumerate(folds)])
        figures[:2] = f"{np.mean(pooled == labels):.1%}", f"{f1_score(labels, pooled, average='macro'):.2f}"
    if TIMED_FOLD in called:
        figures[2] = f"{np.mean((called[TIMED_FOLD] == labels)[folds == TIMED_FOLD]):.1%}"
    return figures
