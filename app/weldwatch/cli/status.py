"""The running line in the terminal."""

import logging
import threading
import time
from contextlib import nullcontext
from typing import Any, Self

from rich.console import Console
from rich.live import Live
from rich.text import Text

from weldwatch.domain.verdicts import Verdict, WeldResult
from weldwatch.metrics.tally import News
from weldwatch.station.cell import Cell

log = logging.getLogger(__name__)

REFRESH_S = 0.25
_COLOURS = {Verdict.OK: "green", Verdict.NOK: "bold red", Verdict.NOT_INSPECTED: "bold yellow"}


class Status:
    """Prints from a thread of its own, so that a blocked terminal holds up nothing else."""

    def __init__(self, cell: Cell, with_truth: bool, keep_welds: bool, json_logs: bool) -> None:
        self._cell, self._with_truth, self._keep_welds, self._json_logs = cell, with_truth, keep_welds, json_logs
        self._welds: list[dict[str, Any]] = []
        self._console = Console(stderr=True, highlight=False, markup=False, emoji=False)
        self._done = threading.Event()
        self._thread = threading.Thread(target=self._show, name="status", daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._done.set()
        self._thread.join(2)

    def summary(self) -> dict[str, Any]:
        tally = self._cell.tally
        return {
            "frames": tally.frames,
            "dropped": tally.dropped,
            "latency_ms": tally.latency.in_ms(),
            "welds": self._welds,
            "engine": self._cell.line.engine_name,
            "simulated": self._cell.config.simulated,
        }

    def totals(self) -> str:
        tally = self._cell.tally
        welds = ", ".join(f"{tally.verdicts[verdict]} {verdict.name}" for verdict in Verdict)
        latency = tally.latency.in_ms()
        timing = f"; latency p50 {latency['p50']:.1f} ms, p99 {latency['p99']:.1f} ms" if latency["max"] else ""
        return f"{welds}; {tally.frames} frames, {tally.dropped} dropped{timing}"

    def _show(self) -> None:
        live = Live(console=self._console, auto_refresh=False, transient=True, redirect_stdout=False)
        with live if self._console.is_terminal and not self._json_logs else nullcontext():
            done = False
            while not done:
                done = self._done.wait(REFRESH_S)
                while self._cell.tally.news:
                    self._report(self._cell.tally.news.popleft())
                if live.is_started:
                    live.update(self._state(), refresh=True)

    def _report(self, news: WeldResult | News) -> None:
        line, fields = self._told(news) if isinstance(news, News) else self._judged(news)
        if self._json_logs:
            calm = fields["event"] == "recovered" or fields.get("ready") or fields.get("verdict") == "ok"
            level = logging.INFO if calm else logging.ERROR if fields["event"] == "fault" else logging.WARNING
            log.log(level, "%s", line.plain, extra={"fields": fields})
        else:
            self._console.print(Text(time.strftime("%H:%M:%S  ")) + line, soft_wrap=True)

    def _told(self, news: News) -> tuple[Text, dict[str, Any]]:
        ready = news.text in ("READY", "SHADOW")
        line = Text(news.text + (self._addresses() if ready else ""), "red" if news.event == "alarm" else "")
        return line, {"event": news.event} | ({"ready": ready} if news.event == "state" else {})

    def _judged(self, result: WeldResult) -> tuple[Text, dict[str, Any]]:
        weld = {
            "verdict": result.verdict.word,
            "reason": result.reason.word,
            "coverage": round(result.coverage, 3),
            "recipe": result.recipe,
            "part_id": result.part_text,
        }
        line = Text().append(result.verdict.name, _COLOURS[result.verdict])
        line.append(f"  {result.part_text}" * bool(result.part_text))
        line.append(f"  {result.reason.wording} ({result.end - result.start:.1f} s, {result.coverage:.0%} seen).")
        if result.verdict is Verdict.NOT_INSPECTED:
            line.append(f" {result.reason.remedy}.")
        if self._with_truth:
            script = self._cell.script_of(result)
            weld |= {"truth": script.truth.word, "kind": script.kind.value}
            line.append(f" Simulated: {script.kind.value.replace('_', ' ')}.")
        if self._keep_welds and not self._cell.line.was_cut_short(result):
            self._welds.append(weld)
        return line, {"event": "weld"} | weld

    def _addresses(self) -> str:
        server, http = self._cell.config.plc.modbus_server, self._cell.config.http
        parts = [
            f"recipe {self._cell.tally.outputs.recipe}" * bool(self._cell.config.recipes),
            "simulated camera" * self._cell.config.simulated,
            f"Modbus on {server.host}:{server.port}" * server.enabled,
            (f"page at {http.url}" + " (it needs a token)" * (not http.host.is_loopback)) * http.enabled,
        ]
        return "  " + ", ".join(filter(None, parts))

    def _state(self) -> Text:
        outputs = self._cell.tally.outputs
        state = "WELDING" if outputs.welding else "IDLE"
        text = Text("SIMULATED  " * self._cell.config.simulated + "SHADOW  " * self._cell.config.shadow, "bold")
        text.append(f"{state if outputs.able else 'NOT READY':<10}")
        for name, high in outputs.signals._asdict().items():
            style = "reverse red" if name.startswith("alarm") else "reverse"
            text.append(" ").append(f"{'●' if high else '○'}{name.upper()}", style if high else "not bold dim")
        for warning in self._cell.tally.warnings:
            text.append(f"\n{warning.wording}. {warning.remedy}.", "yellow")
        return text.append(f"\n{self.totals()}", "not bold")
