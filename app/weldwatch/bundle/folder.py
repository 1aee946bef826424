"""A bundle on disk."""

import hashlib
import json
import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from pydantic import ValidationError

from weldwatch.bundle.manifest import FORMAT_VERSION, Entry, Manifest, Model
from weldwatch.bundle.novelty import Novelty
from weldwatch.domain.errors import BundleError
from weldwatch.domain.frames import Floats, Image

MANIFEST = "manifest.json"
MODELS = "models"
BUILT = "built"
REPORT = "report.html"
NOVELTY = "novelty.npz"
GOOD_NOVELTY = "novelty-good.npz"
REFERENCES = "references.npz"
_COPY_AGAIN = "Copy the whole bundle folder again, or train it again."


@dataclass(frozen=True)
class Bundle:
    folder: Path
    manifest: Manifest
    novelty: Novelty
    references: dict[str, Image]
    good_novelty: Novelty | None
    sha256: str
    """Of the manifest, which holds those of the other files."""

    def path_of(self, model: Model) -> Path:
        return self.folder / MODELS / model.file

    @property
    def reference_images(self) -> Image:
        return self.references["images"]

    def expected(self, model: Model) -> tuple[Floats, Floats]:
        """The scores and embeddings that a model must give for the reference images."""
        return self.references[f"{model.file}.scores"], self.references[f"{model.file}.embedding"]


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def readable_json(entry: Entry) -> str:
    """Indented, but with each list of numbers or names on one line."""
    text = entry.model_dump_json(indent=1)
    return re.sub(r"\[\n[^\[\]{}]*\]", lambda items: re.sub(r"\n *", "", items[0]), text) + "\n"


def shipped(name: str) -> Path:
    """A file from the top of the repository, which a wheel carries inside the package."""
    package = Path(__file__).parents[1]
    return (package / "shipped" if (package / "shipped").is_dir() else package.parents[1]) / name


def load_named(name: str) -> Bundle:
    """BUNDLE on the command line: a folder, or `demo` for the one that ships."""
    return load(shipped("engines/demo") if name == "demo" else Path(name))


def load(folder: Path) -> Bundle:
    """Checks every file against its hash."""
    manifest = read_manifest(folder / MANIFEST)
    novelties = [NOVELTY, GOOD_NOVELTY] if manifest.good_threshold else [NOVELTY]
    for name in sorted({*manifest.sha256, *novelties, REFERENCES}):
        path = folder / MODELS / name
        try:
            sound = sha256_of(path) == manifest.sha256.get(name)
        except OSError as error:
            raise BundleError(f"The bundle is corrupt: {path}: {error.strerror}.", _COPY_AGAIN) from error
        if not sound:
            raise BundleError(f"The bundle is corrupt: {path} does not match its hash.", _COPY_AGAIN)
    novelty, *good = (Novelty(**_arrays(folder / MODELS / name)) for name in novelties)
    references = _arrays(folder / MODELS / REFERENCES)
    return Bundle(folder, manifest, novelty, references, good[0] if good else None, sha256_of(folder / MANIFEST))


def _arrays(path: Path) -> dict[str, Image]:
    with np.load(path) as arrays:
        return dict(arrays)


def read_manifest(path: Path) -> Manifest:
    try:
        data = json.loads(path.read_bytes())
    except OSError as error:
        raise BundleError(
            f"{path.parent} is not a bundle: cannot read {path.name} ({error.strerror}).",
            "Name a folder that `weldwatch train` wrote.",
        ) from error
    except ValueError as error:
        raise BundleError(f"The bundle is corrupt: {path} is not JSON ({error}).", _COPY_AGAIN) from error
    if isinstance(data, dict) and isinstance(data.get("format"), int) and data["format"] > FORMAT_VERSION:
        raise BundleError(
            f"{path} has format {data['format']}, and this weldwatch reads up to {FORMAT_VERSION}.",
            "Upgrade weldwatch.",
        )
    try:
        return Manifest.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"]))
        raise BundleError(f"The bundle is corrupt: {path}: {where}: {first['msg']}.", _COPY_AGAIN) from error
