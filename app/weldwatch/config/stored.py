"""The small files that weldwatch keeps beside a config."""

import os
import shutil
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from weldwatch.domain.errors import ConfigError

Stored = TypeVar("Stored", bound=BaseModel)


def read_stored(path: Path, kind: type[Stored]) -> Stored:
    """An empty one, if there is no file."""
    try:
        return kind.model_validate_json(path.read_bytes()) if path.exists() else kind()
    except ValidationError as error:
        raise ConfigError(f"{path} is damaged, or too new.", "Upgrade weldwatch, or move the file away.") from error


def write_stored(path: Path, content: BaseModel) -> None:
    replace_file(path, content.model_dump_json(indent=1).encode())


def replace_file(path: Path, content: bytes) -> None:
    """Whole or not at all, even in a power cut."""
    path = path.resolve()
    partial = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        with partial.open("wb") as file:
            if path.exists():
                shutil.copymode(path, partial)
                if os.geteuid() == 0:  # Under sudo, the service's user must not lose its file.
                    os.fchown(file.fileno(), path.stat().st_uid, path.stat().st_gid)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
