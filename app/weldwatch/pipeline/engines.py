"""The engines that a set of recipes runs on."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from weldwatch.bundle.folder import Bundle
from weldwatch.config.schema import EngineSettings
from weldwatch.domain.ports import Engine
from weldwatch.inference.select import Opened, open_engine
from weldwatch.pipeline.recipe import Recipe

Engines = Mapping[Path, Engine]
"""By their bundles' folders."""
Opener = Callable[[Bundle, EngineSettings], Opened]


@contextmanager
def engines_for(recipes: Iterable[Recipe], open_one: Opener = open_engine) -> Iterator[Engines]:
    """Recipes that share a bundle share its engine."""
    with ExitStack() as stack:
        engines: dict[Path, Engine] = {}
        for recipe in recipes:
            for bundle in recipe.bundles:
                if bundle.folder not in engines:
                    engines[bundle.folder] = stack.enter_context(closing(open_one(bundle, recipe.engine).engine))
        yield engines
