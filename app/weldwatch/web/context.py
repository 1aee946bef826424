"""What the page's routes work on."""

from pathlib import Path
from typing import NamedTuple

from weldwatch.config.schema import Config
from weldwatch.records.clips import Clips
from weldwatch.web.live import Live
from weldwatch.web.scrapes import Scrapes


class Context(NamedTuple):
    config: Config
    path: Path
    """The config's."""
    clips: Clips
    live: Live | None
    scrapes: Scrapes | None
    """Both None if no line is running."""
