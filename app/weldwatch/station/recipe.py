"""The cell's recipes, from its config and its bundles."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from weldwatch.bundle import folder as bundles
from weldwatch.bundle.calibration import AGAIN, load_calibration
from weldwatch.bundle.folder import Bundle
from weldwatch.config.judging import Alarms, ArcSettings, Judging
from weldwatch.config.plc import Key
from weldwatch.config.schema import Config, RecipeSettings
from weldwatch.config.source import Source
from weldwatch.decision.policy import Rules
from weldwatch.domain.errors import ConfigError, WeldwatchError
from weldwatch.domain.frames import Exposure, Roi
from weldwatch.imaging.prepare import check_roi
from weldwatch.pipeline.recipe import Recipe, Recipes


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
    calibration, size = None, bundle.manifest.preprocessing.size
    if calibrated and (path := own.calibration or config.calibration):
        try:
            calibration = load_calibration(path)
            if len(calibration.health) == 1 and size not in calibration.health:
                raise ConfigError(f"{path} was made for a network of another input size.", AGAIN)
        except ConfigError as error:
            raise source.error(_key(number, own, "calibration"), error.cause, error.remedy) from error
        if arc := calibration.arc:
            judging = judging.overridden_by(Judging(arc=ArcSettings(on_level=arc[0], fade_level=arc[1])))
    judging = judging.overridden_by(config).overridden_by(own)
    if conflict := judging.conflict():
        raise source.error(_key(number, own, *conflict[0].split(".")), *conflict[1:])
    if judging.weld.end == "downslope" and "downslope" not in config.plc.inputs():
        raise source.error(_key(number, own, "weld", "end"), "DOWNSLOPE is not wired", "Add it to a link's `inputs`.")

    health = bundle.manifest.health
    if calibration and calibration.health:
        health = calibration.health[min(calibration.health, key=lambda side: abs(side - size))]
    region = own.roi or config.roi
    stated = region.roi() if region else calibration.roi if calibration else None

    def roi_in(width: int, height: int, name: str) -> Roi:
        if calibration is not None and calibration.frame not in (None, (width, height)):
            cause = f"it was made for frames of another size than the {width}x{height} of {name}"
            raise source.error(_key(number, own, "calibration"), cause, AGAIN)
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
        health,
        roi_in,
        config.engine,
        config.exposure_of(own) if config.recipes else Exposure(),
        second,
        own.name,
        stated,
        own.travel_speed_mm_s or config.travel_speed_mm_s,
    )


def rules_for(config: Config, recipes: Recipes) -> Rules:
    wired = "weld_active" in config.plc.inputs(), "ack" in config.plc.inputs()
    return Rules({number: recipe.judging.policy(*wired) for number, recipe in recipes.items()}, config.shadow)


def check_taught_for(config: Config, bundle: Bundle) -> None:
    if bundle.manifest.training.simulated and not config.simulated:
        raise ConfigError(
            f"{bundle.folder} knows only the simulated cell, so no real weld would be OK.",
            "Train a bundle on this cell's welds.",
        )


def _key(number: int, own: RecipeSettings, *key: str) -> Key:
    """Where the setting stands: in the recipe, or else at the top level."""
    return ("recipes", str(number), *key) if key[0] in own.model_fields_set else key
