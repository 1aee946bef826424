"""What can be said of a weld, and why."""

from dataclasses import dataclass, field
from enum import IntEnum, StrEnum
from math import inf
from typing import NamedTuple, Self


class Alarm(StrEnum):
    PENETRATION = "penetration"
    DEFECT = "defect"


class Verdict(IntEnum):
    """Numbered as on the Modbus server, where 0 means that there is none."""

    OK = 1
    NOK = 2
    NOT_INSPECTED = 3

    @property
    def word(self) -> str:
        return self.name.lower()


class Reason(IntEnum):
    """The one table of reasons. PLC programs rely on the codes, so a code never changes its meaning."""

    wording: str
    remedy: str

    def __new__(cls, code: int, wording: str = "", remedy: str = "") -> Self:
        member = int.__new__(cls, code)
        member._value_, member.wording, member.remedy = code, wording, remedy
        return member

    NONE = 0, "Seen to be good", "None"
    PENETRATION_LOST = 10, "Penetration was lost", "Check current, plasma gas, travel speed and fit-up"
    NO_PENETRATION = (
        11,
        "Penetration was never established",
        "Check the start current and `weld.start_cap_ms`",
    )
    DEFECT = 12, "A defect was seen", "Inspect the seam at the time of the alarm"
    FRAMES_LOST = 20, "Too many frames were lost", "Check the camera's link, and run `weldwatch bench`"
    BAD_SCORES = 21, "The network gave no valid score", "Set `engine.precision: fp32`"
    NOVEL = 22, "The image is unlike the training data", "Check the camera's view, or train on such welds"
    FROZEN = 23, "The camera repeats one image", "Power the camera off and on"
    BLOCKED = 24, "The glass is blocked or spattered", "Clean or change the protective glass"
    DEFOCUSED = 25, "The image is out of focus", "Clean the glass, then focus and lock the lens"
    OVEREXPOSED = 26, "The image is too bright", "Check the filter, the aperture and the exposure"
    UNDEREXPOSED = 27, "The image is too dark", "Clean the glass; check the aperture and the exposure"
    MOVED = 28, "The camera has moved", "Aim the camera at the pool again, and tighten its mount"
    START_UNSEEN = 30, "The weld was under way when watching began", "Weld only while READY is high"
    END_UNSEEN = 31, "Watching stopped before the weld's end was seen", "Leave more time after the weld"
    TOO_SHORT = 32, "The weld was too short", "Check the weld program, `weld.min_ms` and `weld.time_ms`"
    NO_PROPER_END = 33, "The arc stopped without its end phase", "Check the arc, the view and DOWNSLOPE"
    END_TOO_LONG = (
        34,
        "The arc was weak, or ending, for too long",
        "Check `arc.fade_level` and `weld.end_cap_ms`",
    )
    INTERRUPTED = 35, "The arc went out and came back", "Check the power source and the camera's view"
    NO_ARC = 40, "No arc was seen while the PLC said welding", "Check the view, pre-flow and post-flow"
    UNCOMMANDED_ARC = 41, "The arc burned while WELD_ACTIVE was low", "Check WELD_ACTIVE and its wiring"
    WRONG_RECIPE = 42, "The weld began before its recipe was active", "Request a known recipe, and wait for READY"
    NO_MODEL = 43, "The weld was only recorded", "Label it, and train a bundle"

    @property
    def verdict(self) -> Verdict:
        if self is Reason.NONE:
            return Verdict.OK
        return Verdict.NOK if self < Reason.FRAMES_LOST else Verdict.NOT_INSPECTED

    @property
    def word(self) -> str:
        return self.name.lower()


IMAGE_HEALTH = tuple(reason for reason in Reason if Reason.FROZEN <= reason <= Reason.MOVED)
"""The reasons that also warn, while they are mild."""


class Phases(NamedTuple):
    """When each alarm counted, on the clock of the decision function's inputs. Infinite where it never did."""

    struck: float = inf
    penetration_from: float = inf
    defect_from: float = inf
    steady_until: float = -inf


@dataclass(frozen=True, slots=True)
class WeldResult:
    """A finished weld. Times are seconds on the clock of the decision function's inputs."""

    start: float
    end: float
    reason: Reason
    coverage: float = 0.0
    """The share of the steady phase that was seen, from 0 to 1."""
    alarms: tuple[tuple[Alarm, float], ...] = ()
    """Each confirmed alarm with its time, earliest first."""
    part_id: bytes = b""
    recipe: int = 0
    phases: Phases = field(default_factory=Phases)
    overrun: bool = False

    @property
    def verdict(self) -> Verdict:
        return self.reason.verdict

    @property
    def part_text(self) -> str:
        """Without the PLC's padding. A byte that is no printable ASCII is written as an escape, and so is not lost."""
        return "".join(chr(byte) if 32 <= byte < 127 else f"\\x{byte:02x}" for byte in self.part_id.rstrip(b" \0"))
