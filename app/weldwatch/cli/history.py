"""The commands that work on a cell's records."""

import sys
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from weldwatch.cli.options import AsJson, CellOption, ConfigPath, RecipeName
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
    from weldwatch.records.backup import back_up

    cell = load_config(source := Source(config))
    welds, clips = back_up(source.path, cell.records.folder, to, all_clips)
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
