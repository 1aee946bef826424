import threading
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest

from tests.support.footage import cell_frames
from tests.support.process import wait_for
from weldwatch.bundle.manifest import Plan
from weldwatch.domain.errors import CameraError
from weldwatch.domain.frames import CameraInfo, Exposure, Frame, Prediction, Roi
from weldwatch.domain.verdicts import Reason
from weldwatch.imaging.prepare import crop
from weldwatch.metrics.tally import Latencies, Tally
from weldwatch.pipeline.capture import Capture
from weldwatch.pipeline.frame_queue import FrameQueue
from weldwatch.pipeline.scoring import Scorer, score
from weldwatch.simulator.scene import POOL
from weldwatch.station.recipe import recipe_of

LIT = crop(cell_frames(0, 90)[-1], POOL)
INFO = CameraInfo("test camera", 64, 64, 10.0, 8)


def picture(seed):
    return np.random.default_rng(seed).integers(0, 255, (64, 64), np.uint8)


def test_a_full_queue_drops_its_oldest():
    queue = FrameQueue()
    assert [queue.put(item, 3) for item in "abcde"] == [0, 0, 0, 1, 1]
    assert [queue.get(0) for _ in range(4)] == ["c", "d", "e", None]


def test_every_item_is_either_taken_in_order_or_counted():
    queue, taken = FrameQueue(), []
    consumer = threading.Thread(target=lambda: taken.extend(iter(lambda: queue.get(5), "end")))
    consumer.start()
    dropped = sum(queue.put(item, 2) for item in [*range(50_000), "end"])
    consumer.join()
    assert taken == sorted(set(taken))
    assert len(taken) + dropped == 50_000


def test_capture_crops_counts_losses_and_reconnects(demo):
    script = [0, 1, 4, CameraError("Unplugged.", "Plug it in."), 9, 10]
    calls, tally, queue = [], Tally(), FrameQueue()

    def read(_):
        if not script:
            capture.stopping.set()
            return None
        if isinstance(item := script.pop(0), Exception):
            raise item
        return Frame(item, item / 10, picture(item))

    camera = SimpleNamespace(open=lambda: calls.append("open") or INFO, read=read, close=lambda: calls.append("close"))
    camera.adjust = lambda _: None
    recipe = replace(recipe_of(demo), roi_in=lambda *_: Roi(8, 4, 32, 16))
    recipes = {1: recipe}
    capture = Capture(camera, lambda: (recipes, 1), queue, 0.3, [tally])
    capture.thread.start()
    wait_for(lambda: not capture.thread.is_alive())
    assert (capture.error, calls) == (None, ["open", "close"] * 2)
    assert (tally.frames, tally.dropped) == (5, 6 + 2)
    oldest = queue.get(0)
    assert np.array_equal(crop(oldest.frame.image, oldest.roi), picture(4)[4:20, 8:40])
    assert [news.text.split(".")[0] for news in tally.news] == ["Unplugged", "Connected to the camera"]


def test_frames_keep_the_old_recipe_until_the_new_exposure_has_taken_hold(demo):
    recipes = {n: replace(recipe_of(demo), number=n, exposure=Exposure(100 * n)) for n in (1, 2)}
    ids, exposures, queue = iter(range(9)), [], FrameQueue()

    def read(_):
        if (number := next(ids, None)) is None:
            return capture.stopping.set()
        return Frame(number, number / 10, picture(number))

    camera = SimpleNamespace(open=lambda: INFO, read=read, close=lambda: None, adjust=exposures.append)
    capture = Capture(camera, lambda: (recipes, 1 if len(queue) < 2 else 2), queue, 10, [])
    capture.work()
    assert [exposure.time_us for exposure in exposures] == [100, 200, 100, 200]
    assert [queue.get(0).recipe for _ in range(9)] == [1] * 6 + [2] * 3


def scorer(demo, scores=(0.1, 0.2, 0.3, 0.4), embedding=None):
    embedding = demo.novelty.mean if embedding is None else embedding
    engine = SimpleNamespace(infer=lambda _: Prediction(np.array(scores), embedding, None))
    return Scorer([recipe_of(demo)], {demo.folder: engine})


def test_scores_are_summed_by_alarm(demo):
    assert [label.name for label in demo.manifest.labels] == [
        "burn_through",
        "contamination",
        "good",
        "incomplete_penetration",
    ]
    seen = scorer(demo).observe(Frame(0, 1.0, LIT), INFO, 1)
    assert (seen.penetration, seen.defect, seen.flaw) == (pytest.approx(0.4), pytest.approx(0.3), None)


def test_a_frame_vouches_for_its_own_time_only(demo):
    follow = scorer(demo)
    frames = [(0, 1.0), (1, 1.15), (3, 1.3), (4, 5.0)]
    starts = [follow.observe(Frame(number, at, picture(number)), INFO, 1).start for number, at in frames]
    assert starts == pytest.approx([0.9, 1.0, 1.2, 4.9])


def test_flaws(demo):
    frame, follow = Frame(0, 1.0, LIT), scorer(demo)
    assert [follow.observe(frame, INFO, 1).flaw for _ in range(2)] == [None, Reason.FROZEN]
    assert scorer(demo, scores=(0, 0, np.nan, 0)).observe(frame, INFO, 1).flaw is Reason.BAD_SCORES
    assert scorer(demo, embedding=demo.novelty.mean * np.nan).observe(frame, INFO, 1).flaw is Reason.BAD_SCORES
    assert scorer(demo, embedding=demo.novelty.mean + 50).observe(frame, INFO, 1).flaw is Reason.NOVEL


def with_manifest(bundle, name, **changes):
    return replace(bundle, folder=bundle.folder / name, manifest=bundle.manifest.model_copy(update=changes))


def giving(bundle, scores, novel=False):
    return SimpleNamespace(infer=lambda _: Prediction(np.array(scores), bundle.novelty.mean + 50 * novel, None))


GOOD, CONTAMINATED, UNPENETRATED = (0, 0, 1, 0), (0, 1, 0, 0), (0, 0, 0, 1)


@pytest.mark.parametrize(
    ("first", "second", "seen"),
    [
        ((GOOD,), (GOOD,), (0, 0, None)),
        ((UNPENETRATED,), (CONTAMINATED,), (1, 1, None)),
        ((GOOD, True), (CONTAMINATED,), (0, 1, None)),
        ((UNPENETRATED,), (GOOD, True), (1, 0, None)),
        ((GOOD,), (CONTAMINATED, True), (0, 0, Reason.NOVEL)),
        ((GOOD, True), (GOOD,), (0, 0, Reason.NOVEL)),
        ((GOOD, True), (GOOD, True), (0, 0, Reason.NOVEL)),
        ((UNPENETRATED,), ((0, 0, np.nan, 0),), (0, 0, Reason.BAD_SCORES)),
    ],
)
def test_two_bundles_must_both_see_a_good_frame_and_either_can_alarm(demo, first, second, seen):
    other = with_manifest(demo, "other")
    engines = {demo.folder: giving(demo, *first), other.folder: giving(demo, *second)}
    follow = Scorer([replace(recipe_of(demo), defect_bundle=other)], engines)
    assert follow.observe(Frame(0, 1.0, LIT), INFO, 1)[3:6] == seen


def test_to_a_good_only_bundle_a_novel_frame_is_a_defect_unless_the_camera_is_at_fault(demo):
    plan = Plan(network="", size=128, pooling="nearest")
    bundle = with_manifest(demo, "own", training=demo.manifest.training.model_copy(update={"plan": plan}))
    follow = Scorer([recipe_of(bundle)], {bundle.folder: giving(demo, GOOD, novel=True)})
    assert follow.observe(Frame(0, 1.0, LIT), INFO, 1)[3:6] == (0, 1, None)
    assert follow.observe(Frame(1, 1.1, np.maximum(LIT, 200)), INFO, 1).flaw is Reason.OVEREXPOSED


def test_a_frame_that_is_called_good_must_be_like_the_good_ones(demo):
    elsewhere = demo.novelty._replace(mean=demo.novelty.mean + 50)
    bundle = replace(with_manifest(demo, "own", good_threshold=1), good_novelty=elsewhere)
    assert [score(bundle, giving(demo, scores), LIT).flaw for scores in (GOOD, CONTAMINATED)] == [Reason.NOVEL, None]


def test_latency_quantiles():
    latencies = Latencies()
    assert latencies.in_ms() == {"p50": None, "p99": None, "max": None}
    for ms in range(1, 1001):
        latencies.add(ms / 1000)
    assert latencies.in_ms() == pytest.approx({"p50": 500, "p99": 990, "max": 1000}, rel=0.006)
