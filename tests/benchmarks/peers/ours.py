"""weldwatch, by the calls that the line's threads make."""

import itertools

from weldwatch.bundle import folder as bundles
from weldwatch.decision.policy import Rules
from weldwatch.decision.step import begin, step
from weldwatch.domain.frames import CameraInfo, Frame
from weldwatch.imaging.prepare import crop, prepare
from weldwatch.inference.select import open_engine
from weldwatch.pipeline.scoring import Scorer, score
from weldwatch.station.recipe import recipe_of

FPS = 30


def deciding(folder):
    recipe = recipe_of(bundles.load(folder))
    scorer = Scorer([recipe], {recipe.bundle.folder: open_engine(recipe.bundle, recipe.engine).engine})
    rules = Rules({recipe.number: recipe.judging.policy()})
    state, numbers = begin(rules), itertools.count()

    def judge(image):
        nonlocal state
        (height, width), number = image.shape, next(numbers)
        camera = CameraInfo("the benchmark's frames", width, height, FPS, 8)
        # On the camera's clock, so that the other rows' turns are not blind time.
        frame = Frame(number, number / FPS, crop(image, recipe.roi_in(width, height, camera.name)))
        state, _ = step(rules, state, frame.captured, scorer.observe(frame, camera, recipe.number))
        return scorer.insight.label

    return judge


def scoring(folder):
    """The work that stock ONNX Runtime is given, and the novelty check."""
    recipe = recipe_of(bundle := bundles.load(folder))
    engine, size = open_engine(bundle, recipe.engine).engine, bundle.manifest.preprocessing.size
    return lambda image: score(bundle, engine, prepare(image, size))
