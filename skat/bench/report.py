"""Figures beside their targets."""

from collections.abc import Callable, Sequence
from math import ceil
from statistics import median

LINE = "{:<58}{:>10}{:>10}{:>9}{:>9}  {}"


def percentile_99(seconds: Sequence[float]) -> float:
    return sorted(seconds)[ceil(0.99 * len(seconds)) - 1]


class Report:
    def __init__(self, write: Callable[[str], object]) -> None:
        self.write = write
        self.healthz = 0.0
        self.misses: list[str] = []

    def begin(self, title: str, healthz: Sequence[float]) -> None:
        self.healthz = median(healthz)
        self.write("\n" + LINE.format(title, "median ms", "99 % ms", "median ×", "99 % ×", "target"))
        self.times("/healthz", healthz)

    def times(self, work: str, seconds: Sequence[float], *, multiple: int = 0, limit: float = 0) -> None:
        """The median is held against a `multiple` of /healthz, or a `limit` in seconds."""
        both = median(seconds), percentile_99(seconds)
        target = f"{multiple} ×" if multiple else f"{limit} s" if limit else ""
        verdict = target and self._verdict(work, both[0] <= (multiple * self.healthz or limit), target)
        figures = [f"{each * 1000:.2f}" for each in both] + [f"{each / self.healthz:.1f}" for each in both]
        self.write(LINE.format(work, *figures, verdict))

    def amount(self, what: str, value: float, unit: str = "", limit: float | None = None) -> None:
        verdict = "" if limit is None else self._verdict(what, value <= limit, f"{limit} {unit}".strip())
        self.write(LINE.format(f"{what}, {unit}" if unit else what, f"{round(value, 2):g}", "", "", "", verdict))

    def end(self) -> None:
        self.write("\n  ".join([f"\nTargets missed: {len(self.misses)}", *self.misses]))

    def _verdict(self, what: str, met: bool, target: str) -> str:
        if not met:
            self.misses.append(what)
        return f"{target}: {'met' if met else 'MISSED'}"
