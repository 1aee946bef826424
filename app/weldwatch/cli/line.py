"""The commands that run the line."""

import json
import threading
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Option

from weldwatch.cli.options import AsJson, ConfigPath, stop_on_signals
from weldwatch.domain.logs import set_up_logging

if TYPE_CHECKING:
    from weldwatch.config.source import Source

Seconds = Annotated[float | None, Option(min=0, help="Stop this long after the first READY.")]
LogFormat = Annotated[Literal["text", "json"], Option(case_sensitive=False, help="Of stderr.")]


def demo(
    seconds: Seconds = None,
    seed: Annotated[int, Option(min=0, help="Which simulated welds to make.")] = 0,
    modbus_port: Annotated[int, Option(min=1, max=65535)] = 5020,
    http_port: Annotated[int, Option(min=1, max=65535)] = 8080,
    log_format: LogFormat = "text",
    as_json: AsJson = False,
) -> None:
    """Run the whole line on the simulated cell. Its records are deleted at the end."""
    stop = stop_on_signals()
    set_up_logging(log_format == "json")
    import tempfile

    from weldwatch.bundle.folder import shipped
    from weldwatch.config.source import Source
    from weldwatch.domain.errors import LinkError

    with tempfile.TemporaryDirectory(prefix="weldwatch-demo-") as folder:
        Path(folder, "engines").mkdir()
        Path(folder, "engines/demo").symlink_to(shipped("engines/demo"))
        Path(folder, "config.yaml").write_bytes(shipped("config.yaml").read_bytes() + b"travel_speed_mm_s: 4\n")
        source = Source(Path(folder))
        source.data["camera"]["seed"] = seed
        source.data["plc"]["modbus_server"]["port"], source.data["http"]["port"] = modbus_port, http_port
        try:
            _run(source, stop, seconds, as_json, log_format == "json", with_truth=True)
        except LinkError as error:
            remedy = "Free the port, or choose another with --modbus-port or --http-port."
            raise LinkError(error.cause, remedy) from error


def run(
    config: ConfigPath = Path("config.yaml"),
    seconds: Seconds = None,
    log_format: LogFormat = "text",
    as_json: AsJson = False,
) -> None:
    """Run the line, until Ctrl-C or SIGTERM."""
    stop = stop_on_signals()
    set_up_logging(log_format == "json")
    from weldwatch.config.source import Source

    _run(Source(config), stop, seconds, as_json, log_format == "json", with_truth=False)


def _run(
    source: "Source", stop: threading.Event, seconds: float | None, as_json: bool, json_logs: bool, with_truth: bool
) -> None:
    from weldwatch.cli.status import Status
    from weldwatch.config.load import load_config
    from weldwatch.station.cell import Cell
    from weldwatch.station.service import sole_user_of

    config = load_config(source)
    with sole_user_of(source.path.parent, config.records.folder):
        cell = Cell(config, source, json_logs)
        with Status(cell, with_truth, as_json, json_logs) as status:
            cell.run(stop, seconds)
    print(json.dumps(status.summary()) if as_json else status.totals())
