import time

import numpy as np
import pytest

from weldwatch.config.keeping import ClipSettings
from weldwatch.domain.frames import CameraInfo, Roi
from weldwatch.domain.signals import Hindrance, Outputs
from weldwatch.domain.verdicts import Reason, WeldResult
from weldwatch.station.messages import CAMERA, Batch, Shot, Status
from weldwatch.web.live import Live
from weldwatch.web.reel import Reel

ABLE = Outputs(able=True, fresh=True, hindrance=None)
GOOD, BAD = WeldResult(1, 5, Reason.NONE), WeldResult(6, 9, Reason.DEFECT)


def state_after(live, *news, age=0.0, link=None):
    status = Status(time.monotonic() - age, news[-1], {CAMERA: None, "PLC": link}, (), None, {}, None)
    live.hear(Batch(list(news), status, None, None))
    return live.snapshot(True)["state"]


def test_ok_is_shown_only_once_it_is_published():
    live = Live()
    assert state_after(live, ABLE._replace(finished=GOOD)) == "ready"
    assert state_after(live, ABLE._replace(result=GOOD), ABLE) == "ok"


@pytest.mark.parametrize(
    ("news", "options", "state"),
    [
        ([Outputs(), ABLE], {}, "ready"),
        ([Outputs(hindrance=Hindrance.RECORDS)], {}, "fault"),
        ([ABLE], {"age": 1}, "fault"),
        ([ABLE], {"link": ("It is down.", "")}, "fault"),
        ([ABLE._replace(welding=True)], {}, "welding"),
        ([ABLE._replace(began=BAD), ABLE._replace(finished=BAD)], {}, "nok"),
    ],
)
def test_no_ok_outlasts_a_fault_a_silence_or_the_next_weld(news, options, state):
    live = Live()
    assert state_after(live, ABLE._replace(result=GOOD)) == "ok"
    assert state_after(live, *news, **options) == state


def test_a_notice_outlasts_the_next_weld_and_one_that_was_not_seen_is_not_acknowledged():
    live = Live()
    state_after(live, ABLE._replace(finished=BAD), ABLE._replace(began=GOOD), ABLE._replace(finished=GOOD))
    (seen,) = live.snapshot(False)["notices"]
    state_after(live, ABLE._replace(finished=WeldResult(20, 25, Reason.NOVEL)))
    assert [notice["reason"] for notice in live.notices(seen["id"])] == ["defect"]
    live.acknowledge(seen["id"])
    assert [live.snapshot(False)[key] for key in ("state", "unacknowledged")] == ["not_inspected", 1]


@pytest.mark.parametrize(("seconds", "kept"), [(5, range(4, 10)), (100, [29, 30, 31, *range(98, 105)])])
def test_a_short_weld_is_kept_whole_and_a_long_one_around_its_alarm_and_at_its_end(seconds, kept):
    reel, pool = Reel(ClipSettings(memory_mb=1, around_s=1)), np.zeros(100_000, np.uint8)
    for at in [0, 1, 2, 3, 4, 5, 6, 4, 6, *range(7, 5 + seconds)]:  # A driver hands over two old frames.
        reel.add(Shot(at - 1, (at, 0.2, 0, 0, 0, 0), pool, None, 0, Roi(0, 0, 1, 1), CameraInfo("", 1, 1, 1, 8)))
        if at == 5:
            reel.begin(5)
        if at == 30:
            reel.mark()
    assert [shot.end for shot in reel.end()] == list(kept)


def test_a_new_desk_shows_the_reject_that_stands():
    live = Live()
    live.hear(
        Batch([], Status(time.monotonic(), ABLE._replace(result=BAD), {CAMERA: None}, (), None, {}, None), None, None)
    )
    assert [live.snapshot(False)[key] for key in ("state", "unacknowledged")] == ["nok", 1]
