"""A bundle takes the place of an older one, and of nothing else."""

from contextlib import AbstractContextManager
from pathlib import Path

from weldwatch.bundle import folder as bundles
from weldwatch.datasets.workspace import staged
from weldwatch.domain.errors import ConfigError


def workspace(out: Path, key: str) -> AbstractContextManager[Path]:
    return staged(out, "training", key, bundles.MANIFEST, _check_replaceable)


def _check_replaceable(out: Path) -> None:
    own = {bundles.MANIFEST, bundles.MODELS, bundles.BUILT, bundles.REPORT}
    if out.exists():
        held = {path.name for path in out.iterdir()} if out.is_dir() else {out.name, ""}
        if held and not (bundles.MANIFEST in held and held <= own):
            raise ConfigError(f"{out} holds something other than a bundle.", "Give --out a new folder.")
