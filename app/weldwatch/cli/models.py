"""The commands that check and use bundles."""

import json
import logging
import sys
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Exit, Option

from weldwatch.cli.options import (
    AsJson,
    BundleName,
    CellConfig,
    EngineOption,
    PrecisionOption,
    RecipeName,
    recipe_for,
    whole_numbers,
)
from weldwatch.domain.errors import WeldwatchError


def inspect(
    bundle: BundleName,
    paths: Annotated[list[str], Argument(metavar="PATH...", help="Images, videos, or folders of them.")],
    config: CellConfig = None,
    named: RecipeName = None,
    heat_maps: Annotated[Path | None, Option(metavar="DIR", help="Write a heat map of each image and alarm.")] = None,
    as_json: AsJson = False,
) -> None:
    """Judge images and videos offline, as the line would."""
    from weldwatch.offline.inspect import inspect as findings_in

    failed = False
    for finding in findings_in(recipe_for(bundle, config, named), paths, config is None, heat_maps):
        if isinstance(finding, WeldwatchError):
            print(f"Error: {finding}", file=sys.stderr)
            failed = True
        elif as_json:
            print(json.dumps(finding))
        elif "label" in finding:
            novel = "  NOVEL: unlike the training data" * finding["novel"]
            print(f"{finding['path']}  {finding['label']} {finding['scores'][finding['label']]:.2f}{novel}")
        else:
            print("{path}  {start_s:.2f} to {end_s:.2f} s  {verdict} ({reason})".format(**finding))
    if failed:
        raise Exit(2)


def build(
    bundle: BundleName,
    config: CellConfig = None,
    named: RecipeName = None,
    engine: EngineOption = None,
    precision: PrecisionOption = None,
    as_json: AsJson = False,
) -> None:
    """Build, self-test and time the engine for this machine."""
    from weldwatch.inference.select import describe_machine, open_engine

    recipe = recipe_for(bundle, config, named, engine, precision)
    opened = open_engine(recipe.bundle, recipe.engine, measure_again=True)
    opened.engine.close()
    if recipe.defect_bundle is not None:
        open_engine(recipe.defect_bundle, recipe.engine, measure_again=True).engine.close()
    machine = describe_machine(recipe.engine)
    result = {"engine": opened.model.engine, "precision": opened.model.precision, "machine": machine}
    print(json.dumps(result) if as_json else f"{bundle} passed its self-test at {result['precision']}, with {machine}.")


def bench(
    bundle: BundleName,
    config: CellConfig = None,
    named: RecipeName = None,
    engine: EngineOption = None,
    precision: PrecisionOption = None,
    frame: Annotated[str, Option(metavar="WxH", help="The camera's frame size.")] = "640x320",
    fps: Annotated[float, Option(min=10, max=2000, help="The rate at which latency is measured.")] = 30,
    seconds: Annotated[float, Option(min=1, help="How long latency is measured.")] = 10,
    as_json: AsJson = False,
) -> None:
    """Measure latency by stage, and the highest frame rate with no drop."""
    from weldwatch.offline.bench import bench as measure

    width, height = whole_numbers(frame.lower(), "x", "--frame", "WIDTHxHEIGHT", (16, 16))
    logging.getLogger("weldwatch.pipeline").setLevel(logging.WARNING)
    result = measure(recipe_for(bundle, config, named, engine, precision), width, height, fps, seconds)
    if as_json:
        print(json.dumps(result))
        return
    print(f"{result['engine']}, {frame} at {fps:g} fps, {result['dropped']} dropped\n{'':<18}   p50 ms   p99 ms")
    rows: dict[str, Any] = result["stages_ms"] | {"capture to output": result["latency_ms"]}
    for stage, times in rows.items():
        print(f"{stage:<18} {times['p50']:8.2f} {times['p99']:8.2f}")
    print(f"Highest rate with no drop: {result['max_fps']} fps")
