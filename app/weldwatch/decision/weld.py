"""Finds welds. WELD_ACTIVE marks a weld where it is wired; else each burn of the arc is one."""

from dataclasses import replace
from math import inf
from typing import NamedTuple

from weldwatch.decision import burn as burns
from weldwatch.decision.arc import Arc
from weldwatch.decision.burn import Burn
from weldwatch.decision.policy import Policy
from weldwatch.decision.spans import EPSILON, Span
from weldwatch.domain.verdicts import Reason, Verdict, WeldResult


class Command(NamedTuple):
    """One high phase of WELD_ACTIVE, and what has been seen of it."""

    rose: float
    fell: float = inf
    stray_lit: float = 0.0
    stray_maybe_lit: float = 0.0
    burned: WeldResult | None = None
    doubt: Reason | None = None


class Watch(NamedTuple):
    watched_from: float
    """Nothing is known of the time before this."""
    burn: Burn | None = None
    command: Command | None = None
    downslope_at: float = inf

    def is_welding(self, policy: Policy) -> bool:
        return self.command is not None or (self.burn is not None and self.burn.arc.is_confirmed(policy))

    @property
    def start(self) -> float:
        return self.command.rose if self.command else self.burn.arc.first_lit if self.burn else inf


Progress = tuple[Watch, WeldResult | None]
"""The new state, and the weld that has just finished."""


def on_span(policy: Policy, watch: Watch, span: Span) -> Progress:
    burn, command = watch.burn, watch.command
    if burn is None and not span.dark:
        burn = Burn(Arc(span.start), span.start - watch.watched_from < policy.arc_pulse + EPSILON)
    if burn is not None:
        burn = burns.advance(policy, burn, span, watch.downslope_at)
    if command is not None and not span.dark:
        stray = span.length - max(0.0, min(span.end, command.fell) - max(span.start, command.rose))
        command = command._replace(
            stray_lit=command.stray_lit + stray * span.lit, stray_maybe_lit=command.stray_maybe_lit + stray
        )
    watch = Watch(watch.watched_from, burn, command, watch.downslope_at)
    if burn is not None and not burn.arc.is_out(policy):
        return watch, None
    if command is not None and span.end < command.fell + policy.signal_lag:
        return _fold_burn(policy, watch, command), None
    return finish(policy, watch)


def on_weld_active(policy: Policy, watch: Watch, high: bool, now: float) -> Progress:
    if not high:
        return watch._replace(command=watch.command and watch.command._replace(fell=now)), None
    finished = None
    if watch.command is not None:
        # The last weld's end was still being watched. If its arc still burns, this weld has no start.
        watched_from = watch.burn.arc.last_maybe_lit if watch.burn else watch.watched_from
        watch, finished = finish(policy, watch)
        watch = watch._replace(watched_from=watched_from)
    early = watch.burn.arc if watch.burn else Arc(now)
    return watch._replace(command=Command(now, inf, early.lit_time, early.maybe_lit_time)), finished


def on_downslope(policy: Policy, watch: Watch, now: float) -> Watch:
    return watch._replace(downslope_at=min(watch.downslope_at, now)) if watch.is_welding(policy) else watch


def finish(policy: Policy, watch: Watch) -> Progress:
    """Close whatever is open. A weld whose end has not been seen is not OK."""
    idle = Watch(watch.watched_from)
    if watch.command is not None:
        command = _fold_burn(policy, watch, watch.command).command
        assert command is not None
        return idle, _judge_command(policy, command)
    if watch.burn is None or not watch.burn.arc.is_confirmed(policy):
        return idle, None
    result = burns.judge(policy, watch.burn, watch.downslope_at)
    return idle, _doubt(result, Reason.UNCOMMANDED_ARC) if policy.weld_active_wired else result


def _fold_burn(policy: Policy, watch: Watch, command: Command) -> Watch:
    """Enter a burn that is over into the command's account."""
    burn = watch.burn
    if burn is None:
        return watch
    if burn.arc.is_confirmed(policy):
        result = burns.judge(policy, burn, watch.downslope_at)
        command = command._replace(burned=result if command.burned is None else _join(command.burned, result))
    elif burn.arc.maybe_lit_time >= policy.arc_confirm - EPSILON:
        command = command._replace(doubt=Reason.FRAMES_LOST)
    return watch._replace(burn=None, command=command)


def _join(first: WeldResult, second: WeldResult) -> WeldResult:
    alarms = tuple(sorted((dict(second.alarms) | dict(first.alarms)).items(), key=lambda entry: entry[1]))
    reason = next((r.reason for r in (first, second) if r.verdict is Verdict.NOK), Reason.INTERRUPTED)
    phases = first.phases._replace(steady_until=second.phases.steady_until)
    return WeldResult(first.start, second.end, reason, min(first.coverage, second.coverage), alarms, phases=phases)


def _judge_command(policy: Policy, command: Command) -> WeldResult:
    burned = command.burned
    if burned is None:
        end = command.fell if command.fell < inf else command.rose
        return WeldResult(command.rose, end, command.doubt or Reason.NO_ARC)
    result = replace(burned, start=command.rose, end=command.fell if command.fell < inf else burned.end)
    if command.fell == inf:
        return _doubt(result, Reason.END_UNSEEN)
    if command.stray_lit > policy.signal_lag:
        return _doubt(result, Reason.UNCOMMANDED_ARC)
    if command.doubt or command.stray_maybe_lit > policy.signal_lag:
        return _doubt(result, Reason.FRAMES_LOST)
    if burned.start - command.rose > policy.pre_flow or command.fell - burned.end > policy.post_flow:
        return _doubt(result, Reason.NO_ARC)
    return result


def _doubt(result: WeldResult, reason: Reason) -> WeldResult:
    """Take OK away. A confirmed fault, or a doubt that came first, stands."""
    return replace(result, reason=reason) if result.verdict is Verdict.OK else result
