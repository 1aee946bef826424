"""Arguments that several commands share."""

import getpass
import signal
import threading
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Argument, Option

from weldwatch.domain.errors import ConfigError

if TYPE_CHECKING:
    from weldwatch.pipeline.recipe import Recipe

BundleName = Annotated[str, Argument(metavar="BUNDLE", help="A bundle's folder, or `demo` for the one that ships.")]
AsJson = Annotated[bool, Option("--json", help="Print the result as JSON, and nothing else, on stdout.")]
CellConfig = Annotated[Path | None, Option("--config", help="Use this cell's engine, ROI and settings.")]
RecipeName = Annotated[str | None, Option("--recipe", help="A recipe of that cell, by number or name.")]
ConfigPath = Annotated[Path, Argument(help="The cell's config file, or its folder.")]
CellOption = Annotated[Path, Option("--config", help="The cell's config file, or its folder.")]
EngineOption = Annotated[
    Literal["openvino", "tensorrt"] | None,
    Option(help="[default: the config's, else openvino]", case_sensitive=False),
]
PrecisionOption = Annotated[
    Literal["auto", "fp32", "fp16", "int8"] | None,
    Option(help="[default: the config's, else auto]", case_sensitive=False),
]


def recipe_for(
    bundle: str | None, config: Path | None, named: str | None, engine: str | None = None, precision: str | None = None
) -> "Recipe":
    from weldwatch.bundle.folder import load_named
    from weldwatch.config.load import load_config, recipe_number
    from weldwatch.config.source import Source
    from weldwatch.station.recipe import recipe_from, recipe_of

    loaded = None if bundle is None else load_named(bundle)
    if config is None:
        assert loaded is not None
        if named is not None:
            raise ConfigError("--recipe names a recipe in a config.", "Give --config as well.")
        recipe = recipe_of(loaded)
    else:
        source = Source(config)
        cell = load_config(source)
        recipe = recipe_from(cell, source, recipe_number(cell, source, named), instead=loaded)
    chosen = {"type": engine or recipe.engine.type, "precision": precision or recipe.engine.precision}
    return replace(recipe, engine=recipe.engine.model_copy(update=chosen))


def whole_numbers(text: str, separator: str, option: str, form: str, least: tuple[int, ...]) -> list[int]:
    numbers = [int(part) if part.strip().isdecimal() else -1 for part in text.split(separator)]
    if len(numbers) != len(least) or not all(low <= n <= 16384 for low, n in zip(least, numbers, strict=True)):
        raise ConfigError(f"{option} cannot be {text}.", f"Give {form} in pixels, with sizes from 16 to 16384.")
    return numbers


def author() -> str:
    """For the event log."""
    with suppress(KeyError, OSError):  # A container's user may have no name.
        return getpass.getuser()
    return "the command line"


def stop_on_signals() -> threading.Event:
    stop = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stop.set())
    return stop
