"""What Poisson fusion and the GAN are worth, on real images of welds that gave nothing to training.

python -m tests.benchmarks.rare_defects [fusion] [five] [default] [gan] [speed] [--seeds N] [--processes N]

Each network is taught and calibrated as `train` does it, and scored in torch. It is meant for a GPU, and carries on
where it was stopped.
"""

import argparse
import json
import shutil
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
import torch
import torch.utils.deterministic
from sklearn import metrics

from tests.benchmarks.folds import RUNS, folds_of, rows_of, weights
from weldwatch.bundle.manifest import Gan, Plan, Preprocessing, Synthesis
from weldwatch.datasets.listing import Listed
from weldwatch.datasets.samples import sample_of
from weldwatch.datasets.split import validation_groups
from weldwatch.imaging.prepare import prepare
from weldwatch.synthesis.job import Made
from weldwatch.synthesis.make import make, poisson
from weldwatch.training.confidence import calibrate
from weldwatch.training.fit import Run, logits_of
from weldwatch.training.frames import load_frames
from weldwatch.training.gan.contest import R1_EVERY, Contest
from weldwatch.training.gan.kid import Kid
from weldwatch.training.gan.method import GanMethod
from weldwatch.training.gan.mixup import drawn
from weldwatch.training.hardware import keep_freed_memory
from weldwatch.training.options import Options
from weldwatch.training.plans import QUICK
from weldwatch.training.quiet import libraries_quiet
from weldwatch.training.synthetic import IMAGES, teacher_of

HOW, RESULTS = Preprocessing(size=32), RUNS / "rare-defects"
THREE, FILMS = ("free", "blowhole", "crack"), ("no_defect", "porosity", "crack", "lack_of_penetration")
SIX = (*THREE, "break", "fray", "uneven")
FUSION = Synthesis(images=IMAGES)
CROPS = Plan(
    network="resnet18-short",
    size=256,
    pooling="peak",
    augmentation="crops",
    steps=900,
    final_steps=600,
    rate=3e-4,
    decay=0.03,
    batch_statistics=True,
)


class Row(NamedTuple):
    data: str
    classes: tuple
    """The good one first."""
    plan: Plan
    cut: dict
    """The images that are left of these classes, validation included."""
    mixup: bool = False


def like(plan, **changes):
    return plan.model_copy(update=changes)


def tiles(cut):
    changes = {"none": {"balanced": False}, "oversampling": {}, "poisson": {"synthesis": FUSION}}
    return {name: Row("tile", THREE, like(QUICK["resnet18-pro"], **own), cut) for name, own in changes.items()}


def films():
    def row(gan=None, mixup=False, **changes):
        synthesis = Synthesis(images=IMAGES, classes=("porosity",), gan=gan) if gan or mixup else None
        plan = like(QUICK["mobilenetv3"], size=64, steps=400, synthesis=synthesis, **changes)
        return Row("xray", FILMS, plan, {"porosity": 37}, mixup)

    gans = {"ada": "none", "ocm1": "ocm1"}
    rows = {name: row(Gan(mixup=mixup)) for name, mixup in gans.items()}
    return rows | {"original": row(balanced=False), "oversampling": row(), "mixup": row(mixup=True)}


TABLES = {
    "fusion": tiles({}),
    "five": tiles({"blowhole": 5, "crack": 5}),
    "default": {
        "none": Row("tile", SIX, like(CROPS, transplants=False), {}),
        "transplants": Row("tile", SIX, CROPS, {}),
        "poisson": Row("tile", SIX, like(CROPS, transplants=False, synthesis=FUSION), {}),
    },
    "gan": films(),
}


def sides(row, fold, seed):
    """A class that is cut keeps images of as many welds as it can."""
    train, test, rng = [], [], np.random.default_rng([seed, fold])
    for one in rows_of(row.data):
        if one["label"] in row.classes:
            sample = sample_of(Listed(one["path"], one["label"], one["group"], one.get("mask") or None))
            (test if one["fold"] == fold else train).append(sample)
    for label, count in row.cut.items():
        own = [train[index] for index in rng.permutation(len(train)) if train[index].label == label]
        turns = [sum(other.group == sample.group for other in own[:index]) for index, sample in enumerate(own)]
        kept = [own[index] for index in np.argsort(turns, kind="stable")[:count]]
        train = [sample for sample in train if sample.label != label] + kept
    return train, test


def prepared(samples, size):
    return np.stack([prepare(sample.load(), size) for sample in samples])[..., None]


def mixup(job):
    torch.manual_seed(job.rng.integers(2**31))
    groups = frozenset(sample.group for sample in job.samples)
    mixed = drawn(torch.from_numpy(prepared(job.samples, 64)).float(), job.wanted, 1)
    return (Made(image, None, groups, {}) for image in mixed.round().byte().numpy())


def trial(row, fold, seed, file):
    if file.exists():
        return json.loads(file.read_text())
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    torch.utils.deterministic.fill_uninitialized_memory = False
    (train, test), plan, found = sides(row, fold, seed), row.plan, {}
    held, good, made = validation_groups(train, seed), [name == row.classes[0] for name in row.classes], []
    with tempfile.TemporaryDirectory() as folder, libraries_quiet():
        work = Path(folder)
        if asked := plan.synthesis:
            method = GanMethod(asked.gan, work, weights()) if asked.gan else mixup if row.mixup else poisson
            written = make(method, asked, [s for s in train if s.group not in held], row.classes[:1], HOW, seed, work)
            made = [sample_of(entry) for entry, _ in written.images]
            if asked.gan:
                found, size = written.findings[row.classes[1]], asked.gan.size
                unseen = prepared([sample for sample in test if sample.label == row.classes[1]], size)
                found["unseen_kid"] = Kid(unseen, weights())(prepared(made[:400], size))
                shutil.copy(work / found["sheet"], file.with_suffix(".png"))
        options, run = Options(weights=weights()), Run(good, seed, work)
        taught = teacher_of(train, made, held, row.classes, HOW, [plan.size], options, run).teach(plan)
        confidence = calibrate(taught.logits, taught.validation.labels, taught.validation.groups, good)
        frames = load_frames(test, row.classes, HOW, [plan.size], None, work)
        logits = logits_of(taught.network.to("cuda" if torch.cuda.is_available() else "cpu"), frames)
    result = found | {"truth": frames.labels.tolist(), "scores": confidence.scores(logits).tolist()}
    file.write_text(json.dumps(result))
    return result


def figures(results):
    truth, scores = (np.concatenate([result[key] for result in results]) for key in ("truth", "scores"))
    called = scores.argmax(1)
    return {
        "called good %": 100 * np.mean(called[truth > 0] == 0),
        "false rejects %": 100 * np.mean(called[truth == 0] > 0),
        "accuracy %": 100 * np.mean(called == truth),
        "macro F1": metrics.f1_score(truth, called, average="macro"),
        "fault AUC": metrics.roc_auc_score(truth > 0, -scores[:, 0]),
        "mean AUC": np.mean([metrics.roc_auc_score(truth == n, scores[:, n]) for n in np.unique(truth)]),
        "rare recall %": 100 * np.mean(called[truth == 1] == 1),
    }


def tell(name, by_seed):
    """The folds are pooled for each seed."""
    seeds, folds = (
        [figures(results) for results in by_seed],
        [figures(results) for results in zip(*by_seed, strict=True)],
    )
    print(name)
    for key in seeds[0]:
        each = [" ".join(f"{one[key]:.3f}" for one in part) for part in (seeds, folds)]
        print(f"  {key}: {np.mean([one[key] for one in seeds]):.3f}; seeds {each[0]}; folds {each[1]}")
    for result in (result for results in by_seed for result in results if "curve" in result):
        curve = " ".join(f"{check['kid']:.3f}" for check in result["curve"])
        print(
            "  {real} images: KID {0}; to unseen images {unseen_kid:.3f}; {copies:.0%} copies".format(curve, **result)
        )


def speed():
    cv2.setNumThreads(1)
    train, _ = sides(TABLES["fusion"]["poisson"], 0, 0)
    with tempfile.TemporaryDirectory() as folder:
        began = time.process_time()
        count = len(make(poisson, FUSION, train, THREE[:1], HOW, 0, Path(folder)).images)
    print(f"Fusion, with reading and writing: {count / (time.process_time() - began):.0f} images a second on one core")
    torch.set_num_threads(1)
    keep_freed_memory()
    for size in (32, 64):
        contest = Contest(torch.rand(30, 1, size, size), Gan(size=size), 0)
        contest.step()
        began = time.process_time()
        for _ in range(R1_EVERY):
            contest.step()
        print(f"A GAN's step at {size}: {(time.process_time() - began) / R1_EVERY:.2f} s on one core")


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("tables", nargs="*", default=[*TABLES, "speed"])
    parser.add_argument("--seeds", type=int, default=2)
    parser.add_argument("--processes", type=int, default=1)
    asked = parser.parse_args()
    RESULTS.mkdir(parents=True, exist_ok=True)
    with ProcessPoolExecutor(asked.processes) as pool:
        trials = {
            f"{table}, {name}": [
                [
                    pool.submit(trial, row, fold, seed, RESULTS / f"{table}-{name}-{fold}-{seed}.json")
                    for fold in folds_of(row.data)
                ]
                for seed in range(asked.seeds)
            ]
            for table in asked.tables
            if table != "speed"
            for name, row in TABLES[table].items()
        }
        for name, by_seed in trials.items():
            tell(name, [[one.result() for one in results] for results in by_seed])
    if "speed" in asked.tables:
        speed()


if __name__ == "__main__":
    main()
