"""The commands that try a bundle or settings on a cell's welds, put them to work and take them back."""

import json
import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from weldwatch.cli.options import AsJson, BundleName, CellOption, ConfigPath, RecipeName, author, recipe_for
from weldwatch.domain.errors import ConfigError


def compare(
    bundles: Annotated[
        list[str] | None, Argument(metavar="[OLD] NEW", help="Bundles. [default: those that the configs name]")
    ] = None,
    config: CellOption = Path("config.yaml"),
    against: Annotated[Path | None, Option(metavar="CONFIG", help="The new settings. [default: the same]")] = None,
    named: RecipeName = None,
    last: Annotated[int, Option(min=1, max=10**9, help="How many of the newest clips.")] = 200,
    as_json: AsJson = False,
) -> None:
    """Judge recorded welds with two bundles or settings, and list the verdicts that change."""
    from weldwatch.config.load import load_config
    from weldwatch.config.source import Source
    from weldwatch.offline.compare import compare as judge_again

    if len(given := bundles or []) > 2 or not (given or against):
        raise ConfigError("There are not two things to compare.", "Give one or two bundles, or --against.")
    old, new = [None, None, *given][-2:]
    before, after = recipe_for(old, config, named), recipe_for(new, against or config, named)
    compared, changed, skipped = 0, [], []
    for weld in judge_again(load_config(Source(config)).records.folder, before, after, last):
        if "skipped" in weld:
            skipped.append(weld)
            continue
        compared += 1
        if weld["changed"]:
            changed.append(weld)
            if not as_json:
                verdicts = " -> ".join("{verdict} ({reason})".format(**weld[side]) for side in ("before", "after"))
                labels = f"  labelled: {', '.join(weld['labels'])}" * bool(weld["labels"])
                verdicts += f"  recorded as {weld['recorded']}" * (weld["recorded"] != weld["before"]["verdict"])
                print(f"weld {weld['id']}  {weld['started']}  {weld['part_id']}  {verdicts}{labels}", flush=True)
    if as_json:
        print(json.dumps({"compared": compared, "changed": changed, "skipped": skipped}))
        return
    for weld in skipped:
        print(f"weld {weld['id']} was skipped: {weld['skipped']}", file=sys.stderr)
    newly_ok = sum(weld["after"]["verdict"] == "ok" for weld in changed)
    print(f"{len(changed)} of {compared} verdicts change, {newly_ok} of them to OK. {len(skipped)} clips were skipped.")


def deploy(bundle: BundleName, config: CellOption = Path("config.yaml"), named: RecipeName = None) -> None:
    """Make a bundle the cell's. A running line takes it up between welds."""
    from weldwatch.bundle.folder import load_named
    from weldwatch.config.load import load_config, recipe_number
    from weldwatch.config.source import Source
    from weldwatch.station.deploy import deploy_bundle

    source = Source(config)
    recipe = recipe_number(load_config(source), source, named)
    copy = deploy_bundle(source, recipe, load_named(bundle), author())
    print(f"Recipe {recipe} now uses {source.path.parent / copy}. `weldwatch rollback` undoes that.")


def rollback(config: ConfigPath = Path("config.yaml")) -> None:
    """Undo the last change of a bundle, a ROI or a calibration."""
    from weldwatch.config.source import Source
    from weldwatch.station.changes import describe, roll_back

    undone = roll_back(Source(config).path, author())
    print(f"Recipe {undone.recipe} is back to {describe(undone.before)}.")
