"""`weldwatch compare`: recorded welds, judged again in two ways."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from weldwatch.config.judging import ArcSettings
from weldwatch.domain.errors import WeldwatchError
from weldwatch.domain.frames import Roi
from weldwatch.domain.signals import Observation
from weldwatch.domain.verdicts import Reason, Verdict
from weldwatch.offline.welds import observe, welds_in
from weldwatch.pipeline.engines import Engines, engines_for
from weldwatch.pipeline.recipe import Recipe
from weldwatch.records import welds
from weldwatch.records.clip_footage import ClipVideo
from weldwatch.records.clips import Clip, Clips
from weldwatch.records.database import opened


def compare(records: Path, before: Recipe, after: Recipe, last: int) -> Iterator[dict[str, Any]]:
    """Each of the recipe's newest clips, with both verdicts, or else with why it was `skipped`."""
    with opened(records) as database, engines_for([before]) as first, engines_for([after]) as second:
        of_recipe = (
            "weld IN (SELECT weld FROM clips JOIN welds ON weld = id WHERE recipe = ? ORDER BY weld DESC LIMIT ?)"
        )
        for clip in Clips(records).where(database, of_recipe, before.number, last):
            record = welds.read(database, clip.weld) or {}
            found = {key: record[key] for key in ("id", "started", "part_id", "labels")} | {
                "recorded": record["verdict"]
            }
            if not clip.facts.whole:
                yield found | {"skipped": "its clip holds only a part of it"}
                continue
            if clip.facts.roi and before.roi != after.roi:
                yield found | {"skipped": "the ROIs differ, and its clip shows only one"}
                continue
            try:
                ended = record["reason"] != Reason.END_UNSEEN.word
                old, new = _judge(before, first, clip, ended), _judge(after, second, clip, ended)
            except WeldwatchError as error:
                yield found | {"skipped": error.cause}
                continue
            sides = {"before": old, "after": new}
            yield (
                found
                | {side: {"verdict": reason.verdict.word, "reason": reason.word} for side, reason in sides.items()}
                | {"changed": old.verdict is not new.verdict}
            )


def _judge(recipe: Recipe, engines: Engines, clip: Clip, ended: bool) -> Reason:
    """Without the PLC's signals a weld may fall into several, of which the worst counts."""
    video = ClipVideo(clip)
    if clip.facts.roi is not None:
        recipe = replace(recipe, roi_in=lambda width, height, _: Roi(0, 0, width, height))
    frames = observe(recipe, engines, video.info, video.stills())
    found = welds_in(recipe.judging, _then_dark(frames, recipe.judging.arc) if ended else frames)
    # The darkness before it may hold the end of the weld before.
    reasons = [weld.reason for weld in found if weld.end > -clip.facts.start_s]
    if len(reasons) == 1:
        return reasons[0]
    return next(
        (one for one in reasons if one.verdict is Verdict.NOK), Reason.INTERRUPTED if reasons else Reason.NO_ARC
    )


def _then_dark(frames: Iterator[Observation], arc: ArcSettings) -> Iterator[Observation]:
    """A clip stops as soon as the line had seen enough darkness, which other settings may want more of."""
    last = None
    for last in frames:
        yield last
    if last is not None and last.level < arc.on_level:
        yield last._replace(start=last.end, end=last.end + arc.out_ms / 1000)
