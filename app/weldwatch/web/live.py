"""What the live page shows, from the line's news."""

import base64
import json
import threading
import time
from dataclasses import replace
from typing import Any

import cv2
import numpy as np

from weldwatch.domain.frames import Image
from weldwatch.domain.signals import Hindrance, Outputs
from weldwatch.domain.verdicts import Alarm, Reason, Verdict, WeldResult
from weldwatch.imaging.heat import heat_bytes
from weldwatch.records.clip_footage import viewable
from weldwatch.records.clips import LEAST_FREE_BYTES
from weldwatch.records.times import iso
from weldwatch.records.trace import POINT, columns_of, thinned, trace_of
from weldwatch.records.writing import Entry, alarms_of, phases_of
from weldwatch.station.messages import CAMERA, Batch, Shot, Status

SILENT_S = 0.45
"""The line is heard from every tenth of a second."""
OK_SHOWN_S = 5.0
"""A PLC acknowledges too soon for anyone to have seen the OK."""
POINTS, NOTICES = 300, 100
_ALARM_REASONS = {Alarm.PENETRATION: Reason.PENETRATION_LOST, Alarm.DEFECT: Reason.DEFECT}


class Live:
    """One thread tells it the news, and any may ask."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._status: Status | None = None
        self._shot: Shot | None = None
        self._view: Image | None = None
        self._picture: str | None = None
        self._drawn: dict[str, Any] | None = None
        """The picture and the weld are each made once, however many browsers ask."""
        self._weld: WeldResult | None = None
        """The open weld, or else the last."""
        self._open, self._trace = False, np.empty(0, POINT)
        self._shown: WeldResult | None = None
        self._shown_at = 0.0
        self._notices: dict[float, dict[str, Any]] = {}
        """By their welds' starts. They stand until someone acknowledges them."""
        self._recorded = 0

    def hear(self, batch: Batch) -> None:
        with self._lock:
            first, self._status, points = self._status is None, batch.status, []
            if first and (standing := batch.status.outputs.result) is not None:  # This desk follows one that died.
                self._on_outputs(batch.status.outputs._replace(finished=standing, began=None), batch.status.at)
            if self._open or any(isinstance(news, Outputs) for news in batch.news):
                self._drawn = None
            for news in batch.news:
                if isinstance(news, Shot):
                    self._shot = news
                    points += [news.point] * self._open
                elif isinstance(news, Entry):
                    self._recorded = news.id
                    self._notices.get(news.weld.start, {})["weld"] = news.id
                else:
                    points = [] if news.began else points
                    self._on_outputs(news, batch.status.at)
            if self._weld is not None and points:
                trace = np.concatenate([self._trace, trace_of(points, self._weld.start)])
                self._trace = thinned(trace, 4 * POINTS) if len(trace) > 8 * POINTS else trace
            if self._open and self._weld is not None and batch.status.outputs.phases.struck < np.inf:
                self._weld = replace(self._weld, phases=batch.status.outputs.phases)
            if batch.view is not None:
                self._view, self._picture = batch.view, None

    def is_heard(self) -> bool:
        return self._status is not None and time.monotonic() - self._status.at <= SILENT_S

    def is_able(self) -> bool:
        return self._status is not None and self.is_heard() and self._status.outputs.able

    def frame_size(self) -> tuple[int, int] | None:
        return (self._shot.camera.width, self._shot.camera.height) if self._shot else None

    def notices(self, up_to: float) -> list[dict[str, Any]]:
        """Those that the operator saw, and none that came in the meantime."""
        with self._lock:
            return [notice for notice in self._notices.values() if notice["id"] <= up_to]

    def acknowledge(self, up_to: float) -> None:
        with self._lock:
            seen = [start for start, notice in self._notices.items() if notice["id"] <= up_to]
            self._notices = {start: notice for start, notice in self._notices.items() if start not in seen}
            if self._shown is not None and self._shown.start in seen:
                self._shown = None

    def snapshot(self, with_picture: bool) -> dict[str, Any]:
        with self._lock:
            notices = list(self._notices.values())
            found = {"notices": notices[-1:], "unacknowledged": len(notices), "last_weld": self._recorded}
            if (status := self._status) is None or not self.is_heard():
                return found | {"state": "fault", "cause": "silent"}
            fault = _fault(status)
            number = status.outputs.recipe
            recipe = status.recipes.get(number)
            return found | {
                "state": "fault" if fault else self._state(status),
                **(fault or {"cause": self._shown.reason.word if self._shown else None}),
                "welding": self._open,
                "signals": status.outputs.signals._asdict(),
                "recipe": recipe and {"number": number, "name": recipe.name, "bundle": recipe.bundle},
                "weld": self._weld and self._weld_view(self._weld, status),
                "health": _health(status, recipe.engine if recipe else ""),
                "warnings": [warning.word for warning in status.warnings],
                "change": status.change,
                "picture": self._picture_view(status) if with_picture else None,
            }

    def _on_outputs(self, outputs: Outputs, now: float) -> None:
        if outputs.finished is not None:
            self._weld, self._open = (weld := outputs.finished), False
            if weld.verdict is not Verdict.OK:
                self._shown = weld
                self._notify(weld, weld.reason)
        if outputs.began is not None:
            self._weld, self._open, self._shown, self._trace = outputs.began, True, None, self._trace[:0]
        if outputs.raised and outputs.finished is None and self._weld is not None and self._shot is not None:
            alarms = (*self._weld.alarms, *((alarm, self._shot.end) for alarm in outputs.raised))
            self._weld = replace(self._weld, alarms=alarms, phases=outputs.phases)
            self._notify(self._weld, _ALARM_REASONS[alarms[0][0]])
        # An OK is shown only once it has been published, and does not outlive a fault.
        if outputs.result is not None and outputs.result.verdict is Verdict.OK:
            self._shown, self._shown_at = outputs.result, now
        elif not outputs.able and self._shown is not None and self._shown.verdict is Verdict.OK:
            self._shown = None

    def _notify(self, weld: WeldResult, reason: Reason) -> None:
        recipe = self._status.recipes.get(weld.recipe) if self._status else None
        self._notices[weld.start] = {
            "id": time.monotonic(),
            "started": iso(time.time() - (time.monotonic() - weld.start)),
            "verdict": reason.verdict.word,
            "reason": reason.word,
            "part_id": weld.part_text,
            "alarms": alarms_of(weld, recipe.travel_speed_mm_s if recipe else None),
        }
        if len(self._notices) > NOTICES:
            del self._notices[next(iter(self._notices))]

    def _state(self, status: Status) -> str:
        if self._open and self._weld is not None:
            return "nok" if self._weld.alarms else "welding"
        if status.outputs.welding:  # Its start was not heard of.
            signals = status.outputs.signals
            return "nok" if signals.alarm_penetration or signals.alarm_defect else "welding"
        if self._shown is not None and self._shown.verdict is Verdict.OK:
            return "ok" if status.outputs.result is not None or status.at - self._shown_at < OK_SHOWN_S else "ready"
        return self._shown.verdict.word if self._shown else "ready"

    def _weld_view(self, weld: WeldResult, status: Status) -> dict[str, Any]:
        recipe = status.recipes.get(weld.recipe)
        self._drawn = self._drawn or {
            "part_id": weld.part_text,
            "phases": phases_of(weld),
            "alarms": alarms_of(weld, recipe.travel_speed_mm_s if recipe else None),
            "settings": recipe and json.loads(recipe.settings),
            "trace": columns_of(thinned(self._trace, POINTS)),
        }
        return self._drawn

    def _picture_view(self, status: Status) -> dict[str, Any] | None:
        """None once the frames have stopped: an old picture must not pass for a live one."""
        shot = self._shot
        if shot is None or self._view is None or status.at - shot.end > SILENT_S:
            return None
        if self._picture is None:
            jpeg = cv2.imencode(".jpg", viewable(self._view, shot.camera.bit_depth), [cv2.IMWRITE_JPEG_QUALITY, 80])[1]
            self._picture = _as_text(jpeg)
        heat = None if shot.cam is None else heat_bytes(shot.cam, shot.label)
        return {
            "jpeg": self._picture,
            "frame": self.frame_size(),
            "roi": shot.roi._asdict(),
            "heat": None if heat is None else _as_text(heat),
        }


def _as_text(array: Image) -> str:
    return base64.b64encode(array.tobytes()).decode()


def _fault(status: Status) -> dict[str, str | None] | None:
    hindrance, problems = status.outputs.hindrance, {name: why for name, why in status.problems.items() if why}
    if hindrance is Hindrance.RECORDS:
        return {"cause": "records", "detail": status.disk and status.disk.problem}
    if hindrance is not None and CAMERA in problems:
        return {"cause": "camera", "detail": problems[CAMERA][0]}
    if hindrance is not None:
        return {"cause": hindrance.name.lower()}
    links = [why for name, why in problems.items() if name != CAMERA]
    return {"cause": "link", "detail": links[0][0]} if links else None


def _health(status: Status, engine: str) -> dict[str, dict[str, str]]:
    disk, links = status.disk, [why for name, why in status.problems.items() if name != CAMERA]
    camera_down, stale = status.problems[CAMERA] is not None, status.outputs.hindrance is Hindrance.NO_FRAMES
    low = disk is not None and disk.free_bytes < 2 * LEAST_FREE_BYTES
    return {
        "camera": {"state": "fault" if camera_down else "warning" if stale or status.warnings else "good"},
        "engine": {"state": "warning" if stale and not camera_down else "good", "detail": engine},
        "plc": {"state": "fault" if any(links) else "good" if links else "none"},
        "disk": {
            "state": "fault" if disk and disk.problem else "warning" if low else "good",
            "detail": f"{disk.free_bytes / 1e9:.1f} GB" if disk else "",
        },
    }
