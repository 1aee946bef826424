"""config.yaml as text: its values, and the line that each stands on."""

import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml

from weldwatch.domain.errors import ConfigError

MAX_BYTES = 256 * 1024


class Source:
    """Every scalar is kept as text, and the schema gives it its type: YAML would read serial 0123 as 83."""

    def __init__(self, path: Path, instead: bytes | None = None) -> None:
        """`instead` is read as if the file held it."""
        self.path = path = path / "config.yaml" if path.is_dir() else path
        self.read_at_ns = time.time_ns()
        try:
            with path.open("rb") as file:
                text = instead or file.read(MAX_BYTES + 1)
        except OSError as error:
            raise ConfigError(
                f"Cannot read {path}: {error.strerror}.",
                "Name the config file, or make one with `weldwatch init DIR`.",
            ) from error
        if len(text) > MAX_BYTES:
            raise ConfigError(f"{path} is over {MAX_BYTES // 1024} kB.", "Name the cell's config.yaml.")
        try:
            loader = _Loader(text)
            self._root = loader.get_single_node()
            self.data: Any = loader.construct_document(self._root) if self._root else {}
        except yaml.MarkedYAMLError as error:
            mark = error.problem_mark
            raise ConfigError(
                f"{path}, line {mark.line + 1 if mark else 1}: {error.problem}.",
                "Write each key once, as `key: value`; indent with spaces, not tabs; "
                "put a value with : # or \\ in single quotes.",
            ) from error
        except (yaml.YAMLError, RecursionError) as error:
            raise ConfigError(f"{path} is not YAML in UTF-8.", "Save it as UTF-8 text.") from error

    def error(self, key: str | Sequence[str | int], cause: str, remedy: str) -> ConfigError:
        """Points at the key's line or, if the key is not in the file, at its nearest section."""
        parts = key.split(".") if isinstance(key, str) else key
        node, line = self._root, 0
        for part in parts:
            if isinstance(node, yaml.MappingNode):
                name, node = next(((k, v) for k, v in node.value if k.value == part), (None, None))
                line = name.start_mark.line if name else line
            elif isinstance(node, yaml.SequenceNode) and isinstance(part, int):
                node = node.value[part]
                line = node.start_mark.line
        name = ".".join(map(str, parts)) or "top level"
        return ConfigError(f"{self.path}, line {line + 1}: {name}: {cause.rstrip('.')}.", remedy)


class _Loader(yaml.BaseLoader):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                raise yaml.MarkedYAMLError(problem=f"{key.value} is given twice", problem_mark=key.start_mark)
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)
