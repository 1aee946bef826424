"""What the demo bundle makes of good simulated welds behind each impairment.

python -m tests.benchmarks.image_health [WELDS]
"""

import itertools
import sys
from collections import Counter
from typing import get_args

from weldwatch.bundle.folder import load_named
from weldwatch.config.schema import Impairment
from weldwatch.domain.frames import Frame
from weldwatch.imaging.prepare import crop
from weldwatch.offline.welds import welds_in
from weldwatch.pipeline.engines import engines_for
from weldwatch.pipeline.scoring import Scorer
from weldwatch.simulator.cell import SimulatedCell
from weldwatch.simulator.impairments import render
from weldwatch.simulator.scene import POOL, Scene
from weldwatch.simulator.script import Kind, script_for
from weldwatch.station.recipe import recipe_of


def outcomes(recipe, impairment, strength, welds, good=True):
    """For each weld: its reason, and the warnings that stood at the end of its steady phase."""
    scripts = (s for index in itertools.count() if ((s := script_for(31, index)).kind is Kind.GOOD) == good)
    found, info = [], SimulatedCell(0).info
    with engines_for([recipe]) as engines:
        for script in itertools.islice(scripts, welds):
            scorer, scene, observations = Scorer([recipe], engines), Scene(script), []
            for number in range(240):
                image = crop(render(scene, number / 30, number, impairment, strength), POOL)
                observations.append(scorer.observe(Frame(number, number / 30, image), info, 1))
                if number / 30 < script.downslope:
                    warnings = scorer.insight.warnings
            (weld,) = welds_in(recipe.judging, observations)
            found.append((weld.reason.word, "+".join(warning.word for warning in warnings)))
    return found


if __name__ == "__main__":
    demo, count = recipe_of(load_named("demo")), int(sys.argv[1]) if sys.argv[1:] else 20
    for kind, level in [(None, 0), *itertools.product(get_args(Impairment), (0.2, 0.4, 0.6, 1))]:
        print(kind, level, dict(Counter(outcomes(demo, kind, level, count))), flush=True)
