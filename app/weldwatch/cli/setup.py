"""The commands that commission a cell."""

import json
import signal
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option, confirm

from weldwatch.cli.options import AsJson, CellOption, ConfigPath, RecipeName, author, stop_on_signals


def init(folder: Annotated[Path, Argument(metavar="DIR")]) -> None:
    """Make a cell folder, which runs as it is on the simulated camera."""
    from weldwatch.commissioning.init import init_cell

    config = init_cell(folder)
    print(f"Wrote {config}, with samples for systemd, the PLC and monitoring. Try it with: weldwatch run {config}")


def check(config: ConfigPath = Path("config.yaml"), as_json: AsJson = False) -> None:
    """Check config, camera, PLC links, engine, real-time headroom and disk."""
    from weldwatch.commissioning.check import check as findings_of
    from weldwatch.config.source import Source
    from weldwatch.station.service import sole_user_of

    source, findings = Source(config), []
    with sole_user_of(source.path.parent):
        for finding in findings_of(source):
            findings.append(finding)
            if not as_json:
                print(f"{'ok  ' if finding.ok else 'FAIL'}  {finding.check}: {finding.detail}", flush=True)
    passed = all(finding.ok for finding in findings)
    if as_json:
        print(json.dumps({"ok": passed, "checks": [finding._asdict() for finding in findings]}))
    raise Exit(0 if passed else 2)


def io_test(
    config: ConfigPath = Path("config.yaml"),
    hold: Annotated[float, Option(min=0.3, help="Seconds that each output stays high.")] = 2,
    watch: Annotated[float, Option(min=0, help="Seconds to watch the inputs afterwards.")] = 20,
    yes: Annotated[bool, Option("--yes", help="Do not ask first.")] = False,
) -> None:
    """Drive each output in turn, and watch each input."""
    from weldwatch.commissioning.io_test import io_test as drive
    from weldwatch.config.load import load_config
    from weldwatch.config.source import Source
    from weldwatch.station.service import sole_user_of

    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that the outputs are left low.
    source = Source(config)
    cell = load_config(source)
    with sole_user_of(source.path.parent):
        if not yes:
            confirm("This drives real outputs. Is the machine safe, and out of automatic mode?", abort=True, err=True)
        drive(cell, hold, watch, lambda line: print(line, flush=True))


def record(
    config: ConfigPath = Path("config.yaml"),
    welds: Annotated[int | None, Option(min=1, help="Stop after this many.")] = None,
    seconds: Annotated[float | None, Option(min=0, max=1e6, help="Stop after this long.")] = None,
    named: RecipeName = None,
    as_json: AsJson = False,
) -> None:
    """Save raw footage of each weld, until Ctrl-C. It needs no model, and drives no output."""
    stop = stop_on_signals()
    from weldwatch.commissioning.record import record as film
    from weldwatch.config.load import load_config, recipe_number
    from weldwatch.config.source import Source
    from weldwatch.records.clips import LOSSLESS
    from weldwatch.station.service import sole_user_of

    cell = load_config(source := Source(config))
    if seconds is not None:
        signal.signal(signal.SIGALRM, lambda *_: stop.set())
        signal.setitimer(signal.ITIMER_REAL, seconds + 1e-3)
    with (
        sole_user_of(source.path.parent, cell.records.folder),
        closing(film(cell, recipe_number(cell, source, named), stop)) as filmed,
    ):
        for weld, clip, lost in islice(filmed, welds):
            found = {"id": weld["id"], "path": str(clip.file(LOSSLESS)), "duration_s": weld["duration_s"], "lost": lost}
            line = "Weld {id}: {duration_s:.1f} s, {lost} frames lost, in {path}".format(**found)
            print(json.dumps(found) if as_json else line, flush=True)


def calibrate(
    footage: Annotated[
        list[Path] | None, Argument(help="Videos, or folders of frames. [default: the cell's last recordings]")
    ] = None,
    out: Annotated[Path | None, Option(metavar="FILE", help="Only write this file, and leave the config.")] = None,
    config: CellOption = Path("config.yaml"),
    named: RecipeName = None,
    find_roi: Annotated[
        bool | None,
        Option("--find-roi/--keep-roi", help="[default: find it, unless the config or a bundle of yours has one]"),
    ] = None,
    bit_depth: Annotated[int | None, Option(min=9, max=16, help="The bits in use in 16-bit files.")] = None,
    as_json: AsJson = False,
) -> None:
    """Find this station's ROI, arc levels and image-health reference."""
    from weldwatch.commissioning.calibrate_cell import calibrate_cell
    from weldwatch.config.source import Source

    found = calibrate_cell(Source(config), named, footage or [], bit_depth, find_roi, out, author())
    if as_json:
        print(json.dumps(found))
        return
    print("ROI: x {x}, y {y}, {width}x{height}. Look at it in {0}".format(found["picture"], **found["roi"]))
    if found["arc"]:
        print("Arc levels: on {on_level:g}, fade {fade_level:g}.".format(**found["arc"]))
    use = "To use it, name it under `calibration:`." if out else "The config now names it."
    print(f"Wrote {found['file']} from {found['steady_frames']} frames. {use}")
