"""Where a run keeps its files until the bundle is whole, and where the next run finds them if it was killed."""

import fcntl
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from weldwatch.bundle import folder as bundles
from weldwatch.domain.errors import ConfigError, WeldwatchError

NEW, OLD, KEY = "new", "old", "key"


@contextmanager
def workspace(out: Path, key: str) -> Iterator[Path]:
    """Its folder `NEW` takes the place of `out` at the end. What a run with another `key` left is cleared."""
    out = out.resolve()
    work = out.with_name(f".{out.name}.training")
    _check_replaceable(out)
    work.mkdir(parents=True, exist_ok=True)
    with (work / KEY).open("a+") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError as error:
            raise ConfigError(
                f"Another run is training {out}.", "Wait for it, or give --out another folder."
            ) from error
        _put_back(work, out)
        resuming = (work / KEY).read_text() == key
        for path in work.iterdir():
            if path.is_dir():
                shutil.rmtree(path)
            elif path.name != KEY and not resuming:
                path.unlink()
        (work / KEY).write_text(key)
        (work / NEW).mkdir()
        try:
            yield work
        except WeldwatchError:
            shutil.rmtree(work)
            raise
        if (work / NEW / bundles.MANIFEST).exists():
            _check_replaceable(out)
            try:
                if out.exists():
                    out.rename(work / OLD)
                (work / NEW).rename(out)
            finally:
                _put_back(work, out)
        shutil.rmtree(work)


def _put_back(work: Path, out: Path) -> None:
    if (work / OLD).exists() and not out.exists():
        (work / OLD).rename(out)


def _check_replaceable(out: Path) -> None:
    own = {bundles.MANIFEST, bundles.MODELS, bundles.BUILT, bundles.REPORT}
    if out.exists():
        held = {path.name for path in out.iterdir()} if out.is_dir() else {out.name, ""}
        if held and not (bundles.MANIFEST in held and held <= own):
            raise ConfigError(f"{out} holds something other than a bundle.", "Give --out a new folder.")
