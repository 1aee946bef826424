"""Who may do what. A token is shown once; only its hash is kept."""

import hashlib
import secrets
from enum import IntEnum
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from weldwatch.domain.errors import ConfigError
from weldwatch.station.changes import replace_file

RoleName = Literal["viewer", "operator", "engineer"]


class Role(IntEnum):
    """Each may do all that those before it may."""

    viewer = 1
    operator = 2
    engineer = 3


class Holder(BaseModel):
    name: str
    role: RoleName
    sha256: str = ""


class Tokens(BaseModel):
    format: Literal[1] = 1
    holders: list[Holder] = []

    def holder_of(self, token: str) -> Holder | None:
        digest = _digest(token.strip())
        return next((holder for holder in self.holders if secrets.compare_digest(holder.sha256, digest)), None)


def read_tokens(config: Path) -> Tokens:
    path = _path(config)
    try:
        return Tokens.model_validate_json(path.read_bytes()) if path.exists() else Tokens()
    except ValidationError as error:
        raise ConfigError(f"{path} is damaged, or too new.", "Upgrade weldwatch, or move the file away.") from error


def add_token(config: Path, name: str, role: RoleName) -> str:
    tokens, token = read_tokens(config), secrets.token_hex(16)
    if not name.strip() or not name.isprintable() or len(name) > 64:
        raise ConfigError(f"{name!r} cannot be a token's name.", "Give up to 64 printable characters.")
    if any(holder.name == name for holder in tokens.holders):
        raise ConfigError(f"{name} has a token already.", "Remove it first, or give another name.")
    tokens.holders.append(Holder(name=name, role=role, sha256=_digest(token)))
    replace_file(_path(config), tokens.model_dump_json(indent=1).encode())
    return token


def remove_token(config: Path, name: str) -> None:
    tokens = read_tokens(config)
    if len(kept := [holder for holder in tokens.holders if holder.name != name]) == len(tokens.holders):
        raise ConfigError(f"No token is called {name}.", "See `weldwatch token list`.")
    replace_file(_path(config), Tokens(holders=kept).model_dump_json(indent=1).encode())


def _path(config: Path) -> Path:
    return config.with_name("tokens.json")


def _digest(token: str) -> str:
    """A token is 128 random bits, so a fast hash is enough."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
