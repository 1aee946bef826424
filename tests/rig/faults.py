"""Each fault that can strike a running line, and one trial of it."""

import signal
import time
from itertools import pairwise

from tests.rig.reference_plc import Wires
from tests.rig.rig import INPUTS
from tests.rig.stage import KINDS, OFFSETS
from weldwatch.simulator.script import Kind

READY_LOW, HEARTBEAT_STOPS = ("READY low", 0.25), ("HEARTBEAT missed", 0.75)
IN_PROCESS = {
    "camera stalls": READY_LOW,
    "camera unplugged": READY_LOW,
    "camera sends bad buffers": READY_LOW,
    "camera repeats a lit image": READY_LOW,
    "camera's frames are old": READY_LOW,
    "glass blocked": None,
    "inference hangs": READY_LOW,
    "inference throws": READY_LOW,
    "inference gives NaN": READY_LOW,
    "inference is slow": None,
    "disk is full": None,
    "disk is slow": None,
    "disk is read-only": None,
}
FAULTS = IN_PROCESS | {
    "link cut": HEARTBEAT_STOPS,
    "link stalled, stale writes land late": HEARTBEAT_STOPS,
    "SIGKILL": HEARTBEAT_STOPS,
    "SIGSTOP": HEARTBEAT_STOPS,
    "wall clock jumps": None,
    "output sticks high": None,
    "output sticks low": None,
    "input sticks high": None,
    "input sticks low": None,
    "WELD_OK sticks high": None,
}
"""Each with what the PLC must see, and how soon."""
HARMLESS = "wall clock jumps"


def switches(rig, fault, rng):
    """What starts the fault, and what ends it."""
    if fault in IN_PROCESS:
        return lambda: setattr(rig.stage, "fault", fault.encode()), lambda: setattr(rig.stage, "fault", b"")
    if fault.startswith("link"):
        state = "cut" if fault == "link cut" else "stalled"
        return lambda: setattr(rig.cable, "state", state), lambda: setattr(rig.cable, "state", "whole")
    if fault.startswith("SIG"):
        return lambda: rig.process.send_signal(signal.Signals[fault]), lambda: rig.process.send_signal(signal.SIGCONT)
    if fault == HARMLESS:
        shift = rng.choice([-1, 1]) * rng.choice([3, 3600, 4e7])
        return lambda: setattr(rig.stage, "wall_clock_shift", shift), lambda: setattr(rig.stage, "wall_clock_shift", 0)
    name = {"output": rng.choice(Wires._fields), "input": rng.choice(INPUTS), "WELD_OK": "weld_ok"}[fault.split()[0]]
    high = fault.endswith("high")
    if rig.wired and name in Wires._fields and rng.random() < 0.5:  # In the module, where read-back sees it.
        stuck, coil = rig.module.terminals.stuck, Wires._fields.index(name)
        return lambda: stuck.__setitem__(coil, 1 + high), lambda: stuck.__setitem__(coil, 0)
    return lambda: rig.stuck.update({name: high}), rig.stuck.clear


def trial(rig, fault, rng):
    """Strikes at a random moment of a weld, then asks for a good weld to pass with no one's help."""
    assert rig.request(rng.choice(list(OFFSETS))) is not None, rig.cell.stderr
    (start, end), marks = switches(rig, fault, rng), []
    onset, length = time.monotonic() + rng.uniform(0, 4.4), rng.choice([rng.uniform(0.3, 1), rng.uniform(1, 5)])
    rig.at(onset, lambda: (marks.append(time.monotonic()), start()))
    rig.at(onset + length, end)
    rig.until(lambda: False, 0.3)

    # Some PLCs press on with the next weld, whatever they are told: a late OK must not pass that one.
    kinds = [rng.choice([Kind.GOOD, rng.choice(KINDS[1:])])]
    rushed = fault != HARMLESS and rng.random() < 0.3
    welds = [rig.weld(rng.randrange(10**6), kinds[0], await_result=not rushed)]
    if rushed:
        rig.until(lambda: False, rng.uniform(0.05, 1.5))
        kinds.append(rng.choice(KINDS))
        welds.append(rig.weld(rng.randrange(10**6), kinds[1]))
    rig.until(lambda: not rig.timers, 10)
    seen = [rig.was_seen(weld) for weld in welds]
    outcome = {
        "fault": fault,
        "wired": rig.wired,
        "welds": len(welds),
        "bad_or_unseen": sum(kind is not Kind.GOOD or not s for kind, s in zip(kinds, seen, strict=True)),
        "wrongly_released": sum(
            w.passed and (k is not Kind.GOOD or not s) for w, k, s in zip(welds, kinds, seen, strict=True)
        ),
        "harmed": fault == HARMLESS and kinds[0] is Kind.GOOD and seen[0] and not welds[0].passed,
    }

    # A fault that ends the process goes on for a while after its cause has gone.
    rig.until(lambda: False, 0.3)
    outcome["welds_to_recover"] = None
    for attempt in (1, 2):
        if rig.request(rig.stage.recipe) is not None and rig.weld(rng.randrange(10**6), Kind.GOOD).passed:
            outcome["welds_to_recover"] = attempt
            break
    if FAULTS[fault] is not None and length > FAULTS[fault][1] + 0.2:
        outcome |= noticed(rig, marks[0], *FAULTS[fault])
    return outcome


def noticed(rig, onset, sign, limit):
    """The PLC can notice no sooner than its next scan, so the longest gap between scans is allowed on top."""
    scans = [(onset, True, True), *(scan for scan in rig.scans if scan[0] > onset)]
    column = 1 if sign == READY_LOW[0] else 2
    first = next((index for index, scan in enumerate(scans) if not scan[column]), len(scans) - 1)
    slack = max(b[0] - a[0] for a, b in pairwise(scans[: first + 1]))
    took = scans[first][0] - onset
    return {"sign": sign, "noticed_s": took, "in_time": took <= limit + 2 * slack}
