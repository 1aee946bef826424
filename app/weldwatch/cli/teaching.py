"""The commands that make a bundle from labelled data, and score one on it."""

import json
import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from typer import Argument, Option

from weldwatch.cli.options import AsJson, BundleName, CellConfig, RecipeName, recipe_for, whole_numbers
from weldwatch.domain.errors import ConfigError

if TYPE_CHECKING:
    from weldwatch.bundle.manifest import Gan
    from weldwatch.datasets.samples import Dataset
    from weldwatch.domain.frames import Roi

Data = Annotated[
    str,
    Argument(help="A labels.csv, a folder with one or with a folder for each class, a cell's folder, or `simulated`."),
]
Back = Annotated[Path | None, Option(metavar="PATH", help="Label DATA's videos by these, from under the plate.")]
BackOffset = Annotated[
    float | None, Option(metavar="S", help="How much later things happen in the back video. [default: found]")
]
Seed = Annotated[int, Option(min=0, max=2**31)]
Good = Annotated[list[str] | None, Option(metavar="CLASS", help="A good class. May be repeated.")]
Region = Annotated[str | None, Option(metavar="X,Y,W,H", help="The melt pool. [default: the whole image]")]
Weights = Annotated[Path | None, Option(metavar="DIR", help="Pretrained weights, for training offline.")]
GanSize = Annotated[int | None, Option(help="The side of the GAN's images: 32, 64, 128 or 256. [default: 64]")]
GanSteps = Annotated[int | None, Option(min=1, help="The GAN's training steps. [default: 4000]")]


def train(
    data: Data,
    out: Annotated[Path, Option(metavar="BUNDLE", help="The folder to write.")],
    good: Good = None,
    penetration: Annotated[list[str] | None, Option(metavar="CLASS", help="A class for ALARM_PENETRATION.")] = None,
    defect: Annotated[list[str] | None, Option(metavar="CLASS", help="A class for ALARM_DEFECT.")] = None,
    roi: Region = None,
    bit_depth: Annotated[int | None, Option(min=9, max=16, help="The bits in use in 16-bit files.")] = None,
    recipe: Annotated[str | None, Option(help="Of a cell's recordings, those of this recipe.")] = None,
    back: Back = None,
    back_offset: BackOffset = None,
    minutes: Annotated[float, Option(min=0.1, max=10_000, help="The time budget, without --arch.")] = 10,
    latency_ms: Annotated[float, Option(min=0, help="The longest that a frame may take here, without --arch.")] = 25,
    arch: Annotated[
        str | None,
        Option(help="pcscnet, pcscnet-slim, ec, resnet18-pro, mobilenetv3 or vgg16. [default: chosen on the data]"),
    ] = None,
    paper: Annotated[bool, Option("--paper", help="Use the paper's input size and training settings.")] = False,
    plain: Annotated[bool, Option("--plain", help="Leave out the paper's changes to its backbone.")] = False,
    size: Annotated[int | None, Option(min=32, max=1024, help="The input's side. [default: the network's]")] = None,
    steps: Annotated[int | None, Option(min=1, help="Training steps. [default: the network's]")] = None,
    augment: Annotated[
        Literal["none", "poisson", "gan"] | None,
        Option(help="Make more images of rare defects. [default: as the masks and the network suit]"),
    ] = None,
    gan_size: GanSize = None,
    gan_steps: GanSteps = None,
    natural: Annotated[bool, Option("--natural", help="Draw classes as often as they occur, not equally.")] = False,
    plan: Annotated[Path | None, Option(metavar="BUNDLE", help="Repeat this bundle's plan and seed.")] = None,
    seed: Annotated[int | None, Option(min=0, max=2**31, help="[default: 0]")] = None,
    weights: Weights = None,
    devices: Annotated[int, Option(min=1, help="GPUs, or processes on a CPU, on each machine.")] = 1,
    nodes: Annotated[int, Option(min=1, help="Machines.")] = 1,
    as_json: AsJson = False,
) -> None:
    """Train a bundle on labelled images or videos, and report how far to trust it."""
    began = time.monotonic()
    from weldwatch.bundle.folder import MANIFEST, REPORT, read_manifest
    from weldwatch.datasets.recordings import is_cell
    from weldwatch.training.options import Options

    earlier = read_manifest(plan / MANIFEST).training if plan else None
    if earlier and not earlier.plan:
        raise ConfigError(f"{plan} records no plan.", "Give --arch in its place.")
    options = Options(
        arch=arch,
        seed=seed if seed is not None else earlier.seed if earlier else 0,
        steps=steps,
        size=size,
        paper=paper,
        plain=plain,
        plan=earlier.plan if earlier else None,
        minutes=minutes,
        latency_ms=latency_ms,
        bit_depth=bit_depth,
        good=good or (),
        penetration=penetration or (),
        defect=defect or (),
        weights=weights,
        devices=devices,
        nodes=nodes,
        augment=augment,
        gan=gan_of(size=gan_size, steps=gan_steps) if gan_size is not None or gan_steps else None,
        natural=natural,
    )
    if recipe is not None and not is_cell(Path(data)):
        raise ConfigError("--recipe picks among a cell's recordings.", "Give the cell's folder as DATA.")
    dataset = _read(data, roi_of(roi), back, back_offset, options.seed, recipe)
    with needing_torch():
        from weldwatch.training.train import train as train_bundle
    if (trained := train_bundle(dataset, out, options, began)) is None:
        return

    manifest, facts = trained
    if as_json:
        parts = manifest.training.model_dump() | manifest.model_dump(include={"labels", "models"})
        print(json.dumps({"bundle": str(out), "report": str(out / REPORT)} | parts | facts))
        return
    print(f"Wrote {out}: {manifest.architecture} at {manifest.preprocessing.size} pixels.")
    for label in manifest.labels:
        print(f"  {label.name}: {f'ALARM_{label.alarm.name}' if label.alarm else 'good'}")
    _print(facts, f"{'simulated ' * dataset.simulated}validation images", out / REPORT)


def evaluate(
    bundle: BundleName,
    data: Data,
    report: Annotated[Path | None, Option(metavar="FILE", help="Write the report, as HTML.")] = None,
    config: CellConfig = None,
    named: RecipeName = None,
    back: Back = None,
    back_offset: BackOffset = None,
    as_json: AsJson = False,
) -> None:
    """Score a bundle on labelled data, through the deployed engine."""
    from contextlib import closing

    from weldwatch.inference.select import open_engine
    from weldwatch.offline import report as reporting
    from weldwatch.offline.evaluate import evaluate as assess

    if report and report.suffix.lower() not in (".html", ".htm"):
        raise ConfigError(f"--report cannot be {report}.", "Give it a name that ends in .html.")
    recipe = recipe_for(bundle, config, named)
    dataset = _read(data, None, back, back_offset, recipe.bundle.manifest.training.seed + 1, named)
    opened = open_engine(recipe.bundle, recipe.engine)
    with closing(opened.engine):
        found = assess(recipe, opened.engine, dataset)
        facts = reporting.facts_of(recipe, opened, found)
        if report:
            page = reporting.report(recipe, opened.engine, dataset, found, facts, validation=False)
            report.parent.mkdir(parents=True, exist_ok=True)
            report.write_text(page, encoding="utf-8", errors="replace")
    for line in (*dataset.notes, *found.cautions):
        logging.getLogger(__name__).warning("%s", line)
    if as_json:
        print(json.dumps(facts))
    else:
        _print(facts, f"{'simulated ' * dataset.simulated}images", report)


def simulate(
    folder: Annotated[Path, Argument(help="A new folder, for top/ and back/.")],
    welds: Annotated[int, Option(min=1, max=999)] = 24,
    seed: Seed = 0,
) -> None:
    """Film simulated welds from above and from under the plate, to try `train --back` on."""
    from weldwatch.simulator.trials import film_trials

    for name, kind, offset in film_trials(folder, welds, seed):
        print(f"{name}  {kind}, back offset {offset:+.2f} s", flush=True)


def roi_of(text: str | None) -> "Roi | None":
    from weldwatch.domain.frames import Roi

    return Roi(*whole_numbers(text, ",", "--roi", "X,Y,WIDTH,HEIGHT", (0, 0, 16, 16))) if text else None


def gan_of(**given: Any) -> "Gan":
    from weldwatch.bundle.manifest import Gan

    if given["size"] not in (None, 32, 64, 128, 256):
        raise ConfigError(f"A GAN's size cannot be {given['size']}.", "Give 32, 64, 128 or 256.")
    return Gan(**{name: value for name, value in given.items() if value is not None})


@contextmanager
def needing_torch() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise ConfigError(f"Training needs {error.name}.", "In the checkout, run: pip install '.[train]'") from error


def _read(
    data: str, roi: "Roi | None", back: Path | None, offset_s: float | None, seed: int, recipe: str | None
) -> "Dataset":
    from dataclasses import replace

    from weldwatch.datasets.read import read_dataset, read_with_back
    from weldwatch.datasets.recordings import is_cell, read_recordings
    from weldwatch.datasets.simulated import simulated_dataset

    if back is not None:
        return read_with_back(Path(data), back, roi, offset_s)
    if offset_s is not None:
        raise ConfigError("--back-offset is that of a back video.", "Give --back as well.")
    if data == "simulated":
        dataset = simulated_dataset(seed)
        return replace(dataset, roi=roi or dataset.roi)
    if is_cell(Path(data)):
        return read_recordings(Path(data), roi, recipe)
    return read_dataset(Path(data), roi)


def _print(facts: dict[str, Any], images: str, report: Path | None) -> None:
    print("On {scored_images} {0}: accuracy {accuracy:.1%}, macro F1 {macro_f1:.2f}.".format(images, **facts))
    for name, key in (("Escapes", "escapes"), ("False rejects", "false_rejects")):
        print("{0}: {welds} of {of} welds, so at most {at_most:.1%} with 95% confidence.".format(name, **facts[key]))
    print(f"A frame takes {facts['latency_ms']['p50']} ms on {facts['engine']}.\n{facts['verdict']}")
    if report:
        print(f"The report is {report}.")
