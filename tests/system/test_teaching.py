"""`train` and `evaluate`, as a welding engineer runs them."""

import os
import re
import subprocess

import cv2
import numpy as np
import pytest

from tests.benchmarks.simulated_welds import judge_welds
from tests.support.footage import weld_frames, write_frames, write_video
from tests.support.nvidia import assert_builds_for_tensorrt
from tests.support.process import COMMAND, Cell, assert_refused, free_port, json_lines, wait_for, weldwatch
from weldwatch.bundle import folder as bundles
from weldwatch.datasets.simulated import simulated_dataset

POOL = "--roi", "134,0,371,320"
SLIM = "--arch", "pcscnet-slim", "--size", 64


def train(data, out, *options):
    (summary,) = json_lines(weldwatch("train", data, "--out", out, *options, "--json", timeout=900))
    return summary


def write_classes(folder, seed, welds, labels, every=6):
    """A folder for each class, and in it one for each weld."""
    for number, sample in enumerate([s for s in simulated_dataset(seed, welds).samples if s.label in labels][::every]):
        (place := folder / labels[sample.label] / f"{sample.group}-of-{seed}").mkdir(parents=True, exist_ok=True)
        cv2.imwrite(str(place / f"{number}.png"), sample.load())
    return folder


def test_from_class_folders_to_a_bundle_and_its_report(tmp_path):
    labels = {"good": "OK", "incomplete_penetration": "<b>shallow"}
    data, out = write_classes(tmp_path / "data", 3, 12, labels), tmp_path / "mine"
    summary = train(data, out, *POOL, "--penetration", "<b>shallow", "--size", 128)
    assert (summary["plan"]["network"], summary["readiness"] != "ready") == ("efficientnet-frozen", True)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["data", "mine"]

    unseen, report = write_classes(tmp_path / "unseen", 4, 6, labels), tmp_path / "unseen.html"
    (scores,) = json_lines(weldwatch("evaluate", out, unseen, "--report", report, "--json"))
    findings = json_lines(weldwatch("inspect", out, unseen, "--json"))
    assert scores["accuracy"] == np.mean([f"/{one['label']}/" in one["path"] for one in findings]) > 0.85
    assert "trained on" not in str(scores["cautions"])
    assert "trained on" in weldwatch("evaluate", out, data).stderr
    for page in (report.read_text(), (out / "report.html").read_text()):
        assert ("<b>shallow" in page, "&lt;b&gt;shallow" in page, "<polyline" in page) == (False, True, True)
        assert set(re.findall(r'(?:src|href)="(\w+)', page)) == {"data"}


def test_small_defects_are_learned_from_their_masks(tmp_path):
    rng = np.random.default_rng(0)
    for part, count in (("data", 40), ("unseen", 20)):
        for number in range(count):
            (folder := tmp_path / part / ("pore", "free")[number % 2] / f"{part}{number}").mkdir(parents=True)
            image = cv2.resize(rng.integers(120, 220, (24, 24), np.uint8), (128, 128))
            image[0, :2], mask = (0, 255), np.zeros_like(image)
            if number % 2 == 0:
                image[cv2.circle(mask, rng.integers(12, 116, 2).tolist(), 4, 255, -1) > 0] = 30
            cv2.imwrite(str(folder / "a.png"), image)
            cv2.imwrite(str(folder / "a_mask.png"), mask)
    plan = train(tmp_path / "data", tmp_path / "out", "--steps", 80, "--latency-ms", 1000)["plan"]
    assert (plan["augmentation"], plan["pooling"], plan["size"]) == ("crops", "peak", 128)
    (scores,) = json_lines(weldwatch("evaluate", tmp_path / "out", tmp_path / "unseen", "--json"))
    assert scores["accuracy"] >= 0.95
    assert_builds_for_tensorrt(bundles.load(tmp_path / "out"))


def test_good_welds_alone(tmp_path):
    data, out = write_classes(tmp_path / "data", 3, 30, {"good": "good"}, every=3), tmp_path / "out"
    assert_refused(weldwatch("train", data, "--out", out, *SLIM), "needs images of a fault")
    summary = train(data, out, *POOL, "--size", 160, "--latency-ms", 1000)
    assert ([label["name"] for label in summary["labels"]], summary["readiness"]) == (["good", "departure"], "shadow")
    assert_builds_for_tensorrt(bundles.load(out))

    good = weld_frames("good")
    blurred = [cv2.GaussianBlur(frame, (0, 0), 7) for frame in good]
    welds = [good, weld_frames("contamination"), weld_frames("burn_through"), blurred]
    videos = [write_video(tmp_path / f"{number}.mkv", frames) for number, frames in enumerate(welds)]
    config = Cell(tmp_path, bundle=str(out), alarms={"defect": {"blank_ms": 1500}}).config
    findings = json_lines(weldwatch("inspect", out, *videos, "--config", config, "--json"))
    assert [finding["reason"] for finding in findings] == ["none", "defect", "defect", "defocused"]


def test_from_videos_of_both_sides_with_no_label(tmp_path):
    assert weldwatch("simulate", tmp_path, "--welds", 8, timeout=300).returncode == 0
    train(tmp_path / "top", tmp_path / "out", "--back", tmp_path / "back", *POOL, "--steps", 160, "--size", 96)
    assert (tmp_path / "out/report.html").read_text().count("by the arc&#39;s flicker") >= 6
    figures = judge_welds(bundles.load(tmp_path / "out"), seed=5, welds=10)
    assert (figures["bad_called_ok"], figures["good_not_ok"] <= 1) == (0, True)


def test_a_killed_run_resumes_and_gives_what_its_plan_gives_again(tiny_set, demo_copy, tmp_path):
    command = [*COMMAND, *map(str, ("train", tiny_set, "--out", demo_copy, *SLIM, "--steps", 160, "--seed", 5))]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        wait_for((tmp_path / ".bundle.training/Training.pt").exists, timeout=300)
        process.kill()
    assert bundles.load(demo_copy).manifest.format == 1
    resumed = subprocess.run(command, capture_output=True, text=True)
    assert re.search(r"resuming at step (\d|\d\d|1[0-4]\d)\n.*left", resumed.stderr), resumed.stderr

    train(tiny_set, tmp_path / "again", "--plan", demo_copy)
    first, again = (bundles.load(folder).manifest for folder in (demo_copy, tmp_path / "again"))
    assert (first.training, first.sha256["fp32.onnx"]) == (again.training, again.sha256["fp32.onnx"])


def test_two_machines_train_one_bundle(tiny_set, tmp_path):
    meeting = {"MASTER_ADDR": "127.0.0.1", "MASTER_PORT": str(free_port()), "GLOO_SOCKET_IFNAME": "lo"}
    nodes = [
        subprocess.Popen(
            [*COMMAND, *map(str, ("train", tiny_set, "--out", tmp_path / rank, *SLIM, "--steps", 16, "--nodes", 2))],
            env=os.environ | meeting | {"NODE_RANK": rank, "OMP_NUM_THREADS": "1"},
        )
        for rank in "01"
    ]
    try:
        assert [node.wait(400) for node in nodes] == [0, 0]
    finally:
        for node in nodes:
            node.kill()
    assert [path.name for path in tmp_path.iterdir()] == ["0"]
    assert bundles.load(tmp_path / "0").manifest.training.curve[-1].step == 16


@pytest.mark.parametrize("trained", ["ec"], indirect=True)
def test_two_bundles_on_one_frame(trained, tmp_path):
    config = Cell(tmp_path, defect_bundle=str(trained.folder)).config
    done = weldwatch("run", config, "--seconds", 2, "--json")
    assert json_lines(done)[0]["frames"] > 30
    assert re.findall(r"Running (\S+) on", done.stderr) == ["pcscnet-slim", "ec"]


def test_heat_maps_lie_on_the_fault_and_overwrite_nothing(tmp_path):
    frames = weld_frames("burn_through")
    video, heat = write_video(tmp_path / "a.mkv", frames), tmp_path / "heat"
    (weld,) = json_lines(weldwatch("inspect", "demo", video, "--heat-maps", heat, "--json"))
    stills = [write_frames(tmp_path / name, [frames[round(weld["alarms"]["defect"] * 30)]]) for name in "bc"]
    findings = json_lines(weldwatch("inspect", "demo", *stills, "--heat-maps", heat, "--json"))
    written = {weld["heat_maps"]["defect"], *(finding["heat_map"] for finding in findings)}
    assert len(written) == len(list(heat.iterdir())) == 3
    for picture in map(cv2.imread, written):
        redness = picture[..., 2].astype(int) - picture[..., 1]
        row, column = np.unravel_index(redness.argmax(), redness.shape)
        assert (picture.shape, abs(row - 220) < 90, abs(column - 190) < 90) == ((320, 371, 3), True, True)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("--arch", "alexnet"), "vgg16"),
        (("--size", 100), "multiple of 32"),
        (("--paper",), "--arch"),
        (("--devices", 2), "--arch or --plan"),
        (("--back-offset", 1), "--back"),
    ],
)
def test_options_that_do_not_go_together(tiny_set, tmp_path, options, message):
    assert_refused(weldwatch("train", tiny_set, "--out", tmp_path / "out", *options), message)
