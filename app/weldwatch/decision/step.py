"""`step(rules, state, now, input) -> (state, outputs)`: the one judge, for the line and the offline tools."""

from dataclasses import replace
from math import inf
from typing import NamedTuple

from weldwatch.decision import burn, weld
from weldwatch.decision.handshake import Handshake
from weldwatch.decision.policy import Policy, Rules
from weldwatch.decision.spans import is_sound, spans_of
from weldwatch.decision.weld import Watch
from weldwatch.domain.signals import (
    Changing,
    Committed,
    Hindrance,
    Input,
    Observation,
    Outputs,
    PlcInputs,
    Signals,
    Stop,
)
from weldwatch.domain.verdicts import Alarm, Phases, Reason, WeldResult

FRESH_S = 0.2
"""READY falls when the newest sound frame is older, which leaves 50 ms of the promised 250 for the links."""
HEARTBEAT_S = 0.25


class State(NamedTuple):
    watch: Watch
    seen_until: float
    recipe: int
    """The recipe that the newest frame was scored by."""
    wanted: int
    """The recipe that frames are to be scored by. It changes only between welds."""
    wrong_recipe: bool = False
    """The open weld was not scored, from its start, by the recipe that the PLC had asked for."""
    fresh_at: float = -inf
    heartbeat: bool = False
    next_beat: float = -inf
    inputs: PlcInputs = PlcInputs()
    handshake: Handshake = Handshake()
    stopped: bool = False
    changing: bool = False


def begin(rules: Rules, at: float = -inf) -> State:
    """The state of a line that starts watching at this time or, by default, with its first frame."""
    first = next(iter(rules.policies))
    return State(Watch(at), at, first, first)


READ_WITHIN_S = 1.0
"""A PLC that does not acknowledge has read a result this long after the weld's end."""


def is_between_welds(rules: Rules, state: State, now: float) -> bool:
    """Whether READY can fall for a moment at no weld's cost."""
    handshake, result = state.handshake, state.handshake.result
    unread = result is not None and (rules.policies[state.recipe].ack_wired or now - result.end < READ_WITHIN_S)
    return not (state.watch.burn or state.watch.command or handshake.uncommitted or unread)


def step(rules: Rules, state: State, now: float, event: Input) -> tuple[State, Outputs]:
    """`now` never goes back. An observation's own times lie before it, by the line's latency."""
    before, policy = state, rules.policies[state.recipe]
    finished = None
    if isinstance(event, Observation):
        state, finished = _on_frame(rules.policies[event.recipe], state, now, event)
    elif isinstance(event, PlcInputs):
        state, finished = _on_inputs(policy, state, now, event)
    elif isinstance(event, Committed):
        state = state._replace(handshake=state.handshake.committed(event.weld, now))
    elif isinstance(event, Changing):
        state = state._replace(changing=event.under_way)
    elif isinstance(event, Stop):
        watch, finished = weld.finish(policy, state.watch)
        state = state._replace(watch=watch, stopped=True)

    requested = rules.requested(state.inputs.recipe)
    handshake, wrong_recipe = state.handshake, state.wrong_recipe
    raised: tuple[Alarm, ...] = ()
    if finished is not None:
        # Scores from another part's network say nothing, good or bad.
        reason = Reason.WRONG_RECIPE if wrong_recipe else finished.reason
        finished = replace(
            finished, reason=reason, part_id=handshake.part_id, recipe=before.recipe, overrun=handshake.overrun
        )
        handshake, raised = handshake.alarm(() if wrong_recipe else finished.alarms, now)
        handshake = handshake.finish_weld(finished, now)
    welding, began = state.watch.is_welding(rules.policies[state.recipe]), None
    if welding and (finished is not None or not before.watch.is_welding(policy)):
        handshake = handshake.start_weld(state.inputs.part_id, policy.ack_wired)
        wrong_recipe = not requested == state.wanted == state.recipe
        start = state.watch.start
        began = WeldResult(
            start, start, Reason.END_UNSEEN, part_id=handshake.part_id, recipe=state.recipe, overrun=handshake.overrun
        )
    wrong_recipe = welding and (wrong_recipe or state.recipe != before.recipe or state.changing)
    if welding and state.watch.burn is not None and not wrong_recipe:
        handshake, raised_now = handshake.alarm(burn.alarms(state.watch.burn), now)
        raised += raised_now
    wanted = state.wanted if welding or requested is None else requested

    fresh = not state.stopped and now - state.fresh_at <= FRESH_S
    able = fresh and requested == wanted == state.recipe and not (state.changing or handshake.records_are_late(now))
    # Frames can be stale and fresh again between two steps, when the whole process was paused.
    if not able or now - before.fresh_at > FRESH_S:
        handshake = handshake.distrust()
    state = state._replace(handshake=handshake, wanted=wanted, wrong_recipe=wrong_recipe)

    result = handshake.result if able else None
    trusted = not (rules.shadow or state.stopped)
    signals = Signals(
        ready=able and trusted,
        heartbeat=able and state.heartbeat,
        result_valid=result is not None,
        weld_ok=trusted and result is not None and result.reason is Reason.NONE,
        alarm_penetration=trusted and handshake.penetration.is_high(now),
        alarm_defect=trusted and handshake.defect.is_high(now),
    )
    active = 0 if requested is None or state.stopped else state.recipe
    phases = burn.phases(rules.policies[state.recipe], state.watch.burn) if state.watch.burn else Phases()
    return state, Outputs(
        signals,
        result,
        handshake.counter,
        active,
        handshake.overrun,
        fresh,
        able,
        welding,
        raised,
        finished,
        began,
        phases,
        None if able else _hindrance(state, fresh, requested, now),
    )


def _hindrance(state: State, fresh: bool, requested: int | None, now: float) -> Hindrance:
    if state.stopped:
        return Hindrance.STOPPED
    if state.handshake.records_are_late(now):
        return Hindrance.RECORDS
    if not (fresh or state.changing):
        return Hindrance.NO_FRAMES
    return Hindrance.NO_RECIPE if requested is None else Hindrance.CHANGING


def _on_frame(policy: Policy, state: State, now: float, frame: Observation) -> tuple[State, WeldResult | None]:
    if frame.end <= state.seen_until or state.stopped:
        return state, None
    if state.seen_until == -inf:
        state = state._replace(watch=state.watch._replace(watched_from=frame.start), seen_until=frame.start)
    watch, finished = state.watch, None
    if (frame.recipe != state.recipe or state.changing) and watch.burn is not None:
        watch = watch._replace(burn=watch.burn._replace(start_unseen=True))
    for span in spans_of(policy, state.seen_until, frame):
        # Only a dark span finishes a weld, and that can only be the frame's own, which is the last.
        watch, finished = weld.on_span(policy, watch, span)
    if state.inputs.downslope:
        watch = weld.on_downslope(policy, watch, now)
    state = state._replace(watch=watch, seen_until=frame.end, recipe=frame.recipe)
    if is_sound(policy, frame):
        state = state._replace(fresh_at=frame.end)
        if now >= state.next_beat:
            on_time = now - state.next_beat < HEARTBEAT_S / 2
            next_beat = (state.next_beat if on_time else now) + HEARTBEAT_S
            state = state._replace(heartbeat=not state.heartbeat, next_beat=next_beat)
    return state, finished


def _on_inputs(policy: Policy, state: State, now: float, inputs: PlcInputs) -> tuple[State, WeldResult | None]:
    watch, handshake, finished = state.watch, state.handshake, None
    if inputs.ack and not state.inputs.ack:
        handshake = handshake.acknowledge()
    if policy.weld_active_wired and inputs.weld_active != state.inputs.weld_active:
        watch, finished = weld.on_weld_active(policy, watch, inputs.weld_active, now)
    if inputs.downslope:
        watch = weld.on_downslope(policy, watch, now)
    return state._replace(watch=watch, handshake=handshake, inputs=inputs), finished
