"""Judges one burn of the arc.

The frames are read twice over. The *seen* reading uses only what was seen, and raises alarms. The *worst*
reading fills blind time in the least favourable way, and must be clean for OK. Losing a frame can only
make the worst reading worse, which is why it can never turn a weld into OK.
"""

from math import inf
from typing import NamedTuple

from weldwatch.decision.arc import Arc
from weldwatch.decision.evidence import Evidence
from weldwatch.decision.phases import Keyhole, Steady
from weldwatch.decision.policy import AlarmRule, Policy
from weldwatch.decision.spans import EPSILON, Span
from weldwatch.domain.verdicts import Alarm, Phases, Reason, WeldResult

Tally = tuple[tuple[Reason, float], ...]
"""Seconds of blindness, by cause."""


class Reading(NamedTuple):
    keyhole: Keyhole = Keyhole()
    steady: Steady = Steady()
    penetration: Evidence = Evidence()
    defect: Evidence = Evidence()


class Burn(NamedTuple):
    arc: Arc
    start_unseen: bool
    seen: Reading = Reading()
    worst: Reading = Reading()
    never_penetrated: float = inf
    """When the start cap passed with no chance that the keyhole had opened."""
    covered: float = 0.0
    covered_steady: float = 0.0
    blind_time: Tally = ()
    blind_time_steady: Tally = ()


def advance(policy: Policy, burn: Burn, span: Span, downslope_at: float) -> Burn:
    arc = burn.arc.advance(policy, span)
    outage = span.dark and arc.unlit_run > policy.arc_pulse + EPSILON
    blind = outage or span.blind is not None
    seen = _read_seen(policy, burn.seen, arc, span, downslope_at)
    worst = _read_worst(policy, burn.worst, arc, span, downslope_at, blind)

    never_penetrated = burn.never_penetrated
    if span.end >= arc.first_lit + policy.start_cap and worst.keyhole.established == inf:
        never_penetrated = min(never_penetrated, span.end)

    covered = burn.covered
    if not blind:
        covered += max(0.0, span.end - max(span.start, arc.first_lit + _blank(policy)))
    covered_steady = covered if seen.steady.until == span.end else burn.covered_steady

    blind_time = burn.blind_time
    if span.blind is not None:
        blind_time = _tally(blind_time, span.blind, span.length)
    if span.lit and burn.arc.dark_run > policy.arc_pulse:
        blind_time = _tally(blind_time, Reason.INTERRUPTED, burn.arc.dark_run)
    blind_steady = blind_time if worst.steady.until == span.end else burn.blind_time_steady
    return Burn(
        arc, burn.start_unseen, seen, worst, never_penetrated, covered, covered_steady, blind_time, blind_steady
    )


def alarms(burn: Burn) -> tuple[tuple[Alarm, float], ...]:
    """Those confirmed so far, earliest first."""
    seen = burn.seen
    penetration = min(seen.penetration.reached, burn.never_penetrated)
    times = sorted([(penetration, Alarm.PENETRATION), (seen.defect.reached, Alarm.DEFECT)])
    return tuple((alarm, at) for at, alarm in times if at <= seen.steady.until)


def phases(policy: Policy, burn: Burn) -> Phases:
    struck = burn.arc.first_lit
    armed = min(burn.seen.keyhole.established, struck + policy.start_cap)
    return Phases(struck, armed, struck + policy.defect.blank, burn.seen.steady.until)


def judge(policy: Policy, burn: Burn, downslope_at: float) -> WeldResult:
    """The result of a burn that is over, or of one that can be watched no longer."""
    steady_time = burn.worst.steady.until - burn.arc.opened - _blank(policy)
    coverage = min(1.0, burn.covered_steady / steady_time) if steady_time > 0 else 0.0
    raised = alarms(burn)
    if not raised:
        reason = _reason_without_alarm(policy, burn, coverage, downslope_at)
        if reason is Reason.NO_PENETRATION:
            raised = ((Alarm.PENETRATION, burn.arc.last_lit),)
    elif raised[0][0] is Alarm.DEFECT:
        reason = Reason.DEFECT
    elif burn.seen.keyhole.established < raised[0][1]:
        reason = Reason.PENETRATION_LOST
    else:
        reason = Reason.NO_PENETRATION
    return WeldResult(burn.arc.first_lit, burn.arc.last_lit, reason, coverage, raised, phases=phases(policy, burn))


def _reason_without_alarm(policy: Policy, burn: Burn, coverage: float, downslope_at: float) -> Reason:
    arc, seen, worst = burn.arc, burn.seen, burn.worst
    blindness = _chief(burn.blind_time_steady or burn.blind_time)
    steady_until = max(seen.steady.until, arc.first_lit)
    if burn.start_unseen:
        return Reason.START_UNSEEN
    if min(worst.penetration.reached, worst.defect.reached) <= worst.steady.until or arc.interrupted:
        return blindness
    if not arc.is_out(policy):
        return Reason.END_UNSEEN
    if arc.last_maybe_lit - steady_until > policy.end_cap:
        # A poor image looks like an arc that fades from the start, and has its own remedy.
        if sum(seconds for _, seconds in burn.blind_time) > arc.maybe_lit_time / 2:
            return _chief(burn.blind_time)
        never_strong = policy.end_source == "fade" and steady_until - arc.first_lit < policy.min_weld
        return Reason.UNDEREXPOSED if never_strong else Reason.END_TOO_LONG
    if steady_until - arc.first_lit < policy.min_weld or arc.last_lit - arc.first_lit < policy.weld_time:
        return Reason.TOO_SHORT
    if worst.keyhole.established > worst.steady.until:
        return Reason.NO_PENETRATION
    if seen.keyhole.established > min(steady_until, arc.opened + policy.start_cap):
        return blindness
    if coverage < policy.min_coverage - EPSILON:
        return blindness
    if policy.min_end and arc.last_lit - worst.steady.until < policy.min_end:
        return Reason.NO_PROPER_END
    if policy.end_source == "downslope" and downslope_at > arc.last_lit:
        return Reason.NO_PROPER_END
    return Reason.NONE


def _read_seen(policy: Policy, was: Reading, arc: Arc, span: Span, downslope_at: float) -> Reading:
    age = span.end - arc.first_lit
    penetrating = span.blind is None and not span.bad_penetration and age > policy.penetration.blank
    keyhole = was.keyhole.advance(policy, span, penetrating)
    strong = span.lit and _before_end(policy, span, span.end, arc.opened, downslope_at)
    armed = keyhole.established < inf or age >= policy.start_cap
    return Reading(
        keyhole,
        was.steady.advance(policy, span, strong),
        _weigh(policy.penetration, was.penetration, span, armed, span.bad_penetration),
        _weigh(policy.defect, was.defect, span, age > policy.defect.blank, span.bad_defect),
    )


def _read_worst(policy: Policy, was: Reading, arc: Arc, span: Span, downslope_at: float, blind: bool) -> Reading:
    # The least favourable start is the earliest: the keyhole may have opened unseen, and closed again.
    age = span.end - arc.opened
    keyhole = was.keyhole.advance(policy, span, not span.bad_penetration and age > policy.penetration.blank)
    strong = not span.dark and _before_end(policy, span, span.start, arc.first_lit, downslope_at)
    return Reading(
        keyhole,
        was.steady.advance(policy, span, strong),
        _weigh(
            policy.penetration,
            was.penetration,
            span,
            keyhole.established < inf,
            blind or span.bad_penetration,
        ),
        _weigh(policy.defect, was.defect, span, age > policy.defect.blank, blind or span.bad_defect),
    )


def _before_end(policy: Policy, span: Span, at: float, struck: float, downslope_at: float) -> bool:
    if policy.end_source == "fade":
        return span.level is None or span.level >= policy.fade_level
    return at <= (downslope_at if policy.end_source == "downslope" else struck + policy.weld_time)


def _weigh(rule: AlarmRule, evidence: Evidence, span: Span, armed: bool, bad: bool) -> Evidence:
    if armed and bad:
        return evidence.build(rule, span.length, span.end)
    good = span.lit and span.blind is None and not (span.bad_penetration or span.bad_defect)
    return evidence.drain(span.length * rule.drain) if good else evidence


def _blank(policy: Policy) -> float:
    return min(policy.penetration.blank, policy.defect.blank)


def _chief(times: Tally) -> Reason:
    return max(times, key=lambda entry: entry[1], default=(Reason.INTERRUPTED, 0.0))[0]


def _tally(times: Tally, reason: Reason, seconds: float) -> Tally:
    totals = dict(times)
    totals[reason] = totals.get(reason, 0.0) + seconds
    return tuple(totals.items())
