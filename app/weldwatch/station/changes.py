"""Changes to a recipe's bundle, ROI or calibration. They are made in config.yaml, and journalled to be undone."""

import fcntl
import io
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel
from ruamel.yaml.comments import CommentedMap

from weldwatch.config.editing import as_text, editing
from weldwatch.config.load import load_config
from weldwatch.config.source import Source
from weldwatch.config.stored import read_stored, replace_file, write_stored
from weldwatch.domain.errors import ConfigError
from weldwatch.records.database import opened
from weldwatch.records.events import event, log_event
from weldwatch.station.recipe import recipe_from

Values = dict[str, Any]
"""By key. None leaves a key out."""


class Change(BaseModel):
    at: float
    author: str
    recipe: int
    before: Values
    after: Values


class Journal(BaseModel):
    """A running line takes up the config's recipes whenever this file is written."""

    format: Literal[1] = 1
    changes: list[Change] = []


def journal_path(config: Path) -> Path:
    return config.with_suffix(".changes.json")


def read_journal(config: Path) -> Journal:
    return read_stored(journal_path(config), Journal)


def change(config: Path, recipe: int, values: Values, author: str) -> None:
    with _journal(config) as journal:
        before = _edit(config, recipe, values, author)
        journal.changes.append(Change(at=time.time(), author=author, recipe=recipe, before=before, after=values))


def roll_back(config: Path, author: str) -> Change:
    with _journal(config) as journal:
        if not journal.changes:
            raise ConfigError("There is no change to roll back.", "Use `weldwatch deploy` to choose a bundle.")
        last = journal.changes.pop()
        _edit(config, last.recipe, last.before, author)
    return last


def describe(values: Values) -> str:
    return ", ".join(
        f"{key}: ({describe(value)})" if isinstance(value, dict) else f"{key}: {'unset' if value is None else value}"
        for key, value in values.items()
    )


@contextmanager
def _journal(config: Path) -> Iterator[Journal]:
    # Opened for reading, so that a lock which was made under sudo still serves.
    with os.fdopen(os.open(config.with_name(f".{config.name}.lock"), os.O_RDONLY | os.O_CREAT, 0o666)) as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield (journal := read_journal(config))
        write_stored(journal_path(config), journal)


def _edit(path: Path, recipe: int, values: Values, author: str) -> Values:
    """Keeps the file's comments. Returns what the keys held. Nothing is written unless the result can run."""
    old = Source(path)
    if recipe not in load_config(old).all_recipes():
        raise ConfigError(f"{path} has no recipe {recipe}.", "Check its `recipes`.")
    with editing(path, text := io.BytesIO()) as root:
        section = root
        if isinstance(recipes := root.get("recipes"), dict) and recipes:
            section = recipes[number := next(number for number in recipes if int(number) == recipe)]
            # Another recipe may be its alias, and must stay as it is.
            if not isinstance(section, CommentedMap) or section.anchor.value:
                section = recipes[number] = dict(section) if isinstance(section, dict) else {}
        before: Values = as_text({key: section.get(key) or None for key in values})
        for key, value in as_text(values).items():
            if value is None:
                section.pop(key, None)
            elif key in section or section is not root:
                section[key] = value
            else:  # At the end, it would stand below another section's comments.
                section.insert(0, key, value)

    new = Source(path, text.getvalue())
    recipe_from(config := load_config(new), new, recipe)
    with opened(config.records.folder, create=True) as database, database:
        log_event(database, event("change", f"Recipe {recipe}: {describe(values)}.", author))
    replace_file(path, text.getvalue())
    return before
