"""What the line tells an observer, made up."""

from itertools import accumulate

import numpy as np

from weldwatch.domain.frames import CameraInfo, Roi
from weldwatch.domain.observer import Insight, RecipeInfo, Seen, Timing
from weldwatch.domain.signals import Observation, Outputs, Signals
from weldwatch.domain.verdicts import Phases

READY = Outputs(Signals(ready=True), recipe=1, fresh=True, able=True, hindrance=None)
RECIPE = RecipeInfo("seam", "bundle", "pcscnet-slim", "a" * 64, "openvino int8", "b" * 64, "{}", None)
IMAGE, CAM = np.zeros((16, 16), np.uint8), np.zeros((1, 1, 1), np.float32)
ROI, CAMERA = Roi(0, 0, 16, 16), CameraInfo("made up", 16, 16, 30, 8)


def steady_at(at):
    return READY._replace(welding=True, phases=Phases(0, 0, 0, at))


def seen(at, stages=(0.001,) * 6, lit=True, scores=(0.0, 0.0), novelty=0.0, severities=(0.0,) * 5, recipe=1):
    observation = Observation(at - 1 / 30, at, 0.5 * lit, *scores, recipe=recipe)
    insight = Insight(lit, novelty, severities, (), CAM, 0)
    return Seen(observation, insight, Timing(*accumulate(stages, initial=at)), IMAGE, ROI, CAMERA)
