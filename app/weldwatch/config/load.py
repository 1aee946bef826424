"""Reads and checks a config, and says exactly where it is wrong."""

import difflib
from collections.abc import Iterator
from typing import Any, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from weldwatch.config.schema import CameraSettings, Config
from weldwatch.config.source import Source
from weldwatch.domain.errors import ConfigError

_CAMERAS = {get_args(model.model_fields["type"].annotation)[0]: model for model in get_args(CameraSettings)}


def load_config(source: Source) -> Config:
    try:
        config = Config.model_validate(source.data, context={"folder": source.path.parent})
    except ValidationError as invalid:
        # A mistyped key also shows up as a missing one, and is the real cause.
        problems = sorted(invalid.errors(), key=lambda problem: problem["type"] != "extra_forbidden")
        raise _explain(source, problems[0]) from invalid
    for conflict in config.conflicts():
        raise source.error(*conflict)
    if len(config.recipes) < len(source.data.get("recipes") or ()) and config.recipes:
        raise source.error("recipes", "two have the same number", "Give each its own.")
    return config


def _explain(source: Source, problem: ErrorDetails) -> ConfigError:
    model, key = _locate(problem["loc"])
    kind, given = problem["type"], problem["input"]
    if kind == "extra_forbidden":
        known = list(model.model_fields)
        close = difflib.get_close_matches(str(key[-1]).lower(), known, n=1)
        remedy = f"Did you mean `{close[0]}`?" if close else f"Check its indentation. Known here: {', '.join(known)}."
        return source.error(key, "unknown key", remedy)
    if kind == "missing":
        return source.error(key, "it is missing", f"Add `{key[-1]}`; docs/config.md gives its meaning.")
    if kind in ("union_tag_invalid", "union_tag_not_found"):
        return source.error([*key, "type"], "not a camera type", f"Use one of: {', '.join(_CAMERAS)}.")
    if kind == "tuple_type":
        return source.error(key, "this must be a list", "Write it as [a, b], or start each item's line with `- `.")
    if kind in ("model_type", "model_attributes_type", "dict_type"):
        return source.error(key, "this must be a section", "Put its keys on the lines below it, indented.")
    # A URL may hold a password.
    shown = repr(given)[:60] if isinstance(given, str) and "://" not in given else "the value"
    wanted = problem["msg"].replace("Input should be", "It must be").split(", unable to")[0]
    hint = " Write it with a decimal point and no unit." if kind.endswith("_parsing") and kind != "bool_parsing" else ""
    return source.error(key, f"{shown} cannot be used", f"{wanted[0].upper()}{wanted[1:]}.{hint}")


def _locate(location: tuple[str | int, ...]) -> tuple[type[BaseModel], list[str | int]]:
    """The innermost section on the way, and the key without the camera type that pydantic puts into it."""
    model: type[BaseModel] = Config
    key: list[str | int] = []
    for part in location:
        if part == "[key]":
            continue
        if key == ["camera"] and part in _CAMERAS:
            model = _CAMERAS[part]
            continue
        key.append(part)
        if key != ["camera"] and (field := model.model_fields.get(str(part))):
            model = next(_sections_in(field.annotation), model)
    return model, key


def _sections_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for inner in get_args(annotation):
        yield from _sections_in(inner)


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
