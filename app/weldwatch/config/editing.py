"""Edits config.yaml, and leaves its comments and every other value as they were typed."""

import io
import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.nodes import ScalarNode
from ruamel.yaml.resolver import VersionedResolver


class _AllText(VersionedResolver):
    """As `Source` reads it: a drawing number is no date, and a serial no float."""

    def resolve(self, kind: Any, value: Any, implicit: Any) -> Any:
        return self.DEFAULT_SCALAR_TAG if kind is ScalarNode and value else super().resolve(kind, value, implicit)


@contextmanager
def editing(path: Path, result: io.BytesIO) -> Iterator[Any]:
    """Yields the file's top level, and then writes it to `result`. Values that go in must be `as_text`."""
    yaml = YAML()
    yaml.Resolver, yaml.preserve_quotes, yaml.width = _AllText, True, 4096
    yield (root := yaml.load(path.read_bytes()))
    yaml.dump(root, result)


def as_text(value: Any) -> Any:
    return json.loads(json.dumps(value), parse_int=str, parse_float=str)
