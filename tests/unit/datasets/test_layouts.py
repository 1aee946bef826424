"""Data as users have it."""

import json
import shutil
from collections import Counter

import cv2
import numpy as np
import pytest

from tests.support.footage import write_video
from weldwatch.datasets.cautions import background_of, few_welds, telltale_backgrounds
from weldwatch.datasets.classes import assign_alarms
from weldwatch.datasets.read import read_dataset
from weldwatch.datasets.samples import Sample
from weldwatch.domain.errors import DataError


def look(seed, noise=0):
    coarse = np.random.default_rng(seed).integers(30, 200, (12, 12), np.uint8)
    return cv2.resize(coarse, (90, 70)) + np.random.default_rng([seed, noise]).integers(0, 25, (70, 90), np.uint8)


def write(folder, files):
    for name, image in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        cv2.imwrite(str(folder / name), image)
    return folder


def welds(data):
    """The file names in each group."""
    groups = {}
    for sample in data.samples:
        groups.setdefault(sample.group, []).append(sample.name.rsplit("/", 1)[1].split(".")[0])
    return sorted("".join(sorted(names)) for names in groups.values())


def test_a_folder_for_each_class_in_any_format(tmp_path):
    files = {
        "Good/a.png": look(0).astype(np.uint16) << 4,
        "Good/b.JPG": cv2.cvtColor(look(1), cv2.COLOR_GRAY2BGR),
        "crack/c.bmp": look(2)[:40],
        "crack/d.tiff": look(3),
        "crack/.hidden.png": look(4),
    }
    (write(tmp_path, files) / "Good/Thumbs.db").touch()
    samples = read_dataset(tmp_path).samples
    assert [(sample.label, sample.load().ndim) for sample in samples] == [("Good", 2)] * 2 + [("crack", 2)] * 2


@pytest.mark.parametrize("layout", ["{label}/{weld}/{name}.png", "{split}/{label}/{weld}/{name}.png"])
def test_a_welds_folder_is_one_group_across_classes_and_splits(tmp_path, layout):
    places = zip("abcd", ("good", "crack") * 2, "1122", ("train", "test", "val", "train"), strict=True)
    files = {layout.format(name=n, label=label, weld=w, split=s): look(ord(n)) for n, label, w, s in places}
    data = read_dataset(write(tmp_path, files))
    assert (welds(data), {sample.label for sample in data.samples}) == (["ab", "cd"], {"good", "crack"})
    assert "each folder was taken for one weld" in data.notes[0]


def test_a_copy_in_another_welds_folder_joins_the_two(tmp_path):
    files = {"good/1/a.png": look(0), "good/2/b.png": look(0), "good/2/c.png": look(1), "good/3/d.png": look(2)}
    assert welds(read_dataset(write(tmp_path, files))) == ["abc", "d"]


def test_without_folders_near_duplicates_are_one_group(tmp_path):
    write(tmp_path, {f"{name}.png": look(n // 2, noise=n) for n, name in enumerate("abcdef")})
    (tmp_path / "labels.csv").write_text("path;label\n" + "".join(f"{name}.png;good\n" for name in "abcdef"))
    data = read_dataset(tmp_path)
    assert (welds(data), "near-duplicates" in data.cautions[0]) == (["ab", "cd", "ef"], True)


def test_masks_beside_images_are_not_images(tmp_path):
    mask = np.pad(np.full((10, 10), 255, np.uint8), ((0, 60), (0, 80)))
    files = {"a.jpg": look(0), "a.png": mask, "b.png": look(1), "b_mask.png": mask, "c.jpg": look(2), "c.png": look(3)}
    samples = read_dataset(write(tmp_path / "crack", files).parent).samples
    assert [sample.mask and sample.mask.name for sample in samples] == ["a.png", "b_mask.png", None, None]


def test_an_image_outside_the_class_folders_is_refused(tmp_path):
    with pytest.raises(DataError, match=r"b\.png is in no class"):
        read_dataset(write(tmp_path, {"good/a.png": look(0), "b.png": look(1)}))


def test_numbered_classes_of_an_unknown_set_are_not_guessed(tmp_path):
    write(tmp_path, {"w1/a.png": look(0), "w2/b.png": look(1)})
    (tmp_path / "mine.json").write_text(json.dumps({"w1/a.png": 0, "w2/b.png": 1}))
    with pytest.raises(DataError, match="plainly the good one: 0, 1"):
        assign_alarms([sample.label for sample in read_dataset(tmp_path / "mine.json").samples])


def test_the_publishers_json_gives_what_the_labels_file_does(data, tmp_path):
    for split in ("train", "valid", "test"):
        shutil.copytree(data / "pool-tig" / split, tmp_path / split)
    own, given = read_dataset(tmp_path), read_dataset(data / "pool-tig")
    assert [sample.label for sample in own.samples] == [sample.label for sample in given.samples]
    assert welds(own) == welds(given)


@pytest.mark.parametrize("name", ["pool-tig", "xray", "tile"])
def test_the_real_sets_need_no_question(data, name):
    labels = assign_alarms(sorted({sample.label for sample in read_dataset(data / name).samples}))
    assert sum(label.alarm is None for label in labels) == 1


@pytest.fixture
def video(tmp_path):
    """At 10 fps: a dark second, three lit ones, and a dark one. A frame's corner holds its number."""
    frames = [np.full((48, 64), 120 if 10 <= n < 40 else 3, np.uint8) for n in range(50)]
    for number, frame in enumerate(frames):
        frame[0, 0] = number
    return write_video(tmp_path / "weld.mkv", frames, fps=10)


def spans(video, text):
    (video.parent / "labels.csv").write_text(text)
    return read_dataset(video.parent)


@pytest.mark.parametrize(
    "text",
    [
        "path,label,start_s,end_s\nweld.mkv,good,0,2.5\nweld.mkv,crack,3,9",
        "Path;Label;Start (s);End (s)\nweld.mkv;crack;0:03;\nweld.mkv;good;;00:00:02,5",
    ],
)
def test_spans_of_a_video_give_its_lit_frames(video, text):
    data = spans(video, text)
    expected = [("good", n) for n in range(10, 25)] + [("crack", n) for n in range(30, 40)]
    assert [(sample.label, sample.load()[0, 0]) for sample in data.samples] == expected
    assert (data.samples[2].load()[0, 0], len({sample.group for sample in data.samples})) == (12, 1)
    assert 3 / 255 < data.defaults.arc.on_level < data.defaults.arc.fade_level < 120 / 255


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("weld.mkv,good,0,3\nweld.mkv,crack,2,4", "both good and crack at 2 s"),
        ("weld.mkv,good,3,2", "line 2: the span ends before"),
        ("weld.mkv,good,300,400", "5.0 s long"),
        ("weld.mkv,good,soon,4", "soon is not a time"),
    ],
)
def test_spans_that_cannot_be_used(video, rows, message):
    with pytest.raises(DataError, match=message):
        spans(video, "path,label,start,end\n" + rows)


def test_one_video_may_hold_several_welds(video):
    data = spans(video, "path,label,group,start,end\nweld.mkv,good,a,0,2\nweld.mkv,good,b,2,4")
    assert Counter(sample.group for sample in data.samples) == {"a": 10, "b": 20}
    with pytest.raises(DataError, match="in two groups at 1 s"):
        spans(video, "path,label,group,start,end\nweld.mkv,good,a,0,2\nweld.mkv,good,b,1,4")


def test_a_video_in_a_class_folder_has_that_class(video):
    (video.parent / "ok").mkdir()
    video.rename(video.parent / "ok/weld.mkv")
    assert Counter(sample.label for sample in read_dataset(video.parent).samples) == {"ok": 30}


@pytest.mark.parametrize(("place", "warned"), [(np.s_[:6], True), (np.s_[25:45, 30:60], False)])
def test_a_class_that_the_background_gives_away_is_warned_of(place, warned):
    images = [look(n) for n in range(40)]
    for image in images[::2]:
        image[place] = 0
    samples = [Sample("", ("crack", "good")[n % 2], str(n // 2), None) for n in range(40)]
    assert bool(telltale_backgrounds(np.stack([background_of(image) for image in images]), samples)) == warned
    assert (len(few_welds(samples)), len(few_welds(samples[:9]))) == (0, 1)


def test_an_enlarged_set_among_class_folders_is_not_taken_for_real(tmp_path):
    for folder in ("good", "more/synthetic"):
        (tmp_path / folder).mkdir(parents=True)
        cv2.imwrite(str(tmp_path / folder / "a.png"), np.zeros((32, 32), np.uint8))
    (tmp_path / "more/provenance.json").write_text("{}")
    with pytest.raises(DataError, match="taken for real"):
        read_dataset(tmp_path)
