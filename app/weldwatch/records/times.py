"""Times as users read them."""

from collections.abc import Sequence
from datetime import UTC, datetime, time, timedelta


def iso(unix_time: float) -> str:
    return datetime.fromtimestamp(unix_time, UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def shift_start(now: datetime, shifts: Sequence[time]) -> datetime:
    """All in this machine's local time."""
    starts = (datetime.combine(now.date() - timedelta(days), at) for days in (0, 1) for at in shifts)
    return max(start for start in starts if start <= now)
