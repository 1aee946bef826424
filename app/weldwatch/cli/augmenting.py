"""The commands that make more images of a rare defect."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer
from typer import Argument, Option

from weldwatch.cli.options import AsJson
from weldwatch.cli.teaching import GanSize, GanSteps, Good, Region, Seed, Weights, gan_of, needing_torch, roi_of
from weldwatch.domain.errors import ConfigError

if TYPE_CHECKING:
    from weldwatch.bundle.manifest import Synthesis
    from weldwatch.synthesis.job import Method

app = typer.Typer(help="Make more images of a rare defect.", no_args_is_help=True, rich_markup_mode=None)

Data = Annotated[Path, Argument(help="A labels.csv, or a folder with one or with a folder for each class.")]
Out = Annotated[Path, Option(metavar="DIR", help="A new folder, for the enlarged data set.")]
Classes = Annotated[
    list[str] | None,
    Option("--class", metavar="CLASS", help="May be repeated. [default: every fault; for a GAN, the rare ones]"),
]
Count = Annotated[
    int | None, Option(min=1, max=100_000, help="Images for each class. [default: up to the good class's size]")
]
Crops = Annotated[bool, Option("--crops", help="An image without a mask or a box is a crop around its defect.")]


@app.command()
def poisson(
    data: Data,
    out: Out,
    classes: Classes = None,
    count: Count = None,
    crops: Crops = False,
    good: Good = None,
    roi: Region = None,
    seed: Seed = 0,
    as_json: AsJson = False,
) -> None:
    """Blend real defects into good images."""
    from weldwatch.bundle.manifest import Synthesis
    from weldwatch.synthesis.make import poisson as method

    asked = Synthesis(images=count, classes=tuple(classes or ()), crops=crops)
    _enlarge(data, out, asked, good, roi, seed, lambda _: method, as_json)


@app.command()
def gan(
    data: Data,
    out: Out,
    classes: Classes = None,
    count: Count = None,
    size: GanSize = None,
    steps: GanSteps = None,
    mixup: Annotated[Literal["none", "ocm0", "ocm1"], Option(help="none is plain StyleGAN2-ADA.")] = "ocm1",
    patches: Annotated[
        bool | None,
        Option(
            "--patches/--whole", help="Learn the defect alone, and fuse it in. [default: if it is marked and small]"
        ),
    ] = None,
    colour: Annotated[bool, Option("--colour", help="Learn whole images in colour.")] = False,
    crops: Crops = False,
    good: Good = None,
    roi: Region = None,
    seed: Seed = 0,
    weights: Weights = None,
    as_json: AsJson = False,
) -> None:
    """Teach OCM-StyleGAN2-ADA each rare class, and draw from it. After a kill, the same command carries on."""
    from weldwatch.bundle.manifest import Synthesis

    with needing_torch():
        from weldwatch.training.gan.method import GanMethod

    settings = gan_of(size=size, steps=steps, mixup=mixup, patches=patches, colour=colour)
    asked = Synthesis(images=count, classes=tuple(classes or ()), crops=crops, gan=settings)
    _enlarge(data, out, asked, good, roi, seed, lambda work: GanMethod(settings, work, weights), as_json)


def _enlarge(
    data: Path,
    out: Path,
    asked: "Synthesis",
    good: list[str] | None,
    roi: str | None,
    seed: int,
    method_in: "Callable[[Path], Method]",
    as_json: bool,
) -> None:
    from weldwatch.datasets.read import read_dataset
    from weldwatch.datasets.recordings import is_cell
    from weldwatch.synthesis.enlarge import LABELS, SHEET, enlarge

    if is_cell(data):
        raise ConfigError(f"{data} is a cell, whose recordings no labels file can list.", "Use `train --augment`.")
    if data.resolve() in out.resolve().parents and not (data / LABELS).exists():
        raise ConfigError(f"In {data}, the new images would be taken for real ones.", "Give --out a folder beside it.")
    summary = enlarge(read_dataset(data, roi_of(roi)), out, asked, good or (), seed, method_in)
    if as_json:
        print(json.dumps({"data": str(out), "sheet": str(out / SHEET)} | summary))
        return
    for label, found in summary["classes"].items():
        print("{0}: {made} images from {real}.".format(label, **found))
        if "kid" in found:
            print("  KID {kid:.3f} at step {step}, from {curve[0][kid]:.3f}; {copies:.0%} are copies.".format(**found))
    print(f"Wrote {out}. {len(summary['validation_groups'])} welds were left unused, for validation.")
    print(f"Look at {out / SHEET} before you train on it.")
