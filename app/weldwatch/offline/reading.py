"""Decodes images in other threads, so that the engine need not wait for them."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

from weldwatch.domain.frames import Image
from weldwatch.imaging.prepare import crop, prepare
from weldwatch.pipeline.recipe import Recipe

Item = TypeVar("Item")
READ_AHEAD = 16


def prepared_for(recipe: Recipe, image: Image, name: str) -> Image:
    pool = crop(image, recipe.roi_in(image.shape[1], image.shape[0], name))
    return prepare(pool, recipe.bundle.manifest.preprocessing.size)


def read_ahead(
    read: Callable[[Item], Image], items: Iterable[Item], in_order: bool = False
) -> Iterator[tuple[Item, Future[Image]]]:
    """`in_order` keeps to one thread, as a video's frames need."""
    pending: deque[tuple[Item, Future[Image]]] = deque()
    with ThreadPoolExecutor(1 if in_order else min(4, os.cpu_count() or 1)) as readers:
        for item in items:
            pending.append((item, readers.submit(read, item)))
            if len(pending) > READ_AHEAD:
                yield pending.popleft()
        yield from pending
