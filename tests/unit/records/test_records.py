import csv
import io
import json
import queue
import sqlite3
from contextlib import closing
from datetime import datetime, time
from types import SimpleNamespace

import numpy as np
import pytest

from tests.support.process import wait_for
from tests.support.records import RECIPE, add_clip, add_weld, frames_in
from weldwatch.domain.errors import RecordsError
from weldwatch.domain.signals import Outputs
from weldwatch.domain.verdicts import Reason, WeldResult
from weldwatch.records import clips as clip_store
from weldwatch.records import export, labels, welds, writing
from weldwatch.records.backup import copy_records
from weldwatch.records.clip_footage import ClipVideo
from weldwatch.records.clips import BROWSER, Clips
from weldwatch.records.database import FILE, connect, opened
from weldwatch.records.events import events_before
from weldwatch.records.recorder import Recorder
from weldwatch.records.times import shift_start
from weldwatch.records.trace import doubt_of, thinned, trace_of
from weldwatch.records.welds import Search


@pytest.fixture
def database(tmp_path):
    with opened(tmp_path, create=True) as database:
        yield database


def ids(database, **search):
    return [record["id"] for record in welds.find(database, Search(**search))]


def test_a_record_places_its_alarm_from_where_the_arc_struck(database):
    add_weld(database, 1, b"A-1  ", Reason.DEFECT)
    record = welds.read(database, 1)
    assert record["alarms"] == [{"alarm": "defect", "at_s": 2.5, "at_mm": 8.0}]
    assert (record["part_id"], record["started"], record["ended"]) == (
        "A-1",
        "2027-01-01T00:01:00.000Z",
        "2027-01-01T00:01:05.000Z",
    )
    assert record["phases"] == {"struck_s": 0.5, "penetration_from_s": 1.5, "defect_from_s": 0.9, "steady_until_s": 4}


def test_a_verdict_cannot_be_overwritten_and_a_repeated_write_counts_once(database):
    add_weld(database, 1, reason=Reason.DEFECT)
    add_weld(database, 1)
    with pytest.raises(sqlite3.IntegrityError):
        database.execute("UPDATE welds SET verdict = 'ok'")
    assert [record["verdict"] for record in welds.find(database, Search())] == ["nok"]


def test_search(database):
    parts = b"AB-1", b"ab-10", b"A%", b"A_\\", b"' OR 1=1 --", b"AB-1"
    for number, part in enumerate(parts, 1):
        add_weld(database, number, part, Reason.DEFECT if number % 2 else Reason.NONE, recipe=1 + number // 4)
    assert ids(database, part_id="AB-1") == [6, 1]
    assert ids(database, search="b-1") == [6, 2, 1]
    assert [ids(database, search=text) for text in ("%", "_", "\\", "' OR")] == [[3], [4], [4], [5]]
    assert ids(database, verdict="NOK", recipe=1) == [3, 1]
    assert ids(database, since="2027-01-01T08:02+08:00", until="2027-01-01 00:04Z") == [3, 2]
    assert len(ids(database, until="9999-12-31T23:59:59-05:00")) == 6
    assert (ids(database, before=5, limit=2), ids(database, after=2, limit=2)) == ([4, 3], [3, 4])


def test_an_export_has_every_weld_once_and_no_formula(database, monkeypatch):
    monkeypatch.setattr(welds, "PAGE", 2)
    parts = [b"=cmd|'/c calc'!A1", b" @SUM(1)", b"-1;=1", b'a,"b"', b"\tx\n\xff"]
    for number, part in enumerate(parts, 1):
        add_weld(database, number, part, Reason.DEFECT)
    rows = list(csv.DictReader(io.StringIO("".join(export.as_csv(welds.pages(database, Search()))))))
    assert [row["part_id"] for row in rows] == ["'=cmd|'/c calc'!A1", "' @SUM(1)", "'-1;'=1", 'a,"b"', r"\x09x\x0a\xff"]
    assert {(row["defect_at_mm"], row["penetration_at_mm"]) for row in rows} == {("8.0", "")}
    for search, expected in ((Search(), [1, 2, 3, 4, 5]), (Search(verdict="ok"), [])):
        assert [one["id"] for one in json.loads("".join(export.as_json(welds.pages(database, search))))] == expected


@pytest.mark.parametrize(
    ("now", "start"), [("02T05:59", "01T22:00"), ("02T06:00", "02T06:00"), ("02T23:00", "02T22:00")]
)
def test_a_shift_may_span_midnight(now, start):
    now, start = (datetime.fromisoformat(f"2027-01-{text}") for text in (now, start))
    assert shift_start(now, [time(22), time(6)]) == start


@pytest.mark.parametrize(
    ("spoil", "told"),
    [
        ("PRAGMA user_version = 99", "Upgrade"),
        ("PRAGMA application_id = 7", "no weldwatch records"),
        (None, "not a database"),
    ],
)
def test_a_file_that_is_not_ours_is_refused_and_left_alone(tmp_path, spoil, told):
    with closing(connect(tmp_path, create=True)) as database:
        database.execute(spoil or "SELECT 1")
    if not spoil:
        (tmp_path / FILE).write_bytes(b"holiday photos" * 100)
    before = (tmp_path / FILE).read_bytes()
    with pytest.raises(RecordsError, match=told):
        connect(tmp_path, create=True)
    assert (tmp_path / FILE).read_bytes() == before


def recorder_in(folder, disks=None):
    recorder, observers = (
        Recorder(folder, False, False),
        [SimpleNamespace(on_disk=disks.append)] if disks is not None else [],
    )
    recorder.open(observers, lambda _: None)
    recorder.on_recipes({1: RECIPE})
    return recorder


def test_a_weld_left_open_is_hidden_and_then_not_inspected(tmp_path):
    recorder = recorder_in(tmp_path)
    recorder.on_outputs(Outputs(began=WeldResult(5, 5, Reason.END_UNSEEN, part_id=b"P", recipe=1)))
    recorder.close()
    with opened(tmp_path) as database:
        assert ids(database) == []
        recorder_in(tmp_path).close()
        (record,) = welds.find(database, Search())
    assert [record[key] for key in ("part_id", "verdict", "reason")] == ["P", "not_inspected", "end_unseen"]


def test_a_commit_is_done_only_once_it_can_be_read_and_outlasts_a_failing_disk(tmp_path, monkeypatch):
    disks, done, write, broken = [], queue.SimpleQueue(), writing.write, [True]

    def failing(*arguments):
        write(*arguments)
        if broken:
            raise sqlite3.OperationalError("database or disk is full")

    monkeypatch.setattr(writing, "write", failing)
    with closing(recorder_in(tmp_path, disks)) as recorder, opened(tmp_path) as database:
        recorder.commit(WeldResult(5, 9, Reason.NONE, recipe=1), lambda: done.put(ids(database)))
        wait_for(lambda: sum("is full" in (disk.problem or "") for disk in disks) > 1)
        assert done.empty()
        broken.clear()
        assert done.get(timeout=10) == [1]
        wait_for(lambda: disks[-1].problem is None)
        assert sum("is full" in event["detail"] for event in events_before(database, None, 9)) == 1


def test_thinning_keeps_a_peak_of_one_frame():
    trace = trace_of([(n / 30, 0.2, n == 777, 0, 0, 0) for n in range(5000)], 0)
    thin = thinned(trace, 100)
    assert (len(thin), thin["penetration"].sum()) == (100, 1)


def test_the_novel_and_then_the_least_certain_are_offered_first(database, tmp_path):
    clips = Clips(tmp_path)
    for number, (score, novelty) in enumerate(
        [(0.01, 0.5), (0.45, 0.5), (0.99, 0.5), (0.0, 2), (0.2, 0.5), (0.5, 0.5)], 1
    ):
        add_weld(database, number)
        add_clip(
            database, clips, number, doubt_of(trace_of([(n, 0.2, 0, score, novelty, 0) for n in range(9)], 0), 0, 9)
        )
    labels.add_label(database, 6, labels.Label(label="good"), "someone")
    assert [record["id"] for record in labels.to_review(database, 3)] == [4, 2, 5]


@pytest.mark.parametrize("bit_depth", [8, 12])
def test_a_clip_gives_back_every_bit_and_every_gap(database, tmp_path, bit_depth):
    add_weld(database, 1)
    numbers, clips = [0, 1, 2, 5, 6, 700, 701], Clips(tmp_path)
    images = add_clip(database, clips, 1, bit_depth=bit_depth, numbers=numbers)
    video = ClipVideo(clip := clips.read(database, 1))
    read = [(still.id, still.load()) for still in video.stills()]
    assert ([number for number, _ in read], video.info.bit_depth) == (numbers, bit_depth)
    assert np.array_equal([image for _, image in read], images)
    assert frames_in(clip.file(BROWSER)) == len(numbers)


@pytest.mark.parametrize("scarce", ["quota", "disk"])
def test_the_oldest_clips_give_way_but_never_a_labelled_or_pinned_one_nor_a_record(
    database, tmp_path, scarce, monkeypatch
):
    clips = Clips(tmp_path)
    for number in range(1, 6):
        add_weld(database, number)
        add_clip(database, clips, number)
    clips.pin(database, 1, True)
    labels.add_label(database, 2, labels.Label(label="good"), "someone")
    used = sum(path.stat().st_size for path in clips.folder.rglob("*.m*"))
    assert clips.sweep(database, used - 1)
    assert [clip.weld for clip in clips.where(database, "1")] == [1, 2, 4, 5]
    if scarce == "disk":
        monkeypatch.setattr(clip_store, "LEAST_FREE_BYTES", 2**60)
    assert not clips.sweep(database, 1 if scarce == "quota" else used)
    assert [clip.weld for clip in clips.where(database, "1")] == [1, 2]
    assert (len(list(clips.folder.rglob("*.m*"))), len(ids(database))) == (4, 5)


def test_a_clip_without_both_files_is_not_listed(database, tmp_path):
    add_weld(database, 1)
    add_clip(database, clips := Clips(tmp_path), 1)
    clips.read(database, 1).file(BROWSER).unlink()
    assert clips.read(database, 1) is None


def test_a_backup_is_taken_beside_a_writer(database, tmp_path):
    for number in (1, 2):
        add_weld(database, number)
        add_clip(database, Clips(tmp_path), number)
    Clips(tmp_path).pin(database, 2, True)
    database.execute("DELETE FROM traces")  # Still uncommitted.
    assert copy_records(tmp_path, tmp_path / "copy", all_clips=False) == (2, 1)
    with opened(tmp_path / "copy") as copy:
        assert (len(welds.read_trace(copy, 1)), frames_in(Clips(tmp_path / "copy").read(copy, 2).file(BROWSER))) == (
            150,
            10,
        )
