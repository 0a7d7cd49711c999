"""Undoing the camera's slant and the paper's curl, so that all rules run straight across or down."""

from dataclasses import dataclass

import cv2
import numpy as np

from skat.photo.cells import ink_of

SIDE = 1400  # pixels, of the long side while the rules are looked for. Other lengths here go with it
RULE = 31  # no handwriting runs straight for so long
BAND = 40  # a curled rule is followed in steps of this width
STEPS = np.arange(-3, 3.1, 0.5)  # how far it may move in one
FEWEST_SEGMENTS = 20
OFF_COURSE = np.sin(np.radians(1.5))


@dataclass
class Flattened:
    across: np.ndarray  # the ink of the rules that run across
    down: np.ndarray
    view: np.ndarray  # the homography to the photo
    sag: np.ndarray  # how far below its place each pixel was
    sway: np.ndarray  # and how far to the right

    def on_photo(self, points: np.ndarray) -> np.ndarray:
        x, y = points[..., 0].astype(np.float32), points[..., 1].astype(np.float32)
        x = x + _sampled(self.sway, x, y)
        y = y + _sampled(self.sag, x, y)
        return cv2.perspectiveTransform(np.dstack([x, y]), self.view)


def flatten(photo: np.ndarray) -> Flattened | None:
    """None if the picture has no rules in two directions. Which side is up is not known yet."""
    scale = SIDE / max(photo.shape)
    grey = cv2.resize(photo, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC)
    ink = ink_of(cv2.GaussianBlur(grey, (3, 3), 0), 13)
    if not (found := _view_of(ink)):
        return None
    view, size = found
    ink = cv2.warpPerspective(ink, view, size, flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP)
    x, y = np.meshgrid(*(np.arange(each, dtype=np.float32) for each in size))
    sag = _sag(_rules_across(ink))
    ink = _sampled(ink, x, y + sag)
    sway = np.ascontiguousarray(_sag(_rules_across(cv2.transpose(ink))).T)
    ink = _sampled(ink, x + sway, y)
    to_photo = np.array([[1, 0, 0.5 - scale / 2], [0, 1, 0.5 - scale / 2], [0, 0, scale]]) @ view
    return Flattened(_rules_across(ink), _rules_across(cv2.transpose(ink)).T, to_photo, sag, sway)


def _sampled(picture: np.ndarray, x: np.ndarray, y: np.ndarray) -> np.ndarray:
    return cv2.remap(picture, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)


def _rules_across(ink: np.ndarray) -> np.ndarray:
    return cv2.morphologyEx(ink, cv2.MORPH_OPEN, np.ones((1, RULE), np.uint8))


def _view_of(ink: np.ndarray) -> tuple[np.ndarray, tuple[int, int]] | None:
    """Parallel rules meet in a vanishing point. Sending both points to infinity takes the slant out."""
    clear = cv2.convertScaleAbs(ink, alpha=200 / max(float(np.percentile(ink[::4, ::4], 98)), 10))
    found = cv2.createLineSegmentDetector().detect(clear)[0]
    centre = np.array(ink.shape[::-1]) / 2
    ends = (np.zeros((0, 4)) if found is None else found).reshape(-1, 2, 2) - centre
    ends = ends[np.linalg.norm(ends[:, 1] - ends[:, 0], axis=1) > 14] / SIDE
    families = _two_directions(ends)
    if min(map(len, families)) < FEWEST_SEGMENTS:
        return None
    (one, ones), (other, others) = map(_vanishing_point, families)
    axes = np.column_stack([one, other * np.sign(one[0] * other[1] - one[1] * other[0]), [0, 0, 1]])
    if abs(np.linalg.det(axes)) < 0.5:
        return None
    flat = cv2.perspectiveTransform(np.concatenate([ones, others]).reshape(1, -1, 2), np.linalg.inv(axes))[0]
    low, high = np.clip(np.percentile(flat, [0.2, 99.8], axis=0) + np.array([[-0.04], [0.04]]), -0.8, 0.8)
    from_flat = np.array([[1 / SIDE, 0, low[0]], [0, 1 / SIDE, low[1]], [0, 0, 1]])
    to_pixels = np.array([[SIDE, 0, centre[0]], [0, SIDE, centre[1]], [0, 0, 1]])
    width, height = np.maximum((high - low) * SIDE, 4 * BAND).astype(int)
    return to_pixels @ axes @ from_flat, (int(width), int(height))


def _two_directions(ends: np.ndarray) -> list[np.ndarray]:
    x, y = (ends[:, 1] - ends[:, 0]).T
    angles, degrees = np.degrees(np.arctan2(y, x)), np.arange(180)
    apart = np.abs((angles - degrees[:, None] + 90) % 180 - 90)
    weights = np.maximum(0, 8 - apart) @ np.hypot(x, y)
    first = int(weights.argmax())
    second = int((weights * (np.abs((degrees - first + 90) % 180 - 90) > 55)).argmax())
    return [ends[apart[each] < 25] for each in (first, second)]


def _vanishing_point(ends: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The point that most segments aim at, and those segments. The others are handwriting."""
    points = np.dstack([ends, np.ones(ends.shape[:2])])
    lengths, middles = np.linalg.norm(ends[:, 1] - ends[:, 0], axis=1), ends.mean(axis=1)
    lines = np.cross(points[:, 0], points[:, 1]) / lengths[:, None]

    def aiming_at(point: np.ndarray) -> np.ndarray:
        way = np.linalg.norm(point[:2] - middles * point[2], axis=1)
        return np.asarray(np.abs(lines @ point) < OFF_COURSE * way)

    pairs = np.random.default_rng(0).choice(len(ends), (2, 200), p=lengths / lengths.sum())
    point = max(np.cross(lines[pairs[0]], lines[pairs[1]]), key=lambda each: lengths[aiming_at(each)].sum())
    for _ in range(3):
        weighted = lines * (lengths * aiming_at(point))[:, None]
        point = np.linalg.eigh(weighted.T @ weighted)[1][:, 0]
    return point / max(float(np.hypot(*point[:2])), 1e-9), ends[aiming_at(point)]


def _sag(rules: np.ndarray) -> np.ndarray:
    """From the band with the most rules outwards, each band is shifted until its rules go on from those before."""
    height, width = rules.shape
    bands = np.sqrt(cv2.resize(rules.astype(np.float32), (width // BAND, height), interpolation=cv2.INTER_AREA).T)
    bands = bands - cv2.blur(bands, (15, 1))
    y, sag = np.arange(height), np.zeros(bands.shape, np.float32)
    start = int(np.convolve(np.abs(bands).sum(axis=1), np.hanning(len(bands) // 2 + 2), "same").argmax())
    for way in (range(start + 1, len(bands)), range(start - 1, -1, -1)):
        known = bands[start]
        for band in way:
            before = sag[band - way.step]
            tries = np.interp(y + before + STEPS[:, None], y, bands[band])
            fits = cv2.GaussianBlur(tries * known, (301, 1), 45) - 0.01 * np.abs(STEPS)[:, None]
            sag[band] = before + cv2.GaussianBlur(STEPS[fits.argmax(axis=0)][None], (151, 1), 25)[0]
            known = 0.6 * known + 0.4 * np.interp(y + sag[band], y, bands[band])
    return cv2.resize(np.ascontiguousarray(sag.T), (width, height))
