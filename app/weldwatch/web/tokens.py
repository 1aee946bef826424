"""Who may do what. A token is shown once; only its hash is kept."""

import hashlib
import secrets
from enum import IntEnum
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from weldwatch.config.stored import read_stored, write_stored
from weldwatch.domain.errors import ConfigError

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
    return read_stored(_path(config), Tokens)


def add_token(config: Path, name: str, role: RoleName) -> str:
    tokens, token = read_tokens(config), secrets.token_hex(16)
    if not name.strip() or not name.isprintable() or len(name) > 64:
        raise ConfigError(f"{name!r} cannot be a token's name.", "Give up to 64 printable characters.")
    if any(holder.name == name for holder in tokens.holders):
        raise ConfigError(f"{name} has a token already.", "Remove it first, or give another name.")
    tokens.holders.append(Holder(name=name, role=role, sha256=_digest(token)))
    write_stored(_path(config), tokens)
    return token


def remove_token(config: Path, name: str) -> None:
    tokens = read_tokens(config)
    if len(kept := [holder for holder in tokens.holders if holder.name != name]) == len(tokens.holders):
        raise ConfigError(f"No token is called {name}.", "See `weldwatch token list`.")
    write_stored(_path(config), Tokens(holders=kept))


def _path(config: Path) -> Path:
    return config.with_name("tokens.json")


def _digest(token: str) -> str:
    """A token is 128 random bits, so a fast hash is enough."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
