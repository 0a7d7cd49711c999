"""A writer: his glyphs, and how he slants, spaces and places them. Lengths are in heights of a line."""

import pickle
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from training.strokes import Glyphs, Points, curve_through, german_glyphs

Box = tuple[float, float, float, float]  # left, top, right, bottom


def read_glyphs(folder: Path, use: str) -> dict[str, Glyphs]:
    """What `sources` has fetched, by font."""
    return dict(pickle.loads((folder / f"{use}.pickle").read_bytes()))


def bent(points: Points, dice: np.random.Generator, by: float) -> Points:
    waves = np.sin(points @ dice.normal(0, 3, (2, 4)) + dice.uniform(0, 7, 4))
    return np.asarray(points + waves @ dice.normal(0, by, (4, 2)), np.float32)


@dataclass
class Hand:
    dice: np.random.Generator
    glyphs: Glyphs
    size: float
    width: float
    slant: float
    gap: float
    across: float  # where in a cell he writes, from left to right
    down: float  # how far below a line's middle
    unrest: float
    pen: float
    messy: float = 0  # how often a sign has a gap, or a stray stroke beside it

    @classmethod
    def made_up(cls, dice: np.random.Generator, digits: Glyphs | None = None, wild: float = 1) -> "Hand":
        """Without digits he has German ones. `wild` above 1 goes beyond what people do, for training."""
        own = german_glyphs(dice)
        glyphs = {sign: [bent(way, dice, 0.025 * wild) for way in ways] for sign, ways in own.items()} | (digits or {})
        return cls(
            dice,
            glyphs,
            size=dice.uniform(0.72 - 0.17 * wild, 0.72 + 0.12 * wild),
            width=float(np.exp(dice.normal(0.08, 0.14 * wild))),
            slant=dice.normal(0.08, 0.12 * wild),
            gap=dice.uniform(0.2 - 0.12 * wild, 0.36),
            across=dice.uniform(0.1, 0.9),
            down=dice.uniform(-0.06, 0.14) * wild,
            unrest=dice.uniform(0.5, 1.2) * wild,
            pen=dice.uniform(0.055, 0.095 + 0.05 * (wild - 1)),
        )

    def _glyph(self, sign: str) -> Points:
        ways, noise = self.glyphs[sign], self.dice.normal(0, self.unrest, 4)
        points = bent(ways[self.dice.integers(len(ways))], self.dice, 0.014 * self.unrest) - np.array([0, 0.5])
        points = points * [self.width * (1 + 0.07 * noise[0]), 1 + 0.06 * noise[1]]
        points[:, 0] -= points[:, 0].min()
        points[:, 0] -= points[:, 1] * 0.05 * noise[2]
        return np.asarray(points + np.array([0, 0.04 * noise[3]]), np.float32)

    def _spoilt(self, glyph: Points) -> Points:
        dice, width = self.dice, max(glyph[:, 0].max(), 0.55)
        y, x = dice.choice([-1, 1]) * dice.uniform(0.33, 0.62), dice.choice([-0.08, width + 0.08])
        across = np.linspace((dice.uniform(-0.15, 0.2), y), (width + dice.uniform(-0.2, 0.15), y), 60)
        down = np.linspace((x, dice.uniform(-0.65, 0)), (x, dice.uniform(0, 0.65)), 60)
        speck = np.linspace(0, dice.normal(0, 0.1, 2), 15) + np.array([dice.uniform(0, width), 1.2 * y])
        stray = (across, down, speck, glyph[:0])[dice.choice(4, p=[0.55, 0.08, 0.2, 0.17])]
        is_kept = np.linalg.norm(glyph - glyph[dice.integers(len(glyph))], axis=1) > dice.uniform(-0.15, 0.17)
        return np.concatenate([glyph[is_kept] if is_kept.any() else glyph, stray], dtype=np.float32)

    def write(self, text: str, box: Box) -> Points:
        """He squeezes what does not fit, and may go a little over the edge."""
        dice, (left, top, right, bottom) = self.dice, box
        parts, x = [], 0.0
        for sign in text:
            glyph = self._glyph(sign)
            if text == "-":
                glyph = glyph @ np.array([[dice.uniform(1, 2.6), dice.normal(0.1, 0.4)], [0, 1]])
                glyph[:, 1] -= glyph[:, 1].mean()
            if self.messy and dice.random() < self.messy:
                glyph = self._spoilt(glyph)
            parts.append(glyph + np.array([x, 0]))
            x = parts[-1][:, 0].max() + self.gap + dice.normal(0, 0.04 * self.unrest)
        points = np.concatenate(parts) * self.size * dice.normal(1, 0.05) * min(bottom - top, 1.25)
        points[:, 0] -= self.slant * points[:, 1]
        points[:, 1] += dice.normal(0, 0.025 * self.unrest) * (points[:, 0] - points[:, 0].mean())
        points[:, 0] -= points[:, 0].min()
        points[:, 0] *= min(1, (right - left) * dice.uniform(0.8, 1) / max(points[:, 0].max(), 0.01))
        room = right - left - points[:, 0].max()
        x = left + room * np.clip(dice.normal(self.across, 0.12), 0.05, 0.95) + dice.normal(0, 0.035 * self.unrest)
        y = (top + bottom) / 2 + np.clip(dice.normal(self.down, 0.045 * self.unrest), -0.22, 0.3)
        return np.asarray(points + np.array([x, y]), np.float32)

    def line(self, start: tuple[float, float], end: tuple[float, float], waver: float = 0.06) -> Points:
        """Drawn without a ruler."""
        length = float(np.hypot(end[0] - start[0], end[1] - start[1]))
        through = np.linspace(start, end, 3 + int(length / 3))
        return curve_through(through + self.dice.normal(0, waver, through.shape), 40 + int(60 * min(length, 3)))

    def strike(self, written: Points) -> Points:
        (left, top), (right, bottom) = written.min(axis=0), written.max(axis=0)
        heights = self.dice.normal((top + bottom) / 2, 0.17 * (bottom - top), (self.dice.integers(1, 6), 2))
        return np.concatenate([self.line((left - 0.12, one), (right + 0.12, other), 0.03) for one, other in heights])
