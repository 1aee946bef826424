"""Where a run keeps its files until its result is whole, and where the next run finds them if it was killed."""

import fcntl
import hashlib
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from weldwatch.datasets.samples import Dataset
from weldwatch.domain.errors import ConfigError, WeldwatchError

NEW, OLD, KEY = "new", "old", "key"


@contextmanager
def staged(out: Path, job: str, key: str, last: str, check: Callable[[Path], None]) -> Iterator[Path]:
    """Its folder `NEW` takes the place of `out` once it holds the file `last`, if `check` lets `out` go.

    Files at its top outlive a kill, for a run with the same `key`.
    """
    out = out.resolve()
    work = out.with_name(f".{out.name}.{job}")
    check(out)
    work.mkdir(parents=True, exist_ok=True)
    with (work / KEY).open("a+") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError as error:
            raise ConfigError(f"Another run is {job} {out}.", "Wait for it, or give --out another folder.") from error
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
            if not any(work.glob("*.checkpoint")):  # A GAN's, which may have taken an hour.
                shutil.rmtree(work)
            raise
        if (work / NEW / last).exists():
            check(out)
            try:
                if out.exists():
                    out.rename(work / OLD)
                (work / NEW).rename(out)
            finally:
                _put_back(work, out)
        shutil.rmtree(work)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields the file to write, which then takes the place of `path`: a kill leaves the old one or the new."""
    yield (partial := path.with_suffix(".part"))
    partial.replace(path)


def _put_back(work: Path, out: Path) -> None:
    if (work / OLD).exists() and not out.exists():
        (work / OLD).rename(out)


def fingerprint(data: Dataset, *settings: object) -> str:
    """Of all that a resumed run must have in common with the one that was killed, but for the pixels."""
    digest = hashlib.sha256(repr((settings, data.roi)).encode())
    for one in (*data.samples, *data.synthetic):
        digest.update(repr((one.name, one.label, one.group, one.mask, one.box, sorted(one.sources))).encode())
    return digest.hexdigest()
