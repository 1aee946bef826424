"""What goes into the decision function and what comes out. Times are monotonic seconds."""

from enum import Enum
from typing import NamedTuple

from weldwatch.domain.verdicts import Alarm, Phases, Reason, WeldResult


class Observation(NamedTuple):
    """One scored frame. It vouches for the time from `start` to `end`; time that none vouches for is blind."""

    start: float
    end: float
    level: float
    """Mean brightness of the ROI, from 0 to 1."""
    penetration: float
    defect: float
    flaw: Reason | None = None
    """Why the scores cannot be believed."""
    recipe: int = 1


class PlcInputs(NamedTuple):
    weld_active: bool = False
    ack: bool = False
    downslope: bool = False
    recipe: int = 0
    part_id: bytes = b""


class Committed(NamedTuple):
    """A finished weld's record is safe."""

    weld: WeldResult


class Changing(NamedTuple):
    """The recipes' bundles or settings are being exchanged, or have been."""

    under_way: bool


class Tick(NamedTuple):
    """Time has passed."""


class Stop(NamedTuple):
    """Watching ends for good: shutdown, a dead worker, or the end of a video."""


Input = Observation | PlcInputs | Committed | Changing | Tick | Stop


class Signals(NamedTuple):
    """The six outputs, in the order of their Modbus addresses."""

    ready: bool = False
    heartbeat: bool = False
    result_valid: bool = False
    weld_ok: bool = False
    alarm_penetration: bool = False
    alarm_defect: bool = False


class Hindrance(Enum):
    """Why the line cannot judge."""

    STOPPED = "the line has stopped"
    CHANGING = "a recipe or its settings are being changed"
    NO_FRAMES = "no sound frames are being scored"
    NO_RECIPE = "no known recipe is requested"
    RECORDS = "a weld's record cannot be written"


class Outputs(NamedTuple):
    """The line's whole state towards the PLC. The default says "do not trust this part"."""

    signals: Signals = Signals()
    result: WeldResult | None = None
    """The result that stands, while RESULT_VALID is high."""
    counter: int = 0
    recipe: int = 0
    overrun: bool = False
    fresh: bool = False
    """Sound frames are being scored."""
    able: bool = False
    """What READY would be, but for shadow mode."""
    welding: bool = False
    raised: tuple[Alarm, ...] = ()
    """The alarms that this very step confirmed."""
    finished: WeldResult | None = None
    """The weld that this very step finished, whether or not it is published."""
    began: WeldResult | None = None
    """The weld that this very step began, as it must stand if it is never finished. It follows `finished`."""
    phases: Phases = Phases()
    """Those of the open weld, so far."""
    hindrance: Hindrance | None = Hindrance.NO_FRAMES
    """None while `able`."""
