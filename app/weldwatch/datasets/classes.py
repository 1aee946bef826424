"""Which class is good, and which alarm each other class raises."""

import re
import unicodedata
from collections.abc import Sequence

from weldwatch.bundle.manifest import Label
from weldwatch.domain.errors import DataError
from weldwatch.domain.verdicts import Alarm

_GOOD = re.compile(r"(good|ok|normal|sound)(_welds?)?|(defect_)?free|no_defects?|penetrated|full_penetration")
_UNPENETRATED = re.compile(
    r"(lack|loss|lost|no|not|non|un|incomplete|insufficient|partial)_?(of_)?(penetrat\w+|fusion)"
)


def fold(label: str) -> str:
    """The form in which two spellings of a label are equal."""
    return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFKC", label).casefold().strip().rstrip("."))


def assign_alarms(
    names: Sequence[str], good: Sequence[str] = (), penetration: Sequence[str] = (), defect: Sequence[str] = ()
) -> list[Label]:
    """What the user says holds. Unsaid, only a plainly good name is taken as good."""
    listed = ", ".join(names)
    stated: dict[str, Alarm | None] = {}
    for alarm, given in ((None, good), (Alarm.PENETRATION, penetration), (Alarm.DEFECT, defect)):
        for name in given:
            if fold(name) not in map(fold, names):
                raise DataError(f"There is no class called {name}.", f"Choose from: {listed}.")
            if stated.setdefault(fold(name), alarm) != alarm:
                raise DataError(f"{name} is given two meanings.", "Check --good, --penetration and --defect.")

    def alarm_of(name: str) -> Alarm | None:
        if name in stated:
            return stated[name]
        if not good and _GOOD.fullmatch(name):
            return None
        return Alarm.PENETRATION if not penetration and _UNPENETRATED.fullmatch(name) else Alarm.DEFECT

    labels = [Label(name=name, alarm=alarm_of(fold(name))) for name in names]
    if all(label.alarm for label in labels):
        raise DataError(f"None of the classes is plainly the good one: {listed}.", "Name it with --good.")
    return labels
