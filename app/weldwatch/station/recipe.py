"""The cell's recipes, from its config and its bundles."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from weldwatch.bundle import folder as bundles
from weldwatch.bundle.calibration import AGAIN, Calibration, load_calibration
from weldwatch.bundle.folder import Bundle
from weldwatch.config.judging import Alarms, Judging
from weldwatch.config.plc import Key
from weldwatch.config.schema import Config, RecipeSettings
from weldwatch.config.source import Source
from weldwatch.domain.errors import ConfigError, WeldwatchError
from weldwatch.domain.frames import Exposure, Roi
from weldwatch.imaging.prepare import check_roi
from weldwatch.pipeline.recipe import Recipe


def recipe_of(bundle: Bundle) -> Recipe:
    """A bundle's own defaults, for when there is no config."""
    manifest = bundle.manifest
    return Recipe(
        1,
        bundle,
        manifest.defaults,
        manifest.health,
        lambda width, height, _: manifest.preprocessing.roi_in(width, height),
    )


def recipes_from(config: Config, source: Source) -> dict[int, Recipe]:
    load = cache(bundles.load)  # Recipes that share a bundle share its engine too.
    return {number: recipe_from(config, source, number, load) for number in config.all_recipes()}


def recipe_from(
    config: Config,
    source: Source,
    number: int,
    load: Callable[[Path], Bundle] = bundles.load,
    calibrated: bool = True,
    instead: Bundle | None = None,
) -> Recipe:
    """A recipe's own settings lie over the config's top level, which lies over the bundle's.

    `instead` takes the place of the config's `bundle`.
    """
    own = config.all_recipes()[number]

    def named(key: str) -> Bundle | None:
        folder = getattr(own, key) or getattr(config, key)
        try:
            return None if folder is None else load(folder.resolve())
        except WeldwatchError as error:
            raise source.error(_key(number, own, key), error.cause, error.remedy) from error

    bundle, second = instead or named("bundle"), named("defect_bundle")
    assert bundle is not None
    judging = bundle.manifest.defaults
    if second is not None:
        judging = judging.overridden_by(Judging(alarms=Alarms(defect=second.manifest.defaults.alarms.defect)))
        if not (own.roi or config.roi) and second.manifest.preprocessing.roi != bundle.manifest.preprocessing.roi:
            raise source.error(
                _key(number, own, "defect_bundle"),
                "it was trained on another ROI than `bundle`",
                "Train both with the same --roi.",
            )
    judging = judging.overridden_by(config).overridden_by(own)
    if conflict := judging.conflict():
        raise source.error(_key(number, own, *conflict[0].split(".")), *conflict[1:])
    if judging.weld.end == "downslope" and "downslope" not in config.plc.inputs():
        raise source.error(_key(number, own, "weld", "end"), "DOWNSLOPE is not wired", "Add it to a link's `inputs`.")

    calibration: Calibration | None = None
    if calibrated and (path := own.calibration or config.calibration):
        try:
            calibration = load_calibration(path)
            if calibration.size != bundle.manifest.preprocessing.size:
                raise ConfigError(f"{path} was made for a network of another input size.", AGAIN)
        except ConfigError as error:
            raise source.error(_key(number, own, "calibration"), error.cause, error.remedy) from error

    region = own.roi or config.roi
    stated = region.roi() if region else None

    def roi_in(width: int, height: int, name: str) -> Roi:
        roi = stated or bundle.manifest.preprocessing.roi_in(width, height)
        try:
            check_roi(roi, width, height, name)
        except ConfigError as error:
            raise source.error(_key(number, own, "roi"), error.cause, error.remedy) from error
        if calibration is not None and calibration.roi != roi:
            raise source.error(_key(number, own, "calibration"), "it was made for another ROI", AGAIN)
        return roi

    return Recipe(
        number,
        bundle,
        judging,
        calibration.health if calibration else bundle.manifest.health,
        roi_in,
        config.engine,
        config.exposure_of(own) if config.recipes else Exposure(),
        second,
        own.name,
        stated,
        own.travel_speed_mm_s or config.travel_speed_mm_s,
    )


def recipe_number(config: Config, source: Source, named: str | None) -> int:
    """For --recipe: a number or a name, which a cell with one recipe needs neither of."""
    recipes = config.all_recipes()
    if named is None and len(recipes) == 1:
        return next(iter(recipes))
    for number, own in recipes.items():
        if named is not None and named.casefold() in (str(number), own.name.casefold()):
            return number
    known = ", ".join(f"{number} {own.name}".strip() for number, own in recipes.items())
    cause = f"{source.path} has no recipe {named}." if named else f"{source.path} has several recipes."
    raise ConfigError(cause, f"Give --recipe one of: {known}.")


def _key(number: int, own: RecipeSettings, *key: str) -> Key:
    """Where the setting stands: in the recipe, or else at the top level."""
    return ("recipes", str(number), *key) if key[0] in own.model_fields_set else key
