"""A phone's photo of a sheet that is not quite flat, in a pub's light."""

from dataclasses import dataclass

import cv2
import numpy as np


@dataclass
class Photo:
    grey: np.ndarray
    view: np.ndarray  # the homography from the sheet to the photo
    waves: np.ndarray  # of the paper

    def moved(self, points: np.ndarray) -> np.ndarray:
        """Where these points of the sheet are on the photo."""
        flat = points.reshape(-1, 2).astype(np.float32)
        flat = flat - _curl(flat - _curl(flat, self.waves), self.waves)
        return cv2.perspectiveTransform(flat[None], self.view).reshape(points.shape)


def _curl(points: np.ndarray, waves: np.ndarray) -> np.ndarray:
    return np.asarray(np.sin(points @ waves[:2] + waves[2]) @ waves[3:].T, np.float32)


def _clouds(dice: np.random.Generator, shape: tuple[int, ...], count: int) -> np.ndarray:
    return cv2.resize(dice.random((count, count), np.float32), shape[::-1], interpolation=cv2.INTER_CUBIC)


def photograph(sheet: np.ndarray, dice: np.random.Generator, long_side: int, slant: float = 1) -> Photo:
    height, width = sheet.shape
    corners = np.array([[0, 0], [width, 0], [width, height], [0, height]], np.float32)
    turn = cv2.getRotationMatrix2D((0, 0), dice.normal(0, 4 * slant), 1)[:, :2]
    seen = (corners + dice.normal(0, 0.022 * slant * height, (4, 2))) @ turn
    seen -= seen.min(axis=0) - dice.uniform(0, 0.04 * height, 2)
    size = seen.max(axis=0) + dice.uniform(0, 0.04 * height, 2)
    scale = long_side / size.max()
    view = cv2.getPerspectiveTransform(corners, (seen * scale).astype(np.float32))
    waves = np.concatenate([dice.normal(0, 4 / height, (2, 3)), dice.uniform(0, 7, (1, 3)), dice.normal(0, 3, (2, 3))])
    across, down = (size * scale).astype(int)
    # Every eighth pixel is enough for a map that is so smooth.
    x, y = (((np.arange(each // 8) + 0.5) * each / (each // 8) - 0.5).astype(np.float32) for each in (across, down))
    source = cv2.perspectiveTransform(np.dstack(np.meshgrid(x, y)), np.linalg.inv(view))
    source = cv2.resize(source + _curl(source, waves), (across, down))
    soft = cv2.GaussianBlur(sheet, (0, 0), dice.uniform(0.35, 0.7) / min(scale, 0.8))
    grey = cv2.remap(soft, source[..., 0], source[..., 1], cv2.INTER_LINEAR, borderValue=[dice.uniform(30, 230)])
    return Photo(_developed(grey.astype(np.float32), dice), view, waves)


def _developed(grey: np.ndarray, dice: np.random.Generator) -> np.ndarray:
    light = dice.uniform(0.65, 1) - dice.uniform(0, 0.3) * _clouds(dice, grey.shape, 3)
    shadow = np.clip((_clouds(dice, grey.shape, 3) - 0.6) * dice.uniform(5, 40), 0, 1) * dice.uniform(0, 0.45)
    grey = (grey * 0.92 + 20) * light * (1 - shadow)
    grey += dice.standard_normal(grey.shape, np.float32) * dice.uniform(0.5, 4)
    grey += (grey - cv2.GaussianBlur(grey, (0, 0), 1.5)) * max(0, dice.uniform(-0.7, 1.2))
    _, jpeg = cv2.imencode(
        ".jpg", grey.clip(0, 255).astype(np.uint8), [cv2.IMWRITE_JPEG_QUALITY, int(dice.integers(50, 95))]
    )
    return np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_GRAYSCALE))
