"""Draws a simulated weld, seen from the side. The torch stands still and the plate moves to the right.

A blind keyhole throws the plasma back out of its mouth, as a plume that leans over the pool and a wider
foot to the arc. An open one swallows it. The light is then scaled to a level that has nothing to do with
any of that, so only shape tells a good weld from a bad one.
"""

import math
from functools import cache

import cv2
import numpy as np

from weldwatch.domain.frames import Floats, Image, Roi
from weldwatch.simulator.script import Condition, Script

WIDTH, HEIGHT = 640, 320
POOL = Roi(134, 0, 371, 320)
BLACK = 6
_W, _H = WIDTH // 2, HEIGHT // 2
"""Light is soft, so it is drawn at half size. All lengths below are in those pixels."""
_X = np.arange(_W, dtype=np.float32)[None, :]
_Y = np.arange(_H, dtype=np.float32)[:, None]


class Scene:
    """One weld's optics and plate. The same frame number gives the same picture, in any order."""

    def __init__(self, script: Script) -> None:
        self._script, self.seed = script, script.seed
        uniform = np.random.default_rng([*script.seed, 3]).uniform
        self._x, self._y = 140 + uniform(-7, 7), 106 + uniform(-5, 5)
        self._drift = uniform(-0.8, 0.8), uniform(-0.4, 0.4), uniform(-0.012, 0.012)
        self._level = uniform(47, 61)
        self._standoff, self._arc_width = uniform(56, 66), uniform(0.85, 1.2)
        self._pool_length, self._pool_width = uniform(50, 66), uniform(17, 22)
        self._lean, self._halo, self._core = uniform(0.6, 1.0), uniform(0.2, 0.42), uniform(0.75, 1.5)
        self._fume, self._spatter = uniform(0.02, 0.16), uniform(0.1, 1.2)
        self._travel, self._origin = uniform(14, 22), uniform(0, 1000)
        self._mouth = uniform(0.7, 1.2)

    def render(self, t: float, number: int) -> Image:
        return expose(self.light(t, number), self.seed, number)

    def light(self, t: float, number: int) -> Image:
        """What reaches the sensor."""
        rng = np.random.default_rng([*self._script.seed, 4, number])
        now = self._script.at(t)
        if now.current == 0 and now.heat < 0.01:
            return np.zeros((HEIGHT, WIDTH), np.uint8)
        x, y = self._x + self._drift[0] * t, self._y + self._drift[1] * t
        pool = self._pool(x, y, now)
        if now.current:
            light = self._plate(x, y, t, now, pool)
            self._plasma(light, x, y, t, now, rng)
            self._nozzle(light, x, y)
            level = self._level * (1 + self._drift[2] * t) * (1 + rng.normal(0, 0.025)) * now.current**1.5
            light *= level / float(light[:, POOL.x // 2 : (POOL.x + POOL.width) // 2].mean())
            # The sensor's knee: highlights are squeezed, not cut off.
            light /= 1 + light * (1 / 520)
        else:
            light = pool * (110 * now.heat)
        image = cv2.resize(cv2.convertScaleAbs(light), (WIDTH, HEIGHT), interpolation=cv2.INTER_LINEAR)
        for _ in range(rng.poisson(now.current * (self._spatter + 3 * now.contamination))):
            angle, reach, length = rng.uniform(-math.pi, 0.2), rng.uniform(40, 260), rng.uniform(4, 30)
            a, b = (
                (int(2 * x + r * math.cos(angle)), int(2 * y + r * math.sin(angle))) for r in (reach, reach + length)
            )
            cv2.line(image, a, b, (rng.uniform(120, 250) * now.current,), 1, cv2.LINE_AA)
        return image

    def _pool(self, x: float, y: float, now: Condition) -> Floats:
        """1 inside the teardrop of molten metal, 0 outside."""
        size = 0.35 + 0.65 * now.grown
        along = _X - x
        along = np.where(along > 0, along / self._pool_length, along / 24) / size
        across = (_Y - y) / (self._pool_width * size * (1 + 0.25 * now.burn_through))
        pool: Floats = np.clip((1 - (along * along + across * across)) * 5, 0, 1).astype(np.float32)
        return pool

    def _plate(self, x: float, y: float, t: float, now: Condition, pool: Floats) -> Floats:
        moved = self._origin - self._travel * t
        plate = (0.8 + 0.13 * _texture(0, moved, self._origin)) * np.clip((_Y - y + 52) / 18, 0.15, 1)
        bead = np.clip((_X - x) / 30, 0, 1) * np.clip(3 - 3 * np.abs(_Y - y) / self._pool_width, 0, 1)
        ripples = np.sin((_X + moved + np.square(_Y - y) * 0.035) * 0.75)
        plate += bead * (0.15 + 0.16 * ripples) * now.heat
        plate -= 0.5 * np.clip((x - _X) / 20, 0, 1) * np.exp(-np.square(_Y - y) / 2)
        melt = 1.25 + 0.1 * _texture(1, 90 * t, self._origin)
        if now.contamination:
            slag = np.clip((_texture(2, 3 * moved, self._origin) + 2.2 * now.contamination - 2.0) * 4, 0, 1)
            melt *= 1 - 0.8 * slag
        plate += pool * (melt - plate) + 1.3 * pool * (1 - pool)
        # From above, the keyhole's mouth looks the same whether or not it passes through.
        mouth = self._mouth * now.grown + 0.1
        hole_x, hole_y = 8 * mouth + 22 * now.burn_through, 3.6 * mouth + 10 * now.burn_through
        hole = np.square((_X - x - 7 - 14 * now.burn_through) / hole_x) + np.square((_Y - y - 4) / hole_y)
        plate *= 1 - (0.8 + 0.15 * now.burn_through) * np.clip((1 - hole) * 4, 0, 1)
        plate *= 0.1 + 0.42 * blob(x + 12, y, 85, 42)
        return plate.astype(np.float32)

    def _plasma(self, light: Floats, x: float, y: float, t: float, now: Condition, rng: np.random.Generator) -> None:
        top = y - self._standoff
        down = np.clip((_Y - top) / self._standoff, 0, 1.3)
        foot = 3.5 + 9 * now.closed - 2.5 * now.burn_through
        width = self._arc_width * (4 + foot * down**2.5) * (1 + rng.normal(0, 0.03))
        sway = (rng.normal(0, 0.7) + 6 * now.contamination * math.sin(23 * t + self._origin)) * down**2
        reach = np.clip((y + 3 + 6 * now.burn_through - _Y) / 9, 0, 1) * (top - 2 < _Y) * (1.5 - 0.5 * down)
        light += self._core * reach * np.exp(-np.square((_X - x - sway) / width))
        light += self._halo * blob(x, y - 26, 34, 36)

        lean, plume = self._lean + rng.normal(0, 0.06), (8 + 34 * now.closed) * (1 + rng.normal(0, 0.06))
        cloud = np.zeros_like(light)
        for share in (0.25, 0.6, 1.0):
            spread = 5 + 0.24 * plume * share
            centre = x + 4 + share * plume * math.sin(lean), y - 5 - share * plume * math.cos(lean)
            cloud += (0.62 - 0.3 * share) * (1 - 0.8 * now.burn_through) * blob(*centre, spread, spread)
        if now.contamination:
            cloud += 0.6 * now.contamination * blob(x - 17 + rng.normal(0, 3), y - 16, 13, 15)
        light += cloud * (1 + 0.2 * _texture(1, -130 * t, 170 * t))
        fume = np.clip(_texture(3, self._origin - 25 * t, 40 * t), 0, 2) * blob(x + 25, y - 55, 90, 50)
        light += self._fume * fume

    def _nozzle(self, light: Floats, x: float, y: float) -> None:
        top = y - self._standoff
        inside = np.clip((13 + (top - _Y) * 0.62 - np.abs(_X - x)) / 1.5, 0, 1) * np.clip(top - _Y, 0, 1)
        light += inside * (0.03 + 0.12 * blob(x - 8, top, 9, 22) - light)


def blob(x: float, y: float, width: float, height: float) -> Floats:
    light: Floats = np.exp(-np.square((_X - x) / width)) * np.exp(-np.square((_Y - y) / height))
    return light


@cache
def _textures() -> list[Floats]:
    """Smooth random fields of unit variance that tile: plate grain, turbulence, slag and fume."""
    rng = np.random.default_rng(0)
    fields = []
    for grain_x, grain_y in ((3.0, 0.7), (3.5, 3.5), (3.5, 2.0), (14.0, 14.0)):
        tiled = np.tile(rng.standard_normal((512, 512), np.float32), (3, 3))
        field = cv2.GaussianBlur(tiled, (0, 0), grain_x, sigmaY=grain_y)[256 : 768 + _H, 256 : 768 + _W]
        fields.append((field / field.std()).astype(np.float32))
    return fields


def _texture(kind: int, x: float, y: float) -> Floats:
    left, top = int(x) % 512, int(y) % 512
    return _textures()[kind][top : top + _H, left : left + _W]


@cache
def _read_noise() -> Image:
    noise = np.random.default_rng(1).normal(BLACK, 1.6, 2 * WIDTH * HEIGHT)
    return np.clip(noise.round(), 0, 255).astype(np.uint8)


def expose(image: Image, seed: tuple[int, ...], number: int) -> Image:
    """Adds the sensor's black level and noise."""
    start = np.random.default_rng([*seed, 6, number]).integers(WIDTH * HEIGHT)
    return cv2.add(image, _read_noise()[start : start + WIDTH * HEIGHT].reshape(HEIGHT, WIDTH))
