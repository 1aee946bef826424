"""`weldwatch init`: a new cell folder, with samples for the controls engineer, and its monitoring."""

import os
import shutil
import sys
from pathlib import Path

from weldwatch.bundle.folder import BUILT, shipped
from weldwatch.domain.errors import ConfigError
from weldwatch.monitoring.folder import write_monitoring

SAMPLES = Path(__file__).with_name("samples")
UNIT = "weldwatch.service"
WRITTEN = ("config.yaml", "engines/demo", "plc", "monitoring", UNIT)


def init_cell(folder: Path) -> Path:
    """Returns the config's path. Nothing that exists is overwritten."""
    for name in WRITTEN:
        if (folder / name).exists():
            raise ConfigError(f"{folder / name} exists already.", "Name a new folder.")
    unit = (SAMPLES / UNIT).read_text(encoding="utf-8")
    config = folder.resolve() / "config.yaml"
    unit = unit.format(python=_quoted(sys.executable), config=_quoted(str(config)), user=os.getuid())

    (folder / "calibration").mkdir(parents=True, exist_ok=True)
    shutil.copytree(shipped("engines/demo"), folder / "engines/demo", ignore=shutil.ignore_patterns(BUILT))
    shutil.copytree(SAMPLES / "plc", folder / "plc")
    write_monitoring(folder / "monitoring", config.parent.name or "cell")
    (folder / UNIT).write_text(unit, encoding="utf-8")
    return Path(shutil.copyfile(shipped("config.yaml"), folder / "config.yaml"))


def _quoted(word: str) -> str:
    """As one word of a systemd command line, which gives all of these characters a meaning."""
    escapes = {"\\": "\\\\", '"': '\\"', "%": "%%", "$": "$$", "\n": "\\n", "\r": "\\r"}
    return '"' + word.translate(str.maketrans(escapes)) + '"'
