"""The `records` and `http` sections: what is kept of each weld, and how it is shown."""

from datetime import time
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field, IPvAnyAddress

from weldwatch.config.plc import LOOPBACK
from weldwatch.config.section import AnyCase, CellPath, Port, Section

TimeOfDay = Annotated[time, BeforeValidator(lambda text: text.strip().zfill(5) if isinstance(text, str) else text)]


class ClipSettings(Section):
    quota_gb: Annotated[float, Field(ge=0, le=1e6)] = 10
    good_every: Annotated[int, Field(ge=0)] = 20
    around_s: Annotated[float, Field(ge=0.5, le=60)] = 3
    memory_mb: Annotated[float, Field(ge=1, le=100_000)] = 200


class RecordsSettings(Section):
    folder: Annotated[CellPath, Field(validate_default=True)] = Path("records")
    clips: ClipSettings = ClipSettings()


class HttpSettings(Section):
    enabled: bool = True
    host: IPvAnyAddress = LOOPBACK
    port: Port = 8080
    certificate: CellPath | None = None
    key: CellPath | None = None
    language: Annotated[Literal["en", "zh"], AnyCase] = "en"
    shifts: Annotated[
        tuple[Annotated[TimeOfDay, AfterValidator(lambda at: at.replace(tzinfo=None))], ...], Field(min_length=1)
    ] = (time(6), time(14), time(22))

    @property
    def url(self) -> str:
        host = f"[{self.host}]" if self.host.version == 6 else self.host
        return f"http{'s' * bool(self.certificate)}://{host}:{self.port}"
