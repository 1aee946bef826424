"""Input past a stated limit is refused, by a process that could not hold it."""

import os
import resource
import struct
import zlib

import cv2
import numpy as np
import pytest

from tests.support.process import assert_refused, weldwatch


def capped(*arguments):
    return weldwatch(*arguments, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (1_500_000_000,) * 2))


def test_an_image_of_too_many_pixels(tmp_path):
    png = cv2.imencode(".png", np.zeros((8, 8), np.uint16))[1].tobytes()
    header = b"IHDR" + struct.pack(">II", 30_000, 30_000) + png[24:29]
    (tmp_path / "a.png").write_bytes(png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:])
    assert_refused(capped("inspect", "demo", tmp_path / "a.png"), "100 megapixels")


@pytest.mark.parametrize(("command", "name"), [("inspect", "a.tif"), ("evaluate", "a.csv"), ("evaluate", "a.json")])
def test_a_file_that_is_too_large(tmp_path, command, name):
    (tmp_path / name).touch()
    os.truncate(tmp_path / name, 4_000_000_000)
    assert_refused(capped(command, "demo", tmp_path / name), "0 MB")
