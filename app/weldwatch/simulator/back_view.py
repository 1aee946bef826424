"""The same weld from under the plate, where an open keyhole shows as a jet of plasma."""

import numpy as np

from weldwatch.domain.frames import Image
from weldwatch.simulator.scene import BLACK, blob
from weldwatch.simulator.script import Script


def render_back(script: Script, t: float, above: float, rng: np.random.Generator) -> Image:
    """`above` is the mean of the light that the top view has at that moment: the jet flickers with the arc."""
    now = script.at(t)
    x, y = np.random.default_rng([*script.seed, 8]).uniform((140, 70), (180, 90))
    wider = 1 + 0.9 * now.burn_through
    jet = 5 * above * (1 - now.closed) * (1 + rng.normal(0, 0.01))
    light = jet * blob(x, y, 16 * wider, 24 * wider) + 3 * now.heat * blob(x + 20, y, 45, 20)
    image: Image = np.clip(light + BLACK + 1.6 * rng.standard_normal(light.shape, np.float32), 0, 255).astype(np.uint8)
    return image
