from dataclasses import replace

import pytest

from tests.support.timeline import FRAMES, IDLE, PERIOD, POLICY, START, STEADY, play, weld
from weldwatch.decision.policy import Rules
from weldwatch.decision.step import begin, is_between_welds, step
from weldwatch.domain.signals import Changing, Committed, Observation, PlcInputs, Signals
from weldwatch.domain.verdicts import Reason, Verdict

RULES = Rules({4: POLICY, 7: replace(POLICY, min_weld=30)})


class Line:
    """Plays the pipeline's part: it scores by the wanted recipe, unless it is told to lag."""

    def __init__(self, commits=True):
        self.state, self.now, self.finished, self.commits, self.scoring = begin(RULES, 0.0), 0.0, [], commits, 4

    def send(self, event):
        self.state, self.out = step(RULES, self.state, self.now, event)
        if weld := self.out.finished:
            self.finished.append(weld)
            if self.commits:
                self.send(Committed(weld))
        return self

    def request(self, number):
        return self.send(PlcInputs(recipe=number))

    def frames(self, text, lagging=False):
        for letter in text:
            self.now += PERIOD
            self.scoring = self.scoring if lagging else self.state.wanted
            self.send(Observation(self.now - PERIOD, self.now, *FRAMES[letter])._replace(recipe=self.scoring))
        return self


def test_several_recipes_need_a_request_and_an_unknown_one_never_falls_back():
    line = Line().frames(IDLE)
    for number, ready in ((0, False), (7, True), (5, False), (0, False), (4, True)):
        out = line.request(number).frames(".").out
        assert (out.signals.ready, out.recipe) == (ready, number * ready)


def test_ready_is_low_until_frames_are_scored_by_the_requested_recipe():
    line = Line().request(4).frames(IDLE).request(7).frames("...", lagging=True)
    assert (line.out.signals.ready, line.out.recipe) == (False, 4)
    assert (line.frames(".").out.signals.ready, line.out.recipe) == (True, 7)


def test_each_recipe_judges_by_its_own_timings():
    line = Line().request(4).frames(IDLE + weld() + IDLE).request(7).frames(IDLE + weld() + IDLE)
    assert [(w.recipe, w.reason) for w in line.finished] == [(4, Reason.NONE), (7, Reason.TOO_SHORT)]


def test_a_recipe_never_changes_in_mid_weld():
    line = Line().request(4).frames(IDLE + START).request(7).frames(STEADY)
    assert (line.scoring, line.out.signals.ready) == (4, False)
    line.frames(STEADY + IDLE)
    assert (line.finished[0].recipe, line.out.recipe, line.out.signals.ready, line.out.signals.weld_ok) == (
        4,
        7,
        True,
        False,
    )


@pytest.mark.parametrize("fault", ["", "d" * 9])
def test_a_weld_without_its_recipe_is_not_inspected(fault):
    unrequested = Line().frames(IDLE + weld(fault) + IDLE)
    too_soon = Line().request(7).frames(IDLE).request(4).frames("pppppp", lagging=True).frames(weld(fault) + IDLE)
    for line in (unrequested, too_soon):
        assert [w.reason for w in line.finished] == [Reason.WRONG_RECIPE]
        assert not line.out.signals.alarm_defect


def test_a_change_that_lands_just_as_the_arc_strikes_is_not_ok():
    line = Line().request(7).frames(IDLE).request(4).frames("p", lagging=True).frames(weld() + IDLE)
    assert [w.verdict for w in line.finished] == [Verdict.NOT_INSPECTED]


def test_a_result_waits_for_its_record_and_an_alarm_does_not():
    line = Line(commits=False).request(4).frames(IDLE + weld("d" * 9) + IDLE)
    assert (line.out.signals.alarm_defect, line.out.signals.result_valid, line.out.signals.ready) == (True, False, True)
    assert line.send(Committed(line.finished[0])).out.signals.result_valid


def test_a_late_record_drops_ready_and_its_result_is_never_published():
    line = Line(commits=False).request(4).frames(IDLE + weld() + IDLE + "." * 10)
    assert line.out.signals == Signals()
    out = line.send(Committed(line.finished[0])).out
    assert (out.signals.ready, out.signals.result_valid, out.counter) == (True, False, 0)


def test_a_record_that_lands_after_the_next_weld_has_started_is_not_published():
    line = Line(commits=False).request(4).frames(IDLE + weld() + "." * 12 + "pppp")
    assert not line.send(Committed(line.finished[0])).out.signals.result_valid


def test_in_shadow_mode_it_judges_while_ready_weld_ok_and_the_alarms_stay_low():
    trace = play(IDLE + weld() + IDLE + weld("d" * 9) + IDLE, shadow=True)
    assert {out.result.verdict for out in trace if out.result} == {Verdict.OK, Verdict.NOK}
    raised = {name for out in trace for name, high in out.signals._asdict().items() if high}
    assert raised == {"heartbeat", "result_valid"}


def test_settings_are_exchanged_only_between_welds_and_once_the_result_has_been_read():
    line, gaps = Line().request(4).frames(IDLE), []
    for letter in weld() + "." * 60:
        gaps.append(is_between_welds(RULES, line.frames(letter).state, line.now))
    assert gaps.index(True) * PERIOD == pytest.approx(len(weld()) * PERIOD + 1, abs=2 * PERIOD)
    with_ack = Rules({4: replace(POLICY, ack_wired=True)})
    assert not is_between_welds(with_ack, line.state, line.now)
    assert is_between_welds(with_ack, line.send(PlcInputs(ack=True, recipe=4)).state, line.now)


@pytest.mark.parametrize("frames_meanwhile", [0, 2, 10, 60])
def test_no_weld_that_begins_while_settings_are_exchanged_is_ok(frames_meanwhile):
    line = Line().request(4).frames(IDLE).send(Changing(True)).frames(weld()[:frames_meanwhile])
    assert not line.out.signals.ready
    line.send(Changing(False)).frames(weld()[frames_meanwhile:] + IDLE + weld() + IDLE)
    assert [result.verdict is Verdict.OK for result in line.finished] == [not frames_meanwhile, True]
