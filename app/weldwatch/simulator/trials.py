"""Simulated penetration trials, filmed from both sides by two cameras that were not started together."""

import itertools
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from weldwatch.domain.errors import ConfigError
from weldwatch.imaging.video_writer import write_video
from weldwatch.simulator.back_view import render_back
from weldwatch.simulator.scene import Scene, expose
from weldwatch.simulator.script import SLOT_S, Kind, Purpose, script_for

FPS = 30


def film_trials(folder: Path, welds: int, seed: int) -> Iterator[tuple[str, Kind, float]]:
    """Writes top/NAME and back/NAME for each weld, and yields its name, its kind and the back video's offset."""
    if folder.exists() and any(folder.iterdir()):
        raise ConfigError(f"{folder} is not empty.", "Name a new folder.")
    scripts = (script_for(seed, index, Purpose.TRAINING) for index in itertools.count())
    # Contamination does not show from below, so its welds would be labelled as good.
    trials = (script for script in scripts if script.kind is not Kind.CONTAMINATION)
    for index, script in enumerate(itertools.islice(trials, welds)):
        scene, name, frames = Scene(script), f"weld-{index + 1:03}.mkv", int(SLOT_S * FPS)
        rng = np.random.default_rng([*script.seed, 9])
        early = int(rng.integers(-FPS // 2, 2 * FPS))
        lights = [scene.light(n / FPS, n) for n in range(frames)]
        write_video(folder / "top" / name, (expose(light, script.seed, n) for n, light in enumerate(lights)), FPS)
        below = (render_back(script, n / FPS, lights[max(0, n)].mean(), rng) for n in range(-early, frames))
        write_video(folder / "back" / name, below, FPS)
        yield name, script.kind, early / FPS
