"""Made-up games, written down as a table would, with mistakes where they are asked for.

The values are worked out here and not by `skat.rules`, so that the reader is held against something else.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from skat.photo.cells import Cell
from skat.photo.forms import BASE, TICKS, WITH, WITHOUT
from training.hands import Hand
from training.sheets import Sheet

Game = tuple[int | None, dict[str, Any]]  # the declarer, and the facts
Mistakes = Mapping[int | None, str]  # "value" or "sum" by the game's number, and "footer" by none
BASES = {"diamonds": 9, "hearts": 10, "spades": 11, "clubs": 12, "grand": 24, "null": 23}
TICKED = ("hand", "schneider", "schneider_announced", "schwarz", "schwarz_announced", "ouvert")


def score_of(facts: dict[str, Any]) -> int:
    if "game" not in facts:
        return 0
    ticks = [bool(facts.get(name)) for name in TICKED]
    if facts["game"] == "null":
        value = (23, 35, 46, 59)[ticks[0] + 2 * ticks[5]]
    else:
        value = BASES[facts["game"]] * (abs(facts["matadors"]) + 1 + sum(ticks))
    return value if facts["won"] else -2 * value


def any_game(dice: np.random.Generator, players: Sequence[int]) -> Game:
    if dice.random() < 0.1:
        return None, {"ending": "passed"}
    game = str(dice.choice(list(BASES), p=[0.12, 0.14, 0.17, 0.21, 0.28, 0.08]))
    facts: dict[str, Any] = {"game": game, "won": dice.random() > 0.17, "hand": dice.random() < 0.12}
    if game == "null":
        facts["ouvert"] = dice.random() < 0.4
    else:
        facts["matadors"] = min(int(dice.geometric(0.5)), 4 if game == "grand" else 7) * int(dice.choice([1, 1, -1]))
        facts["schneider"] = dice.random() < (0.25 if facts["won"] else 0.05)
        facts["schwarz"] = facts["schneider"] and dice.random() < 0.1
        facts["schneider_announced"] = facts["hand"] and facts["schneider"] and facts["won"] and dice.random() < 0.3
    return int(dice.choice(players)), facts


def players_of(number: int, seats: int) -> list[int]:
    return [seat for seat in range(1, seats + 1) if seats == 3 or seat != (number - 1) % seats + 1]


class Scorekeeper:
    """He has his habits: dashes for those who did not play, counting games or ticking them, and slips of the pen."""

    def __init__(self, sheet: Sheet, hand: Hand, seats: int, untidy: float = 0) -> None:
        self.sheet, self.form, self.hand, self.dice, self.untidy = sheet, sheet.form, hand, hand.dice, untidy
        self.points, self.won, self.lost = (dict.fromkeys(range(1, seats + 1), 0) for _ in range(3))
        self.dashes, self.counts = self.dice.random() < 0.5, self.dice.random() < 0.75
        self.row = self.passed = 0

    def write_list(self, games: Sequence[Game], mistakes: Mistakes) -> None:
        for number, game in enumerate(games, 1):
            if game[0] and self.sheet.lines - self.row > len(games) - number + 1 and self.dice.random() < self.untidy:
                self._game(game[1], game[0], score_of(game[1]), self.points[game[0]] + score_of(game[1]))
                self.sheet.strike_line(self.hand, self.row)
                self.row += 1
            self._line(number, game, mistakes.get(number))
        if self.sheet.lines - self.row > 2 and self.dice.random() < 0.6:
            self.sheet.cross_out(self.hand, range(self.row, self.sheet.lines))
        if self.form.footer:
            self._footer(None in mistakes)

    def _write(self, column: int, figure: int | str) -> None:
        cell = Cell(self.row, column)
        left, _top, right, _bottom = self.sheet.box(cell)
        if isinstance(figure, int) and right - left > 2.8 and self.dice.random() < self.untidy:
            self.sheet.correct(self.hand, cell, str(abs(figure) + 10), str(figure))
        else:
            self.sheet.write(self.hand, cell, str(figure))

    def _line(self, number: int, game: Game, mistake: str | None) -> None:
        seat, facts = game
        for other in players_of(number, len(self.points)) if self.dashes else ():
            if other != seat:
                self._write(self.form.columns_of(other).start, "-")
        if seat:
            value = score_of(facts)
            if mistake == "value":
                step = BASES[facts["game"]] * (1 if value > 0 else 2)
                value = int(self.dice.choice([value + step, value - step, value // 2 if value < 0 else value + 10]))
            self.points[seat] += value + (mistake == "sum") * int(
                self.dice.choice([-100, -10, -10, -1, 2, 10, 10, 100])
            )
            (self.won if value > 0 else self.lost)[seat] += 1
            self._game(facts, seat, value, self.points[seat])
        else:
            self.passed += 1
            self._write(self.form.passed, self.passed if self.counts else "x")
        self.row += 1

    def _game(self, facts: dict[str, Any], seat: int, value: int, total: int) -> None:
        self._write(BASE, BASES[facts["game"]])
        if matadors := facts.get("matadors"):
            self._write(WITH if matadors > 0 else WITHOUT, abs(matadors))
        for column, name in enumerate(TICKED, TICKS):
            if facts.get(name):
                self._write(column, "x")
        self._write(self.form.plus if value > 0 else self.form.minus, abs(value))
        points, won, lost = self.form.columns_of(seat)
        self._write(points, total)
        self._write(won if value > 0 else lost, (self.won if value > 0 else self.lost)[seat] if self.counts else "x")

    def _footer(self, is_wrong: bool) -> None:
        wrong = self.dice.choice(list(self.points)) if is_wrong else None
        for seat, points in self.points.items():
            own = 50 * (self.won[seat] - self.lost[seat])
            others = (sum(self.lost.values()) - self.lost[seat]) * (40 if len(self.points) == 3 else 30)
            total = points + own + others + (seat == wrong) * int(self.dice.choice([-100, -50, -10, 10, 30, 100]))
            self.row, columns = self.sheet.lines, self.form.columns_of(seat)
            for column, figure in zip(columns, (points, self.won[seat], self.lost[seat]), strict=True):
                self._write(column, figure)
            for name, figure in {"own": own, "others_lost": others, "total": total}.items():
                cell = Cell(self.sheet.lines + self.form.footer.index(name), columns.start, 2)
                self.sheet.write(self.hand, cell, str(figure))
