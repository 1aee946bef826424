"""Logs, as plain lines or as JSON."""

import json
import logging
from datetime import UTC, datetime


class _AsJson(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "event": "log",
            "message": super().format(record),
        }
        return json.dumps(entry | getattr(record, "fields", {}))


def set_up_logging(as_json: bool) -> None:
    """A record's `fields` go into its JSON. Of the libraries, only the web server's failures are of interest."""
    handler = logging.StreamHandler()
    handler.setFormatter(_AsJson() if as_json else logging.Formatter())
    handler.addFilter(lambda record: record.name.startswith("weldwatch") or _is_a_failed_request(record))
    logging.basicConfig(handlers=[handler], force=True)
    logging.getLogger("weldwatch").setLevel(logging.INFO)


def _is_a_failed_request(record: logging.LogRecord) -> bool:
    return record.name == "uvicorn.error" and record.levelno >= logging.ERROR
