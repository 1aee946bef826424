"""`augment` and `train --augment`, through the real command."""

import json
import re

from tests.support.parts import write_parts
from tests.support.process import weldwatch

QUICKLY = "--arch", "pcscnet-slim", "--size", 32, "--steps", 4


def result(*arguments):
    done = weldwatch(*arguments, "--json", timeout=600)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_a_set_that_was_augmented_first_leaks_into_neither_validation_nor_a_test_weld(tmp_path):
    more = tmp_path / "more"
    made = result("augment", "poisson", write_parts(tmp_path / "data"), "--out", more, "--count", 40)
    sources = [set(image["sources"]) for image in json.loads((more / "provenance.json").read_text())["images"]]
    # Its user takes the reserved welds and one more out, to test on, so that validation must take sources.
    tested = {*made["validation_groups"], min(sources[0])}
    rows = (more / "labels.csv").read_text().splitlines()
    (more / "labels.csv").write_text("\n".join(row for row in rows if row.split(",")[2] not in tested))

    trained = result("train", more, "--out", tmp_path / "bundle", *QUICKLY)
    held = set(trained["validation_groups"])
    assert held & set().union(*sources)
    assert 0 < trained["synthetic_images"] == sum(not own & (held | tested) for own in sources)
    assert (trained["images"], trained["validation_images"]) == (3 * (7 - len(held)), 3 * len(held))
    assert result("evaluate", tmp_path / "bundle", more)["scored_images"] == 21


def test_training_makes_its_own_from_its_training_welds_and_records_how(tmp_path):
    gan = "--augment", "gan", "--gan-size", 32, "--gan-steps", 1
    labels = write_parts(tmp_path / "data")
    labels.write_text(re.sub(r"\d+_mask.png", "", labels.read_text()))
    trained = result("train", labels, "--out", tmp_path / "bundle", *QUICKLY, *gan)
    assert (trained["synthetic_images"], trained["validation_images"]) == (1000, 6)
    assert trained["plan"]["synthesis"]["gan"]["steps"] == 1
    assert "1000 synthetic" in (tmp_path / "bundle/report.html").read_text()


def test_bad_input_exits_with_2(tmp_path):
    labels, out = write_parts(tmp_path / "data"), tmp_path / "more"
    for arguments, message in (
        (("poisson", labels, "--out", out, "--class", "slag"), "Choose from: pore"),
        (("gan", labels, "--out", out, "--size", 48), "32, 64, 128 or 256"),
        (("poisson", tmp_path, "--out", out), "taken for real ones"),
    ):
        done = weldwatch("augment", *arguments)
        assert (done.returncode, message in done.stderr, out.exists()) == (2, True, False), done.stderr
