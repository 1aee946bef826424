"""What all sections of the config have in common."""

from pathlib import Path
from typing import Annotated

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationInfo,
    model_validator,
)


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, str_strip_whitespace=True)

    @model_validator(mode="before")
    @classmethod
    def _blank_is_unset(cls, data: object) -> object:
        """The file is read with every scalar as text, so a section with all its keys commented out is ""."""
        if data in ("", "~", "null"):
            return {}
        if isinstance(data, dict):
            return {k: v for k, v in data.items() if k not in cls.model_fields or v not in ("", "~", "null")}
        return data


def _beside_config(path: Path, info: ValidationInfo) -> Path:
    folder: Path = (info.context or {}).get("folder", Path())
    return folder / path.expanduser()


def _lower(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


CellPath = Annotated[Path, AfterValidator(_beside_config)]
AnyCase = BeforeValidator(_lower)
Milliseconds = Annotated[float, Field(ge=0, le=3_600_000)]
Share = Annotated[float, Field(ge=0, le=1)]
Port = Annotated[int, Field(ge=1, le=65535)]
