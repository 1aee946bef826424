"""Masks, poses and the blend against their definitions, and the data set that comes of them."""

import json
import re

import cv2
import numpy as np
import pytest

from tests.support.footage import write_video
from tests.support.parts import PART, part, write_parts
from weldwatch.bundle.manifest import Synthesis
from weldwatch.datasets.read import read_dataset
from weldwatch.datasets.split import trainable, validation_groups
from weldwatch.domain.errors import ConfigError, DataError
from weldwatch.domain.frames import Roi
from weldwatch.imaging.files import read_mask
from weldwatch.synthesis.copies import nearest
from weldwatch.synthesis.defects import Defect, relative
from weldwatch.synthesis.enlarge import enlarge
from weldwatch.synthesis.make import poisson
from weldwatch.synthesis.masks import disc, extract, part_of
from weldwatch.synthesis.poisson import RIM, Pose, fuse, place_for, posed, random_pose

WHOLE = Roi(0, 0, 160, 120)


def enlarged(labels, out=None, roi=None, seed=0, **asked):
    out = out or labels.parent.with_name("more")
    enlarge(read_dataset(labels, roi), out, Synthesis(**asked), (), seed, lambda _: poisson)
    return read_dataset(out)


def overlap(one, other):
    return np.count_nonzero(one & other) / np.count_nonzero(one | other)


@pytest.mark.parametrize("bright", [False, True])
def test_a_mask_is_extracted_from_a_box_without_specks(bright):
    image, mask = part(0, pore=True)
    x, y, width, height = cv2.boundingRect(mask)
    image[y - 4, x - 4] = 60
    assert overlap(extract(255 - image if bright else image, Roi(x - 6, y - 6, width + 12, height + 12)), mask) > 0.8


def test_a_hairline_survives_the_opening():
    image, _ = part(0)
    image[40:80, 70] = 60
    assert extract(image, Roi(60, 35, 20, 50))[42:78, 70].all()


def test_the_part_is_found_whether_it_is_bright_dark_or_fills_the_image():
    image, truth = part(0)[0], np.zeros((120, 160), bool)
    truth[PART] = True
    assert min(overlap(part_of(one, WHOLE), truth) for one in (image, 255 - image, image // 2 + 70)) > 0.95
    assert part_of(np.tile(np.linspace(110, 200, 160), (120, 1)).astype(np.uint8), WHOLE).all()


def test_poses_are_the_papers():
    rng, mask = np.random.default_rng(0), np.zeros((80, 80), np.uint8)
    poses = np.array([random_pose(rng) for _ in range(500)])
    assert (*poses.min(0), *poses.max(0)) == pytest.approx((0.8, -30, 0, 0, 1.2, 30, 1, 1), rel=0.03)
    mask[20:60, 30:34] = mask[56:60, 30:50] = 255
    defect = Defect(1 - mask.astype(np.float32) / 510, mask, "", frozenset())
    plain, flipped, larger, turned = (
        posed(defect, Pose(*pose))[1] for pose in ((1, 0, 0, 0), (1, 0, 1, 0), (1.2, 0, 0, 0), (1, 90, 0, 0))
    )
    assert (flipped == plain[:, ::-1]).all()
    assert np.count_nonzero(larger) / np.count_nonzero(plain) == pytest.approx(1.44, abs=0.2)
    assert cv2.boundingRect(turned)[2:] == cv2.boundingRect(plain)[:1:-1]


@pytest.mark.parametrize(("level", "dtype"), [(90, np.uint8), (220, np.uint8), (3000, np.uint16)])
def test_the_blend_keeps_the_defects_contrast_takes_the_parts_light_and_leaves_no_seam(level, dtype):
    source, shape = part(1, pore=True)
    patch, mask = posed(Defect(relative(source, shape), shape, "", frozenset()), Pose(1, 0, False, False))
    # Poisson's equation takes only the Laplacian of the patch, in which a slope does not show.
    patch += np.linspace(-0.3, 0.3, patch.shape[1], dtype=np.float32)
    before = part(2, level=level, dtype=dtype)[0]
    image, box = before.copy(), Roi(70, 50, 11, 11)
    fuse(image, patch, mask, box, part_of(image, WHOLE))
    marks = np.zeros_like(shape)
    marks[50:61, 70:81] = mask[RIM:-RIM, RIM:-RIM]
    change = (image.astype(float) - before) / level
    assert change[marks > 0].mean() == pytest.approx(-0.5, abs=0.04)
    assert np.abs(change[cv2.dilate(marks, disc(2)) == 0]).max() < 0.08
    assert not change[cv2.dilate(marks, disc(2 * RIM)) == 0].any()


def test_a_defect_from_an_edge_mostly_goes_to_one():
    rng, free, mask = np.random.default_rng(0), np.ones((300, 300), bool), np.pad(np.ones((9, 9), np.uint8), RIM)
    tops = {edge: np.array([place_for(mask, free, (False, edge), rng).y for _ in range(200)]) for edge in (True, False)}
    shares = [np.mean(np.minimum(top, 291 - top) < 10) for top in tops.values()]
    assert (shares[0] > 0.5, shares[1] < 0.15) == (True, True)


def test_the_set_fills_the_class_on_the_part_within_the_roi_and_says_where_all_came_from(tmp_path):
    labels = write_parts(tmp_path / "data")
    real, data = read_dataset(labels), enlarged(labels, roi=Roi(0, 0, 90, 120))
    assert [(one.name, one.label, one.group, one.mask) for one in data.samples] == [
        (one.name, one.label, one.group, one.mask) for one in real.samples
    ]
    provenance = json.loads((tmp_path / "more/provenance.json").read_text())
    assert (provenance["format"], len(data.synthetic)) == (1, 16 - 8)
    by_name = {sample.name: sample for sample in real.samples}
    for sample, record in zip(data.synthetic, provenance["images"], strict=True):
        used = [record["background"], *(defect["from"] for defect in record["defects"])]
        assert sample.sources == {by_name[name].group for name in used} == set(record["sources"])
        image, mask, good = sample.load(), read_mask(sample.mask) > 0, by_name[used[0]].load()
        assert 0 < mask.sum() == mask[19:101, 29:90].sum()
        assert image[mask].mean() < 0.7 * good[mask].mean()
        assert (image[:, 90:] == good[:, 90:]).all()
    assert cv2.imread(str(tmp_path / "more/contact-sheet.png")).any()


@pytest.mark.parametrize("seed", range(4))
def test_a_later_split_holds_back_the_welds_that_were_reserved(seed, tmp_path):
    data = enlarged(write_parts(tmp_path / "data"), images=40)
    held = validation_groups(data.samples, seed, data.synthetic)
    assert held == set(json.loads((tmp_path / "more/provenance.json").read_text())["validation_groups"])
    assert len(trainable(data.synthetic, [sample for sample in data.samples if sample.group not in held])) == 40


def test_boxes_and_crops_stand_in_for_masks(tmp_path):
    labels = write_parts(tmp_path / "data")
    text = labels.read_text().replace(",mask", ",box")
    labels.write_text(re.sub(r"\d+_mask.png", '"50, 35, 60, 50"', text))
    made = [*enlarged(labels, images=3).synthetic]
    labels.write_text(re.sub(r"\d+_mask.png", "", text))
    for number in range(2, 30, 3):
        cv2.imwrite(str(labels.with_name(f"{number}.png")), part(number, pore=True)[0][35:85, 50:110])
    made += enlarged(labels, tmp_path / "crops", images=3, crops=True).synthetic
    assert [sample.load()[read_mask(sample.mask) > 0].mean() < 110 for sample in made] == [True] * 6


def test_spans_of_videos_and_the_doubt_about_inferred_groups_are_carried_over(tmp_path):
    labels = write_parts(tmp_path / "data")
    write_video(labels.with_name("a.mkv"), [part(n)[0] * (n > 3) for n in range(40)])
    rows = re.sub(r"W\+\d+", "", labels.read_text()).replace(",mask", ",mask,start,end")
    labels.write_text(rows + "\na.mkv,good,,,0.5,1.0")
    before, after = read_dataset(labels), enlarged(labels, images=2)
    assert [sample[:3] for sample in after.samples] == [sample[:3] for sample in before.samples]
    assert any(sample.seconds for sample in after.samples)
    assert ["near-duplicates" in data.cautions[0] for data in (before, after)] == [True, True]


def masks_become(labels, mask):
    for path in labels.parent.glob("*_mask.png"):
        cv2.imwrite(str(path), mask.astype(np.uint8))


def boxes_become(labels, box):
    labels.write_text(re.sub(r"\d+_mask.png", box, labels.read_text().replace(",mask", ",box")))


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda labels: boxes_become(labels, ""), "No image of pore has a mask or a box"),
        (lambda labels: boxes_become(labels, "crate 7"), "cannot be crate 7"),
        (lambda labels: boxes_become(labels, "150 0 20 20"), "reaches outside"),
        (lambda labels: masks_become(labels, np.zeros((120, 160))), "of pore are empty.*_mask.png"),
        (lambda labels: masks_become(labels, np.ones((12, 16))), "not the size of its image"),
        (lambda labels: masks_become(labels, np.ones((120, 160))), "larger than the part"),
        (lambda labels: write_parts(labels.parent, pores=1), "pore has only one image"),
        (lambda labels: labels.write_text(labels.read_text().replace("pore", "good")), "Every class is good"),
    ],
)
def test_bad_input_is_explained_and_leaves_nothing(spoil, message, tmp_path):
    spoil(labels := write_parts(tmp_path / "data"))
    with pytest.raises(DataError, match=message):
        enlarged(labels, images=2)
    assert [path.name for path in tmp_path.iterdir()] == ["data"]


def test_one_empty_mask_is_named_and_passed_over(tmp_path, caplog):
    labels = write_parts(tmp_path / "data", pores=2)
    cv2.imwrite(str(labels.with_name("2_mask.png")), np.zeros((120, 160), np.uint8))
    assert len(enlarged(labels, images=2).synthetic) == 2
    assert "2_mask.png" in caplog.text


def test_nothing_is_overwritten(tmp_path):
    labels = write_parts(tmp_path / "data")
    with pytest.raises(ConfigError, match="never overwritten"):
        enlarged(labels, labels.parent)


def test_a_copy_is_known_though_it_is_mirrored_or_lit_otherwise():
    rng = np.random.default_rng(0)
    images = np.stack([cv2.resize(rng.integers(0, 200, (12, 12), np.uint8), (64, 64)) for _ in range(9)])
    closest, copies = nearest(np.stack([images[3] // 2 + 50, images[5, ::-1], images[8]]), images[:8])
    assert (closest[:2].tolist(), copies.tolist()) == ([3, 5], [True, True, False])
