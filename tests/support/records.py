"""Records and clips, without a line."""

import av
import numpy as np

from weldwatch.domain.frames import Roi
from weldwatch.domain.observer import RecipeInfo
from weldwatch.domain.verdicts import Alarm, Phases, Reason, WeldResult
from weldwatch.records import writing
from weldwatch.records.clip_footage import write_clip
from weldwatch.records.clips import Clip, Facts
from weldwatch.records.trace import trace_of

RECIPE = RecipeInfo("thin", "demo", "pcscnet-slim", "b" * 64, "openvino int8", 4.0, "s" * 64, '{"bundles": []}')
NEW_YEAR = 1_798_761_600.0


def add_weld(database, number, part_id=b"", reason=Reason.NONE, recipe=1):
    alarms = ((Alarm.DEFECT, 102.5),) if reason is Reason.DEFECT else ()
    weld = WeldResult(100, 105, reason, 1.0, alarms, part_id, recipe, Phases(100.5, 101.5, 100.9, 104))
    trace = trace_of([(100 + n / 30, 0.2, 0.1, 0.0, 0.5, 0) for n in range(150)], 100)
    with database:
        writing.write(database, writing.Entry(number, weld, NEW_YEAR + 60 * number, RECIPE, False, trace=trace))


def add_clip(database, clips, number, doubt=0.0, bit_depth=8, numbers=range(10)):
    dtype = np.uint8 if bit_depth == 8 else np.uint16
    images = np.random.default_rng(number).integers(0, 1 << bit_depth, (len(numbers), 33, 47), dtype)
    facts = Facts(
        start_s=-1, seconds=1, fps=29.94, bit_depth=bit_depth, frame=(99, 66), roi=Roi(1, 2, 47, 33), whole=True
    )
    with clips.writing(number) as stem:
        write_clip(stem, zip(numbers, images, strict=True), facts.fps, bit_depth)
        clips.keep(database, Clip(number, stem, facts, pinned=False), NEW_YEAR, doubt)
    return images


def frames_in(path):

    with av.open(str(path)) as container:
        return sum(1 for _ in container.decode(video=0))
