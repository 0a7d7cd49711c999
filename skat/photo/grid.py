"""Finding a form's columns and lines among the rules of a flattened photo."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from skat.photo.cells import Grid
from skat.photo.flattening import Flattened, flatten
from skat.photo.forms import BASE, TICKS, Form
from skat.photo.reading import Unreadable
from skat.rules.phrases import phrase

NO_LIST = phrase(
    "Auf dem Foto ist keine ganze Spielliste zu erkennen. Bitte fotografieren Sie das ganze Blatt, scharf und von oben."
)
CUT_OFF = phrase(
    "Die Liste ist nicht ganz auf dem Foto. Bitte fotografieren Sie alles von der Kopfzeile bis zu den Summen."
)
COARSE = 2  # pixels to a place, while columns are tried
LEEWAY = 0.13  # by which a column's width commonly differs from the form's
FEWEST_LINES = 6


class Fit(NamedTuple):
    merit: float  # about the number of its rules, if the photo has each of them and no other
    form: Form
    turns: int  # quarter turns to the left that make the list upright
    xs: np.ndarray


def find_grid(photo: np.ndarray, forms: Sequence[Form]) -> Grid:
    if not (flat := flatten(photo)):
        raise Unreadable(NO_LIST)
    downs = [_strengths(_upright(flat, turns)[1].mean(axis=0)) for turns in range(4)]
    fit = max((_fit(downs[turns], form, turns) for turns in range(4) for form in forms), key=lambda fit: fit.merit)
    if fit.merit < 0.74 * len(fit.xs):
        raise Unreadable(NO_LIST)
    across, down = _upright(flat, fit.turns)
    ys, lines = _rows(across, down, fit)

    def on_photo(points: np.ndarray) -> np.ndarray:
        x, y, (height, width) = points[..., 0], points[..., 1], across.shape
        for _ in range(fit.turns):
            x, y, height, width = height - 1 - y, x, width, height
        return flat.on_photo(np.dstack([x, y]))

    grid = Grid(fit.form, fit.xs, ys, lines, on_photo)
    if not _is_whole(grid, photo):
        raise Unreadable(CUT_OFF)
    return grid


def _upright(flat: Flattened, turns: int) -> tuple[np.ndarray, np.ndarray]:
    """The rules across, and those down."""
    across, down = (flat.down, flat.across) if turns % 2 else (flat.across, flat.down)
    return np.rot90(across, turns), np.rot90(down, turns)


def _strengths(profile: np.ndarray) -> np.ndarray:
    """Near 1 at the middle of each rule, thick or thin, and 0 elsewhere."""
    smooth = cv2.GaussianBlur(profile.astype(np.float32)[None], (5, 1), 1)
    raised = cv2.morphologyEx(smooth, cv2.MORPH_TOPHAT, np.ones((1, 15), np.uint8))
    peaks = (raised * (raised == cv2.dilate(raised, np.ones((1, 9), np.uint8))))[0]
    usual = max(float(np.median(np.sort(peaks)[-22:])), 1)
    return np.asarray(np.clip((peaks / usual - 0.06) / 0.24, 0, 1))


def _fit(strengths: np.ndarray, form: Form, turns: int) -> Fit:
    coarse = strengths[: len(strengths) // COARSE * COARSE].reshape(-1, COARSE).max(axis=1)
    shares = np.array(form.widths) / sum(form.widths)
    sizes = len(coarse) * 1.05 / 1.09 ** np.arange(13)
    merit, places = max((_rules_for(coarse, shares * size) for size in sizes), key=lambda found: found[0])
    exact = [place + strengths[place : place + COARSE].argmax() for place in COARSE * places]
    return Fit(merit, form, turns, np.array(exact, np.float32))


def _rules_for(strengths: np.ndarray, widths: np.ndarray) -> tuple[float, np.ndarray]:
    """The best places for rules about so far apart. Each rule that is met counts, and one in between counts against."""
    passed = np.cumsum(strengths)
    best, choices = strengths + passed, []
    for width in widths:
        gaps = np.arange(int(width * 1.4) + 1, max(int(width * 0.65), 1), -1)
        if not len(gaps):
            return -1, np.zeros(len(widths) + 1, int)
        earlier = sliding_window_view(np.concatenate([np.full(gaps[0], -99), best]), len(gaps))[: len(best)]
        ways = earlier - 0.1 * (np.log(gaps / width) / LEEWAY) ** 2
        choices.append(gaps[ways.argmax(axis=1)])
        best = ways.max(axis=1) + 2 * strengths
    places = [int((best - passed).argmax())]
    for gaps in reversed(choices):
        places.append(max(places[-1] - gaps[places[-1]], 0))
    return float((best - passed).max()), np.array(places[::-1])


def _rows(across: np.ndarray, down: np.ndarray, fit: Fit) -> tuple[np.ndarray, int]:
    """The lines are the evenly spaced rules that cross the columns of the ticks. Below them comes the footer."""
    xs = fit.xs.astype(int)
    top, bottom = _extent(down, xs[TICKS : fit.form.minus + 1])
    rules = _strengths(across[:, xs[0] : xs[-1] + 1].mean(axis=1))
    among_ticks = _strengths(across[:, xs[BASE] : xs[fit.form.minus] + 1].mean(axis=1))
    found = top + np.flatnonzero(rules[top:bottom] > 0.5)
    if len(found) < FEWEST_LINES:
        raise Unreadable(NO_LIST)
    height = float(np.median(np.diff(found)))
    # The stroke through a struck line looks like a rule, so the walk begins where the rules are evenly spaced.
    unevenness = np.convolve(np.abs(np.diff(found) - height) > height / 5, np.ones(4), "valid")
    middle = int(found[2 + np.argmin(unevenness + np.abs(np.linspace(-0.5, 0.5, len(unevenness))))])
    ys = [*_walk(rules, among_ticks, middle, -height, top)[:0:-1], *_walk(rules, among_ticks, middle, height, bottom)]
    if len(ys) <= FEWEST_LINES:
        raise Unreadable(NO_LIST)
    lines = len(ys) - 1
    for y in np.flatnonzero(rules > 0.5):
        if 0.7 * height < y - ys[-1] < 2.4 * height and len(ys) <= lines + len(fit.form.footer):
            ys.append(float(y))
    return np.array(ys), lines


def _extent(down: np.ndarray, xs: np.ndarray) -> tuple[int, int]:
    """From where to where most of these rules run."""
    ink = np.median([down[:, max(x - 3, 0) : x + 4].max(axis=1) for x in xs], axis=0)
    there = (ink > 0.25 * np.percentile(ink, 70)).astype(np.uint8)
    there = cv2.morphologyEx(there[None], cv2.MORPH_CLOSE, np.ones((1, 31), np.uint8))[0]
    edges = np.flatnonzero(np.diff(there, prepend=0, append=0)).reshape(-1, 2)
    top, bottom = max(edges, key=lambda run: run[1] - run[0], default=(0, 0))
    return int(top), int(bottom)


def _walk(rules: np.ndarray, among_ticks: np.ndarray, start: int, step: float, limit: int) -> list[float]:
    """From rule to rule. One that is too faint is put where it belongs, if the next is there."""
    ys, missing = [float(start)], 0
    while missing < 2 and (limit - ys[-1]) / step > 0.55:
        due = ys[-1] + step
        near = np.arange(max(round(due - abs(step) / 4), 0), min(round(due + abs(step) / 4) + 1, len(rules)))
        fits = rules[near] * (1 - np.abs(near - due) / abs(step))
        is_there = len(near) and min(fits.max(), among_ticks[near].max()) > 0.25
        missing = 0 if is_there else missing + 1
        ys.append(float(near[fits.argmax()]) if is_there else due)
    return ys[: len(ys) - missing]


def _is_whole(grid: Grid, photo: np.ndarray) -> bool:
    """With a little of the headings and of the footer, or nobody could tell that no line is missing."""
    height = (grid.ys[grid.lines] - grid.ys[0]) / grid.lines
    xs = np.linspace(grid.xs[BASE] + height / 4, grid.xs[-1] - height / 2, 5)
    ys = np.linspace(grid.ys[0] - 1.2 * height, grid.ys[grid.lines] + 0.9 * height, 5)
    points = grid.on_photo(np.dstack(np.meshgrid(xs, ys)))
    return bool((points >= 0).all() and (points < photo.shape[::-1]).all())
