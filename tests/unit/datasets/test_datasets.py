import pytest

from weldwatch.datasets.classes import assign_alarms
from weldwatch.datasets.read import read_dataset
from weldwatch.datasets.samples import Sample
from weldwatch.datasets.split import validation_groups
from weldwatch.domain.errors import DataError

CLEAN = "path,label,group\nw 1/a.png,good,w1\nw 1/b.png,crack,w1\nc.png,good,w2\n"


def read(folder, text):
    (folder / "w 1").mkdir(exist_ok=True)
    for name in ("w 1/a.png", "w 1/b.png", "c.png"):
        (folder / name).touch()
    (folder / "labels.csv").write_bytes(text if isinstance(text, bytes) else text.encode())
    return [(sample.name.removeprefix(f"{folder}/"), *sample[1:3]) for sample in read_dataset(folder).samples]


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", " , ").replace("path", "Path"),
        "Welds of March\n\n" + CLEAN.replace("\n", ",,\n") + ",,\n\n",
        CLEAN.replace("/", "\\"),
        CLEAN.replace("good,w2", "Good,w2").replace("crack,w1", "crack,W1"),
        CLEAN.replace("good,w2", "good.,w2"),
        CLEAN.replace("good,w2", "\uff47ood,w2"),
        CLEAN + CLEAN,
        CLEAN.replace("group", "Weld ID"),
        CLEAN.replace("\n", ",weld\n"),
        'note,"group","label","path"\n"a, b",w2,good,c.png\n,w1,crack,"w 1/b.png"\n,w1,good,w 1/a.png',
    ],
)
def test_labels_as_people_save_them(tmp_path, text):
    assert read(tmp_path, text) == [
        ("c.png", "good", "w2"),
        ("w 1/a.png", "good", "w1"),
        ("w 1/b.png", "crack", "w1"),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CLEAN + "gone.png,good,w3", "line 5: gone.png"),
        (CLEAN + "c.png,crack,w2", "c.png is listed as good in group w2, and as crack"),
        (CLEAN + "c.png,good,w9", "in group w2"),
        (CLEAN.replace("crack", ""), "line 3: the label is empty"),
        (CLEAN.replace("crack", "crack, long"), "line 3: there are more cells"),
        (CLEAN.replace("crack", "crack\0"), "line 3: there is a control character"),
        ("file,label\nc.png,good", "no header row"),
        (CLEAN.replace("crack,w1", "crack,"), "line 3: the group is empty"),
        (CLEAN.replace("group", "group,Group"), "two columns mean the same"),
        ("path,label,group\n", "no labelled images"),
        (CLEAN.replace("crack", "Rißbildung").encode("cp1252"), "UTF-8"),
    ],
)
def test_labels_that_cannot_be_used(tmp_path, text, message):
    with pytest.raises(DataError, match=message):
        read(tmp_path, text)


def alarms(names, good=(), penetration=(), defect=()):
    return [label.alarm for label in assign_alarms(names, good, penetration, defect)]


def test_class_names():
    assert alarms(["Good Weld", "lack_of_fusion", "lack-of-penetration", "crack"]) == [
        None,
        *["penetration"] * 2,
        "defect",
    ]
    assert alarms(["ok", "not_ok", "no_good", "excess_penetration"]) == [None, *["defect"] * 3]
    assert alarms(["a", "b", "ok"], good=["A"], penetration=["b"]) == [None, "penetration", "defect"]
    assert alarms(["ok", "lack_of_fusion"], defect=["Lack of fusion"]) == [None, "defect"]


@pytest.mark.parametrize(
    ("names", "good", "message"),
    [
        (["a", "b"], [], "--good"),
        (["a", "b"], ["c"], "no class called c"),
    ],
)
def test_the_good_class_is_never_guessed(names, good, message):
    with pytest.raises(DataError, match=message):
        alarms(names, good)


def samples(**welds):
    return [
        Sample("", label, f"{label}{n}", None) for label, count in welds.items() for n in range(count) for _ in "ab"
    ]


@pytest.mark.parametrize("seed", range(5))
def test_a_fifth_of_each_class_is_held_back_and_none_is_starved(seed):
    held = validation_groups(samples(good=20, crack=3, pore=2, slag=1), seed)
    assert sorted(group.rstrip("0123456789") for group in held) == ["crack", *["good"] * 4]


def test_very_few_welds():
    assert len(validation_groups(samples(good=2, crack=1), 0)) == 1
    with pytest.raises(DataError, match="at least two welds"):
        validation_groups(samples(good=1, crack=1), 0)
