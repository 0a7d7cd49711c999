"""Where the marks of a line chart go: in percentages, so the drawing stretches while its text keeps its size."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from math import ceil

MAX_GAPS = 5


@dataclass(frozen=True)
class Chart:
    points: list[tuple[float, float]]
    ticks: list[tuple[int, float]]  # a round value and its height
    level: float | None  # the height of a line to compare with


def line_chart(values: Sequence[tuple[int, int]], level: float | None = None) -> Chart:
    xs, ys = [x for x, _ in values], [y for _, y in values]
    steps = (digit * 10**power for power in count(1) for digit in (1, 2, 5))
    step = next(step for step in steps if ceil(max(ys) / step) - min(ys) // step <= MAX_GAPS)
    low: int = min(ys) // step * step
    high: int = max(ceil(max(ys) / step) * step, low + step)

    def height(y: float) -> float:
        return round(100 * (high - y) / (high - low), 2)

    points = [(round(100 * (x - xs[0]) / (xs[-1] - xs[0] or 1), 2), height(y)) for x, y in values]
    ticks = [(value, height(value)) for value in range(low, high + 1, step)]
    return Chart(points, ticks, None if level is None else height(level))
