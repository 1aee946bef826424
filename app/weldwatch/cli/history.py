"""The commands that work on a cell's records."""

import json
import shutil
import sys
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from weldwatch.cli.options import AsJson, BundleName, CellOption, ConfigPath, RecipeName, author, recipe_for
from weldwatch.domain.errors import ConfigError

Time = Annotated[str | None, Option(metavar="TIME", help="Such as 2027-03-01 or '2027-03-01 14:00', in local time.")]


def export(
    config: ConfigPath = Path("config.yaml"),
    form: Annotated[
        Literal["csv", "json"] | None, Option("--format", case_sensitive=False, help="[default: by --out, else csv]")
    ] = None,
    out: Annotated[Path | None, Option(metavar="FILE", help="A new file. [default: stdout]")] = None,
    since: Time = None,
    until: Time = None,
    verdict: Annotated[str | None, Option(help="ok, nok or not_inspected.")] = None,
    part_id: Annotated[str | None, Option(help="The whole part id.")] = None,
    named: RecipeName = None,
    as_json: AsJson = False,
) -> None:
    """Write weld records as CSV or JSON, oldest first."""
    from pydantic import ValidationError

    from weldwatch.config.load import load_config, recipe_number
    from weldwatch.config.source import Source
    from weldwatch.records.database import opened
    from weldwatch.records.export import FORMS
    from weldwatch.records.welds import Search, pages

    cell = load_config(source := Source(config))
    # The records may hold recipes that the config no longer has.
    recipe = named if named is None or named.isdecimal() else recipe_number(cell, source, named)
    given = {"since": since, "until": until, "verdict": verdict, "part_id": part_id, "recipe": recipe}
    try:
        search = Search.model_validate(given)
    except ValidationError as error:
        name, why = str(error.errors()[0]["loc"][0]), error.errors()[0]["msg"]
        raise ConfigError(f"--{name.replace('_', '-')} cannot be {given[name]}: {why}.", "See --help.") from error
    chosen = form or ("json" if as_json or (out and out.suffix.lower() == ".json") else "csv")
    with opened(cell.records.folder) as database:
        text = FORMS[chosen](pages(database, search))
        if out is None:
            sys.stdout.buffer.writelines(part.encode() for part in text)
            return
        if out.exists():
            raise ConfigError(f"{out} exists already.", "Give --out a new file.")
        # Without the mark, Excel takes a CSV for its own code page.
        with out.open("x", encoding="utf-8-sig" if chosen == "csv" else "utf-8", newline="") as file:
            file.writelines(text)


def backup(
    to: Annotated[Path, Argument(metavar="DIR", help="A new folder.")],
    config: CellOption = Path("config.yaml"),
    all_clips: Annotated[bool, Option(help="Else only those that are labelled or pinned.")] = True,
) -> None:
    """Copy a cell's records, clips, config, calibration and bundles, even while it runs."""
    from weldwatch.config.load import load_config
    from weldwatch.config.source import Source
    from weldwatch.records.backup import copy_records

    cell = load_config(source := Source(config))
    folder = source.path.parent.resolve()
    if to.exists() and any(to.iterdir()):
        raise ConfigError(f"{to} is not empty.", "Name a new folder, such as one with today's date.")
    if any(to.resolve().is_relative_to(folder / name) for name in ("calibration", "engines")):
        raise ConfigError(f"{to} is itself among what is to be copied.", "Name a folder outside the cell.")
    welds, clips = copy_records(cell.records.folder, to / "records", all_clips)
    for file in {source.path, *folder.glob("*.changes.json"), *folder.glob("tokens.json")}:
        shutil.copy2(file, to)
    for name in ("calibration", "engines"):
        if (folder / name).is_dir():
            shutil.copytree(folder / name, to / name, ignore=shutil.ignore_patterns("built", ".*"))
    print(f"Copied {welds} welds and {clips} clips to {to}.")


def review(
    config: ConfigPath = Path("config.yaml"),
    port: Annotated[int | None, Option(min=1, max=65535, help="[default: the config's]")] = None,
) -> None:
    """Serve the page without the line, to search and label welds."""
    import logging
    from contextlib import suppress

    from weldwatch.config.load import load_config
    from weldwatch.config.source import Source
    from weldwatch.records.database import connect
    from weldwatch.station.door import open_door
    from weldwatch.station.service import sole_user_of
    from weldwatch.web.desk import serve_records

    cell = load_config(source := Source(config))
    cell = cell.model_copy(update={"http": cell.http.model_copy(update={"port": port or cell.http.port})})
    connect(cell.records.folder).close()
    with (
        sole_user_of(source.path.parent, cell.records.folder),
        open_door(cell.http) as door,
        suppress(KeyboardInterrupt),
    ):
        logging.getLogger(__name__).info("The page is at %s/#review. Ctrl-C stops it.", cell.http.url)
        serve_records(cell, source.path, door)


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
