"""The commands that make a bundle from labelled data, and score one on it."""

import json
import logging
import time
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from weldwatch.cli.options import AsJson, BundleName, CellConfig, RecipeName, recipe_for, whole_numbers
from weldwatch.domain.errors import ConfigError

if TYPE_CHECKING:
    from weldwatch.datasets.samples import Dataset
    from weldwatch.domain.frames import Roi

Data = Annotated[str, Argument(help="A labels.csv, a folder with one or with a folder for each class, or `simulated`.")]
Back = Annotated[Path | None, Option(metavar="PATH", help="Label DATA's videos by these, from under the plate.")]
BackOffset = Annotated[
    float | None, Option(metavar="S", help="How much later things happen in the back video. [default: found]")
]
Seed = Annotated[int, Option(min=0, max=2**31)]


def train(
    data: Data,
    out: Annotated[Path, Option(metavar="BUNDLE", help="The folder to write.")],
    good: Annotated[list[str] | None, Option(metavar="CLASS", help="A good class. May be repeated.")] = None,
    penetration: Annotated[list[str] | None, Option(metavar="CLASS", help="A class for ALARM_PENETRATION.")] = None,
    defect: Annotated[list[str] | None, Option(metavar="CLASS", help="A class for ALARM_DEFECT.")] = None,
    roi: Annotated[str | None, Option(metavar="X,Y,W,H", help="The melt pool. [default: the whole image]")] = None,
    bit_depth: Annotated[int | None, Option(min=9, max=16, help="The bits in use in 16-bit files.")] = None,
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
    plan: Annotated[Path | None, Option(metavar="BUNDLE", help="Repeat this bundle's plan and seed.")] = None,
    seed: Annotated[int | None, Option(min=0, max=2**31, help="[default: 0]")] = None,
    weights: Annotated[Path | None, Option(metavar="DIR", help="Pretrained weights, for training offline.")] = None,
    devices: Annotated[int, Option(min=1, help="GPUs, or processes on a CPU, on each machine.")] = 1,
    nodes: Annotated[int, Option(min=1, help="Machines.")] = 1,
    as_json: AsJson = False,
) -> None:
    """Train a bundle on labelled images or videos, and report how far to trust it."""
    began = time.monotonic()
    from weldwatch.bundle.folder import MANIFEST, REPORT, read_manifest
    from weldwatch.domain.frames import Roi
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
    )
    region = Roi(*whole_numbers(roi, ",", "--roi", "X,Y,WIDTH,HEIGHT", (0, 0, 16, 16))) if roi else None
    dataset = _read(data, region, back, back_offset, options.seed)
    try:
        from weldwatch.training.train import train as train_bundle
    except ModuleNotFoundError as error:
        raise ConfigError(f"Training needs {error.name}.", "In the checkout, run: pip install '.[train]'") from error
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
    dataset = _read(data, None, back, back_offset, recipe.bundle.manifest.training.seed + 1)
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


def _read(data: str, roi: "Roi | None", back: Path | None, offset_s: float | None, seed: int) -> "Dataset":
    from dataclasses import replace

    from weldwatch.datasets.read import read_dataset, read_with_back
    from weldwatch.datasets.simulated import simulated_dataset

    if back is not None:
        return read_with_back(Path(data), back, roi, offset_s)
    if offset_s is not None:
        raise ConfigError("--back-offset is that of a back video.", "Give --back as well.")
    if data == "simulated":
        dataset = simulated_dataset(seed)
        return replace(dataset, roi=roi or dataset.roi)
    return read_dataset(Path(data), roi)


def _print(facts: dict[str, Any], images: str, report: Path | None) -> None:
    print("On {scored_images} {0}: accuracy {accuracy:.1%}, macro F1 {macro_f1:.2f}.".format(images, **facts))
    for name, key in (("Escapes", "escapes"), ("False rejects", "false_rejects")):
        print("{0}: {welds} of {of} welds, so at most {at_most:.1%} with 95% confidence.".format(name, **facts[key]))
    print(f"A frame takes {facts['latency_ms']['p50']} ms on {facts['engine']}.\n{facts['verdict']}")
    if report:
        print(f"The report is {report}.")
